package rigfile

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// nearEnough is how far outside a hitbox a vertex counts as covered, in metres.
const nearEnough = 0.03

// A Coverage says how well a rig's hitboxes match the model's mesh through one clip. Each figure is a share, from 0 to 1.
type Coverage struct {
	Clip string
	// Covered is the share of the vertices that are inside a hitbox or within 3 cm of one, in the clip's worst pose.
	Covered float64
	// Missed and Air compare outlines, as seen from the front, the side and between them. Missed is the share of the mesh's
	// outline that has no hitbox behind it. Air is the share of the hitboxes' outline that has no mesh in it.
	Missed, Air float64
}

// Measure compares the hitboxes of a rig that [Model.Rig] made with the mesh, in each clip that has a gait. It takes up to
// 24 poses from a clip, and fewer for a mesh of over 50,000 triangles. It leaves out props.
func (m *Model) Measure(rig *world.Rig) (coverages []Coverage) {
	const trianglesPerClip = 24 * 50_000
	skeleton := rig.Skeleton()
	if skeleton == nil {
		return nil
	}
	poses := min(max(trianglesPerClip/max(len(m.body.triangles), len(m.body.vertices)), 1), 24)
	now := m.newPose(skeleton.Scale)
	var points []world.Vec3
	for i, clip := range skeleton.Clips {
		a, err := m.findAnimation(clip.Name)
		if clip.Gait == world.GaitNone || err != nil {
			continue
		}
		c := Coverage{Clip: clip.Name, Covered: 1}
		var cells outlineCells
		for step := range poses {
			t := a.at(step, poses)
			now.set(a, t)
			points = now.skin(points, m.body.vertices)
			travelled := clip.Travel.Scale(float64(step) / float64(poses))
			for k := range points {
				points[k] = points[k].Sub(travelled)
			}
			hitboxes := rig.Animate(nil, world.Animation{Clip: i, Time: t.Seconds() / clip.Rate, Weight: 1}, 0, 0)
			c.Covered = min(c.Covered, covered(points, hitboxes))
			// The views take turns, since a pose is much like the next.
			cells.add(points, m.body.triangles, hitboxes, float64(step%4)*math.Pi/4)
		}
		c.Missed = 1 - float64(cells.both)/float64(cmp.Or(cells.mesh, 1))
		c.Air = 1 - float64(cells.both)/float64(cmp.Or(cells.hitboxes, 1))
		coverages = append(coverages, c)
	}
	return coverages
}

// covered returns the share of some points that are near enough to a hitbox.
func covered(points []world.Vec3, hitboxes []world.Hitbox) float64 {
	count := 0
	last := 0 // a vertex is mostly in the same hitbox as the one before it
	for _, p := range points {
		near := func(h world.Hitbox) bool { return h.Closest(p).Sub(p).Len() <= nearEnough }
		if near(hitboxes[last]) {
			count++
		} else if found := slices.IndexFunc(hitboxes, near); found >= 0 {
			last = found
			count++
		}
	}
	return float64(count) / float64(len(points))
}
