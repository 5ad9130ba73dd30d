package wire

import (
	"encoding/binary"
	"math"

	"github.com/hindsight/hindsight/world"
)

// A Projectile is news of one: its launch or its end. It travels on the reliable channel, to clients that have
// [FeatureSnapshots2]. It is too small and too frequent for a FlatBuffer.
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
	// Launched has its numbers as float32s. A bounce magnifies any error, so LaunchedExactly has them whole.
	Launched        Phase = 1
	LaunchedExactly Phase = 3
	// Landed is also sent for a blast that no projectile carried.
	Landed Phase = 5
	// Cancelled is for a projectile that the server has taken out of the air.
	Cancelled Phase = 7
)

const (
	projectileHeader = 10
	byLogicFlag      = 0x80
)

// IsProjectile reports whether a message of the reliable channel is a [Projectile].
func IsProjectile(buf []byte) bool { return len(buf) > 0 && buf[0]&1 == 1 }

// IsLaunch reports whether p tells of a launch, and not of an end.
func (p *Projectile) IsLaunch() bool { return p.Phase == Launched || p.Phase == LaunchedExactly }

// numbers returns those that follow the header, and the bytes in each.
func (p *Projectile) numbers() (all [6]*float64, count, size int) {
	all = [...]*float64{&p.Pos.X, &p.Pos.Y, &p.Pos.Z, &p.Dir.X, &p.Dir.Y, &p.Dir.Z}
	switch p.Phase {
	case Launched:
		return all, 6, 4
	case LaunchedExactly:
		return all, 6, 8
	}
	return all, 3, 4
}

// Projectile encodes p.
func (e *Encoder) Projectile(p *Projectile) []byte {
	weapon := byte(p.Weapon)
	if p.ByLogic {
		weapon |= byLogicFlag
	}
	buf := append(e.snapshot[:0], byte(p.Phase), byte(p.Shooter), weapon)
	buf = binary.LittleEndian.AppendUint16(buf, p.Number)
	buf = append(buf, byte(p.Moment))
	buf = binary.LittleEndian.AppendUint32(buf, uint32(p.Moment>>8))
	numbers, count, size := p.numbers()
	for _, x := range numbers[:count] {
		if size == 8 {
			buf = binary.LittleEndian.AppendUint64(buf, math.Float64bits(*x))
		} else {
			buf = binary.LittleEndian.AppendUint32(buf, math.Float32bits(float32(*x)))
		}
	}
	e.snapshot = buf
	return buf
}

// Decode overwrites p from buf, whose moment is taken to be near a tick. For a phase that a later version added,
// it reports false and no error.
func (p *Projectile) Decode(buf []byte, near world.Tick) (known bool, err error) {
	defer recoverMalformed(&err)
	*p = Projectile{Phase: Phase(buf[0])}
	if p.Phase > Cancelled {
		return false, nil
	}
	numbers, count, size := p.numbers()
	require(len(buf) >= projectileHeader+count*size, "it is cut off")
	p.Shooter = readPlayerID(buf[1])
	p.ByLogic = buf[2]&byLogicFlag != 0
	p.Weapon = int(buf[2] &^ byLogicFlag)
	p.Number = binary.LittleEndian.Uint16(buf[3:])
	p.Moment = int64(expandTick(binary.LittleEndian.Uint32(buf[6:]), near))*world.Subticks + int64(buf[5])
	for i, x := range numbers[:count] {
		if at := buf[projectileHeader+i*size:]; size == 8 {
			*x = math.Float64frombits(binary.LittleEndian.Uint64(at))
		} else {
			*x = float64(math.Float32frombits(binary.LittleEndian.Uint32(at)))
		}
	}
	const furthest = 1e6
	require(p.Pos.Len() < furthest && p.Dir.Len() < 2, "a projectile's place or direction is out of range")
	return true, nil
}
