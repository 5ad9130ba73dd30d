package client

import (
	"iter"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// maxEvents bounds the events that wait for a game that does not read them.
const maxEvents = 4096

// Events yields what has happened since it was last called, oldest first. The
// client keeps the latest 4,096 events.
func (c *Client) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for len(c.events) > 0 {
			e := c.events[0]
			c.events = c.events[1:]
			if !yield(e) {
				return
			}
		}
	}
}

// emit queues an event for the game.
func (c *Client) emit(e Event) {
	if len(c.events) == maxEvents {
		c.events = c.events[1:]
	}
	c.events = append(c.events, e)
}

// emitMatchEvent turns a message from the match into an event.
func (c *Client) emitMatchEvent(arrived time.Duration, message wire.Message) {
	p := c.play
	switch m := message.(type) {
	case *wire.Verdict:
		p.unjudged = slices.DeleteFunc(p.unjudged, func(number uint32) bool { return number == m.Shot })
		p.dropPrediction(c.id, m.Shot)
		c.emit(p.verdictEvent(m, c.epoch.Add(arrived)))
	case *wire.Hurt:
		c.emit(Hurt{
			Attacker: m.Attacker,
			Hitbox:   p.hitboxName(c.id, m.Hitbox),
			Weapon:   p.weaponName(m.Weapon),
			Dir:      m.Dir,
			Origin:   m.Origin,
			Damage:   m.Damage,
			Arrived:  c.epoch.Add(arrived),
		})
	case *wire.Kill:
		c.emit(Kill{
			Attacker: m.Attacker, Victim: m.Victim, Hitbox: p.hitboxName(m.Victim, m.Hitbox), Weapon: p.weaponName(m.Weapon), Dir: m.Dir,
			Origin: m.Origin,
		})
	case *wire.Signal:
		c.emit(Signal{From: m.Player, Data: m.Data})
	case *wire.MatchEnd:
		ended := MatchEnded{TeamScores: m.TeamScores, WinningTeam: m.WinningTeam, Winner: m.Winner, Reason: printable(m.Reason)}
		for _, s := range m.Scores {
			score := Player{ID: s.Player, Name: c.names[s.Player], Team: s.Team, Kills: s.Kills, Deaths: s.Deaths, Score: s.Points}
			ended.Scores = append(ended.Scores, score)
		}
		c.emit(ended)
	default:
		p.forgetPeer(message)
		c.emitRosterEvent(message)
	}
}

func (p *play) verdictEvent(m *wire.Verdict, arrived time.Time) Verdict {
	v := Verdict{Shot: m.Shot, Result: m.Result, Denial: m.Denial, Clamp: m.Clamp, Rewind: m.Rewind, Arrived: arrived}
	v.Impacts = p.impactsOf(m.Impacts)
	v.Others = p.impactsOf(m.Others)
	return v
}

func (p *play) impactsOf(short []wire.Impact) (impacts []Impact) {
	for _, im := range short {
		impact := Impact{Result: im.Result, Denial: im.Denial, Target: im.Target, Damage: im.Damage}
		if im.Target != 0 {
			impact.Hitbox = p.hitboxName(im.Target, im.Hitbox)
		}
		impacts = append(impacts, impact)
	}
	return impacts
}

// hitboxName returns the name of a player's or an object's hitbox, or "" if it has none with that index.
func (p *play) hitboxName(id world.ID, index int) string {
	names := p.scene.kinds.HitboxNames(id)
	if index >= len(names) {
		return ""
	}
	return names[index]
}

func (p *play) weaponName(index int) string {
	if index >= len(p.rules.Weapons) {
		return ""
	}
	return p.rules.Weapons[index].Name
}

// emitRosterEvent handles a player's joining or leaving, and ignores any other message.
func (c *Client) emitRosterEvent(message wire.Message) {
	switch m := message.(type) {
	case *wire.PlayerJoined:
		name := printable(m.Name)
		c.names[m.Player] = name
		c.emit(Joined{Player: m.Player, Name: name})
	case *wire.PlayerLeft:
		delete(c.names, m.Player)
		c.emit(Left{Player: m.Player})
	}
}

// emitRelocation tells the game if its player has spawned, been pulled back, teleported or pushed.
func (c *Client) emitRelocation() {
	p := c.play
	if !p.started() || p.spectator {
		return
	}
	self := &p.predictor.predicted
	if p.confirmer.policy == ConfirmWait {
		self = &p.predictor.confirmed
	}
	if !p.reported.spawned && !self.Alive() {
		return // the player came back dead, and has yet to spawn
	}
	yaw, _ := world.Aim{Yaw: self.SpawnYaw}.Angles()
	switch {
	case !p.reported.spawned || self.Life != p.reported.life:
		c.emit(Spawned{Yaw: yaw})
	case p.predictor.pulledBack:
		c.emit(PulledBack{Pos: self.Pos})
	case self.Warp != p.reported.warp:
		c.emit(Teleported{Yaw: yaw})
	}
	if push := p.predictor.push; push != (world.Vec3{}) {
		c.emit(Pushed{Vel: push})
	}
	p.predictor.push = world.Vec3{}
	p.reported.spawned = true
	p.reported.life = self.Life
	p.reported.warp = self.Warp
	p.predictor.pulledBack = false
}
