package record

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// The limits on a referee's frame.
const (
	MaxEntities = 2048
	// MaxHitboxes counts those of all entities, apart from their rigs'.
	MaxHitboxes = 8192
	// MaxName is the most bytes in the name of an entity or of a hitbox.
	MaxName = 128
)

// Poses is a frame of a referee's. The shots of its tick come after it.
type Poses struct {
	Tick world.Tick
	// Delta is a [PosedFrame], against the file's previous one.
	Delta []byte
}

func (*Poses) kind() kind { return kindPoses }

func (r *Poses) code(c *coder) {
	bounded(c, &r.Tick, 0, maxTick)
	c.bytes(&r.Delta)
}

// A Weapon is that of a referee's shots from here on, as a JSON object.
type Weapon struct{ JSON []byte }

func (*Weapon) kind() kind      { return kindWeapon }
func (r *Weapon) code(c *coder) { c.bytes(&r.JSON) }

// Decode returns the weapon, if a referee would have taken it.
func (r *Weapon) Decode() (*world.Weapon, error) {
	var stored world.Weapon
	if err := json.Unmarshal(r.JSON, &stored); err != nil {
		return nil, fmt.Errorf("a weapon: %w", err)
	}
	w, err := shots.PrepareWeapon(&stored)
	if err != nil {
		return nil, fmt.Errorf("a weapon: %w", err)
	}
	return &w, nil
}

// A PosedFrame is a referee's entities in the order of their IDs, with a name for each.
type PosedFrame struct {
	Entities []snapshot.Entity
	Names    []string
}

// Index returns where the entity with an ID is.
func (f *PosedFrame) Index(id world.ID) (int, bool) {
	return slices.BinarySearchFunc(f.Entities, id, func(e snapshot.Entity, id world.ID) int { return cmp.Compare(e.ID, id) })
}

// AppendDelta appends f as its changes from a base, which may be empty. An entity's rig must be one of rigs.
func (f *PosedFrame) AppendDelta(dst []byte, base *PosedFrame, rigs []*world.Rig) []byte {
	c := poseCoder{coder: coder{buf: dst}, rigs: rigs}
	c.frame(f, base)
	return c.buf
}

// DecodePoses reads what [PosedFrame.AppendDelta] wrote.
func DecodePoses(delta []byte, base *PosedFrame, rigs []*world.Rig) (PosedFrame, error) {
	var f PosedFrame
	c := poseCoder{coder: coder{buf: delta, reading: true}, rigs: rigs, hitboxesLeft: MaxHitboxes}
	c.frame(&f, base)
	if c.failed {
		return PosedFrame{}, ErrDamaged
	}
	return f, nil
}

// A poseCoder codes a frame without loss.
type poseCoder struct {
	coder
	rigs         []*world.Rig
	hitboxesLeft int
}

var (
	noEntity snapshot.Entity
	noHitbox world.Hitbox
)

func (c *poseCoder) frame(f, base *PosedFrame) {
	count(&c.coder, &f.Entities, 0, MaxEntities)
	if c.reading {
		f.Names = make([]string, len(f.Entities))
	}
	for i := range f.Entities {
		e := &f.Entities[i]
		number(&c.coder, &e.ID)
		if c.failed || i > 0 && e.ID <= f.Entities[i-1].ID {
			c.fail()
			return
		}
		was := &noEntity
		if k, found := base.Index(e.ID); found {
			was = &base.Entities[k]
		}
		c.name(&f.Names[i])
		c.entity(e, was)
	}
}

// entity codes what seldom changes first, in one stretch, which costs next to nothing once it is compressed.
func (c *poseCoder) entity(e, was *snapshot.Entity) {
	number(&c.coder, &e.Life)
	number(&c.coder, &e.Warp)
	number(&c.coder, &e.Team)
	c.flag(&e.Solid)
	c.rig(&e.Rig)
	number(&c.coder, &e.Animation.Clip)
	number(&c.coder, &e.Animation.Previous)
	c.collider(&e.Collider, was.Collider)
	count(&c.coder, &e.Hitboxes, 0, c.hitboxesLeft)
	c.hitboxesLeft -= len(e.Hitboxes)
	before := func(i int) *world.Hitbox {
		if i < len(was.Hitboxes) {
			return &was.Hitboxes[i]
		}
		return &noHitbox
	}
	for i := range e.Hitboxes {
		h := &e.Hitboxes[i]
		c.name(&h.Name)
		bounded(&c.coder, &h.Shape, world.Sphere, world.Mesh)
		c.collider(&h.Collider, before(i).Collider)
	}

	now, then := EntityNumbers(e), EntityNumbers(was)
	c.changes(now[:], then[:])
	for i := range e.Hitboxes {
		now, then := HitboxNumbers(&e.Hitboxes[i]), HitboxNumbers(before(i))
		c.changes(now[:], then[:])
	}
}

// EntityNumbers lists the real numbers of an entity, in the order that they are stored.
func EntityNumbers(e *snapshot.Entity) [14]*float64 {
	return [...]*float64{
		&e.Pos.X, &e.Pos.Y, &e.Pos.Z, &e.Yaw, &e.Pitch, &e.Crouch, &e.Lean, &e.Rot.X, &e.Rot.Y, &e.Rot.Z, &e.Rot.W,
		&e.Animation.Time, &e.Animation.PreviousTime, &e.Animation.Weight,
	}
}

// HitboxNumbers lists the real numbers of a hitbox, in the order that they are stored.
func HitboxNumbers(h *world.Hitbox) [19]*float64 {
	return [...]*float64{
		&h.A.X, &h.A.Y, &h.A.Z, &h.B.X, &h.B.Y, &h.B.Z, &h.Center.X, &h.Center.Y, &h.Center.Z,
		&h.Rot.X, &h.Rot.Y, &h.Rot.Z, &h.Rot.W, &h.Half.X, &h.Half.Y, &h.Half.Z, &h.Radius, &h.Multiplier, &h.Lean,
	}
}

// changes codes a bit for each number that differs from what it was, and then which of its bits differ. Those of
// a number that has changed a little, or that was a float32, take few bytes.
func (c *poseCoder) changes(now, then []*float64) {
	var changed uint32
	for i := range now {
		if math.Float64bits(*now[i]) != math.Float64bits(*then[i]) {
			changed |= 1 << i
		}
	}
	number(&c.coder, &changed)
	for i := range now {
		was := math.Float64bits(*then[i])
		var flipped uint64
		if changed&(1<<i) != 0 {
			flipped = c.flips(math.Float64bits(*now[i]) ^ was)
		}
		if !c.reading {
			continue
		}
		*now[i] = math.Float64frombits(was ^ flipped)
		if !(math.Abs(*now[i]) <= maxFloat) {
			c.fail()
		}
	}
}

// flips codes a set of bits as the number of zeros at its low end, and the rest as an unsigned varint.
func (c *poseCoder) flips(flipped uint64) uint64 {
	zeros := bits.TrailingZeros64(flipped)
	bounded(&c.coder, &zeros, 0, 63)
	if !c.reading {
		c.buf = binary.AppendUvarint(c.buf, flipped>>zeros)
		return flipped
	}
	rest, size := binary.Uvarint(c.buf)
	if size <= 0 {
		c.fail()
		return 0
	}
	c.buf = c.buf[size:]
	return rest << zeros
}

func (c *poseCoder) name(name *string) {
	c.text(name)
	if len(*name) > MaxName {
		c.fail()
	}
}

func (c *poseCoder) rig(rig **world.Rig) {
	index := slices.Index(c.rigs, *rig)
	bounded(&c.coder, &index, -1, len(c.rigs)-1)
	if c.reading && index >= 0 {
		*rig = c.rigs[index]
	}
}

// collider codes a flag for one that is as it was, and otherwise a flag that one follows, with its name and triangles.
func (c *poseCoder) collider(collider **world.Collider, was *world.Collider) {
	same := *collider == was
	c.flag(&same)
	if same {
		if c.reading {
			*collider = was
		}
		return
	}
	present := *collider != nil
	c.flag(&present)
	if !present {
		return
	}
	var name string
	var triangles, clips []world.Triangle
	if !c.reading {
		name = (*collider).Hitbox(world.Quat{}).Name
		triangles, clips = (*collider).Triangles()
	}
	c.name(&name)
	c.triangles(&triangles)
	c.triangles(&clips)
	if !c.reading {
		return
	}
	made, err := world.NewCollider(triangles, clips)
	if err != nil {
		c.fail()
		return
	}
	*collider = made.Named(name)
}

func (c *poseCoder) triangles(list *[]world.Triangle) {
	const triangleSize = 72
	count(&c.coder, list, 0, len(c.buf)/triangleSize)
	for i := range *list {
		t := &(*list)[i]
		c.vec(&t.A)
		c.vec(&t.B)
		c.vec(&t.C)
	}
}
