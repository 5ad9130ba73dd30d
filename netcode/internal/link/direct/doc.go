// Package direct lets the players of a client-moved match send their moves straight to one another, as well as to the
// server. docs/studio/sync.md says what that gives, and docs/reference/protocol.md has the packets.
//
// On the server, an [Introducer] gives each pair of players the other's address and a key. On a client, [Links] probes
// those addresses, sends its player's moves over the links that answer, and checks the moves that come against
// what the server relays.
//
// A direct move only changes where a peer is drawn. The server never sees one.
package direct

import (
	"net/netip"
)

// MaxLinks is the most links that a player has. Each costs its own upstream traffic.
const MaxLinks = 15

// A Socket is a client's transport that can also reach its peers. It uses one local port for the server and for
// them, since that is the port which the server has proved, and which a NAT has mapped. No method may block.
type Socket interface {
	// SendToPeer must copy the packet if it keeps it.
	SendToPeer(to netip.AddrPort, packet []byte)
	// ReceiveFromPeer returns the next packet that is not from the server, if one has arrived. The caller may
	// overwrite it until the next call.
	ReceiveFromPeer() (packet []byte, ok bool)
}

// A Scope is how far an address reaches. Beyond its scope, the same address means some other machine.
type Scope uint8

// The scopes, from the narrowest. An address with NoScope is no single machine's, and is never sent to.
const (
	NoScope Scope = iota
	ThisMachine
	PrivateNetwork
	Internet
)

// ScopeOf returns the scope of an address.
func ScopeOf(address netip.AddrPort) Scope {
	ip := address.Addr()
	switch {
	case address.Port() == 0:
		return NoScope
	case ip.IsLoopback():
		return ThisMachine
	case ip.IsPrivate():
		return PrivateNetwork
	case ip.IsGlobalUnicast():
		return Internet
	}
	return NoScope
}
