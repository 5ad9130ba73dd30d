package telemetry

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/VictoriaMetrics/metrics"
)

const prefix = "hindsight_"

// A registry is a set of metrics with their descriptions. Every label comes from a fixed list: the library
// escapes none, and no player's text belongs in one.
type registry struct {
	set *metrics.Set
	// headers has the HELP and TYPE lines of each family, which the library omits.
	headers map[string]string
}

func newRegistry() *registry { return &registry{set: metrics.NewSet(), headers: map[string]string{}} }

func (m *registry) describe(name, kind, help string) string {
	name = prefix + name
	m.headers[name] = fmt.Sprintf("# HELP %s %s\n# TYPE %[1]s %[3]s\n", name, help, kind)
	return name
}

func (m *registry) gauge(name, help string) *metrics.Gauge {
	return m.set.NewGauge(m.describe(name, "gauge", help), nil)
}

func (m *registry) counter(name, help string) *metrics.Counter {
	return m.set.NewCounter(m.describe(name, "counter", help))
}

func (m *registry) histogram(name, help string, buckets []float64) *metrics.PrometheusHistogram {
	return m.set.NewPrometheusHistogramExt(m.describe(name, "histogram", help), buckets)
}

func labelled[T comparable](m *registry, name, help, label string, values []T) map[T]*metrics.Counter {
	name = m.describe(name, "counter", help)
	counters := map[T]*metrics.Counter{}
	for _, v := range values {
		counters[v] = m.set.NewCounter(fmt.Sprintf(`%s{%s="%v"}`, name, label, v))
	}
	return counters
}

// write writes the metrics in Prometheus's text format.
func (m *registry) write(w io.Writer) error {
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
