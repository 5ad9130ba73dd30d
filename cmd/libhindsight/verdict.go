package main

// #include "exports.h"
import "C"

import "github.com/hindsight/hindsight/hitreg"

func cVerdict(v *hitreg.Verdict) C.hs_verdict {
	return C.hs_verdict{
		result:       C.int32_t(v.Result),
		denial:       C.int32_t(v.Denial),
		clamp:        C.int32_t(v.Clamp),
		rewind:       cSeconds(v.Rewind),
		granted:      cView(v.Granted),
		flight:       cSeconds(v.Flight),
		bounces:      C.int32_t(v.Bounces),
		blast_center: cVec(v.Blast.Center),
		blast_radius: C.double(v.Blast.Radius),
	}
}

func writeImpacts(impacts *C.hs_impact, size, capacity C.size_t, count *C.size_t, v *hitreg.Verdict) error {
	return writeList("impacts", impacts, size, capacity, count, v.Impacts, func(im hitreg.Impact) C.hs_impact {
		return cImpact(&im)
	})
}

func writePassages(passages *C.hs_passage, size, capacity C.size_t, count *C.size_t, v *hitreg.Verdict) error {
	return writeList("passages", passages, size, capacity, count, v.Passages, func(p hitreg.Passage) C.hs_passage {
		return C.hs_passage{
			pellet: C.int32_t(p.Pellet), result: C.int32_t(p.Result), denial: C.int32_t(p.Denial), damage: C.int32_t(p.Damage),
			target: C.int64_t(p.Target), hitbox: cName(p.Hitbox), point: cVec(p.Point), distance: C.double(p.Distance),
			thickness: C.double(p.Thickness), material: cName(p.Material), damage_left: C.double(p.DamageLeft), backstab: cBool(p.Backstab),
		}
	})
}

func writeBlastTargets(targets *C.hs_blast_target, size, capacity C.size_t, count *C.size_t, v *hitreg.Verdict) error {
	return writeList("targets", targets, size, capacity, count, v.Blast.Targets, func(t hitreg.BlastTarget) C.hs_blast_target {
		return C.hs_blast_target{
			result: C.int32_t(t.Result), denial: C.int32_t(t.Denial), damage: C.int32_t(t.Damage), is_shooter: cBool(t.Self),
			target: C.int64_t(t.Target), hitbox: cName(t.Hitbox), point: cVec(t.Point), distance: C.double(t.Distance),
			shielded_by: cName(t.ShieldedBy), push: cVec(t.Push),
		}
	})
}
