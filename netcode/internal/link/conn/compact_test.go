package conn

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"testing"
)

// compactPair returns a connection whose server sends the compact forms, and has had a packet acknowledged.
func compactPair(t *testing.T, first uint32) (client, server *Conn) {
	t.Helper()
	client, server = pair(t, first)
	server.Compact()
	must(client.Open(0, sealed(server, []byte{1})[0]))
	must(server.Open(0, sealed(client, []byte{1})[0]))
	return client, server
}

func TestPatchesGiveBackEveryMessageHoweverTheStreamIsCut(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	out := reliableSender{compact: true, patches: new(patchBases)}
	var sent [][]byte
	total := 0
	for range 2000 {
		message := make([]byte, []int{1, 4, 21, 56, 60, maxPatched, maxPatched + patchUnit}[r.IntN(7)])
		for range r.IntN(1 + len(message)>>r.IntN(6)) {
			message[r.IntN(len(message))] = byte(r.Uint32())
		}
		out.push(message, Class(r.IntN(3)))
		sent = append(sent, message)
		total += len(message)
	}
	if len(out.buf) > total*9/10 {
		t.Errorf("messages of %d bytes take %d", total, len(out.buf))
	}
	in := reliableReceiver{maxMessage: 1000, patches: new(patchBases)}
	for _, b := range out.buf {
		in.appendInOrder([]byte{b})
		if got := must(in.pop()); got != nil {
			if !bytes.Equal(got, sent[0]) {
				t.Fatalf("got %x, want %x", got, sent[0])
			}
			sent = sent[1:]
		}
	}
	if len(sent) > 0 {
		t.Errorf("%d messages did not come", len(sent))
	}
}

func TestAPatchOfAnImpossibleSizeIsRefused(t *testing.T) {
	for _, size := range []byte{0, 7, maxPatched + patchUnit} {
		if _, _, err := new(patchBases).apply([]byte{patchMark, size}); !errors.Is(err, ErrMalformed) {
			t.Errorf("a size of %d gave %v", size, err)
		}
	}
}

func TestOnlyAnEventIsPatched(t *testing.T) {
	for class, want := range map[Class]int{Plain: 57, UrgentEvent: 9, Event: 9} {
		_, server := compactPair(t, 0)
		server.SendAs(make([]byte, 56), class)
		if got := server.Backlog(); got != want {
			t.Errorf("a message of class %d takes %d bytes, want %d", class, got, want)
		}
	}
}

func TestAnEventIsSentTwiceOnlyIfItCouldHoldUpAnUrgentOne(t *testing.T) {
	client, server := compactPair(t, 0)
	snapshot := []byte("snapshot")
	server.SendAs([]byte("kill"), Event)
	lost := sealed(server, snapshot)[0]
	next := sealed(server, snapshot)[0]
	if len(next) != len(lost)-shortSegmentHeader-len("\x04kill") {
		t.Errorf("the packet with the event has %d bytes, and the next %d", len(lost), len(next))
	}
	server.SendAs([]byte("verdict"), UrgentEvent)
	must(client.Open(0, sealed(server, snapshot)[0]))
	for _, want := range []string{"kill", "verdict"} {
		if got := string(must(client.Next())); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPacketIsShortOnlyIfItIsSmallAndItsNumberIsClear(t *testing.T) {
	client, server := compactPair(t, math.MaxUint32-9)
	send := func(size int, wantKind byte) {
		t.Helper()
		packet := sealed(server, make([]byte, size))[0]
		kind := packet[0]
		if got, err := client.Open(0, packet); err != nil || len(got.Datagram) != size || kind != wantKind {
			t.Fatalf("a packet of kind %d gave %d bytes and %v; want kind %d", kind, len(got.Datagram), err, wantKind)
		}
	}
	for range 20 {
		send(100, kindShort)
	}
	send(MinPacket, kindSealed)
	for range 1 << 16 {
		sealed(server, []byte("lost"))
	}
	send(100, kindSealed)
	must(server.Open(0, sealed(client, []byte{1})[0]))
	send(100, kindShort)

	if _, err := server.Open(0, client.sealer.seal(kindShort, make([]byte, headerSize+ackSize))); !errors.Is(err, ErrMalformed) {
		t.Errorf("a short packet to the server gave %v", err)
	}
}
