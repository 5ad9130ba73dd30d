package wire

import (
	"encoding/binary"
	"math"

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
	projectileHeader = 8
	byLogicFlag      = 0x80
	// placeSteps is the number of steps in a metre of a projectile's place.
	placeSteps = 128
)

// HasProjectiles reports whether a message of the reliable channel is news of projectiles.
func HasProjectiles(buf []byte) bool { return len(buf) > 0 && buf[0]&1 == 1 }

// IsLaunch reports whether p tells of a launch, and not of an end.
func (p *Projectile) IsLaunch() bool { return p.Phase == Launched || p.Phase == LaunchedExactly }

// AppendTo adds p to a message.
func (p *Projectile) AppendTo(buf []byte) []byte {
	weapon := byte(p.Weapon)
	if p.ByLogic {
		weapon |= byLogicFlag
	}
	buf = append(buf, byte(p.Phase), byte(p.Shooter), weapon)
	buf = binary.LittleEndian.AppendUint16(buf, p.Number)
	buf = append(buf, byte(p.Moment), byte(p.Moment>>8), byte(p.Moment>>16))
	switch p.Phase {
	case LaunchedExactly:
		for _, x := range [...]float64{p.Pos.X, p.Pos.Y, p.Pos.Z, p.Dir.X, p.Dir.Y, p.Dir.Z} {
			buf = binary.LittleEndian.AppendUint64(buf, math.Float64bits(x))
		}
	case Launched:
		buf = appendPlace(buf, p.Pos, placeSteps)
		for _, x := range [...]float64{p.Dir.X, p.Dir.Y, p.Dir.Z} {
			buf = binary.LittleEndian.AppendUint16(buf, uint16(int16(math.Round(x*math.MaxInt16))))
		}
	case Landed:
		buf = appendPlace(buf, p.Pos, placeSteps)
	}
	return buf
}

// AppendProjectiles appends the news in a message, whose moments are taken to be near a tick. It skips the rest of
// the message from a phase that a later version added.
func AppendProjectiles(dst []Projectile, buf []byte, near world.Tick) (_ []Projectile, err error) {
	defer recoverMalformed(&err)
	for len(buf) > 0 && Phase(buf[0]) <= Cancelled {
		dst = append(dst, cutProjectile(&buf, near))
	}
	return dst, nil
}

func cutProjectile(rest *[]byte, near world.Tick) Projectile {
	header := cutBytes(rest, projectileHeader)
	require(HasProjectiles(header), "a projectile's phase is even")
	tick := near + world.Tick(int16(binary.LittleEndian.Uint16(header[6:])-uint16(near)))
	p := Projectile{
		Phase: Phase(header[0]), Shooter: readPlayerID(header[1]), Weapon: int(header[2] &^ byLogicFlag), ByLogic: header[2]&byLogicFlag != 0,
		Number: binary.LittleEndian.Uint16(header[3:]), Moment: int64(tick)*world.Subticks + int64(header[5]),
	}
	whole := func() float64 { return math.Float64frombits(binary.LittleEndian.Uint64(cutBytes(rest, 8))) }
	short := func() float64 { return float64(int16(binary.LittleEndian.Uint16(cutBytes(rest, 2)))) / math.MaxInt16 }
	switch p.Phase {
	case LaunchedExactly:
		p.Pos = world.Vec3{X: whole(), Y: whole(), Z: whole()}
		p.Dir = world.Vec3{X: whole(), Y: whole(), Z: whole()}
	case Launched:
		p.Pos = cutPlace(rest, placeSteps)
		p.Dir = world.Vec3{X: short(), Y: short(), Z: short()}
	case Landed:
		p.Pos = cutPlace(rest, placeSteps)
	}
	const furthest = 1e6
	require(p.Pos.Len() < furthest && p.Dir.Len() < 2, "a projectile's place or direction is out of range")
	return p
}

func cutBytes(rest *[]byte, count int) []byte {
	require(len(*rest) >= count, "it is cut off")
	cut := (*rest)[:count]
	*rest = (*rest)[count:]
	return cut
}

// appendPlace appends a point as three varints, with some number of steps to the metre.
func appendPlace(buf []byte, p world.Vec3, steps float64) []byte {
	for _, x := range [...]float64{p.X, p.Y, p.Z} {
		buf = binary.AppendVarint(buf, int64(math.Round(x*steps)))
	}
	return buf
}

func cutPlace(rest *[]byte, steps float64) world.Vec3 {
	coordinate := func() float64 { return float64(cutNumber(rest, math.MinInt32, math.MaxInt32)) / steps }
	return world.Vec3{X: coordinate(), Y: coordinate(), Z: coordinate()}
}
