package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/hindsight/hindsight/netcode/replay"
)

const recordings = "../../netcode/replay/testdata"

// Each ray of a recording, written out for the judge, gets the verdict that it had.
func TestADisputeBecomesATest(t *testing.T) {
	file := filepath.Join(recordings, "version1.hsr")
	input := filepath.Join(t.TempDir(), "shot.jsonl")
	r, err := replay.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	results := map[string]int{}
	for shot, err := range r.Shots() {
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		inv := newInvocation(t.Context(), Options{}, nil, &out, os.Stderr)
		err = run(inv, []string{"replay", "explain", file, fmt.Sprint(shot.ID), "--judge-input", input})
		traced := len(shot.Verdict.Impacts) > 0
		if (err == nil) != traced {
			t.Fatalf("%v: %v", shot, err)
		}
		// The judge sweeps a projectile under the newest rules, and this file has the first revision.
		if !traced || shot.Weapon.Speed > 0 {
			continue
		}
		out.Reset()
		if err := run(inv, []string{"judge", input}); err != nil {
			t.Fatalf("%v: %s", err, &out)
		}
		lines := json.NewDecoder(&out)
		for _, im := range shot.Verdict.Impacts {
			var got struct{ Result, Hitbox string }
			err := lines.Decode(&got)
			wrongHitbox := got.Result == "hit" && got.Hitbox != im.Hitbox
			if err != nil || got.Result != im.Result.String() || wrongHitbox {
				t.Errorf("%v: the judge says %+v, %v", shot, got, err)
			}
			results[got.Result]++
		}
	}
	if results["hit"] < 5 || results["blocked"] < 5 {
		t.Errorf("the results were %v", results)
	}
}

func TestEveryReplayCommandReadsACutOffFileAndSaysSo(t *testing.T) {
	cutOff := func(name string) string {
		whole, err := os.ReadFile(filepath.Join(recordings, name))
		if err != nil {
			t.Fatal(err)
		}
		file := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(file, whole[:len(whole)*3/4], 0o600); err != nil {
			t.Fatal(err)
		}
		return file
	}
	match := cutOff("version1.hsr")
	for _, args := range [][]string{
		{"shots", match}, {"explain", match, "1"}, {"rejudge", match, "--mode", "off"}, {"verify", match},
		{"stats", match}, {"stats", match, "--json"}, {"frames", cutOff("version1-lockstep.hsr")},
	} {
		stderr, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		err = run(newInvocation(t.Context(), Options{}, nil, &out, stderr), append([]string{"replay"}, args...))
		said, readErr := os.ReadFile(stderr.Name())
		err = errors.Join(err, readErr, stderr.Close())
		warned := bytes.Count(said, []byte("cut off at byte")) == 1
		if err != nil || out.Len() == 0 || !warned || bytes.ContainsAny(said, "\r%") {
			t.Errorf("%s printed %d bytes, said %q and returned %v", args[0], out.Len(), said, err)
		}
	}
}
