package wire

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// writeCollider returns zero for none, which leaves the field out.
func writeCollider(b *builder, c *world.Collider) offset {
	if c == nil {
		return 0
	}
	triangles, clips := c.Triangles()
	vertices, indices := writeSurface(b, triangles, clips)
	fb.ColliderStart(b)
	fb.ColliderAddVertices(b, vertices)
	fb.ColliderAddIndices(b, indices)
	fb.ColliderAddClips(b, uint32(len(clips)))
	return fb.ColliderEnd(b)
}

// readCollider takes its triangles out of a budget. Many tables can point to one list, so without that a small
// buffer could claim any amount of memory.
func readCollider(t *fb.Collider, budget *int) *world.Collider {
	if t == nil {
		return nil
	}
	triangles, clips := readSurface(t, budget)
	c, err := world.NewCollider(triangles, clips)
	if err != nil {
		panic(violation(err.Error()))
	}
	return c
}

func writeMover(b *builder, m *world.Mover) offset {
	class := b.CreateString(m.Class)
	name := b.CreateString(m.Name)
	collider := writeCollider(b, m.Collider)
	path := writeVector(b, m.Path, fb.MoverStartPathVector, func(k *world.Keyframe) {
		fb.CreateKeyframe(b, int64(k.Time), k.Pos.X, k.Pos.Y, k.Pos.Z, k.Rot.X, k.Rot.Y, k.Rot.Z, k.Rot.W)
	})
	regions := writeVector(b, m.Regions, fb.MoverStartRegionsVector, func(r *world.Bounds) {
		fb.CreateBounds(b, r.Min.X, r.Min.Y, r.Min.Z, r.Max.X, r.Max.Y, r.Max.Z)
	})
	targets := writeVector(b, m.Targets, fb.MoverStartTargetsVector, func(i *int) { b.PrependUint16(uint16(*i)) })
	fb.MoverStart(b)
	fb.MoverAddDelay(b, int64(m.Delay))
	fb.MoverAddWait(b, int64(m.Wait))
	fb.MoverAddClassName(b, class)
	fb.MoverAddName(b, name)
	fb.MoverAddCollider(b, collider)
	fb.MoverAddPath(b, path)
	fb.MoverAddRegions(b, regions)
	fb.MoverAddTargets(b, targets)
	fb.MoverAddGroup(b, uint16(m.Group))
	fb.MoverAddCycle(b, uint8(m.Cycle))
	fb.MoverAddOnTouch(b, m.OnTouch)
	fb.MoverAddOnShot(b, m.OnShot)
	fb.MoverAddPushes(b, m.Pushes)
	return fb.MoverEnd(b)
}

// readMover takes the mover's triangles and keyframes out of a budget, and leaves the ranges of its numbers for
// [world.NewMap] to check.
func readMover(t *fb.Mover, budget *int) world.Mover {
	require(len(t.ClassName())+len(t.Name()) <= 2*world.MaxMaterialName, "a mover's name is too long")
	m := world.Mover{
		Class:    string(t.ClassName()),
		Name:     string(t.Name()),
		Collider: readCollider(required(t.Collider(nil)), budget),
		Cycle:    world.Cycle(t.Cycle()),
		Delay:    time.Duration(t.Delay()),
		Wait:     time.Duration(t.Wait()),
		OnTouch:  t.OnTouch(),
		OnShot:   t.OnShot(),
		Group:    int(t.Group()),
		Pushes:   t.Pushes(),
	}
	var key fb.Keyframe
	for i := range checkLength(t.PathLength(), min(world.MaxMoverKeyframes, *budget)) {
		t.Path(&key, i)
		m.Path = append(m.Path, world.Keyframe{Time: time.Duration(key.Time()), Pos: readVec(key.Pos(nil)), Rot: readQuat(key.Rot(nil))})
	}
	*budget -= len(m.Path)
	var region fb.Bounds
	for i := range checkLength(t.RegionsLength(), world.MaxMoverTriggers) {
		t.Regions(&region, i)
		m.Regions = append(m.Regions, world.Bounds{Min: readVec(region.Min(nil)), Max: readVec(region.Max(nil))})
	}
	for i := range checkLength(t.TargetsLength(), world.MaxMoverTriggers) {
		m.Targets = append(m.Targets, int(t.Targets(i)))
	}
	return m
}
