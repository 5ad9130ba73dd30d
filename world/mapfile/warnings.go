package mapfile

import (
	"fmt"
	"slices"
	"strings"
)

// warnings gathers one line for each kind of trouble, however often it occurs.
// The zero value is empty.
type warnings struct{ kinds []warning }

type warning struct {
	what string
	// places holds the first few places, or classes, where it occurred.
	places []string
	// counts says how often each class in places was passed to [warnings.count].
	counts []int
	// more is the number of occurrences that did not fit in places.
	more int
}

func (w *warnings) find(what string) *warning {
	i := slices.IndexFunc(w.kinds, func(k warning) bool { return k.what == what })
	if i < 0 {
		i = len(w.kinds)
		w.kinds = append(w.kinds, warning{what: what})
	}
	return &w.kinds[i]
}

// count is like add, for things that are better counted by class than listed.
// Use either add or count for one text of what, never both.
func (w *warnings) count(what, class string) {
	const shown = 16
	k := w.find(what)
	switch i := slices.Index(k.places, class); {
	case i >= 0:
		k.counts[i]++
	case len(k.places) < shown:
		k.places = append(k.places, class)
		k.counts = append(k.counts, 1)
	default:
		k.more++
	}
}

// add records that something happened at a place, which may be empty. The text
// of what is fixed: anything from the file belongs in the place.
func (w *warnings) add(what, place string) {
	const shown = 5
	k := w.find(what)
	switch {
	case place == "" || slices.Contains(k.places, place):
	case len(k.places) < shown:
		k.places = append(k.places, place)
	default:
		k.more++
	}
}

func (w *warnings) list() []string {
	var lines []string
	for _, k := range w.kinds {
		line := k.what
		places := slices.Clone(k.places)
		for i, n := range k.counts {
			places[i] = fmt.Sprintf("%d %s", n, places[i])
		}
		if len(places) > 0 {
			line += ": " + strings.Join(places, ", ")
		}
		if k.more > 0 {
			line += fmt.Sprintf(" and %d more", k.more)
		}
		lines = append(lines, line)
	}
	return lines
}
