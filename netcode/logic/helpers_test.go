package logic_test

import (
	"bytes"
	"log/slog"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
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

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// yard is an open floor with a wall across it at z = -30. Its spawn points are in a row along x.
func yard() *world.Map {
	level := world.Level{Name: "yard", Triangles: []world.Triangle{
		{A: world.Vec3{X: -900, Z: 900}, B: world.Vec3{X: 900, Z: 900}, C: world.Vec3{Z: -900}},
		{A: world.Vec3{X: -200, Y: -1, Z: -30}, B: world.Vec3{X: 200, Y: -1, Z: -30}, C: world.Vec3{Y: 200, Z: -30}},
	}}
	for i := range 16 {
		level.Spawns = append(level.Spawns, world.Spawn{Pos: world.Vec3{X: 2 * float64(i), Z: 20}})
	}
	return must(world.NewMap(level))
}

var cube = []world.Hitbox{{Shape: world.Box, Center: world.Vec3{Y: 1.5}, Half: world.Vec3{X: 0.5, Y: 0.5, Z: 0.5}}}

// sandbox has something of every kind.
func sandbox(hooks *logic.Hooks) logic.GameType {
	secret := []world.Field{{Name: "public", Bits: 8}, {Name: "secret", SentTo: world.ToTeam}}
	return logic.GameType{
		Name: "sandbox",
		Objects: []world.ObjectKind{
			{Name: "crate", Hitboxes: cube, Shootable: true, Health: 30, Fields: secret},
			{Name: "monster", Rig: world.Humanoid(), Shootable: true},
			{Name: "button", Hitboxes: cube, Usable: true},
			{Name: "pad", Hitboxes: cube, Touchable: true},
			{Name: "beacon", AlwaysSent: true},
		},
		PlayerFields: append(slices.Clone(secret), world.Field{Name: "money", Bits: 16, SentTo: world.ToOwner}),
		TeamFields:   secret,
		MatchFields:  secret[:1],
		New:          func() logic.Hooks { return *hooks },
	}
}

// A game is a server with the sandbox on the yard, which records.
type game struct {
	*nettest.Net
	t       *testing.T
	pending func(*logic.Match)
	log     bytes.Buffer
	folder  string
	results []logic.Result
}

func newGame(t *testing.T, c server.Config, hooks logic.Hooks) *game {
	t.Helper()
	g := &game{t: t, folder: t.TempDir()}
	tick := hooks.Tick
	hooks.Tick = func(m *logic.Match) {
		if pending := g.pending; pending != nil {
			g.pending = nil
			pending(m)
		}
		if tick != nil {
			tick(m)
		}
	}
	c.GameTypes = []logic.GameType{sandbox(&hooks)}
	c.Map = yard()
	if c.Movers {
		c.GameTypes[0].Objects = append(c.GameTypes[0].Objects, solidKinds...)
		c.Map = must(c.Map.WithMovers([]world.Mover{shutter()}))
	}
	c.Record = g.folder
	c.Logger = slog.New(slog.NewTextHandler(&g.log, nil))
	c.OnResult = func(r logic.Result) { g.results = append(g.results, r) }
	if c.Rules.Weapons == nil {
		c.Rules.Weapons = world.DefaultWeapons()
	}
	c.Rules.Weapons[0].Spread = 0
	g.Net = must(nettest.New(c))
	t.Cleanup(func() { check(t, g.Server().Close()) })
	return g
}

// do calls f in the next tick, and then lets the clients catch up.
func (g *game) do(f func(*logic.Match)) {
	g.t.Helper()
	g.pending = f
	if !g.RunUntil(time.Second, func() bool { return g.pending == nil }) {
		g.t.Fatal("no tick ran")
	}
	g.Run(500 * ms)
}

// join adds a client with a ping of 100 ms, and waits until it has settled in.
func (g *game) join(o client.Options) *nettest.Player {
	g.t.Helper()
	p, err := g.tryJoin(o)
	check(g.t, err)
	return p
}

func (g *game) tryJoin(o client.Options) (*nettest.Player, error) {
	if o.Link == (simnet.Link{}) {
		o.Link.RTT = 100 * ms
	}
	p := must(g.Join(o))
	g.RunUntil(time.Minute, func() bool { return p.Playing() || p.Err != nil })
	g.Run(time.Second)
	return p, p.Err
}

// joinAt adds a player who stands at a place and faces -z.
func (g *game) joinAt(pos world.Vec3, o client.Options) *nettest.Player {
	g.t.Helper()
	p := g.join(o)
	g.do(func(m *logic.Match) { check(g.t, m.Teleport(p.ID(), world.Spawn{Pos: pos})) })
	return p
}

func (g *game) add(kind string, pos world.Vec3) (id world.ID) {
	g.do(func(m *logic.Match) { id = must(m.AddObject(kind, pos, 0)) })
	return id
}

// shoot fires once, and returns the verdict.
func (g *game) shoot(p *nettest.Player) client.Verdict {
	g.t.Helper()
	must(p.Fire())
	g.Run(500 * ms)
	return only[client.Verdict](g.t, p)
}

// recordings closes the server, and returns its files once each has been verified.
func (g *game) recordings() (all []*replay.Recording) {
	g.t.Helper()
	check(g.t, g.Server().Close())
	for _, path := range must(filepath.Glob(filepath.Join(g.folder, "*.hsr"))) {
		r := must(replay.Open(path))
		verified, err := r.Verify()
		if err != nil || verified.Ticks == 0 {
			g.t.Fatalf("%d ticks were verified: %v", verified.Ticks, err)
		}
		all = append(all, r)
	}
	if len(all) == 0 {
		g.t.Fatal("nothing was recorded")
	}
	return all
}

func shotsIn(r *replay.Recording) (all []*replay.Shot) {
	for shot, err := range r.Shots() {
		all = append(all, must(shot, err))
	}
	return all
}

// eventsOf returns a client's events of one type, and drops all others.
func eventsOf[E client.Event](p *nettest.Player) (found []E) {
	for event := range p.Events() {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func only[E client.Event](t *testing.T, p *nettest.Player) E {
	t.Helper()
	found := eventsOf[E](p)
	if len(found) != 1 {
		t.Fatalf("got the events %+v, want one", found)
	}
	return found[0]
}

func aimAt(p *nettest.Player, target world.Vec3) {
	eye, _ := p.Camera()
	line := target.Sub(eye)
	p.Look(math.Atan2(-line.X, -line.Z), math.Atan2(line.Y, math.Hypot(line.X, line.Z)))
}

func tap(p *nettest.Player, key world.Keys) {
	p.Press(key)
	p.Release(key)
}

func sees(p *nettest.Player, id world.ID) bool {
	for _, e := range p.Picture() {
		if e.ID == id {
			return true
		}
	}
	return slices.ContainsFunc(p.Objects(), func(o client.Object) bool { return o.ID == id })
}

func teams(n int) server.Config { return server.Config{Rules: world.Rules{Teams: n}} }

// chest is 10 m ahead of a player at the origin, at the height of another's chest.
var (
	ahead = world.Vec3{Z: -10}
	chest = world.Vec3{Y: 1.25, Z: -10}
)
