package bots

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/world"
)

const (
	// A bot searches for a route this often: sooner if the last search found only the start of one.
	searchEvery      = 700 * time.Millisecond
	searchAgainAfter = 150 * time.Millisecond
	// A bot that has hardly moved for stuckAfter gives up its route, and roams for roamFor.
	stuckAfter = 1500 * time.Millisecond
	roamFor    = 1200 * time.Millisecond
	// lookAhead is how many points of its route a bot checks, to find how far along it is.
	lookAhead = 3
)

// A pursuit takes a bot along a route to its objective.
type pursuit struct {
	routes *routeMap
	// route is what is left of the points, in the memory of buffer.
	route, buffer []world.Vec3
	nextSearch    time.Time
	// urgent is that of the latest objective.
	urgent bool
	// The bot has been within a metre of lastPlace since arrived.
	lastPlace world.Vec3
	arrived   time.Time
}

func (p *pursuit) reset() {
	p.route = nil
	p.nextSearch = time.Time{}
}

// heading returns the way to go, or false if the bot has no route. It calls goal only to plan one.
func (p *pursuit) heading(now time.Time, self *world.Player, goal func() objective) (yaw float64, ok bool) {
	if self.Frozen > 0 || len(p.route) == 0 || self.Pos.Sub(p.lastPlace).Len() > 1 {
		p.lastPlace = self.Pos
		p.arrived = now
	}
	if now.Sub(p.arrived) > stuckAfter {
		p.route = nil
		p.nextSearch = now.Add(roamFor)
	}
	if !now.Before(p.nextSearch) {
		p.search(now, self.Pos, goal())
	}
	p.skipPassed(self.Pos)
	if len(p.route) == 0 {
		return 0, false
	}
	return yawOf(p.route[0].Sub(self.Pos)), true
}

func (p *pursuit) search(now time.Time, feet world.Vec3, goal objective) {
	p.route = nil
	p.urgent = goal.urgent
	p.nextSearch = now.Add(searchEvery)
	if !goal.set {
		return
	}
	route, complete := p.routes.find(p.buffer[:0], feet, goal.pos)
	if complete {
		route = append(route, goal.pos)
	} else {
		p.nextSearch = now.Add(searchAgainAfter)
	}
	p.route = route
	p.buffer = route
}

// skipPassed drops the points up to the furthest that the bot has come to, of the next few.
func (p *pursuit) skipPassed(feet world.Vec3) {
	for i := min(len(p.route), lookAhead) - 1; i >= 0; i-- {
		line := p.route[i].Sub(feet)
		if math.Hypot(line.X, line.Z) < 0.8 && math.Abs(line.Y) < 1.5 {
			p.route = p.route[i+1:]
			return
		}
	}
}
