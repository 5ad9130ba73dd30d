package replay_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

const ms = time.Millisecond

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// play records bots of 20 and 250 ms, and returns the files with each verdict as the
// server gave it. During is called before the bots fight.
func play(t *testing.T, c server.Config, length time.Duration, during func(*nettest.Net)) (files, verdicts []string) {
	t.Helper()
	return playOn(t, []simnet.Link{{RTT: 20 * ms, Loss: 0.05}, {RTT: 250 * ms, Jitter: 20 * ms, Loss: 0.05}}, c, length, during)
}

func playOn(t *testing.T, links []simnet.Link, c server.Config, length time.Duration, during func(*nettest.Net)) (files, verdicts []string) {
	t.Helper()
	c.Record = t.TempDir()
	c.OnShot = func(s *server.Shot) { verdicts = append(verdicts, fmt.Sprintf("%s %+v", s.Name, *s.Verdict)) }
	n := must(nettest.New(c))
	if during != nil {
		during(n)
	}
	if r := must(bots.Simulate(n, bots.Options{Count: 8, Duration: length, Links: links})); r.Shots.Fired != r.Shots.Judged || r.Shots.Unexplained != 0 {
		t.Errorf("the bots report %+v", r)
	}
	if err := n.Server().Close(); err != nil {
		t.Fatal(err)
	}
	return must(filepath.Glob(filepath.Join(c.Record, "*.hsr"))), verdicts
}

func shotsOf(file string) (shots []*replay.Shot, end error) {
	r, err := replay.Open(file)
	if err != nil {
		return nil, err
	}
	for s, err := range r.Shots() {
		if err != nil {
			return shots, err
		}
		shots = append(shots, s)
	}
	return shots, nil
}

// meddle has a player come and go, and changes the settings and the map in play.
func meddle(t *testing.T) func(*nettest.Net) {
	return func(n *nettest.Net) {
		level := filepath.Join(t.TempDir(), "floor.obj")
		must(0, os.WriteFile(level, []byte("v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n"), 0o600))
		p, changes := must(n.Join(client.Options{})), []map[string]string{
			{"window": "200ms", "cover_grace": "0s"}, {"window": "500ms", "mode": "fixed-t", "trade": "both"}, {"map": level}, {"map": ""},
		}
		p.FrameTime, p.OnFrame = 9*time.Second, func(time.Time) {
			if len(changes) > 0 {
				must(0, n.Server().Set("test", changes[0]))
				changes = changes[1:]
			} else {
				must(0, n.Server().Match(p.Match()).Kick("test", p.ID(), ""))
			}
		}
	}
}

func TestEveryFileIsCompleteInItself(t *testing.T) {
	c := server.Config{RecordCap: 1e6, Rules: world.Rules{TimeLimit: 30 * time.Second, Teams: 2}}
	files, want := play(t, c, 90*time.Second, meddle(t))
	var got []string
	parts, windows := 0, map[any]bool{}
	for _, file := range files {
		r := must(replay.Open(file))
		shots := must(shotsOf(file))
		if v, err := r.Verify(); err != nil || v.Shots != len(shots) {
			t.Errorf("%s: verified %+v of %d shots: %v", file, v, len(shots), err)
		}
		for _, s := range shots {
			got, windows[s.Settings["window"]] = append(got, fmt.Sprintf("%s %+v", s.Name(s.Shooter), s.Verdict)), true
			if again, err := s.Rejudge(replay.Changes{}); err == nil && s.Differs(again) || err != nil && !errors.Is(err, replay.ErrNoHistory) {
				t.Errorf("under its own settings, %v became %v, %v", s, again, err)
			}
			if text := s.Explain(); strings.Contains(text, "%!") || strings.Contains(text, ": .") || strings.Contains(text, `""`) {
				t.Errorf("it is explained as %s", text)
			}
		}
		parts = max(parts, r.Part)
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") || len(got) < 1000 || len(files) < 5 || parts < 2 || len(windows) != 2 {
		t.Errorf("%d files, of up to %d parts, have %d of %d verdicts under the windows %v", len(files), parts, len(got), len(want), windows)
	}
}

// Rejudging gives the very verdicts of a server that had those settings, since
// harmless shots on steady links leave the play the same.
func TestANarrowWindowChangesOnlyTheFarPlayersVerdicts(t *testing.T) {
	c := server.Config{Rules: world.Rules{Weapons: world.DefaultWeapons()}}
	for i := range c.Rules.Weapons {
		c.Rules.Weapons[i].Damage = 0
	}
	links := []simnet.Link{{RTT: 20 * ms}, {RTT: 250 * ms}}
	wide, _ := playOn(t, links, c, 20*time.Second, nil)
	c.Window = new(200 * ms)
	narrow, _ := playOn(t, links, c, 20*time.Second, nil)
	key := func(s *replay.Shot) string { return fmt.Sprint(s.Shooter, s.Tick) }
	served, changed, matched := map[string]*replay.Shot{}, 0, 0
	for _, s := range must(shotsOf(narrow[0])) {
		served[key(s)] = s
	}
	for _, s := range must(shotsOf(wide[0])) {
		again, err := s.Rejudge(replay.Changes{Window: c.Window})
		if errors.Is(err, replay.ErrNoHistory) {
			continue
		}
		if s.Differs(again) {
			changed++
			if s.Verdict.Delays.Ping < 200*ms {
				t.Errorf("a near player's %v became %v", s, again)
			}
		}
		if other := served[key(s)]; other != nil && other.Verdict.Origin == s.Verdict.Origin && other.Verdict.Claimed == s.Verdict.Claimed {
			matched++
			if again.Differs(other) {
				t.Errorf("got %v, where a server gave %v", again, other)
			}
		}
	}
	if changed < 30 || matched < 50 {
		t.Errorf("%d changed, and %d were compared", changed, matched)
	}
}

// rewrite returns a copy of a recording, in good form, with its records altered.
func rewrite(t *testing.T, file string, alter func(record.Record)) string {
	in := must(archive.NewReader(bytes.NewReader(must(os.ReadFile(file)))))
	out := archive.AppendBlock(archive.AppendStart(nil, record.Version), must(in.Next()))
	for block, err := in.Next(); !errors.Is(err, io.EOF); block, err = in.Next() {
		var altered []byte
		for len(block) > 0 {
			r, rest, err := record.Next(in.Version, block)
			alter(must(r, err))
			altered, block = new(record.Encoder).Append(altered, r), rest
		}
		out = archive.AppendBlock(out, altered)
	}
	return save(t, out)
}

func save(t *testing.T, data []byte) string {
	file := filepath.Join(t.TempDir(), "copy.hsr")
	must(0, os.WriteFile(file, data, 0o600))
	return file
}

func TestVerifyNamesTheTickThatWasAltered(t *testing.T) {
	files, _ := play(t, server.Config{}, 8*time.Second, nil)
	for name, alter := range map[string]func(record.Record) bool{
		"an aim": func(r record.Record) bool {
			step, ok := r.(*record.Step)
			if ok {
				step.Input.Aim.Yaw++
			}
			return ok
		},
		"a shot's moment": func(r record.Record) bool {
			fire, ok := r.(*record.Fire)
			if ok {
				fire.Subtick ^= 1
			}
			return ok
		},
		"a shot's number": func(r record.Record) bool {
			shot, ok := r.(*record.Shot)
			ok = ok && shot.Weapon == 0 && len(shot.Verdict.Impacts) > 0
			if ok {
				shot.Number += 1000
			}
			return ok
		},
		"a clamp": func(r record.Record) bool {
			shot, ok := r.(*record.Shot)
			ok = ok && len(shot.Verdict.Impacts) > 0
			if ok {
				shot.Verdict.Clamp = hitreg.ClampWindow
			}
			return ok
		},
		"a verdict": func(r record.Record) bool {
			shot, ok := r.(*record.Shot)
			ok = ok && shot.Verdict.Result == hitreg.Hit
			if ok {
				shot.Verdict.Impacts[0].Hitbox = "tail"
			}
			return ok
		},
	} {
		tick, altered := world.Tick(0), world.Tick(0)
		_, err := must(replay.Open(rewrite(t, files[0], func(r record.Record) {
			if f, ok := r.(*record.Frame); ok {
				tick = f.Tick + 1
			} else if tick >= 300 && altered == 0 && alter(r) {
				altered = tick
			}
		}))).Verify()
		if m, ok := errors.AsType[*replay.Mismatch](err); !ok || m.Tick < altered || m.Tick > altered+2 { // a round may follow its verdict
			t.Errorf("with %s altered on tick %d: got %v", name, altered, err)
		}
	}
}

func TestABrokenFileOpensUpToItsLastWholeBlock(t *testing.T) {
	files, verdicts := play(t, server.Config{}, 10*time.Second, nil)
	whole := must(os.ReadFile(files[0]))
	flipped := bytes.Clone(whole)
	flipped[len(whole)/2]++
	for want, data := range map[error][]byte{replay.ErrCutOff: whole[:len(whole)/2], replay.ErrDamaged: flipped} {
		file := save(t, data)
		shots, err := shotsOf(file)
		verified, verifyErr := must(replay.Open(file)).Verify()
		if !errors.Is(err, want) || !strings.Contains(err.Error(), "into the match, is missing") || !errors.Is(verifyErr, want) ||
			len(shots) < len(verdicts)/4 || verified.Shots != len(shots) {
			t.Errorf("%d of %d shots and then %v; verified %+v and then %v", len(shots), len(verdicts), err, verified, verifyErr)
		}
	}
	long := bytes.Clone(whole)
	long[8+12+binary.LittleEndian.Uint32(whole[8:])+2] |= 0x10 // the second block now reaches past the end
	newer := bytes.Clone(whole)
	newer[6]++
	for want, data := range map[string][]byte{"not a Hindsight recording": []byte("hello, world"), "of version 3": newer, "damaged at byte": long, "before its first tick": whole[:200]} {
		if _, err := replay.Open(save(t, data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

// The checksums are right here, so only the reader's own checks stand in the way.
func TestGarbledRecordsNeverPanic(t *testing.T) {
	in := must(archive.NewReader(bytes.NewReader(must(os.ReadFile("testdata/version1.hsr")))))
	blocks := [][]byte{must(in.Next()), must(in.Next()), must(in.Next()), must(in.Next()), must(in.Next()), must(in.Next())}
	r, damaged := rand.New(rand.NewPCG(1, 1)), 0
	for range 200 {
		data, at := archive.AppendStart(nil, 1), 1+r.IntN(len(blocks)-1)
		for i, block := range blocks {
			block = bytes.Clone(block)
			if i == at {
				block[r.IntN(len(block))] = byte(r.Uint32())
			}
			data = archive.AppendBlock(data, block)
		}
		file := save(t, data)
		shots, err := shotsOf(file)
		for _, s := range shots {
			_, _ = s.Explain(), s.WriteJudgeInput(io.Discard)
		}
		if rec, err := replay.Open(file); err == nil {
			_, _ = rec.Verify()
		}
		if errors.Is(err, replay.ErrDamaged) {
			damaged++
		}
	}
	if damaged < 20 {
		t.Errorf("only %d were found to be damaged", damaged)
	}
}
