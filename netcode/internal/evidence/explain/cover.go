package explain

import (
	"fmt"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// The words here are about walls: those that a victim had gone behind, and those that were in a shot's way.

// VictimsImpact returns the impact on the victim whose side is told: one whom the shot killed, or else the one whom it
// hurt most. It returns nil if no pellet struck a player.
func (c *Case) VictimsImpact() (best *hitreg.Impact) {
	merit := func(im *hitreg.Impact) int {
		if c.killed(im.Target) {
			return im.Damage + world.MaxHealth
		}
		return im.Damage
	}
	for im := range shots.PelletImpacts(&c.Verdict) {
		struck := im.Result == hitreg.Hit || im.Denial == hitreg.DenyCover
		if struck && kindOf(c.Kinds, im.Target) == nil && (best == nil || merit(im) > merit(best)) {
			best = im
		}
	}
	return best
}

// explainCover tells the victim's side.
func (c *Case) explainCover() []string {
	cover := &c.Cover
	victim := c.nameOf(cover.Target)
	hitbox := fmt.Sprintf("The %s of %q", Plain(cover.Hitbox), victim)
	switch cover.Sight {
	case shots.InTheOpen:
		if cover.Lead == 0 {
			return []string{hitbox + " had not been hidden: it was still in the open on the server."}
		}
		return []string{hitbox + " had not been hidden: it was still in the open on the server and, at their speed, on their own screen."}
	case shots.HiddenAllAlong:
		return []string{hitbox + " had its centre hidden in the shooter's picture too, so the cover rule does not apply."}
	case shots.HiddenOnScreen:
		return []string{
			fmt.Sprintf("%s was still in the open on the server. At their speed, it had been hidden for about %d ms on their own screen, "+
				"which ran %d ms ahead.", hitbox, ms(cover.OnScreen), ms(cover.Lead)),
			"The cover rule cannot deny such a hit, since their move had not reached the server.",
		}
	case shots.HiddenOnServer:
		line := fmt.Sprintf("%s had been hidden for %d ms on the server", hitbox, ms(cover.OnServer))
		if cover.Lead == 0 {
			line += ", and for their ping longer on their own screen."
		} else {
			line += fmt.Sprintf(", and for %d ms on their own screen when the news reached them.", ms(cover.OnScreen))
		}
		return append([]string{line}, explainDenyingSettings(cover)...)
	}
	if c.Verdict.Result == hitreg.Hit && c.Ended > c.Query.Tick {
		return []string{"It had caught up with the present by then, so nobody whom it hurt had been hidden from it on the server."}
	}
	return nil
}

func explainDenyingSettings(cover *shots.Cover) []string {
	grace := fmt.Sprintf("A cover_grace of %d ms or less would have denied the hit.", ms(cover.OnServer))
	switch {
	case cover.GraceDenies && cover.WindowDenies:
		return []string{fmt.Sprintf("%s So would a window of %d ms.", grace, ms(cover.Window))}
	case cover.GraceDenies:
		return []string{grace}
	case cover.WindowDenies:
		return []string{fmt.Sprintf("A window of %d ms would have denied the hit.", ms(cover.Window))}
	}
	return nil
}

// An obstruction is a subject whom a blocked shot would have struck, some way past what stopped it.
type obstruction struct {
	target world.ID
	behind float64
}

// obstruction returns whom a blocked shot was on course for. A shot that has nearly missed someone else was meant for them.
func (c *Case) obstruction() (o obstruction, found bool) {
	v := &c.Verdict
	if v.Result != hitreg.Blocked || len(v.Impacts) == 0 {
		return o, false
	}
	im := &v.Impacts[bestPellet(v)]
	fliesStraight := v.Bounces == 0 && (c.Query.Weapon.Gravity == 0 || !c.IsProjectile())
	if im.Result != hitreg.Blocked || !fliesStraight {
		return o, false
	}
	for i := range c.Subjects {
		s := &c.Subjects[i]
		if !s.Judged.Known || s.ID == im.Target && hasTarget(im) || s.ID == c.Query.Shooter || im.Near && s.ID != im.Nearest.Target {
			continue
		}
		if behind, hit := trace(&s.Judged, world.Ray{Origin: im.Point, Dir: im.Dir}); hit {
			return obstruction{target: s.ID, behind: behind}, true
		}
	}
	return o, false
}

// explainOutcome says what became of the shot. One that was well aimed and met a wall is not called a miss.
func (c *Case) explainOutcome() []string {
	v := &c.Verdict
	outcome := "It " + c.outcome(v, happened) + "."
	o, obstructed := c.obstruction()
	switch {
	case !obstructed:
		return []string{outcome}
	case isCompound(v):
		return []string{outcome, fmt.Sprintf("It was on course for %q, %.1f m behind that.", c.nameOf(o.target), o.behind)}
	}
	return []string{fmt.Sprintf("It was on course for %q, but %s, %.1f m short of them.", c.nameOf(o.target), c.blockedBy(bestImpact(v)), o.behind)}
}
