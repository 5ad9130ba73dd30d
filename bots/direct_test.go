package bots_test

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
)

func TestHonestBotsKeepTheirDirectLinks(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		server    server.Config
		profile   string
		peerLink  simnet.Link
		low, high float64
	}{
		"on wifi":         {server.Config{}, "wifi", simnet.Link{RTT: 20 * ms, Jitter: 10 * ms, Loss: 0.02}, 0.99, 1},
		"on 3g":           {server.Config{}, "3g", simnet.Link{RTT: 100 * ms, Jitter: 30 * ms, Loss: 0.05}, 0.95, 1},
		"on lifts":        {server.Config{Movers: true}, "wifi", simnet.Link{RTT: 20 * ms}, 0.99, 1},
		"with jump pads":  {server.Config{Map: arenaWithPads()}, "wifi", simnet.Link{RTT: 20 * ms}, 0.99, 1},
		"with no way out": {server.Config{}, "wifi", simnet.Link{Loss: 1}, 0, 0},
	} {
		c.server.Sync = server.SyncClientMoved
		c.server.DirectLinks = true
		o := onProfile(c.profile, 6, 30*time.Second)
		o.Sync = client.SyncClientMoved
		o.DirectLinks = true
		o.PeerLink = c.peerLink
		r, _, _ := simulateAndVerify(t, c.server, o)
		t.Logf("%s, the direct share is %v", name, r.DirectShare)
		if !r.Clean || r.DirectShare < c.low || r.DirectShare > c.high || r.Shots.Clamps[hitreg.ClampForecast] == 0 {
			t.Errorf("%s, the direct share is %v, the faults are %v and the clamps %v", name, r.DirectShare, r.Faults(), r.Shots.Clamps)
		}
	}
}

func TestDirectLinksOverSockets(t *testing.T) {
	s := must(server.Start(server.Config{Listen: "127.0.0.1:0", Admin: server.Off, Sync: server.SyncClientMoved, DirectLinks: true}))
	defer func() { _ = s.Close() }()
	o := bots.Options{Count: 3, Duration: 2 * time.Second, Sync: client.SyncClientMoved, DirectLinks: true}
	if r := must(bots.Run(t.Context(), s.Addr(), o)); r.DirectShare == 0 || r.Connected != 3 {
		t.Errorf("the direct share is %v, and %d bots are connected", r.DirectShare, r.Connected)
	}
}
