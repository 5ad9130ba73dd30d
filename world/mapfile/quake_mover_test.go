package mapfile

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

// The first lines that choose a level's game.
const (
	inQuake1 = "// Game: Quake\n"
	inQuake2 = "// Game: Quake 2\n"
	inQuake3 = "// Game: Quake 3\n"
)

const ms = time.Millisecond

var (
	// leaf is 0.5 m thick in x, 4 m high and 2 m wide, with its middle at leafMiddle.
	leaf       = block{0, 0, 0, 16, 64, 128}.text("stone")
	leafMiddle = v3(0.25, 2, -1)
	// hinge is an origin brush at (0, 4, 0) m.
	hinge = block{-8, -8, 120, 8, 8, 136}.text("origin")
	// deck is a platform 4 m square, whose top is at 4 m.
	deck = block{0, 0, 0, 128, 128, 128}.text("stone")
)

func loadMovers[T string | []byte](t *testing.T, name string, content T) ([]world.Mover, string) {
	t.Helper()
	m, warnings, err := Load(write(t, name, content), Options{Movers: true})
	check(t, err)
	return m.Movers(), strings.Join(warnings, "\n")
}

// moversIn returns the movers and the warnings of a level that has a floor and some entities.
func moversIn(t *testing.T, game string, entities ...string) ([]world.Mover, string) {
	t.Helper()
	return loadMovers(t, "a.map", game+ground+startAt("-256 0 24")+strings.Join(entities, ""))
}

func moverIn(t *testing.T, game string, entities ...string) world.Mover {
	t.Helper()
	movers, warnings := moversIn(t, game, entities...)
	if len(movers) != 1 {
		t.Fatalf("%d movers and the warnings %q, want one mover", len(movers), warnings)
	}
	return movers[0]
}

// sameMover compares all of two movers but their classes and colliders.
func sameMover(t *testing.T, got, want world.Mover) {
	t.Helper()
	got.Class = ""
	got.Collider = nil
	if !reflect.DeepEqual(got, want) {
		t.Errorf("mover = %+v\nwant    %+v", got, want)
	}
}

func warns(t *testing.T, warnings, want string) {
	t.Helper()
	if !strings.Contains(warnings, want) {
		t.Errorf("warnings = %s\nwant %s", warnings, want)
	}
}

func line(from, offset world.Vec3, takes time.Duration) []world.Keyframe {
	return []world.Keyframe{{Pos: from}, {Time: takes, Pos: from.Add(offset)}}
}

func oneBox(x0, y0, z0, x1, y1, z1 float64) []world.Bounds {
	return []world.Bounds{{Min: v3(x0, y0, z0), Max: v3(x1, y1, z1)}}
}

// pointAt returns where a point of a mover's collider is at a time.
func pointAt(m world.Mover, at time.Duration, local world.Vec3) world.Vec3 {
	pos, rot := m.At(at)
	return rot.Rotate(local).Add(pos)
}

// follows checks that a point of a mover's collider stays within 5 mm of a curve.
func follows(t *testing.T, m world.Mover, local world.Vec3, want func(seconds float64) world.Vec3) {
	t.Helper()
	for i := range time.Duration(997) {
		at := m.Duration() * i / 997
		if got := pointAt(m, at, local); got.Sub(want(at.Seconds())).Len() > 0.005 {
			t.Fatalf("at %v the point is at %v, want %v", at, got, want(at.Seconds()))
		}
	}
}

// facesOutwards checks that each triangle of a convex collider faces away from its middle.
func facesOutwards(t *testing.T, c *world.Collider) {
	t.Helper()
	triangles, _ := c.Triangles()
	for _, tri := range triangles {
		if normalOf(tri).Dot(tri.A.Sub(middleOf(c.Bounds()))) <= 0 {
			t.Fatalf("%v faces inwards", tri)
		}
	}
}

func TestDoorsByGame(t *testing.T) {
	type mover = world.Mover
	north1, north := v3(0, 0, -1.75), v3(0, 0, -1.8125) // 64 units, or 66, less a lip of 8
	field1 := oneBox(-1.875, -0.25, -3.875, 2.375, 4.25, 1.875)
	field2 := oneBox(-1.875, 0, -3.875, 2.375, 4, 1.875)
	field3 := oneBox(-3.75, 0, -2, 4.25, 4, 0)
	path1 := line(leafMiddle, north1, 560*ms)
	path2 := line(leafMiddle, north, 290*ms)
	path3 := line(leafMiddle, north, 145*ms)
	for _, c := range []struct {
		game, keys string
		want       mover
	}{
		{inQuake1, "", mover{Path: path1, Wait: 3000 * ms, Regions: field1}},
		{inQuake2, "", mover{Path: path2, Wait: 3000 * ms, Regions: field2}},
		{inQuake3, "", mover{Path: path3, Wait: 2000 * ms, Regions: field3}},
		{inQuake1, "lip 0 wait 0", mover{Path: path1, Wait: 3000 * ms, Regions: field1}},
		{inQuake3, "lip 0 speed 66 wait .5", mover{Path: line(leafMiddle, v3(0, 0, -2.0625), 1000*ms), Wait: 500 * ms, Regions: field3}},
		{inQuake1, "angle -1 lip -32", mover{Path: line(leafMiddle, v3(0, 5, 0), 1600*ms), Wait: 3000 * ms, Regions: field1}},
		{inQuake1, "angle -2", mover{Path: line(leafMiddle, v3(0, -3.75, 0), 1200*ms), Wait: 3000 * ms, Regions: field1}},
		{inQuake1, "angle 0", mover{Path: line(leafMiddle, v3(0.25, 0, 0), 80*ms), Wait: 3000 * ms, Regions: field1}},
		{inQuake1, "wait -1", mover{Path: path1, Cycle: world.CycleOnce, Regions: field1}},
		{inQuake3, "wait -1", mover{Path: path3, Regions: field3}},
		{inQuake3, "wait 99999", mover{Path: path3, Cycle: world.CycleOnce, Regions: field3}},
		{inQuake1, "spawnflags 32", mover{Path: path1, Cycle: world.CycleToggle, Regions: field1}},
		{inQuake3, "spawnflags 32", mover{Path: path3, Wait: 2000 * ms, Regions: field3}},
		{inQuake1, "spawnflags 4", mover{Path: path1, Wait: 3000 * ms, Regions: field1}},
		{inQuake2, "spawnflags 4", mover{Path: path2, Wait: 3000 * ms, Regions: field2, Pushes: true}},
		{inQuake1, "spawnflags 16 targetname A", mover{Name: "A", Path: path1, Cycle: world.CycleOnce, Regions: field1}},
		{inQuake3, "health 1", mover{Path: path3, Wait: 2000 * ms, OnShot: true}},
		{inQuake1, "targetname a", mover{Name: "a", Path: path1, Wait: 3000 * ms}},
		{inQuake1, "spawnflags 1", mover{Path: reversed(path1), Wait: 3000 * ms, Regions: field1}},
		{inQuake3, "spawnflags 1", mover{
			Path: line(v3(0.25, 2, -2.8125), v3(0, 0, 1.8125), 145*ms), Wait: 2000 * ms,
			Regions: oneBox(-3.75, 0, -3.8125, 4.25, 4, -1.8125),
		}},
	} {
		t.Run(c.game+c.keys, func(t *testing.T) {
			sameMover(t, moverIn(t, c.game, ent("func_door", leaf, strings.Fields("angle 90 "+c.keys)...)), c.want)
		})
	}
}

func TestAMoversCollider(t *testing.T) {
	door := ent("func_door", leaf+block{0, 64, 0, 16, 128, 128}.text("clip")+hinge)
	m := moverIn(t, inQuake1, door)
	triangles, clips := m.Collider.Triangles()
	want := world.Bounds{Min: v3(-0.25, -2, -2), Max: v3(0.25, 2, 2)}
	if m.Class != "func_door" || len(triangles) != 12 || len(clips) != 12 || m.Collider.Bounds() != want {
		t.Errorf("a %s has %d triangles and %d clips within %v", m.Class, len(triangles), len(clips), m.Collider.Bounds())
	}
	facesOutwards(t, moverIn(t, inQuake1, ent("func_door", leaf)).Collider)

	triangles, _ = moverIn(t, inQuake3, ent("func_door", arch)).Collider.Triangles()
	if len(triangles) != 16 || normalOf(triangles[0]).Y <= 0 {
		t.Errorf("the arch is %v, want 16 triangles that face up", triangles)
	}
}

func TestLinkedDoors(t *testing.T) {
	beside := block{0, -32, 0, 16, 0, 128}.text("stone")
	apart := block{0, -128, 0, 16, -96, 128}.text("stone")
	groups := func(movers []world.Mover, _ string) (numbers []int) {
		for _, m := range movers {
			numbers = append(numbers, m.Group)
		}
		return numbers
	}
	first := ent("func_door", leaf, "angle", "90", "team", "a", "wait", "7")
	second := ent("func_door", beside, "angle", "270")
	third := ent("func_door", apart, "angle", "270", "team", "a")
	equal(t, "Quake 1's groups", groups(moversIn(t, inQuake1, first, third, second)), []int{1, 0, 1})
	equal(t, "Quake 3's groups", groups(moversIn(t, inQuake3, first, third, second)), []int{1, 1, 0})
	equal(t, "unlinked groups", groups(moversIn(t, inQuake1, first, ent("func_door", beside, "spawnflags", "4"))), []int{0, 0})

	movers, _ := moversIn(t, inQuake3, first, third)
	sameMover(t, movers[1], world.Mover{
		Path: line(v3(0.25, 2, 3.5), v3(0, 0, 0.8125), 65*ms), Wait: 7000 * ms, Group: 1,
		Regions: oneBox(-3.75, 0, -2, 4.25, 4, 4),
	})
	movers, _ = moversIn(t, inQuake2, first, third)
	equal(t, "Quake 2's times", []time.Duration{movers[0].Duration(), movers[1].Duration()}, []time.Duration{130 * ms, 130 * ms})

	// One leaf's name takes away the field of both, and its trigger opens both.
	movers, _ = moversIn(t, inQuake1, first, ent("func_door", beside, "targetname", "d"), ent("trigger_once", pad, "target", "d"))
	equal(t, "regions", movers[0].Regions, oneBox(7, 0, -1, 9, 0.25, 1))
}

func TestRotatingAndSecretDoors(t *testing.T) {
	m := moverIn(t, inQuake2, ent("func_door_rotating", leaf+hinge, "distance", "180", "spawnflags", "2"))
	if len(m.Path) != 3 || m.Duration() != 1800*ms || m.Path[0] != (world.Keyframe{Pos: v3(0, 4, 0)}) {
		t.Errorf("path = %v", m.Path)
	}
	follows(t, m, v3(0, 0, -2), func(s float64) world.Vec3 { // clockwise from above, from north through east
		return v3(2*math.Sin(s/1.8*math.Pi), 4, -2*math.Cos(s/1.8*math.Pi))
	})

	secret := func(side float64) []world.Keyframe {
		aside := leafMiddle.Add(v3(side, 0, 0))
		return []world.Keyframe{
			{Pos: leafMiddle}, {Time: 320 * ms, Pos: aside}, {Time: 1320 * ms, Pos: aside},
			{Time: 2600 * ms, Pos: aside.Add(v3(0, 0, -2))},
		}
	}
	sameMover(t, moverIn(t, inQuake1, ent("func_door_secret", leaf, "angle", "90")),
		world.Mover{Path: secret(0.5), Wait: 5000 * ms, OnShot: true, Pushes: true})
	sameMover(t, moverIn(t, inQuake1, ent("func_door_secret", leaf, "angle", "90", "spawnflags", "3", "targetname", "a")),
		world.Mover{Name: "a", Path: secret(-0.5), Cycle: world.CycleOnce, Pushes: true})
	m = moverIn(t, inQuake1, ent("func_door_secret", leaf, "spawnflags", "4", "t_width", "50"))
	equal(t, "the first move", m.Path[:2], line(leafMiddle, v3(0, -1.5625, 0), 1000*ms))
}

func TestButtons(t *testing.T) {
	sameMover(t, moverIn(t, inQuake1, ent("func_button", leaf)),
		world.Mover{Path: line(leafMiddle, v3(0.375, 0, 0), 300*ms), Wait: 1000 * ms, OnTouch: true})
	sameMover(t, moverIn(t, inQuake2, ent("func_button", leaf, "health", "5")),
		world.Mover{Path: line(leafMiddle, v3(0.4375, 0, 0), 350*ms), Wait: 3000 * ms, OnShot: true})
}

func TestLifts(t *testing.T) {
	lift := func(height float64, takes time.Duration, top float64) world.Mover {
		return world.Mover{
			Path: line(v3(2, 2-height, -2), v3(0, height, 0), takes), Wait: 1000 * ms,
			Regions: oneBox(0.5, -height, -3.5, 3.5, top, -0.5),
		}
	}
	sameMover(t, moverIn(t, inQuake1, ent("func_plat", deck, "lip", "99")), lift(3.75, 800*ms, 4.25))
	sameMover(t, moverIn(t, inQuake2, ent("func_plat", deck, "lip", "30")), lift(3.125, 500*ms, 4.25))
	sameMover(t, moverIn(t, inQuake3, ent("func_plat", deck)), lift(3.8125, 610*ms, 4.25))
	sameMover(t, moverIn(t, inQuake3, ent("func_plat", deck, "height", "64", "speed", "32")), lift(2, 2000*ms, 4.25))
	sameMover(t, moverIn(t, inQuake1, ent("func_plat", deck, "spawnflags", "1")), lift(3.75, 800*ms, 0.5))

	named := ent("func_plat", deck, "targetname", "a") + ent("trigger_multiple", pad, "target", "a")
	equal(t, "Quake 1's regions", moverIn(t, inQuake1, named).Regions, lift(3.75, 0, 4.25).Regions)
	equal(t, "Quake 3's regions", moverIn(t, inQuake3, named).Regions,
		append(oneBox(0.5, 1.9375, -3.5, 3.5, 4.25, -0.5), oneBox(7, 0, -1, 9, 0.25, 1)...))
}

// triggeredAt reports whether a player with feet at a point is in one of a mover's regions.
func triggeredAt(m world.Mover, feet world.Vec3) bool {
	body := padded(world.Bounds{Min: feet, Max: raised(feet, 1.75)}, v3(0.4, 0, 0.4))
	for _, r := range m.Regions {
		if touching(r, body) {
			return true
		}
	}
	return false
}

func TestALiftThatIsNotSquareIgnoresTheLanding(t *testing.T) {
	cross := block{0, 32, 0, 128, 96, 128}.text("stone") + block{32, 0, 0, 96, 128, 128}.text("stone")
	m := moverIn(t, inQuake3, ent("func_plat", cross))
	for feet, want := range map[world.Vec3]bool{
		v3(2, 0.2, -2): true, v3(2, 4, -2): true, v3(0.15, 4, -2): true, v3(2, 4, -3.85): true,
		v3(0.5, 4, -0.5): false, v3(0.9, 4, -0.9): false, v3(0, 4, -2): false, v3(-0.4, 0, -2): false,
	} {
		if triggeredAt(m, feet) != want {
			t.Errorf("a player at %v triggers it: %t, want %t", feet, !want, want)
		}
	}
}

func stop(name, origin, target string, pairs ...string) string {
	return ent("path_corner", "", append([]string{"targetname", name, "origin", origin, "target", target}, pairs...)...)
}

func TestTrains(t *testing.T) {
	train := func(pairs ...string) string {
		return ent("func_train", deck+hinge, append([]string{"target", "a"}, pairs...)...)
	}
	a := stop("a", "0 0 0", "b", "speed", "400")
	ring := a + stop("b", "200 0 0", "a", "wait", "3")
	// path returns keyframes at times in milliseconds, each at corner a or b.
	path := func(atA world.Vec3, corners string, times ...time.Duration) (keys []world.Keyframe) {
		for i, at := range times {
			keys = append(keys, world.Keyframe{Time: at * ms, Pos: atA.Add(v3(6.25*float64(corners[i]-'a'), 0, 0))})
		}
		return keys
	}
	a1, a2, a3 := v3(2, 2, -2), v3(2.03125, 2.03125, -2.03125), v3(2, -2, -2)
	ring1 := path(a1, "abbaa", 0, 2000, 5000, 7000, 7100)
	ring2 := path(a2, "abba", 0, 2000, 5000, 7000)
	ring3 := path(a3, "abba", 0, 500, 3500, 5500)
	oneWay := world.Mover{Path: path(a1, "ab", 0, 2000), Cycle: world.CycleOnce, Regions: []world.Bounds{everywhere}}
	const loop = world.CycleLoop
	trigger := ent("trigger_once", pad, "target", "t")
	for name, c := range map[string]struct {
		game, entities string
		want           world.Mover
	}{
		"Quake 1": {inQuake1, train() + ring, world.Mover{Path: ring1, Cycle: loop}},
		"Quake 2": {inQuake2, train() + ring, world.Mover{Path: ring2, Cycle: loop}},
		"Quake 3": {inQuake3, train("targetname", "t") + trigger + ring, world.Mover{Name: "t", Path: ring3, Cycle: loop}},
		"triggered": {inQuake1, train("targetname", "t") + trigger + ring,
			world.Mover{Name: "t", Path: ring1, Cycle: loop, Regions: oneBox(7, 0, -1, 9, 0.25, 1)}},
		"never triggered": {inQuake1, train("targetname", "t") + ring, world.Mover{Name: "t", Path: ring1, Cycle: world.CycleOnce}},
		"start on": {inQuake2, train("targetname", "t", "spawnflags", "1") + trigger + ring,
			world.Mover{Name: "t", Path: ring2, Cycle: loop}},
		"lead-in":  {inQuake1, train("target", "z") + stop("z", "9 9 9", "a") + ring, world.Mover{Path: ring1, Cycle: loop}},
		"open end": {inQuake1, train() + a + stop("b", "200 0 0", ""), oneWay},
		"wait -1":  {inQuake1, train() + a + stop("b", "200 0 0", "gone", "wait", "-1"), oneWay},
		"teleport": {inQuake2, train() + stop("a", "0 0 0", "b", "spawnflags", "1") + stop("b", "200 0 0", "a"),
			world.Mover{Path: path(a2, "aba", 0, 2000, 2001), Cycle: loop}},
	} {
		t.Run(name, func(t *testing.T) { sameMover(t, moverIn(t, c.game, c.entities), c.want) })
	}
}

func TestBobbingRotatingAndSwinging(t *testing.T) {
	m := moverIn(t, inQuake3, ent("func_bobbing", leaf))
	follows(t, m, world.Vec3{}, func(s float64) world.Vec3 { return raised(leafMiddle, math.Sin(s/4*2*math.Pi)) })
	if m.Cycle != world.CycleLoop || m.Duration() != 4000*ms || len(m.Path) > 80 || m.Path[0].Pos != m.Path[len(m.Path)-1].Pos {
		t.Errorf("a bob has %d keyframes over %v", len(m.Path), m.Duration())
	}
	m = moverIn(t, inQuake3, ent("func_bobbing", leaf, "spawnflags", "2", "height", "320", "speed", "2", "phase", ".25"))
	follows(t, m, world.Vec3{}, func(s float64) world.Vec3 { return leafMiddle.Add(v3(0, 0, 10*math.Cos(s*math.Pi))) })

	for _, c := range []struct {
		game, keys string
		from, to   world.Vec3 // a point, and where a quarter turn takes it
	}{
		{inQuake3, "", v3(1, 0, 0), v3(0, 0, -1)},
		{inQuake3, "speed -100", v3(1, 0, 0), v3(0, 0, 1)},
		{inQuake3, "spawnflags 4", v3(0, 0, -1), v3(0, 1, 0)},
		{inQuake3, "spawnflags 8", v3(1, 0, 0), v3(0, -1, 0)},
		{inQuake2, "spawnflags 3", v3(1, 0, 0), v3(0, 0, 1)},
	} {
		m = moverIn(t, c.game, ent("func_rotating", leaf+hinge, strings.Fields(c.keys)...))
		if m.Cycle != world.CycleLoop || len(m.Path) != 5 || m.Duration() != 3600*ms {
			t.Errorf("%s: %+v", c.keys, m)
		}
		follows(t, m, c.from, func(s float64) world.Vec3 {
			sin, cos := math.Sincos(s / 3.6 * 2 * math.Pi)
			return raised(c.from.Scale(cos).Add(c.to.Scale(sin)), 4)
		})
	}
	m = moverIn(t, inQuake2, ent("func_rotating", leaf+hinge))
	if m.Cycle != world.CycleOnce {
		t.Errorf("a Quake 2 fan that is never turned on has the cycle %d", m.Cycle)
	}

	period := 2 * math.Pi * math.Sqrt(3*129.0/800)
	for yaw, towards := range map[string]world.Vec3{"0": v3(0, 0, -1), "90": v3(-1, 0, 0)} {
		m = moverIn(t, inQuake3, ent("func_pendulum", leaf+hinge, "angle", yaw))
		follows(t, m, v3(0, -4, 0), func(s float64) world.Vec3 {
			sin, cos := math.Sincos(math.Pi / 6 * math.Sin(s/period*2*math.Pi))
			return raised(towards.Scale(4*sin), 4-4*cos)
		})
	}
}

func TestMoversWithNoPath(t *testing.T) {
	for entities, want := range map[string]string{
		ent("func_door", leaf, "lip", "16", "targetname", "A"): `no path: "func_door" named "a" at line 17 (it travels no distance)`,
		ent("func_door", leaf, "speed", "0"):                   `no path: "func_door" at line 17 (its speed is "0"; want a positive`,
		ent("func_plat", leaf, "speed", "-5"):                  `its speed is "-5"`,
		ent("func_rotating", leaf, "speed", "NaN"):             `its speed is "NaN"; want a finite number other than 0`,
		ent("func_bobbing", leaf, "height", "0"):               "it travels no distance",
		ent("func_train", leaf):                                "it has no target",
		ent("func_train", leaf, "target", "a"):                 `no path_corner is named "a"`,

		ent("func_train", leaf, "target", "a") + stop("a", "0 0 0", "b"): `no path_corner is named "b"`,
		ent("func_train", leaf, "target", "a") + stop("a", "0 0 0", "a"): "it travels no distance",

		ent("func_door", leaf, "speed", "1e-30"):                `past a limit: "func_door" at line 17 (the time of its path`,
		ent("func_door", leaf, "lip", "-1e30", "speed", "1e30"): "is not within 16384 m",
		ent("func_door_rotating", leaf, "distance", "1e6"):      "its number of keyframes",
		ent("func_bobbing", leaf, "height", "1e30"):             "its height is over 16384 m",
		ent("func_pendulum", leaf, "speed", "1e30"):             "more than 360 degrees",
		ent("func_door", pad):                                   `scenery that stops nothing: 1 "func_door"`,
		ent("func_door", leaf, "notfree", "1"):                  `not for deathmatch: 1 "func_door"`,
		ent("func_breakable", leaf):                             `classes that are not movers: 1 "func_breakable"`,
	} {
		movers, warnings := moversIn(t, inQuake1, entities)
		warns(t, warnings, want)
		if len(movers) > 0 {
			t.Errorf("%s: there is a mover", want)
		}
	}
	refused(t, write(t, "a.map", ent("trigger_push", "", "speed", "NaN", "a", "b")), `line 3: the key speed is "NaN"`)
}

func TestMoverLimits(t *testing.T) {
	movers, warnings := moversIn(t, inQuake1, strings.Repeat(ent("func_door", leaf), world.MaxMovers+1))
	warns(t, warnings, "left out movers past the first 1024")
	if len(movers) != world.MaxMovers {
		t.Errorf("there are %d movers", len(movers))
	}

	door := ent("func_door", leaf, "targetname", "a")
	movers, warnings = moversIn(t, inQuake3, door, strings.Repeat(ent("trigger_multiple", pad, "target", "a"), maxRelays+1))
	warns(t, warnings, "left out triggers and relays past the first 4096")
	warns(t, warnings, `past its first 64: "func_door" named "a"`)
	if len(movers[0].Regions) != world.MaxMoverTriggers {
		t.Errorf("there are %d regions", len(movers[0].Regions))
	}

	var corners strings.Builder
	for i := range 5000 {
		corners.WriteString(stop(fmt.Sprint(i), fmt.Sprint(i%2, " 0 0"), fmt.Sprint(i+1)))
	}
	_, warnings = moversIn(t, inQuake3, ent("func_train", leaf, "target", "0"), corners.String())
	warns(t, warnings, "it has more than 4095 corners")
}

// gateBSP has a door with an origin, and a trigger of two brushes that opens it.
func gateBSP() *testBSP {
	f := newBSP(startAt("-256 0 24") + ent("func_door", "", "model", "*1", "origin", "64 0 0", "angle", "90", "targetname", "a") +
		ent("trigger_multiple", "", "model", "*2", "target", "a"))
	f.model(slab)
	f.model(block{-64, 0, 0, -48, 64, 128})
	f.model(block{-64, 0, 0, -32, 64, 32}, block{32, 0, 0, 64, 64, 32})
	return f
}

func TestMoversInABSP(t *testing.T) {
	movers, warnings := loadMovers(t, "a.bsp", gateBSP().bytes())
	if len(movers) != 1 || warnings != "" {
		t.Fatalf("%d movers and the warnings %q", len(movers), warnings)
	}
	sameMover(t, movers[0], world.Mover{
		Name: "a", Path: line(leafMiddle, v3(0, 0, -1.8125), 145*ms), Wait: 2000 * ms,
		Regions: append(oneBox(-2, 0, -2, -1, 1, 0), oneBox(1, 0, -2, 2, 1, 0)...),
	})
}

func TestMoversAtAnotherScale(t *testing.T) {
	path := write(t, "a.map", ground+startAt("-256 0 24")+ent("func_door", leaf, "angle", "90"))
	m, _, err := Load(path, Options{Movers: true, Scale: 1.0 / 16})
	check(t, err)
	sameMover(t, m.Movers()[0], world.Mover{
		Path: line(v3(0.5, 4, -2), v3(0, 0, -3.5), 560*ms), Wait: 3000 * ms, Regions: oneBox(-3.75, -0.5, -7.75, 4.75, 8.5, 3.75),
	})
}
