package delta

import (
	"slices"

	"github.com/hindsight/hindsight/world"
)

// Own is what a client learns of its own player: all that prediction starts
// from, without loss.
type Own [ownCells]int32

// The indices of the cells of an [Own].
const (
	ownX = iota
	ownY
	ownZ
	ownVelX
	ownVelY
	ownVelZ
	ownCrouch
	ownGrounded
	ownCooldown
	ownReloading
	ownShots
	ownAmmo // one for each weapon
)

// The indices of the fields that seldom change.
const (
	ownWeapon = ownAmmo + world.MaxWeapons + iota
	ownWarp
	ownSpawnYaw
	ownLife
	// The client does not predict the health, the team or the match.
	ownHealth
	ownTeam
	ownMatch
	// The first codec lacks the cells from ownMissing on, which only game logic and newer rules set.
	ownMissing
	ownLimited
	ownFrozen
	ownHaste
	ownPaused
	ownStreak
	ownRecovering
	ownSights
	ownPushIn
	ownPushX
	ownPushY
	ownPushZ
	ownLean
	// A platform's ID is split after its lowest platformLowBits bits.
	ownPlatformLow
	ownPlatformHigh
	ownRideX
	ownRideY
	ownRideZ
	ownRideRotX
	ownRideRotY
	ownRideRotZ
	ownRideRotW
	ownReserve // one for each weapon
	ownCells   = ownReserve + world.MaxWeapons
)

const platformLowBits = 24

// OwnOf returns the state of p during the match with the given number.
func OwnOf(p *world.Player, match uint32) Own {
	o := Own{
		ownX:         quantise(p.Pos.X, world.PositionSteps),
		ownY:         quantise(p.Pos.Y, world.PositionSteps),
		ownZ:         quantise(p.Pos.Z, world.PositionSteps),
		ownVelX:      quantise(p.Vel.X, world.VelocitySteps),
		ownVelY:      quantise(p.Vel.Y, world.VelocitySteps),
		ownVelZ:      quantise(p.Vel.Z, world.VelocitySteps),
		ownCrouch:    packCrouch(p.Crouch),
		ownGrounded:  bit(p.Grounded),
		ownWeapon:    int32(p.Gun.Weapon),
		ownCooldown:  int32(p.Gun.Cooldown),
		ownReloading: int32(p.Gun.Reloading),
		ownShots:     int32(p.Shots),
		ownHealth:    int32(p.Health),
		ownLife:      int32(p.Life),
		ownSpawnYaw:  int32(p.SpawnYaw),
		ownWarp:      int32(p.Warp),
		ownTeam:      int32(p.Team),
		ownMatch:     int32(match),
		ownMissing:   int32(p.Gun.Missing),
		ownLimited:   int32(p.Gun.Limited),
		ownFrozen:    p.Frozen,
		ownHaste:     int32(p.Haste),
		ownPaused:    p.Paused,

		ownStreak:     int32(p.Gun.Streak),
		ownRecovering: int32(p.Gun.Recovering),
		ownSights:     int32(p.Gun.Sights),
		ownPushIn:     int32(p.PushIn),
		ownPushX:      quantise(p.Push.X, world.VelocitySteps),
		ownPushY:      quantise(p.Push.Y, world.VelocitySteps),
		ownPushZ:      quantise(p.Push.Z, world.VelocitySteps),

		ownLean:         quantise(p.Lean, world.PositionSteps),
		ownPlatformLow:  int32(p.Ride.Platform & (1<<platformLowBits - 1)),
		ownPlatformHigh: int32(p.Ride.Platform >> platformLowBits),
		ownRideX:        quantise(p.Ride.Pos.X, world.PositionSteps),
		ownRideY:        quantise(p.Ride.Pos.Y, world.PositionSteps),
		ownRideZ:        quantise(p.Ride.Pos.Z, world.PositionSteps),
	}
	o[ownRideRotX], o[ownRideRotY], o[ownRideRotZ], o[ownRideRotW] = quantiseQuat(p.Ride.Rot)
	for i, ammo := range p.Gun.Ammo {
		o[ownAmmo+i] = int32(ammo)
		o[ownReserve+i] = int32(p.Gun.Reserve[i])
	}
	return o
}

// Player is the inverse of [OwnOf]. It has no aim, no score and no offset.
func (o *Own) Player() world.Player {
	p := world.Player{
		Body: world.Body{
			Pos:      dequantiseVec(o[ownX:], world.PositionSteps),
			Vel:      dequantiseVec(o[ownVelX:], world.VelocitySteps),
			Crouch:   unpackCrouch(o[ownCrouch]),
			Grounded: o[ownGrounded] == 1,
		},
		Gun: world.Gun{
			Weapon: int(o[ownWeapon]), Cooldown: int(o[ownCooldown]), Reloading: int(o[ownReloading]),
			Missing: world.WeaponSet(o[ownMissing]), Limited: world.WeaponSet(o[ownLimited]),
			Streak: int16(o[ownStreak]), Recovering: int16(o[ownRecovering]), Sights: int16(o[ownSights]),
		},
		Ride: world.Ride{
			Platform: world.ID(o[ownPlatformHigh])<<platformLowBits + world.ID(o[ownPlatformLow]),
			Pos:      dequantiseVec(o[ownRideX:], world.PositionSteps),
			Rot:      dequantiseQuat(o[ownRideRotX], o[ownRideRotY], o[ownRideRotZ], o[ownRideRotW]),
		},
		Lean:     float64(o[ownLean]) / world.PositionSteps,
		Push:     dequantiseVec(o[ownPushX:], world.VelocitySteps),
		PushIn:   uint8(o[ownPushIn]),
		Frozen:   o[ownFrozen],
		Paused:   o[ownPaused],
		Haste:    int16(min(max(o[ownHaste], -100), world.MaxHaste)),
		Health:   int(o[ownHealth]),
		Life:     uint8(o[ownLife]),
		Shots:    uint8(o[ownShots]),
		SpawnYaw: uint16(o[ownSpawnYaw]),
		Warp:     uint8(o[ownWarp]),
		Team:     int(o[ownTeam]),
	}
	for i := range p.Gun.Ammo {
		p.Gun.Ammo[i] = int(o[ownAmmo+i])
		p.Gun.Reserve[i] = int16(o[ownReserve+i])
	}
	return p
}

// packCrouch returns the whole steps of a stance. The codes above those are for the half steps that a
// very slow crouch passes through, from revision 2 of the rules. It never passes through the last, whose code
// would not fit.
func packCrouch(crouch float64) int32 {
	halves := quantise(crouch, 2*world.CrouchSteps)
	if halves%2 == 0 {
		return halves / 2
	}
	return world.CrouchSteps + 1 + halves/2
}

func unpackCrouch(code int32) float64 {
	steps := float64(code)
	if code > world.CrouchSteps {
		steps -= world.CrouchSteps + 0.5
	}
	return steps / world.CrouchSteps
}

// Match returns the number of the match, which seeds spread.
func (o *Own) Match() uint32 { return uint32(o[ownMatch]) }

// Acted reports whether the player has fired, been hurt or spawned since an earlier state, or is about to be pushed.
func (o *Own) Acted(since *Own) bool {
	return o[ownShots] != since[ownShots] || o[ownHealth] != since[ownHealth] || o[ownLife] != since[ownLife] || o[ownPushIn] != 0
}

// Confirms reports whether a prediction was right in all that the next step
// depends on.
func (o *Own) Confirms(predicted *world.Player) bool {
	p := OwnOf(predicted, 0)
	alive := o[ownHealth] > 0
	return slices.Equal(o[:ownHealth], p[:ownHealth]) && slices.Equal(o[ownMissing:], p[ownMissing:]) && alive == predicted.Alive()
}
