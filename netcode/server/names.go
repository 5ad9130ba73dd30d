package server

import (
	"fmt"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/spelling"
)

// normal returns a key's usual spelling. Case, and a hyphen for an underscore, do
// not matter.
func normal(key string) string { return strings.ReplaceAll(strings.ToLower(key), "-", "_") }

// unknown returns the error for a key that is not among the known ones of a table,
// which is empty for the top level.
func unknown(key, within string, known []string) error {
	if within != "" {
		if _, err := find(key); err == nil {
			return fmt.Errorf("%.64q is not a setting of %s; it belongs before the first [table]", key, within)
		}
		within = " of " + within
	}
	if meant, found := spelling.Meant(normal(key), known); found {
		return fmt.Errorf("%.64q is not a setting%s; did you mean %q?", key, within, meant)
	}
	if within != "" {
		return fmt.Errorf("%.64q is not a setting%s, which has %s", key, within, strings.Join(known, ", "))
	}
	return fmt.Errorf(`%.64q is not a setting; "hindsight config" prints them all`, key)
}

// Suggest returns the option that a mistyped word probably stands for, if one is close. The server's errors choose
// their "did you mean" by it, and a program's own can too.
func Suggest(word string, options []string) (meant string, found bool) {
	return spelling.Meant(word, options)
}
