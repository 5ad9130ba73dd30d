package replay

import (
	"io"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/ops/web"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Explain returns the verdict and its reasons in plain words, a sentence to a line.
// Players' names are quoted, so it is safe to print.
func (s *Shot) Explain() string { return strings.Join(s.explainCase().Words(), "\n") + "\n" }

// WriteHTML writes the shot inspector for s, as one page that opens offline.
func (s *Shot) WriteHTML(w io.Writer) error { return web.WriteInspector(w, s.explainCase().Scene()) }

// init lets package server show recorded shots in the admin console. See [explain.CaseOfRecorded].
func init() {
	explain.CaseOfRecorded = func(shot any) *explain.Case { return shot.(*Shot).explainCase() }
	explain.SummaryOfRecorded = func(shot any) *explain.Summary { return shot.(*Shot).summary() }
}

// newCase returns the case of s, which has poses only if they are wanted and the file has the frames.
func (s *Shot) newCase(withPoses bool) *explain.Case {
	c := s.emptyCase()
	s.fillIn(c, withPoses)
	return c
}

func (s *Shot) emptyCase() *explain.Case {
	return &explain.Case{Map: s.recording.Map, Kinds: s.recording.kinds, Time: s.Time}
}

func (s *Shot) fillIn(c *explain.Case, withPoses bool) {
	shot := s.current()
	if !withPoses {
		c.SetShot(shot, nil, s.Name)
		return
	}
	// A recording does not store where a projectile passed its target.
	if shot.IsProjectile() {
		if again, err := s.judgedAs(s.shot); err == nil {
			shot.Passed = again.shot.Passed
		}
	}
	var ring *snapshot.Ring
	if h, err := s.history(); err == nil {
		_ = h.advanceTo(s.recording.frameDuring(shot.Ended)) // if that fails, the poses are those of the last frame that there is
		ring = h.ring
		defer h.release()
	}
	c.SetShot(shot, ring, s.Name)
}

// explainCase returns the whole case of s, as its match made it.
func (s *Shot) explainCase() *explain.Case {
	c := s.emptyCase()
	if h, err := s.history(); err == nil {
		c.Unclamped, _ = h.past.Unclamped(s.current()) // without the frames of its flight, nothing is said
		h.release()
	}
	s.fillIn(c, true)
	im := c.VictimsImpact()
	if im == nil {
		return c
	}
	if h, err := s.history(); err == nil {
		c.Cover = h.past.Cover(s.current(), im, s.leadOf(im.Target))
		h.release()
	}
	return c
}

// leadOf returns the lead of one of the shot's victims, or zero if the file lacks it.
func (s *Shot) leadOf(victim world.ID) time.Duration {
	for _, timing := range s.victims {
		if timing.Player == victim {
			return timing.Lead
		}
	}
	return 0
}
