package explain

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// AppendJudgedPoses appends where the judge had the players among the subjects of a shot.
func AppendJudgedPoses(dst []wire.Pose, shot *shots.Shot, history *snapshot.Ring, kinds *delta.Kinds) []wire.Pose {
	var subjects [maxSubjects]Subject
	for _, s := range appendSubjects(subjects[:0], shot, &hitreg.Verdict{}, history, kinds) {
		shielded := slices.ContainsFunc(shot.Verdict.Blast.Targets, func(t hitreg.BlastTarget) bool {
			return t.Target == s.ID && t.Result == hitreg.Blocked
		})
		if s.Judged.Known && !delta.IsObject(s.ID) && !shielded && len(dst) < maxPoses {
			dst = append(dst, s.Judged.Pose)
		}
	}
	return dst
}

// appendSubjects appends, without their names, the players that a shot struck or nearly struck, as
// judged or unclamped. If there are none, it appends the player that the shot was aimed at.
func appendSubjects(dst []Subject, shot *shots.Shot, unclamped *hitreg.Verdict, history *snapshot.Ring, kinds *delta.Kinds) []Subject {
	add := func(id world.ID) {
		if len(dst) < maxSubjects && indexOf(dst, id) < 0 && !isMesh(id, &shot.Verdict, history, kinds) {
			dst = append(dst, Subject{ID: id})
		}
	}
	for _, im := range [...]*hitreg.Impact{bestImpact(&shot.Verdict), bestImpact(unclamped)} {
		if im != nil && hasTarget(im) {
			add(im.Target)
		}
		if im != nil && im.Near {
			add(im.Nearest.Target)
		}
	}
	addStrikes := func(v *hitreg.Verdict) {
		for im := range v.Strikes() {
			if hasTarget(im) {
				add(im.Target)
			}
		}
	}
	addStrikes(&shot.Verdict)
	for i := range shot.Verdict.Blast.Targets {
		add(shot.Verdict.Blast.Targets[i].Target)
	}
	addStrikes(unclamped)
	if v := &shot.Verdict; len(v.Impacts) > 0 && v.Impacts[bestPellet(v)].Near {
		add(v.Impacts[bestPellet(v)].Nearest.Target)
	}
	if history == nil || history.Newest() == nil {
		return dst
	}
	if len(dst) == 0 && !shot.Explosion {
		if id, found := aimedAt(&shot.Query, cmp.Or(history.Frame(shot.Claimed.From), history.Newest()), kinds); found {
			add(id)
		}
	}
	findPoses(dst, shot, history)
	return dst
}

// hasTarget reports whether an impact ended on an entity. A referee's may have the ID 0.
func hasTarget(im *hitreg.Impact) bool {
	return im.Target != 0 || im.Hitbox != "" || im.Result == hitreg.Hit || im.Result == hitreg.Denied
}

func findPoses(subjects []Subject, shot *shots.Shot, history *snapshot.Ring) {
	now := history.Newest().Tick
	for i := range subjects {
		s := &subjects[i]
		s.Claimed = pose(history, shot.Claimed, s.ID)
		s.Present = pose(history, snapshot.View{From: now, To: now}, s.ID)
		switch {
		case s.ID == shot.Query.Shooter: // their own blast takes them as they are now
			s.Claimed = shots.Pose{}
			s.Judged = s.Present
		case shot.Passed.Known && s.ID == shot.Passed.Player && shot.Verdict.Blast.Radius == 0:
			s.Judged = shot.Passed
		case shot.Traced():
			s.Judged = pose(history, endingView(&shot.Verdict, history), s.ID)
		}
	}
}

// aimedAt returns the enemy nearest to a shot's aim, if one is within 15°.
func aimedAt(s *hitreg.Shot, f *snapshot.Frame, kinds *delta.Kinds) (id world.ID, found bool) {
	const cos15 = 0.966
	best := cos15
	for i := range f.Entities {
		e := &f.Entities[i]
		isPlayer := kindOf(kinds, e.ID) == nil && !e.IsCover()
		if e.ID == s.Shooter || !isPlayer || s.Team != 0 && e.Team == s.Team || slices.Contains(s.Unseen, e.ID) {
			continue
		}
		if cos := middleOf(e).Sub(s.Origin).Unit().Dot(s.Dirs[0]); cos > best {
			id = e.ID
			best = cos
			found = true
		}
	}
	return id, found
}

// middleOf returns a point half way up an entity's rig, or else the mean of its hitboxes.
func middleOf(e *snapshot.Entity) world.Vec3 {
	if e.Rig == nil {
		var sum world.Vec3
		for i := range e.Hitboxes {
			center, _ := e.Hitboxes[i].BoundingSphere()
			sum = sum.Add(center)
		}
		return e.Pos.Add(shots.Yawed(sum.Scale(1/float64(max(len(e.Hitboxes), 1))), e.Yaw))
	}
	low, high, _ := e.Rig.BoundingCylinder()
	if e.Rig.Skeleton() != nil {
		low, high, _ = e.Rig.AnimatedCylinder(&e.Animation, &e.Animation, 0)
	}
	return e.Pos.Add(world.Vec3{Y: (low + high) / 2})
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

func pose(history *snapshot.Ring, view snapshot.View, id world.ID) shots.Pose {
	var e snapshot.Entity
	picture, _ := history.Picture(view)
	found := picture.Entity(id, &e)
	if !found {
		return shots.Pose{}
	}
	return shots.PoseOf(&e)
}
