package bots_test

import (
	"flag"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

var animatedShots = flag.Int("animated-shots", 2000, "how many verdicts on shots at animated players must agree with the screen")

func TestNoShotAtAnAnimatedPlayerDiffersFromTheScreen(t *testing.T) {
	t.Parallel()
	var judged, agreed, clamped, legs, fading, differIfRigid int
	for seed := uint64(1); agreed < *animatedShots; seed++ {
		rules := agile()
		rules.PlayerCollision = world.CollideOff
		rules.Rig = world.AnimatedHumanoid()
		rules.Weapons = world.DefaultWeapons()[:1]
		rules.Health = 1000
		c := server.Config{Seed: seed, Rules: rules}
		o := onMixedLinks(16, 20*time.Second)
		o.Seed = seed
		if seed%2 == 0 {
			c.Sync = server.SyncClientMoved
			o.Sync = client.SyncClientMoved
		}
		o.OnFire = func(f bots.Fired) {
			seen := &f.Seen.Impacts[0]
			rigid := append([]snapshot.Entity(nil), f.Client.Picture()...)
			for i := range rigid {
				if rigid[i].ID == seen.Target && rigid[i].Animation.Weight < 1 {
					fading++
				}
				rigid[i].Rig = world.Humanoid()
			}
			if strings.HasSuffix(seen.Hitbox, "shin") || strings.HasSuffix(seen.Hitbox, "thigh") {
				legs++
			}
			if other := judgeWithDoorsAt(f.Client.Game(), rigid, nil, &f.Shot); (other.Result == hitreg.Hit) != (seen.Result == hitreg.Hit) {
				differIfRigid++
			}
		}
		r, _, _ := simulateAndVerify(t, c, o)
		if r.Shots.Unexplained != 0 || r.Shots.Judged != r.Shots.Fired {
			t.Fatalf("seed %d: got %+v", seed, r.Shots)
		}
		judged += r.Shots.Judged
		agreed += r.Shots.Agreed
		clamped += r.Shots.Clamped
	}
	t.Logf("%d shots: %d agreed, %d clamped, %d struck legs, %d struck a player in a fade; with rigid players, %d differ",
		judged, agreed, clamped, legs, fading, differIfRigid)
	if min(legs, fading, differIfRigid) < agreed/100 {
		t.Error("too few shots had to do with animation")
	}
}

func TestAnimationAddsLittleToTheDownlink(t *testing.T) {
	t.Parallel()
	var kbit []float64
	var drawn, fading int
	for _, rig := range []*world.Rig{world.Humanoid(), world.AnimatedHumanoid()} {
		o := onMixedLinks(16, 30*time.Second)
		drawn, fading = 0, 0
		o.OnFrame = func(c *client.Client, _ time.Time) {
			for _, e := range c.Picture() {
				drawn++
				if e.Animation.Weight < 1 {
					fading++
				}
			}
		}
		r, _ := simulate(t, server.Config{Seed: 1, Rules: world.Rules{Rig: rig}}, o)
		kbit = append(kbit, r.DownKbit)
	}
	t.Logf("%.1f kbit/s against %.1f; players are in a fade for %.0f%% of the time", kbit[1], kbit[0], 100*float64(fading)/float64(drawn))
	if kbit[1] > 1.15*kbit[0] {
		t.Error("that is over 15% more")
	}
}
