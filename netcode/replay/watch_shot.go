package replay

import (
	"cmp"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A pageShot is the shot that a picture stops at.
type pageShot struct {
	Summary *explain.Summary `json:"summary"`
	Outcome string           `json:"outcome"`
	// By is the number of its shooter.
	By int32 `json:"by"`
	// Projectile is set if it takes time to land.
	Projectile bool `json:"projectile"`
	// Elsewhere is set if it was judged in another view than it claimed.
	Elsewhere bool `json:"elsewhere"`
	// Path is the way of the shot's best pellet.
	Path []pageVec `json:"path"`
}

// describeShot keeps its last answer, since the page asks for many pictures of one shot.
func (v *viewer) describeShot(e indexedEvent, s *shots.Shot) (*pageShot, error) {
	if v.described != nil && v.described.Summary.Shot == e.shot {
		return v.described, nil
	}
	// Whether a blocked shot would have missed anyway depends on its frames.
	whole, err := v.index.readShot(e, 0)
	if err != nil {
		return nil, err
	}
	summary := whole.summary()
	v.described = &pageShot{
		Summary: summary, Outcome: summary.Outcome(), By: e.by, Projectile: s.IsProjectile(),
		Elsewhere: s.Traced() && s.Verdict.Granted != s.Claimed, Path: v.pathOf(s),
	}
	return v.described, nil
}

// pathOf returns points along the way of a shot's best pellet.
func (v *viewer) pathOf(s *shots.Shot) []pageVec {
	const pieces = 96
	pellet := bestPelletImpact(s)
	points := []pageVec{pageVec(s.Query.Origin)}
	if s.Explosion || !s.Traced() {
		return points
	}
	if !s.IsProjectile() {
		return append(points, pageVec(endOfPellet(s, pellet)))
	}
	path := s.Query.Weapon.Path(v.index.Map, s.Query.Origin, pellet.Dir)
	for i := 1.0; i <= pieces; i++ {
		points = append(points, pageVec(placeOnPath(&path, s.Verdict.Flight.Seconds()*i/pieces)))
	}
	return points
}

// placeOnPath returns where a projectile is, some seconds after its launch. Calls must not go back in time.
func placeOnPath(path *world.Path, seconds float64) world.Vec3 {
	if !path.Seek(seconds) {
		return path.Stop
	}
	return path.At(seconds)
}

// endOfPellet returns where a ray ended. One that struck nothing is cut short, since a range may be endless.
func endOfPellet(s *shots.Shot, pellet *hitreg.Impact) world.Vec3 {
	const furthest = 200.0
	if pellet.Result != hitreg.Miss {
		return pellet.Point
	}
	return s.Query.Origin.Add(pellet.Dir.Scale(min(cmp.Or(s.Query.Weapon.Range, furthest), furthest)))
}

// bestPelletImpact returns the impact of the pellet to draw: the hit that did most damage, or else a denied one, or else the
// nearest miss. It ignores a blast. For a shot that was not traced, the impact has only a direction.
func bestPelletImpact(s *shots.Shot) *hitreg.Impact {
	v := &s.Verdict
	if len(v.Impacts) == 0 {
		untraced := &hitreg.Impact{Result: hitreg.Miss, Dir: world.Vec3{Z: -1}}
		if len(s.Query.Dirs) > 0 {
			untraced.Dir = s.Query.Dirs[0]
		}
		return untraced
	}
	best := &v.Impacts[0]
	for im := range shots.PelletImpacts(v) {
		if explain.Merit(im) > explain.Merit(best) {
			best = im
		}
	}
	return best
}

// targetOfPellet returns whom a pellet hit, or would have hit if it had not been denied.
func targetOfPellet(im *hitreg.Impact) (target world.ID, found bool) {
	return im.Target, im.Result == hitreg.Hit || im.Result == hitreg.Denied
}
