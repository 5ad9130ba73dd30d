package main

// #include "exports.h"
import "C"

import "github.com/hindsight/hindsight/world"

//export hs_collider_new
func hs_collider_new(corners *C.const_vec3, count C.size_t, handle *C.hs_handle) C.hs_status {
	return callForHandle("collider", handle, func() (any, error) {
		triangles, err := goTriangles(corners, count)
		if err != nil {
			return nil, err
		}
		return world.NewCollider(triangles, nil)
	})
}

// goCollider returns the collider that a handle names, or nil for the handle 0.
func goCollider(handle C.hs_handle) (collider *world.Collider, err error) {
	if handle != 0 {
		collider, err = immutableValue[*world.Collider](uint64(handle), "collider")
	}
	return collider, err
}
