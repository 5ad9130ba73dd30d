package mapfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world"
)

// moversOff starts the warning about what would have moved.
const moversOff = "movers are off (--movers turns them on), so "

var firstMovers = fmt.Sprintf("past the first %d", world.MaxMovers)

// A pathError is the reason that a mover has no path.
type pathError string

func (e pathError) Error() string { return string(e) }

const errNoTravel pathError = "it travels no distance"

// colliderAbout returns the collider of a surface, with a point of the level as its origin.
// It moves the triangles in place.
func colliderAbout(origin world.Vec3, triangles, clips []world.Triangle) (*world.Collider, error) {
	local := func(p world.Vec3) world.Vec3 { return p.Sub(origin) }
	moveCorners(triangles, local)
	moveCorners(clips, local)
	return world.NewCollider(triangles, clips)
}

// reachFrom returns the distance from a point to the furthest corner of a box.
func reachFrom(p world.Vec3, b world.Bounds) float64 {
	low := p.Sub(b.Min)
	high := b.Max.Sub(p)
	return world.Vec3{X: max(low.X, high.X), Y: max(low.Y, high.Y), Z: max(low.Z, high.Z)}.Len()
}

// shortName cuts a name to the length that a material or a mover may have.
func shortName(name string) string {
	return strings.ToValidUTF8(name[:min(len(name), world.MaxMaterialName)], "")
}

// travels reports whether a path moves or turns at all.
func travels(path []world.Keyframe) bool {
	const least = 1e-4 // metres
	return slices.ContainsFunc(path, func(key world.Keyframe) bool {
		return key.Pos.Sub(path[0].Pos).Len() > least || key.Rot != path[0].Rot
	})
}
