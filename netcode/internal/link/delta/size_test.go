package delta

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/world"
)

// withCrates returns a frame of crates on a grid.
func withCrates(schema *world.Schema, count int) *Frame {
	f := new(Frame)
	for slot := range count {
		pos := world.Vec3{X: float64(slot % 64), Z: float64(slot / 64)}
		f.SetObject(kindsIn(schema), &Object{ID: ObjectID(slot, kindCrate, 0), Pos: pos, Health: 50})
	}
	f.Seal()
	return f
}

// catchUp sends a frame, each time against the last, until the client has it all.
func catchUp(t testing.TB, c *Codec, f *Frame, filter Filter, base *sent) *sent {
	t.Helper()
	for range 1000 {
		base = send(t, c, base.tick+1, f, filter, base)
		if !base.filter.Cut.Partial && !base.filter.fieldsCut.Partial {
			base.check(t, c.schema)
			return base
		}
	}
	t.Fatal("the client does not catch up")
	return nil
}

func TestRestingObjectsCostNoBytes(t *testing.T) {
	codec := newTestCodec(t, testSchema(), 2)
	sizeAtRest := func(count int, filter Filter) int {
		f := withCrates(codec.schema, count)
		base := catchUp(t, codec, f, filter, noBaseline)
		// An equal frame that was made afresh shares no page with the baseline.
		return max(
			len(send(t, codec, base.tick+1, f, filter, base).delta),
			len(send(t, codec, base.tick+1, withCrates(codec.schema, count), filter, base).delta),
		)
	}
	someHidden := Filter{HiddenObjects: &ObjectSet{0xf0f0, 3: 1}}
	none, many, hidden := sizeAtRest(0, Filter{}), sizeAtRest(1000, Filter{}), sizeAtRest(1000, someHidden)
	if none > 3 || many != none || hidden != none {
		t.Errorf("no object takes %d bytes, 1,000 take %d, and %d with some hidden", none, many, hidden)
	}
}

func TestAPlayerWhoRunsStraightCostsAByte(t *testing.T) {
	codec := newTestCodec(t, nil, 0)
	p := world.Player{Health: 1, Body: world.Body{Vel: world.Vec3{X: 7.5, Z: -3.75}}}
	var f Frame
	f.Set(1, StateOf(&p))
	base := send(t, codec, 0, &f, Filter{}, noBaseline)
	standing := send(t, codec, 3, &f, Filter{}, base)
	p.Pos = p.Vel.Scale(3.0 / 60)
	f.Set(1, StateOf(&p))
	running := send(t, codec, 3, &f, Filter{}, base)
	running.check(t, codec.schema)
	if len(running.delta) > len(standing.delta)+1 {
		t.Errorf("got %d bytes, and %d for standing", len(running.delta), len(standing.delta))
	}
}

func TestANewcomerGetsTheObjectsTwoPacketsAtATime(t *testing.T) {
	codec := newTestCodec(t, testSchema(), 2)
	f := withCrates(codec.schema, 1000)
	s := noBaseline
	roundTrips := 0
	for s == noBaseline || s.filter.Cut.Partial {
		s = send(t, codec, s.tick+1, f, Filter{}, s)
		s.check(t, codec.schema)
		roundTrips++
		if len(s.delta) > 2100 || roundTrips > 10 {
			t.Fatalf("round trip %d has %d bytes", roundTrips, len(s.delta))
		}
	}
}

func TestMovingObjectsDoNotKeepANewOneFromBeingSent(t *testing.T) {
	const moving = 400
	codec := newTestCodec(t, testSchema(), 2)
	f := withCrates(codec.schema, moving)
	s := catchUp(t, codec, f, Filter{}, noBaseline)
	for slot := range moving {
		f.SetObject(kindsIn(codec.schema), &Object{ID: ObjectID(slot, kindCrate, 0), Pos: world.Vec3{X: -9, Z: -9}, Health: 50})
	}
	flag := ObjectID(moving, kindFlag, 0)
	f.SetObject(kindsIn(codec.schema), &Object{ID: flag})
	s = send(t, codec, s.tick+1, f, Filter{}, s)
	if len(s.delta) <= newObjectsSize || s.got.Object(flag) == nil {
		t.Errorf("a snapshot of %d bytes has the new object as %v", len(s.delta), s.got.Object(flag))
	}
}

// widestSchema has as many fields, of as many bits, as a schema may.
func widestSchema() *world.Schema {
	var fields []world.Field
	for i := range world.MaxFields {
		fields = append(fields, world.Field{Name: fmt.Sprint("f", i), Bits: world.MaxFieldBits / world.MaxFields})
	}
	return &world.Schema{
		Name: "widest", Objects: []world.ObjectKind{{Name: "thing", Fields: fields}},
		PlayerFields: fields, TeamFields: fields, MatchFields: fields,
	}
}

// fullestFrame returns a full match in which every player and object is at one corner of the largest map, and
// every field has a value. The frames of the sides 1 and -1 differ in everything.
func fullestFrame(schema *world.Schema, side int, reckoning Reckoning) *Frame {
	pos := world.Vec3{X: world.MaxCoordinate, Y: world.MaxCoordinate, Z: world.MaxCoordinate}.Scale(float64(side))
	vel := world.Vec3{X: 100, Y: 100, Z: 100}.Scale(float64(side))
	aim := world.AimAt(float64(side), float64(side))
	count := uint8(128 + 64*side)
	setAll := func(set func(index, value int)) {
		for i := range world.MaxFields {
			set(i, 2+side)
		}
	}
	f := new(Frame)
	for id := world.ID(1); id <= world.MaxPlayers; id++ {
		p := world.Player{
			Body: world.Body{Pos: pos, Vel: vel, Crouch: float64(side+1) / 2}, Aim: aim, Gun: world.Gun{Weapon: 4 + 2*side},
			Health: 1, Life: count, Shots: count, Warp: count, Team: 5 + 3*side, Kills: 600 + 100*side, Deaths: 600 + 100*side,
		}
		s := reckoning.StateOf(id, &p, world.Tick(2000+1000*side), &emptyFrame)
		s.SetScore(side * math.MaxInt32 / 2)
		f.Set(id, s)
		setAll(func(index, value int) { f.SetField(id, index, value) })
	}
	for slot := range world.MaxObjects {
		id := ObjectID(slot, 0, 1<<23)
		f.SetObject(kindsIn(schema), &Object{ID: id, Pos: pos, Vel: vel.Scale(1e5), Aim: aim, Warp: count, Health: 5000 + 5000*side})
		setAll(func(index, value int) { f.SetField(id, index, value) })
	}
	for team := range world.MaxTeams + 1 {
		f.SetTeamScore(team, side*math.MaxInt32/2)
		setAll(func(index, value int) { f.SetTeamField(team, index, value) })
	}
	f.Seal()
	return f
}

func TestTheLargestSnapshotFitsInADatagram(t *testing.T) {
	// Every cell of this state takes the most bits that it can.
	var own Own
	for _, group := range ownLayout {
		for _, c := range group {
			own[c.cell] = int32(uint32(1) << (c.width - 1))
		}
	}
	const maxHeader = 96 // package wire tests this
	room := conn.MaxDatagram - maxHeader - len(own.AppendDelta(nil, nil))

	codec := newTestCodec(t, widestSchema(), world.MaxTeams)
	for _, reckoning := range []Reckoning{{}, {Order: 2, TickRate: 60, Gravity: 20}} {
		frames := [2]*Frame{fullestFrame(codec.schema, 1, reckoning), fullestFrame(codec.schema, -1, reckoning)}
		r := rand.New(rand.NewPCG(1, 1))
		s := noBaseline
		largest := 0
		for i := range 60 {
			s = send(t, codec, s.tick+1, frames[i/20*r.IntN(2)%2], Filter{}, s)
			largest = max(largest, len(s.delta))
		}
		if largest > room {
			t.Errorf("with dead reckoning of order %d, a delta has %d bytes; want at most %d", reckoning.Order, largest, room)
		}
		catchUp(t, codec, frames[1], Filter{}, s)
	}
}
