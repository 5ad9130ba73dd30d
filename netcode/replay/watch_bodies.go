package replay

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strconv"

	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

type pageVec struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

// pageBodies are the players and objects of a picture, posed.
type pageBodies struct {
	Bodies []pageBody `json:"bodies,omitzero"`
	// Judged has a shot's target where it was judged, if that is not where it was drawn.
	Judged []pageBody `json:"judged,omitzero"`
	// HitboxNames has each name that the hitboxes have, once.
	HitboxNames []string `json:"hitboxNames,omitzero"`
	nameIndices map[string]int
}

type pageBody struct {
	ID   world.ID `json:"id"`
	Name string   `json:"name"`
	// Role is "player", "object" or "mover". Kind is the index of an object's kind.
	Role string `json:"role"`
	Kind int    `json:"kind"`
	// Player is the number of a player whose picture can be shown, or zero.
	Player int32   `json:"player"`
	Team   int     `json:"team"`
	Pos    pageVec `json:"pos"`
	Yaw    float64 `json:"yaw"`
	// Tag is where a name goes. It is missing for a solid, and for a body that the player cannot see.
	Tag *pageVec `json:"tag,omitzero"`
	// Hitboxes has twelve little-endian float32 for each, in the body's own space: the index of its name, its shape
	// (0 for a sphere, 1 for a capsule, 2 for a box), and then its centre and radius, its ends and radius, or its centre,
	// half size and rotation.
	Hitboxes []byte     `json:"hitboxes,omitzero"`
	Meshes   []pageMesh `json:"meshes,omitzero"`
}

// A pageMesh is a collider in a body's own space.
type pageMesh struct {
	Name     string     `json:"name"`
	Collider string     `json:"collider"`
	Center   pageVec    `json:"center"`
	Rot      [4]float64 `json:"rot"`
}

// addBodies adds entities to a picture whose camera is placed. A frame gives them their names.
func (v *viewer) addBodies(p *pagePicture, entities []snapshot.Entity, names segmentFrame) {
	for i := range entities {
		e := &entities[i]
		hitboxes := e.Pose(nil)
		body := v.bodyOf(&p.pageBodies, e, hitboxes, names)
		top, found := topOfBody(e, hitboxes)
		if found && !e.IsCover() && (p.Camera == nil || v.canSee(world.Vec3(p.Camera.Eye), top, entities)) {
			body.Tag = new(pageVec(top))
		}
		p.Bodies = append(p.Bodies, body)
	}
}

// topOfBody returns the highest point of an entity's hitboxes, if it has any.
func topOfBody(e *snapshot.Entity, hitboxes []world.Hitbox) (top world.Vec3, found bool) {
	for i := range hitboxes {
		point, radius := hitboxes[i].BoundingSphere()
		point.Y += radius
		if i == 0 || point.Y > top.Y {
			top = point
		}
	}
	return e.Pos.Add(shots.Yawed(top, e.Yaw)), len(hitboxes) > 0
}

// canSee reports whether neither the map nor the collider of an entity is between two points.
func (v *viewer) canSee(eye, point world.Vec3, entities []snapshot.Entity) bool {
	way := point.Sub(eye)
	for i := range entities {
		e := &entities[i]
		if e.Collider == nil {
			continue
		}
		mesh := e.Collider.Hitbox(e.Rot)
		local := world.Ray{Origin: shots.Yawed(eye.Sub(e.Pos), -e.Yaw), Dir: shots.Yawed(way.Unit(), -e.Yaw)}
		if distance, hit := mesh.Trace(local); hit && distance < way.Len() {
			return false
		}
	}
	return v.index.Map.Unobstructed(eye, point)
}

// bodyOf returns an entity with its posed hitboxes, whose names it adds to a picture's.
func (v *viewer) bodyOf(in *pageBodies, e *snapshot.Entity, hitboxes []world.Hitbox, names segmentFrame) pageBody {
	body := v.index.identify(e, names)
	for i := range hitboxes {
		h := &hitboxes[i]
		if h.Collider == nil {
			body.Hitboxes = appendPageHitbox(body.Hitboxes, in.indexOfName(h.Name), h)
			continue
		}
		rot := [4]float64{h.Rot.X, h.Rot.Y, h.Rot.Z, h.Rot.W}
		body.Meshes = append(body.Meshes, pageMesh{h.Name, v.colliders.keyOf(h.Collider), pageVec(h.Center), rot})
	}
	return body
}

// identify returns an entity's body without its shape.
func (x *watchIndex) identify(e *snapshot.Entity, names segmentFrame) pageBody {
	body := pageBody{ID: e.ID, Role: "player", Team: e.Team, Pos: pageVec(e.Pos), Yaw: e.Yaw}
	if x.Referee {
		body.Name = cmp.Or(names.nameOf(e.ID), strconv.FormatInt(int64(e.ID), 10))
		body.Player = x.numbers[playerKey{e.ID, body.Name}]
		if e.IsCover() {
			body.Role = "mover"
		}
		return body
	}
	kind := x.kinds.Of(e.ID)
	switch {
	case kind == nil:
		body.Name = names.players[e.ID]
		body.Player = x.numberIn(names.players, e.ID)
	case x.kinds.IsMover(e.ID):
		body.Name = kind.Name
		body.Role = "mover"
	default:
		body.Name = kind.Name
		body.Role = "object"
		body.Kind = slices.IndexFunc(x.Rules.Schema.Objects, func(k world.ObjectKind) bool { return k.Name == kind.Name })
	}
	return body
}

func (b *pageBodies) indexOfName(name string) int {
	index, found := b.nameIndices[name]
	if found {
		return index
	}
	if b.nameIndices == nil {
		b.nameIndices = map[string]int{}
	}
	b.nameIndices[name] = len(b.HitboxNames)
	b.HitboxNames = append(b.HitboxNames, name)
	return len(b.HitboxNames) - 1
}

// appendPageHitbox appends a hitbox in the form of [pageBody.Hitboxes].
func appendPageHitbox(dst []byte, nameIndex int, h *world.Hitbox) []byte {
	name := float64(nameIndex)
	center := h.Center
	numbers := [12]float64{name, 0, center.X, center.Y, center.Z, h.Radius}
	switch h.Shape {
	case world.Capsule:
		numbers = [12]float64{name, 1, h.A.X, h.A.Y, h.A.Z, h.B.X, h.B.Y, h.B.Z, h.Radius}
	case world.Box:
		numbers = [12]float64{name, 2, center.X, center.Y, center.Z, h.Half.X, h.Half.Y, h.Half.Z, h.Rot.X, h.Rot.Y, h.Rot.Z, h.Rot.W}
	}
	return appendFloat32s(dst, numbers[:]...)
}

func appendFloat32s(dst []byte, numbers ...float64) []byte {
	for _, n := range numbers {
		dst = binary.LittleEndian.AppendUint32(dst, math.Float32bits(float32(n)))
	}
	return dst
}
