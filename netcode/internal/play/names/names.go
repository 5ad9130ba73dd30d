// Package names gives each player of a match a name that people can tell from the others'.
package names

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// Distinct returns the name for a player with an ID who asked for one, given the others' names. It trims the
// name, replaces one that shows nothing, and adds a number to one that looks like another.
func Distinct(wanted string, id world.ID, others []string) string {
	taken := map[string]bool{}
	for _, other := range others {
		taken[appearance(other)] = true
	}
	base := strings.TrimFunc(wanted, unicode.IsSpace)
	if appearance(base) == "" {
		base = "player " + strconv.Itoa(int(id))
	}
	name := base
	for n := 2; taken[appearance(name)]; n++ {
		suffix := " (" + strconv.Itoa(n) + ")"
		// Cutting by bytes may split the last character, which is then dropped.
		name = strings.ToValidUTF8(base[:min(len(base), wire.MaxName-len(suffix))], "") + suffix
	}
	return name
}

// Alike reports whether two names look the same. No two players of a match have such names.
func Alike(a, b string) bool { return a == b || appearance(a) == appearance(b) }

// appearance returns a text that is the same for names that differ only in case, in the form of a character,
// in spacing or in invisible characters.
func appearance(name string) string {
	visible := strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, name)
	return cases.Fold().String(norm.NFKC.String(visible))
}

func invisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille ||
		unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
