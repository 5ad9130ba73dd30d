package host

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/recorder"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/direct"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/world"
)

// RoomConfig is what stays fixed for the life of a room.
type RoomConfig struct {
	AimRate, SnapshotRate, LockstepRate world.Rate
	Seed                                uint64
	// Record, if it has a sink, has each match recorded. The room fills in what it knows.
	Record   recorder.Config
	Observer RoomObserver
	// Clock times the hooks of a game type.
	Clock func() time.Duration
}

// A RoomObserver is told what happens in a room, under the room's lock.
type RoomObserver interface {
	match.Observer
	Joined(s SessionInfo, resumed bool)
	// Lost is for a player whose session is being kept, and Left for one who is out of the match.
	Lost(s SessionInfo, why string)
	Left(s SessionInfo, why string)
	// Watching is for a spectator who has begun to watch.
	Watching(s SessionInfo)
	Desynced(d wire.Desync, name string)
	// Ticked is for each tick that has a player, and Idled for the others.
	Ticked(late, took time.Duration)
	// Released is given the time that it took to send output whose hold was over. That is no part of a tick's.
	Released(took time.Duration)
	Idled(ticks int)
	// Skipped is for the ticks that were not run after a stall.
	Skipped(ticks world.Tick, stall time.Duration)
	// Closed is the last call. Cause is what the room panicked with, if it did.
	Closed(why string, cause any)
}

// A Room is one match after another, with the sessions of their players. Unless a method says
// otherwise, it is for use within [Room.Do].
type Room struct {
	// Name and Number never change. Number counts the host's rooms, from 1.
	Name   string
	Number int

	host      *Host
	openedFor openReason
	inbox     inbox
	retired   atomic.Bool
	// needed holds a value from an admission, or from the room's end, until that is received.
	needed chan struct{}
	empty  atomic.Bool
	// halved is what HalveSnapshots was last given.
	halved atomic.Bool
	// playing and away are what PlayerCounts returns, and botsPlaying what BotCount does.
	playing, away, botsPlaying atomic.Int32

	// Guarded by Host.mu: the setup by which players are admitted, how many sessions of people who play, of spectators
	// and of bots there are, and when there last were any of the first.
	admission                  *Setup
	admitted, spectators, bots int
	occupiedAt                 time.Duration

	// mu guards all of the fields below.
	mu     sync.Mutex
	config RoomConfig
	setup  *Setup
	output output
	random func() uint64
	// game is nil until the room has started.
	game     roomMatch
	recorder *recorder.Recorder
	// introducer is nil unless the game has direct links.
	introducer *direct.Introducer
	// welcome is the encoded message that describes the game. generation counts the games before it.
	welcome    []byte
	generation uint32
	sessions   []*session // in the order that they came, so that a seeded run repeats
	closed     bool
	// failure is what the room panicked with, if it did.
	failure any
	encoder wire.Encoder
}

// Do calls f under the room's lock, and reports whether f returned. It does not call f if the room has
// closed. If f panics, the room closes, and no other is harmed. Do is safe for concurrent use.
func (r *Room) Do(f func()) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.run(f)
}

// TryDo is like Do, but does nothing if the room's lock is held.
func (r *Room) TryDo(f func()) bool {
	if !r.mu.TryLock() {
		return false
	}
	defer r.mu.Unlock()
	return r.run(f)
}

func (r *Room) run(f func()) (returned bool) {
	if r.closed {
		return false
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.end(conn.Reason{Code: conn.Ended, Text: "the match has failed on the server"}, cause)
		}
		r.publishCounts()
		r.output.Flush()
	}()
	f()
	return true
}

// emptySleep is how long a room with nobody in it sleeps. Waking for each tick would cost a percent of
// a core.
const emptySleep = 50 * time.Millisecond

// MaxSleep is the longest that an empty room may go without advancing. Much longer would count as a stall.
const MaxSleep = 400 * time.Millisecond

// Advance does what is due, and returns when to call it next, or false once the room has closed. With
// players, it runs one tick at most. It is safe for concurrent use.
func (r *Room) Advance(clock func() time.Duration) (wake time.Duration, open bool) {
	r.Do(func() {
		if r.retired.Load() {
			r.end(conn.Reason{Code: conn.Ended, Text: "nobody was in it"}, nil)
			return
		}
		wake = r.advance(clock)
		r.empty.Store(len(r.sessions) == 0)
		open = true
	})
	return wake, open
}

func (r *Room) advance(clock func() time.Duration) (wake time.Duration) {
	start := clock()
	r.output.now = max(r.output.now, start)
	now := r.output.now
	late := start - r.game.NextTick()
	r.skipStall()
	if len(r.sessions) == 0 {
		r.runEmptyTicks()
	}
	due := r.game.NextTick()
	if m := r.Match(); m != nil {
		m.HalveSnapshots(r.halved.Load())
	}
	r.readInbox()
	if len(r.sessions) == 0 {
		return now + emptySleep
	}
	releasing := r.release(clock)
	if now >= due {
		r.game.Tick()
		r.maintainSessions()
		r.output.Flush()
		r.config.Observer.Ticked(late, clock()-start-releasing)
	}
	return r.game.Wake()
}

// release sends the output whose hold is over, and returns how long that took.
func (r *Room) release(clock func() time.Duration) time.Duration {
	start := clock()
	r.game.Release(r.output.now)
	r.output.Flush()
	took := clock() - start
	r.config.Observer.Released(took)
	return took
}

// WhenNeeded returns nil if the room had a session when it last advanced. Otherwise it returns a channel that yields
// when the room has something to do, so that its caller may sleep for longer than Advance said, up to MaxSleep.
// It takes no lock.
func (r *Room) WhenNeeded() <-chan struct{} {
	if !r.empty.Load() {
		return nil
	}
	return r.needed
}

func (r *Room) signalNeeded() {
	select {
	case r.needed <- struct{}{}:
	default:
	}
}

// runEmptyTicks runs the ticks that an empty room has slept through.
func (r *Room) runEmptyTicks() {
	ticks := 0
	for r.game.NextTick() <= r.output.now {
		r.game.Tick()
		ticks++
	}
	r.config.Observer.Idled(ticks)
}

// Close ends the room, and tells its players why. It is safe for concurrent use.
func (r *Room) Close(why conn.Reason) { r.Do(func() { r.end(why, nil) }) }

// end closes the room. After a panic it leaves the game alone, since its state may be anything.
func (r *Room) end(why conn.Reason, cause any) {
	r.closed = true
	r.failure = cause
	r.introducer = nil
	r.signalNeeded()
	if r.game != nil && cause == nil {
		r.game.Close(why.Text)
	}
	r.recorder.EndMatch()
	for _, c := range r.leaveHost(why) {
		c.output = &r.output
		c.flush(nil)
		r.disconnect(c, why.Code, why.Text)
	}
	if r.config.Observer != nil {
		r.config.Observer.Closed(why.Text, cause)
	} else if cause != nil {
		r.host.config.Observer.OpenFailed(r.Name, cause)
	}
	r.sessions = nil
}

// leaveHost has the host forget the room and its sessions. It returns the room's connections, including
// those that are still in its inbox.
func (r *Room) leaveHost(why conn.Reason) (connections []*connection) {
	h := r.host
	h.mu.Lock()
	defer h.mu.Unlock()
	h.removeRoom(r)
	for _, c := range h.byID {
		if c.room.Load() == r {
			connections = append(connections, c)
			h.setResumeKeys(c.session, nil)
			if c.session.connection != c {
				h.rememberFinal(r.output.now, c.client, why)
			}
		}
	}
	for _, s := range r.sessions {
		h.setResumeKeys(s, nil)
		h.rememberFinal(r.output.now, s.client, why)
	}
	return connections
}

// HalveSnapshots has the room's match leave out every other snapshot from its next tick, or stop doing so. It takes no lock.
func (r *Room) HalveSnapshots(halve bool) { r.halved.Store(halve) }

// Retired reports whether the room is about to close for standing empty. It takes no lock.
func (r *Room) Retired() bool { return r.retired.Load() }

// Match returns the match, or nil in a lockstep room.
func (r *Room) Match() *match.Match {
	m, _ := r.game.(*match.Match)
	return m
}

// Progress returns the latest tick, and how long into its match that was.
func (r *Room) Progress() (world.Tick, time.Duration) {
	tick := r.game.LastTick()
	return tick, r.game.MatchTime(tick)
}

// Generation returns a number that changes when the map does.
func (r *Room) Generation() uint32 { return r.generation }

// Recording returns the name of the file being written, or "".
func (r *Room) Recording() string { return r.recorder.File() }
