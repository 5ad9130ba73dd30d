package server

import (
	"errors"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

// A virtualNetwork stands in for a server's sockets and clock.
type virtualNetwork interface {
	host.Sender
	// Elapsed returns the virtual time, and Date the date that it stands for.
	Elapsed() time.Duration
	Date() time.Time
	// FirstCount returns where every counter starts.
	FirstCount() uint32
	// Attach is given the means to run the server.
	Attach(host.Driver)
}

// StartVirtual is how package nettest starts a server in virtual time. Only that package can make its
// second argument, so other programs call nettest.New.
func StartVirtual(c Config, network virtualNetwork) (*Server, error) {
	s, err := newServer(c)
	if err != nil {
		return nil, err
	}
	d := &virtualDriver{server: s, nextMaintenance: network.Elapsed()}
	err = s.open(environment{
		now:        network.Elapsed,
		date:       network.Date,
		newSender:  func() host.Sender { return network },
		cores:      func() int { return 1 },
		background: func(f func()) { d.deferred = append(d.deferred, f) },
		drive:      func(*Match) {}, // Advance visits every match
		firstCount: network.FirstCount(),
	})
	if err != nil {
		return nil, err
	}
	if err := s.host.Maintain(s.now()); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	network.Attach(d)
	return s, nil
}

// A virtualDriver does on its caller's goroutine what a real server's goroutines do.
type virtualDriver struct {
	server          *Server
	nextMaintenance time.Duration
	// deferred has the work that a real server would do in the background.
	deferred []func()
}

func (d *virtualDriver) Receive(from conn.Route, packet []byte) {
	d.server.receive(d.server.now(), from, packet)
	d.runDeferred()
}

func (d *virtualDriver) runDeferred() {
	for _, f := range d.deferred {
		f()
	}
	d.deferred = nil
}

func (d *virtualDriver) Advance() (wake time.Duration) {
	s := d.server
	if s.now() >= d.nextMaintenance {
		d.nextMaintenance = s.now() + maintainEvery
		drained := s.maintain()
		if drained {
			_ = s.stop() // a failure to record has been logged
		}
	}
	wake = d.nextMaintenance
	for _, m := range s.list() {
		next, open := m.room.Advance(s.now)
		if open {
			wake = min(wake, next)
		}
	}
	d.runDeferred()
	return wake
}

func (d *virtualDriver) Rooms() (rooms []*host.Room) {
	for _, m := range d.server.list() {
		rooms = append(rooms, m.room)
	}
	return rooms
}
