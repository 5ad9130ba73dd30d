// Package agones reports a server's state to the Agones sidecar in its pod, over the
// sidecar's REST API. Agones decides where servers run and which one a player gets;
// this package only tells it what the server is doing, and follows what it decides.
// docs/admin/agones.md describes the life cycle.
package agones

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"
)

const (
	// healthPeriod and callTimeout together must be less than health.periodSeconds
	// in docs/deploy/agones/fleet.yaml.
	healthPeriod = 2 * time.Second
	callTimeout  = 2 * time.Second
	// pollPeriod is how often the GameServer is read. The sidecar answers from its
	// cache, and a poll, unlike a watch, cannot go quiet unnoticed.
	pollPeriod = time.Second
	// shutdownTimeout bounds all attempts to report the shutdown, which are shutdownRetry apart.
	shutdownTimeout = 2 * time.Second
	shutdownRetry   = 250 * time.Millisecond
	// warnPeriod is the least time between two warnings of one kind.
	warnPeriod = time.Minute
)

// A Server is the game server that Run reports on. Its methods are called from
// several goroutines, and must return promptly even if a tick loop has stalled.
type Server interface {
	// Live returns nil while the tick loops are running.
	Live() error
	// Players counts the sessions: playing, loading or reconnecting.
	Players() int
	// Drain starts a drain. It does nothing if one has begun.
	Drain(source string)
}

// Run reports on a server to the sidecar at addr (HOST:PORT) until ctx ends, which
// is when the server has stopped. It then tells the sidecar to shut down, within two
// seconds, and returns. No failure of the sidecar ends Run or drains the server.
func Run(ctx context.Context, addr string, s Server, log *slog.Logger) {
	run(ctx, newSidecar(addr, new(net.Dialer).DialContext), s, log)
}

func run(ctx context.Context, api *sidecar, s Server, log *slog.Logger) {
	// Health has a goroutine to itself, so that no other slow call can delay it.
	var health sync.WaitGroup
	health.Go(func() {
		repeat(ctx, healthPeriod, log, "Agones is missing health pings", func() error {
			if err := s.Live(); err != nil {
				return fmt.Errorf("the server is not live: %w", err)
			}
			return api.post(ctx, pathHealth)
		})
	})
	f := follower{api: api, server: s, log: log}
	repeat(ctx, pollPeriod, log, "the Agones sidecar is failing; play goes on", func() error { return f.poll(ctx) })
	health.Wait()
	if err := shutDown(context.WithoutCancel(ctx), api); err != nil {
		log.Warn("Agones was not told of the shutdown", "error", err)
	}
}

// repeat calls step at once and then every period, until ctx ends. It warns of the
// first failure, and of later failures once in each warnPeriod, with their count.
func repeat(ctx context.Context, period time.Duration, log *slog.Logger, warning string, step func() error) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	var warnedAt time.Time
	failures := 0
	for ctx.Err() == nil {
		if err := step(); err != nil && ctx.Err() == nil {
			failures++
			if time.Since(warnedAt) >= warnPeriod {
				log.Warn(warning, "error", err, "failures", failures)
				warnedAt = time.Now()
				failures = 0
			}
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

func shutDown(ctx context.Context, api *sidecar) error {
	ctx, cancel := context.WithTimeout(ctx, shutdownTimeout)
	defer cancel()
	for {
		err := api.post(ctx, pathShutdown)
		if err == nil {
			return nil
		}
		select {
		case <-time.After(shutdownRetry):
		case <-ctx.Done():
			return err
		}
	}
}
