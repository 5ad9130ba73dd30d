package replay

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// isPlainRay reports whether the shot stops at the first thing that it meets, at once, and does no more.
func (s *Shot) isPlainRay() bool {
	w := s.Weapon
	return w.Speed == 0 && w.Radius == 0 && w.Pierce == 0 && w.Penetration == 0 && w.BlastRadius == 0 && w.Backstab == 0
}

// setupLine returns the line that gives the judge the tick rate, the materials, and the part of the map that matters.
func (s *Shot) setupLine() object {
	costs := map[string]float64{}
	for _, m := range s.recording.Rules.Materials {
		costs[m.Name] = m.Cost
	}
	level := s.recording.Map.Level()
	way := s.way()
	triangles := []object{}
	for i, t := range level.Triangles {
		middle := t.A.Add(t.B).Add(t.C).Scale(1.0 / 3)
		size := max(t.A.Sub(middle).Len(), t.B.Sub(middle).Len(), t.C.Sub(middle).Len())
		if !s.comesNear(way, middle, size) {
			continue
		}
		triangle := triangleOf(t)
		if len(level.MaterialOf) > 0 {
			triangle["material"] = level.Materials[level.MaterialOf[i]]
		}
		triangles = append(triangles, triangle)
	}
	return object{"type": "setup", "tick_rate": s.recording.TickRate, "materials": costs, "triangles": triangles}
}

// comesNear reports whether the shot, along its way, can reach into a sphere.
func (s *Shot) comesNear(way [][2]world.Vec3, middle world.Vec3, radius float64) bool {
	// The margin covers the sag of an arc between two points of the way.
	around := world.Hitbox{Shape: world.Capsule, Radius: radius + s.Weapon.Radius + s.Weapon.BlastRadius + 1}
	return slices.ContainsFunc(way, func(stretch [2]world.Vec3) bool {
		around.A, around.B = stretch[0], stretch[1]
		return around.Closest(middle) == middle
	})
}

// way returns straight stretches along all that the shot could reach.
func (s *Shot) way() (stretches [][2]world.Vec3) {
	origin := s.Verdict.Origin
	if s.shot.Explosion {
		return [][2]world.Vec3{{origin, origin}}
	}
	if !s.shot.IsProjectile() {
		for _, im := range s.Verdict.Impacts {
			stretches = append(stretches, [2]world.Vec3{origin, origin.Add(im.Dir.Scale(s.Weapon.Range))})
		}
		return stretches
	}
	const step = 0.2 // seconds
	path := s.Weapon.Path(s.recording.Map, origin, s.Verdict.Impacts[0].Dir)
	for more := true; more; more = path.Next() {
		for at := path.Start; at <= path.End; at += step {
			stretches = append(stretches, [2]world.Vec3{path.At(at), path.At(min(at+step, path.End))})
		}
	}
	return stretches
}

// attackLines returns the lines of the shot, as one in a view.
func (s *Shot) attackLines(view snapshot.View) (lines []object) {
	w := s.Weapon
	q := &s.shot.Query
	shared := s.sharedKeys(view)
	shared["self_damage"] = w.SelfDamage
	shared["knockback"] = w.Knockback
	if s.shot.Explosion {
		lines = []object{{
			"type": "blast", "id": fmt.Sprint(s.ID), "center": triple(q.Origin),
			"radius": w.BlastRadius, "damage": w.BlastDamage, "falloff": w.BlastFalloff,
		}}
		if s.shot.Aimed {
			lines[0]["dir"] = triple(q.Dirs[0])
		}
	}
	for i := range s.Verdict.Impacts {
		lines = append(lines, object{
			"type": "shot", "id": fmt.Sprintf("%d.%d", s.ID, i+1), "origin": triple(q.Origin), "dir": triple(q.Dirs[i]),
			"range": w.Range, "radius": w.Radius, "damage": w.Damage, "backstab": w.Backstab,
			"falloff": w.Falloff, "falloff_start": w.FalloffStart, "falloff_end": w.FalloffEnd,
			"pierce": w.Pierce, "pierce_loss": w.PierceLoss, "penetration": w.Penetration,
			"speed": w.Speed, "gravity": w.Gravity, "bounces": w.Bounces, "bounciness": w.Bounciness, "fuse_ms": w.Fuse.Seconds() * 1000,
			"blast_radius": w.BlastRadius, "blast_damage": w.BlastDamage, "blast_falloff": w.BlastFalloff,
		})
	}
	for _, line := range lines {
		maps.Copy(line, shared)
		maps.DeleteFunc(line, func(_ string, value any) bool { return value == 0.0 || value == 0 })
	}
	return lines
}

// flightLines returns the frames of a projectile's flight, with its shot where that was fired.
func (s *Shot) flightLines(h *history) (lines []object, err error) {
	addFrame := func(f *snapshot.Frame) {
		lines = append(lines, frameLine(f.Tick, s.entitiesOf(f.Entities, nil)))
	}
	for tick := s.Verdict.Granted.From; tick <= s.recording.frameDuring(s.Tick); tick++ {
		if f := h.ring.Frame(tick); f != nil {
			addFrame(f)
		}
	}
	lines = append(lines, s.attackLines(s.Verdict.Granted)...)
	// Under revision 1 of the rules, a verdict did not wait for the frame at the end of its last stretch.
	for h.ring.Newest().Tick < s.recording.frameDuring(s.shot.Ended) || h.ring.Newest().Tick < s.shot.Ended && h.next != nil {
		if err := h.advance(); err != nil {
			return nil, err
		}
		addFrame(h.ring.Newest())
	}
	return lines, nil
}
