package movers

import (
	"slices"

	"github.com/hindsight/hindsight/world"
)

// bodyOf returns a player's body as a frame has it, which is where the movers of the present are to them.
func bodyOf(p *world.Player) world.Body {
	body := p.Body
	body.Pos = body.Pos.Add(p.Offset)
	return body
}

// isOccupied reports whether any of the players triggers a mover.
func (s *Set) isOccupied(m *mover, players []*world.Player) bool {
	if len(m.Regions) == 0 && !m.OnTouch {
		return false
	}
	solid := s.solidAt(m, m.along)
	return slices.ContainsFunc(players, func(p *world.Player) bool {
		body := bodyOf(p)
		inRegion := slices.ContainsFunc(m.Regions, func(region world.Bounds) bool { return s.isIn(body.Pos, region) })
		return inRegion || m.OnTouch && s.game.Touches(&body, &solid, touchGap)
	})
}

// isIn reports whether the box around a standing player overlaps a region.
func (s *Set) isIn(feet world.Vec3, region world.Bounds) bool {
	return feet.X+s.radius >= region.Min.X && feet.X-s.radius <= region.Max.X &&
		feet.Z+s.radius >= region.Min.Z && feet.Z-s.radius <= region.Max.Z &&
		feet.Y+s.height >= region.Min.Y && feet.Y <= region.Max.Y
}

// isBlocked reports whether a mover's next step back would take it into a player who does not ride its group.
func (s *Set) isBlocked(m *mover, players []*world.Player) bool {
	next := s.solidAt(m, m.along-1)
	return slices.ContainsFunc(players, func(p *world.Player) bool {
		body := bodyOf(p)
		if !s.game.Touches(&body, &next, -blockDepth) {
			return false
		}
		return !slices.ContainsFunc(m.group, func(other *mover) bool { return other.id == p.Ride.Platform })
	})
}
