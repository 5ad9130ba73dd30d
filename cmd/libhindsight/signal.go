package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

//export hs_client_signal
func hs_client_signal(
	handle C.hs_handle, to *C.const_audience, size C.size_t, data *C.const_byte, length C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		audience, audienceErr := goAudience(to, size)
		bytes, dataErr := goBytes("the signal", data, length, C.HS_MAX_SIGNAL)
		if err := cmp.Or(audienceErr, dataErr); err != nil {
			return err
		}
		return c.Signal(audience, bytes)
	})
}

func goAudience(to *C.const_audience, size C.size_t) (client.Audience, error) {
	a, err := readStruct("to", (*C.hs_audience)(unsafe.Pointer(to)), size)
	if err != nil {
		return client.Audience{}, err
	}
	valid := a.player >= 0 && a.player <= world.MaxPlayers && a.within >= 0 // false for NaN
	if !valid {
		return client.Audience{}, fmt.Errorf("the audience is player %d within %g m; want 0 to %d, and 0 m or more",
			a.player, a.within, world.MaxPlayers)
	}
	return client.Audience{
		Player:    world.ID(a.player),
		Teammates: a.team != 0,
		Within:    float64(a.within),
		Server:    a.server != 0,
	}, nil
}

//export hs_client_signal_data
func hs_client_signal_data(handle C.hs_handle, data *C.uint8_t, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("data", data, 1, capacity, count, c.signal, func(b byte) C.uint8_t { return C.uint8_t(b) })
	})
}
