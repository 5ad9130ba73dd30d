package bots_test

import (
	"flag"
	"math"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// zoo is a game type that the bots know nothing of. Its objects circle the middle of the arena: monsters that
// are replaced when they die, drones whose shape is off their axis, ghosts that shots pass through, and pets of team 1.
// It counts the hits on each kind.
func zoo(hits map[string]int) logic.GameType {
	offAxis := []world.Hitbox{{Shape: world.Sphere, Center: world.Vec3{X: 1.5, Y: 2.5}, Radius: 0.3}}
	kinds := []world.ObjectKind{
		{Name: "monster", Rig: world.Humanoid(), Shootable: true, Health: 100},
		{Name: "drone", Hitboxes: offAxis, Shootable: true},
		{Name: "ghost", Rig: world.Humanoid()},
		{Name: "pet", Rig: world.Humanoid(), Shootable: true},
	}
	hooks := logic.Hooks{
		Start: func(m *logic.Match) {
			for i := range 12 {
				kind := kinds[i%len(kinds)].Name
				id := must(m.AddObject(kind, world.Vec3{}, 0))
				if kind == "pet" {
					m.SetTeam(id, 1)
				}
			}
		},
		Tick: func(m *logic.Match) {
			for o := range m.Objects() {
				angle := m.Time().Seconds()/2 + float64(o.ID)
				m.MoveObject(o.ID, world.Vec3{X: 7 * math.Cos(angle), Z: 7 * math.Sin(angle)})
				m.PoseObject(o.ID, -angle, 0, 0)
			}
		},
		Damage: func(m *logic.Match, d *logic.Damage) {
			if o, ok := m.Object(d.Victim); ok {
				hits[o.Kind]++
			}
		},
		Died: func(m *logic.Match, d logic.Damage) {
			if o, ok := m.Object(d.Victim); ok {
				must(m.AddObject(o.Kind, o.Pos, 0))
			}
		},
		Join: func(*logic.Match, logic.Joining) (int, error) { return 1, nil },
	}
	return logic.GameType{Name: "zoo", Teams: 2, Objects: kinds, New: func() logic.Hooks { return hooks }}
}

func TestBotsShootAtObjectsAndCheckThoseVerdicts(t *testing.T) {
	hits := map[string]int{}
	c := server.Config{GameTypes: []logic.GameType{zoo(hits)}}
	r, _, _ := simulateAndVerify(t, c, onMixedLinks(6, 40*time.Second))
	if !r.Clean || r.Shots.Agreed < 400 {
		t.Errorf("faults %q in %+v", r.Faults(), r.Shots)
	}
	if hits["monster"] < 30 || hits["drone"] < 30 || hits["ghost"]+hits["pet"] != 0 {
		t.Errorf("the hits by kind are %v", hits)
	}

	o := onMixedLinks(6, 10*time.Second)
	o.IgnoreObjectives = true
	if r, _ := simulate(t, c, o); r.Shots.Fired != 0 {
		t.Errorf("told to ignore objects, bots with no enemy fired %d shots", r.Shots.Fired)
	}

	c.Mode = hitreg.ModeOff
	if r, _ := simulate(t, c, onMixedLinks(6, 10*time.Second)); r.Shots.Unexplained < r.Shots.Judged/5 {
		t.Errorf("without rewinding, the bots noticed too little: %+v", r.Shots)
	}
}

var objectShots = flag.Int("object-shots", 1000, "how many verdicts on shots at moving objects must agree with the screen")

func TestNoShotAtAMovingObjectIsUnexplained(t *testing.T) {
	var judged, hits, agreed, denied, projectiles, clamped int
	for seed := uint64(1); agreed < *objectShots; seed++ {
		// All of the zoo's players are on one team, so each shot is aimed at an object.
		c := server.Config{Seed: seed, GameTypes: []logic.GameType{zoo(map[string]int{})}}
		o := onMixedLinks(8, time.Minute)
		o.Seed = seed
		r, _ := simulate(t, c, o)
		if r.Shots.Unexplained != 0 || r.Shots.Judged != r.Shots.Fired || r.Shots.Hits == 0 {
			t.Fatalf("seed %d: got %+v", seed, r.Shots)
		}
		judged += r.Shots.Judged
		hits += r.Shots.Hits
		agreed += r.Shots.Agreed
		denied += r.Shots.Denied
		projectiles += r.Shots.Projectiles
		clamped += r.Shots.Clamped
	}
	t.Logf("%d shots, of which %d hit: %d agreed, %d denied, %d projectiles, %d clamped", judged, hits, agreed, denied, projectiles, clamped)
}

// musicalStatues freezes everyone for one second in three, in the middle of their lives.
func musicalStatues() logic.GameType {
	tick := func(m *logic.Match) {
		for p := range m.Players() {
			if p.Alive() && m.Time()%(3*time.Second) == 0 {
				m.Freeze(p.ID, time.Second)
			}
		}
	}
	return logic.GameType{Name: "statues", New: func() logic.Hooks { return logic.Hooks{Tick: tick} }}
}

func TestBotsCopeWithBeingFrozen(t *testing.T) {
	c := server.Config{GameTypes: []logic.GameType{musicalStatues()}}
	r, _ := simulate(t, c, onMixedLinks(6, 30*time.Second))
	if s := r.Shots; s.Unexplained != 0 || s.Fired != s.Judged || s.Agreed < 150 || s.Denials[hitreg.DenyFrozen] == 0 {
		t.Errorf("got %+v", s)
	}
	c.Sync = server.SyncClientMoved
	o := onMixedLinks(6, 30*time.Second)
	o.Sync = client.SyncClientMoved
	if r, _ := simulate(t, c, o); r.Shots.Unexplained != 0 || r.Shots.Agreed < 150 {
		t.Errorf("client-moved: got %+v", r.Shots)
	}
}
