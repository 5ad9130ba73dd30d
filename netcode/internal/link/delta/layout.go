package delta

import (
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// A column describes how one cell of a row is sent.
type column struct {
	cell int
	// width is the number of bits at which the value, and so its change, wraps.
	width uint
	// order is the order of the Exp-Golomb code for its change: about the bits of a usual change.
	order uint
}

// A layout is the table that drives a row's delta. Its columns are in groups that tend to change together.
type layout [][]column

var (
	horizontal = []column{{stateVelX, 32, 3}, {stateVelZ, 32, 3}, {stateX, 32, 3}, {stateZ, 32, 3}}
	vertical   = []column{{stateVelY, 32, 3}, {stateY, 32, 3}, {stateCrouch, 7, 0}, {stateGrounded, 1, 0}}
	facing     = []column{{stateYaw, angleBits, 4}, {statePitch, 32, 1}}
	upperBody  = []column{{stateShots, 8, 2}, {stateLean, 32, 0}}
	seldom     = []column{
		{stateKind, 1, 0}, {stateAlive, 1, 0}, {stateLife, 8, 0}, {stateWarp, 8, 0}, {stateWeapon, 3, 0},
		{stateKills, 32, 0}, {stateDeaths, 32, 0}, {stateScore, 32, 0}, {stateTeam, 4, 0}, {stateHidden, 1, 0},
	}
)

// reckonedLayout is for players under dead reckoning. Their positions are not predicted.
var reckonedLayout = layout{
	{
		{stateVelX, 32, 3}, {stateVelZ, 32, 3}, {stateX, 32, 7}, {stateZ, 32, 7},
		{stateSince, sinceBits, 3}, {stateDriftX, 32, 5}, {stateDriftZ, 32, 5},
	},
	append([]column{{stateDriftY, 32, 0}, {stateFall, 32, 0}}, vertical...),
	facing, upperBody, seldom,
}

var objectLayout = layout{
	horizontal, vertical, facing,
	{{stateRotX, 32, 0}, {stateRotY, 32, 6}, {stateRotZ, 32, 0}, {stateRotW, 32, 6}},
	{{stateKind, 7, 0}, {stateLife, lifeBits, 0}, {stateWarp, 8, 0}, {stateHealth, 32, 0}, {stateTeam, 4, 0}, {stateHidden, 1, 0}},
}

// scoreLayout is for the clock, and for a team's score.
var scoreLayout = layout{{{0, 32, 0}}}

var ownLayout = layout{
	{{ownX, 32, 9}, {ownZ, 32, 9}, {ownVelX, 32, 8}, {ownVelZ, 32, 8}},
	{{ownY, 32, 8}, {ownVelY, 32, 9}, {ownCrouch, 7, 0}, {ownGrounded, 1, 0}},
	{{ownCooldown, 32, 10}},
	{{ownReloading, 32, 3}},
	append(eachWeapon(ownAmmo, 32), column{ownShots, 8, 0}),
	{
		{ownWeapon, 3, 0}, {ownWarp, 8, 0}, {ownSpawnYaw, 16, 0}, {ownLife, 8, 0}, {ownHealth, 32, 0}, {ownTeam, 4, 0},
		{ownMatch, 32, 0},
	},
	append(eachWeapon(ownReserve, 15),
		column{ownMissing, 8, 0}, column{ownLimited, 8, 0}, column{ownFrozen, 31, 0}, column{ownHaste, 32, 0}, column{ownPaused, 32, 0}),
	{{ownStreak, 7, 0}, {ownRecovering, 15, 2}, {ownSights, 15, 0}, {ownPushIn, 8, 0}, {ownPushX, 32, 0}, {ownPushY, 32, 0}, {ownPushZ, 32, 0}},
	{
		{ownLean, 32, 0}, {ownPlatformLow, 32, 0}, {ownPlatformHigh, 32, 0}, {ownRideX, 32, 0}, {ownRideY, 32, 0}, {ownRideZ, 32, 0},
		{ownRideRotX, 32, 0}, {ownRideRotY, 32, 0}, {ownRideRotZ, 32, 0}, {ownRideRotW, 32, 0},
	},
}

func eachWeapon(first int, width uint) (columns []column) {
	for i := range world.MaxWeapons {
		columns = append(columns, column{first + i, width, 0})
	}
	return columns
}

// write sends a flag for each group and, if it is set, the change of each of the group's columns.
func (l layout) write(w *bitpack.Writer, base, row []int32) {
	for _, group := range l {
		var differs int32
		for i := range group {
			differs |= base[group[i].cell] ^ row[group[i].cell]
		}
		w.Flag(differs != 0)
		if differs == 0 {
			continue
		}
		for _, c := range group {
			unused := 32 - c.width
			w.Signed((row[c.cell]-base[c.cell])<<unused>>unused, c.order) // wrapped to the width, with its sign
		}
	}
}

// differs reports whether two rows differ in any of the layout's columns.
func (l layout) differs(base, row []int32) bool {
	var differs int32
	for _, group := range l {
		for i := range group {
			differs |= base[group[i].cell] ^ row[group[i].cell]
		}
	}
	return differs != 0
}

// read applies a delta to a row that holds the baseline.
func (l layout) read(r *bitpack.Reader, row []int32) {
	for _, group := range l {
		if changed := r.Flag(); !changed {
			continue
		}
		for _, c := range group {
			mask := uint32(uint64(1)<<(c.width&63) - 1)
			row[c.cell] = int32(uint32(row[c.cell]+r.Signed(c.order)) & mask)
		}
	}
}

// writeFields sends a flag for whether any of a game's own fields has changed. If so, it sends a flag for
// each, and after a set flag the whole value. Without any field it sends nothing.
func writeFields(w *bitpack.Writer, fields []world.Field, base, values []int32) {
	if len(fields) == 0 {
		return
	}
	anyChanged := !slices.Equal(base[:len(fields)], values[:len(fields)])
	w.Flag(anyChanged)
	if !anyChanged {
		return
	}
	for i := range fields {
		w.Flag(base[i] != values[i])
		if base[i] != values[i] {
			w.Bits(uint64(uint32(values[i])), uint(fields[i].Width()))
		}
	}
}

func readFields(r *bitpack.Reader, fields []world.Field, values []int32) {
	if len(fields) == 0 || !r.Flag() {
		return
	}
	for i := range fields {
		if changed := r.Flag(); changed {
			values[i] = int32(r.Bits(uint(fields[i].Width())))
		}
	}
}
