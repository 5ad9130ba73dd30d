package admin

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
)

// A witness is a server that counts what it is asked. Whatever else RCON might call
// is nil, and panics.
type witness struct {
	Server
	calls int
}

func (w *witness) Status() Status            { w.calls++; return Status{Name: "a\x1bb"} }
func (w *witness) PlayerList() Players       { w.calls++; return Players{{Name: "a\x00b"}} }
func (w *witness) In(string) (Server, error) { return w, nil }
func (w *witness) MatchList() Matches        { w.calls++; return Matches{{Map: "a\x1bb"}} }
func (w *witness) Drain(string)              { w.calls++ }
func (w *witness) CloseMatch(string) error   { return w.act("") }
func (w *witness) OpenMatch(_, name string, _ map[string]string) (string, error) {
	return name, w.act(name)
}
func (w *witness) AuthFailed(string) {}

func (w *witness) FindShots(Search) []FeedLine {
	w.calls++
	return slices.Repeat([]FeedLine{{Summary: explain.Summary{Player: "ann"}}}, 100) // enough for two packets
}

func (*witness) Date() time.Time                        { return time.Unix(0, 0) }
func (*witness) OwnValues(map[string]string) []OwnValue { return []OwnValue{{Value: "a\x1bb"}} }

func (w *witness) Pause(string) ([]string, error)                  { return []string{"1"}, w.act("") }
func (w *witness) Resume(string) ([]string, error)                 { return nil, w.act("-") }
func (w *witness) Restart(string) ([]string, error)                { return []string{"1", "2"}, w.act("-") }
func (w *witness) Say(_, text string) ([]string, error)            { return []string{"1"}, w.act(text) }
func (w *witness) SetTeam(_, player string, _ int) (string, error) { return "", w.act(player) }
func (w *witness) Unban(_, who string) error                       { return w.act(who) }
func (w *witness) SetPassword(_, password string) error            { return w.act(password) }
func (w *witness) BanList() Bans {
	w.calls++
	return Bans{Bans: []Ban{{Who: "a\x1bb", Reason: "\x00"}}}
}
func (w *witness) Ban(_, who string, _ time.Duration, reason string) (Ban, error) {
	return Ban{Who: who, Reason: reason}, w.act(who)
}

func (w *witness) Settings() map[string]any {
	w.calls++
	return map[string]any{"window": "200ms", "max_players": 8}
}

func (w *witness) Set(_ string, changes map[string]string) error { return w.act(changes["window"]) }
func (w *witness) ChangeMap(_, file string) error                { return w.act(file) }
func (w *witness) Kick(_, player, _ string) (string, error)      { return "", w.act(player) }

func (w *witness) act(on string) error {
	w.calls++
	if strings.HasPrefix(on, "-") {
		return errors.New("refused")
	}
	return nil
}

// A script is a connection whose client has already said all that it will.
type script struct {
	net.Conn
	in  io.Reader
	out bytes.Buffer
}

func (s *script) Read(p []byte) (int, error)     { return s.in.Read(p) }
func (s *script) Write(p []byte) (int, error)    { return s.out.Write(p) }
func (*script) RemoteAddr() net.Addr             { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }
func (*script) SetReadDeadline(time.Time) error  { return nil }
func (*script) SetWriteDeadline(time.Time) error { return nil }

type rconReply struct {
	id, kind int32
	text     string
}

const fuzzPassword = "sesame"

// converse returns the replies to a stream, which must be whole packets of plain
// text, and how often the server was called.
func converse(t *testing.T, stream []byte) (replies []rconReply, calls int) {
	c, w := &script{in: bytes.NewReader(stream)}, &witness{}
	(&console{Conn: c, server: w, password: newSecret(fuzzPassword), pause: func() {}, onAuthed: func() {}}).serve()
	var text strings.Builder
	for c.out.Len() > 0 {
		var head struct{ Size, ID, Kind int32 }
		if err := binary.Read(&c.out, binary.LittleEndian, &head); err != nil || head.Size < packetOverhead || head.Size > packetOverhead+maxPacket {
			t.Fatalf("a reply starts with %+v: %v", head, err)
		}
		body, ended := strings.CutSuffix(string(c.out.Next(int(head.Size)-8)), "\x00\x00")
		if !ended || len(body) != int(head.Size)-packetOverhead {
			t.Fatalf("the reply %+v has the body %q", head, body)
		}
		replies = append(replies, rconReply{head.ID, head.Kind, body})
		if body != endMarker {
			text.WriteString(body)
		}
	}
	if !utf8.ValidString(text.String()) || strings.ContainsFunc(text.String(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("the replies are not plain text: %q", &text)
	}
	return replies, w.calls
}

// FuzzRCON sends a stream of bytes as it is, and then a line as a command after the
// password.
func FuzzRCON(f *testing.F) {
	login := packet(1, typeAuth, fuzzPassword)
	for i, line := range []string{
		"help", "status", "players", "shots 100 ann", "get max-players", `set window "100 ms"`, "WINDOW", "window -1", `kick "a b" for good`,
		"changelevel arena", "map", "sv_maxunlag 0.2", "sv_maxunlag -1", `"`, "",
	} {
		first := [][]byte{login, packet(1, typeAuth, "wrong"), nil}[i%3]
		f.Add(slices.Concat(first, packet(2, typeCommand, line), packet(3, typeResponse, ""), login), line)
	}
	f.Fuzz(func(t *testing.T, stream []byte, line string) {
		replies, calls := converse(t, stream)
		// The size and the ID come before the type.
		if len(stream) < 8 || !bytes.HasPrefix(stream[8:], login[8:len(login)-2]) {
			if calls > 0 || len(replies) > 1 || len(replies) == 1 && replies[0] != (rconReply{-1, typeAuthed, ""}) {
				t.Fatalf("without the password, it made %d calls and got %+v", calls, replies)
			}
		}

		if len(line) > maxPacket-packetOverhead {
			return
		}
		replies, _ = converse(t, slices.Concat(login, packet(2, typeCommand, line), packet(3, typeResponse, "")))
		welcome := []rconReply{{1, typeResponse, ""}, {1, typeAuthed, ""}}
		end := []rconReply{{3, typeResponse, ""}, {3, typeResponse, endMarker}}
		endsAt := len(replies) - len(end)
		if endsAt <= len(welcome) || !slices.Equal(replies[:2], welcome) || !slices.Equal(replies[endsAt:], end) ||
			slices.ContainsFunc(replies[2:endsAt], func(r rconReply) bool { return r.id != 2 || r.kind != typeResponse }) {
			t.Fatalf("%q got %+v; want a welcome, its answer and an end", line, replies)
		}
	})
}
