package main

// #include "exports.h"
import "C"

import (
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// noKind is given in place of a kind's index for what is not an object.
const noKind = -1

// kindCount returns the number of kinds of object: the game type's, and then one for each of the level's movers.
func (c *gameClient) kindCount() int { return len(c.schema().Objects) + len(c.movers()) }

// kindAt returns the kind with an index that is below kindCount.
func (c *gameClient) kindAt(index int) *world.ObjectKind {
	declared := c.schema().Objects
	if index < len(declared) {
		return &declared[index]
	}
	return c.KindOf(world.MoverID(index - len(declared)))
}

// kindIndex returns the index of an object's kind, or noKind for any other ID. A mover is known by its ID, since
// its class may be the name of other kinds too.
func (c *gameClient) kindIndex(id world.ID) C.int32_t {
	kind := c.KindOf(id)
	if kind == nil {
		return noKind
	}
	declared := c.schema().Objects
	if id < world.MoverID(len(c.movers())) {
		return C.int32_t(len(declared) + int(id-world.MoverID(0)))
	}
	return C.int32_t(slices.IndexFunc(declared, func(k world.ObjectKind) bool { return k.Name == kind.Name }))
}

// withKind calls f with the kind that has an index. Outside a match, every index gives a kind with no shape.
func withKind(handle C.hs_handle, index C.int32_t, f func(*world.ObjectKind) error) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		if !c.Playing() {
			return f(&world.ObjectKind{})
		}
		if index < 0 || int(index) >= c.kindCount() {
			return fmt.Errorf("%d is not the index of a kind of object; the match has %d", index, c.kindCount())
		}
		return f(c.kindAt(int(index)))
	})
}

// atRest returns an entity that has only the shape of a kind.
func atRest(k *world.ObjectKind) snapshot.Entity {
	if k.Rig.Skeleton() != nil {
		// An entity would be posed by the rig's first clip, which need not be one for standing.
		standing, _ := k.Rig.Stances()
		return snapshot.Entity{Hitboxes: standing.Hitboxes}
	}
	return snapshot.Entity{Rig: k.Rig, Collider: k.Collider}
}

//export hs_client_kinds
func hs_client_kinds(handle C.hs_handle, kinds *C.hs_object_kind, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		all := make([]*world.ObjectKind, c.kindCount())
		for i := range all {
			all[i] = c.kindAt(i)
		}
		return writeList("kinds", kinds, size, capacity, count, all, c.cKind)
	})
}

func (c *gameClient) cKind(k *world.ObjectKind) C.hs_object_kind {
	shape := atRest(k)
	return C.hs_object_kind{
		name:         cName(k.Name),
		solid:        cBool(k.Solid),
		shootable:    cBool(k.Shootable),
		touchable:    cBool(k.Touchable),
		usable:       cBool(k.Usable),
		always_sent:  cBool(k.AlwaysSent),
		health:       C.int32_t(k.Health),
		hitbox_count: C.uint32_t(len(shape.Pose(nil))),
		rig:          c.rigIndex(k.Rig),
	}
}

//export hs_client_kind_hitboxes
func hs_client_kind_hitboxes(
	handle C.hs_handle, kind C.int32_t, hitboxes *C.hs_hitbox, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withKind(handle, kind, func(k *world.ObjectKind) error {
		return writeHitboxes(hitboxes, size, capacity, count, atRest(k))
	})
}

//export hs_client_kind_corners
func hs_client_kind_corners(handle C.hs_handle, kind C.int32_t, corners *C.hs_vec3, capacity C.size_t, count *C.size_t) C.hs_status {
	return withKind(handle, kind, func(k *world.ObjectKind) error {
		triangles, _ := trianglesOf(k)
		return writeCorners(corners, capacity, count, triangles)
	})
}

//export hs_client_kind_clip_corners
func hs_client_kind_clip_corners(handle C.hs_handle, kind C.int32_t, corners *C.hs_vec3, capacity C.size_t, count *C.size_t) C.hs_status {
	return withKind(handle, kind, func(k *world.ObjectKind) error {
		_, clips := trianglesOf(k)
		return writeCorners(corners, capacity, count, clips)
	})
}

// trianglesOf returns the surface of a kind's collider, or nothing if the kind is not solid.
func trianglesOf(k *world.ObjectKind) (triangles, clips []world.Triangle) {
	if k.Collider == nil {
		return nil, nil
	}
	return k.Collider.Triangles()
}

//export hs_client_kind_of
func hs_client_kind_of(handle C.hs_handle, id C.int64_t, kind *C.int32_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeNumber("kind", kind, func() (C.int32_t, error) {
			if !c.Playing() {
				return noKind, client.ErrNotPlaying
			}
			return c.kindIndex(world.ID(id)), nil
		})
	})
}
