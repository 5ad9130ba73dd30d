package delta

import (
	"math/bits"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// A motionCoder sends or receives how players have moved since a baseline. The same code does both, so the two
// sides cannot differ in a prediction. A prediction uses only the baseline, and cells that were coded before it.
type motionCoder struct {
	// Exactly one of w and r is set.
	w *bitpack.Writer
	r *bitpack.Reader

	age, rate int64
	// fall is the velocity that gravity has added.
	fall int32
	// scale grows by one each time that the age doubles, as changes do. It is 3 for 100 ms.
	scale int
}

func (m *playerModel) motionOver(age world.Tick) motionCoder {
	ticks := int64(age)
	return motionCoder{
		age: ticks, rate: m.rate,
		fall:  int32(divideRounding(m.gravity*ticks, m.rate)),
		scale: bits.Len64(uint64(ticks * 60 / m.rate)),
	}
}

// cell sends a cell as its difference from a prediction, or receives it. It returns that difference.
func (c *motionCoder) cell(cell *int32, predicted int32, order int) (miss int32) {
	if c.w != nil {
		miss = *cell - predicted
		c.w.Signed(miss, uint(order))
		return miss
	}
	miss = c.r.Signed(uint(order))
	*cell = predicted + miss
	return miss
}

// narrowCell is cell for a prediction that is seldom far off.
func (c *motionCoder) narrowCell(cell *int32, predicted int32, order int) (miss int32) {
	if c.w != nil {
		miss = *cell - predicted
		c.w.Narrow(miss, uint(order))
		return miss
	}
	miss = c.r.Narrow(uint(order))
	*cell = predicted + miss
	return miss
}

// whole sends a cell as it is, or receives it.
func (c *motionCoder) whole(cell *int32, width uint) {
	if c.w != nil {
		c.w.Bits(uint64(*cell), width)
	} else {
		*cell = int32(c.r.Bits(width))
	}
}

// yaw sends the yaw or receives it, and returns its change, the shorter way round.
func (c *motionCoder) yaw(was, s *State) (turn int32) {
	order := uint(c.scale + 2)
	if c.w != nil {
		const unused = 32 - angleBits
		turn = (s[stateYaw] - was[stateYaw]) << unused >> unused
		c.w.Signed(turn, order)
		return turn
	}
	turn = c.r.Signed(order)
	s[stateYaw] = (was[stateYaw] + turn) & (1<<angleBits - 1)
	return turn
}

// code sends or receives some parts of s. The cells of restLayout have been coded already.
func (c *motionCoder) code(changed parts, was, s *State) {
	if changed&partCrouch != 0 {
		c.whole(&s[stateCrouch], 7)
	}
	var turn int32
	if changed&partTurn != 0 {
		turn = c.yaw(was, s)
		c.narrowCell(&s[statePitch], was[statePitch], c.scale+1)
	}
	jumped := !s.Continues(was) || s[stateKind] != was[stateKind] || s[stateHidden] != was[stateHidden]
	if changed&partRise != 0 {
		c.whole(&s[stateGrounded], 1)
		if jumped {
			c.jump(stateY, was, s)
		} else {
			c.rise(was, s)
		}
	}
	switch {
	case changed&partRun == 0:
	case jumped:
		c.jump(stateX, was, s)
		c.jump(stateZ, was, s)
	default:
		c.runVelocity(turn, was, s)
		c.runPosition(was, s)
	}
}

// velocityOf is added to the index of a cell of the position, for that of the velocity.
const velocityOf = stateVelX - stateX

// jump codes one axis of a player who has spawned, been teleported, or been hidden or shown.
func (c *motionCoder) jump(axis int, was, s *State) {
	c.cell(&s[axis+velocityOf], 0, 0)
	order := 12
	if axis == stateY {
		order = 4
	}
	c.cell(&s[axis], was[axis], order)
}

func (c *motionCoder) rise(was, s *State) {
	switch {
	case s.Grounded() || !s.Alive():
		c.cell(&s[stateVelY], 0, 0)
	case was.Grounded():
		c.cell(&s[stateVelY], 0, 6)
	default:
		c.cell(&s[stateVelY], was[stateVelY]-c.fall, 0)
	}
	order := 2
	if s[stateGrounded] != was[stateGrounded] {
		order = c.scale + 3
	}
	c.narrowCell(&s[stateY], c.travel(stateY, was, s, 0), order)
}

// runVelocity predicts that a player on the ground holds the same keys, so that their velocity turns with them.
func (c *motionCoder) runVelocity(turn int32, was, s *State) {
	const (
		// A turn of sharpTurn or more is too fast for the velocity to follow.
		sharpTurn = 128
		// A step of yaw is 2π/2,048 radians, which is about 1/stepsPerRadian.
		stepsPerRadian = 326
	)
	x, z := was[stateVelX], was[stateVelZ]
	order := 0
	switch {
	case !s.Alive():
		x, z = 0, 0
	case !was.Grounded() || magnitude(turn) >= sharpTurn:
		order = 2
	default:
		x += int32(divideRounding(int64(was[stateVelZ])*int64(turn), stepsPerRadian))
		z -= int32(divideRounding(int64(was[stateVelX])*int64(turn), stepsPerRadian))
	}
	miss := c.cell(&s[stateVelX], x, order)
	if magnitude(miss) > 1 {
		order = 3
	}
	c.narrowCell(&s[stateVelZ], z, order)
}

// runPosition codes x and z. What the velocities leave open is when they changed, which puts the position off along
// the line of that change. So the axis with more of the change goes first, and its miss predicts the other's.
func (c *motionCoder) runPosition(was, s *State) {
	change := func(axis int) int64 { return int64(s[axis+velocityOf]) - int64(was[axis+velocityOf]) }
	major, minor := stateX, stateZ
	if magnitude(change(minor)) > magnitude(change(major)) {
		major, minor = minor, major
	}
	size := bits.Len64(magnitude(change(major)))
	miss := c.narrowCell(&s[major], c.travel(major, was, s, change(major)), max(min(size, 4)+c.scale-3, 1))
	predicted := c.travel(minor, was, s, change(minor))
	order := 1
	if size > 1 {
		predicted += int32(int64(miss) * change(minor) / change(major))
		order = 2
	}
	c.narrowCell(&s[minor], predicted, order)
}

// travel returns where a player gets to at the mean of their old and new velocities. A step along the ground goes at
// the velocity that it ends with, so that adds half a tick of the change in velocity, which is given as lead.
func (c *motionCoder) travel(axis int, was, s *State, lead int64) int32 {
	sum := int64(was[axis+velocityOf]) + int64(s[axis+velocityOf])
	return was[axis] + int32(divideRounding((sum*c.age+lead)*(stepsPerMetre/speedSteps/2), c.rate))
}

// divideRounding returns the whole number nearest to n/d, with halves away from zero. d is above zero.
func divideRounding(n, d int64) int64 {
	if n < 0 {
		return (n - d/2) / d
	}
	return (n + d/2) / d
}

func magnitude[T int32 | int64](n T) uint64 { return uint64(max(int64(n), -int64(n))) }
