package replay

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A walk goes through a recording once, keeping track of what its records add up to.
type walk struct {
	*Recording
	// recent has the frames that any shot concluded now could have been judged in, the oldest first.
	recent     []*frameNode
	codec      *delta.Codec
	firstCodec delta.FirstCodec
	records    record.Decoder
	frames     *frameCache
	// lastTick is the latest tick that has ended or was skipped.
	lastTick world.Tick
	// clockShift is how far the server's wall clock has been moved since the file began.
	clockShift time.Duration

	// names, settings and gone are replaced, never changed in place, since shots keep them.
	names    map[world.ID]string
	settings map[string]any
	// gone has the players and objects that have died or left since the last frame.
	gone map[world.ID]bool
	// lastShot is the latest shot. The records of its damage follow it.
	lastShot *shots.Shot
	// hurting is the shot that did the latest damage, or nil if none did.
	hurting *shots.Shot
	// timings has each player's latest timing. In a file without Timing records, they come from the players' own shots.
	timings map[world.ID]record.Timing
	// hasTimings is set by the first Timing record.
	hasTimings bool

	// weapon is that of a referee's next shot.
	weapon *world.Weapon

	ended bool
}

// A visitor is given each record after the walk has taken it in. For a shot's record it is also given
// the [Shot].
type visitor func(*walk, record.Record, *Shot) error

// errStop is for a visitor to end a walk early.
var errStop = errors.New("stopped")

func (r *Recording) walk(visit visitor) error {
	w := &walk{Recording: r, lastTick: r.header.Tick, frames: r.newFrameCache(), codec: delta.NewCodec(r.game)}
	w.timings = map[world.ID]record.Timing{}
	return r.read(func(_ []byte, blocks *archive.Reader) error {
		w.records = record.Decoder{Version: blocks.Version, Referee: r.Referee}
		for !w.ended {
			if err := w.readBlock(blocks, visit); err != nil {
				return err
			}
		}
		return w.checkNothingFollows(blocks)
	})
}

// checkNothingFollows finds what was appended to a finished file, such as a second recording.
func (w *walk) checkNothingFollows(blocks *archive.Reader) error {
	offset := blocks.Offset
	if _, err := blocks.Next(); errors.Is(err, io.EOF) {
		return nil
	}
	return fmt.Errorf("%s: %w at byte %d: the recording ends there, and what follows was not read", w.path, ErrDamaged, offset)
}

func (w *walk) readBlock(blocks *archive.Reader, visit visitor) error {
	offset := blocks.Offset
	block, err := blocks.Next()
	if errors.Is(err, io.EOF) {
		err = fmt.Errorf("%w at byte %d", ErrCutOff, offset)
	}
	if err != nil {
		return w.missingRest(err)
	}
	for len(block) > 0 {
		var next record.Record
		var shot *Shot
		next, block, err = w.records.Next(block)
		if err == nil {
			shot, err = w.take(next)
		}
		if err != nil {
			return w.missingRest(fmt.Errorf("%w at byte %d: %w", ErrDamaged, offset, err))
		}
		if err := visit(w, next, shot); err != nil {
			return err
		}
	}
	return nil
}

// missingRest returns the error for a file that cannot be read any further.
func (w *walk) missingRest(cause error) error {
	at := w.matchTime(w.lastTick).Round(100 * time.Millisecond)
	return fmt.Errorf("%s: %w; what came after tick %d, %v into the match, is missing", w.path, cause, w.lastTick, at)
}

// latestFrame returns the frame of the latest tick, or nil at the start and after a skip.
func (w *walk) latestFrame() *delta.Frame {
	if len(w.recent) == 0 {
		return nil
	}
	return &w.recent[len(w.recent)-1].frame
}

func (w *walk) take(next record.Record) (shot *Shot, err error) {
	if w.Referee {
		return w.takeRefereeRecord(next)
	}
	switch r := next.(type) {
	case *record.Settings:
		w.settings, err = r.Values()
	case *record.Join:
		w.names = with(w.names, r.Player, r.Name)
		delete(w.timings, r.Player)
	case *record.Timing:
		w.timings[r.Player] = *r
		w.hasTimings = true
	case *record.Hurt:
		w.noteDamage(r)
	case *record.Kill:
		w.noteKill(r.Victim)
	case *record.Frame:
		w.gone = nil
		w.hurting = nil
		err = w.addFrame(r)
	case *record.Skip:
		w.lastTick += r.Ticks
		w.recent = nil
	case *record.Clock:
		w.clockShift = r.Shift
	case *record.Shot:
		w.lastShot = (*shots.Shot)(r)
		w.hurting = w.lastShot
		shot, err = w.newShot(w.lastShot)
	case *record.End:
		w.ended = true
	default:
		if id := whoseLifeEnds(next); id != 0 {
			w.gone = with(w.gone, id, true)
		}
	}
	return shot, err
}

// whoseLifeEnds returns the player or the object whose life a record ends, or zero.
func whoseLifeEnds(next record.Record) world.ID {
	switch r := next.(type) {
	case *record.Leave:
		return r.Player
	case *record.Spawn:
		return r.Player
	case *record.Bench:
		if !r.Back {
			return r.Player
		}
	case *record.Edit:
		if r.Health == 0 {
			return r.Player
		}
	}
	return 0
}

// with returns a copy of a map that has one more entry.
func with[V any](m map[world.ID]V, id world.ID, v V) map[world.ID]V {
	next := map[world.ID]V{}
	maps.Copy(next, m)
	next[id] = v
	return next
}

// shotSpan returns how many ticks' frames a shot can need, from its oldest view to the end of its flight.
func (r *Recording) shotSpan() world.Tick { return r.TickRate.Ticks(world.MaxFlight+snapshot.Span) + 2 }

func (w *walk) addFrame(r *record.Frame) error {
	base := w.latestFrame()
	// The file's first frame may be from the half second before it.
	isHistory := base == nil && w.lastTick == w.header.Tick && r.Tick >= 0 && r.Tick <= w.lastTick
	if !isHistory && r.Tick != w.lastTick+1 {
		return fmt.Errorf("tick %d follows tick %d", r.Tick, w.lastTick)
	}
	node := &frameNode{tick: r.Tick}
	w.addNode(node)
	if w.header.FirstCodec {
		return w.firstCodec.Decode(&node.frame, r.Delta, base)
	}
	return w.codec.Decode(delta.Change{Frame: &node.frame, Base: base, Age: 1}, r.Delta)
}

func (w *walk) addNode(node *frameNode) {
	w.lastTick = node.tick
	if len(w.recent) > 0 {
		w.recent[len(w.recent)-1].next = node
	}
	w.recent = append(w.recent, node)
	if world.Tick(len(w.recent)) > w.shotSpan() {
		w.recent[0] = nil // so that the frame can be freed
		w.recent = w.recent[1:]
	}
}
