package main

// #include "exports.h"
import "C"

import (
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

//export hs_client_objects
func hs_client_objects(
	handle C.hs_handle, objects *C.hs_object_state, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		var drawn []client.Object
		if c.Playing() {
			drawn = c.Objects()
		}
		return c.writeObjects(objects, size, capacity, count, drawn)
	})
}

func (c *gameClient) writeObjects(objects *C.hs_object_state, size, capacity C.size_t, count *C.size_t, drawn []client.Object) error {
	var posed []world.Hitbox
	return writeList("objects", objects, size, capacity, count, drawn, func(o client.Object) C.hs_object_state {
		posed = o.Pose(posed[:0])
		return C.hs_object_state{
			id:           C.int64_t(o.ID),
			kind:         c.kindIndex(o.ID),
			warp:         C.uint32_t(o.Warp),
			pos:          cVec(o.Pos),
			rot:          cTurnedQuat(o.Rot, o.Yaw),
			yaw:          C.double(o.Yaw),
			pitch:        C.double(o.Pitch),
			crouch:       C.double(o.Crouch),
			vel:          cVec(o.Vel),
			team:         C.int32_t(o.Team),
			health:       C.int32_t(o.Health),
			hitbox_count: C.uint32_t(len(posed)),
			rig:          c.rigIndex(o.Rig),
			animation:    cAnimation(&o.Entity),
		}
	})
}

//export hs_client_movers
func hs_client_movers(handle C.hs_handle, movers *C.hs_mover, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		var all []C.hs_mover
		for i, m := range c.movers() {
			id := world.MoverID(i)
			all = append(all, C.hs_mover{
				id:         C.int64_t(id),
				kind:       c.kindIndex(id),
				class_name: cName(m.Class),
				name:       cName(m.Name),
			})
		}
		return writeList("movers", movers, size, capacity, count, all, func(m C.hs_mover) C.hs_mover { return m })
	})
}

// movers returns the level's movers, or none outside a match.
func (c *gameClient) movers() []world.Mover {
	if !c.Playing() {
		return nil
	}
	return c.Game().Map().Movers()
}
