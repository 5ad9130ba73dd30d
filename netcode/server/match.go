package server

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/world"
)

// A Match is a group of players on one map. When its time or score limit is reached it
// starts again, with the same name and players. Its methods are safe for concurrent use.
type Match struct {
	server   *Server
	room     *host.Room
	observer *observer
	setup    atomic.Pointer[setup]
	// overrides names the settings in which the match does not follow the server. Server.changing guards it.
	overrides map[string]bool
	// rotatedTo is the index in the rotation of the map that it last went on to. Server.changing guards it.
	rotatedTo int
	// advancedAt is when its tick loop last came round.
	advancedAt atomic.Int64
	// overloadDetector goes by the match's own load. Server.overload.mu guards it.
	overloadDetector overloadDetector
}

func (s *Server) newMatch(r *host.Room, overrides map[string]bool) *Match {
	m := &Match{server: s, room: r, overrides: overrides}
	m.advancedAt.Store(int64(s.now()))
	return m
}

// open is the [host.Opener] of a new match. Without a setup, the match takes the server's.
func (m *Match) open(with *setup) (host.RoomConfig, *host.Setup) {
	s := m.server
	m.observer = newObserver(m, &cmp.Or(with, s.defaults()).Config)
	record := s.recordings.forMatch()
	with = s.add(m, with)
	s.drive(m)

	seed := with.Seed
	if m.room.Number > 1 && !m.overrides["seed"] {
		seed = world.MatchSeed(seed, uint32(m.room.Number))
	}
	return host.RoomConfig{
		AimRate: with.AimRate, SnapshotRate: with.SnapshotRate, LockstepRate: with.LockstepRate,
		Seed: seed, Record: record, Observer: m.observer, Clock: s.now,
	}, with.playable
}

// add lists a match, and returns its setup. It takes the server's in the same step, if it is given none,
// so that no change of settings can fall between the two.
func (s *Server) add(m *Match, with *setup) *setup {
	s.mu.Lock()
	defer s.mu.Unlock()
	with = cmp.Or(with, s.defaults())
	m.setup.Store(with)
	// Two matches that open at once may get here in either order.
	matches := s.list()
	at, _ := slices.BinarySearchFunc(matches, m, func(a, b *Match) int { return a.room.Number - b.room.Number })
	if at < len(matches) {
		matches = slices.Clone(matches) // adding at the end changes nothing that a reader of the old list sees
	}
	matches = slices.Insert(matches, at, m)
	s.matches.Store(&matches)
	return with
}

func (s *Server) remove(m *Match) {
	s.mu.Lock()
	defer s.mu.Unlock()
	matches := slices.DeleteFunc(slices.Clone(s.list()), func(other *Match) bool { return other == m })
	s.matches.Store(&matches)
}

// list returns the matches, in memory that must not be changed.
func (s *Server) list() []*Match { return *s.matches.Load() }

// Matches returns the open matches, the oldest first.
func (s *Server) Matches() []*Match {
	return slices.DeleteFunc(slices.Clone(s.list()), func(m *Match) bool { return m.room.Retired() })
}

// Match returns the open match with a name, or nil.
func (s *Server) Match(name string) *Match {
	for _, m := range s.list() {
		if m.Name() == name && !m.room.Retired() {
			return m
		}
	}
	return nil
}

// OpenMatch opens a match with settings of its own, such as its map; in all others it
// follows the server. Without a name it gets a number. It is closed once it has stood
// empty for ten minutes. It is logged with its source.
func (s *Server) OpenMatch(source, name string, settings map[string]string) (*Match, error) {
	s.changing.Lock()
	defer s.changing.Unlock()
	overrides, err := overridable(settings)
	if err != nil {
		return nil, err
	}
	base := s.defaults()
	c := base.Config
	c.Rules.Teams = s.given.Rules.Teams // without what the server's game type made of it
	c, err = c.withChanges(settings)
	if err != nil {
		return nil, err
	}
	if overrides["rotation"] && !overrides["map"] && len(c.Rotation) > 0 {
		c.MapFile = mapFileOf(c.Rotation[0])
	}
	level := base.playable.Level
	if !sameMap(&c, &base.Config) {
		s.clearMap(&c)
		level = loadedLevel(&c, s.setups())
	}
	with, err := s.newSetup(c, level)
	if err == nil && len(overrides) > 0 {
		err = s.checkRotation(with)
	}
	if err != nil {
		return nil, err
	}
	// A match with no settings of its own is given the server's setup at each change. If it had a game
	// of its own, that would be taken for a change of map.
	if len(overrides) == 0 {
		with = base
	}
	var m *Match
	err = s.host.Open(s.now(), name, with.playable, func(r *host.Room) (host.RoomConfig, *host.Setup) {
		m = s.newMatch(r, overrides)
		return m.open(with)
	})
	if err != nil {
		return nil, err
	}
	s.log.Info("match opened", "match", m.Name(), "settings", slices.Sorted(maps.Keys(overrides)), "source", source)
	return m, nil
}

// Name returns the name by which players and admins ask for the match.
func (m *Match) Name() string { return m.room.Name }

// BotVacancies returns how many more bots the match needs, to have the players that [Config.Bots] asks for.
func (m *Match) BotVacancies() int {
	if m.setup.Load().Bots == 0 {
		return 0
	}
	return m.room.Vacancies()
}

// Close ends the match, and sends its players away. It is logged with its source.
func (m *Match) Close(source string) {
	m.server.log.Info("closing a match", "match", m.Name(), "source", source)
	m.room.Close(conn.Reason{Code: conn.Ended, Text: "the match was closed"})
	m.server.maintain()
}

// stalledAfter is how long without a tick makes a match count as stalled, and its server as not live.
const stalledAfter = time.Second

// quietFor returns how long ago the match's tick loop last came round.
func (m *Match) quietFor() time.Duration { return m.server.now() - time.Duration(m.advancedAt.Load()) }

func (m *Match) stalled() bool { return m.quietFor() > stalledAfter }

// doUnlessStuck calls f under the room's lock, but does not wait for the lock of a stalled match.
func (m *Match) doUnlessStuck(f func()) {
	if m.stalled() {
		m.room.TryDo(f)
	} else {
		m.room.Do(f)
	}
}

// inspect calls f under the room's lock, unless it has closed, is stuck or is a lockstep room.
func (m *Match) inspect(f func(*match.Match)) {
	m.doUnlessStuck(func() {
		if inner := m.room.Match(); inner != nil {
			f(inner)
		}
	})
}
