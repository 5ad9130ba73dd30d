package nettest_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/rigfile"
)

const (
	// For one player in auditedShare, an audit casts rays at every enemy in one frame of each auditEvery, which is
	// about ten a second.
	auditedShare = 4
	auditEvery   = 5
	// warmUp is the time for bots to join and spread out, and for the server to prepare the level. It is not counted.
	warmUp = 8 * time.Second
	// An enemy stays hidden if they are hidden in staysHiddenFor such frames in a row, which span 0.4 s.
	staysHiddenFor = 5
)

// A sightAudit compares what living players are sent with what they could see. It casts rays from a player's camera
// to the hitboxes in the whole picture of their view, which the server's history has. It shares no code with
// relevance.
type sightAudit struct {
	tb      testing.TB
	start   time.Time
	history *snapshot.Ring
	viewers map[*client.Client]*auditedViewer
	// hidden counts the pairs that were out of sight in a frame, and lasting those that then stayed so.
	hidden, lasting tally
	// pairs counts all that were looked at, and appearances the enemies who were withheld and then sent.
	pairs, appearances int
}

type tally struct{ all, withheld int }

func (t *tally) add(withheld bool) {
	t.all++
	if withheld {
		t.withheld++
	}
}

func (t *tally) percent() float64 { return 100 * float64(t.withheld) / float64(max(t.all, 1)) }

type auditedViewer struct {
	frames int
	// eye, picture and withheld are of the latest frame.
	eye      world.Vec3
	picture  []snapshot.Entity
	withheld [world.MaxPlayers + 1]bool
	// For each enemy, hiddenFor counts the audited frames since they were in sight. Each of those has a bit in
	// wasWithheld, with the latest lowest.
	hiddenFor   [world.MaxPlayers + 1]int
	wasWithheld [world.MaxPlayers + 1]uint
}

func newSightAudit(tb testing.TB, c *server.Config, o *bots.Options) *sightAudit {
	a := &sightAudit{tb: tb, viewers: map[*client.Client]*auditedViewer{}}
	c.OnShot = func(s *server.Shot) { a.history = s.History }
	o.OnFrame = a.onFrame
	return a
}

func (a *sightAudit) onFrame(c *client.Client, now time.Time) {
	if a.start.IsZero() {
		a.start = now
	}
	self := c.Self()
	if a.history == nil || !self.Alive() {
		delete(a.viewers, c)
		return
	}
	v := a.viewers[c]
	if v == nil {
		v = &auditedViewer{frames: int(c.ID())}
		a.viewers[c] = v
	}
	drawn := snapshot.Frame{Entities: c.Picture()}
	// The last frame without an enemy is the likeliest to be wrong, so it is always checked.
	for i := range v.picture {
		if e := &v.picture[i]; v.withheld[e.ID] && drawn.Entity(e.ID) != nil {
			a.appearances++
			a.inSight(c, v, e)
		}
	}

	picture, _ := a.history.Picture(c.View())
	v.eye, _ = c.Camera()
	all := picture.Entities(v.picture)
	v.picture = all[:0]
	for _, e := range all {
		if e.ID <= world.MaxPlayers && e.ID != c.ID() {
			v.picture = append(v.picture, e)
			v.withheld[e.ID] = drawn.Entity(e.ID) == nil
		}
	}
	v.frames++
	if v.frames%auditEvery == 0 && c.ID()%auditedShare == 0 && now.Sub(a.start) > warmUp {
		a.countHidden(c, v)
	}
}

func (a *sightAudit) countHidden(c *client.Client, v *auditedViewer) {
	before := v.hiddenFor
	clear(v.hiddenFor[:])
	for i := range v.picture {
		e := &v.picture[i]
		a.pairs++
		if a.inSight(c, v, e) {
			continue
		}
		a.hidden.add(v.withheld[e.ID])
		v.hiddenFor[e.ID] = before[e.ID] + 1
		v.wasWithheld[e.ID] <<= 1
		if v.withheld[e.ID] {
			v.wasWithheld[e.ID] |= 1
		}
		if v.hiddenFor[e.ID] >= staysHiddenFor {
			a.lasting.add(v.wasWithheld[e.ID]>>(staysHiddenFor-1)&1 == 1)
		}
	}
}

// inSight reports whether a viewer could see an enemy in their latest frame. It fails the test if they could, and
// the enemy was withheld.
func (a *sightAudit) inSight(c *client.Client, v *auditedViewer, e *snapshot.Entity) bool {
	seen := seesOutline(c.Game().Map(), v.eye, e)
	if seen && v.withheld[e.ID] {
		a.tb.Errorf("player %d at %v is withheld from player %d, whose eye is at %v", e.ID, e.Pos, c.ID(), v.eye)
	}
	return seen
}

// seesOutline reports whether an eye sees any of four points on the outline of each of an entity's hitboxes.
func seesOutline(m *world.Map, eye world.Vec3, e *snapshot.Entity) bool {
	sin, cos := math.Sincos(e.Yaw)
	place := func(p world.Vec3) world.Vec3 {
		return e.Pos.Add(world.Vec3{X: p.X*cos + p.Z*sin, Y: p.Y, Z: p.Z*cos - p.X*sin})
	}
	line := e.Pos.Sub(eye)
	side := line.Cross(world.Vec3{Y: 1}).Unit()
	up := side.Cross(line).Unit()
	var room [world.MaxHitboxes]world.Hitbox
	for _, h := range e.Pose(room[:0]) {
		low, high := place(h.Center), place(h.Center)
		if h.Shape == world.Capsule {
			low, high = place(h.A), place(h.B)
		}
		if low.Y > high.Y {
			low, high = high, low
		}
		outline := [...]world.Vec3{
			high.Add(up.Scale(h.Radius)), high.Add(side.Scale(h.Radius)),
			low.Sub(up.Scale(h.Radius)), low.Sub(side.Scale(h.Radius)),
		}
		for _, p := range outline {
			if m.Unobstructed(eye, p) {
				return true
			}
		}
	}
	return false
}

func realLevel(tb testing.TB, name string) string { return thirdParty(tb, "maps/"+name) }

func thirdParty(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join("../../../shared/data", name)
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("third-party files are not distributed with the project: %v", err)
	}
	return path
}

func fightOn(tb testing.TB, profile string, count int, duration time.Duration) bots.Options {
	tb.Helper()
	link, err := simnet.Open(profile)
	if err != nil {
		tb.Fatal(err)
	}
	return bots.Options{Count: count, Duration: duration, Links: []simnet.Link{link}}
}

// fight has bots fight on a new server. It calls prepare first.
func fight(tb testing.TB, c server.Config, o bots.Options, prepare func(*nettest.Net)) {
	tb.Helper()
	c.MaxPlayers = o.Count
	n, err := nettest.New(c)
	if err != nil {
		tb.Fatal(err)
	}
	prepare(n)
	report, err := bots.Simulate(n, o)
	if err != nil {
		tb.Fatal(err)
	}
	if report.Connected != o.Count {
		tb.Fatal(report.Faults())
	}
}

// audit has bots fight under relevance by sight.
func audit(tb testing.TB, c server.Config, o bots.Options) *sightAudit {
	tb.Helper()
	c.RelevanceSight = true
	a := newSightAudit(tb, &c, &o)
	fight(tb, c, o, func(*nettest.Net) {})
	return a
}

func TestNobodyInSightIsWithheldOnARealLevel(t *testing.T) {
	t.Parallel()
	c := server.Config{MapFile: realLevel(t, "oacmpdm8.bsp")}
	c.Rules.Rig = world.AnimatedHumanoid()
	a := audit(t, c, fightOn(t, "3g", 16, warmUp+10*time.Second))
	t.Logf("%.0f%% of %d hidden pairs withheld; %d appearances", a.hidden.percent(), a.hidden.all, a.appearances)
	if a.hidden.percent() < 25 || a.appearances < 100 {
		t.Error("want at least 25% and 100")
	}
}

var sightLevels = []string{"oacmpdm8.bsp", "oa_dm1.bsp", "sleekgrinder.bsp"}

// BenchmarkSightWithheld reports the share of the pairs that are out of sight, and how many of those are withheld.
func BenchmarkSightWithheld(b *testing.B) {
	for _, name := range sightLevels {
		b.Run(name, func(b *testing.B) { reportWithheld(b, "wifi", server.Config{MapFile: realLevel(b, name)}) })
	}
	onFirstLevel := func(name, profile string, rig func(*testing.B) *world.Rig) {
		b.Run(name, func(b *testing.B) {
			reportWithheld(b, profile, server.Config{MapFile: realLevel(b, sightLevels[0]), Rules: world.Rules{Rig: rig(b)}})
		})
	}
	onFirstLevel("3g", "3g", func(*testing.B) *world.Rig { return world.Humanoid() })
	onFirstLevel("animated", "wifi", func(*testing.B) *world.Rig { return world.AnimatedHumanoid() })
	onFirstLevel("fitted", "wifi", fittedRig)
}

func reportWithheld(b *testing.B, profile string, c server.Config) {
	a := audit(b, c, fightOn(b, profile, 128, warmUp+10*time.Second))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(a.pairs+a.appearances), "checks")
	b.ReportMetric(100*float64(a.hidden.all)/float64(a.pairs), "%hidden")
	b.ReportMetric(a.hidden.percent(), "%withheld")
	b.ReportMetric(a.lasting.percent(), "%withheld-of-lasting")
}

func fittedRig(b *testing.B) *world.Rig {
	model, err := rigfile.Load(thirdParty(b, "models/quaternius-human.glb"))
	if err != nil {
		b.Fatal(err)
	}
	config, err := model.Fit(0)
	if err != nil {
		b.Fatal(err)
	}
	rig, err := model.Rig(config)
	if err != nil {
		b.Fatal(err)
	}
	return rig
}
