package shots

import (
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Pose is an entity as it stood in one picture. The zero value stands for a picture that lacks it.
type Pose struct {
	// Pose is the part that a shooter can be sent.
	wire.Pose
	Known bool

	Rig      *world.Rig
	Hitboxes []world.Hitbox
	Collider *world.Collider
	Rot      world.Quat
}

// PoseOf returns the pose of an entity, which shares its hitboxes.
func PoseOf(e *snapshot.Entity) Pose {
	return Pose{
		Pose:  wire.Pose{Player: e.ID, Pos: e.Pos, Yaw: e.Yaw, Pitch: e.Pitch, Crouch: e.Crouch, Lean: e.Lean, Animation: e.Animation},
		Known: true, Rig: e.Rig, Hitboxes: e.Hitboxes, Collider: e.Collider, Rot: e.Rot,
	}
}

// Posed returns all of the entity's hitboxes, in its own space.
func (p *Pose) Posed() []world.Hitbox {
	e := snapshot.Entity{
		Pitch: p.Pitch, Crouch: p.Crouch, Lean: p.Lean, Animation: p.Animation,
		Rig: p.Rig, Hitboxes: p.Hitboxes, Collider: p.Collider, Rot: p.Rot,
	}
	return e.Pose(nil)
}

// Same reports whether two poses of one entity are alike.
func (p *Pose) Same(other *Pose) bool {
	return p.Known == other.Known && p.Pose == other.Pose && p.Rot == other.Rot && slices.Equal(p.Hitboxes, other.Hitboxes)
}

// Yawed turns v about +Y.
func Yawed(v world.Vec3, yaw float64) world.Vec3 {
	sin, cos := world.Sincos(yaw / 2)
	return world.Quat{Y: sin, W: cos}.Rotate(v)
}
