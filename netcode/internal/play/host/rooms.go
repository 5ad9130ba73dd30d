package host

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// An Opener configures a new room. It runs under the room's lock and no other. If it panics, only that
// room is lost.
type Opener func(*Room) (RoomConfig, *Setup)

// An openReason is why a room was opened.
type openReason uint8

const (
	onDemand  openReason = iota // a player needed it
	onRequest                   // an admin asked for it
)

// maxEmptyTime is how long a room of each openReason may stand empty before it is closed.
var maxEmptyTime = [...]time.Duration{onDemand: 5 * time.Second, onRequest: 10 * time.Minute}

// Open opens a room on request, whose opener will return the given setup. Without a name, the room gets
// a number.
func (h *Host) Open(now time.Duration, name string, setup *Setup, opener Opener) error {
	if err := wire.CheckMatchName(name); err != nil {
		return err
	}
	r, err := h.addRequestedRoom(now, name, setup)
	if err != nil {
		return err
	}
	return r.startOrFail(opener)
}

func (r *Room) startOrFail(opener Opener) error {
	started := r.start(opener)
	if !started {
		return fmt.Errorf("the match %s could not start: %v; the server's log has the stack", r.Name, r.failure)
	}
	return nil
}

func (h *Host) addRequestedRoom(now time.Duration, name string, setup *Setup) (*Room, error) {
	h.lockAt(now)
	defer h.flushAndUnlock()
	if h.draining || h.closed {
		return nil, errors.New("the server is draining or has stopped")
	}
	if h.hasRoom(name) {
		return nil, fmt.Errorf("there is a match %q already", name)
	}
	return h.addRoom(name, setup, onRequest)
}

func (h *Host) hasRoom(name string) bool {
	return slices.ContainsFunc(h.rooms, func(r *Room) bool { return r.Name == name })
}

// addRoom lists a new room, to which players can be admitted at once. The caller holds h.mu, and must
// start the room after releasing it.
func (h *Host) addRoom(name string, setup *Setup, why openReason) (*Room, error) {
	var seed [32]byte
	if _, err := io.ReadFull(h.random, seed[:]); err != nil {
		return nil, fmt.Errorf("opening a match: %w", err)
	}
	if len(h.rooms) >= h.config.MaxRooms {
		idle := slices.IndexFunc(h.rooms, func(r *Room) bool { return r.admitted == 0 && r.openedFor == onDemand })
		if idle < 0 {
			return nil, fmt.Errorf("the server is full (max_matches is %d)", h.config.MaxRooms)
		}
		h.retire(h.rooms[idle])
	}
	h.opened++
	for n := h.opened; name == "" || h.hasRoom(name); n++ {
		name = strconv.Itoa(n)
	}
	r := &Room{
		Name: name, Number: h.opened, host: h, openedFor: why, needed: make(chan struct{}, 1),
		admission: setup, occupiedAt: h.output.now,
		output: output{Sender: h.config.NewSender(), now: h.output.now}, random: rand.NewChaCha8(seed).Uint64,
	}
	h.rooms = append(h.rooms, r)
	return r, nil
}

func (h *Host) removeRoom(r *Room) {
	h.rooms = slices.DeleteFunc(h.rooms, func(other *Room) bool { return other == r })
}

// retire has an empty room close the next time that it advances.
func (h *Host) retire(r *Room) {
	h.removeRoom(r)
	r.retired.Store(true)
}

// retireEmptyRooms retires those that have stood empty for too long. It keeps a last room that was
// opened on demand, since its like would be opened again at once.
func (h *Host) retireEmptyRooms() {
	now := h.output.now
	// Backward, since retiring removes the room from the list.
	for _, r := range slices.Backward(h.rooms) {
		if r.admitted > 0 {
			r.occupiedAt = now
		}
		kept := len(h.rooms) == 1 && r.openedFor == onDemand
		if now-r.occupiedAt > maxEmptyTime[r.openedFor] && !kept {
			h.retire(r)
		}
	}
}
