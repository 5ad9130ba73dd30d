package vectors_test

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// armedGame is played on the course, with weapons that have recoil, sights, bounces and fuses.
func armedGame() *world.Game {
	const ms = time.Millisecond
	weapons := world.BuiltInWeapons()[3:]
	weapons = append(weapons,
		world.Weapon{
			Name: "carbine", Damage: 9, Range: 90, Spread: 0.01, Cooldown: 70 * ms, Magazine: 25, ReloadTime: 300 * ms,
			MovingSpread: 0.03, AirSpread: 0.995, SightsTime: 130 * ms, SightsSpread: 0.3, SightsSlowdown: 0.55,
			Recoil: &world.Recoil{Pattern: []world.RecoilKick{{Up: 0.01}, {Right: -0.013, Up: 0.03}, {Right: 0.4, Up: 0.9}}, Recovery: 150 * ms},
		},
		world.Weapon{Name: "ball", Range: 300, Speed: 45, Gravity: 9.8, Radius: 0.3, Bounces: 32, Bounciness: 0.9, Cooldown: time.Second, Magazine: 1},
		world.Weapon{Name: "ricochet", Damage: 5, Range: 200, Speed: 80, Bounces: 5, Bounciness: 1, Cooldown: time.Second, Magazine: 1},
	)
	return must(world.NewGame(games()[0].Map(), world.Rules{Rig: version1Rig(), Weapons: weapons}, 60))
}

// handling has the armed game's welcome, and then runs of players who aim, fire bursts and are pushed.
func handling(gen generator) []vector {
	g := armedGame()
	vs := []vector{{"welcome": encode(&wire.Welcome{TickRate: 60, AimRate: 30, SnapshotRate: 30, Rules: g.Rules(), MapSize: 1})}}
	const carbine = 5
	for range 30 {
		p := world.Player{Body: world.Body{Pos: vec(gen.between(-8, 8), gen.between(0, 3), gen.between(-8, 8))}, Health: 100}
		p.Gun.Weapon = carbine - gen.IntN(2)
		p.PushLater(gen.point(12), 1+gen.IntN(100))
		own := delta.OwnOf(&p, 0)
		p = own.Player()
		var legs [][]any
		for range 16 {
			in := gen.input()
			in.Pressed &= world.Jump | world.Reload | world.WeaponKey(carbine)
			if gen.oneIn(2) {
				in.Held |= world.Sights
			}
			aim := gen.aim()
			ticks := 1 + gen.IntN(30)
			fires := gen.oneIn(2)
			leg := []any{in.Held, in.Pressed, in.Aim.Yaw, aim.Yaw, aim.Pitch, fires, ticks}
			var seen doubles
			for range ticks {
				cone := g.Cone(&p, aim)
				seen = append(seen, cone.Spread).ints(int(cone.Aim.Yaw), int(cone.Aim.Pitch), int(wire.ConeChecksum(cone, aim, g.Weapon(&p))))
				seen = seen.ints(bit(fires && g.Fire(&p, 100) == nil))
				g.Step(&p, in)
				seen = seen.player(&p).vecs(p.Push).ints(int(p.PushIn), int(p.Gun.Streak), int(p.Gun.Recovering), int(p.Gun.Sights))
				in.Pressed = 0
			}
			legs = append(legs, append(leg, seen.digest()))
		}
		vs = append(vs, vector{"own": own.AppendDelta(nil, nil), "legs": legs})
	}
	return vs
}

// paths has launches in the armed game, each with every arc of its flight.
func paths(gen generator) (vs []vector) {
	g := armedGame()
	for i, w := range g.Rules().Weapons {
		for n := 0; n < 30 && w.Speed > 0; n++ {
			origin := vec(gen.between(-8, 8), gen.between(0.1, 3), gen.between(-8, 8))
			dir := gen.aim().Dir()
			var arcs doubles
			path := w.Path(g.Map(), origin, dir)
			for more := true; more; more = path.Next() {
				middle := (path.Start + path.End) / 2
				arcs = append(arcs, path.End).vecs(path.Stop, path.At(middle), path.Velocity(middle))
			}
			vs = append(vs, vector{"weapon": i, "origin": doubles{}.vecs(origin), "dir": doubles{}.vecs(dir), "arcs": arcs.digest()})
		}
	}
	return vs
}

// projectiles has messages of news, each with what it decodes to.
func projectiles(gen generator) (vs []vector) {
	for range 20 {
		near := world.Tick(gen.IntN(1 << 30))
		var message []byte
		for range 1 + gen.IntN(4) {
			news := wire.Projectile{
				Phase: wire.Phase(1 + 2*gen.IntN(4)), Shooter: world.ID(1 + gen.IntN(world.MaxPlayers)), ByLogic: gen.oneIn(2),
				Number: uint16(gen.Uint32()), Weapon: gen.IntN(world.MaxWeapons),
				Moment: int64(near)*world.Subticks + int64(gen.IntN(1<<20)-1<<19), Pos: gen.point(300), Dir: gen.aim().Dir(),
			}
			message = news.AppendTo(message)
		}
		var says doubles
		for _, p := range must(wire.AppendProjectiles(nil, message, near)) {
			says = says.ints(int(p.Phase), int(p.Shooter), bit(p.ByLogic), int(p.Number), p.Weapon, int(p.Moment)).vecs(p.Pos, p.Dir)
		}
		vs = append(vs, vector{"message": message, "near": near, "says": says.digest()})
	}
	return vs
}
