package direct

import (
	"encoding/binary"

	"github.com/hindsight/hindsight/world"
)

// A Move is where a player is at a tick of the server's: either as they expect, or as the server has relayed.
type Move struct {
	Tick world.Tick
	// Life and Warp count the player's spawns and teleports.
	Life, Warp uint8
	Pos        world.Vec3
}

// continues reports whether two moves are of one life, with no teleport between them.
func (m *Move) continues(other *Move) bool { return m.Life == other.Life && m.Warp == other.Warp }

// velocitySince returns the mean velocity from an earlier move to m.
func (m *Move) velocitySince(earlier *Move, rate world.Rate) world.Vec3 {
	return m.Pos.Sub(earlier.Pos).Scale(float64(rate) / float64(m.Tick-earlier.Tick))
}

// A body is what a packet has inside its seal. One without a move is a probe.
type body struct {
	// ack has the low bits of the highest number among the packets that its sender has received, or is zero.
	ack     uint32
	hasMove bool
	move    Move
}

const (
	probeSize = 4
	moveSize  = probeSize + 4 + 1 + 1 + 3*4
	// stepsPerMetre is the grid of a position, which is that of a snapshot.
	stepsPerMetre = 256
)

var le = binary.LittleEndian

func (b *body) appendTo(buf []byte) []byte {
	buf = le.AppendUint32(buf, b.ack)
	if !b.hasMove {
		return buf
	}
	m := &b.move
	buf = le.AppendUint32(buf, uint32(m.Tick))
	buf = append(buf, m.Life, m.Warp)
	for _, x := range [...]float64{m.Pos.X, m.Pos.Y, m.Pos.Z} {
		buf = le.AppendUint32(buf, uint32(int32(x*stepsPerMetre)))
	}
	return buf
}

// decodeBody reports false for a malformed body. The move's tick is taken to be near another.
func decodeBody(buf []byte, near world.Tick) (b body, ok bool) {
	if len(buf) != probeSize && len(buf) != moveSize {
		return b, false
	}
	b.ack = le.Uint32(buf)
	b.hasMove = len(buf) == moveSize
	if !b.hasMove {
		return b, true
	}
	metres := func(at int) float64 { return float64(int32(le.Uint32(buf[at:]))) / stepsPerMetre }
	b.move = Move{
		Tick: near + world.Tick(int32(le.Uint32(buf[4:])-uint32(near))),
		Life: buf[8],
		Warp: buf[9],
		Pos:  world.Vec3{X: metres(10), Y: metres(14), Z: metres(18)},
	}
	return b, true
}
