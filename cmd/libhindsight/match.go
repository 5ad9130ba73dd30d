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

				radius:           C.double(rules.Movement.Radius),
				height:           C.double(rules.Movement.Height),
				crouch_height:    C.double(rules.Movement.CrouchHeight),
				eye_drop:         C.double(rules.Movement.EyeDrop),
				run_speed:        C.double(rules.Movement.RunSpeed),
				crouch_speed:     C.double(rules.Movement.CrouchSpeed),
				acceleration:     C.double(rules.Movement.Acceleration),
				air_acceleration: C.double(rules.Movement.AirAcceleration),
				gravity:          C.double(rules.Movement.Gravity),
				jump_height:      C.double(rules.Movement.JumpHeight),
				step_height:      C.double(rules.Movement.StepHeight),
				max_slope:        C.double(rules.Movement.MaxSlope),
				crouch_time:      cSeconds(rules.Movement.CrouchTime),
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
