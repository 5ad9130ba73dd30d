package replay_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// summaryOf returns all that a file's reader can be told, as text.
func summaryOf(file string) string {
	r := must(replay.Open(file))
	var text strings.Builder
	fmt.Fprintln(&text, r.Match, r.Started, r.MatchStarted, must(r.Verify()), must(r.Statistics()))
	for _, s := range must(shotsOf(file)) {
		text.WriteString(s.Explain())
	}
	return text.String()
}

// A later Hindsight may add kinds of record, and fields at the end of any record.
func TestAFileWithUnknownRecordsAndFieldsOpensWhole(t *testing.T) {
	files, verdicts := play(t, server.Config{}, 4*time.Second, nil)
	level, records := unpack(must(os.ReadFile(files[0])))
	var encoder record.Encoder
	var block []byte
	for i, data := range records {
		if i > 0 {
			block = encoder.Append(block, &record.Unknown{Kind: uint8(100 + i%100), Fields: data[:i%len(data)]})
		}
		_, sizeLen := binary.Uvarint(data[1:])
		block = encoder.Append(block, &record.Unknown{Kind: data[0], Fields: slices.Concat(data[1+sizeLen:], []byte("later"))})
	}
	later := save(t, archive.AppendBlock(archive.AppendBlock(archive.AppendStart(nil, record.Version), level), block))

	if got, want := summaryOf(later), summaryOf(files[0]); got != want || strings.Count(got, "Shot ") != len(verdicts) {
		t.Errorf("of %d shots, got\n%.500s\nwant\n%.500s", len(verdicts), got, want)
	}
}

func TestEachFileHasItsMatchsNameAndStart(t *testing.T) {
	const length = 40 * time.Second
	files, _ := play(t, server.Config{RecordCap: 1 << 20, Rules: world.Rules{TimeLimit: length}}, 60*time.Second, nil)
	origin := must(replay.Open(files[0])).MatchStarted
	matches := 0
	for _, file := range files {
		r := must(replay.Open(file))
		if r.Part == 1 {
			matches++
		}
		want := origin.Add(time.Duration(matches-1) * length)
		if r.Match != "1" || r.MatchStarted.Sub(want).Abs() > time.Microsecond || r.Part > 1 && !r.Started.After(want) {
			t.Errorf("part %d of %q began at %v, and its match at %v; want %v", r.Part, r.Match, r.Started, r.MatchStarted, want)
		}
	}
	if matches != 2 || len(files) <= matches {
		t.Errorf("%d files have %d matches", len(files), matches)
	}
}

func TestVersion1YieldsTheSameRecordsAsVersion2(t *testing.T) {
	const old = "testdata/version1.hsr"
	if got, want := summaryOf(rewrite(t, old, func(record.Record) {})), summaryOf(old); got != want {
		t.Errorf("rewritten as version 2, it has\n%.500s\nwant\n%.500s", got, want)
	}
}

func TestVerifyNamesARevisionThatItLacks(t *testing.T) {
	later := rewrite(t, "testdata/version1.hsr", func(r record.Record) {
		if h, ok := r.(*record.Header); ok {
			welcome := must(h.DecodeWelcome())
			welcome.Revision = 200
			h.Welcome = new(wire.Encoder).Message(welcome)
		}
	})
	_, err := must(replay.Open(later)).Verify()
	if err == nil || !strings.Contains(err.Error(), "revision 200") || len(must(shotsOf(later))) != 138 {
		t.Errorf("got %v", err)
	}
}
