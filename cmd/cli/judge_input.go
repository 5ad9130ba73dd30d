package cli

import (
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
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
	frameKeys  = []string{"type", "tick", "entities"}
	attackKeys = append([]string{"type", "id", "shooter", "team", "unseen", "dir", "view", "latency_ms"}, claimKeys...)
	shotKeys   = slices.Concat(attackKeys, []string{"origin", "eye"}, shotWeaponKeys)
	blastKeys  = slices.Concat(attackKeys, []string{"center"}, blastWeaponKeys)
)

func readFrame(o jsonObject) (world.Tick, []referee.Entity) {
	o.allowOnly(frameKeys...)
	tick := readTick(o, "tick")
	var entities []referee.Entity
	for e := range o.objects("entities") {
		entities = append(entities, readEntity(e))
	}
	return tick, entities
}

func readEntity(o jsonObject) referee.Entity {
	o.allowOnly("id", "life", "warp", "pos", "yaw", "team", "solid", "hitboxes", "name", "eye")
	e := referee.Entity{Entity: snapshot.Entity{ID: readID(o, "id"), Pos: readPoint(o, "pos")}, Eye: readEye(o)}
	if o.has("name") {
		e.Name = jsonField[string](o, "name")
	}
	if o.has("life") {
		e.Life = uint32(o.whole("life", 0, math.MaxUint32))
	}
	if o.has("warp") {
		e.Warp = uint32(o.whole("warp", 0, math.MaxUint32))
	}
	if o.has("yaw") {
		e.Yaw = o.number("yaw", -maxLength, maxLength)
	}
	e.Team = readTeam(o)
	e.Solid = o.has("solid") && jsonField[bool](o, "solid")
	for h := range o.objects("hitboxes") {
		e.Hitboxes = append(e.Hitboxes, readHitbox(h))
	}
	return e
}

func readEye(o jsonObject) *world.Vec3 {
	if !o.has("eye") {
		return nil
	}
	return new(readPoint(o, "eye"))
}

func readHitbox(o jsonObject) (h world.Hitbox) {
	if !o.has("shape") {
		o.allowOnly("name", "shape", "center", "radius", "a", "b", "half", "rot", "triangles", "multiplier") // catches a misspelt "shape"
	}
	switch o.choice("shape", "sphere", "capsule", "box", "mesh") {
	case "sphere":
		o.allowOnly("name", "shape", "center", "radius", "multiplier")
		h.Shape = world.Sphere
		h.Center = readPoint(o, "center")
		h.Radius = o.number("radius", 0, maxLength)
	case "capsule":
		o.allowOnly("name", "shape", "a", "b", "radius", "multiplier")
		h.Shape = world.Capsule
		h.A = readPoint(o, "a")
		h.B = readPoint(o, "b")
		h.Radius = o.number("radius", 0, maxLength)
	case "box":
		o.allowOnly("name", "shape", "center", "half", "rot", "multiplier")
		h.Shape = world.Box
		h.Center = readPoint(o, "center")
		h.Half = readVec(o, "half", 0, maxLength)
	case "mesh":
		o.allowOnly("name", "shape", "center", "triangles", "rot", "multiplier")
		h.Shape = world.Mesh
		h.Center = readPoint(o, "center")
		h.Collider = readCollider(o)
	}
	if o.has("rot") {
		h.Rot = readQuat(o, "rot")
	}
	h.Name = jsonField[string](o, "name")
	if o.has("multiplier") {
		h.Multiplier = o.number("multiplier", 0, 100)
	}
	return h
}

func readCollider(o jsonObject) *world.Collider {
	var triangles []world.Triangle
	for t := range o.objects("triangles") {
		t.allowOnly("a", "b", "c")
		triangles = append(triangles, world.Triangle{A: readPoint(t, "a"), B: readPoint(t, "b"), C: readPoint(t, "c")})
	}
	collider, err := world.NewCollider(triangles, nil)
	if err != nil {
		o.fail("triangles", "%v", err)
	}
	return collider
}

// An attack is a line of the type shot or blast.
type attack struct {
	hitreg.Shot
	// id is a string or a [json.Number].
	id    any
	blast bool
	// claim has the shot's view, and the rest if hasClientTick is set.
	claim         referee.Claim
	hasClientTick bool
	eye           *world.Vec3
}

func (a *attack) isProjectile() bool { return !a.blast && a.Weapon != nil && a.Weapon.Speed > 0 }

func readAttack(o jsonObject, blast bool) *attack {
	a := &attack{blast: blast, hasClientTick: o.has("client_tick")}
	if blast {
		o.allowOnly(blastKeys...)
		a.id, a.Shot = readSharedKeys(o, "center")
		if o.has("dir") {
			a.Dirs = []world.Vec3{readDir(o)}
		}
		a.Weapon = readBlastWeapon(o)
	} else {
		o.allowOnly(shotKeys...)
		a.id, a.Shot = readSharedKeys(o, "origin")
		a.Dirs = []world.Vec3{readDir(o)}
		a.Weapon = readShotWeapon(o)
		a.eye = readEye(o)
	}
	if a.hasClientTick {
		a.claim = readClaim(o)
	}
	if a.View != nil {
		a.claim.View = *a.View
	}
	return a
}

func readDir(o jsonObject) world.Vec3 {
	dir := readVec(o, "dir", -math.MaxFloat64, math.MaxFloat64)
	if dir == (world.Vec3{}) {
		o.fail("dir", "it is zero; want a direction of any other length")
	}
	return dir
}

func readTeam(o jsonObject) int {
	if !o.has("team") {
		return 0
	}
	return int(o.whole("team", 0, math.MaxInt32))
}

// readSharedKeys reads the keys that shots and blasts share.
func readSharedKeys(o jsonObject, originKey string) (id any, s hitreg.Shot) {
	id = o.get("id")
	switch id.(type) {
	case string, json.Number:
	default:
		o.fail("id", "want a string or a number, not %s", jsonKind(id))
	}
	s.Origin = readPoint(o, originKey)
	s.Shooter = noShooter
	if o.has("shooter") {
		s.Shooter = readID(o, "shooter")
	}
	s.Team = readTeam(o)
	if o.has("unseen") {
		for _, value := range jsonField[[]any](o, "unseen") {
			s.Unseen = append(s.Unseen, world.ID(o.asWhole("unseen", value, noShooter+1, math.MaxInt64)))
		}
	}
	switch {
	case o.has("view") && o.has("latency_ms"):
		o.fail("", `the shot has both "view" and "latency_ms"; keep one`)
	case o.has("view"):
		s.View = new(readView(o))
	case o.has("latency_ms"):
		nanoseconds := o.number("latency_ms", 0, math.MaxFloat64) * 1e6
		// Any latency past the window is clamped alike, so a cap of an hour only prevents overflow.
		s.Latency = time.Duration(math.Round(min(nanoseconds, float64(time.Hour))))
	}
	return id, s
}

func readView(o jsonObject) snapshot.View {
	view := o.object("view")
	view.allowOnly("from", "to", "frac")
	return snapshot.View{From: readTick(view, "from"), To: readTick(view, "to"), Frac: view.number("frac", 0, math.MaxFloat64)}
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
