package wire

import (
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// An inputReader is the inverse of an [inputWriter].
type inputReader struct {
	bitpack.Reader
	// tickWidth is as [Input.tickWidth] returns it.
	tickWidth uint
}

func (in *Input) unpack(buf []byte, inputTick, serverTick world.Tick) {
	r := inputReader{Reader: bitpack.NewReader(buf, new(bitpack.Word))}
	r.Skip(1)
	in.reset()
	in.First = readTick(&r.Reader, 32, inputTick)
	in.End = in.First + world.Tick(r.small(4, 16))
	in.Backlog = uint16(r.small(0, 16))
	in.View = r.view(readTick(&r.Reader, 32, serverTick))
	in.Subtick = uint8(r.Bits(8))
	in.SnapshotAck = expandTick(uint32(in.View.From)+r.small(4, 32), serverTick)
	in.Recoveries = uint8(r.small(0, 8))
	r.tickWidth = in.tickWidth()
	r.aims(in)
	r.keys(in)
	r.shots(in, serverTick)
	r.moves(in)
	r.views(in)
	require(!r.Failed(), "it is cut off")
}

func (r *inputReader) small(short, full uint) uint32 {
	if isShort := r.Flag(); isShort {
		return uint32(r.Bits(short))
	}
	return uint32(r.Bits(full))
}

// signed reads a number in two's complement.
func (r *inputReader) signed(width uint) int64 {
	unused := 64 - width
	return int64(r.Bits(width)) << unused >> unused
}

// length reads the length of a list, whose entries count for entrySize bytes each.
func (r *inputReader) length(entrySize uint32) int {
	n := r.Number(0)
	require(n <= maxInputSize/entrySize, "a list is too long")
	return int(n)
}

func (r *inputReader) tick(in *Input, previous world.Tick) world.Tick {
	return in.entryTick(uint16(r.Bits(r.tickWidth)), previous)
}

func (r *inputReader) aim() world.Aim {
	yaw := uint16(r.Bits(16))
	return world.Aim{Yaw: yaw, Pitch: int16(r.Bits(16))}
}

// view reads the span and the offset of a view.
func (r *inputReader) view(from world.Tick) View {
	span := uint16(r.small(3, 16))
	return View{From: from, Span: span, Offset: uint16(r.small(10, 16))}
}

func (r *inputReader) aims(in *Input) {
	tick := in.First
	for range r.length(AimSampleSize) {
		tick = r.tick(in, tick)
		in.Aims = append(in.Aims, AimSample{Tick: tick, Aim: r.aim()})
	}
}

func (r *inputReader) keys(in *Input) {
	k := KeyEvent{Tick: in.First}
	for range r.length(KeyEventSize) {
		k.Tick = r.tick(in, k.Tick)
		k.Key = uint8(r.Bits(5))
		k.Down = r.Flag()
		in.Keys = append(in.Keys, k)
	}
}

func (r *inputReader) shots(in *Input, serverTick world.Tick) {
	s := Trigger{Tick: in.First}
	for range r.length(ShotSize) {
		s.Tick = r.tick(in, s.Tick)
		s.Subtick = uint8(r.Bits(8))
		s.Life = uint8(r.Bits(8))
		s.Aim = r.aim()
		s.Checksum = uint16(r.Bits(16))
		s.View = r.view(expandTick(uint32(in.View.From)-r.small(4, 32), serverTick))
		in.Shots = append(in.Shots, s)
	}
}

func (r *inputReader) moves(in *Input) {
	m := Move{Tick: in.First}
	for range r.length(MoveSize) {
		m.Tick = r.tick(in, m.Tick)
		if near := r.Flag(); near {
			for i := range m.Pos {
				m.Pos[i] += int32(r.signed(nearMoveBits))
			}
		} else {
			for i := range m.Pos {
				m.Pos[i] = int32(r.Bits(32))
			}
			m.Crouch = uint8(r.Bits(7))
			m.Era = uint8(r.Bits(8))
		}
		in.Moves = append(in.Moves, m)
	}
}

func (r *inputReader) views(in *Input) {
	if hasViews := r.Flag(); !hasViews {
		return
	}
	var back, span, offset int64
	for range checkLength(int(in.End-in.First), maxInputSize/ViewSize) {
		if follows := r.Flag(); follows {
			advance := int64(r.Bits(viewAdvanceBits))
			back -= advance
			offset += r.signed(viewSlipBits) - (advance-1)*world.Subticks
			require(back >= 0 && offset >= 0 && offset <= math.MaxUint16, "a step's view is out of range")
		} else {
			back = int64(r.Bits(8))
			span = int64(r.Bits(8))
			offset = int64(r.Bits(16))
		}
		in.Views = append(in.Views, View{From: in.View.From - world.Tick(back), Span: uint16(span), Offset: uint16(offset)})
	}
}
