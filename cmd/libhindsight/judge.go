package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A judge is a [hitreg.Judge] with its own history.
type judge struct {
	*hitreg.Judge
	history *snapshot.Ring
	flights []*flight
	// verdict is the one that was given last.
	verdict hitreg.Verdict

	// Scratch memory, kept from call to call.
	entities []snapshot.Entity
	hitboxes []world.Hitbox
}

func withJudge(handle C.hs_handle, f func(*judge) error) C.hs_status {
	return call(func() error { return withValue(uint64(handle), "judge", f) })
}

//export hs_judge_new
func hs_judge_new(mapHandle C.hs_handle, tickRate C.int32_t, window C.double, handle *C.hs_handle) C.hs_status {
	return callForHandle("judge", handle, func() (_ any, err error) {
		var walls *world.Map
		if mapHandle != 0 {
			walls, err = immutableValue[*world.Map](uint64(mapHandle), "map")
			if err != nil {
				return nil, err
			}
		}
		rate := world.Rate(tickRate)
		if rate < world.MinTickRate || rate > world.MaxTickRate {
			return nil, fmt.Errorf("the tick rate is %d; want %d to %d", rate, world.MinTickRate, world.MaxTickRate)
		}
		history := snapshot.NewRing(rate)
		j := &judge{Judge: hitreg.NewJudge(history, walls), history: history}
		j.Window, err = goDuration("the window", window, hitreg.MaxWindow)
		return j, err
	})
}

//export hs_judge_record
func hs_judge_record(handle C.hs_handle, tick C.int64_t,
	entities *C.const_entity, entitySize, entityCount C.size_t,
	hitboxes *C.const_hitbox, hitboxSize, hitboxCount C.size_t,
) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		entityArray, entitiesErr := arrayAt("entities", (*C.hs_entity)(unsafe.Pointer(entities)), entitySize, entityCount)
		hitboxArray, hitboxesErr := arrayAt("hitboxes", (*C.hs_hitbox)(unsafe.Pointer(hitboxes)), hitboxSize, hitboxCount)
		if err := cmp.Or(entitiesErr, hitboxesErr, checkTick(tick)); err != nil {
			return err
		}
		if err := j.readHitboxes(hitboxArray); err != nil {
			return err
		}
		if err := j.readEntities(entityArray); err != nil {
			return err
		}
		if err := j.history.Record(world.Tick(tick), j.entities); err != nil {
			return err
		}
		for _, f := range j.flights {
			j.fly(f)
		}
		return nil
	})
}

// checkTick keeps the difference of any two ticks from overflowing.
func checkTick(tick C.int64_t) error {
	if tick <= -1<<53 || tick >= 1<<53 {
		return fmt.Errorf("tick %d is not within 2^53 of zero", tick)
	}
	return nil
}

func (j *judge) readHitboxes(a array[C.hs_hitbox]) error {
	j.hitboxes = j.hitboxes[:0]
	for i := range a.count {
		given, err := a.get(i)
		if err != nil {
			return err
		}
		h, err := goHitbox(&given)
		if err != nil {
			return fmt.Errorf("hitboxes[%d]: %w", i, err)
		}
		j.hitboxes = append(j.hitboxes, h)
	}
	return nil
}

// readEntities gives each entity its run of j.hitboxes, which readHitboxes must have filled.
func (j *judge) readEntities(a array[C.hs_entity]) error {
	j.entities = j.entities[:0]
	unclaimed := j.hitboxes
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
		j.entities = append(j.entities, snapshot.Entity{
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

//export hs_judge_shot
func hs_judge_shot(handle C.hs_handle, shot *C.const_shot, shotSize C.size_t, dirs *C.const_vec3, pellets C.size_t,
	verdict *C.hs_verdict, verdictSize C.size_t, impacts *C.hs_impact, impactSize C.size_t,
) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		s, shotErr := goShot(shot, shotSize, dirs, pellets)
		verdictOut, verdictErr := arrayAt("verdict", verdict, verdictSize, 1)
		impactsOut, impactsErr := arrayAt("impacts", impacts, impactSize, pellets)
		if err := cmp.Or(shotErr, verdictErr, impactsErr); err != nil {
			return err
		}
		v := &j.verdict
		if err := j.Judge.Judge(&s, v); err != nil {
			return err
		}
		verdictOut.set(0, cVerdict(v))
		for i := range impactsOut.count {
			impactsOut.set(i, cImpact(&v.Impacts[i]))
		}
		return nil
	})
}

func goShot(shot *C.const_shot, size C.size_t, dirs *C.const_vec3, pellets C.size_t) (s hitreg.Shot, err error) {
	given, err := readStruct("shot", (*C.hs_shot)(unsafe.Pointer(shot)), size)
	if err != nil {
		return s, err
	}
	s = hitreg.Shot{
		Shooter:  world.ID(given.shooter),
		Team:     int(given.team),
		Platform: world.ID(given.platform),
		Origin:   goVec(given.origin),
	}
	s.Dirs, err = goVecs("dirs", dirs, pellets)
	if err != nil {
		return s, err
	}
	switch view := given.view; {
	case given.has_view == 0 && view != C.hs_view{}:
		return s, errors.New("the shot has a view, but has_view is not set")
	case given.has_view == 0:
		s.Latency, err = goDuration("the shot's latency", given.latency, time.Hour)
		return s, err
	case given.latency != 0:
		return s, errors.New("the shot has both a view and a latency; keep one")
	default:
		s.View = &snapshot.View{From: world.Tick(view.from), To: world.Tick(view.to), Frac: float64(view.frac)}
		return s, cmp.Or(checkTick(view.from), checkTick(view.to))
	}
}
