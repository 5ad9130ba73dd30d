package bots

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

func TestATargetIsFollowedButNotThroughATeleport(t *testing.T) {
	game, err := world.NewGame(nil, world.Rules{}, 0)
	if err != nil {
		t.Fatal(err)
	}
	var b brain
	b.enter(game)
	start := time.Unix(0, 0)
	b.target, b.nextLook = 1, start.Add(time.Hour)
	for i, c := range []struct {
		x, next float64
		warp    uint32
	}{{0, 0, 0}, {3, 6, 0}, {20, 20, 1}, {19, 18, 1}} {
		now := start.Add(time.Duration(i) * time.Second)
		b.watch(now, &world.Player{}, world.Vec3{}, []snapshot.Entity{{ID: 1, Warp: c.warp, Pos: world.Vec3{X: c.x}}})
		if got := b.seen.expected(now.Add(time.Second)).X; got != c.next {
			t.Errorf("seen at %v, it is expected at %v, want %v", c.x, got, c.next)
		}
	}
}
