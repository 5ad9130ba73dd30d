package server

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/world"
)

// Pause has the match stand still, with its clock, until [Match.Resume]. Players can look around, come and go. Projectiles
// in flight end as misses. It lasts through a change of map. Like each of the commands below, it is logged with its source.
func (m *Match) Pause(source string) error {
	return m.command(source, "match paused", func(inner *match.Match) error {
		return m.announceUnless(inner.Pause(), "The match is paused.")
	})
}

// Resume ends a pause, after a countdown of three seconds.
func (m *Match) Resume(source string) error {
	return m.command(source, "match resumed", func(inner *match.Match) error {
		return m.announceUnless(inner.Resume(), fmt.Sprintf("The match resumes in %g seconds.", match.Countdown.Seconds()))
	})
}

// Restart ends the match with no winner, and begins another on the same map with the same players. A match that is
// paused stays so.
func (m *Match) Restart(source string) error {
	return m.command(source, "match restarted", func(inner *match.Match) error {
		inner.Restart()
		return nil
	})
}

// SetTeam moves a player to a team, from 1, and keeps them there when the teams are made even. It ends their life, with
// no death counted.
func (m *Match) SetTeam(source string, player world.ID, team int) error {
	return m.command(source, "player moved", func(inner *match.Match) error {
		if inner.Participant(player) == nil {
			return fmt.Errorf("it has no player %d", player)
		}
		return inner.SetTeam(player, team)
	}, "player", player, "team", team)
}

// Say shows everyone in the match up to 256 bytes of text.
func (m *Match) Say(source, text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("there is nothing to say")
	}
	if err := wire.CheckText("the text", text, wire.MaxAnnouncement); err != nil {
		return err
	}
	err := m.errStuck()
	m.doUnlessStuck(func() {
		m.room.Announce(text)
		m.observer.log.Info("said", "text", text, "source", source)
		err = nil
	})
	return err
}

// command runs one of the commands that a lockstep room lacks. If it succeeds, it is logged with some more attributes.
func (m *Match) command(source, logged string, do func(*match.Match) error, attributes ...any) error {
	err := m.errStuck()
	m.doUnlessStuck(func() {
		err = errors.New("it is a lockstep room, which only its game can run")
		if inner := m.room.Match(); inner != nil {
			err = do(inner)
		}
		if err != nil {
			err = fmt.Errorf("the match %s: %w", m.Name(), err)
			return
		}
		m.observer.log.Info(logged, append(attributes, "source", source)...)
	})
	return err
}

func (m *Match) errStuck() error {
	return fmt.Errorf("the match %s has closed, or is stalled", m.Name())
}

// announceUnless announces a text if there is no error, and returns the error. The caller holds the room's lock.
func (m *Match) announceUnless(err error, text string) error {
	if err == nil {
		m.room.Announce(text)
	}
	return err
}

// inEach runs a command in each match of the scope. It returns the names of those in which it succeeded, and the errors
// of the others.
func (c control) inEach(command func(*Match) error) (done []string, skipped error) {
	for _, m := range c.scope() {
		if err := command(m); err != nil {
			skipped = errors.Join(skipped, err)
		} else {
			done = append(done, m.Name())
		}
	}
	return done, skipped
}

func (c control) Pause(source string) ([]string, error) {
	return c.inEach(func(m *Match) error { return m.Pause(source) })
}

func (c control) Resume(source string) ([]string, error) {
	return c.inEach(func(m *Match) error { return m.Resume(source) })
}

func (c control) Restart(source string) ([]string, error) {
	return c.inEach(func(m *Match) error { return m.Restart(source) })
}

func (c control) Say(source, text string) ([]string, error) {
	return c.inEach(func(m *Match) error { return m.Say(source, text) })
}

func (c control) SetTeam(source, player string, team int) (moved string, err error) {
	found, err := c.theOneCalled(player)
	if err != nil {
		return "", err
	}
	if found.ID == 0 {
		return "", fmt.Errorf("%v, has no team", found)
	}
	return found.String(), found.match.SetTeam(source, found.ID, team)
}
