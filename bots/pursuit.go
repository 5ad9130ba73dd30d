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
	// urgent and exact are those of the latest objective.
	urgent, exact bool
	// The bot has been within a metre of lastPlace since arrived.
	lastPlace world.Vec3
	arrived   time.Time
}

func (p *pursuit) reset() {
	p.route = nil
	p.nextSearch = time.Time{}
}

// A course is what a route asks of a bot in one frame. The zero value is for a bot with no route.
type course struct {
	set bool
	yaw float64
	// atLift is set on the way onto a lift, up it and off it, where the map has no floor to probe for. The bot
	// stands still if waits is set too.
	atLift, waits bool
}

// course returns the way to go. It calls goal only to plan a route.
func (p *pursuit) course(now time.Time, self *world.Player, goal func(time.Time) objective) course {
	if self.Frozen > 0 || self.Paused != 0 || len(p.route) == 0 || self.Pos.Sub(p.lastPlace).Len() > 1 {
		p.lastPlace = self.Pos
		p.arrived = now
	}
	if now.Sub(p.arrived) > stuckAfter {
		p.route = nil
		p.nextSearch = now.Add(roamFor)
	}
	ridesUp := len(p.route) > 0 && p.routes.liftUnder(self) != nil
	if !now.Before(p.nextSearch) && !ridesUp {
		p.search(now, self.Pos, goal(now))
	}
	p.skipPassed(self.Pos)
	if len(p.route) == 0 {
		return course{}
	}
	next := p.route[0]
	c := course{set: true, yaw: yawOf(next.Sub(self.Pos)), atLift: ridesUp || p.routes.liftAt(next) != nil}
	c.waits = c.atLift && across(next, self.Pos) < 0.3
	return c
}

func (p *pursuit) search(now time.Time, feet world.Vec3, goal objective) {
	p.route = nil
	p.urgent = goal.urgent
	p.exact = goal.exact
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
		point := p.route[i]
		near, level := 0.8, 1.5
		if p.routes.liftAt(point) != nil {
			level = 0.3
		} else if p.exact && i == len(p.route)-1 {
			near = 0.3
		}
		if across(point, feet) < near && math.Abs(point.Y-feet.Y) < level {
			p.route = p.route[i+1:]
			return
		}
	}
}
