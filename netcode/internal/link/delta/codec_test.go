package delta

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// nextFilter returns a filter that is often the last one, and otherwise has another team, player or hidden set.
func nextFilter(r *rand.Rand, m *randomMatch, last Filter) Filter {
	f := Filter{Self: last.Self, Team: last.Team, Hidden: last.Hidden, HiddenObjects: last.HiddenObjects}
	switch r.IntN(12) {
	case 0:
		f.Self = world.ID(r.IntN(6))
	case 1:
		f.Team = r.IntN(testTeams + 1)
	case 2:
		f.Hidden.Add(world.ID(1 + r.IntN(9))) // who may not be there
	case 3:
		f.HiddenObjects = new(ObjectSet)
		for range r.IntN(m.slots + 1) {
			f.HiddenObjects.Add(ObjectID(r.IntN(m.slots), 0, 0))
		}
	case 4:
		f.Hidden = Set{}
		f.HiddenObjects = nil
	}
	return f
}

func TestAViewerGetsJustWhatItsFilterLetsThrough(t *testing.T) {
	for name, c := range map[string]struct {
		schema   *world.Schema
		layout   layout
		slots    int
		wantCuts bool
	}{
		"deathmatch":     {layout: playerLayout},
		"dead reckoning": {layout: reckonedLayout},
		"a few objects":  {schema: testSchema(), layout: playerLayout, slots: 40},
		"many objects":   {schema: testSchema(), layout: reckonedLayout, slots: 500, wantCuts: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(1, 2))
			codec := newTestCodec(t, c.schema, testTeams)
			m := &randomMatch{random: r, schema: codec.schema, layout: c.layout, slots: c.slots}
			history := []*sent{noBaseline}
			cuts := 0
			for range 500 {
				m.step()
				last := len(history) - 1
				base := history[max(last-r.IntN(4)*r.IntN(4), 0)]
				if r.IntN(40) == 0 {
					base = noBaseline
				}
				s := send(t, codec, m.tick, &m.frame, nextFilter(r, m, history[last].filter), base)
				s.check(t, codec.schema)
				cutOff := s.delta[:r.IntN(len(s.delta))]
				if err := codec.Decode(Change{new(Frame), base.got, s.age(base)}, cutOff); !errors.Is(err, ErrDamaged) {
					t.Fatalf("a delta that was cut off gave %v", err)
				}
				cuts += int(bit(s.filter.Cut.Partial))
				history = append(history, s)
			}
			if c.wantCuts && cuts < 20 {
				t.Errorf("only %d snapshots were cut", cuts)
			}
		})
	}
}

// The recorder and the reader of a recording each reuse a few frames.
func TestAWholeDeltaLosesNothing(t *testing.T) {
	codec := newTestCodec(t, testSchema(), testTeams)
	m := &randomMatch{random: rand.New(rand.NewPCG(3, 4)), schema: codec.schema, layout: playerLayout, slots: 500}
	var written, read [3]Frame
	for i := 1; i < 200; i++ {
		m.step()
		s := &sent{tick: m.tick, frame: &written[i%3], got: &read[i%3], filter: Filter{Everything: true}}
		s.frame.CopyFrom(&m.frame)
		if !s.frame.SamePlayers(&m.frame) || !s.frame.SameRest(&m.frame) {
			t.Fatal("a copy differs")
		}
		delta := codec.AppendWhole(nil, Change{Frame: s.frame, Base: &written[(i-1)%3], Age: 1})
		if err := codec.Decode(Change{Frame: s.got, Base: &read[(i-1)%3], Age: 1}, delta); err != nil {
			t.Fatal(err)
		}
		s.frame = &m.frame
		s.check(t, codec.schema)
	}
}

func TestOwnStateSurvivesAnyBaseline(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	var own Own
	for range 2000 {
		base := own
		scramble(r, ownLayout, own[:])
		delta := own.AppendDelta(nil, &base)
		var got Own
		if err := got.Decode(delta, &base); err != nil || got != own {
			t.Fatalf("got %v, %v; want %v", got, err, own)
		}
		if err := got.Decode(delta[:len(delta)-1], &base); !errors.Is(err, ErrDamaged) {
			t.Fatalf("a delta that was cut off gave %v", err)
		}
	}
}

func TestEveryCellOfAnOwnStateAndOfAPlayerHasOneColumn(t *testing.T) {
	for cells, l := range map[int]layout{ownCells: ownLayout, stateCells: reckonedLayout.withClips()} {
		columns := make([]int, cells)
		for _, group := range l {
			for _, c := range group {
				columns[c.cell]++
			}
		}
		for cell, n := range columns {
			if n != 1 {
				t.Errorf("cell %d of %d has %d columns", cell, cells, n)
			}
		}
	}
}

func TestOwnStateHasWhatGameLogicSets(t *testing.T) {
	for name, edit := range map[string]func(*world.Player){
		"frozen":  func(p *world.Player) { p.Frozen = math.MaxInt32 },
		"slow":    func(p *world.Player) { p.Haste = -100 },
		"fast":    func(p *world.Player) { p.Haste = world.MaxHaste },
		"missing": func(p *world.Player) { p.Gun.Missing = 0xff },
		"limited": func(p *world.Player) { p.Gun.Limited = 0x81 },
		"reserve": func(p *world.Player) { p.Gun.Reserve[world.MaxWeapons-1] = 1<<15 - 1 },
	} {
		plain := world.Player{Health: 1}
		edited := plain
		edit(&edited)
		own := OwnOf(&edited, 0)
		var got Own
		if err := got.Decode(own.AppendDelta(nil, nil), nil); err != nil || got.Player() != edited {
			t.Errorf("%s: got %+v, %v", name, got.Player(), err)
		}
		if !got.Confirms(&edited) || got.Confirms(&plain) {
			t.Errorf("%s: it does not count in a prediction", name)
		}
	}
}

// secretsMatch returns a frame of players 1 and 2 on team 1 and player 3 on team 2, with a flag for team 2. Without
// teams, they are all on team 0.
func secretsMatch(schema *world.Schema, teams int) (f *Frame, flag world.ID) {
	f = new(Frame)
	for i, team := range []int{1, 1, 2} {
		id := world.ID(i + 1)
		f.Set(id, StateOf(&world.Player{Health: 1, Team: min(team, teams)}))
		f.SetFieldsTeam(id, min(team, teams))
	}
	for team := 1; team <= teams; team++ {
		f.SetTeamScore(team, 0)
	}
	flag = ObjectID(3, kindFlag, 0)
	f.SetObject(kindsIn(schema), &Object{ID: flag, Team: teams})
	f.Seal()
	return f, flag
}

func TestASecretFieldLeavesNoTraceInTheBytesOfOthers(t *testing.T) {
	const money, role, plan, route = 1, 2, 1, 1
	setMoney := func(f *Frame, _ world.ID) { f.SetField(3, money, -5) }
	setRole := func(f *Frame, _ world.ID) { f.SetField(2, role, 5) }
	setRoute := func(f *Frame, flag world.ID) { f.SetField(flag, route, 9) }
	setPlan := func(f *Frame, _ world.ID) { f.SetTeamField(2, plan, 7) }
	for name, c := range map[string]struct {
		teams  int
		set    func(f *Frame, flag world.ID)
		knower world.ID
	}{
		"a player's, for the team":  {2, setMoney, 3},
		"a player's, for the owner": {2, setRole, 2},
		"an object's":               {2, setRoute, 3},
		"a team's":                  {2, setPlan, 3},
		"a player's, without teams": {0, setMoney, 3},
		"an object's, without team": {0, setRoute, -1},
	} {
		codec := newTestCodec(t, testSchema(), c.teams)
		plain, flag := secretsMatch(codec.schema, c.teams)
		secret, _ := secretsMatch(codec.schema, c.teams)
		c.set(secret, flag)
		secret.Seal()
		for self := range world.ID(4) { // 0 is a spectator
			filter := Filter{Self: self}
			if self != 0 {
				filter.Team = plain.Get(self).Team()
			}
			// The secret is there from the start, is then cleared, and is then set.
			bytesOf := func(frames ...*Frame) (all []byte) {
				base := noBaseline
				for i, f := range frames {
					base = send(t, codec, world.Tick(i), f, filter, base)
					base.check(t, codec.schema)
					all = append(all, base.delta...)
				}
				return all
			}
			same := bytes.Equal(bytesOf(plain, plain, plain), bytesOf(secret, plain, secret))
			if same != (self != c.knower) {
				t.Errorf("%s: viewer %d gets the same bytes with the field as without: %v", name, self, same)
			}
		}
	}
}

func TestHiddenPlayersAndObjectsLeaveNoTraceInTheBytes(t *testing.T) {
	codec := newTestCodec(t, testSchema(), 2)
	filter := Filter{Self: 1, Team: 1, HiddenObjects: new(ObjectSet)}
	filter.Hidden.Add(3)
	plain, flag := secretsMatch(codec.schema, 2)
	filter.HiddenObjects.Add(flag)
	moved, _ := secretsMatch(codec.schema, 2)
	body := world.Body{Pos: world.Vec3{X: 3}, Vel: world.Vec3{Z: 2}, Crouch: 1, Grounded: true}
	moved.Set(3, StateOf(&world.Player{Health: 1, Team: 2, Body: body, Shots: 4, Gun: world.Gun{Weapon: 1}}))
	moved.SetObject(kindsIn(codec.schema), &Object{ID: flag, Team: 2, Pos: body.Pos, Health: 3})
	moved.SetField(flag, 0, 8)
	base := send(t, codec, 1, plain, filter, noBaseline)
	if a, b := send(t, codec, 2, plain, filter, base), send(t, codec, 2, moved, filter, base); !bytes.Equal(a.delta, b.delta) {
		t.Errorf("got %x and %x", a.delta, b.delta)
	}
}

func TestASuccessorInASlotHasNoneOfTheOldFields(t *testing.T) {
	codec := newTestCodec(t, testSchema(), 2)
	f, flag := secretsMatch(codec.schema, 2)
	f.SetField(flag, 0, -1)
	base := send(t, codec, 1, f, Filter{}, noBaseline)

	crate := ObjectID(SlotOf(flag), kindCrate, 1)
	f.SetObject(kindsIn(codec.schema), &Object{ID: crate})
	got := send(t, codec, 2, f, Filter{}, base).got
	if got.Object(flag) != nil || got.Object(crate) == nil || got.Field(crate, 0) != 0 {
		t.Errorf("the client has %v", factsOf(codec.schema, got, &Filter{}))
	}
}

func TestAnObjectsIDTellsItsSlotAndKind(t *testing.T) {
	schema := &world.Schema{Objects: make([]world.ObjectKind, world.MaxObjectKinds)}
	const lastLife = 1<<lifeBits - 1
	if first, last := ObjectID(0, 0, 0), ObjectID(world.MaxObjects-1, world.MaxObjectKinds-1, lastLife); first != 129 || last != MaxID {
		t.Errorf("the IDs run from %d to %d", first, last)
	}
	for _, c := range [][3]int{{0, 0, 0}, {5, 63, 1}, {4095, 1, lastLife}, {7, 2, lastLife + 1}} {
		id := ObjectID(c[0], c[1], int32(c[2]))
		var f Frame
		f.SetObject(kindsIn(schema), &Object{ID: id})
		if !IsObject(id) || SlotOf(id) != c[0] || kindsIn(schema).Of(id) != &schema.Objects[c[1]] || f.Object(id) == nil {
			t.Errorf("%v has the ID %d", c, id)
		}
		if f.Object(ObjectID(c[0], c[1], int32(c[2]+1))) != nil {
			t.Errorf("the successor of %v was found in its place", c)
		}
	}
	for _, id := range []world.ID{-1, 0, 1, world.MaxPlayers, MaxID + 1} {
		if IsObject(id) || kindsIn(schema).Of(id) != nil || emptyFrame.Object(id) != nil {
			t.Errorf("%d passes for an object", id)
		}
	}
}

func TestTheClockCostsNothingAsItRuns(t *testing.T) {
	for _, tick := range []world.Tick{0, -50, 1<<31 - 50, 1<<32 - 50, 1 << 40} {
		var early, late Frame
		early.SetClock(tick, 100)
		late.SetClock(tick+60, 40)
		if !early.SameRest(&late) || early.Clock(tick+60) != 40 || early.Clock(tick+101) != 0 {
			t.Errorf("from tick %d, the clock reads %d and then %d", tick, early.Clock(tick+60), early.Clock(tick+101))
		}
	}
}

func TestADeltaThatBreaksARuleIsRefused(t *testing.T) {
	codec := newTestCodec(t, testSchema(), 2)
	wider := testSchema()
	wider.Objects = append(wider.Objects, world.ObjectKind{Name: "other"})
	widerCodec := newTestCodec(t, wider, 3)
	whole := func(edit func(*Frame)) []byte {
		var f Frame
		edit(&f)
		return widerCodec.AppendWhole(nil, Change{Frame: &f})
	}
	rowCount := func(rows int) []byte {
		w := rowWriter{Writer: new(bitpack.Writer)}
		w.Flag(true) // reckoned
		w.beginRow(3)
		reckonedLayout.write(w.Writer, noCells[:], noCells[:])
		w.end(rows, 0)
		return append(w.Finish(), whole(func(*Frame) {})[1:]...)
	}
	if err := codec.Decode(Change{Frame: new(Frame)}, rowCount(4)); err != nil {
		t.Fatal(err)
	}
	for name, delta := range map[string][]byte{
		"an unknown kind":         whole(func(f *Frame) { f.SetObject(kindsIn(widerCodec.schema), &Object{ID: ObjectID(0, 3, 0)}) }),
		"an unknown team":         whole(func(f *Frame) { f.SetTeamScore(3, 1) }),
		"too high a player":       whole(func(f *Frame) { f.Set(world.MaxPlayers+1, State{stateKind: 1}) }),
		"too many rows":           rowCount(world.MaxPlayers + 1),
		"fewer rows than it sent": rowCount(3),
		"fewer than none":         rowCount(-1),
		"fewer than no players":   {0b100, 0b11, 0b110},
		"an unknown part":         {0b0_110_0, 0b10, 0, 0b11, 0b110},
	} {
		if err := codec.Decode(Change{Frame: new(Frame)}, delta); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestEncodingAndDecodingDoNotAllocate(t *testing.T) {
	codec := newTestCodec(t, testSchema(), testTeams)
	r := rand.New(rand.NewPCG(7, 8))
	m := &randomMatch{random: r, schema: codec.schema, layout: playerLayout, slots: 100}
	history := []*sent{noBaseline}
	for i := range 50 {
		m.step()
		history = append(history, send(t, codec, m.tick, &m.frame, nextFilter(r, m, history[i].filter), history[i]))
	}
	var (
		buf      []byte
		scratch  [2]Frame
		copied   Frame
		own, got Own
	)
	scramble(r, ownLayout, own[:])
	allocations := testing.AllocsPerRun(5, func() {
		for i, s := range history[1:] {
			base := history[i]
			copied.CopyFrom(s.frame)
			buf = codec.AppendWhole(buf[:0], Change{Frame: s.frame, Base: base.frame, Age: 1})
			buf = encode(codec, buf[:0], s, base, &scratch)
			err := codec.Decode(Change{Frame: &copied, Base: base.got, Age: s.age(base)}, buf)
			buf = own.AppendDelta(buf[:0], &got)
			if err := errors.Join(err, got.Decode(buf, &got)); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func BenchmarkRestingObjects(b *testing.B) {
	for _, count := range []int{0, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			codec := newTestCodec(b, testSchema(), 2)
			base := catchUp(b, codec, withCrates(codec.schema, count), Filter{}, noBaseline)
			s := send(b, codec, base.tick+1, base.frame, Filter{}, base)
			var scratch [2]Frame
			for b.Loop() {
				s.delta = encode(codec, s.delta[:0], s, base, &scratch)
			}
		})
	}
}
