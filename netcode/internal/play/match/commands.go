package match

import (
	"errors"
	"fmt"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// The methods here are what an admin does to a match, between two ticks.

// Countdown is how long a match takes to resume. Each client counts it down in its own prediction, so play begins
// again with no correction.
const Countdown = 3 * time.Second

// Pause has the world stand still, while ticks and snapshots go on. Projectiles in flight end as misses, since
// clients work out their paths by the clock.
func (m *Match) Pause() error {
	if m.Paused() {
		return errors.New("it is paused already")
	}
	m.cancelAllProjectiles()
	m.sim.Pause(sim.UntilResumed)
	return nil
}

// Resume starts the [Countdown].
func (m *Match) Resume() error {
	if !m.Paused() {
		return errors.New("it is not paused")
	}
	m.sim.Pause(m.rate.Ticks(Countdown))
	return nil
}

// Paused reports whether the match waits for [Match.Resume].
func (m *Match) Paused() bool { return m.sim.PauseLeft() == sim.UntilResumed }

func (m *Match) beginIntermissionIfDue() {
	if m.intermissionDue && !m.Paused() {
		m.sim.Pause(m.rate.Ticks(m.settings.Intermission))
	}
	m.intermissionDue = false
}

// KeepPauseOf has a new match stand still for as long as the one on the map before it would have.
func (m *Match) KeepPauseOf(old *Match) {
	if left := old.sim.PauseLeft(); left != 0 {
		m.sim.Pause(left)
	}
}

// Restart has the next tick end the match with no winner, and begin another. One that is paused stays so.
func (m *Match) Restart() { m.restartDue = true }

func (m *Match) restartIfDue() {
	if !m.restartDue {
		return
	}
	m.restartDue = false
	m.endMatch(logic.Outcome{Reason: "an admin restarted the match"}, cutShort)
	m.sim.NextMatch()
	m.logic.Start()
}

// SetTeam moves a player to a team, and keeps them there when the teams are made even. It ends their life, with no
// death counted.
func (m *Match) SetTeam(id world.ID, team int) error {
	switch teams := m.rules.Teams; {
	case teams == 0:
		return errors.New("it has no teams")
	case team < 1 || team > teams:
		return fmt.Errorf("it has no team %d; want 1 to %d", team, teams)
	}
	body := m.Participant(id).body
	if body.Team != team {
		m.cancelProjectiles(id)
		m.sim.Edit(body, func(p *world.Player) { p.Health = 0 })
	}
	m.sim.PinTeam(body, team)
	return nil
}

// IsPinned reports whether a player stays on their team when the teams are made even.
func (m *Match) IsPinned(id world.ID) bool { return m.sim.Carryover(m.Participant(id).body).Pinned }

// KeepOnTeam pins a player to a team, if that is the one that they are on.
func (m *Match) KeepOnTeam(id world.ID, team int) {
	if p := m.Participant(id); p != nil && p.body.Team == team {
		m.sim.PinTeam(p.body, team)
	}
}

// TeamSize returns how many players a team has.
func (m *Match) TeamSize(team int) (size int) {
	for _, p := range m.participants {
		if p.body.Team == team {
			size++
		}
	}
	return size
}

// AwaitMap says whether the match is about to give way to one on another map. Until then it is not recorded, and it
// will have no result.
func (m *Match) AwaitMap(awaits bool) { m.awaitsMap = awaits }
