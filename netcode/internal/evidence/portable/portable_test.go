// Package portable_test verifies a match that was recorded on amd64, with movers, player collision, sprinting, leaning
// and animation. It links no server, so that it can run on arm64 and wasm too. After a change to what is recorded,
// make the file again:
//
//	go test ./bots -run AllEight -eight-weapons "$PWD/netcode/internal/evidence/portable/testdata/eight-weapons.hsr"
package portable_test

import (
	"testing"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/replay"
)

// Verify runs the match again, judges every shot again, and compares the world's hash with the recorded one.
func TestAMatchWithAllEightWeaponsIsTheSameEverywhere(t *testing.T) {
	r, err := replay.Open("testdata/eight-weapons.hsr")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := r.Verify(); err != nil {
		t.Fatal(err)
	}
	hits := map[string]int{}
	for shot, err := range r.Shots() {
		if err != nil {
			t.Fatal(err)
		}
		if shot.Verdict.Result == hitreg.Hit {
			hits[shot.Weapon.Name]++
		}
	}
	if len(hits) != 8 {
		t.Errorf("the hits are %v; want some with each of eight weapons", hits)
	}
}
