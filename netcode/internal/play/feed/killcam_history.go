package feed

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// killcamHistory is how long snapshots are kept for killcams. It covers [killcamLead] and the longest rewind.
const killcamHistory = 3 * time.Second

// killcams is a feed's state for killcams. It is empty while no connected player wants them.
type killcams struct {
	// history has the snapshots of the last killcamHistory, oldest first.
	history []*pastSnapshot
	// made counts the killcams since the last snapshot.
	made int
}

// A pastSnapshot is a frame, with what each connected player was sent of it.
type pastSnapshot struct {
	tick    world.Tick
	frame   delta.Frame
	players []pastPlayer
}

type pastPlayer struct {
	viewer        *Viewer
	hidden        delta.Set
	hiddenObjects *delta.ObjectSet
	camera        wire.Camera
	// life and warp are as in a [world.Player].
	life, warp uint8
}

// WantsKillcam reports whether a viewer is to be sent a killcam when they are killed.
func (f *Feed) WantsKillcam(v *Viewer) bool {
	return v.wantsKillcam && v.client != nil && f.Settings.Killcam
}

// keepForKillcams adds a frame to the history, and returns its entry. It returns nil if nobody wants killcams.
func (f *Feed) keepForKillcams(tick world.Tick, frame *delta.Frame) *pastSnapshot {
	k := &f.killcams
	if !slices.ContainsFunc(f.viewers, f.WantsKillcam) {
		*k = killcams{}
		return nil
	}
	k.made = 0
	var past *pastSnapshot
	for len(k.history) > 0 && k.history[0].tick <= tick-f.rate.Ticks(killcamHistory) {
		past = k.history[0]
		k.history = slices.Delete(k.history, 0, 1)
	}
	if past == nil {
		past = new(pastSnapshot)
	}
	past.tick = tick
	past.frame.CopyFrom(frame)
	clear(past.players)
	past.players = slices.Grow(past.players[:0], len(f.viewers))
	k.history = append(k.history, past)
	return past
}

// addPlayer notes a player's camera, and what is withheld from them. The receiver may be nil.
func (s *pastSnapshot) addPlayer(v *Viewer, filter *delta.Filter) {
	if s == nil {
		return
	}
	b := v.body
	p := pastPlayer{
		viewer: v,
		hidden: filter.Hidden,
		camera: wire.Camera{Eye: b.Game().Eye(b.Player, world.Subticks-1), Aim: b.Aim},
		life:   b.Life,
		warp:   b.Warp,
	}
	if hidden := filter.HiddenObjects; hidden != nil {
		if v.objects.kept == nil || *v.objects.kept != *hidden {
			v.objects.kept = new(*hidden)
		}
		p.hiddenObjects = v.objects.kept
	}
	s.players = append(s.players, p)
}

// player returns nil for a viewer who was not connected then.
func (s *pastSnapshot) player(v *Viewer) *pastPlayer {
	for i := range s.players {
		if s.players[i].viewer == v {
			return &s.players[i]
		}
	}
	return nil
}
