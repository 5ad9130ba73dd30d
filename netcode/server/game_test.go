package server

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

const robot = `
teams = 2
friendly_fire = true

[movement]
air_acceleration = 0

[[weapons]]
name = "shotgun"
pellets = 12

[[weapons]]
name = "bow"
damage = 80
range = 100
speed = 40
gravity = 9.8
cooldown = "1 s"
magazine = 1

[rig.standing]
pivot = [0, 1, 0]
hitboxes = [{name = "body", shape = "Box", center = [0, 1, 0], half = [0.3, 1, 0.2], rot = [0, 0.6, 0, 0.8], multiplier = 2}]

[[rig.crouched.hitboxes]]
name = "body"
shape = "box"
center = [0, 0.5, 0]
half = [0.3, 0.5, 0.2]
`

func rulesOf(t *testing.T, c Config) world.Rules {
	t.Helper()
	c = c.withDefaults()
	s, err := new(Server).newSetup(c, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s.playable.Game.Rules()
}

func TestTheGameIsData(t *testing.T) {
	c, _, err := load(t, robot)
	if err != nil {
		t.Fatal(err)
	}
	l := world.Arena().Level()
	l.Movement = world.DefaultMovement()
	l.Movement.Gravity = 25
	c.Map, _ = world.NewMap(l)

	r, shotgun := rulesOf(t, c), world.DefaultWeapons()[1]
	shotgun.Pellets = 12
	bow := world.Weapon{Name: "bow", Damage: 80, Range: 100, Speed: 40, Gravity: 9.8, Cooldown: time.Second, Magazine: 1}
	if body := r.Rig.Pose(nil, 0, 0.5); r.Teams != 2 || !r.FriendlyFire || r.Movement.AirAcceleration != 0 || r.Movement.Gravity != 25 ||
		!reflect.DeepEqual(r.Weapons, []world.Weapon{shotgun, bow}) || len(body) != 1 || body[0].Half.Y != 0.75 || body[0].Multiplier != 2 {
		t.Errorf("got %+v with %+v", r, body)
	}
}

const armoury = `
[materials]
"*wood*" = 0.3
"base/glass.1" = 0

[[weapons]]
name = "grenade"
fuse = "1.5s"

[[weapons]]
name = "rifle"
recoil = [[0, 0.01], [-0.005, 2e-2]]
sights_time = "200ms"

[[weapons]]
name = "rocket"
damage = 90
range = 100
cooldown = "1s"
magazine = 1

[[weapons]]
name = "rail"
damage = 60
range = 1000
cooldown = "1.4s"
magazine = 4
pierce = 0
`

func TestAttacksAreData(t *testing.T) {
	c, _, err := load(t, armoury)
	if err != nil {
		t.Fatal(err)
	}
	grenade := world.BuiltInWeapons()[5]
	grenade.Fuse = 1500 * time.Millisecond
	rifle := world.Rifle()
	rifle.Recoil = &world.Recoil{Pattern: []world.RecoilKick{{Up: 0.01}, {Right: -0.005, Up: 0.02}}, Recovery: defaultRecovery}
	rifle.SightsTime = 200 * time.Millisecond
	// The first release had no rocket, so a file that gives all of its keys has a weapon of its own.
	own := world.Weapon{Name: "rocket", Damage: 90, Range: 100, Cooldown: time.Second, Magazine: 1}
	rail := world.BuiltInWeapons()[7]
	rail.Pierce = 0
	rail.PierceLoss = 0
	r := rulesOf(t, c)
	if !reflect.DeepEqual(r.Weapons, []world.Weapon{grenade, rifle, own, rail}) || world.MaterialCost(r.Materials, "plywood") != 0.3 {
		t.Errorf("got %+v and %v", r.Weapons, r.Materials)
	}
	for _, c := range [][3]string{
		{`"1.5s"`, `"11s"`, ":8: fuse is 11s; want 0s to 10s"},
		{`"1.5s"`, `"6s"`, ":8: fuse is 6s, but the range ends a flight after 3.75 s"},
		{"pierce = 0", "pierce = 0\npierce_loss = 0.5", "pierce_loss needs pierce"},
		{"2e-2]]", "2]]", ":12: recoil has [-0.005, 2] as step 2"},
		{"[[0, 0.01], [-0.005, 2e-2]]", "[0, 0.01]", ":12: recoil: want a list of [right, up]"},
		{"= 0.3", "= -1", `:3: the material "*wood*": its cost is -1`},
		{`"base/glass.1"`, "glass.1", `has a dot in its name`},
	} {
		if _, _, err := load(t, strings.Replace(armoury, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestWhatIsWrittenLoadsAgain(t *testing.T) {
	for _, text := range []string{"", armoury, "seed = '18446744073709551615'\nt = 'max'\ncover_grace = 0\nadmin_token = 'sesame'" + robot} {
		c, _, _ := load(t, text)
		var first, second strings.Builder
		if err := c.Write(&first); err != nil {
			t.Fatal(err)
		}
		again, _, err := load(t, first.String())
		if err != nil {
			t.Fatalf("%v in\n%s", err, &first)
		}
		if err := again.Write(&second); err != nil || first.String() != second.String() || strings.Contains(first.String(), "sesame") {
			t.Errorf("%v: got\n%s\nafter\n%s", err, &second, &first)
		}
		want, got := rulesOf(t, c), rulesOf(t, again)
		if !reflect.DeepEqual(got.Rig.Pose(nil, 0.3, 0.3), want.Rig.Pose(nil, 0.3, 0.3)) {
			t.Error("the rig changed")
		}
		got.Rig = want.Rig
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAMistakeInTheGameHasItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"air_acceleration = 0", "run_sped = 1", `:6: "run_sped" is not a setting of movement; did you mean "run_speed"?`},
		{"air_acceleration = 0", "gravity = -9.8", ":6: gravity is -9.8; want 1 to 100"},
		{"air_acceleration = 0", "radius = 1", ":5: height is 1.75; want 2 to 10"},
		{"air_acceleration = 0", "gravity = nan", `:6: gravity: "NaN" is not a number`},
		{"air_acceleration = 0", "window = '1ms'", `:6: "window" is not a setting of movement; it belongs before the first [table]`},
		{"pellets = 12", "pellets = 99", ":10: pellets is 99; want 0 to 32"},
		{"speed = 40", "falloff = 0.5", ":16: falloff needs a falloff_end"},
		{"teams = 2", strings.Repeat("a.", 4000) + "a = 1", `:2: "a" is not a setting`},
		{"magazine = 1", "", `:12: "bow" is not a built-in weapon, so it needs the key magazine`},
		{"speed = 40", "speed = 4", ":16: speed is 4; want 10 to 10000, to cover the range within 10s"},
		{`"1 s"`, "1", ":18: cooldown: 1 has no unit"},
		{`"bow"`, `"shotgun"`, ":12: each weapon needs a name of its own"},
		{"half = [0.3, 1, 0.2]", "half = [0.3, 1]", ":23: half: want 3 numbers"},
		{"multiplier = 2", "multiplier = 0", ":23: multiplier: want more than 0"},
		{"half = [0.3, 0.5, 0.2]", "", ":25: the hitbox needs the key half"},
		{"half = [0.3, 0.5, 0.2]", "half = [0.3, 0.5, 0.2]\nradius = 1", ":30: radius: a crouched box takes only"},
		{`shape = "box"`, `shape = "cube"`, `:27: shape: "cube" is not one of sphere, capsule, box`},
		{"name = \"body\"\n", "name = \"torso\"\n", `:21: hitbox 0 is "body" standing and "torso" crouched`},
		{"[[rig.crouched.hitboxes]]", "[rig.crouched.hitboxes]", ":25: rig.crouched.hitboxes: want a list"},
		{"teams = 2", "teams = 1", ":2: teams: 1 is out of range"},
	} {
		_, _, err := load(t, strings.Replace(robot, c[0], c[1], 1))
		wantError(t, err, "server.toml"+c[2])
	}
}
