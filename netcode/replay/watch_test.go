package replay_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// watchedFile has animated players in two teams, a level with movers, and kills. The browser's tests play it too.
const watchedFile = "testdata/watch.hsr"

var updateWatched = flag.Bool("update-watch", false, "record "+watchedFile+" again")

func TestRecordTheWatchedFile(t *testing.T) {
	if !*updateWatched {
		t.Skip("it runs only with -update-watch")
	}
	c := server.Config{Seed: 1, Movers: true, Animate: true, Rules: world.Rules{Teams: 2}}
	files, _ := playOn(t, []simnet.Link{{RTT: 100 * ms}, {RTT: 100 * ms}, {RTT: 250 * ms}}, c, 16*time.Second, nil)
	must(0, os.WriteFile(watchedFile, must(os.ReadFile(files[0])), 0o600))
}

// A watcher asks a recording's handler what the page would.
type watcher struct {
	*testing.T
	handler http.Handler
}

func watch(t *testing.T, file string, wantErr error) watcher {
	t.Helper()
	handler, err := must(replay.Open(file)).Handler()
	if !errors.Is(err, wantErr) || handler == nil {
		t.Fatalf("%s: got %v, want %v", file, err, wantErr)
	}
	return watcher{t, handler}
}

func (w watcher) get(target string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	w.handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, target, nil))
	return response
}

func ask[T any](w watcher, format string, args ...any) (answer T) {
	w.Helper()
	target := fmt.Sprintf(format, args...)
	response := w.get(target)
	if err := json.Unmarshal(response.Body.Bytes(), &answer); err != nil {
		w.Fatalf("%s: %d %.200s", target, response.Code, response.Body)
	}
	return answer
}

type watchedMatch struct {
	First, Last  float64
	Ending       string
	Shots, Kills int
	Players      []struct{ Name string }
}

type watchedEvents struct {
	Total, Skipped int
	Events         []struct{ Tick, Shot, By, Target int }
}

type watchedPicture struct {
	Basis          string
	AgeMs, Resumes float64
	Player         int
	Camera         *struct {
		Eye        world.Vec3
		Yaw, Pitch float64
	}
	Bodies, Judged       []watchedBody
	HitboxNames          []string
	Tracers, Projectiles []any
	Shot                 struct {
		Summary struct {
			Target   world.ID
			Hitbox   string
			Distance float64
		}
	}
}

type watchedBody struct {
	ID       world.ID
	Name     string
	Pos      world.Vec3
	Yaw      float64
	Hitboxes []byte
	Meshes   []struct{ Collider string }
}

// underCrosshair returns the first hitbox of a body that the camera's ray strikes, and how far away that is.
func (p *watchedPicture) underCrosshair(bodies []watchedBody, id world.ID) (name string, nearest float64) {
	nearest = math.Inf(1)
	for _, b := range bodies {
		if b.ID != id {
			continue
		}
		toBody := world.Quat{Y: math.Sin(-b.Yaw / 2), W: math.Cos(-b.Yaw / 2)}
		flat := math.Cos(p.Camera.Pitch)
		ahead := world.Vec3{X: -math.Sin(p.Camera.Yaw) * flat, Y: math.Sin(p.Camera.Pitch), Z: -math.Cos(p.Camera.Yaw) * flat}
		ray := world.Ray{Origin: toBody.Rotate(p.Camera.Eye.Sub(b.Pos)), Dir: toBody.Rotate(ahead)}
		for packed := range slices.Chunk(b.Hitboxes, 48) {
			h := unpackHitbox(packed, p.HitboxNames)
			if distance, hit := h.Trace(ray); hit && distance < nearest {
				name = h.Name
				nearest = distance
			}
		}
	}
	return name, nearest
}

func unpackHitbox(packed []byte, names []string) world.Hitbox {
	number := func(i int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(packed[4*i:]))) }
	vec := func(i int) world.Vec3 { return world.Vec3{X: number(i), Y: number(i + 1), Z: number(i + 2)} }
	name := names[int(number(0))]
	switch number(1) {
	case 0:
		return world.Hitbox{Name: name, Center: vec(2), Radius: number(5)}
	case 1:
		return world.Hitbox{Name: name, Shape: world.Capsule, A: vec(2), B: vec(5), Radius: number(8)}
	}
	rot := world.Quat{X: number(8), Y: number(9), Z: number(10), W: number(11)}
	return world.Hitbox{Name: name, Shape: world.Box, Center: vec(2), Half: vec(5), Rot: rot}
}

// longRefereed returns a referee's file of 30 s in which every other tick is left out. A target runs past a shooter and a door.
func longRefereed(t *testing.T) string {
	r := must(referee.New(referee.Config{TickRate: 60, Record: t.TempDir(), WaitForDisk: true}))
	door := must(world.NewCollider([]world.Triangle{{A: world.Vec3{X: 1}, B: world.Vec3{Y: 1}, C: world.Vec3{X: 1, Y: 1}}}, nil))
	head := []world.Hitbox{{Name: "head", Center: world.Vec3{Y: 1.7}, Radius: 0.2}}
	placeAt := func(tick world.Tick) world.Vec3 { return world.Vec3{X: 5 * math.Sin(float64(tick)/60), Z: -10} }
	for tick := world.Tick(0); tick < 1800; tick += 2 {
		must(r.Record(tick, []referee.Entity{
			{Entity: snapshot.Entity{ID: -1, Pos: world.Vec3{X: 2, Z: -4}, Collider: door, Solid: true}},
			{Entity: snapshot.Entity{ID: 0, Hitboxes: head}, Name: "ada"},
			{Entity: snapshot.Entity{ID: 1 << 40, Pos: placeAt(tick), Hitboxes: head}, Name: "bob"},
		}))
		if tick%100 == 50 {
			claim := &referee.Claim{ClientTick: float64(tick), View: snapshot.View{From: tick - 8, To: tick - 6, Frac: 0.25}}
			must(r.Judge(&referee.Shot{Origin: world.Vec3{Y: 1.7}, Dirs: []world.Vec3{placeAt(tick - 8)}, Claim: claim}))
		}
	}
	file := r.Recording()
	must(0, r.Close())
	return file
}

func watchedFiles(t *testing.T) map[string]string {
	return map[string]string{"version 2": watchedFile, "version 1": "testdata/version1.hsr", "referee": longRefereed(t)}
}

func TestAtAHitTheCrosshairIsOnTheHitboxOfTheVerdict(t *testing.T) {
	files := watchedFiles(t)
	clamped, _ := play(t, server.Config{Seed: 1, Window: new(200 * ms)}, 20*time.Second, nil)
	files["clamped"] = clamped[0]
	for kind, file := range files {
		w := watch(t, file, nil)
		hits := 0
		missedInPresent := 0
		for _, s := range must(shotsOf(file)) {
			if s.Verdict.Result != hitreg.Hit || s.Weapon.Speed > 0 {
				continue
			}
			p := ask[watchedPicture](w, "/picture?shot=%d&shooter=1", s.ID)
			want := p.Shot.Summary
			bodies := p.Bodies
			if s.Verdict.Granted != s.Verdict.Claimed {
				bodies = p.Judged
			}
			name, distance := p.underCrosshair(bodies, want.Target)
			if p.Basis != "claimed" || name != want.Hitbox || math.Abs(distance-want.Distance) > 0.001 {
				t.Errorf("%s, shot %d: the %s picture has %q at %v m; want %+v", kind, s.ID, p.Basis, name, distance, want)
			}
			hits++
			present := ask[watchedPicture](w, "/picture?shot=%d&shooter=1&present=1", s.ID)
			if name, _ := present.underCrosshair(present.Bodies, want.Target); name != want.Hitbox {
				missedInPresent++
			}
		}
		if hits < 10 || missedInPresent < hits/3 {
			t.Errorf("%s: of %d hits, %d are off their hitbox in the present", kind, hits, missedInPresent)
		}
	}
}

func TestTheInspectorHasTheSceneOfExplain(t *testing.T) {
	sceneInPage := regexp.MustCompile(`(?s)type="application/json">(.*?)</script>`)
	for kind, file := range watchedFiles(t) {
		w := watch(t, file, nil)
		shots := must(shotsOf(file))
		for i := 0; i < len(shots); i += 1 + len(shots)/25 {
			var page bytes.Buffer
			var want any
			must(0, shots[i].WriteHTML(&page))
			must(0, json.Unmarshal(sceneInPage.FindSubmatch(page.Bytes())[1], &want))
			if got := ask[any](w, "/scene?shot=%d", shots[i].ID); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: shot %d has another scene", kind, shots[i].ID)
			}
		}
	}
}

func TestBetweenShotsTheOthersTrailByTheAgeOfTheView(t *testing.T) {
	for kind, file := range watchedFiles(t) {
		w := watch(t, file, nil)
		shots := must(shotsOf(file))
		s := shots[len(shots)*3/4]
		exact := ask[watchedPicture](w, "/picture?shot=%d&shooter=1", s.ID)
		got := ask[watchedPicture](w, "/picture?tick=%d&player=%d", s.Tick, exact.Player)
		wantBasis := map[bool]string{true: "timings", false: "shots"}[file == watchedFile]
		if got.Basis != wantBasis || math.Abs(got.AgeMs-exact.AgeMs) > 35 || got.Camera.Eye.Sub(exact.Camera.Eye).Len() > 0.5 {
			t.Errorf("%s: by %s the view is %v ms old from %v; the shot's is %v ms from %v", kind, got.Basis, got.AgeMs, got.Camera, exact.AgeMs, exact.Camera)
		}
		then := ask[watchedPicture](w, "/picture?tick=%f", float64(s.Tick)-got.AgeMs*60/1000)
		others := slices.DeleteFunc(then.Bodies, func(b watchedBody) bool { return b.ID == s.Shooter })
		if !slices.EqualFunc(got.Bodies, others, func(a, b watchedBody) bool { return a.Pos.Sub(b.Pos).Len() < 1e-4 }) {
			t.Errorf("%s: the others are not where the server had them that long ago", kind)
		}
	}
}

func TestAShotsPictureLacksThoseWhoWereWithheld(t *testing.T) {
	var shot *record.Shot
	file := rewrite(t, watchedFile, func(r record.Record) {
		if s, ok := r.(*record.Shot); ok && shot == nil && s.Verdict.Result == hitreg.Hit {
			shot = s
			s.Query.Unseen = []world.ID{s.Verdict.Impacts[0].Target, 1, 2, 3}
		}
	})
	w := watch(t, file, nil)
	isWithheld := func(b watchedBody) bool { return slices.Contains(shot.Query.Unseen, b.ID) }
	own := ask[watchedPicture](w, "/picture?shot=%d&shooter=1", shot.ID)
	free := ask[watchedPicture](w, "/picture?shot=%d", shot.ID)
	if slices.ContainsFunc(own.Bodies, isWithheld) || !slices.ContainsFunc(free.Bodies, isWithheld) {
		t.Error("only the shooter's picture should lack them")
	}
}

func TestEveryMomentHasAPicture(t *testing.T) {
	for kind, file := range watchedFiles(t) {
		w := watch(t, file, nil)
		m := ask[watchedMatch](w, "/match")
		var tracers, projectiles, meshes int
		for tick := m.First - 20; tick < m.Last+20; tick += 7.3 {
			p := ask[watchedPicture](w, "/picture?tick=%f&player=%d", tick, int(math.Abs(tick))%(len(m.Players)+1))
			tracers += len(p.Tracers)
			projectiles += len(p.Projectiles)
			for _, b := range p.Bodies {
				if len(b.Meshes) > 0 && w.get("/collider?key="+b.Meshes[0].Collider).Body.Len()%36 == 0 {
					meshes++
				}
			}
		}
		if tracers == 0 || projectiles == 0 && kind != "referee" || meshes == 0 && kind != "version 1" {
			t.Errorf("%s has %d tracers, %d projectiles and %d meshes", kind, tracers, projectiles, meshes)
		}
	}
}

func TestTheListsHaveEveryShotAndKill(t *testing.T) {
	w := watch(t, watchedFile, nil)
	m := ask[watchedMatch](w, "/match")
	deaths := 0
	for _, player := range must(must(replay.Open(watchedFile)).Statistics()) {
		deaths += player.Deaths
	}
	if m.Shots != len(must(shotsOf(watchedFile))) || m.Kills != deaths || deaths == 0 || m.Ending != "whole" {
		t.Errorf("got %+v; want %d kills", m, deaths)
	}
	all := ask[watchedEvents](w, "/events?list=shots&count=1000")
	middle := all.Events[50]
	around := ask[watchedEvents](w, "/events?list=shots&tick=%d&shot=%d&count=1", middle.Tick, middle.Shot)
	if around.Total != m.Shots || around.Skipped != 49 || !slices.Equal(around.Events, all.Events[49:52]) {
		t.Errorf("around %+v are %+v", middle, around)
	}
	own := ask[watchedEvents](w, "/events?list=shots&count=1000&player=2")
	counted := 0
	for _, count := range ask[[]int](w, "/density?list=shots&bins=7&player=2") {
		counted += count
	}
	for _, e := range own.Events {
		if e.By != 2 && e.Target != 2 {
			t.Errorf("the filter lets %+v through", e)
		}
	}
	if counted != own.Total || counted == 0 {
		t.Errorf("the timeline counts %d of a player's %d shots", counted, own.Total)
	}
}

func TestThePageFollowsAFileThatIsBeingWritten(t *testing.T) {
	for kind, source := range watchedFiles(t) {
		whole := must(os.ReadFile(source))
		file := save(t, whole[:len(whole)/2])
		w := watch(t, file, replay.ErrCutOff)
		var m watchedMatch
		for _, percent := range []int{50, 51, 70, 100} {
			must(0, os.WriteFile(file, whole[:len(whole)*percent/100], 0o600))
			m = ask[watchedMatch](w, "/match")
			ask[watchedPicture](w, "/picture?tick=%f", m.Last)
			if (m.Ending == "cut off") != (percent < 100) {
				t.Errorf("%s: at %d%% it is %s", kind, percent, m.Ending)
			}
		}
		finished := watch(t, source, nil)
		targets := []string{"/events?list=shots&count=1000", "/events?list=kills&count=1000"}
		for tick := m.First; tick <= m.Last; tick += 31 {
			targets = append(targets, fmt.Sprintf("/picture?tick=%f&player=1", tick))
		}
		for _, target := range targets {
			if w.get(target).Body.String() != finished.get(target).Body.String() {
				t.Errorf("%s: %s differs from that of the finished file", kind, target)
			}
		}
	}
}

func TestADamagedFilePlaysUpToItsDamage(t *testing.T) {
	flipped := must(os.ReadFile(watchedFile))
	flipped[len(flipped)*3/4] ^= 1
	badFrame := rewrite(t, watchedFile, func(r record.Record) {
		if f, ok := r.(*record.Frame); ok && f.Tick == 700 {
			f.Delta = nil
		}
	})
	for _, file := range []string{save(t, flipped), badFrame} {
		w := watch(t, file, replay.ErrDamaged)
		m := ask[watchedMatch](w, "/match")
		shots, _ := shotsOf(file)
		ask[any](w, "/scene?shot=%d", shots[len(shots)-1].ID)
		if p := ask[watchedPicture](w, "/picture?tick=%f", m.Last); m.Ending != "damaged" || m.Shots != len(shots) || len(p.Bodies) == 0 {
			t.Errorf("got %+v, and %d bodies at the end", m, len(p.Bodies))
		}
	}
}

func TestTheWorldStandsStillInASkip(t *testing.T) {
	level, block := cutAtFirst[*record.Statistics](t, watchedFile)
	last := ask[watchedMatch](watch(t, watchedFile, nil), "/match").Last
	var firstFrame *record.Frame
	rewrite(t, watchedFile, func(r record.Record) {
		if f, ok := r.(*record.Frame); ok && firstFrame == nil {
			firstFrame = f
		}
	})
	// The frame after a skip is against nothing, as a file's first is.
	var encoder record.Encoder
	block = encoder.Append(block, &record.Skip{Ticks: 600})
	block = encoder.Append(block, &record.Frame{Tick: world.Tick(last) + 601, Delta: firstFrame.Delta})
	block = encoder.Append(block, &record.End{})
	w := watch(t, save(t, archive.AppendBlock(archive.AppendBlock(archive.AppendStart(nil, record.Version), level), block)), nil)

	before := ask[watchedPicture](w, "/picture?tick=%f", last)
	during := ask[watchedPicture](w, "/picture?tick=%f", last+300)
	after := ask[watchedPicture](w, "/picture?tick=%f", last+601)
	if during.Resumes != last+601 || after.Resumes != 0 || !reflect.DeepEqual(during.Bodies, before.Bodies) || reflect.DeepEqual(after.Bodies, before.Bodies) {
		t.Errorf("play resumes at %v after tick %v, or the bodies moved", during.Resumes, last)
	}
}

func TestALockstepRoomCannotBeWatched(t *testing.T) {
	handler, err := must(replay.Open("testdata/version1-lockstep.hsr")).Handler()
	if handler != nil || err == nil || !strings.Contains(err.Error(), "lockstep") {
		t.Errorf("got %v", err)
	}
}

func TestTheHandlerRefusesBadRequests(t *testing.T) {
	file := save(t, must(os.ReadFile(watchedFile)))
	w := watch(t, file, nil)
	for target, want := range map[string]int{
		"/": 200, "/assets/watch.js": 200, "/level": 200, "/picture?tick=-1e300": 200, "/density?list=kills": 200,
		"/picture?tick=NaN": 400, "/picture?tick=soon": 400, "/picture?player=99": 400, "/picture?player=-1": 400,
		"/events": 400, "/events?list=shots&count=1001": 400, "/density?list=shots&bins=1000000": 400, "/scene?shot=x": 400,
		"/picture?shot=99999": 404, "/scene": 404, "/collider?key=none": 404, "/" + filepath.Base(file): 404,
	} {
		if got := w.get(target); got.Code != want {
			t.Errorf("%s: got %d %.80q, want %d", target, got.Code, got.Body, want)
		}
	}
	if policy := w.get("/").Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self'") {
		t.Errorf("the page's policy is %q", policy)
	}
	must(0, os.Remove(file))
	if got := w.get("/picture?tick=600"); got.Code != 500 || !strings.Contains(got.Body.String(), "no longer") {
		t.Errorf("once the file is deleted, got %d %.80q", got.Code, got.Body)
	}
}
