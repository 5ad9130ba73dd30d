package replay

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sort"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

const (
	// checkpointGap is the least time between two checkpoints.
	checkpointGap = 2 * time.Second
	// bytesPerKeyframeByte spaces large checkpoints further apart, so that together they are a fraction of the file.
	bytesPerKeyframeByte = 4
)

// A watchIndex is what a viewer keeps of a whole file: where to start reading for any tick, and a few bytes for each
// shot. It has no frames but the latest.
type watchIndex struct {
	*Recording
	checkpoints []*checkpoint
	// first and last are the ticks that can be played. frames counts the file's frames.
	first, last world.Tick
	frames      int
	// opening is the first tick with anyone to see, or zero.
	opening world.Tick
	// shots and kills are in the order of [compareEvents].
	shots, kills []indexedEvent
	// players are numbered from 1, in the order that the file names them.
	players []*indexedPlayer
	numbers map[playerKey]int32
	// hasTimings is set if the ages of views come from records of their own, and not from shots.
	hasTimings bool

	// reading is the walk that fills the index. It has read up to offset, and is nil once the file can have no more.
	reading *walk
	offset  int64
	// problem is why the file ends early, or nil.
	problem error
	// lastHurt is the latest record of damage in this tick, or nil.
	lastHurt *record.Hurt
}

// An indexedEvent is a shot or a kill. A kill by a shot has that shot's tick.
type indexedEvent struct {
	tick world.Tick
	// shot is zero for a kill that no shot made.
	shot int
	// segment is the index of the last checkpoint before the event's record.
	segment int32
	// by and target are the numbers of players, or zero.
	by, target int32
	// lasts is how many ticks after its own the shot got its verdict.
	lasts  int32
	result hitreg.Result
}

func compareEvents(a, b indexedEvent) int {
	return cmp.Or(cmp.Compare(a.tick, b.tick), cmp.Compare(a.shot, b.shot))
}

// A playerKey tells players apart, since an ID passes to a newcomer when its player has left.
type playerKey struct {
	id   world.ID
	name string
}

type indexedPlayer struct {
	playerKey
	// ages has how old the player's view was at some ticks, in their order.
	ages []viewAge
}

type viewAge struct {
	tick world.Tick
	age  time.Duration
}

func newWatchIndex(r *Recording) *watchIndex {
	start := r.firstCheckpoint()
	reading, _ := r.resume(start) // the first checkpoint has nothing to decode
	return &watchIndex{Recording: r, checkpoints: []*checkpoint{start}, numbers: map[playerKey]int32{}, reading: reading}
}

// readOn adds the blocks that the file has gained, and returns why it ends early.
func (x *watchIndex) readOn() error {
	w := x.reading
	if w == nil {
		return x.problem
	}
	before := x.offset
	err := w.readFrom(x.offset, func(blocks *archive.Reader) error {
		for !w.ended {
			err := w.readBlock(blocks, x.add)
			x.offset = blocks.Offset
			if err != nil {
				return err
			}
			x.addCheckpointIfDue(w)
		}
		return w.checkNothingFollows(blocks)
	})
	if x.offset != before {
		slices.SortStableFunc(x.shots, compareEvents)
		slices.SortStableFunc(x.kills, compareEvents)
	}
	if err == nil || isIncomplete(err) {
		x.problem = err
	}
	if err == nil || errors.Is(err, ErrDamaged) {
		x.reading = nil
	}
	return err
}

func (x *watchIndex) addCheckpointIfDue(w *walk) {
	previous := x.checkpoints[len(x.checkpoints)-1]
	isDue := w.lastTick-previous.state.lastTick >= x.TickRate.Ticks(checkpointGap) &&
		x.offset-previous.offset >= int64(bytesPerKeyframeByte*len(previous.keyframe))
	if isDue && len(w.recent) > 0 {
		x.checkpoints = append(x.checkpoints, w.checkpointAt(x.offset, x.frames))
	}
}

// add is the visitor that fills the index.
func (x *watchIndex) add(w *walk, next record.Record, s *Shot) error {
	if s != nil {
		x.addShot(w, s)
	}
	if w.isFrame(next) {
		x.addFrame(w)
	}
	if x.Referee {
		return nil
	}
	switch r := next.(type) {
	case *record.Join:
		x.numberOf(r.Player, r.Name)
	case *record.Timing:
		x.hasTimings = true
		x.addAge(x.numberIn(w.names, r.Player), viewAge{w.lastTick, r.ViewAge})
	case *record.Hurt:
		x.lastHurt = r
	case *record.Kill:
		x.addKill(w, r.Victim)
	}
	return nil
}

// isFrame reports whether the walk has made a frame of a record.
func (w *walk) isFrame(next record.Record) bool {
	switch next.(type) {
	case *record.Frame:
		return !w.Referee
	case *record.Poses:
		return w.Referee
	}
	return false
}

func (x *watchIndex) addFrame(w *walk) {
	// The frames before the header's tick are there for the first shots' views.
	if x.frames == 0 || w.lastTick <= x.header.Tick {
		x.first = w.lastTick
	}
	x.frames++
	x.last = w.lastTick
	x.lastHurt = nil
	if x.opening == 0 && !x.Referee && len(w.latestFrame().AppendEntities(nil, w.lastTick, x.kinds, 0)) > 0 {
		x.opening = w.lastTick
	}
}

func (x *watchIndex) addShot(w *walk, s *Shot) {
	e := x.eventOf(w, s.shot)
	target, found := targetOfPellet(bestPelletImpact(s.shot))
	if blast := s.Verdict.Blast.Targets; !found && len(blast) > 0 && !blast[0].Self {
		target, found = targetOfPellet(&blast[0].Impact)
	}
	if x.Referee {
		e.by = x.numberOf(s.Shooter, s.Name(s.Shooter))
	}
	if found && x.Referee {
		e.target = x.numberOf(target, s.Name(target))
	} else if found {
		e.target = x.numberIn(w.names, target)
	}
	x.shots = append(x.shots, e)
	if !w.hasTimings && !s.shot.ByLogic && !s.shot.Explosion {
		x.addAge(e.by, viewAge{s.Tick, s.shot.Asked})
	}
}

func (x *watchIndex) eventOf(w *walk, s *shots.Shot) indexedEvent {
	return indexedEvent{
		tick: s.Query.Tick, shot: s.ID, segment: int32(len(x.checkpoints) - 1), by: x.numberIn(w.names, s.Query.Shooter),
		lasts: int32(min(s.Ended-s.Query.Tick, x.shotSpan())), result: s.Verdict.Result,
	}
}

func (x *watchIndex) addKill(w *walk, victim world.ID) {
	e := indexedEvent{tick: w.lastTick + 1, result: hitreg.Hit}
	if w.hurting != nil {
		e = x.eventOf(w, w.hurting)
	} else if x.lastHurt != nil && x.lastHurt.Victim == victim {
		e.by = x.numberIn(w.names, x.lastHurt.Attacker)
	}
	e.target = x.numberIn(w.names, victim)
	if isPlayer := e.target != 0; isPlayer {
		x.kills = append(x.kills, e)
	}
}

// addAge passes over an age of zero, which is that of a player who has not yet sent a view.
func (x *watchIndex) addAge(player int32, a viewAge) {
	if player == 0 || a.age <= 0 {
		return
	}
	p := x.players[player-1]
	// A projectile's record comes when it lands, after those of later shots.
	if len(p.ages) == 0 || p.ages[len(p.ages)-1].tick < a.tick {
		p.ages = append(p.ages, viewAge{a.tick, min(a.age, maxViewAge)})
	}
}

// numberOf returns the number of a player, and gives them one if they are new.
func (x *watchIndex) numberOf(id world.ID, name string) int32 {
	key := playerKey{id, name}
	if x.numbers[key] == 0 {
		x.players = append(x.players, &indexedPlayer{playerKey: key})
		x.numbers[key] = int32(len(x.players))
	}
	return x.numbers[key]
}

// numberIn returns the number of whoever has an ID among some names, or zero.
func (x *watchIndex) numberIn(names map[world.ID]string, id world.ID) int32 {
	return x.numbers[playerKey{id, names[id]}]
}

func (x *watchIndex) findShot(id int) (indexedEvent, error) {
	i := slices.IndexFunc(x.shots, func(e indexedEvent) bool { return e.shot == id })
	if i < 0 {
		return indexedEvent{}, &requestError{http.StatusNotFound, fmt.Sprintf("this file has no shot %d", id)}
	}
	return x.shots[i], nil
}

// segmentAt returns the index of the last checkpoint at or before a tick, or else of the first.
func (x *watchIndex) segmentAt(tick float64) int {
	return sort.Search(len(x.checkpoints)-1, func(i int) bool { return float64(x.checkpoints[i+1].state.lastTick) > tick })
}

// ageAt returns how old the player's view was at a tick, going by the samples on either side of it. It is zero if the
// file has none.
func (p *indexedPlayer) ageAt(tick float64) time.Duration {
	if len(p.ages) == 0 {
		return 0
	}
	next := sort.Search(len(p.ages), func(i int) bool { return float64(p.ages[i].tick) > tick })
	if next == 0 || next == len(p.ages) {
		return p.ages[max(next-1, 0)].age
	}
	from := p.ages[next-1]
	to := p.ages[next]
	share := (tick - float64(from.tick)) / float64(to.tick-from.tick)
	return from.age + time.Duration(share*float64(to.age-from.age))
}
