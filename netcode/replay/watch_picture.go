package replay

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// maxViewAge is the furthest that a picture between shots trails the server, whatever its player claimed.
const maxViewAge = 2 * time.Second

// A pictureBasis says where the moment of a picture comes from.
type pictureBasis string

const (
	// basisPresent is the server's own world.
	basisPresent pictureBasis = "present"
	// basisClaimed is the view that a shot claimed.
	basisClaimed pictureBasis = "claimed"
	// basisGranted is the view that a shot was judged in, if what its shooter drew cannot be shown.
	basisGranted pictureBasis = "granted"
	// basisTimings goes by the age of the player's view, as the server measured it.
	basisTimings pictureBasis = "timings"
	// basisShots goes by the age of the view in the player's nearest shots.
	basisShots pictureBasis = "shots"
	// basisUnknown is the server's own world, for lack of the player's view.
	basisUnknown pictureBasis = "unknown"
)

// A pagePicture is all that the page draws at one moment.
type pagePicture struct {
	Tick  float64      `json:"tick"`
	Basis pictureBasis `json:"basis"`
	// Age is how far the entities trail the tick.
	Age float64 `json:"ageMs"`
	// Resumes is the tick of the next frame, if the server stood still at this moment.
	Resumes world.Tick `json:"resumes,omitzero"`

	// Player is the one whose picture was asked for. Camera is missing unless the file has their place.
	Player int32       `json:"player"`
	Camera *pageCamera `json:"camera,omitzero"`
	Dead   bool        `json:"dead,omitzero"`
	Shot   *pageShot   `json:"shot,omitzero"`

	pageBodies
	pageFlights
}

type pageCamera struct {
	Eye   pageVec `json:"eye"`
	Yaw   float64 `json:"yaw"`
	Pitch float64 `json:"pitch"`
}

func cameraAlong(eye, dir world.Vec3) pageCamera {
	return pageCamera{pageVec(eye), math.Atan2(-dir.X, -dir.Z), math.Atan2(dir.Y, math.Hypot(dir.X, dir.Z))}
}

// A pictureRequest is what a picture is asked to show.
type pictureRequest struct {
	tick float64
	// player is nil for a free camera.
	player *indexedPlayer
	// shot is nil between shots, and isOwnShot is set if player fired it.
	shot      *shots.Shot
	isOwnShot bool
	// present shows the server's world, even through a player's eye.
	present bool
}

// picture answers with the moment of "tick", or else of "shot". With "player" it is that player's picture, and with
// "shooter" that of the shot's shooter. With "present" it has the server's world from their eye.
func (v *viewer) picture(q *pageQuery) (any, error) {
	x := v.index
	p := &pagePicture{Player: int32(q.whole("player", len(x.players)))}
	want := pictureRequest{tick: min(max(q.tick(), float64(x.first)), float64(x.last)), present: q.whole("present", 1) == 1}
	shotID := q.whole("shot", math.MaxInt)
	asShooter := q.whole("shooter", 1) == 1
	if q.err != nil {
		return nil, q.err
	}
	if shotID != 0 {
		e, err := x.findShot(shotID)
		if err != nil {
			return nil, err
		}
		s, err := v.segments.shot(e)
		if err != nil {
			return nil, err
		}
		if asShooter {
			p.Player = e.by
		}
		p.Shot, err = v.describeShot(e, s)
		if err != nil {
			return nil, err
		}
		want.tick = float64(e.tick)
		want.shot = s
		want.isOwnShot = p.Player == e.by && !s.Explosion
	}
	if p.Player != 0 {
		want.player = x.players[p.Player-1]
	}
	want.isOwnShot = want.isOwnShot && want.player != nil
	p.Tick = want.tick
	return p, v.fillPicture(p, &want)
}

func (v *viewer) fillPicture(p *pagePicture, want *pictureRequest) error {
	now, next, err := v.segments.around(want.tick)
	if err != nil {
		return err
	}
	if v.index.isStall(now.tick, next.tick) && want.tick > float64(now.tick) {
		p.Resumes = next.tick
	}
	if err := v.placeCamera(p, want, now); err != nil {
		return err
	}
	entities, moment, err := v.entitiesFor(p, want)
	if err != nil {
		return err
	}
	p.Age = (want.tick - moment) * 1000 / float64(v.index.TickRate)
	entities = slices.DeleteFunc(entities, func(e snapshot.Entity) bool {
		isSelf := p.Camera != nil && e.ID == want.player.id
		return isSelf || want.isOwnShot && !want.present && slices.Contains(want.shot.Query.Unseen, e.ID)
	})
	v.addBodies(p, entities, now)
	if p.Basis == basisClaimed {
		if err := v.addJudged(p, want.shot, now); err != nil {
			return err
		}
	}
	return v.addFlights(p, want, moment)
}

// entitiesFor returns the entities of a picture, with the moment that they show, and sets its basis.
func (v *viewer) entitiesFor(p *pagePicture, want *pictureRequest) (_ []snapshot.Entity, moment float64, _ error) {
	moment = want.tick
	p.Basis = basisPresent
	if p.Camera == nil || want.present {
		if want.shot != nil {
			// This is the present that the inspector shows: the newest frame when the shot was judged.
			moment = float64(v.index.frameDuring(want.shot.Query.Tick))
		}
		entities, err := v.segments.blendAt(moment)
		return entities, moment, err
	}
	if want.isOwnShot {
		for _, basis := range basesOf(want.shot) {
			view := want.shot.Claimed
			if basis == basisGranted {
				view = want.shot.Verdict.Granted
			}
			entities, found, err := v.segments.blend(view)
			if found || err != nil {
				p.Basis = basis
				return entities, float64(view.From) - view.Age(view.From), err
			}
		}
	}
	age := want.player.ageAt(want.tick)
	switch {
	case age == 0:
		p.Basis = basisUnknown
	case v.index.hasTimings:
		p.Basis = basisTimings
	default:
		p.Basis = basisShots
	}
	moment -= age.Seconds() * float64(v.index.TickRate)
	entities, err := v.segments.blendAt(moment)
	return entities, moment, err
}

// basesOf returns the views that can stand for a shooter's picture, the best first.
func basesOf(s *shots.Shot) (bases []pictureBasis) {
	// A forecast is no blend of frames, and nobody drew the view of a shot by the game type.
	if s.ClaimClamp != hitreg.ClampForecast && !s.ByLogic {
		bases = append(bases, basisClaimed)
	}
	if s.Traced() {
		bases = append(bases, basisGranted)
	}
	return bases
}

// addJudged adds a shot's target where it was judged, if that was not in the claimed view.
func (v *viewer) addJudged(p *pagePicture, s *shots.Shot, names segmentFrame) error {
	if !s.Traced() || s.Verdict.Granted == s.Claimed {
		return nil
	}
	pellet := bestPelletImpact(s)
	target, found := targetOfPellet(pellet)
	if pellet.Near {
		target = pellet.Nearest.Target
	} else if !found {
		return nil
	}
	entities, _, err := v.segments.blend(s.Verdict.Granted)
	if e := entityWithID(entities, target); e != nil {
		p.Judged = append(p.Judged, v.bodyOf(&p.pageBodies, e, e.Pose(nil), names))
	}
	return err
}

// placeCamera puts the camera at the eye of the player, if there is one and the file has their place.
func (v *viewer) placeCamera(p *pagePicture, want *pictureRequest, now segmentFrame) error {
	if want.isOwnShot {
		p.Camera = new(cameraAlong(want.shot.Query.Origin, bestPelletImpact(want.shot).Dir))
		return nil
	}
	x := v.index
	if want.player == nil || !x.Referee && now.players[want.player.id] != want.player.name {
		return nil
	}
	entities, err := v.segments.blendAt(want.tick)
	if err != nil {
		return err
	}
	id := want.player.id
	self := entityWithID(entities, id)
	if self == nil && !x.Referee && now.frame.Get(id) != nil {
		self = new(now.frame.Get(id).Place(id, now.tick))
		p.Dead = true
	}
	if self != nil {
		p.Camera = &pageCamera{pageVec(x.eyeOf(self)), self.Yaw, self.Pitch}
	}
	return nil
}

// eyeOf returns where an entity looks from. A referee's file has no eyes, so there it is the middle of the highest hitbox.
func (r *Recording) eyeOf(e *snapshot.Entity) world.Vec3 {
	m := r.Rules.Movement
	eye := world.Vec3{X: e.Lean, Y: m.Height + (m.CrouchHeight-m.Height)*e.Crouch - m.EyeDrop}
	if r.Referee {
		for i, h := range e.Pose(nil) {
			if center, _ := h.BoundingSphere(); i == 0 || center.Y > eye.Y {
				eye = center
			}
		}
	}
	return e.Pos.Add(shots.Yawed(eye, e.Yaw))
}

func entityWithID(entities []snapshot.Entity, id world.ID) *snapshot.Entity {
	i := slices.IndexFunc(entities, func(e snapshot.Entity) bool { return e.ID == id })
	if i < 0 {
		return nil
	}
	return &entities[i]
}
