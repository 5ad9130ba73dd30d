package replay

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/names"
	"github.com/hindsight/hindsight/world"
)

// A Query picks the shots that meet each of its conditions that is not zero. Names are compared without regard
// to case or spacing.
type Query struct {
	// Player is the shooter. Target is one whom the shot struck, or nearly did.
	Player, Target string
	// Result is hit, kill, miss, blocked, denied or clamped. A shot that ended on a wall is blocked. It is a miss too,
	// unless that wall was between it and its target.
	Result string
	// Since and Until bound [Shot.Date].
	Since, Until time.Time
}

// Check returns an error if no shot could meet the query.
func (q Query) Check() error { return (*explain.Filter)(&q).Check() }

// SetTimes sets Since and Until from texts, either of which may be empty. A text is ISO 8601, a time of day such
// as 21:15, or how long ago, such as 10m or 7d. One without a zone is in that of now.
//
// A time of day is the latest that has passed. For Until it is the first after Since, if there is one.
func (q *Query) SetTimes(since, until string, now time.Time) error {
	return (*explain.Filter)(q).ParseTimes(since, until, now)
}

// skim opens a file without reading its level. It gives use the header, the blocks after the first, and the rest of that one.
func skim(path string, use func(header *record.Header, blocks *archive.Reader, block []byte) error) (err error) {
	f, err := os.Open(path)
	if err != nil {
		return errors.Unwrap(err) // the caller names the file
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	blocks, err := archive.NewReader(f)
	if err != nil {
		return err
	}
	if err := blocks.SkipLevel(f); err != nil {
		return beforeStart(err)
	}
	header, block, err := readHeader(blocks)
	if err != nil {
		return err
	}
	return use(header, blocks, block)
}

// Find visits the shots in a file that meet a query, as [Recording.Shots] does. It is quick for a file of another
// time, or of other players.
func Find(file string, q Query) iter.Seq2[*Shot, error] {
	filter := explain.Filter(q)
	return func(yield func(*Shot, error) bool) {
		worthReading, err := mayHaveShots(file, &filter)
		if !worthReading {
			if err != nil {
				yield(nil, fmt.Errorf("%s: %w", file, err))
			}
			return
		}
		r, err := Open(file)
		if err != nil {
			yield(nil, err)
			return
		}
		for s, err := range r.Shots() {
			// Verdicts come in the order that they were given, which is up to a flight after their dates.
			if err == nil && !q.Until.IsZero() && s.Date.Sub(q.Until) > world.MaxFlight {
				return
			}
			if (err != nil || s.meets(&filter)) && !yield(s, err) {
				return
			}
		}
	}
}

func (s *Shot) meets(f *explain.Filter) bool {
	if !f.Covers(s.Date) || !f.HasShooter(s.Name(s.Shooter)) {
		return false
	}
	// Only whether a shot is a miss can depend on its frames.
	needsPoses := s.Verdict.Result == hitreg.Blocked && strings.EqualFold(f.Result, "miss")
	return !f.NeedsOutcome() || f.HasOutcome(new(s.newCase(needsPoses).Summary()))
}

// mayHaveShots reports whether a file overlaps a filter's span of time, and has its players. It decodes no frame or shot.
// For a file that is not worth reading, it returns any damage that it came across.
func mayHaveShots(path string, f *explain.Filter) (may bool, err error) {
	err = skim(path, func(header *record.Header, blocks *archive.Reader, block []byte) error {
		welcome, err := header.DecodeWelcome()
		if err != nil {
			return fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		started := time.Unix(0, header.Started)
		// A projectile may have been fired before its file began.
		startedAfter := !f.Until.IsZero() && started.Sub(f.Until) > world.MaxFlight
		// A stall or a change of the clock can make a file span more than its usual time.
		const margin = time.Hour
		endedBefore := started.Add(record.MaxFileTime + margin).Before(f.Since)
		if startedAfter || endedBefore {
			return nil
		}
		wanted := slices.DeleteFunc([]string{f.Player, f.Target}, func(name string) bool { return name == "" })
		// A referee's names are in its frames, and an object is named for its kind.
		namesObject := welcome.Rules.Schema != nil && slices.ContainsFunc(welcome.Rules.Schema.Objects, func(kind world.ObjectKind) bool {
			return names.Alike(kind.Name, f.Target)
		})
		may = header.Referee || namesObject
		if !may {
			may, err = hasPlayers(wanted, blocks, block)
		}
		return err
	})
	return may, err
}

// hasPlayers reports whether players with all of some names join in a block, or in those after it.
func hasPlayers(wanted []string, blocks *archive.Reader, block []byte) (bool, error) {
	records := record.Decoder{Version: blocks.Version}
	for {
		ended := false
		for len(block) > 0 && len(wanted) > 0 {
			next, rest, err := records.NextOfRoster(block)
			if err != nil {
				return false, fmt.Errorf("%w before byte %d: %w", ErrDamaged, blocks.Offset, err)
			}
			block = rest
			switch next := next.(type) {
			case *record.Join:
				wanted = slices.DeleteFunc(wanted, func(name string) bool { return names.Alike(name, next.Name) })
			case *record.End:
				ended = true
			}
		}
		if len(wanted) == 0 || ended {
			return len(wanted) == 0, nil
		}
		var err error
		block, err = blocks.Next()
		if errors.Is(err, io.EOF) {
			err = fmt.Errorf("%w at byte %d", ErrCutOff, blocks.Offset)
		}
		if err != nil {
			return false, err
		}
	}
}
