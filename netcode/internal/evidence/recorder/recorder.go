// Package recorder gathers a match's records into blocks, and decides where each file begins and ends.
// It does no I/O: a [Sink] takes the blocks.
package recorder

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// blockTime is how much of a match a crash can lose.
	blockTime = 500 * time.Millisecond
	// maxBlock is the size that ends a block early. A reader refuses one that is much longer.
	maxBlock = 1 << 20
	// retryTime is the wait for a new file after one was given up.
	retryTime = time.Minute
	// idleTime is how long a file stays open with nobody in its match. Ending it at once would have
	// a player who comes and goes make a file each time, and each file repeats the level.
	idleTime = time.Minute
	// minClockShift is the least change of the wall clock that is recorded.
	minClockShift = 50 * time.Millisecond
)

// Config is what a recorder needs.
type Config struct {
	Sink Sink
	// Epoch returns the date at the match's time zero. That moves when the wall clock is set, and when
	// the machine is suspended.
	Epoch func() time.Time
	// Match is the match's name.
	Match string
	// Level and Welcome are as clients get them.
	Level, Welcome []byte
}

// A Recorder turns one match after another into files. A nil Recorder records nothing.
type Recorder struct {
	Config
	rate    world.Rate
	referee bool
	// settings and frames are what each file starts with: those in force, and the last half second.
	settings record.Settings
	frames   delta.History[delta.Frame]

	// file is the name of the open file, or empty. part counts the files of the current match.
	file string
	part int
	// matchBegan is the time of the last tick before the current match.
	matchBegan time.Duration
	// fileTick is the last tick before the latest file, and occupiedTick the latest that had a player.
	fileTick, occupiedTick world.Tick
	// epoch is the one that the open file began with, and clockShift how far it was last seen to have moved.
	epoch      time.Time
	clockShift time.Duration
	// block has the records since blockTick.
	block     []byte
	blockTick world.Tick
	// endTick is the last tick of the latest file that has ended.
	endTick world.Tick

	encoder record.Encoder
	codec   *delta.Codec
	// scratch has the records that every tick writes, since passing a local one to Add would allocate.
	scratch struct {
		fire  record.Fire
		step  record.Step
		place record.Place
		kill  record.Kill
		frame record.Frame
	}
}

// New returns a recorder with no file open.
func New(c Config, game *world.Game) *Recorder {
	rate := game.TickRate()
	return &Recorder{Config: c, rate: rate, codec: delta.NewCodec(game), frames: delta.NewHistory[delta.Frame](rate)}
}

// File returns the name of the file being written, or "".
func (r *Recorder) File() string {
	if r == nil {
		return ""
	}
	return r.file
}

func (r *Recorder) open() bool { return r != nil && r.file != "" }

// Due reports whether a file should begin after the given tick. After a file was given up, the same match
// waits for its next. A new match does not wait, so each that goes unrecorded is reported.
func (r *Recorder) Due(tick world.Tick) bool {
	if r == nil || r.open() {
		return false
	}
	failed := r.part > 0 && r.Sink.State() == GivenUp
	return !failed || tick-r.endTick >= r.rate.Ticks(retryTime)
}

// Idle reports whether the open file's match has been empty for so long that the file should end.
func (r *Recorder) Idle(tick world.Tick) bool {
	return r.open() && tick-r.occupiedTick >= r.rate.Ticks(idleTime)
}

// Begin starts a file after a tick whose time was now. matchTick is the last tick before the match, and
// savedWorld is nil for a lockstep room. The caller goes on with a Join for each player present.
func (r *Recorder) Begin(now time.Duration, tick, matchTick world.Tick, savedWorld []byte) {
	r.part++
	if r.part == 1 {
		r.matchBegan = now - r.rate.Duration(tick-matchTick)
	}
	r.epoch = r.Epoch()
	r.clockShift = 0
	started := r.epoch.Add(now)
	r.file = r.Sink.Begin(started, r.Level)
	r.fileTick = tick
	r.occupiedTick = tick
	r.block = r.block[:0]
	r.blockTick = tick - r.rate.Ticks(blockTime) // so that the header reaches the disk with the first tick

	r.Add(&record.Header{
		Tick: tick, Started: started.UnixNano(),
		MatchTick: matchTick, MatchStarted: r.epoch.Add(r.matchBegan).UnixNano(),
		Match: r.Match, Part: r.part, Welcome: r.Welcome, World: savedWorld, Referee: r.referee,
	})
	r.Add(&r.settings)
	var previous *delta.Frame
	for t := tick - r.rate.Ticks(snapshot.Span); t <= tick; t++ {
		if f := r.frames.Get(t); f != nil {
			r.addFrame(t, f, previous, 0)
			previous = f
		}
	}
}

// Add writes a record, if a file is open.
func (r *Recorder) Add(rec record.Record) {
	if r.open() {
		r.block = r.encoder.Append(r.block, rec)
	}
}

// Settings records the settings, as a JSON object, and keeps them for the files to come.
func (r *Recorder) Settings(asJSON []byte) {
	if r != nil {
		r.settings.JSON = asJSON
		r.Add(&r.settings)
	}
}

// Fire records that a round was spent.
func (r *Recorder) Fire(f record.Fire) {
	if r.open() {
		r.scratch.fire = f
		r.Add(&r.scratch.fire)
	}
}

// Step records an input tick.
func (r *Recorder) Step(s record.Step) {
	if r.open() {
		r.scratch.step = s
		r.Add(&r.scratch.step)
	}
}

// Place records an input tick of a client-moved player.
func (r *Recorder) Place(p record.Place) {
	if r.open() {
		r.scratch.place = p
		r.Add(&r.scratch.place)
	}
}

// Kill records a death by damage, or the end of an object.
func (r *Recorder) Kill(k record.Kill) {
	if r.open() {
		r.scratch.kill = k
		r.Add(&r.scratch.kill)
	}
}

// Shot records a verdict, before its damage is done.
func (r *Recorder) Shot(s *shots.Shot) {
	if r.open() {
		r.noteClock()
		r.Add((*record.Shot)(s))
	}
}

// noteClock records a change of the wall clock, so that the shots after it can be dated.
func (r *Recorder) noteClock() {
	shift := r.Epoch().Sub(r.epoch)
	if (shift - r.clockShift).Abs() >= minClockShift {
		r.clockShift = shift
		r.Add(&record.Clock{Shift: shift})
	}
}

// EndTick records a tick's frame and the world's hash.
func (r *Recorder) EndTick(tick world.Tick, f *delta.Frame, w *world.World) {
	if r == nil {
		return
	}
	r.frames.Put(tick).CopyFrom(f)
	if !r.open() {
		return
	}
	if !f.Empty() {
		r.occupiedTick = tick
	}
	r.addFrame(tick, f, r.frames.Get(tick-1), w.Hash())
	r.endBlockOrFileIfDue(tick)
}

// Skip records that some ticks were not run, and forgets the frames before them.
func (r *Recorder) Skip(ticks world.Tick) {
	if r != nil {
		r.Add(&record.Skip{Ticks: ticks})
		r.frames = delta.NewHistory[delta.Frame](r.rate)
	}
}

// EndLockstepTick records a frame of a lockstep room.
func (r *Recorder) EndLockstepTick(tick world.Tick, l *record.Lockstep) {
	if r.open() {
		r.Add(l)
		r.endBlockOrFileIfDue(tick)
	}
}

func (r *Recorder) addFrame(tick world.Tick, f, previous *delta.Frame, hash uint64) {
	frame := &r.scratch.frame
	change := delta.Change{Frame: f, Base: previous, Age: 1}
	*frame = record.Frame{Tick: tick, Delta: r.codec.AppendWhole(frame.Delta[:0], change), Hash: hash}
	r.Add(frame)
}

func (r *Recorder) endBlockOrFileIfDue(tick world.Tick) {
	switch {
	case r.Sink.State() != Writing, tick-r.fileTick >= r.rate.Ticks(record.MaxFileTime):
		r.EndFile(tick)
	case len(r.block) >= maxBlock, tick-r.blockTick >= r.rate.Ticks(blockTime):
		r.Sink.Block(r.block)
		r.block = r.block[:0]
		r.blockTick = tick
	}
}

// EndFile ends the open file after a tick. The match may go on in another.
func (r *Recorder) EndFile(tick world.Tick) {
	r.endTick = tick
	r.closeFile()
}

// EndMatch ends the match's last file.
func (r *Recorder) EndMatch() {
	if r != nil {
		r.closeFile()
		r.part = 0
	}
}

func (r *Recorder) closeFile() {
	if !r.open() {
		return
	}
	r.Add(&record.End{})
	r.Sink.Block(r.block)
	r.Sink.End()
	r.file = ""
	r.block = nil // a match with no file holds no buffer
}
