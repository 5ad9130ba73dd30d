package shots

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// LiveState is the state of a match during a tick, which no frame holds yet.
type LiveState interface {
	// Tick returns the tick that is running or, between two ticks, the one that ran last.
	Tick() world.Tick
	// MatchSeed returns the seed of spread.
	MatchSeed() uint64
	// Life returns the count of a player's lives, and whether they are there and alive.
	Life(world.ID) (life uint8, alive bool)
	// Gone reports whether a target of the newest frame has since died, left or respawned.
	Gone(world.ID) bool
	// KilledOn returns the tick in which a life was ended by a shot, if it can still fire back.
	KilledOn(id world.ID, life uint8) (world.Tick, bool)
}

// Config is what a [Resolver] needs. Every field but Explains is required.
type Config struct {
	Game    *world.Game
	History *snapshot.Ring
	State   LiveState
	// Settings are read at each shot.
	Settings *settings.Live
	// FirstTick is the number of the match's first tick. Ties are broken by the ticks since.
	FirstTick world.Tick
	// Launched is told of each projectile as it sets out.
	Launched func(*Shot)
	// Explains makes the resolver also judge each clamped shot in its claimed view, for [Resolver.Unclamped].
	Explains bool
}

// A Resolver takes the shots of a live match to their verdicts. It does not allocate once it has
// warmed up.
type Resolver struct {
	Config
	rules    world.Rules
	judge    *hitreg.Judge
	examiner *examiner

	// queued has the shots of the tick that is running, and flying the projectiles, oldest first.
	queued, flying []*pending
	// due has the shots that [Resolver.NextVerdict] is working through, and next is its index in them.
	due  []*pending
	next int
	// inAir counts the projectiles that each player has up, if they have any.
	inAir map[world.ID]int
	// verdicts counts the verdicts of the current match.
	verdicts int

	// Scratch memory.
	spare []*pending
	near  []snapshot.Candidate
}

// A pending shot has no verdict yet.
type pending struct {
	Shot
	denial hitreg.Denial
	// weapon holds the weapon of a referee's [Attack], which is not in the rules.
	weapon world.Weapon
	// flight is set once a projectile is launched.
	flight   hitreg.Flight
	launched bool
	// unclamped is nil unless the shot was clamped. spareUnclamped keeps its memory from one shot to the next.
	unclamped, spareUnclamped *unclampedShot

	// age and tieBreak order the shots of a tick.
	age      time.Duration
	tieBreak uint64

	// life, moment and newsDelay decide whether the shot counts if its shooter has been killed.
	life      uint8
	moment    int64
	newsDelay time.Duration
}

// NewResolver returns a resolver with no shot pending.
func NewResolver(c Config) *Resolver {
	e := newExaminer(c.History, c.Game)
	return &Resolver{Config: c, rules: c.Game.Rules(), judge: e.judge, examiner: e, inAir: map[world.ID]int{}}
}

// Add queues a shot of the tick that is running. It keeps nothing of f.
func (r *Resolver) Add(f *Firing) {
	tick := r.State.Tick()
	seed := r.State.MatchSeed()
	grant := f.grant(tick)

	p := r.takeSpare()
	p.Shot = Shot{
		Number: f.Number,
		Query: hitreg.Shot{
			Shooter:  f.Shooter,
			Platform: f.Platform,
			Unseen:   append(p.Query.Unseen[:0], f.Unseen...),
			Origin:   f.Origin,
			Dirs:     p.Query.Dirs[:0],
			View:     &p.View,
			Tick:     tick,
			Delays:   f.Delays,
		},
		View:       f.Claimed,
		Weapon:     f.Weapon,
		Limits:     f.limits(r.Settings),
		Claimed:    f.Claimed,
		Asked:      f.Asked,
		ClaimClamp: grant.Clamp,
		Verdict:    Emptied(&p.Verdict),
		ByLogic:    f.ByLogic,
		Explosion:  f.Explosion,
		Late:       f.Late,
		Aim:        f.Aim,
		Changes:    p.Changes[:0],
	}
	r.arm(p, f)
	if !r.rules.FriendlyFire {
		p.Query.Team = f.Team
	}
	if grant.Clamp != hitreg.NotClamped {
		age := float64(int64(tick)*world.Subticks-grant.Moment) / world.Subticks
		p.View, _ = r.History.ViewAt(tick, age)
	} else if f.Mispredicted {
		p.ClaimClamp = hitreg.ClampOrigin
	}
	if f.Filters != [2]*delta.Filter{} {
		r.addUnseenObjects(&p.Shot, f)
	}

	p.denial = f.denial()
	p.launched = false
	p.unclamped = nil
	p.age = f.Age
	p.tieBreak = world.MatchSeed(world.MatchSeed(seed, uint32(tick-r.FirstTick)), uint32(f.Shooter))
	p.life = f.Life
	p.moment = grant.Moment
	p.newsDelay = f.NewsDelay
	r.queued = append(r.queued, p)
}

// arm gives a shot its weapon and its directions.
func (r *Resolver) arm(p *pending, f *Firing) {
	q := &p.Query
	if f.Attack == nil {
		q.Weapon = &r.rules.Weapons[f.Weapon]
		q.Dirs = f.Cone.Scatter(q.Dirs, q.Weapon.Pellets, r.State.MatchSeed(), f.Shooter, f.Number)
		return
	}
	p.weapon = f.Attack.Weapon
	p.Aimed = f.Attack.Aimed
	p.Strayed = f.Attack.Strayed
	q.Weapon = &p.weapon
	q.Dirs = append(q.Dirs, f.Attack.Dirs...)
}

// addUnseenObjects has a shot pass through the objects that its shooter was not sent. There may be
// thousands, so it lists only those near the shot.
func (r *Resolver) addUnseenObjects(s *Shot, f *Firing) {
	picture, _ := r.History.Picture(s.View)
	for _, dir := range s.Query.Dirs {
		r.near = picture.Near(r.near[:0], world.Ray{Origin: s.Query.Origin, Dir: dir}, hitreg.NearMiss+s.Query.Weapon.Radius)
		for i := range r.near {
			if id := r.near[i].ID; delta.IsObject(id) && f.withholds(id) && !slices.Contains(s.Query.Unseen, id) {
				s.Query.Unseen = append(s.Query.Unseen, id)
			}
		}
	}
}

func (r *Resolver) takeSpare() *pending {
	last := len(r.spare) - 1
	if last < 0 {
		return new(pending)
	}
	p := r.spare[last]
	r.spare = r.spare[:last]
	return p
}

// OrderShots makes the tick's shots due: first the projectiles in flight, and then the queued shots, the
// earliest trigger first.
func (r *Resolver) OrderShots() {
	r.due = append(r.due, r.flying...)
	r.flying = r.flying[:0]
	r.OrderQueued()
}

// OrderQueued is [Resolver.OrderShots] without the projectiles in flight, for when no frame has come since they moved.
func (r *Resolver) OrderQueued() {
	slices.SortStableFunc(r.queued, func(a, b *pending) int {
		return cmp.Or(cmp.Compare(b.age, a.age), cmp.Compare(a.tieBreak, b.tieBreak))
	})
	r.due = append(r.due, r.queued...)
	r.queued = r.queued[:0]
}

// NextVerdict judges the shots that are due until one has a verdict, and returns that shot. It returns nil
// when none is left. The caller must apply the shot's damage before it calls again, since that bears on the
// next verdict. The shot is good until the next call of NextVerdict or Add.
func (r *Resolver) NextVerdict() *Shot {
	for r.next < len(r.due) {
		p := r.due[r.next]
		r.next++
		wasFlying := p.launched && !p.Cancelled
		if wasFlying {
			r.countLanding(p.Query.Shooter)
		}
		decided := r.decide(p)
		if decided {
			return r.conclude(p)
		}
		r.flying = append(r.flying, p)
		r.inAir[p.Query.Shooter]++
		if !wasFlying {
			r.limitProjectiles(p.Query.Shooter)
		}
	}
	r.due = r.due[:0]
	r.next = 0
	return nil
}

// decide gives a shot its verdict. It reports false for a projectile that has further to fly.
func (r *Resolver) decide(p *pending) bool {
	if p.Cancelled {
		return true
	}
	if p.launched {
		return r.flyOn(p)
	}
	if p.denial == hitreg.NotDenied && !p.Explosion && !r.shooterLives(p) && !r.trades(p) {
		p.denial = hitreg.DenyShooterDead
	}
	if p.denial != hitreg.NotDenied {
		p.deny(p.denial)
		return true
	}
	flight, err := p.judge(r.judge)
	if err != nil {
		// No client can cause this, since every number in a shot is made from whole numbers.
		panic("shots: " + err.Error())
	}
	r.startUnclamped(p)
	if !p.IsProjectile() {
		return true
	}
	p.flight = flight
	p.launched = true
	r.Launched(&p.Shot)
	return r.flyOn(p)
}

func (r *Resolver) flyOn(p *pending) (landed bool) {
	p.unclamped.flyOn(r.judge, r.State.Tick())
	return p.fly(r.judge, &p.flight, r.State.Tick())
}

func (r *Resolver) shooterLives(p *pending) bool {
	life, alive := r.State.Life(p.Query.Shooter)
	return alive && life == p.life
}

// trades reports whether a shot by a player who has been killed still counts: it was fired before
// the news could have reached them, at a picture from before their death.
func (r *Resolver) trades(p *pending) bool {
	killedOn, mayFire := r.State.KilledOn(p.Query.Shooter, p.life)
	if !mayFire {
		return false
	}
	sinceDeath := r.Game.TickRate().Duration(r.State.Tick() - killedOn)
	return sinceDeath < p.newsDelay && p.moment < int64(killedOn)*world.Subticks
}

func (r *Resolver) conclude(p *pending) *Shot {
	p.denyGoneTargets(r.State.Gone)
	p.unclamped.conclude(r.State.Tick(), r.State.Gone)
	r.verdicts++
	p.ID = r.verdicts
	p.Ended = r.State.Tick()
	r.spare = append(r.spare, p)
	return &p.Shot
}

// RestartIDs numbers verdicts from 1 again, for a new match.
func (r *Resolver) RestartIDs() { r.verdicts = 0 }
