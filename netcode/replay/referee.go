package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// takeRefereeRecord is [walk.take] for a referee's file.
func (w *walk) takeRefereeRecord(next record.Record) (shot *Shot, err error) {
	switch r := next.(type) {
	case *record.Settings:
		w.settings, err = r.Values()
	case *record.Clock:
		w.clockShift = r.Shift
	case *record.Weapon:
		w.weapon, err = r.Decode()
	case *record.Poses:
		err = w.addPoses(r)
	case *record.Shot:
		shot, err = w.newRefereesShot((*shots.Shot)(r))
	case *record.End:
		w.ended = true
	}
	return shot, err
}

func (w *walk) addPoses(r *record.Poses) error {
	var base record.PosedFrame
	if len(w.recent) > 0 {
		if r.Tick <= w.lastTick {
			return fmt.Errorf("tick %d follows tick %d", r.Tick, w.lastTick)
		}
		base.Entities = w.recent[len(w.recent)-1].posed.Entities
	}
	decoded, err := record.DecodePoses(r.Delta, &base, w.Rules.Rigs())
	if err != nil {
		return err
	}
	frame, err := snapshot.NewFrame(r.Tick, decoded.Entities)
	if err != nil {
		return err
	}
	w.addNode(&frameNode{tick: r.Tick, posed: frame, names: decoded.Names})
	return nil
}

func (w *walk) newRefereesShot(r *shots.Shot) (*Shot, error) {
	if w.weapon == nil || len(w.recent) == 0 || r.Ended != w.lastTick || r.Query.Tick > r.Ended {
		return nil, fmt.Errorf("shot %d has no weapon, or is out of its place", r.ID)
	}
	r.Query.Weapon = w.weapon
	// Ticks may skip, so the ring held a number of frames, and not a span of time.
	var oldest *frameNode
	newest, found := slices.BinarySearchFunc(w.recent, r.Query.Tick, func(n *frameNode, tick world.Tick) int { return cmp.Compare(n.tick, tick) })
	if found && r.Query.Tick >= w.header.Tick {
		oldest = w.recent[max(newest-int(w.TickRate.Ticks(hitreg.MaxWindow)), 0)]
	}
	s := w.shotIn(r, oldest)
	s.latest = w.recent[len(w.recent)-1]
	return s, nil
}

// nameInFrames returns the name of a referee's entity, or its ID if it has none.
func (s *Shot) nameInFrames(id world.ID) string {
	name := s.latest.nameOf(id)
	for node := s.oldest; name == "" && node != nil && node != s.latest; node = node.next {
		name = node.nameOf(id)
	}
	if id == nobody {
		name = cmp.Or(name, "nobody")
	}
	return cmp.Or(name, strconv.FormatInt(int64(id), 10))
}

func (n *frameNode) nameOf(id world.ID) string {
	f := record.PosedFrame{Entities: n.posed.Entities}
	if i, found := f.Index(id); found {
		return n.names[i]
	}
	return ""
}

// verifyVerdicts is [Recording.Verify] for a referee's file.
func (r *Recording) verifyVerdicts() (v Verified, err error) {
	err = r.walk(func(w *walk, next record.Record, shot *Shot) error {
		if poses, ok := next.(*record.Poses); ok && poses.Tick >= w.header.Tick {
			v.Ticks++
		}
		if shot == nil {
			return nil
		}
		if err := shot.checkVerdict(); err != nil {
			return &Mismatch{Tick: w.lastTick, What: err.Error()}
		}
		v.Shots++
		return nil
	})
	return v, err
}

// countShooters is [Recording.Statistics] for a referee's file.
func (r *Recording) countShooters() ([]Statistics, error) {
	t := newTally(stats.Standard{WeakSpots: []string{"head"}})
	err := r.walk(func(_ *walk, _ record.Record, s *Shot) error {
		if s == nil || s.shot.Explosion {
			return nil
		}
		if t.playing[s.Shooter] == nil {
			t.playing[s.Shooter] = &stats.Scorecard{ID: s.Shooter, Name: s.Name(s.Shooter)}
		}
		t.playing[s.Shooter].Count(s.shot, "", &t.standard)
		return nil
	})
	return t.statistics(), err
}
