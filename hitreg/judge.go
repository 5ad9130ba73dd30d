package hitreg

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// MaxWindow is the furthest that a shot can be rewound.
const MaxWindow = snapshot.Span

// A Judge turns shots into verdicts. Its fields may be changed between shots.
// It is not safe for concurrent use, but several may share a ring and a map.
type Judge struct {
	Mode Mode
	// Window is the furthest that a shot is rewound, from 0 to [MaxWindow].
	Window time.Duration
	// CoverGrace, if set, denies a hit on a target that has since taken cover: when
	// the line from the shot's origin to the centre of the hitbox struck was clear
	// in the view, and has now been blocked for longer than this. It may be zero.
	CoverGrace *time.Duration
	// Revision is the revision of the rules. Zero means the newest. Set it only to judge an old match again: under
	// revision 1, a projectile can pass through a fast target, and a ray that starts inside two entities may strike either.
	Revision world.Revision
	// SkipNearMisses leaves [Impact.Nearest] unset, which makes a miss quicker to judge. It changes nothing else.
	SkipNearMisses bool

	history *snapshot.Ring
	tracer  tracer
	piercer piercer
	sweeper sweeper
	blaster blaster
}

// NewJudge returns a judge in [ModeRewind] with the widest window. The newest
// frame of the history is the present. The map may be nil.
func NewJudge(history *snapshot.Ring, m *world.Map) *Judge {
	return &Judge{Window: MaxWindow, history: history, tracer: tracer{walls: m}}
}

// SetMaterials says how hard the map's materials are to shoot through. Until it is called, each has a cost of 1.
func (j *Judge) SetMaterials(table []world.Material) error {
	if err := world.CheckMaterials(table); err != nil {
		return err
	}
	j.piercer.materials = slices.Clone(table)
	clear(j.piercer.costs)
	return nil
}

// Judge overwrites v with the verdict on s. It reuses v's memory, and so does
// not allocate once it has warmed up. It returns an error only for a shot that
// makes no sense, and then leaves v alone.
func (j *Judge) Judge(s *Shot, v *Verdict) error {
	if err := s.check(); err != nil {
		return err
	}
	w := s.Weapon
	switch {
	case len(s.Dirs) == 0:
		return errNoDirection
	case w != nil && w.Speed != 0:
		return errors.New("the shot is a projectile; launch it instead")
	case w != nil && w.BlastRadius > 0 && len(s.Dirs) > 1:
		return errors.New("the shot bursts, and has several directions; want one")
	}
	v.reset(s.Origin)
	j.tracer.tiesByBounds = j.Revision == 1
	j.tracer.skipNear = j.SkipNearMisses
	picture := j.grant(s, v)
	for i, dir := range s.Dirs {
		v.Impacts = append(v.Impacts, Impact{Dir: unit(dir)})
		j.judgePellet(picture, s, v, i)
	}
	if w != nil && w.BlastRadius > 0 {
		j.burstAtImpact(picture, s, v)
	}
	v.updateResult()
	return nil
}

func (j *Judge) judgePellet(picture snapshot.Picture, s *Shot, v *Verdict, pellet int) {
	im := &v.Impacts[pellet]
	ray := world.Ray{Origin: s.Origin, Dir: im.Dir}
	var life uint32
	switch w := s.Weapon; {
	case w == nil:
		life = j.tracer.trace(picture, s.shooter(), ray, math.MaxFloat64, 0, im)
	case w.Radius == 0 && w.Pierce == 0 && w.Penetration == 0 && w.Backstab == 0:
		life = j.tracer.trace(picture, s.shooter(), ray, w.Range, 0, im)
	default:
		first := len(v.Passages)
		life = j.piercer.trace(&j.tracer, picture, s.shooter(), v, pellet)
		for i, life := range j.piercer.lives {
			j.applyDenials(s, v, &v.Passages[first+i].Impact, life)
		}
	}
	j.applyDenials(s, v, im, life)
}

// applyDenials denies a pellet's hit on a life that has ended, or on a target that has taken cover.
func (j *Judge) applyDenials(s *Shot, v *Verdict, im *Impact, life uint32) {
	j.denyIfGone(v, im, life)
	if j.CoverGrace != nil && j.tookCover(s.Tick, j.CoverGrace, v.sightline(s.Platform), im) {
		v.DenyStrike(im, DenyCover)
	}
}

// denyIfGone denies an impact if it is a hit on a life that has since ended.
func (j *Judge) denyIfGone(v *Verdict, im *Impact, life uint32) {
	if im.Result != Hit {
		return
	}
	if now := j.history.Newest().Entity(im.Target); now == nil || now.Life != life {
		v.DenyStrike(im, DenyTargetGone)
	}
}
