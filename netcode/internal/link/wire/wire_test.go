package wire

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// wrap is the tick at which the low 32 bits, which are all that is sent, wrap around.
const wrap = world.Tick(1) << 32

func sampleInput() *Input {
	view := View{From: wrap - 1, Span: 2, Offset: 300}
	return &Input{
		First:   wrap - 2,
		End:     wrap + 3,
		Backlog: 9,
		Claim:   Claim{View: view, Subtick: 4, SnapshotAck: wrap + 1, Recoveries: 3},
		Aims:    []AimSample{{wrap - 2, world.Aim{Yaw: 1, Pitch: -2}}, {wrap, world.Aim{Yaw: 3}}},
		Moves:   []Move{{Tick: wrap, Pos: [3]int32{1, -2, 3}, Crouch: 64, Era: 5}},
		Keys:    []KeyEvent{{Tick: wrap + 1, Key: 4, Down: true}, {Tick: wrap + 1, Key: 4}},
		Shots:   []Trigger{{Tick: wrap + 2, Subtick: 9, Life: 8, Aim: world.Aim{Yaw: 7, Pitch: 6}, Checksum: 5, View: view}},
	}
}

func sampleSnapshot() *Snapshot {
	return &Snapshot{
		Tick: wrap + 1, Baseline: wrap - 5, Entities: []byte{1, 2, 3}, Own: []byte{4},
		NextInput: wrap - 1, MissingInput: wrap + 2,
		Queue: -3 * time.Millisecond, QueueTarget: 17 * time.Millisecond, Hold: time.Second,
	}
}

func sampleWelcome(t testing.TB, r world.Rules) *Welcome {
	game, err := world.NewGame(nil, r, 0)
	if err != nil {
		t.Fatal(err)
	}
	return &Welcome{
		TickRate: 60, AimRate: 30, SnapshotRate: 20, Seed: 1 << 60, Rules: game.Rules(),
		MapHash: [32]byte{1, 31: 2}, MapSize: 99, Generation: 4, Revision: 1,
	}
}

func sampleMessages(t testing.TB) []Message {
	box := world.Stance{Pivot: world.Vec3{Y: 1}, Hitboxes: []world.Hitbox{
		{Name: "pack", Shape: world.Box, Half: world.Vec3{X: 1}, Rot: world.Quat{X: 1, Y: 2, Z: 3, W: 4}},
	}}
	rig, err := world.NewRig(box, box)
	if err != nil {
		t.Fatal(err)
	}
	version1 := []Message{ // the samples of testdata/version1.txt, in its order
		&Join{
			Name: "né", Poses: true, Ticket: Ticket{1, 2}, Match: "final", Token: "token",
			Sync: Lockstep, Forecast: true, Revision: 1,
		},
		&Admitted{Match: "final", Resumed: true},
		sampleWelcome(t, world.Rules{ScoreLimit: 5, Teams: 2, FriendlyFire: true}),
		sampleWelcome(t, world.Rules{Rig: rig}),
		&MapRequest{Generation: 4},
		&MapPart{Data: []byte{1, 2}},
		&Ready{Generation: 4},
		&Start{Player: 128, FirstInput: wrap - 1, FirstShot: 7, Tick: -1},
		&Settings{Mode: hitreg.ModeOff, Window: 1, MinInterpolation: 2, MaxInterpolation: 3},
		&PlayerJoined{Player: 3, Name: "<b>"},
		&PlayerLeft{Player: 3},
		&Verdict{
			Shot: 9, Result: hitreg.Denied, Denial: hitreg.DenyTargetGone, Clamp: hitreg.ClampWindow,
			Rewind:  time.Second,
			Impacts: []Impact{{Result: hitreg.Hit, Denial: hitreg.DenyCover, Target: 2, Hitbox: 14, Damage: 48}, {}},
			Poses:   []Pose{{Player: 3, Pos: world.Vec3{X: 1, Y: 2, Z: 3}, Yaw: 4, Pitch: 5, Crouch: 6}},
		},
		&Signal{Player: 1, Team: true, Within: 2, Data: []byte{3}},
		&RoundStart{Player: 1, Round: 2, Seed: 3, FrameRate: 4},
		&FrameInput{Data: []byte{1}},
		&Frames{Round: 1, First: 2, Data: []byte{3}},
		&FrameAck{Round: 1, Next: 2},
		&FrameHash{Round: 1, Frame: 2, Hash: 3},
		&Desync{Player: 1, Frame: 2},
		&Hurt{Blow: Blow{Attacker: 1, Hitbox: 2, Weapon: None}, Damage: 3},
		&Kill{Blow: Blow{Attacker: 4, Hitbox: None, Weapon: None}, Victim: 5},
		&MatchEnd{Scores: []Score{
			{Player: 1, Team: 2, Kills: 3, Deaths: 4, Points: 3}, {Player: 5, Team: 6, Kills: 7, Deaths: 8, Points: 7},
		}},
	}
	laterWelcome := sampleWelcome(t, world.Rules{})
	laterWelcome.Features = []string{"objects"}
	laterWelcome.Revision = 2
	agile := world.DefaultMovement()
	agile.SprintSpeed = 9
	agile.LeanDistance = 0.5
	agile.LeanTime = time.Second
	return append(version1,
		&Join{Features: []string{"objects", "movers"}, Revision: 7},
		laterWelcome,
		sampleWelcome(t, world.Rules{PlayerCollision: world.CollideEnemies, Movement: agile}),
		&Verdict{Poses: []Pose{{Player: 1}, {Player: 2, Lean: -0.25}}},
		&Verdict{Poses: []Pose{{Player: 1}, {Player: 2, Animation: world.Animation{Clip: 127, Previous: 1, Time: 2, PreviousTime: 3, Weight: 0.5}}}},
		&PlayClip{Clip: 127, Life: 3},
		&PlayClip{Clip: -1},
		&Hurt{Blow: Blow{Attacker: 1, Origin: world.Vec3{X: 1, Y: 2.5, Z: -3}}},
		&Kill{Blow: Blow{Attacker: 1, Origin: world.Vec3{X: 1, Y: 2.5, Z: -3}}, Victim: 2},
		sampleKillcam(),
		&Announcement{Text: "Zoë wins"},
		&Follow{Player: 3},
		&Introduction{Peer: 2, Addr: netip.MustParseAddrPort("192.0.2.1:27015"), Key: [32]byte{1, 31: 2}},
		&Introduction{Peer: 3, Addr: netip.MustParseAddrPort("[2001:db8::1]:1"), Key: [32]byte{3}},
		&Introduction{Peer: 128},
		&Settings{Values: map[string]string{"mode": "off", "cover_grace": "50ms", "empty": "", "sum": "a=b"}},
	)
}

func TestRoundTrips(t *testing.T) {
	var e Encoder
	check := func(got, want any, err error) {
		t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
	for _, m := range sampleMessages(t) {
		got, err := DecodeMessage(e.Message(m))
		check(got, m, err)
	}
	var in Input
	check(&in, sampleInput(), in.Decode(e.Input(sampleInput()), wrap+5, wrap-9))
	check(&in, sampleInput(), in.Decode(e.FirstInput(sampleInput()), wrap+5, wrap-9))
	var s Snapshot
	check(&s, sampleSnapshot(), s.Decode(e.Snapshot(sampleSnapshot()), wrap+5, wrap-9))
	check(&s, sampleSnapshot(), s.DecodeFirst(e.FirstSnapshot(sampleSnapshot()), wrap+5, wrap-9))
	up := world.Vec3{Y: 1}
	want := world.Arena().Level()
	want.Clips = want.Triangles[9:]
	want.Triangles = want.Triangles[:9]
	want.Volumes = []world.Volume{{}, {
		Kind: world.VolumeToss, Bounds: world.Bounds{Min: up, Max: up.Scale(2)},
		Planes:   []world.Plane{{Normal: up, Distance: 3}},
		Velocity: up.Scale(4), To: world.Spawn{Pos: up.Scale(5), Yaw: 6},
	}}
	level, err := DecodeLevel(EncodeLevel(want))
	check(level, want, err)
}

func TestInputSizesAreUpperBounds(t *testing.T) {
	var e Encoder
	for n := range 4 {
		in := sampleInput()
		in.Aims = slices.Repeat(in.Aims[:1], n)
		in.Keys = slices.Repeat(in.Keys[:1], n)
		most := InputSize + n*(AimSampleSize+KeyEventSize) + ShotSize + MoveSize
		if got := len(e.FirstInput(in)); got > most {
			t.Errorf("an input takes %d bytes, want at most %d", got, most)
		}
	}
}

func TestInputThatBreaksARuleIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Input){
		"out of order":   func(in *Input) { slices.Reverse(in.Aims) },
		"past the end":   func(in *Input) { in.Shots[0].Tick = in.End },
		"stance":         func(in *Input) { in.Moves[0].Crouch++ },
		"unknown key":    func(in *Input) { in.Keys[0].Key = KeyCount },
		"too many shots": func(in *Input) { in.Shots = slices.Repeat(in.Shots, MaxShotsPerTick+1) },
	} {
		in := sampleInput()
		spoil(in)
		for _, encoded := range [][]byte{new(Encoder).Input(in), new(Encoder).FirstInput(in)} {
			if err := new(Input).Decode(encoded, wrap, wrap); !errors.Is(err, ErrMalformed) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

func TestACutBufferDoesNotReadItsSpareCapacity(t *testing.T) {
	buf := new(Encoder).FirstSnapshot(sampleSnapshot())
	if err := new(Snapshot).DecodeFirst(buf[:len(buf)-3], wrap, wrap); !errors.Is(err, ErrMalformed) {
		t.Errorf("got %v", err)
	}
}

func TestDamagedBuffersGiveErrors(t *testing.T) {
	var e Encoder
	seeds := [][]byte{
		bytes.Clone(e.Input(sampleInput())),
		bytes.Clone(e.FirstInput(sampleInput())),
		bytes.Clone(e.Snapshot(sampleSnapshot())),
		bytes.Clone(e.FirstSnapshot(sampleSnapshot())),
		EncodeLevel(world.Arena().Level()),
	}
	for _, m := range sampleMessages(t) {
		seeds = append(seeds, bytes.Clone(e.Message(m)))
	}
	r := rand.New(rand.NewPCG(1, 1))
	refused := 0
	for i := range 20_000 {
		buf := bytes.Clone(seeds[i%len(seeds)])
		buf[r.IntN(min(len(buf), 80))] = byte(r.Uint32())
		buf = buf[:len(buf)-r.IntN(2)*r.IntN(len(buf)+1)]
		_, asMessage := DecodeMessage(buf)
		_, asLevel := DecodeLevel(buf)
		asInput := new(Input).Decode(buf, 0, 0)
		asSnapshot := new(Snapshot).Decode(buf, 0, 0)
		asFirstSnapshot := new(Snapshot).DecodeFirst(buf, 0, 0)
		for _, err := range []error{asMessage, asLevel, asInput, asSnapshot, asFirstSnapshot} {
			if err != nil && !errors.Is(err, ErrMalformed) {
				t.Fatalf("%x: %v", buf, err)
			} else if err != nil {
				refused++
			}
		}
	}
	if refused < 20_000 {
		t.Errorf("only %d were refused", refused)
	}
}
