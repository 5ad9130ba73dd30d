package explain

import (
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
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

func (c *Case) isSolid(id world.ID) bool {
	kind := c.Kinds.Of(id)
	return kind != nil && kind.Solid
}

// findSolids sets c.Solids to those that the shot struck, and then those near its way, as judged or in the present.
func (c *Case) findSolids(history *snapshot.Ring) {
	c.Solids = c.Solids[:0]
	if !c.Kinds.AnySolid() || history == nil || history.Newest() == nil || !c.Traced() {
		return
	}
	v := &c.Verdict
	now := history.Newest().Tick
	judged, present := endingView(v, history), snapshot.View{From: now, To: now}
	add := func(id world.ID) {
		known := slices.ContainsFunc(c.Solids, func(s Subject) bool { return s.ID == id })
		if c.isSolid(id) && !known && len(c.Solids) < maxSolids {
			c.Solids = append(c.Solids, Subject{ID: id, Name: c.Kinds.Of(id).Name, Judged: pose(history, judged, id), Present: pose(history, present, id)})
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
		if s.Judged.Player == 0 || s.Present.Player == 0 || s.Judged == s.Present {
			continue
		}
		change := "turned"
		if moved := s.Present.Pos.Sub(s.Judged.Pos).Len(); moved > 0 {
			change = "moved " + shortDistance(moved)
		}
		distance, inWay := c.meshOf(s.Present).Trace(ray)
		switch {
		case s.ID == struck && !inWay:
			lines = append(lines, fmt.Sprintf("By the verdict, %q had %s, out of the shot's way. It counts where it was in the picture.", s.Name, change))
		case s.ID != struck && inWay && distance < length:
			lines = append(lines, fmt.Sprintf("By the verdict, %q had %s, into the shot's way. It counts where it was in the picture.", s.Name, change))
		}
	}
	return lines
}

// meshOf returns a solid object's hitbox, placed in the world.
func (c *Case) meshOf(p wire.Pose) *world.Hitbox {
	mesh := c.Kinds.Of(p.Player).Collider.Hitbox(p.Rot)
	mesh.Center = p.Pos
	return &mesh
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
		drawn := solid{ID: s.ID, Name: s.Name, Judged: c.surfaceOf(s.Judged), Present: []float32{}}
		if s.Present != s.Judged {
			drawn.Present = c.surfaceOf(s.Present)
		}
		solids = append(solids, drawn)
	}
	return solids
}

func (c *Case) surfaceOf(p wire.Pose) []float32 {
	numbers := []float32{}
	if p.Player == 0 {
		return numbers
	}
	triangles, _ := c.Kinds.Of(p.Player).Collider.Triangles()
	for _, t := range triangles[:min(len(triangles), maxSolidTriangles)] {
		for _, corner := range [...]world.Vec3{t.A, t.B, t.C} {
			at := p.Rot.Rotate(corner).Add(p.Pos)
			numbers = append(numbers, float32(at.X), float32(at.Y), float32(at.Z))
		}
	}
	return numbers
}
