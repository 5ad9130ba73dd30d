package shots

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Cover is a hit as its victim knew it: whether the hitbox that was struck had gone behind cover by the verdict. It
// looks as the cover rule does, from the shot's origin to the centre of that hitbox.
type Cover struct {
	// Sight is zero if the question does not arise, as for a miss.
	Sight  Sight
	Target world.ID
	Hitbox string
	// Lead is how far the victim's own screen was ahead of the verdict when the news of it came, or zero if that is unknown.
	Lead time.Duration
	// OnServer and OnScreen are how long the hitbox had been hidden.
	OnServer, OnScreen time.Duration
	// GraceDenies is set if a cover grace of OnServer would have denied the hit. WindowDenies is set if Window would
	// have, which is then the longest such window, to [windowStep].
	GraceDenies, WindowDenies bool
	Window                    time.Duration
}

// A Sight is where a victim was at the verdict, as seen from the shot's origin.
type Sight uint8

// The values of [Sight].
const (
	InTheOpen Sight = 1 + iota
	// HiddenOnScreen is in the open on the server, but moving so as to be hidden on their own screen.
	HiddenOnScreen
	HiddenOnServer
	// HiddenAllAlong is hidden in the shooter's picture too, as when a shot grazes an edge or goes through a wall.
	HiddenAllAlong
)

// windowStep is how finely the window that would have denied a hit is sought.
const windowStep = 10 * time.Millisecond

// An examiner asks what else could have become of shots that have their verdicts.
type examiner struct {
	game    *world.Game
	history *snapshot.Ring
	judge   *hitreg.Judge
	// radius is that of a player's capsule.
	radius float64

	// Scratch memory.
	trial    Shot
	grace    time.Duration
	hitboxes []world.Hitbox
}

func newExaminer(history *snapshot.Ring, game *world.Game) *examiner {
	return &examiner{game: game, history: history, judge: newJudge(history, game), radius: game.Rules().Movement.Radius}
}

// Cover returns the victim's side of an impact of the shot that [Resolver.NextVerdict] has just returned.
func (r *Resolver) Cover(s *Shot, im *hitreg.Impact, lead time.Duration) Cover {
	return r.examiner.cover(s, im, lead)
}

// Cover returns for a recorded shot what [Resolver.Cover] gave in its match.
func (past *RecordedState) Cover(s *Shot, im *hitreg.Impact, lead time.Duration) Cover {
	return past.examiner().cover(s, im, lead)
}

// TimeInCover is [Cover.OnServer] alone, which costs less. It reports false if the victim had not taken cover.
func (past *RecordedState) TimeInCover(s *Shot, im *hitreg.Impact) (time.Duration, bool) {
	return past.examiner().judge.TimeInCover(&s.Query, &s.Verdict, im)
}

// cover returns the victim's side of a pellet's impact. The history must be the one at the shot's verdict.
func (e *examiner) cover(s *Shot, im *hitreg.Impact, lead time.Duration) Cover {
	struck := im.Result == hitreg.Hit || im.Denial == hitreg.DenyCover
	// A projectile that outlasts its first tick has caught up with the present, where its target could dodge it.
	if !struck || s.Ended != s.Query.Tick {
		return Cover{}
	}
	c := Cover{Target: im.Target, Hitbox: im.Hitbox, Lead: lead}
	hiddenFor, tookCover := e.judge.TimeInCover(&s.Query, &s.Verdict, im)
	if !tookCover {
		c.Sight, c.OnScreen = e.lookAhead(s.Verdict.Origin, im, lead)
		return c
	}
	c.Sight = HiddenOnServer
	c.OnServer = hiddenFor.Truncate(time.Millisecond)
	c.OnScreen = c.OnServer + lead
	if im.Result == hitreg.Hit {
		e.findDenyingSettings(s, &c)
	}
	return c
}

func (e *examiner) findDenyingSettings(s *Shot, c *Cover) {
	limits := s.Limits
	limits.CoverGrace = &e.grace
	e.grace = c.OnServer
	c.GraceDenies = e.spares(s, limits, c.Target)

	// Under a shorter window, a projectile would fly on into frames that have not come.
	if s.IsProjectile() || s.Limits.Mode != hitreg.ModeRewind {
		return
	}
	limits = s.Limits
	for limits.Window = s.Verdict.Rewind.Truncate(windowStep); limits.Window >= 0; limits.Window -= windowStep {
		if e.spares(s, limits, c.Target) {
			c.WindowDenies = true
			c.Window = limits.Window
			return
		}
	}
}

// spares reports whether a shot would have had no hit on a target under other limits.
func (e *examiner) spares(s *Shot, limits Limits, target world.ID) bool {
	t := &e.trial
	verdict := Emptied(&t.Verdict)
	*t = *s
	t.Verdict = verdict
	t.Limits = limits
	flight, err := t.judge(e.judge)
	if err != nil || t.IsProjectile() && !t.fly(e.judge, &flight, t.Query.Tick) {
		return false
	}
	for im := range t.Verdict.Strikes() {
		if im.Result == hitreg.Hit && im.Target == target {
			return false
		}
	}
	return true
}

// lookAhead is for a victim who has not taken cover on the server. Their own screen runs ahead of that, with input that
// has yet to come. So it carries them on at their speed over the ground, and returns how long the map would then have
// hidden them.
func (e *examiner) lookAhead(origin world.Vec3, im *hitreg.Impact, lead time.Duration) (Sight, time.Duration) {
	present := e.history.Newest()
	target := present.Entity(im.Target)
	if target == nil {
		return 0, 0
	}
	walls := e.game.Map()
	center := e.centerOf(target, im.Hitbox)
	if !walls.Unobstructed(origin, center) {
		return HiddenAllAlong, 0
	}
	velocity := e.velocityOf(target, present.Tick)
	speed := velocity.Len()
	if speed == 0 || lead == 0 {
		return InTheOpen, 0
	}
	way := world.Ray{Origin: center, Dir: velocity.Unit()}
	room := speed * lead.Seconds()
	if wall, hit := walls.Trace(way, room+e.radius); hit {
		room = max(wall-e.radius, 0)
	}
	hiddenAt := func(t time.Duration) bool { return !walls.Unobstructed(origin, way.At(min(speed*t.Seconds(), room))) }
	if !hiddenAt(lead) {
		return InTheOpen, 0
	}
	const step = 5 * time.Millisecond
	since := lead
	for since > step && hiddenAt(since-step) {
		since -= step
	}
	return HiddenOnScreen, max(lead-since, step)
}

// centerOf returns the centre of a hitbox, in world space.
func (e *examiner) centerOf(target *snapshot.Entity, hitbox string) world.Vec3 {
	e.hitboxes = target.Pose(e.hitboxes[:0])
	i := slices.IndexFunc(e.hitboxes, func(h world.Hitbox) bool { return h.Name == hitbox })
	if i < 0 {
		return target.Pos
	}
	center, _ := e.hitboxes[i].BoundingSphere()
	return target.Pos.Add(Yawed(center, target.Yaw))
}

// velocityOf returns the horizontal velocity of an entity of the newest frame.
func (e *examiner) velocityOf(target *snapshot.Entity, tick world.Tick) world.Vec3 {
	previous := e.history.Frame(tick - 1)
	if previous == nil {
		return world.Vec3{}
	}
	before := previous.Entity(target.ID)
	if before == nil || before.Life != target.Life || before.Warp != target.Warp {
		return world.Vec3{}
	}
	moved := target.Pos.Sub(before.Pos)
	moved.Y = 0
	return moved.Scale(float64(e.history.TickRate()))
}
