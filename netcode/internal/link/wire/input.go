package wire

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// The limits of an [Input].
const (
	// MaxShotsPerTick is more than the fastest gun fires in the longest tick.
	MaxShotsPerTick = 4
	// KeyCount is the number of keys that an event can name. Without [FeatureSnapshots2], it is FirstKeyCount.
	KeyCount      = 28
	FirstKeyCount = 16
)

// The bytes that an encoded [Input] takes at most in either form, by itself and for each entry.
const (
	InputSize     = 112
	AimSampleSize = 6
	KeyEventSize  = 4
	ShotSize      = 20
	MoveSize      = 16
	ViewSize      = 5
)

// Input is everything that a player did in the input ticks from First up to, but
// not including, End. Each list is in the order of its ticks.
type Input struct {
	First, End world.Tick
	Aims       []AimSample
	Keys       []KeyEvent
	Shots      []Trigger
	Moves      []Move
	// Views is empty, or has the view at the end of each tick. None starts later than the claim's.
	Views []View
	// Backlog is how many more ticks have ended, for which there was no room.
	Backlog uint16

	Claim
}

// A Claim is the state of a client as it sends an [Input].
type Claim struct {
	// View is what the client is drawing, at the moment Subtick within the input tick [Input.End].
	View    View
	Subtick uint8
	// SnapshotAck is the tick of the client's newest snapshot.
	SnapshotAck world.Tick
	// Recoveries counts the times that the client's clock has skipped or paused. It wraps around.
	Recoveries uint8
}

// An AimSample is where a player aimed at the end of an input tick.
type AimSample struct {
	Tick world.Tick
	Aim  world.Aim
}

// A KeyEvent is the press or the release of the key with the bit 1<<Key.
type KeyEvent struct {
	Tick world.Tick
	Key  uint8
	Down bool
}

// A Move is where a client-moved player is at the end of an input tick, on the grids of a
// [world.Body]. The server ignores it unless its Era is the player's: see [EraOf].
type Move struct {
	Tick        world.Tick
	Pos         [3]int32
	Crouch, Era uint8
}

// EraOf returns a number that changes whenever the server puts a player somewhere else.
func EraOf(p *world.Player) uint8 { return p.Life + p.Warp }

// NewMove returns the move nearest to a position and a stance, which must be finite.
func NewMove(pos world.Vec3, crouch float64, era uint8) Move {
	m := Move{Crouch: uint8(math.Round(min(max(crouch, 0), 1) * world.CrouchSteps)), Era: era}
	for i, x := range [...]float64{pos.X, pos.Y, pos.Z} {
		m.Pos[i] = int32(min(max(math.Round(x*world.PositionSteps), math.MinInt32), math.MaxInt32))
	}
	return m
}

// Body returns the move's position and stance.
func (m *Move) Body() world.Body {
	pos := world.Vec3{X: float64(m.Pos[0]), Y: float64(m.Pos[1]), Z: float64(m.Pos[2])}
	return world.Body{Pos: pos.Scale(1.0 / world.PositionSteps), Crouch: float64(m.Crouch) / world.CrouchSteps}
}

// A Trigger is one pull of the trigger, as a client reports it.
type Trigger struct {
	Tick    world.Tick
	Subtick uint8
	Life    uint8
	Aim     world.Aim
	// Checksum is the sum of [Checksum] and [ConeChecksum], as the client predicted them.
	Checksum uint16
	View     View
}

// Checksum digests what a shot starts from: FNV-1a over the little-endian bytes of
// the eye's three numbers. The two halves of that and the weapon's index are added.
func Checksum(eye world.Vec3, weapon int) uint16 {
	const fnvOffset, fnvPrime = 2166136261, 16777619
	h := uint32(fnvOffset)
	for _, x := range [...]float64{eye.X, eye.Y, eye.Z} {
		bits := math.Float64bits(x)
		for range 8 {
			h = (h ^ uint32(byte(bits))) * fnvPrime
			bits >>= 8
		}
	}
	return uint16(h + h>>16 + uint32(weapon))
}

// ConeChecksum is added to a shot's [Checksum]. It digests how the shot's cone differs from that of its aim and its
// weapon's own spread, so it is zero for a weapon that movement, sights and recoil do not affect.
func ConeChecksum(cone world.Cone, aim world.Aim, weapon *world.Weapon) uint16 {
	spread := int64(math.Floor((cone.Spread - weapon.Spread) * (1 << 20)))
	return cone.Aim.Yaw - aim.Yaw + 31*uint16(cone.Aim.Pitch-aim.Pitch) + uint16(spread)
}

// Decode overwrites in from buf, which is in either form, reusing its lists. Input ticks are taken to be
// near inputTick, and those of snapshots near serverTick.
func (in *Input) Decode(buf []byte, inputTick, serverTick world.Tick) (err error) {
	defer recoverMalformed(&err)
	if isPacked(buf) {
		in.unpack(buf, inputTick, serverTick)
	} else {
		in.readFirst(buf, inputTick, serverTick)
	}
	in.check()
	return nil
}

// check stops the decoder unless in keeps the rules of every form.
func (in *Input) check() {
	for _, k := range in.Keys {
		require(k.Key < KeyCount, "a key is unknown")
	}
	for i := MaxShotsPerTick; i < len(in.Shots); i++ {
		require(in.Shots[i-MaxShotsPerTick].Tick != in.Shots[i].Tick, "a tick has too many shots")
	}
	for _, m := range in.Moves {
		require(m.Crouch <= world.CrouchSteps, "a stance is out of range")
	}
}

// reset empties in, but keeps the memory of its lists.
func (in *Input) reset() {
	*in = Input{Aims: in.Aims[:0], Keys: in.Keys[:0], Shots: in.Shots[:0], Moves: in.Moves[:0], Views: in.Views[:0]}
}

// entryTick returns the tick of a list's entry, given its distance from First and the tick of
// the entry before it.
func (in *Input) entryTick(at uint16, previous world.Tick) world.Tick {
	tick := in.First + world.Tick(at)
	require(tick >= previous && tick < in.End, "an entry is out of order or past the last tick")
	return tick
}
