package explain

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A Scene is all that the inspector draws. It travels as JSON, and the pages'
// inspector/scene.ts declares the same fields.
type Scene struct {
	Summary Summary     `json:"summary"`
	Words   []string    `json:"words"`
	Mode    hitreg.Mode `json:"mode"`
	// Reach is how far the shot could be rewound, and Limit names what set that.
	Reach float64 `json:"reach_ms"`
	Limit string  `json:"limit"`
	// Hidden is set if the victim had gone behind cover, if only on their own screen.
	Hidden *hidden `json:"hidden,omitzero"`
	// Rays has the pellet that did best first.
	Rays []ray `json:"rays"`
	// Passages has the stretches of walls that pellets went into. Their result is blocked if one got no further.
	Passages []ray    `json:"passages"`
	Blast    *blast   `json:"blast,omitzero"`
	Figures  []figure `json:"figures"`
	Solids   []solid  `json:"solids"`
	// Walls has nine numbers for each triangle.
	Walls []float32 `json:"walls"`
}

// hidden has how long a victim had been behind cover. Either time may be missing.
type hidden struct {
	OnServer *float64 `json:"server_ms,omitzero"`
	OnScreen *float64 `json:"screen_ms,omitzero"`
}

func (c *Case) hidden() *hidden {
	cover := &c.Cover
	if cover.Sight != shots.HiddenOnServer && cover.Sight != shots.HiddenOnScreen {
		return nil
	}
	var h hidden
	if cover.Sight == shots.HiddenOnServer {
		h.OnServer = new(Milliseconds(cover.OnServer))
	}
	if cover.Lead > 0 {
		h.OnScreen = new(Milliseconds(cover.OnScreen))
	}
	return &h
}

type point [3]float64

func pointOf(v world.Vec3) point { return point{v.X, v.Y, v.Z} }

type ray struct {
	Path   []point       `json:"path"`
	Result hitreg.Result `json:"result"`
}

// A blast has a line from its centre to each of its targets, or to what shielded that.
type blast struct {
	Center point   `json:"center"`
	Radius float64 `json:"radius"`
	Lines  []ray   `json:"lines"`
}

type figure struct {
	ID      world.ID `json:"id"`
	Name    string   `json:"name"`
	Claimed *body    `json:"claimed"`
	Judged  *body    `json:"judged"`
	Present *body    `json:"present"`
}

type body struct {
	Pos      point    `json:"pos"`
	Yaw      float64  `json:"yaw"`
	Hitboxes []hitbox `json:"hitboxes"`
	// Clips has the one or two that pose an animated rig.
	Clips []clip `json:"clips,omitzero"`
}

type clip struct {
	Name   string  `json:"name"`
	Time   float64 `json:"time_s"`
	Weight float64 `json:"weight"`
}

// A hitbox is a capsule from A to B, which are one point for a sphere, or a box about A.
type hitbox struct {
	Name   string      `json:"name"`
	A      point       `json:"a"`
	B      point       `json:"b"`
	Radius float64     `json:"radius"`
	Half   *point      `json:"half,omitzero"`
	Rot    *[4]float64 `json:"rot,omitzero"`
}

// maxWalls is the most triangles in a scene.
const maxWalls = 6000

// Scene lays the case out for drawing. It reads the whole map.
func (c *Case) Scene() Scene {
	reach, limit := c.reach()
	s := Scene{
		Summary: c.Summary(), Words: c.Words(), Mode: c.Limits.Mode, Reach: Milliseconds(reach), Limit: limit, Hidden: c.hidden(),
		Passages: c.passages(), Blast: c.blast(), Figures: []figure{}, Solids: c.drawnSolids(),
	}
	// A ray that struck nothing is drawn to a little beyond the subjects.
	origin := c.Query.Origin
	shown := 20.0
	for _, subject := range c.Subjects {
		s.Figures = append(s.Figures, figure{
			ID: subject.ID, Name: subject.Name,
			Claimed: bodyOf(&subject.Claimed), Judged: bodyOf(&subject.Judged), Present: bodyOf(&subject.Present),
		})
		for _, p := range [...]*shots.Pose{&subject.Judged, &subject.Claimed, &subject.Present} {
			if p.Known {
				shown = max(shown, p.Pos.Sub(origin).Len()+5)
				break
			}
		}
	}
	impacts := slices.Clone(c.Verdict.Impacts)
	if len(impacts) > 0 {
		best := bestPellet(&c.Verdict)
		impacts[0], impacts[best] = impacts[best], impacts[0]
	} else {
		impacts = []hitreg.Impact{{Result: c.Verdict.Result, Dir: c.Query.Dirs[0]}}
	}
	for i := range impacts {
		s.Rays = append(s.Rays, ray{c.path(&impacts[i], shown), impacts[i].Result})
	}
	if isCompound(&c.Verdict) {
		s.Rays[0].Result = c.Verdict.Result
	}
	end := s.Rays[0].Path[len(s.Rays[0].Path)-1]
	line := world.Vec3{X: end[0], Y: end[1], Z: end[2]}.Sub(origin)
	s.Walls = c.walls(world.Ray{Origin: origin, Dir: line.Unit()}, max(shown, line.Len()))
	return s
}

func (c *Case) passages() []ray {
	rays := []ray{}
	for _, p := range c.Verdict.Passages {
		if p.Thickness == 0 {
			continue
		}
		r := ray{Path: []point{pointOf(p.Point), pointOf(p.Point.Add(p.Dir.Scale(p.Thickness)))}, Result: hitreg.Miss}
		if p.DamageLeft == 0 {
			r.Result = hitreg.Blocked
		}
		rays = append(rays, r)
	}
	return rays
}

func (c *Case) blast() *blast {
	burst := &c.Verdict.Blast
	if burst.Radius == 0 {
		return nil
	}
	b := &blast{Center: pointOf(burst.Center), Radius: burst.Radius, Lines: []ray{}}
	for _, t := range burst.Targets {
		b.Lines = append(b.Lines, ray{[]point{b.Center, pointOf(t.Point)}, t.Result})
	}
	return b
}

// clipsOf returns the clips that have a share in a pose, with the one that is fading in first.
func clipsOf(p *shots.Pose) (clips []clip) {
	skeleton := p.Rig.Skeleton()
	if skeleton == nil {
		return nil
	}
	for _, l := range p.Rig.Layers(p.Animation) {
		if l.Weight > 0 {
			clips = append(clips, clip{skeleton.Clips[l.Clip].Name, l.Time, l.Weight})
		}
	}
	return clips
}

func bodyOf(p *shots.Pose) *body {
	if !p.Known {
		return nil
	}
	b := &body{Pos: pointOf(p.Pos), Yaw: p.Yaw, Hitboxes: []hitbox{}, Clips: clipsOf(p)}
	for _, h := range p.Posed() {
		drawn := hitbox{Name: h.Name, A: pointOf(h.Center), B: pointOf(h.Center), Radius: h.Radius}
		switch h.Shape {
		case world.Capsule:
			drawn.A, drawn.B = pointOf(h.A), pointOf(h.B)
		case world.Box:
			drawn.Radius = 0
			drawn.Half = new(pointOf(h.Half))
			drawn.Rot = &[4]float64{h.Rot.X, h.Rot.Y, h.Rot.Z, h.Rot.W}
		}
		b.Hitboxes = append(b.Hitboxes, drawn)
	}
	return b
}

// path returns the way of a pellet or a projectile. One that struck nothing is drawn only as far as is shown, unless it
// burst or bounced.
func (c *Case) path(im *hitreg.Impact, shown float64) []point {
	w := c.Query.Weapon
	origin := c.Query.Origin
	length := cmp.Or(im.Distance, min(shown, w.Range))
	switch {
	case c.Explosion:
		length = 0.01
	case c.IsProjectile() && c.Traced():
		seconds := c.Verdict.Flight.Seconds()
		if im.Result == hitreg.Miss && c.Verdict.Bounces == 0 && w.BlastRadius == 0 {
			seconds = min(seconds, length/w.Speed)
		}
		return arcs(w.Path(c.Map, origin, im.Dir), seconds, w.Gravity > 0)
	}
	return []point{pointOf(origin), pointOf(origin.Add(im.Dir.Scale(length)))}
}

// arcs returns points along a path, up to some seconds after its launch.
func arcs(path world.Path, seconds float64, falls bool) []point {
	pieces := 1.0
	if falls {
		pieces = 32
	}
	points := []point{pointOf(path.At(0))}
	for more := true; more; more = path.End < seconds && path.Next() {
		end := min(path.End, seconds)
		for i := 1.0; i <= pieces; i++ {
			points = append(points, pointOf(path.At(path.Start+(end-path.Start)*i/pieces)))
		}
	}
	return points
}

// walls returns the triangles around the first length metres of a ray. If they are too
// many, it keeps those that look largest from the ray.
func (c *Case) walls(r world.Ray, length float64) []float32 {
	type wall struct {
		*world.Triangle
		size float64
	}
	var near []wall
	triangles := c.Map.Level().Triangles
	for i := range triangles {
		t := &triangles[i]
		middle := t.A.Add(t.B).Add(t.C).Scale(1.0 / 3)
		radius := max(t.A.Sub(middle).Len(), t.B.Sub(middle).Len(), t.C.Sub(middle).Len())
		along := min(max(middle.Sub(r.Origin).Dot(r.Dir), 0), length)
		gap := middle.Sub(r.At(along)).Len() - radius
		if gap < length {
			near = append(near, wall{t, radius / math.Max(gap, 1e-3)})
		}
	}
	slices.SortStableFunc(near, func(a, b wall) int { return cmp.Compare(b.size, a.size) })
	numbers := []float32{}
	for _, w := range near[:min(len(near), maxWalls)] {
		for _, p := range [...]world.Vec3{w.A, w.B, w.C} {
			numbers = append(numbers, float32(p.X), float32(p.Y), float32(p.Z))
		}
	}
	return numbers
}
