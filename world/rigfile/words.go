package rigfile

import (
	"regexp"
	"slices"
	"strings"
)

// words are the parts of a name, in lower case and without its numbers.
type words []string

var (
	wordStart = regexp.MustCompile(`([a-z])([A-Z])|([A-Z])([A-Z][a-z])`)
	word      = regexp.MustCompile(`left|right|[a-z]+`)
)

// wordsOf splits a name such as "mixamorig:LeftForeArm", "DEF-upper_arm.L" or "Running_Strafe_Left".
func wordsOf(name string) words {
	const longest = 256
	spaced := wordStart.ReplaceAllString(name[:min(len(name), longest)], "$1$3 $2$4")
	return word.FindAllString(strings.ToLower(spaced), -1)
}

// has reports whether any of some words is in the name, as one word or as two in a row.
func (w words) has(wanted words) bool {
	for i, one := range w {
		if slices.Contains(wanted, one) || i > 0 && slices.Contains(wanted, w[i-1]+one) {
			return true
		}
	}
	return false
}

func list(text string) words { return strings.Fields(text) }

var (
	leftWords  = list("left l")
	rightWords = list("right r")
)
