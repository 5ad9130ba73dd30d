package snapshot

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

func put(t *testing.T, r *Ring, e Entity) {
	t.Helper()
	if err := r.Put(e); err != nil {
		t.Fatal(err)
	}
}

// expectFrame fails unless the picture of a tick has the entities listed, each as "ID:x".
func expectFrame(t *testing.T, r *Ring, tick world.Tick, want string) {
	t.Helper()
	var got []string
	for _, e := range draw(t, r, View{From: tick, To: tick}) {
		got = append(got, fmt.Sprintf("%d:%v", e.ID, e.Pos.X))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("tick %d has %v, want %s", tick, got, want)
	}
}

func TestPutAndRemoveShowFromTheNextFrame(t *testing.T) {
	r := NewRing(60)
	r.Remove(1)
	record(t, r, 1, atX(2, 0))
	put(t, r, atX(3, 1))
	put(t, r, atX(1, 1))
	record(t, r, 2, atX(2, 0))
	put(t, r, atX(3, 2))
	r.Remove(1)
	r.Remove(7)
	expectFrame(t, r, 2, "1:1 2:0 3:1")
	record(t, r, 3, atX(2, 0))
	expectFrame(t, r, 1, "2:0")
	expectFrame(t, r, 2, "1:1 2:0 3:1")
	expectFrame(t, r, 3, "2:0 3:2")
	if f := r.Newest(); len(f.Entities) != 1 || f.Entity(3) == nil || f.Entity(1) != nil {
		t.Errorf("the frame lists %+v, and finds %v and %v", f.Entities, f.Entity(3), f.Entity(1))
	}

	put(t, r, atX(4, 0))
	r.Reset()
	record(t, r, 1, atX(3, 9))
	expectFrame(t, r, 1, "3:9")
}

func TestARefusalLeavesKeptEntitiesAlone(t *testing.T) {
	r := NewRing(60)
	put(t, r, atX(1, 1))
	record(t, r, 1)
	put(t, r, atX(2, 2))
	shared, _ := NewFrame(2, []Entity{{ID: 1}})
	for want, err := range map[string]error{
		"tick 2: entity 1 is both kept and": r.Add(shared),
		"tick 3: entity 1 is both kept and": r.Record(3, []Entity{{ID: 1}}),
		"tick 3: entity 2 is both kept and": r.Record(3, []Entity{{ID: 2}}),
		"entity 1: its position or pose":    r.Put(atX(1, math.NaN())),
		"its size is negative":              r.Put(Entity{ID: 5, Hitboxes: []world.Hitbox{{Radius: -1}}}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
	record(t, r, 2)
	expectFrame(t, r, 1, "1:1")
	expectFrame(t, r, 2, "1:1 2:2")
}

func TestPutCopies(t *testing.T) {
	r := NewRing(60)
	e := Entity{Hitboxes: []world.Hitbox{{Radius: 1}}}
	put(t, r, e)
	e.Hitboxes[0].Radius = 2
	record(t, r, 1)
	if got := r.Newest().Entity(0).Hitboxes[0].Radius; got != 1 {
		t.Errorf("the stored radius became %v", got)
	}
}

func TestRestingEntitiesAreIndexedAndRemovedOnesForgotten(t *testing.T) {
	r := NewRing(20)
	var tick world.Tick
	goRound := func() {
		for range r.frames {
			tick++
			record(t, r, tick)
		}
	}
	for id := range world.ID(1024) {
		put(t, r, Entity{ID: id, Pos: world.Vec3{X: float64(id * 7 % 32), Z: float64(id / 32)}})
	}
	goRound()
	q := motionQuery{from: world.Vec3{X: 9, Z: 9}, to: world.Vec3{X: 10, Z: 10}}
	region := q.region()
	buckets := 0
	for i := range r.kept.resting.buckets {
		if !region.excludes(&r.kept.resting.buckets[i]) {
			buckets++
		}
	}
	if len(r.kept.awake) != 0 || buckets < 1 || buckets > 6 {
		t.Errorf("%d entities are awake, and %d buckets reach into one square metre", len(r.kept.awake), buckets)
	}

	for id := range world.ID(1024) {
		r.Remove(id)
	}
	goRound()
	if k := r.kept; len(k.byID.ids)+len(k.awake)+len(k.resting.entries)+len(k.radii) != 0 {
		t.Errorf("the ring still holds %+v", k)
	}
}
