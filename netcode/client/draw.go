package client

import (
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// drawn returns the view that the picture is of, and its two snapshots.
func (s *scene) drawn() (from, to *decoded, view wire.View) {
	if s.viewAge == 0 {
		from, to = s.inView()
		return from, to, s.view
	}
	return s.viewBefore(s.moment - s.viewAge)
}

// drawnMoment returns the moment of the picture, in subticks.
func (s *scene) drawnMoment() int64 {
	_, _, view := s.drawn()
	return view.Moment()
}

// draw brings the picture up to date, at most once for each view.
func (s *scene) draw() {
	if !s.stale {
		return
	}
	if s.forecaster != nil && s.following == 0 {
		s.drawForecast()
	} else {
		s.drawBlend()
	}
	s.stale = false
}

func (s *scene) drawForecast() {
	newest := s.newest()
	s.picture = newest.frame.AppendEntities(s.picture[:0], newest.tick, s.kinds, s.self)
	s.forecaster.place(s.picture)
}

func (s *scene) drawBlend() {
	from, to, view := s.drawn()
	b := s.borrowBlender(from, to)
	picture, _ := b.frames.Picture(view.Blend())
	s.picture = picture.Entities(s.picture)
	b.release()
	if s.following == 0 && !from.frame.Hides() && !to.frame.Hides() {
		return
	}
	// If one snapshot hides a player, the other may have them. But they cannot be blended as the server would.
	s.picture = slices.DeleteFunc(s.picture, func(e snapshot.Entity) bool {
		return e.ID == s.following || hides(&from.frame, e.ID) || hides(&to.frame, e.ID)
	})
}

func hides(f *delta.Frame, id world.ID) bool {
	state := f.Get(id)
	return state != nil && state.Hidden()
}

// motionOf returns a player's velocity and whether they are on the ground, in the picture.
func (s *scene) motionOf(id world.ID) (vel world.Vec3, grounded bool) {
	from, to, view := s.drawn()
	return blendMotion(from.frame.Get(id), to.frame.Get(id), view)
}

// blendMotion takes the states of a player or an object in the two snapshots of a view. Either may be nil.
func blendMotion(from, to *delta.State, view wire.View) (vel world.Vec3, grounded bool) {
	switch {
	case from == nil && to == nil:
		return vel, false
	case from == nil:
		return to.Velocity(), to.Grounded()
	case to == nil || !to.Continues(from):
		return from.Velocity(), from.Grounded()
	}
	return from.Velocity().Lerp(to.Velocity(), min(view.Blend().Frac, 1)), from.Grounded()
}
