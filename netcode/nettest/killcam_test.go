package nettest

import (
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

func withKillcam(o client.Options) client.Options {
	o.Killcam = true
	return o
}

func sceneOf(p *Player) client.KillcamScene {
	eye, aim := p.Camera()
	return client.KillcamScene{Eye: eye, Aim: aim, Picture: slices.Clone(p.Picture()), Objects: slices.Clone(p.Objects())}
}

// shootAt fires at a player's chest, if they are in the picture and the gun is ready.
func shootAt(p *Player, target world.ID) (client.Shot, bool) {
	i := slices.IndexFunc(p.Picture(), func(e snapshot.Entity) bool { return e.ID == target })
	if i < 0 {
		return client.Shot{}, false
	}
	eye, _ := p.Camera()
	line := p.Picture()[i].Pos.Add(vec(0, 1.2, 0)).Sub(eye)
	p.Look(math.Atan2(-line.X, -line.Z), math.Atan2(line.Y, math.Hypot(line.X, line.Z)))
	shot, err := p.Fire()
	return shot, err == nil
}

// kill has one player shoot another dead. It returns what the killer drew at the fatal shot, and that shot's verdict.
func kill(t *testing.T, n *Net, killer, victim *Player) (client.KillcamScene, client.Verdict) {
	t.Helper()
	drawn := map[uint32]client.KillcamScene{}
	var fatal *client.Verdict
	dead := false
	killer.OnFrame = func(time.Time) {
		for event := range killer.Events() {
			switch e := event.(type) {
			case client.Kill:
				dead = e.Victim == victim.ID()
			case client.Verdict:
				if dead && fatal == nil {
					fatal = &e
				}
			}
		}
		if dead {
			return
		}
		if shot, fired := shootAt(killer, victim.ID()); fired {
			drawn[shot.Number] = sceneOf(killer)
		}
	}
	if !n.RunUntil(time.Minute, func() bool { return fatal != nil }) {
		t.Fatal("nobody was killed")
	}
	killer.OnFrame = nil
	n.Run(time.Second)
	return drawn[fatal.Shot], *fatal
}

func killcamOf(t *testing.T, p *Player) *client.Killcam {
	t.Helper()
	if ready := eventsOf[client.KillcamReady](p); len(ready) != 1 || p.Killcam() == nil {
		t.Fatalf("%d killcams came; want 1 (error: %v)", len(ready), p.Err)
	}
	return p.Killcam()
}

func TestTheKillcamAtTheFatalShotIsTheKillersSceneToTheBit(t *testing.T) {
	for name, settings := range map[string][]string{
		"by default":     {"mode", "rewind"},
		"at fixed T":     {"mode", "fixed-t", "t", "200ms"},
		"sending little": {"dead_reckoning", "second", "relevance_distance", "30", "adaptive_rate", "true"},
	} {
		t.Run(name, func(t *testing.T) {
			lift := goesOnce(slab(2, 0.3), vec(20, 1, 0), vec(20, 200, 0), 1)
			c := onPlain(nil, []world.Mover{lift}, vec(0, 0, 0))
			c = spawningAt(c, nil, logic.Hooks{}, vec(0, 0, 0), vec(0, 0, -8), vec(10, 0, 10), vec(100, 0, 0))
			c.Rules.Rig = world.AnimatedHumanoid()
			n := must(newNet(c, math.MaxUint32-400)) // the ticks wrap round
			set(t, n, settings...)
			lossy := client.Options{Name: "ada", Link: simnet.Link{RTT: 120 * ms, Jitter: 20 * ms, Loss: 0.1}}
			killer, victim := enter(t, n, lossy), enter(t, n, withKillcam(lossy))
			for _, p := range []*Player{victim, enter(t, n, lossy), enter(t, n, lossy)} {
				p.OnFrame = func(now time.Time) { strafe(p, now) }
			}
			exact := 0
			for round := range 10 {
				n.Run(4 * time.Second)
				killer.Release(world.Left | world.Right)
				killer.Press([]world.Keys{world.Left, world.Right}[round%2])
				drawn, verdict := kill(t, n, killer, victim)
				killer.Release(world.Left | world.Right)
				k := killcamOf(t, victim)
				if k.Exact != (verdict.Clamp == hitreg.NotClamped) || (k.Rewind-verdict.Rewind).Abs() > ms {
					t.Errorf("the killcam is %+v for the verdict %+v", k, verdict)
				}
				if !k.Exact {
					continue
				}
				exact++
				if got := k.At(k.ShotTime); !reflect.DeepEqual(got, drawn) || len(got.Objects) != 1 {
					t.Fatalf("the killcam has\n%+v\nand the killer drew\n%+v", got, drawn)
				}
				if k.KillerName != "ada" || k.Weapon != "rifle" || k.Ping < 100*ms || k.ShotTime < 2*time.Second {
					t.Errorf("the killcam has the facts %+v", k)
				}
				checkSmooth(t, k)
			}
			if exact < 7 {
				t.Errorf("%d of 10 killcams were exact", exact)
			}
		})
	}
}

// checkSmooth plays a killcam, in which neither the camera nor the lift may jump.
func checkSmooth(t *testing.T, k *client.Killcam) {
	t.Helper()
	last := k.At(-time.Second)
	for at := 10 * ms; at < k.Duration+20*ms; at += 10 * ms {
		scene := k.At(at)
		moved, rose := scene.Eye.Sub(last.Eye).Len(), scene.Objects[0].Pos.Y-last.Objects[0].Pos.Y
		if moved > 0.6 || rose < 0 || rose > 0.02 {
			t.Fatalf("at %v of %v the camera moves %.2f m, and the lift %.3f m", at, k.Duration, moved, rose)
		}
		last = scene
	}
}

// facing returns a config in which the players spawn at some places, and one hit kills.
func facing(places ...world.Vec3) server.Config {
	c := spawningAt(field(), nil, logic.Hooks{}, places...)
	c.Rules.Health = 1
	return c
}

func TestAKillcamExplainsADeathBehindCover(t *testing.T) {
	c := onPlain(boxFaces(vec(1, 0, -9), vec(20, 3, -8.5)), nil, vec(0, 0, 0))
	c = spawningAt(c, nil, logic.Hooks{}, vec(0, 0, 0), vec(-3, 0, -10))
	c.Rules.Health = 1
	n := must(New(c))
	killer, victim := enter(t, n, at(250*ms)), enter(t, n, withKillcam(at(40*ms)))
	n.Run(3 * time.Second)
	victim.Press(world.Right)
	n.RunUntil(3*time.Second, func() bool { return seenAt(killer, victim.ID()).X > 0.5 })
	kill(t, n, killer, victim)
	k := killcamOf(t, victim)
	seen := k.At(k.ShotTime).Picture[0].Pos
	if seen.X > 1 || k.VictimPos.X < 2 || k.HiddenOnServer < 100*ms || k.HiddenOnServer > k.Rewind || k.HiddenOnScreen <= k.HiddenOnServer {
		t.Errorf("the killer saw the victim at %v, and the killcam has %+v", seen, k)
	}
	if end := k.At(k.Duration).Picture[0].Pos; end.Sub(k.VictimPos).Len() > 0.3 || k.Impact.Sub(seen).Len() > 2 {
		t.Errorf("the killcam ends with the victim at %v, and has %+v", end, k)
	}
}

func TestAKillcamOfAClampedShotShowsWhatWasJudged(t *testing.T) {
	n := must(New(facing(vec(0, 0, 0), vec(0, 0, -8))))
	set(t, n, "window", "60ms")
	killer, victim := enter(t, n, at(200*ms)), enter(t, n, withKillcam(at(20*ms)))
	n.Run(3 * time.Second)
	drawn, _ := kill(t, n, killer, victim)
	k := killcamOf(t, victim)
	if k.Exact || k.Clamp != hitreg.ClampWindow || k.Duration-k.ShotTime > 60*ms || k.At(k.ShotTime).Eye != drawn.Eye {
		t.Errorf("got %+v", k)
	}
}

func TestAKillcamOfAProjectileRunsUntilItLands(t *testing.T) {
	for name, c := range map[string]struct {
		distance float64
		exact    bool
	}{"near": {10, true}, "launched before the history": {40, false}} {
		t.Run(name, func(t *testing.T) {
			config := facing(vec(0, 0, 0), vec(0, 0, -c.distance), vec(1.5, 0, -c.distance))
			config.Rules.Weapons = []world.Weapon{{
				Name: "mortar", Damage: 10, Range: 80, Speed: 10, Cooldown: 10 * time.Second, Magazine: 1, BlastRadius: 3, BlastDamage: 50,
			}}
			n := must(New(config))
			killer, victim, bystander := enter(t, n, at(80*ms)), enter(t, n, withKillcam(at(20*ms))), enter(t, n, withKillcam(at(20*ms)))
			n.Run(3 * time.Second)
			shootAt(killer, victim.ID())
			drawn := sceneOf(killer)
			n.Run(6 * time.Second)
			for _, k := range []*client.Killcam{killcamOf(t, victim), killcamOf(t, bystander)} {
				if k.Exact != c.exact || math.Abs(k.Flight.Seconds()-c.distance/10) > 0.1 || math.Abs(k.Impact.Z+c.distance) > 1 {
					t.Errorf("got %+v", k)
				}
				if c.exact && (!reflect.DeepEqual(k.At(k.ShotTime), drawn) || (k.Duration-k.ShotTime-k.Flight).Abs() > 70*ms) {
					t.Errorf("the launch is at %v of %v, with the scene %+v", k.ShotTime, k.Duration, k.At(k.ShotTime))
				}
				if !c.exact && k.ShotTime != k.Duration {
					t.Errorf("the shot is at %v of %v; want the end", k.ShotTime, k.Duration)
				}
			}
		})
	}
}

func TestOnlyAVictimWhoAsksGetsAKillcamAndOnlyIfTheSettingAllows(t *testing.T) {
	n := must(New(facing(vec(0, 0, 0), vec(0, 0, -8), vec(8, 0, 0))))
	killer, asks, plain := enter(t, n, withKillcam(at(40*ms))), enter(t, n, withKillcam(at(40*ms))), enter(t, n, at(40*ms))
	n.Run(time.Second)
	drawn, _ := kill(t, n, killer, plain)
	if e := eventsOf[client.Kill](plain); len(e) != 1 || e[0].Weapon != "rifle" || e[0].Origin.Sub(drawn.Eye).Len() > 0.001 {
		t.Errorf("the victim was told %+v of a shot from %v", e, drawn.Eye)
	}
	if e := eventsOf[client.Kill](asks); len(e) != 1 || e[0].Origin != (world.Vec3{}) {
		t.Errorf("a bystander was told %+v", e)
	}
	set(t, n, "killcam", "false")
	kill(t, n, killer, asks)
	for _, p := range n.Players() {
		if p.Killcam() != nil {
			t.Errorf("player %d has a killcam", p.ID())
		}
	}
}

func TestAKillcamOutlastsItsKillerARespawnAPauseAndItsMap(t *testing.T) {
	n := must(New(field()))
	killer, victim := enter(t, n, client.Options{Name: "ada"}), enter(t, n, withKillcam(at(40*ms)))
	n.Run(time.Second)
	drawn, _ := kill(t, n, killer, victim)
	k := killcamOf(t, victim)
	must(0, killer.Close())
	n.Run(5 * time.Second)
	must(0, n.Server().Matches()[0].Pause("test"))
	n.Run(time.Second)
	if self := victim.Self(); !self.Alive() || self.Paused == 0 || victim.Killcam() != k {
		t.Fatalf("the victim is %+v; want them respawned and paused, with their killcam", self)
	}
	set(t, n, "map", rooms)
	n.Run(3 * time.Second)
	if victim.Killcam() != nil || k.KillerName != "ada" || !reflect.DeepEqual(k.At(k.ShotTime), drawn) {
		t.Error("the client has a killcam on the next map, or the old one has changed")
	}
}

func TestInATeamGameAKillcamShowsNothingThatWasWithheldFromTheVictim(t *testing.T) {
	for teams, want := range map[int]int{0: 2, 2: 1} {
		c := facing(vec(0, 0, 0), vec(0, 0, -15), vec(0, 0, 15))
		c.Rules.Teams = teams
		c.RelevanceDistance = 20
		n := must(New(c))
		killer, victim := enter(t, n, client.Options{Team: 1}), enter(t, n, client.Options{Team: 2, Killcam: true})
		enter(t, n, client.Options{Team: 1})
		n.Run(4 * time.Second)
		drawn, _ := kill(t, n, killer, victim)
		k := killcamOf(t, victim)
		for at := time.Duration(0); at < k.Duration; at += 20 * ms {
			if got := len(k.At(at).Picture); got != want || len(drawn.Picture) != 2 || k.Exact != (teams == 0) {
				t.Fatalf("with %d teams, the killcam has %d players at %v, and exact is %v", teams, got, at, k.Exact)
			}
		}
	}
}

func TestInATeamGameAWithheldKillerIsNotGivenAway(t *testing.T) {
	c := facing(vec(0, 0, 0), vec(0, 0, -30))
	c.Rules.Teams = 2
	c.Rules.Weapons = []world.Weapon{{Name: "rocket", Damage: 10, Range: 80, Speed: 50, Cooldown: time.Second, Magazine: 1, BlastRadius: 3, BlastDamage: 50}}
	c.RelevanceDistance = 20
	n := must(New(c))
	killer, victim := enter(t, n, client.Options{Team: 1}), enter(t, n, client.Options{Team: 2, Killcam: true})
	n.Run(3 * time.Second)
	fireAt(killer, vec(0, 1, -30))
	n.Run(2 * time.Second)
	if e := eventsOf[client.Kill](victim); len(e) != 1 || e[0].Origin != (world.Vec3{}) || victim.Killcam() != nil {
		t.Errorf("the victim was told %+v, and has the killcam %v", e, victim.Killcam())
	}
}

func TestAKillcamHasAThousandObjectsByTheFatalShot(t *testing.T) {
	kinds := []world.ObjectKind{{Name: "crate"}}
	c := spawningAt(field(), kinds, logic.Hooks{Start: func(m *logic.Match) {
		for i := range 1024 {
			must(m.AddObject("crate", vec(float64(i%32), 0, float64(5+i/32)), 0))
		}
	}}, vec(0, 0, 0), vec(0, 0, -8))
	n := must(New(c))
	killer, victim := enter(t, n, at(40*ms)), enter(t, n, withKillcam(at(40*ms)))
	n.Run(4 * time.Second)
	drawn, _ := kill(t, n, killer, victim)
	k := killcamOf(t, victim)
	if got := k.At(k.ShotTime); !k.Exact || len(got.Objects) != 1024 || !reflect.DeepEqual(got, drawn) {
		t.Errorf("the killcam has %d objects, and exact is %v", len(got.Objects), k.Exact)
	}
}

// The figures in docs/studio/killcam.md come from this test.
func TestAKillcamsBytesAndMemoryAreBounded(t *testing.T) {
	heap := func() int {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&m)
		return int(m.HeapAlloc)
	}
	for _, size := range []struct{ players, objects int }{{2, 0}, {16, 0}, {64, 0}, {128, 0}, {16, 1000}} {
		players := size.players
		places := []world.Vec3{vec(0, 0, 0), vec(0, 0, -8)}
		for i := range players {
			places = append(places, vec(float64(i), 0, 20))
		}
		c := facing(places...)
		if size.objects > 0 {
			coins := withObjects(size.objects, new(int))[0]
			c = spawningAt(c, coins.Objects, coins.New(), places...)
		}
		c.MaxPlayers = players
		c.Rules.Rig = world.AnimatedHumanoid()
		n := must(New(c))
		killer, victim := enter(t, n, at(40*ms)), enter(t, n, withKillcam(at(40*ms)))
		for i := range players - 2 {
			p := must(n.Join(client.Options{}))
			p.FrameTime = 30 * ms
			p.OnFrame = func(now time.Time) {
				strafe(p, now.Add(time.Duration(i)*37*ms))
				p.Look(float64(now.UnixMilli()%6283)/500+float64(i), math.Sin(float64(now.UnixMilli())/300)/4)
			}
		}
		n.Run(5 * time.Second)
		receivedAround := func() int {
			before := victim.Stats().BytesReceived
			shootAt(killer, victim.ID())
			n.Run(400 * ms)
			return int(victim.Stats().BytesReceived - before)
		}
		bytes := receivedAround()
		k := killcamOf(t, victim)
		memory := heap()
		set(t, n, "killcam", "false")
		n.Run(100 * ms)
		memory -= heap()
		n.Run(3500 * ms)
		bytes -= receivedAround()
		t.Logf("%+v: %d bytes for %v, and %d kB of history", size, bytes, k.Duration, memory/1000)
		if bytes > 32<<10 || memory <= 0 || memory > 4<<20+size.objects*(16<<10) || !k.Exact || k.Duration < 2*time.Second {
			t.Errorf("%+v: the killcam is over its bounds, or cut short", size)
		}
	}
}
