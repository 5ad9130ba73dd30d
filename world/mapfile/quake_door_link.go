package mapfile

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// linkDoors sets the leaves of every mover.
func (ms *quakeMovers) linkDoors() {
	// A door's team is a number, which is zero if it has none.
	numbers := map[string]int{"": 0}
	teams := make([]int, len(ms.all))
	for i, m := range ms.all {
		team := m.text("team")
		if _, known := numbers[team]; !known {
			numbers[team] = len(numbers)
		}
		teams[i] = numbers[team]
		m.leaves = nil
	}
	linked := func(i, j int) bool {
		a, b := ms.all[i], ms.all[j]
		switch {
		case !a.isDoor() || !b.isDoor():
			return false
		case ms.rules == quake1:
			return (a.flags|b.flags)&doorDontLink == 0 && touching(a.bounds, b.bounds)
		}
		return teams[i] != 0 && teams[i] == teams[j]
	}
	for first, m := range ms.all {
		if m.leaves != nil {
			continue
		}
		var leaves []*quakeMover
		for _, i := range connected(first, len(ms.all), linked) {
			leaves = append(leaves, ms.all[i])
		}
		for _, leaf := range leaves {
			leaf.leaves = leaves
		}
	}
}

// connected returns, in rising order, the numbers below count that links lead to from the first.
func connected(first, count int, linked func(i, j int) bool) []int {
	found := []int{first}
	seen := make([]bool, count)
	seen[first] = true
	for next := 0; next < len(found); next++ {
		for j := range count {
			if !seen[j] && linked(found[next], j) {
				seen[j] = true
				found = append(found, j)
			}
		}
	}
	slices.Sort(found)
	return found
}

func (m *quakeMover) isDoor() bool { return m.class == "func_door" || m.class == "func_door_rotating" }

func touching(a, b world.Bounds) bool {
	const gap = 1e-6
	return max(a.Min.X-b.Max.X, a.Min.Y-b.Max.Y, a.Min.Z-b.Max.Z, b.Min.X-a.Max.X, b.Min.Y-a.Max.Y, b.Min.Z-a.Max.Z) < gap
}

// joinLeaves makes the leaves of each door act as one.
func (ms *quakeMovers) joinLeaves() {
	groups := 0
	for _, m := range ms.all {
		if !m.isDoor() || m != m.leaves[0] {
			continue
		}
		ms.setDoorField(m.leaves)
		if len(m.leaves) == 1 {
			continue
		}
		groups++
		for _, leaf := range m.leaves {
			leaf.Group = groups
			if ms.rules == quake3 {
				leaf.Cycle = m.Cycle
				leaf.Wait = m.Wait
			}
		}
		if ms.rules == quake2 {
			matchDurations(m.leaves)
		}
	}
}

// setDoorField decides whether a door opens for whoever comes near.
func (ms *quakeMovers) setDoorField(leaves []*quakeMover) {
	var named, shootable, locked bool
	var boxes []world.Bounds
	for _, leaf := range leaves {
		named = named || leaf.name != ""
		shootable = shootable || leaf.OnShot
		locked = locked || leaf.locked
		box := leaf.bounds
		if ms.rules != quake1 { // Quake 1 goes by where the door is drawn, even if it starts open
			offset := leaf.Path[0].Pos.Sub(leaf.centre)
			box = world.Bounds{Min: box.Min.Add(offset), Max: box.Max.Add(offset)}
		}
		boxes = append(boxes, box)
	}
	if locked {
		ms.warnings.add("unlocked doors that need a key", leaves[0].label())
	} else if shootable {
		return
	}
	field := ms.doorField(unionOf(boxes))
	for _, leaf := range leaves {
		leaf.waits = named && !locked
		leaf.ownRegions = []world.Bounds{field}
	}
}

// doorField returns the region in which players open a door. Quake 3's reaches out only along the
// door's thinnest axis.
func (ms *quakeMovers) doorField(door world.Bounds) world.Bounds {
	size := door.Max.Sub(door.Min)
	var margin world.Vec3
	switch thinnest := min(size.X, size.Y, size.Z); {
	case ms.rules != quake3:
		margin = world.Vec3{X: 60, Y: ms.byGame(8, 0, 0), Z: 60}
	case size.X == thinnest:
		margin.X = 120
	case size.Z == thinnest:
		margin.Z = 120
	default:
		margin.Y = 120
	}
	return padded(door, margin.Scale(ms.scale))
}

// matchDurations makes leaves arrive together, as Quake 2 does. They all take as long as the
// first would to cover the shortest travel.
func matchDurations(leaves []*quakeMover) {
	shortest := leaves[0].travel
	for _, leaf := range leaves {
		shortest = min(shortest, leaf.travel)
	}
	total := min(max(duration(shortest/leaves[0].pace), instant), world.MaxMoverTime)
	for _, leaf := range leaves {
		// The keyframes of a door are evenly spaced.
		for i := range leaf.Path {
			leaf.Path[i].Time = total * time.Duration(i) / time.Duration(len(leaf.Path)-1)
		}
	}
}
