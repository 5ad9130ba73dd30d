package transport

import (
	"context"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// WebSockets returns a handler that carries packets as binary messages. Pages of its own
// host may connect to it, as may pages whose origin matches one of the patterns.
func (p *Port) WebSockets(origins []string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, abort := context.WithCancel(context.Background())
		defer abort()
		from, _ := netip.ParseAddrPort(r.RemoteAddr)
		s := p.streams.add(from, conn.WebSocket, abort)
		if s == nil {
			http.Error(w, "the server is stopping", http.StatusServiceUnavailable)
			return
		}
		defer p.streams.remove(s)
		socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: origins})
		if err != nil {
			return // Accept has answered the request
		}
		var writing sync.WaitGroup
		writing.Go(func() {
			s.writePackets(ctx, func(packet []byte) error { return socket.Write(ctx, websocket.MessageBinary, packet) })
			abort()
		})
		socket.SetReadLimit(conn.MaxPacket)
		p.readMessages(ctx, socket, s.route)
		abort()
		writing.Wait()
		_ = socket.CloseNow() // the only error is that it is closed already
	}
}

// readMessages returns when the socket fails, or brings a message that is not binary.
func (p *Port) readMessages(ctx context.Context, socket *websocket.Conn, from conn.Route) {
	for {
		kind, packet, err := socket.Read(ctx)
		if err != nil || kind != websocket.MessageBinary {
			return
		}
		p.receive(time.Now(), from, packet)
	}
}
