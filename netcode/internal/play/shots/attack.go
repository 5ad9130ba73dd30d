package shots

import (
	"cmp"
	"fmt"
	"time"

	"github.com/hindsight/hindsight/world"
)

// An Attack is a shot as a studio's own server gives it to a referee, which knows nothing of that game's guns.
type Attack struct {
	// Weapon has been through [PrepareWeapon].
	Weapon world.Weapon
	// Dirs has a unit vector for each pellet, and at least one.
	Dirs []world.Vec3
	// Aimed and Strayed are as in a [Shot].
	Aimed   bool
	Strayed float64
}

// MaxLength bounds the coordinates and the sizes that a referee is given, in metres.
const MaxLength = 1e6

// PrepareWeapon returns a weapon for an [Attack], with its defaults and without what only a gun in a match uses. Nil is a
// plain ray. The error names the first field that is out of range.
func PrepareWeapon(given *world.Weapon) (world.Weapon, error) {
	w := *cmp.Or(given, &world.Weapon{})
	w.Name = cmp.Or(w.Name, "weapon")
	w.Pellets = 0
	w.Recoil = nil
	longest := cmp.Or(w.Speed*world.MaxFlight.Seconds(), 4*MaxLength)
	w.Range = min(cmp.Or(w.Range, longest), longest)
	if !(w.Range > 0 && max(w.Radius, w.BlastRadius) <= MaxLength) {
		return w, fmt.Errorf("want a range above 0, a speed that is not negative, and no radius above %g", MaxLength)
	}

	// The limits of a match that are left out here only keep its messages small.
	inMatch := w
	inMatch.Cooldown = time.Second
	inMatch.Magazine = 1
	inMatch.BlastRadius = min(w.BlastRadius, 1)
	inMatch.Range = min(w.Range, 4*world.MaxCoordinate)
	if w.Speed == 0 {
		inMatch.Range = 1
		inMatch.Radius = min(w.Radius, 1)
	}
	return w, inMatch.Check()
}
