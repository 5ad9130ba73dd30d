package wire

import (
	"bytes"
	"encoding/hex"
	"os"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// recoders decode a buffer of each kind, and encode the result again.
var recoders = map[string]func(buf []byte) ([]byte, error){
	"message": func(buf []byte) ([]byte, error) {
		m, err := DecodeMessage(buf)
		if m == nil {
			return nil, err
		}
		return new(Encoder).Message(m), nil
	},
	"input": func(buf []byte) ([]byte, error) {
		var in Input
		if err := in.Decode(buf, wrap, wrap); err != nil {
			return nil, err
		}
		return new(Encoder).Input(&in), nil
	},
	"snapshot": func(buf []byte) ([]byte, error) {
		var s Snapshot
		if err := s.Decode(buf, wrap, wrap); err != nil {
			return nil, err
		}
		return new(Encoder).Snapshot(&s), nil
	},
	"level": func(buf []byte) ([]byte, error) {
		level, err := DecodeLevel(buf)
		if err != nil {
			return nil, err
		}
		m, err := world.NewMap(level)
		if err != nil {
			return nil, err
		}
		return EncodeLevel(m.Level()), nil
	},
}

// The file has each message that the second release added or gave a field, as that release encoded it. It is never
// rewritten. Each must still be read whole: a field that was lost or moved would change the bytes.
func TestMessagesOfTheSecondReleaseAreStillRead(t *testing.T) {
	text, err := os.ReadFile("testdata/release2.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := 0
	for line := range strings.Lines(string(text)) {
		lines++
		fields := strings.Fields(line)
		kind, name := fields[0], fields[1]
		want, err := hex.DecodeString(fields[2])
		if err != nil {
			t.Fatal(err)
		}
		if got, err := recoders[kind](want); err != nil || !bytes.Equal(got, want) {
			t.Errorf("line %d, a %s, came back as %x: %v", lines, name, got, err)
		}
	}
	if lines < 20 {
		t.Errorf("the file has %d lines", lines)
	}
}
