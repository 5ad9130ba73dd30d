package movers

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

const tick = 50 * time.Millisecond

// A bench runs movers that each slide from x = 0 to 4 in four ticks, in lanes 10 m apart.
type bench struct {
	*Set
	x       []float64
	jumps   int
	players []*world.Player
}

func newBench(t *testing.T, movers ...world.Mover) *bench {
	t.Helper()
	for i := range movers {
		m := &movers[i]
		m.Class = "door"
		m.Collider = world.ArenaWithMovers().Movers()[0].Collider
		lane := world.Vec3{Y: 1.25, Z: 10 * float64(i)}
		m.Path = append([]world.Keyframe{{Pos: lane}, {Time: 4 * tick, Pos: lane.Add(world.Vec3{X: 4})}}, m.Path...)
	}
	level, err := world.Arena().WithMovers(movers)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := world.NewGame(level, world.Rules{}, 20)
	b := &bench{x: make([]float64, len(movers))}
	b.Set = New(game, func(id world.ID, pos world.Vec3, _ world.Quat, jumped bool) {
		b.x[id-world.MoverID(0)] = pos.X
		if jumped {
			b.jumps++
		}
	})
	b.Reset()
	b.jumps = 0
	return b
}

func (b *bench) stand(x, z float64) {
	b.players = []*world.Player{{Body: world.Body{Pos: world.Vec3{X: x, Z: z}}}}
}

// expect runs a tick for each digit of the lanes, which give each mover's x after that tick.
func (b *bench) expect(t *testing.T, lanes ...string) {
	t.Helper()
	got := make([]string, len(lanes))
	for range lanes[0] {
		b.Tick(b.players)
		for i := range lanes {
			got[i] += fmt.Sprintf("%.0f", b.x[i])
		}
	}
	if strings.Join(got, " ") != strings.Join(lanes, " ") {
		t.Errorf("got %v, want %v", got, lanes)
	}
}

var porch = []world.Bounds{{Min: world.Vec3{X: -9, Z: -1}, Max: world.Vec3{X: -8, Y: 1, Z: 1}}}

func TestEachCycle(t *testing.T) {
	for cycle, want := range map[world.Cycle][2]string{
		world.CycleReturn: {"00123444321000", "001234"},
		world.CycleOnce:   {"00123444444444", "444444"},
		world.CycleToggle: {"00123444444444", "321000"},
		world.CycleLoop:   {"00123012301230", "123012"},
	} {
		b := newBench(t, world.Mover{Cycle: cycle, Delay: 2 * tick, Wait: 2 * tick, OnShot: true})
		b.expect(t, "000")
		b.Shot(0)
		b.expect(t, want[0])
		b.Shot(0)
		b.expect(t, want[1])
	}
}

func TestALoopThatNothingTriggersRunsFromTheStartAndJumpsOnlyIfItIsOpen(t *testing.T) {
	open := newBench(t, world.Mover{Cycle: world.CycleLoop})
	open.expect(t, "12301230")
	closed := newBench(t, world.Mover{Cycle: world.CycleLoop, Path: []world.Keyframe{{Time: 8 * tick, Pos: world.Vec3{Y: 1.25}}}})
	closed.expect(t, "1234321012")
	if open.jumps != 2 || closed.jumps != 0 {
		t.Errorf("the open loop jumped %d times, and the closed one %d", open.jumps, closed.jumps)
	}
}

func TestAPlayerInARegionHoldsADoorOpenAndTogglesOnlyOnce(t *testing.T) {
	b := newBench(t, world.Mover{Regions: porch, Wait: tick}, world.Mover{Regions: porch, Cycle: world.CycleToggle})
	b.Shot(0)
	b.stand(-7.5, 0)
	b.expect(t, "00", "00")
	b.stand(-7.7, 0)
	b.expect(t, "12344444", "12344444")
	b.players = nil
	b.expect(t, "32", "44")
	b.stand(-8, 0)
	b.expect(t, "3444", "3210")
}

func TestAButtonTriggersItsTargetsGroupWhenItIsIn(t *testing.T) {
	b := newBench(t, world.Mover{OnTouch: true, Cycle: world.CycleOnce, Targets: []int{1}}, world.Mover{Group: 1}, world.Mover{Group: 1}, world.Mover{})
	b.stand(0, 0.6)
	b.expect(t, "0")
	b.stand(0, 0.55)
	b.expect(t, "1234444444", "0001234321", "0001234321", "0000000000")
}

func TestADoorThatMeetsAPlayerTurnsRoundWithItsGroup(t *testing.T) {
	for pushes, want := range map[bool]string{false: "12343234", true: "12343210"} {
		b := newBench(t, world.Mover{Group: 1, Pushes: pushes}, world.Mover{Group: 1})
		b.Trigger(1)
		b.stand(0, 0)
		b.expect(t, want, want)
	}
}

func TestANewMatchPutsEveryMoverBack(t *testing.T) {
	b := newBench(t, world.Mover{Cycle: world.CycleOnce})
	b.Trigger(0)
	b.expect(t, "12344")
	b.Reset()
	b.expect(t, "000")
}
