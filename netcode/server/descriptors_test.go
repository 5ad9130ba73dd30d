package server

import (
	"errors"
	"log/slog"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/ops/telemetry"
)

func TestDescriptorsAreSharedWithinAnyLimit(t *testing.T) {
	for _, matches := range []int{1, 64, 10_000} {
		c := Config{MaxMatches: matches, Record: "matches", RCON: ":1"}.withDefaults()
		needed := c.descriptorsNeeded()
		for _, limit := range []int{64, 256, 1024, 4096, needed.total() - 1, needed.total(), 1 << 20} {
			d := needed.within(limit)
			whole := d == needed
			if d.total() > limit || min(d.players, d.admins) < 1 || d.files < ownDescriptors || whole != (limit >= needed.total()) {
				t.Errorf("%d matches need %+v, and get %+v of %d", matches, needed, d, limit)
			}
		}
	}
}

func TestTheSystemdUnitAllowsForTheDescriptorsAndADrain(t *testing.T) {
	unit := string(must(os.ReadFile("../../docs/deploy/hindsight.service")))
	number := func(pattern string) int {
		return must(strconv.Atoi(regexp.MustCompile(pattern).FindStringSubmatch(unit)[1]))
	}
	c := Config{MaxMatches: number(`(\d+) matches of`), Record: "matches", RCON: ":1"}.withDefaults()
	if limit, needed := number(`LimitNOFILE=(\d+)`), c.descriptorsNeeded().total(); limit < needed {
		t.Errorf("it allows %d descriptors of %d", limit, needed)
	}
	if wait := time.Duration(number(`TimeoutStopSec=(\d+)min`)) * time.Minute; wait <= c.DrainTimeout {
		t.Errorf("it waits %v for a drain of %v", wait, c.DrainTimeout)
	}
}

func TestRefusedConnectionsAreLoggedOnceAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		s := &Server{log: slog.New(slog.NewTextHandler(&log, nil)), metrics: telemetry.New()}
		refused := s.connectionRefuser()
		for i, step := range []struct {
			wait  time.Duration
			lines int
		}{{0, 1}, {0, 1}, {59 * time.Second, 1}, {time.Second, 2}, {time.Hour, 3}, {time.Second, 3}} {
			time.Sleep(step.wait)
			refused(errors.New("too many"))
			if got := strings.Count(log.String(), "\n"); got != step.lines {
				t.Errorf("after step %d the log has %d lines, want %d", i, got, step.lines)
			}
		}
	})
}
