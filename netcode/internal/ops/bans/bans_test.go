package bans

import (
	"bytes"
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var now = time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)

const sound = `{"address":"203.0.113.0/24","until":"2026-12-26T00:00:00Z"}` + "\n" + `{"token":"Zoë","reason":"be nice"}` + "\n"

func listOf(t *testing.T, text string) (*List, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "bans.jsonl")
	save(t, path, text)
	return New(path), path
}

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func isBanned(l *List, address, token string, at time.Time) bool {
	return l.Find(netip.MustParseAddr(address), token, at) != nil
}

func TestWhomAFileKeepsOut(t *testing.T) {
	utf16 := "\xff\xfe"
	for _, r := range sound {
		utf16 += string([]byte{byte(r), byte(r >> 8)})
	}
	for _, text := range []string{sound, utf16, "\ufeff\r\n" + strings.ReplaceAll(sound, "\n", " \r\n\r\n"), strings.TrimSpace(sound)} {
		l, _ := listOf(t, text)
		if err := l.Refresh(); err != nil {
			t.Fatal(err)
		}
		got := []bool{
			isBanned(l, "203.0.113.7", "", now), isBanned(l, "::ffff:203.0.113.7", "", now), isBanned(l, "2001:db8::1", "Zoë", now),
			isBanned(l, "203.0.114.7", "Zoe", now), isBanned(l, "203.0.113.7", "", now.AddDate(0, 0, 1)),
		}
		if !slices.Equal(got, []bool{true, true, true, false, false}) {
			t.Errorf("%q gave %v", text, got)
		}
	}
}

func TestADamagedFileIsReportedAndNeverWritten(t *testing.T) {
	for _, bad := range []string{`{"address":"203.0.113"}`, `{"token":"a","note":"b"}`, `{"token":"a"`, `{}`, "\x00\x00", strings.Repeat("x", 5000)} {
		l, path := listOf(t, sound+bad)
		if err := l.Refresh(); err == nil || !strings.Contains(err.Error(), "line 3") || !strings.Contains(err.Error(), path) {
			t.Errorf("%.20q gave %v", bad, err)
		}
		if err := l.Add(Ban{TokenName: "eve"}, now); !errors.Is(err, ErrUnsaved) {
			t.Errorf("a ban gave %v", err)
		}
		if err := l.Remove(Ban{TokenName: "Zoë"}, now); err == nil {
			t.Error("a ban was lifted from a file that cannot be written")
		}
		if kept, _ := os.ReadFile(path); string(kept) != sound+bad || !isBanned(l, "::1", "eve", now) || !isBanned(l, "::1", "Zoë", now) {
			t.Errorf("the file is now %q, or a ban is not in force", kept)
		}

		save(t, path, sound)
		if err := l.Add(Ban{TokenName: "mal"}, now); err != nil {
			t.Fatal(err)
		}
		if all, err := New(path).All(now); len(all) != 4 || err != nil {
			t.Errorf("once mended, it has %+v, %v", all, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sound))
	f.Fuzz(func(t *testing.T, data []byte) {
		bans, _ := parse(bytes.NewReader(data))
		written := encode(bans)
		again, err := parse(bytes.NewReader(written))
		if err != nil || !bytes.Equal(encode(again), written) {
			t.Errorf("%q was written as %q, which reads as %+v, %v", data, written, again, err)
		}
	})
}
