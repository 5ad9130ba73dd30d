package replay_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"testing"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/replay"
)

// Every later Hindsight must read these files as they are, and find this in them.
var version1 = map[string]string{
	"testdata/version1.hsr":          `verified {Ticks:616 Shots:138}; last, missed the right_upper_arm of "bot 3" by 24 cm; best, bot 1 with 3 hits`,
	"testdata/version1-moved.hsr":    `verified {Ticks:222 Shots:1}; last, hit: chest of "bot 4" for 6; best, bot 1 with 0 hits`,
	"testdata/version1-lockstep.hsr": `62 frames, 1611 bytes of input, 1 desyncs`,
}

var version2 = map[string]string{
	"testdata/version2.hsr":          `verified {Ticks:1129 Shots:98}; last, hit: right_shin of "bot 5" for 15 (30 before the game's rules); best, bot 1 with 13 hits`,
	"testdata/version2-moved.hsr":    `verified {Ticks:234 Shots:25}; last, hit: head of "bot 2" for 48; best, bot 3 with 3 hits`,
	"testdata/version2-lockstep.hsr": `42 frames, 1677 bytes of input, 1 desyncs`,
	"testdata/version2-referee.hsr":  `verified {Ticks:120 Shots:8}; last, missed`,
	"testdata/version2-stalled.hsr":  `verified {Ticks:255 Shots:1}; last, hit: head of "bob" for 48; best, ada with 1 hits`,
}

func TestReleasedFilesOpenWhole(t *testing.T) {
	for _, files := range []map[string]string{version1, version2} {
		for file, want := range files {
			if got := describeFile(file); got != want {
				t.Errorf("%s: got %#q, want %#q", file, got, want)
			}
		}
	}
}

func describeFile(file string) string {
	r := must(replay.Open(file))
	if r.Lockstep {
		var frames, input, desyncs int
		for f, err := range r.LockstepFrames() {
			for _, in := range must(f, err).Inputs {
				input += len(in.Data)
			}
			frames++
			desyncs += len(f.Desyncs)
		}
		return fmt.Sprintf("%d frames, %d bytes of input, %d desyncs", frames, input, desyncs)
	}
	shots := must(shotsOf(file))
	text := fmt.Sprintf("verified %+v; last, %s", must(r.Verify()), shots[len(shots)-1].Outcome())
	if r.Referee {
		return text
	}
	best := must(r.Statistics())[0]
	return fmt.Sprintf("%s; best, %s with %d hits", text, best.Name, best.Hits)
}

// kindsIn returns the types of the records in some files.
func kindsIn(files map[string]string) map[string]bool {
	kinds := map[string]bool{}
	for file := range files {
		in := must(archive.NewReader(bytes.NewReader(must(os.ReadFile(file)))))
		decoder := record.Decoder{Version: in.Version, Referee: must(replay.Open(file)).Referee}
		must(in.Next()) // the level
		for block, err := in.Next(); !errors.Is(err, io.EOF); block, err = in.Next() {
			for block = must(block, err); len(block) > 0; {
				r, rest, err := decoder.Next(block)
				kinds[fmt.Sprintf("%T", must(r, err))] = true
				block = rest
			}
		}
	}
	return kinds
}

func TestReleasedFilesHaveEveryKindOfRecord(t *testing.T) {
	if kinds := kindsIn(version1); len(kinds) != 15 {
		t.Errorf("those of version 1 have only %v", kinds)
	}
	if kinds := kindsIn(version2); len(kinds) != 32 {
		t.Errorf("those of version 2 have only %d: %v", len(kinds), kinds)
	}
}
