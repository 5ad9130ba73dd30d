package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

func withClient(handle C.hs_handle, f func(*gameClient) error) C.hs_status {
	return call(func() error { return withValue(uint64(handle), "client", f) })
}

//export hs_client_connect
func hs_client_connect(
	address *C.const_char, options *C.const_client_options, size C.size_t, handle *C.hs_handle,
) C.hs_status {
	return callForHandle("client", handle, func() (any, error) {
		server, addressErr := goString("address", address)
		o, optionsErr := goOptions(options, size)
		if err := cmp.Or(addressErr, optionsErr); err != nil {
			return nil, err
		}
		return newGameClient(server, o)
	})
}

//export hs_client_update
func hs_client_update(handle C.hs_handle) C.hs_status {
	return withClient(handle, func(c *gameClient) error { return c.update(time.Now()) })
}

//export hs_client_update_at
func hs_client_update_at(handle C.hs_handle, seconds C.double) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		if !(math.Abs(float64(seconds)) <= math.MaxFloat64) {
			return fmt.Errorf("the time is %g; want a finite number of seconds", seconds)
		}
		return c.update(c.clock.advance(float64(seconds), time.Now()))
	})
}

//export hs_client_wake
func hs_client_wake(handle C.hs_handle, seconds *C.double) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeNumber("seconds", seconds, func() (C.double, error) { return cSeconds(c.untilWake()), nil })
	})
}

//export hs_client_ticket
func hs_client_ticket(handle C.hs_handle, text *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeText(text, capacity, count, hex.EncodeToString(c.options.Ticket[:]))
	})
}

//export hs_client_look
func hs_client_look(handle C.hs_handle, yaw, pitch C.double) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		if !(world.Vec3{X: float64(yaw), Y: float64(pitch)}).Finite() {
			return fmt.Errorf("the yaw is %g and the pitch %g; want finite angles", yaw, pitch)
		}
		c.look(float64(yaw), float64(pitch))
		return nil
	})
}

//export hs_client_press
func hs_client_press(handle C.hs_handle, keys C.uint32_t) C.hs_status {
	return withKeys(handle, keys, (*gameClient).press)
}

//export hs_client_release
func hs_client_release(handle C.hs_handle, keys C.uint32_t) C.hs_status {
	return withKeys(handle, keys, (*gameClient).release)
}

func withKeys(handle C.hs_handle, keys C.uint32_t, set func(*gameClient, world.Keys)) C.hs_status {
	const (
		actionKeys = 2*C.HS_KEYS_USE - 1 // every bit up to HS_KEYS_USE
		weaponKeys = (1<<world.MaxWeapons - 1) * C.HS_KEYS_FIRST_WEAPON
		gameKeys   = (1<<world.GameKeys - 1) * C.HS_KEYS_FIRST_GAME_KEY
		stanceKeys = C.HS_KEYS_SIGHTS | C.HS_KEYS_SPRINT | C.HS_KEYS_LEAN_LEFT | C.HS_KEYS_LEAN_RIGHT
	)
	return withClient(handle, func(c *gameClient) error {
		if unknown := keys &^ (actionKeys | weaponKeys | gameKeys | stanceKeys); unknown != 0 {
			return fmt.Errorf("%#x is not among the HS_KEYS", unknown)
		}
		set(c, world.Keys(keys))
		return nil
	})
}

//export hs_client_fire
func hs_client_fire(handle C.hs_handle, fired *C.hs_fired, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeStruct("fired", fired, size, func() (C.hs_fired, error) {
			shot, err := c.Fire()
			if err != nil {
				return C.hs_fired{}, err
			}
			out := C.hs_fired{
				number:    C.uint32_t(shot.Number),
				pellets:   C.uint32_t(len(shot.Dirs)),
				origin:    cVec(shot.Origin),
				view:      cView(shot.View),
				weapon:    C.int32_t(slices.Index(c.loadedRules().Weapons, *shot.Weapon)),
				predicted: cBool(shot.Predicted),
			}
			for i, dir := range shot.Dirs {
				out.dirs[i] = cVec(dir)
			}
			return out, nil
		})
	})
}
