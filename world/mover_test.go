package world

import (
	"math"
	"strings"
	"testing"
	"time"
)

func TestAMoversPathIsFollowedSteadily(t *testing.T) {
	m := Mover{Path: []Keyframe{{}, {Time: time.Second, Pos: Vec3{X: 2}}, {Time: 3 * time.Second, Pos: Vec3{X: 2}, Rot: yawed(2)}}}
	for at, want := range map[time.Duration][2]float64{-1: {0, 0}, 250 * time.Millisecond: {0.5, 0}, 2 * time.Second: {2, 1}, time.Hour: {2, 2}} {
		pos, rot := m.At(at)
		near(t, "the position", pos.X, want[0], 1e-12)
		near(t, "the turn", rot.Rotate(Vec3{X: 1}).X, math.Cos(want[1]), 1e-9)
	}
}

func TestBadMoversAreRefusedWithTheCause(t *testing.T) {
	for want, spoil := range map[string]func([]Mover){
		"mover 0: its number of keyframes is 1":      func(m []Mover) { m[0].Path = m[0].Path[:1] },
		"mover 1: it has no collider":                func(m []Mover) { m[1].Collider = new(Collider) },
		"keyframe 1: it is at 0s":                    func(m []Mover) { m[0].Path[1].Time = 0 },
		"its first keyframe is at 1ns":               func(m []Mover) { m[0].Path[0].Time = 1 },
		"keyframe 1: its rotation is not finite":     func(m []Mover) { m[0].Path[1].Rot.X = math.NaN() },
		"is not within 16384 m":                      func(m []Mover) { m[0].Regions[0].Max.X = math.Inf(1) },
		"its wait is -1ns":                           func(m []Mover) { m[0].Wait = -1 },
		`"a door" is not a name`:                     func(m []Mover) { m[0].Class = "a door" },
		"has the target 2, and the level has 2":      func(m []Mover) { m[0].Targets = []int{2} },
		"triggers itself, through a loop of targets": func(m []Mover) { m[0].Targets, m[1].Targets = []int{1}, []int{0} },
	} {
		movers := ArenaWithMovers().Level().Movers
		spoil(movers)
		if _, err := Arena().WithMovers(movers); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBadSolidKindsAreRefusedWithTheCause(t *testing.T) {
	collider := ArenaWithMovers().Movers()[0].Collider
	for want, kind := range map[string]ObjectKind{
		"it needs either a collider or hitboxes": {Solid: true},
		"and no rig":                             {Solid: true, Collider: collider, Rig: Humanoid()},
		"hitbox 0 is a sphere":                   {Solid: true, Hitboxes: []Hitbox{{Radius: 1}}},
		"no triangle with any area":              {Solid: true, Hitboxes: []Hitbox{{Shape: Box}}},
		"it has a collider, and is not solid":    {Collider: collider},
		"is a mesh":                              {Hitboxes: []Hitbox{collider.Hitbox(Quat{})}},
	} {
		kind.Name = "thing"
		rules := Rules{Schema: &Schema{Name: "game", Objects: []ObjectKind{kind}}}
		if _, err := NewGame(nil, rules, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
