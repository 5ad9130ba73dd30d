package delta

import (
	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// Players are most of a snapshot, so their rows have a form of their own. A row starts with the parts of the state
// that have changed, and each part is sent as its difference from a prediction. Players under dead reckoning have
// a plain [layout] instead.

// parts is a set of the parts of a player's state. The parts that most often surprise have the lowest bits.
type parts uint32

const (
	partRest   parts = 1 << iota // the cells of restLayout
	partCrouch                   // the stance
	partTurn                     // yaw and pitch
	partRise                     // y, its velocity, and whether the player is grounded
	partRun                      // x and z, and their velocities
	allParts   parts = 1<<iota - 1
)

// restLayout has a group for each kind of event: a change of weapon, a kill, a death, a lean, and all others.
var restLayout = layout{
	{{stateWeapon, 3, 1}},
	{{stateKills, 32, 2}, {stateScore, 32, 2}},
	{{stateAlive, 1, 1}, {stateDeaths, 32, 0}, {stateLife, 8, 0}},
	{{stateLean, 32, 5}},
	{{stateShots, 8, 0}, {stateKind, 1, 0}, {stateWarp, 8, 0}, {stateTeam, 4, 0}, {stateHidden, 1, 0}},
}

// A playerModel is what the rows of one game's players depend on.
type playerModel struct {
	rate int64
	// gravity is in steps of velocity per second.
	gravity int64
	// clips is empty in a game without an animated rig.
	rest, clips layout
}

func newPlayerModel(gravity float64, rate world.Rate) playerModel {
	return playerModel{rate: int64(rate), gravity: int64(quantise(gravity, speedSteps)), rest: restLayout}
}

func (m *playerModel) addClips() {
	m.rest = restLayout.withRig()
	m.clips = clipGroups
}

// usualParts returns the parts that are likely to change from a state.
func usualParts(was *State) parts {
	switch {
	case was.velocityCells() == [3]int32{}:
		return 0
	case was.Grounded():
		return partTurn | partRun
	default:
		return partTurn | partRun | partRise
	}
}

// writeAll writes the change in the number of slots, and then a row for each slot.
func (m *playerModel) writeAll(w *bitpack.Writer, f, base *Frame, age world.Tick) {
	w.Signed(int32(f.players.rows-base.players.rows), 0)
	motion := m.motionOver(age)
	motion.w = w
	for slot := range f.players.rows {
		was, s := *base.player(slot), f.player(slot)
		if was == *s {
			w.Number(uint32(usualParts(&was)), 0)
			continue
		}
		// One more shot is common enough to have a flag. Any other change in the count is one of the rest.
		oneShot := s.Shots() == was.Shots()+1
		if oneShot {
			was[stateShots] = s[stateShots]
		}
		changed := m.changedParts(&was, s)
		w.Number(uint32(changed^usualParts(&was)), 0)
		w.Flag(oneShot)
		m.clips.write(w, was[:], s[:])
		if changed&partRest != 0 {
			m.rest.write(w, was[:], s[:])
		}
		motion.code(changed, &was, s)
	}
}

// changedParts never returns the empty set, which stands for a row that has not changed at all.
func (m *playerModel) changedParts(was, s *State) (changed parts) {
	change := func(cell int) int32 { return was[cell] ^ s[cell] }
	if change(stateCrouch) != 0 {
		changed |= partCrouch
	}
	if change(stateYaw)|change(statePitch) != 0 {
		changed |= partTurn
	}
	if change(stateY)|change(stateVelY)|change(stateGrounded) != 0 {
		changed |= partRise
	}
	if change(stateX)|change(stateZ)|change(stateVelX)|change(stateVelZ) != 0 {
		changed |= partRun
	}
	if changed == 0 || m.rest.differs(was[:], s[:]) {
		changed |= partRest
	}
	return changed
}

// readAll applies what writeAll wrote to a frame that holds the baseline.
func (m *playerModel) readAll(r *bitpack.Reader, f *Frame, age world.Tick) {
	rows := int64(f.players.rows) + int64(r.Signed(0))
	if rows < 0 || rows > world.MaxPlayers {
		r.Fail()
		return
	}
	f.players.resize(int(rows), stateCells)
	motion := m.motionOver(age)
	motion.r = r
	for slot := range f.players.rows {
		changed := parts(r.Number(0)) ^ usualParts(f.player(slot))
		if changed == 0 {
			continue
		}
		if changed > allParts {
			r.Fail()
			return
		}
		s := (*State)(f.players.edit(slot, stateCells))
		was := *s
		if oneShot := r.Flag(); oneShot {
			s[stateShots] = int32(s.Shots() + 1)
		}
		m.clips.read(r, s[:])
		if changed&partRest != 0 {
			m.rest.read(r, s[:])
		}
		motion.code(changed, &was, s)
	}
}
