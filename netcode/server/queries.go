package server

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
	"github.com/hindsight/hindsight/netcode/internal/ops/a2s"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
)

var queryLimit = ratelimit.Limit{PerSecond: 500, Burst: 100}

// maxListed is the most players that an answer can count.
const maxListed = 255

// queries is a server as server browsers see it: all of its matches as one.
type queries struct {
	server *Server

	// mu guards the fields below.
	mu        sync.Mutex
	responder *a2s.Responder
	out       host.Sender
	asked     ratelimit.Bucket
}

func newQueries(s *Server) (q *queries, err error) {
	q = &queries{server: s, out: s.newCountingSender()}
	q.responder, err = a2s.New(q, rand.Reader)
	return q, err
}

func (q *queries) answer(from conn.Route, packet []byte) {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := q.server.now()
	if !q.asked.Allow(now, queryLimit, 1) {
		q.server.metrics.Dropped(host.ErrBusy)
		return
	}
	err := q.responder.Answer(now, from.Addr, packet, func(answer []byte) { q.out.Send(from, answer) })
	q.out.Flush()
	if why, ok := errors.AsType[conn.Error](err); ok {
		q.server.metrics.Dropped(why)
	}
}

func (q *queries) Info() a2s.Info {
	c := q.server.defaults()
	info := a2s.Info{Name: c.Name, Map: c.playable.Level.Map.Name(), MaxPlayers: min(c.MaxPlayers*c.MaxMatches, maxListed), OS: runtime.GOOS}
	for _, m := range q.server.list() {
		playing, _ := m.room.PlayerCounts()
		info.Players = min(info.Players+playing, maxListed)
		info.Bots = min(info.Bots+m.room.BotCount(), info.Players)
	}
	info.Password = q.server.host.HasPassword()
	return info
}

func (q *queries) Players() (players []a2s.Player) {
	now := q.server.now()
	for _, m := range q.server.list() {
		if len(players) >= maxListed {
			break
		}
		players = m.observer.roster.appendTo(players, now)
	}
	return players[:min(len(players), maxListed)]
}

func (q *queries) Rules() (rules [][2]string) {
	c := q.server.defaults()
	values := c.values(public)
	values["sv_maxunlag"] = strconv.FormatFloat(c.Window.Seconds(), 'f', -1, 64)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		rules = append(rules, [2]string{name, fmt.Sprint(values[name])})
	}
	return rules
}

// A roster is a copy of one match's players, which the match publishes after each tick. Server browsers
// are answered from it, since the goroutine that reads packets must never wait for a match.
type roster struct {
	// mu guards players, and is held only to copy them.
	mu      sync.Mutex
	players []rosterEntry
}

type rosterEntry struct {
	name   string
	score  int
	joined time.Duration
}

func (r *roster) publish(m *match.Match) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.players = r.players[:0]
	for _, p := range m.Participants() {
		r.players = append(r.players, rosterEntry{name: p.Name, score: m.ScoreOf(p), joined: p.Joined})
	}
}

func (r *roster) appendTo(dst []a2s.Player, now time.Duration) []a2s.Player {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.players {
		dst = append(dst, a2s.Player{Name: p.name, Score: p.score, Played: now - p.joined})
	}
	return dst
}
