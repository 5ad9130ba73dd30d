package claim

import "github.com/hindsight/hindsight/world"

// drop brings the player down by one tick's fall. They are pulled back only once they have landed, or have met a pad or a
// teleporter, so that their game goes on from there.
func (t *fallTick) drop() (world.Body, Fault) {
	t.dropSpeed = min(t.dropSpeed+float64(t.rules.Gravity*t.seconds), maxFallSpeed)
	// The least step is one that rounding cannot swallow.
	const leastStep = 0.05
	to := t.p.Body
	var landed bool
	to.Pos, landed = t.game.DropBody(to, max(t.dropSpeed*t.seconds, leastStep), t.around)
	if !landed && t.tryMove(t.p.Pos, to.Pos).Grounded {
		return to, NoFault
	}
	t.dropping = false
	t.jump = arc{ceiling: to.Pos.Y, grace: newsGrace}
	t.pad = t.jump
	t.bounce = t.jump
	return to, Flying
}

// Landing returns where a player who has nothing under their feet comes down, at once. It reports false if they have footing.
// Over a void, the place is one that kills.
func Landing(game *world.Game, p *world.Player, around *world.Surroundings) (world.Vec3, bool) {
	if _, found := game.FootingOf(p.Body, footGap, around); found {
		return world.Vec3{}, false
	}
	// Each step is twice as long as the last, so the height of the map does not matter.
	const belowMap = 20
	bottom := game.Map().Bounds().Min.Y - belowMap
	body := p.Body
	landed := false
	for depth := 1.0; !landed && body.Pos.Y > bottom+1; depth *= 2 {
		body.Pos, landed = game.DropBody(body, min(depth, body.Pos.Y-bottom), around)
	}
	return body.Pos, true
}
