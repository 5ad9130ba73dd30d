package delta

// A snapshot must fit in a datagram, so its objects and the players' fields may be cut short. The viewer then gets
// the rest over the next round trips. The limits are in bytes, and count from the start of the delta.
const (
	// Past newObjectsSize, a snapshot takes no slot that the baseline lacked. That keeps it to two packets.
	newObjectsSize = 2000
	// Past allObjectsSize, it withholds even slots that the viewer had.
	allObjectsSize = 7000
	// minObjectsSize is left for objects in any case. Within allObjectsSize it is also left for new slots, or a busy
	// match would never send any.
	minObjectsSize = 200
	// Past playerFieldsSize, a snapshot has the fields of no more players. One more player's fields, the snapshot's
	// header and an [Own] still fit after it.
	playerFieldsSize = 8550
)

// An objectBudget has the sizes past which one delta takes no more objects.
type objectBudget struct {
	// newSlots is zero until the delta has reached the slots that the baseline lacked.
	allSlots, newSlots int
}

// newObjectBudget returns the budget for objects that follow some bytes.
func newObjectBudget(used int) objectBudget {
	return objectBudget{allSlots: max(allObjectsSize, used+minObjectsSize)}
}

// isSpent reports whether a delta of some size has no room for its next slot.
func (b *objectBudget) isSpent(size int, newSlot bool) bool {
	if newSlot && b.newSlots == 0 {
		b.newSlots = max(newObjectsSize, size+minObjectsSize)
	}
	return size > b.allSlots || newSlot && size > b.newSlots
}
