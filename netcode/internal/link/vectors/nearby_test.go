package vectors_test

import (
	"bytes"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/nearby"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A solidMatch is the server's side of a match of the first of solidGames, in which everything changes at random.
type solidMatch struct {
	generator
	kinds   *delta.Kinds
	frame   delta.Frame
	players [8]world.Player
	objects [9]delta.Object
}

// solidSpread is how far from the middle things appear. Some are then out of a step's reach.
const solidSpread = 8

func (m *solidMatch) changePlayer(p *world.Player) {
	if p.Health == 0 || m.oneIn(8) {
		p.Life++
		p.Pos = m.point(solidSpread)
		p.Team = m.IntN(3)
	}
	p.Health = 100 * bit(!m.oneIn(8))
	p.Pos = p.Pos.Add(m.point(0.5))
	p.Vel = m.point(10)
	p.Crouch = float64(m.IntN(world.CrouchSteps+1)) / world.CrouchSteps
	if m.oneIn(2) {
		p.Lean = m.between(-1, 1)
	}
}

// changeObject moves and turns the object in a slot. It may replace one that is no mover, or teleport any.
func (m *solidMatch) changeObject(slot int) {
	o := &m.objects[slot]
	switch id := world.MoverID(slot); {
	case m.kinds.IsMover(id):
		o.ID = id
	case o.ID == 0 || m.oneIn(8):
		if o.ID != 0 {
			m.frame.RemoveObject(o.ID)
		}
		*o = delta.Object{ID: delta.ObjectID(slot, m.IntN(3), m.Int32N(1<<24)), Pos: m.point(solidSpread)}
	}
	if m.oneIn(6) {
		o.Warp++
		o.Pos = m.point(2 * solidSpread)
	}
	if m.oneIn(2) {
		o.Pos = o.Pos.Add(m.point(1))
		o.Vel = m.point(10)
	}
	if m.oneIn(3) {
		o.Rot = m.rotation()
	}
	m.frame.SetObject(m.kinds, o)
}

// advance changes everything, and fills in a moment as its server has it. Some players are hidden.
func (m *solidMatch) advance(at *moment, reckoning *delta.Reckoning) {
	var previous delta.Frame
	previous.CopyFrom(&m.frame)
	var hidden delta.Set
	for i := range m.players {
		id := world.ID(i + 1)
		m.changePlayer(&m.players[i])
		m.frame.Set(id, reckoning.StateOf(id, &m.players[i], at.tick, &previous))
		if m.oneIn(8) {
			hidden.Add(id)
		}
	}
	for slot := range m.objects {
		m.changeObject(slot)
	}
	m.frame.Seal()
	at.frame.CopyFrom(m.frame.Without(&hidden, new(delta.Frame)))
	at.frame.CopyObjectsFrom(&m.frame)

	self := m.players[0]
	o := &m.objects[m.IntN(len(m.objects))]
	if !m.oneIn(4) {
		self.Ride = world.Ride{Platform: o.ID, Pos: o.Pos, Rot: o.Rot.Rounded()}
	}
	at.own = delta.OwnOf(&self, 0)
	at.self = at.own.Player()
}

// solidScenario returns the snapshots of a solidMatch, each against the one before it, and their moments. The
// second half is under dead reckoning.
func solidScenario() (snapshots []wire.Snapshot, moments []moment) {
	g := solidGames()[0]
	m := solidMatch{generator: newGenerator(nil, "solid match"), kinds: delta.KindsOf(g)}
	codec := delta.NewCodec(g)
	reckoning := delta.Reckoning{Threshold: 8, TickRate: scenarioRate, SnapshotRate: scenarioRate, Gravity: 19.3}
	moments = make([]moment, 30)
	tick := world.Tick(1000)
	for i := range moments {
		at := &moments[i]
		tick += world.Tick(1 + m.IntN(3))
		at.tick = tick
		reckoning.Order = 2 * bit(i >= len(moments)/2)
		m.advance(at, &reckoning)

		s := wire.Snapshot{Tick: tick, Baseline: tick, NextInput: tick, MissingInput: tick}
		change := delta.Change{Frame: &at.frame}
		var baseOwn *delta.Own
		if i > 0 {
			base := &moments[i-1]
			s.Baseline = base.tick
			change.Base = &base.frame
			change.Age = tick - base.tick
			baseOwn = &base.own
		}
		s.Entities = codec.AppendPlayers(nil, change)
		s.Entities = codec.AppendObjects(s.Entities, change, new(delta.Filter), new(delta.Filter))
		s.Entities = codec.AppendScores(s.Entities, change, new(delta.Filter), new(delta.Filter))
		s.Own = at.own.AppendDelta(nil, baseOwn)
		snapshots = append(snapshots, s)
	}
	return snapshots, moments
}

// poses adds entities with their leans, their rotations and the radii of their colliders.
func (d doubles) poses(entities []snapshot.Entity) doubles {
	for i := range entities {
		e := &entities[i]
		d = append(d.entity(e), e.Lean).quat(e.Rot)
		if e.Collider != nil {
			d = append(d, e.Collider.Radius())
		}
	}
	return d
}

func solidSnapshots(generator) (vs []vector) {
	snapshots, moments := solidScenario()
	for i := range snapshots {
		m := &moments[i]
		vs = append(vs, vector{
			"datagram": bytes.Clone(new(wire.Encoder).Snapshot(&snapshots[i])), "tick": m.tick,
			"own": doubles{}.player(&m.self).ride(&m.self).digest(),
		})
	}
	return vs
}

// surroundings has views of the solidScenario, each with its picture and with what one player's step meets in it.
func surroundings(gen generator) (vs []vector) {
	_, moments := solidScenario()
	kinds := delta.KindsOf(solidGames()[0])
	for n := range 150 {
		from := gen.IntN(len(moments) - 2)
		to := from + gen.IntN(3)
		earlier, later := &moments[from], &moments[to]
		span := int(later.tick-earlier.tick) * world.Subticks
		offset := []int{0, span, gen.IntN(span + 1), gen.IntN(span + 1), span + gen.IntN(10*world.Subticks)}[n%5]
		view := wire.NewView(earlier.tick, later.tick, int64(earlier.tick)*world.Subticks+int64(offset))

		rules := solidGames()[0].Rules()
		rules.PlayerCollision = world.PlayerCollision(gen.IntN(3))
		finder := nearby.New(must(world.NewGame(solidGames()[0].Map(), rules, scenarioRate)), kinds)
		id := world.ID(1 + gen.IntN(8))
		body := world.Body{Pos: gen.point(solidSpread), Vel: gen.point(40)}
		own := delta.OwnOf(&world.Player{Body: body, Team: gen.IntN(3), Health: bit(!gen.oneIn(20))}, 0)
		around := finder.Around(id, new(own.Player()), nearby.Sight{View: view, Earlier: &earlier.frame, Later: &later.frame})
		vs = append(vs, vector{
			"from": from, "to": to, "offset": offset, "collision": rules.PlayerCollision.String(), "id": id, "own": own.AppendDelta(nil, nil),
			"picture": doubles{}.poses(drawn(scenarioRate, kinds, view, earlier, later)).digest(),
			"around":  doubles{}.surroundings(around).digest(),
		})
	}
	return vs
}

func (d doubles) surroundings(around *world.Surroundings) doubles {
	for _, s := range around.Solids {
		d = append(d, float64(s.ID), s.Collider.Radius()).vecs(s.Pos, s.Vel).quat(s.Rot)
	}
	for _, other := range around.Neighbours {
		d = append(d.vecs(other.Pos, other.Vel), other.Crouch).ints(bit(other.LowerID))
	}
	return d
}
