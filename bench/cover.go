package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

type coverResult struct {
	Hits int `json:"hits"`
	// P99 is of how long the victim's head had been hidden, on the victim's own
	// screen, when a hit reached them. That is zero for a hit in the open.
	P99 float64 `json:"behind_cover_ms_p99"`
	// Denied is the share of would-be hits that the cover rule denied.
	Denied float64 `json:"denied"`
}

// measure has the rival stand up behind a low wall and duck again, over and over.
// The player fires whenever the centre of the rival's head is in sight.
func (r *coverResult) measure(c server.Config, ping time.Duration, peeks int) error {
	const height = 1.3
	corners := [4]world.Vec3{{X: -9}, {X: 9}, {X: 9, Y: height}, {X: -9, Y: height}}
	l := world.Level{Triangles: []world.Triangle{
		{A: corners[0], B: corners[1], C: corners[2]}, {A: corners[0], B: corners[2], C: corners[3]},
	}}
	l.Spawns = []world.Spawn{{Pos: world.Vec3{Z: -1}}}
	s, err := newStage(c, l, 0, ping)
	if err != nil {
		return err
	}
	// Both spawn behind the wall. The player walks round it.
	for _, keys := range []world.Keys{world.Right, world.Back, world.Left} {
		s.player.Press(keys)
		s.Run(2 * time.Second)
		s.player.Release(keys)
	}
	s.Run(time.Second)

	w := coverWatch{stage: s, level: s.player.Game().Map()}
	s.player.OnFrame, s.player.FrameTime = w.shoot, 7*ms
	s.rival.OnFrame, s.rival.FrameTime = w.hide, 2*ms
	random := rand.New(rand.NewPCG(c.Seed, 0))
	for range peeks {
		s.Run(400*ms + time.Duration(random.Int64N(int64(400*ms))))
		s.rival.Press(world.Crouch)
		s.Run(900 * ms)
		s.rival.Release(world.Crouch)
	}
	if len(w.behind) == 0 {
		return errors.Join(errors.New("nobody was hit"), s.err())
	}
	slices.Sort(w.behind)
	r.Hits, r.Denied = len(w.behind), share(w.denied, w.denied+len(w.behind))
	r.P99 = float64(w.behind[len(w.behind)*99/100]) / float64(ms)
	return nil
}

type coverWatch struct {
	*stage
	level *world.Map
	// hiddenAt is when the rival's head went out of sight, or zero while it is in it.
	hiddenAt time.Time
	behind   []time.Duration
	denied   int
}

func (w *coverWatch) shoot(time.Time) {
	eye, _ := w.player.Camera()
	if head := headOf(&w.player.Picture()[0]); w.level.Unobstructed(eye, head) {
		lookAt(w.player, head)
		_, _ = w.player.Fire() // whenever the gun is ready
	}
	for event := range w.player.Events() {
		if v, ok := event.(client.Verdict); ok && v.Denial == hitreg.DenyCover {
			w.denied++
		}
	}
}

func (w *coverWatch) hide(now time.Time) {
	eye, _ := w.player.Camera()
	self := w.rival.Self()
	if w.level.Unobstructed(eye, headOf(&snapshot.Entity{Pos: self.Pos, Crouch: self.Crouch, Rig: world.Humanoid()})) {
		w.hiddenAt = time.Time{}
	} else if w.hiddenAt.IsZero() {
		w.hiddenAt = now
	}
	for event := range w.rival.Events() {
		if hurt, ok := event.(client.Hurt); ok && w.hiddenAt.IsZero() {
			w.behind = append(w.behind, 0)
		} else if ok {
			w.behind = append(w.behind, max(hurt.Arrived.Sub(w.hiddenAt), 0))
		}
	}
}
