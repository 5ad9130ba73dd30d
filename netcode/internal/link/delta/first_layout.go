package delta

import (
	"math/bits"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
)

// firstStateLayout is for the fields before stateSince. Each entry is a field's width and order.
var firstStateLayout = firstLayout{firstRare: stateAlive, fields: []firstColumn{
	stateX:      {32, 7},
	stateY:      {32, 7},
	stateZ:      {32, 7},
	stateYaw:    {angleBits, 4},
	statePitch:  {32, 2},
	stateCrouch: {7, 6},
	stateShots:  {8, 1},
	stateAlive:  {1, 0},
	stateLife:   {8, 1},
	stateKills:  {32, 1},
	stateDeaths: {32, 1},
	stateWarp:   {8, 1},
	stateWeapon: {3, 1},
	stateTeam:   {4, 1},
	stateHidden: {1, 0},
}}

// firstMotionLayout is for the fields from stateSince on, which are all rare.
var firstMotionLayout = firstLayout{fields: []firstColumn{{sinceBits, 3}, {32, 5}, {32, 5}, {32, 5}, {32, 7}}}

// firstOwnLayout is for an [Own]. Each entry is a field's width and order.
var firstOwnLayout = firstLayout{firstRare: ownWeapon, fields: []firstColumn{
	ownX:         {32, 9},
	ownY:         {32, 9},
	ownZ:         {32, 9},
	ownVelX:      {32, 8},
	ownVelY:      {32, 10},
	ownVelZ:      {32, 8},
	ownCrouch:    {7, 6},
	ownGrounded:  {1, 0},
	ownCooldown:  {32, 10},
	ownReloading: {32, 4},
	ownShots:     {8, 1},
	ownAmmo:      {32, 1}, {32, 1}, {32, 1}, {32, 1}, {32, 1}, {32, 1}, {32, 1}, {32, 1},
	ownWeapon:   {3, 1},
	ownWarp:     {8, 1},
	ownSpawnYaw: {16, 14},
	ownLife:     {8, 1},
	ownHealth:   {32, 5},
	ownTeam:     {4, 1},
	ownMatch:    {32, 1},
}}

// A firstColumn describes how one whole number of a state is sent.
type firstColumn struct {
	// width is the number of bits at which the value, and so its change, wraps.
	width uint
	// order is the order of the Exp-Golomb code for its change: about the bits of a usual change.
	order uint
}

// A firstLayout is the table that drives a state's delta.
type firstLayout struct {
	fields []firstColumn
	// The fields from the index firstRare on seldom change, so one flag says whether any of them has.
	firstRare int
}

// write sends each field's flag and, if it is set, the field's change.
func (l *firstLayout) write(w *bitpack.Writer, base, state []int32) {
	for i, f := range l.fields {
		if i == l.firstRare {
			anyRareChanged := !slices.Equal(base[i:], state[i:])
			w.Flag(anyRareChanged)
			if !anyRareChanged {
				return
			}
		}
		changed := base[i] != state[i]
		w.Flag(changed)
		if changed {
			unused := 32 - f.width
			change := (state[i] - base[i]) << unused >> unused // wrapped to the width, with its sign
			zigzag := uint32(change<<1 ^ change>>31)
			w.Number(zigzag-1, f.order) // a change is never zero
		}
	}
}

// read applies a delta to state, which holds the baseline.
func (l *firstLayout) read(r *bitpack.Reader, state []int32) {
	applyChanges(r, l.fields[:l.firstRare], state)
	if anyRareChanged := r.Flag(); anyRareChanged {
		applyChanges(r, l.fields[l.firstRare:], state[l.firstRare:])
	}
}

// applyChanges applies the change of each field whose flag is set.
//
// It is most of what a snapshot costs a client, so it takes a flag and its number from one peek
// where they fit. Masking each shift with 63 changes no result, and spares the compiler's check
// for longer shifts.
func applyChanges(r *bitpack.Reader, fields []firstColumn, state []int32) {
	state = state[:len(fields)]
	for i, f := range fields {
		next := r.Peek()
		r.Skip(1)
		if next&1 == 0 {
			continue
		}
		var zigzag uint32
		zeros := uint(bits.TrailingZeros64(next >> 1))
		width := zeros + f.order
		if zeros+width < 56 && width <= 32 {
			// This is r.Number, on the bits in next. The flag, the zeros and a one precede the low bits.
			top := uint64(1) << (width & 63)
			low := (next >> ((zeros + 2) & 63)) & (top - 1)
			bias := uint64(1) << (f.order & 63)
			zigzag = uint32((top|low)-bias) + 1
			r.Skip(zeros + 1 + width)
		} else {
			zigzag = r.Number(f.order) + 1
		}
		change := zigzag>>1 ^ -(zigzag & 1)
		mask := uint32(uint64(1)<<(f.width&63) - 1)
		state[i] = int32((uint32(state[i]) + change) & mask)
	}
}
