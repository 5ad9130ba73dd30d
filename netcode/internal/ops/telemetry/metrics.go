// Package telemetry keeps the metrics of a server or a referee, and writes them for Prometheus.
package telemetry

import (
	"io"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

// errKernel stands for the datagrams that the system had no room for.
const errKernel conn.Error = "kernel"

// Metrics are those of one server. They are safe for concurrent use.
type Metrics struct {
	*Judging

	away, matches, draining, load   *metrics.Gauge
	logicErrors, slowHooks          *metrics.Counter
	desyncs, positions              *metrics.Counter
	refused, resumed, matchFailures *metrics.Counter
	connectionsRefused              *metrics.Counter
	skippedTicks, skippedSnapshots  *metrics.Counter
	tickDuration, tickLateness      *metrics.PrometheusHistogram
	drops                           map[conn.Error]*metrics.Counter
	packets, bytes                  map[Direction]*metrics.Counter

	samples, keyEvents, starved *metrics.Counter
	authFailures                *metrics.Counter
}

// A Direction is the way that a packet goes.
type Direction string

// The directions, as the server sees them.
const (
	In  Direction = "in"
	Out Direction = "out"
)

var tickBuckets = []float64{.00005, .0001, .00025, .0005, .001, .002, .004, .008, .016, .032, .064, .25, 1}

// New returns metrics at zero.
func New() *Metrics {
	m := &Metrics{Judging: NewJudging(CheckNames[:])}
	m.away = m.gauge("players_away", "Players who have lost their connection, and whose session is kept.")
	m.refused = m.counter("players_refused_total", "Players who were not let in.")
	m.resumed = m.counter("reconnects_total", "Players who came back to their session.")
	m.connectionsRefused = m.counter("connections_refused_total", "TCP and QUIC connections that were refused for want of room or of file descriptors.")
	m.draining = m.gauge("draining", "1 while the server waits for its players to leave.")
	m.matchFailures = m.counter("match_failures_total", "Matches that were ended by a panic.")
	m.logicErrors = m.counter("logic_errors_total", "Calls of game logic that failed, and did nothing.")
	m.slowHooks = m.counter("slow_hooks_total", "Ticks in which the hooks of game logic took longer than a tick lasts.")
	m.desyncs = m.counter("desyncs_total", "Lockstep players whose hash differed.")
	m.positions = m.counter("position_updates_total", "Positions that were new in a snapshot, counted once for all clients.")
	m.matches = m.gauge("matches", "Matches that are running.")
	m.skippedTicks = m.counter("ticks_skipped_total", "Ticks that were not run, after a stall of over half a second.")
	m.load = m.gauge("load", "Share of the cores that ticks would take at the full snapshot rate, without hooks.")
	m.skippedSnapshots = m.counter("overload_skipped_snapshots_total", "Ticks whose snapshots were left out because of overload.")
	m.tickDuration = m.histogram("tick_duration_seconds", "Time that a tick takes, sending included.", tickBuckets)
	m.tickLateness = m.histogram("tick_lateness_seconds", "Time from a tick's deadline to its start.", tickBuckets)
	m.drops = labelled(m.registry, "packets_dropped_total", "Packets that were dropped.", "reason", []conn.Error{
		conn.ErrMalformed, conn.ErrOversized, conn.ErrVersion, conn.ErrCookie, conn.ErrForged, conn.ErrReplayed,
		host.ErrUnknown, host.ErrBusy, host.ErrFlood, errKernel,
	})
	m.packets = labelled(m.registry, "packets_total", "Packets received and sent.", "direction", []Direction{In, Out})
	m.bytes = labelled(m.registry, "packet_bytes_total", "Payload received and sent.", "direction", []Direction{In, Out})
	m.samples = m.counter("aim_samples_total", "Aim samples that were applied.")
	m.keyEvents = m.counter("key_events_total", "Presses and releases of keys.")
	m.starved = m.counter("input_starved_ticks_total", "Ticks on which a player's input had not come.")
	m.authFailures = m.counter("auth_failures_total", "Wrong admin tokens and RCON passwords.")
	return m
}

// Tick records a tick.
func (m *Metrics) Tick(lateness, duration time.Duration) {
	m.ticks.Inc()
	m.tickLateness.Update(lateness.Seconds())
	m.tickDuration.Update(duration.Seconds())
}

// Skipped records ticks that were not run.
func (m *Metrics) Skipped(ticks int) { m.skippedTicks.Add(ticks) }

// SnapshotSkipped records a tick whose snapshots were left out because of overload.
func (m *Metrics) SnapshotSkipped() { m.skippedSnapshots.Inc() }

// Input records how a player's counts have grown.
func (m *Metrics) Input(was, now InputCounts) {
	m.samples.Add(int(now.Samples - was.Samples))
	m.keyEvents.Add(int(now.KeyEvents - was.KeyEvents))
	m.starved.Add(int(now.Starved - was.Starved))
	for i, name := range CheckNames {
		m.Checked(name, now.Checks[i]-was.Checks[i])
	}
}

// PositionUpdates records positions that were new in a snapshot.
func (m *Metrics) PositionUpdates(n int) { m.positions.Add(n) }

// Desynced records a differing hash.
func (m *Metrics) Desynced() { m.desyncs.Inc() }

// Refused records that a player was not let in.
func (m *Metrics) Refused() { m.refused.Inc() }

// ConnectionRefused records that a TCP connection was not let in.
func (m *Metrics) ConnectionRefused() { m.connectionsRefused.Inc() }

// Resumed records that a player came back.
func (m *Metrics) Resumed() { m.resumed.Inc() }

// LogicFailed records a call of game logic that failed.
func (m *Metrics) LogicFailed() { m.logicErrors.Inc() }

// SlowHooks records a tick that game logic has delayed.
func (m *Metrics) SlowHooks() { m.slowHooks.Inc() }

// MatchFailed records a panic.
func (m *Metrics) MatchFailed() { m.matchFailures.Inc() }

// AuthFailed records a wrong token or password.
func (m *Metrics) AuthFailed() { m.authFailures.Inc() }

// Packets records some packets, with the bytes in all of them.
func (m *Metrics) Packets(d Direction, count, bytes int) {
	m.packets[d].Add(count)
	m.bytes[d].Add(bytes)
}

// Dropped records a dropped packet.
func (m *Metrics) Dropped(why conn.Error) { m.drops[why].Inc() }

// Gauges are the figures that are looked up when metrics are written, instead of being recorded as they change.
type Gauges struct {
	Players, Away, Matches, Recordings int
	Draining                           bool
	Load                               float64
	KernelDrops                        uint64
}

// Write writes the metrics in Prometheus's text format.
func (m *Metrics) Write(w io.Writer, now Gauges) error {
	m.SetOpen(now.Players, now.Recordings)
	m.away.Set(float64(now.Away))
	m.load.Set(now.Load)
	m.matches.Set(float64(now.Matches))
	m.drops[errKernel].Set(now.KernelDrops)
	if now.Draining {
		m.draining.Set(1)
	}
	return m.Judging.Write(w)
}
