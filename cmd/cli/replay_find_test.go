package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
)

const formula = `=HYPERLINK("x"), y`

// recordVictim returns a folder in which a player who stands still is shot by bots, with a damaged file and some notes.
func recordVictim(t *testing.T) (folder string, began time.Time) {
	t.Helper()
	folder = t.TempDir()
	n, err := nettest.New(server.Config{Record: filepath.Join(folder, "friday")})
	if err != nil {
		t.Fatal(err)
	}
	began = n.Now()
	_, joinErr := n.Join(client.Options{Name: formula})
	_, botsErr := bots.Simulate(n, bots.Options{Count: 6, Duration: 30 * time.Second})
	for _, err := range []error{
		joinErr, botsErr, n.Server().Close(),
		os.WriteFile(filepath.Join(folder, "damaged.hsr"), []byte("nothing of the kind"), 0o600),
		os.WriteFile(filepath.Join(folder, "notes.txt"), []byte("nor this"), 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return folder, began
}

func TestFindAndAdviseInAFolder(t *testing.T) {
	t.Parallel()
	folder, began := recordVictim(t)
	run := func(args ...string) (stdout, stderr string) {
		t.Helper()
		var out, messages bytes.Buffer
		if code := Run(t.Context(), Options{}, slices.Concat([]string{"replay"}, args, []string{folder}), nil, &out, &messages); code != 0 {
			t.Fatalf("%q exited with %d: %s", args, code, &messages)
		}
		if !strings.Contains(messages.String(), "damaged.hsr") || strings.Contains(messages.String(), "notes.txt") {
			t.Errorf("%q said %s", args, &messages)
		}
		return out.String(), messages.String()
	}
	kills := []string{"find", "--target", formula, "--result", "kill", "--around", began.Add(3 * time.Minute).Format(time.RFC3339)}

	lines, _ := run(append(kills, "--json")...)
	var first struct {
		File, Match string
		Time        time.Time
		Victims     []struct{ Name string }
	}
	if err := json.NewDecoder(strings.NewReader(lines)).Decode(&first); err != nil || first.Victims[0].Name != formula ||
		first.Match != "1" || !strings.Contains(first.File, "friday") || first.Time.Sub(began) > time.Minute {
		t.Fatalf("it found %s: %v", lines, err)
	}
	count := strings.Count(lines, "\n")

	if words, summary := run(append(kills, "--explain")...); strings.Count(words, "been hidden") != count || !strings.Contains(summary, ", from ") {
		t.Errorf("of %d kills it says %s%s", count, words, summary)
	}
	text, _ := run(append(kills, "--csv")...)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(rows) != count+1 || rows[1][slices.Index(rows[0], "target_name")] != "'"+formula {
		t.Errorf("the table is %s: %v", text, err)
	}
	for _, none := range [][]string{{"--player", formula}, {"--player", "nobody"}, {"--until", began.Add(-time.Second).Format(time.RFC3339)}} {
		if found, _ := run(append([]string{"find"}, none...)...); found != "" {
			t.Errorf("%q found %s", none, found)
		}
	}

	page := filepath.Join(t.TempDir(), "advice.html")
	advice, _ := run("advise", "--windows", "100ms,0s", "--json", "--html", page)
	if html, _ := os.ReadFile(page); !strings.Contains(advice, `"recommended_ms"`) || !bytes.Contains(html, []byte(`"window_ms":100,`)) {
		t.Errorf("the advice is %s, and its page has %d bytes", advice, len(html))
	}
}
