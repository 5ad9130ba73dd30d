package server

import (
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
)

// Sync is how a match and its clients stay in step. docs/studio/sync.md compares the ways.
type Sync uint8

// The values of [Sync].
const (
	// SyncSnapshots has the server move every player, by their input.
	SyncSnapshots = Sync(wire.Snapshots)
	// SyncClientMoved has clients move their own players. The server checks that, and judges shots.
	SyncClientMoved = Sync(wire.ClientMoved)
	// SyncLockstep has the server only gather input into frames.
	SyncLockstep = Sync(wire.Lockstep)
)

// DeadReckoning is how a position is extrapolated until it is sent again.
type DeadReckoning uint8

// The values of [DeadReckoning].
const (
	// ReckonOff sends every change of position.
	ReckonOff = DeadReckoning(settings.ReckonOff)
	// ReckonFirst goes by velocity.
	ReckonFirst = DeadReckoning(settings.ReckonFirst)
	// ReckonSecond also goes by the acceleration of a player who is in the air.
	ReckonSecond = DeadReckoning(settings.ReckonSecond)
)

func (s Sync) String() string          { return wire.Sync(s).String() }
func (d DeadReckoning) String() string { return settings.DeadReckoning(d).String() }
