package agones

import (
	"context"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/ops/agones/agonestest"
)

func TestALifeOverLoopback(t *testing.T) {
	standIn := agonestest.Start(t)
	g := new(game)
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { Run(ctx, "127.0.0.1:"+standIn.Port(), g, slog.New(slog.DiscardHandler)) })
	standIn.AwaitState(t, "Ready")
	standIn.AwaitCalls(t, pathHealth, 1)
	g.players.Store(1)
	standIn.AwaitState(t, "Allocated")
	cancel()
	running.Wait()
	if state := standIn.State(); state != "Shutdown" {
		t.Errorf("the GameServer is %s after Run", state)
	}
}

func TestReadyWaitsForTheSidecarAndTheTickLoop(t *testing.T) {
	simulate(t, func(h *harness) {
		h.net.down.Store(true)
		h.start()
		h.advance(time.Minute)
		h.stalled.Store(true)
		h.net.down.Store(false)
		h.advance(time.Minute)
		h.wantState("Scheduled")
		h.stalled.Store(false)
		h.advance(pollPeriod)
		h.wantState("Ready")
		h.advance(time.Hour)
		h.wantCalls(pathReady, 1)
		h.wantCalls(pathAllocate, 0)
		h.wantDrains()
	})
}

func TestALostAnswerToReadyDoesNotUndoAnAllocation(t *testing.T) {
	simulate(t, func(h *harness) {
		h.Break(hang, pathReady)
		h.start()
		h.SetState("Allocated")
		h.Break(nil)
		h.advance(time.Minute)
		h.wantState("Allocated")
	})
}

func TestARequestIsRepeatedUntilItTakesEffect(t *testing.T) {
	transitions := map[string][2]string{pathReady: {"Scheduled", "Ready"}, pathAllocate: {"Ready", "Allocated"}}
	for path, states := range transitions {
		for name, c := range map[string]struct {
			status int
			retry  time.Duration
		}{"refused": {503, pollPeriod}, "forgotten": {200, repeatRequestAfter}} {
			t.Run(path[1:]+" "+name, func(t *testing.T) {
				simulate(t, func(h *harness) {
					h.SetState(states[0])
					h.players.Store(1)
					h.Break(answer(c.status, "{}"), path)
					h.start()
					h.Break(nil)
					h.advance(c.retry - pollPeriod)
					h.wantState(states[0])
					h.advance(pollPeriod)
					h.wantState(states[1])
				})
			})
		}
	}
}

func TestHealthFollowsTheTickLoop(t *testing.T) {
	simulate(t, func(h *harness) {
		h.start()
		h.advance(9 * healthPeriod)
		h.wantCalls(pathHealth, 10)
		h.stalled.Store(true)
		h.advance(10 * healthPeriod)
		h.wantCalls(pathHealth, 10)
		if warnings := h.log.with("no tick has run"); len(warnings) != 1 {
			h.t.Errorf("want one warning of the stall, got %q", warnings)
		}
		h.stalled.Store(false)
		h.advance(healthPeriod)
		h.wantCalls(pathHealth, 11)
	})
}

func TestHealthIsNotHeldUpByOtherCalls(t *testing.T) {
	simulate(t, func(h *harness) {
		h.Break(hang, pathGameServer)
		h.start()
		h.advance(9 * healthPeriod)
		h.wantCalls(pathHealth, 10)
	})
}

func TestTheFleetAllowsForASlowPing(t *testing.T) {
	fleet, err := os.ReadFile("../../../../docs/deploy/agones/fleet.yaml")
	found := regexp.MustCompile(`periodSeconds: (\d+)`).FindSubmatch(fleet)
	if found == nil {
		t.Fatalf("no health period in the fleet: %v", err)
	}
	if period, _ := time.ParseDuration(string(found[1]) + "s"); period <= healthPeriod+callTimeout {
		t.Errorf("the fleet wants a ping every %v, but they may be %v apart", period, healthPeriod+callTimeout)
	}
}

func TestAPlayerAllocatesAServerThatIsFree(t *testing.T) {
	for state, calls := range map[string]int{"Ready": 1, "Reserved": 1, "Allocated": 0, "Unhealthy": 0, "Shutdown": 0} {
		t.Run(state, func(t *testing.T) {
			simulate(t, func(h *harness) {
				h.start()
				h.SetState(state)
				h.players.Store(1)
				h.advance(pollPeriod)
				h.wantCalls(pathAllocate, calls)
				h.advance(time.Minute)
				h.wantCalls(pathAllocate, calls)
			})
		})
	}
}

func TestAgonesEndsAServerByDrainingIt(t *testing.T) {
	for source, end := range map[string]func(*harness){
		"Agones: shut down": func(h *harness) { h.SetState("Shutdown") },
		"Agones: deleted":   (*harness).Delete,
	} {
		t.Run(source, func(t *testing.T) {
			simulate(t, func(h *harness) {
				h.players.Store(2)
				h.start()
				h.advance(5 * healthPeriod)
				end(h)
				h.wantDrainAfter(pollPeriod, source)
				pings := h.Calls(pathHealth)
				h.advance(300 * healthPeriod)
				h.wantCalls(pathHealth, pings+300)
				h.wantCalls(pathShutdown, 0)
				h.wantDrains(source)
				h.stop()
				h.wantCalls(pathShutdown, 1)
			})
		})
	}
}

func TestAnIdleServerGoesBackToTheFleet(t *testing.T) {
	playFor := func(h *harness, d time.Duration) {
		h.players.Store(1)
		h.advance(d)
		h.players.Store(0)
	}
	for name, c := range map[string]struct {
		before func(*harness)
		wait   time.Duration
		source string
	}{
		"nobody came":   {func(*harness) {}, unusedLimit, "Agones: unused"},
		"everyone left": {func(h *harness) { playFor(h, 2*unusedLimit) }, emptyLimit, "Agones: empty"},
		"someone came back": {func(h *harness) {
			playFor(h, pollPeriod)
			h.advance(emptyLimit - pollPeriod)
			playFor(h, pollPeriod)
		}, emptyLimit, "Agones: empty"},
		"allocated again": {func(h *harness) {
			playFor(h, pollPeriod)
			h.advance(emptyLimit - pollPeriod)
			h.SetState("Allocated")
		}, unusedLimit, "Agones: unused"},
		"played while the sidecar failed": {func(h *harness) {
			h.advance(pollPeriod)
			h.Break(answer(503, ""))
			playFor(h, 2*unusedLimit)
			h.Break(nil)
		}, emptyLimit, "Agones: empty"},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(h *harness) {
				h.start()
				h.advance(2 * unusedLimit) // Time spent Ready does not count.
				h.SetState("Allocated")
				c.before(h)
				h.wantDrainAfter(c.wait, c.source)
			})
		})
	}
}

func TestABrokenSidecarNeitherDrainsNorFloods(t *testing.T) {
	const shutdown = `{"status":{"state":"Shutdown"}}`
	for name, fault := range map[string]http.HandlerFunc{
		"silent":        hang,
		"hangs up":      func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"error":         answer(500, shutdown),
		"empty":         answer(200, ""),
		"null":          answer(200, "null"),
		"not JSON":      answer(200, strings.Repeat("<html>", 1000)),
		"cut short":     answer(200, shutdown[:len(shutdown)-1]),
		"wrong type":    answer(200, `{"status":{"state":"Shutdown"},"object_meta":7}`),
		"unknown state": answer(200, `{"status":{"state":"`+strings.Repeat("?", 5000)+`"}}`),
		"too long":      answer(200, shutdown+strings.Repeat(" ", maxAnswer)),
		"stops halfway": func(w http.ResponseWriter, r *http.Request) {
			answer(200, shutdown)(w, r)
			w.(http.Flusher).Flush()
			hang(w, r)
		},
		"redirects": http.RedirectHandler("http://elsewhere.invalid/", http.StatusTemporaryRedirect).ServeHTTP,
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(h *harness) {
				const minutes = 2
				h.players.Store(1)
				h.start()
				h.advance(2 * pollPeriod)
				h.Break(fault)
				h.players.Store(0)
				h.advance(minutes * time.Minute)
				h.wantDrains()
				warnings := h.log.with("WARN")
				if n := len(warnings); n < minutes || n > 2*minutes || len(strings.Join(warnings, "")) > 500*n {
					h.t.Errorf("want one or two short warnings a minute, got %.3000q", warnings)
				}
				if strays := h.net.dialled.with("elsewhere"); len(strays) > 0 {
					h.t.Errorf("dialled %q", strays)
				}
				h.Break(nil)
				h.advance(callTimeout + pollPeriod)
				h.wantDrains("Agones: empty")
			})
		})
	}
}

func TestAFlickeringSidecarDoesNotFlood(t *testing.T) {
	simulate(t, func(h *harness) {
		h.start()
		h.advance(pollPeriod)
		before := len(h.log.with(""))
		for range warnPeriod / (2 * healthPeriod) {
			h.Break(answer(503, ""))
			h.advance(healthPeriod)
			h.Break(nil)
			h.advance(healthPeriod)
		}
		if logged := h.log.with("")[before:]; len(logged) != 2 {
			h.t.Errorf("want one warning for health and one for state, got %q", logged)
		}
	})
}

func TestShutdownIsRetried(t *testing.T) {
	simulate(t, func(h *harness) {
		h.start()
		h.Break(answer(503, ""))
		time.AfterFunc(shutdownTimeout/2, func() { h.Break(nil) })
		h.stop()
		h.wantState("Shutdown")
	})
}

func TestShutdownIsBounded(t *testing.T) {
	for name, breakSidecar := range map[string]func(*harness){
		"down":   func(h *harness) { h.net.down.Store(true) },
		"silent": func(h *harness) { h.Break(hang) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(h *harness) {
				breakSidecar(h)
				h.start()
				began := time.Now() // virtual
				h.stop()
				if took := time.Since(began); took != shutdownTimeout {
					h.t.Errorf("stopping took %v, want %v", took, shutdownTimeout)
				}
				if len(h.log.with("not told of the shutdown")) != 1 {
					h.t.Errorf("want one warning of it, got %q", h.log.with(""))
				}
			})
		})
	}
}

// TestMain sets the proxy variables.
func TestProxyVariablesAreIgnored(t *testing.T) {
	simulate(t, func(h *harness) {
		h.start()
		if dialled := slices.Compact(h.net.dialled.with("")); !slices.Equal(dialled, []string{sidecarAddr}) {
			h.t.Errorf("dialled %q, want only %s", dialled, sidecarAddr)
		}
	})
}
