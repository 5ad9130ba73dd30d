package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"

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
	frame   frameReader
}

func withJudge(handle C.hs_handle, f func(*judge) error) C.hs_status {
	return call(func() error { return withValue(uint64(handle), "judge", f) })
}

//export hs_judge_new
func hs_judge_new(mapHandle C.hs_handle, tickRate C.int32_t, window C.double, handle *C.hs_handle) C.hs_status {
	return callForHandle("judge", handle, func() (any, error) {
		walls, err := goMap(mapHandle)
		if err != nil {
			return nil, err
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
		readErr := j.frame.read(entities, entitySize, entityCount, hitboxes, hitboxSize, hitboxCount)
		if err := cmp.Or(readErr, checkTick(tick)); err != nil {
			return err
		}
		if err := j.history.Record(world.Tick(tick), j.frame.entities); err != nil {
			return err
		}
		for _, f := range j.flights {
			j.fly(f)
		}
		return nil
	})
}

//export hs_judge_shot
func hs_judge_shot(handle C.hs_handle, shot *C.const_shot, shotSize C.size_t, dirs *C.const_vec3, pellets C.size_t,
	verdict *C.hs_verdict, verdictSize C.size_t, impacts *C.hs_impact, impactSize C.size_t,
) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		s, _, shotErr := goShot(shot, shotSize, dirs, pellets)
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
