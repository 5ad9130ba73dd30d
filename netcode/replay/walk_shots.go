package replay

import (
	"errors"
	"fmt"
	"iter"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// noteDamage adds to the latest shot what game logic made of its damage.
func (w *walk) noteDamage(r *record.Hurt) {
	shot := w.lastShot
	w.hurting = nil
	if shot == nil || r.Shot != shot.ID {
		return
	}
	w.hurting = shot
	if r.Amount == r.Judged {
		return
	}
	if v := &shot.Verdict; len(shot.Changes) < len(v.Impacts)+len(v.Passages)+len(v.Blast.Targets) {
		shot.Changes = append(shot.Changes, shots.DamageChange{Victim: r.Victim, Judged: r.Judged, Dealt: r.Amount, Reason: r.Reason})
	}
}

func (w *walk) noteKill(victim world.ID) {
	w.gone = with(w.gone, victim, true)
	if w.hurting != nil && victim >= 1 && victim <= world.MaxPlayers {
		w.hurting.Killed.Add(victim)
	}
}

// noteTimingOf takes a shooter's timing from their shot, in a file that has no other.
func (w *walk) noteTimingOf(s *shots.Shot) {
	if d := s.Query.Delays; !w.hasTimings && d.Ping > 0 {
		w.timings[s.Query.Shooter] = record.Timing{Player: s.Query.Shooter, Lead: max(d.Ping+d.Queue+d.Hold, 0), ViewAge: s.Asked}
	}
}

// timingsOf returns the timing of each player whom a shot struck.
func (w *walk) timingsOf(v *hitreg.Verdict) (timings []record.Timing) {
	for im := range v.Strikes() {
		if timing, known := w.timings[im.Target]; known {
			timings = append(timings, timing)
		}
	}
	return timings
}

func (w *walk) newShot(r *shots.Shot) (*Shot, error) {
	fired := r.Query.Tick
	endsNow := r.Ended == w.lastTick || r.Ended == w.lastTick+1
	if r.Weapon >= len(w.Rules.Weapons) || !endsNow || fired > r.Ended || fired < r.Ended-w.shotSpan() {
		return nil, fmt.Errorf("shot %d has an unknown weapon, or is out of its place", r.ID)
	}
	r.Query.Weapon = &w.Rules.Weapons[r.Weapon]
	if want := max(r.Query.Weapon.Pellets, 1); len(r.Query.Dirs) != want {
		return nil, fmt.Errorf("shot %d has %d pellets, and its weapon fires %d", r.ID, len(r.Query.Dirs), want)
	}
	return w.shotIn(r, w.oldestInRing(fired)), nil
}

// shotIn returns a record's shot, given the oldest frame that the judge had.
func (w *walk) shotIn(r *shots.Shot, oldest *frameNode) *Shot {
	fired := r.Query.Tick
	w.noteTimingOf(r)
	return &Shot{
		ID: r.ID, Match: w.Match, Tick: fired, Time: w.matchTime(fired), Shooter: r.Query.Shooter, Weapon: r.Query.Weapon,
		Date: w.MatchStarted.Add(w.matchTime(fired) + w.clockShift), Settings: w.settings, Verdict: r.Verdict,
		recording: w.Recording, shot: r, names: w.names, gone: w.gone, oldest: oldest, frames: w.frames,
		victims: w.timingsOf(&r.Verdict),
	}
}

// oldestInRing returns the oldest frame that the ring held during a tick, or nil if the file lacks it.
func (w *walk) oldestInRing(during world.Tick) *frameNode {
	if len(w.recent) == 0 {
		return nil
	}
	// Early in a match's life, the ring holds less than the window.
	first := w.recent[0].tick
	oldest := max(during-1-w.TickRate.Ticks(hitreg.MaxWindow), first)
	inEarlierFile := oldest == first && during <= w.header.Tick
	if inEarlierFile || oldest > w.lastTick {
		return nil
	}
	return w.recent[oldest-first]
}

// maxWaiting bounds the shots that are held back for the frames after them.
const maxWaiting = 100_000

// Shots visits the verdicts in the order that they were given. If the file ends
// before it should, the last visit has only an error.
func (r *Recording) Shots() iter.Seq2[*Shot, error] {
	return func(yield func(*Shot, error) bool) {
		// Under other settings a projectile may fly on, so each shot waits until those frames are read.
		var waiting []*Shot
		err := r.walk(func(w *walk, _ record.Record, s *Shot) error {
			if s != nil {
				waiting = append(waiting, s)
			}
			for len(waiting) > maxWaiting || len(waiting) > 0 && waiting[0].Tick+r.shotSpan() < w.lastTick {
				if !yield(waiting[0], nil) {
					return errStop
				}
				waiting[0] = nil // so that its frames can be freed
				waiting = waiting[1:]
			}
			return nil
		})
		if errors.Is(err, errStop) {
			return
		}
		for _, s := range waiting {
			if !yield(s, nil) {
				return
			}
		}
		if err != nil {
			yield(nil, err)
		}
	}
}
