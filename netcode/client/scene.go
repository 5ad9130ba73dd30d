package client

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/nearby"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A scene holds the snapshots, and the view of them that is being drawn.
type scene struct {
	tickRate world.Rate
	kinds    *delta.Kinds
	self     world.ID

	// snapshots holds those that may still serve as a baseline or in a view, oldest first. Its
	// spare capacity keeps the memory of dropped snapshots for reuse.
	snapshots []decoded
	// viewFrom is the index in snapshots of the view's first snapshot. It never moves to an older one.
	viewFrom int
	// finder is nil if steps meet only the map. Otherwise the snapshots from oldestStep on are kept, for predicting again.
	finder     *nearby.Finder
	oldestStep world.Tick
	// codec is nil if the server has only the first.
	codec      *delta.Codec
	firstCodec delta.FirstCodec

	// view is of the moment that the client's clock has reached, which is in subticks.
	view   wire.View
	moment int64
	// following is the player whom the client watches, or zero. All else is then drawn viewAge subticks
	// before view, as that player drew it.
	following world.ID
	viewAge   int64

	// picture is what is drawn, unless stale is set. So is objects, unless objectsStale is.
	picture             []snapshot.Entity
	objects             objectPicture
	stale, objectsStale bool
	// forecaster is nil under [Interpolate].
	forecaster *forecaster
}

// decoded is a snapshot whose deltas have been applied.
type decoded struct {
	tick  world.Tick
	frame delta.Frame
	own   delta.Own
}

func (s *scene) newest() *decoded { return &s.snapshots[len(s.snapshots)-1] }

// add decodes a snapshot that is newer than all before it, and returns the player's own
// state from it. If the snapshot's baseline is missing, it returns nil and no error.
func (s *scene) add(snap *wire.Snapshot) (*delta.Own, error) {
	// The snapshot is decoded into spare capacity, and becomes part of s.snapshots only if it is sound.
	count := len(s.snapshots)
	extended := slices.Grow(s.snapshots, 1)[:count+1]
	added := &extended[count]

	var baseFrame *delta.Frame
	var baseOwn *delta.Own
	if snap.Baseline != snap.Tick {
		base := s.find(snap.Baseline)
		if base == nil {
			return nil, nil
		}
		baseFrame, baseOwn = &base.frame, &base.own
	}
	var err error
	if s.codec != nil {
		change := delta.Change{Frame: &added.frame, Base: baseFrame, Age: snap.Tick - snap.Baseline}
		err = cmp.Or(s.codec.Decode(change, snap.Entities), added.own.Decode(snap.Own, baseOwn))
	} else {
		err = cmp.Or(s.firstCodec.Decode(&added.frame, snap.Entities, baseFrame), added.own.DecodeFirst(snap.Own, baseOwn))
	}
	if err != nil {
		return nil, err
	}
	added.tick = snap.Tick
	s.follow(snap.Following, int64(snap.ViewAge))
	s.snapshots = extended
	s.dropOld(snap)
	return &s.newest().own, nil
}

func (s *scene) find(tick world.Tick) *decoded {
	for i := len(s.snapshots) - 1; i >= 0; i-- {
		if s.snapshots[i].tick == tick {
			return &s.snapshots[i]
		}
	}
	return nil
}

// dropOld drops the snapshots that are behind the view and can no longer be a baseline. The
// server never goes back to an earlier baseline.
func (s *scene) dropOld(latest *wire.Snapshot) {
	span := s.tickRate.Ticks(snapshot.Span)
	s.viewFrom = max(s.viewFrom, len(s.snapshots)-int(span)-1)
	oldestBaseline := latest.Tick - span
	if latest.Baseline != latest.Tick {
		oldestBaseline = max(oldestBaseline, latest.Baseline)
	}
	oldestDrawn := s.snapshots[s.viewFrom].tick - world.Tick(s.viewAge/world.Subticks)
	oldestNeeded := oldestBaseline
	if s.finder != nil {
		// A step that waits for longer than this will be spent, or clamped to the window.
		oldestNeeded = min(oldestNeeded, max(s.oldestStep, latest.Tick-2*span))
	}
	for s.viewFrom > 0 && s.snapshots[0].tick < oldestNeeded && (s.viewAge == 0 || s.snapshots[1].tick < oldestDrawn) {
		dropped := s.snapshots[0]
		kept := copy(s.snapshots, s.snapshots[1:])
		s.snapshots[kept] = dropped
		s.snapshots = s.snapshots[:kept]
		s.viewFrom--
	}
}

// setView moves the view to a moment, in subticks: between the snapshots on either side of
// it, or past the last two. A forecast is drawn forecastLead later than that moment.
func (s *scene) setView(moment int64, forecastLead time.Duration) {
	for s.viewFrom+2 < len(s.snapshots) && int64(s.snapshots[s.viewFrom+1].tick)*world.Subticks <= moment {
		s.viewFrom++
	}
	from, to := s.inView()
	s.view = wire.NewView(from.tick, to.tick, moment)
	s.moment = moment
	s.stale = true
	s.objectsStale = true
	if s.forecaster != nil {
		s.advanceForecast(moment, forecastLead)
	}
}

func (s *scene) advanceForecast(moment int64, lead time.Duration) {
	f := s.forecaster
	if newest := s.newest(); newest.tick != f.tick {
		previous := &s.snapshots[max(len(s.snapshots)-2, 0)]
		b := s.borrowBlender(previous, newest)
		f.startTracks(b.frames.Newest(), b.earlierFrame())
		b.release()
	}
	f.advance(f.seconds(world.Tick(moment))/world.Subticks + lead.Seconds())
}

// inView returns the view's two snapshots, which are the same while there is only one.
func (s *scene) inView() (from, to *decoded) {
	next := min(s.viewFrom+1, len(s.snapshots)-1)
	return &s.snapshots[s.viewFrom], &s.snapshots[next]
}

// viewBefore returns the view of a moment that is no later than the scene's, and its two snapshots.
func (s *scene) viewBefore(moment int64) (from, to *decoded, view wire.View) {
	i := s.viewFrom
	for i > 0 && int64(s.snapshots[i].tick)*world.Subticks > moment {
		i--
	}
	from = &s.snapshots[i]
	to = &s.snapshots[min(i+1, len(s.snapshots)-1)]
	return from, to, wire.NewView(from.tick, to.tick, moment)
}

// around returns what the player's next step collides with in a view. They are good until the next call.
func (s *scene) around(self *world.Player, view wire.View) *world.Surroundings {
	if s.finder == nil {
		return &nothingAround
	}
	from, to := s.find(view.From), s.find(view.To())
	if from == nil || to == nil {
		from, to, view = s.viewBefore(view.Moment())
	}
	return s.finder.Around(s.self, self, nearby.Sight{View: view, Earlier: &from.frame, Later: &to.frame})
}

var nothingAround world.Surroundings
