package wire

import (
	"encoding/binary"

	"github.com/hindsight/hindsight/world"
)

// Tracers are some of the shots that were judged since the last snapshot, other than projectiles.
type Tracers struct {
	list  [maxTracers]Tracer
	count int
}

// maxTracers keeps tracers to a few kilobits a second, however many players fire.
const maxTracers = 4

// A Tracer is where a shot's first pellet ended.
type Tracer struct {
	Shooter world.ID
	// Weapon is an index in the rules.
	Weapon int
	To     world.Vec3
}

// tracerSteps is the number of steps in a metre of a tracer's end.
const tracerSteps = 64

// Add adds a tracer, unless t is full.
func (t *Tracers) Add(tracer Tracer) {
	if t.count < maxTracers {
		t.list[t.count] = tracer
		t.count++
	}
}

// All returns the tracers, in t's own memory.
func (t *Tracers) All() []Tracer { return t.list[:t.count] }

func (t *Tracers) appendTo(buf []byte) []byte {
	buf = binary.AppendVarint(buf, int64(t.count))
	for _, tracer := range t.All() {
		buf = binary.AppendVarint(buf, int64(tracer.Shooter))
		buf = binary.AppendVarint(buf, int64(tracer.Weapon))
		buf = appendPlace(buf, tracer.To, tracerSteps)
	}
	return buf
}

func (t *Tracers) cutFrom(rest *[]byte) {
	for range cutNumber(rest, 0, maxTracers) {
		t.Add(Tracer{
			Shooter: world.ID(cutNumber(rest, 1, world.MaxPlayers)),
			Weapon:  cutNumber(rest, 0, world.MaxWeapons-1),
			To:      cutPlace(rest, tracerSteps),
		})
	}
}
