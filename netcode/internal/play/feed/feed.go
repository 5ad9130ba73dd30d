// Package feed turns a match's frames and events into what each viewer is sent: snapshots as deltas
// against what the viewer holds, without what it may not know of, and messages. In mode fixed-t it holds
// all of that back. Spectators are sent a copy of the match that runs behind it by their delay.
package feed

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// Config is what a [Feed] needs. Every field is required.
type Config struct {
	Game         *world.Game
	Sim          *sim.Sim
	SnapshotRate world.Rate
	// Settings are read at each snapshot.
	Settings *settings.Live
	// Now returns the time of the latest tick, from which holds are measured.
	Now func() time.Duration
}

// A Feed is all of one match's viewers, and the work that they share.
type Feed struct {
	Config
	rate  world.Rate
	rules *world.Rules
	codec *delta.Codec

	viewers    []*Viewer // those of players, in the order of their IDs
	spectators spectators
	killcams   killcams
	// halved is set while every other snapshot is left out.
	halved bool
	// nextRelease is when held output is next due.
	nextRelease time.Duration

	// live has the frames that players were sent.
	live source
	// projectiles is a message of the news since the last snapshot.
	projectiles []byte
	sight       sight
	// positionUpdates counts the positions that have changed from one snapshot to the next.
	positionUpdates int

	// Scratch memory, so that sending allocates nothing.
	encoder   wire.Encoder
	snapshots snapshotScratch
	impacts   []wire.Impact
	verdict   wire.Verdict
	hurt      wire.Hurt
	kill      wire.Kill
}

// A Client is what a feed needs to know about a viewer's current connection.
type Client interface {
	// Baseline returns the newest snapshot that the client is known to hold.
	Baseline() world.Tick
	// SnapshotSent notes that the client was sent a snapshot.
	SnapshotSent(world.Tick)
	// FillInTiming sets the fields of a snapshot that tell the client about its input.
	FillInTiming(*wire.Snapshot)
	// OutputHold returns how long to hold what the client is sent.
	OutputHold() time.Duration
	// CameraLead returns how far the client's camera runs ahead of its body on the server, by the
	// time that it draws what is sent now. It reports false while that is not known.
	CameraLead() (time.Duration, bool)
}

// A Viewer is one receiver of a feed. It outlasts a connection.
type Viewer struct {
	// body is nil for a spectator.
	body *sim.Body
	link conn.Link
	// client is nil while the viewer has no connection, and is sent nothing.
	client Client
	// firstCodec is set if that client lacks [wire.FeatureSnapshots2].
	firstCodec bool
	// wantsKillcam is set if that client has [wire.FeatureKillcam].
	wantsKillcam bool
	// following is the player whom the viewer watches, or zero.
	following world.ID

	// sent, pace and outbox start afresh with each connection.
	sent   delta.History[sentSnapshot]
	pace   pace
	outbox outbox

	// shownUntil has, for each ID, the tick until which that player is sent in any case. It is nil
	// until relevance is first used.
	shownUntil []world.Tick
	objects    objectRelevance
}

// New returns a feed with no viewer.
func New(c Config) *Feed {
	return &Feed{
		Config:      c,
		rate:        c.Game.TickRate(),
		rules:       c.Sim.Rules(),
		codec:       delta.NewCodec(c.Game),
		nextRelease: never,
		live:        newSource(c.Game.TickRate()),
	}
}

// Add returns a new viewer, which sees through the eyes of a body and has no connection yet.
func (f *Feed) Add(body *sim.Body, link conn.Link) *Viewer {
	v := &Viewer{body: body, link: link}
	i, _ := f.indexOf(body.ID)
	f.viewers = slices.Insert(f.viewers, i, v)
	return v
}

func (f *Feed) indexOf(id world.ID) (int, bool) {
	return slices.BinarySearchFunc(f.viewers, id, func(v *Viewer, id world.ID) int { return cmp.Compare(v.body.ID, id) })
}

// Remove forgets a viewer.
func (f *Feed) Remove(v *Viewer) {
	isViewer := func(other *Viewer) bool { return other == v }
	f.viewers = slices.DeleteFunc(f.viewers, isViewer)
	f.spectators.viewers = slices.DeleteFunc(f.spectators.viewers, isViewer)
}

// Attach starts sending to a new connection of a viewer's, which holds nothing yet and has some features.
func (f *Feed) Attach(v *Viewer, c Client, features []string) {
	tick := f.Sim.Tick()
	v.client = c
	v.firstCodec = !slices.Contains(features, wire.FeatureSnapshots2)
	v.wantsKillcam = !v.firstCodec && slices.Contains(features, wire.FeatureKillcam)
	v.sent = delta.NewHistory[sentSnapshot](f.rate)
	v.pace = pace{lastSent: tick, lastChanged: tick + 1}
	v.outbox = outbox{}
}

// Detach stops sending to a viewer.
func (v *Viewer) Detach() { v.client = nil }

// TakePositionUpdates returns how many positions were new in a snapshot since it was last called.
func (f *Feed) TakePositionUpdates() int {
	n := f.positionUpdates
	f.positionUpdates = 0
	return n
}
