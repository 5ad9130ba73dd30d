package referee

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/recorder"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// closeTimeout is how long [Referee.Close] waits for the disk.
const closeTimeout = 10 * time.Second

// A recording writes a referee's files. A nil one writes nothing.
type recording struct {
	referee  *Referee
	writer   *archive.Writer
	recorder *recorder.Referee
	// stopped is set after a frame that no file can hold.
	stopped bool
	// firstLoss is set by the writer's goroutine too.
	firstLoss atomic.Pointer[error]
}

func (r *Referee) startRecording(game *world.Game) (*recording, error) {
	c := &r.config
	folder, err := filepath.Abs(c.Record)
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("the folder for recordings: %w", err)
	}
	rec := &recording{referee: r}
	rec.writer = archive.NewWriter(archive.Options{
		Folder: folder, Cap: c.RecordCap, Wait: c.WaitForDisk, Wrote: r.metrics.Recorded, Failed: rec.lost,
		Deleted: func(file string) {
			r.metrics.RecordingDeleted()
			c.Logger.Info("deleted an old recording to keep under the cap", "file", filepath.Join(folder, file))
		},
	})
	rules := game.Rules()
	rigs := wire.EncodeRigs(&rules)
	level := slices.Concat(wire.EncodeLevel(game.Map().Level()), rigs)
	welcome := wire.Welcome{
		TickRate: c.TickRate, AimRate: c.TickRate, SnapshotRate: c.TickRate, Rules: rules, Revision: game.Revision(),
		MapSize: len(level), RigsSize: len(rigs),
	}
	rec.recorder = recorder.NewReferee(recorder.Config{
		Sink: rec.writer.NewSink(), Match: c.Match, Level: level, Welcome: new(wire.Encoder).Message(&welcome),
		Epoch: func() time.Time { return time.Now().Round(0).Add(-r.now()) },
	}, game, r.history)
	return rec, nil
}

// lost reports a file that is lost, whole or in part.
func (rec *recording) lost(file string, cause error) {
	path := filepath.Join(rec.writer.Folder, file)
	rec.referee.metrics.RecordingFailed()
	rec.referee.config.Logger.Error("a recording was lost, whole or in part", "file", path, "error", cause)
	rec.firstLoss.CompareAndSwap(nil, new(fmt.Errorf("the recording %s: %w", path, cause)))
}

func (rec *recording) addFrame() {
	if rec == nil || rec.stopped {
		return
	}
	file := rec.recorder.File()
	if err := rec.recorder.Frame(func(id world.ID) string { return rec.referee.present[id].name }); err != nil {
		rec.stopped = true
		rec.lost(file, err)
	}
}

func (rec *recording) addVerdict(s *shots.Shot) {
	if rec != nil {
		rec.recorder.Verdict(s)
	}
}

func (rec *recording) openFiles() int {
	if rec == nil || rec.recorder.File() == "" {
		return 0
	}
	return 1
}

func (rec *recording) close() error {
	if rec == nil {
		return nil
	}
	rec.recorder.EndMatch()
	_ = rec.writer.Close(closeTimeout) // each file that it gives up is reported as lost
	if loss := rec.firstLoss.Load(); loss != nil {
		return *loss
	}
	return nil
}

// Recording returns the path of the file that is being written, or "". A match goes on in a new file every 20 minutes,
// and when one is full.
func (r *Referee) Recording() string {
	if r.recording.openFiles() == 0 {
		return ""
	}
	return filepath.Join(r.recording.writer.Folder, r.recording.recorder.File())
}
