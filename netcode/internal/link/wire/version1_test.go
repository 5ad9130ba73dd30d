package wire

import (
	"encoding/hex"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// The file has the samples as version 1 encoded them, and is never rewritten.
func TestMessagesOfVersion1AreStillRead(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	samples := []any{sampleInput(), sampleSnapshot()}
	for _, m := range sampleMessages(t) {
		if welcome, ok := m.(*Welcome); ok && reflect.DeepEqual(welcome.Rules.Rig, world.Humanoid()) {
			welcome.Rules.Rig = version1Rig(t)
		}
		samples = append(samples, m)
	}
	fields := strings.Fields(string(text))
	if len(fields) != 2*24 {
		t.Fatalf("the file has %d fields", len(fields))
	}
	for i, want := range samples[:len(fields)/2] {
		data, err := hex.DecodeString(fields[2*i+1])
		if err != nil || fields[2*i] != reflect.TypeOf(want).Elem().Name() {
			t.Fatalf("line %d is a %s, and the sample a %T: %v", i+1, fields[2*i], want, err)
		}
		var got any
		switch want.(type) {
		case *Input:
			in := new(Input)
			err = in.Decode(data, wrap+5, wrap-9)
			got = in
		case *Snapshot:
			s := new(Snapshot)
			err = s.DecodeFirst(data, wrap+5, wrap-9)
			got = s
		default:
			got, err = DecodeMessage(data)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

// version1Rig returns the first release's built-in rig.
func version1Rig(t *testing.T) *world.Rig {
	text, err := os.ReadFile("../../../../world/testdata/version1-rig.json")
	if err != nil {
		t.Fatal(err)
	}
	var stances [2]world.Stance
	if err := json.Unmarshal(text, &stances); err != nil {
		t.Fatal(err)
	}
	rig, err := world.NewRig(stances[0], stances[1])
	if err != nil {
		t.Fatal(err)
	}
	return rig
}
