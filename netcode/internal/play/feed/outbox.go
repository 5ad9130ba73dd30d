package feed

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

const never = time.Duration(math.MaxInt64)

// An outbox keeps a viewer's output, in order, until its hold is over. It holds messages and not
// packets, so that the hold is no part of the measured ping. It is bounded by what a match sends
// during the longest hold.
type outbox struct {
	items []heldItem
	// data has the items' bytes, end to end.
	data []byte
}

type heldItem struct {
	release time.Duration
	size    int
	channel channel
}

// A channel is the way that output travels.
type channel uint8

const (
	// reliable, urgentEvent and event are the reliable channel, each with its own class of message.
	reliable    = channel(conn.Plain)
	urgentEvent = channel(conn.UrgentEvent)
	event       = channel(conn.Event)
	datagram    = channel(math.MaxUint8)
)

// send sends encoded output once the viewer's hold is over.
func (f *Feed) send(v *Viewer, data []byte, via channel) {
	if v.client == nil {
		return
	}
	hold := v.client.OutputHold()
	box := &v.outbox
	if hold == 0 && len(box.items) == 0 {
		v.write(data, via)
		return
	}
	release := f.Now() + hold
	box.items = append(box.items, heldItem{release: release, size: len(data), channel: via})
	box.data = append(box.data, data...)
	f.nextRelease = min(f.nextRelease, release)
}

func (v *Viewer) write(data []byte, via channel) {
	if via == datagram {
		v.link.SendDatagram(data)
	} else {
		v.link.Send(data, conn.Class(via))
	}
}

// Held returns how many messages and snapshots are being held for the viewer.
func (v *Viewer) Held() int { return len(v.outbox.items) }

// NextRelease returns when [Feed.Release] next has anything to do.
func (f *Feed) NextRelease() time.Duration { return f.nextRelease }

// Release sends the output whose hold is over by now.
func (f *Feed) Release(now time.Duration) {
	if now < f.nextRelease {
		return
	}
	f.nextRelease = never
	for _, v := range f.viewers {
		v.release(now)
		if len(v.outbox.items) > 0 {
			f.nextRelease = min(f.nextRelease, v.outbox.items[0].release)
		}
	}
}

// ReleaseAll sends all that is held.
func (f *Feed) ReleaseAll() { f.Release(never - 1) }

func (v *Viewer) release(now time.Duration) {
	box := &v.outbox
	var count, size int
	for _, item := range box.items {
		if item.release > now {
			break
		}
		v.write(box.data[size:size+item.size], item.channel)
		count++
		size += item.size
	}
	if count == 0 {
		return
	}
	v.link.Flush()
	box.items = slices.Delete(box.items, 0, count)
	box.data = slices.Delete(box.data, 0, size)
}
