package match

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// knockBack pushes the living players whom a blast has reached, unless they are frozen or game logic has spared them.
func (m *Match) knockBack(shot *shots.Shot) {
	for i := range shot.Verdict.Blast.Targets {
		t := &shot.Verdict.Blast.Targets[i]
		p := m.Participant(t.Target)
		if p == nil || t.Result != hitreg.Hit || t.Push == (world.Vec3{}) {
			continue
		}
		spared := slices.ContainsFunc(shot.Changes, func(c shots.DamageChange) bool { return c.Victim == p.ID && c.Dealt == 0 })
		if p.body.Alive() && p.body.Frozen == 0 && !spared {
			m.push(p.ID, t.Push)
		}
	}
}

// maxPushDelay bounds how long a push waits for a player's client.
const maxPushDelay = 400 * time.Millisecond

// push adds to a living player's velocity, at the first step that their client cannot have predicted before it is
// told. So the client needs no correction, and its shots stay exact.
func (m *Match) push(id world.ID, vel world.Vec3) {
	p := m.Participant(id)
	lead, _ := p.client.CameraLead()
	steps := m.rate.Ticks(min(lead+m.feed.Interval(), maxPushDelay)) + 1
	m.sim.Edit(p.body, func(player *world.Player) { player.PushLater(vel, int(steps)) })
}
