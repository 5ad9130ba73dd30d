package feed

import (
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A source is the frames that some viewers are sent: the live ones for players, and delayed ones for spectators.
type source struct {
	// tracers are those for the newest frame.
	tracers wire.Tracers
	// frames has those that may still be baselines. The newest is of tick.
	frames delta.History[delta.Frame]
	tick   world.Tick
	// shared has the deltas of the newest frame that withhold no player or object. Viewers share those.
	shared []sharedDelta
}

// A sharedDelta has the players and the objects. The rest of a delta differs from one viewer to the next.
type sharedDelta struct {
	key   sharedKey
	bytes []byte
	cut   delta.Cut
}

// A sharedKey is all that a shared delta depends on. The teams decide which fields of objects it has.
type sharedKey struct {
	age            world.Tick
	team, baseTeam int
	firstCodec     bool
}

func newSource(rate world.Rate) source { return source{frames: delta.NewHistory[delta.Frame](rate)} }

// advance returns where to store the frame of a later tick.
func (s *source) advance(tick world.Tick) *delta.Frame {
	s.tick = tick
	s.shared = s.shared[:0]
	return s.frames.Put(tick)
}

// changeSince returns the newest frame with a baseline. If that is the newest tick itself, it has none.
func (s *source) changeSince(baseline world.Tick) delta.Change {
	change := delta.Change{Frame: s.frames.Newest(), Age: s.tick - baseline}
	if change.Age > 0 {
		change.Base = s.frames.Get(baseline)
	}
	return change
}

// sharedDelta returns the delta with a key. If there was none, it adds an empty one for the caller to fill.
func (s *source) sharedDelta(key sharedKey) (shared *sharedDelta, found bool) {
	for i := range s.shared {
		if s.shared[i].key == key {
			return &s.shared[i], true
		}
	}
	count := len(s.shared)
	s.shared = slices.Grow(s.shared, 1)[:count+1]
	shared = &s.shared[count]
	*shared = sharedDelta{key: key, bytes: shared.bytes[:0]}
	return shared, false
}
