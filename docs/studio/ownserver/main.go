// Ownserver is a game with its own server, client and packets, whose shots are judged by package referee. It plays for
// five seconds over UDP on loopback. docs/studio/referee.md goes through it.
package main

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"time"

	"github.com/hindsight/hindsight/netcode/referee"
)

func main() {
	r, err := referee.New(referee.Config{TickRate: tickRate, Record: "matches"})
	check(err)
	listener, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(err)
	socket, err := net.Dial("udp", listener.LocalAddr().String())
	check(err)

	p := &player{id: 1, eye: spawn, send: func(data []byte) { _, _ = listener.WriteTo(data, socket.LocalAddr()) }}
	s := &server{referee: r, start: time.Now(), players: []*player{p}}
	c := newClient(func(data []byte) { _, _ = socket.Write(data) })
	for time.Since(s.start) < 5*time.Second {
		poll(listener, func(data []byte) { s.receive(time.Now(), p, data) })
		check(s.run(time.Now()))
		poll(socket, func(data []byte) { c.receive(time.Now(), data) })
		c.run(time.Now())
	}
	fmt.Printf("verdicts: %v\nhindsight replay shots %s\n", c.outcomes, r.Recording())
	check(cmp.Or(r.Close(), socket.Close(), listener.Close()))
}

// poll waits a moment for a packet.
func poll(socket net.Conn, use func([]byte)) {
	data := make([]byte, 1<<16)
	check(socket.SetReadDeadline(time.Now().Add(time.Millisecond / 2)))
	if size, err := socket.Read(data); err == nil {
		use(data[:size])
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
