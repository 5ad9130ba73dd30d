package hitreg_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	doorID   = 200
	behindID = 2
)

// sheet is a square of 2 m with no thickness, across z.
func sheet(t *testing.T) *world.Collider {
	t.Helper()
	a, b, c, d := world.Vec3{X: -1, Y: -1}, world.Vec3{X: 1, Y: -1}, world.Vec3{X: 1, Y: 1}, world.Vec3{X: -1, Y: 1}
	collider, err := world.NewCollider([]world.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return collider
}

// pastADoor returns a judge whose history has a ball at z = -10 and a door, from tick 0 to 30.
func pastADoor(t *testing.T, door func(tick world.Tick) snapshot.Entity) *hitreg.Judge {
	t.Helper()
	ring := snapshot.NewRing(60)
	ball := snapshot.Entity{ID: behindID, Pos: world.Vec3{Z: -10}, Hitboxes: []world.Hitbox{{Name: "ball", Radius: 0.3}}}
	for tick := range world.Tick(31) {
		e := door(tick)
		e.ID = doorID
		if err := ring.Record(tick, []snapshot.Entity{ball, e}); err != nil {
			t.Fatal(err)
		}
	}
	return hitreg.NewJudge(ring, nil)
}

// straightAhead judges a shot from the origin along -z, in the frame of a tick.
func straightAhead(t *testing.T, j *hitreg.Judge, s hitreg.Shot, tick world.Tick) (v hitreg.Verdict) {
	t.Helper()
	s.Shooter = 1
	s.Dirs = []world.Vec3{{Z: -1}}
	s.View = &snapshot.View{From: tick, To: tick}
	var err error
	if s.Weapon != nil && s.Weapon.Speed > 0 {
		var flight hitreg.Flight
		flight, err = j.Launch(&s, &v)
		j.Fly(&flight, 30, &v)
	} else {
		err = j.Judge(&s, &v)
	}
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestAColliderStopsEveryKindOfAttackWhateverItsTeam(t *testing.T) {
	collider := sheet(t)
	for _, w := range []world.Weapon{
		{Name: "ray"}, {Name: "sphere", Radius: 0.2}, {Name: "rail", Pierce: 3, Penetration: 5}, {Name: "bolt", Speed: 100},
		{Name: "burst", BlastRadius: 5, BlastDamage: 50}, {Name: "rocket", Speed: 100, BlastRadius: 5, BlastDamage: 50},
	} {
		for solid, want := range map[bool]hitreg.Result{true: hitreg.Blocked, false: hitreg.Hit} {
			j := pastADoor(t, func(world.Tick) snapshot.Entity {
				return snapshot.Entity{Pos: world.Vec3{Z: -9}, Collider: collider, Solid: solid, Team: 1}
			})
			w.Range = 50
			w.Damage = 10
			v := straightAhead(t, j, hitreg.Shot{Weapon: &w, Team: 1}, 10)
			if im := v.Impacts[0]; im.Result != want || im.Target != doorID || math.Abs(im.Distance+w.Radius-9) > 1e-6 {
				t.Errorf("%s, solid %v: got %+v", w.Name, solid, im)
			}
			for _, target := range v.Blast.Targets {
				if shielded := target.Result == hitreg.Blocked; shielded != (target.Target == behindID) {
					t.Errorf("%s, solid %v: the blast gave %+v", w.Name, solid, target)
				}
			}
		}
	}
}

func TestAProjectileNeverPassesADoorThatSlidesAndTurns(t *testing.T) {
	collider := sheet(t)
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		speed, spin := 20*r.Float64()-10, 2*r.Float64()-1
		j := pastADoor(t, func(tick world.Tick) snapshot.Entity {
			seconds := float64(tick) / 60
			rot := world.AimAt(spin*seconds, 2*spin*seconds).Rotation()
			return snapshot.Entity{Pos: world.Vec3{X: 0.3, Z: -5 + speed*seconds/2}, Rot: rot, Collider: collider, Solid: true}
		})
		rocket := world.Weapon{Range: 50, Damage: 1, Speed: 30 + 200*r.Float64(), BlastRadius: 9, BlastDamage: 1}
		v := straightAhead(t, j, hitreg.Shot{Weapon: &rocket}, 0)
		if v.Impacts[0].Target != doorID || v.Result != hitreg.Blocked {
			t.Fatalf("at %.0f m/s, past a door at %.1f m/s: %+v", rocket.Speed, speed/2, v)
		}
	}
}

func TestADoorThatHasShutIsCoverUnlessTheShooterRidesIt(t *testing.T) {
	collider := sheet(t)
	j := pastADoor(t, func(tick world.Tick) snapshot.Entity {
		return snapshot.Entity{Pos: world.Vec3{X: max(3-float64(tick)/5, 0), Z: -5}, Collider: collider, Solid: true}
	})
	if v := straightAhead(t, j, hitreg.Shot{}, 5); v.Result != hitreg.Hit {
		t.Errorf("without the cover rule: %+v", v)
	}
	j.CoverGrace = new(100 * time.Millisecond)
	if v := straightAhead(t, j, hitreg.Shot{}, 5); v.Denial != hitreg.DenyCover {
		t.Errorf("with the cover rule: %+v", v)
	}
	if v := straightAhead(t, j, hitreg.Shot{Platform: doorID}, 5); v.Result != hitreg.Hit {
		t.Errorf("from the platform: %+v", v)
	}
}
