package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// The words here are for a shot that goes through things, bounces or bursts.

// A victim is someone other than the shooter whom a shot hit, with all of the damage.
type victim struct {
	id     world.ID
	damage int
	// strikes counts the pellets that hit them, and the blast.
	strikes int
}

func victimsOf(v *hitreg.Verdict) (victims []victim) {
	for im := range v.Strikes() {
		if im.Result != hitreg.Hit || isSelf(v, im) {
			continue
		}
		if i := slices.IndexFunc(victims, func(other victim) bool { return other.id == im.Target }); i >= 0 {
			victims[i].damage += im.Damage
			victims[i].strikes++
		} else {
			victims = append(victims, victim{id: im.Target, damage: im.Damage, strikes: 1})
		}
	}
	return victims
}

// maxListed is the most victims, passages or targets of a blast that are told of one by one.
const maxListed = 8

// harm says whom a shot hit, or whom it would have.
func (c *Case) harm(v *hitreg.Verdict, t tense) string {
	victims := victimsOf(v)
	if len(victims) == 0 {
		return t.have + "hit no enemy"
	}
	return t.have + "hit " + listOf(victims, func(v victim) string { return fmt.Sprintf("%q for %d damage", c.nameOf(v.id), v.damage) })
}

// listOf describes the first few of some items, as in "a, b and 3 more".
func listOf[T any](items []T, describe func(T) string) string {
	var parts []string
	for _, item := range items[:min(len(items), maxListed)] {
		parts = append(parts, describe(item))
	}
	if more := len(items) - maxListed; more > 0 {
		parts = append(parts, fmt.Sprintf("%d more", more))
	}
	last := len(parts) - 1
	if last == 0 {
		return parts[0]
	}
	return strings.Join(parts[:last], ", ") + " and " + parts[last]
}

// explainWay tells what happened to a shot on its way, in order.
func (c *Case) explainWay() (lines []string) {
	v := &c.Verdict
	if v.Bounces > 0 {
		lines = append(lines, "It bounced "+times(v.Bounces)+".")
	}
	if c.Cancelled {
		lines = append(lines, "The server took it out of the air: there were too many projectiles, "+
			"its shooter had gone, or the match had ended or stalled.")
	}
	if isCompound(v) && len(v.Impacts) > 0 {
		lines = append(lines, c.explainPellet(bestPellet(v))...)
	}
	if v.Blast.Radius > 0 {
		lines = append(lines, c.explainBlast()...)
	}
	return lines
}

func times(n int) string {
	if n == 1 {
		return "once"
	}
	return fmt.Sprintf("%d times", n)
}

// bestPellet returns the index of the pellet that the best impact belongs to.
func bestPellet(v *hitreg.Verdict) int {
	best := bestImpact(v)
	for i := range v.Passages {
		if &v.Passages[i].Impact == best {
			return v.Passages[i].Pellet
		}
	}
	for i := range v.Impacts {
		if &v.Impacts[i] == best {
			return i
		}
	}
	return 0
}

// explainPellet tells what one pellet went through, and how it ended.
func (c *Case) explainPellet(pellet int) (lines []string) {
	v := &c.Verdict
	if len(v.Impacts) > 1 {
		lines = append(lines, fmt.Sprintf("Of its %d pellets, this one did best.", len(v.Impacts)))
	}
	left := 1.0
	struckBody := false
	for _, p := range v.Passages {
		switch {
		case p.Pellet != pellet:
			continue
		case p.DamageLeft == 0:
			return append(lines, fmt.Sprintf("It was stopped by %s, %.1f m away, with %.0f%% of its damage left.", wall(&p), p.Distance, 100*left))
		case len(lines) > maxListed:
		case p.Thickness > 0:
			lines = append(lines, fmt.Sprintf("It went through %s, %.1f m away, which took %.0f%% of its damage.", wall(&p), p.Distance, 100*(left-p.DamageLeft)))
		default:
			struckBody = true
			lines = append(lines, fmt.Sprintf("It %s, and went through, which took %.0f%% of its damage.", c.ending(&p.Impact, p.Damage, happened), 100*(left-p.DamageLeft)))
		}
		left = p.DamageLeft
	}
	return append(lines, c.explainEnd(&v.Impacts[pellet], struckBody))
}

func (c *Case) explainEnd(im *hitreg.Impact, afterBody bool) string {
	w := c.Query.Weapon
	// The judge looks for no near miss of a pellet that has struck a body, or of one that flies through bodies.
	noNearMiss := afterBody || w.Damage == 0 && w.Speed > 0
	switch {
	case im.Result == hitreg.Miss && w.Fuse > 0 && c.Verdict.Flight >= w.Fuse:
		return "Its fuse ran out."
	case im.Result == hitreg.Miss && noNearMiss:
		return "It went on to the end of its range."
	case im.Result == hitreg.Blocked && noNearMiss:
		return "It " + c.blockedBy(im) + "."
	}
	return "It " + c.ending(im, im.Damage, happened) + "."
}

func wall(p *hitreg.Passage) string {
	return fmt.Sprintf("%.0f cm of %s", 100*p.Thickness, material(p.Material))
}

func material(name string) string {
	if name == "" {
		return "the map"
	}
	return fmt.Sprintf("%q", name)
}

func fromBehind(im *hitreg.Impact) string {
	if im.Backstab {
		return " from behind"
	}
	return ""
}

// explainBlast tells whom a blast reached, and what shielded the rest.
func (c *Case) explainBlast() []string {
	blast := &c.Verdict.Blast
	at := blast.Center
	opening := fmt.Sprintf("It burst at (%.1f, %.1f, %.1f), with a radius of %g m", at.X, at.Y, at.Z, blast.Radius)
	if len(blast.Targets) == 0 {
		return []string{opening + ", and nobody was within that."}
	}
	lines := []string{opening + "."}
	for i := range min(len(blast.Targets), maxListed) {
		lines = append(lines, c.explainBlastTarget(&blast.Targets[i]))
	}
	if more := len(blast.Targets) - maxListed; more > 0 {
		lines = append(lines, fmt.Sprintf("%d more were within it.", more))
	}
	return lines
}

func (c *Case) explainBlastTarget(t *hitreg.BlastTarget) string {
	if t.Result == hitreg.Blocked {
		return fmt.Sprintf("%q was %.1f m from the centre, but was shielded by %s.", c.nameOf(t.Target), t.Distance, material(t.ShieldedBy))
	}
	line := fmt.Sprintf("The blast reached %s, %.1f m from the centre", c.hitboxOf(t.Target, t.Hitbox), t.Distance)
	if t.Result == hitreg.Denied {
		return fmt.Sprintf("%s, but was denied: %s.", line, denials[t.Denial])
	}
	line += fmt.Sprintf(", for %d damage", t.Damage)
	if speed := t.Push.Len(); speed > 0 {
		line += fmt.Sprintf(" and a push of %.1f m/s", speed)
	}
	if t.Self {
		return line + ". A shooter is taken where they are at the verdict."
	}
	return line + "."
}
