package world

import "time"

// A Visibility tells for many pairs whether one may see the other, within a budget of work. Only one goroutine may use it.
//
// It knows a map by its largest rectangles: floors, upright walls and straight ramps. Those are found a little at a
// time, and shared by every Visibility on the map. Until then, everybody may see everybody.
type Visibility struct {
	game *Game
	// steps counts the calls of SetBudget until panels is set.
	steps  int
	panels *panelSet
	work   int
}

// NewVisibility returns a Visibility for a game, with no budget yet.
func NewVisibility(g *Game) *Visibility { return &Visibility{game: g} }

// SetBudget sets the budget, of which a test takes up to about 70. Until the map's rectangles are found, each call
// also spends a few milliseconds on that. A level of 20,000 triangles takes up to 200 calls.
func (s *Visibility) SetBudget(work int) {
	s.work = work
	level := s.game.level
	if s.panels != nil || level.panels == nil {
		return
	}
	// Even if another Visibility has found the panels, this one waits for as many steps. Its answers are then the
	// same in each run.
	s.steps++
	if found := level.panels.step(level); found != nil && s.steps >= found.steps {
		s.panels = found
	}
}

// Spend takes some work of the caller's own from the budget. It reports false if none is left, or if the map's
// rectangles have yet to be found.
func (s *Visibility) Spend(work int) bool {
	s.work -= work
	return s.work > 0 && s.panels != nil
}

// Whereabouts is [Game.Whereabouts] for two times at once: one for p as a viewer, and one for p as a target. Its work
// has a bound of its own, and takes nothing from the budget.
func (s *Visibility) Whereabouts(p *Player, viewerTime, targetTime time.Duration) (viewer, target Whereabouts) {
	longer := max(viewerTime, targetTime)
	if s.panels == nil || longer > longestWhereabouts {
		return Whereabouts{}, Whereabouts{}
	}
	g := s.game
	var l ledges
	g.findLedges(&l, p.Pos, g.longestJourney(p, longer).travel)
	return g.whereabouts(p, viewerTime, &l, s.panels), g.whereabouts(p, targetTime, &l, s.panels)
}

// MaySee makes the promise of [Game.MaySee]. Keep a hint for each pair: if one wall hid them last time and still does,
// the test is free. For any other pair it reports true once the budget is used up. It does not allocate.
func (s *Visibility) MaySee(viewer, target *Whereabouts, hint *VisibilityHint) bool {
	if !viewer.bounded || !target.bounded || s.panels == nil {
		return true
	}
	if s.panels.stillHides(&viewer.eye, &target.body, hint) {
		return false
	}
	if !s.Spend(1) {
		return true
	}
	hidden, work := s.panels.hide(&viewer.eye, &target.body, hint)
	s.work -= work
	return !hidden
}
