// Package explain keeps what it takes to show a verdict once the history has moved
// on, and shows it: in words, and as a scene for the inspector.
package explain

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Case is a shot with its verdict and the players that bear on it. It shares no
// memory with the match.
type Case struct {
	shots.Shot
	Map *world.Map
	// Kinds is nil for a referee's shot.
	Kinds *delta.Kinds
	// Time is how long into the match the shot was, and Name is the shooter's.
	Time      time.Duration
	Name      string
	Unclamped shots.Unclamped
	// Cover is the side of the victim of [Case.VictimsImpact].
	Cover shots.Cover
	// Subjects has the player who matters most first. Solids has the solid objects that bear on the shot, which are
	// never among the subjects.
	Subjects, Solids []Subject
}

// A Subject is a player or an object in the three pictures of a shot. A pose is unknown where
// the picture lacks them, or the history lacks the picture.
type Subject struct {
	ID                       world.ID
	Name                     string
	Claimed, Judged, Present shots.Pose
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
	c.Subjects = appendSubjects(c.Subjects[:0], shot, &c.Unclamped.Verdict, history, c.Kinds)
	for i := range c.Subjects {
		c.Subjects[i].Name = NameIn(c.Kinds, c.Subjects[i].ID, nameOf)
	}
	c.findSolids(history, nameOf)
}

// Clone returns a copy that shares no memory with c.
func (c *Case) Clone() *Case {
	d := *c
	d.Query.Dirs = slices.Clone(c.Query.Dirs)
	d.Changes = slices.Clone(c.Changes)
	d.Subjects = slices.Clone(c.Subjects)
	d.Solids = slices.Clone(c.Solids)
	d.Verdict = c.Verdict.Clone()
	d.Unclamped.Verdict = c.Unclamped.Verdict.Clone()
	return &d
}

func (c *Case) nameOf(id world.ID) string {
	for _, subjects := range [...][]Subject{c.Subjects, c.Solids} {
		if i := indexOf(subjects, id); i >= 0 {
			return subjects[i].Name
		}
	}
	if id == c.Query.Shooter {
		return c.Name
	}
	return NameIn(c.Kinds, id, func(world.ID) string { return "" })
}

func indexOf(subjects []Subject, id world.ID) int {
	for i := range subjects {
		if subjects[i].ID == id {
			return i
		}
	}
	return -1
}

// ofReferee reports whether the shot is from a studio's own server.
func (c *Case) ofReferee() bool { return c.Kinds == nil }

// kindOf returns nil for a player, and for any entity of a referee's.
func kindOf(kinds *delta.Kinds, id world.ID) *world.ObjectKind {
	if kinds == nil {
		return nil
	}
	return kinds.Of(id)
}

// NameIn returns the name of an object's kind, or that of a player.
func NameIn(kinds *delta.Kinds, id world.ID, playerName func(world.ID) string) string {
	if kind := kindOf(kinds, id); kind != nil {
		return kind.Name
	}
	return playerName(id)
}
