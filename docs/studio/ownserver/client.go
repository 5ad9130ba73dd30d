package main

import (
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// interpolationTicks is how far the client draws behind its first update. A real client would steer that slowly.
const interpolationTicks = 10

type client struct {
	send         func([]byte)
	history      *snapshot.Ring
	start, heard time.Time // when the first update came, and the newest
	firstTick    world.Tick
	tick         int
	eye          world.Vec3
	unacked      []command
	seen         map[int]string // the hitbox that each shot struck on the screen, until its verdict comes
	outcomes     map[string]int // how many verdicts agreed with that, were clamped, or are unexplained
}

func newClient(send func([]byte)) *client {
	return &client{send: send, history: snapshot.NewRing(tickRate), eye: spawn, seen: map[int]string{}, outcomes: map[string]int{}}
}

func (c *client) receive(now time.Time, data []byte) {
	var u update
	if json.Unmarshal(data, &u) != nil {
		return
	}
	if overtaken := c.history.Record(u.Tick, []snapshot.Entity{poseDummy(u.DummyX)}); overtaken == nil {
		c.heard = now
	}
	if c.start.IsZero() {
		c.start = now
		c.firstTick = u.Tick
	}
	c.unacked = slices.DeleteFunc(c.unacked, func(old command) bool { return old.Tick < u.NextCommand })
	for _, v := range u.Verdicts {
		switch seen, awaited := c.seen[v.Command]; {
		case !awaited || v.Clamp == "":
			continue
		case v.Clamp != hitreg.NotClamped.String():
			c.outcomes[v.Clamp]++
		case v.Hitbox == seen:
			c.outcomes["agreed"]++
		default:
			c.outcomes["unexplained"]++
		}
		delete(c.seen, v.Command)
	}
}

// run plays a tick if one is due: it strafes, and fires ten times a second at the dummy as it is drawn.
func (c *client) run(now time.Time) {
	if c.start.IsZero() || now.Sub(c.start) < tickRate.Duration(world.Tick(c.tick+interpolationTicks)) {
		return
	}
	view, _ := c.history.ViewAt(c.firstTick+world.Tick(c.tick+1), 0.5)
	next := command{Tick: c.tick, Strafe: math.Copysign(1, math.Cos(float64(c.tick)/20)), View: view}
	c.eye = step(c.eye, next)
	if c.tick%6 == 0 {
		picture, _ := c.history.Picture(view)
		next.Origin = c.eye
		next.Dir = picture.Entities(nil)[0].Pos.Add(world.Vec3{X: 0.1, Y: float64(c.tick%97) / 50}).Sub(c.eye)
		var onScreen hitreg.Verdict
		_ = hitreg.NewJudge(c.history, nil).Judge(&hitreg.Shot{Origin: c.eye, Dirs: []world.Vec3{next.Dir}, View: &view}, &onScreen)
		c.seen[c.tick] = onScreen.Impacts[0].Hitbox
	}
	c.tick++
	c.unacked = append(c.unacked, next)
	data, _ := json.Marshal(input{Commands: c.unacked, Ack: c.history.Newest().Tick, AckAge: now.Sub(c.heard)})
	c.send(data)
}
