package gltf

import (
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/world"
)

// An Affine is an affine transform, held as the images of the axes and the origin.
type Affine struct{ X, Y, Z, Origin world.Vec3 }

// Identity changes nothing.
var Identity = Affine{X: world.Vec3{X: 1}, Y: world.Vec3{Y: 1}, Z: world.Vec3{Z: 1}}

// Direction transforms a vector, without moving it.
func (t *Affine) Direction(v world.Vec3) world.Vec3 {
	return t.X.Scale(v.X).Add(t.Y.Scale(v.Y)).Add(t.Z.Scale(v.Z))
}

// Point transforms a point.
func (t *Affine) Point(p world.Vec3) world.Vec3 { return t.Direction(p).Add(t.Origin) }

// After returns the transform that does u and then t.
func (t *Affine) After(u Affine) Affine {
	return Affine{X: t.Direction(u.X), Y: t.Direction(u.Y), Z: t.Direction(u.Z), Origin: t.Point(u.Origin)}
}

// Mirrors reports whether t reverses the winding of triangles.
func (t *Affine) Mirrors() bool { return t.X.Cross(t.Y).Dot(t.Z) < 0 }

func vec(xyz []Number) world.Vec3 {
	return world.Vec3{X: float64(xyz[0]), Y: float64(xyz[1]), Z: float64(xyz[2])}
}

// Local returns the transform from n's space to its parent's.
func (n *Node) Local() (Affine, error) {
	for _, field := range [...]struct {
		name      string
		got, want int
	}{
		{"matrix", len(n.Matrix), 16}, {"translation", len(n.Translation), 3},
		{"rotation", len(n.Rotation), 4}, {"scale", len(n.Scale), 3},
	} {
		if field.got != 0 && field.got != field.want {
			return Identity, fmt.Errorf("its %s has %d numbers; want %d", field.name, field.got, field.want)
		}
	}
	if m := n.Matrix; len(m) > 0 {
		if max(m[3], -m[3], m[7], -m[7], m[11], -m[11], m[15]-1, 1-m[15]) > 1e-4 {
			return Identity, errors.New("its matrix is not affine; want column-major order, " +
				"with a last row of 0, 0, 0, 1")
		}
		return Affine{X: vec(m), Y: vec(m[4:]), Z: vec(m[8:]), Origin: vec(m[12:])}, nil
	}
	t := Identity
	if len(n.Scale) > 0 {
		s := vec(n.Scale)
		t.X.X, t.Y.Y, t.Z.Z = s.X, s.Y, s.Z
	}
	if q := n.Rotation; len(q) > 0 {
		// Dividing by the squared length allows for a quaternion that was rounded.
		axis := vec(q)
		w := float64(q[3])
		squared := axis.Dot(axis) + float64(w*w)
		if squared == 0 {
			return Identity, errors.New("its rotation is zero; want a unit quaternion, such as [0, 0, 0, 1]")
		}
		rotate := func(v world.Vec3) world.Vec3 {
			c := axis.Cross(v).Scale(2 / squared)
			return v.Add(c.Scale(w)).Add(axis.Cross(c))
		}
		t.X, t.Y, t.Z = rotate(t.X), rotate(t.Y), rotate(t.Z)
	}
	if len(n.Translation) > 0 {
		t.Origin = vec(n.Translation)
	}
	return t, nil
}

// Orthonormal returns the rotation in t, without its scale, shear or mirroring. It keeps the
// direction of the X axis, and the plane of X and Y.
func (t *Affine) Orthonormal() Affine {
	x := t.X.Unit()
	z := x.Cross(t.Y).Unit()
	return Affine{X: x, Y: z.Cross(x), Z: z}
}

// TurnFrom returns the rotation that takes the axes of start to those of t. If they are stretched as
// well, rigid is false and the rotation is an estimate.
func (t *Affine) TurnFrom(start *Affine) (rot world.Quat, rigid bool) {
	if t.X == start.X && t.Y == start.Y && t.Z == start.Z {
		return world.Quat{}, true
	}
	from, to := start.Orthonormal(), t.Orthonormal()
	back := Affine{
		X: world.Vec3{X: from.X.X, Y: from.Y.X, Z: from.Z.X},
		Y: world.Vec3{X: from.X.Y, Y: from.Y.Y, Z: from.Z.Y},
		Z: world.Vec3{X: from.X.Z, Y: from.Y.Z, Z: from.Z.Z},
	}
	turn := to.After(back)
	matches := func(before, after world.Vec3) bool {
		return turn.Direction(before).Sub(after).Len() <= 1e-3*after.Len()
	}
	return turn.Quat(), matches(start.X, t.X) && matches(start.Y, t.Y) && matches(start.Z, t.Z)
}

// Quat returns a transform that only rotates as a quaternion, whose length is not one.
func (t *Affine) Quat() world.Quat {
	// Each of these is the quaternion times one of its own parts. The one for the largest part is the most exact.
	switch max(t.X.X+t.Y.Y+t.Z.Z, t.X.X, t.Y.Y, t.Z.Z) {
	case t.X.X:
		return world.Quat{X: 1 + t.X.X - t.Y.Y - t.Z.Z, Y: t.X.Y + t.Y.X, Z: t.X.Z + t.Z.X, W: t.Y.Z - t.Z.Y}
	case t.Y.Y:
		return world.Quat{X: t.X.Y + t.Y.X, Y: 1 - t.X.X + t.Y.Y - t.Z.Z, Z: t.Y.Z + t.Z.Y, W: t.Z.X - t.X.Z}
	case t.Z.Z:
		return world.Quat{X: t.X.Z + t.Z.X, Y: t.Y.Z + t.Z.Y, Z: 1 - t.X.X - t.Y.Y + t.Z.Z, W: t.X.Y - t.Y.X}
	}
	return world.Quat{X: t.Y.Z - t.Z.Y, Y: t.Z.X - t.X.Z, Z: t.X.Y - t.Y.X, W: 1 + t.X.X + t.Y.Y + t.Z.Z}
}
