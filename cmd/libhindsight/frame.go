package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"
	"unsafe"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A frameReader converts the caller's frames, and keeps its memory from one to the next.
type frameReader struct {
	// given has each of the entities as the caller gave it.
	given    []C.hs_entity
	entities []snapshot.Entity
	hitboxes []world.Hitbox
}

func (r *frameReader) read(
	entities *C.const_entity, entitySize, entityCount C.size_t, hitboxes *C.const_hitbox, hitboxSize, hitboxCount C.size_t,
) error {
	entityArray, entitiesErr := arrayAt("entities", (*C.hs_entity)(unsafe.Pointer(entities)), entitySize, entityCount)
	hitboxArray, hitboxesErr := arrayAt("hitboxes", (*C.hs_hitbox)(unsafe.Pointer(hitboxes)), hitboxSize, hitboxCount)
	if err := cmp.Or(entitiesErr, hitboxesErr); err != nil {
		return err
	}
	if err := r.readHitboxes(hitboxArray); err != nil {
		return err
	}
	return r.readEntities(entityArray)
}

// checkTick keeps the difference of any two ticks from overflowing.
func checkTick(tick C.int64_t) error {
	if tick <= -1<<53 || tick >= 1<<53 {
		return fmt.Errorf("tick %d is not within 2^53 of zero", tick)
	}
	return nil
}

func (r *frameReader) readHitboxes(a array[C.hs_hitbox]) error {
	r.hitboxes = r.hitboxes[:0]
	for i := range a.count {
		given, err := a.get(i)
		if err != nil {
			return err
		}
		h, err := goHitbox(&given)
		if err != nil {
			return fmt.Errorf("hitboxes[%d]: %w", i, err)
		}
		r.hitboxes = append(r.hitboxes, h)
	}
	return nil
}

// readEntities gives each entity its run of r.hitboxes, which readHitboxes must have filled.
func (r *frameReader) readEntities(a array[C.hs_entity]) error {
	r.given = r.given[:0]
	r.entities = r.entities[:0]
	unclaimed := r.hitboxes
	for i := range a.count {
		e, err := a.get(i)
		switch {
		case err != nil:
			return err
		case e.id == C.HS_NOBODY:
			return fmt.Errorf("entities[%d] has the ID HS_NOBODY", i)
		case uint64(e.hitbox_count) > uint64(len(unclaimed)):
			return fmt.Errorf("%w: entities[%d] takes %d hitboxes, and %d are left",
				errShortBuffer, i, e.hitbox_count, len(unclaimed))
		}
		collider, err := goCollider(e.collider)
		if err != nil {
			return fmt.Errorf("the collider of entities[%d]: %w", i, err)
		}
		r.given = append(r.given, e)
		r.entities = append(r.entities, snapshot.Entity{
			ID:       world.ID(e.id),
			Life:     uint32(e.life),
			Warp:     uint32(e.warp),
			Pos:      goVec(e.pos),
			Yaw:      float64(e.yaw),
			Team:     int(e.team),
			Solid:    e.solid != 0,
			Hitboxes: unclaimed[:e.hitbox_count],
			Collider: collider,
			Rot:      goQuat(e.rot),
		})
		unclaimed = unclaimed[e.hitbox_count:]
	}
	if len(unclaimed) > 0 {
		return fmt.Errorf("%d hitboxes belong to no entity; set each entity's hitbox_count", len(unclaimed))
	}
	return nil
}
