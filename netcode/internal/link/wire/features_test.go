package wire

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// A limitCase is a message at a limit on its features, revision or settings, or just past it.
type limitCase struct {
	name string
	buf  []byte
	// Either want is the decoded message, or wantErr is part of the error.
	want    Message
	wantErr string
}

func encode(m Message) []byte { return new(Encoder).Message(m) }

// longestFeatures returns the largest list of features that is allowed.
func longestFeatures() []string {
	return slices.Repeat([]string{strings.Repeat("f", maxFeatureName)}, maxFeatures)
}

// withRevisionZero encodes a Join or a Welcome with the revision 0, which an Encoder never
// writes. The message must have a revision above 1, so that the field is there to overwrite.
func withRevisionZero(t testing.TB, m Message) []byte {
	buf := encode(m)
	var table flatbuffers.Table
	fb.GetRootAsMessage(buf, 0).Body(&table)
	var changed bool
	if _, isJoin := m.(*Join); isJoin {
		var join fb.Join
		join.Init(table.Bytes, table.Pos)
		changed = join.MutateRevision(0)
	} else {
		var welcome fb.Welcome
		welcome.Init(table.Bytes, table.Pos)
		changed = welcome.MutateRevision(0)
	}
	if !changed {
		t.Fatalf("the %T has no revision to overwrite", m)
	}
	return buf
}

// rawValues is a Settings message whose values are any text.
type rawValues struct {
	Settings
	text string
}

func (m *rawValues) write(b *builder) (fb.Body, offset) {
	values := b.CreateString(m.text)
	fb.SettingsStart(b)
	fb.SettingsAddValues(b, values)
	return fb.BodySettings, fb.SettingsEnd(b)
}

func limitCases(t testing.TB) []limitCase {
	join := func(features []string, r world.Revision) Message { return &Join{Features: features, Revision: r} }
	welcome := func(features []string, r world.Revision) Message {
		m := sampleWelcome(t, world.Rules{})
		m.Features = features
		m.Revision = r
		return m
	}
	longest := longestFeatures()
	tooMany := make([]string, maxFeatures+1)
	tooLong := []string{"a", strings.Repeat("f", maxFeatureName+1)}
	odd := []string{"", "\xff\x00", "same", "same"}

	var cases []limitCase
	for _, message := range []func([]string, world.Revision) Message{join, welcome} {
		kind := reflect.TypeOf(message(nil, 1)).Elem().Name() + ": "
		cases = append(cases, []limitCase{
			{name: kind + "absent fields", buf: encode(message(nil, 0)), want: message(nil, 1)},
			{name: kind + "longest list", buf: encode(message(longest, 1)), want: message(longest, 1)},
			{name: kind + "odd names", buf: encode(message(odd, 1)), want: message(odd, 1)},
			{name: kind + "last revision", buf: encode(message(nil, math.MaxUint8)), want: message(nil, math.MaxUint8)},
			{name: kind + "too many features", buf: encode(message(tooMany, 1)), wantErr: "a list is too long"},
			{name: kind + "too long a name", buf: encode(message(tooLong, 1)), wantErr: "name is too long"},
			{name: kind + "revision 0", buf: withRevisionZero(t, message(nil, 2)), wantErr: "rules is zero"},
		}...)
	}

	lines := func(text string) []byte { return encode(&rawValues{text: text}) }
	onlyA := func(value string) Message { return &Settings{Values: map[string]string{"a": value}} }
	return append(cases, []limitCase{
		{name: "Settings: absent values", buf: encode(&Settings{}), want: &Settings{}},
		{name: "Settings: empty values", buf: lines(""), want: &Settings{}},
		{name: "Settings: no last line feed", buf: lines("a=1"), want: onlyA("1")},
		{name: "Settings: empty value", buf: lines("a=\n"), want: onlyA("")},
		{name: "Settings: = in a value", buf: lines("a=b=c\n"), want: onlyA("b=c")},
		{name: "Settings: repeated name", buf: lines("a=1\na=2\n"), want: onlyA("2")},
		{name: "Settings: no =", buf: lines("a=1\nb\n"), wantErr: "a setting has no value"},
		{name: "Settings: blank line", buf: lines("a=1\n\n"), wantErr: "a setting has no value"},
	}...)
}

func TestLimitsOnFeaturesRevisionsAndSettings(t *testing.T) {
	for _, c := range limitCases(t) {
		got, err := DecodeMessage(c.buf)
		if c.wantErr != "" {
			if !errors.Is(err, ErrMalformed) || !strings.Contains(err.Error(), c.wantErr) {
				t.Errorf("%s: got %v, want %q in it", c.name, err, c.wantErr)
			}
		} else if err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", c.name, got, err, c.want)
		}
	}
}

func TestTheLongestJoinFitsInAClientsMessage(t *testing.T) {
	const maxClientMessage, maxMatchName, maxToken = 4 << 10, 64, 400 // from docs/reference/protocol.md
	size := len(encode(&Join{
		Name:     strings.Repeat("n", MaxName),
		Match:    strings.Repeat("m", maxMatchName),
		Token:    strings.Repeat("t", maxToken),
		Poses:    true,
		Sync:     Lockstep,
		Forecast: true,
		Features: longestFeatures(),
		Revision: math.MaxUint8,
	}))
	if size > maxClientMessage {
		t.Errorf("it takes %d bytes; want at most %d", size, maxClientMessage)
	}
}
