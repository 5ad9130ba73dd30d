package explain

import (
	"fmt"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

var denials = map[hitreg.Denial]string{
	hitreg.DenyTargetGone:  "the target had died, left or respawned by the time that the shot was judged",
	hitreg.DenyShooterDead: "the shooter had already died, though the news had not yet reached them",
	hitreg.DenyExpired:     "it reached the server over 250 ms late, after its input tick had been spent",
	hitreg.DenyCooldown:    "the gun was not ready to fire again",
	hitreg.DenyEmpty:       "the gun was empty or reloading",
	hitreg.DenyCover:       "the target had since been behind cover for longer than cover_grace",
	hitreg.DenyFrozen:      "the game's rules or a pause had frozen the shooter, though the news had not yet reached them",
}

var clamps = map[hitreg.Clamp]string{
	hitreg.ClampHistory:  "It named a frame that the server no longer held",
	hitreg.ClampFuture:   "It was of a moment that had not come",
	hitreg.ClampUnsent:   "It named a frame that this client was never sent",
	hitreg.ClampSkipped:  "It passed over a nearer snapshot that the client held",
	hitreg.ClampBackward: "It was older than a view that the client had claimed before",
	hitreg.ClampForecast: "The client drew a forecast in its place",
	hitreg.ClampDrift:    "It had not kept pace with the client's input",
}

func ms(d time.Duration) int64 { return d.Round(time.Millisecond).Milliseconds() }

// Words returns the verdict and its reasons, a sentence or two to a line. Players' names
// are quoted, so the lines are safe to print.
func (c *Case) Words() []string {
	v := &c.Verdict
	summary := c.Summary()
	lines := []string{
		fmt.Sprintf("Shot %d, %s into the match (tick %d): %q fired the %s.",
			c.ID, summary.Clock(), c.Query.Tick, c.Name, Plain(c.Query.Weapon.Name)),
	}
	lines = append(lines, c.explainOutcome()...)
	lines = append(lines, c.explainKills()...)
	lines = append(lines, c.explainClips()...)
	lines = append(lines, c.explainWay()...)
	lines = append(lines, c.explainSolids()...)
	inPresent := c.Explosion && (!c.ofReferee() || v.Asked == 0)
	if c.Strayed > 0 {
		lines = append(lines, fmt.Sprintf("It claimed to start %.2f m from the shooter's eye, so it was judged from the eye.", c.Strayed))
	}
	if inPresent {
		lines = append(lines, "The game's rules set off its blast in the player's name, and it was judged in the present.")
	} else if c.ByLogic && !c.ofReferee() {
		lines = append(lines, "The game's rules fired it for the player, in the picture that they were drawing.")
	}
	for _, change := range c.Changes {
		lines = append(lines, c.explainChange(change))
	}
	if v.Flight > 0 {
		lines = append(lines, fmt.Sprintf("It flew for %d ms, starting from the moment of the view.", ms(v.Flight)))
	}
	if inPresent {
		return lines
	}
	lines = append(lines, c.explainView()...)
	if late := ms(c.Late); late > 0 {
		lines = append(lines, fmt.Sprintf("The shooter's input reached the server %d ms late.", late))
	}
	lines = append(lines, c.explainUnclamped()...)
	return append(lines, c.explainCover()...)
}

func (c *Case) explainKills() []string {
	killed := slices.DeleteFunc(c.victims(), func(v Victim) bool { return !v.Killed })
	if len(killed) == 0 {
		return nil
	}
	return []string{"That killed " + listOf(killed, func(v Victim) string { return fmt.Sprintf("%q", v.Name) }) + "."}
}

// explainUnclamped says what would have become of a clamped shot in the view that it claimed.
func (c *Case) explainUnclamped() []string {
	other := &c.Unclamped.Verdict
	if len(other.Impacts) == 0 {
		return nil
	}
	lead := "Unclamped"
	if c.Limits.Mode == hitreg.ModeOff {
		lead = "Rewound"
	}
	im := &other.Impacts[0]
	switch {
	case c.Unclamped.Flying && im.Near:
		nearest := c.hitboxOf(im.Nearest.Target, im.Nearest.Hitbox)
		return []string{fmt.Sprintf("%s, it would have missed %s by %s, and flown on.", lead, nearest, shortDistance(im.Nearest.By))}
	case c.Unclamped.Flying:
		return []string{lead + ", it would have struck nothing by then, and flown on."}
	case shots.Differ(&c.Verdict, other):
		return []string{fmt.Sprintf("%s, it would %s.", lead, c.outcome(other, wouldHave))}
	}
	return []string{lead + ", the result would have been the same."}
}

// explainClips says how the subject who matters most was posed, if their rig is animated.
func (c *Case) explainClips() []string {
	if len(c.Subjects) == 0 {
		return nil
	}
	target := &c.Subjects[0]
	clips := clipsOf(&target.Judged)
	if len(clips) == 0 {
		return nil
	}
	line := fmt.Sprintf("%q was %.2f s into the clip %q", target.Name, clips[0].Time, clips[0].Name)
	if len(clips) == 2 {
		line += fmt.Sprintf(", which had faded in by %.0f%% over %q", 100*clips[0].Weight, clips[1].Name)
	}
	return []string{line + "."}
}

func (c *Case) explainChange(change shots.DamageChange) string {
	line := fmt.Sprintf("The game's rules changed the damage to %q from %d to %d", c.nameOf(change.Victim), change.Judged, change.Dealt)
	if change.Reason == "" {
		return line + "."
	}
	return fmt.Sprintf("%s: %q.", line, change.Reason)
}

// A tense has the words in which what happened to a shot differs from what would have.
type tense struct {
	// have goes before a verb that is the same in both.
	have string
	// denied and flew can follow "It" or "it would". butDenied follows "but".
	denied, flew, butDenied string
}

var (
	happened  = tense{denied: "was denied", flew: "flew", butDenied: "was denied"}
	wouldHave = tense{have: "have ", denied: "have been denied", flew: "flown", butDenied: "been denied"}
)

// outcome says what became of a shot, or what would have.
func (c *Case) outcome(v *hitreg.Verdict, t tense) string {
	im := bestImpact(v)
	switch {
	case isCompound(v):
		return c.harm(v, t)
	case len(victimsOf(v)) > 1:
		return t.have + "hit " + listOf(victimsOf(v), func(hit victim) string {
			return fmt.Sprintf("%q with %d of %d pellets for %d damage", c.nameOf(hit.id), hit.strikes, len(v.Impacts), hit.damage)
		})
	case im == nil:
		return fmt.Sprintf("%s: %s", t.denied, denials[v.Denial])
	}
	return c.ending(im, totalDamage(v), t) + pellets(v)
}

// ending says how a pellet ended, or how it would have.
func (c *Case) ending(im *hitreg.Impact, damage int, t tense) string {
	struck := c.hitboxOf(im.Target, im.Hitbox)
	end := t.flew + " on into the open"
	if im.Result == hitreg.Blocked {
		end = c.blockedBy(im)
	} else if w := c.Query.Weapon; w.Radius > 0 && w.Speed == 0 {
		end = fmt.Sprintf("ended at its range of %g m", w.Range)
	}
	switch {
	case im.Result == hitreg.Hit:
		return fmt.Sprintf("%shit %s%s, %.1f m away, for %d damage", t.have, struck, fromBehind(im), im.Distance, damage)
	case im.Result == hitreg.Denied:
		return fmt.Sprintf("%sstruck %s, but %s: %s", t.have, struck, t.butDenied, denials[im.Denial])
	case im.Near:
		nearest := c.hitboxOf(im.Nearest.Target, im.Nearest.Hitbox)
		return fmt.Sprintf("%smissed %s by %s, and %s", t.have, nearest, shortDistance(im.Nearest.By), end)
	}
	return fmt.Sprintf("%spassed nobody within %g m, and %s", t.have, hitreg.NearMiss, end)
}

// blockedBy says what a blocked pellet struck: the map, or a solid object.
func (c *Case) blockedBy(im *hitreg.Impact) string {
	if hasTarget(im) {
		return fmt.Sprintf("struck %q %.1f m away", c.nameOf(im.Target), im.Distance)
	}
	return fmt.Sprintf("struck the map %.1f m away", im.Distance)
}

func (c *Case) hitboxOf(player world.ID, hitbox string) string {
	if c.isSolid(player) {
		return fmt.Sprintf("%q", c.nameOf(player))
	}
	return fmt.Sprintf("the %s of %q", Plain(hitbox), c.nameOf(player))
}

func pellets(v *hitreg.Verdict) string {
	if len(v.Impacts) == 1 || v.Result != hitreg.Hit {
		return ""
	}
	hits := 0
	for i := range v.Impacts {
		if v.Impacts[i].Result == hitreg.Hit {
			hits++
		}
	}
	return fmt.Sprintf(" in all, with %d of %d pellets", hits, len(v.Impacts))
}

// reach returns how far the shot could be rewound, and the name of what set that.
func (c *Case) reach() (time.Duration, string) {
	reach, pastReach := c.Limits.MaxRewind()
	if pastReach == hitreg.ClampOverT {
		return reach, "fixed T"
	}
	return reach, "the window"
}

func (c *Case) explainView() []string {
	v := &c.Verdict
	d := v.Delays
	causes := fmt.Sprintf("ping %d, interpolation %d, queue %d", ms(d.Ping), ms(d.Interpolation), ms(d.Queue))
	if c.ofReferee() {
		causes = fmt.Sprintf("ping %d, interpolation and queue %d", ms(d.Ping), ms(d.Interpolation))
	}
	if ms(d.Hold) > 0 {
		causes += fmt.Sprintf(", hold %d", ms(d.Hold))
	}
	viewAge := fmt.Sprintf("The view was %d ms old", ms(v.Asked))
	if !c.ofReferee() || d.Ping > 0 {
		viewAge += " (" + causes + ")"
	}
	reach, limit := c.reach()
	age := fmt.Sprintf("%s, and %s allows %d.", viewAge, limit, ms(reach))
	switch {
	case !c.Traced():
		return []string{age}
	case c.Limits.Mode == hitreg.ModeOff:
		return []string{viewAge + ", but rewinding was off, so it was judged in the present."}
	case v.Clamp == hitreg.NotClamped && c.ByLogic && c.ofReferee():
		return []string{age, "The server gave it no view of the shooter's, so it chose that moment itself."}
	case v.Clamp == hitreg.NotClamped:
		return []string{age, "It was judged in exactly the picture that the shooter saw."}
	case v.Clamp == hitreg.ClampOrigin && c.ofReferee():
		return []string{age}
	case v.Clamp == hitreg.ClampOrigin:
		return []string{age, "The client had mispredicted its own position, weapon or spread, so the server's was used."}
	case v.Clamp == hitreg.ClampWindow || v.Clamp == hitreg.ClampOverT:
		return []string{age, fmt.Sprintf("So it was clamped, and judged in a picture %d ms newer than the shooter's.", ms(v.Asked-v.Rewind))}
	}
	return []string{age, fmt.Sprintf("%s, so it was clamped, and judged %d ms back.", clamps[v.Clamp], ms(v.Rewind))}
}
