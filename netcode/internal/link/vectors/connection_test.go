package vectors_test

import (
	"bytes"
	"encoding/json"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

func (gen generator) randomBytes(size int) []byte {
	data := make([]byte, size)
	must(gen.bytes.Read(data))
	return data
}

// connections has whole exchanges with the feature "packet-size": the handshake, a message and a
// datagram from the client, the server's answer, and the client's size report, all at time zero. The server
// misses the report, so it later sends probes, and then its close. In the second, the counters wrap around.
func connections(gen generator) (vs []vector) {
	for _, first := range []uint32{0, 1<<32 - 2} {
		var sent [][]byte
		send := func(packet []byte) { sent = append(sent, bytes.Clone(packet)) }
		take := func() (packets [][]byte) {
			packets = sent
			sent = nil
			return packets
		}
		secret := gen.randomBytes(conn.KeySize)
		from := conn.Route{Addr: netip.MustParseAddrPort("127.0.0.1:1")}
		listener := must(conn.NewListener(gen.bytes, gen.bytes))
		dialer := must(conn.NewDialer(bytes.NewReader(secret), listener.PublicKey()))

		dialer.Flush(0, send)
		cookie, _, err := listener.Validate(0, from, sent[0])
		check(err)
		send(cookie)
		must(dialer.Receive(0, cookie))
		dialer.Flush(0, send)
		_, initiation, err := listener.Validate(0, from, sent[2])
		check(err)
		server, accept, err := listener.Accept(0, initiation, gen.Uint32(), first)
		check(err)
		send(accept)
		client := must(dialer.Receive(0, accept))
		client.Extend()
		server.Extend()
		v := vector{"secret": secret, "serverKey": listener.PublicKey(), "handshake": take()}

		message := gen.randomBytes(200)
		input := gen.randomBytes(30)
		client.Flush(0, input, send)
		client.Send(message)
		client.Flush(0, nil, send)
		for _, packet := range sent {
			must(server.Open(0, bytes.Clone(packet)))
		}
		v["up"] = vector{"datagram": input, "message": message, "packets": take()}

		message = gen.randomBytes(2400)
		datagram := gen.randomBytes(conn.MaxUnsplit + 1)
		server.Send(message)
		server.Flush(0, datagram, send)
		for _, packet := range sent {
			must(client.Open(0, bytes.Clone(packet)))
		}
		v["down"] = vector{"datagram": datagram, "message": message, "packets": take()}

		client.Flush(0, input, send)
		v["report"] = take()[0]

		server.Flush(time.Second, nil, send)
		server.Close(time.Second, conn.Reason{Code: conn.Kicked, Text: "adiós"}, send)
		v["later"] = vector{"reason": "adiós", "packets": take()}
		v["events"] = gen.events(client, server)
		vs = append(vs, v)
	}
	return vs
}

// events has the next messages from a server, in the compact forms. They are patches, and some that cannot be.
func (gen generator) events(client, server *conn.Conn) vector {
	const now = time.Second
	var messages, packets [][]byte
	server.Compact()
	for round := range 12 {
		client.Flush(now, []byte{1}, func(packet []byte) { must(server.Open(now, packet)) })
		for range 1 + round/11*30 { // the last round has patches that are split between segments
			message := make([]byte, []int{8, 21, 56, 128}[gen.IntN(4)])
			for range len(message) / 4 {
				message[gen.IntN(len(message))] = byte(gen.Uint32())
			}
			server.SendAs(message, conn.Event)
			messages = append(messages, message)
		}
		server.Flush(now, nil, func(packet []byte) {
			packets = append(packets, bytes.Clone(packet))
			must(client.Open(now, packet))
		})
	}
	return vector{"messages": messages, "packets": packets}
}

// traffic is one direction of an exchange in connection.jsonl.
type traffic struct {
	Datagram, Message []byte
	Reason            string
	Packets           [][]byte
}

// The file has the packets of the first release, and is never rewritten.
func TestTheFirstReleasesExchangesStillWork(t *testing.T) {
	lines := bytes.Fields(must(os.ReadFile(filepath.Join(folder, "connection.jsonl"))))
	if len(lines) != 2 {
		t.Fatalf("the file has %d exchanges", len(lines))
	}
	for _, line := range lines {
		var v struct {
			Secret, ServerKey []byte
			Handshake         [][]byte
			Up, Down          traffic
		}
		check(json.Unmarshal(line, &v))

		var sent [][]byte
		send := func(packet []byte) { sent = append(sent, bytes.Clone(packet)) }
		dialer := must(conn.NewDialer(bytes.NewReader(v.Secret), v.ServerKey))
		dialer.Flush(0, send)
		must(dialer.Receive(0, v.Handshake[1]))
		dialer.Flush(0, send)
		client := must(dialer.Receive(0, v.Handshake[3]))
		client.Flush(0, v.Up.Datagram, send)
		client.Send(v.Up.Message)
		client.Flush(0, nil, send)
		if want := append([][]byte{v.Handshake[0], v.Handshake[2]}, v.Up.Packets...); !reflect.DeepEqual(sent, want) {
			t.Errorf("the client sent %x, want %x", sent, want)
		}

		got := traffic{Packets: v.Down.Packets}
		for _, packet := range v.Down.Packets {
			arrival := must(client.Open(0, bytes.Clone(packet)))
			got.Datagram = append(got.Datagram, arrival.Datagram...)
			got.Message = append(got.Message, must(client.Next())...)
			got.Reason = arrival.Reason.Text
		}
		if !reflect.DeepEqual(got, v.Down) {
			t.Errorf("the client received %+v, want %+v", got, v.Down)
		}
	}
}
