package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"
	"slices"
	"unsafe"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

//export hs_map_load
func hs_map_load(path *C.const_char, scale C.double, handle *C.hs_handle) C.hs_status {
	return callForHandle("map", handle, func() (any, error) {
		file, err := goString("path", path)
		if err != nil {
			return nil, err
		}
		m, _, err := mapfile.Load(file, mapfile.Options{Scale: float64(scale)})
		return m, err
	})
}

//export hs_map_new
func hs_map_new(corners *C.const_vec3, count C.size_t, handle *C.hs_handle) C.hs_status {
	return callForHandle("map", handle, func() (any, error) {
		triangles, err := goTriangles(corners, count)
		if err != nil {
			return nil, err
		}
		return world.NewMap(world.Level{Triangles: triangles})
	})
}

//export hs_map_new_with_materials
func hs_map_new_with_materials(corners *C.const_vec3, count C.size_t, materialOf *C.const_index,
	materials *C.const_material, materialSize, materialCount C.size_t, handle *C.hs_handle,
) C.hs_status {
	return callForHandle("map", handle, func() (any, error) {
		triangles, trianglesErr := goTriangles(corners, count)
		indices, indicesErr := arrayAt("material_of", (*C.uint16_t)(unsafe.Pointer(materialOf)), C.sizeof_uint16_t, count/3)
		table, tableErr := goMaterials(materials, materialSize, materialCount)
		if err := cmp.Or(trianglesErr, indicesErr, tableErr); err != nil {
			return nil, err
		}
		level := world.Level{Triangles: triangles}
		for i := range indices.count {
			index, _ := indices.get(i) // cannot fail, since a number never grows
			level.MaterialOf = append(level.MaterialOf, uint16(index))
		}
		for _, m := range table {
			level.Materials = append(level.Materials, m.Name)
		}
		return world.NewMap(level)
	})
}

// goMap returns the map that a handle names, or nil for the handle 0.
func goMap(handle C.hs_handle) (*world.Map, error) {
	if handle == 0 {
		return nil, nil
	}
	return immutableValue[*world.Map](uint64(handle), "map")
}

func goTriangles(corners *C.const_vec3, count C.size_t) ([]world.Triangle, error) {
	if count%3 != 0 {
		return nil, fmt.Errorf("there are %d corners; want three for each triangle", count)
	}
	points, err := goVecs("corners", corners, count)
	triangles := make([]world.Triangle, 0, len(points)/3)
	for p := range slices.Chunk(points, 3) {
		triangles = append(triangles, world.Triangle{A: p[0], B: p[1], C: p[2]})
	}
	return triangles, err
}

//export hs_map_corners
func hs_map_corners(handle C.hs_handle, corners *C.hs_vec3, capacity C.size_t, count *C.size_t) C.hs_status {
	return call(func() error {
		return withValue(uint64(handle), "map", func(m *world.Map) error {
			return writeCorners(corners, capacity, count, m.Level().Triangles)
		})
	})
}

// writeCorners lists three corners for each triangle.
func writeCorners(corners *C.hs_vec3, capacity C.size_t, count *C.size_t, triangles []world.Triangle) error {
	points := make([]world.Vec3, 0, 3*len(triangles))
	for _, t := range triangles {
		points = append(points, t.A, t.B, t.C)
	}
	return writeList("corners", corners, C.sizeof_hs_vec3, capacity, count, points, cVec)
}
