// Package explain keeps what it takes to show a verdict once the history has moved
// on, and shows it: in words, and as a scene for the inspector.
package explain

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Case is a shot with its verdict and the players that bear on it. It shares no
// memory with the match.
type Case struct {
	shots.Shot
	Map   *world.Map
	Kinds *delta.Kinds
	// Time is how long into the match the shot was, and Name is the shooter's.
	Time time.Duration
	Name string
	// Unclamped is the verdict in the very view that was claimed. It has no impacts
	// if that view was granted, or could not be tried.
	Unclamped hitreg.Verdict
	// Subjects has the player who matters most first. Solids has the solid objects that bear on the shot, which are
	// never among the subjects.
	Subjects, Solids []Subject
}

// A Subject is a player or an object in the three pictures of a shot. A pose's Player is zero where
// the picture lacks them, or the history lacks the picture.
type Subject struct {
	ID                       world.ID
	Name                     string
	Claimed, Judged, Present wire.Pose
}

// maxSubjects is the most subjects that a shot has, and maxPoses the most that its shooter is told the poses of.
const (
	maxSubjects = 16
	maxPoses    = 4
)

// SetShot copies a shot into the case and finds its subjects, reusing c's memory. The history is the
// one at the time of the verdict, or nil. The caller has set Map, Kinds, Time and Unclamped.
func (c *Case) SetShot(shot *shots.Shot, history *snapshot.Ring, nameOf func(world.ID) string) {
	dirs := c.Query.Dirs[:0]
	verdict := c.Verdict
	changes := c.Changes[:0]
	c.Shot = *shot
	c.Changes = changes
	c.Changes = append(c.Changes, shot.Changes...)
	c.Query.Dirs = dirs
	c.Query.Dirs = append(c.Query.Dirs, shot.Query.Dirs...)
	c.Query.View = nil
	c.Query.Unseen = nil
	c.Verdict = verdict
	shots.CopyVerdict(&c.Verdict, &shot.Verdict)
	c.Name = nameOf(shot.Query.Shooter)
	c.Subjects = appendSubjects(c.Subjects[:0], shot, &c.Unclamped, history, c.Kinds)
	for i := range c.Subjects {
		c.Subjects[i].Name = NameIn(c.Kinds, c.Subjects[i].ID, nameOf)
	}
	c.findSolids(history)
}

// Clone returns a copy that shares no memory with c.
func (c *Case) Clone() *Case {
	d := *c
	d.Query.Dirs = slices.Clone(c.Query.Dirs)
	d.Changes = slices.Clone(c.Changes)
	d.Subjects = slices.Clone(c.Subjects)
	d.Solids = slices.Clone(c.Solids)
	d.Verdict = c.Verdict.Clone()
	d.Unclamped = c.Unclamped.Clone()
	return &d
}

// Summary returns the verdict as a list of shots shows it.
func (c *Case) Summary() Summary { return Summarize(&c.Shot, c.Time, c.nameOf) }

func (c *Case) nameOf(id world.ID) string {
	for i := range c.Subjects {
		if c.Subjects[i].ID == id {
			return c.Subjects[i].Name
		}
	}
	if id == c.Query.Shooter {
		return c.Name
	}
	return NameIn(c.Kinds, id, func(world.ID) string { return "" })
}

// NameIn returns the name of an object's kind, or that of a player.
func NameIn(kinds *delta.Kinds, id world.ID, playerName func(world.ID) string) string {
	if kind := kinds.Of(id); kind != nil {
		return kind.Name
	}
	return playerName(id)
}

// AppendJudgedPoses appends where the judge had the players among the subjects of a shot.
func AppendJudgedPoses(dst []wire.Pose, shot *shots.Shot, history *snapshot.Ring, kinds *delta.Kinds) []wire.Pose {
	var subjects [maxSubjects]Subject
	for _, s := range appendSubjects(subjects[:0], shot, &hitreg.Verdict{}, history, kinds) {
		shielded := slices.ContainsFunc(shot.Verdict.Blast.Targets, func(t hitreg.BlastTarget) bool {
			return t.Target == s.ID && t.Result == hitreg.Blocked
		})
		if s.Judged.Player != 0 && !delta.IsObject(s.ID) && !shielded && len(dst) < maxPoses {
			dst = append(dst, s.Judged)
		}
	}
	return dst
}

// appendSubjects appends, without their names, the players that a shot struck or nearly struck, as
// judged or unclamped. If there are none, it appends the player that the shot was aimed at.
func appendSubjects(dst []Subject, shot *shots.Shot, unclamped *hitreg.Verdict, history *snapshot.Ring, kinds *delta.Kinds) []Subject {
	add := func(id world.ID) {
		if id != 0 && kinds.ColliderOf(id) == nil && len(dst) < maxSubjects && !slices.ContainsFunc(dst, func(s Subject) bool { return s.ID == id }) {
			dst = append(dst, Subject{ID: id})
		}
	}
	for _, im := range [...]*hitreg.Impact{bestImpact(&shot.Verdict), bestImpact(unclamped)} {
		if im != nil {
			add(im.Target)
			add(im.Nearest.Target)
		}
	}
	for im := range shot.Verdict.Strikes() {
		add(im.Target)
	}
	for i := range shot.Verdict.Blast.Targets {
		add(shot.Verdict.Blast.Targets[i].Target)
	}
	for im := range unclamped.Strikes() {
		add(im.Target)
	}
	if history == nil || history.Newest() == nil {
		return dst
	}
	now := history.Newest().Tick
	if len(dst) == 0 && !shot.Explosion {
		add(aimedAt(&shot.Query, cmp.Or(history.Frame(shot.Claimed.From), history.Newest())))
	}
	for i := range dst {
		s := &dst[i]
		s.Claimed = pose(history, shot.Claimed, s.ID)
		s.Present = pose(history, snapshot.View{From: now, To: now}, s.ID)
		switch {
		case s.ID == shot.Query.Shooter: // their own blast takes them as they are now
			s.Claimed = wire.Pose{}
			s.Judged = s.Present
		case s.ID == shot.Passed.Player && shot.Verdict.Blast.Radius == 0:
			s.Judged = shot.Passed
		case shot.Traced():
			s.Judged = pose(history, endingView(&shot.Verdict, history), s.ID)
		}
	}
	return dst
}

// aimedAt returns the enemy nearest to a shot's aim, if one is within 15°.
func aimedAt(s *hitreg.Shot, f *snapshot.Frame) (id world.ID) {
	const cos15 = 0.966
	best := cos15
	for i := range f.Entities {
		e := &f.Entities[i]
		if e.ID == s.Shooter || delta.IsObject(e.ID) || s.Team != 0 && e.Team == s.Team || slices.Contains(s.Unseen, e.ID) {
			continue
		}
		low, high, _ := e.Rig.BoundingCylinder()
		if e.Rig.Skeleton() != nil {
			low, high, _ = e.Rig.Bound(&e.Animation, &e.Animation, 0)
		}
		middle := e.Pos.Add(world.Vec3{Y: (low + high) / 2})
		if cos := middle.Sub(s.Origin).Unit().Dot(s.Dirs[0]); cos > best {
			id = e.ID
			best = cos
		}
	}
	return id
}

// endingView returns the view in which a shot ended. A projectile's is the frame at the start
// of its last stretch.
func endingView(v *hitreg.Verdict, history *snapshot.Ring) snapshot.View {
	if v.Blast.Radius > 0 {
		return v.Blast.View
	}
	launch := -v.Granted.Age(v.Granted.From)
	stretch := math.Ceil(launch+v.Flight.Seconds()*float64(history.TickRate())-1e-6) - 1
	if stretch <= launch {
		return v.Granted
	}
	tick := min(v.Granted.From+world.Tick(stretch), history.Newest().Tick)
	return snapshot.View{From: tick, To: tick}
}

func pose(history *snapshot.Ring, view snapshot.View, id world.ID) wire.Pose {
	var e snapshot.Entity
	picture, _ := history.Picture(view)
	found := picture.Entity(id, &e)
	if !found {
		return wire.Pose{}
	}
	return wire.PoseOf(&e)
}
