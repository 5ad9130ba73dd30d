package client

import (
	"errors"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/clock"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/nearby"
	"github.com/hindsight/hindsight/world"
)

// maxUnconfirmed bounds the input that is kept for a server that sends snapshots, but
// confirms no input.
const maxUnconfirmed = time.Minute

// play is a client's state while it is in a match. Each map and each connection starts a new one.
type play struct {
	game    *world.Game
	welcome *wire.Welcome
	rules   world.Rules
	// spectator is set if the client has no body. It then sends input with no key down, and predicts nothing.
	spectator bool

	// clock is nil until the first snapshot.
	clock     *clock.Clock
	sampler   sampler
	predictor predictor
	scene     scene
	confirmer confirmer
	flights   flights
	ping      time.Duration
	// killcam is the latest killcam, or nil.
	killcam *Killcam
	// peers is nil without direct links.
	peers *peers

	// frameDelay is how long an ended tick waits for the game's next frame. The view
	// trails by that much less, so a shot's rewind does not depend on the frame rate.
	frameDelay    clock.Mean
	interpolation time.Duration

	// subtick is the present moment within the open input tick.
	subtick  uint8
	nextShot uint32
	// unjudged has the numbers of the shots that have no verdict yet.
	unjudged []uint32
	// reported is what events have told the game of its player.
	reported struct {
		spawned    bool
		life, warp uint8
	}
	// latest is the newest snapshot, without its deltas.
	latest wire.Snapshot
	// latestAt is when it arrived.
	latestAt time.Duration
}

func newPlay(game *world.Game, w *wire.Welcome, start *wire.Start, o *Options) *play {
	rules := game.Rules()
	p := &play{
		game:      game,
		welcome:   w,
		rules:     rules,
		spectator: start.Player == 0,
		sampler: sampler{
			tickRate: w.TickRate,
			aimRate:  w.AimRate,
			sampling: o.Sampling,
			tick:     start.FirstInput,
			unacked:  start.FirstInput,
		},
		predictor: predictor{game: game, first: start.FirstInput, clientMoved: o.Sync == SyncClientMoved},
		scene:     scene{tickRate: w.TickRate, kinds: delta.KindsOf(game), self: start.Player},
		confirmer: confirmer{policy: o.Confirmation, glideTime: w.SnapshotRate.Duration(1)},
		nextShot:  start.FirstShot,
		latest:    wire.Snapshot{Tick: start.Tick},
	}
	p.predictor.scene = &p.scene
	if !p.spectator {
		p.scene.finder = nearby.New(game, p.scene.kinds)
	}
	p.sampler.knownKeys = 1<<wire.FirstKeyCount - 1
	if slices.Contains(w.Features, wire.FeatureSnapshots2) {
		p.scene.codec = delta.NewCodec(game)
		p.sampler.knownKeys = 1<<wire.KeyCount - 1
	}
	if p.spectator {
		p.sampler.knownKeys = 0
		p.confirmer.policy = ConfirmPredict
	}
	if o.Drawing != Interpolate && !p.spectator {
		p.scene.forecaster = newForecaster(o.Drawing, game, start.Tick)
	}
	return p
}

// started reports whether there is a picture to draw. The receiver may be nil.
func (p *play) started() bool { return p != nil && p.clock != nil && p.clock.Started() }

// receiveSnapshot decodes a snapshot, and corrects the clock and the prediction by it. It
// ignores a snapshot that is no newer than the latest, or whose baseline is missing.
func (p *play) receiveSnapshot(arrived time.Duration, datagram []byte, interpolation time.Duration) error {
	var s wire.Snapshot
	var err error
	if p.scene.codec != nil {
		err = s.Decode(datagram, p.sampler.tick, p.latest.Tick)
	} else {
		err = s.DecodeFirst(datagram, p.sampler.tick, p.latest.Tick)
	}
	if err != nil {
		return err
	}
	if s.Tick <= p.latest.Tick {
		return nil
	}
	own, err := p.scene.add(&s)
	if own == nil {
		return err
	}

	if p.clock == nil {
		p.clock = clock.New(arrived, p.welcome.TickRate, p.sampler.tick, s.Tick, interpolation)
	}
	p.interpolation = interpolation
	p.clock.Interpolation = interpolation - p.frameDelay.Value()
	p.clock.Observe(arrived, s.Tick, s.MissingInput, s.QueueTarget-s.Queue)
	p.sampler.acknowledge(s.MissingInput)

	if !p.spectator {
		p.reconcile(arrived, own, s.NextInput)
	}

	// The deltas point into the packet, whose memory is about to be reused.
	p.latestAt = arrived
	p.latest = s
	p.latest.Entities = nil
	p.latest.Own = nil
	return nil
}

func (p *play) reconcile(arrived time.Duration, own *delta.Own, nextInput world.Tick) {
	confirmed := &p.predictor.confirmed
	eraBefore := wire.EraOf(confirmed)
	p.predictor.reconcile(own, nextInput)
	if p.confirmer.policy != ConfirmPredict {
		relocated := wire.EraOf(confirmed) != eraBefore || !p.reported.spawned
		p.confirmer.confirm(arrived, p.ping, p.game.Eye(confirmed, 0), relocated)
	}
}

// advance sets the view and closes the input ticks that have ended by now.
func (p *play) advance(now time.Duration) error {
	if p.clock == nil {
		return nil
	}
	rate := p.welcome.TickRate
	p.clock.Advance(now)
	tick, subtick := p.clock.Input()
	p.subtick = subtick
	oldestKept := min(p.predictor.first, p.sampler.unacked)
	if p.spectator {
		p.sampler.acknowledge(p.sampler.lastDue) // its input is never needed again
	} else if tick-oldestKept > rate.Ticks(maxUnconfirmed) {
		return errors.New("the server has taken no input for a minute")
	}
	lastMoment := p.scene.moment
	p.scene.setView(p.clock.View(), p.forecastLead())
	for p.sampler.tick < tick {
		// The view at a tick's end is as much older than the frame's as that end is.
		sinceEnd := int64(tick-p.sampler.tick-1)*world.Subticks + int64(subtick)
		p.closeTick(tick, min(max(p.scene.moment-sinceEnd, lastMoment), p.scene.moment))
	}
	p.scene.oldestStep = p.predictor.oldestView(p.scene.view).From
	p.predictor.ease(now)
	if p.sampler.due {
		sinceTickEnded := (rate * world.Subticks).Duration(world.Tick(subtick))
		p.frameDelay.Add(now, sinceTickEnded)
	}
	return nil
}

// forecastLead returns how far the server's present will be past the view, when it judges a
// shot that is fired now.
func (p *play) forecastLead() time.Duration {
	outputHold := p.latest.Hold / 2 // the hold on input is part of Queue
	halfTick := p.welcome.TickRate.Duration(1) / 2
	return p.clock.Interpolation + p.ping + p.latest.Queue + outputHold - halfTick
}

// closeTick ends the open input tick, and predicts its result. present is the tick that is under way, and
// viewMoment is the moment of the view at the open tick's end.
func (p *play) closeTick(present world.Tick, viewMoment int64) {
	var view wire.View
	if p.scene.finder != nil {
		_, _, view = p.scene.viewBefore(viewMoment)
		p.sampler.views = append(p.sampler.views, view)
	}
	move := p.sampler.recordMove(&p.predictor.predicted)
	input := p.sampler.closeTick(present, wire.Claim{
		View:        p.scene.view,
		Subtick:     p.subtick,
		SnapshotAck: p.latest.Tick,
		Recoveries:  p.clock.Recoveries(),
	})
	if !p.spectator {
		p.predictor.step(move, input, view)
	}
}
