package host

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/recorder"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/lockstep"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/world"
)

// A roomMatch is what is played in a room: a [match.Match] or a [lockstep.Match].
type roomMatch interface {
	Join(j *wire.Join, team int, link conn.Link) (world.ID, error)
	Bench(id world.ID)
	Rejoin(id world.ID, j *wire.Join)
	Leave(id world.ID)
	NameOf(id world.ID) string

	ReceiveDatagram(now time.Duration, id world.ID, datagram []byte) error
	ReceiveMessage(now time.Duration, id world.ID, message wire.Message) error

	NextTick() time.Duration
	LastTick() world.Tick
	MatchTime(world.Tick) time.Duration
	Tick()
	Skip(ticks world.Tick)
	Release(now time.Duration)
	Wake() time.Duration
	Close(why string)
}

// start starts the first game of a room, and reports whether it did. The caller holds no lock.
func (r *Room) start(opener Opener) bool {
	return r.Do(func() {
		config, setup := opener(r)
		r.config = config
		r.setSetup(setup)
		r.startGame(r.firstTick(), r.host.config.FirstCount)
	})
}

// firstTick puts the room's ticks on one of a few phases. Rooms on the same phase wake a core once
// between them, and the phases spread the snapshots over their interval.
func (r *Room) firstTick() time.Duration {
	const phases = 8
	rate := r.config.SnapshotRate
	phase := world.Tick((r.Number - 1) % phases)
	return (rate * phases).Duration(rate.Ticks(r.output.now)*phases + phase)
}

func (r *Room) setSetup(setup *Setup) {
	r.setup = setup
	r.host.mu.Lock()
	defer r.host.mu.Unlock()
	r.admission = setup
}

// startGame starts a game on the room's setup.
func (r *Room) startGame(firstTick time.Duration, firstCount uint32) {
	c := &r.config
	setup := r.setup
	rate := setup.Game.TickRate()
	r.welcome = new(wire.Encoder).Message(&wire.Welcome{
		TickRate: rate, AimRate: c.AimRate, SnapshotRate: c.SnapshotRate, Seed: c.Seed,
		Rules: setup.Game.Rules(), Revision: setup.Game.Revision(), Features: setup.featureNames(),
		MapHash: setup.Level.hash, MapSize: len(setup.Level.Encoded), RigsSize: setup.Level.rigsSize, Generation: r.generation,
	})
	if record := c.Record; record.Sink != nil {
		record.Match = r.Name
		record.Level = setup.Level.Encoded
		record.Welcome = r.welcome
		r.recorder = recorder.New(record, setup.Game)
		r.recorder.Settings(setup.SettingsJSON)
	}

	if setup.Sync == wire.Lockstep {
		r.game = lockstep.New(firstTick, lockstep.Config{
			TickRate: rate, FrameRate: c.LockstepRate, TimeLimit: setup.timeLimit(), Seed: c.Seed,
			FirstCount: firstCount, Recorder: r.recorder, Desynced: c.Observer.Desynced,
		})
		return
	}
	m, err := match.New(firstTick, match.Config{
		Name: r.Name, Game: setup.Game, GameType: setup.GameType, Clock: c.Clock,
		AimRate: c.AimRate, SnapshotRate: c.SnapshotRate, Seed: c.Seed,
		ClientMoved: setup.Sync == wire.ClientMoved, Observer: c.Observer, Recorder: r.recorder, FirstCount: firstCount,
	}, setup.Settings)
	if err != nil {
		panic(err) // NewLevel has checked all that a match needs
	}
	r.game = m
	r.introducer = r.newIntroducer()
}

// Apply puts a setup into force. If it has another game, the match ends. Everyone keeps their session,
// and enters the next match once they have loaded its map.
func (r *Room) Apply(setup *Setup) {
	sameGame := setup.Game == r.setup.Game
	r.setSetup(setup)
	r.dismissBots()
	if !sameGame {
		r.changeGame()
		return
	}
	if m := r.Match(); m != nil {
		r.recorder.Settings(setup.SettingsJSON)
		m.Apply(setup.Settings)
		r.checkSpectators()
	}
	if m, isLockstep := r.game.(*lockstep.Match); isLockstep {
		m.TimeLimit = setup.timeLimit()
	}
}

func (r *Room) changeGame() {
	old := r.game
	oldMatch := r.Match()
	r.noteTeams()
	stillLoading := slices.ContainsFunc(r.sessions, func(s *session) bool { return s.id == 0 && s.team != 0 })
	const why = "the map changed"
	old.Close(why)
	// Closing makes the teams even, which is right only if the match had all of their players.
	if !stillLoading {
		r.noteTeams()
	}
	for _, s := range r.sessions {
		r.reportLeft(s, why)
		s.watching = nil
	}
	// The new game counts on from well past the old, so that a datagram of the old one that is still on
	// its way is taken for stale.
	const gap = 1 << 16
	r.generation++
	r.startGame(old.NextTick(), uint32(old.LastTick())+gap)
	if m := r.Match(); m != nil && oldMatch != nil {
		m.KeepPauseOf(oldMatch)
	}
	for _, s := range slices.Clone(r.sessions) {
		if s.connection != nil {
			r.sendWelcome(s)
		}
	}
}

// noteTeams keeps each player's team in their session, for the next map.
func (r *Room) noteTeams() {
	m := r.Match()
	for _, s := range r.sessions {
		if m != nil && s.id != 0 {
			s.team = m.TeamOf(s.id)
			s.pinned = m.IsPinned(s.id)
		}
	}
}
