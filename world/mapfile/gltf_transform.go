package mapfile

import (
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/world"
)

// An affine is an affine transform, held as the images of the axes and the origin.
type affine struct{ x, y, z, origin world.Vec3 }

var identity = affine{x: world.Vec3{X: 1}, y: world.Vec3{Y: 1}, z: world.Vec3{Z: 1}}

func (t *affine) direction(v world.Vec3) world.Vec3 {
	return t.x.Scale(v.X).Add(t.y.Scale(v.Y)).Add(t.z.Scale(v.Z))
}

func (t *affine) point(p world.Vec3) world.Vec3 { return t.direction(p).Add(t.origin) }

// after returns the transform that does u and then t.
func (t *affine) after(u affine) affine {
	return affine{x: t.direction(u.x), y: t.direction(u.y), z: t.direction(u.z), origin: t.point(u.origin)}
}

// mirrors reports whether t reverses the winding of triangles.
func (t *affine) mirrors() bool { return t.x.Cross(t.y).Dot(t.z) < 0 }

func vec(xyz []number) world.Vec3 {
	return world.Vec3{X: float64(xyz[0]), Y: float64(xyz[1]), Z: float64(xyz[2])}
}

// local returns the transform from n's space to its parent's.
func (n *gltfNode) local() (affine, error) {
	for _, field := range [...]struct {
		name      string
		got, want int
	}{
		{"matrix", len(n.Matrix), 16}, {"translation", len(n.Translation), 3},
		{"rotation", len(n.Rotation), 4}, {"scale", len(n.Scale), 3},
	} {
		if field.got != 0 && field.got != field.want {
			return identity, fmt.Errorf("its %s has %d numbers; want %d", field.name, field.got, field.want)
		}
	}
	if m := n.Matrix; len(m) > 0 {
		if max(m[3], -m[3], m[7], -m[7], m[11], -m[11], m[15]-1, 1-m[15]) > 1e-4 {
			return identity, errors.New("its matrix is not affine; want column-major order, " +
				"with a last row of 0, 0, 0, 1")
		}
		return affine{x: vec(m), y: vec(m[4:]), z: vec(m[8:]), origin: vec(m[12:])}, nil
	}
	t := identity
	if len(n.Scale) > 0 {
		s := vec(n.Scale)
		t.x.X, t.y.Y, t.z.Z = s.X, s.Y, s.Z
	}
	if q := n.Rotation; len(q) > 0 {
		// Dividing by the squared length allows for a quaternion that was rounded.
		axis := vec(q)
		w := float64(q[3])
		squared := axis.Dot(axis) + float64(w*w)
		if squared == 0 {
			return identity, errors.New("its rotation is zero; want a unit quaternion, such as [0, 0, 0, 1]")
		}
		rotate := func(v world.Vec3) world.Vec3 {
			c := axis.Cross(v).Scale(2 / squared)
			return v.Add(c.Scale(w)).Add(axis.Cross(c))
		}
		t.x, t.y, t.z = rotate(t.x), rotate(t.y), rotate(t.z)
	}
	if len(n.Translation) > 0 {
		t.origin = vec(n.Translation)
	}
	return t, nil
}

// orthonormal returns the rotation in t, without its scale, shear or mirroring. It keeps the
// direction of the X axis, and the plane of X and Y.
func (t *affine) orthonormal() affine {
	x := t.x.Unit()
	z := x.Cross(t.y).Unit()
	return affine{x: x, y: z.Cross(x), z: z}
}

// turnFrom returns the rotation that takes the axes of start to those of t. If they are stretched as
// well, rigid is false and the rotation is an estimate.
func (t *affine) turnFrom(start *affine) (rot world.Quat, rigid bool) {
	if t.x == start.x && t.y == start.y && t.z == start.z {
		return world.Quat{}, true
	}
	from, to := start.orthonormal(), t.orthonormal()
	back := affine{
		x: world.Vec3{X: from.x.X, Y: from.y.X, Z: from.z.X},
		y: world.Vec3{X: from.x.Y, Y: from.y.Y, Z: from.z.Y},
		z: world.Vec3{X: from.x.Z, Y: from.y.Z, Z: from.z.Z},
	}
	turn := to.after(back)
	matches := func(before, after world.Vec3) bool {
		return turn.direction(before).Sub(after).Len() <= 1e-3*after.Len()
	}
	return turn.quat(), matches(start.x, t.x) && matches(start.y, t.y) && matches(start.z, t.z)
}

// quat returns a transform that only rotates as a quaternion, whose length is not one.
func (t *affine) quat() world.Quat {
	// Each of these is the quaternion times one of its own parts. The one for the largest part is the most exact.
	switch max(t.x.X+t.y.Y+t.z.Z, t.x.X, t.y.Y, t.z.Z) {
	case t.x.X:
		return world.Quat{X: 1 + t.x.X - t.y.Y - t.z.Z, Y: t.x.Y + t.y.X, Z: t.x.Z + t.z.X, W: t.y.Z - t.z.Y}
	case t.y.Y:
		return world.Quat{X: t.x.Y + t.y.X, Y: 1 - t.x.X + t.y.Y - t.z.Z, Z: t.y.Z + t.z.Y, W: t.z.X - t.x.Z}
	case t.z.Z:
		return world.Quat{X: t.x.Z + t.z.X, Y: t.y.Z + t.z.Y, Z: 1 - t.x.X - t.y.Y + t.z.Z, W: t.x.Y - t.y.X}
	}
	return world.Quat{X: t.y.Z - t.z.Y, Y: t.z.X - t.x.Z, Z: t.x.Y - t.y.X, W: 1 + t.x.X + t.y.Y + t.z.Z}
}
