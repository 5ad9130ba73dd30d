package wire

import (
	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// FirstInput encodes in as a FlatBuffer, for a server without [FeatureSnapshots2]. That has no use for views.
func (e *Encoder) FirstInput(in *Input) []byte {
	b := e.start()
	shots := writeVector(b, in.Shots, fb.InputStartShotsVector, func(s *Trigger) {
		fb.CreateShot(b, uint32(s.View.From), s.View.Span, s.View.Offset,
			uint16(s.Tick-in.First), s.Aim.Yaw, s.Aim.Pitch, s.Checksum, s.Subtick, s.Life)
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
	fb.InputStart(b)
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

func (in *Input) readFirst(buf []byte, inputTick, serverTick world.Tick) {
	var t fb.Input
	var view fb.View
	t.Init(rootTable(buf))
	require(t.View(&view) != nil, "it has no view")
	in.reset()
	in.First = expandTick(t.First(), inputTick)
	in.End = in.First + world.Tick(t.Count())
	in.Backlog = t.Backlog()
	in.Claim = Claim{
		View:        readView(&view, serverTick),
		Subtick:     t.Subtick(),
		SnapshotAck: expandTick(t.SnapshotAck(), serverTick),
		Recoveries:  t.Recoveries(),
	}
	in.readAims(&t, len(buf))
	in.readKeys(&t, len(buf))
	in.readTriggers(&t, len(buf), serverTick)
	in.readMoves(&t, len(buf))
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
			Tick:     tick,
			Subtick:  shot.Subtick(),
			Life:     shot.Life(),
			Aim:      world.Aim{Yaw: shot.Yaw(), Pitch: shot.Pitch()},
			Checksum: shot.Origin(),
			View:     readView(shot.View(&view), serverTick),
		})
	}
}

func (in *Input) readMoves(t *fb.Input, bufSize int) {
	var move fb.Move
	tick := in.First
	for i := range checkLength(t.MovesLength(), bufSize/MoveSize) {
		t.Moves(&move, i)
		tick = in.entryTick(move.At(), tick)
		pos := [3]int32{move.X(), move.Y(), move.Z()}
		in.Moves = append(in.Moves, Move{Tick: tick, Pos: pos, Crouch: move.Crouch(), Era: move.Era()})
	}
}
