package replay

import (
	"io"
	"strings"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/ops/web"
	"github.com/hindsight/hindsight/snapshot"
)

// Explain returns the verdict and its reasons in plain words, a sentence to a line.
// Players' names are quoted, so it is safe to print.
func (s *Shot) Explain() string { return strings.Join(s.explainCase().Words(), "\n") + "\n" }

// WriteHTML writes the shot inspector for s, as one page that opens offline.
func (s *Shot) WriteHTML(w io.Writer) error { return web.WriteInspector(w, s.explainCase().Scene()) }

func (s *Shot) explainCase() *explain.Case {
	c := &explain.Case{Map: s.recording.Map, Kinds: s.recording.kinds, Time: s.Time}
	shot := s.current()
	// A recording does not store where a projectile passed its target.
	if shot.IsProjectile() {
		if again, err := s.judgedAs(s.shot); err == nil {
			shot.Passed = again.shot.Passed
		}
	}
	if unclamped, differs := shot.Unclamped(); differs {
		other, err := s.judgedAs(&unclamped)
		if err == nil && other.Verdict.Clamp == hitreg.NotClamped {
			c.Unclamped = other.Verdict
		}
	}
	// Without the history, the case has words but no poses.
	var ring *snapshot.Ring
	if h, err := s.history(); err == nil {
		_ = h.advanceTo(s.recording.frameDuring(shot.Ended)) // if that fails, the poses are those of the last frame that there is
		ring = h.ring
	}
	c.SetShot(shot, ring, s.Name)
	return c
}
