package referee

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// An Entity is a player, or anything else that a shot can strike. For a per-bone pose, give it each bone's hitbox anew
// in each frame.
type Entity struct {
	snapshot.Entity
	// Name is what explanations call it. It may be a player's own text, of which 128 bytes are kept.
	Name string
	// Eye is where the entity's shots start, in the world's space. If it is nil, their origins are not checked.
	Eye *world.Vec3
}

// A presence is what the referee keeps of an entity beside its frame.
type presence struct {
	name   string
	hasEye bool
	eye    world.Vec3
	// speed is the mean of the eye's, over about originTime.
	speed      float64
	life, warp uint32
}

const (
	// maxTick is the highest that a recording can hold, and maxTicks the most that a duration can.
	maxTick  = 1<<40 - 1
	maxTicks = 1 << 32
)

// Record adds the frame of a tick, and returns the verdicts of the projectiles that have landed by then. Those are
// good until the next call that returns verdicts. It copies the entities.
//
// Ticks start anywhere from 0 up, must increase, and may skip. A frame has up to 2,048 entities, with 8,192 hitboxes of
// their own in all, and no number beyond ±1,000,000. A frame that is refused changes nothing.
func (r *Referee) Record(tick world.Tick, entities []Entity) ([]Verdict, error) {
	if r.closed {
		return nil, errClosed
	}
	previous := tick
	if newest := r.history.Newest(); newest != nil {
		previous = newest.Tick
	} else {
		r.firstTick = tick
	}
	if tick < 0 || tick > maxTick || tick-r.firstTick > maxTicks {
		return nil, fmt.Errorf("tick %d is out of range; want from 0 to 2^40, and within 2^32 of the first", tick)
	}
	if err := r.copyEntities(entities); err != nil {
		return nil, fmt.Errorf("tick %d: %w", tick, err)
	}
	if err := r.history.Record(tick, r.entities); err != nil {
		return nil, err
	}
	r.notePresent(entities, r.config.TickRate.Duration(tick-previous).Seconds())
	r.adjustHolds(tick - previous)
	r.recording.addFrame()
	r.metrics.Idled(1)
	r.metrics.SetOpen(len(r.players), r.recording.openFiles())
	r.resolver.OrderShots()
	return r.takeVerdicts(), nil
}

// copyEntities sets r.entities, unless one is past a limit.
func (r *Referee) copyEntities(entities []Entity) error {
	if len(entities) > record.MaxEntities {
		return fmt.Errorf("it has %d entities; the limit is %d", len(entities), record.MaxEntities)
	}
	r.entities = r.entities[:0]
	hitboxes := 0
	for i := range entities {
		e := &entities[i]
		hitboxes += len(e.Hitboxes)
		if hitboxes > record.MaxHitboxes {
			return fmt.Errorf("it has more than the limit of %d hitboxes", record.MaxHitboxes)
		}
		if err := r.checkEntity(e); err != nil {
			return fmt.Errorf("entity %d: %w", e.ID, err)
		}
		r.entities = append(r.entities, e.Entity)
	}
	return nil
}

func (r *Referee) checkEntity(e *Entity) error {
	numbers := record.EntityNumbers(&e.Entity)
	switch {
	case !allInRange(numbers[:]):
		return errOutOfRange("its position or pose")
	case e.Eye != nil && !inRange(*e.Eye):
		return errOutOfRange("its eye")
	case e.Rig != nil && !slices.Contains(r.config.Rigs, e.Rig):
		return errors.New("its rig is not among those of the config")
	case hasLongName(e.Collider):
		return fmt.Errorf("its collider's name has over %d bytes", record.MaxName)
	}
	for i := range e.Hitboxes {
		h := &e.Hitboxes[i]
		if len(h.Name) > record.MaxName || hasLongName(h.Collider) {
			return fmt.Errorf("hitbox %.20q: its name has over %d bytes", h.Name, record.MaxName)
		}
		if numbers := record.HitboxNumbers(h); !allInRange(numbers[:]) {
			return errOutOfRange(fmt.Sprintf("hitbox %q", h.Name))
		}
	}
	return nil
}

func hasLongName(c *world.Collider) bool {
	return c != nil && len(c.Hitbox(world.Quat{}).Name) > record.MaxName
}

func errOutOfRange(what string) error {
	return fmt.Errorf("%s has a number that is not finite, or is beyond ±%.0f", what, shots.MaxLength)
}

func allInRange(numbers []*float64) bool {
	return !slices.ContainsFunc(numbers, func(x *float64) bool { return !(math.Abs(*x) <= shots.MaxLength) })
}

func inRange(v world.Vec3) bool {
	return max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) <= shots.MaxLength
}

// notePresent replaces r.present, for a frame that is some seconds after the one before.
func (r *Referee) notePresent(entities []Entity, seconds float64) {
	before := r.present
	r.present = r.spare
	for i := range entities {
		e := &entities[i]
		now := presence{name: e.Name, hasEye: e.Eye != nil, life: e.Life, warp: e.Warp}
		if len(now.name) > record.MaxName {
			now.name = strings.Clone(strings.ToValidUTF8(now.name[:record.MaxName], ""))
		}
		if now.hasEye {
			now.eye = *e.Eye
		}
		if was := before[e.ID]; now.hasEye && was.hasEye && was.life == now.life && was.warp == now.warp {
			// A server may move a player only when a packet comes, so one frame says little of their speed.
			latest := now.eye.Sub(was.eye).Len() / seconds
			now.speed = was.speed + (latest-was.speed)*min(seconds/originTime.Seconds(), 1)
		}
		r.present[e.ID] = now
	}
	clear(before)
	r.spare = before
}
