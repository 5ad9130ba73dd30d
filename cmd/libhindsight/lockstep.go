package main

// #include "exports.h"
import "C"

import (
	"fmt"
	"math"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/client"
)

// withLockstepClient is withClient for the calls that belong to a lockstep room.
func withLockstepClient(handle C.hs_handle, f func(*gameClient) error) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		if err := c.requireSync(client.SyncLockstep); err != nil {
			return err
		}
		return f(c)
	})
}

//export hs_client_send_lockstep_input
func hs_client_send_lockstep_input(handle C.hs_handle, data *C.const_byte, length C.size_t) C.hs_status {
	return withLockstepClient(handle, func(c *gameClient) error {
		input, err := goBytes("the input", data, length, C.HS_MAX_LOCKSTEP_INPUT)
		if err != nil {
			return err
		}
		return c.SendLockstepInput(input)
	})
}

//export hs_client_poll_lockstep
func hs_client_poll_lockstep(handle C.hs_handle, frame *C.hs_lockstep_frame, size C.size_t) C.hs_status {
	return withLockstepClient(handle, func(c *gameClient) error {
		return writeStruct("frame", frame, size, func() (C.hs_lockstep_frame, error) {
			for f := range c.LockstepFrames() {
				c.lockstepInputs = f.Inputs
				return C.hs_lockstep_frame{number: C.int64_t(f.Number), seed: C.uint64_t(f.Seed), duration: cSeconds(f.Duration)}, nil
			}
			return C.hs_lockstep_frame{}, errNoEvent
		})
	})
}

//export hs_client_lockstep_inputs
func hs_client_lockstep_inputs(handle C.hs_handle, inputs *C.hs_lockstep_input, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withLockstepClient(handle, func(c *gameClient) error {
		return writeList("inputs", inputs, size, capacity, count, c.lockstepInputs, cLockstepInput)
	})
}

func cLockstepInput(in client.LockstepInput) C.hs_lockstep_input {
	out := C.hs_lockstep_input{player: C.int64_t(in.Player)}
	out.length = C.uint32_t(copy(bytesOf(&out.data), in.Data))
	return out
}

//export hs_client_report_hash
func hs_client_report_hash(handle C.hs_handle, after *C.const_lockstep_frame, size C.size_t, hash C.uint64_t) C.hs_status {
	return withLockstepClient(handle, func(c *gameClient) error {
		f, err := readStruct("after", (*C.hs_lockstep_frame)(unsafe.Pointer(after)), size)
		switch {
		case err != nil:
			return err
		case f.number < 0 || f.number > math.MaxInt32:
			return fmt.Errorf("the frame's number is %d; want one that hs_client_poll_lockstep gave", f.number)
		case !c.Playing():
			return client.ErrNotPlaying
		}
		c.ReportHash(client.LockstepFrame{Number: int(f.number), Seed: uint64(f.seed)}, uint64(hash))
		return nil
	})
}
