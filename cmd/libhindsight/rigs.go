package main

// #include "exports.h"
import "C"

import (
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// rigIndex returns the index of an animated rig of the match, or -1 for any other rig and for nil.
func (c *gameClient) rigIndex(rig *world.Rig) C.int32_t {
	return C.int32_t(slices.Index(c.matchRigs(), rig))
}

// withSkeleton calls f with the skeleton of the rig that has an index. Outside a match, every index gives an empty one.
func withSkeleton(handle C.hs_handle, index C.int32_t, f func(*world.Skeleton) error) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		if !c.Playing() {
			return f(&world.Skeleton{})
		}
		rigs := c.matchRigs()
		if index < 0 || int(index) >= len(rigs) {
			return fmt.Errorf("%d is not the index of an animated rig; the match has %d", index, len(rigs))
		}
		return f(rigs[index].Skeleton())
	})
}

//export hs_client_rigs
func hs_client_rigs(handle C.hs_handle, rigs *C.hs_rig, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("rigs", rigs, size, capacity, count, c.matchRigs(), cRig)
	})
}

func cRig(rig *world.Rig) C.hs_rig {
	s := rig.Skeleton()
	return C.hs_rig{
		name:       cName(s.Name),
		scale:      C.double(s.Scale),
		fade:       cSeconds(s.Fade),
		clip_count: C.uint32_t(len(s.Clips)),
		bend_count: C.uint32_t(len(bendingJoints(s))),
	}
}

//export hs_client_rig_clips
func hs_client_rig_clips(handle C.hs_handle, rig C.int32_t, clips *C.hs_clip, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withSkeleton(handle, rig, func(s *world.Skeleton) error {
		return writeList("clips", clips, size, capacity, count, s.Clips, cClip)
	})
}

func cClip(clip world.Clip) C.hs_clip {
	return C.hs_clip{
		name:     cLongName(clip.Name),
		duration: cSeconds(clip.Duration),
		travel:   cVec(clip.Travel),
		loops:    cBool(clip.Loops),
	}
}

//export hs_client_rig_bends
func hs_client_rig_bends(handle C.hs_handle, rig C.int32_t, bends *C.hs_bend, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withSkeleton(handle, rig, func(s *world.Skeleton) error {
		return writeList("bends", bends, size, capacity, count, bendingJoints(s), cBend)
	})
}

// bendingJoints returns the joints that follow the pitch or the lean, each parent before its children.
func bendingJoints(s *world.Skeleton) (bending []world.Joint) {
	for _, joint := range s.Joints {
		if joint.Pitch != 0 || joint.Lean != 0 {
			bending = append(bending, joint)
		}
	}
	return bending
}

func cBend(joint world.Joint) C.hs_bend {
	return C.hs_bend{name: cLongName(joint.Name), pitch: C.double(joint.Pitch), lean: C.double(joint.Lean)}
}

// cAnimation returns the two layers of an entity, or zeros unless its rig is animated.
func cAnimation(e *snapshot.Entity) C.hs_layers {
	if e.Rig.Skeleton() == nil {
		return C.hs_layers{}
	}
	layers := e.Rig.Layers(e.Animation)
	return C.hs_layers{current: cLayer(layers[0]), previous: cLayer(layers[1])}
}

func cLayer(layer world.Layer) C.hs_layer {
	return C.hs_layer{clip: C.int32_t(layer.Clip), time: C.double(layer.Time), weight: C.double(layer.Weight)}
}
