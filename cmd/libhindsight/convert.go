package main

// #include "exports.h"
import "C"

import (
	"errors"
	"fmt"
	"math"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Enumerations pass between Go and C as plain numbers. Each XOR below is zero if the two sides
// agree on an enumeration's last value. Otherwise the arrays differ in length, and this does not compile.
var _ [0]struct{} = [0 |
	int(world.Mesh^C.HS_SHAPE_MESH) |
	int(hitreg.Hit^C.HS_RESULT_HIT) |
	int(hitreg.DenyFrozen^C.HS_DENIAL_FROZEN) |
	int(hitreg.ClampForecast^C.HS_CLAMP_FORECAST) |
	int(hitreg.ModeFixedT^C.HS_MODE_FIXED_T) |
	int(world.Use^C.HS_KEYS_USE) |
	int(world.Sights^C.HS_KEYS_SIGHTS) |
	int(world.LeanRight^C.HS_KEYS_LEAN_RIGHT) |
	int(world.CollideAll^C.HS_PLAYER_COLLISION_ALL) |
	int(world.ToOwner^C.HS_SENT_TO_OWNER) |
	int(client.SyncLockstep^C.HS_SYNC_LOCKSTEP) |
	int(client.ForecastCubic^C.HS_DRAWING_CUBIC) |
	int(client.SampleMessage^C.HS_SAMPLING_MESSAGE) |
	int(client.ConfirmAdaptive^C.HS_CONFIRMATION_ADAPTIVE) |
	int(world.MaxPellets^C.HS_MAX_PELLETS)]struct{}{}

func goVec(v C.hs_vec3) world.Vec3 {
	return world.Vec3{X: float64(v.x), Y: float64(v.y), Z: float64(v.z)}
}

func cVec(v world.Vec3) C.hs_vec3 {
	return C.hs_vec3{x: C.double(v.X), y: C.double(v.Y), z: C.double(v.Z)}
}

func goView(v C.hs_view) snapshot.View {
	return snapshot.View{From: world.Tick(v.from), To: world.Tick(v.to), Frac: float64(v.frac)}
}

func cView(v snapshot.View) C.hs_view {
	return C.hs_view{from: C.int64_t(v.From), to: C.int64_t(v.To), frac: C.double(v.Frac)}
}

func goQuat(q C.hs_quat) world.Quat {
	return world.Quat{X: float64(q.x), Y: float64(q.y), Z: float64(q.z), W: float64(q.w)}
}

func goVecs(name string, first *C.const_vec3, count C.size_t) ([]world.Vec3, error) {
	a, err := arrayAt(name, (*C.hs_vec3)(unsafe.Pointer(first)), C.sizeof_hs_vec3, count)
	vecs := make([]world.Vec3, a.count)
	for i := range vecs {
		v, _ := a.get(i) // cannot fail, since hs_vec3 never grows
		vecs[i] = goVec(v)
	}
	return vecs, err
}

func goString(name string, s *C.const_char) (string, error) {
	if s == nil {
		return "", nullPointer(name)
	}
	return C.GoString(s), nil
}

// goBytes returns the caller's own memory, which is good only for the call.
func goBytes(what string, data *C.const_byte, length, limit C.size_t) ([]byte, error) {
	switch {
	case length > limit:
		return nil, fmt.Errorf("%s has %d bytes; the limit is %d", what, length, limit)
	case data == nil && length > 0:
		return nil, nullPointer("data")
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(data)), length), nil
}

// writeText lists the bytes of a text, and a zero byte.
func writeText(text *C.char, capacity C.size_t, count *C.size_t, s string) error {
	return writeList("text", text, 1, capacity, count, append([]byte(s), 0), cChar)
}

// goEnum checks a value of an enumeration that runs from 0 to last. prefix is what its names in C start with.
func goEnum[T ~uint8](prefix string, value C.int32_t, last T) (T, error) {
	if value < 0 || value > C.int32_t(last) {
		return 0, fmt.Errorf("%d is not an %s", value, prefix)
	}
	return T(value), nil
}

func cName(s string) (field [C.HS_NAME_SIZE]C.char) {
	setText(field[:], s)
	return field
}

func cLongName(s string) (field [C.HS_LONG_NAME_SIZE]C.char) {
	setText(field[:], s)
	return field
}

func cChar(b byte) C.char { return C.char(b) }

func cInt(n int) C.int32_t { return C.int32_t(n) }

func cBool(b bool) C.int32_t {
	if b {
		return 1
	}
	return 0
}

func goDuration(name string, seconds C.double, most time.Duration) (time.Duration, error) {
	if !(seconds >= 0 && float64(seconds) <= most.Seconds()) {
		return 0, fmt.Errorf("%s is %g; want 0 to %g seconds", name, seconds, most.Seconds())
	}
	return time.Duration(math.Round(float64(seconds) * float64(time.Second))), nil
}

func cSeconds(d time.Duration) C.double { return C.double(d.Seconds()) }

func goHitbox(h *C.hs_hitbox) (world.Hitbox, error) {
	if h.shape == C.HS_SHAPE_MESH {
		return world.Hitbox{}, errors.New("it is a mesh; give its entity a collider from hs_collider_new instead")
	}
	if h.shape < C.HS_SHAPE_SPHERE || h.shape > C.HS_SHAPE_BOX {
		return world.Hitbox{}, fmt.Errorf("its shape is %d; want an HS_SHAPE", h.shape)
	}
	name, err := readText("its name", h.name[:])
	return world.Hitbox{
		Name:   name,
		Shape:  world.Shape(h.shape),
		Center: goVec(h.center),
		A:      goVec(h.a),
		B:      goVec(h.b),
		Radius: float64(h.radius),
		Half:   goVec(h.half),
		Rot:    goQuat(h.rot),

		Multiplier: float64(h.multiplier),
	}, err
}

// cHitbox brings one of an entity's hitboxes into world space.
func cHitbox(e *snapshot.Entity, h world.Hitbox) C.hs_hitbox {
	sin, cos := world.Sincos(e.Yaw)
	toWorld := func(v world.Vec3) C.hs_vec3 {
		return cVec(e.Pos.Add(world.Vec3{X: v.X*cos + v.Z*sin, Y: v.Y, Z: v.Z*cos - v.X*sin}))
	}
	out := C.hs_hitbox{name: cName(h.Name), shape: C.int32_t(h.Shape), multiplier: C.double(h.Multiplier)}
	switch h.Shape {
	case world.Sphere:
		out.center = toWorld(h.Center)
		out.radius = C.double(h.Radius)
	case world.Capsule:
		out.a = toWorld(h.A)
		out.b = toWorld(h.B)
		out.radius = C.double(h.Radius)
	case world.Box, world.Mesh:
		out.center = toWorld(h.Center)
		out.half = cVec(h.Half)
		out.rot = cTurnedQuat(h.Rot, e.Yaw)
	}
	return out
}

// cTurnedQuat returns the rotation q followed by a turn of yaw about +Y, with a length of 1.
func cTurnedQuat(q world.Quat, yaw float64) C.hs_quat {
	length := math.Hypot(math.Hypot(q.X, q.Y), math.Hypot(q.Z, q.W))
	if length == 0 {
		q = world.Quat{W: 1}
		length = 1
	}
	sin, cos := world.Sincos(yaw / 2)
	sin /= length
	cos /= length
	return C.hs_quat{
		x: C.double(cos*q.X + sin*q.Z),
		y: C.double(cos*q.Y + sin*q.W),
		z: C.double(cos*q.Z - sin*q.X),
		w: C.double(cos*q.W - sin*q.Y),
	}
}

func cImpact(im *hitreg.Impact) C.hs_impact {
	return C.hs_impact{
		result:         C.int32_t(im.Result),
		denial:         C.int32_t(im.Denial),
		target:         C.int64_t(im.Target),
		hitbox:         cName(im.Hitbox),
		point:          cVec(im.Point),
		distance:       C.double(im.Distance),
		damage:         C.int32_t(im.Damage),
		has_nearest:    cBool(im.Near),
		nearest_target: C.int64_t(im.Nearest.Target),
		nearest_hitbox: cName(im.Nearest.Hitbox),
		nearest_by:     C.double(im.Nearest.By),
		backstab:       cBool(im.Backstab),
	}
}
