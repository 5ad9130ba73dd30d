package client

import (
	"bufio"
	"context"
	"net"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

const (
	// tcpLingerTime is how long the last packets have to leave, once a stream is closed. One of them says that the
	// player has left, and on a busy machine the goroutine that writes it may wait long for a core.
	tcpLingerTime = 2 * time.Second
	// tcpCloseWait is how much of that time Close waits for, so that a program can exit right after it.
	tcpCloseWait = 20 * time.Millisecond
)

// tcp is a [Transport] that connects in the background. If dialling or the connection fails,
// it reports nothing and loses every packet.
type tcp struct {
	inbox
	outbox chan []byte
	cancel context.CancelFunc
	// done is closed when the goroutines have ended.
	done chan struct{}
}

func openTCP(address string) *tcp {
	ctx, cancel := context.WithCancel(context.Background())
	t := &tcp{outbox: make(chan []byte, maxQueuedPackets), cancel: cancel, done: make(chan struct{})}
	go t.dialAndWrite(ctx, address)
	return t
}

func (t *tcp) dialAndWrite(ctx context.Context, address string) {
	defer close(t.done)
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return
	}
	context.AfterFunc(ctx, func() { _ = socket.SetDeadline(time.Now().Add(tcpLingerTime)) })
	var reading sync.WaitGroup
	defer reading.Wait()
	reading.Go(func() { t.read(socket) })
	for frame := range t.outbox {
		_, _ = socket.Write(frame) // after one failure, every write fails at once
	}
	_ = socket.Close()
}

func (t *tcp) read(socket net.Conn) {
	frames := bufio.NewScanner(socket)
	frames.Split(func(data []byte, _ bool) (int, []byte, error) {
		packet, rest, err := conn.CutFrame(data)
		return len(data) - len(rest), packet, err
	})
	for frames.Scan() {
		t.put(frames.Bytes(), time.Now())
	}
}

func (t *tcp) Send(packet []byte) {
	select {
	case t.outbox <- conn.AppendFrame(nil, packet):
	default:
	}
}

func (t *tcp) Close() error {
	close(t.outbox)
	t.cancel()
	select {
	case <-t.done:
	case <-time.After(tcpCloseWait):
	}
	return nil
}
