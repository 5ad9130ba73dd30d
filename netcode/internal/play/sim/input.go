package sim

import (
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/world"
)

// Step runs one input tick of a player whom the server moves.
func (s *Sim) Step(b *Body, in world.Input) {
	b.noteKeys(in)
	b.game.StepAmong(b.Player, in, s.Surroundings(b, b.Player))
	s.config.Recorder.Step(record.Step{Player: b.ID, Input: in})
	if last := s.LastLife(b); last != nil {
		b.game.StepAmong(last, in, s.Surroundings(b, last))
	}
}

// Place runs one input tick of a client-moved player, who ends it at to. If their own move was
// refused, pulledBack raises their count of teleports. That tells their client, and voids the moves
// that are on their way.
func (s *Sim) Place(b *Body, in world.Input, to world.Body, pulledBack bool) {
	if pulledBack {
		b.Warp++
	}
	b.noteKeys(in)
	b.game.PlaceAmong(b.Player, in, to, s.Surroundings(b, b.Player))
	step := record.Step{Player: b.ID, Input: in}
	s.config.Recorder.Place(record.Place{Step: step, To: to, PulledBack: pulledBack})
}

func (b *Body) noteKeys(in world.Input) {
	b.Held = in.Held
	b.Pressed |= in.Pressed
}

// PlaceLastLife is [Sim.Place] for a body's [Sim.LastLife]. It is no part of the world, so nothing is recorded.
func (s *Sim) PlaceLastLife(b *Body, in world.Input, to world.Body) {
	last := s.LastLife(b)
	b.game.PlaceAmong(last, in, to, s.Surroundings(b, last))
}

// Muzzle returns where a shot starts, its cone and which weapon fires it, if the client fires in the given life
// at a subtick of the coming input tick.
func (b *Body) Muzzle(life, subtick uint8, aim world.Aim) (origin world.Vec3, cone world.Cone, weapon int) {
	shooter := b.inLife(life)
	return b.game.Eye(shooter, subtick), b.game.Cone(shooter, aim), shooter.Gun.Weapon
}

// Platform returns the solid object that the body rides in the given life, or zero.
func (b *Body) Platform(life uint8) world.ID { return b.inLife(life).Ride.Platform }

// Fire spends a round for a shot that is fired in the given life, at a subtick of the coming input tick.
// Its errors are those of [world.Game.Fire].
func (s *Sim) Fire(b *Body, life uint8, round record.Fire) error {
	shooter := b.inLife(life)
	if shooter.Life != life {
		return world.ErrDead
	}
	if err := b.game.Fire(shooter, round.Subtick); err != nil {
		return err
	}
	// A last life is no part of the world, so its rounds are not recorded.
	if shooter == b.Player {
		round.Player = b.ID
		s.config.Recorder.Fire(round)
	}
	return nil
}
