package rigfile

import (
	"cmp"
	"math"
	"slices"
)

// torso returns the parts that the head hangs from, from the pelvis up and without the neck.
func (a *anatomy) torso() (parts []*part) {
	for p := a.head.parent; p != nil; p = p.parent {
		if !a.isNeck(p) {
			parts = append(parts, p)
		}
	}
	slices.Reverse(parts)
	return parts
}

// isNeck reports whether a part that the head hangs from is named as a neck, or carries nothing but the head.
func (a *anatomy) isNeck(p *part) bool {
	return a.words(p).has(neckWords) || p == a.head.parent && p.parent != nil && len(a.children(p)) == 1 && p.area < a.head.area
}

func (a *anatomy) children(p *part) []*part {
	return slices.DeleteFunc(slices.Clone(a.parts), func(other *part) bool { return other.parent != p })
}

// offCentre returns how far a part is to the right of the head, as a share of the body's height.
func (a *anatomy) offCentre(p *part) float64 {
	middle := func(p *part) float64 {
		left := math.Inf(1)
		right := math.Inf(-1)
		for _, v := range p.vertices {
			left = min(left, a.rest[v].X)
			right = max(right, a.rest[v].X)
		}
		return (left + right) / 2
	}
	return (middle(p) - middle(a.head)) / a.height
}

// limbs returns the chains of parts that start at one side of the body.
func (a *anatomy) limbs() (limbs [][]*part) {
	aside := map[*part]bool{}
	for _, p := range a.parts {
		aside[p] = aside[p.parent] || !a.model.isWithin(a.head.node, p.node) && math.Abs(a.offCentre(p)) > 0.02
		if !aside[p] || aside[p.parent] {
			continue
		}
		limb := []*part{p}
		for next := a.children(p); len(next) > 0; next = a.children(limb[len(limb)-1]) {
			limb = append(limb, slices.MaxFunc(next, func(p, q *part) int { return cmp.Compare(a.areaBelow(p), a.areaBelow(q)) }))
		}
		limbs = append(limbs, limb)
	}
	return limbs
}

// areaBelow returns the area of a part with all that hangs from it.
func (a *anatomy) areaBelow(p *part) (area float64) {
	for _, other := range a.parts {
		if a.model.isWithin(other.node, p.node) {
			area += other.area
		}
	}
	return area
}

// isLeg goes by the names in a limb, or else by whether it nears the floor.
func (a *anatomy) isLeg(limb []*part) bool {
	for _, p := range limb {
		if name := a.words(p); name.has(legWords) || name.has(armWords) {
			return name.has(legWords)
		}
	}
	return slices.ContainsFunc(limb[len(limb)-1].vertices, func(v int) bool { return a.rest[v].Y < a.floor+0.15*a.height })
}
