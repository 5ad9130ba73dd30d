package referee_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

func recordingsIn(folder string) (all []*replay.Recording) {
	for _, file := range must(filepath.Glob(filepath.Join(folder, "*.hsr"))) {
		all = append(all, must(replay.Open(file)))
	}
	return all
}

// A brawl has every sort of entity on the arena, under IDs of every size, and attacks of every kind among them.
type brawl struct {
	*referee.Referee
	random *rand.Rand
	tick   world.Tick
	frame  []referee.Entity
	// verdicts has each one so far, by its ID.
	verdicts map[int]hitreg.Verdict
}

var door = world.ArenaWithMovers().Movers()[0].Collider

func newBrawl(seed uint64, c referee.Config) *brawl {
	c.Rigs = []*world.Rig{world.Humanoid(), world.AnimatedHumanoid()}
	c.WaitForDisk = true
	return &brawl{Referee: must(referee.New(c)), random: rand.New(rand.NewPCG(seed, 0)), tick: 1 << 35, verdicts: map[int]hitreg.Verdict{}}
}

func (b *brawl) keep(verdicts []referee.Verdict) {
	for _, v := range verdicts {
		b.verdicts[v.ID] = v.Clone()
	}
}

func (b *brawl) step() {
	b.tick += world.Tick([]int{1, 1, 1, 1, 2, 5}[b.random.IntN(6)])
	seconds := float64(b.tick%100_000) / 60
	b.frame = b.frame[:0]
	for i, id := range []world.ID{math.MinInt64, -7, 0, 1, 129, 5000, 76561198000000000, math.MaxInt64} {
		sin, cos := math.Sincos(seconds + float64(i))
		e := snapshot.Entity{ID: id, Life: uint32(seconds / 3), Pos: vec(3*sin-8, 0, 3*cos+8), Yaw: seconds, Team: i % 3}
		switch i {
		case 0:
			e.Rig, e.Crouch, e.Pitch = world.Humanoid(), math.Abs(sin), cos
		case 1:
			e.Rig, e.Animation = world.AnimatedHumanoid(), world.Animation{Clip: 3, Time: seconds, Weight: 1}
		case 3:
			e.Collider, e.Solid, e.Rot = door, true, world.Quat{X: sin / 9, W: 1}
		case 4:
			e.Hitboxes = []world.Hitbox{door.Hitbox(world.Quat{Y: cos, W: 1})}
		default:
			e.Hitboxes = []world.Hitbox{
				{Name: "head", Center: vec(sin/9, 1.6, 0), Radius: 0.2, Multiplier: 3},
				{Name: "leg", Shape: world.Capsule, A: vec(0, 1, 0), B: vec(float64(float32(sin)), 0, 0), Radius: 0.2},
				{Name: "chest", Shape: world.Box, Center: vec(0, 1.2, 0), Half: vec(0.3, 0.3, 0.2), Rot: world.Quat{Z: cos / 5, W: 1}},
			}[:2+b.random.IntN(20)/2%2]
		}
		if b.random.IntN(50) > 0 {
			b.frame = append(b.frame, referee.Entity{Entity: e, Name: fmt.Sprint("<", i), Eye: new(e.Pos.Add(vec(0, 1.6, 0)))})
		}
	}
	b.keep(must(b.Record(b.tick, b.frame)))

	shooter, target := b.frame[b.random.IntN(len(b.frame))], b.frame[b.random.IntN(len(b.frame))]
	from := b.tick - world.Tick(3+b.random.IntN(3))
	s := referee.Shot{
		Shooter: shooter.ID, Team: shooter.Team, Origin: shooter.Eye.Add(vec(b.random.Float64()/2, 0, 0)),
		Dirs:    []world.Vec3{target.Pos.Add(vec(b.random.Float64()-0.5, 1, 0)).Sub(*shooter.Eye)},
		Weapon:  &world.BuiltInWeapons()[b.random.IntN(8)],
		Claim:   &referee.Claim{ClientTick: float64(b.tick), View: snapshot.View{From: from, To: from + 2, Frac: b.random.Float64()}},
		Trusted: b.random.IntN(2) == 0,
	}
	if b.random.IntN(5) == 0 {
		s.Claim = nil
		s.Latency = time.Duration(b.random.IntN(900)) * ms
	}
	if s.Weapon.BlastRadius > 0 && b.random.IntN(3) == 0 {
		s.Dirs = s.Dirs[:b.random.IntN(2)]
		b.keep(must(b.Blast(&s)))
		return
	}
	if s.Weapon.Pellets > 1 {
		s.Dirs = append(s.Dirs, s.Dirs[0].Add(vec(0.1, 0, 0)))
	}
	b.keep(must(b.Judge(&s)))
}

func TestEveryKindOfAttackIsRecordedExplainedAndJudgedAgain(t *testing.T) {
	for name, c := range map[string]referee.Config{
		"on the arena":     {Map: world.Arena(), Materials: []world.Material{{Name: "*", Cost: 0.5}}},
		"with no map":      {Settings: referee.Settings{CoverGrace: new(20 * ms), Window: new(300 * ms)}},
		"in several files": {RecordCap: 1 << 20},
	} {
		t.Run(name, func(t *testing.T) {
			c.Record = t.TempDir()
			b := newBrawl(1, c)
			for range 600 {
				b.step()
			}
			b.keep(b.CancelProjectiles())
			must(0, b.Close())

			listed := 0
			kinds := map[string]bool{}
			files := recordingsIn(c.Record)
			for _, r := range files {
				must(r.Verify())
				for shot, err := range r.Shots() {
					listed++
					if live := b.verdicts[must(shot, err).ID]; fmt.Sprint(live) != fmt.Sprint(shot.Verdict) {
						t.Fatalf("shot %d was judged as\n%+v\nand is recorded as\n%+v", shot.ID, live, shot.Verdict)
					}
					if shot.Verdict.Result == hitreg.Hit {
						kinds[shot.Weapon.Name] = true
					}
					if words := shot.Explain(); !strings.Contains(words, `"<`) || strings.Contains(words, `""`) {
						t.Fatalf("shot %d lacks a name:\n%s", shot.ID, words)
					}
					if shot.ID%20 == 0 {
						must(0, shot.WriteHTML(io.Discard))
					}
				}
			}
			if listed != 600 || len(kinds) != 8 || (len(files) > 1) != (c.RecordCap > 0) {
				t.Errorf("%d files have %d shots, with hits by %v", len(files), listed, kinds)
			}
		})
	}
}

func TestARecordingSaysWhyAShotWasClamped(t *testing.T) {
	folder := t.TempDir()
	d := newDuel(t, referee.Config{Record: folder, WaitForDisk: true, Match: "final"})
	must(0, d.SetPing(2, 30*ms))
	must(d.Judge(d.shot(d.claim(6))))
	d.run(3)
	must(d.Judge(d.shot(d.claim(15))))
	forged := d.shot(d.claim(6))
	forged.Origin.Z -= 4
	must(d.Judge(forged))
	must(0, d.Set(referee.Settings{Window: new(50 * ms)}))
	must(d.Judge(d.shot(d.claim(6))))
	if filepath.Dir(d.Recording()) != folder {
		t.Errorf("the recording is %q", d.Recording())
	}
	must(0, d.Close())

	r := recordingsIn(folder)[0]
	wants := [][]string{
		{`"2" fired the weapon`, `hit the head of "<target>"`, "(ping 30, interpolation and queue 62)", "exactly the picture"},
		{"older than a view that the client had claimed before", `Unclamped, it would have hit the head of "<target>"`},
		{"It claimed to start 4.00 m from the shooter's eye"},
		{"the window allows 50"},
	}
	var last *replay.Shot
	for shot, err := range r.Shots() {
		last = must(shot, err)
		for _, want := range wants[shot.ID-1] {
			if !strings.Contains(shot.Explain(), want) {
				t.Errorf("%q is not in\n%s", want, shot.Explain())
			}
		}
	}
	var page bytes.Buffer
	must(0, last.WriteHTML(&page))
	if strings.Count(page.String(), `"name":"head"`) != 3 || strings.Contains(page.String(), "<target>") {
		t.Error("the page lacks one of the three poses, or has a name as markup")
	}
	wider := must(last.Rejudge(replay.Changes{Window: new(200 * ms)}))
	if last.Verdict.Result != hitreg.Miss || wider.Verdict.Result != hitreg.Hit || last.Settings["window"] != "50ms" {
		t.Errorf("under %v it is %v, and under a wider window %v", last.Settings, last, wider)
	}
	want := []replay.Statistics{{ID: 2, Name: "2", Shots: 4, Hits: 2, Headshots: 2, Outliers: []string{}}}
	if got := must(r.Statistics()); !r.Referee || r.Match != "final" || !reflect.DeepEqual(got, want) {
		t.Errorf("the statistics of %q are %+v", r.Match, got)
	}
}

func TestALostRecordingIsReportedAndJudgingGoesOn(t *testing.T) {
	var log strings.Builder
	c := referee.Config{Record: t.TempDir(), WaitForDisk: true, Logger: slog.New(slog.NewTextHandler(&log, nil))}
	d := &duel{Referee: must(referee.New(c))}
	d.run(40)
	must(0, os.Remove(d.Recording()))
	d.run(90)
	d.want(t, d.shot(d.claim(6)), hitreg.Hit, hitreg.NotClamped)
	if err := d.Close(); err == nil || !strings.Contains(log.String(), "deleted, moved") || !strings.Contains(d.metrics(), "recording_failures_total 1") {
		t.Errorf("Close gave %v, and the log has %s", err, &log)
	}
	if verified := must(recordingsIn(c.Record)[0].Verify()); verified.Shots != 1 {
		t.Errorf("the next file has %+v", verified)
	}
}

// FuzzShots gives a referee any numbers that a client might send. Whatever it takes, its recording must verify.
func FuzzShots(f *testing.F) {
	f.Add(40.0, int64(34), int64(35), 0.5, 0.0, 1.0, 0.0, 0.0, uint8(0))
	f.Add(-9e15, int64(-4e9), int64(41), 1.0, 1e6, 1e-300, 30.0, 4.0, uint8(1))
	f.Add(9e15, int64(40), int64(41), 1e6, -3.0, 1e308, 0.0, 1e6, uint8(2))
	f.Fuzz(func(t *testing.T, clientTick float64, from, to int64, frac, x, dir, speed, blast float64, recoveries uint8) {
		folder := t.TempDir()
		d := newDuel(t, referee.Config{Record: folder, WaitForDisk: true})
		s := d.shot(&referee.Claim{ClientTick: clientTick, View: snapshot.View{From: world.Tick(from), To: world.Tick(to), Frac: frac}, Recoveries: recoveries})
		s.Origin.X = x
		s.Dirs[0] = vec(dir, 0, -1)
		s.Weapon = &world.Weapon{Damage: 1, Speed: speed, BlastRadius: blast}
		taken := 0
		for i := range 4 {
			s.Trusted = i == 2
			if _, err := d.Judge(s); err == nil {
				taken++
			}
			must(d.Observe(2, *d.claim(6)))
			d.run(3)
		}
		must(0, d.Close())
		r := recordingsIn(folder)[0]
		if verified, err := r.Verify(); err != nil || verified.Shots != taken {
			t.Fatalf("of %d shots, verified %+v: %v", taken, verified, err)
		}
		for shot, err := range r.Shots() {
			must(0, must(shot, err).WriteHTML(io.Discard))
		}
	})
}

// BenchmarkTick times a tick of 16 players with 19 moving capsules each, whose numbers come from float32s.
func BenchmarkTick(b *testing.B) {
	for _, recorded := range []bool{false, true} {
		b.Run(fmt.Sprint("recorded=", recorded), func(b *testing.B) {
			c := referee.Config{WaitForDisk: true}
			if recorded {
				c.Record = b.TempDir()
			}
			r := must(referee.New(c))
			frames := make([][]referee.Entity, 600)
			for tick := range frames {
				frames[tick] = crowdAt(float64(tick) / 60)
			}
			tick := 0
			for b.Loop() {
				must(r.Record(world.Tick(tick), frames[tick%len(frames)]))
				tick++
			}
			must(0, r.Close())
			size := int64(0)
			for _, file := range must(filepath.Glob(filepath.Join(c.Record, "*.hsr"))) {
				size += must(os.Stat(file)).Size()
			}
			b.ReportMetric(float64(size)/float64(tick), "file-B/tick")
		})
	}
}

func crowdAt(seconds float64) (entities []referee.Entity) {
	swing := func(phase int) world.Vec3 {
		sin, cos := math.Sincos(5*seconds + float64(phase))
		return vec(float64(float32(sin/3)), float64(float32(1+sin*cos/3)), float64(float32(cos/3)))
	}
	for id := range 16 {
		e := snapshot.Entity{ID: world.ID(id), Pos: swing(id).Scale(16), Yaw: swing(id).X}
		for bone := range 19 {
			e.Hitboxes = append(e.Hitboxes, world.Hitbox{Name: fmt.Sprint("bone", bone), Shape: world.Capsule, A: swing(40*id + bone), B: swing(40*id + bone + 20), Radius: 0.1})
		}
		entities = append(entities, referee.Entity{Entity: e, Eye: &e.Pos})
	}
	return entities
}
