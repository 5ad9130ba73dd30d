package hitreg_test

// The references here build on the one for rays. They know a wall as a solid with a signed distance, where the
// judge knows only its triangles.

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A slab is a closed box of one material. Its corners are float32s, so that a map holds it without loss.
type slab struct {
	part
	material uint16
}

var (
	materialNames = []string{"glass", "wood", "steel"}
	materialCosts = []float64{0.05, 0.4, 2}
)

// A walledScene has slabs, which may overlap, in place of a scene's loose triangles.
type walledScene struct {
	*scene
	slabs []slab
	level world.Level
	parts []part
	view  snapshot.View
}

func (gen generator) walledScene() *walledScene {
	s := &walledScene{scene: gen.scene()}
	frac := gen.Float64()
	s.view = snapshot.View{From: s.ticks[0], To: s.ticks[1], Frac: frac}
	s.parts = s.scene.parts(frac)
	s.level.Materials = materialNames
	for range 3 + gen.IntN(12) {
		s.addSlab(gen)
	}
	return s
}

// addSlab adds a box whose edges run along (3, 0, 4), (-4, 0, 3) and (0, 5, 0), or along the axes.
func (s *walledScene) addSlab(gen generator) {
	onGrid := func(x float64) float64 { return math.Round(x*256) / 256 }
	at := gen.near(world.Vec3(s.parts[gen.IntN(len(s.parts))].middle), 2.5)
	middle := point{onGrid(at.X), onGrid(at.Y), onGrid(at.Z)}
	axes := [3]point{{X: 5}, {Y: 5}, {Z: 5}}
	if gen.oneIn(2) {
		axes = [3]point{{3, 0, 4}, {0, 5, 0}, {-4, 0, 3}}
	}
	thin := gen.IntN(3)
	var halves [3]point
	for i := range halves {
		halves[i] = axes[i].times(onGrid(gen.from(0.1, 0.5)))
		if i == thin {
			halves[i] = axes[i].times(onGrid(gen.from(0.005, 0.08)))
		}
	}
	b := slab{material: uint16(gen.IntN(len(materialNames)))}
	b.outside = func(q point) float64 {
		var d [3]float64
		for i, half := range halves {
			d[i] = math.Abs(q.minus(middle).dot(half.unit())) - half.length()
		}
		return point{max(d[0], 0), max(d[1], 0), max(d[2], 0)}.length() + min(max(d[0], d[1], d[2]), 0)
	}
	s.slabs = append(s.slabs, b)
	for i, out := range halves {
		for _, sign := range []float64{1, -1} {
			u, v := halves[(i+1)%3], halves[(i+2)%3].times(sign)
			corner := func(a, b float64) world.Vec3 { return world.Vec3(middle.plus(sign, out).plus(a, u).plus(b, v)) }
			s.level.Triangles = append(s.level.Triangles,
				world.Triangle{A: corner(-1, -1), B: corner(1, -1), C: corner(1, 1)},
				world.Triangle{A: corner(-1, -1), B: corner(1, 1), C: corner(-1, 1)})
			s.level.MaterialOf = append(s.level.MaterialOf, b.material, b.material)
		}
	}
}

func (s *walledScene) newJudge(t *testing.T) *hitreg.Judge {
	t.Helper()
	history := snapshot.NewRing(s.rate)
	for f, tick := range s.ticks {
		succeed(t, history.Record(tick, s.frames[f]))
	}
	m, err := world.NewMap(s.level)
	succeed(t, err)
	judge := hitreg.NewJudge(history, m)
	var table []world.Material
	for i, name := range materialNames {
		table = append(table, world.Material{Name: name, Cost: materialCosts[i]})
	}
	succeed(t, judge.SetMaterials(table))
	return judge
}

// clearance returns how far a point is from the nearest slab.
func (s *walledScene) clearance(p point) float64 {
	least := math.Inf(1)
	for _, b := range s.slabs {
		least = min(least, b.outside(p))
	}
	return least
}

// A referee works out one verdict, and notes whether anything about it was too close to call.
type referee struct {
	*walledScene
	unsure bool
}

// span returns between which distances a sphere on a ray overlaps a part.
func (r *referee) span(p part, origin, dir point, radius float64) (enter, leave float64, met bool) {
	fat := part{outside: func(q point) float64 { return p.outside(q) - radius }}
	t, gap := fat.closest(origin, dir)
	r.unsure = r.unsure || math.Abs(gap) < graze
	if gap >= 0 {
		return 0, 0, false
	}
	far := origin.plus(horizon, dir)
	return fat.entry(origin, dir, t), horizon - fat.entry(far, dir.times(-1), horizon-t), true
}

// less reports whether a is less than b.
func (r *referee) less(a, b float64) bool {
	r.unsure = r.unsure || math.Abs(a-b) < graze
	return a < b
}

// hides reports whether a part lies between two points.
func (r *referee) hides(p part, from, to point) bool {
	length := to.minus(from).length()
	if length < graze {
		return false
	}
	enter, _, met := r.span(p, from, to.minus(from).unit(), 0)
	return met && r.less(enter, length)
}

func (r *referee) walledOff(from, to point) bool {
	return slices.ContainsFunc(r.slabs, func(b slab) bool { return r.hides(b.part, from, to) })
}

// nearestPoint goes down the slope of a part's distance.
func nearestPoint(p part, from point) point {
	const h = 1e-4
	slope := func(axis point) float64 { return p.outside(from.plus(h, axis)) - p.outside(from.plus(-h, axis)) }
	if p.outside(from) <= 0 {
		return from
	}
	return from.plus(-p.outside(from), point{slope(point{X: 1}), slope(point{Y: 1}), slope(point{Z: 1})}.unit())
}

// A strike is what the references and the judge must agree on, for each entity.
type strike struct {
	result   hitreg.Result
	target   world.ID
	hitbox   string
	distance float64
	damage   int
}

func strikeOf(im *hitreg.Impact) strike {
	return strike{im.Result, im.Target, im.Hitbox, im.Distance, im.Damage}
}

func (r *referee) strike(m meeting, damage float64) strike {
	e := m.owner
	r.less(math.Mod(damage, 1), 0.5)
	switch now := r.entity(2, e.ID); {
	case e.Solid:
		return strike{hitreg.Blocked, e.ID, m.name, m.distance, 0}
	case now == nil || now.Life != e.Life:
		return strike{hitreg.Denied, e.ID, m.name, m.distance, 0}
	}
	return strike{hitreg.Hit, e.ID, m.name, m.distance, int(math.Round(damage))}
}

// inOrder sorts meetings, and notes any two that are about as near.
func (r *referee) inOrder(all []meeting) []meeting {
	slices.SortStableFunc(all, func(a, b meeting) int { return cmp.Compare(a.distance, b.distance) })
	for i := 1; i < len(all); i++ {
		r.less(all[i-1].distance, all[i].distance)
	}
	return all
}

// A stretch is a part of a ray that lies in one slab or more.
type stretch struct{ enter, leave, cost float64 }

// wallsAlong returns the walls that a sphere meets. Slabs that overlap are one wall.
func (r *referee) wallsAlong(origin, dir point, radius float64) (walls []stretch) {
	var spans []stretch
	for _, b := range r.slabs {
		if enter, leave, met := r.span(b.part, origin, dir, radius); met {
			spans = append(spans, stretch{enter, leave, materialCosts[b.material]})
		}
	}
	slices.SortFunc(spans, func(a, b stretch) int { return cmp.Compare(a.enter, b.enter) })
	for i, s := range spans {
		if last := len(walls) - 1; i > 0 && s.enter < walls[last].leave+0.001 {
			// The judge cannot tell which of two overlapping solids a back belongs to, so only the same cost is sure.
			r.unsure = r.unsure || radius == 0 && (s.cost != spans[i-1].cost || s.enter > walls[last].leave-0.001)
			walls[last].leave = max(walls[last].leave, s.leave)
		} else {
			walls = append(walls, s)
		}
	}
	return walls
}

// pellet returns the bodies that a pellet passes through, and then where it ends.
func (r *referee) pellet(shot *hitreg.Shot) (strikes []strike) {
	origin, dir, w := point(shot.Origin), point(shot.Dirs[0]).unit(), shot.Weapon
	wallRadius := w.Radius
	if r.less(r.clearance(origin), w.Radius) {
		wallRadius = 0
	}
	events := []meeting{{distance: w.Range}}
	costs := map[float64]float64{}
	for _, wall := range r.wallsAlong(origin, dir, wallRadius) {
		events = append(events, meeting{distance: wall.enter})
		costs[wall.enter] = max(wall.leave-wall.enter, world.SheetThickness) * wall.cost
	}
	for _, p := range r.parts {
		enter, _, met := r.span(p, origin, dir, w.Radius)
		center := origin.plus(enter, dir)
		if met && p.owner.ID != shot.Shooter && !(wallRadius < w.Radius && r.walledOff(center, nearestPoint(p, center))) {
			events = append(events, meeting{p, enter})
		}
	}
	left := 1.0
	for _, m := range r.inOrder(events) {
		switch {
		case m.distance == w.Range:
			return append(strikes, strike{})
		case m.owner == nil:
			left -= costs[m.distance] / w.Penetration
			if r.less(left, 0) {
				return append(strikes, strike{result: hitreg.Blocked, distance: m.distance})
			}
		case !slices.ContainsFunc(strikes, func(s strike) bool { return s.target == m.owner.ID }):
			strikes = append(strikes, r.strike(m, w.Damage*left))
			left -= w.PierceLoss
			if m.owner.Solid || len(strikes) > w.Pierce || r.less(left, 0) {
				return strikes
			}
		}
	}
	panic("the end of the range is among the events")
}

// blast returns those within a blast's radius, the nearest first.
func (r *referee) blast(shot *hitreg.Shot) (strikes []strike) {
	center, w := point(shot.Origin), shot.Weapon
	hidden := func(to point) bool {
		return r.walledOff(center, to) || slices.ContainsFunc(r.parts, func(p part) bool {
			return p.owner.Solid && p.owner.ID != shot.Shooter && r.hides(p, center, to)
		})
	}
	var near []meeting
	for _, p := range r.parts {
		if d := max(p.outside(center), 0); !p.owner.Solid && p.owner.ID != shot.Shooter && r.less(d, w.BlastRadius) {
			near = append(near, meeting{p, d})
		}
	}
	for _, m := range r.inOrder(near) {
		s := strike{hitreg.Blocked, m.owner.ID, m.name, m.distance, 0}
		if !hidden(nearestPoint(m.part, center)) || !hidden(m.middle) {
			s = r.strike(m, w.BlastDamage*(1-w.BlastFalloff*m.distance/w.BlastRadius))
		}
		i := slices.IndexFunc(strikes, func(other strike) bool { return other.target == s.target })
		if i >= 0 && strikes[i].result == hitreg.Blocked && s.result != hitreg.Blocked {
			strikes = slices.Delete(strikes, i, i+1)
			i = -1
		}
		if i < 0 {
			strikes = append(strikes, s)
		}
	}
	return strikes
}

// An attack is a kind of query, with the outcomes that its test must have met often.
type attack struct {
	weapon   func(generator) world.Weapon
	outcomes []string
}

var attacks = map[string]attack{
	"sweep": {
		func(gen generator) world.Weapon {
			return world.Weapon{Damage: 50, Range: gen.from(1, 12), Radius: gen.from(0.02, 0.8), Pierce: gen.IntN(2)}
		},
		[]string{"hit", "denied", "blocked", "miss", "several"},
	},
	"penetration": {
		func(gen generator) world.Weapon {
			return world.Weapon{Damage: 90, Range: 40, Pierce: gen.IntN(4), PierceLoss: gen.from(0, 0.4), Penetration: gen.from(0.05, 1.5)}
		},
		[]string{"hit", "denied", "blocked", "miss", "several", "hit behind a wall"},
	},
	"blast": {
		func(gen generator) world.Weapon {
			return world.Weapon{BlastRadius: gen.from(0.5, 6), BlastDamage: 100, BlastFalloff: gen.Float64()}
		},
		[]string{"hit", "denied", "blocked", "several"},
	},
}

// strikesOf puts a shot to the judge, and returns its verdict as the references do.
func strikesOf(t *testing.T, judge *hitreg.Judge, shot *hitreg.Shot, counts map[string]int) (strikes []strike) {
	t.Helper()
	var v hitreg.Verdict
	if shot.Weapon.BlastRadius > 0 {
		blast := *shot
		blast.Dirs = nil
		succeed(t, judge.Blast(&blast, &v))
		for i := range v.Blast.Targets {
			strikes = append(strikes, strikeOf(&v.Blast.Targets[i].Impact))
		}
		return strikes
	}
	succeed(t, judge.Judge(shot, &v))
	for i := range v.Passages {
		if p := &v.Passages[i]; p.Thickness == 0 {
			strikes = append(strikes, strikeOf(&p.Impact))
		} else if i == 0 && v.Result == hitreg.Hit {
			counts["hit behind a wall"]++
		}
	}
	return append(strikes, strikeOf(&v.Impacts[0]))
}

func sameStrike(a, b strike) bool {
	near := math.Abs(a.distance-b.distance) < agreement
	a.distance = b.distance
	return near && a == b
}

func TestAttacksAgreeWithTheReference(t *testing.T) {
	const scenes, shots = 250, 8
	for name, attack := range attacks {
		counts := map[string]int{}
		for seed := range uint64(scenes) {
			gen := generator{rand.New(rand.NewPCG(seed, 1))}
			s := gen.walledScene()
			judge := s.newJudge(t)
			for n := range shots {
				at := gen.near(world.Vec3(s.parts[gen.IntN(len(s.parts))].middle), 0.6)
				shot := hitreg.Shot{Shooter: world.ID(gen.IntN(12)), Origin: gen.near(at, 4), Weapon: new(attack.weapon(gen)), View: &s.view}
				shot.Dirs = []world.Vec3{at.Sub(shot.Origin)}
				if s.clearance(point(shot.Origin)) < 0.001 {
					continue // nothing is fired from inside a wall
				}
				r := referee{walledScene: s}
				reference := r.pellet
				if name == "blast" {
					reference = r.blast
				}
				want := reference(&shot)
				if r.unsure {
					counts["set aside"]++
					continue
				}
				if got := strikesOf(t, judge, &shot, counts); !slices.EqualFunc(got, want, sameStrike) {
					t.Fatalf("%s, scene %d, shot %d:\n got %+v\nwant %+v", name, seed, n, got, want)
				}
				for _, strike := range want {
					counts[strike.result.String()]++
				}
				if len(want) > 1 {
					counts["several"]++
				}
			}
		}
		t.Log(name, counts)
		for _, outcome := range attack.outcomes {
			if counts[outcome] < scenes*shots/40 {
				t.Errorf("%s: %q is too rare to have been tested: %v", name, outcome, counts)
			}
		}
		if counts["set aside"] > scenes*shots/10 {
			t.Errorf("%s: too many were too close to call: %v", name, counts)
		}
	}
}
