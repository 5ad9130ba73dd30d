package mapfile

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

var (
	gate      = ent("func_door", leaf, "targetname", "gate", "angle", "90")
	padRegion = oneBox(7, 0, -1, 9, 0.25, 1)
	// machinery has a mover of each class.
	machinery = gate + button("", "r") + relay("trigger_relay", "r", "gate", "delay", "1") +
		relay("trigger_relay", "gate", "gate", "delay", "9") + ent("trigger_multiple", pad, "target", "gate") +
		ent("func_door_rotating", leaf+hinge, "team", "a") + ent("func_door_secret", leaf) + ent("func_plat", deck) +
		ent("func_train", deck, "target", "a") + stop("a", "0 0 0", "b") + stop("b", "9 0 0", "a", "wait", "1") +
		ent("func_bobbing", leaf, "speed", "2") + ent("func_rotating", leaf) + ent("func_pendulum", leaf+hinge)
)

func relay(class, name, target string, pairs ...string) string {
	return ent(class, "", append([]string{"targetname", name, "target", target}, pairs...)...)
}

func button(name, target string) string {
	return ent("func_button", block{-64, 0, 32, -48, 16, 48}.text("stone"), "targetname", name, "target", target)
}

func TestTriggersReachMoversThroughRelays(t *testing.T) {
	trigger := func(target string, pairs ...string) string {
		return ent("trigger_multiple", pad, append([]string{"target", target}, pairs...)...)
	}
	for _, c := range []struct {
		game, entities string
		delay          time.Duration
	}{
		{inQuake1, trigger("GATE"), 0},
		{inQuake1, trigger("a", "delay", ".5") + relay("trigger_relay", "a", "gate", "delay", "2"), 2500 * ms},
		{inQuake3, trigger("a", "delay", "9") + relay("target_relay", "a", "b") + relay("target_delay", "b", "gate"), 1000 * ms},
		{inQuake3, trigger("a") + relay("target_delay", "a", "gate", "wait", "4"), 4000 * ms},
		{inQuake1, trigger("a") + trigger("gate", "targetname", "a", "spawnflags", "1"), 0},
	} {
		movers, warnings := moversIn(t, c.game, gate, c.entities)
		equal(t, "regions", movers[0].Regions, padRegion)
		if movers[0].Delay != c.delay || warnings != "" {
			t.Errorf("the delay is %v and the warnings are %q, want %v and none", movers[0].Delay, warnings, c.delay)
		}
	}

	movers, _ := moversIn(t, inQuake3, ent("func_door", leaf, "speed", "0"), gate, button("", "a"), gate,
		relay("target_relay", "a", "gate"))
	equal(t, "targets", movers[1].Targets, []int{0, 2})
	equal(t, "regions", movers[0].Regions, nil)
}

func TestDoorsThatNothingHereCanOpen(t *testing.T) {
	field := oneBox(-1.875, -0.25, -3.875, 2.375, 4.25, 1.875)
	for _, opener := range []string{
		ent("monster_ogre", "", "target", "gate"),
		button("", "count") + relay("trigger_counter", "count", "gate"),
		ent("trigger_once", pad, "killtarget", "gate"),
		ent("trigger_once", pad, "target", "gate", "health", "1"),
	} {
		movers, warnings := moversIn(t, inQuake1, gate, opener)
		equal(t, "regions", movers[0].Regions, field)
		warns(t, warnings, `since what triggers them is left out: "func_door" named "gate"`)
	}
	for _, entities := range []string{
		gate,
		gate + ent("trigger_once", pad, "target", "gate", "spawnflags", "2048"),
		ent("func_door", leaf, "targetname", "gate", "spawnflags", "1") + ent("monster_ogre", "", "target", "gate"),
	} {
		movers, warnings := moversIn(t, inQuake1, entities)
		equal(t, "regions", movers[0].Regions, nil)
		warns(t, warnings, `kept movers at rest that nothing triggers: "func_door" named "gate"`)
	}
}

func TestLoopsOfTriggersAreLeftOut(t *testing.T) {
	for entities, want := range map[string]string{
		relay("trigger_relay", "gate", "gate"):                                                  `"trigger_relay" named "gate"`,
		relay("trigger_relay", "a", "gate", "delay", "1") + relay("trigger_relay", "gate", "a"): `"trigger_relay" named "a"`,
		button("a", "b") + button("b", "a"):                                                     `"func_button" named "a"`,
		button("a", "b") + relay("trigger_relay", "b", "a"):                                     `"func_button" named "a"`,
		ent("func_door", block{0, -32, 0, 16, 0, 128}.text("stone"), "target", "gate"):          `"func_door" at`,
	} {
		movers, warnings := moversIn(t, inQuake1, gate, entities)
		warns(t, warnings, "left out loops of triggers: "+want)
		if len(movers) != 1 || movers[0].Group != 0 {
			t.Errorf("movers = %+v, want only the gate", movers)
		}
	}
}

func TestARelayThatFiresItselfLaterIsATimer(t *testing.T) {
	timed := func(period string) string {
		return gate + relay("trigger_relay", "gate", "gate", "delay", period) + ent("trigger_once", pad, "target", "gate")
	}
	open := v3(0.25, 2, -2.75)
	movers, warnings := moversIn(t, inQuake1, timed("10"))
	warns(t, warnings, `for timers: "trigger_relay" named "gate"`)
	sameMover(t, movers[0], world.Mover{Name: "gate", Cycle: world.CycleLoop, Regions: padRegion, Path: []world.Keyframe{
		{Pos: leafMiddle}, {Time: 560 * ms, Pos: open}, {Time: 3560 * ms, Pos: open},
		{Time: 4120 * ms, Pos: leafMiddle}, {Time: 10_000 * ms, Pos: leafMiddle},
	}})
	if m := moverIn(t, inQuake1, timed("1")); m.Cycle != world.CycleOnce {
		t.Errorf("a door that is fired every second has the cycle %d, want it to stay open", m.Cycle)
	}
}

// onlyAddsMovers checks that turning movers on changes nothing else in a Quake level, and returns them.
func onlyAddsMovers(t *testing.T, path string) (*world.Map, []world.Mover) {
	t.Helper()
	off := must(Inspect(path, Options{}))
	on := must(Inspect(path, Options{Movers: true}))
	static := must(on.Map.WithMovers(nil))
	if !reflect.DeepEqual(static.Level(), off.Map.Level()) || !reflect.DeepEqual(static.Markers(), off.Map.Markers()) {
		t.Error("the rest of the level differs")
	}
	if len(off.Movers) != len(on.Movers) {
		t.Errorf("Inspect finds %d movers when they are off, and %d when they are on", len(off.Movers), len(on.Movers))
	}
	warns(t, strings.Join(off.Warnings, "\n"), "--movers turns them on")
	return static, on.Map.Movers()
}

func TestMoversChangeNothingElse(t *testing.T) {
	if _, movers := onlyAddsMovers(t, write(t, "a.map", playground+machinery)); len(movers) != 9 {
		t.Errorf("there are %d movers, want 9", len(movers))
	}
}
