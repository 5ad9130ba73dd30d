package cli

import (
	"strings"
	"testing"

	"github.com/hindsight/hindsight/netcode/logic"
)

func TestAResultListsItsPlayersOrSaysThatAllHadLeft(t *testing.T) {
	for want, players := range map[string][]logic.PlayerResult{
		`Every player had left by the end. "replay stats" lists all who played.` + "\n": nil,
		`"a\x1b"  0     3      2      1` + "\n":                                         {{Name: "a\x1b", Score: 3, Kills: 2, Deaths: 1}},
	} {
		var out strings.Builder
		err := writeResult(&out, &logic.Result{Players: players})
		if err != nil || !strings.HasSuffix(out.String(), want) {
			t.Errorf("%q, %v; want it to end with %q", out.String(), err, want)
		}
	}
}
