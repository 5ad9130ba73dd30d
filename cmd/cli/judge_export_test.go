package cli

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/world"
)

// damage returns all that a line says was dealt.
func (line *verdictLine) damage() (sum int) {
	bodies := line.Targets
	if bodies == nil {
		sum = line.Damage
	}
	if line.Blast != nil {
		bodies = append(bodies, line.Blast.Targets...)
	}
	for _, body := range bodies {
		sum += body.Damage
	}
	return sum
}

func TestTheJudgeGivesEachKindOfRecordedAttackItsVerdictAgain(t *testing.T) {
	r, err := replay.Open("../../netcode/internal/evidence/portable/testdata/eight-weapons.hsr")
	if err != nil {
		t.Fatal(err)
	}
	tried := map[string]int{}
	for shot, err := range r.Shots() {
		if err != nil {
			t.Fatal(err)
		}
		name := shot.Weapon.Name
		isPlainRay := name == "rifle" || name == "shotgun" || name == "sniper"
		if impacts := shot.Verdict.Impacts; len(impacts) == 1 && impacts[0].Target > world.MaxPlayers && !isPlainRay {
			name = "at a mover"
		}
		if isPlainRay || shot.Verdict.Result == hitreg.Denied || tried[name] == 12 {
			continue
		}
		var input, output bytes.Buffer
		if err := shot.WriteJudgeInput(&input); err != nil {
			t.Fatalf("shot %d: %v", shot.ID, err)
		}
		if err := judgeLines(&input, &output); err != nil {
			t.Fatalf("shot %d: %v", shot.ID, err)
		}
		var line verdictLine
		if err := json.Unmarshal(output.Bytes(), &line); err != nil {
			t.Fatalf("shot %d: %v", shot.ID, err)
		}
		damage := 0
		for im := range shot.Verdict.Strikes() {
			damage += im.Damage
		}
		if line.Result != shot.Verdict.Result || line.damage() != damage {
			t.Errorf("%v, for %d in all, became %s", shot, damage, &output)
		}
		tried[name]++
	}
	if len(tried) != 6 {
		t.Errorf("tried only %v", tried)
	}
}
