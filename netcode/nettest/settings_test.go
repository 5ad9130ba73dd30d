package nettest

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
)

// otherValue returns a valid value of a setting that is not its default.
func otherValue(t *testing.T, d settings.Declaration) string {
	for _, text := range append(d.Choices(), "400ms", "200ms", "0.5", "7") {
		var c server.Config
		if text != d.Default && c.Set(d.Name, text) == nil {
			return text
		}
	}
	t.Fatalf("no value is known for %s", d.Name)
	return ""
}

func TestEveryLiveSettingReachesTheConfigClientsAndRecordings(t *testing.T) {
	c := field()
	c.Record = t.TempDir()
	n := must(New(c))
	p := enter(t, n, client.Options{})
	changes := map[string]string{}
	for _, d := range settings.Declarations {
		changes[d.Name] = otherValue(t, d)
		if got := p.Settings()[d.Name]; got != d.Default {
			t.Errorf("at first the client has %s = %q", d.Name, got)
		}
	}
	changes["t"] = "120ms" // which fits in the window
	must(0, n.Server().Set("test", changes))
	n.Run(time.Second)
	must(p.Fire())
	n.Run(time.Second)
	inForce := n.Server().Settings()
	must(0, n.Server().Close())

	var recorded map[string]any
	for shot, err := range must(replay.Open(must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0])).Shots() {
		recorded = must(shot, err).Settings
	}
	for name, want := range changes {
		got := [...]string{fmt.Sprint(inForce[name]), p.Settings()[name], fmt.Sprint(recorded[name])}
		if got != [...]string{want, want, want} {
			t.Errorf("%s is %q on the server, the client and the recording; want %q", name, got, want)
		}
	}
}
