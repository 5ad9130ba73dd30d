package referee

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/ops/telemetry"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Referee judges the shots of one match. Only its metrics may be read while another call is running. Its memory
// is bounded, however many players come and go.
type Referee struct {
	config   Config
	settings settings.Live
	history  *snapshot.Ring
	resolver *shots.Resolver
	// firstTick is that of the first frame. The referee reads no clock: its time is the ticks since.
	firstTick world.Tick

	// present has what the history lacks about the entities of its newest frame.
	present map[world.ID]presence
	players map[world.ID]*player

	metrics *telemetry.Judging
	// recording and endpoint are nil unless the config asks for them.
	recording *recording
	endpoint  *endpoint
	closed    bool

	// Scratch memory.
	spare    map[world.ID]presence
	entities []snapshot.Entity
	attack   shots.Attack
	verdicts []Verdict
}

var (
	errClosed  = errors.New("the referee is closed")
	errNoFrame = errors.New("no frame has been recorded yet")
)

// New returns a referee with no frame. Close it at the end of its match.
func New(c Config) (*Referee, error) {
	game, err := c.prepare()
	if err != nil {
		return nil, err
	}
	r := &Referee{
		config: c, history: snapshot.NewRing(c.TickRate), metrics: telemetry.NewJudging(checkNames),
		present: map[world.ID]presence{}, spare: map[world.ID]presence{}, players: map[world.ID]*player{},
	}
	r.resolver = shots.NewResolver(shots.Config{
		Game: game, History: r.history, State: newestFrame{r.history}, Settings: &r.settings, Launched: func(*shots.Shot) {},
	})
	if c.Record != "" {
		r.recording, err = r.startRecording(game)
	}
	if err == nil {
		err = r.Set(c.Settings)
	}
	if err == nil && c.Metrics != "" {
		r.endpoint, err = serve(c.Metrics, r)
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// Set replaces the settings, for the shots to come. The holds follow a change by 10 ms a second.
func (r *Referee) Set(s Settings) error {
	live, values, err := s.live()
	if err != nil {
		return err
	}
	r.settings = live
	if r.recording != nil {
		asJSON, _ := json.Marshal(values) // texts and finite numbers cannot fail
		r.recording.recorder.Settings(asJSON)
	}
	return nil
}

// Close ends the recording, waits for it to be written, and stops serving metrics. A projectile that is still in the
// air is recorded as cancelled. The error tells of the first recording that was lost, if any was.
func (r *Referee) Close() error {
	if r.closed {
		return nil
	}
	r.CancelProjectiles()
	r.closed = true
	err := errors.Join(r.recording.close(), r.endpoint.close())
	r.metrics.SetOpen(0, 0)
	return err
}

// ready returns why the referee cannot take a claim or a shot, if it cannot.
func (r *Referee) ready() error {
	switch {
	case r.closed:
		return errClosed
	case r.history.Newest() == nil:
		return errNoFrame
	}
	return nil
}

// now returns the time of the newest frame.
func (r *Referee) now() time.Duration {
	if r.history.Newest() == nil {
		return 0
	}
	return r.config.TickRate.Duration(r.history.Newest().Tick - r.firstTick)
}

// newestFrame is a [shots.LiveState] in which nothing has happened since the newest frame, and every shooter may fire.
type newestFrame struct{ history *snapshot.Ring }

func (s newestFrame) Tick() world.Tick                          { return s.history.Newest().Tick }
func (newestFrame) MatchSeed() uint64                           { return 0 }
func (newestFrame) Life(world.ID) (life uint8, alive bool)      { return 0, true }
func (newestFrame) Gone(world.ID) bool                          { return false }
func (newestFrame) KilledOn(world.ID, uint8) (world.Tick, bool) { return 0, false }
