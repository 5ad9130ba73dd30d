package settings

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/hitreg"
)

func TestEveryFieldIsDeclaredWithAValidDefault(t *testing.T) {
	if fields := reflect.TypeFor[Live]().NumField(); fields != len(Declarations)+1 {
		t.Errorf("there are %d fields and %d declarations", fields, len(Declarations))
	}
	var live Live
	FillDefaults(&live)
	for _, d := range Declarations {
		if got := live.Texts()[d.Name]; got != d.Default || d.In(&live).Check() != nil {
			t.Errorf("%s: the default %q became %q", d.Name, d.Default, got)
		}
		if d.Label == "" || d.Help == "" || (d.Hint == "") == (d.Choices() == nil) {
			t.Errorf("%s needs a label, help, and either a hint or choices", d.Name)
		}
	}
}

func TestFromValuesTakesWhatARecordingHas(t *testing.T) {
	live, err := FromValues(map[string]any{"cover_grace": "0s", "relevance_distance": 1e6, "max_players": 12.0, "later": true})
	if err != nil || *live.CoverGrace != 0 || live.RelevanceDistance != 1e6 || live.MaxPlayers != 12 || live.Window != hitreg.MaxWindow {
		t.Errorf("got %+v, %v", live, err)
	}
	if _, err := FromValues(map[string]any{"trade": "neither"}); err == nil || !strings.HasPrefix(err.Error(), "trade: ") {
		t.Errorf("got %v", err)
	}
}
