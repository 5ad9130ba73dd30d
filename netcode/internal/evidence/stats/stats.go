// Package stats sums up each player's match, and flags those who stand out.
package stats

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// A Scorecard sums up one player's match.
type Scorecard struct {
	ID     world.ID `json:"id"`
	Name   string   `json:"name"`
	Kills  int      `json:"kills"`
	Deaths int      `json:"deaths"`
	// Shots leaves out those that were denied. Headshots are the Hits that struck the
	// hitbox with the highest multiplier.
	Shots     int `json:"shots"`
	Hits      int `json:"hits"`
	Headshots int `json:"headshots"`
	// PulledBack counts the refused moves of a client-moved player.
	PulledBack int `json:"pulled_back"`
	// Outliers names what stands out: accuracy, headshots or pulled_back.
	Outliers []string `json:"outliers"`
}

// WeakSpots returns, for each rig, the name of the hitbox that takes most damage. A hit on one counts as a headshot.
func WeakSpots(rigs []*world.Rig) (names []string) {
	byMultiplier := func(a, b world.Hitbox) int { return cmp.Compare(a.Multiplier, b.Multiplier) }
	for _, rig := range rigs {
		names = append(names, slices.MaxFunc(rig.Pose(nil, 0, 0), byMultiplier).Name)
	}
	return names
}

// Count adds a verdict on one of the player's shots.
func (p *Scorecard) Count(v *hitreg.Verdict, weakSpots []string) {
	if v.Result == hitreg.Denied {
		return
	}
	p.Shots++
	if v.Result == hitreg.Hit {
		p.Hits++
	}
	if v.Blast.Radius > 0 {
		return // which hitbox was nearest to a blast says nothing of aim
	}
	for im := range v.Strikes() {
		if im.Result == hitreg.Hit && slices.Contains(weakSpots, im.Hitbox) {
			p.Headshots++
			return
		}
	}
}

const (
	// A player's share of successes counts once they have had leastTries.
	leastTries = 20
	// Shares are compared only if leastPlayers have one that counts.
	leastPlayers = 4
	// A share stands out if it is more than outlying standard deviations above the median.
	outlying = 4
	// leastPulls is how often a player must be pulled back to stand out. An outage can cause one or two.
	leastPulls = 3
)

// Review sorts the players, the best first, and fills in their outliers.
func Review(players []Scorecard) {
	slices.SortStableFunc(players, func(a, b Scorecard) int { return cmp.Or(b.Kills-a.Kills, a.Deaths-b.Deaths) })
	for i := range players {
		if p := &players[i]; p.PulledBack >= leastPulls {
			p.Outliers = []string{"pulled_back"}
		} else {
			p.Outliers = []string{}
		}
	}
	flag(players, "accuracy", func(p *Scorecard) (int, int) { return p.Hits, p.Shots })
	flag(players, "headshots", func(p *Scorecard) (int, int) { return p.Headshots, p.Hits })
}

// flag adds name to the outliers of each player whose share stands out. It measures against the median
// and the median absolute deviation, which a few cheaters cannot move. The deviation is never taken to be
// less than luck alone would give that player's number of tries.
func flag(players []Scorecard, name string, share func(*Scorecard) (successes, tries int)) {
	var shares []float64
	for i := range players {
		if n, tries := share(&players[i]); tries >= leastTries {
			shares = append(shares, float64(n)/float64(tries))
		}
	}
	if len(shares) < leastPlayers {
		return
	}
	usual := median(shares)
	for i := range shares {
		shares[i] = math.Abs(shares[i] - usual)
	}
	const toDeviation = 1.4826
	spread := toDeviation * median(shares)
	chance := min(max(usual, 0.05), 0.95)
	for i := range players {
		n, tries := share(&players[i])
		if tries < leastTries {
			continue
		}
		luck := math.Sqrt(chance * (1 - chance) / float64(tries))
		if float64(n)/float64(tries)-usual > outlying*max(spread, luck) {
			players[i].Outliers = append(players[i].Outliers, name)
		}
	}
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}
