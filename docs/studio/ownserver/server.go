package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

type server struct {
	referee *referee.Referee
	start   time.Time
	tick    world.Tick
	players []*player
}

type player struct {
	id      world.ID
	eye     world.Vec3
	ping    time.Duration
	update  update
	in, out queue
	send    func([]byte)
}

// receive takes a packet as it arrives. In mode fixed-t, it must wait.
func (s *server) receive(now time.Time, p *player, data []byte) {
	hold, _ := s.referee.Holds(p.id)
	p.in = append(p.in, heldPacket{now.Add(hold), data})
}

// run does whatever is due. Call it about once a millisecond.
func (s *server) run(now time.Time) error {
	for _, p := range s.players {
		p.in.release(now, func(data []byte) { s.read(now, p, data) })
		p.out.release(now, p.send)
	}
	if now.Sub(s.start) < tickRate.Duration(s.tick+1) {
		return nil
	}
	s.tick++
	x := 5 * math.Sin(float64(s.tick)/50)
	entities := []referee.Entity{{Entity: poseDummy(x), Name: "dummy"}}
	for _, p := range s.players {
		entities = append(entities, referee.Entity{Entity: snapshot.Entity{ID: p.id}, Name: fmt.Sprint("player ", p.id), Eye: &p.eye})
		p.update.Tick = s.tick
		p.update.DummyX = x
		s.sendUpdate(now, p)
	}
	_, err := s.referee.Record(s.tick, entities) // this game has no projectile to land
	return err
}

func (s *server) sendUpdate(now time.Time, p *player) {
	data, _ := json.Marshal(p.update)
	_, hold := s.referee.Holds(p.id)
	p.out = append(p.out, heldPacket{now.Add(hold), data})
}

// read runs a packet's new commands. A real server would also limit how fast they come, and how often they fire.
func (s *server) read(now time.Time, p *player, data []byte) {
	var in input
	if json.Unmarshal(data, &in) != nil {
		return
	}
	holdIn, holdOut := s.referee.Holds(p.id)
	sample := now.Sub(s.start) - tickRate.Duration(in.Ack) - in.AckAge - holdIn - holdOut
	p.ping = cmp.Or(p.ping, sample) + (sample-cmp.Or(p.ping, sample))/32
	_ = s.referee.SetPing(p.id, p.ping) // nonsense from a client is ignored, here and below
	for _, c := range in.Commands {
		if c.Tick != p.update.NextCommand {
			continue
		}
		p.update.NextCommand++
		p.eye = step(p.eye, c)
		claim := referee.Claim{ClientTick: float64(c.Tick), View: c.View}
		if c.Dir == (world.Vec3{}) {
			_, _ = s.referee.Observe(p.id, claim)
			continue
		}
		rifle := world.Weapon{Name: "rifle", Damage: 25}
		shot := referee.Shot{Shooter: p.id, Origin: c.Origin, Eye: &p.eye, Dirs: []world.Vec3{c.Dir}, Weapon: &rifle, Claim: &claim}
		verdicts, _ := s.referee.Judge(&shot)
		for _, v := range verdicts {
			copy(p.update.Verdicts[:], p.update.Verdicts[1:])
			p.update.Verdicts[4] = verdict{c.Tick, v.Impacts[0].Hitbox, v.Clamp.String()}
			s.sendUpdate(now, p)
		}
	}
}
