package mapfile

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/hindsight/hindsight/world"
)

// maxSparse is the most sparse elements in a file, over all of its accessors.
const maxSparse = 3 * world.MaxTriangles

// A component is a type in which glTF stores numbers.
type component struct {
	size integer
	// one is the stored value that stands for 1 in a normalized accessor.
	one float64
	// index is set if the type may hold indices.
	index bool
	read  func([]byte) float64
}

var components = map[integer]component{
	5120: {size: 1, one: math.MaxInt8, read: readInt8},
	5121: {size: 1, one: math.MaxUint8, index: true, read: readUint8},
	5122: {size: 2, one: math.MaxInt16, read: readInt16},
	5123: {size: 2, one: math.MaxUint16, index: true, read: readUint16},
	5125: {size: 4, one: math.MaxUint32, index: true, read: readUint32},
	5126: {size: 4, one: 1, read: readFloat32},
}

func readInt8(b []byte) float64   { return float64(int8(b[0])) }
func readUint8(b []byte) float64  { return float64(b[0]) }
func readInt16(b []byte) float64  { return float64(int16(binary.LittleEndian.Uint16(b))) }
func readUint16(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }
func readUint32(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }
func readFloat32(b []byte) float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))
}

// widths holds the number of components in the elements that a level uses.
var widths = map[string]integer{"SCALAR": 1, "VEC3": 3, "VEC4": 4}

// An accessor reads elements in place, so the count that it claims costs no
// memory. Every index below count is safe to read.
type accessor struct {
	component
	width, count integer
	normalized   bool
	base         bufferView
	// A sparse accessor overrides some elements of base. replaced lists their indices in
	// rising order, and replacements holds their values.
	replaced     *accessor
	replacements bufferView
}

func (v bufferView) at(i integer) []byte { return v.data[i*v.stride:] }

func (a *accessor) element(i integer) []byte {
	if a.replaced != nil {
		k, found := sort.Find(int(a.replaced.count), func(k int) int {
			return cmp.Compare(i, a.replaced.scalar(integer(k)))
		})
		if found {
			return a.replacements.at(integer(k))
		}
	}
	return a.base.at(i)
}

func (a *accessor) scalar(i integer) integer { return integer(a.read(a.element(i))) }

func (a *accessor) vector(i integer) world.Vec3 {
	b := a.element(i)
	v := world.Vec3{X: a.read(b), Y: a.read(b[a.size:]), Z: a.read(b[2*a.size:])}
	if a.normalized {
		return world.Vec3{X: max(v.X/a.one, -1), Y: max(v.Y/a.one, -1), Z: max(v.Z/a.one, -1)}
	}
	return v
}

// numbers returns an element of any width, followed by zeros.
func (a *accessor) numbers(i integer) (n [4]float64) {
	b := a.element(i)
	for k := range a.width {
		n[k] = a.read(b[k*a.size:])
		if a.normalized {
			n[k] = max(n[k]/a.one, -1)
		}
	}
	return n
}

func (f *gltfFile) resolveAccessor(i integer) (*accessor, error) {
	j, err := f.doc.Accessors.get(i)
	if err != nil {
		return nil, err
	}
	a := &accessor{component: components[j.ComponentType], width: widths[j.Type], count: j.Count}
	switch {
	case a.size == 0:
		return nil, fmt.Errorf("its componentType is %d; want 5120 to 5123, 5125 or 5126", j.ComponentType)
	case a.width == 0:
		return nil, fmt.Errorf(`its type is %s; want "VEC3" for positions, "SCALAR" for indices or "VEC4" for rotations`,
			quote(j.Type))
	case j.BufferView != nil:
		a.base, err = f.elements(*j.BufferView, j.ByteOffset, a.count, a.width*a.size)
	case j.Sparse != nil:
		a.base = bufferView{data: make([]byte, a.width*a.size)} // the same zeros for every element
	default:
		err = errors.New("it has no bufferView; want its data in one, so export the file without compression")
	}
	if err != nil {
		return nil, err
	}
	a.normalized = j.Normalized && a.one > 1
	if j.Sparse != nil {
		if err := f.sparse(a, j.Sparse); err != nil {
			return nil, fmt.Errorf("sparse: %w", err)
		}
	}
	return a, nil
}

// elements returns the part of a buffer view that holds count elements of a
// size, with the stride filled in.
func (f *gltfFile) elements(index, offset, count, size integer) (bufferView, error) {
	v, err := f.views.get("buffer view", index, f.resolveView)
	if err != nil {
		return bufferView{}, err
	}
	stride := cmp.Or(v.stride, size)
	if stride < size {
		return bufferView{}, fmt.Errorf("buffer view %d has a byteStride of %d; want at least the %d of an element",
			index, stride, size)
	}
	if count == 0 {
		return bufferView{}, nil
	}
	if end := offset + (count-1)*stride + size; end > integer(len(v.data)) {
		return bufferView{}, fmt.Errorf("its %d elements end at byte %d, but buffer view %d has only %d",
			count, end, index, len(v.data))
	}
	return bufferView{v.data[offset:], stride}, nil
}

// sparse gives an accessor its replacements.
func (f *gltfFile) sparse(a *accessor, s *gltfSparse) (err error) {
	f.sparseCount += s.Count
	if f.sparseCount > maxSparse {
		return fmt.Errorf("this brings the file to %d sparse elements; the limit is %d", f.sparseCount, maxSparse)
	}
	indices := &accessor{component: components[s.Indices.ComponentType], width: 1, count: s.Count}
	if !indices.index {
		return fmt.Errorf("the componentType of its indices is %d; want 5121, 5123 or 5125", s.Indices.ComponentType)
	}
	indices.base, err = f.elements(s.Indices.BufferView, s.Indices.ByteOffset, s.Count, indices.size)
	if err != nil {
		return err
	}
	last := integer(-1)
	for k := range s.Count {
		i := indices.scalar(k)
		if i <= last || i >= a.count {
			return fmt.Errorf("index %d is %d; want indices that rise and stay below %d", k, i, a.count)
		}
		last = i
	}
	a.replaced = indices
	a.replacements, err = f.elements(s.Values.BufferView, s.Values.ByteOffset, s.Count, a.width*a.size)
	return err
}
