package hooks

import "time"

// A timer adds up the time that hooks take. One that runs inside another counts as part of that one.
type timer struct {
	running string
	began   time.Duration

	total, longest time.Duration
	slowest        string
}

// enter is called before a hook, and leave after it. If the hook panics, the runner is not used again.
func (r *Runner) enter(hook string) {
	r.depth++
	if r.depth == 1 {
		r.timer.running = hook
		r.timer.began = r.Clock()
	}
}

func (r *Runner) leave() {
	r.depth--
	if r.depth > 0 {
		return
	}
	t := &r.timer
	took := r.Clock() - t.began
	t.total += took
	r.untaken += took
	if took > t.longest {
		t.longest = took
		t.slowest = t.running
	}
}

// TakeTime returns how long the hooks have taken since it was last called. The runner may be nil.
func (r *Runner) TakeTime() time.Duration {
	if r == nil {
		return 0
	}
	took := r.untaken
	r.untaken = 0
	return took
}

// ReportIfSlow tells the observer if the hooks since its last call have taken longer than a tick lasts.
func (r *Runner) ReportIfSlow() {
	if r.timer.total > r.Sim.Game().TickRate().Duration(1) {
		r.Observer.SlowHooks(r.timer.slowest, r.timer.total)
	}
	r.timer = timer{}
}
