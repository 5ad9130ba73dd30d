package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/hindsight/hindsight/hitreg"
)

// FuzzJudge checks that each answer is a line of JSON, with an error that names its
// line or a verdict that makes sense, and that bad lines change no verdict.
func FuzzJudge(f *testing.F) {
	for _, name := range []string{"judge.txtar", "judge_bad.txtar"} {
		script, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range txtar.Parse(script).Files {
			if filepath.Ext(file.Name) == ".jsonl" {
				f.Add(string(file.Data))
			}
		}
	}
	// Short inputs, in which a mutation is likely to fall on a number.
	for _, hitbox := range []string{
		`"sphere","center":[0,0,0],"radius":1e0`,
		`"capsule","a":[0,-1e0,0],"b":[0,1e0,0],"radius":1e-1`,
		`"box","center":[0,0,0],"half":[1,1e0,1],"rot":[0,1e-1,0,1e0]`,
	} {
		frame := `{"type":"frame","tick":%d,"entities":[{"id":1,"pos":[0,0,%[1]d],"yaw":%[1]d,` +
			`"hitboxes":[{"name":"a","shape":` + hitbox + "}]}]}\n"
		shot := `{"type":"shot","id":1,"origin":[0,0,1e0],"dir":[1e-9,0,1e0],"view":{"from":5,"to":9,"frac":5e-1}}`
		f.Add(fmt.Sprintf(frame, 5) + fmt.Sprintf(frame, 9) + shot)
	}
	const target = `"entities":[{"id":1,"pos":[0,0,-3],"hitboxes":[{"name":"a","shape":"sphere","center":[0,0,0],"radius":1e0}]}]}` + "\n"
	for _, attack := range []string{
		`"shot","origin":[0,0,0],"dir":[0,0,-1],"radius":2e-1,"range":5e0,"pierce":1`,
		`"shot","origin":[0,0,0],"dir":[0,0,-1],"weapon":"rail","penetration":1e-1`,
		`"shot","origin":[0,0,0],"dir":[0,1e-1,-1],"weapon":"grenade","speed":2e1,"fuse_ms":1e3`,
		`"blast","center":[0,0,-1e0],"radius":4e0,"damage":9e1`,
	} {
		f.Add(`{"type":"setup","materials":{"*":5e-1},"triangles":[{"a":[-9,-9,-5],"b":[9,-9,-5],"c":[0,9,-5e0]}]}` + "\n" +
			`{"type":"frame","tick":1,` + target + `{"id":1,"type":` + attack + "}\n" + `{"type":"frame","tick":99,` + target)
	}
	f.Fuzz(func(t *testing.T, input string) {
		var out, verdicts strings.Builder
		err := judgeLines(strings.NewReader(input), &out)
		lines := strings.Split(input, "\n")
		anyBad := false
		for answer := range strings.Lines(out.String()) {
			if bad := checkAnswer(t, answer, len(lines)); bad > 0 {
				lines[bad-1] = ""
				anyBad = true
			} else {
				verdicts.WriteString(answer)
			}
		}
		if (err != nil) != anyBad {
			t.Fatalf("it ends with %v after\n%s", err, &out)
		}
		out.Reset()
		err = judgeLines(strings.NewReader(strings.Join(lines, "\n")), &out)
		if err != nil || out.String() != verdicts.String() {
			t.Fatalf("without the bad lines, got %v and\n%swant\n%s", err, &out, &verdicts)
		}
	})
}

// checkAnswer returns the number of the line that an answer calls bad, or 0.
func checkAnswer(t *testing.T, answer string, lines int) (bad int) {
	var a struct {
		Error    string
		Result   *hitreg.Result
		Target   *int64
		Targets  []any
		Blast    any
		Distance float64
		Nearest  struct{ By float64 }
		Rewind   float64 `json:"rewind_ms"`
	}
	if err := json.Unmarshal([]byte(answer), &a); err != nil || !strings.HasSuffix(answer, "\n") {
		t.Fatalf("%q is not a line of JSON: %v", answer, err)
	}
	if a.Error != "" {
		if _, err := fmt.Sscanf(a.Error, "line %d:", &bad); err != nil || bad < 1 || bad > lines {
			t.Fatalf("%q names none of the %d lines", a.Error, lines)
		}
		return bad
	}
	incomplete := a.Result == nil || *a.Result == hitreg.Hit && a.Target == nil && len(a.Targets) == 0 && a.Blast == nil
	negative := min(a.Distance, a.Nearest.By, a.Rewind) < 0
	tooLarge := a.Nearest.By > hitreg.NearMiss || a.Rewind > float64(hitreg.MaxWindow.Milliseconds())
	if incomplete || negative || tooLarge {
		t.Fatalf("the verdict makes no sense: %s", answer)
	}
	return 0
}
