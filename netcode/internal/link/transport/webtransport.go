package transport

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
	"github.com/quic-go/quic-go/http3"
	"github.com/quic-go/webtransport-go"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// datagramLinger is how long a session that has ended stays open. Closing it discards the datagrams that QUIC
// has yet to send, and those say why it ended.
const datagramLinger = 100 * time.Millisecond

// quicConfig leaves a client room for HTTP/3's own streams and for its request, and little more.
var quicConfig = quic.Config{
	HandshakeIdleTimeout: proveTime / 2, // a whole handshake may take twice this
	MaxIdleTimeout:       15 * time.Second,

	MaxIncomingStreams:             2,
	MaxIncomingUniStreams:          8,
	InitialStreamReceiveWindow:     16 << 10,
	MaxStreamReceiveWindow:         16 << 10,
	InitialConnectionReceiveWindow: 64 << 10,
	MaxConnectionReceiveWindow:     64 << 10,

	// WebTransport requires these.
	EnableDatagrams:                  true,
	EnableStreamResetPartialDelivery: true,
	RequireStreamCreditRelease:       true,
}

// silenceQUIC stops quic-go from writing to the standard logger, past the server's own, when the system allows it
// less socket buffer than it asks for. It has no other switch for that.
var silenceQUIC = sync.OnceFunc(func() { _ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") })

// WebTransportOptions says how to serve WebTransport.
type WebTransportOptions struct {
	// Origins has the patterns of the other origins whose pages may connect, as for [Port.WebSockets].
	Origins []string
	// Certificate returns the certificate for a handshake. If it is nil, the server makes its own.
	Certificate func(*tls.ClientHelloInfo) (*tls.Certificate, error)
	// Refused is told of each handshake that is past a limit.
	Refused func(why error)
}

// A WebTransport carries a port's packets as the datagrams of WebTransport sessions, on a UDP socket of its own.
// A QUIC connection has one session, and is closed like a stream if that does not become a player's.
type WebTransport struct {
	port    *Port
	origins []string
	// own is nil if the certificate is the operator's.
	own *ownCertificates

	limiter handshakeLimiter
	// started is the time from which the limiter counts.
	started time.Time

	// Each of the sockets has the endpoint at the same index.
	sockets   []net.PacketConn
	endpoints []*quic.Transport
	sessions  *webtransport.Server
	// streams has the *quicStream of each *quic.Conn.
	streams sync.Map
	serving sync.WaitGroup
}

// A quicStream is the stream of one QUIC connection.
type quicStream struct {
	*stream
	// requested is set by the connection's first request. Any other is refused.
	requested atomic.Bool
}

// quicConnKey is the key of a request's *quic.Conn in its context.
type quicConnKey struct{}

// ListenWebTransport serves WebTransport at /play on a UDP address. Call it after [Port.Start].
func (p *Port) ListenWebTransport(address string, o WebTransportOptions) (*WebTransport, error) {
	silenceQUIC()
	w := &WebTransport{port: p, origins: o.Origins, started: time.Now()}
	if o.Certificate == nil {
		w.own = &ownCertificates{}
		o.Certificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			pair, err := w.own.at(time.Now())
			return pair[0], err
		}
	}
	w.sessions = &webtransport.Server{
		H3: &http3.Server{
			Handler: http.HandlerFunc(w.serveSession), MaxHeaderBytes: 16 << 10,
			ConnContext: func(ctx context.Context, c *quic.Conn) context.Context {
				return context.WithValue(ctx, quicConnKey{}, c)
			},
		},
		CheckOrigin: func(*http.Request) bool { return true }, // serveSession has checked it
	}
	if err := w.listen(address, o); err != nil {
		return nil, err
	}
	// For QUIC, Chromium takes "localhost" to be ::1, and tries no other address.
	if bound := unmapped(w.sockets[0].LocalAddr().(*net.UDPAddr).AddrPort()); bound.Addr().String() == "127.0.0.1" {
		_ = w.listen(netip.AddrPortFrom(netip.IPv6Loopback(), bound.Port()).String(), o) // such a page can do without
	}
	return w, nil
}

// listen opens one socket, and serves its connections.
func (w *WebTransport) listen(address string, o WebTransportOptions) error {
	socket, err := net.ListenPacket("udp", address)
	if err != nil {
		return err
	}
	endpoint := &quic.Transport{
		Conn: socket,
		// A Retry proves each address before anything is kept for it, so nobody can use up another's limit.
		VerifySourceAddress: func(net.Addr) bool { return true },
		ConnContext: func(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
			if !w.limiter.allow(time.Since(w.started), client.RemoteAddr.(*net.UDPAddr).AddrPort().Addr()) {
				o.Refused(errTooManyHandshakes)
				return nil, errTooManyHandshakes
			}
			return ctx, nil
		},
	}
	listener, err := endpoint.Listen(&tls.Config{GetCertificate: o.Certificate, NextProtos: []string{http3.NextProtoH3}}, quicConfig.Clone())
	if err != nil {
		return errors.Join(err, endpoint.Close(), socket.Close())
	}
	w.sockets = append(w.sockets, socket)
	w.endpoints = append(w.endpoints, endpoint)
	w.serving.Go(func() { w.accept(listener) })
	return nil
}

// Close closes the sockets and all sessions, and waits for their goroutines. Close the port first, so that the
// sessions take their last packets.
func (w *WebTransport) Close() error {
	err := w.sessions.Close()
	for i, endpoint := range w.endpoints {
		err = errors.Join(err, endpoint.Close(), w.sockets[i].Close())
	}
	w.serving.Wait()
	return err
}

// ServeCertificates tells a page how to trust the server: by the SHA-256 hashes of its own certificates or, if the
// list is empty, as it trusts any site.
func (w *WebTransport) ServeCertificates(response http.ResponseWriter, r *http.Request) {
	if !originAllowed(r, w.origins) {
		http.Error(response, "pages of this origin may not connect; see web_origins", http.StatusForbidden)
		return
	}
	hashes := [][]byte{}
	if w.own != nil {
		pair, err := w.own.at(time.Now())
		if err != nil {
			http.Error(response, err.Error(), http.StatusInternalServerError)
			return
		}
		hashes = append(hashes, hashOf(pair[0]), hashOf(pair[1]))
	}
	header := response.Header()
	if origin := r.Header.Get("Origin"); origin != "" {
		header.Set("Access-Control-Allow-Origin", origin)
	}
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", "no-store")
	_ = json.NewEncoder(response).Encode(map[string]any{"hashes": hashes}) // it fails only if the client has gone
}

func (w *WebTransport) accept(listener *quic.Listener) {
	for {
		c, err := listener.Accept(context.Background())
		if err != nil {
			return // its endpoint has closed
		}
		w.serving.Go(func() { w.serveConnection(c) })
	}
}

func (w *WebTransport) serveConnection(c *quic.Conn) {
	ctx, abort := context.WithCancel(c.Context())
	defer abort()
	w.serving.Go(func() {
		<-ctx.Done()
		_ = c.CloseWithError(quic.ApplicationErrorCode(http3.ErrCodeNoError), "") // it never fails
	})
	s := w.port.streams.add(c.RemoteAddr().(*net.UDPAddr).AddrPort(), conn.WebTransport, abort)
	if s == nil {
		return
	}
	defer w.port.streams.remove(s)
	w.streams.Store(c, &quicStream{stream: s})
	defer w.streams.Delete(c)
	// It returns once the connection has closed and its requests have been served. An error concerns only this client.
	_ = w.sessions.ServeQUICConn(c)
}

// serveSession returns when the session has ended.
func (w *WebTransport) serveSession(response http.ResponseWriter, r *http.Request) {
	entry, _ := w.streams.Load(r.Context().Value(quicConnKey{}))
	s := entry.(*quicStream)
	switch {
	case s.requested.Swap(true):
		response.WriteHeader(http.StatusTooManyRequests)
	case r.URL.Path != "/play":
		response.WriteHeader(http.StatusNotFound)
	case !originAllowed(r, w.origins):
		response.WriteHeader(http.StatusForbidden)
	default:
		session, err := w.sessions.Upgrade(response, r)
		if err != nil {
			response.WriteHeader(http.StatusBadRequest)
			return
		}
		w.carry(session, s.stream)
	}
}

func (w *WebTransport) carry(session *webtransport.Session, s *stream) {
	ctx, cancel := context.WithCancel(session.Context())
	var writing sync.WaitGroup
	writing.Go(func() {
		s.writePackets(ctx, func(packet []byte) error { return sendDatagram(session, packet) })
		select {
		case <-ctx.Done():
		case <-time.After(datagramLinger):
		}
		s.abort()
	})
	for {
		packet, err := session.ReceiveDatagram(ctx)
		if err != nil {
			break
		}
		w.port.receive(time.Now(), s.route, packet)
	}
	cancel()
	s.abort() // that ends a send in progress
	writing.Wait()
}

// sendDatagram loses a packet that is too large for the session, as a narrow route would. The connection
// then finds the size that fits.
func sendDatagram(session *webtransport.Session, packet []byte) error {
	err := session.SendDatagram(packet)
	if _, tooLarge := errors.AsType[*quic.DatagramTooLargeError](err); tooLarge {
		return nil
	}
	return err
}
