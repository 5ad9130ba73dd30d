package host

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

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

	if h.config.TokenKey == nil {
		join.Token = "" // so that nothing trusts a token that was not checked
	}

	// A ticket that is known needs no token, since the client has shown one before.
	var verified token.Token
	needsToken := s == nil && h.config.TokenKey != nil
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
	if resumed {
		if err := s.room.admission.check(join); err != nil {
			return err
		}
	} else {
		room, err := h.findRoom(join)
		if err != nil {
			return err
		}
		s = &session{room: room, name: join.Name, spectator: join.Spectate, signedTeam: verified.Team}
		*room.sessionCount(s)++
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
	s.room.rouse()
	c.room.Store(s.room)
	return nil
}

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
	t, err := token.Verify(text, h.config.TokenKey, h.config.Date())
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
	if join.Match != "" && h.config.TokenKey == nil {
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
