package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"
	"slices"
	"unsafe"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// A flight is a projectile that a judge has launched, and whose verdict has not been polled.
type flight struct {
	hitreg.Flight
	id      C.int64_t
	shooter world.ID
	verdict hitreg.Verdict
	landed  bool
}

//export hs_judge_set_cover_grace
func hs_judge_set_cover_grace(handle C.hs_handle, seconds C.double) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		if seconds < 0 {
			j.CoverGrace = nil
			return nil
		}
		grace, err := goDuration("the cover grace", seconds, hitreg.MaxWindow)
		if err == nil {
			j.CoverGrace = &grace
		}
		return err
	})
}

//export hs_judge_set_materials
func hs_judge_set_materials(handle C.hs_handle, materials *C.const_material, size, count C.size_t) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		table, err := goMaterials(materials, size, count)
		if err != nil {
			return err
		}
		return j.SetMaterials(table)
	})
}

func goMaterials(first *C.const_material, size, count C.size_t) (table []world.Material, err error) {
	a, err := arrayAt("materials", (*C.hs_material)(unsafe.Pointer(first)), size, count)
	for i := range a.count {
		given, getErr := a.get(i)
		name, nameErr := readText("its name", given.name[:])
		if err := cmp.Or(getErr, nameErr); err != nil {
			return nil, fmt.Errorf("materials[%d]: %w", i, err)
		}
		table = append(table, world.Material{Name: name, Cost: float64(given.cost)})
	}
	return table, err
}

//export hs_judge_attack
func hs_judge_attack(handle C.hs_handle, shot *C.const_shot, shotSize C.size_t, weapon *C.const_weapon, weaponSize C.size_t,
	dirs *C.const_vec3, pellets C.size_t, unseen *C.const_id, unseenCount C.size_t, verdict *C.hs_verdict, verdictSize C.size_t,
) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		s, shotErr := goAttack(shot, shotSize, weapon, weaponSize, dirs, pellets)
		return j.answer(j.Judge.Judge, &s, shotErr, unseen, unseenCount, verdict, verdictSize)
	})
}

//export hs_judge_blast
func hs_judge_blast(handle C.hs_handle, shot *C.const_shot, shotSize C.size_t, weapon *C.const_weapon, weaponSize C.size_t,
	dirs *C.const_vec3, dirCount C.size_t, unseen *C.const_id, unseenCount C.size_t, verdict *C.hs_verdict, verdictSize C.size_t,
) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		s, shotErr := goAttack(shot, shotSize, weapon, weaponSize, dirs, dirCount)
		return j.answer(j.Blast, &s, shotErr, unseen, unseenCount, verdict, verdictSize)
	})
}

func goAttack(shot *C.const_shot, shotSize C.size_t, weapon *C.const_weapon, weaponSize C.size_t, dirs *C.const_vec3, pellets C.size_t) (hitreg.Shot, error) {
	s, _, shotErr := goShot(shot, shotSize, dirs, pellets)
	w, weaponErr := goWeapon(weapon, weaponSize)
	s.Weapon = &w
	return s, cmp.Or(shotErr, weaponErr)
}

// answer puts a shot to one of the judge's methods, unless there was an error in reading it.
func (j *judge) answer(ask func(*hitreg.Shot, *hitreg.Verdict) error, s *hitreg.Shot, shotErr error,
	unseen *C.const_id, unseenCount C.size_t, verdict *C.hs_verdict, verdictSize C.size_t,
) error {
	ids, unseenErr := goUnseen(unseen, unseenCount)
	out, verdictErr := arrayAt("verdict", verdict, verdictSize, 1)
	if err := cmp.Or(shotErr, unseenErr, verdictErr); err != nil {
		return err
	}
	s.Unseen = ids
	if err := ask(s, &j.verdict); err != nil {
		return err
	}
	out.set(0, cVerdict(&j.verdict))
	return nil
}

//export hs_judge_launch
func hs_judge_launch(handle C.hs_handle, id C.int64_t, shot *C.const_shot, shotSize C.size_t,
	weapon *C.const_weapon, weaponSize C.size_t, dir *C.const_vec3,
) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		s, err := goAttack(shot, shotSize, weapon, weaponSize, dir, 1)
		if err != nil {
			return err
		}
		if len(j.flights) == C.HS_MAX_FLIGHTS {
			return fmt.Errorf("%d projectiles are flying or have not been polled, which is the limit", len(j.flights))
		}
		f := &flight{id: id, shooter: s.Shooter}
		f.Flight, err = j.Launch(&s, &f.verdict)
		if err != nil {
			return err
		}
		j.fly(f)
		j.flights = append(j.flights, f)
		return nil
	})
}

// fly takes a projectile as far as the newest frame.
func (j *judge) fly(f *flight) {
	f.landed = f.landed || j.Fly(&f.Flight, j.history.Newest().Tick, &f.verdict)
}

//export hs_judge_poll
func hs_judge_poll(handle C.hs_handle, id *C.int64_t, verdict *C.hs_verdict, size C.size_t) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		if id == nil {
			return nullPointer("id")
		}
		return writeStruct("verdict", verdict, size, func() (C.hs_verdict, error) {
			i := slices.IndexFunc(j.flights, func(f *flight) bool { return f.landed })
			if i < 0 {
				return C.hs_verdict{}, errNoEvent
			}
			*id = j.flights[i].id
			j.verdict = j.flights[i].verdict
			j.flights = slices.Delete(j.flights, i, i+1)
			return cVerdict(&j.verdict), nil
		})
	})
}

//export hs_judge_projectiles
func hs_judge_projectiles(handle C.hs_handle, projectiles *C.hs_projectile, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withJudge(handle, func(j *judge) error {
		flying := slices.DeleteFunc(slices.Clone(j.flights), func(f *flight) bool { return f.landed })
		return writeList("projectiles", projectiles, size, capacity, count, flying, func(f *flight) C.hs_projectile {
			return C.hs_projectile{id: f.id, shooter: C.int64_t(f.shooter), weapon: -1, pos: cVec(f.Position())}
		})
	})
}

//export hs_judge_impacts
func hs_judge_impacts(handle C.hs_handle, impacts *C.hs_impact, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withJudge(handle, func(j *judge) error { return writeImpacts(impacts, size, capacity, count, &j.verdict) })
}

//export hs_judge_passages
func hs_judge_passages(handle C.hs_handle, passages *C.hs_passage, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withJudge(handle, func(j *judge) error { return writePassages(passages, size, capacity, count, &j.verdict) })
}

//export hs_judge_blast_targets
func hs_judge_blast_targets(handle C.hs_handle, targets *C.hs_blast_target, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withJudge(handle, func(j *judge) error { return writeBlastTargets(targets, size, capacity, count, &j.verdict) })
}
