package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"errors"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// goShot converts the fields that a judge reads. It also returns the caller's struct, which has a referee's too.
func goShot(shot *C.const_shot, size C.size_t, dirs *C.const_vec3, pellets C.size_t) (s hitreg.Shot, given C.hs_shot, err error) {
	given, err = readStruct("shot", (*C.hs_shot)(unsafe.Pointer(shot)), size)
	if err != nil {
		return s, given, err
	}
	s = hitreg.Shot{
		Shooter:  world.ID(given.shooter),
		Team:     int(given.team),
		Platform: world.ID(given.platform),
		Origin:   goVec(given.origin),
	}
	s.Dirs, err = goVecs("dirs", dirs, pellets)
	if err != nil {
		return s, given, err
	}
	switch view := given.view; {
	case given.has_view == 0 && view != C.hs_view{}:
		return s, given, errors.New("the shot has a view, but has_view is not set")
	case given.has_view == 0:
		s.Latency, err = goDuration("the shot's latency", given.latency, time.Hour)
		return s, given, err
	case given.latency != 0:
		return s, given, errors.New("the shot has both a view and a latency; keep one")
	default:
		s.View = new(goView(view))
		return s, given, cmp.Or(checkTick(view.from), checkTick(view.to))
	}
}

func goUnseen(unseen *C.const_id, count C.size_t) (ids []world.ID, err error) {
	a, err := arrayAt("unseen", (*C.int64_t)(unsafe.Pointer(unseen)), C.sizeof_int64_t, count)
	for i := range a.count {
		id, _ := a.get(i) // cannot fail, since a number never grows
		ids = append(ids, world.ID(id))
	}
	return ids, err
}
