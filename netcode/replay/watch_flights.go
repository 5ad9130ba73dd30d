package replay

import (
	"sort"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// effectTime is how long after its end a shot may still be drawn, as a tracer or a blast.
const effectTime = 400 * time.Millisecond

// pageFlights are the shots that are under way in a picture.
type pageFlights struct {
	Tracers     []pageTracer     `json:"tracers,omitzero"`
	Projectiles []pageProjectile `json:"projectiles,omitzero"`
	Blasts      []pageBlast      `json:"blasts,omitzero"`
}

type pageTracer struct {
	From pageVec `json:"from"`
	To   pageVec `json:"to"`
	Age  float64 `json:"ageMs"`
}

type pageProjectile struct {
	Pos         pageVec `json:"pos"`
	Radius      float64 `json:"radius"`
	BlastRadius float64 `json:"blastRadius"`
}

type pageBlast struct {
	Center pageVec `json:"center"`
	Radius float64 `json:"radius"`
	Age    float64 `json:"ageMs"`
}

// addFlights adds the shots that are under way. The entities show a moment, and so do all shots but the player's own.
func (v *viewer) addFlights(p *pagePicture, want *pictureRequest, moment float64) error {
	x := v.index
	rate := float64(x.TickRate)
	ended := min(moment, want.tick) - effectTime.Seconds()*rate
	first := sort.Search(len(x.shots), func(i int) bool { return float64(x.shots[i].tick+x.shotSpan()) >= ended })
	for _, e := range x.shots[first:] {
		if float64(e.tick) > want.tick {
			break
		}
		sinceFired := moment - float64(e.tick)
		if p.Camera != nil && e.by == p.Player {
			sinceFired = want.tick - float64(e.tick)
		}
		// Its own tracer would hide what a shot's crosshair is on.
		isUnderCrosshair := want.isOwnShot && e.shot == want.shot.ID
		if sinceFired < 0 || isUnderCrosshair || float64(e.tick)+float64(e.lasts) < ended {
			continue
		}
		s, err := v.segments.shot(e)
		if err != nil {
			return err
		}
		// A projectile starts at the moment of its view.
		flown := (moment-float64(e.tick))/rate + s.Verdict.Rewind.Seconds()
		p.addFlight(x.Map, s, sinceFired/rate, max(flown, 0))
	}
	return nil
}

// addFlight adds a shot that was fired some seconds ago. If it is a projectile, it has flown for some seconds.
func (f *pageFlights) addFlight(level *world.Map, s *shots.Shot, sinceFired, flown float64) {
	// muzzleDrop starts a tracer below the eye, in metres, so that its shooter sees it as a line.
	const muzzleDrop = 0.15
	verdict := &s.Verdict
	weapon := s.Query.Weapon
	sinceEnded := sinceFired
	if s.IsProjectile() {
		sinceEnded = flown - verdict.Flight.Seconds()
	}
	if sinceEnded < 0 {
		path := weapon.Path(level, s.Query.Origin, bestPelletImpact(s).Dir)
		f.Projectiles = append(f.Projectiles, pageProjectile{pageVec(placeOnPath(&path, flown)), weapon.Radius, weapon.BlastRadius})
	}
	if sinceEnded < 0 || sinceEnded > effectTime.Seconds() {
		return
	}
	if verdict.Blast.Radius > 0 {
		f.Blasts = append(f.Blasts, pageBlast{pageVec(verdict.Blast.Center), verdict.Blast.Radius, 1000 * sinceEnded})
	}
	if s.IsProjectile() {
		return
	}
	muzzle := s.Query.Origin.Sub(world.Vec3{Y: muzzleDrop})
	for i := range verdict.Impacts {
		f.Tracers = append(f.Tracers, pageTracer{pageVec(muzzle), pageVec(endOfPellet(s, &verdict.Impacts[i])), 1000 * sinceEnded})
	}
}
