package inputq

import (
	"iter"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// Ahead visits the input ticks that have come and have yet to run, up to the last of the next few that has a shot
// still to be judged. It takes nothing out of the queue, and a step's Late is negative if it is not due. The caller may
// set the Judged and the From of a step's triggers. Call it after the steps of a tick.
func (q *Queue) Ahead(ticks world.Tick) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		waiting := q.triggers[q.fired:]
		if len(waiting) == 0 || waiting[0].Tick < q.next {
			return // one that has expired must get its verdict first
		}
		end := q.next
		for i := range waiting {
			if t := &waiting[i]; !t.Judged && t.Tick < q.next+ticks {
				end = t.Tick + 1
			}
		}
		for tick := q.next; tick < end; tick++ {
			s := Step{Tick: tick, Late: q.due - 1 - tick}
			q.fill(&s)
			s.Triggers = cutThrough(&waiting, tick, func(t *Trigger) world.Tick { return t.Tick })
			if !yield(s) {
				return
			}
		}
	}
}

// owesRounds reports whether a shot has been judged whose input tick has yet to run.
func (q *Queue) owesRounds() bool {
	return slices.ContainsFunc(q.triggers[q.fired:], func(t Trigger) bool { return t.Judged })
}
