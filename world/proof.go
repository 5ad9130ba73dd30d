package world

import "slices"

// The costs of a proof, in the units of a [Visibility]'s budget. Cutting one shadow out of a beam costs 1.
const (
	// A search of all panels costs 1, 1 for each wordsInUnit of a set of them, and 1 for each panelsInUnit that it finds.
	wordsInUnit  = 24
	panelsInUnit = 12
	// proofBudget is the most that a proof may cost before its last step.
	proofBudget = 32
	// goodShare is the share of a beam that a hinted panel must stop, to spare a search for a better one.
	goodShare = 0.1
)

// A VisibilityHint remembers how the last test of one viewer and one target went, which makes the next one cheaper.
// The zero value knows nothing. No hint can rule out a pair wrongly.
type VisibilityHint struct {
	// panels[:count] are those that stopped lines between the two.
	count  uint16
	panels [11]uint16
	// open is the ends of a line that no panel stopped.
	open [2]bakedPoint
}

func (h *VisibilityHint) list() []uint16 { return h.panels[:h.count] }

func (h *VisibilityHint) add(panel uint16) {
	if int(h.count) < len(h.panels) && !slices.Contains(h.list(), panel) {
		h.panels[h.count] = panel
		h.count++
	}
}

// A proof is one attempt to show that panels stop every line of a shaft.
type proof struct {
	shaft
	*panelSet
	// known has the panels to try first, and used becomes the next hint.
	known, used VisibilityHint
	// work is what the proof has cost so far.
	work int
}

// stillHides reports whether a hint has one panel, which by itself stops every line from a to b.
func (set *panelSet) stillHides(a, b *region, hint *VisibilityHint) bool {
	first := int(hint.panels[0])
	return hint.count == 1 && first < len(set.panels) && set.panels[first].separates(&a.Bounds, &b.Bounds)
}

// hide reports whether it can prove that panels stop every line from a to b, and what it cost to try.
func (set *panelSet) hide(a, b *region, hint *VisibilityHint) (hidden bool, work int) {
	p := proof{panelSet: set, known: *hint}
	var lines [2]polygon
	whole := beam{&lines[0], &lines[1]}
	if !p.span(a, b, whole) || p.holds(whole, &hint.open) {
		return false, 0
	}
	hidden = p.stops(whole)
	if !hidden {
		for _, i := range hint.list() {
			p.used.add(i)
		}
	}
	*hint = p.used
	return hidden, p.work
}

// stops reports whether panels stop every line of a beam. It finds one that stops the middle line, cuts its shadow out
// of the beam, and does the same for each piece that is left.
func (p *proof) stops(lines beam) bool {
	p.work++
	var best shadow
	if p.work > proofBudget || !p.choose(lines, &best) {
		return false
	}
	if best.cuts == 0 {
		return true
	}
	rest := [2]polygon{*lines[0], *lines[1]}
	var piece polygon
	for i, l := range best.limits {
		if best.cuts>>i&1 == 0 {
			continue
		}
		k := best.axisOf(i)
		if rest[k].n == maxCorners {
			return false
		}
		rest[k].cut(l.edge(), &piece)
		outside := beam{&rest[0], &rest[1]}
		outside[k] = &piece
		if rest[k].n == 0 || piece.n > 0 && !p.stops(outside) {
			return false
		}
	}
	return true
}

// choose sets best to the largest shadow that it finds on the middle line of a beam, or reports false.
func (p *proof) choose(lines beam, best *shadow) bool {
	line := [2]point{lines[0].middle(), lines[1].middle()}
	if p.castStrays(lines, &line, best) {
		return true
	}
	from, to := p.endsOf(&line)
	way := to.Sub(from)
	var chosen uint16
	var next shadow
	// try reports whether a panel stops the whole beam.
	try := func(i uint16) bool {
		panel := &p.panels[i]
		if panel.mayStop(&from, &way) && p.cast(panel, lines, &line, &next) && next.share > best.share {
			*best = next
			chosen = i
		}
		return best.share == 1
	}
	for _, i := range p.known.list() {
		if int(i) < len(p.panels) && try(i) {
			break
		}
	}
	if best.share < goodShare {
		var found panelBits
		p.markLine(&found, from, to)
		tried := 0
		for i := range p.each(&found) {
			tried++
			if try(i) || tried == proofBudget*panelsInUnit {
				break
			}
		}
		p.work += 1 + p.words/wordsInUnit + tried/panelsInUnit
	}
	if best.share == 0 {
		p.used.open = [2]bakedPoint{bake(from), bake(to)}
		return false
	}
	p.used.add(chosen)
	p.known.add(chosen)
	return true
}
