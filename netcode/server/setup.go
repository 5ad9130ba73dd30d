package server

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/internal/play/nearby"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
)

// A setup is a config with its defaults and its map, ready to be played. It never changes, so matches
// may share one.
type setup struct {
	Config
	playable *host.Setup
}

// newSetup loads the config's map, unless it is given the level.
func (s *Server) newSetup(c Config, level *host.Level) (*setup, error) {
	if level == nil {
		m, err := c.loadMap()
		if err != nil {
			return nil, err
		}
		level, err = host.NewLevel(m)
		if err != nil {
			return nil, err
		}
	}
	game, err := c.gameOn(level.Map)
	if err != nil {
		return nil, err
	}
	if err := c.checkGameTypeOn(game); err != nil {
		return nil, err
	}
	c.warnOfRig(game)
	level = s.share(level.For(game))
	// The game must be on the shared copy of the map too, or it would keep its own.
	if level.Map != game.Map() {
		game, err = c.gameOn(level.Map)
		if err != nil {
			return nil, err
		}
	}
	return c.setupFor(level, game)
}

// setups yields the server's setup, once it has one, and then each match's.
func (s *Server) setups() iter.Seq[*setup] {
	return func(yield func(*setup) bool) {
		if s.defaults() == nil || !yield(s.defaults()) {
			return
		}
		for _, m := range s.list() {
			if !yield(m.setup.Load()) {
				return
			}
		}
	}
}

// share returns a level that is in use in place of an equal one, so that memory holds one copy.
func (s *Server) share(level *host.Level) *host.Level {
	for other := range s.setups() {
		if other.playable.Level.Equal(level) {
			return other.playable.Level
		}
	}
	return level
}

func (c Config) setupFor(level *host.Level, game *world.Game) (*setup, error) {
	live, err := c.live()
	asJSON, _ := json.Marshal(c.values(public)) // texts and finite numbers cannot fail
	playable := &host.Setup{
		Level: level, Game: game, GameType: c.gameType(), Sync: wire.Sync(c.Sync), Settings: live, SettingsJSON: asJSON,
	}
	if playable.GameType != nil {
		playable.Features = append(playable.Features, host.Feature{Name: wire.FeatureGameTypes, Required: true})
	}
	if slices.ContainsFunc(game.Rules().Weapons, wire.NeedsAttacks) {
		playable.Features = append(playable.Features, host.Feature{Name: wire.FeatureAttacks, Required: true})
	}
	if nearby.Needed(game) {
		playable.Features = append(playable.Features, host.Feature{Name: wire.FeatureSolids, Required: true})
	}
	if m := game.Rules().Movement; m.SprintSpeed > 0 || m.LeanDistance > 0 {
		playable.Features = append(playable.Features, host.Feature{Name: wire.FeatureSprintLean, Required: true})
	}
	if level.HasRigs() {
		playable.Features = append(playable.Features, host.Feature{Name: wire.FeatureAnimation, Required: true})
	}
	if playable.Features != nil {
		playable.Features = append(playable.Features, host.Feature{Name: wire.FeatureSnapshots2, Required: true})
	}
	if c.DirectLinks {
		playable.Features = append(playable.Features, host.Feature{Name: wire.FeatureDirectLinks})
	}
	return &setup{c, playable}, err
}

// sameMap reports whether two configs name one map. Only a file has a scale, or entities for some game types.
func sameMap(a, b *Config) bool {
	return a.MapFile == b.MapFile && a.Movers == b.Movers && (a.MapFile == "" || a.MapScale == b.MapScale && a.levelGameType() == b.levelGameType())
}

// clearMap removes from a config what it took from its last map.
func (s *Server) clearMap(c *Config) {
	c.Map = nil
	c.Rules.Movement = s.given.Rules.Movement
}

// loadedLevel returns the level of a config's map if one of some setups has it, and otherwise nil.
func loadedLevel(c *Config, setups iter.Seq[*setup]) *host.Level {
	for other := range setups {
		if other.Map == nil && sameMap(c, &other.Config) {
			return other.playable.Level
		}
	}
	return nil
}

// live returns the settings that a running match follows. They are read from the same values as a
// recording has, so a match and its replay cannot differ in them.
func (c Config) live() (settings.Live, error) { return settings.FromValues(c.values(public)) }

func public(e entry) bool  { return e.public }
func visible(e entry) bool { return !e.Secret }

// values returns the settings that pick chooses, by their names.
func (c Config) values(pick func(entry) bool) map[string]any {
	values := map[string]any{}
	for _, e := range table {
		if pick(e) {
			values[e.Name] = e.valueIn(c)
		}
	}
	return values
}

// differences returns the settings that two configs disagree on.
func differences(a, b Config) []entry {
	return slices.DeleteFunc(slices.Clone(table), func(e entry) bool { return e.valueIn(a) == e.valueIn(b) })
}

// withChanges returns c with changes to any settings but the secret ones.
func (c Config) withChanges(changes map[string]string) (Config, error) {
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if e, err := find(name); err == nil && e.Secret {
			return c, notLive(e)
		}
		if err := c.Set(name, changes[name]); err != nil {
			return c, err
		}
	}
	c.setDefaultGameType()
	return c, c.Check()
}

// withLiveChanges returns c with changes to its live settings.
func (c Config) withLiveChanges(changes map[string]string) (Config, error) {
	next, err := c.withChanges(changes)
	for _, e := range differences(c, next) {
		if !e.Live {
			return c, notLive(e)
		}
	}
	return next, err
}

func notLive(e entry) error { return fmt.Errorf("%s: it cannot change while the server runs", e.Name) }

// overridable returns the names of some settings, which must be ones that a match can
// have to itself.
func overridable(values map[string]string) (map[string]bool, error) {
	overrides := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		e, err := find(name)
		if err != nil {
			return nil, err
		}
		overrides[e.Name] = true
		if !e.ofMatch() {
			return nil, fmt.Errorf("%s: it is a setting of the whole server, not of one match", e.Name)
		}
	}
	// The server's scale is for the server's map.
	if overrides["map"] {
		overrides["map_scale"] = true
	}
	return overrides, nil
}
