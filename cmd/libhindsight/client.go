package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/client"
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

func goOptions(options *C.const_client_options, size C.size_t) (o client.Options, err error) {
	given, err := readStruct("options", (*C.hs_client_options)(unsafe.Pointer(options)), size)
	if err != nil {
		return o, err
	}
	var nameErr, matchErr, tokenErr error
	o.Name, nameErr = readText("the name", given.name[:])
	o.Match, matchErr = readText("the match", given.match[:])
	o.Token, tokenErr = readText("the token", given.token[:])
	if err := cmp.Or(nameErr, matchErr, tokenErr); err != nil {
		return o, err
	}
	o.Team = int(given.team)
	o.Spectate = given.spectate != 0
	if given.server_key[0] != 0 {
		key, _ := readText("", given.server_key[:]) // a key with no zero byte reads as "", which fails below
		o.ServerKey, err = hex.DecodeString(key)
		if err != nil || len(o.ServerKey) != 32 {
			return o, errors.New("the server's key is not 64 hexadecimal digits")
		}
	}
	o.Interpolation, err = goDuration("the interpolation", given.interpolation, time.Second)
	if err != nil {
		return o, err
	}
	if given.reconnect < 0 {
		o.Reconnect = -1
	} else {
		o.Reconnect, err = goDuration("the time to reconnect", given.reconnect, 24*time.Hour)
		if err != nil {
			return o, err
		}
	}
	o.Timeout, err = goDuration("the timeout", given.timeout, 10*time.Minute)
	return o, err
}

//export hs_client_update
func hs_client_update(handle C.hs_handle) C.hs_status {
	return withClient(handle, (*gameClient).update)
}

//export hs_client_look
func hs_client_look(handle C.hs_handle, yaw, pitch C.double) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		if !(world.Vec3{X: float64(yaw), Y: float64(pitch)}).Finite() {
			return fmt.Errorf("the yaw is %g and the pitch %g; want finite angles", yaw, pitch)
		}
		c.Look(float64(yaw), float64(pitch))
		return nil
	})
}

//export hs_client_press
func hs_client_press(handle C.hs_handle, keys C.uint32_t) C.hs_status {
	return withKeys(handle, keys, (*gameClient).Press)
}

//export hs_client_release
func hs_client_release(handle C.hs_handle, keys C.uint32_t) C.hs_status {
	return withKeys(handle, keys, (*gameClient).Release)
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
			out := C.hs_fired{number: C.uint32_t(shot.Number), pellets: C.uint32_t(len(shot.Dirs)), origin: cVec(shot.Origin)}
			for i, dir := range shot.Dirs {
				out.dirs[i] = cVec(dir)
			}
			return out, err
		})
	})
}
