package wire

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// writeRules takes rules that have their defaults filled in.
func writeRules(b *builder, r *world.Rules) offset {
	standingStance, crouchedStance := r.Rig.Stances()
	movement := writeMovement(b, &r.Movement)
	weapons := writeTables(b, r.Weapons, writeWeapon)
	standing := writeStance(b, &standingStance)
	crouched := writeStance(b, &crouchedStance)
	schema := writeSchema(b, r.Schema)
	materials := writeMaterials(b, r.Materials)
	fb.RulesStart(b)
	fb.RulesAddMaterials(b, materials)
	fb.RulesAddSchema(b, schema)
	fb.RulesAddRespawnDelay(b, int64(r.RespawnDelay))
	fb.RulesAddTimeLimit(b, int64(r.TimeLimit))
	fb.RulesAddMovement(b, movement)
	fb.RulesAddStanding(b, standing)
	fb.RulesAddCrouched(b, crouched)
	fb.RulesAddWeapons(b, weapons)
	fb.RulesAddHealth(b, int32(r.Health))
	fb.RulesAddScoreLimit(b, int32(r.ScoreLimit))
	fb.RulesAddTeams(b, uint8(r.Teams))
	fb.RulesAddPlayerCollision(b, uint8(r.PlayerCollision))
	fb.RulesAddFriendlyFire(b, r.FriendlyFire)
	return fb.RulesEnd(b)
}

// readRules leaves the ranges of the numbers for [world.NewGame] to check.
func readRules(t *fb.Rules) world.Rules {
	r := world.Rules{
		Movement:     readMovement(required(t.Movement(nil))),
		Rig:          readRig(required(t.Standing(nil)), required(t.Crouched(nil))),
		Schema:       readSchema(t.Schema(nil)),
		Materials:    readMaterials(t),
		Teams:        int(t.Teams()),
		FriendlyFire: t.FriendlyFire(),
		Health:       int(t.Health()),
		RespawnDelay: time.Duration(t.RespawnDelay()),
		TimeLimit:    time.Duration(t.TimeLimit()),
		ScoreLimit:   int(t.ScoreLimit()),

		PlayerCollision: world.PlayerCollision(t.PlayerCollision()),
	}
	var w fb.Weapon
	for i := range checkLength(t.WeaponsLength(), world.MaxWeapons) {
		t.Weapons(&w, i)
		r.Weapons = append(r.Weapons, readWeapon(&w))
	}
	return r
}

func writeMovement(b *builder, m *world.Movement) offset {
	fb.MovementStart(b)
	fb.MovementAddRadius(b, m.Radius)
	fb.MovementAddHeight(b, m.Height)
	fb.MovementAddCrouchHeight(b, m.CrouchHeight)
	fb.MovementAddEyeDrop(b, m.EyeDrop)
	fb.MovementAddRunSpeed(b, m.RunSpeed)
	fb.MovementAddCrouchSpeed(b, m.CrouchSpeed)
	fb.MovementAddAcceleration(b, m.Acceleration)
	fb.MovementAddAirAcceleration(b, m.AirAcceleration)
	fb.MovementAddGravity(b, m.Gravity)
	fb.MovementAddJumpHeight(b, m.JumpHeight)
	fb.MovementAddStepHeight(b, m.StepHeight)
	fb.MovementAddMaxSlope(b, m.MaxSlope)
	fb.MovementAddCrouchTime(b, int64(m.CrouchTime))
	fb.MovementAddSprintSpeed(b, m.SprintSpeed)
	fb.MovementAddLeanDistance(b, m.LeanDistance)
	fb.MovementAddLeanTime(b, int64(m.LeanTime))
	return fb.MovementEnd(b)
}

func readMovement(t *fb.Movement) world.Movement {
	return world.Movement{
		Radius:          t.Radius(),
		Height:          t.Height(),
		CrouchHeight:    t.CrouchHeight(),
		EyeDrop:         t.EyeDrop(),
		RunSpeed:        t.RunSpeed(),
		CrouchSpeed:     t.CrouchSpeed(),
		Acceleration:    t.Acceleration(),
		AirAcceleration: t.AirAcceleration(),
		Gravity:         t.Gravity(),
		JumpHeight:      t.JumpHeight(),
		StepHeight:      t.StepHeight(),
		MaxSlope:        t.MaxSlope(),
		CrouchTime:      time.Duration(t.CrouchTime()),
		SprintSpeed:     t.SprintSpeed(),
		LeanDistance:    t.LeanDistance(),
		LeanTime:        time.Duration(t.LeanTime()),
	}
}

func readRig(standing, crouched *fb.Stance) *world.Rig {
	rig, err := world.NewRig(readStance(standing), readStance(crouched))
	if err != nil {
		panic(violation(err.Error()))
	}
	return rig
}

func writeStance(b *builder, s *world.Stance) offset {
	hitboxes := writeTables(b, s.Hitboxes, writeHitbox)
	fb.StanceStart(b)
	fb.StanceAddPivot(b, writeVec(b, s.Pivot))
	fb.StanceAddHitboxes(b, hitboxes)
	return fb.StanceEnd(b)
}

func readStance(t *fb.Stance) world.Stance {
	s := world.Stance{Pivot: readVec(t.Pivot(nil))}
	var h fb.Hitbox
	for i := range checkLength(t.HitboxesLength(), world.MaxHitboxes) {
		t.Hitboxes(&h, i)
		s.Hitboxes = append(s.Hitboxes, readHitbox(&h))
	}
	return s
}

// writeHitbox writes only the fields that the shape uses.
func writeHitbox(b *builder, h *world.Hitbox) offset {
	name := b.CreateString(h.Name)
	fb.HitboxStart(b)
	if h.Shape == world.Capsule {
		fb.HitboxAddA(b, writeVec(b, h.A))
		fb.HitboxAddB(b, writeVec(b, h.B))
	} else {
		fb.HitboxAddCenter(b, writeVec(b, h.Center))
	}
	if h.Shape == world.Box {
		fb.HitboxAddHalf(b, writeVec(b, h.Half))
		fb.HitboxAddRot(b, fb.CreateQuat(b, h.Rot.X, h.Rot.Y, h.Rot.Z, h.Rot.W))
	}
	fb.HitboxAddRadius(b, h.Radius)
	fb.HitboxAddMultiplier(b, h.Multiplier)
	fb.HitboxAddLean(b, h.Lean)
	fb.HitboxAddName(b, name)
	fb.HitboxAddShape(b, uint8(h.Shape))
	return fb.HitboxEnd(b)
}

func readHitbox(t *fb.Hitbox) world.Hitbox {
	return world.Hitbox{
		Name:       string(t.Name()),
		Shape:      world.Shape(t.Shape()),
		Center:     readVec(t.Center(nil)),
		A:          readVec(t.A(nil)),
		B:          readVec(t.B(nil)),
		Half:       readVec(t.Half(nil)),
		Radius:     t.Radius(),
		Multiplier: t.Multiplier(),
		Lean:       t.Lean(),
		Rot:        readQuat(t.Rot(nil)),
	}
}

func readQuat(q *fb.Quat) world.Quat {
	if q == nil {
		return world.Quat{}
	}
	return world.Quat{X: q.X(), Y: q.Y(), Z: q.Z(), W: q.W()}
}

func writeVec(b *builder, v world.Vec3) offset { return fb.CreateVec3(b, v.X, v.Y, v.Z) }

func readVec(v *fb.Vec3) world.Vec3 {
	if v == nil {
		return world.Vec3{}
	}
	return world.Vec3{X: v.X(), Y: v.Y(), Z: v.Z()}
}
