package main

// #include "exports.h"
import "C"

import (
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/netcode/referee"
)

// submit puts a shot to one of the referee's methods, unless too many verdicts are waiting.
func (r *gameReferee) submit(judge func(*referee.Shot) ([]referee.Verdict, error), s *referee.Shot) error {
	if len(r.waiting) >= C.HS_MAX_VERDICTS {
		return fmt.Errorf("%d verdicts have not been polled, and the limit is %d; call hs_referee_poll",
			len(r.waiting), C.HS_MAX_VERDICTS)
	}
	verdicts, err := judge(s)
	r.enqueue(verdicts)
	return err
}

// enqueue keeps copies of verdicts, since the referee reuses their lists.
func (r *gameReferee) enqueue(verdicts []referee.Verdict) {
	for _, v := range verdicts {
		v.Impacts = slices.Clone(v.Impacts)
		v.Passages = slices.Clone(v.Passages)
		v.Blast.Targets = slices.Clone(v.Blast.Targets)
		r.waiting = append(r.waiting, v)
	}
}

//export hs_referee_cancel_projectiles
func hs_referee_cancel_projectiles(handle C.hs_handle) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		r.enqueue(r.CancelProjectiles())
		return nil
	})
}

//export hs_referee_poll
func hs_referee_poll(handle C.hs_handle, verdict *C.hs_verdict, size C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		return writeStruct("verdict", verdict, size, func() (C.hs_verdict, error) {
			if len(r.waiting) == 0 {
				return C.hs_verdict{}, errNoEvent
			}
			r.polled = r.waiting[0]
			r.waiting = r.waiting[1:]
			return cRefereeVerdict(&r.polled), nil
		})
	})
}

func cRefereeVerdict(v *referee.Verdict) C.hs_verdict {
	out := cVerdict(&v.Verdict)
	out.id = C.int64_t(v.ID)
	out.shooter = C.int64_t(v.Shooter)
	out.number = C.uint32_t(v.Number)
	out.cancelled = cBool(v.Cancelled)
	out.origin = cVec(v.Origin)
	out.end = cVec(v.End)
	return out
}

//export hs_referee_impacts
func hs_referee_impacts(handle C.hs_handle, impacts *C.hs_impact, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error { return writeImpacts(impacts, size, capacity, count, &r.polled.Verdict) })
}

//export hs_referee_passages
func hs_referee_passages(handle C.hs_handle, passages *C.hs_passage, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error { return writePassages(passages, size, capacity, count, &r.polled.Verdict) })
}

//export hs_referee_blast_targets
func hs_referee_blast_targets(handle C.hs_handle, targets *C.hs_blast_target, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		return writeBlastTargets(targets, size, capacity, count, &r.polled.Verdict)
	})
}
