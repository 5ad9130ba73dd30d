package mapfile

import (
	"slices"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// standsIn reports whether a player can stand on the static surface and overlap a box.
func standsIn(m *world.Map, box world.Bounds) bool {
	game := gameOn(m)
	box = padded(box, v3(0.3, 0, 0.3))
	for i := range 125 {
		size := box.Max.Sub(box.Min)
		from := box.Min.Add(v3(size.X*float64(i%5)/4, size.Y*float64(i/25)/4, size.Z*float64(i/5%5)/4))
		feet, ok := game.Settle(from, 2)
		if ok && triggeredAt(world.Mover{Regions: []world.Bounds{padded(box, v3(-0.3, 0.01, -0.3))}}, feet) {
			return true
		}
	}
	return false
}

// restingBounds returns the box around a mover that does not turn, at the start of its path.
func restingBounds(m world.Mover) world.Bounds {
	b := m.Collider.Bounds()
	return world.Bounds{Min: b.Min.Add(m.Path[0].Pos), Max: b.Max.Add(m.Path[0].Pos)}
}

func TestRealMovers(t *testing.T) {
	// Each mover's middle at rest, and its first move.
	for name, want := range map[string][][2]world.Vec3{
		"sleekgrinder.bsp": {
			{v3(14.125, -10.375, 6.125), v3(0, 13.75, 0)},
			{v3(27.625, -9.25, 13), v3(0, 0, -2.8125)}, {v3(27.625, -9.25, 13), v3(0, 0, 2.8125)},
		},
		"oa_dm1.bsp": {
			{v3(-11.5, 0, -49.75), v3(0, -0.1875, 0)}, {v3(-13.0625, -0.3125, -44.25), v3(7.3125, 0, 0)},
			{v3(15.875, -3.25, -39.25), v3(0.1875, 0, 0)},
			{v3(14.25, -2.625, -42.5), v3(0, -3.5625, 0)}, {v3(13.125, -2.625, -42.5), v3(0, -3.5625, 0)},
			{v3(15, 1.5, -21.125), v3(0, 2.3125, 0)},
		},
		"lqdm1.map":  {{v3(-1.5, 5, -6), v3(0, 0, -1.75)}, {v3(-1.5, 5, -4), v3(0, 0, 1.75)}},
		"lqdm13.map": {{v3(2, 7.75, 1.25), v3(0, 1.75, 0)}, {v3(3.25, 13.75, 7), v3(0, 1.75, 0)}},
	} {
		t.Run(name, func(t *testing.T) {
			static, movers := onlyAddsMovers(t, realPath(t, name))
			var got [][2]world.Vec3
			for i, m := range movers {
				got = append(got, [2]world.Vec3{m.Path[0].Pos, m.Path[1].Pos.Sub(m.Path[0].Pos)})
				targeted := slices.ContainsFunc(movers, func(by world.Mover) bool { return slices.Contains(by.Targets, i) })
				inRegion := slices.ContainsFunc(m.Regions, func(r world.Bounds) bool { return standsIn(static, r) })
				atSpawn := triggeredAt(m, static.Spawns()[0].Pos)
				touched := (m.OnTouch || m.OnShot) && standsIn(static, restingBounds(m))
				if !targeted && !inRegion && !atSpawn && !touched {
					t.Errorf("no player can trigger mover %d: %+v", i, m)
				}
			}
			equal(t, "movers", got, want)
		})
	}
}

func TestARealLiftJoinsItsTwoFloors(t *testing.T) {
	static, movers := onlyAddsMovers(t, realPath(t, "sleekgrinder.bsp"))
	lift := movers[0]
	for _, key := range lift.Path {
		top := raised(key.Pos, lift.Collider.Bounds().Max.Y)
		landings := 0
		for _, dir := range compass {
			feet, ok := gameOn(static).Settle(raised(top.Add(dir.Scale(2.5)), 0.3), 0.9)
			if ok && static.Unobstructed(raised(top, 1), raised(feet, 1)) {
				landings++
				if triggeredAt(lift, feet) {
					t.Errorf("a player on the landing at %v starts the lift", feet)
				}
			}
		}
		if landings == 0 || !triggeredAt(lift, top) {
			t.Errorf("at %v it has %d landings, and a rider triggers it: %t", top, landings, triggeredAt(lift, top))
		}
	}
}
