package explain

import (
	"slices"

	"github.com/hindsight/hindsight/hitreg"
)

// Merit ranks impacts by how much they tell: a hit by its damage, then a denied one, then a miss by its nearness.
func Merit(im *hitreg.Impact) float64 {
	switch {
	case im.Result == hitreg.Hit:
		return 4 + float64(im.Damage)
	case im.Result == hitreg.Denied:
		return 3
	case im.Near:
		return 2 - im.Nearest.By/hitreg.NearMiss
	}
	return 0
}

// bestImpact returns the impact of a verdict that has most [Merit], or nil if it has none.
func bestImpact(v *hitreg.Verdict) (best *hitreg.Impact) {
	for i := range v.Impacts {
		if best == nil || Merit(&v.Impacts[i]) > Merit(best) {
			best = &v.Impacts[i]
		}
	}
	for im := range v.Strikes() {
		if !isSelf(v, im) && (best == nil || Merit(im) > Merit(best)) {
			best = im
		}
	}
	return best
}

// isSelf reports whether one of a verdict's strikes is that of a blast on its own shooter.
func isSelf(v *hitreg.Verdict, im *hitreg.Impact) bool {
	return slices.ContainsFunc(v.Blast.Targets, func(t hitreg.BlastTarget) bool { return t.Self && t.Target == im.Target })
}

// totalDamage leaves out what a shot did to its own shooter.
func totalDamage(v *hitreg.Verdict) (total int) {
	for im := range v.Strikes() {
		if !isSelf(v, im) {
			total += im.Damage
		}
	}
	return total
}

// isCompound reports whether a verdict has more to tell than where its pellets ended.
func isCompound(v *hitreg.Verdict) bool { return len(v.Passages) > 0 || v.Blast.Radius > 0 }
