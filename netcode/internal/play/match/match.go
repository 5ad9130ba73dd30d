// Package match joins the parts of a live match. It passes each player's input to the simulation,
// their shots to package shots, and the results to their feed. At each point it has package hooks call the
// game's logic. It knows nothing of packets, and nothing in it depends on a clock.
package match

import (
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/recorder"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/equaliser"
	"github.com/hindsight/hindsight/netcode/internal/play/feed"
	"github.com/hindsight/hindsight/netcode/internal/play/hooks"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Config is what stays fixed for the life of a match. Only Recorder and GameType may be nil.
type Config struct {
	Name string
	Game *world.Game
	// GameType is nil for the deathmatch. Otherwise the game has its schema. Clock times its hooks.
	GameType *logic.GameType
	Clock    func() time.Duration

	AimRate, SnapshotRate world.Rate
	Seed                  uint64
	// ClientMoved has clients say where their players are.
	ClientMoved bool
	Observer    Observer
	Recorder    *recorder.Recorder
	// FirstCount is where every counter starts. Tests put it just below the point at which they wrap.
	FirstCount uint32
}

// An Observer is told what happens in a match, during the tick.
type Observer interface {
	hooks.Observer
	// Judged is given each shot with its verdict. The shot is good only for the call.
	Judged(m *Match, shooter *Participant, shot *shots.Shot)
	// MatchEnded is given the result, and the statistics of everyone who played.
	MatchEnded(result logic.Result, players []stats.Scorecard)
}

// A Match is a simulation and its participants. When a match ends, the next one starts in its place.
type Match struct {
	Config
	rate  world.Rate
	rules world.Rules
	// start is when the first tick was due.
	start time.Duration
	// settings are shared with shots and feed.
	settings settings.Live

	sim   *sim.Sim
	shots *shots.Resolver
	feed  *feed.Feed
	// logic is nil in a deathmatch.
	logic        *hooks.Runner
	participants []*Participant // in the order of their IDs

	fixedT     fixedT
	scorecards scorecards
	departures departures
	// logicShots counts the shots that game logic has fired.
	logicShots uint32
	// restartDue is set by [Match.Restart], and awaitsMap by [Match.AwaitMap].
	restartDue, awaitsMap bool
	// intermissionDue is set from the end of a match until the end of that tick.
	intermissionDue bool

	// Scratch memory.
	input  wire.Input
	firing shots.Firing
	poses  []wire.Pose
}

// New returns an empty match whose first tick is due at start. The map must have a spawn point.
func New(start time.Duration, c Config, live settings.Live) (*Match, error) {
	m := &Match{Config: c, rate: c.Game.TickRate(), rules: c.Game.Rules(), start: start}
	m.fixedT.Constants = equaliser.NewConstants(m.rate, c.AimRate, c.SnapshotRate)
	m.scorecards.standard = stats.NewStandard(m.rules.Rigs(), c.SnapshotRate)

	events := sim.Events{Struck: m.onStruck, Hurt: m.onHurt, Killed: m.onKilled, MatchOver: m.onDeathmatchOver}
	firstTick := world.Tick(c.FirstCount)
	var err error
	m.sim, err = sim.New(sim.Config{
		Game: c.Game, Seed: c.Seed, SnapshotRate: c.SnapshotRate, Recorder: c.Recorder, Events: events,
	}, firstTick)
	if err != nil {
		return nil, err
	}
	m.shots = shots.NewResolver(shots.Config{
		Game: c.Game, History: m.sim.History(), State: m.sim, Settings: &m.settings, FirstTick: firstTick, Launched: m.onLaunched,
		Explains: true,
	})
	m.feed = feed.New(feed.Config{Game: c.Game, Sim: m.sim, SnapshotRate: c.SnapshotRate, Settings: &m.settings, Now: m.now})
	m.Apply(live)
	if c.GameType != nil {
		m.logic = hooks.New(hooks.Config{GameType: c.GameType, Sim: m.sim, Send: m.Signal, Push: m.push, Clock: c.Clock, Observer: c.Observer})
		m.logic.Start()
	}
	return m, nil
}

// Tick runs the next tick.
func (m *Match) Tick() {
	m.beginFileIfDue()
	m.sim.BeginTick()
	m.runningLogic().BeginTick()
	m.adjustHolds()
	m.noteTimings()
	m.runInput()
	m.runningLogic().Tick()
	m.fireForLogic()
	m.shots.OrderShots()
	m.judgeDueShots()
	m.restartIfDue()
	m.endLogicTick()
	m.sim.EndTick()
	m.feed.SendSnapshots()
	m.endFileIfIdle()
	// If the tick ended a file, the next begins at once, so that no record falls between the two.
	m.beginFileIfDue()
	m.beginIntermissionIfDue()
}

func (m *Match) beginFileIfDue() {
	if !m.awaitsMap {
		m.sim.BeginFileIfDue(m.now())
	}
}

// Skip passes over the next ticks, after a stall. The world stands still through them, and the input for
// them is spent. Their numbers still pass, so that the clients' clocks stay right.
func (m *Match) Skip(ticks world.Tick) {
	m.cancelAllProjectiles()
	// The last of the ticks runs without input, so that there is a frame to judge the next one's shots in.
	m.sim.Skip(ticks - 1)
	m.sim.BeginTick()
	m.sim.EndTick()
	m.beginFileIfDue()
	for _, p := range m.participants {
		if !p.benched {
			p.client.queue.Skip(ticks)
		}
	}
}

// Release sends the output whose hold is over by now.
func (m *Match) Release(now time.Duration) { m.feed.Release(now) }

// Close ends the match for good: it gives the last verdicts, sends all that is held, and ends the recording.
func (m *Match) Close(why string) {
	m.cancelAllProjectiles()
	m.feed.ReleaseAll()
	if !m.awaitsMap {
		m.publishResult(m.result(logic.Outcome{Reason: why}, cutShort))
	}
	m.sim.Close()
}

// Apply puts settings into force from the next tick, and tells the clients.
func (m *Match) Apply(live settings.Live) {
	m.settings = live
	m.sim.Apply(&live)
	m.fixedT.t = m.findT(&live, 0)
	m.feed.BroadcastSettings(m.settingsMessage())
}

func (m *Match) settingsMessage() *wire.Settings {
	message := &wire.Settings{
		Mode:             m.settings.Mode,
		Window:           m.settings.Window,
		MinInterpolation: m.SnapshotRate.Duration(1),
		MaxInterpolation: max(m.settings.MaxInterpolation, m.SnapshotRate.Duration(1)),
		Values:           m.settings.Texts(),
	}
	if m.settings.Mode == hitreg.ModeFixedT {
		message.MinInterpolation = m.fixedT.Drawn()
		message.MaxInterpolation = m.fixedT.Drawn()
	}
	return message
}

// History returns the frames that shots are judged in.
func (m *Match) History() *snapshot.Ring { return m.sim.History() }

// Hash returns the digest of the world's state.
func (m *Match) Hash() uint64 { return m.sim.Hash() }

// TakePositionUpdates returns how many positions were new in a snapshot since it was last called.
func (m *Match) TakePositionUpdates() int { return m.feed.TakePositionUpdates() }
