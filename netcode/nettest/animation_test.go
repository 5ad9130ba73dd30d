package nettest

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// scarecrow is a post with an arm, which hangs down until the clip "wave" lifts it out to the side and drops it again.
func scarecrow() *world.Rig {
	post := world.Track{Pos: []world.Vec3{{}}, Rot: []world.Quat{{W: 1}}}
	down, out := world.Quat{W: 1}, world.Quat{Z: 1, W: 1}
	arm := func(rot ...world.Quat) []world.Track {
		return []world.Track{post, {Pos: []world.Vec3{{Y: 1.6}}, Rot: rot}}
	}
	return must(world.NewAnimatedRig(world.Skeleton{
		Name:   "scarecrow",
		Joints: []world.Joint{{Name: "post", Parent: -1}, {Name: "arm"}},
		Hitboxes: []world.JointHitbox{
			{Hitbox: world.Hitbox{Name: "post", Shape: world.Capsule, B: vec(0, 1.6, 0), Radius: 0.2}},
			{Hitbox: world.Hitbox{Name: "glove", Center: vec(0, -1, 0), Radius: 0.3}, Joint: 1},
		},
		Clips: []world.Clip{
			{Name: "stand", Gait: world.GaitStanding, Tracks: arm(down)},
			{Name: "hop", Gait: world.GaitStanding, Speed: 3, Tracks: arm(down)},
			{Name: "wave", Duration: 2 * time.Second, Tracks: arm(out, out, out, out, down)},
		},
	}))
}

// clipOf returns the name of the clip that is fading in.
func clipOf(e snapshot.Entity) string { return e.Rig.Skeleton().Clips[e.Animation.Clip].Name }

// clipsSeen runs the net, and returns the clips that a watcher sees the first player of its picture go through.
func clipsSeen(n *Net, watcher *Player, length time.Duration) (clips []string) {
	watcher.OnFrame = func(time.Time) { clips = append(clips, clipOf(watcher.Picture()[0])) }
	n.Run(length)
	watcher.OnFrame = nil
	return slices.Compact(clips)
}

func fireAt(p *Player, at world.Vec3) {
	eye, _ := p.Camera()
	line := at.Sub(eye)
	p.Look(math.Atan2(-line.X, -line.Z), math.Atan2(line.Y, math.Hypot(line.X, line.Z)))
	must(p.Fire())
}

func TestMovementChoosesTheClipsThatOthersSee(t *testing.T) {
	c := field()
	c.Rules.Rig = world.AnimatedHumanoid()
	n := must(New(c))
	runner, watcher := enter(t, n, at(150*ms)), enter(t, n, at(40*ms))
	n.Run(time.Second)
	for _, step := range []struct {
		keys world.Keys
		want string
	}{
		{world.Forward, "idle run_forward"},
		{world.Left, "run_forward run_left"},
		{world.Left | world.Crouch, "run_left crouch_left"},
		{world.Crouch, "crouch_left crouch"},
		{0, "crouch idle"},
		{world.Jump, "idle jump"},
	} {
		runner.Release(world.Forward | world.Left | world.Crouch)
		runner.Press(step.keys)
		if got := strings.Join(clipsSeen(n, watcher, 700*ms), " "); got != step.want {
			t.Errorf("with the keys %b the watcher saw %q; want %q", step.keys, got, step.want)
		}
	}
}

func TestAClipThatTheRulesNameIsSeenJudgedAndExplained(t *testing.T) {
	for name, target := range map[string]world.ID{"a player": 1, "an object": 0} {
		t.Run(name, func(t *testing.T) {
			c := field()
			c.Rules.MoreRigs = []*world.Rig{scarecrow()}
			c.Record = t.TempDir()
			kinds := []world.ObjectKind{{Name: "scarecrow", Rig: scarecrow(), Shootable: true, Health: 1000}}
			places := []world.Vec3{vec(0, 0, 0), vec(0, 0, 5)}
			if target == 0 {
				places[0].X = 50
			}
			n := must(New(spawningAt(c, kinds, logic.Hooks{
				Start: func(m *logic.Match) {
					if target == 0 {
						target = must(m.AddObject("scarecrow", world.Vec3{}, 0))
					}
				},
				Joined: func(m *logic.Match, id world.ID) { must(0, m.SetRig(id, "scarecrow")) },
				Signal: func(m *logic.Match, _ world.ID, clip []byte) { must(0, m.Play(target, string(clip))) },
			}, places...)))
			enter(t, n, client.Options{})
			shooter := enter(t, n, at(200*ms))
			glove := vec(1, 1.6, 0)
			n.Run(time.Second)
			fireAt(shooter, glove)
			must(0, shooter.Signal(client.Audience{Server: true}, []byte("wave")))
			n.Run(time.Second)
			fireAt(shooter, glove)
			n.Run(2 * time.Second)
			fireAt(shooter, glove)
			n.Run(time.Second)

			var struck []string
			for _, v := range eventsOf[client.Verdict](shooter) {
				struck = append(struck, v.Impacts[0].Hitbox)
			}
			if !slices.Equal(struck, []string{"", "glove", ""}) {
				t.Errorf("shots before, during and after the wave struck %q", struck)
			}
			var words strings.Builder
			for shot, err := range closeAndVerify(t, n, c.Record).Shots() {
				words.WriteString(must(shot, err).Explain())
			}
			if strings.Count(words.String(), `s into the clip "wave".`) != 1 || strings.Count(words.String(), `the clip "stand".`) != 2 {
				t.Errorf("the explanations are\n%s", words.String())
			}
		})
	}
}

func TestAWrongRigOrClipIsNamed(t *testing.T) {
	c := field()
	c.Rules.MoreRigs = []*world.Rig{scarecrow()}
	var said []error
	n := must(New(spawningAt(c, nil, logic.Hooks{Spawned: func(m *logic.Match, id world.ID) {
		said = append(said, m.Play(id, "wave"), m.SetRig(id, "crow"))
		must(0, m.SetRig(id, "scarecrow"))
		said = append(said, m.Play(id, "bow"))
	}}, vec(0, 0, 0))))
	p := enter(t, n, client.Options{})
	n.Run(time.Second)
	said = append(said, p.Play("wave"))
	for i, want := range []string{
		"its rig is not animated", `no animated rig "crow"; it has ["scarecrow"]`, `no clip "bow"; it has ["stand" "hop" "wave"]`,
		"only a client-moved player",
	} {
		if said[i] == nil || !strings.Contains(said[i].Error(), want) {
			t.Errorf("got %v; want %q", said[i], want)
		}
	}
}

func TestAnObjectThatTheRulesMovePlaysItsGait(t *testing.T) {
	var id world.ID
	kinds := []world.ObjectKind{{Name: "scarecrow", Rig: scarecrow()}}
	n := must(New(spawningAt(field(), kinds, logic.Hooks{
		Start: func(m *logic.Match) { id = must(m.AddObject("scarecrow", world.Vec3{}, 0)) },
		Tick:  func(m *logic.Match) { must(0, m.MoveObject(id, vec(0, 0, -3*min(m.Time().Seconds(), 2)))) },
	}, vec(0, 0, 5))))
	p := enter(t, n, client.Options{})
	for _, want := range []string{"hop", "stand"} {
		n.Run(1500 * ms)
		if got := clipOf(objectOf(p, id).Entity); got != want {
			t.Errorf("it plays %q; want %q", got, want)
		}
	}
}

func TestTeamsTakeTheRigsInTurnAndKeepThemOnAnotherMap(t *testing.T) {
	c := server.Config{Rules: world.Rules{Teams: 2, Rig: world.AnimatedHumanoid(), MoreRigs: []*world.Rig{scarecrow()}}}
	n := must(New(c))
	maps := new(client.MapCache)
	first, second := enter(t, n, client.Options{Team: 1, Maps: maps}), enter(t, n, client.Options{Team: 2, Maps: maps})
	for _, level := range []string{"", filepath.Join("..", "..", "world", "mapfile", "testdata", "rooms.obj")} {
		if level != "" {
			must(0, n.Server().Set("test", map[string]string{"map": level}))
		}
		n.Run(2 * time.Second)
		var names []string
		for _, rig := range []*world.Rig{first.Rig(), second.Picture()[0].Rig, second.Rig(), first.Picture()[0].Rig} {
			names = append(names, rig.Skeleton().Name)
		}
		if got := strings.Join(names, " "); got != "humanoid humanoid scarecrow scarecrow" {
			t.Errorf("on the map %q the rigs are %s", level, got)
		}
	}
}

func TestAClientMovedPlayerIsAnimatedAtAnyFrameRate(t *testing.T) {
	for _, frameTime := range []time.Duration{7 * ms, 40 * ms} {
		c := field()
		c.Sync = server.SyncClientMoved
		c.Rules.Rig = world.AnimatedHumanoid()
		c.Record = t.TempDir()
		n := must(New(spawningAt(c, nil, logic.Hooks{}, vec(0, 0, 0), vec(0, 0, 5))))
		mover := enter(t, n, client.Options{Sync: client.SyncClientMoved, Link: simnet.Link{RTT: 80 * ms, Jitter: 10 * ms}})
		watcher := enter(t, n, client.Options{Sync: client.SyncClientMoved})
		n.Run(time.Second)
		mover.FrameTime = frameTime
		start := n.Now()
		mover.OnFrame = func(now time.Time) {
			// It runs for 3 s, and jumps on the way.
			seconds := now.Sub(start).Seconds()
			aloft := seconds - 1.5
			mover.Move(vec(0, max(0, aloft*(6-10*aloft)), -6*min(seconds, 3)), 0)
		}
		seen := clipsSeen(n, watcher, 4*time.Second)
		must(0, mover.Play("jump"))
		seen = slices.Compact(append(seen, clipsSeen(n, watcher, 2*time.Second)...))
		if got := strings.Join(seen, " "); got != "idle run_forward jump run_forward idle jump idle" {
			t.Errorf("with frames of %v the watcher saw %s", frameTime, got)
		}
		closeAndVerify(t, n, c.Record)
	}
}

func TestAClipPlaysOnInEveryFrame(t *testing.T) {
	for _, drawing := range []client.Drawing{client.Interpolate, client.ForecastCubic} {
		c := field()
		c.Rules.Rig = world.AnimatedHumanoid()
		n := must(New(c))
		enter(t, n, client.Options{}).Press(world.Forward)
		watcher := enter(t, n, client.Options{Drawing: drawing, Link: simnet.Link{RTT: 100 * ms}})
		n.Run(2 * time.Second)
		watcher.FrameTime = 5 * ms
		watcher.Punctual = true
		n.Run(time.Second)
		last := watcher.Picture()[0].Animation.Time
		watcher.OnFrame = func(time.Time) {
			now := watcher.Picture()[0].Animation.Time
			if step := now - last; math.Abs(step-0.005) > 0.002 {
				t.Fatalf("drawn as %v, the clip went on by %g s in a frame of 5 ms", drawing, step)
			}
			last = now
		}
		n.Run(time.Second)
	}
}

func TestAProjectilesTargetIsExplainedInItsClip(t *testing.T) {
	c := field()
	c.Rules = world.Rules{Rig: world.AnimatedHumanoid(), Weapons: world.DefaultWeapons()[3:]}
	c.Record = t.TempDir()
	n := must(New(spawningAt(c, nil, logic.Hooks{}, vec(0, 0, 0), vec(0, 0, 9))))
	enter(t, n, client.Options{}).Press(world.Crouch)
	shooter := enter(t, n, at(100*ms))
	n.Run(time.Second)
	fireAt(shooter, vec(0, 0.8, 0))
	n.Run(time.Second)
	var pages strings.Builder
	for shot, err := range closeAndVerify(t, n, c.Record).Shots() {
		if words := must(shot, err).Explain(); shot.Weapon.Speed == 0 || !strings.Contains(words, `into the clip "crouch".`) {
			t.Error(words)
		}
		must(0, shot.WriteHTML(&pages))
	}
	if drawn := strings.Count(pages.String(), `"name":"left_shin"`); drawn != 3 {
		t.Errorf("the inspector has the target's hitboxes in %d of its three pictures", drawn)
	}
}

func TestNoPlayerKeepsTheirEyeAboveTheirHitboxes(t *testing.T) {
	for name, cheat := range map[string]struct {
		sync  client.Sync
		frame func(p *Player, n int)
	}{
		"by tapping the key": {client.SyncSnapshots, func(p *Player, n int) {
			p.Release(world.Crouch)
			if n%3 == 0 {
				p.Press(world.Crouch)
			}
		}},
		"by a slight crouch": {client.SyncClientMoved, func(p *Player, _ int) { p.Move(world.Vec3{}, 0.02) }},
		"by naming a low clip whenever they dip": {client.SyncClientMoved, func(p *Player, n int) {
			p.Move(world.Vec3{}, map[bool]float64{true: 1}[n%6 == 0])
			if n%2 == 0 {
				must(0, p.Play([]string{"crouch", "jump", "crouch_left"}[n/2%3]))
			}
		}},
		"by standing up in a low clip": {client.SyncClientMoved, func(p *Player, n int) {
			p.Move(world.Vec3{}, map[bool]float64{true: 1}[n < 30])
			if n == 20 {
				must(0, p.Play("crouch_left"))
			}
		}},
	} {
		c := field()
		c.Sync = server.Sync(cheat.sync)
		c.Rules.Rig = world.AnimatedHumanoid()
		c.Record = t.TempDir()
		n := must(New(spawningAt(c, nil, logic.Hooks{}, vec(0, 0, 0), vec(0, 0, 9))))
		p, watcher := enter(t, n, client.Options{Sync: cheat.sync}), enter(t, n, client.Options{Sync: cheat.sync})
		p.FrameTime = time.Second / 60
		p.Punctual = true
		p.OnFrame = func(time.Time) {
			p.Press(world.Crouch)
			p.Move(world.Vec3{}, 1)
		}
		n.Run(time.Second)
		frames, hidden := 0, 0
		p.OnFrame = func(time.Time) {
			cheat.frame(p, frames)
			frames++
		}
		n.Run(time.Second)
		watcher.OnFrame = func(time.Time) {
			e := watcher.Picture()[0]
			if head := e.Pose(nil)[0]; e.Crouch < 0.3 && head.Center.Y+head.Radius < 1.5 {
				hidden++
			}
		}
		n.Run(3 * time.Second)
		if hidden > 0 {
			t.Errorf("%s, a player stood with their head down in %d frames", name, hidden)
		}
		closeAndVerify(t, n, c.Record)
	}
}
