package wire

import (
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// The limits of an [Input].
const (
	// MaxShotsPerTick is more than the fastest gun fires in the longest tick.
	MaxShotsPerTick = 4
	// KeyCount is the number of keys that an event can name. Without [FeatureSnapshots2], it is FirstKeyCount.
	KeyCount      = 28
	FirstKeyCount = 16
)

// The bytes that an encoded [Input] takes at most, by itself and for each entry.
const (
	InputSize     = 112
	AimSampleSize = 6
	KeyEventSize  = 4
	ShotSize      = 20
	MoveSize      = 16
	// ViewsSize is added once, if there are views.
	ViewSize  = 4
	ViewsSize = 12
)

// Input is everything that a player did in the input ticks from First up to, but
// not including, End. Each list is in the order of its ticks.
type Input struct {
	First, End world.Tick
	Aims       []AimSample
	Keys       []KeyEvent
	Shots      []Trigger
	Moves      []Move
	// Views is empty, or has the view at the end of each tick. None starts later than the claim's.
	Views []View
	// Backlog is how many more ticks have ended, for which there was no room.
	Backlog uint16

	Claim
}

// A Claim is the state of a client as it sends an [Input].
type Claim struct {
	// View is what the client is drawing, at the moment Subtick within the input tick [Input.End].
	View    View
	Subtick uint8
	// SnapshotAck is the tick of the client's newest snapshot.
	SnapshotAck world.Tick
	// Recoveries counts the times that the client's clock has skipped or paused. It wraps around.
	Recoveries uint8
}

// An AimSample is where a player aimed at the end of an input tick.
type AimSample struct {
	Tick world.Tick
	Aim  world.Aim
}

// A KeyEvent is the press or the release of the key with the bit 1<<Key.
type KeyEvent struct {
	Tick world.Tick
	Key  uint8
	Down bool
}

// A Move is where a client-moved player is at the end of an input tick, on the grids of a
// [world.Body]. The server ignores it unless its Era is the player's: see [EraOf].
type Move struct {
	Tick        world.Tick
	Pos         [3]int32
	Crouch, Era uint8
}

// EraOf returns a number that changes whenever the server puts a player somewhere else.
func EraOf(p *world.Player) uint8 { return p.Life + p.Warp }

// NewMove returns the move nearest to a position and a stance, which must be finite.
func NewMove(pos world.Vec3, crouch float64, era uint8) Move {
	m := Move{Crouch: uint8(math.Round(min(max(crouch, 0), 1) * world.CrouchSteps)), Era: era}
	for i, x := range [...]float64{pos.X, pos.Y, pos.Z} {
		m.Pos[i] = int32(min(max(math.Round(x*world.PositionSteps), math.MinInt32), math.MaxInt32))
	}
	return m
}

// Body returns the move's position and stance.
func (m *Move) Body() world.Body {
	pos := world.Vec3{X: float64(m.Pos[0]), Y: float64(m.Pos[1]), Z: float64(m.Pos[2])}
	return world.Body{Pos: pos.Scale(1.0 / world.PositionSteps), Crouch: float64(m.Crouch) / world.CrouchSteps}
}

// A Trigger is one pull of the trigger, as a client reports it.
type Trigger struct {
	Tick    world.Tick
	Subtick uint8
	Life    uint8
	Aim     world.Aim
	// Origin is the [Checksum] of the client's camera and weapon.
	Origin uint16
	View   View
}

// Checksum digests what a shot starts from: FNV-1a over the little-endian bytes of
// the eye's three numbers. The two halves of that and the weapon's index are added.
func Checksum(eye world.Vec3, weapon int) uint16 {
	const fnvOffset, fnvPrime = 2166136261, 16777619
	h := uint32(fnvOffset)
	for _, x := range [...]float64{eye.X, eye.Y, eye.Z} {
		bits := math.Float64bits(x)
		for range 8 {
			h = (h ^ uint32(byte(bits))) * fnvPrime
			bits >>= 8
		}
	}
	return uint16(h + h>>16 + uint32(weapon))
}

// ConeChecksum is added to a shot's [Checksum]. It digests how the shot's cone differs from that of its aim and its
// weapon's own spread, so it is zero for a weapon that movement, sights and recoil do not affect.
func ConeChecksum(cone world.Cone, aim world.Aim, weapon *world.Weapon) uint16 {
	spread := int64(math.Floor((cone.Spread - weapon.Spread) * (1 << 20)))
	return cone.Aim.Yaw - aim.Yaw + 31*uint16(cone.Aim.Pitch-aim.Pitch) + uint16(spread)
}

// Input encodes in.
func (e *Encoder) Input(in *Input) []byte {
	b := e.start()
	shots := writeVector(b, in.Shots, fb.InputStartShotsVector, func(s *Trigger) {
		fb.CreateShot(b, uint32(s.View.From), s.View.Span, s.View.Offset,
			uint16(s.Tick-in.First), s.Aim.Yaw, s.Aim.Pitch, s.Origin, s.Subtick, s.Life)
	})
	keys := writeVector(b, in.Keys, fb.InputStartKeysVector, func(k *KeyEvent) {
		fb.CreateKeyEvent(b, uint16(k.Tick-in.First), k.Key, k.Down)
	})
	aims := writeVector(b, in.Aims, fb.InputStartAimsVector, func(a *AimSample) {
		fb.CreateAimSample(b, uint16(a.Tick-in.First), a.Aim.Yaw, a.Aim.Pitch)
	})
	moves := writeVector(b, in.Moves, fb.InputStartMovesVector, func(m *Move) {
		fb.CreateMove(b, m.Pos[0], m.Pos[1], m.Pos[2], uint16(m.Tick-in.First), m.Crouch, m.Era)
	})
	var views offset
	if len(in.Views) > 0 {
		// A view that does not fit is older than any window, so it is clamped whatever it says.
		views = writeVector(b, in.Views, fb.InputStartViewsVector, func(v *View) {
			back := min(max(in.View.From-v.From, 0), math.MaxUint8)
			fb.CreateStepView(b, uint8(back), uint8(min(v.Span, math.MaxUint8)), v.Offset)
		})
	}
	fb.InputStart(b)
	fb.InputAddViews(b, views)
	fb.InputAddMoves(b, moves)
	fb.InputAddShots(b, shots)
	fb.InputAddKeys(b, keys)
	fb.InputAddAims(b, aims)
	fb.InputAddView(b, fb.CreateView(b, uint32(in.View.From), in.View.Span, in.View.Offset))
	fb.InputAddSnapshotAck(b, uint32(in.SnapshotAck))
	fb.InputAddFirst(b, uint32(in.First))
	fb.InputAddCount(b, uint16(in.End-in.First))
	fb.InputAddBacklog(b, in.Backlog)
	fb.InputAddSubtick(b, in.Subtick)
	fb.InputAddRecoveries(b, in.Recoveries)
	return e.finish(fb.InputEnd(b))
}

// Decode overwrites in from buf, reusing its lists. Input ticks are taken to be
// near inputTick, and those of snapshots near serverTick.
func (in *Input) Decode(buf []byte, inputTick, serverTick world.Tick) (err error) {
	defer recoverMalformed(&err)
	var t fb.Input
	var view fb.View
	t.Init(rootTable(buf))
	require(t.View(&view) != nil, "it has no view")
	first := expandTick(t.First(), inputTick)
	*in = Input{
		First:   first,
		End:     first + world.Tick(t.Count()),
		Aims:    in.Aims[:0],
		Keys:    in.Keys[:0],
		Shots:   in.Shots[:0],
		Moves:   in.Moves[:0],
		Views:   in.Views[:0],
		Backlog: t.Backlog(),
		Claim: Claim{
			View:        readView(&view, serverTick),
			Subtick:     t.Subtick(),
			SnapshotAck: expandTick(t.SnapshotAck(), serverTick),
			Recoveries:  t.Recoveries(),
		},
	}
	in.readAims(&t, len(buf))
	in.readKeys(&t, len(buf))
	in.readTriggers(&t, len(buf), serverTick)
	in.readMoves(&t, len(buf))
	in.readViews(&t, len(buf))
	return nil
}

// entryTick returns the tick of a list's entry, given its distance from First and the tick of
// the entry before it.
func (in *Input) entryTick(at uint16, previous world.Tick) world.Tick {
	tick := in.First + world.Tick(at)
	require(tick >= previous && tick < in.End, "an entry is out of order or past the last tick")
	return tick
}

func (in *Input) readAims(t *fb.Input, bufSize int) {
	var aim fb.AimSample
	tick := in.First
	for i := range checkLength(t.AimsLength(), bufSize/AimSampleSize) {
		t.Aims(&aim, i)
		tick = in.entryTick(aim.At(), tick)
		in.Aims = append(in.Aims, AimSample{Tick: tick, Aim: world.Aim{Yaw: aim.Yaw(), Pitch: aim.Pitch()}})
	}
}

func (in *Input) readKeys(t *fb.Input, bufSize int) {
	var key fb.KeyEvent
	tick := in.First
	for i := range checkLength(t.KeysLength(), bufSize/KeyEventSize) {
		t.Keys(&key, i)
		require(key.Key() < KeyCount, "a key is unknown")
		tick = in.entryTick(key.At(), tick)
		in.Keys = append(in.Keys, KeyEvent{Tick: tick, Key: key.Key(), Down: key.Down()})
	}
}

func (in *Input) readTriggers(t *fb.Input, bufSize int, serverTick world.Tick) {
	var shot fb.Shot
	var view fb.View
	tick := in.First
	for i := range checkLength(t.ShotsLength(), bufSize/ShotSize) {
		t.Shots(&shot, i)
		tick = in.entryTick(shot.At(), tick)
		in.Shots = append(in.Shots, Trigger{
			Tick:    tick,
			Subtick: shot.Subtick(),
			Life:    shot.Life(),
			Aim:     world.Aim{Yaw: shot.Yaw(), Pitch: shot.Pitch()},
			Origin:  shot.Origin(),
			View:    readView(shot.View(&view), serverTick),
		})
		tooMany := i >= MaxShotsPerTick && in.Shots[i-MaxShotsPerTick].Tick == tick
		require(!tooMany, "a tick has too many shots")
	}
}

func (in *Input) readMoves(t *fb.Input, bufSize int) {
	var move fb.Move
	tick := in.First
	for i := range checkLength(t.MovesLength(), bufSize/MoveSize) {
		t.Moves(&move, i)
		require(move.Crouch() <= world.CrouchSteps, "a stance is out of range")
		tick = in.entryTick(move.At(), tick)
		pos := [3]int32{move.X(), move.Y(), move.Z()}
		in.Moves = append(in.Moves, Move{Tick: tick, Pos: pos, Crouch: move.Crouch(), Era: move.Era()})
	}
}

func (in *Input) readViews(t *fb.Input, bufSize int) {
	count := checkLength(t.ViewsLength(), bufSize/ViewSize)
	require(count == 0 || count == int(t.Count()), "it has views for only some of its ticks")
	var view fb.StepView
	for i := range count {
		t.Views(&view, i)
		in.Views = append(in.Views, View{From: in.View.From - world.Tick(view.Back()), Span: uint16(view.Span()), Offset: view.Offset()})
	}
}
