package mapfile

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

// The numbers of the lumps that are read.
const (
	lumpEntities = 0
	lumpTextures = 1
	lumpPlanes   = 2
	lumpModels   = 7
	lumpBrushes  = 8
	lumpSides    = 9
	lumpVertices = 10
	lumpFaces    = 13
)

// A testBSP holds the bytes of each lump.
type testBSP [17][]byte

// newBSP starts a file whose texture 0 is a clip, and texture 1 solid.
func newBSP(entities string) *testBSP {
	f := &testBSP{lumpEntities: []byte(ent("worldspawn", "") + entities + "\x00")}
	f.put(lumpTextures, [17]int32{}, int32(0x10000), [17]int32{}, int32(1))
	return f
}

func (f *testBSP) put(lump int, values ...any) {
	for _, v := range values {
		f[lump] = must(binary.Append(f[lump], binary.LittleEndian, v))
	}
}

func (f *testBSP) set(lump, word int, value int32) {
	binary.LittleEndian.PutUint32(f[lump][4*word:], uint32(value))
}

func (f *testBSP) model(blocks ...block) {
	const texture = int32(1)
	f.put(lumpModels, [8]int32{}, int32(len(f[lumpBrushes])/12), int32(len(blocks)))
	for _, b := range blocks {
		f.put(lumpBrushes, int32(len(f[lumpSides])/8), int32(6), texture)
		for side := range 6 {
			var plane [4]float32
			sign := float32(side/3*2 - 1)
			plane[side%3] = sign
			plane[3] = sign * float32(b[side])
			f.put(lumpSides, int32(len(f[lumpPlanes])/16), texture)
			f.put(lumpPlanes, plane[:])
		}
	}
}

func (f *testBSP) bytes() []byte {
	header, body := []byte("IBSP\x2e\x00\x00\x00"), []byte{}
	for _, lump := range f {
		header = must(binary.Append(header, binary.LittleEndian, []int32{int32(144 + len(body)), int32(len(lump))}))
		body = append(body, lump...)
	}
	return append(header, body...)
}

// archBSP has a slab, the arch, a door, and a trigger with an origin.
func archBSP() *testBSP {
	f := newBSP(startAt("0 0 24") + ent("trigger_hurt", "", "model", "*1", "origin", "320 0 0") +
		ent("func_door", "", "model", "*2"))
	f.model(slab)
	f.model(block{-32, -32, 0, 32, 32, 32})
	f.model(block{64, 0, 0, 96, 32, 64})
	for i := range 9 {
		f.put(lumpVertices, [11]float32{float32(i%3*64 - 64), float32(64 + i/3*32), float32(i % 3 % 2 * 128)})
	}
	f.put(lumpFaces, [26]int32{0: 1, 2: 2, 4: 9, 24: 3, 25: 3})
	f.set(lumpModels, 7, 1)
	return f
}

func TestBSPLoadsAsItsSource(t *testing.T) {
	m, warnings := mustLoad(t, write(t, "a.BSP", archBSP().bytes()))
	want, _ := loadMap(t, ent("worldspawn", slab.text("stone")+arch)+startAt("0 0 24")+
		ent("trigger_hurt", block{288, -32, 0, 352, 32, 32}.text("trigger")))
	got := m.Level()
	equal(t, "triangles", got.Triangles, want.Triangles)
	equal(t, "spawns", got.Spawns, want.Spawns)
	equal(t, "warnings", warnings, []string{moversOff + `left out doors, lifts and other separate solids: 1 "func_door"`})
	if len(got.Volumes) != 1 || got.Volumes[0].Bounds != want.Volumes[0].Bounds {
		t.Errorf("volumes = %v, want %v", got.Volumes, want.Volumes)
	}

	f := archBSP()
	f.set(lumpBrushes, 2, 0)
	m, _ = mustLoad(t, write(t, "a.bsp", f.bytes()))
	if len(m.Level().Clips) != 12 {
		t.Errorf("a clip brush gives %d clips, want 12", len(m.Level().Clips))
	}
}

func TestBadBSP(t *testing.T) {
	nan := int32(math.Float32bits(float32(math.NaN())))
	for _, c := range []struct {
		lump, word int
		value      int32
		want       string
	}{
		{lumpEntities, 0, 0x20202020, "lump entities, line 1: found"},
		{lumpModels, 9, math.MaxInt32, "lump models, item 0: it refers to 2147483647 items from item 0 of lump brushes, which has 3"},
		{lumpModels, 6, -1, "lump models, item 0: it refers to 1 items from item -1 of lump faces"},
		{lumpBrushes, 1, 5000, "lump brushes, item 0: the brush has 5000 sides"},
		{lumpBrushes, 1, -1, "lump brushes, item 0: it refers to -1 items"},
		{lumpBrushes, 5, 2, "lump brushes, item 1: it refers to item 2 of lump textures"},
		{lumpSides, 2, 18, "lump brush sides, item 1: it refers to item 18 of lump planes"},
		{lumpPlanes, 0, 0, "lump planes, item 0: its normal is 0 long"},
		{lumpPlanes, 7, nan, "lump planes, item 1: its normal is 1 long and its distance is NaN"},
		{lumpVertices, 11, nan, "lump vertices, item 1: its position is NaN"},
		{lumpFaces, 24, 5, "lump faces, item 0: the patch has 9 vertices; want 5 by 3"},
		{lumpFaces, 3, 1, "lump faces, item 0: it refers to 9 items from item 1 of lump vertices"},
	} {
		f := archBSP()
		f.set(c.lump, c.word, c.value)
		refused(t, write(t, "a.bsp", f.bytes()), c.want)
	}

	f := archBSP()
	f[lumpFaces] = slices.Repeat(f[lumpFaces], 100)
	f.set(lumpModels, 7, 100)
	refused(t, write(t, "a.bsp", f.bytes()), "lump faces, item 4: it shares its items of lump vertices")

	f = newBSP(ent("trigger_hurt", "", "model", "*1"))
	f.model(slab)
	refused(t, write(t, "a.bsp", f.bytes()), `lump entities, item 1: its model is "*1"; want *0 to *0`)

	whole := archBSP().bytes()
	for n := range whole {
		if err := readBSP(memorySource(whole[:n]), &draft{scale: 1}); err == nil {
			t.Fatalf("a file cut at byte %d loads", n)
		}
	}
}

func TestOtherBSPsAreRefusedByName(t *testing.T) {
	for header, want := range map[string]string{
		"IBSP\x26\x00\x00\x00": "IBSP 38 (Quake 2), and only IBSP 46 (Quake 3) is supported; load the level's .map",
		"IBSP\x2f\x00\x00\x00": "IBSP 47 (Quake Live",
		"\x1d\x00\x00\x00abcd": "BSP 29 (Quake 1)",
		"VBSP\x14\x00\x00\x00": "VBSP 20 (Source)",
		"PK\x03\x04abcd":       "unpack the .bsp",
		"<html></html>":        "want IBSP",
	} {
		refused(t, write(t, "a.bsp", header), want)
	}
}
