package delta

import (
	"math"
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// The grids of a [State]: 4 mm, a quarter of a metre per second, and a sixth of a degree.
const (
	stepsPerMetre = 256
	speedSteps    = 4
	angleBits     = 11
)

// A State is what every client learns of a player or an object, as whole numbers. It is
// coarser than the world's own state, and it is what is drawn and judged.
type State [stateCells]int32

// The indices of the cells of a [State].
const (
	stateX = iota
	stateY
	stateZ
	stateYaw
	statePitch
	stateCrouch
	stateShots
	stateAlive
	stateLife
	stateKills
	stateDeaths
	stateWarp
	stateWeapon
	stateTeam
	stateHidden
	// Under dead reckoning, the position is where the player was on the tick stateSince, and moves on from
	// there by the drift and the fall.
	stateSince
	stateDriftX
	stateDriftY
	stateDriftZ
	stateFall
	// The first codec lacks the cells from stateVelX on.
	stateVelX
	stateVelY
	stateVelZ
	stateGrounded
	stateLean
	// A game without an animated rig sends none of the next five.
	stateRig
	stateClipA
	stateStartA
	stateClipB
	stateStartB
	// stateKind is 0 in an empty slot, 1 for a player, and for an object the index of its kind plus 1.
	stateKind
	stateScore
	stateCells
)

// An object has its health, and a solid one its rotation, in cells that only players need otherwise.
const (
	stateHealth = stateScore
	stateRotX   = stateShots
	stateRotY   = stateKills
	stateRotZ   = stateDeaths
	stateRotW   = stateWeapon
)

// quantise returns x on a grid with the given steps to a unit.
func quantise(x, steps float64) int32 { return int32(math.Floor(float64(x*steps) + 0.5)) }

func bit(set bool) int32 {
	if set {
		return 1
	}
	return 0
}

// StateOf returns the state of p, moved by their offset. Their score is their kills.
func StateOf(p *world.Player) State {
	s := State{
		stateKind:     1,
		stateShots:    int32(p.Shots),
		stateAlive:    bit(p.Alive()),
		stateLife:     int32(p.Life),
		stateKills:    int32(p.Kills),
		stateDeaths:   int32(p.Deaths),
		stateScore:    int32(p.Kills),
		stateWarp:     int32(p.Warp),
		stateWeapon:   int32(p.Gun.Weapon),
		stateTeam:     int32(p.Team),
		stateGrounded: bit(p.Grounded),
		stateLean:     quantise(p.Lean, stepsPerMetre),
	}
	s.setPose(p.Pos.Add(p.Offset), p.Vel, p.Aim, p.Crouch)
	return s
}

func (s *State) setPose(pos, vel world.Vec3, aim world.Aim, crouch float64) {
	// An aim has 16 bits, and is rounded to angleBits.
	const drop = 16 - angleBits
	const half = 1 << (drop - 1)
	s[stateX] = quantise(pos.X, stepsPerMetre)
	s[stateY] = quantise(pos.Y, stepsPerMetre)
	s[stateZ] = quantise(pos.Z, stepsPerMetre)
	s[stateVelX] = quantise(vel.X, speedSteps)
	s[stateVelY] = quantise(vel.Y, speedSteps)
	s[stateVelZ] = quantise(vel.Z, speedSteps)
	s[stateYaw] = int32((aim.Yaw + half) >> drop)
	s[statePitch] = (int32(aim.Pitch) + half) >> drop
	s[stateCrouch] = quantise(crouch, world.CrouchSteps)
}

func (s *State) present() bool { return s[stateKind] != 0 }

func (s *State) velocityCells() [3]int32 { return [3]int32(s[stateVelX:]) }

// ObjectPos returns an object's position.
func (s *State) ObjectPos() world.Vec3 { return dequantiseVec(s[stateX:], stepsPerMetre) }

// Velocity returns the velocity, in metres per second.
func (s *State) Velocity() world.Vec3 { return dequantiseVec(s[stateVelX:], speedSteps) }

// Grounded reports whether the player stands on something.
func (s *State) Grounded() bool { return s[stateGrounded] == 1 }

// Health returns an object's health.
func (s *State) Health() int { return int(s[stateHealth]) }

// Score returns a player's score.
func (s *State) Score() int { return int(s[stateScore]) }

// SetScore is the inverse of Score.
func (s *State) SetScore(score int) { s[stateScore] = int32(score) }

// Continues reports whether s is of the same life as an earlier state, with no teleport between them.
func (s *State) Continues(earlier *State) bool {
	return s[stateLife] == earlier[stateLife] && s[stateWarp] == earlier[stateWarp]
}

// SameAs reports whether two states of a player agree in all but the score, which game logic may have set.
// With firstCodec, it compares only what that codec has.
func (s *State) SameAs(other *State, firstCodec bool) bool {
	cells := stateScore
	if firstCodec {
		cells = firstStateCells
	}
	return slices.Equal(s[:cells], other[:cells])
}

// Alive reports whether the player can be seen and shot.
func (s *State) Alive() bool { return s[stateAlive] == 1 }

// Hidden reports whether the player's pose is kept from this client.
func (s *State) Hidden() bool { return s[stateHidden] == 1 }

// hide leaves only what the scoreboard needs.
func (s *State) hide() {
	*s = State{
		stateKind:   s[stateKind],
		stateScore:  s[stateScore],
		stateAlive:  s[stateAlive],
		stateKills:  s[stateKills],
		stateDeaths: s[stateDeaths],
		stateTeam:   s[stateTeam],
		stateRig:    s[stateRig],
		stateHidden: 1,
	}
}

// Shots returns the player's count of shots, which wraps around.
func (s *State) Shots() uint8 { return uint8(s[stateShots]) }

// Weapon returns the index of the weapon in the player's hand.
func (s *State) Weapon() int { return int(s[stateWeapon]) }

// Team returns the player's team.
func (s *State) Team() int { return int(s[stateTeam]) }

// KillsAndDeaths returns the player's.
func (s *State) KillsAndDeaths() (kills, deaths int) { return int(s[stateKills]), int(s[stateDeaths]) }

// Place returns the player or the object at a tick, without a shape.
func (s *State) Place(id world.ID, tick world.Tick) snapshot.Entity {
	const angleStep = 2 * math.Pi / (1 << angleBits)
	return snapshot.Entity{
		ID:     id,
		Life:   uint32(s[stateLife]),
		Warp:   uint32(s[stateWarp]),
		Team:   s.Team(),
		Pos:    s.position(tick),
		Yaw:    float64(s[stateYaw]) * angleStep,
		Pitch:  float64(s[statePitch]) * angleStep,
		Crouch: float64(s[stateCrouch]) / world.CrouchSteps,
		Lean:   float64(s[stateLean]) / stepsPerMetre,
	}
}

// quantiseQuat returns the cells of a rotation that has been rounded.
func quantiseQuat(q world.Quat) (x, y, z, w int32) {
	const steps = world.RotationSteps
	return quantise(q.X, steps), quantise(q.Y, steps), quantise(q.Z, steps), quantise(q.W, steps)
}

func dequantiseQuat(x, y, z, w int32) world.Quat {
	const steps = world.RotationSteps
	return world.Quat{X: float64(x) / steps, Y: float64(y) / steps, Z: float64(z) / steps, W: float64(w) / steps}
}

func dequantiseVec(xyz []int32, steps float64) world.Vec3 {
	return world.Vec3{X: float64(xyz[0]) / steps, Y: float64(xyz[1]) / steps, Z: float64(xyz[2]) / steps}
}
