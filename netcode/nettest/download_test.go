package nettest

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

var fullSize = flag.Bool("full-size", false, "download 4 million triangles at 2 Mbit/s, not a scaled-down map")

// triangleSize is the bytes that a triangle with vertices of its own takes in a download.
const triangleSize = 48

// mapOfSize returns an open floor whose download takes about the given bytes.
func mapOfSize(bytes int) *world.Map {
	l := field().Map.Level()
	r := rand.New(rand.NewPCG(1, 1))
	for range bytes / triangleSize {
		at := world.Vec3{X: 1000 * r.Float64(), Y: -5, Z: 1000 * r.Float64()}
		l.Triangles = append(l.Triangles, world.Triangle{A: at, B: at.Add(world.Vec3{X: 1}), C: at.Add(world.Vec3{Z: 1})})
	}
	return must(world.NewMap(l))
}

func newcomers(n *Net) (infos []host.SessionInfo) {
	room := n.driver.Rooms()[0]
	room.Do(func() { infos = room.SessionsWithoutBody() })
	return infos
}

func TestASlowDownloadJoinsAsLongAsItMakesProgress(t *testing.T) {
	size := 5_000_000
	link := simnet.Link{RTT: 50 * ms, Kbit: 100}
	if *fullSize {
		size = (4_000_000 - 1) * triangleSize
		link.Kbit = 2000
	}
	ideal := time.Duration(float64(size)*8/link.Kbit) * ms
	n := must(New(server.Config{Map: mapOfSize(size)}))
	p := must(n.Join(client.Options{Name: "ada", Link: link}))
	p.FrameTime = 20 * ms
	n.Run(ideal / 2)
	if got := newcomers(n); len(got) != 1 || !got[0].Loading || got[0].Progress < 0.43 || got[0].Progress > 0.5 {
		t.Errorf("half way, the server has %+v", got)
	}
	if !n.RunUntil(ideal*6/10, p.Playing) || n.now < 6*time.Minute {
		t.Errorf("after %v the client is playing: %v, with the error %v", n.now, p.Playing(), p.Err)
	}
	t.Logf("%d bytes took %v", size, n.now)
}

func TestADownloadThatStandsStillOrTricklesIsTurnedOut(t *testing.T) {
	c := server.Config{Map: mapOfSize(3_000_000), TickRate: 20}
	n := must(New(c))
	// With a long timeout, the client does not give up before the server does.
	trickle := must(n.Join(client.Options{Link: simnet.Link{Kbit: 24}, Timeout: time.Minute}))
	trickle.FrameTime = 50 * ms
	trickle.Punctual = false
	idle := dialRaw(n)
	idle.say(nil, &wire.Join{})
	var idleFor time.Duration
	for trickle.Err == nil && n.now < 20*time.Minute {
		n.Run(500 * ms)
		if idleFor == 0 && idle.closedFor() != "" {
			idleFor = n.now
		}
		idle.say(nil)
	}
	if idleFor < 5*time.Minute || idleFor > 5*time.Minute+time.Second {
		t.Errorf("a client that downloads nothing was turned out after %v", idleFor)
	}
	wantError(t, trickle.Err, client.ErrRefused, "64 kbit/s")
	if n.now < 7*time.Minute || n.now > 8*time.Minute {
		t.Errorf("a client at three eighths of the least rate was turned out after %v", n.now)
	}
}

func TestADownloadFillsTheLinkAndNotItsQueue(t *testing.T) {
	const size = 8_000_000
	c := server.Config{Map: mapOfSize(size)}
	for _, want := range []struct {
		link simnet.Link
		// rate is the least in bytes a second.
		rate float64
	}{
		{link: simnet.Link{}, rate: 7e6},
		{link: simnet.Link{RTT: 50 * ms}, rate: 4e6},
		{link: simnet.Link{RTT: 200 * ms}, rate: 1.3e6},
		{link: simnet.Link{RTT: 50 * ms, Kbit: 20_000}, rate: 2e6},
		{link: simnet.Link{RTT: 50 * ms, Kbit: 2000}, rate: 0.22e6},
		{link: simnet.Link{RTT: 150 * ms, Jitter: 20 * ms, Loss: 0.02, Kbit: 8000}, rate: 0.6e6},
	} {
		n := must(New(c))
		p := must(n.Join(client.Options{Link: want.link}))
		var queue time.Duration
		for !p.Playing() && n.now < time.Minute {
			n.Run(20 * ms)
			if loading := newcomers(n); loading != nil && n.now > 2*time.Second {
				queue = max(queue, loading[0].RTT-want.link.RTT)
			}
		}
		rate := size / n.now.Seconds()
		t.Logf("%v, %v kbit/s: %.2f MB/s, with %v of queue", want.link.RTT, want.link.Kbit, rate/1e6, queue)
		flooded := metric(t, n, `packets_dropped_total{reason="flood"}`) > 0
		if rate < want.rate || queue > 150*ms || flooded {
			t.Errorf("%+v: %.0f bytes a second, with %v of queue; flooded: %v", want.link, rate, queue, flooded)
		}
	}
}

func TestARoomsDownloadsShareABoundedPartOfItsTick(t *testing.T) {
	n := must(New(server.Config{Map: mapOfSize(4_000_000)}))
	for range 4 {
		must(n.Join(client.Options{}))
	}
	n.Run(200 * ms)
	got := grows(t, n, func() { n.Run(time.Second) }, `packets_total{direction="out"}`)
	if got[0] < 7000 || got[0] > 8000 {
		t.Errorf("%v packets were sent in a second", got[0])
	}
}
