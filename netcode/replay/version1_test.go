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

func TestFilesOfVersion1OpenWhole(t *testing.T) {
	for file, want := range version1 {
		r, got := must(replay.Open(file)), ""
		if r.Lockstep {
			frames, input, desyncs := 0, 0, 0
			for f, err := range r.LockstepFrames() {
				for _, in := range must(f, err).Inputs {
					input += len(in.Data)
				}
				frames, desyncs = frames+1, desyncs+len(f.Desyncs)
			}
			got = fmt.Sprintf("%d frames, %d bytes of input, %d desyncs", frames, input, desyncs)
		} else {
			shots, players := must(shotsOf(file)), must(r.Statistics())
			got = fmt.Sprintf("verified %+v; last, %s; best, %s with %d hits", must(r.Verify()), shots[len(shots)-1].Outcome(), players[0].Name, players[0].Hits)
		}
		if got != want {
			t.Errorf("%s: got %#q, want %#q", file, got, want)
		}
	}
}

func TestFilesOfVersion1HaveEveryKindOfRecord(t *testing.T) {
	kinds := map[string]bool{}
	for file := range version1 {
		in := must(archive.NewReader(bytes.NewReader(must(os.ReadFile(file)))))
		must(in.Next()) // the level
		for block, err := in.Next(); !errors.Is(err, io.EOF); block, err = in.Next() {
			for block = must(block, err); len(block) > 0; {
				r, rest, err := record.Next(in.Version, block)
				kinds[fmt.Sprintf("%T", must(r, err))], block = true, rest
			}
		}
	}
	if len(kinds) != 15 {
		t.Errorf("they have only %v", kinds)
	}
}
