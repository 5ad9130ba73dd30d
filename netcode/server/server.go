package server

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/ops/a2s"
	"github.com/hindsight/hindsight/netcode/internal/ops/bans"
	"github.com/hindsight/hindsight/netcode/internal/ops/telemetry"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

// A Server hosts matches on one port. Its methods are safe for concurrent use.
type Server struct {
	environment
	log        *slog.Logger
	metrics    *telemetry.Metrics
	host       *host.Host
	queries    *queries
	recordings recordings
	overload   overload
	bans       *bans.List
	// banReads is what [bans.List.Reads] was when the players were last checked against the file.
	banReads atomic.Uint64
	// botPassword is what the server's own bots join with.
	botPassword string
	// reading lets admins read one recording at a time, so that they take at most a core from play.
	reading sync.Mutex
	// running is nil in virtual time.
	running *running

	// changing lets one change of settings at a time load its map, while play goes on. It guards given,
	// which is the config as it was last given whole, with its defaults.
	changing sync.Mutex
	given    Config

	// base is what new matches start from. It and matches are replaced, never changed in place, so
	// reading them takes no lock. mu is held to replace either, and no other lock is taken under it.
	mu      sync.Mutex
	base    atomic.Pointer[setup]
	matches atomic.Pointer[[]*Match]

	// drainBy is when a drain must be over, or zero if there is none.
	drainBy  atomic.Int64
	stopOnce sync.Once
	done     chan struct{}
}

// An environment is what differs between a real server and one in virtual time.
type environment struct {
	now       func() time.Duration
	date      func() time.Time
	newSender func() host.Sender
	// cores returns how many matches can run at once.
	cores func() int
	// background runs a function soon, and not on the caller's stack.
	background func(func())
	// drive has a new match advanced from now on.
	drive      func(*Match)
	firstCount uint32
}

// maintainEvery is how often a server clears away what has expired.
const maintainEvery = 250 * time.Millisecond

// newServer checks a config and loads its map.
func newServer(c Config) (*Server, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	c = c.withDefaults()
	c.origins = nil // later mistakes are not the file's
	c.warn()
	s := &Server{log: c.Logger, metrics: telemetry.New(), given: c, done: make(chan struct{})}
	if c.Seed == 0 {
		// Few enough bits to come through JSON unharmed.
		var seed uint32
		if err := binary.Read(c.Rand, binary.LittleEndian, &seed); err != nil {
			return nil, fmt.Errorf("choosing a seed: %w", err)
		}
		c.Seed = uint64(seed) + 1
	}
	if c.Map == nil && c.MapFile == "" && len(c.Rotation) > 0 {
		c.MapFile = mapFileOf(c.Rotation[0])
	}
	base, err := s.newSetup(c, nil)
	if err != nil {
		return nil, err
	}
	s.base.Store(base)
	s.matches.Store(new([]*Match))
	return s, s.checkRotation(base)
}

// open makes the server's core, which has no match until the first call of Host.Maintain.
func (s *Server) open(env environment) (err error) {
	c := &s.defaults().Config
	key := c.Rand
	if len(c.PrivateKey) != 0 {
		key = bytes.NewReader(c.PrivateKey)
	}
	s.environment = env
	s.botPassword = rand.Text()
	s.bans = bans.New("")
	if c.BanFile != Off {
		s.bans = bans.New(c.BanFile)
	}
	s.refreshBans()
	s.host, err = host.New(host.Config{
		MaxRooms: c.MaxMatches, Timeout: c.Timeout, ReconnectTime: *c.Reconnect,
		TokenKey: bytes.Clone(c.TokenKey), TokenPublicKey: bytes.Clone(c.TokenPublicKey), BotPassword: s.botPassword, Banned: s.checkBans,
		Date: env.date, Key: key, Random: c.Rand, FirstCount: env.firstCount,
		NewSender: s.newCountingSender,
		Observer:  hostObserver{s},
		Defaults:  func() *host.Setup { return s.defaults().playable },
		Open:      func(r *host.Room) (host.RoomConfig, *host.Setup) { return s.newMatch(r, nil).open(nil) },
		Go:        env.background,
	})
	if err != nil {
		return err
	}
	s.host.SetPassword(c.Password)
	s.queries, err = newQueries(s)
	if err != nil {
		return err
	}
	s.startRecordings()
	return nil
}

// receive is called for each packet, with the time that it arrived. It takes no match's lock, and its caller holds none.
func (s *Server) receive(arrived time.Duration, from conn.Route, packet []byte) {
	s.metrics.Packets(telemetry.In, 1, len(packet))
	if from.Carrier == conn.UDP && a2s.IsQuery(packet) {
		s.queries.answer(from, packet)
	} else {
		s.host.Receive(arrived, from, packet)
	}
}

// maintain clears away what has expired, and checks the load. It reports whether a drain is over.
func (s *Server) maintain() (drained bool) {
	_ = s.host.Maintain(s.now()) // a match that failed to open has been logged
	s.govern()
	by := time.Duration(s.drainBy.Load())
	return by != 0 && (s.host.Sessions() == 0 || s.now() >= by)
}

// Drain refuses new players, and stops the server once the last has left or
// [Config.DrainTimeout] has passed. Those who lose their connection may still come back.
// It is logged with its source.
func (s *Server) Drain(source string) {
	timeout := s.defaults().DrainTimeout
	s.host.Drain()
	first := s.drainBy.CompareAndSwap(0, int64(s.now()+timeout))
	if first {
		s.log.Info("draining", "players", s.host.Sessions(), "timeout", timeout, "source", source)
	}
}

// stop tells the clients, and finishes the recordings.
func (s *Server) stop() (err error) {
	s.stopOnce.Do(func() {
		s.host.Close(s.now())
		err = s.recordings.close()
		if s.running == nil {
			close(s.done) // there are no sockets to wait for
		}
	})
	return err
}

var errStopped = errors.New("the match is over, or the server has stopped")

func (s *Server) defaults() *setup { return s.base.Load() }

// PublicKey returns the key that clients can be given to check the server by.
func (s *Server) PublicKey() []byte { return bytes.Clone(s.host.PublicKey()) }

// BotPassword returns the password with which a client joins as one of the bots of [Config.Bots]. Such a client needs no
// other password or token, takes only one of a match's [Match.BotVacancies], and is sent away when a person needs its place.
// It holds up no drain.
func (s *Server) BotPassword() string { return s.botPassword }
