package main

// #include "exports.h"
import "C"

import "unsafe"

// firstPublishedSize returns the size that a struct had in the first hindsight.h that declared it.
// A caller that was built with that header still passes that size.
func firstPublishedSize[T any](v *T) uintptr {
	switch v := any(v).(type) {
	case *C.hs_client_options:
		return unsafe.Offsetof(v.match)
	case *C.hs_event:
		return unsafe.Offsetof(v.resumed)
	case *C.hs_audience:
		return unsafe.Offsetof(v.server)
	case *C.hs_self:
		return unsafe.Offsetof(v.frozen)
	case *C.hs_hitbox:
		return unsafe.Offsetof(v.multiplier)
	case *C.hs_entity:
		return unsafe.Offsetof(v.lean)
	case *C.hs_shot:
		return unsafe.Offsetof(v.platform)
	case *C.hs_impact:
		return unsafe.Offsetof(v.backstab)
	case *C.hs_verdict:
		return unsafe.Offsetof(v.flight)
	case *C.hs_weapon:
		return unsafe.Offsetof(v.damage)
	case *C.hs_player:
		return unsafe.Offsetof(v.score)
	case *C.hs_fired:
		return unsafe.Offsetof(v.view)
	case *C.hs_stats:
		return unsafe.Offsetof(v.latest_ping)
	}
	return unsafe.Sizeof(*v)
}
