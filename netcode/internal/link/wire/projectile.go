package wire

import (
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// A Projectile is news of one: its launch or its end. A message of the reliable channel holds one or more of them,
// for clients that have [FeatureSnapshots2]. They are too small and too frequent for a FlatBuffer.
type Projectile struct {
	Phase Phase
	// Shooter, ByLogic and Number identify it. Number is the low bits of its shot's.
	Shooter world.ID
	ByLogic bool
	Number  uint16
	// Weapon is an index in the rules.
	Weapon int
	// Moment is in subticks. Pos is where it was then, and Dir the way that it was launched.
	Moment   int64
	Pos, Dir world.Vec3
}

// A Phase is what a [Projectile] tells of. Each is odd, which the first byte of a FlatBuffer never is.
type Phase uint8

// The phases.
const (
	// Launched is good to about a centimetre. If such a projectile ends where its path does, no more is said of it.
	Launched Phase = 1
	// LaunchedExactly has its numbers whole. See [LaunchPhase].
	LaunchedExactly Phase = 3
	// Landed is also sent for a blast that no projectile carried.
	Landed Phase = 5
	// Cancelled is for a projectile that the server has taken out of the air.
	Cancelled Phase = 7
)

// LaunchPhase returns the phase that tells of a weapon's launches. A bounce or a long flight magnifies any error,
// and a blast is too large a thing to draw on the wrong side of an edge.
func LaunchPhase(w *world.Weapon) Phase {
	const longFlight = 300
	if w.Bounces > 0 || w.BlastRadius > 0 || w.Range > longFlight {
		return LaunchedExactly
	}
	return Launched
}

const (
	phaseBits = 4
	// A projectile's place has 1<<placeStepBits steps to the metre.
	placeStepBits = 7
	// A direction travels as the point where it meets a cube, whose faces have 2×faceSteps + 1 points to a side.
	faceBits  = 15
	faceSteps = 1<<(faceBits-1) - 1
)

// HasProjectiles reports whether a message of the reliable channel is news of projectiles.
func HasProjectiles(buf []byte) bool { return isPacked(buf) }

// IsLaunch reports whether p tells of a launch, and not of an end.
func (p *Projectile) IsLaunch() bool { return p.Phase == Launched || p.Phase == LaunchedExactly }

// AppendTo adds p to a message, in whole bytes.
func (p *Projectile) AppendTo(buf []byte) []byte {
	w := bitpack.NewWriter(buf)
	w.Bits(uint64(p.Phase), phaseBits)
	writeShooter(&w, p.Shooter, p.Weapon)
	w.Flag(p.ByLogic)
	w.Bits(uint64(p.Number), 16)
	w.Bits(uint64(p.Moment), 24)
	switch p.Phase {
	case LaunchedExactly:
		for _, x := range [...]float64{p.Pos.X, p.Pos.Y, p.Pos.Z, p.Dir.X, p.Dir.Y, p.Dir.Z} {
			w.Bits(math.Float64bits(x), 32)
			w.Bits(math.Float64bits(x)>>32, 32)
		}
	case Launched:
		writePlace(&w, p.Pos, placeStepBits)
		writeOnCube(&w, p.Dir)
	case Landed:
		writePlace(&w, p.Pos, placeStepBits)
	}
	return w.Finish()
}

// AppendProjectiles appends the news in a message, whose moments are taken to be near a tick. It skips the rest of
// the message from a phase that a later version added.
func AppendProjectiles(dst []Projectile, buf []byte, near world.Tick) (_ []Projectile, err error) {
	defer recoverMalformed(&err)
	r := bitpack.NewReader(buf, new(bitpack.Word))
	for r.Offset() < len(buf) {
		phase := Phase(r.Bits(phaseBits))
		if phase > Cancelled {
			break
		}
		dst = append(dst, readProjectile(&r, phase, near))
		r.Align()
	}
	return dst, nil
}

func readProjectile(r *bitpack.Reader, phase Phase, near world.Tick) Projectile {
	require(phase&1 == 1, "a projectile's phase is even")
	p := Projectile{Phase: phase}
	p.Shooter, p.Weapon = readShooter(r)
	p.ByLogic = r.Flag()
	p.Number = uint16(r.Bits(16))
	subtick := int64(r.Bits(8))
	p.Moment = int64(readTick(r, 16, near))*world.Subticks + subtick
	whole := func() float64 {
		low := r.Bits(32)
		return math.Float64frombits(r.Bits(32)<<32 | low)
	}
	switch p.Phase {
	case LaunchedExactly:
		p.Pos = world.Vec3{X: whole(), Y: whole(), Z: whole()}
		p.Dir = world.Vec3{X: whole(), Y: whole(), Z: whole()}
	case Launched:
		p.Pos = readPlace(r, placeStepBits)
		p.Dir = readOnCube(r)
	case Landed:
		p.Pos = readPlace(r, placeStepBits)
	}
	require(!r.Failed(), "it is cut off")
	const furthest = 1e6
	require(p.Pos.Len() < furthest && p.Dir.Len() < 2, "a projectile's place or direction is out of range")
	return p
}

// writeOnCube writes the axis along which a direction goes furthest, its sign, and the next two coordinates on that face.
func writeOnCube(w *bitpack.Writer, dir world.Vec3) {
	along := [3]float64{dir.X, dir.Y, dir.Z}
	axis := 0
	for i, x := range along {
		if math.Abs(x) > math.Abs(along[axis]) {
			axis = i
		}
	}
	w.Bits(uint64(axis), 2)
	w.Flag(along[axis] < 0)
	for _, i := range [...]int{(axis + 1) % 3, (axis + 2) % 3} {
		w.Bits(uint64(math.Round(along[i]/math.Abs(along[axis])*faceSteps)+faceSteps), faceBits)
	}
}

func readOnCube(r *bitpack.Reader) world.Vec3 {
	var along [3]float64
	axis := int(r.Bits(2))
	require(axis < len(along), "a direction is along no axis")
	along[axis] = faceSteps
	if negative := r.Flag(); negative {
		along[axis] = -faceSteps
	}
	for _, i := range [...]int{(axis + 1) % 3, (axis + 2) % 3} {
		along[i] = float64(r.Bits(faceBits)) - faceSteps
	}
	return world.Vec3{X: along[0], Y: along[1], Z: along[2]}.Unit()
}
