package admin

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/guard"
	"github.com/hindsight/hindsight/netcode/internal/link/transport"
)

// A packet of Source RCON is its length, an ID, a type, a text and two zeros.
const (
	typeResponse = 0
	typeCommand  = 2 // from a client
	typeAuthed   = 2 // from the server
	typeAuth     = 3

	// refusedID takes the place of the ID in the answer to a client that has not authenticated.
	refusedID = -1

	// endMarker is the text of the second answer to an empty response.
	endMarker = "\x00\x01\x00\x00"

	packetOverhead = 4 + 4 + 2
	maxPacket      = 4096
)

// MaxConsoles is how many RCON connections a listener should let in at once.
const MaxConsoles = 32

const (
	// A connection has authTimeout to give the password, and may then idle for idleTimeout.
	authTimeout  = 10 * time.Second
	idleTimeout  = time.Hour
	writeTimeout = 10 * time.Second
	// Many clients take each read for one packet, and lose a second that came with it. So a packet that could catch
	// up with the one before waits for packetGap.
	packetGap = 30 * time.Millisecond
)

// ServeRCON offers the commands on a listener until the context ends or the listener fails. Then it closes
// the listener and every connection, and returns without waiting for a command. Connections wait in a queue until
// they have given the password.
func ServeRCON(ctx context.Context, l net.Listener, strangers *transport.Queue, s Server, password string) {
	var consoles sync.WaitGroup
	defer consoles.Wait()
	context.AfterFunc(ctx, func() { _ = l.Close() })
	g := newSecret(password)
	for {
		c, err := l.Accept()
		if err != nil {
			return
		}
		hangUp := func() { _ = c.Close() }
		leaveQueue := strangers.Enter(hangUp)
		consoles.Go(func() {
			defer hangUp()
			defer leaveQueue()
			defer context.AfterFunc(ctx, hangUp)()
			pause := func() { time.Sleep(packetGap) }
			(&console{Conn: c, server: s, password: g, stopped: ctx.Done(), pause: pause, onAuthed: leaveQueue}).serve()
		})
	}
}

// A console is one RCON connection.
type console struct {
	net.Conn
	server   Server
	password secret
	stopped  <-chan struct{}
	// pause waits for packetGap, and onAuthed is told of the right password.
	pause, onAuthed func()
	authed          bool
}

// serve answers packets until the client leaves, times out, breaks the protocol or fails to authenticate.
func (c *console) serve() {
	timeout := authTimeout
	for {
		if err := c.SetReadDeadline(time.Now().Add(timeout)); err != nil {
			return
		}
		id, kind, text, err := readPacket(c)
		if err != nil {
			return
		}
		// Without waiting for the answer to a command, clients send an empty packet to find that answer's end.
		if text == "" {
			c.pause()
		}
		if err := c.write(c.answer(id, kind, text)); err != nil || !c.authed {
			return
		}
		c.onAuthed()
		timeout = idleTimeout
	}
}

// answer acts on one packet, and returns what to send back, in the parts that must arrive apart.
func (c *console) answer(id, kind int32, text string) [][]byte {
	address := c.RemoteAddr().String()
	source := "rcon " + address
	if kind == typeAuth {
		err := c.password.check(address, text)
		if errors.Is(err, guard.ErrWrong) {
			c.server.AuthFailed(source)
		}
		c.authed = err == nil
	}
	switch {
	case !c.authed:
		// Source sends an empty response here too, which some clients take for a success.
		return [][]byte{packet(refusedID, typeAuthed, "")}
	case kind == typeAuth:
		return [][]byte{packet(id, typeResponse, ""), packet(id, typeAuthed, "")}
	case kind == typeCommand:
		return responses(id, c.execute(source, text))
	}
	// These two go together, so that a client that wants only the first does not take the second for its next answer.
	return [][]byte{append(packet(id, typeResponse, ""), packet(id, typeResponse, endMarker)...)}
}

// execute runs a command, which may take long to load a map. The server's stop does not wait for it.
func (c *console) execute(source, line string) string {
	answer := make(chan string, 1)
	go func() { answer <- execute(c.server, source, line) }()
	select {
	case text := <-answer:
		return text
	case <-c.stopped:
		return ""
	}
}

func (c *console) write(parts [][]byte) error {
	for i, part := range parts {
		if i > 0 {
			c.pause()
		}
		if err := c.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
			return err
		}
		if _, err := c.Write(part); err != nil {
			return err
		}
	}
	return nil
}

func readPacket(r io.Reader) (id, kind int32, text string, err error) {
	var size int32
	if err := binary.Read(r, binary.LittleEndian, &size); err != nil {
		return 0, 0, "", err
	}
	if size < packetOverhead || size > maxPacket {
		return 0, 0, "", errors.New("the packet's size is out of range")
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(r, body); err != nil {
		return 0, 0, "", err
	}
	text, _, _ = strings.Cut(string(body[8:]), "\x00")
	return int32(binary.LittleEndian.Uint32(body)), int32(binary.LittleEndian.Uint32(body[4:])), text, nil
}

// responses encodes a text as one packet, or as several if it is long. Clients take a text of
// maxPacket bytes to mean that more follow.
func responses(id int32, text string) (packets [][]byte) {
	for len(text) > maxPacket {
		packets = append(packets, packet(id, typeResponse, text[:maxPacket]))
		text = text[maxPacket:]
	}
	return append(packets, packet(id, typeResponse, text))
}

func packet(id, kind int32, text string) (encoded []byte) {
	for _, field := range []int32{int32(packetOverhead + len(text)), id, kind} {
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(field))
	}
	encoded = append(encoded, text...)
	return append(encoded, 0, 0)
}
