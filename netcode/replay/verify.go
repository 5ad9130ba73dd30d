package replay

import (
	"errors"
	"fmt"
	"maps"
	"reflect"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// A Mismatch is the first place where running a match again differs from its recording.
type Mismatch struct {
	Tick world.Tick
	What string
}

func (m *Mismatch) Error() string { return fmt.Sprintf("tick %d differs: %s", m.Tick, m.What) }

// Verified counts what was found to match.
type Verified struct {
	Ticks int `json:"ticks"`
	Shots int `json:"shots"`
}

// Verify runs the match again from its recorded inputs, and checks each tick's hash
// and frame, and each shot's origin and verdict. What a game type's hooks did, and where
// the objects were, is taken as recorded, so it needs none of their code. It stops at the first [*Mismatch].
// If the error wraps [ErrCutOff] or [ErrDamaged] instead, all that is there matches.
//
// A referee's file has no inputs, so only its verdicts are checked.
func (r *Recording) Verify() (Verified, error) {
	if r.Lockstep {
		return Verified{}, fmt.Errorf("%s: it is of a lockstep room, which only its own game can run again", r.path)
	}
	if r.welcome.Revision > world.NewestRevision() {
		return Verified{}, fmt.Errorf("%s: it was played under revision %d of the rules, and this Hindsight has up to revision %d; use a newer one",
			r.path, r.welcome.Revision, world.NewestRevision())
	}
	if r.Referee {
		return r.verifyVerdicts()
	}
	config := sim.Config{Game: r.game.AtRevision(r.welcome.Revision), Seed: r.welcome.Seed, SnapshotRate: r.welcome.SnapshotRate}
	restored, err := sim.Restore(config, r.header)
	if err != nil {
		return Verified{}, fmt.Errorf("%s: its match cannot be run again: %w", r.path, err)
	}
	v := verifier{sim: restored, fired: map[shotKey]firedRound{}, judged: map[shotKey]earlyVerdict{}}
	err = r.walk(func(w *walk, next record.Record, shot *Shot) error {
		tick := v.sim.NextFrame()
		difference := v.check(w, next, shot)
		if difference == nil {
			return nil
		}
		what := difference.Error()
		if v.sawUnknown {
			what += "; the file has records that only a newer Hindsight knows, which may be why"
		}
		return &Mismatch{Tick: tick, What: what}
	})
	return v.Verified, err
}

// A verifier replays records in the same simulation as a live match runs, and compares the outcome with
// the recording. The errors of its methods say what differs.
type verifier struct {
	Verified
	sim *sim.Sim
	// fired has the rounds that await their verdicts.
	fired map[shotKey]firedRound
	// judged has the shots that got their verdicts ahead of their input ticks, and await their rounds.
	judged     map[shotKey]earlyVerdict
	sawUnknown bool
}

// An earlyVerdict is a verdict that came before its round was fired.
type earlyVerdict struct {
	origin world.Vec3
	// keptUntil counts the ticks that were run, because a server that stalls skips tick numbers.
	keptUntil int
}

type shotKey struct {
	player world.ID
	number uint32
}

type firedRound struct {
	origin world.Vec3
	// deadline is the last tick in which the verdict may come.
	deadline world.Tick
	// inEarlierFile is set if the verdict may also have come before this file began.
	inEarlierFile bool
}

func (v *verifier) check(w *walk, next record.Record, shot *Shot) error {
	switch r := next.(type) {
	case *record.Unknown:
		v.sawUnknown = true
	case *record.Fire:
		if err := v.noteRound(r); err != nil {
			return err
		}
	case *record.Shot:
		if err := v.checkShot(shot); err != nil {
			return err
		}
	case *record.Frame:
		if r.Tick <= w.header.Tick {
			v.sim.RestoreFrame(r.Tick, w.latestFrame())
			return nil
		}
		return v.checkTick(r, w)
	}
	return v.sim.Replay(next)
}

func (v *verifier) noteRound(r *record.Fire) error {
	key := shotKey{r.Player, r.Number}
	verdict, judged := v.judged[key]
	delete(v.judged, key)
	b := v.sim.Body(r.Player)
	if b == nil || r.Displaced {
		return nil // the simulation refuses a record without a body
	}
	game := b.Game()
	round := firedRound{origin: game.Eye(b.Player, r.Subtick), deadline: v.sim.NextFrame(), inEarlierFile: r.Early && v.Ticks < int(game.TickRate())}
	if r.Early && judged {
		return checkOrigin(r.Player, round.origin, verdict.origin)
	}
	if game.Weapon(b.Player).Speed > 0 {
		round.deadline += game.TickRate().Ticks(world.MaxFlight) + 1
	}
	v.fired[key] = round
	return nil
}

func checkOrigin(shooter world.ID, got, recorded world.Vec3) error {
	if got != recorded {
		return fmt.Errorf("a shot of player %d starts at %v, and was recorded at %v", shooter, got, recorded)
	}
	return nil
}

func (v *verifier) checkShot(shot *Shot) error {
	key := shotKey{shot.Shooter, shot.shot.Number}
	switch round, fired := v.fired[key]; {
	case shot.shot.ByLogic:
	case fired:
		delete(v.fired, key)
		if err := checkOrigin(shot.Shooter, round.origin, shot.Verdict.Origin); err != nil {
			return err
		}
	default:
		// No round follows if the shot was denied, or if its shooter is killed first.
		v.judged[key] = earlyVerdict{origin: shot.Verdict.Origin, keptUntil: v.Ticks + int(shot.recording.TickRate)}
	}
	if err := shot.checkVerdict(); err != nil {
		return err
	}
	v.Shots++
	return nil
}

// checkVerdict judges a shot again, and says how that differs from its recording.
func (s *Shot) checkVerdict() error {
	again, err := s.Rejudge(Changes{})
	switch {
	case errors.Is(err, ErrNoHistory):
		// Part of its flight is in another file, so its verdict is taken as recorded.
	case err != nil:
		return fmt.Errorf("shot %d cannot be judged: %w", s.ID, err)
	case !reflect.DeepEqual(again.Verdict, s.Verdict):
		return fmt.Errorf("shot %d is judged as %+v, and was recorded as %+v", s.ID, again.Verdict, s.Verdict)
	}
	return nil
}

func (v *verifier) checkTick(r *record.Frame, w *walk) error {
	maps.DeleteFunc(v.judged, func(_ shotKey, shot earlyVerdict) bool { return shot.keptUntil <= v.Ticks })
	maps.DeleteFunc(v.fired, func(_ shotKey, round firedRound) bool { return round.inEarlierFile && round.deadline <= r.Tick })
	for _, round := range v.fired {
		if round.deadline <= r.Tick {
			return errors.New("a round was fired that has no verdict")
		}
	}
	v.sim.RestoreObjects(w.latestFrame())
	if err := v.sim.Replay(r); err != nil {
		return err
	}
	if recorded := w.latestFrame(); !v.sim.Frame().SamePlayers(recorded) {
		if err := v.findWrongPlayer(recorded, w.header.FirstCodec); err != nil {
			return err
		}
	}
	if hash := v.sim.Hash(); hash != r.Hash {
		return fmt.Errorf("the world's hash is %016x, and was recorded as %016x", hash, r.Hash)
	}
	v.Ticks++
	return nil
}

// findWrongPlayer names a player in whom the simulation's frame differs from the recorded one.
func (v *verifier) findWrongPlayer(recorded *delta.Frame, firstCodec bool) error {
	for id, got := range v.sim.Frame().All() {
		if want := recorded.Get(id); want == nil || !got.SameAs(want, firstCodec) {
			return fmt.Errorf("player %d is not as the recorded frame has them", id)
		}
	}
	for id := range recorded.All() {
		if v.sim.Body(id) == nil {
			return fmt.Errorf("the recorded frame has player %d, who is not in the match", id)
		}
	}
	return nil
}
