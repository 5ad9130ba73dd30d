// Package nearby finds what a player's step collides with in a view: the solid objects, and the other players where
// those block. The server and the Go client both call it with the same two frames, and so take the same step.
package nearby

import (
	"cmp"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Finder is for one game. It is not safe for concurrent use.
type Finder struct {
	game      *world.Game
	kinds     *delta.Kinds
	collision world.PlayerCollision

	// Scratch memory. frames holds what is near in a view's two frames, for as long as it takes to blend that.
	frames         *snapshot.Ring
	earlier, later []snapshot.Entity
	picture        []snapshot.Entity
	found          world.Surroundings
}

// Needed reports whether a game's steps can meet anything but the map.
func Needed(game *world.Game) bool {
	return game.Rules().PlayerCollision != world.CollideOff || delta.KindsOf(game).AnySolid()
}

// New returns a finder, or nil for a game that needs none.
func New(game *world.Game, kinds *delta.Kinds) *Finder {
	if !Needed(game) {
		return nil
	}
	return &Finder{game: game, kinds: kinds, collision: game.Rules().PlayerCollision, frames: snapshot.NewRing(game.TickRate())}
}

// A Sight is a view with its two frames, which may be the same.
type Sight struct {
	wire.View
	Earlier, Later *delta.Frame
}

// shown returns the frame that decides which entities there are.
func (s *Sight) shown() *delta.Frame {
	if s.Blend().Frac >= 1 {
		return s.Later
	}
	return s.Earlier
}

// Around returns the surroundings of the next step of the player with an ID. They are good until the next call.
func (f *Finder) Around(id world.ID, p *world.Player, seen Sight) *world.Surroundings {
	f.earlier = f.earlier[:0]
	f.later = f.later[:0]
	f.found = world.Surroundings{Solids: f.found.Solids[:0], Neighbours: f.found.Neighbours[:0]}
	if !p.Alive() {
		return &f.found
	}
	near := search{centre: p.Pos, reach: f.game.StepReach(p), stretch: max(seen.Blend().Frac, 1)}
	f.gatherPlayers(id, p.Team, &seen, &near)
	f.gatherSolids(&seen, &near)
	if len(f.earlier)+len(f.later) == 0 {
		return &f.found
	}

	shown := seen.shown()
	for _, e := range f.blend(seen.View) {
		if e.Collider != nil {
			f.found.Solids = append(f.found.Solids, SolidOf(&e, shown.Object(e.ID)))
			continue
		}
		f.found.Neighbours = append(f.found.Neighbours, world.Neighbour{
			Pos: e.Pos, Vel: shown.Get(e.ID).Velocity(), Crouch: e.Crouch, LowerID: e.ID < id,
		})
	}
	return &f.found
}

// SolidOf returns an entity that has a collider as a solid, with the velocity of a state.
func SolidOf(e *snapshot.Entity, state *delta.State) world.Solid {
	return world.Solid{ID: e.ID, Collider: e.Collider, Pos: e.Pos, Rot: e.Rot, Vel: state.Velocity()}
}

// A search is for what comes within reach of a centre. An entity may be drawn stretch times as far from either of
// its two positions as they are apart.
type search struct {
	centre         world.Vec3
	reach, stretch float64
}

// finds reports whether an entity of some radius can be near, as it goes from one position to another.
func (s *search) finds(from, to world.Vec3, radius float64) bool {
	return from.Sub(s.centre).Len() <= s.reach+float64(to.Sub(from).Len()*s.stretch)+radius
}

// add keeps the two states of an entity, of which one may be nil.
func (f *Finder) add(earlier, later *snapshot.Entity) {
	if earlier != nil {
		f.earlier = append(f.earlier, *earlier)
	}
	if later != nil {
		f.later = append(f.later, *later)
	}
}

func (f *Finder) gatherPlayers(self world.ID, team int, seen *Sight, near *search) {
	if f.collision == world.CollideOff {
		return
	}
	var entities [2]snapshot.Entity
	entityIn := func(frame *delta.Frame, id world.ID, tick world.Tick, e *snapshot.Entity) *snapshot.Entity {
		state := frame.Get(id)
		if state == nil || !state.Alive() || state.Hidden() {
			return nil
		}
		*e = state.Place(id, tick)
		return e
	}
	for id, state := range seen.shown().All() {
		if id != self && state.Alive() && !state.Hidden() && f.blocks(team, state.Team()) {
			earlier, later := entityIn(seen.Earlier, id, seen.From, &entities[0]), entityIn(seen.Later, id, seen.To(), &entities[1])
			if near.finds(cmp.Or(earlier, later).Pos, cmp.Or(later, earlier).Pos, 0) {
				f.add(earlier, later)
			}
		}
	}
}

func (f *Finder) gatherSolids(seen *Sight, near *search) {
	if !f.kinds.AnySolid() {
		return
	}
	var entities [2]snapshot.Entity
	entityIn := func(frame *delta.Frame, id world.ID, e *snapshot.Entity) *snapshot.Entity {
		state := frame.Object(id)
		if state == nil {
			return nil
		}
		*e = f.kinds.Entity(id, state, 0)
		return e
	}
	for id, state := range seen.shown().Objects() {
		kind := f.kinds.Of(id)
		if !kind.Solid {
			continue
		}
		a, b := cmp.Or(seen.Earlier.Object(id), state), cmp.Or(seen.Later.Object(id), state)
		if near.finds(a.ObjectPos(), b.ObjectPos(), kind.Collider.Radius()) {
			f.add(entityIn(seen.Earlier, id, &entities[0]), entityIn(seen.Later, id, &entities[1]))
		}
	}
}

// blend returns the picture of what has been gathered. Recording cannot fail, since the entities are made from whole numbers.
func (f *Finder) blend(view wire.View) []snapshot.Entity {
	f.frames.Reset()
	_ = f.frames.Record(view.From, f.earlier)
	if view.Span > 0 {
		_ = f.frames.Record(view.To(), f.later)
	}
	picture, _ := f.frames.Picture(view.Blend())
	f.picture = picture.Entities(f.picture)
	return f.picture
}

// blocks reports whether two players of some teams block one another.
func (f *Finder) blocks(team, otherTeam int) bool {
	return f.collision == world.CollideAll || f.collision == world.CollideEnemies && (team == 0 || team != otherTeam)
}
