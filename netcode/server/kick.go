package server

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/world"
)

// Kick sends away a player, who is told the reason and may join again. It is logged with its
// source.
func (m *Match) Kick(source string, player world.ID, reason string) error {
	found := m.kick(source, reason, func(p host.SessionInfo) bool { return p.ID == player && player != 0 })
	if !found {
		return fmt.Errorf("the match %s has no player %d", m.Name(), player)
	}
	return nil
}

// everyone returns the match's players and spectators, and those who are loading its map. The caller holds the room's lock.
func (m *Match) everyone() []host.SessionInfo {
	return slices.Concat(m.room.Sessions(), m.room.SessionsWithoutBody())
}

// kick sends away the first player who fits, and reports whether there was one.
func (m *Match) kick(source, reason string, fits func(host.SessionInfo) bool) (found bool) {
	m.room.Do(func() {
		players := m.everyone()
		if i := slices.IndexFunc(players, fits); i >= 0 {
			m.observer.log.Info("player kicked", "player", players[i].ID, "name", players[i].Name, "reason", reason, "source", source)
			m.room.Kick(players[i], "kicked: "+cmp.Or(reason, "no reason was given"))
			found = true
		}
	})
	return found
}

// playerCalled returns a test for the players whom an admin may mean by "id:3", by "name:ada", or by
// an ID or a name alone.
func playerCalled(text string) func(host.SessionInfo) bool {
	id, onlyID := strings.CutPrefix(text, "id:")
	name, onlyName := strings.CutPrefix(text, "name:")
	number, _ := strconv.Atoi(id) // no player has the ID 0
	return func(p host.SessionInfo) bool {
		hasID := number != 0 && p.ID == world.ID(number)
		return hasID && !onlyName || p.Name == name && !onlyID
	}
}

// A candidate is a player whom an admin may mean.
type candidate struct {
	host.SessionInfo
	match *Match
}

func (c candidate) String() string {
	if c.Spectator {
		return fmt.Sprintf("%q, who is watching the match %s", c.Name, c.match.Name())
	}
	if c.ID == 0 {
		return fmt.Sprintf("%q, who is loading the match %s", c.Name, c.match.Name())
	}
	return fmt.Sprintf("%q (id:%d in the match %s)", c.Name, c.ID, c.match.Name())
}

// Kick sends away the one player whom a text can mean, and describes them.
func (c control) Kick(source, player, reason string) (kicked string, err error) {
	found, err := c.theOneCalled(player)
	if err != nil {
		return "", err
	}
	isFound := func(p host.SessionInfo) bool { return p.ID == found.ID && p.Name == found.Name }
	if !found.match.kick(source, reason, isFound) {
		return "", errNobodyCalled(player)
	}
	return found.String(), nil
}

func errNobodyCalled(player string) error {
	return fmt.Errorf("no player has the ID or the name %.64q", player)
}

// theOneCalled returns the one player whom a text can mean.
func (c control) theOneCalled(player string) (candidate, error) {
	found := c.candidates(playerCalled(player))
	switch len(found) {
	case 0:
		return candidate{}, errNobodyCalled(player)
	case 1:
		return found[0], nil
	}
	return candidate{}, fmt.Errorf("%.64q fits %d players, such as %v and %v; write id:NUMBER or name:NAME, and name the match if there are several",
		player, len(found), found[0], found[1])
}

// candidates returns the players who fit. One who is loading or watching has no ID, and may have any name. So they count
// only if no player in a match fits, or else they could shield that player.
func (c control) candidates(fits func(host.SessionInfo) bool) []candidate {
	var playing, loading []candidate
	for _, m := range c.scope() {
		m.doUnlessStuck(func() {
			for _, p := range m.everyone() {
				switch {
				case !fits(p):
				case p.ID == 0:
					loading = append(loading, candidate{p, m})
				default:
					playing = append(playing, candidate{p, m})
				}
			}
		})
	}
	if len(playing) > 0 {
		return playing
	}
	return loading
}
