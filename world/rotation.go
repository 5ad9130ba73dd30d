package world

import "math"

// Sincos returns the sine and cosine of x. Unlike [math.Sincos], it gives the
// same bits on every architecture. It is accurate to 1e-14 within a few turns
// of zero.
func Sincos(x float64) (sin, cos float64) {
	quarter := math.Floor(mul(x, 2/math.Pi) + 0.5)
	r := x - mul(quarter, math.Pi/2)
	rr := mul(r, r)

	// Taylor series, which converge fast for |r| <= pi/4.
	s := -1.0 / 1307674368000
	s = mul(s, rr) + 1.0/6227020800
	s = mul(s, rr) - 1.0/39916800
	s = mul(s, rr) + 1.0/362880
	s = mul(s, rr) - 1.0/5040
	s = mul(s, rr) + 1.0/120
	s = mul(s, rr) - 1.0/6
	s = mul(mul(s, rr)+1, r)

	c := -1.0 / 87178291200
	c = mul(c, rr) + 1.0/479001600
	c = mul(c, rr) - 1.0/3628800
	c = mul(c, rr) + 1.0/40320
	c = mul(c, rr) - 1.0/720
	c = mul(c, rr) + 1.0/24
	c = mul(c, rr) - 1.0/2
	c = mul(c, rr) + 1

	quadrant := quarter - mul(math.Floor(mul(quarter, 0.25)), 4)
	switch quadrant {
	case 0:
		return s, c
	case 1:
		return c, -s
	case 2:
		return -s, -c
	default:
		return -c, s
	}
}

// atan returns the arctangent of x, for x from 0 to 1. It halves the angle until
// the Taylor series converges fast.
func atan(x float64) float64 {
	const halvings = 3
	for range halvings {
		x /= 1 + math.Sqrt(1+mul(x, x))
	}
	sum := 0.0
	for n := 15.0; n > 0; n -= 2 {
		sum = 1/n - mul(sum, mul(x, x))
	}
	return mul(mul(sum, x), 1<<halvings)
}

// Quat is a rotation, as a quaternion of any length. The zero value is no
// rotation.
type Quat struct{ X, Y, Z, W float64 }

func (q Quat) dot(p Quat) float64 {
	return mul(q.X, p.X) + mul(q.Y, p.Y) + mul(q.Z, p.Z) + mul(q.W, p.W)
}

// Finite reports whether q is free of NaN and infinity, and so is its length.
func (q Quat) Finite() bool { return finite(q.dot(q)) }

// Rotate returns v, turned by q.
func (q Quat) Rotate(v Vec3) Vec3 { return q.unit().rotate(v) }

// RotationSteps is the number of steps in one unit of each part of a rotation, as it is sent.
const RotationSteps = 1 << 16

// Rounded returns q at length one, on the grid on which it is sent. No rotation becomes the zero value.
func (q Quat) Rounded() Quat {
	q = q.unit()
	if q.W < 0 {
		q = Quat{-q.X, -q.Y, -q.Z, -q.W}
	}
	q = Quat{snap(q.X, RotationSteps), snap(q.Y, RotationSteps), snap(q.Z, RotationSteps), snap(q.W, RotationSteps)}
	if q == (Quat{W: 1}) {
		return Quat{}
	}
	return q
}

func (q Quat) unit() Quat {
	n := math.Sqrt(q.dot(q))
	if n == 0 {
		return Quat{W: 1}
	}
	return Quat{q.X / n, q.Y / n, q.Z / n, q.W / n}
}

func (q Quat) inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

// weightedSum returns a*q + b*p.
func (q Quat) weightedSum(a float64, p Quat, b float64) Quat {
	return Quat{
		mul(q.X, a) + mul(p.X, b), mul(q.Y, a) + mul(p.Y, b),
		mul(q.Z, a) + mul(p.Z, b), mul(q.W, a) + mul(p.W, b),
	}
}

// after returns the rotation that does p and then q. Both have length one.
func (q Quat) after(p Quat) Quat {
	a, b := Vec3{q.X, q.Y, q.Z}, Vec3{p.X, p.Y, p.Z}
	v := b.Scale(q.W).Add(a.Scale(p.W)).Add(a.Cross(b))
	return Quat{v.X, v.Y, v.Z, mul(q.W, p.W) - a.Dot(b)}
}

// rotate turns v by q, which has length one.
func (q Quat) rotate(v Vec3) Vec3 {
	axis := Vec3{q.X, q.Y, q.Z}
	t := axis.Cross(v).Scale(2)
	return v.Add(t.Scale(q.W)).Add(axis.Cross(t))
}

// Slerp returns the rotation that is the fraction t of the way from q to p, the shorter way round.
func (q Quat) Slerp(p Quat, t float64) Quat {
	if q == p {
		return q
	}
	q, p = q.unit(), p.unit()
	if q.dot(p) < 0 {
		p = Quat{-p.X, -p.Y, -p.Z, -p.W}
	}
	difference := q.weightedSum(1, p, -1)
	sum := q.weightedSum(1, p, 1)
	angle := mul(2, atan(math.Sqrt(difference.dot(difference)/sum.dot(sum))))
	if angle < 1e-9 {
		return q
	}
	a, _ := Sincos(mul(1-t, angle))
	b, _ := Sincos(mul(t, angle))
	return q.weightedSum(a, p, b).unit()
}
