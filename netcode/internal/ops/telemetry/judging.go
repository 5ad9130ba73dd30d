package telemetry

import (
	"fmt"
	"io"

	"github.com/VictoriaMetrics/metrics"

	"github.com/hindsight/hindsight/hitreg"
)

// Judging has the metrics that a server and a referee share. They are safe for concurrent use.
type Judging struct {
	*registry

	players, recording *metrics.Gauge
	ticks              *metrics.Counter
	rewind, addedDelay *metrics.PrometheusHistogram
	shots              map[hitreg.Result]*metrics.Counter
	denials            map[hitreg.Denial]*metrics.Counter
	clamps             map[hitreg.Clamp]*metrics.Counter
	checks             map[string]*metrics.Counter

	recorded, recordingFailures, recordingsDeleted *metrics.Counter
}

var delayBuckets = []float64{0, .025, .05, .075, .1, .125, .15, .175, .2, .25, .3, .35, .4, .45, .5}

// NewJudging returns metrics at zero, given the names of the checks on players' input.
func NewJudging(checks []string) *Judging {
	m := &Judging{registry: newRegistry()}
	m.players = m.gauge("players", "Players in a match.")
	m.ticks = m.counter("ticks_total", "Ticks that have run.")
	m.rewind = m.histogram("rewind_seconds", "How far each traced shot was rewound.", delayBuckets)
	m.addedDelay = m.histogram("added_delay_seconds", "Delay added to the shooter's round trip, for each traced shot.", delayBuckets)
	m.shots = labelled(m.registry, "shots_total", "Verdicts.", "result", named(hitreg.Miss))
	m.denials = labelled(m.registry, "shots_denied_total", "Verdicts that were denials.", "reason", named(hitreg.NotDenied+1))
	m.clamps = labelled(m.registry, "rewind_clamped_total", "Shots that were not judged as claimed.", "reason", named(hitreg.NotClamped+1))
	m.checks = labelled(m.registry, "input_checks_total", "Claimed views and input that failed a check, and recoveries of clocks.", "reason", checks)
	m.recording = m.gauge("recordings_open", "Recordings that are being written.")
	m.recorded = m.counter("recording_bytes_total", "Bytes written to recordings.")
	m.recordingFailures = m.counter("recording_failures_total", "Recordings that were lost, whole or in part. The log has each one's cause.")
	m.recordingsDeleted = m.counter("recordings_deleted_total", "Old recordings that were deleted to keep the folder under its cap.")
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

// Idled records ticks that are not timed, such as those of an empty match.
func (m *Judging) Idled(ticks int) { m.ticks.Add(ticks) }

// Checked records how often a check has failed since it was last recorded.
func (m *Judging) Checked(name string, times uint64) { m.checks[name].Add(int(times)) }

// Verdict records a verdict.
func (m *Judging) Verdict(v *hitreg.Verdict) {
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
func (m *Judging) Recorded(bytes int) { m.recorded.Add(bytes) }

// RecordingFailed records that a recording was lost, whole or in part.
func (m *Judging) RecordingFailed() { m.recordingFailures.Inc() }

// RecordingDeleted records that an old recording was deleted to make room.
func (m *Judging) RecordingDeleted() { m.recordingsDeleted.Inc() }

// SetOpen sets how many players and open recordings there are.
func (m *Judging) SetOpen(players, recordings int) {
	m.players.Set(float64(players))
	m.recording.Set(float64(recordings))
}

// Write writes the metrics in Prometheus's text format.
func (m *Judging) Write(w io.Writer) error { return m.write(w) }
