package shots

import (
	"errors"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Firing is what the server knows of a shot when the shot's input tick runs.
type Firing struct {
	Shooter world.ID
	Team    int
	// Platform is the solid object that the shooter rides, or zero.
	Platform world.ID
	// Number and Life are the client's: its number for the shot, and the life that it fired in.
	Number uint32
	Life   uint8

	// Origin, Cone and Weapon are the server's. Mispredicted is set if the client had others in mind.
	Cone         world.Cone
	Origin       world.Vec3
	Weapon       int
	Mispredicted bool
	// Aim is the shooter's camera, before any recoil.
	Aim world.Aim
	// Attack, if it is set, takes the place of Cone and Weapon.
	Attack *Attack

	// Expired is set if the shot came after its input tick was spent. Otherwise FireErr is what
	// [world.Game.Fire] returned.
	Expired bool
	FireErr error

	// Claimed is the client's view, Asked is its age, and Grant is what the checks made of it.
	Claimed snapshot.View
	Asked   time.Duration
	Grant   claim.Grant
	// Forecast is set if the client drew a forecast in place of its view.
	Forecast bool
	// Unseen lists the players who were withheld from that view, and Filters are those of its two snapshots.
	// Either is nil if it withheld no object.
	Unseen  []world.ID
	Filters [2]*delta.Filter
	// ByLogic and Explosion are as in a [Shot].
	ByLogic, Explosion bool

	// Delays are passed on to the verdict.
	Delays hitreg.Delays
	// Late is as in a [Shot].
	Late time.Duration
	// Age is the time since the trigger was pulled.
	Age time.Duration
	// NewsDelay is the age of the latest message from the server that the shooter could have had when they
	// fired. They did not know of anything more recent, such as their own death.
	NewsDelay time.Duration
	// MaxRewindAtT is how far a player at T is rewound, or zero without a T. OverT is set if the
	// shooter cannot play at T just now.
	MaxRewindAtT time.Duration
	OverT        bool
}

// denial returns why the shot could not be fired, if it could not.
func (f *Firing) denial() hitreg.Denial {
	switch {
	case f.Expired:
		return hitreg.DenyExpired
	case f.FireErr == nil:
		return hitreg.NotDenied
	case errors.Is(f.FireErr, world.ErrDead):
		return hitreg.DenyShooterDead
	case errors.Is(f.FireErr, world.ErrFrozen):
		return hitreg.DenyFrozen
	case errors.Is(f.FireErr, world.ErrCooldown):
		return hitreg.DenyCooldown
	}
	return hitreg.DenyEmpty
}

func (f *Firing) limits(live *settings.Live) Limits {
	limits := Limits{Mode: live.Mode, Window: live.Window, CoverGrace: live.CoverGrace}
	if !f.OverT || live.OverT == settings.OverTLead {
		limits.MaxRewindAtT = f.MaxRewindAtT
	}
	return limits
}

// withholds reports whether an object was withheld from the shot's view.
func (f *Firing) withholds(id world.ID) bool {
	return slices.ContainsFunc(f.Filters[:], func(filter *delta.Filter) bool { return filter != nil && filter.Withholds(id) })
}

// grant returns the moment to judge the shot at, if it runs in the given tick.
func (f *Firing) grant(tick world.Tick) claim.Grant {
	if f.Forecast {
		return claim.Grant{Moment: int64(tick-1) * world.Subticks, Clamp: hitreg.ClampForecast}
	}
	return f.Grant
}
