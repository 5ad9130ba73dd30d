package bots_test

import (
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

func TestAShotOnACleanLinkIsRewoundByLittleMoreThanItsPing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		ticks, snapshots world.Rate
		most             time.Duration
	}{{60, 30, 95 * ms}, {128, 128, 60 * ms}} {
		var rewinds []time.Duration
		config := server.Config{Seed: 1, TickRate: c.ticks, SnapshotRate: c.snapshots, OnShot: func(s *server.Shot) {
			if len(s.Verdict.Impacts) > 0 {
				rewinds = append(rewinds, s.Verdict.Rewind)
			}
		}}
		r, _, _ := simulateAndVerify(t, config, bots.Options{Count: 8, Duration: 30 * time.Second, Links: []simnet.Link{{RTT: 35 * ms, Jitter: 2 * ms}}})
		slices.Sort(rewinds)
		median := rewinds[len(rewinds)/2]
		t.Logf("at %d ticks and %d snapshots a second, the median of %d shots is rewound by %v", c.ticks, c.snapshots, len(rewinds), median)
		if median > c.most || !r.Clean || r.Shots.Clamped > 0 {
			t.Errorf("want at most %v, and a clean run: %v", c.most, r.Faults())
		}
	}
}
