package hitreg

import (
	"errors"
	"math"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Shot is one pull of a trigger.
type Shot struct {
	// Shooter's own hitboxes are skipped. Zero is an ID like any other.
	Shooter world.ID
	// Team, unless it is zero, has the shot pass through the entities of that team.
	Team int
	// Unseen lists entities that were not sent to the shooter. Rays pass through them.
	// Projectiles do not, because they are still flying after the shooter's view has passed.
	Unseen []world.ID
	// Platform, unless it is zero, is the entity that the shooter stands on. It has carried them since their view, so the
	// cover rule does not take it for cover.
	Platform world.ID
	Origin   world.Vec3
	// Dirs has a direction, of any length but zero, for each pellet.
	Dirs []world.Vec3
	// Weapon, if set, limits the range and gives hits their damage. It also says whether the shot is a
	// sphere, what it goes through, and whether it bursts. If it has a speed, the shot is for [Judge.Launch].
	Weapon *world.Weapon

	// View is what the shooter drew. With neither a View nor a Latency, the shot is
	// judged in the present.
	View *snapshot.View
	// Latency is used only if View is nil. The shot is then rewound by that long through
	// the ring's own frames, which is only close to what was drawn. It is the whole age of
	// the picture: ping, interpolation delay and any wait in a queue.
	Latency time.Duration
	// Tick is the tick that is being run, from which the view's age is measured. Set it
	// if you judge a tick's shots before you record its frame. By default it is the tick
	// of the newest frame.
	Tick world.Tick
	// Delays, as far as they are known, are passed on to the verdict.
	Delays Delays
}

func (s *Shot) shooter() shooter {
	return shooter{id: s.Shooter, team: s.Team, weapon: s.Weapon, unseen: s.Unseen, platform: s.Platform}
}

func (s *Shot) check() error {
	switch {
	case !s.Origin.Finite():
		return errors.New("the shot's origin is not finite")
	case s.Weapon != nil && !(s.Weapon.Radius >= 0 && s.Weapon.BlastRadius >= 0):
		return errors.New("a radius of the shot's weapon is negative or not a number")
	case s.Latency < 0:
		return errors.New("the shot's latency is negative")
	case s.View != nil && s.View.To < s.View.From:
		return errors.New(`the view's "to" is before its "from"`)
	case s.View != nil && !(s.View.Frac >= 0 && s.View.Frac <= math.MaxFloat64):
		return errors.New("the view's fraction is negative or not finite")
	}
	for _, dir := range s.Dirs {
		if !dir.Finite() || dir == (world.Vec3{}) {
			return errors.New("the shot's direction is zero or not finite")
		}
	}
	return nil
}

var errNoDirection = errors.New("the shot has no direction")

// unit returns dir at length one, even if its square would overflow or vanish.
func unit(dir world.Vec3) world.Vec3 {
	if square := dir.Dot(dir); square < 1e-100 || square > 1e100 {
		most := max(math.Abs(dir.X), math.Abs(dir.Y), math.Abs(dir.Z))
		dir = world.Vec3{X: dir.X / most, Y: dir.Y / most, Z: dir.Z / most}
	}
	return dir.Unit()
}
