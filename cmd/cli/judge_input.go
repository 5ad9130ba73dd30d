package cli

import (
	"encoding/json"
	"math"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// noShooter is the shooter of a shot that names none. No entity may have it.
	noShooter = math.MinInt64
	// maxTick is the last whole number that every language's JSON can hold.
	maxTick = 1<<53 - 1
	// maxLength bounds positions, sizes and angles, so that the judge's arithmetic
	// stays good to a micrometre.
	maxLength = 1e9
)

var (
	frameKeys = []string{"type", "tick", "entities"}
	shotKeys  = []string{"type", "id", "shooter", "origin", "dir", "view", "latency_ms"}
)

func readFrame(o jsonObject) (world.Tick, []snapshot.Entity) {
	o.allowOnly(frameKeys...)
	tick := readTick(o, "tick")
	var entities []snapshot.Entity
	for e := range o.objects("entities") {
		entities = append(entities, readEntity(e))
	}
	return tick, entities
}

func readEntity(o jsonObject) snapshot.Entity {
	o.allowOnly("id", "life", "warp", "pos", "yaw", "solid", "hitboxes")
	e := snapshot.Entity{ID: readID(o, "id"), Pos: readPoint(o, "pos")}
	if o.has("life") {
		e.Life = uint32(o.whole("life", 0, math.MaxUint32))
	}
	if o.has("warp") {
		e.Warp = uint32(o.whole("warp", 0, math.MaxUint32))
	}
	if o.has("yaw") {
		e.Yaw = o.number("yaw", -maxLength, maxLength)
	}
	e.Solid = o.has("solid") && jsonField[bool](o, "solid")
	for h := range o.objects("hitboxes") {
		e.Hitboxes = append(e.Hitboxes, readHitbox(h))
	}
	return e
}

func readHitbox(o jsonObject) (h world.Hitbox) {
	if !o.has("shape") {
		o.allowOnly("name", "shape", "center", "radius", "a", "b", "half", "rot") // catches a misspelt "shape"
	}
	switch o.choice("shape", "sphere", "capsule", "box") {
	case "sphere":
		o.allowOnly("name", "shape", "center", "radius")
		h.Shape = world.Sphere
		h.Center = readPoint(o, "center")
		h.Radius = o.number("radius", 0, maxLength)
	case "capsule":
		o.allowOnly("name", "shape", "a", "b", "radius")
		h.Shape = world.Capsule
		h.A = readPoint(o, "a")
		h.B = readPoint(o, "b")
		h.Radius = o.number("radius", 0, maxLength)
	case "box":
		o.allowOnly("name", "shape", "center", "half", "rot")
		h.Shape = world.Box
		h.Center = readPoint(o, "center")
		h.Half = readVec(o, "half", 0, maxLength)
		if o.has("rot") {
			h.Rot = readQuat(o, "rot")
		}
	}
	h.Name = jsonField[string](o, "name")
	return h
}

// readShot returns a shot, and its ID as a string or a [json.Number].
func readShot(o jsonObject) (id any, s hitreg.Shot) {
	o.allowOnly(shotKeys...)
	id = o.get("id")
	switch id.(type) {
	case string, json.Number:
	default:
		o.fail("id", "want a string or a number, not %s", jsonKind(id))
	}
	s.Origin = readPoint(o, "origin")
	s.Shooter = noShooter
	if o.has("shooter") {
		s.Shooter = readID(o, "shooter")
	}
	s.Dirs = []world.Vec3{readVec(o, "dir", -math.MaxFloat64, math.MaxFloat64)}
	if s.Dirs[0] == (world.Vec3{}) {
		o.fail("dir", "it is zero; want a direction of any other length")
	}
	switch {
	case o.has("view") && o.has("latency_ms"):
		o.fail("", `the shot has both "view" and "latency_ms"; keep one`)
	case o.has("view"):
		view := o.object("view")
		view.allowOnly("from", "to", "frac")
		s.View = &snapshot.View{
			From: readTick(view, "from"),
			To:   readTick(view, "to"),
			Frac: view.number("frac", 0, math.MaxFloat64),
		}
	case o.has("latency_ms"):
		nanoseconds := o.number("latency_ms", 0, math.MaxFloat64) * 1e6
		// Any latency past the window is clamped alike, so a cap of an hour only prevents overflow.
		s.Latency = time.Duration(math.Round(min(nanoseconds, float64(time.Hour))))
	}
	return id, s
}

func readID(o jsonObject, key string) world.ID {
	return world.ID(o.whole(key, noShooter+1, math.MaxInt64))
}

func readTick(o jsonObject, key string) world.Tick {
	return world.Tick(o.whole(key, -maxTick, maxTick))
}

func readPoint(o jsonObject, key string) world.Vec3 { return readVec(o, key, -maxLength, maxLength) }

func readVec(o jsonObject, key string, lo, hi float64) world.Vec3 {
	var v [3]float64
	o.numbers(key, v[:], lo, hi)
	return world.Vec3{X: v[0], Y: v[1], Z: v[2]}
}

func readQuat(o jsonObject, key string) world.Quat {
	var q [4]float64
	o.numbers(key, q[:], -maxLength, maxLength)
	if q[0]*q[0]+q[1]*q[1]+q[2]*q[2]+q[3]*q[3] == 0 {
		o.fail(key, "it is zero; no rotation is [0,0,0,1]")
	}
	return world.Quat{X: q[0], Y: q[1], Z: q[2], W: q[3]}
}
