package main

// #include "exports.h"
import "C"

import "github.com/hindsight/hindsight/world"

//export hs_client_follow
func hs_client_follow(handle C.hs_handle, player C.int64_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error { return c.Follow(world.ID(player)) })
}

//export hs_client_following
func hs_client_following(handle C.hs_handle, player *C.int64_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeNumber("player", player, func() (C.int64_t, error) { return C.int64_t(c.Following()), nil })
	})
}
