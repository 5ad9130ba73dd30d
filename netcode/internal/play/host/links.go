package host

import (
	"net/netip"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/direct"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// newIntroducer returns the introducer for the room's match, or nil if that has no direct links.
func (r *Room) newIntroducer() *direct.Introducer {
	if !slices.Contains(r.setup.Features, Feature{Name: wire.FeatureDirectLinks}) {
		return nil
	}
	return direct.NewIntroducer(r.Match().Send, r.random)
}

// wantsLinks reports whether both the match and a client have opted in to direct links.
func (r *Room) wantsLinks(c *connection) bool {
	return r.introducer != nil && slices.Contains(c.join.Features, wire.FeatureDirectLinks)
}

// joinOf returns what a client asked for, as it applies to the room's match. With direct links, it draws a forecast.
func (r *Room) joinOf(c *connection) *wire.Join {
	join := *c.join
	join.Forecast = join.Forecast || r.wantsLinks(c)
	return &join
}

// introduce links a player who has entered the match to the others, if they want that.
func (r *Room) introduce(s *session) {
	if c := s.connection; r.wantsLinks(c) {
		r.introducer.Add(s.id, udpAddress(c))
	}
}

// udpAddress returns the latest UDP address that a client has proved, or zero.
func udpAddress(c *connection) netip.AddrPort {
	if route := c.routes.Datagrams(); route.Carrier == conn.UDP {
		return route.Addr
	}
	return netip.AddrPort{}
}
