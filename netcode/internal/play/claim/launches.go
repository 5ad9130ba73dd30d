package claim

import "github.com/hindsight/hindsight/world"

// noteLaunch starts an arc if the server has spawned, teleported or thrown the player since the last tick.
func (t *fallTick) noteLaunch() {
	p := t.p
	spawned := !t.alive || p.Life != t.life
	teleported := p.Warp != t.warp
	switch {
	case spawned || teleported:
		start := arc{ceiling: p.Pos.Y + t.headroom(), grace: newsGrace}
		*t.fall = fall{alive: true, life: p.Life, jump: start, pad: start, bounce: start, summit: start.ceiling}
	case !p.Grounded && !t.pushEnds: // a jump pad has acted
		t.throw(p.Pos.Y, p.Vel)
	}
	t.warp = p.Warp
}

// throw starts the arc of a jump pad.
func (t *fallTick) throw(y float64, vel world.Vec3) {
	t.pad = throwFrom(y+t.headroom(), max(vel.Y, 0)+t.pushRise, t.gravity)
	t.summit = max(t.summit, t.summitFrom(y, vel.Len()+t.pushRise))
}

// notePush adds a push to the arcs as soon as it is announced, since a game adds it as soon as it is told.
func (t *fallTick) notePush() {
	if t.pushEnds {
		t.push = world.Vec3{}
	}
	if added := t.p.Push.Sub(t.push); added != (world.Vec3{}) {
		t.jump.push(max(added.Y, 0), t.gravity)
		t.pad.push(max(added.Y, 0), t.gravity)
		t.bounce.push(max(added.Y, 0), t.gravity)
		t.summit = max(t.summit, t.summitFrom(t.p.Pos.Y, jumpSpeed(t.rules)+added.Len()))
	}
	t.push = t.p.Push
	t.pushEnds = t.p.PushIn == 1

	t.pushLeft -= t.seconds
	if t.push.Y > 0 {
		t.pushRise = t.push.Y
		t.pushLeft = fallGrace
	} else if t.pushLeft <= 0 {
		t.pushRise = 0
	}
}

// noteHiddenPad starts the arc of a jump pad that the player's state will not show. A push may hide it, or a long move
// may have dipped onto it, below its straight line.
func (t *fallTick) noteHiddenPad(to world.Vec3, unseen float64) {
	from := t.p.Pos
	dip := world.Vec3{Y: min(leastTerminalSpeed*unseen, t.rules.Height+t.rules.JumpHeight)}
	for _, way := range [...][2]world.Vec3{{from, to}, {from, from.Sub(dip)}, {from.Sub(dip), to.Sub(dip)}} {
		placed := t.tryMove(way[0], way[1])
		if !placed.Grounded && placed.Warp == t.p.Warp {
			t.throw(min(from.Y, to.Y), placed.Vel)
			return
		}
	}
}

// tryMove returns the player as a move would leave them, without any push. They are off the ground if a jump pad or a
// teleporter has acted.
func (t *fallTick) tryMove(from, to world.Vec3) world.Player {
	placed := *t.p
	placed.Pos = from
	placed.PushIn = 0
	t.game.PlaceAmong(&placed, world.Input{}, world.Body{Pos: to, Crouch: placed.Crouch}, t.around)
	return placed
}
