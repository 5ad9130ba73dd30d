package explain

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

func TestAStoreHoldsOnlyWholeCases(t *testing.T) {
	s, r := NewStore[int](100), rand.New(rand.NewPCG(1, 1))
	for i := 1; i <= 2000; i++ {
		var c Case
		pellets := 1 + i/1000*r.IntN(world.MaxPellets)
		c.Verdict.Impacts = slices.Repeat([]hitreg.Impact{{Damage: i}}, pellets)
		s.Keep(&c, pellets)
		held := slices.Collect(s.After(0))
		for _, serial := range held {
			if got, n := s.Get(serial); !slices.Equal(got.Verdict.Impacts, slices.Repeat([]hitreg.Impact{{Damage: int(serial)}}, n)) {
				t.Fatalf("case %d has %v", serial, got.Verdict.Impacts)
			}
		}
		if gone, _ := s.Get(held[0] - 1); gone != nil || held[len(held)-1] != uint64(i) || i < 1000 && len(held) != min(i, 100) {
			t.Fatalf("after %d cases it holds %v", i, held)
		}
	}
}

func TestAStoreSharesNoMemoryWithACase(t *testing.T) {
	var c Case
	eachList := func(c *Case, do func(list reflect.Value)) {
		var visit func(v reflect.Value)
		visit = func(v reflect.Value) {
			if v.Kind() == reflect.Slice && v.CanSet() {
				do(v)
			}
			for i := 0; v.Kind() == reflect.Struct && i < v.NumField(); i++ {
				visit(v.Field(i))
			}
		}
		visit(reflect.ValueOf(c).Elem())
	}
	given := map[uintptr]bool{}
	eachList(&c, func(list reflect.Value) {
		list.Set(reflect.MakeSlice(list.Type(), 1, 1))
		given[list.Pointer()] = true
	})
	c.Query.Unseen = nil // as SetShot leaves it
	s := NewStore[int](1)
	s.Keep(&c, 0)
	kept, _ := s.Get(1)
	for _, copied := range []*Case{kept, c.Clone()} {
		eachList(copied, func(list reflect.Value) {
			// A pose's hitboxes are never changed.
			if given[list.Pointer()] && list.Type() != reflect.TypeFor[[]world.Hitbox]() {
				t.Errorf("a %v is shared", list.Type())
			}
		})
	}
}
