package explain

import (
	"fmt"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// maxSolids is the most solid objects that a case has, and maxSolidTriangles the most that is drawn of one.
	maxSolids         = 12
	maxSolidTriangles = 2000
	// solidMargin is how near to a shot a solid object's bounds must come for the case to have it, in metres.
	solidMargin = 2
)

// isMesh reports whether a verdict's entity is drawn as triangles, as a solid object is. The history may be nil.
func isMesh(id world.ID, v *hitreg.Verdict, history *snapshot.Ring, kinds *delta.Kinds) bool {
	if kinds != nil {
		return kinds.ColliderOf(id) != nil
	}
	if history == nil {
		return false
	}
	for _, f := range [...]*snapshot.Frame{history.Frame(v.Granted.From), history.Frame(v.Granted.To), history.Newest()} {
		if f != nil && f.Entity(id) != nil {
			e := f.Entity(id)
			return e.Collider != nil || len(e.Hitboxes) > 0 && e.Hitboxes[0].Shape == world.Mesh
		}
	}
	return false
}

func (c *Case) isSolid(id world.ID) bool {
	kind := kindOf(c.Kinds, id)
	return kind != nil && kind.Solid || indexOf(c.Solids, id) >= 0
}

// findSolids sets c.Solids to those that the shot struck, and then those near its way, as judged or in the present.
func (c *Case) findSolids(history *snapshot.Ring, nameOf func(world.ID) string) {
	c.Solids = c.Solids[:0]
	if !c.ofReferee() && !c.Kinds.AnySolid() || history == nil || history.Newest() == nil || !c.Traced() {
		return
	}
	v := &c.Verdict
	now := history.Newest().Tick
	judged, present := endingView(v, history), snapshot.View{From: now, To: now}
	add := func(id world.ID) {
		if isMesh(id, v, history, c.Kinds) && indexOf(c.Solids, id) < 0 && len(c.Solids) < maxSolids {
			c.Solids = append(c.Solids, Subject{ID: id, Name: NameIn(c.Kinds, id, nameOf), Judged: pose(history, judged, id), Present: pose(history, present, id)})
		}
	}
	for i := range v.Impacts {
		add(v.Impacts[i].Target)
	}
	ray, length := c.line()
	var memory [16]snapshot.Candidate
	for _, view := range [...]snapshot.View{judged, present} {
		picture, _ := history.Picture(view)
		for _, near := range picture.Near(memory[:0], ray, solidMargin+v.Blast.Radius) {
			if near.Enter <= length+solidMargin+v.Blast.Radius {
				add(near.ID)
			}
		}
	}
}

// line returns the straight line from a traced shot's origin to where its best pellet ended, or to where it burst.
func (c *Case) line() (ray world.Ray, length float64) {
	v := &c.Verdict
	ray = world.Ray{Origin: v.Origin, Dir: c.Query.Dirs[0]}
	end := v.Blast.Center
	if v.Blast.Radius == 0 {
		im := &v.Impacts[bestPellet(v)]
		if im.Result == hitreg.Miss {
			return world.Ray{Origin: v.Origin, Dir: im.Dir}, c.Query.Weapon.Range
		}
		end = im.Point
	}
	if way := end.Sub(v.Origin); way.Len() > 0 {
		return world.Ray{Origin: v.Origin, Dir: way.Unit()}, way.Len()
	}
	return ray, 0
}

// explainSolids tells of the solid objects that have moved into a ray's way, or out of it, since the picture that was judged.
func (c *Case) explainSolids() (lines []string) {
	if len(c.Solids) == 0 || c.IsProjectile() || c.Explosion {
		return nil
	}
	ray, length := c.line()
	struck := c.Verdict.Impacts[bestPellet(&c.Verdict)].Target
	for _, s := range c.Solids {
		if !s.Judged.Known || !s.Present.Known || s.Judged.Same(&s.Present) {
			continue
		}
		change := "turned"
		if moved := s.Present.Pos.Sub(s.Judged.Pos).Len(); moved > 0 {
			change = "moved " + shortDistance(moved)
		}
		distance, inWay := trace(&s.Present, ray)
		switch {
		case s.ID == struck && !inWay:
			lines = append(lines, fmt.Sprintf("By the verdict, %q had %s, out of the shot's way. It counts where it was in the picture.", s.Name, change))
		case s.ID != struck && inWay && distance < length:
			lines = append(lines, fmt.Sprintf("By the verdict, %q had %s, into the shot's way. It counts where it was in the picture.", s.Name, change))
		}
	}
	return lines
}

// trace returns how far a ray goes before it meets an entity, if it does.
func trace(p *shots.Pose, ray world.Ray) (distance float64, hit bool) {
	local := world.Ray{Origin: shots.Yawed(ray.Origin.Sub(p.Pos), -p.Yaw), Dir: shots.Yawed(ray.Dir, -p.Yaw)}
	for _, h := range p.Posed() {
		if d, struck := h.Trace(local); struck && (!hit || d < distance) {
			distance = d
			hit = true
		}
	}
	return distance, hit
}

// A solid is a solid object in a [Scene], with nine numbers for each triangle. A list is empty where that picture lacks
// the object. Present is also empty if the object has not moved.
type solid struct {
	ID      world.ID  `json:"id"`
	Name    string    `json:"name"`
	Judged  []float32 `json:"judged"`
	Present []float32 `json:"present"`
}

func (c *Case) drawnSolids() []solid {
	solids := []solid{}
	for _, s := range c.Solids {
		drawn := solid{ID: s.ID, Name: s.Name, Judged: surfaceOf(&s.Judged), Present: []float32{}}
		if !s.Present.Same(&s.Judged) {
			drawn.Present = surfaceOf(&s.Present)
		}
		solids = append(solids, drawn)
	}
	return solids
}

func surfaceOf(p *shots.Pose) []float32 {
	numbers := []float32{}
	left := maxSolidTriangles
	for _, h := range p.Posed() {
		if h.Shape != world.Mesh {
			continue
		}
		triangles, _ := h.Collider.Triangles()
		triangles = triangles[:min(len(triangles), left)]
		left -= len(triangles)
		for _, t := range triangles {
			for _, corner := range [...]world.Vec3{t.A, t.B, t.C} {
				at := shots.Yawed(h.Rot.Rotate(corner).Add(h.Center), p.Yaw).Add(p.Pos)
				numbers = append(numbers, float32(at.X), float32(at.Y), float32(at.Z))
			}
		}
	}
	return numbers
}
