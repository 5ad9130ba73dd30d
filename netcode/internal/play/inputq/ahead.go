package inputq

import (
	"slices"

	"github.com/hindsight/hindsight/world"
)

// AheadUntil looks for shots that could be fired early, in the given number of input ticks from [Queue.Next] on. It returns
// the tick after the last such shot, or [Queue.Next] if there is none. Call it after the steps of a tick.
func (q *Queue) AheadUntil(ticks world.Tick) world.Tick {
	end := q.next
	for i := q.fired; i < len(q.triggers); i++ {
		switch t := &q.triggers[i]; {
		case t.Tick < q.next:
			return q.next // one that has expired must get its verdict first
		case !t.FiredEarly && t.Tick < q.next+ticks:
			end = t.Tick + 1
		}
	}
	return end
}

// Peek returns an input tick before [Queue.AheadUntil], and leaves it in the queue. Its Late is negative if it is not due.
// The caller may set FiredEarly and EarlyOrigin in its triggers.
func (q *Queue) Peek(tick world.Tick) Step {
	s := Step{Tick: tick, Late: q.due - 1 - tick}
	q.fill(&s)
	waiting := q.triggers[q.fired:]
	s.Triggers = cutThrough(&waiting, tick, func(t *Trigger) world.Tick { return t.Tick })
	return s
}

// OwesRounds reports whether a shot has been judged whose input tick has yet to run.
func (q *Queue) OwesRounds() bool {
	return slices.ContainsFunc(q.triggers[q.fired:], func(t Trigger) bool { return t.FiredEarly })
}
