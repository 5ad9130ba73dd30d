// Package telemetry keeps a server's metrics, and writes them for Prometheus.
package telemetry

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

const prefix = "hindsight_"

// errKernel stands for the datagrams that the system had no room for.
const errKernel conn.Error = "kernel"

// Metrics are those of one server. They are safe for concurrent use. Every label
// comes from a fixed list: the library escapes none, and no player's text belongs
// in one.
type Metrics struct {
	set *metrics.Set
	// headers has the HELP and TYPE lines of each family, which the library omits.
	headers map[string]string

	players, away, matches, draining *metrics.Gauge
	logicErrors, slowHooks           *metrics.Counter
	desyncs, positions               *metrics.Counter
	refused, resumed, matchFailures  *metrics.Counter
	connectionsRefused               *metrics.Counter
	ticks, skippedTicks              *metrics.Counter
	tickDuration, tickLateness       *metrics.PrometheusHistogram
	rewind, addedDelay               *metrics.PrometheusHistogram
	shots                            map[hitreg.Result]*metrics.Counter
	denials                          map[hitreg.Denial]*metrics.Counter
	clamps                           map[hitreg.Clamp]*metrics.Counter
	drops                            map[conn.Error]*metrics.Counter
	packets, bytes                   map[Direction]*metrics.Counter

	recording                                 *metrics.Gauge
	recorded, recordingFailures, authFailures *metrics.Counter
	recordingsDeleted                         *metrics.Counter

	checks                      map[string]*metrics.Counter
	samples, keyEvents, starved *metrics.Counter
}

// A Direction is the way that a packet goes.
type Direction string

// The directions, as the server sees them.
const (
	In  Direction = "in"
	Out Direction = "out"
)

var (
	tickBuckets  = []float64{.00005, .0001, .00025, .0005, .001, .002, .004, .008, .016, .032, .064, .25, 1}
	delayBuckets = []float64{0, .025, .05, .075, .1, .125, .15, .175, .2, .25, .3, .35, .4, .45, .5}
)

// New returns metrics at zero.
func New() *Metrics {
	m := &Metrics{set: metrics.NewSet(), headers: map[string]string{}}
	m.players = m.gauge("players", "Players in a match.")
	m.away = m.gauge("players_away", "Players who have lost their connection, and whose session is kept.")
	m.refused = m.counter("players_refused_total", "Players who were not let in.")
	m.resumed = m.counter("reconnects_total", "Players who came back to their session.")
	m.connectionsRefused = m.counter("connections_refused_total", "TCP connections that were refused for want of room or of file descriptors.")
	m.draining = m.gauge("draining", "1 while the server waits for its players to leave.")
	m.matchFailures = m.counter("match_failures_total", "Matches that were ended by a panic.")
	m.logicErrors = m.counter("logic_errors_total", "Calls of game logic that failed, and did nothing.")
	m.slowHooks = m.counter("slow_hooks_total", "Ticks in which the hooks of game logic took longer than a tick lasts.")
	m.desyncs = m.counter("desyncs_total", "Lockstep players whose hash differed.")
	m.positions = m.counter("position_updates_total", "Positions that were new in a snapshot, counted once for all clients.")
	m.matches = m.gauge("matches", "Matches that are running.")
	m.ticks = m.counter("ticks_total", "Ticks that have run.")
	m.skippedTicks = m.counter("ticks_skipped_total", "Ticks that were not run, after a stall of over half a second.")
	m.tickDuration = m.histogram("tick_duration_seconds", "Time that a tick takes, sending included.", tickBuckets)
	m.tickLateness = m.histogram("tick_lateness_seconds", "Time from a tick's deadline to its start.", tickBuckets)
	m.rewind = m.histogram("rewind_seconds", "How far each traced shot was rewound.", delayBuckets)
	m.addedDelay = m.histogram("added_delay_seconds", "Delay added to the shooter's round trip, for each traced shot.", delayBuckets)
	m.shots = labelled(m, "shots_total", "Verdicts.", "result", named(hitreg.Miss))
	m.denials = labelled(m, "shots_denied_total", "Verdicts that were denials.", "reason", named(hitreg.NotDenied+1))
	m.clamps = labelled(m, "rewind_clamped_total", "Shots that were not judged as claimed.", "reason", named(hitreg.NotClamped+1))
	m.drops = labelled(m, "packets_dropped_total", "Packets that were dropped.", "reason", []conn.Error{
		conn.ErrMalformed, conn.ErrOversized, conn.ErrVersion, conn.ErrCookie, conn.ErrForged, conn.ErrReplayed,
		host.ErrUnknown, host.ErrBusy, host.ErrFlood, errKernel,
	})
	m.packets = labelled(m, "packets_total", "Packets received and sent.", "direction", []Direction{In, Out})
	m.bytes = labelled(m, "packet_bytes_total", "Payload received and sent.", "direction", []Direction{In, Out})
	m.samples = m.counter("aim_samples_total", "Aim samples that were applied.")
	m.keyEvents = m.counter("key_events_total", "Presses and releases of keys.")
	m.starved = m.counter("input_starved_ticks_total", "Ticks on which a player's input had not come.")
	m.checks = labelled(m, "input_checks_total", "Claimed views and input that failed a check, and recoveries of clocks.", "reason", CheckNames[:])
	m.recording = m.gauge("recordings_open", "Recordings that are being written.")
	m.recorded = m.counter("recording_bytes_total", "Bytes written to recordings.")
	m.recordingFailures = m.counter("recording_failures_total", "Recordings that were lost, whole or in part. The log has each one's cause.")
	m.recordingsDeleted = m.counter("recordings_deleted_total", "Old recordings that were deleted to keep the folder under its cap.")
	m.authFailures = m.counter("auth_failures_total", "Wrong admin tokens and RCON passwords.")
	return m
}

// named lists an enumeration's values, from first to the last that has a name.
func named[T interface {
	~uint8
	fmt.Stringer
}](first T) (values []T) {
	for v := first; v.String() != T(255).String(); v++ {
		values = append(values, v)
	}
	return values
}

func (m *Metrics) describe(name, kind, help string) string {
	name = prefix + name
	m.headers[name] = fmt.Sprintf("# HELP %s %s\n# TYPE %[1]s %[3]s\n", name, help, kind)
	return name
}

func (m *Metrics) gauge(name, help string) *metrics.Gauge {
	return m.set.NewGauge(m.describe(name, "gauge", help), nil)
}

func (m *Metrics) counter(name, help string) *metrics.Counter {
	return m.set.NewCounter(m.describe(name, "counter", help))
}

func (m *Metrics) histogram(name, help string, buckets []float64) *metrics.PrometheusHistogram {
	return m.set.NewPrometheusHistogramExt(m.describe(name, "histogram", help), buckets)
}

func labelled[T comparable](m *Metrics, name, help, label string, values []T) map[T]*metrics.Counter {
	name = m.describe(name, "counter", help)
	counters := map[T]*metrics.Counter{}
	for _, v := range values {
		counters[v] = m.set.NewCounter(fmt.Sprintf(`%s{%s="%v"}`, name, label, v))
	}
	return counters
}

// Tick records a tick.
func (m *Metrics) Tick(lateness, duration time.Duration) {
	m.ticks.Inc()
	m.tickLateness.Update(lateness.Seconds())
	m.tickDuration.Update(duration.Seconds())
}

// Idled records the ticks of an empty match, which are not timed.
func (m *Metrics) Idled(ticks int) { m.ticks.Add(ticks) }

// Skipped records ticks that were not run.
func (m *Metrics) Skipped(ticks int) { m.skippedTicks.Add(ticks) }

// Input records how a player's counts have grown.
func (m *Metrics) Input(was, now InputCounts) {
	m.samples.Add(int(now.Samples - was.Samples))
	m.keyEvents.Add(int(now.KeyEvents - was.KeyEvents))
	m.starved.Add(int(now.Starved - was.Starved))
	for i, name := range CheckNames {
		m.checks[name].Add(int(now.Checks[i] - was.Checks[i]))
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

// Verdict records a verdict.
func (m *Metrics) Verdict(v *hitreg.Verdict) {
	m.shots[v.Result].Inc()
	if v.Denial != hitreg.NotDenied {
		m.denials[v.Denial].Inc()
	}
	if v.Clamp != hitreg.NotClamped {
		m.clamps[v.Clamp].Inc()
	}
	if len(v.Impacts) > 0 || v.Blast.Radius > 0 {
		m.rewind.Update(v.Rewind.Seconds())
		m.addedDelay.Update(v.Delays.Hold.Seconds())
	}
}

// Recorded records a write to a recording.
func (m *Metrics) Recorded(bytes int) { m.recorded.Add(bytes) }

// RecordingFailed records that a recording was lost, whole or in part.
func (m *Metrics) RecordingFailed() { m.recordingFailures.Inc() }

// RecordingDeleted records that an old recording was deleted to make room.
func (m *Metrics) RecordingDeleted() { m.recordingsDeleted.Inc() }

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
	KernelDrops                        uint64
}

// Write writes the metrics in Prometheus's text format.
func (m *Metrics) Write(w io.Writer, now Gauges) error {
	m.players.Set(float64(now.Players))
	m.away.Set(float64(now.Away))
	m.matches.Set(float64(now.Matches))
	m.recording.Set(float64(now.Recordings))
	m.drops[errKernel].Set(now.KernelDrops)
	if now.Draining {
		m.draining.Set(1)
	}
	var samples, out bytes.Buffer
	m.set.WritePrometheus(&samples)
	last := ""
	for line := range strings.Lines(samples.String()) {
		if line[0] == '#' {
			continue // another part of the program has turned the library's own headers on
		}
		name := line[:strings.IndexAny(line, "{ ")]
		header, ok := m.headers[name]
		if !ok {
			header = m.headers[name[:strings.LastIndexByte(name, '_')]] // _bucket, _sum or _count
		}
		if header != last {
			out.WriteString(header)
		}
		out.WriteString(line)
		last = header
	}
	_, err := out.WriteTo(w)
	return err
}
