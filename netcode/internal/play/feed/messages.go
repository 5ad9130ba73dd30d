package feed

import (
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// Send sends one viewer a message.
func (f *Feed) Send(v *Viewer, message wire.Message) {
	f.send(v, f.encoder.Message(message), reliable)
}

// Broadcast sends every viewer a message. Spectators get it after their delay.
func (f *Feed) Broadcast(message wire.Message) {
	encoded := f.encoder.Message(message)
	for _, v := range f.viewers {
		f.send(v, encoded, reliable)
	}
	f.delayMessage(encoded)
}

// BroadcastSettings sends every viewer the settings, with no delay for spectators.
func (f *Feed) BroadcastSettings(message *wire.Settings) {
	for _, v := range slices.Concat(f.viewers, f.spectators.viewers) {
		f.Send(v, message)
	}
}
