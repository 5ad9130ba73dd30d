package cli

import (
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A plainJudge is a [backend] that believes every shot, and keeps nothing but the last half second.
type plainJudge struct {
	history *snapshot.Ring
	judge   *hitreg.Judge
	verdict hitreg.Verdict
	flying  []*projectile
}

// maxFlying is the most projectiles in the air.
const maxFlying = 4096

type projectile struct {
	id      any
	flight  hitreg.Flight
	verdict hitreg.Verdict
}

func (p *projectile) line() verdictLine { return newFlightLine(p.id, &p.verdict, p.flight.Position()) }

func newPlainJudge(s judgeSetup) (*plainJudge, error) {
	history := snapshot.NewRing(s.tickRate)
	judge := hitreg.NewJudge(history, s.walls)
	judge.CoverGrace = s.coverGrace
	if s.window != nil {
		judge.Window = *s.window
	}
	return &plainJudge{history: history, judge: judge}, judge.SetMaterials(s.materials)
}

func (j *plainJudge) record(tick world.Tick, entities []referee.Entity) (answers []any, err error) {
	var frame []snapshot.Entity
	for i := range entities {
		frame = append(frame, entities[i].Entity)
	}
	if err := j.history.Record(tick, frame); err != nil {
		return nil, err
	}
	j.flying = slices.DeleteFunc(j.flying, func(p *projectile) bool {
		landed := j.judge.Fly(&p.flight, tick, &p.verdict)
		if landed {
			answers = append(answers, p.line())
		}
		return landed
	})
	return answers, nil
}

func (j *plainJudge) attack(a *attack) (answers []any, err error) {
	switch {
	case a.blast:
		err = j.judge.Blast(&a.Shot, &j.verdict)
	case a.isProjectile():
		return j.launch(a)
	default:
		err = j.judge.Judge(&a.Shot, &j.verdict)
	}
	if err != nil {
		return nil, err
	}
	return []any{a.line(&j.verdict)}, nil
}

// launch answers at once only if the projectile lands before it has caught up with the newest frame.
func (j *plainJudge) launch(a *attack) (answers []any, err error) {
	if len(j.flying) == maxFlying {
		return nil, fmt.Errorf("%d projectiles are in the air, which is the limit", maxFlying)
	}
	p := &projectile{id: a.id}
	p.flight, err = j.judge.Launch(&a.Shot, &p.verdict)
	if err != nil {
		return nil, err
	}
	if j.judge.Fly(&p.flight, j.history.Newest().Tick, &p.verdict) {
		return []any{p.line()}, nil
	}
	j.flying = append(j.flying, p)
	return nil, nil
}

func (j *plainJudge) finish() (answers []any, err error) {
	for _, p := range j.flying {
		line := p.line()
		line.Flying = true
		answers = append(answers, line)
	}
	return answers, nil
}
