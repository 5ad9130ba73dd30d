package host

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/world"
)

// A session is one player's slot in a room, which outlasts a connection. It is their [conn.Link].
type session struct {
	room *Room
	name string
	// spectator is set if the session is a spectator's, and bot if it is of one of the server's own bots.
	spectator, bot bool
	// signedName and signedTeam are those in its connect token, or zero.
	signedName string
	signedTeam int
	// resumeKeys is guarded by Host.mu.
	resumeKeys []resumeKey

	// The fields below are guarded by Room.mu.

	// connection is nil while the player has none. The session is then kept until keepUntil, and
	// lastRoute and lastStats describe the connection that was lost.
	connection *connection
	keepUntil  time.Duration
	lastRoute  conn.Route
	lastStats  conn.Stats
	// client is the one that has the connection, or last had one.
	client clientKey

	// id is zero until the player has entered the match.
	id world.ID
	// watching is nil unless a spectator is being sent the match.
	watching *match.Spectator
	// team is the one that the player is to have on a new map, or zero. pinned keeps them on it when the teams are made even.
	team   int
	pinned bool
	// away is set while the player is in the match but sits out, and ended once the session is over.
	away, ended bool
	// flushed is set while a playing client has no message that must be sent at the end of the tick.
	flushed bool
}

func (s *session) playing() bool { return s.connection != nil && s.connection.stage == playing }

func (s *session) Send(message []byte, class conn.Class) {
	if s.playing() {
		s.connection.conn.SendAs(message, class)
		s.flushed = s.flushed && class == conn.Event
	}
}

func (s *session) SendDatagram(datagram []byte) {
	if s.playing() {
		s.connection.flush(datagram)
		s.flushed = true
	}
}

func (s *session) Flush() { s.SendDatagram(nil) }

func (s *session) Congested() bool { return s.playing() && s.connection.conn.Congested() }

func (s *session) Backlog() int {
	if s.connection == nil {
		return 0
	}
	return s.connection.conn.Backlog()
}

func (s *session) PacketsLost() uint64 {
	if s.connection == nil {
		return s.lastStats.Lost
	}
	return s.connection.conn.PacketsLost()
}

func (s *session) Ping() time.Duration {
	if s.connection == nil {
		return s.lastStats.RTT
	}
	return s.connection.conn.RTT()
}

// SessionInfo describes a player's session.
type SessionInfo struct {
	// ID is zero until the player has entered the match.
	ID   world.ID
	Name string
	// Spectator is set for one who only watches, and never has an ID.
	Spectator bool
	// Bot is set for one of the server's own. SignedName is the name in their connect token, if they had one.
	Bot        bool
	SignedName string
	// Away is set while the player is in the match, but has no connection or is loading it again.
	Away bool
	// Loading is set while the player's client loads the map, and Progress is the share that it has downloaded.
	Loading  bool
	Progress float64
	// Without a connection, Route and Stats are those of the last one.
	conn.Route
	conn.Stats

	session *session
}

func (s *session) info() SessionInfo {
	info := SessionInfo{
		ID: s.id, Name: s.name, Spectator: s.spectator, Bot: s.bot, SignedName: s.signedName,
		Route: s.lastRoute, Stats: s.lastStats, session: s,
	}
	if s.id != 0 {
		info.Name = s.room.game.NameOf(s.id)
		info.Away = !s.playing()
	}
	if c := s.connection; c != nil {
		info.Route = c.routes.Current
		info.Stats = c.conn.Stats()
		info.Loading = c.stage == loading
		info.Progress = c.download.progress()
	}
	return info
}
