package wire

import (
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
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

// A tracer's end has 1<<tracerStepBits steps to the metre.
const tracerStepBits = 5

// Add adds a tracer, unless t is full.
func (t *Tracers) Add(tracer Tracer) {
	if t.count < maxTracers {
		t.list[t.count] = tracer
		t.count++
	}
}

// All returns the tracers, in t's own memory.
func (t *Tracers) All() []Tracer { return t.list[:t.count] }

func (t *Tracers) write(w *bitpack.Writer) {
	w.Bits(uint64(t.count), 3)
	for _, tracer := range t.All() {
		writeShooter(w, tracer.Shooter, tracer.Weapon)
		writePlace(w, tracer.To, tracerStepBits)
	}
}

func (t *Tracers) read(r *bitpack.Reader) {
	for range checkLength(int(r.Bits(3)), maxTracers) {
		shooter, weapon := readShooter(r)
		t.Add(Tracer{Shooter: shooter, Weapon: weapon, To: readPlace(r, tracerStepBits)})
	}
}

// The bits of a player's ID less one, and of a weapon's index.
const playerBits, weaponBits = 7, 3

func writeShooter(w *bitpack.Writer, shooter world.ID, weapon int) {
	w.Bits(uint64(shooter-1), playerBits)
	w.Bits(uint64(weapon), weaponBits)
}

func readShooter(r *bitpack.Reader) (shooter world.ID, weapon int) {
	shooter = world.ID(r.Bits(playerBits) + 1)
	return shooter, int(r.Bits(weaponBits))
}

// writePlace writes a point on a grid of 1<<stepBits steps to the metre. The codes are shortest within 16 m of the
// origin, and within 2 m of its height.
func writePlace(w *bitpack.Writer, p world.Vec3, stepBits uint) {
	steps := p.Scale(float64(int(1) << stepBits))
	w.Signed(int32(math.Round(steps.X)), stepBits+5)
	w.Signed(int32(math.Round(steps.Y)), stepBits+2)
	w.Signed(int32(math.Round(steps.Z)), stepBits+5)
}

func readPlace(r *bitpack.Reader, stepBits uint) world.Vec3 {
	var steps world.Vec3
	steps.X = float64(r.Signed(stepBits + 5))
	steps.Y = float64(r.Signed(stepBits + 2))
	steps.Z = float64(r.Signed(stepBits + 5))
	return steps.Scale(1 / float64(int(1)<<stepBits))
}
