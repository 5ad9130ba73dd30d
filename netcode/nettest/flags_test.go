package nettest

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/simnet"
)

// holdBack is a lag switch: it keeps what a player sends for a while, and then lets it all go.
func holdBack(n *Net, p *Player, length time.Duration) {
	var held [][]byte
	p.udp.tap = func(packet []byte) { held = append(held, slices.Clone(packet)) }
	p.Cut = CutUDPUp
	n.Run(length)
	p.udp.tap = nil
	p.Cut = 0
	for _, packet := range held {
		p.udp.Send(packet)
	}
}

func TestALagSwitchIsFlaggedAndOneOutageOrAPoorLinkIsNot(t *testing.T) {
	c := armed()
	c.Record = t.TempDir()
	n := must(New(c))
	cheat := enter(t, n, client.Options{Name: "cheat", Link: simnet.Link{RTT: 40 * ms}})
	unlucky := enter(t, n, client.Options{Name: "unlucky", Link: simnet.Link{RTT: 40 * ms}})
	far := enter(t, n, client.Options{Name: "far", Link: simnet.Link{RTT: 200 * ms, Jitter: 30 * ms, Loss: 0.05}})
	for _, p := range []*Player{cheat, unlucky, far} {
		arm(n, p)
	}
	n.Run(2 * time.Second)
	holdBack(n, unlucky, 400*ms)
	for range 15 {
		n.Run(1600 * ms)
		holdBack(n, cheat, 400*ms)
	}
	n.Run(time.Second)
	must(0, n.Server().Close())

	recording := must(replay.Open(must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0]))
	shooters := map[int]string{}
	for shot, err := range recording.Shots() {
		must(0, err)
		shooters[shot.ID] = shot.Name(shot.Shooter)
	}
	players := must(recording.Statistics())
	if len(players) != 3 {
		t.Fatalf("the statistics are %+v", players)
	}
	for _, p := range players {
		var want []string
		if p.Name == "cheat" {
			want = []string{"held_input"}
		}
		if !slices.Equal(p.Outliers, want) || len(p.Evidence) != len(want) || p.Shots < 100 {
			t.Errorf("%s has %+v; want the flags %q", p.Name, p, want)
		}
		for _, ref := range p.Evidence["held_input"] {
			if shooters[ref.Shot] != p.Name {
				t.Errorf("shot %d is held against %s, but %q fired it", ref.Shot, p.Name, shooters[ref.Shot])
			}
		}
	}
}
