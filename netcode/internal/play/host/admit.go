package host

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/guard"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/token"
)

// A resumeKey is one way to know a returning player: by their client's ticket, or by the player and the
// match that their token was signed for.
type resumeKey struct {
	ticket        wire.Ticket
	player, match string
	// spectator keeps apart the sessions of one who both plays and watches.
	spectator bool
}

// admit hands a connection over to a room, with a new session or the one that it resumes. Its error is
// for the player to read.
func (h *Host) admit(c *connection, join *wire.Join) error {
	if err := cmp.Or(wire.CheckName(join.Name), wire.CheckMatchName(join.Match)); err != nil {
		return err
	}
	keys := []resumeKey{{ticket: join.Ticket, spectator: join.Spectate}}
	s := h.resumable[keys[0]]

	bot := h.isBot(join)
	if bot || !h.wantsTokens() {
		join.Token = "" // so that nothing trusts a token that was not checked
	}

	// A ticket that is known needs no token, since the client has shown one before.
	var verified token.Token
	needsToken := s == nil && !bot && h.wantsTokens()
	if needsToken {
		var err error
		verified, err = h.checkToken(join)
		if err != nil {
			return err
		}
		join.Name = verified.Player
		join.Match = verified.Match
		byToken := resumeKey{player: verified.Player, match: verified.Match, spectator: join.Spectate}
		keys = append(keys, byToken)
		s = h.resumable[byToken]
	}

	resumed := s != nil
	if !resumed {
		s = &session{name: join.Name, spectator: join.Spectate, bot: bot, signedName: verified.Player, signedTeam: verified.Team}
	}
	if err := h.giveRoom(s, c.initiation.From.Addr.Addr(), join); err != nil {
		return err
	}
	if needsToken {
		h.usedTokens[join.Token] = verified.Expires
	}
	if needsToken || !resumed {
		h.setResumeKeys(s, keys)
	}

	h.leaveLobby(c)
	c.session = s
	c.join = join
	if slices.Contains(join.Features, wire.FeaturePacketSize) {
		c.conn.Extend()
	}
	if slices.Contains(join.Features, wire.FeatureSnapshots2) {
		c.conn.Compact()
	}
	// The room must learn of the connection before any packet of it can reach the inbox.
	s.room.inbox.putAdmission(c, resumed)
	s.room.signalNeeded()
	c.room.Store(s.room)
	return nil
}

// giveRoom finds a new session its room, or checks that an old one may go on in its own.
func (h *Host) giveRoom(s *session, from netip.Addr, join *wire.Join) error {
	if err := h.checkBans(s, from); err != nil {
		return err
	}
	if s.room != nil {
		return s.room.admission.check(join)
	}
	find := h.findRoom
	if s.bot {
		find = h.findRoomToFill
	} else if err := h.checkPassword(from, join); err != nil {
		return err
	}
	room, err := find(join)
	if err != nil {
		return err
	}
	s.room = room
	*room.sessionCount(s)++
	return nil
}

func (h *Host) checkBans(s *session, from netip.Addr) error {
	if s.bot || h.config.Banned == nil {
		return nil
	}
	return h.config.Banned(from, s.signedName)
}

// checkPassword lets in a player who has a token, which was checked in its place.
func (h *Host) checkPassword(from netip.Addr, join *wire.Join) error {
	if h.password == nil || join.Token != "" {
		return nil
	}
	if join.Password == "" {
		return errors.New("this server needs a password")
	}
	err := h.password.Check(h.output.now, from, join.Password)
	if errors.Is(err, guard.ErrWrong) {
		return errors.New("the password is wrong")
	}
	return err
}

func (h *Host) wantsTokens() bool { return h.config.TokenKey != nil || h.config.TokenPublicKey != nil }

// setResumeKeys replaces the keys that can resume a session.
func (h *Host) setResumeKeys(s *session, keys []resumeKey) {
	for _, key := range s.resumeKeys {
		delete(h.resumable, key)
	}
	s.resumeKeys = s.resumeKeys[:0]
	for _, key := range keys {
		if key.ticket != (wire.Ticket{}) || key.player != "" {
			h.resumable[key] = s
			s.resumeKeys = append(s.resumeKeys, key)
		}
	}
}

func (h *Host) checkToken(join *wire.Join) (token.Token, error) {
	text := join.Token
	if text == "" {
		return token.Token{}, errors.New("this server needs a connect token")
	}
	t, err := token.Keys{Secret: h.config.TokenKey, Public: h.config.TokenPublicKey}.Verify(text, h.config.Date())
	if err != nil {
		return t, err
	}
	if _, used := h.usedTokens[text]; used {
		return t, errors.New("the connect token has been used already")
	}
	if !bytes.Equal(t.ServerKey, h.PublicKey()) {
		return t, errors.New("the connect token is for another server")
	}
	if t.Spectator && !join.Spectate {
		return t, errors.New("the connect token is for a spectator")
	}
	if join.Spectate && !t.Spectator {
		return t, errors.New("the connect token is for a player, and not for a spectator")
	}
	return t, nil
}

// sweepTokens forgets the used tokens that have expired, once a minute.
func (h *Host) sweepTokens() {
	if h.output.now-h.sweptAt < time.Minute {
		return
	}
	date := h.config.Date()
	maps.DeleteFunc(h.usedTokens, func(_ string, expires time.Time) bool { return date.After(expires) })
	h.sweptAt = h.output.now
}

// findRoom returns the room for a new player: the one that they name, or else the first that has space,
// or else a new one. Only a token can name a room that is not open yet.
func (h *Host) findRoom(join *wire.Join) (*Room, error) {
	if h.draining {
		return nil, errors.New("the server is draining, and takes no new players")
	}
	if join.Spectate {
		return h.findRoomToWatch(join)
	}
	var refusal error
	for _, r := range h.rooms {
		if join.Match != "" && r.Name != join.Match {
			continue
		}
		refusal = cmp.Or(r.admission.check(join), r.checkSpace())
		if refusal == nil {
			return r, nil
		}
		if join.Match != "" {
			return nil, refusal
		}
	}
	if join.Match != "" && !h.wantsTokens() {
		return nil, fmt.Errorf("the server has no match %q", join.Match)
	}

	setup := h.config.Defaults()
	if err := setup.check(join); err != nil {
		return nil, err
	}
	r, err := h.addRoom(join.Match, setup, onDemand)
	if err != nil {
		// If the server has only one match, the player learns more from why that one refused them.
		if len(h.rooms) == 1 {
			err = cmp.Or(refusal, err)
		}
		return nil, err
	}
	// The player waits in the room's inbox until it has started.
	h.config.Go(func() { r.start(h.config.Open) })
	return r, nil
}

func (r *Room) checkSpace() error {
	capacity := r.admission.Settings.MaxPlayers
	switch {
	case r.admitted < capacity:
		return nil
	case r.host.config.MaxRooms == 1:
		return fmt.Errorf("the server is full (%d players)", capacity)
	}
	return fmt.Errorf("the match is full (%d players)", capacity)
}
