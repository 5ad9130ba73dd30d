package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/simnet"
)

//export hs_client_set_link
func hs_client_set_link(handle C.hs_handle, link *C.const_link, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		given, readErr := readStruct("link", (*C.hs_link)(unsafe.Pointer(link)), size)
		rtt, rttErr := goDuration("the link's round trip", given.rtt, time.Hour)
		jitter, jitterErr := goDuration("the link's jitter", given.jitter, time.Hour)
		if err := cmp.Or(readErr, rttErr, jitterErr); err != nil {
			return err
		}
		return c.setLink(simnet.Link{
			RTT:       rtt,
			Jitter:    jitter,
			Loss:      float64(given.loss),
			Duplicate: float64(given.duplicate),
			Reorder:   float64(given.reorder),
			Kbit:      float64(given.kbit),
		})
	})
}

//export hs_client_load_link
func hs_client_load_link(handle C.hs_handle, name *C.const_char) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		profileOrPath, err := goString("name", name)
		if err != nil {
			return err
		}
		link, err := simnet.Open(profileOrPath)
		if err != nil {
			return err
		}
		return c.setLink(link)
	})
}
