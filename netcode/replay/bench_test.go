package replay_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
)

var benchFile = flag.String("recording", "", "a recording for the benchmarks, instead of a new one")

// crowdedRecording returns a minute of 64 fighting bots.
func crowdedRecording(b *testing.B) *replay.Recording {
	if *benchFile != "" {
		return must(replay.Open(*benchFile))
	}
	c := server.Config{Record: b.TempDir(), MaxPlayers: 64}
	n := must(nettest.New(c))
	must(bots.Simulate(n, bots.Options{Count: 64, Duration: time.Minute, Links: []simnet.Link{{RTT: 20 * ms}, {RTT: 150 * ms}}}))
	must(0, n.Server().Close())
	return must(replay.Open(must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0]))
}

func BenchmarkVerify(b *testing.B) {
	r := crowdedRecording(b)
	var played time.Duration
	for b.Loop() {
		played += time.Duration(must(r.Verify()).Ticks) * r.TickRate.Duration(1)
	}
	b.ReportMetric(played.Seconds()/b.Elapsed().Seconds(), "match-s/s")
}

func BenchmarkRejudge(b *testing.B) {
	r := crowdedRecording(b)
	shots := 0
	for b.Loop() {
		for s, err := range r.Shots() {
			_, err = must(s, err).Rejudge(replay.Changes{Window: new(150 * ms)})
			if err != nil && !errors.Is(err, replay.ErrNoHistory) {
				b.Fatal(err)
			}
			shots++
		}
	}
	b.ReportMetric(float64(shots)/b.Elapsed().Seconds(), "shots/s")
}

// BenchmarkWatch times what the page that plays a recording waits for.
func BenchmarkWatch(b *testing.B) {
	r := crowdedRecording(b)
	handler := must(r.Handler())
	get := func(format string, args ...any) []byte {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, fmt.Sprintf(format, args...), nil))
		if response.Code != http.StatusOK {
			b.Fatalf("%s: %d %s", format, response.Code, response.Body)
		}
		return response.Body.Bytes()
	}
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			must(r.Handler())
		}
	})
	var m watchedMatch
	must(0, json.Unmarshal(get("/match"), &m))
	random := rand.New(rand.NewPCG(1, 0))
	b.Run("seek", func(b *testing.B) {
		for b.Loop() {
			get("/picture?player=1&tick=%f", m.First+random.Float64()*(m.Last-m.First))
		}
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/1e6, "live-MB")
	})
	b.Run("next picture", func(b *testing.B) {
		played, size := 0.0, 0
		for b.Loop() {
			played = math.Mod(played+1, m.Last-m.First)
			size = len(get("/picture?player=1&tick=%f", m.First+played))
		}
		b.ReportMetric(float64(size)/1e3, "kB")
	})
	b.Run("inspect", func(b *testing.B) {
		for b.Loop() {
			get("/scene?shot=%d", 1+random.IntN(m.Shots))
		}
	})
}
