package wire

import (
	"cmp"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// writeSchema takes the schema of a [world.Game]. It returns zero for none, which leaves the field out.
func writeSchema(b *builder, s *world.Schema) offset {
	if s == nil {
		return 0
	}
	name := b.CreateString(s.Name)
	objects := writeTables(b, s.Objects, writeObjectKind)
	playerFields := writeTables(b, s.PlayerFields, writeField)
	teamFields := writeTables(b, s.TeamFields, writeField)
	matchFields := writeTables(b, s.MatchFields, writeField)
	fb.SchemaStart(b)
	fb.SchemaAddName(b, name)
	fb.SchemaAddObjects(b, objects)
	fb.SchemaAddPlayerFields(b, playerFields)
	fb.SchemaAddTeamFields(b, teamFields)
	fb.SchemaAddMatchFields(b, matchFields)
	return fb.SchemaEnd(b)
}

// readSchema leaves the names and the ranges of the numbers for [world.NewGame] to check.
func readSchema(t *fb.Schema) *world.Schema {
	if t == nil {
		return nil
	}
	s := &world.Schema{
		Name:         string(t.Name()),
		PlayerFields: readFields(t.PlayerFieldsLength(), t.PlayerFields),
		TeamFields:   readFields(t.TeamFieldsLength(), t.TeamFields),
		MatchFields:  readFields(t.MatchFieldsLength(), t.MatchFields),
	}
	var kind fb.ObjectKind
	budget := triangleBudget(t.Table().Bytes)
	for i := range checkLength(t.ObjectsLength(), world.MaxObjectKinds) {
		t.Objects(&kind, i)
		s.Objects = append(s.Objects, readObjectKind(&kind, &budget))
	}
	return s
}

func writeObjectKind(b *builder, k *world.ObjectKind) offset {
	var standing, crouched offset
	if k.Rig != nil {
		up, down := k.Rig.Stances()
		standing = writeStance(b, &up)
		if up.Pivot != down.Pivot || !slices.Equal(up.Hitboxes, down.Hitboxes) {
			crouched = writeStance(b, &down)
		}
	}
	name := b.CreateString(k.Name)
	fields := writeTables(b, k.Fields, writeField)
	collider := writeCollider(b, k.Collider)
	fb.ObjectKindStart(b)
	fb.ObjectKindAddCollider(b, collider)
	fb.ObjectKindAddName(b, name)
	fb.ObjectKindAddStanding(b, standing)
	fb.ObjectKindAddCrouched(b, crouched)
	fb.ObjectKindAddFields(b, fields)
	fb.ObjectKindAddHealth(b, int32(k.Health))
	fb.ObjectKindAddShootable(b, k.Shootable)
	fb.ObjectKindAddTouchable(b, k.Touchable)
	fb.ObjectKindAddUsable(b, k.Usable)
	fb.ObjectKindAddAlwaysSent(b, k.AlwaysSent)
	return fb.ObjectKindEnd(b)
}

func readObjectKind(t *fb.ObjectKind, budget *int) world.ObjectKind {
	k := world.ObjectKind{
		Name:       string(t.Name()),
		Shootable:  t.Shootable(),
		Touchable:  t.Touchable(),
		Usable:     t.Usable(),
		AlwaysSent: t.AlwaysSent(),
		Health:     int(t.Health()),
		Fields:     readFields(t.FieldsLength(), t.Fields),
	}
	k.Collider = readCollider(t.Collider(nil), budget)
	k.Solid = k.Collider != nil
	if standing := t.Standing(nil); standing != nil {
		k.Rig = readRig(standing, cmp.Or(t.Crouched(nil), standing))
	}
	return k
}

func writeField(b *builder, f *world.Field) offset {
	name := b.CreateString(f.Name)
	fb.FieldStart(b)
	fb.FieldAddName(b, name)
	fb.FieldAddBits(b, uint8(f.Bits))
	fb.FieldAddSentTo(b, uint8(f.SentTo))
	return fb.FieldEnd(b)
}

func readFields(count int, fieldAt func(*fb.Field, int) bool) (fields []world.Field) {
	var f fb.Field
	for i := range checkLength(count, world.MaxFields) {
		fieldAt(&f, i)
		fields = append(fields, world.Field{Name: string(f.Name()), Bits: int(f.Bits()), SentTo: world.Recipients(f.SentTo())})
	}
	return fields
}
