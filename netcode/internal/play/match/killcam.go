package match

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// sendKillcams sends a killcam to each other player whom a shot has just killed, if they want one.
func (m *Match) sendKillcams(shooter *Participant, shot *shots.Shot) {
	if shot.Killed == (delta.Set{}) {
		return
	}
	for _, victim := range m.participants {
		if victim != shooter && shot.Killed.Has(victim.ID) && m.feed.WantsKillcam(victim.viewer) {
			m.feed.SendKillcam(victim.viewer, shooter.viewer, shot, m.killcamFacts(victim, shooter, shot))
		}
	}
}

// killcamFacts returns a killcam without its frames.
func (m *Match) killcamFacts(victim, shooter *Participant, shot *shots.Shot) *wire.Killcam {
	v := &shot.Verdict
	facts := &wire.Killcam{
		Killer: shooter.ID, Weapon: shot.Weapon, Clamp: v.Clamp,
		Ping: shooter.client.link.Ping(), Rewind: v.Rewind, Flight: v.Flight,
		VictimPos: victim.body.Pos, Impact: v.Blast.Center,
	}
	// Game logic may have moved the body already.
	if present := m.sim.History().Newest().Entity(victim.ID); present != nil {
		facts.VictimPos = present.Pos
	}
	if im := directHit(v, victim.ID); im != nil {
		cover := m.shots.Cover(shot, im, victim.body.Lead())
		facts.Impact = im.Point
		facts.HiddenOnServer = cover.OnServer
		facts.HiddenOnScreen = cover.OnScreen
	}
	return facts
}

// directHit returns the first pellet's hit on a victim, or nil if only a blast reached them.
func directHit(v *hitreg.Verdict, victim world.ID) *hitreg.Impact {
	for im := range shots.PelletImpacts(v) {
		if im.Result == hitreg.Hit && im.Target == victim {
			return im
		}
	}
	return nil
}
