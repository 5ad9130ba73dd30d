// Package wire turns messages into FlatBuffers and back. It packs the most frequent into bits instead: snapshots,
// input and news of projectiles.
//
// Go's FlatBuffers has no verifier, so this package is the trust boundary: it reads each
// buffer once, checks it, and hands on plain structs that the rest of the code
// can trust. No generated type leaves it.
package wire

//go:generate flatc --go --gen-onefile --go-namespace fb -o fb hindsight.fbs
//go:generate gofmt -w fb

import (
	"errors"
	"fmt"
	"runtime"
	"time"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/world"
)

// ErrMalformed is the cause of every error from decoding.
var ErrMalformed = errors.New("malformed message")

// ErrOutOfTurn is the error for a valid message that arrives at the wrong point in the protocol.
var ErrOutOfTurn = fmt.Errorf("%w: it is out of turn", ErrMalformed)

type (
	builder = flatbuffers.Builder
	offset  = flatbuffers.UOffsetT
)

// An Encoder builds buffers. Each is valid until the encoder's next use. The zero
// value is ready.
type Encoder struct {
	b *builder
	// packed is the memory for what is no FlatBuffer.
	packed []byte
}

func (e *Encoder) start() *builder {
	if e.b == nil {
		e.b = flatbuffers.NewBuilder(1024)
	}
	e.b.Reset()
	return e.b
}

func (e *Encoder) finish(root offset) []byte {
	e.b.Finish(root)
	return e.b.FinishedBytes()
}

// writeVector writes items with write, and returns zero for an empty list, which
// leaves the field out.
func writeVector[T any](b *builder, items []T, start func(*builder, int) offset, write func(*T)) offset {
	if len(items) == 0 {
		return 0
	}
	start(b, len(items))
	for i := len(items) - 1; i >= 0; i-- {
		write(&items[i])
	}
	return b.EndVector(len(items))
}

// writeTables writes a vector of tables.
func writeTables[T any](b *builder, items []T, write func(*builder, *T) offset) offset {
	offsets := make([]offset, len(items))
	for i := range items {
		offsets[i] = write(b, &items[i])
	}
	return b.CreateVectorOfTables(offsets)
}

// rootTable returns buf, cut off from its spare capacity, and where its root table
// is. Without the cut, a vector could reach into an earlier packet's bytes.
func rootTable(buf []byte) ([]byte, offset) {
	return buf[:len(buf):len(buf)], flatbuffers.GetUOffsetT(buf)
}

// isPacked reports whether buf is no FlatBuffer. The first byte of one is never odd.
func isPacked(buf []byte) bool { return len(buf) > 0 && buf[0]&1 == 1 }

// violation is what a decoder panics with when a buffer breaks a rule.
type violation string

// require stops a decoder with an error that names the rule, unless ok is set.
func require(ok bool, rule violation) {
	if !ok {
		panic(rule)
	}
}

// checkLength checks a vector's claimed length before anything is allocated for it.
func checkLength(n, limit int) int {
	require(n >= 0 && n <= limit, "a list is too long")
	return n
}

// recoverMalformed is deferred by each decoder. The generated readers trust every offset,
// so Go's bounds checks stand in for a verifier, and end up here as errors.
func recoverMalformed(err *error) {
	switch cause := recover().(type) {
	case nil:
	case violation:
		*err = fmt.Errorf("%w: %s", ErrMalformed, cause)
	case runtime.Error:
		*err = fmt.Errorf("%w: an offset points outside it", ErrMalformed)
	default:
		panic(cause)
	}
}

// required returns a field that a buffer must have.
func required[T any](field *T) *T {
	require(field != nil, "a required field is missing")
	return field
}

func readPlayerID(id uint8) world.ID {
	require(id >= 1 && id <= world.MaxPlayers, "a player's number is out of range")
	return world.ID(id)
}

func readPlayerIDOrZero(id uint8) world.ID {
	if id == 0 {
		return 0
	}
	return readPlayerID(id)
}

// expandTick returns the tick nearest to near that has the given low bits.
func expandTick(low uint32, near world.Tick) world.Tick {
	return near + world.Tick(int32(low-uint32(near)))
}

// timeStep is the unit of the short durations in messages.
const timeStep = 100 * time.Microsecond

// timeSteps returns d as the nearest number of timeSteps from lo to hi.
func timeSteps(d time.Duration, lo, hi int) int {
	steps := int(d.Round(timeStep) / timeStep)
	return min(max(steps, lo), hi)
}
