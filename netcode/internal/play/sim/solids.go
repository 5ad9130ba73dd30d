package sim

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/movers"
	"github.com/hindsight/hindsight/netcode/internal/play/nearby"
	"github.com/hindsight/hindsight/world"
)

// solids is what a simulation keeps so that steps can collide with solid objects and with other players.
type solids struct {
	// finder is nil if steps meet only the map. Nothing else here is then used.
	finder *nearby.Finder
	// frames has those that a step's view may name. It has every one from firstFrame on, up to its span.
	frames     delta.History[delta.Frame]
	firstFrame world.Tick
	// movers is nil on a level without any, and in a replay.
	movers *movers.Set
	// living is scratch memory.
	living []*world.Player
}

// HasSolids reports whether steps collide with anything that moves, and so need a view.
func (s *Sim) HasSolids() bool { return s.solids.finder != nil }

// FirstFrame returns the tick of the first frame since the simulation began or skipped.
func (s *Sim) FirstFrame() world.Tick { return s.solids.firstFrame }

// forgetFrames leaves steps with no frame before the next tick's.
func (s *Sim) forgetFrames() {
	if s.HasSolids() {
		s.solids.frames = delta.NewHistory[delta.Frame](s.config.Game.TickRate())
		s.solids.firstFrame = s.tick + 1
	}
}

// keepFrame lets later views name the latest frame.
func (s *Sim) keepFrame(tick world.Tick) {
	if s.HasSolids() {
		s.solids.frames.Put(tick).CopyFrom(&s.frame)
	}
}

// SetView gives a body the view that its next step collides in. The view's frames are from before the running tick.
func (s *Sim) SetView(b *Body, view wire.View) {
	b.view = view
	s.records.view = record.View{Player: b.ID, Age: s.tick - view.From, Span: view.Span, Offset: view.Offset}
	s.config.Recorder.Add(&s.records.view)
}

// Surroundings returns what the next step of a body, or of its last life, collides with. They are good until the next call.
func (s *Sim) Surroundings(b *Body, p *world.Player) *world.Surroundings {
	if !s.HasSolids() {
		return &nothingAround
	}
	seen := nearby.Sight{View: b.view, Earlier: s.solids.frames.Get(b.view.From), Later: s.solids.frames.Get(b.view.To())}
	if seen.Earlier == nil || seen.Later == nil {
		return &nothingAround
	}
	return s.solids.finder.Around(b.ID, p, seen)
}

var nothingAround world.Surroundings

// followPlatforms moves each rider's offset on to where their platform is in the frame that is being stored.
func (s *Sim) followPlatforms() {
	if !s.HasSolids() {
		return
	}
	for _, b := range s.bodies {
		var platform *world.Solid
		id := b.Ride.Platform
		if state := s.frame.Object(id); state != nil && b.Alive() {
			e := s.kinds.Entity(id, state, 0)
			platform = new(nearby.SolidOf(&e, state))
		}
		b.game.FollowPlatform(b.Player, platform)
	}
}

// addMovers gives the level's movers the first slots.
func (s *Sim) addMovers() {
	count := len(s.config.Game.Map().Movers())
	if count == 0 {
		return
	}
	for i := range count {
		id := world.MoverID(i)
		s.objects.slots = append(s.objects.slots, &Object{Object: delta.Object{ID: id}, Kind: s.kinds.Of(id)})
	}
	s.solids.movers = movers.New(s.config.Game, func(id world.ID, pos world.Vec3, rot world.Quat, jumped bool) {
		o := s.Object(id)
		o.Pos = pos
		o.Rot = rot
		if jumped {
			o.Warp++
		}
		s.ObjectChanged(o)
	})
	s.solids.movers.Reset()
}

// TriggerMover is for game logic. It takes the mover's index in the level.
func (s *Sim) TriggerMover(index int) { s.solids.movers.Trigger(index) }

// runMovers moves the level's movers on by a tick.
func (s *Sim) runMovers() {
	if s.solids.movers == nil {
		return
	}
	living := s.solids.living[:0]
	for _, b := range s.bodies {
		if b.Alive() {
			living = append(living, b.Player)
		}
	}
	s.solids.living = living
	s.solids.movers.Tick(living)
}

// shootMovers tells the movers of the pellets that have struck them.
func (s *Sim) shootMovers(v *hitreg.Verdict) {
	if s.solids.movers == nil {
		return
	}
	for i := range v.Impacts {
		if id := v.Impacts[i].Target; s.kinds.IsMover(id) {
			s.solids.movers.Shot(delta.SlotOf(id))
		}
	}
}
