package conn

import "net/netip"

// A Carrier is what packets travel in.
type Carrier uint8

// The carriers.
const (
	UDP Carrier = iota
	TCP
	WebSocket
	WebTransport
)

func (c Carrier) String() string { return [...]string{"udp", "tcp", "websocket", "webtransport"}[c] }

// IsStream reports whether a carrier delivers in order, and takes packets of any size. The others carry datagrams.
func (c Carrier) IsStream() bool { return c == TCP || c == WebSocket }

// A Route is one way between the server and a client.
type Route struct {
	Addr netip.AddrPort
	// Local is the address of the server that a UDP client sends to. It is zero if the system can pick it.
	Local   netip.Addr
	Carrier Carrier
	// Stream tells streams and WebTransport sessions apart, even those from the same address.
	Stream uint64
}

// Routes holds the server's routes to one client. It follows the client from one route to
// another, but sends on a route only once it is proved: the client has shown that it receives there.
type Routes struct {
	// Current is where packets go.
	Current Route
	// provedDatagrams and provedStream are the latest proved routes of each kind, or zero.
	provedDatagrams, provedStream Route
	// newestFrom is where the newest packet came from. It becomes Current once it is proved.
	newestFrom Route
	// candidate is the route being proved. It is sent challenge as the Ask of a probe.
	candidate Route
	challenge uint64
}

// NewRoutes starts from the route of a handshake.
func NewRoutes(first Route) Routes {
	r := Routes{Current: first, newestFrom: first}
	r.markProved(first)
	return r
}

func (r *Routes) markProved(route Route) {
	if !route.Carrier.IsStream() {
		r.provedDatagrams = route
	} else {
		r.provedStream = route
	}
}

// IsProved reports whether the client has shown that it receives on a route.
func (r *Routes) IsProved(route Route) bool {
	if !route.Carrier.IsStream() {
		return route == r.provedDatagrams
	}
	return route == r.provedStream
}

// Datagrams returns the latest proved route that is no stream, or zero.
func (r *Routes) Datagrams() Route { return r.provedDatagrams }

// Stream returns the proved stream, if there is one.
func (r *Routes) Stream() (Route, bool) { return r.provedStream, r.provedStream != Route{} }

// Sockets returns the proved routes for which the server holds something open: the stream, and the WebTransport
// session. Either is zero if there is none.
func (r *Routes) Sockets() [2]Route {
	if r.provedDatagrams.Carrier == WebTransport {
		return [2]Route{r.provedStream, r.provedDatagrams}
	}
	return [2]Route{r.provedStream}
}

// Arrived records where a packet came from. It returns the probe to send back there, or the zero
// Probe for none. The probe is no longer than the packet, so a forged address gains nothing.
func (r *Routes) Arrived(from Route, p Packet, got Arrival, random func() uint64) (reply Probe) {
	if got.Newest {
		r.newestFrom = from
	}
	if from == r.candidate && got.Probe.Answer == r.challenge {
		r.markProved(from)
		r.candidate = Route{}
	}
	if r.IsProved(r.newestFrom) {
		r.Current = r.newestFrom
	}
	reply.Answer = got.Probe.Ask
	if !r.IsProved(from) && p.Size() >= ProbeSize {
		if from != r.candidate {
			r.candidate = from
			r.challenge = random() | 1 // an Ask of zero means none
		}
		reply.Ask = r.challenge
	}
	return reply
}
