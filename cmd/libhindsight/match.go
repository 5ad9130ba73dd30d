package main

// #include "exports.h"
import "C"

import "github.com/hindsight/hindsight/netcode/client"

//export hs_client_match
func hs_client_match(handle C.hs_handle, match *C.hs_match_state, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeStruct("match", match, size, func() (C.hs_match_state, error) {
			if !c.Playing() {
				return C.hs_match_state{}, client.ErrNotPlaying
			}
			rules := c.matchRules()
			return C.hs_match_state{
				name:      cName(c.Match()),
				game_type: cName(c.schema().Name),
				clock:     cSeconds(c.Clock()),

				sprint_speed:     C.double(rules.Movement.SprintSpeed),
				lean_distance:    C.double(rules.Movement.LeanDistance),
				lean_time:        cSeconds(rules.Movement.LeanTime),
				player_collision: C.int32_t(rules.PlayerCollision),
			}, nil
		})
	})
}

//export hs_client_team_scores
func hs_client_team_scores(handle C.hs_handle, scores *C.int32_t, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		all := make([]int, c.matchRules().Teams)
		for i := range all {
			all[i] = c.TeamScore(i + 1)
		}
		return writeList("scores", scores, C.sizeof_int32_t, capacity, count, all, cInt)
	})
}
