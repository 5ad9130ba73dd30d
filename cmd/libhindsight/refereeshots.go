package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/world"
)

//export hs_referee_record
func hs_referee_record(handle C.hs_handle, tick C.int64_t,
	entities *C.const_entity, entitySize, entityCount C.size_t,
	hitboxes *C.const_hitbox, hitboxSize, hitboxCount C.size_t,
) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		if err := r.frame.read(entities, entitySize, entityCount, hitboxes, hitboxSize, hitboxCount); err != nil {
			return err
		}
		if err := r.addNamesAndEyes(); err != nil {
			return err
		}
		landed, err := r.Record(world.Tick(tick), r.entities)
		r.enqueue(landed)
		return err
	})
}

// addNamesAndEyes sets r.entities from the frame that was read last.
func (r *gameReferee) addNamesAndEyes() error {
	r.entities = r.entities[:0]
	for i := range r.frame.given {
		given := &r.frame.given[i]
		name, nameErr := readText("its name", given.name[:])
		eye, eyeErr := goEye(given.has_eye, given.eye)
		if err := cmp.Or(nameErr, eyeErr); err != nil {
			return fmt.Errorf("entities[%d]: %w", i, err)
		}
		r.entities = append(r.entities, referee.Entity{Entity: r.frame.entities[i], Name: name, Eye: eye})
	}
	return nil
}

func goEye(flag C.int32_t, eye C.hs_vec3) (*world.Vec3, error) {
	if flag == 0 {
		return nil, checkUnset("eye", eye)
	}
	return new(goVec(eye)), nil
}

//export hs_referee_observe
func hs_referee_observe(handle C.hs_handle, player C.int64_t, claim *C.const_claim, size C.size_t, clamp *C.int32_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		given, err := readStruct("claim", (*C.hs_claim)(unsafe.Pointer(claim)), size)
		if err != nil {
			return err
		}
		return writeNumber("clamp", clamp, func() (C.int32_t, error) {
			failed, err := r.Observe(world.ID(player), goClaim(given))
			return C.int32_t(failed), err
		})
	})
}

func goClaim(c C.hs_claim) referee.Claim {
	return referee.Claim{
		ClientTick: float64(c.client_tick),
		View:       goView(c.view),
		Ack:        world.Tick(c.ack),
		Recoveries: uint8(c.recoveries),
	}
}

//export hs_referee_attack
func hs_referee_attack(handle C.hs_handle, shot *C.const_shot, shotSize C.size_t, weapon *C.const_weapon, weaponSize C.size_t,
	dirs *C.const_vec3, pellets C.size_t, unseen *C.const_id, unseenCount C.size_t,
) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		s, err := goRefereeShot(shot, shotSize, weapon, weaponSize, dirs, pellets, unseen, unseenCount)
		if err != nil {
			return err
		}
		return r.submit(r.Judge, s)
	})
}

//export hs_referee_blast
func hs_referee_blast(handle C.hs_handle, shot *C.const_shot, shotSize C.size_t, weapon *C.const_weapon, weaponSize C.size_t,
	dirs *C.const_vec3, dirCount C.size_t, unseen *C.const_id, unseenCount C.size_t,
) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		s, err := goRefereeShot(shot, shotSize, weapon, weaponSize, dirs, dirCount, unseen, unseenCount)
		if err != nil {
			return err
		}
		return r.submit(r.Blast, s)
	})
}

func goRefereeShot(shot *C.const_shot, shotSize C.size_t, weapon *C.const_weapon, weaponSize C.size_t,
	dirs *C.const_vec3, pellets C.size_t, unseen *C.const_id, unseenCount C.size_t,
) (*referee.Shot, error) {
	plain, given, shotErr := goShot(shot, shotSize, dirs, pellets)
	eye, eyeErr := goEye(given.has_eye, given.eye)
	w, weaponErr := readWeapon(weapon, weaponSize)
	ids, unseenErr := goUnseen(unseen, unseenCount)
	s := &referee.Shot{
		Shooter:  plain.Shooter,
		Number:   uint32(given.number),
		Team:     plain.Team,
		Unseen:   ids,
		Platform: plain.Platform,
		Origin:   plain.Origin,
		Eye:      eye,
		Dirs:     plain.Dirs,
		Weapon:   &w,
		Latency:  plain.Latency,
		Trusted:  given.trusted != 0,
	}
	if given.has_view != 0 {
		claim := C.hs_claim{client_tick: given.client_tick, view: given.view, ack: given.ack, recoveries: given.recoveries}
		s.Claim = new(goClaim(claim))
	}
	return s, cmp.Or(shotErr, eyeErr, weaponErr, unseenErr)
}
