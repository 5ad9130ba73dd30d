package record

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A coder either appends values to buf or takes them from it. Each record has one function for both
// directions, so the two cannot disagree. After a read has failed, all further reads yield zeros.
type coder struct {
	buf             []byte
	reading, failed bool
	// version is that of the file being read.
	version int
	// referee is set for a referee's file. A writer sets it as it codes the header.
	referee bool
}

func (c *coder) fail() {
	c.buf = nil
	c.failed = true
}

type integer interface {
	~int | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32
}

// number codes a whole number as a zigzag varint.
func number[T integer](c *coder, v *T) {
	if !c.reading {
		c.buf = binary.AppendVarint(c.buf, int64(*v))
		return
	}
	n, size := binary.Varint(c.buf)
	if size <= 0 || int64(T(n)) != n {
		*v = 0
		c.fail()
		return
	}
	*v = T(n)
	c.buf = c.buf[size:]
}

// bounded codes a number that must be from lo to hi.
func bounded[T integer](c *coder, v *T, lo, hi T) {
	number(c, v)
	if c.reading && (*v < lo || *v > hi) {
		*v = lo
		c.fail()
	}
}

// named codes one of the judge's constants, which must be one that has a name.
func named[T interface {
	integer
	String() string
}](c *coder, v *T) {
	number(c, v)
	if c.reading && (*v).String() == "unknown" {
		*v = 0
		c.fail()
	}
}

// count codes the length of a list, from least to most. When reading, it makes the list.
func count[T any](c *coder, items *[]T, least, most int) {
	n := len(*items)
	bounded(c, &n, least, most)
	if c.reading && n > 0 {
		*items = make([]T, n)
	}
}

// id codes an ID that must be from lo to hi, except in a referee's file.
func (c *coder) id(id *world.ID, lo, hi world.ID) {
	if c.referee {
		number(c, id)
	} else {
		bounded(c, id, lo, hi)
	}
}

func (c *coder) player(id *world.ID) { c.id(id, 1, world.MaxPlayers) }

// entity codes the ID of a player or an object, or zero.
func (c *coder) entity(id *world.ID) { c.id(id, 0, delta.MaxID) }

func (c *coder) flag(v *bool) {
	n := 0
	if *v {
		n = 1
	}
	bounded(c, &n, 0, 1)
	*v = n == 1
}

// bits codes eight bytes.
func (c *coder) bits(v *uint64) {
	switch {
	case !c.reading:
		c.buf = binary.LittleEndian.AppendUint64(c.buf, *v)
	case len(c.buf) < 8:
		*v = 0
		c.fail()
	default:
		*v = binary.LittleEndian.Uint64(c.buf)
		c.buf = c.buf[8:]
	}
}

// maxFloat is beyond any length or fraction of a match. It is so far from overflow that whatever is
// worked out from a record stays finite.
const maxFloat = 1e9

// float codes a number that must be from lo to maxFloat.
func (c *coder) float(v *float64, lo float64) {
	bits := math.Float64bits(*v)
	c.bits(&bits)
	*v = math.Float64frombits(bits)
	inRange := *v >= lo && *v <= maxFloat
	if c.reading && !inRange {
		*v = 0
		c.fail()
	}
}

func (c *coder) vec(v *world.Vec3) {
	c.float(&v.X, -maxFloat)
	c.float(&v.Y, -maxFloat)
	c.float(&v.Z, -maxFloat)
}

// direction codes a vector of length one.
func (c *coder) direction(v *world.Vec3) {
	c.vec(v)
	if c.reading && math.Abs(v.Len()-1) > 1e-6 {
		c.fail()
	}
}

// maxTick is centuries into a server's life.
const maxTick = 1 << 40

func (c *coder) view(v *snapshot.View) {
	bounded(c, &v.From, -maxTick, maxTick)
	span := v.To - v.From
	bounded(c, &span, 0, maxTick)
	v.To = v.From + span
	c.float(&v.Frac, 0)
}

// optionalDuration codes a flag and then, if the flag is set, a duration.
func (c *coder) optionalDuration(v **time.Duration) {
	present := *v != nil
	c.flag(&present)
	if !present {
		return
	}
	if c.reading {
		*v = new(time.Duration)
	}
	number(c, *v)
}

// bytes codes a length and then the bytes, which a reader does not copy.
func (c *coder) bytes(v *[]byte) {
	n := len(*v)
	number(c, &n)
	switch {
	case !c.reading:
		c.buf = append(c.buf, *v...)
	case n < 0 || n > len(c.buf):
		c.fail()
	default:
		*v = c.buf[:n:n]
		c.buf = c.buf[n:]
	}
}

func (c *coder) text(v *string) {
	if !c.reading {
		c.buf = binary.AppendVarint(c.buf, int64(len(*v)))
		c.buf = append(c.buf, *v...)
		return
	}
	var data []byte
	c.bytes(&data)
	*v = string(data)
}
