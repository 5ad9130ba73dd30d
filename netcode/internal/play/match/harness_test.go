package match

import (
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

const ms = time.Millisecond

// A harness is a 64 Hz match on an open floor, whose clients the test plays by hand.
type harness struct {
	*Match
	t           *testing.T
	fakeClients []*fakeClient
	verdicts    []judged
}

type judged struct {
	hitreg.Verdict
	by   world.ID
	tick world.Tick
}

func (r *harness) MatchEnded(logic.Result, []stats.Scorecard) {}
func (r *harness) LogicFailed(error)                          {}
func (r *harness) SlowHooks(string, time.Duration)            {}

func (r *harness) Judged(_ *Match, shooter *Participant, s *shots.Shot) {
	v := s.Verdict
	v.Impacts = slices.Clone(v.Impacts)
	r.verdicts = append(r.verdicts, judged{v, shooter.ID, r.LastTick()})
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newHarness(t *testing.T, s settings.Live) *harness { return newSeededHarness(t, s, 1) }

func newSeededHarness(t *testing.T, s settings.Live, seed uint64) *harness {
	floor := must(world.NewMap(world.Level{
		Spawns:    []world.Spawn{{Pos: world.Vec3{X: 50}}},
		Triangles: []world.Triangle{{A: world.Vec3{X: -900, Z: 900}, B: world.Vec3{X: 900, Z: 900}, C: world.Vec3{Z: -900}}},
	}))
	rules := world.Rules{Weapons: world.DefaultWeapons(), Movement: world.DefaultMovement()}
	rules.Weapons[0].Spread, rules.Weapons[0].Magazine, rules.Movement.RunSpeed = 0, 1000, 5
	r := &harness{t: t}
	r.Match = must(New(0, Config{Game: must(world.NewGame(floor, rules, 64)), AimRate: 32, SnapshotRate: 32, Seed: seed, Observer: r}, s))
	return r
}

var rewind = settings.Live{Window: hitreg.MaxWindow}

// A fakeClient is a client that says just what the test has it say.
type fakeClient struct {
	*Participant
	harness *harness
	ping    time.Duration
	// lost counts the messages that it has not sent for being mute.
	lost uint64
	// behind is how many ticks old its view is. While mute is set it sends nothing.
	behind float64
	mute   bool
	// While stopped is set, its input ticks do not pass.
	stopped bool
	// in is its input from tick 0. The ticks before in.End have ended.
	in wire.Input

	messages  []wire.Message
	snapshots []wire.Snapshot
}

func (p *fakeClient) Ping() time.Duration { return p.ping }
func (p *fakeClient) Congested() bool     { return false }
func (p *fakeClient) Backlog() int        { return 0 }
func (p *fakeClient) PacketsLost() uint64 { return p.lost }
func (p *fakeClient) Flush()              {}

func (p *fakeClient) Send(m []byte, _ conn.Class) {
	p.messages = append(p.messages, must(wire.DecodeMessage(m)))
}

func (p *fakeClient) SendDatagram(datagram []byte) {
	var s wire.Snapshot
	if err := s.DecodeFirst(datagram, 0, 0); err != nil {
		panic(err)
	}
	p.snapshots = append(p.snapshots, s)
}

func (r *harness) join(pos world.Vec3) *fakeClient {
	p := &fakeClient{harness: r, behind: 4}
	p.Participant = r.Participant(must(r.Join(&wire.Join{}, 0, p)))
	p.body.Pos, p.body.Grounded = pos, true
	r.fakeClients = append(r.fakeClients, p)
	return p
}

// viewAt returns the honest view of a moment, between the snapshots around it.
func viewAt(tick float64) wire.View {
	from := max(world.Tick(tick)&^1, 0)
	return wire.NewView(from, from+2, int64(tick*world.Subticks))
}

// view returns what the fakeClient is drawing as its open input tick ends.
func (p *fakeClient) view() wire.View { return viewAt(float64(p.harness.LastTick()) - p.behind) }

// shoot fires straight ahead, during the open input tick.
func (p *fakeClient) shoot(view wire.View, subtick uint8, aim world.Aim) {
	origin := wire.Checksum(p.harness.Game.Eye(p.body.Player, subtick), p.body.Gun.Weapon)
	p.in.Shots = append(p.in.Shots, wire.Trigger{Tick: p.in.End, Subtick: subtick, Life: p.body.Life, Aim: aim, Checksum: origin, View: view})
}

func (p *fakeClient) runForward() {
	p.in.Keys = append(p.in.Keys, wire.KeyEvent{Tick: p.in.End, Down: true})
}

// say sends a message, just before the next tick.
func (p *fakeClient) say(in wire.Input) {
	m := p.harness.Match
	datagram := new(wire.Encoder).Input(&in)
	if len(in.Views) == 0 {
		datagram = new(wire.Encoder).FirstInput(&in) // which may be longer than a packet
	}
	if err := m.ReceiveDatagram(m.NextTick()-ms, p.ID, datagram); err != nil {
		p.harness.t.Fatal(err)
	}
}

// run lets some ticks pass. In each, every fakeClient ends an input tick and, unless
// it is mute, sends all of its input.
func (r *harness) run(ticks int) {
	for range ticks {
		for _, p := range r.fakeClients {
			if !p.stopped {
				p.in.End++
			}
			p.in.View = p.view()
			if p.mute {
				p.lost++
			} else {
				p.in.SnapshotAck = max(p.in.SnapshotAck, p.in.View.To())
				p.say(p.in)
			}
		}
		r.Release(r.NextTick())
		r.Tick()
	}
}

// only returns the one verdict that there has been since it was last called.
func (r *harness) only() judged {
	r.t.Helper()
	if len(r.verdicts) != 1 {
		r.t.Fatalf("got %d verdicts, want one: %+v", len(r.verdicts), r.verdicts)
	}
	v := r.verdicts[0]
	r.verdicts = nil
	return v
}

// duel returns two fakeClients ten metres apart, who have played for a second. The
// first faces the second with a zero aim.
func (r *harness) duel() (a, b *fakeClient) {
	a, b = r.join(world.Vec3{}), r.join(world.Vec3{Z: -10})
	r.run(64)
	a.client.claims.Counts = claim.Counts{} // its first views were of snapshots to come
	return a, b
}

var ahead, behind = world.Aim{}, world.Aim{Yaw: 1 << 15}
