package match

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/feed"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// A Participant is one player of a match. It ties their body, which lasts as long as they are in the
// match, to the client that they are playing through at the moment.
type Participant struct {
	ID   world.ID
	Name string
	// Joined is the time of the last tick before the player came.
	Joined time.Duration

	identity identity
	body     *sim.Body
	viewer   *feed.Viewer
	client   client
	// benched is set while the player has no connection, and sits out.
	benched bool

	// moves, signals and the counts go on from one connection to the next.
	moves      claim.MoveChecker
	signals    ratelimit.Bucket
	shotCounts ShotCounts
	// scorecard is for the current match.
	scorecard stats.Scorecard
}

// ShotCounts tallies a player's verdicts.
type ShotCounts struct {
	Results [hitreg.Hit + 1]uint64
	Denials [hitreg.DenyFrozen + 1]uint64
	Clamps  [hitreg.ClampForecast + 1]uint64
}

func (c *ShotCounts) add(v *hitreg.Verdict) {
	c.Results[v.Result]++
	c.Denials[v.Denial]++
	c.Clamps[v.Clamp]++
}

// State returns the player's state, which the caller must not change.
func (p *Participant) State() *world.Player { return p.body.Player }

// InputCounts returns the tally of the player's input.
func (p *Participant) InputCounts() inputq.Counts { return p.client.queue.Counts }

// ClaimCounts returns the tally of the checks on the player's views.
func (p *Participant) ClaimCounts() claim.Counts { return p.client.claims.Counts }

// MoveCounts returns the tally of the player's moves that were refused.
func (p *Participant) MoveCounts() claim.MoveCounts { return p.moves.Counts }

// ShotCounts returns the tally of the player's verdicts.
func (p *Participant) ShotCounts() ShotCounts { return p.shotCounts }

// Delays returns the player's measured ping, mean wait in the queue, and hold.
func (p *Participant) Delays() hitreg.Delays { return p.client.delays() }

// Waiting returns how many input ticks, shots and held messages wait for the player.
func (p *Participant) Waiting() int { return p.client.queue.Len() + p.viewer.Held() }

// Participants returns the participants in the order of their IDs. The caller must not change the list.
func (m *Match) Participants() []*Participant { return m.participants }

// Participant returns the participant with an ID, or nil.
func (m *Match) Participant(id world.ID) *Participant {
	if i, found := m.indexOf(id); found {
		return m.participants[i]
	}
	return nil
}

// TeamOf returns the team of a player.
func (m *Match) TeamOf(id world.ID) int { return m.Participant(id).body.Team }

// ScoreOf returns the score of a player.
func (m *Match) ScoreOf(p *Participant) int { return m.sim.Score(p.body) }

// NameOf returns the name of a player, or "" if there is none with that ID.
func (m *Match) NameOf(id world.ID) string {
	if p := m.Participant(id); p != nil {
		return p.Name
	}
	return ""
}

func (m *Match) indexOf(id world.ID) (int, bool) {
	return slices.BinarySearchFunc(m.participants, id, func(p *Participant, id world.ID) int { return cmp.Compare(p.ID, id) })
}

// Objects yields the objects.
func (m *Match) Objects() iter.Seq[*sim.Object] { return m.sim.Objects() }

// AppendTeamScores appends each team's score, from team 1.
func (m *Match) AppendTeamScores(dst []int) []int {
	for team := 1; team <= m.sim.Rules().Teams; team++ {
		dst = append(dst, m.sim.TeamScore(team))
	}
	return dst
}
