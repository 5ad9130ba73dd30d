package recorder

import (
	"encoding/json"
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// maxPoses is the most bytes of a referee's frame. With maxBlock, it stays under what a reader takes.
const maxPoses = 6 << 20

// A Referee records the frames and the shots of a studio's own server.
type Referee struct {
	*Recorder
	history *snapshot.Ring
	rigs    []*world.Rig
	// firstTick is the match's time zero, once begun is set.
	firstTick world.Tick
	begun     bool
	// The open file has the frames up to lastTick, and weapon as its latest.
	lastTick world.Tick
	weapon   world.Weapon

	// Scratch memory.
	names []string
	poses record.Poses
}

// NewReferee returns a recorder for the frames of a history.
func NewReferee(c Config, game *world.Game, history *snapshot.Ring) *Referee {
	r := &Referee{Recorder: New(c, game), history: history, rigs: new(game.Rules()).Rigs()}
	r.referee = true
	return r
}

// Frame records the history's newest frame, and begins a file if one is due. If the frame is too large, it ends the
// file and returns why. Call it after each frame, with the names that its entities have.
func (r *Referee) Frame(nameOf func(world.ID) string) error {
	newest := r.history.Newest()
	if !r.begun {
		r.begun = true
		r.firstTick = newest.Tick
	}
	if r.open() {
		if err := r.addPoses(newest, r.history.Frame(r.lastTick), nameOf); err != nil {
			return err
		}
		r.endBlockOrFileIfDue(newest.Tick)
	}
	if !r.Due(newest.Tick) {
		return nil
	}
	r.Begin(r.rate.Duration(newest.Tick-r.firstTick), newest.Tick, r.firstTick, nil)
	r.weapon = world.Weapon{}
	var previous *snapshot.Frame
	for f := range r.history.Frames() {
		if err := r.addPoses(f, previous, nameOf); err != nil {
			return err
		}
		previous = f
	}
	return nil
}

func (r *Referee) addPoses(f, previous *snapshot.Frame, nameOf func(world.ID) string) error {
	r.names = r.names[:0]
	for i := range f.Entities {
		r.names = append(r.names, nameOf(f.Entities[i].ID))
	}
	var base record.PosedFrame
	if previous != nil {
		base.Entities = previous.Entities
	}
	posed := record.PosedFrame{Entities: f.Entities, Names: r.names}
	r.poses = record.Poses{Tick: f.Tick, Delta: posed.AppendDelta(r.poses.Delta[:0], &base, r.rigs)}
	if size := len(r.poses.Delta); size > maxPoses {
		r.EndMatch()
		return fmt.Errorf("tick %d takes %d bytes, and the limit is %d; its colliders have too many triangles", f.Tick, size, maxPoses)
	}
	r.Add(&r.poses)
	r.lastTick = f.Tick
	r.endBlockIfFull()
	return nil
}

// Verdict records a shot, with its weapon.
func (r *Referee) Verdict(s *shots.Shot) {
	if !r.open() {
		return
	}
	if *s.Query.Weapon != r.weapon {
		r.weapon = *s.Query.Weapon
		asJSON, _ := json.Marshal(&r.weapon) // its numbers have been checked
		r.Add(&record.Weapon{JSON: asJSON})
	}
	r.Shot(s)
	r.endBlockIfFull()
}

func (r *Referee) endBlockIfFull() {
	if len(r.block) >= maxBlock {
		r.Sink.Block(r.block)
		r.block = r.block[:0]
	}
}
