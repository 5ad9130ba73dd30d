package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// object is a line of the judge's input, or a part of one.
type object = map[string]any

// WriteJudgeInput writes the shot as JSON Lines for "hindsight judge", with a shot
// for each pellet, so that a dispute can become a test.
//
// The first frame is the picture that was judged, with every hitbox posed, and the second is the present. For a
// plain ray, a small solid entity stands in for the map where that stopped a pellet. Any
// other shot has its weapon's numbers, and a first line with the triangles near its way. So no map is needed.
//
// A projectile has every frame of its flight. The judge blends their posed hitboxes, where the server posed blended
// players, so a graze may come out otherwise. The cover rule is left out.
func (s *Shot) WriteJudgeInput(w io.Writer) error {
	if !s.shot.Traced() {
		return errors.New("the shot was denied before it was traced, so there is nothing to put to the judge")
	}
	h, err := s.history()
	if err != nil {
		return err
	}
	picture, ok := h.ring.Picture(s.Verdict.Granted)
	if !ok {
		return ErrNoHistory
	}
	var lines []object
	if s.shot.IsProjectile() {
		lines, err = s.flightLines(h)
	} else {
		lines = s.instantLines(picture, h.ring.Newest())
	}
	if err != nil {
		return err
	}
	if !s.isPlainRay() {
		lines = slices.Insert(lines, 0, s.setupLine())
	}
	out := json.NewEncoder(w)
	for _, line := range lines {
		if err := out.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

// instantLines returns the two frames of a shot that strikes at once, and then the shot.
func (s *Shot) instantLines(picture snapshot.Picture, newest *snapshot.Frame) []object {
	v := &s.Verdict
	then := min(s.Tick-world.Tick(math.Floor(v.Granted.Age(s.Tick))), s.Tick-1)
	view := snapshot.View{From: then, To: then}
	judged := s.entitiesOf(picture.Entities(nil), s.shot.Query.Unseen)
	present := []object{}
	for _, e := range newest.Entities {
		if !s.gone[e.ID] && !e.Solid {
			present = append(present, s.entityOf(&e))
		}
	}
	if !s.isPlainRay() {
		return append([]object{frameLine(then, judged), frameLine(s.Tick, present)}, s.attackLines(view)...)
	}
	var pellets []object
	for i, im := range v.Impacts {
		if im.Result == hitreg.Blocked && im.Target == 0 {
			const radius = 0.001
			wall := snapshot.Entity{ID: unusedID(judged, present), Pos: im.Point.Add(im.Dir.Scale(radius)), Hitboxes: []world.Hitbox{{Name: "map", Radius: radius}}, Solid: true}
			judged = append(judged, s.entityOf(&wall))
		}
		pellet := s.sharedKeys(view)
		pellet["type"] = "shot"
		pellet["id"] = fmt.Sprintf("%d.%d", s.ID, i+1)
		pellet["origin"] = triple(v.Origin)
		pellet["dir"] = triple(s.shot.Query.Dirs[i])
		if im.Result == hitreg.Miss {
			pellet["range"] = s.Weapon.Range
		}
		pellets = append(pellets, pellet)
	}
	return append([]object{frameLine(then, judged), frameLine(s.Tick, present)}, pellets...)
}

// nobody is the shooter of a shot that the C library or "hindsight judge" was given without one.
const nobody world.ID = math.MinInt64

// sharedKeys returns those that every line of the shot has.
func (s *Shot) sharedKeys(view snapshot.View) object {
	if s.Shooter == nobody {
		return object{"view": view}
	}
	return object{"view": view, "shooter": s.Shooter}
}

// unusedID returns the highest negative ID that no entity of some frames has.
func unusedID(frames ...[]object) world.ID {
	used := map[any]bool{}
	for _, e := range slices.Concat(frames...) {
		used[e["id"]] = true
	}
	id := world.ID(-1)
	for used[id] {
		id--
	}
	return id
}

func frameLine(tick world.Tick, entities []object) object {
	return object{"type": "frame", "tick": tick, "entities": entities}
}

// entitiesOf leaves out the unseen, any teammates whom the shot passes through, and solid objects that are far from its way.
func (s *Shot) entitiesOf(entities []snapshot.Entity, unseen []world.ID) []object {
	kept := []object{}
	way := s.way()
	for _, e := range entities {
		team := s.shot.Query.Team
		isTeammate := team != 0 && e.Team == team && e.ID != s.Shooter && e.Collider == nil
		isFarSolid := e.Collider != nil && !s.comesNear(way, e.Pos, e.Collider.Radius())
		if !isTeammate && !isFarSolid && !slices.Contains(unseen, e.ID) {
			kept = append(kept, s.entityOf(&e))
		}
	}
	return kept
}

func triple(v world.Vec3) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

func triangleOf(t world.Triangle) object {
	return object{"a": triple(t.A), "b": triple(t.B), "c": triple(t.C)}
}

func trianglesOf(c *world.Collider) (objects []object) {
	triangles, _ := c.Triangles()
	for _, t := range triangles {
		objects = append(objects, triangleOf(t))
	}
	return objects
}

func (s *Shot) entityOf(e *snapshot.Entity) object {
	hitboxes := []object{}
	for _, h := range e.Pose(nil) {
		if h.Shape == world.Mesh && len(trianglesOf(h.Collider)) == 0 {
			continue // it has only clips
		}
		o := object{"name": h.Name, "shape": h.Shape.String()}
		switch h.Shape {
		case world.Capsule:
			o["a"] = triple(h.A)
			o["b"] = triple(h.B)
			o["radius"] = h.Radius
		case world.Box:
			o["center"] = triple(h.Center)
			o["half"] = triple(h.Half)
		case world.Mesh:
			o["center"] = triple(h.Center)
			o["triangles"] = trianglesOf(h.Collider)
		default:
			o["center"] = triple(h.Center)
			o["radius"] = h.Radius
		}
		if h.Rot != (world.Quat{}) {
			o["rot"] = [4]float64{h.Rot.X, h.Rot.Y, h.Rot.Z, h.Rot.W}
		}
		if h.Multiplier != 0 && !s.isPlainRay() {
			o["multiplier"] = h.Multiplier
		}
		hitboxes = append(hitboxes, o)
	}
	entity := object{"id": e.ID, "life": e.Life, "pos": triple(e.Pos), "yaw": e.Yaw, "hitboxes": hitboxes}
	if s.shot.IsProjectile() {
		entity["warp"] = e.Warp
	}
	if e.Solid {
		entity["solid"] = true
	}
	return entity
}
