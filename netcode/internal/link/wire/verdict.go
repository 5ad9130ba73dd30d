package wire

import (
	"cmp"
	"math"
	"slices"
	"time"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// Verdict is the short form of a [hitreg.Verdict].
type Verdict struct {
	Shot    uint32
	Result  hitreg.Result
	Denial  hitreg.Denial
	Clamp   hitreg.Clamp
	Rewind  time.Duration
	Impacts []Impact
	// Others has the bodies that pellets passed through, and those that a blast reached.
	Others []Impact
	Poses  []Pose
}

// A Pose is where the judge had a player or an object. Only those of players travel.
type Pose struct {
	Player             world.ID
	Pos                world.Vec3
	Yaw, Pitch, Crouch float64
	Lean               float64
	Animation          world.Animation
}

// Impact is the short form of a [hitreg.Impact].
type Impact struct {
	Result hitreg.Result
	Denial hitreg.Denial
	// Target is zero if the ray struck no player and no object. Hitbox is an index in [delta.Kinds.HitboxNames].
	Target world.ID
	Hitbox int
	Damage int
}

func (m *Verdict) write(b *builder) (fb.Body, offset) {
	writeImpact := func(im *Impact) {
		player, _ := splitID(im.Target)
		fb.CreateImpact(b, uint16(im.Damage), uint8(im.Result), uint8(im.Denial), player, uint8(im.Hitbox))
	}
	impacts := writeVector(b, m.Impacts, fb.VerdictStartImpactsVector, writeImpact)
	var others offset
	if len(m.Others) > 0 {
		others = writeVector(b, m.Others, fb.VerdictStartOthersVector, writeImpact)
	}
	objects := m.writeObjects(b)
	poses := writeVector(b, m.Poses, fb.VerdictStartPosesVector, func(p *Pose) {
		fb.CreatePose(b, p.Pos.X, p.Pos.Y, p.Pos.Z, p.Yaw, p.Pitch, p.Crouch, uint8(p.Player))
	})
	var leans offset
	if slices.ContainsFunc(m.Poses, func(p Pose) bool { return p.Lean != 0 }) {
		leans = writeVector(b, m.Poses, fb.VerdictStartLeansVector, func(p *Pose) { b.PrependFloat64(p.Lean) })
	}
	var animations offset
	if slices.ContainsFunc(m.Poses, func(p Pose) bool { return p.Animation != world.Animation{} }) {
		animations = writeVector(b, m.Poses, fb.VerdictStartAnimationsVector, func(p *Pose) {
			a := &p.Animation
			fb.CreateAnimation(b, a.Time, a.PreviousTime, a.Weight, uint8(a.Clip), uint8(a.Previous))
		})
	}

	fb.VerdictStart(b)
	fb.VerdictAddAnimations(b, animations)
	fb.VerdictAddLeans(b, leans)
	fb.VerdictAddOthers(b, others)
	fb.VerdictAddObjects(b, objects)
	fb.VerdictAddPoses(b, poses)
	fb.VerdictAddImpacts(b, impacts)
	fb.VerdictAddShot(b, m.Shot)
	fb.VerdictAddRewind(b, uint16(timeSteps(m.Rewind, 0, math.MaxUint16)))
	fb.VerdictAddResult(b, uint8(m.Result))
	fb.VerdictAddDenial(b, uint8(m.Denial))
	fb.VerdictAddClamp(b, uint8(m.Clamp))
	return fb.BodyVerdict, fb.VerdictEnd(b)
}

// impact returns the impact with an index into Impacts and then Others.
func (m *Verdict) impact(i int) *Impact {
	if i < len(m.Impacts) {
		return &m.Impacts[i]
	}
	return &m.Others[i-len(m.Impacts)]
}

// writeObjects returns zero if no object was struck, which leaves the field out.
func (m *Verdict) writeObjects(b *builder) offset {
	isObject := func(im Impact) bool { return delta.IsObject(im.Target) }
	if !slices.ContainsFunc(m.Impacts, isObject) && !slices.ContainsFunc(m.Others, isObject) {
		return 0
	}
	count := len(m.Impacts) + len(m.Others)
	fb.VerdictStartObjectsVector(b, count)
	for i := count - 1; i >= 0; i-- {
		_, object := splitID(m.impact(i).Target)
		b.PrependUint64(object)
	}
	return b.EndVector(count)
}

func readImpact(im *fb.Impact) Impact {
	return Impact{
		Result: hitreg.Result(im.Result()),
		Denial: hitreg.Denial(im.Denial()),
		Target: world.ID(im.Target()),
		Hitbox: int(im.Hitbox()),
		Damage: int(im.Damage()),
	}
}

func (m *Verdict) read(body flatbuffers.Table) {
	var t fb.Verdict
	t.Init(body.Bytes, body.Pos)
	*m = Verdict{
		Shot:   t.Shot(),
		Result: hitreg.Result(t.Result()),
		Denial: hitreg.Denial(t.Denial()),
		Clamp:  hitreg.Clamp(t.Clamp()),
		Rewind: time.Duration(t.Rewind()) * timeStep,
	}
	var im fb.Impact
	for i := range checkLength(t.ImpactsLength(), math.MaxUint8) {
		t.Impacts(&im, i)
		m.Impacts = append(m.Impacts, readImpact(&im))
	}
	for i := range checkLength(t.OthersLength(), world.MaxPellets*world.MaxPierce+hitreg.MaxBlastTargets) {
		t.Others(&im, i)
		m.Others = append(m.Others, readImpact(&im))
	}
	for i := range checkLength(t.ObjectsLength(), len(m.Impacts)+len(m.Others)) {
		m.impact(i).Target = cmp.Or(readObjectID(t.Objects(i)), m.impact(i).Target)
	}
	var p fb.Pose
	for i := range checkLength(t.PosesLength(), world.MaxPlayers) {
		t.Poses(&p, i)
		m.Poses = append(m.Poses, Pose{
			Player: readPlayerID(p.Player()),
			Pos:    readVec(p.Pos(nil)),
			Yaw:    p.Yaw(),
			Pitch:  p.Pitch(),
			Crouch: p.Crouch(),
		})
	}
	for i := range checkLength(t.LeansLength(), len(m.Poses)) {
		m.Poses[i].Lean = t.Leans(i)
	}
	var a fb.Animation
	for i := range checkLength(t.AnimationsLength(), len(m.Poses)) {
		t.Animations(&a, i)
		m.Poses[i].Animation = world.Animation{
			Clip: int(a.Clip()), Time: a.Time(), Previous: int(a.Previous()), PreviousTime: a.PreviousTime(), Weight: a.Weight(),
		}
	}
}
