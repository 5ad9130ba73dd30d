package rigfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The multipliers of damage are those of [world.Humanoid].
const (
	headMultiplier  = 3
	neckMultiplier  = 1.5
	torsoMultiplier = 1
	limbMultiplier  = 0.75
)

var (
	armSegments  = []string{"upper_arm", "forearm", "hand"}
	legSegments  = []string{"thigh", "shin", "foot"}
	segmentWords = map[string]words{
		"upper_arm": list("upperarm uparm armupper"), "forearm": list("forearm lowerarm armlower elbow"), "hand": handWords,
		"thigh": list("thigh upleg upperleg legupper"), "shin": list("shin calf lowerleg leglower knee"), "foot": footWords,
	}
	// torsoNames is by the number of parts in a torso.
	torsoNames = [maxTorsoParts + 1][]string{
		1: {"chest"}, 2: {"pelvis", "chest"}, 3: {"pelvis", "stomach", "chest"}, 4: {"pelvis", "stomach", "ribs", "chest"},
	}
)

// segmentNamed returns the segment of an arm or a leg that a joint's name stands for, or "".
func segmentNamed(name words) string {
	for _, segment := range slices.Concat(armSegments, legSegments) {
		if name.has(segmentWords[segment]) {
			return segment
		}
	}
	return ""
}

// setName names a part, with a number if another has that name.
func (a *anatomy) setName(p *part, name string, multiplier float64) {
	unique := name
	for n := 2; slices.ContainsFunc(a.parts, func(other *part) bool { return other.name == unique }); n++ {
		unique = fmt.Sprintf("%s_%d", name, n)
	}
	p.name = unique
	p.multiplier = multiplier
}

// nameTorso names the head, and the parts that it hangs from.
func (a *anatomy) nameTorso() {
	a.setName(a.head, "head", headMultiplier)
	torso := a.torso()
	for i, name := range torsoNames[min(len(torso), maxTorsoParts)] {
		a.setName(torso[i], name, torsoMultiplier)
	}
	for p := a.head.parent; p != nil; p = p.parent {
		if a.isNeck(p) {
			a.setName(p, "neck", neckMultiplier)
		}
	}
}

// nameLimbs names each part of a limb by its joint's name, or else by its place in the limb.
func (a *anatomy) nameLimbs() {
	for _, limb := range a.limbs() {
		isLeg := a.isLeg(limb)
		segments := armSegments
		if isLeg {
			segments = legSegments
		}
		side := "left_"
		if a.offCentre(limb[0]) > 0 {
			side = "right_"
		}
		for i, p := range limb[:min(len(limb), len(segments))] {
			p.isLeg = isLeg
			a.setName(p, side+cmp.Or(segmentNamed(a.words(p)), segments[i]), limbMultiplier)
		}
	}
}

// nameTheRest names the parts that remain, such as a tail, after their joints. One that legs hang from is the pelvis.
func (a *anatomy) nameTheRest() {
	for _, p := range a.parts {
		if p.name != "" {
			continue
		}
		if a.holdsLeg(p) {
			a.setName(p, "pelvis", torsoMultiplier)
			continue
		}
		name := cmp.Or(strings.Join(a.words(p), "_"), "part")
		a.setName(p, name[:min(len(name), 32)], limbMultiplier)
	}
}

func (a *anatomy) holdsLeg(p *part) bool {
	return slices.ContainsFunc(a.parts, func(other *part) bool { return other.isLeg && a.model.isWithin(other.node, p.node) })
}

// bends shares the pitch and the lean among the head and the parts of the torso that no leg hangs from.
func (a *anatomy) bends() (bends []Bend) {
	const (
		spinePitch = 0.3
		headPitch  = 0.4
	)
	spine := slices.DeleteFunc(a.torso(), a.holdsLeg)
	if len(spine) > 2 {
		spine = []*part{spine[0], spine[len(spine)-1]}
	}
	head := Bend{Joint: a.model.configName(a.head.node), Pitch: headPitch, Lean: 1}
	for _, p := range spine {
		share := 1 / float64(len(spine))
		bends = append(bends, Bend{Joint: a.model.configName(p.node), Pitch: spinePitch * share, Lean: share})
		head.Lean = 0
	}
	return append(bends, head)
}
