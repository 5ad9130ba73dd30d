// Package stats sums up each player's match, and flags those who stand out.
package stats

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/clock"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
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
	// Outliers names what stands out, and Evidence has the latest shots behind each of those. [Review] sets both.
	Outliers []string             `json:"outliers"`
	Evidence map[string][]ShotRef `json:"evidence,omitzero"`

	// weapons has the counts for the first weapons that the player has used. Any further ones count with the last.
	weapons [world.MaxWeapons]weaponCounts
	// verdicts counts all shots, denied or not.
	verdicts                               int
	hits, headshots, backtracked, heldBack examples
}

type weaponCounts struct {
	name                   string
	shots, hits, headshots int
}

// A ShotRef says where to find a shot.
type ShotRef struct {
	Shot int `json:"shot"`
	// Recording is the name of the file that has it. It is empty for the file that has the statistics.
	Recording string `json:"recording,omitzero"`
}

// examples counts the shots of some kind, and keeps the latest.
type examples struct {
	count  int
	latest [8]ShotRef
}

func (e *examples) add(shot ShotRef) {
	e.latest[e.count%len(e.latest)] = shot
	e.count++
}

// list returns the latest shots, the oldest first. It leaves out the name of the given recording.
func (e *examples) list(recording string) (shots []ShotRef) {
	for i := max(e.count-len(e.latest), 0); i < e.count; i++ {
		shot := e.latest[i%len(e.latest)]
		if shot.Recording == recording {
			shot.Recording = ""
		}
		shots = append(shots, shot)
	}
	return shots
}

// A Standard is what a match's shots are measured by.
type Standard struct {
	// WeakSpots are the hitboxes that count for a headshot.
	WeakSpots []string
	// MaxInterpolation is the most of a view's age that an honest client leaves to its interpolation delay. It is zero if
	// that part is not known.
	MaxInterpolation time.Duration
}

// NewStandard returns the standard for a match. The weak spot of each rig is the hitbox that takes most damage.
func NewStandard(rigs []*world.Rig, snapshotRate world.Rate) Standard {
	// The delay is what is left of the age after the mean ping, so it also has the jitter of the moment.
	const jitter = 60 * time.Millisecond
	s := Standard{MaxInterpolation: clock.LongestDelay(snapshotRate.Duration(1)) + jitter}
	byMultiplier := func(a, b world.Hitbox) int { return cmp.Compare(a.Multiplier, b.Multiplier) }
	for _, rig := range rigs {
		s.WeakSpots = append(s.WeakSpots, slices.MaxFunc(rig.Pose(nil, 0, 0), byMultiplier).Name)
	}
	return s
}

// Count adds one of the player's shots, which is in the named recording.
func (p *Scorecard) Count(shot *shots.Shot, recording string, standard *Standard) {
	v := &shot.Verdict
	ref := ShotRef{Shot: shot.ID, Recording: recording}
	p.verdicts++
	if isHeldBack(shot) {
		p.heldBack.add(ref)
	} else if standard.isBacktracked(shot) {
		p.backtracked.add(ref)
	}
	if v.Result == hitreg.Denied {
		return
	}
	weapon := p.countsOf(shot.Query.Weapon.Name)
	p.Shots++
	weapon.shots++
	if v.Result != hitreg.Hit {
		return
	}
	p.Hits++
	weapon.hits++
	p.hits.add(ref)
	if standard.isHeadshot(v) {
		p.Headshots++
		weapon.headshots++
		p.headshots.add(ref)
	}
}

func (p *Scorecard) countsOf(weapon string) *weaponCounts {
	for i := range p.weapons {
		w := &p.weapons[i]
		if w.shots == 0 {
			w.name = weapon
		}
		if w.name == weapon {
			return w
		}
	}
	return &p.weapons[len(p.weapons)-1]
}

func (s *Standard) isHeadshot(v *hitreg.Verdict) bool {
	if v.Blast.Radius > 0 {
		return false // which hitbox was nearest to a blast says nothing of aim
	}
	for im := range v.Strikes() {
		if im.Result == hitreg.Hit && slices.Contains(s.WeakSpots, im.Hitbox) {
			return true
		}
	}
	return false
}

// isBacktracked reports whether a shot claimed an older view than its link explains, or one that was not on the screen.
func (s *Standard) isBacktracked(shot *shots.Shot) bool {
	forged := [...]hitreg.Clamp{hitreg.ClampUnsent, hitreg.ClampSkipped, hitreg.ClampBackward, hitreg.ClampDrift}
	if slices.Contains(forged[:], shot.ClaimClamp) {
		return true
	}
	return s.MaxInterpolation > 0 && shot.ClaimClamp != hitreg.ClampForecast && shot.Verdict.Delays.Interpolation > s.MaxInterpolation
}

// isHeldBack reports whether a shot's input came later than jitter or one lost packet explains.
func isHeldBack(shot *shots.Shot) bool {
	const tooLate = 80 * time.Millisecond
	return shot.Late >= tooLate || shot.Verdict.Denial == hitreg.DenyExpired
}
