package mapfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// A bspFile has the lumps of an IBSP 46 that collision needs.
type bspFile struct {
	entities, textures, planes, models, brushes, sides, vertices, faces lump
}

// A lump is a table of items of one size.
type lump struct {
	name string
	size int
	data []byte
	// used counts the items in the ranges that useRange has accepted.
	used int
}

// A record is an item of a lump. Its methods count in words of four bytes.
type record []byte

func (r record) int(word int) int { return int(int32(binary.LittleEndian.Uint32(r[4*word:]))) }

func (r record) float(word int) float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(r[4*word:])))
}

func (r record) vector(word int) world.Vec3 {
	return yUp(r.float(word), r.float(word+1), r.float(word+2))
}

func openBSP(data []byte) (*bspFile, error) {
	const headerSize = 8 + 17*8
	if len(data) >= 8 {
		if err := checkBSPVersion(data); err != nil {
			return nil, err
		}
	}
	if len(data) < headerSize {
		return nil, fmt.Errorf("the header is cut off at %d bytes; want %d", len(data), headerSize)
	}
	f := &bspFile{}
	// Lumps that are not read are checked too, so that a truncated file is always refused.
	for i, l := range [...]struct {
		name string
		size int
		keep *lump
	}{
		{"entities", 1, &f.entities}, {"textures", 72, &f.textures}, {"planes", 16, &f.planes},
		{"nodes", 1, nil}, {"leaves", 1, nil}, {"leaf faces", 1, nil}, {"leaf brushes", 1, nil},
		{"models", 40, &f.models}, {"brushes", 12, &f.brushes}, {"brush sides", 8, &f.sides},
		{"vertices", 44, &f.vertices}, {"mesh vertices", 1, nil}, {"effects", 1, nil}, {"faces", 104, &f.faces},
		{"lightmaps", 1, nil}, {"light grid", 1, nil}, {"visibility", 1, nil},
	} {
		offset, length := record(data).int(2+2*i), record(data).int(3+2*i)
		if length == 0 {
			offset = 0
		}
		switch {
		case offset < 0 || length < 0 || length > len(data)-offset:
			return nil, fmt.Errorf(
				"lump %s: it has %d bytes from byte %d, but the file has %d, so it is cut off or damaged",
				l.name, length, offset, len(data))
		case length%l.size != 0:
			return nil, fmt.Errorf("lump %s: it has %d bytes; want a multiple of %d", l.name, length, l.size)
		case l.keep != nil:
			*l.keep = lump{name: l.name, size: l.size, data: data[offset : offset+length]}
		}
	}
	return f, nil
}

func checkBSPVersion(data []byte) error {
	magic := string(data[:4])
	version := record(data).int(1)
	var name string
	first := record(data).int(0) // older formats have no magic, and start with their version
	switch {
	case magic == "IBSP" && version == 46:
		return nil
	case magic == "IBSP":
		games := map[int]string{38: " (Quake 2)", 47: " (Quake Live or Wolfenstein)"}
		name = fmt.Sprintf("IBSP %d%s", version, games[version])
	case first == 29:
		name = "BSP 29 (Quake 1)"
	case first == 30:
		name = "BSP 30 (Half-Life)"
	case magic == "BSP2" || magic == "2PSB":
		name = magic + " (Quake 1)"
	case magic == "VBSP":
		name = fmt.Sprintf("VBSP %d (Source)", version)
	case magic == "RBSP" || magic == "FBSP" || magic == "QBSP":
		name = fmt.Sprintf("%s %d", magic, version)
	case bytes.HasPrefix(data, []byte("PK")):
		return fmt.Errorf("the file starts with %s, as a .pk3 or .zip does; unpack the .bsp from its maps folder",
			asset.Quote(magic))
	default:
		return fmt.Errorf("the file starts with %s; want IBSP, as in a Quake 3 level", asset.Quote(magic))
	}
	return fmt.Errorf("the file is %s, and only IBSP 46 (Quake 3) is supported; "+
		"load the level's .map, or export it as glTF or OBJ", name)
}

func (l *lump) count() int { return len(l.data) / l.size }

// at returns an item that is known to exist.
func (l *lump) at(i int) record { return l.data[i*l.size : (i+1)*l.size] }

// get returns an item by an index that came from the file, and so may be out of range.
func (l *lump) get(i int) (record, error) {
	if i < 0 || i >= l.count() {
		return nil, fmt.Errorf("it refers to item %d of lump %s, which has %d", i, l.name, l.count())
	}
	return l.at(i), nil
}

// useRange checks a range of items before it is read. Compilers give each range to
// one owner, and ranges that overlapped freely would multiply the work.
func (l *lump) useRange(first, n int) error {
	const maxReuse = 4
	if n < 0 || n > 0 && (first < 0 || n > l.count()-first) {
		return fmt.Errorf("it refers to %d items from item %d of lump %s, which has %d", n, first, l.name, l.count())
	}
	l.used += n
	if l.used > maxReuse*l.count() {
		return fmt.Errorf("it shares its items of lump %s, which has now been used %d times over; "+
			"compile the level again", l.name, maxReuse)
	}
	return nil
}

// errorAt adds to an error the item in which it was found.
func (l *lump) errorAt(i int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("lump %s, item %d: %w", l.name, i, err)
}
