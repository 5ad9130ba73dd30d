package nettest

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

const flightChecks = `input_checks_total{reason="flight"}`

var clientMoved = client.Options{Sync: client.SyncClientMoved, Link: simnet.Link{RTT: 100 * ms}}

func clientMovedPlain(movers ...world.Mover) server.Config {
	c := onPlain(nil, movers, vec(0, 0, 0))
	c.Sync = server.SyncClientMoved
	return c
}

// climb has a player rise at 2 m/s, until they are pulled back.
func climb(p *Player) {
	feet := p.Self().Pos
	p.OnFrame = func(time.Time) {
		if len(eventsOf[client.PulledBack](p)) > 0 {
			p.OnFrame = nil
			return
		}
		feet.Y += 2 * p.FrameTime.Seconds()
		p.Move(feet, 0)
	}
}

// actingOnce returns hooks that call *act in the next tick, whenever it is set.
func actingOnce(act *func(*logic.Match)) logic.Hooks {
	return logic.Hooks{Tick: func(m *logic.Match) {
		if *act != nil {
			(*act)(m)
			*act = nil
		}
	}}
}

func TestAllowFlightIsALiveSetting(t *testing.T) {
	c := clientMovedPlain()
	c.AllowFlight = true
	n := must(New(c))
	p := enter(t, n, clientMoved)
	climb(p)
	n.Run(5 * time.Second)
	if y := p.Self().Pos.Y; y < 9 {
		t.Fatalf("a player who may fly is at a height of %.1f m", y)
	}
	if err := n.Server().Set("test", map[string]string{"allow_flight": "false"}); err != nil {
		t.Fatal(err)
	}
	n.Run(6 * time.Second)
	if y := p.Self().Pos.Y; y > 0.01 || p.OnFrame != nil || metric(t, n, flightChecks) != 1 {
		t.Errorf("a player who may no longer fly is at a height of %.1f m", y)
	}
}

func TestLogicAllowsFlightForOneLifeOfOnePlayer(t *testing.T) {
	const flier = 1
	var act func(*logic.Match)
	n := must(New(spawningAt(clientMovedPlain(), nil, actingOnce(&act), vec(0, 0, 0), vec(9, 0, 0))))
	a, b := enter(t, n, clientMoved), enter(t, n, clientMoved)
	n.Run(time.Second)
	act = func(m *logic.Match) { _ = m.AllowFlight(flier, true) }
	climb(a)
	climb(b)
	n.Run(5 * time.Second)
	if a.Self().Pos.Y < 9 || b.Self().Pos.Y > 0.01 {
		t.Fatalf("the flier is at %v, and the other at %v", a.Self().Pos, b.Self().Pos)
	}

	a.OnFrame = nil
	act = func(m *logic.Match) { _ = m.Hurt(logic.Damage{Victim: flier, Amount: 1000}) }
	n.Run(5 * time.Second)
	climb(a)
	n.Run(5 * time.Second)
	if self := a.Self(); !self.Alive() || self.Pos.Y > 0.01 || metric(t, n, flightChecks) != 2 {
		t.Errorf("in their next life the flier is at %v", self.Pos)
	}
}

func TestReconnectingStartsNoNewFall(t *testing.T) {
	for _, leaves := range []bool{false, true} {
		c := clientMovedPlain()
		c.Record = t.TempDir()
		n := must(New(c))
		returning := clientMoved
		returning.Ticket = [16]byte{1}
		p := enter(t, n, returning)
		enter(t, n, clientMoved) // keeps the match open
		climb(p)
		n.Run(time.Second)
		if y := p.Self().Pos.Y; y < 1.5 {
			t.Fatalf("the climber is at a height of only %.1f m", y)
		}

		if leaves {
			_ = p.Close()
			n.Run(100 * ms)
		} else {
			p.Cut = CutAll
		}
		back := enter(t, n, returning)
		if self := back.Self(); !self.Alive() || self.Pos.Y > 0.01 {
			t.Errorf("leaves %v: the climber is back at %v", leaves, self.Pos)
		}

		_ = n.Server().Close()
		files := must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))
		if _, err := must(replay.Open(files[0])).Verify(); err != nil {
			t.Errorf("leaves %v: %v", leaves, err)
		}
	}
}

func TestAClientMovedPlayerMayJumpOnAFastLift(t *testing.T) {
	for _, ends := range [][2]float64{{1, 80}, {80, 1}} {
		lift := goesOnce(slab(2, 0.3), vec(0, ends[0], 0), vec(0, ends[1], 0), 8)
		n := must(New(spawningAt(clientMovedPlain(lift), nil, logic.Hooks{}, vec(0, ends[0]+0.01, 0))))
		p := enter(t, n, client.Options{Sync: client.SyncClientMoved, Link: must(simnet.Open("3g"))})
		n.Run(time.Second)
		// The game's controller is the reference one, at 30 frames a second.
		p.FrameTime = time.Second / 30
		body := p.Self()
		frames := 0
		p.OnFrame = func(time.Time) {
			frames++
			o := objectOf(p, door)
			for range 2 {
				var in world.Input
				if frames%90 == 0 {
					in.Pressed = world.Jump
				}
				p.Game().StepAmong(&body, in, &world.Surroundings{Solids: []world.Solid{o.AsSolid()}})
			}
			p.Move(body.Pos, 0)
		}
		n.Run(16 * time.Second)
		pulls := len(eventsOf[client.PulledBack](p))
		if y := p.Self().Pos.Y; pulls > 0 || y < ends[1]-0.1 || y > ends[1]+1.3 {
			t.Errorf("from %g m to %g m: at %.1f m, after %d pulls", ends[0], ends[1], y, pulls)
		}
	}
}

// A life with one teleport ends in the era that the next begins in.
func TestAClientMovedPlayerSpawnsAfterOneTeleport(t *testing.T) {
	var act func(*logic.Match)
	n := must(New(spawningAt(clientMovedPlain(), nil, actingOnce(&act), vec(0, 0, 0))))
	p := enter(t, n, clientMoved)
	var feet world.Vec3
	p.OnFrame = func(time.Time) {
		for event := range p.Events() {
			switch event.(type) {
			case client.Spawned, client.Teleported, client.PulledBack:
				feet = p.Self().Pos
			}
		}
		feet.Z += 0.001
		p.Move(feet, 0)
	}
	n.Run(time.Second)
	act = func(m *logic.Match) { _ = m.Teleport(1, world.Spawn{Pos: vec(50, 0, 0)}) }
	n.Run(time.Second)
	act = func(m *logic.Match) { _ = m.Hurt(logic.Damage{Victim: 1, Amount: 1000}) }
	n.Run(5 * time.Second)
	if pulls := metric(t, n, `input_checks_total{reason="speed"}`); pulls > 0 || feet.X != 0 {
		t.Errorf("the player is at %v, after %v pulls", feet, pulls)
	}
}
