// Package replay reads the recordings that a server or a referee makes.
//
// A recording is complete in itself. [Recording.Shots] lists its verdicts, each of
// which can be explained, or judged again under other settings; that reads what was
// stored and does not depend on the rules of movement. [Recording.Verify] runs the
// match again from its inputs, and does.
//
// A file that is cut off or damaged is read up to its last whole block.
package replay

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// An error that wraps ErrCutOff or ErrDamaged says where a recording ends before it should.
// What came before that is sound.
var (
	// ErrCutOff is for a file whose server crashed, or is still writing it.
	ErrCutOff = archive.ErrCutOff
	// ErrDamaged is for a file that has been changed since it was written.
	ErrDamaged = archive.ErrDamaged
)

// A Recording is one file of a match. Its fields are not to be changed. Each
// method reads the file afresh, so they may be called in any order, and at once.
type Recording struct {
	Map      *world.Map
	Rules    world.Rules
	TickRate world.Rate
	// Match is the match's name. It is empty in a file of version 1.
	Match string
	// Started is when the file began. MatchStarted is when its match did, from which [Shot.Time] counts.
	// [Shot.Date] is when a shot was.
	Started, MatchStarted time.Time
	// Part counts the files of a long match, from 1.
	Part int
	// Lockstep is set for a lockstep room, which has [Recording.LockstepFrames] and no shots.
	Lockstep bool
	// Referee is set for a file from a studio's own server. Of its Rules, only the materials and the rigs are that game's.
	Referee bool

	path    string
	header  *record.Header
	welcome *wire.Welcome
	game    *world.Game
	// kinds is nil for a referee's file.
	kinds *delta.Kinds
	// progress may be nil.
	progress func(read, size int64)
}

// Open reads the start of a recording.
func Open(path string) (*Recording, error) {
	r := &Recording{path: path}
	if err := r.read(r.readStart); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

func (r *Recording) readStart(level []byte, blocks *archive.Reader) error {
	header, _, err := readHeader(blocks)
	if err != nil {
		return err
	}
	r.welcome, err = header.DecodeWelcome()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	r.Map, err = decodeMap(level, header.Referee)
	if err != nil {
		return fmt.Errorf("%w: its map: %w", ErrDamaged, err)
	}
	rigs, err := wire.DecodeRigs(level, r.welcome)
	if err != nil {
		return fmt.Errorf("%w: its rigs: %w", ErrDamaged, err)
	}
	r.game, err = r.welcome.Game(r.Map, rigs)
	if err != nil {
		return fmt.Errorf("%w: its rules: %w", ErrDamaged, err)
	}
	r.header = header
	r.Rules = r.game.Rules()
	r.Referee = header.Referee
	if !r.Referee {
		r.kinds = delta.KindsOf(r.game)
	}
	r.TickRate = r.game.TickRate()
	r.Match = header.Match
	r.Started = time.Unix(0, header.Started).UTC()
	r.MatchStarted = time.Unix(0, header.MatchStarted).UTC()
	r.Part = header.Part
	r.Lockstep = len(header.World) == 0 && !r.Referee
	return nil
}

// readHeader reads the block after the level. It returns the header that this starts with, and the rest of it.
func readHeader(blocks *archive.Reader) (header *record.Header, rest []byte, err error) {
	block, err := blocks.Next()
	if err != nil {
		return nil, nil, beforeStart(err)
	}
	first, rest, _ := record.Next(blocks.Version, block)
	header, ok := first.(*record.Header)
	if !ok {
		return nil, nil, fmt.Errorf("%w: it has no header", ErrDamaged)
	}
	return header, rest, nil
}

func decodeMap(encoded []byte, mayBeEmpty bool) (*world.Map, error) {
	level, err := wire.DecodeLevel(encoded)
	if err != nil {
		return nil, err
	}
	if mayBeEmpty && len(level.Triangles) == 0 {
		return &world.Map{}, nil
	}
	return world.NewMap(level)
}

func beforeStart(err error) error {
	if errors.Is(err, io.EOF) {
		err = ErrCutOff
	}
	return fmt.Errorf("%w, before its first tick", err)
}

// read opens the file, and gives use its level and the blocks after that.
func (r *Recording) read(use func(level []byte, blocks *archive.Reader) error) (err error) {
	f, err := os.Open(r.path)
	if err != nil {
		return errors.Unwrap(err) // the caller names the file
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	blocks, err := archive.NewReader(r.reporting(f))
	if err != nil {
		return err
	}
	level, err := blocks.Next()
	if err != nil {
		return beforeStart(err)
	}
	return use(level, blocks)
}

// matchTime returns how long into the match a tick was.
func (r *Recording) matchTime(tick world.Tick) time.Duration {
	return r.TickRate.Duration(tick - r.header.MatchTick)
}
