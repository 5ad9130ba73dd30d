package match

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/hooks"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// runningLogic returns the game's logic, or nil while the match is paused.
func (m *Match) runningLogic() *hooks.Runner {
	if m.sim.PauseLeft() != 0 {
		return nil
	}
	return m.logic
}

// endLogicTick does for game logic what the world does by itself at the end of a deathmatch's tick.
func (m *Match) endLogicTick() {
	if m.runningLogic() == nil {
		return
	}
	if outcome, over := m.logic.Over(); over {
		m.endMatch(outcome, finished)
		m.sim.NextMatch()
		m.logic.Start()
	}
	m.logic.KillAndSpawn()
	m.logic.ReportIfSlow()
}

// fireForLogic queues the shots that game logic has fired, each in its shooter's view.
func (m *Match) fireForLogic() {
	for _, shot := range m.runningLogic().TakeShots() {
		p := m.Participant(shot.Shooter)
		if p == nil || p.benched && !shot.Explosion {
			continue
		}
		c := &p.client
		seen, found := c.views.after(c.queue.Next() - 1)
		if !found || shot.Explosion {
			present := m.sim.History().Newest().Tick
			seen = claimedView{view: wire.View{From: present}}
		}
		m.logicShots++
		f := &m.firing
		*f = shots.Firing{
			ByLogic: true, Number: m.logicShots, Life: p.body.Life, Platform: p.body.Ride.Platform, Weapon: shot.Weapon,
			Aim:    shot.Aim,
			Cone:   world.Cone{Aim: shot.Aim, Spread: m.rules.Weapons[shot.Weapon].Spread},
			Origin: p.body.Game().Eye(p.body.Player, world.Subticks-1), Grant: seen.grant, Delays: c.delays(), Unseen: f.Unseen,
		}
		if shot.Explosion {
			f.Explosion = true
			f.Origin = shot.Center
			f.Delays = hitreg.Delays{}
		}
		m.queueShot(p, f, seen.view)
	}
}
