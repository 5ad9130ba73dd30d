package world

import "math"

// Keys is a set of keys. Bits that no key has are ignored.
type Keys uint32

// The keys that a player has.
const (
	Forward Keys = 1 << iota
	Back
	Left
	Right
	Jump
	Crouch
	Reload
	// Use does nothing by itself. Game logic is told of the object that it is pressed at.
	Use
)

// The keys that act while they are held, if the rules give them anything to do.
const (
	// Sights aims down the sights, if the weapon has any.
	Sights Keys = 1 << (24 + iota)
	// Sprint needs a [Movement] with a SprintSpeed, and the leans need one with a LeanDistance.
	Sprint
	LeanLeft
	LeanRight
)

const (
	firstWeaponKey Keys = 1 << 8
	firstGameKey   Keys = 1 << 16
)

// GameKeys is the number of keys that mean whatever a game's logic makes of them.
const GameKeys = 8

// GameKey returns the game's own key with an index from 0 to [GameKeys]-1.
func GameKey(index int) Keys {
	if index < 0 || index >= GameKeys {
		return 0
	}
	return firstGameKey << index
}

// WeaponKey returns the key that selects the weapon with an index in [Rules].
func WeaponKey(index int) Keys {
	if index < 0 || index >= MaxWeapons {
		return 0
	}
	return firstWeaponKey << index
}

// axis returns 1, -1 or 0 for a pair of opposed keys.
func (k Keys) axis(positive, negative Keys) float64 {
	switch k & (positive | negative) {
	case positive:
		return 1
	case negative:
		return -1
	}
	return 0
}

// Aim is a direction of view in 65,536ths of a turn, which is how it is sent.
// Client and server both start from this form, so they trace the same ray.
type Aim struct {
	Yaw   uint16
	Pitch int16
}

const (
	aimStep  = 2 * math.Pi / (1 << 16)
	maxPitch = 1 << 14
)

// AimAt returns the aim nearest to the given angles. Pitch stops at straight up
// and straight down. An angle that is not finite counts as zero.
func AimAt(yaw, pitch float64) Aim {
	var a Aim
	if finite(yaw) {
		a.Yaw = uint16(int32(snap(math.Mod(yaw, 2*math.Pi)/aimStep, 1)))
	}
	if finite(pitch) {
		a.Pitch = int16(clamp(snap(pitch/aimStep, 1), -maxPitch, maxPitch))
	}
	return a
}

// Angles returns a's yaw, from 0 to 2π, and its pitch, from -π/2 to π/2.
func (a Aim) Angles() (yaw, pitch float64) {
	return mul(float64(a.Yaw), aimStep), mul(clamp(float64(a.Pitch), -maxPitch, maxPitch), aimStep)
}

// basis returns the unit vectors ahead of, to the right of and above the view.
func (a Aim) basis() (ahead, right, up Vec3) {
	yaw, pitch := a.Angles()
	sinYaw, cosYaw := Sincos(yaw)
	sinPitch, cosPitch := Sincos(pitch)
	ahead = Vec3{-mul(sinYaw, cosPitch), sinPitch, -mul(cosYaw, cosPitch)}
	right = Vec3{cosYaw, 0, -sinYaw}
	up = Vec3{mul(sinYaw, sinPitch), cosPitch, mul(cosYaw, sinPitch)}
	return ahead, right, up
}

// right returns the level unit vector to the right of the view.
func (a Aim) right() Vec3 {
	_, right, _ := a.basis()
	return right
}

// Dir returns the unit vector that a points along.
func (a Aim) Dir() Vec3 {
	ahead, _, _ := a.basis()
	return ahead
}

// Rotation returns the rotation that turns something which faces -Z to face along a, with no roll.
func (a Aim) Rotation() Quat {
	yaw, pitch := a.Angles()
	sinYaw, cosYaw := Sincos(mul(yaw, 0.5))
	sinPitch, cosPitch := Sincos(mul(pitch, 0.5))
	return Quat{Y: sinYaw, W: cosYaw}.after(Quat{X: sinPitch, W: cosPitch})
}

// Input is what a player did during one input tick.
type Input struct {
	// Held are the keys that are down at the end of the tick.
	Held Keys
	// Pressed are the keys that went down during the tick. A key that was tapped is
	// in Pressed but not in Held, and acts for this one tick.
	Pressed Keys
	// Aim is the latest sample of the player's aim.
	Aim Aim
}

// Set records that keys went down or came up.
func (in *Input) Set(keys Keys, down bool) {
	if down {
		in.Pressed |= keys &^ in.Held
		in.Held |= keys
	} else {
		in.Held &^= keys
	}
}
