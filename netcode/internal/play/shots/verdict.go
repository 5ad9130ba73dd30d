package shots

import (
	"iter"
	"slices"

	"github.com/hindsight/hindsight/hitreg"
)

// PelletImpacts yields where each of a verdict's pellets ended, and then each body or wall that a pellet went through.
// Unlike [hitreg.Verdict.Strikes], it includes misses and walls, and leaves out the blast.
func PelletImpacts(v *hitreg.Verdict) iter.Seq[*hitreg.Impact] {
	return func(yield func(*hitreg.Impact) bool) {
		for i := range v.Impacts {
			if !yield(&v.Impacts[i]) {
				return
			}
		}
		for i := range v.Passages {
			if !yield(&v.Passages[i].Impact) {
				return
			}
		}
	}
}

// Emptied returns an empty verdict that has the memory of v.
func Emptied(v *hitreg.Verdict) hitreg.Verdict {
	return hitreg.Verdict{Impacts: v.Impacts[:0], Passages: v.Passages[:0], Blast: hitreg.Blast{Targets: v.Blast.Targets[:0]}}
}

// CopyVerdict makes dst the same as v, in dst's own memory.
func CopyVerdict(dst, v *hitreg.Verdict) {
	spare := Emptied(dst)
	*dst = *v
	dst.Impacts = append(spare.Impacts, v.Impacts...)                   //nolint:gocritic // the memory is dst's
	dst.Passages = append(spare.Passages, v.Passages...)                //nolint:gocritic // likewise
	dst.Blast.Targets = append(spare.Blast.Targets, v.Blast.Targets...) //nolint:gocritic // likewise
}

// Differ reports whether two verdicts on a shot have another result, or name another target or
// hitbox, for any pellet, passage or target of a blast.
func Differ(v, w *hitreg.Verdict) bool {
	alike := func(a, b hitreg.Impact) bool {
		return a.Result == b.Result && a.Denial == b.Denial && a.Target == b.Target && a.Hitbox == b.Hitbox
	}
	return !slices.EqualFunc(v.Impacts, w.Impacts, alike) ||
		!slices.EqualFunc(v.Passages, w.Passages, func(a, b hitreg.Passage) bool { return alike(a.Impact, b.Impact) }) ||
		!slices.EqualFunc(v.Blast.Targets, w.Blast.Targets, func(a, b hitreg.BlastTarget) bool { return alike(a.Impact, b.Impact) })
}
