package nettest

import (
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

const skippedSnapshots = "overload_skipped_snapshots_total"

// duels starts some matches of two players, who run about and shoot at each other's heads.
func duels(t *testing.T, c server.Config, matches int) *Net {
	c.MaxPlayers = 2
	c.MaxMatches = matches
	c.Rules.Weapons = []world.Weapon{{Damage: 0.001, Range: 300, Cooldown: 300 * ms, Magazine: 10_000}}
	n := must(New(c))
	var players []*Player
	for i := range 2 * matches {
		link := simnet.Link{RTT: time.Duration(20+8*i) * ms, Jitter: 5 * ms}
		players = append(players, enter(t, n, client.Options{Link: link}))
	}
	n.Run(3 * time.Second)
	for i, p := range players {
		nextShot := n.Now().Add(time.Duration(i) * 57 * ms)
		p.OnFrame = func(now time.Time) {
			strafe(p, now)
			if now.After(nextShot) && aimAtHead(p) {
				must(p.Fire())
				nextShot = now.Add(910 * ms)
			}
		}
	}
	return n
}

func TestOverloadHalvesSnapshotsBeforeATickIsLate(t *testing.T) {
	for _, mode := range []hitreg.Mode{hitreg.ModeRewind, hitreg.ModeFixedT} {
		var log strings.Builder
		c := field()
		c.Mode = mode
		c.Logger = slog.New(slog.NewTextHandler(&log, nil))
		n := duels(t, c, 8)
		// rampTo takes 2 s to make the packets of 16 players cost about a share of the core, at the full rate.
		rampTo := func(share float64) {
			step := (time.Duration(share*float64(time.Second)/(16*31)) - n.sendTime) / 20
			for range 20 {
				n.sendTime += step
				n.Run(100 * ms)
			}
		}
		skippedIn := func(d time.Duration) float64 { return grows(t, n, func() { n.Run(d) }, skippedSnapshots)[0] }
		lateTicks := func() float64 {
			return metric(t, n, "tick_lateness_seconds_count") - metric(t, n, `tick_lateness_seconds_bucket{le="0.016"}`)
		}
		lateAtStart := lateTicks()

		for _, phase := range []struct {
			load   float64
			halved bool
		}{{0.3, false}, {0.6, false}, {0.8, true}, {0.95, true}, {0.62, true}, {0.4, false}, {0.62, false}} {
			rampTo(phase.load)
			n.Run(6 * time.Second)
			skipped := skippedIn(2 * time.Second)
			if phase.halved && (skipped < 230 || skipped > 250) || !phase.halved && skipped != 0 {
				t.Errorf("%v: %v snapshots were skipped at a load of %v, measured as %v", mode, skipped, phase.load, metric(t, n, "load"))
			}
		}
		if late := lateTicks() - lateAtStart; late > 0 {
			t.Errorf("%v: %v ticks were late", mode, late)
		}
		for _, line := range []string{"the server is overloaded", "the server is no longer overloaded"} {
			if count := strings.Count(log.String(), line); count != 1 {
				t.Errorf("%v: the log says %d times that %s", mode, count, line)
			}
		}
	}
}

func TestTheLogOfOverloadClaimsNoHalvingOfALowRate(t *testing.T) {
	var log strings.Builder
	c := field()
	c.SnapshotRate = 15
	c.Logger = slog.New(slog.NewTextHandler(&log, nil))
	n := duels(t, c, 8)
	n.sendTime = time.Second * 8 / 10 / (16 * 16)
	n.Run(5 * time.Second)
	text := log.String()
	if skipped := metric(t, n, skippedSnapshots); skipped > 0 || !strings.Contains(text, "is overloaded") || strings.Contains(text, "has halved") {
		t.Errorf("%v snapshots were skipped, and the log says:\n%s", skipped, text)
	}
}

func TestViewsStayExactWhileSnapshotsAreHalved(t *testing.T) {
	for _, mode := range []hitreg.Mode{hitreg.ModeRewind, hitreg.ModeFixedT} {
		c := field()
		c.Mode = mode
		c.T = 200 * ms
		var shots, inexact int
		c.OnShot = func(s *server.Shot) {
			shots++
			if s.Verdict.Clamp != hitreg.NotClamped || s.Verdict.Result != hitreg.Hit {
				inexact++
			}
		}
		n := duels(t, c, 8)
		for _, halve := range []bool{true, false, true, false} {
			n.RunUntil(6*time.Second, func() bool {
				for _, r := range n.driver.Rooms() {
					r.HalveSnapshots(halve)
				}
				return false
			})
		}
		if skipped := metric(t, n, skippedSnapshots); skipped < 1300 || shots < 400 || inexact > 0 {
			t.Errorf("%v: with %v snapshots skipped, %d of %d shots were clamped or missed", mode, skipped, inexact, shots)
		}
	}
}

func TestNeitherSlowHooksNorHiccupsAreOverload(t *testing.T) {
	var n *Net
	wait := func(match string, d time.Duration) {
		if n != nil && match == "1" {
			n.now += d
		}
	}
	slowTick := field()
	opened := 0
	slowTick.GameTypes = []logic.GameType{{Name: "slow", New: func() logic.Hooks {
		opened++
		name := strconv.Itoa(opened)
		return logic.Hooks{Tick: func(*logic.Match) { wait(name, 15*ms) }}
	}}}
	slowShot := field()
	slowShot.OnShot = func(s *server.Shot) { wait(s.Match, 130*ms) }

	for name, c := range map[string]server.Config{"Tick": slowTick, "OnShot": slowShot, "hiccups": field()} {
		n = nil
		n = duels(t, c, 2)
		for range 10 {
			n.Run(time.Second)
			if name == "hiccups" {
				n.sendTime = 150 * ms
				before := n.now
				n.RunUntil(time.Second, func() bool { return n.now-before >= n.sendTime })
				n.sendTime = 0
			}
		}
		late := metric(t, n, "tick_lateness_seconds_sum")
		if skipped := metric(t, n, skippedSnapshots); skipped > 0 || late < 1 {
			t.Errorf("%s: %v snapshots were skipped, and ticks were late by %v s in all", name, skipped, late)
		}
	}
}

func TestOnlyVerdictsAndHurtsGetPacketsOfTheirOwn(t *testing.T) {
	c := field()
	c.Rules.RespawnDelay = 100 * ms
	c.Rules.Weapons = []world.Weapon{{Damage: 1000, Range: 300, Cooldown: 310 * ms, Magazine: 10_000}}
	n := must(New(c))
	shooter := enter(t, n, client.Options{})
	enter(t, n, client.Options{})
	bystander := enter(t, n, client.Options{})
	bystander.Press(world.Right)
	n.Run(3 * time.Second)
	shooter.OnFrame = func(time.Time) {
		if aimAtHead(shooter) {
			_, _ = shooter.Fire() // whenever the gun is ready
		}
	}
	var toShooter, toBystander uint64
	for range 5 {
		before := shooter.Stats().PacketsReceived
		toBystander += packetsTo(n, bystander)
		toShooter += shooter.Stats().PacketsReceived - before
	}
	if kills := len(eventsOf[client.Kill](bystander)); kills < 5 || toBystander != 150 || toShooter <= 150 {
		t.Errorf("in 5 s with %d kills, the shooter got %d packets and a bystander %d", kills, toShooter, toBystander)
	}
}
