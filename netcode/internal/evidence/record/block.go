// Package record encodes and decodes the records of a recording. Package recorder gathers them into
// blocks during a match, and package archive puts the blocks into files. docs/reference/recording-format.md
// has the format.
package record

import (
	"encoding/binary"
	"errors"
	"math"
	"time"
)

// Version is the version of the format that is written. Every earlier one can be read.
const Version = 2

// MaxFileTime is the most of a match that one file holds.
const MaxFileTime = 20 * time.Minute

// A Record is one thing that happened.
type Record interface {
	kind() kind
	code(c *coder)
}

// A kind is the byte that a record starts with.
type kind uint8

// The kinds. Their numbers are part of the format.
const (
	kindHeader kind = 1 + iota
	kindSettings
	kindJoin
	kindLeave
	kindFire
	kindStep
	kindShot
	kindKill
	kindFrame
	kindEnd
	kindBench
	kindPlace
	kindStatistics
	kindLockstep
	kindDesync
	kindRevision
	kindSkip
	kindClock
	kindSpawn
	kindTeleport
	kindEdit
	kindHurt
	kindNextMatch
	kindResult
	kindView
	kindSetRig
	kindPlay
	kindPoses
	kindWeapon
	kindTiming
	kindPause
	kindPinTeam
)

var constructors = [math.MaxUint8 + 1]func() Record{
	kindHeader:     blank[Header],
	kindSettings:   blank[Settings],
	kindJoin:       blank[Join],
	kindLeave:      blank[Leave],
	kindFire:       blank[Fire],
	kindStep:       blank[Step],
	kindShot:       blank[Shot],
	kindKill:       blank[Kill],
	kindFrame:      blank[Frame],
	kindEnd:        blank[End],
	kindBench:      blank[Bench],
	kindPlace:      blank[Place],
	kindStatistics: blank[Statistics],
	kindLockstep:   blank[Lockstep],
	kindDesync:     blank[Desync],
	kindRevision:   blank[Revision],
	kindSkip:       blank[Skip],
	kindClock:      blank[Clock],
	kindSpawn:      blank[Spawn],
	kindTeleport:   blank[Teleport],
	kindEdit:       blank[Edit],
	kindHurt:       blank[Hurt],
	kindNextMatch:  blank[NextMatch],
	kindResult:     blank[Result],
	kindView:       blank[View],
	kindSetRig:     blank[SetRig],
	kindPlay:       blank[Play],
	kindPoses:      blank[Poses],
	kindWeapon:     blank[Weapon],
	kindTiming:     blank[Timing],
	kindPause:      blank[Pause],
	kindPinTeam:    blank[PinTeam],
}

func blank[T any, P interface {
	*T
	Record
}]() Record {
	return P(new(T))
}

// An Encoder appends records to blocks, without allocating once it has warmed up. The zero value is ready.
type Encoder struct{ fields coder }

// Append appends a record to a block: its kind, the length of its fields, and the fields.
func (e *Encoder) Append(block []byte, r Record) []byte {
	e.fields.buf = e.fields.buf[:0]
	r.code(&e.fields)
	block = append(block, byte(r.kind()))
	block = binary.AppendUvarint(block, uint64(len(e.fields.buf)))
	return append(block, e.fields.buf...)
}

// ErrDamaged is the error for a block that does not parse.
var ErrDamaged = errors.New("a record is damaged")

// A Decoder reads the records of a file of some version. It does not allocate for steps and views, which are most
// of them.
type Decoder struct {
	Version int
	// Referee is as in the file's [Header].
	Referee bool

	fields coder
	step   Step
	view   View
}

// Next returns the first record of a block, and the rest of the block. The record may share the block's
// memory, and a [Step] or a [View] is good only until the next call.
//
// Next passes over any fields that a later Hindsight has added to the end of a record. For a kind that
// a later one has added, it returns an [Unknown].
func (d *Decoder) Next(block []byte) (r Record, rest []byte, err error) {
	if len(block) == 0 || block[0] == 0 {
		return nil, nil, ErrDamaged
	}
	if d.Version == 1 {
		return d.nextOfVersion1(block)
	}
	fields, rest, err := cutFields(block)
	if err != nil {
		return nil, nil, err
	}
	if constructors[block[0]] == nil {
		return &Unknown{Kind: block[0], Fields: fields}, rest, nil
	}
	r, _, err = d.decode(kind(block[0]), fields)
	if err != nil {
		return nil, nil, err
	}
	return r, rest, nil
}

// NextOfRoster is like Next, but may return nil in place of any record other than a [Join] or an [End]. It is much quicker.
func (d *Decoder) NextOfRoster(block []byte) (r Record, rest []byte, err error) {
	if d.Version == 1 || len(block) == 0 || kind(block[0]) == kindJoin || kind(block[0]) == kindEnd {
		return d.Next(block)
	}
	_, rest, err = cutFields(block)
	return nil, rest, err
}

// cutFields returns the fields of the first record of a block, and the rest of the block.
func cutFields(block []byte) (fields, rest []byte, err error) {
	size, sizeLen := binary.Uvarint(block[1:])
	start := 1 + sizeLen
	if sizeLen <= 0 || size > uint64(len(block)-start) {
		return nil, nil, ErrDamaged
	}
	end := start + int(size)
	return block[start:end:end], block[end:], nil
}

// decode reads the fields of a known kind of record, and returns what follows them.
func (d *Decoder) decode(k kind, fields []byte) (r Record, rest []byte, err error) {
	switch k {
	case kindStep:
		r = &d.step
	case kindView:
		r = &d.view
	default:
		r = constructors[k]()
	}
	d.fields = coder{buf: fields, reading: true, version: d.Version, referee: d.Referee}
	r.code(&d.fields)
	if d.fields.failed {
		return nil, nil, ErrDamaged
	}
	return r, d.fields.buf, nil
}

// Next is [Decoder.Next] for one record, which the caller may keep.
func Next(version int, block []byte) (r Record, rest []byte, err error) {
	d := Decoder{Version: version}
	return d.Next(block)
}
