package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

type coverResult struct {
	Hits int `json:"hits"`
	// P99 is the 99th percentile of how long the victim's head had been hidden, on the victim's
	// own screen, when a hit reached them. A hit in the open counts as zero.
	P99 float64 `json:"behind_cover_ms_p99"`
	// Denied is the share of would-be hits that the cover rule denied.
	Denied float64 `json:"denied"`
}

// measure has the rival stand up behind a low wall and duck again, over and over.
// The player fires whenever the centre of the rival's head is in sight.
func (r *coverResult) measure(config server.Config, ping time.Duration, peeks int) error {
	p, err := newPair(config, lowWall(), 0, ping)
	if err != nil {
		return err
	}
	p.walkRoundWall(p.player)

	trial := coverTrial{pair: p, level: p.player.Game().Map()}
	p.player.OnFrame = trial.shooterFrame
	p.player.FrameTime = 7 * ms
	p.rival.OnFrame = trial.victimFrame
	p.rival.FrameTime = 2 * ms
	random := rand.New(rand.NewPCG(config.Seed, 0))
	for range peeks {
		p.Run(400*ms + time.Duration(random.Int64N(int64(400*ms))))
		p.rival.Press(world.Crouch)
		p.Run(900 * ms)
		p.rival.Release(world.Crouch)
	}

	hits := len(trial.hiddenFor)
	if hits == 0 {
		return errors.Join(errors.New("nobody was hit"), p.err())
	}
	slices.Sort(trial.hiddenFor)
	r.Hits = hits
	r.Denied = share(trial.denied, trial.denied+hits)
	r.P99 = float64(trial.hiddenFor[hits*99/100]) / float64(ms)
	return nil
}

// lowWall returns a level with one spawn point, behind a wall that hides a crouching player.
func lowWall() world.Level {
	const height = 1.3
	corners := [4]world.Vec3{{X: -9}, {X: 9}, {X: 9, Y: height}, {X: -9, Y: height}}
	return world.Level{
		Triangles: []world.Triangle{
			{A: corners[0], B: corners[1], C: corners[2]},
			{A: corners[0], B: corners[2], C: corners[3]},
		},
		Spawns: []world.Spawn{{Pos: world.Vec3{Z: -1}}},
	}
}

// walkRoundWall takes one of a pair to the other side of the [lowWall].
func (p *pair) walkRoundWall(walker *nettest.Player) {
	for _, keys := range []world.Keys{world.Right, world.Back, world.Left} {
		walker.Press(keys)
		p.Run(2 * time.Second)
		walker.Release(keys)
	}
	p.Run(time.Second)
}

// fireOnSight fires at the centre of the other player's head, whenever that is in sight and the gun is ready.
func fireOnSight(p *nettest.Player) {
	eye, _ := p.Camera()
	if head := headOf(&p.Picture()[0]); p.Game().Map().Unobstructed(eye, head) {
		lookAt(p, head)
		_, _ = p.Fire()
	}
}

// A coverTrial plays the frames of a pair in which the player shoots and the rival is the victim.
type coverTrial struct {
	*pair
	level *world.Map
	// hiddenAt is when the victim's head went out of sight, or zero while it is in sight.
	hiddenAt time.Time
	// hiddenFor has, for each hit, how long the victim's head had been hidden.
	hiddenFor []time.Duration
	denied    int
}

func (t *coverTrial) shooterFrame(time.Time) {
	fireOnSight(t.player)
	for event := range t.player.Events() {
		if v, ok := event.(client.Verdict); ok && v.Denial == hitreg.DenyCover {
			t.denied++
		}
	}
}

func (t *coverTrial) victimFrame(now time.Time) {
	shooterEye, _ := t.player.Camera()
	self := t.rival.Self()
	head := headOf(&snapshot.Entity{Pos: self.Pos, Crouch: self.Crouch, Rig: world.Humanoid()})
	if t.level.Unobstructed(shooterEye, head) {
		t.hiddenAt = time.Time{}
	} else if t.hiddenAt.IsZero() {
		t.hiddenAt = now
	}
	for event := range t.rival.Events() {
		hurt, ok := event.(client.Hurt)
		if !ok {
			continue
		}
		var hiddenFor time.Duration
		if !t.hiddenAt.IsZero() {
			hiddenFor = max(hurt.Arrived.Sub(t.hiddenAt), 0)
		}
		t.hiddenFor = append(t.hiddenFor, hiddenFor)
	}
}
