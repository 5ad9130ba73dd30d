package cli

import (
	"io"
	"strings"
	"testing"
)

// withCloseSuggestion reads the parser's error text, so this fails if a new version of the parser words it differently.
func TestOnlyTheClosestNameIsSuggestedAndOnlyIfItIsClose(t *testing.T) {
	for args, want := range map[string]string{
		"serve --wax x":     `unknown flag --wax; --help lists what there is`,
		"serve --windw 1ms": `unknown flag --windw, did you mean "--window"?`,
		"serve --wep x":     `unknown flag --wep, did you mean "--web"?`, // the parser offers several
		"box":               `unexpected argument box; --help lists what there is`,
		"serv":              `unexpected argument serv, did you mean "serve"?`,
	} {
		var stderr strings.Builder
		code := Run(t.Context(), Options{}, strings.Fields(args), nil, io.Discard, &stderr)
		if code != exitUsage || stderr.String() != "hindsight: "+want+"\n" {
			t.Errorf("%s: got the exit code %d and %q, want %q", args, code, &stderr, want)
		}
	}
}
