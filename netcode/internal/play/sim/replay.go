package sim

import (
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// Restore returns the simulation that a file of a recording starts with. It is for [Sim.Replay].
// It runs no movers, and has no scores or fields of a game's own. Its objects come from [Sim.RestoreObjects].
func Restore(c Config, header *record.Header) (*Sim, error) {
	w, err := world.Restore(c.Game, header.World)
	if err != nil {
		return nil, err
	}
	s := newSim(c, w, header.Tick, header.MatchTick)
	for id := range w.Players() {
		s.addBody(id)
	}
	return s, nil
}

// RestoreFrame gives a restored simulation one of the frames up to its latest tick, in their order. Steps
// collide in those, and dead reckoning goes on from the last.
func (s *Sim) RestoreFrame(tick world.Tick, f *delta.Frame) {
	s.frame.CopyFrom(f)
	s.keepFrame(tick)
}

// RestoreObjects gives a restored simulation the objects of the frame that it is about to store.
func (s *Sim) RestoreObjects(f *delta.Frame) { s.frame.CopyObjectsFrom(f) }

// Replay makes the call that wrote a record. A frame's record runs the end of a tick. Replay returns
// an error if the match could not have written the record here.
func (s *Sim) Replay(r record.Record) error {
	switch r := r.(type) {
	case *record.Settings:
		return s.replaySettings(r)
	case *record.Join:
		return s.replayJoin(r)
	case *record.Shot:
		if r.Ended > s.tick { // a verdict can also be given between two ticks, as when a match is closed
			s.ensureTick()
		}
		s.ApplyShot((*shots.Shot)(r))
	case *record.Hurt:
		s.Hurt(Damage{Victim: r.Victim, Attacker: r.Attacker, Amount: r.Amount})
	case *record.NextMatch:
		s.ensureTick()
		s.NextMatch()
	case *record.Pause:
		s.replayPause(r)
	case *record.Skip:
		s.Skip(r.Ticks)
	case *record.Frame:
		s.ensureTick()
		s.EndTick()
	case record.Action:
		b := s.Body(r.Actor())
		if b == nil {
			return errors.New("a player acts who is not in the match")
		}
		return s.replayAction(b, r)
	}
	return nil
}

// ensureTick begins a tick unless one is running. No record marks the beginning: it is just before
// the first record of something that happens only in a tick.
func (s *Sim) ensureTick() {
	if !s.running {
		s.BeginTick()
	}
}

func (s *Sim) replaySettings(r *record.Settings) error {
	values, err := r.Values()
	if err != nil {
		return err
	}
	live, err := settings.FromValues(values)
	if err != nil {
		return fmt.Errorf("a setting cannot be read: %w", err)
	}
	s.Apply(&live)
	return nil
}

func (s *Sim) replayJoin(r *record.Join) error {
	if r.Present {
		return nil
	}
	if len(s.bodies) == world.MaxPlayers {
		return fmt.Errorf("player %d joined a full match", r.Player)
	}
	b := s.Join(r.Name, r.Carryover, 0)
	if b.ID != r.Player {
		return fmt.Errorf("player %d joined as %d", r.Player, b.ID)
	}
	b.Life = r.Life
	b.Shots = r.Shots
	return nil
}

func (s *Sim) replayAction(b *Body, r record.Action) error {
	switch r := r.(type) {
	case *record.Revision:
		if r.Revision > s.config.Game.Revision() {
			return fmt.Errorf("player %d steps under revision %d of the rules, which the match lacks", b.ID, r.Revision)
		}
		s.SetRevision(b, r.Revision)
	case *record.Leave:
		s.Leave(b)
	case *record.Bench:
		if r.Back {
			s.Unbench(b)
		} else {
			s.Bench(b)
		}
	case *record.Spawn:
		s.Spawn(b, r.At)
	case *record.Teleport:
		s.Teleport(b, r.At)
	case *record.Edit:
		if teams := s.rules.Teams; r.Team > teams || r.Team < min(teams, 1) {
			return fmt.Errorf("player %d is put on team %d, which the match lacks", b.ID, r.Team)
		}
		s.applyEdit(b, r)
	case *record.SetRig:
		if r.Rig > len(s.rules.MoreRigs) {
			return fmt.Errorf("player %d is given rig %d, which the match lacks", b.ID, r.Rig+1)
		}
		s.SetRig(b, r.Rig)
	case *record.PinTeam:
		s.PinTeam(b, r.Team)
	case *record.Play:
		s.Play(b, r.Clip)
	default:
		return s.replayInput(b, r)
	}
	return nil
}

// replayInput takes the records of an input tick.
func (s *Sim) replayInput(b *Body, r record.Action) error {
	switch r := r.(type) {
	case *record.View:
		s.ensureTick()
		s.SetView(b, wire.View{From: s.tick - r.Age, Span: r.Span, Offset: r.Offset})
	case *record.Step:
		s.ensureTick()
		s.Step(b, r.Input)
	case *record.Place:
		s.ensureTick()
		s.Place(b, r.Input, r.To, r.PulledBack)
	case *record.Fire:
		s.ensureTick()
		b.lastLife = lastLife{} // only the world's own rounds are recorded
		if err := s.Fire(b, b.Life, *r); err != nil {
			return fmt.Errorf("player %d cannot fire: %w", b.ID, err)
		}
	}
	return nil
}
