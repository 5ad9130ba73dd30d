package wire

import (
	"math"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// None is the index of no hitbox and of no weapon.
const None = math.MaxUint8

// A Blow is what a [Hurt] and a [Kill] say about the damage.
type Blow struct {
	// Attacker is a player or an object.
	Attacker world.ID
	// Hitbox is as in an [Impact], and Weapon an index in the rules. Either may be [None].
	Hitbox, Weapon int
	// Dir is the way that the damage travelled, or zero.
	Dir world.Vec3
	// Origin is where the shot was fired from, or zero.
	Origin world.Vec3
}

// Hurt tells a victim of a hit.
type Hurt struct {
	Blow
	Damage int
}

func (m *Hurt) write(b *builder) (fb.Body, offset) {
	player, object := splitID(m.Attacker)
	fb.HurtStart(b)
	if m.Origin != (world.Vec3{}) {
		fb.HurtAddOrigin(b, writePoint(b, m.Origin))
	}
	fb.HurtAddObject(b, object)
	fb.HurtAddDir(b, writeDirection(b, m.Dir))
	fb.HurtAddDamage(b, uint16(m.Damage))
	fb.HurtAddAttacker(b, player)
	fb.HurtAddHitbox(b, uint8(m.Hitbox))
	fb.HurtAddWeapon(b, uint8(m.Weapon))
	return fb.BodyHurt, fb.HurtEnd(b)
}

func (m *Hurt) read(body flatbuffers.Table) {
	var t fb.Hurt
	t.Init(body.Bytes, body.Pos)
	*m = Hurt{Blow: readBlow(&t), Damage: int(t.Damage())}
}

// Kill tells everyone of a player's death.
type Kill struct {
	Blow
	Victim world.ID
}

func (m *Kill) write(b *builder) (fb.Body, offset) {
	player, object := splitID(m.Attacker)
	fb.KillStart(b)
	if m.Origin != (world.Vec3{}) {
		fb.KillAddOrigin(b, writePoint(b, m.Origin))
	}
	fb.KillAddObject(b, object)
	fb.KillAddDir(b, writeDirection(b, m.Dir))
	fb.KillAddAttacker(b, player)
	fb.KillAddVictim(b, uint8(m.Victim))
	fb.KillAddHitbox(b, uint8(m.Hitbox))
	fb.KillAddWeapon(b, uint8(m.Weapon))
	return fb.BodyKill, fb.KillEnd(b)
}

func (m *Kill) read(body flatbuffers.Table) {
	var t fb.Kill
	t.Init(body.Bytes, body.Pos)
	*m = Kill{Blow: readBlow(&t), Victim: readPlayerID(t.Victim())}
}

// A blowTable is the fields that the tables Hurt and Kill share.
type blowTable interface {
	Attacker() uint8
	Object() uint64
	Hitbox() uint8
	Weapon() uint8
	Dir(*fb.Direction) *fb.Direction
	Origin(*fb.Point) *fb.Point
}

func readBlow(t blowTable) Blow {
	blow := Blow{Attacker: readObjectID(t.Object()), Hitbox: int(t.Hitbox()), Weapon: int(t.Weapon())}
	if blow.Attacker == 0 {
		blow.Attacker = readPlayerID(t.Attacker())
	}
	if d := t.Dir(nil); d != nil {
		blow.Dir = world.Vec3{X: float64(d.X()), Y: float64(d.Y()), Z: float64(d.Z())}.Unit()
	}
	if p := t.Origin(nil); p != nil {
		blow.Origin = readPoint(p)
	}
	return blow
}
