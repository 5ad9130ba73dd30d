package server

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

// A field ties a key of one of a config file's tables to a part of a T. Package
// world checks the ranges, and starts each error with the key.
type field[T any] struct {
	name, help string
	value      func(*T) value
}

var movementFields = []field[world.Movement]{
	{"radius", "The capsule that collides with the map, in metres.", func(m *world.Movement) value { return decimal(&m.Radius) }},
	{"height", "", func(m *world.Movement) value { return decimal(&m.Height) }},
	{"crouch_height", "", func(m *world.Movement) value { return decimal(&m.CrouchHeight) }},
	{"eye_drop", "How far the eye is below the top of the capsule.", func(m *world.Movement) value { return decimal(&m.EyeDrop) }},
	{"run_speed", "Metres per second.", func(m *world.Movement) value { return decimal(&m.RunSpeed) }},
	{"crouch_speed", "", func(m *world.Movement) value { return decimal(&m.CrouchSpeed) }},
	{"acceleration", "Metres per second squared.", func(m *world.Movement) value { return decimal(&m.Acceleration) }},
	{"air_acceleration", "", func(m *world.Movement) value { return decimal(&m.AirAcceleration) }},
	{"gravity", "", func(m *world.Movement) value { return decimal(&m.Gravity) }},
	{"jump_height", "How far a jump lifts the feet, and the highest step.", func(m *world.Movement) value { return decimal(&m.JumpHeight) }},
	{"step_height", "", func(m *world.Movement) value { return decimal(&m.StepHeight) }},
	{"max_slope", "The steepest floor, in radians.", func(m *world.Movement) value { return decimal(&m.MaxSlope) }},
	{"crouch_time", "How long it takes to crouch or to stand up.", func(m *world.Movement) value { return anyDuration(&m.CrouchTime) }},
	{"sprint_speed", "Metres per second; 0 for no sprinting.", func(m *world.Movement) value { return decimal(&m.SprintSpeed) }},
	{"lean_distance", "How far a lean moves the eye, and how long that takes; 0 for no leaning.", func(m *world.Movement) value { return decimal(&m.LeanDistance) }},
	{"lean_time", "", func(m *world.Movement) value { return anyDuration(&m.LeanTime) }},
}

// loadFields sets the fields that a table has, and returns where each was.
func loadFields[T any](n node, fields []field[T], into *T) (map[string]node, error) {
	given := map[string]node{}
	return given, n.fields(fieldNames(fields), func(name string, n node) error {
		given[name] = n
		return loadField(name, n, fields, into)
	})
}

func fieldNames[T any](fields []field[T]) (names []string) {
	for _, f := range fields {
		names = append(names, f.name)
	}
	return names
}

// loadField sets the field with a name, which must be among the given ones.
func loadField[T any](name string, n node, fields []field[T], into *T) error {
	v := fields[slices.Index(fieldNames(fields), name)].value(into)
	text, err := n.text(v)
	if err == nil {
		err = v.Set(strings.TrimSpace(text))
	}
	if err == nil {
		err = v.Check()
	}
	if err != nil {
		return n.errorf("%s: %w", name, err)
	}
	return nil
}

// locateError places an error that starts with a key at that key, if it was given, or
// else at its table.
func locateError(err error, given map[string]node, table node) error {
	if err == nil {
		return nil
	}
	key, _, _ := strings.Cut(err.Error(), " ")
	if n, ok := given[key]; ok {
		table = n
	}
	return table.errorf("%w", err)
}

// loadMovement checks the table and keeps it for later, since the keys that it
// leaves out take their values from the map.
func (c *Config) loadMovement(n node) error {
	c.movement = append(slices.Clip(c.movement), n)
	trial := cmp.Or(c.Rules.Movement, world.DefaultMovement())
	given, err := loadFields(n, movementFields, &trial)
	return cmp.Or(err, locateError(trial.Check(), given, n))
}

// gameOn returns the game of a config that has its defaults, and fills in its movement and its teams.
func (c *Config) gameOn(m *world.Map) (*world.Game, error) {
	c.Rules.Movement = c.movementOn(m)
	c.Rules.Teams = c.teams()
	c.Rules.Schema = c.schema()
	return world.NewGame(m, c.Rules, c.TickRate)
}

func (c *Config) movementOn(m *world.Map) world.Movement {
	movement := cmp.Or(c.Rules.Movement, m.Movement())
	for _, n := range c.movement {
		_, _ = loadFields(n, movementFields, &movement) // it has loaded once
	}
	return movement
}

// mapInMemory returns the config's Map, or else the arena.
func (c *Config) mapInMemory() *world.Map {
	switch {
	case c.Map != nil:
		return c.Map
	case c.Movers:
		return world.ArenaWithMovers()
	}
	return world.Arena()
}

func (c *Config) loadMap() (*world.Map, error) {
	if c.Map != nil || c.MapFile == "" {
		return c.mapInMemory(), nil
	}
	m, warnings, err := mapfile.Load(c.MapFile, mapfile.Options{Scale: c.MapScale, GameType: c.levelGameType(), Movers: c.Movers})
	for _, w := range warnings {
		c.Logger.Warn("map", "file", c.MapFile, "warning", w)
	}
	return m, err
}

func writeGame(w *writer, c *Config, usual world.Movement) {
	rules := &c.Rules
	fmt.Fprint(w, "\n# A key that is left out of this table takes the map's default.\n[movement]\n")
	for _, f := range movementFields {
		w.entryUnlessUsual(f.name, f.help, f.value(&rules.Movement), f.value(&usual))
	}
	writeWeapons(w, rules.Weapons)
	writeMaterials(w, rules.Materials)
	writeRigs(w, c)
}
