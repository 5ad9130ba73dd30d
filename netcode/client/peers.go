package client

import (
	"errors"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/direct"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A client sends no direct moves while it can tell that they would differ from the relay's, since that would cost it its links.
const (
	// The server shifts a rider's position to where the platform is in its frame, and eases that shift out within afterRide.
	afterRide = time.Second
	// After a frame longer than longFrame, or while input is later than usual by lateInput, the server runs moves at other
	// ticks than expected. The client then waits for afterUpset.
	longFrame  = 120 * time.Millisecond
	lateInput  = 60 * time.Millisecond
	afterUpset = 250 * time.Millisecond
)

// peers joins a client's direct links to its snapshots, its own moves and its forecast.
type peers struct {
	links *direct.Links
	// relayed is the tick of the latest snapshot that the links have been given.
	relayed world.Tick
	// ran is the latest input tick that the server has run. For the latest snapshots in which that moved on, offsets
	// has the server's tick less ran.
	ran     world.Tick
	offsets []world.Tick
	// sent is the input tick at which packets were last sent.
	sent world.Tick
	// quietUntil is when the player may send moves again.
	quietUntil time.Duration
}

// peerSocket returns the way to the client's peers, or nil if it has none or has not opted in.
func (c *Client) peerSocket() direct.Socket {
	if !c.options.DirectLinks || c.options.Spectate || c.routes.datagram == nil {
		return nil
	}
	socket, _ := c.routes.datagram.transport.(direct.Socket)
	return socket
}

// startPeers readies a client for direct links, if both it and its match have opted in.
func (c *Client) startPeers() {
	p := c.play
	if c.peerSocket() == nil || !slices.Contains(p.welcome.Features, wire.FeatureDirectLinks) {
		return
	}
	movement := &p.rules.Movement
	limits := direct.Limits{TickRate: p.welcome.TickRate, RunSpeed: max(movement.RunSpeed, movement.SprintSpeed)}
	p.peers = &peers{links: direct.NewLinks(p.scene.self, limits), relayed: p.latest.Tick, ran: p.sampler.tick - 1}
	if p.scene.forecaster == nil {
		p.scene.forecaster = newForecaster(ForecastCubic, p.game, p.latest.Tick)
	}
}

func (c *Client) receiveIntroduction(m *wire.Introduction) error {
	if c.play == nil || c.play.peers == nil {
		return errors.New("it gave a peer's address, which the client did not ask for")
	}
	return c.play.peers.links.Introduce(m)
}

// forgetPeer tells the links if a message says that a player has left.
func (p *play) forgetPeer(message wire.Message) {
	if left, ok := message.(*wire.PlayerLeft); ok && p.peers != nil {
		p.peers.links.Forget(left.Player)
	}
}

// exchangeMoves does one update's work on the direct links, once the view has been set.
func (c *Client) exchangeMoves() {
	p := c.play
	if p.peers == nil || !p.started() {
		return
	}
	socket := c.peerSocket()
	c.relaySnapshots()
	for range maxPacketsPerUpdate {
		packet, ok := socket.ReceiveFromPeer()
		if !ok {
			break
		}
		c.bytesReceived += uint64(len(packet))
		p.peers.links.Receive(c.now, packet)
	}
	f := p.scene.forecaster
	for id, motion := range p.peers.links.Draw(world.Tick(f.now * float64(p.welcome.TickRate))) {
		f.steer(id, motion)
	}
	c.sendMove(socket)
}

// relaySnapshots gives the links the snapshots that have come since the last update.
func (c *Client) relaySnapshots() {
	const offsetsKept = 16
	p := c.play
	ps := p.peers
	if p.latest.Tick == ps.relayed {
		return
	}
	ps.links.Limits.RelayError = c.reckoningError()
	for i := range p.scene.snapshots {
		if d := &p.scene.snapshots[i]; d.tick > ps.relayed {
			ps.links.Relay(c.now, d.tick, d.moveOf)
		}
	}
	ps.relayed = p.latest.Tick
	if ran := p.latest.NextInput - 1; ran > ps.ran {
		ps.ran = ran
		ps.offsets = append(ps.offsets, p.latest.Tick-ran)
		ps.offsets = slices.Delete(ps.offsets, 0, max(len(ps.offsets)-offsetsKept, 0))
	}
	if len(ps.offsets) > 0 && p.welcome.TickRate.Duration(p.latest.Tick-ps.ran-slices.Min(ps.offsets)) > lateInput {
		ps.quietUntil = max(ps.quietUntil, c.now+afterUpset)
	}
}

// reckoningError returns how many metres the server's dead reckoning may be out.
func (c *Client) reckoningError() float64 {
	if c.settings.Values["dead_reckoning"] == "off" {
		return 0
	}
	threshold, _ := strconv.ParseFloat(c.settings.Values["reckon_threshold"], 64) // without one, it is zero
	return threshold
}

// moveOf returns where a snapshot has a player, or false if they are dead or hidden.
func (d *decoded) moveOf(id world.ID) (direct.Move, bool) {
	state := d.frame.Get(id)
	if state == nil || !state.Alive() || state.Hidden() {
		return direct.Move{}, false
	}
	e := state.Place(id, d.tick)
	return direct.Move{Tick: d.tick, Life: uint8(e.Life), Warp: uint8(e.Warp), Pos: e.Pos}, true
}

// sendMove sends the peers the move of the latest closed input tick, once in each snapshot interval.
func (c *Client) sendMove(socket direct.Socket) {
	p := c.play
	ps := p.peers
	closed := p.sampler.tick - 1
	self := &p.predictor.predicted
	if self.Ride.Platform != 0 {
		ps.quietUntil = c.now + afterRide
	}
	intervalOf := func(tick world.Tick) world.Tick {
		return tick * world.Tick(p.welcome.SnapshotRate) / world.Tick(p.welcome.TickRate)
	}
	if intervalOf(closed) == intervalOf(ps.sent) {
		return
	}
	if p.welcome.TickRate.Duration(closed-ps.sent) > longFrame {
		ps.quietUntil = max(ps.quietUntil, c.now+afterUpset)
	}
	ps.sent = closed

	var move *direct.Move
	if self.Alive() && c.now >= ps.quietUntil && len(ps.offsets) > 0 {
		// Input that comes late raises the offset for a moment, so the lowest is the usual one.
		move = &direct.Move{Tick: closed + slices.Min(ps.offsets), Life: self.Life, Warp: self.Warp, Pos: self.Pos}
	}
	ps.links.Send(c.now, move, func(to netip.AddrPort, packet []byte) {
		c.bytesSent += uint64(len(packet))
		socket.SendToPeer(to, packet)
	})
}
