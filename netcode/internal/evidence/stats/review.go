package stats

import (
	"cmp"
	"math"
	"slices"
)

const (
	// A player's share of successes counts once they have had leastTries, and their share with one weapon once they
	// have had leastWeaponTries with it.
	leastTries       = 20
	leastWeaponTries = 5
	// Shares are compared only if leastPlayers have one that counts.
	leastPlayers = 4
	// A share stands out if it is more than outlying standard deviations above the median.
	outlying = 4
	// leastPulls is how often a player must be pulled back to stand out. An outage can cause one or two.
	leastPulls = 3
	// Shots that are backtracked or held back stand out once there are leastSuspect, if they are suspectShare of the
	// player's. An outage can cause a few.
	leastSuspect = 10
	suspectShare = 0.1
)

// Review sorts the players, the best first, and fills in their outliers. The result is for the named recording, if any.
func Review(players []Scorecard, recording string) {
	slices.SortStableFunc(players, func(a, b Scorecard) int { return cmp.Or(b.Kills-a.Kills, a.Deaths-b.Deaths) })
	accurate := standOut(players, func(w *weaponCounts) (int, int) { return w.hits, w.shots })
	deadly := standOut(players, func(w *weaponCounts) (int, int) { return w.headshots, w.hits })
	for i := range players {
		p := &players[i]
		p.Outliers = []string{}
		p.Evidence = nil
		if p.PulledBack >= leastPulls {
			p.Outliers = append(p.Outliers, "pulled_back")
		}
		flag := func(name string, raised bool, shots *examples) {
			if !raised {
				return
			}
			if p.Evidence == nil {
				p.Evidence = map[string][]ShotRef{}
			}
			p.Outliers = append(p.Outliers, name)
			p.Evidence[name] = shots.list(recording)
		}
		flag("accuracy", accurate[i], &p.hits)
		flag("headshots", deadly[i], &p.headshots)
		flag("backtracking", p.isHabit(&p.backtracked), &p.backtracked)
		flag("held_input", p.isHabit(&p.heldBack), &p.heldBack)
	}
}

func (p *Scorecard) isHabit(suspect *examples) bool {
	return suspect.count >= leastSuspect && float64(suspect.count) >= suspectShare*float64(p.verdicts)
}

// A measure picks from a weapon's counts.
type measure func(*weaponCounts) (successes, tries int)

// standOut reports, for each player, whether they succeed far more often than others do with the same weapons.
//
// It measures against the median and the median absolute deviation, which a few cheaters cannot move. The deviation is
// never taken to be less than luck alone would give that player's number of tries.
func standOut(players []Scorecard, m measure) []bool {
	usual := usualShares(players, m)
	leads := make([]lead, len(players))
	var shares []float64
	for i := range players {
		leads[i] = leadOf(&players[i], usual, m)
		if leads[i].tries >= leastTries {
			shares = append(shares, leads[i].share)
		}
	}
	outliers := make([]bool, len(players))
	if len(shares) < leastPlayers {
		return outliers
	}
	middle := median(shares)
	for i := range shares {
		shares[i] = math.Abs(shares[i] - middle)
	}
	const toDeviation = 1.4826
	spread := toDeviation * median(shares)
	for i, l := range leads {
		outliers[i] = l.tries >= leastTries && l.share-middle > outlying*max(spread, l.luck)
	}
	return outliers
}

// usualShares returns the median share of successes with each weapon that enough players have used.
func usualShares(players []Scorecard, m measure) map[string]float64 {
	shares := map[string][]float64{}
	for i := range players {
		for _, w := range players[i].weapons {
			if successes, tries := m(&w); tries >= leastWeaponTries {
				shares[w.name] = append(shares[w.name], float64(successes)/float64(tries))
			}
		}
	}
	usual := map[string]float64{}
	for weapon, all := range shares {
		if len(all) >= leastPlayers {
			usual[weapon] = median(all)
		}
	}
	return usual
}

// A lead is how much more often a player succeeded than is usual with their weapons, as a share of their tries.
// luck is the standard deviation that chance gives that share.
type lead struct {
	tries       int
	share, luck float64
}

// leadOf leaves out the weapons that have no usual share.
func leadOf(p *Scorecard, usual map[string]float64, m measure) (l lead) {
	var extra, variance float64
	for _, w := range p.weapons {
		share, known := usual[w.name]
		if !known {
			continue
		}
		successes, tries := m(&w)
		chance := min(max(share, 0.05), 0.95)
		l.tries += tries
		extra += float64(successes) - share*float64(tries)
		variance += chance * (1 - chance) * float64(tries)
	}
	tries := float64(max(l.tries, 1))
	l.share = extra / tries
	l.luck = math.Sqrt(variance) / tries
	return l
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}
