package main

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// A peekResult is the peeker's advantage: how much sooner the server judges the shot of a player who comes out of cover
// than that of one who waits for them, if each fires as soon as they see the other. It is a mean, in milliseconds.
type peekResult struct {
	// AsPeeker is the player's advantage over the rival, and AsHolder the rival's over the player.
	AsPeeker float64 `json:"as_peeker_ms"`
	AsHolder float64 `json:"as_holder_ms"`
}

func (r *peekResult) measure(config server.Config, ping time.Duration, peeks int) (err error) {
	r.AsPeeker, err = measurePeeks(config, ping, peeks, func(p *pair) (peeker, holder *nettest.Player) { return p.player, p.rival })
	if err != nil {
		return err
	}
	r.AsHolder, err = measurePeeks(config, ping, peeks, func(p *pair) (peeker, holder *nettest.Player) { return p.rival, p.player })
	return err
}

// measurePeeks has the peeker stand up behind a low wall, over and over.
func measurePeeks(config server.Config, ping time.Duration, peeks int, roles func(*pair) (peeker, holder *nettest.Player)) (float64, error) {
	// judged has the tick of each player's first shot of a peek.
	judged := map[world.ID]world.Tick{}
	config.OnShot = func(s *server.Shot) {
		if _, found := judged[s.Shot.Shooter]; !found {
			judged[s.Shot.Shooter] = s.Shot.Tick
		}
	}
	p, err := newPair(config, lowWall(), 0, ping)
	if err != nil {
		return 0, err
	}
	peeker, holder := roles(p)
	p.walkRoundWall(holder)
	for _, shooter := range []*nettest.Player{peeker, holder} {
		shooter.FrameTime = 4 * ms
		shooter.OnFrame = func(time.Time) { fireOnSight(shooter) }
	}

	random := rand.New(rand.NewPCG(config.Seed, 0))
	var ticks world.Tick
	for range peeks {
		peeker.Press(world.Crouch)
		p.Run(time.Second + time.Duration(random.Int64N(int64(100*ms))))
		clear(judged)
		peeker.Release(world.Crouch)
		if !p.RunUntil(2*time.Second, func() bool { return len(judged) == 2 }) {
			return 0, errors.Join(errors.New("a peek did not end in two shots"), p.err())
		}
		ticks += judged[holder.ID()] - judged[peeker.ID()]
	}
	return float64(world.DefaultTickRate.Duration(ticks)) / float64(ms) / float64(peeks), nil
}
