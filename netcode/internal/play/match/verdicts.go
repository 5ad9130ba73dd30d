package match

import (
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// judgeDueShots judges the shots that are due. It applies each verdict before the next shot is judged.
func (m *Match) judgeDueShots() {
	for {
		shot := m.shots.NextVerdict()
		if shot == nil {
			return
		}
		m.applyVerdict(shot)
	}
}

// cancelProjectiles ends the flight of one player's projectiles, as misses.
func (m *Match) cancelProjectiles(shooter world.ID) {
	m.shots.CancelProjectiles(shooter)
	m.judgeDueShots()
}

func (m *Match) cancelAllProjectiles() {
	m.shots.CancelAll()
	m.judgeDueShots()
}

// applyVerdict records a verdict and does its damage. It then tells the clients, the observer and the hook Judged.
func (m *Match) applyVerdict(shot *shots.Shot) {
	shooter := m.Participant(shot.Query.Shooter)
	m.sim.ApplyShot(shot)
	m.knockBack(shot)
	m.feed.ShowShot(shot)

	if !shot.ByLogic {
		m.sendVerdict(shooter, shot)
		shooter.scorecard.Count(shot, m.Recorder.File(), &m.scorecards.standard)
	}
	m.sendKillcams(shooter, shot)
	shooter.shotCounts.add(&shot.Verdict)
	m.Observer.Judged(m, shooter, shot)
	m.logic.Judged(shot)
}

func (m *Match) onLaunched(shot *shots.Shot) { m.feed.ShowLaunch(shot) }

func (m *Match) sendVerdict(shooter *Participant, shot *shots.Shot) {
	m.poses = m.poses[:0]
	if shooter.client.wantsPoses {
		m.poses = explain.AppendJudgedPoses(m.poses, shot, m.sim.History(), m.sim.Kinds())
	}
	m.feed.SendVerdict(shooter.viewer, shot, m.poses)
}

func (m *Match) onStruck(shot *shots.Shot, d sim.Damage) { m.logic.Struck(shot, d) }

func (m *Match) onHurt(d sim.Damage) { m.feed.SendHurt(m.Participant(d.Victim).viewer, d) }

func (m *Match) onKilled(d sim.Damage) { m.feed.BroadcastKill(d) }

// Explain fills in the case of a shot that has just been judged, reusing c's memory.
func (m *Match) Explain(shot *shots.Shot, c *explain.Case) {
	c.Map = m.Game.Map()
	c.Kinds = m.sim.Kinds()
	c.Time = m.sim.MatchTime(shot.Query.Tick)
	m.shots.Unclamped(&c.Unclamped)
	c.SetShot(shot, m.sim.History(), m.NameOf)
	c.Cover = shots.Cover{}
	if im := c.VictimsImpact(); im != nil && m.sim.Body(im.Target) != nil {
		c.Cover = m.shots.Cover(shot, im, m.sim.Body(im.Target).Lead())
	}
}
