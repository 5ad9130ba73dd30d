package logic_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func TestNoKnockbackMovesAFrozenOrTeleportedPlayer(t *testing.T) {
	g := newGame(t, server.Config{Rules: world.Rules{Weapons: world.BuiltInWeapons(), Health: 1000}}, logic.Hooks{})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	g.do(func(m *logic.Match) {
		check(t, m.Push(ada.ID(), world.Vec3{X: 20}))
		check(t, m.Teleport(ada.ID(), world.Spawn{}))
	})
	g.do(func(m *logic.Match) {
		check(t, m.Freeze(ada.ID(), time.Hour))
		check(t, m.Explode(ada.ID(), "grenade", world.Vec3{X: 1, Y: 1}))
	})
	if self := ada.Self(); self.Pos.X != 0 || self.Health == 1000 {
		t.Errorf("the player is %+v", self)
	}
	g.recordings()
}

func TestAnExplosionHurtsPushesAndIsExplained(t *testing.T) {
	g := newGame(t, server.Config{Rules: world.Rules{Weapons: world.BuiltInWeapons()}}, logic.Hooks{})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	near := g.joinAt(world.Vec3{Z: -27}, client.Options{Name: "near"})
	hidden := g.joinAt(world.Vec3{Z: -31}, client.Options{Name: "hidden"})
	corrections := near.Stats().Corrections
	center := world.Vec3{Y: 1, Z: -29}
	g.do(func(m *logic.Match) { check(t, m.Explode(ada.ID(), "grenade", center)) })
	g.Run(time.Second)

	if self := near.Self(); self.Health > 50 || self.Pos.Z < -26.8 || hidden.Self().Health != 100 {
		t.Errorf("the near player is %+v, and the hidden one has %d health", self, hidden.Self().Health)
	}
	equal(t, "corrections for the knockback", near.Stats().Corrections, corrections)
	equal(t, "where others draw it", only[client.Landed](t, ada).Pos, center)
	text := shotsIn(g.recordings()[0])[0].Explain()
	if !strings.Contains(text, `"hidden" was`) || !strings.Contains(text, "shielded by the map") || !strings.Contains(text, "a push of") {
		t.Errorf("the explanation is:\n%s", text)
	}
}

func TestASpectatorSeesARocketAfterTheDelay(t *testing.T) {
	const delay = 5 * time.Second
	g := newGame(t, server.Config{SpectatorDelay: delay, Rules: world.Rules{Weapons: world.BuiltInWeapons()[4:5]}}, logic.Hooks{})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	spectator := g.join(client.Options{Spectate: true})
	must(ada.Fire())
	fired := g.Now()
	isFlying := func() bool { return len(spectator.Projectiles()) == 1 }
	if !g.RunUntil(2*delay, isFlying) || g.Now().Sub(fired) < delay {
		t.Fatalf("after %v the spectator draws %v", g.Now().Sub(fired), spectator.Projectiles())
	}
	g.Run(2 * time.Second)
	if landed := only[client.Landed](t, spectator); landed.Pos.Z > -29.9 || isFlying() {
		t.Errorf("it landed at %v, want the wall", landed.Pos)
	}
}
