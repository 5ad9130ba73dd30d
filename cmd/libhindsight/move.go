package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"

	"github.com/hindsight/hindsight/netcode/client"
)

//export hs_client_move
func hs_client_move(handle C.hs_handle, feet *C.const_vec3, crouch C.double) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		given, feetErr := goVecs("feet", feet, 1)
		if err := cmp.Or(feetErr, c.requireSync(client.SyncClientMoved)); err != nil {
			return err
		}
		switch {
		case !given[0].Finite():
			return fmt.Errorf("the feet are at %v; want a finite position", given[0])
		case !(crouch >= 0 && crouch <= 1):
			return fmt.Errorf("the crouch is %g; want 0 to 1", crouch)
		case !c.Playing():
			return client.ErrNotPlaying
		}
		c.Move(given[0], float64(crouch))
		return nil
	})
}

//export hs_client_play
func hs_client_play(handle C.hs_handle, clip *C.const_char) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		name, nameErr := goString("clip", clip)
		if err := cmp.Or(nameErr, c.requireSync(client.SyncClientMoved)); err != nil {
			return err
		}
		return c.Play(name)
	})
}
