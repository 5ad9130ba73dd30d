// Package sim is the one game tick. A live match drives it with players' input and verdicts, and
// "replay verify" drives it with a recording of those, through [Sim.Replay].
//
// A tick is, in order:
//
//  1. [Sim.BeginTick].
//  2. For each input tick that is due, [Sim.Fire] for its shots, [Sim.SetView] if the simulation
//     [Sim.HasSolids], and then [Sim.Step] or [Sim.Place].
//  3. [Sim.ApplyShot] for each verdict.
//  4. [Sim.EndTick], which moves the level's movers and stores the frame.
//
// Players join and leave between ticks, and game logic may act at any point. Each call that changes
// a player also writes its own record, so a recording cannot miss one. The package knows nothing of connections.
package sim

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/evidence/recorder"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/nearby"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Config is what stays fixed for the life of a [Sim].
type Config struct {
	Game *world.Game
	// Seed decides the spawns and the spread of weapons.
	Seed uint64
	// SnapshotRate decides the ticks on which dead reckoning may send a position again.
	SnapshotRate world.Rate
	// Recorder may be nil.
	Recorder *recorder.Recorder
	Events   Events
}

// Events are called as things happen in a tick. Any may be nil.
type Events struct {
	// Struck is called for each victim of a shot in a match with game logic, in place of doing the damage.
	Struck func(*shots.Shot, Damage)
	// Hurt is called before a player is hurt, and Killed after a player's death.
	Hurt, Killed func(Damage)
	// MatchOver is called while the world still has the final scores of a deathmatch.
	MatchOver func()
}

// A Sim is a world, the bodies in it, and its last half second of frames. When a match ends, the
// next one starts in its place.
type Sim struct {
	config Config
	rules  world.Rules
	// schema is nil in a deathmatch.
	schema *world.Schema
	world  *world.World
	bodies []*Body // in the order of their IDs
	// idsUsed is the highest ID that a player has had.
	idsUsed world.ID

	// tick is the tick that is running or, between two ticks, the one that ran last.
	tick    world.Tick
	running bool
	// tickBeforeMatch is the last tick before the current match.
	tickBeforeMatch world.Tick
	// matchEnded is set from the end of a match until the end of that tick.
	matchEnded bool
	// pauseLeft is what [Sim.PauseLeft] returns.
	pauseLeft world.Tick

	kinds   *delta.Kinds
	objects objects
	solids  solids
	// clockLeft is the ticks left on a clock that game logic has set, if clockSet is.
	clockLeft world.Tick
	clockSet  bool

	trade     settings.Trade
	reckoning delta.Reckoning

	// frame is the latest tick's, in the whole numbers that clients are sent. history has the same
	// frames as the entities that shots are judged against. Game logic sets the fields and the teams' scores
	// in frame itself. previousFrame has only players.
	frame, previousFrame delta.Frame
	history              *snapshot.Ring

	// Scratch memory.
	entities []snapshot.Entity
	fallen   []world.ID
	damages  []Damage
	records  struct {
		hurt     record.Hurt
		spawn    record.Spawn
		teleport record.Teleport
		edit     record.Edit
		view     record.View
		play     record.Play
	}
	// preview and still are scratch memory.
	preview Preview
	still   world.Player
}

// New returns a simulation with no player. The map must have a spawn point.
func New(c Config, firstTick world.Tick) (*Sim, error) {
	w, err := world.New(c.Game, c.Seed)
	if err != nil {
		return nil, err
	}
	s := newSim(c, w, firstTick-1, firstTick-1)
	s.addMovers()
	return s, nil
}

func newSim(c Config, w *world.World, tick, tickBeforeMatch world.Tick) *Sim {
	rules := c.Game.Rules()
	s := &Sim{
		config:          c,
		rules:           rules,
		schema:          rules.Schema,
		world:           w,
		tick:            tick,
		tickBeforeMatch: tickBeforeMatch,
		history:         snapshot.NewRing(c.Game.TickRate()),
		kinds:           delta.KindsOf(c.Game),
	}
	s.solids.finder = nearby.New(c.Game, s.kinds)
	s.forgetFrames()
	return s
}

// Apply puts settings into force from the next tick.
func (s *Sim) Apply(live *settings.Live) {
	if live.TimeLimit > 0 {
		s.rules.TimeLimit = live.TimeLimit
		s.world.SetTimeLimit(live.TimeLimit)
	}
	s.trade = live.Trade
	if s.trade != settings.TradeBoth {
		s.forgetLastLives()
	}
	s.reckoning = delta.Reckoning{
		Order:        int(live.DeadReckoning),
		Threshold:    live.ReckonThreshold,
		TickRate:     s.config.Game.TickRate(),
		SnapshotRate: s.config.SnapshotRate,
		Gravity:      s.rules.Movement.Gravity,
	}
}

// Close ends the last match. The bodies then have the teams with which a next one would start.
func (s *Sim) Close() {
	s.config.Recorder.EndMatch()
	s.world.NextMatch()
}

// BeginFileIfDue starts a file of the recording if none is open. A match with nobody in it gets
// none. Call it between two ticks, with the time of the last.
func (s *Sim) BeginFileIfDue(now time.Duration) {
	r := s.config.Recorder
	if len(s.bodies) == 0 || !r.Due(s.tick) {
		return
	}
	r.Begin(now, s.tick, s.tickBeforeMatch, s.world.Save())
	for _, b := range s.bodies {
		r.Add(&record.Join{Player: b.ID, Name: b.Name, Present: true})
		r.Add(&record.Revision{Player: b.ID, Revision: b.game.Revision()})
		r.Add(&b.timing)
	}
	if s.pauseLeft != 0 {
		r.Add(&record.Pause{Ticks: s.pauseLeft, Ongoing: true})
	}
}

// Tick returns the tick that is running or, between two ticks, the one that ran last.
func (s *Sim) Tick() world.Tick { return s.tick }

// NextFrame returns the tick that the next frame will have.
func (s *Sim) NextFrame() world.Tick {
	if s.running {
		return s.tick
	}
	return s.tick + 1
}

// MatchTime returns how long into the current match a tick was.
func (s *Sim) MatchTime(tick world.Tick) time.Duration {
	return s.config.Game.TickRate().Duration(tick - s.tickBeforeMatch)
}

// TicksLeft returns how many more ticks the match has until its time limit.
func (s *Sim) TicksLeft() world.Tick { return s.world.TicksLeft() }

// Game returns the game.
func (s *Sim) Game() *world.Game { return s.config.Game }

// Rules returns the game's rules, which the caller must not change.
func (s *Sim) Rules() *world.Rules { return &s.rules }

// MatchNumber returns how many matches have ended.
func (s *Sim) MatchNumber() uint32 { return s.world.MatchNumber() }

// MatchSeed returns the current match's seed for the spread of weapons.
func (s *Sim) MatchSeed() uint64 { return world.MatchSeed(s.config.Seed, s.world.MatchNumber()) }

// Frame returns the frame of the latest tick that has ended. Game logic changes it from then on.
func (s *Sim) Frame() *delta.Frame { return &s.frame }

// History returns the frames that shots are judged in.
func (s *Sim) History() *snapshot.Ring { return s.history }

// Hash returns the digest of the world's state.
func (s *Sim) Hash() uint64 { return s.world.Hash() }
