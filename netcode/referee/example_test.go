package referee_test

import (
	"fmt"
	"log"

	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A target runs across the shooter's view, 10 cm a tick. The shooter draws six ticks behind, and then tries an older view.
func Example() {
	r, err := referee.New(referee.Config{TickRate: 60})
	if err != nil {
		log.Fatal(err)
	}
	eye := world.Vec3{Y: 1.7}
	head := []world.Hitbox{{Name: "head", Center: world.Vec3{Y: 1.7}, Radius: 0.1}}
	drawsBehind := map[world.Tick]world.Tick{20: 6, 30: 18}

	for tick := range world.Tick(31) {
		target := referee.Entity{Entity: snapshot.Entity{ID: 1, Pos: world.Vec3{X: float64(tick) / 10, Z: -10}, Hitboxes: head}}
		shooter := referee.Entity{Entity: snapshot.Entity{ID: 2}, Eye: &eye}
		if _, err := r.Record(tick, []referee.Entity{target, shooter}); err != nil {
			log.Fatal(err)
		}
		behind, fires := drawsBehind[tick]
		if !fires {
			continue
		}
		seen := tick - behind
		verdicts, err := r.Judge(&referee.Shot{
			Shooter: 2, Origin: eye, Dirs: []world.Vec3{{X: float64(seen) / 10, Z: -10}},
			Claim: &referee.Claim{ClientTick: float64(tick), View: snapshot.View{From: seen, To: seen}},
		})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(verdicts[0].Result, "clamp:", verdicts[0].Clamp)
	}
	if err := r.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// hit clamp: none
	// miss clamp: backward
}
