package sim

import (
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/world"
)

// The methods here are what game logic does to players. It has checked their arguments.

// MaySpawn reports whether a dead player has waited out the respawn delay.
func (s *Sim) MaySpawn(b *Body) bool { return s.world.MaySpawn(b.ID) }

// Fallen reports whether a living player is somewhere that kills.
func (s *Sim) Fallen(b *Body) bool { return s.world.Fallen(b.ID) }

// ChooseSpawn is [world.World.ChooseSpawn].
func (s *Sim) ChooseSpawn(id world.ID, among []world.Spawn, seed uint64) world.Spawn {
	return s.world.ChooseSpawn(id, among, seed)
}

// Spawn starts a new life for a player.
func (s *Sim) Spawn(b *Body, at world.Spawn) {
	s.world.Spawn(b.ID, at)
	s.pauseBody(b)
	b.mayFly = false
	s.records.spawn = record.Spawn{Player: b.ID, At: at}
	s.config.Recorder.Add(&s.records.spawn)
}

// Teleport puts a player somewhere else.
func (s *Sim) Teleport(b *Body, to world.Spawn) {
	b.Teleport(to)
	b.Push = world.Vec3{}
	b.PushIn = 0
	s.records.teleport.Spawn = record.Spawn{Player: b.ID, At: to}
	s.config.Recorder.Add(&s.records.teleport)
}

// AllowFlight sets [Body.MayFly]. It is not recorded, since a recording has the moves that were accepted.
func (s *Sim) AllowFlight(b *Body, allowed bool) { b.mayFly = allowed }

// Edit has a function change those parts of a player that are in a [record.Edit].
func (s *Sim) Edit(b *Body, change func(*world.Player)) {
	before := editOf(b)
	change(b.Player)
	s.records.edit = editOf(b)
	if s.records.edit != before {
		s.config.Recorder.Add(&s.records.edit)
	}
}

func editOf(b *Body) record.Edit {
	return record.Edit{
		Player: b.ID, Health: b.Health, Team: b.Team, Vel: b.Vel, Grounded: b.Grounded, Gun: b.Gun,
		Frozen: b.Frozen, Haste: b.Haste, Push: b.Push, PushIn: b.PushIn,
	}
}

// applyEdit is the inverse of editOf.
func (s *Sim) applyEdit(b *Body, e *record.Edit) {
	s.Edit(b, func(p *world.Player) {
		p.Health = e.Health
		p.Team = e.Team
		p.Vel = e.Vel
		p.Grounded = e.Grounded
		p.Gun = e.Gun
		p.Frozen = e.Frozen
		p.Haste = e.Haste
		p.Push = e.Push
		p.PushIn = e.PushIn
	})
}

// NextMatch ends a match during a tick. The next starts with no score, no field, and no object but the movers. If it
// has game logic, everyone is dead.
func (s *Sim) NextMatch() {
	s.config.Recorder.Add(&record.NextMatch{})
	for o := range s.Objects() {
		if !s.kinds.IsMover(o.ID) {
			s.forgetObject(o)
		}
	}
	for _, b := range s.bodies {
		b.score = 0
		b.Returned = false
	}
	s.clockSet = false
	s.frame.ClearGame()
	s.startNextMatch()
}
