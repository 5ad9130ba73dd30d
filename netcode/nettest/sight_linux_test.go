package nettest_test

import (
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
)

func processCPU() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &t) // every Linux has it
	return time.Duration(t.Nano())
}

// BenchmarkSightCPU reports the share of a core that a server takes with relevance by sight off and on. That is
// the process's CPU time while the server works, for each second of virtual time, so it leaves out sockets.
func BenchmarkSightCPU(b *testing.B) {
	const duration = 10 * time.Second
	for _, name := range sightLevels {
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			for unit, on := range map[string]bool{"cores-off": false, "cores-on": true} {
				var spent time.Duration
				c := server.Config{MapFile: realLevel(b, name), RelevanceSight: on}
				fight(b, c, fightOn(b, "wifi", 128, warmUp+duration), func(n *nettest.Net) {
					n.TimeServer(processCPU, warmUp, warmUp+duration, &spent)
				})
				b.ReportMetric(spent.Seconds()/duration.Seconds(), unit)
			}
		})
	}
}
