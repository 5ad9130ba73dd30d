package host

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// adopt takes over a connection that the host has admitted.
func (r *Room) adopt(c *connection, resumed bool) {
	s := c.session
	c.output = &r.output
	if s.ended {
		r.disconnect(c, conn.TimedOut, "the session has just ended") // the client tries again
		return
	}
	if resumed {
		r.displaceClient(s, c.client)
	} else {
		r.sessions = append(r.sessions, s)
	}
	s.connection = c
	s.client = c.client
	c.join.Name = s.name
	c.join.SignedTeam = s.signedTeam
	if route := c.initiation.From; route.Carrier != conn.UDP {
		r.output.KeepStream(route)
	}
	// A ban may have come while the connection was in the inbox.
	if err := r.host.checkBans(s, c.routes.Current.Addr.Addr()); err != nil {
		r.endSession(s, conn.Refused, err.Error())
		return
	}
	r.dismissBots()
	if s.ended {
		return
	}
	c.conn.Send(r.encoder.Message(&wire.Admitted{Match: r.Name, Resumed: resumed}))
	r.sendWelcome(s)
	if c.stage != closed {
		r.host.countDrop(r.readMessages(c))
	}
}

// displaceClient takes a session from its client, for the next one. The two are the same after a reconnection.
func (r *Room) displaceClient(s *session, next clientKey) {
	why := conn.Reason{Code: conn.Kicked, Text: "the player has joined from elsewhere"}
	if s.client != next {
		r.rememberFinal(s, why)
	}
	if s.connection != nil {
		r.disconnect(s.connection, why.Code, why.Text)
	}
}

// rememberFinal keeps a session's client from coming back by itself, if the reason is final.
func (r *Room) rememberFinal(s *session, why conn.Reason) {
	r.host.mu.Lock()
	defer r.host.mu.Unlock()
	r.host.rememberFinal(r.output.now, s.client, why)
}

// sendWelcome has a session's client load the room's level. It ends the session instead if the client
// cannot play under the room's setup, which may have changed since admission.
func (r *Room) sendWelcome(s *session) {
	c := s.connection
	if err := r.setup.check(c.join); err != nil {
		r.endSession(s, conn.Refused, err.Error())
		return
	}
	c.stage = loading
	c.deadline = r.output.now + loadTime
	c.download = download{}
	c.conn.Send(r.welcome)
	s.flushed = false
}

// enterMatch is for a client that has loaded the map. The game's logic may end its session.
func (r *Room) enterMatch(s *session) {
	c := s.connection
	c.stage = playing
	c.download = download{}
	s.away = false
	if s.spectator {
		s.watching = r.Match().AddSpectator(s)
		r.config.Observer.Watching(s.info())
		return
	}
	if s.id != 0 {
		r.game.Rejoin(s.id, r.joinOf(c))
		r.introduce(s)
		r.config.Observer.Joined(s.info(), true)
		return
	}
	id, refusal := r.game.Join(r.joinOf(c), s.team, s)
	if refusal != nil {
		r.host.config.Observer.Refused(c.routes.Current, refusal.Error())
		r.endSession(s, conn.Refused, refusal.Error())
		return
	}
	s.id = id
	if m := r.Match(); m != nil && s.pinned {
		m.KeepOnTeam(id, s.team)
	}
	r.introduce(s)
	r.config.Observer.Joined(s.info(), false)
}

// reportLeft reports that a player is no longer in the match. It does not remove them from it.
func (r *Room) reportLeft(s *session, why string) {
	if s.id != 0 {
		r.config.Observer.Left(s.info(), why)
		s.id = 0
		s.away = false
	}
}

// disconnect closes a connection, and leaves its session as it is.
func (r *Room) disconnect(c *connection, code conn.Code, why string) {
	if s := c.session; s.connection == c {
		s.lastRoute = c.routes.Current
		s.lastStats = c.conn.Stats()
		s.connection = nil
		r.stopWatching(s)
		r.introducer.Remove(s.id)
	}
	c.close(conn.Reason{Code: code, Text: why})

	r.host.mu.Lock()
	defer r.host.mu.Unlock()
	r.host.forget(r.output.now, c)
}

// timeOut closes a connection that has failed. It keeps the session if the client can resume it.
func (r *Room) timeOut(s *session, why string) {
	keep := r.host.config.ReconnectTime
	if keep == 0 || s.bot || s.connection.join.Ticket == (wire.Ticket{}) {
		r.endSession(s, conn.TimedOut, why)
		return
	}
	r.disconnect(s.connection, conn.TimedOut, why)
	s.keepUntil = r.output.now + keep
	if s.id != 0 && !s.away {
		s.away = true
		r.game.Bench(s.id)
		r.config.Observer.Lost(s.info(), why)
	}
}

// endSession removes a player from the room.
func (r *Room) endSession(s *session, code conn.Code, why string) {
	r.rememberFinal(s, conn.Reason{Code: code, Text: why})
	if s.connection != nil {
		r.disconnect(s.connection, code, why)
	}
	if id := s.id; id != 0 {
		r.reportLeft(s, why)
		r.game.Leave(id)
	}
	s.ended = true
	r.sessions = slices.DeleteFunc(r.sessions, func(other *session) bool { return other == s })

	r.host.mu.Lock()
	defer r.host.mu.Unlock()
	r.host.setResumeKeys(s, nil)
	*r.sessionCount(s)--
}

// Kick ends a session that was described within the same call to [Room.Do].
func (r *Room) Kick(player SessionInfo, why string) { r.endSession(player.session, conn.Kicked, why) }

// KickBanned ends the sessions of those who are banned.
func (r *Room) KickBanned() {
	for _, s := range slices.Backward(r.sessions) {
		if err := r.host.checkBans(s, s.info().Addr.Addr()); err != nil {
			r.endSession(s, conn.Kicked, err.Error())
		}
	}
}

// Announce shows a text to everyone who has loaded the map. Spectators get it with no delay.
func (r *Room) Announce(text string) {
	message := r.encoder.Message(&wire.Announcement{Text: text})
	for _, s := range r.sessions {
		s.Send(message, conn.Plain)
	}
}

// maintainSessions runs after each tick. It looks at a flushed session only now and then, since the
// session's snapshots carry all else that is due.
func (r *Room) maintainSessions() {
	const every = 4
	all := r.game.LastTick()%every == 0
	// Backward, since a session may remove itself.
	for _, s := range slices.Backward(r.sessions) {
		if all || !s.flushed {
			r.maintainSession(s)
		}
	}
}

// maintainSession enforces a session's time limits, and sends what is due.
func (r *Room) maintainSession(s *session) {
	now := r.output.now
	c := s.connection
	if c == nil {
		// A match is often paused for the very player who has lost their connection.
		if m := r.Match(); m != nil && m.Paused() {
			s.keepUntil = now + r.host.config.ReconnectTime
		}
		if now > s.keepUntil {
			r.endSession(s, conn.TimedOut, fmt.Sprintf("the player did not come back in %v", r.host.config.ReconnectTime))
		}
		return
	}
	timeout := r.host.config.Timeout
	if c.stage == loading {
		timeout += wire.IndexTime(len(r.setup.Level.Encoded)).Truncate(time.Second)
	}
	switch {
	case now-c.conn.LastHeard() > timeout:
		r.timeOut(s, fmt.Sprintf("the server heard nothing for %v", timeout))
	case c.conn.Overdue(now) > timeout || c.conn.Backlog() > maxBacklog:
		r.timeOut(s, "the client is too far behind with the server's packets")
	case c.stage == loading && now > c.deadline:
		r.endSession(s, conn.Refused, tooSlow)
	case c.download.underWay():
		r.advanceDownload(c)
	default:
		c.flush(nil)
		s.flushed = c.stage == playing
	}
}

// Sessions describes the players who are in the match, in the order of their IDs.
func (r *Room) Sessions() (infos []SessionInfo) {
	for _, s := range r.sessions {
		if s.id != 0 {
			infos = append(infos, s.info())
		}
	}
	slices.SortFunc(infos, func(a, b SessionInfo) int { return cmp.Compare(a.ID, b.ID) })
	return infos
}

// SessionsWithoutBody describes the spectators, and the players who are loading the map and have yet to enter the match, in the
// order that they came.
func (r *Room) SessionsWithoutBody() (infos []SessionInfo) {
	for _, s := range r.sessions {
		if s.id == 0 && s.connection != nil {
			infos = append(infos, s.info())
		}
	}
	return infos
}

func (r *Room) publishCounts() {
	var playing, away, bots int32
	for _, s := range r.sessions {
		if s.away {
			away++
		} else if s.id != 0 {
			playing++
		}
		if s.bot && s.id != 0 {
			bots++
		}
	}
	r.playing.Store(playing)
	r.away.Store(away)
	r.botsPlaying.Store(bots)
}

// PlayerCounts returns how many players are in the match, and how many more are away with their
// session kept. It takes no lock.
func (r *Room) PlayerCounts() (playing, away int) { return int(r.playing.Load()), int(r.away.Load()) }

// BotCount returns how many of the players in the match are the server's own bots. It takes no lock.
func (r *Room) BotCount() int { return int(r.botsPlaying.Load()) }
