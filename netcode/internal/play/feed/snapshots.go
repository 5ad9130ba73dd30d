package feed

import (
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A sentSnapshot is the part of a snapshot that is particular to one viewer.
type sentSnapshot struct {
	own    delta.Own
	filter delta.Filter
	// following and viewAge are as in a [wire.Snapshot].
	following world.ID
	viewAge   int
}

type snapshotScratch struct {
	firstCodec delta.FirstCodec
	// shown and shownBase are for a viewer from whom some players are hidden.
	shown, shownBase delta.Frame

	entities, own []byte
	message       wire.Snapshot
}

// SendSnapshots sends the frame of the tick that has just ended, if that tick has snapshots.
func (f *Feed) SendSnapshots() {
	tick := f.Sim.Tick()
	if !f.SendsOn(tick) {
		return
	}
	frame := f.Sim.Frame()
	if last := f.live.frames.Newest(); last != nil {
		f.positionUpdates += frame.PositionUpdates(last)
		f.stopLingering(last, frame)
	}
	f.live.advance(tick).CopyFrom(frame)
	past := f.keepForKillcams(tick, frame)

	f.sendProjectiles()
	f.beginSightTests()
	for i := range f.viewers {
		// The first viewers get most of the budget for tests of sight, so they take turns at being first.
		v := f.viewers[(i+f.sight.round)%len(f.viewers)]
		if v.client == nil {
			continue
		}
		current := sentSnapshot{own: delta.OwnOf(v.body.Player, f.Sim.MatchNumber()), filter: f.filterFor(v)}
		current.following, current.viewAge = f.followedByPlayer(v)
		past.addPlayer(v, &current.filter)
		if !f.Settings.AdaptiveRate || f.worthSending(v, &current) {
			f.sendSnapshot(v, &f.live, &current)
		}
	}
	f.serveSpectators()
	f.live.tracers = wire.Tracers{}
}

// sendSnapshot sends a viewer the newest frame of a source.
func (f *Feed) sendSnapshot(v *Viewer, from *source, current *sentSnapshot) {
	tick := from.tick
	sent := v.sent.Put(tick)
	*sent = *current
	v.pace.lastSent = tick
	v.client.SnapshotSent(tick)

	// A snapshot with no baseline names its own tick as the baseline.
	baseline := v.client.Baseline()
	base := v.sent.Get(baseline)
	if base == nil {
		baseline = tick
		base = &nothingSent
	}

	scratch := &f.snapshots
	message := &scratch.message
	*message = wire.Snapshot{Tick: tick, Baseline: baseline, Following: sent.following, ViewAge: sent.viewAge}
	v.client.FillInTiming(message)
	change := from.changeSince(baseline)
	if v.firstCodec {
		scratch.own = sent.own.AppendFirstDelta(scratch.own[:0], &base.own)
		message.Own = scratch.own
		message.Entities = f.encodeFirst(from, change, &sent.filter, &base.filter)
		f.send(v, f.encoder.FirstSnapshot(message), datagram)
		return
	}
	f.addTracers(message, &from.tracers, sent)
	scratch.own = sent.own.AppendDelta(scratch.own[:0], &base.own)
	message.Own = scratch.own
	message.Entities = f.encode(from, change, &sent.filter, &base.filter)
	f.send(v, f.encoder.Snapshot(message), datagram)
}

var nothingSent sentSnapshot

// encode returns a delta for a viewer that has one filter now, whose cut it sets, and had the other for the baseline.
func (f *Feed) encode(from *source, change delta.Change, filter, baseFilter *delta.Filter) []byte {
	encoded := f.snapshots.entities[:0]
	if withholds(filter) || withholds(baseFilter) {
		encoded = f.codec.AppendPlayers(encoded, f.withoutHidden(change, filter, baseFilter))
		encoded = f.codec.AppendObjects(encoded, change, filter, baseFilter)
	} else {
		key := sharedKey{age: change.Age}
		if f.rules.Schema != nil {
			key.team = filter.Team
			key.baseTeam = baseFilter.Team
		}
		shared, found := from.sharedDelta(key)
		if !found {
			shared.bytes = f.codec.AppendPlayers(shared.bytes, change)
			shared.bytes = f.codec.AppendObjects(shared.bytes, change, filter, baseFilter)
			shared.cut = filter.Cut
		}
		filter.Cut = shared.cut
		encoded = append(encoded, shared.bytes...)
	}
	f.snapshots.entities = f.codec.AppendScores(encoded, change, filter, baseFilter)
	return f.snapshots.entities
}

// encodeFirst is encode in the first codec.
func (f *Feed) encodeFirst(from *source, change delta.Change, filter, baseFilter *delta.Filter) []byte {
	scratch := &f.snapshots
	if withholds(filter) || withholds(baseFilter) {
		shown := f.withoutHidden(change, filter, baseFilter)
		scratch.entities = scratch.firstCodec.AppendDelta(scratch.entities[:0], shown.Frame, shown.Base)
		return scratch.entities
	}
	shared, found := from.sharedDelta(sharedKey{age: change.Age, firstCodec: true})
	if !found {
		shared.bytes = scratch.firstCodec.AppendDelta(shared.bytes, change.Frame, change.Base)
	}
	return shared.bytes
}

func withholds(filter *delta.Filter) bool {
	return filter.Hidden != (delta.Set{}) || filter.WithholdsObjects()
}

// withoutHidden returns a change of only the players, as a viewer gets them.
func (f *Feed) withoutHidden(change delta.Change, filter, baseFilter *delta.Filter) delta.Change {
	change.Frame = change.Frame.Without(&filter.Hidden, &f.snapshots.shown)
	change.Base = change.Base.Without(&baseFilter.Hidden, &f.snapshots.shownBase)
	return change
}
