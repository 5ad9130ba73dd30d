package wire

import (
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

func writePoint(b *builder, p world.Vec3) offset {
	return fb.CreatePoint(b, float32(p.X), float32(p.Y), float32(p.Z))
}

func readPoint(p *fb.Point) world.Vec3 {
	return checkPlace(world.Vec3{X: float64(p.X()), Y: float64(p.Y()), Z: float64(p.Z())})
}

// checkPlace refuses a place that is not finite.
func checkPlace(p world.Vec3) world.Vec3 {
	require(max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= math.MaxFloat32, "a place is out of range")
	return p
}

func writeDirection(b *builder, dir world.Vec3) offset {
	v := dir.Unit().Scale(math.MaxInt16)
	return fb.CreateDirection(b, int16(math.Round(v.X)), int16(math.Round(v.Y)), int16(math.Round(v.Z)))
}

// splitID returns an ID in the field that carries it, and zero in the other.
func splitID(id world.ID) (player uint8, object uint64) {
	if delta.IsObject(id) {
		return 0, uint64(id)
	}
	return uint8(id), 0
}

// readObjectID returns zero for none.
func readObjectID(number uint64) world.ID {
	id := world.ID(number)
	require(id == 0 || delta.IsObject(id), "an object's ID is out of range")
	return id
}
