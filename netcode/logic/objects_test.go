package logic_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

func TestAnObjectIsShotDestroyedAndExplained(t *testing.T) {
	var died []logic.Damage
	g := newGame(t, server.Config{}, logic.Hooks{
		Damage: func(_ *logic.Match, d *logic.Damage) { d.Amount = 20 },
		Died: func(m *logic.Match, d logic.Damage) {
			died = append(died, d)
			check(t, m.Hurt(logic.Damage{Victim: d.Attacker, Attacker: d.Victim, Amount: 1}))
		},
	})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	g.add("pad", world.Vec3{Z: -5}) // which shots pass through
	crate := g.add("crate", ahead)
	equal(t, "the impact", g.shoot(ada).Impacts[0], client.Impact{Result: hitreg.Hit, Target: crate, Hitbox: "body", Damage: 20})
	if o := ada.Objects()[0]; o.ID != crate || o.Health != 10 || o.Kind.Name != "crate" || o.Pos != ahead {
		t.Errorf("the crate is seen as %+v", o)
	}

	must(ada.Fire())
	g.Run(time.Second)
	if len(died) != 1 || died[0].Victim != crate || died[0].Weapon != "rifle" || sees(ada, crate) {
		t.Errorf("the deaths are %+v", died)
	}
	equal(t, "the attacker's kind", ada.KindOf(only[client.Hurt](t, ada).Attacker).Name, "crate")

	shot := shotsIn(g.recordings()[0])[1]
	var page, judgeInput strings.Builder
	check(t, errors.Join(shot.WriteHTML(&page), shot.WriteJudgeInput(&judgeInput)))
	if text := shot.Explain(); !strings.Contains(text, `hit the body of "crate"`) {
		t.Errorf("the explanation is:\n%s", text)
	}
	equal(t, "boxes in the judge's two frames", strings.Count(judgeInput.String(), `"box"`), 2)
}

func TestAShotAtAnObjectNeverHarmsItsSuccessor(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	first := g.add("crate", ahead)
	var second world.ID
	g.pending = func(m *logic.Match) {
		check(t, m.RemoveObject(first))
		second = must(m.AddObject("crate", ahead, 0))
	}
	verdict := g.shoot(ada)
	if verdict.Denial != hitreg.DenyTargetGone || verdict.Impacts[0].Target != first || second == first {
		t.Errorf("the verdict is %+v", verdict)
	}
	equal(t, "the successor's health", ada.Objects()[0].Health, 30)
	g.recordings()
}

func TestOnlyWhatIsInReachIsUsedOrTouched(t *testing.T) {
	var used, touched []world.ID
	g := newGame(t, server.Config{}, logic.Hooks{
		Use:   func(_ *logic.Match, _, object world.ID) { used = append(used, object) },
		Touch: func(_ *logic.Match, _, object world.ID) { touched = append(touched, object) },
	})
	ada := g.joinAt(world.Vec3{Z: -29.2}, client.Options{})
	for _, c := range []struct {
		name          string
		yaw           float64
		offset        world.Vec3
		uses, touches bool
	}{
		{name: "just in reach", yaw: math.Pi, offset: world.Vec3{Z: 2.45}, uses: true},
		{name: "just out of reach", yaw: math.Pi, offset: world.Vec3{Z: 2.55}},
		{name: "not aimed at", yaw: math.Pi / 2, offset: world.Vec3{Z: 1.5}},
		{name: "behind the wall", offset: world.Vec3{Z: -1.5}},
		{name: "just touching", offset: world.Vec3{X: 0.45 + world.DefaultMovement().Radius}, touches: true},
		{name: "just clear", offset: world.Vec3{X: 0.55 + world.DefaultMovement().Radius}},
		{name: "overhead", offset: world.Vec3{Y: 0.9}},
		{name: "all around", uses: true, touches: true},
	} {
		ada.Look(c.yaw, 0)
		pos := ada.Self().Pos.Add(c.offset)
		button, pad := g.add("button", pos), g.add("pad", pos)
		used, touched = nil, nil
		tap(ada, world.Use)
		g.Run(time.Second)
		equal(t, c.name+": used once", len(used) == 1 && used[0] == button, c.uses)
		equal(t, c.name+": touched in every tick", len(touched) >= 59 && touched[0] == pad, c.touches)
		equal(t, c.name+": nothing happens", len(used)+len(touched) == 0, !c.uses && !c.touches)
		g.do(func(m *logic.Match) { check(t, errors.Join(m.RemoveObject(button), m.RemoveObject(pad))) })
	}
}

func TestAFieldReachesOnlyItsRecipients(t *testing.T) {
	g := newGame(t, teams(2), logic.Hooks{})
	owner, mate := g.join(client.Options{Team: 1}), g.join(client.Options{Team: 1})
	enemy, spectator := g.join(client.Options{Team: 2}), g.join(client.Options{Spectate: true})
	crate := g.add("crate", ahead)
	g.do(func(m *logic.Match) {
		check(t, errors.Join(
			m.SetTeam(crate, 1), m.SetField(crate, "public", 1), m.SetField(crate, "secret", -2),
			m.SetField(owner.ID(), "public", 3), m.SetField(owner.ID(), "secret", 4), m.SetField(owner.ID(), "money", 5),
			m.SetTeamField(1, "public", 6), m.SetTeamField(1, "secret", math.MinInt32), m.SetMatchField("public", 255),
		))
	})
	check(t, spectator.Follow(owner.ID()))
	g.Run(time.Second)
	read := func(p *nettest.Player) [8]int {
		return [...]int{
			p.Field(crate, "public"), p.Field(crate, "secret"),
			p.Field(owner.ID(), "public"), p.Field(owner.ID(), "secret"), p.Field(owner.ID(), "money"),
			p.TeamField(1, "public"), p.TeamField(1, "secret"), p.MatchField("public"),
		}
	}
	ofTeam := [8]int{1, -2, 3, 4, 0, 6, math.MinInt32, 255}
	public := [8]int{1, 0, 3, 0, 0, 6, 0, 255}
	equal(t, "the owner", read(owner), [8]int{1, -2, 3, 4, 5, 6, math.MinInt32, 255})
	equal(t, "a teammate", read(mate), ofTeam)
	equal(t, "an enemy", read(enemy), public)
	equal(t, "a spectator", read(spectator), public)

	g.do(func(m *logic.Match) { check(t, errors.Join(m.SetTeam(mate.ID(), 2), m.SetTeam(enemy.ID(), 1))) })
	equal(t, "one who has left the team", read(mate), public)
	equal(t, "one who has joined it", read(enemy), ofTeam)
	g.recordings()
}

func TestAFullMatchOfObjectsReachesANewcomerOnABadLink(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{Start: func(m *logic.Match) {
		for i := range world.MaxObjects {
			must(m.AddObject("crate", world.Vec3{X: float64(i % 64 * 3), Z: float64(i / 64 * 3)}, float64(i)))
		}
	}})
	ada := g.join(client.Options{Link: simnet.Link{RTT: 150 * ms, Loss: 0.05}})
	if !g.RunUntil(10*time.Second, func() bool { return len(ada.Objects()) == world.MaxObjects }) {
		t.Errorf("%d objects have come", len(ada.Objects()))
	}
	g.do(func(m *logic.Match) {
		_, err := m.AddObject("crate", ahead, 0)
		wantError(t, err, "4096 objects, which is the limit")
	})
	g.recordings()
}

func TestRelevanceAppliesToObjects(t *testing.T) {
	for _, c := range []server.Config{{RelevanceDistance: 25}, {RelevanceSight: true}} {
		c.Rules.Teams = 2
		g := newGame(t, c, logic.Hooks{})
		ada := g.joinAt(world.Vec3{}, client.Options{})
		beyond := world.Vec3{Z: -40}
		near, far, beacon, own := g.add("crate", ahead), g.add("crate", beyond), g.add("beacon", beyond), g.add("crate", beyond)
		g.do(func(m *logic.Match) { check(t, m.SetTeam(own, 1)) })
		equal(t, "what is seen", [4]bool{sees(ada, near), sees(ada, far), sees(ada, beacon), sees(ada, own)}, [4]bool{true, false, true, true})
		g.do(func(m *logic.Match) { check(t, m.MoveObject(far, world.Vec3{Z: -20})) })
		equal(t, "it is seen once it has come near", sees(ada, far), true)
	}
}

func TestAShotPassesThroughAnObjectThatItsShooterWasNotSent(t *testing.T) {
	g := newGame(t, server.Config{RelevanceDistance: 5}, logic.Hooks{})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	g.add("crate", ahead)
	equal(t, "result", g.shoot(ada).Result, hitreg.Blocked)
	g.recordings()
}

func TestWhatAppearsOutOfSightIsNotGivenAwayByWhatWasInSight(t *testing.T) {
	g := newGame(t, server.Config{RelevanceDistance: 25}, logic.Hooks{})
	ada, bob := g.duel()
	removed, moved := g.add("crate", ahead), g.add("crate", ahead)
	far := world.Spawn{Pos: world.Vec3{Z: -100}}
	leaks := 0
	ada.OnFrame = func(time.Time) {
		leaks += len(slices.DeleteFunc(ada.Picture(), func(e snapshot.Entity) bool { return e.Pos.Z > -50 }))
		leaks += len(slices.DeleteFunc(ada.Objects(), func(o client.Object) bool { return o.Pos.Z > -50 }))
	}
	g.do(func(m *logic.Match) {
		check(t, errors.Join(m.RemoveObject(removed), m.Teleport(moved, far), m.Teleport(bob.ID(), far)))
		must(m.AddObject("crate", far.Pos, 0))
	})
	equal(t, "frames that showed something far away", leaks, 0)
}
