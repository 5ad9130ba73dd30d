package hitreg

import (
	"iter"
	"slices"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Verdict is the outcome of one shot, with the evidence for it.
type Verdict struct {
	// Result is the best of what the shot did, in the order hit, denied, blocked, miss. What a
	// blast does to its own shooter does not count.
	Result Result
	// Denial says why, if the result is [Denied].
	Denial Denial

	// Claimed is the view that the shooter gave, and Granted the one that was
	// judged. Clamp says why they differ, or why the shot's origin was replaced.
	Claimed, Granted snapshot.View
	Clamp            Clamp
	// Rewind is the age of the granted view, and Asked that of the claimed one.
	Rewind, Asked time.Duration
	// Delays splits Asked into its causes.
	Delays Delays
	// Flight is how long a projectile flew, from the granted view on.
	Flight time.Duration
	// Bounces is how many times it bounced. [world.Weapon.Path] gives its whole way.
	Bounces int

	Origin world.Vec3
	// Impacts has one entry for each of the shot's directions. It is empty for a
	// shot that was denied before it was traced, and from [Judge.Blast].
	Impacts []Impact
	// Passages has what the pellets went through before they ended: the first pellet's in order, and so on.
	Passages []Passage
	Blast    Blast
}

// reset empties v for a new shot, and keeps its memory.
func (v *Verdict) reset(origin world.Vec3) {
	*v = Verdict{Origin: origin, Impacts: v.Impacts[:0], Passages: v.Passages[:0], Blast: Blast{Targets: v.Blast.Targets[:0]}}
}

// Clone returns a copy that shares no memory with v.
func (v *Verdict) Clone() Verdict {
	c := *v
	c.Impacts = slices.Clone(v.Impacts)
	c.Passages = slices.Clone(v.Passages)
	c.Blast.Targets = slices.Clone(v.Blast.Targets)
	return c
}

// Strikes yields each [Hit] and each hit that was [Denied]: on the bodies that pellets passed through, on those in
// which they ended, and on those that a blast reached. One target may be struck several times.
func (v *Verdict) Strikes() iter.Seq[*Impact] {
	return func(yield func(*Impact) bool) { v.strikes(yield) }
}

func (v *Verdict) strikes(yield func(*Impact) bool) {
	for i := range v.Passages {
		if im := &v.Passages[i].Impact; im.struck() && !yield(im) {
			return
		}
	}
	for i := range v.Impacts {
		if im := &v.Impacts[i]; im.struck() && !yield(im) {
			return
		}
	}
	for i := range v.Blast.Targets {
		if im := &v.Blast.Targets[i].Impact; im.struck() && !yield(im) {
			return
		}
	}
}

// A Passage is a body or a wall that a pellet went through.
type Passage struct {
	// Pellet is an index into the verdict's Impacts.
	Pellet int
	// Impact is the hit on a body. For a wall it has only Dir, and the Point and Distance at which the pellet went in.
	Impact
	// Thickness is above zero for a wall. Material is the name of its costliest material.
	Thickness float64
	Material  string
	// DamageLeft is the share of its full damage that the pellet had afterwards. It is zero for a wall that was too much
	// for it, which is its last passage.
	DamageLeft float64
}

// A Blast is a shot's burst. Its Radius is zero if there was none.
type Blast struct {
	// Center is a little short of what the shot struck.
	Center world.Vec3
	Radius float64
	// View is the moment of the burst.
	View snapshot.View
	// Targets has those within the radius, the nearest first, up to [MaxBlastTargets].
	Targets []BlastTarget
}

// MaxBlastTargets is the most targets of one blast. Any beyond the nearest are spared.
const MaxBlastTargets = 256

// A BlastTarget is an entity within the radius of a blast.
type BlastTarget struct {
	// Impact has the nearest hitbox that nothing hides, with its nearest Point and that point's Distance, which is
	// zero from inside. If all are hidden, the result is [Blocked]. It then has the nearest hitbox and its
	// Distance, and the Point at which the line to it is stopped.
	Impact
	// ShieldedBy names the material, or the solid entity's hitbox, that kept the blast from a [Blocked] target.
	ShieldedBy string
	// Push is the velocity that the weapon's knockback adds.
	Push world.Vec3
	// Self marks the shooter, who is taken where they are now and not where they were in the view.
	Self bool
}

// Delays are the reasons why a view is old by the time that its shot is judged.
type Delays struct {
	// Ping is the shooter's round trip, without any delay that the server adds.
	Ping time.Duration
	// Interpolation is how far the shooter drew behind the newest snapshot. The
	// judge sets it to what Ping, Queue and Hold leave unexplained.
	Interpolation time.Duration
	// Queue is how long the shot waited for its tick.
	Queue time.Duration
	// Hold is the delay that the server added on purpose, both ways together.
	Hold time.Duration
}

// An Impact is what became of one ray of a shot.
type Impact struct {
	Result Result
	Denial Denial
	Dir    world.Vec3
	// Point and Distance give where the ray, or a sphere's centre, ended, unless it was a [Miss].
	Point    world.Vec3
	Distance float64
	// Target and Hitbox name what was struck. Hitbox is empty for the map, and
	// both are zero for a miss. An entity may have the ID zero, so go by Hitbox.
	Target world.ID
	Hitbox string
	// Damage is set for a [Hit] by a shot that has a weapon.
	Damage int
	// Backstab is set if the hit came from behind, so that [world.Weapon.Backstab] multiplied the damage.
	Backstab bool
	// Near reports whether a ray that missed or was blocked came within
	// [NearMiss] of a target on its way. If so, Nearest names the closest hitbox.
	Near    bool
	Nearest Nearest
}

func (im *Impact) struck() bool { return im.Result == Hit || im.Result == Denied }

// NearMiss is how close a ray must come to a hitbox for its impact to name it,
// in metres.
const NearMiss = 1.0

// Nearest is the hitbox that a ray came closest to.
type Nearest struct {
	Target world.ID
	Hitbox string
	// By is the distance between the ray and the hitbox, in metres.
	By float64
}

// Deny turns the i'th impact into a denial, and brings the result up to date.
// It is for rules that only the caller knows, such as that the target was killed
// earlier in this tick.
func (v *Verdict) Deny(i int, why Denial) { v.DenyStrike(&v.Impacts[i], why) }

// DenyStrike is [Verdict.Deny] for one of v's [Verdict.Strikes].
func (v *Verdict) DenyStrike(im *Impact, why Denial) {
	im.Result = Denied
	im.Denial = why
	im.Damage = 0
	v.updateResult()
}

var rank = [...]int{Miss: 0, Blocked: 1, Denied: 2, Hit: 3}

// updateResult sets the verdict's result and denial from the impact that ranks highest.
func (v *Verdict) updateResult() {
	v.Result = Miss
	v.Denial = NotDenied
	for i := range v.Impacts {
		v.raiseResult(&v.Impacts[i])
	}
	for i := range v.Passages {
		v.raiseResult(&v.Passages[i].Impact)
	}
	for i := range v.Blast.Targets {
		if t := &v.Blast.Targets[i]; !t.Self {
			v.raiseResult(&t.Impact)
		}
	}
}

func (v *Verdict) raiseResult(im *Impact) {
	if rank[im.Result] > rank[v.Result] {
		v.Result = im.Result
		v.Denial = im.Denial
	}
}

// Result is the kind of a verdict or an impact.
type Result uint8

// The results. Their numbers are part of the wire protocol.
const (
	Miss    Result = iota // struck nothing
	Blocked               // struck the map or a solid entity
	Denied                // does not count
	Hit                   // struck a target
)

// Denial is the reason for a [Denied] result.
type Denial uint8

// The denials. Their numbers are part of the wire protocol.
const (
	NotDenied       Denial = iota
	DenyTargetGone         // the target has since died, left or respawned
	DenyShooterDead        // the shooter had died, or fired in an earlier life or on an earlier map
	DenyExpired            // the shot came after its input tick had been spent
	DenyCooldown           // the gun was not ready again
	DenyEmpty              // the gun was empty or reloading
	DenyCover              // the target has since been behind cover for too long
	DenyFrozen             // the game's rules or a pause had frozen the shooter
)

// Clamp is the reason why a shot was not judged exactly as claimed.
type Clamp uint8

// The clamps. Their numbers are part of the wire protocol.
const (
	NotClamped    Clamp = iota
	ClampWindow         // the view is older than the window
	ClampHistory        // the view names a frame that the ring does not hold
	ClampFuture         // the view is of a moment that has not come
	ClampOrigin         // the shooter was mistaken about where its own eye was
	ClampUnsent         // the view names a frame that the shooter was not sent
	ClampSkipped        // the view passes over a nearer frame that the shooter held
	ClampBackward       // the view is older than one that the shooter claimed before
	ClampDrift          // the view has not kept pace with the shooter's input
	ClampOverT          // the view is older than that of a player at T
	ClampForecast       // the shooter drew a forecast, so the shot is judged in the present
)

// Mode is a way to deal with latency.
type Mode uint8

// The modes. Their numbers are part of the wire protocol.
const (
	ModeRewind Mode = iota // judge each shot in its view
	ModeOff                // judge each shot in the present, and mark no clamp
	ModeFixedT             // as ModeRewind, while the server delays players to one round trip, T
)
