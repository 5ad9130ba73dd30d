package replay_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// duel returns a short recording of two bots with one weapon, on a bare floor. The
// far bot's shots are clamped.
func duel(tb testing.TB, weapon world.Weapon) []byte {
	c := server.Config{
		Record: tb.TempDir(), TickRate: 20, Window: new(300 * ms), CoverGrace: new(50 * ms), Rules: world.Rules{Weapons: []world.Weapon{weapon}},
		Map: must(world.NewMap(world.Level{
			Triangles: []world.Triangle{{A: world.Vec3{X: -50, Z: -50}, B: world.Vec3{Z: 50}, C: world.Vec3{X: 50, Z: -50}}},
			Spawns:    []world.Spawn{{Pos: world.Vec3{Z: 4}}, {Pos: world.Vec3{Z: -4}, Yaw: 3}},
		})),
	}
	n := must(nettest.New(c))
	must(bots.Simulate(n, bots.Options{Count: 2, Duration: time.Second, Links: []simnet.Link{{RTT: 20 * ms}, {RTT: 250 * ms}}}))
	must(0, n.Server().Close())
	return must(os.ReadFile(must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0]))
}

// unpack returns a recording's level, and each of its records.
func unpack(file []byte) (level []byte, records [][]byte) {
	in := must(archive.NewReader(bytes.NewReader(file)))
	level = must(in.Next())
	for block, err := in.Next(); !errors.Is(err, io.EOF); block, err = in.Next() {
		for block = must(block, err); len(block) > 0; {
			_, rest, err := record.Next(in.Version, block)
			records, block = append(records, block[:len(block)-len(rest)]), must(rest, err)
		}
	}
	return level, records
}

func endsEarly(err error) bool {
	return errors.Is(err, replay.ErrCutOff) || errors.Is(err, replay.ErrDamaged)
}

// FuzzContainer checks that whatever is done to a file, the shots that come out of
// it are its first ones, unchanged, that an error tells of any that are missing, and
// that damage costs no great memory.
func FuzzContainer(f *testing.F) {
	whole := duel(f, world.DefaultWeapons()[0])
	file := filepath.Join(f.TempDir(), "fuzz.hsr")
	must(0, os.WriteFile(file, whole, 0o600))
	want := must(shotsOf(file))
	f.Add(whole)
	f.Add(whole[:len(whole)-20])
	f.Add(archive.AppendBlock(archive.AppendStart(nil, record.Version), nil))
	// The level's zstd frame, at byte 20, is made to claim 128 MiB.
	large := must(os.ReadFile("testdata/version1.hsr"))
	copy(large[20:], "\x28\xb5\x2f\xfd\xa0\x00\x00\x00\x08")
	f.Add(large)

	f.Fuzz(func(t *testing.T, data []byte) {
		must(0, os.WriteFile(file, data, 0o600))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got, err := shotsOf(file)
		runtime.ReadMemStats(&after)
		if after.TotalAlloc-before.TotalAlloc > 32<<20 {
			t.Fatalf("a file of %d bytes took %d to read", len(data), after.TotalAlloc-before.TotalAlloc)
		}
		if err == nil && len(got) != len(want) || err != nil && !endsEarly(err) && bytes.HasPrefix(data, archive.AppendStart(nil, record.Version)) {
			t.Fatalf("got %d of %d shots, and then %v", len(got), len(want), err)
		}
		for i, s := range got {
			if i >= len(want) || s.ID != want[i].ID || !reflect.DeepEqual(s.Verdict, want[i].Verdict) {
				t.Fatalf("shot %d of the file is now %v", i+1, s)
			}
		}
	})
}

// FuzzRecords gives its records good checksums, so only the reader's own checks stand
// in their way. A file comes in three parts so that a third of the changes fall on
// its last shot.
func FuzzRecords(f *testing.F) {
	var level []byte
	for _, weapon := range world.DefaultWeapons() {
		var records [][]byte
		level, records = unpack(duel(f, weapon))
		seen := map[hitreg.Clamp]bool{}
		for i, data := range records {
			r, _, _ := record.Next(record.Version, data)
			if s, ok := r.(*record.Shot); ok && !seen[s.Verdict.Clamp] {
				seen[s.Verdict.Clamp] = true
				f.Add(records[0], slices.Concat(records[1:i]...), data)
			}
		}
		if len(seen) < 2 {
			f.Fatalf("the duel with the %s has only the clamps %v", weapon.Name, seen)
		}
		f.Add(records[0], slices.Concat(records[1:]...), []byte{})
	}
	start, file := archive.AppendBlock(archive.AppendStart(nil, record.Version), level), filepath.Join(f.TempDir(), "fuzz.hsr")

	f.Fuzz(func(t *testing.T, header, ticks, shot []byte) {
		must(0, os.WriteFile(file, archive.AppendBlock(slices.Clip(start), slices.Concat(header, ticks, shot)), 0o600))
		checkRecording(t, file)
	})
}

// checkRecording checks that a file's faults are reported as such, and that the last
// shot that it gives can be shown in every way.
func checkRecording(t *testing.T, file string) {
	shots, err := shotsOf(file)
	if err != nil && (!endsEarly(err) || !isPlain(err.Error())) {
		t.Fatalf("the error is %q; want plain words for a file that is damaged or cut off", err)
	}
	if r, openErr := replay.Open(file); openErr == nil {
		v, verifyErr := r.Verify()
		if v.Shots > len(shots) || verifyErr == nil && (err != nil || v.Shots != len(shots)) {
			t.Fatalf("it has %d shots and then %v, but verifies as %+v and then %v", len(shots), err, v, verifyErr)
		}
	}
	if len(shots) == 0 {
		return
	}
	s := shots[len(shots)-1]
	checkShown(t, s)
	if err := s.WriteHTML(io.Discard); err != nil {
		t.Fatalf("%v has no page: %v", s, err)
	}
	var input bytes.Buffer
	if err := s.WriteJudgeInput(&input); (err == nil) != (input.Len() > 0) {
		t.Fatalf("%d bytes were written for the judge, with the error %v", input.Len(), err)
	}
	for _, c := range []replay.Changes{{Mode: new(hitreg.ModeOff)}, {Window: new(hitreg.MaxWindow), CoverGrace: new(0 * ms)}} {
		if again, err := s.Rejudge(c); err == nil {
			checkShown(t, again)
		} else if !errors.Is(err, replay.ErrNoHistory) {
			t.Fatalf("%v cannot be judged again: %v", s, err)
		}
	}
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) })
}

func checkShown(t *testing.T, s *replay.Shot) {
	if text := s.String() + s.Explain(); !isPlain(text) {
		t.Fatalf("it is told as %q", text)
	}
	if _, err := json.Marshal(s); err != nil {
		t.Fatalf("%v has no JSON: %v", s, err)
	}
}

func TestValuesThatNoServerRecordsAreDamage(t *testing.T) {
	welcome := func(alter func(*wire.Welcome)) func(record.Record) {
		return func(r record.Record) {
			if h, ok := r.(*record.Header); ok {
				w := must(wire.DecodeMessage(h.Welcome)).(*wire.Welcome)
				alter(w)
				h.Welcome = new(wire.Encoder).Message(w)
			}
		}
	}
	shot := func(alter func(*record.Shot)) func(record.Record) {
		return func(r record.Record) {
			if s, ok := r.(*record.Shot); ok && len(s.Verdict.Impacts) > 0 {
				alter(s)
			}
		}
	}
	file := save(t, duel(t, world.DefaultWeapons()[0]))
	for name, alter := range map[string]func(record.Record){
		"the tick rate":          welcome(func(w *wire.Welcome) { w.TickRate = 250 }),
		"a weapon's range":       welcome(func(w *wire.Welcome) { w.Rules.Weapons[0].Range = math.NaN() }),
		"a weapon's speed":       welcome(func(w *wire.Welcome) { w.Rules.Weapons[0].Speed = -1 }),
		"the number of pellets":  welcome(func(w *wire.Welcome) { w.Rules.Weapons[0].Pellets = 2 }),
		"an origin":              shot(func(s *record.Shot) { s.Query.Origin.X = 1e308 }),
		"a distance":             shot(func(s *record.Shot) { s.Verdict.Impacts[0] = hitreg.Impact{Result: hitreg.Blocked, Distance: 1e308} }),
		"a direction":            shot(func(s *record.Shot) { s.Query.Dirs[0] = world.Vec3{} }),
		"a view's order":         shot(func(s *record.Shot) { s.View.To = s.View.From - 1 }),
		"a view's fraction":      shot(func(s *record.Shot) { s.View.Frac = -1 }),
		"a mode":                 shot(func(s *record.Shot) { s.Limits.Mode = 99 }),
		"a clamp":                shot(func(s *record.Shot) { s.Verdict.Clamp = 99 }),
		"the reason of a denial": shot(func(s *record.Shot) { s.Verdict.Denial = 99 }),
	} {
		t.Run(name, func(t *testing.T) {
			altered := rewrite(t, file, alter)
			checkRecording(t, altered)
			if _, err := shotsOf(altered); !errors.Is(err, replay.ErrDamaged) {
				t.Errorf("got %v", err)
			}
		})
	}
}

// refereed returns a referee's file with two frames, and a ray and a rocket at a per-bone pose behind a door.
func refereed(t testing.TB) []byte {
	r := must(referee.New(referee.Config{Record: t.TempDir(), WaitForDisk: true}))
	door := must(world.NewCollider([]world.Triangle{{A: world.Vec3{X: 1}, B: world.Vec3{Y: 1}, C: world.Vec3{X: 1, Y: 1}}}, nil))
	for tick := range world.Tick(2) {
		x := float64(tick) / 8
		arm := []world.Hitbox{{Name: "arm", Shape: world.Capsule, B: world.Vec3{X: x, Y: 1}, Radius: 0.25}}
		must(r.Record(tick*30, []referee.Entity{
			{Entity: snapshot.Entity{ID: -1, Pos: world.Vec3{Z: -2}, Collider: door, Solid: true}},
			{Entity: snapshot.Entity{Pos: world.Vec3{Z: -3}, Hitboxes: arm}, Name: "ada"},
			{Entity: snapshot.Entity{ID: 1 << 40, Pos: world.Vec3{X: 1, Z: -3}, Rig: world.Humanoid(), Crouch: x}},
		}))
	}
	claim := &referee.Claim{View: snapshot.View{To: 30, Frac: 0.25}}
	for _, weapon := range []*world.Weapon{nil, &world.BuiltInWeapons()[4]} {
		must(r.Judge(&referee.Shot{Shooter: 7, Dirs: []world.Vec3{{Z: -1}}, Weapon: weapon, Claim: claim}))
	}
	file := r.Recording()
	must(0, r.Close())
	return must(os.ReadFile(file))
}

// FuzzRefereesRecords is [FuzzRecords] for a referee's file.
func FuzzRefereesRecords(f *testing.F) {
	level, records := unpack(refereed(f))
	f.Add(records[0], slices.Concat(records[1:4]...), slices.Concat(records[4:]...))
	start, file := archive.AppendBlock(archive.AppendStart(nil, record.Version), level), filepath.Join(f.TempDir(), "fuzz.hsr")
	f.Fuzz(func(t *testing.T, header, frames, shots []byte) {
		must(0, os.WriteFile(file, archive.AppendBlock(slices.Clip(start), slices.Concat(header, frames, shots)), 0o600))
		checkRecording(t, file)
	})
}
