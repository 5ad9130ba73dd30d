package world

import (
	"math"
	"strings"
	"testing"
	"time"
)

func TestAWeaponOutOfRangeIsRefusedByName(t *testing.T) {
	for _, w := range BuiltInWeapons() {
		if err := w.Check(); err != nil {
			t.Errorf("%s: %v", w.Name, err)
		}
	}
	for want, spoil := range map[string]func(*Weapon){
		"radius is -1":                      func(w *Weapon) { w.Radius = -1 },
		"pierce is 17":                      func(w *Weapon) { w.Pierce = 17 },
		"blast_radius is NaN":               func(w *Weapon) { w.BlastRadius = math.NaN() },
		"knockback needs a blast_radius":    func(w *Weapon) { w.Knockback = 1 },
		"fuse is for a projectile":          func(w *Weapon) { w.Fuse = time.Second },
		"sights_spread needs a sights_time": func(w *Weapon) { w.SightsSpread = 0.5 },
		"recoil has [2, 0] as step 1":       func(w *Weapon) { w.Recoil = &Recoil{Pattern: []RecoilKick{{Right: 2}}} },
		"recoil has 0 steps":                func(w *Weapon) { w.Recoil = &Recoil{} },
	} {
		w := Rifle()
		spoil(&w)
		if err := w.Check(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheConeFollowsMovementSightsAndRecoil(t *testing.T) {
	g, w := newWorld(t, nil, Rules{Weapons: []Weapon{{
		Range: 100, Spread: 0.01, Cooldown: 50 * time.Millisecond, Magazine: 30,
		MovingSpread: 0.02, AirSpread: 0.04, SightsTime: 100 * time.Millisecond, SightsSpread: 0.5, SightsSlowdown: 0.25,
		Recoil: &Recoil{Pattern: []RecoilKick{{Up: 0.01}, {Right: 0.02, Up: 0.03}}, Recovery: 200 * time.Millisecond},
	}}}, 1)
	p := w.Player(1)
	hold := func(keys Keys, ticks int) {
		for range ticks {
			g.Step(p, Input{Held: keys, Pressed: keys & Jump})
		}
	}
	want := func(what string, spread, right, up float64) {
		t.Helper()
		cone := g.Cone(p, AimAt(1, 0))
		yaw, pitch := cone.Aim.Angles()
		if max(math.Abs(cone.Spread-spread), math.Abs(1-yaw-right), math.Abs(pitch-up)) > 2e-4 {
			t.Errorf("%s: the spread is %g, %g to the right and %g up", what, cone.Spread, 1-yaw, pitch)
		}
	}
	hold(0, 30)
	want("at rest", 0.01, 0, 0)
	hold(Jump, 2)
	want("in the air", 0.05, 0, 0)
	hold(Sights, 90)
	want("with the sights up", 0.005, 0, 0)
	hold(Sights|Forward, 20)
	want("at three quarters of a run", (0.01+0.75*0.02)/2, 0, 0)
	hold(0, 30)
	for i, kick := range []RecoilKick{{Up: 0.01}, {0.02, 0.03}, {0.02, 0.03}} {
		if err := g.Fire(p, 0); err != nil {
			t.Fatalf("shot %d: %v", i+1, err)
		}
		hold(0, 4)
		want("in a burst", 0.01, kick.Right, kick.Up)
	}
	hold(0, 8)
	want("after a pause", 0.01, 0, 0)
}

func TestTheLongestPatternGivesAMaterialItsCost(t *testing.T) {
	table := []Material{{"*", 2}, {"*wood*", 0.3}, {"base/*wood*_old", 0.1}, {"Glass", 0}}
	for name, want := range map[string]float64{"": 2, "a/Wood_1": 0.3, "base/x/plywood2_old": 0.1, "glass": 0, "glass2": 2} {
		if got := MaterialCost(table, name); got != want {
			t.Errorf("%q costs %g, want %g", name, got, want)
		}
	}
	if got := MaterialCost(nil, "stone"); got != 1 {
		t.Errorf("with no table the cost is %g", got)
	}
}
