package shots

import (
	"slices"

	"github.com/hindsight/hindsight/world"
)

// The most projectiles that can be in the air.
const (
	maxPerPlayer = 128
	maxPerMatch  = 2048
)

// limitProjectiles follows a launch. If the shooter has too many in the air, it cancels their oldest. If the match
// has, it cancels the oldest of whoever has the most.
func (r *Resolver) limitProjectiles(shooter world.ID) {
	if r.inAir[shooter] <= maxPerPlayer {
		if len(r.flying) <= maxPerMatch {
			return
		}
		shooter = r.busiestShooter()
	}
	oldest := slices.IndexFunc(r.flying, func(p *pending) bool { return p.Query.Shooter == shooter })
	r.cancel(r.flying[oldest])
	r.flying = slices.Delete(r.flying, oldest, oldest+1)
}

// busiestShooter returns the lowest ID among those who have the most projectiles in the air.
func (r *Resolver) busiestShooter() (busiest world.ID) {
	most := 0
	for id, count := range r.inAir {
		if count > most || count == most && id < busiest {
			busiest = id
			most = count
		}
	}
	return busiest
}

func (r *Resolver) countLanding(shooter world.ID) {
	r.inAir[shooter]--
	if r.inAir[shooter] == 0 {
		delete(r.inAir, shooter)
	}
}

// CancelProjectiles makes one shooter's projectiles due, as misses.
func (r *Resolver) CancelProjectiles(shooter world.ID) {
	r.flying = slices.DeleteFunc(r.flying, func(p *pending) bool {
		if p.Query.Shooter != shooter {
			return false
		}
		r.cancel(p)
		return true
	})
}

// CancelAll makes every projectile due, as a miss.
func (r *Resolver) CancelAll() {
	for _, p := range r.flying {
		r.cancel(p)
	}
	r.flying = r.flying[:0]
}

func (r *Resolver) cancel(p *pending) {
	p.Cancelled = true
	r.countLanding(p.Query.Shooter)
	r.due = append(r.due, p)
}
