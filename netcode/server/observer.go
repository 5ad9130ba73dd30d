package server

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/ops/telemetry"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Shot is a shot that the server has judged.
type Shot struct {
	// Match is the name of its match.
	Match string
	// Name is the shooter's own text. Escape it wherever it is shown.
	Name string
	// Number is the one that the shooter's client gave the shot.
	Number uint32
	// Shot is what was put to the judge, and History what it was judged in. With
	// them, [hitreg.NewJudge] can try the shot under other settings.
	Shot    *hitreg.Shot
	History *snapshot.Ring
	Verdict *hitreg.Verdict
}

// A match keeps recentShots verdicts for each player that it can hold, and the durations of recentTicks
// ticks, for admins to see.
const (
	recentShots = 32
	recentTicks = 128
)

// publishEvery is how many ticks old the scores that server browsers see may be.
const publishEvery = 8

// A caseNote is what is kept beside a verdict's case.
type caseNote struct {
	// shooter tells the player from a later one with the same ID.
	shooter   *match.Participant
	recording string
	// firedAt is by the server's clock.
	firedAt time.Duration
}

// A hostObserver turns what happens outside any match into logs and metrics.
type hostObserver struct{ *Server }

func (o hostObserver) Dropped(why conn.Error) { o.metrics.Dropped(why) }

func (o hostObserver) Refused(from conn.Route, why string) {
	o.metrics.Refused()
	o.log.Info("player refused", "address", from.Addr, "reason", why)
}

func (o hostObserver) OpenFailed(room string, cause any) {
	o.logFailure(o.log.With("match", room), cause)
}

// logFailure is called while a match's panic is being recovered, so the stack is the panic's.
func (s *Server) logFailure(log *slog.Logger, cause any) {
	s.metrics.MatchFailed()
	log.Error("the match has failed, and is closed", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
}

// An observer turns what happens in one match into logs, metrics and calls.
type observer struct {
	match    *Match
	log      *slog.Logger
	metrics  *telemetry.Metrics
	onShot   func(*Shot)
	onResult func(logic.Result)

	// recording, roster and meter are published for readers who must not wait for the match.
	recording atomic.Bool
	roster    roster
	meter     loadMeter

	// The room's lock guards the fields below.
	verdicts *explain.Store[caseNote]
	files    fileList
	// tickDurations is a ring of how long the latest ticks took. ticks counts all so far.
	tickDurations [recentTicks]time.Duration
	ticks         int
	// inCallbacks is the time that onShot and onResult have taken since the last tick.
	inCallbacks time.Duration
	// reported is how much of each player's counts is in the metrics.
	reported map[*match.Participant]telemetry.InputCounts
	// logicErrorsLogged and slowHooksLogged limit the log.
	logicErrorsLogged, slowHooksLogged ratelimit.Bucket
	// shot and explained are scratch memory.
	shot      Shot
	explained explain.Case
}

func newObserver(m *Match, c *Config) *observer {
	return &observer{
		match: m, log: c.Logger.With("match", m.Name()), metrics: m.server.metrics, onShot: c.OnShot, onResult: c.OnResult,
		verdicts: explain.NewStore[caseNote](recentShots * min(max(c.MaxPlayers, 16), 64)),
		reported: map[*match.Participant]telemetry.InputCounts{},
	}
}

func (o *observer) Joined(p host.SessionInfo, resumed bool) {
	what := "player joined"
	if resumed {
		what = "player came back"
		o.metrics.Resumed()
	}
	o.log.Info(what, "player", p.ID, "name", p.Name, "address", p.Addr, "transport", p.Carrier.String())
	o.publish()
}

func (o *observer) Watching(s host.SessionInfo) {
	o.log.Info("spectator joined", "name", s.Name, "address", s.Addr, "transport", s.Carrier.String())
}

func (o *observer) Lost(p host.SessionInfo, why string) {
	o.log.Info("player lost their connection", "player", p.ID, "name", p.Name, "reason", why)
}

func (o *observer) Left(p host.SessionInfo, why string) {
	if m := o.match.room.Match(); m != nil {
		o.reportCountsOf(m.Participant(p.ID))
		delete(o.reported, m.Participant(p.ID))
	}
	o.log.Info("player left", "player", p.ID, "name", p.Name, "reason", why)
}

func (o *observer) Ticked(late, took time.Duration) {
	o.metrics.Tick(late, took)
	if m := o.match.room.Match(); m != nil {
		cost := max(took-m.TakeHookTime()-o.inCallbacks, 0)
		o.meter.add(cost, m.SentSnapshots(), m.Game.TickRate(), m.SnapshotRate)
		if m.SkippedSnapshots() {
			o.metrics.SnapshotSkipped()
		}
	}
	o.inCallbacks = 0
	o.tickDurations[o.ticks%recentTicks] = took
	o.ticks++
	if o.ticks%publishEvery == 0 {
		o.publish()
	}
}

func (o *observer) Released(took time.Duration) { o.meter.released += took }

func (o *observer) Idled(ticks int) {
	o.metrics.Idled(ticks)
	o.meter.load.Store(0)
	o.publish()
}

func (o *observer) Skipped(ticks world.Tick, stall time.Duration) {
	o.metrics.Skipped(int(ticks))
	if playing, _ := o.match.room.PlayerCounts(); playing > 0 {
		o.log.Warn("the match was stalled, and has skipped that time", "stall", stall.Round(time.Millisecond))
	}
}

func (o *observer) publish() {
	room := o.match.room
	o.recording.Store(room.Recording() != "")
	if m := room.Match(); m != nil {
		o.roster.publish(m)
	}
}

func (o *observer) Closed(why string, cause any) {
	o.match.server.remove(o.match)
	if cause != nil {
		o.match.server.logFailure(o.log, cause)
		return
	}
	o.reportCounts()
	o.log.Info("match closed", "reason", why)
}

func (o *observer) Judged(m *match.Match, shooter *match.Participant, s *shots.Shot) {
	o.metrics.Verdict(&s.Verdict)
	m.Explain(s, &o.explained)
	o.verdicts.Keep(&o.explained, caseNote{shooter: shooter, recording: m.Recorder.File(), firedAt: m.TimeOf(s.Query.Tick)})
	o.files.note(m.Recorder.File())
	if o.onShot != nil {
		o.shot = Shot{
			Match: o.match.Name(), Name: shooter.Name, Number: s.Number,
			Shot: &s.Query, History: m.History(), Verdict: &s.Verdict,
		}
		defer o.countCallback(o.match.server.now())
		o.onShot(&o.shot)
	}
}

// countCallback notes the end of a call to the program's own code, whose time is no part of the match's load.
func (o *observer) countCallback(began time.Duration) { o.inCallbacks += o.match.server.now() - began }

func (o *observer) Desynced(d wire.Desync, name string) {
	o.metrics.Desynced()
	if d.Player == 0 {
		o.log.Warn("the players' hashes differ, and there is no majority", "frame", d.Frame)
	} else {
		o.log.Warn("a player's hash differs from the majority's", "player", d.Player, "name", name, "frame", d.Frame)
	}
}

// reportCounts brings up to date the metrics that are sums over the players.
func (o *observer) reportCounts() {
	m := o.match.room.Match()
	if m == nil {
		return
	}
	for _, p := range m.Participants() {
		o.reportCountsOf(p)
	}
	o.metrics.PositionUpdates(m.TakePositionUpdates())
}

func (o *observer) reportCountsOf(p *match.Participant) {
	now := telemetry.InputCountsOf(p)
	o.metrics.Input(o.reported[p], now)
	o.reported[p] = now
}
