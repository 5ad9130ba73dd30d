package gltf

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// maxSparse is the most sparse elements in a file, over all of its accessors.
const maxSparse = 3 * world.MaxTriangles

// A component is a type in which glTF stores numbers.
type component struct {
	size Integer
	// one is the stored value that stands for 1 in a normalized accessor.
	one float64
	// index is set if the type may hold indices.
	index bool
	read  func([]byte) float64
}

var components = map[Integer]component{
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

// Widths holds the number of components in each type of scalar or vector that is read.
var Widths = map[string]Integer{"SCALAR": 1, "VEC3": 3, "VEC4": 4}

// An Accessor reads elements in place, so the count that it claims costs no
// memory. Every index below count is safe to read.
type Accessor struct {
	component
	Width, Count Integer
	normalized   bool
	base         bufferView
	// A sparse accessor overrides some elements of base. replaced lists their indices in
	// rising order, and replacements holds their values.
	replaced     *Accessor
	replacements bufferView
}

func (v bufferView) at(i Integer) []byte { return v.data[i*v.stride:] }

func (a *Accessor) element(i Integer) []byte {
	if a.replaced != nil {
		k, found := sort.Find(int(a.replaced.Count), func(k int) int {
			return cmp.Compare(i, a.replaced.Scalar(Integer(k)))
		})
		if found {
			return a.replacements.at(Integer(k))
		}
	}
	return a.base.at(i)
}

// Scalar returns an element that is an index.
func (a *Accessor) Scalar(i Integer) Integer { return Integer(a.read(a.element(i))) }

// Vector returns an element of three numbers.
func (a *Accessor) Vector(i Integer) world.Vec3 {
	b := a.element(i)
	v := world.Vec3{X: a.read(b), Y: a.read(b[a.size:]), Z: a.read(b[2*a.size:])}
	if a.normalized {
		return world.Vec3{X: max(v.X/a.one, -1), Y: max(v.Y/a.one, -1), Z: max(v.Z/a.one, -1)}
	}
	return v
}

// Numbers returns an element of up to four numbers, followed by zeros.
func (a *Accessor) Numbers(i Integer) (n [4]float64) {
	b := a.element(i)
	for k := range a.Width {
		n[k] = a.read(b[k*a.size:])
		if a.normalized {
			n[k] = max(n[k]/a.one, -1)
		}
	}
	return n
}

// Affine returns an element of an accessor from [File.Matrices]. It does not read the last row.
func (a *Accessor) Affine(i Integer) Affine {
	b := a.element(i)
	column := func(n Integer) world.Vec3 {
		c := b[4*n*a.size:]
		return world.Vec3{X: a.read(c), Y: a.read(c[a.size:]), Z: a.read(c[2*a.size:])}
	}
	return Affine{X: column(0), Y: column(1), Z: column(2), Origin: column(3)}
}

// Accessor returns an accessor of scalars or vectors. An error names it.
func (f *File) Accessor(i Integer) (*Accessor, error) {
	return f.accessors.Get("accessor", i, func(i Integer) (*Accessor, error) {
		return f.resolveAccessor(i, Widths, `"VEC3" for positions, "SCALAR" for indices or "VEC4" for rotations`)
	})
}

// Matrices returns an accessor of 4 by 4 matrices. An error names it.
func (f *File) Matrices(i Integer) (*Accessor, error) {
	return f.matrices.Get("accessor", i, func(i Integer) (*Accessor, error) {
		return f.resolveAccessor(i, map[string]Integer{"MAT4": 16}, `"MAT4"`)
	})
}

// resolveAccessor takes the widths of the types that are allowed, and how an error lists those.
func (f *File) resolveAccessor(i Integer, widths map[string]Integer, want string) (*Accessor, error) {
	j, err := f.Doc.Accessors.Get(i)
	if err != nil {
		return nil, err
	}
	a := &Accessor{component: components[j.ComponentType], Width: widths[j.Type], Count: j.Count}
	switch {
	case a.size == 0:
		return nil, fmt.Errorf("its componentType is %d; want 5120 to 5123, 5125 or 5126", j.ComponentType)
	case a.Width == 0:
		return nil, fmt.Errorf("its type is %s; want %s", asset.Quote(j.Type), want)
	case j.BufferView != nil:
		a.base, err = f.elements(*j.BufferView, j.ByteOffset, a.Count, a.Width*a.size)
	case j.Sparse != nil:
		a.base = bufferView{data: make([]byte, a.Width*a.size)} // the same zeros for every element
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
func (f *File) elements(index, offset, count, size Integer) (bufferView, error) {
	v, err := f.views.Get("buffer view", index, f.resolveView)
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
	if end := offset + (count-1)*stride + size; end > Integer(len(v.data)) {
		return bufferView{}, fmt.Errorf("its %d elements end at byte %d, but buffer view %d has only %d",
			count, end, index, len(v.data))
	}
	return bufferView{v.data[offset:], stride}, nil
}

// sparse gives an accessor its replacements.
func (f *File) sparse(a *Accessor, s *sparseJSON) (err error) {
	f.sparseCount += s.Count
	if f.sparseCount > maxSparse {
		return fmt.Errorf("this brings the file to %d sparse elements; the limit is %d", f.sparseCount, maxSparse)
	}
	indices := &Accessor{component: components[s.Indices.ComponentType], Width: 1, Count: s.Count}
	if !indices.index {
		return fmt.Errorf("the componentType of its indices is %d; want 5121, 5123 or 5125", s.Indices.ComponentType)
	}
	indices.base, err = f.elements(s.Indices.BufferView, s.Indices.ByteOffset, s.Count, indices.size)
	if err != nil {
		return err
	}
	last := Integer(-1)
	for k := range s.Count {
		i := indices.Scalar(k)
		if i <= last || i >= a.Count {
			return fmt.Errorf("index %d is %d; want indices that rise and stay below %d", k, i, a.Count)
		}
		last = i
	}
	a.replaced = indices
	a.replacements, err = f.elements(s.Values.BufferView, s.Values.ByteOffset, s.Count, a.Width*a.size)
	return err
}
