package feed

import (
	"maps"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// maxViewAge bounds how far behind the player whom it follows a viewer draws the others.
const maxViewAge = 500 * time.Millisecond

// spectators are the viewers without a body, and the delayed copy of the match that they watch. That copy is kept
// only while there is a spectator or a delay. It is bounded by what a match does in the longest delay.
type spectators struct {
	viewers []*Viewer
	// copy is nil while none is kept.
	copy *delayedMatch
}

// A delayedMatch takes in the live match as a queue of deltas, and plays them out again.
type delayedMatch struct {
	// queue has the moments that wait to be shown, and filling the one that the next snapshot completes.
	// spare keeps the memory of those that have been shown.
	queue   []*moment
	filling *moment
	spare   []*moment
	// lastFrame and lastOwns are as of the newest moment in the queue, which is of lastTick.
	lastTick  world.Tick
	lastFrame delta.Frame
	lastOwns  [world.MaxPlayers + 1]delta.Own

	// The fields below are the match as it is being shown. Its players are indexed by their IDs.
	source
	owns     [world.MaxPlayers + 1]delta.Own
	viewAges [world.MaxPlayers + 1]int
	names    map[world.ID]string
	// previous is a copy of the newest frame, since a source forgets that one after a stall.
	previous delta.Frame

	// current is scratch memory.
	current sentSnapshot
}

// A moment is one snapshot of the match, with the messages since the one before. Its parts point into data.
type moment struct {
	tick     world.Tick
	frame    []byte
	tracers  wire.Tracers
	players  []playerMoment
	messages [][]byte
	data     []byte
}

type playerMoment struct {
	id      world.ID
	own     []byte
	viewAge int
}

// keep takes data that has been appended to, and returns the new part.
func (m *moment) keep(appended []byte) []byte {
	part := appended[len(m.data):]
	m.data = appended
	return part
}

// AddSpectator returns a new viewer with no body, and sends it the start of what it watches.
func (f *Feed) AddSpectator(link conn.Link, c Client, settings *wire.Settings) *Viewer {
	if f.spectators.copy == nil {
		f.spectators.copy = f.newDelayedMatch()
	}
	shown := f.spectators.copy
	v := &Viewer{link: link}
	f.spectators.viewers = append(f.spectators.viewers, v)
	f.Attach(v, c, []string{wire.FeatureSnapshots2})
	f.Send(v, settings)
	f.Send(v, &wire.Start{Tick: shown.tick})
	for _, id := range slices.Sorted(maps.Keys(shown.names)) {
		f.Send(v, &wire.PlayerJoined{Player: id, Name: shown.names[id]})
	}
	return v
}

func (f *Feed) newDelayedMatch() *delayedMatch {
	d := &delayedMatch{filling: new(moment), source: newSource(f.rate), names: map[world.ID]string{}}
	d.tick = f.Sim.Tick() - 1
	d.lastTick = d.tick
	for _, b := range f.Sim.Bodies() {
		d.names[b.ID] = b.Name
	}
	return d
}

// delayMessage queues an encoded message for the spectators.
func (f *Feed) delayMessage(encoded []byte) {
	if d := f.spectators.copy; d != nil {
		m := d.filling
		m.messages = append(m.messages, m.keep(append(m.data, encoded...)))
	}
}

// serveSpectators queues the latest frame, and sends the spectators the newest that is as old as their delay.
func (f *Feed) serveSpectators() {
	s := &f.spectators
	if len(s.viewers) == 0 && f.Settings.SpectatorDelay == 0 {
		s.copy = nil
		return
	}
	if s.copy == nil {
		s.copy = f.newDelayedMatch()
	}
	d := s.copy
	f.queueMoment(d)

	due := f.Sim.Tick() - f.rate.Ticks(f.Settings.SpectatorDelay)
	if d.queue[0].tick > due {
		return
	}
	shown := 0
	for shown < len(d.queue) && d.queue[shown].tick <= due {
		f.showMoment(d, d.queue[shown])
		shown++
	}
	d.spare = append(d.spare, d.queue[0])
	d.queue = slices.Delete(d.queue, 0, shown)
	for _, v := range s.viewers {
		f.sendSnapshot(v, &d.source, d.snapshotFor(v))
	}
}

func (f *Feed) queueMoment(d *delayedMatch) {
	m := d.filling
	m.tick = f.Sim.Tick()
	m.tracers = f.live.tracers
	change := delta.Change{Frame: f.Sim.Frame(), Base: &d.lastFrame, Age: m.tick - d.lastTick}
	m.frame = m.keep(f.codec.AppendWhole(m.data, change))
	d.lastTick = m.tick
	d.lastFrame.CopyFrom(change.Frame)
	for _, v := range f.viewers {
		id := v.body.ID
		own := delta.OwnOf(v.body.Player, f.Sim.MatchNumber())
		encoded := m.keep(own.AppendDelta(m.data, &d.lastOwns[id]))
		m.players = append(m.players, playerMoment{id: id, own: encoded, viewAge: f.viewAgeOf(v)})
		d.lastOwns[id] = own
	}
	d.queue = append(d.queue, m)

	last := len(d.spare) - 1
	if last < 0 {
		d.filling = new(moment)
		return
	}
	next := d.spare[last]
	d.spare = d.spare[:last]
	*next = moment{players: next.players[:0], messages: next.messages[:0], data: next.data[:0]}
	d.filling = next
}

// showMoment sends a moment's messages, and makes its frame the newest.
func (f *Feed) showMoment(d *delayedMatch, m *moment) {
	for _, encoded := range m.messages {
		onlyForDrawing := wire.HasProjectiles(encoded)
		via := event
		if !onlyForDrawing {
			via = reliable
			d.noteName(encoded)
		}
		for _, v := range f.spectators.viewers {
			if !onlyForDrawing || v.link.Backlog() < maxSignalBacklog {
				f.send(v, encoded, via)
			}
		}
	}
	change := delta.Change{Base: &d.previous, Age: m.tick - d.tick}
	change.Frame = d.advance(m.tick)
	mustDecode(f.codec.Decode(change, m.frame))
	d.previous.CopyFrom(change.Frame)
	d.tracers = m.tracers
	for _, p := range m.players {
		mustDecode(d.owns[p.id].Decode(p.own, &d.owns[p.id]))
		d.viewAges[p.id] = p.viewAge
	}
}

func (d *delayedMatch) noteName(encoded []byte) {
	message, err := wire.DecodeMessage(encoded)
	mustDecode(err)
	switch m := message.(type) {
	case *wire.PlayerJoined:
		d.names[m.Player] = m.Name
	case *wire.PlayerLeft:
		delete(d.names, m.Player)
	}
}

// mustDecode takes the error of decoding what the feed itself has encoded.
func mustDecode(err error) {
	if err != nil {
		panic("feed: " + err.Error())
	}
}

// snapshotFor returns a spectator's part of a snapshot. Its own state is that of the player whom it follows.
func (d *delayedMatch) snapshotFor(v *Viewer) *sentSnapshot {
	if d.frames.Newest().Get(v.following) == nil {
		v.following = 0
	}
	id := v.following
	d.current = sentSnapshot{own: d.owns[id], following: id, viewAge: d.viewAges[id]}
	return &d.current
}
