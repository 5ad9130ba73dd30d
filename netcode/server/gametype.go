package server

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/logic/ctf"
	"github.com/hindsight/hindsight/netcode/logic/elimination"
	"github.com/hindsight/hindsight/world"
)

// builtInGameTypes leaves out the deathmatch, which has no logic.
var builtInGameTypes = []logic.GameType{ctf.GameType(), elimination.GameType()}

// gameTypes returns those that the setting game_type can name, apart from the deathmatch. A studio's own come
// first, so one of them can take the place of a built-in one.
func (c *Config) gameTypes() []logic.GameType { return slices.Concat(c.GameTypes, builtInGameTypes) }

// gameType returns the game type that the config names. That is nil for the deathmatch, or an unknown name.
func (c *Config) gameType() *logic.GameType {
	for _, t := range c.gameTypes() {
		if strings.EqualFold(t.Name, c.GameType) {
			return &t
		}
	}
	return nil
}

func (c *Config) setDefaultGameType() {
	if len(c.GameTypes) > 0 {
		setDefault(&c.GameType, c.GameTypes[0].Name)
	}
	setDefault(&c.GameType, match.Deathmatch)
	if t := c.gameType(); t != nil {
		c.GameType = t.Name
	} else if strings.EqualFold(c.GameType, match.Deathmatch) {
		c.GameType = match.Deathmatch
	}
}

// teams returns the number of teams that is played with.
func (c *Config) teams() int {
	if t := c.gameType(); t != nil {
		return cmp.Or(c.Rules.Teams, t.Teams)
	}
	return c.Rules.Teams
}

// checkGameTypes checks the studio's own, and that the setting game_type fits the others.
func (c *Config) checkGameTypes() error {
	names := []string{match.Deathmatch}
	for _, t := range c.GameTypes {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, t.Name) }) {
			return fmt.Errorf("GameTypes: the name %.64q is taken", t.Name)
		}
		if t.New == nil {
			return fmt.Errorf("GameTypes: %.64q has no function New", t.Name)
		}
		names = append(names, t.Name)
	}
	t := c.gameType()
	origin := c.origins["game_type"]
	switch {
	case c.GameType == match.Deathmatch:
		return nil
	case t == nil:
		return fmt.Errorf("%sgame_type: %.64q is unknown; want %s", origin, c.GameType, c.gameTypeNames())
	case c.Sync == SyncLockstep:
		return fmt.Errorf("%sgame_type: the server runs no rules in a lockstep room; want deathmatch, or another sync", origin)
	case t.Teams != 0 && c.teams() != t.Teams:
		return fmt.Errorf("%steams: %s is played by %d teams, not %d", c.origins["teams"], t.Name, t.Teams, c.teams())
	}
	return nil
}

func (c *Config) gameTypeNames() string {
	names := []string{match.Deathmatch}
	for _, t := range c.gameTypes() {
		names = append(names, t.Name)
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ", ")
}

// schema returns the data of the config's game type, or nil for the deathmatch.
func (c *Config) schema() *world.Schema {
	t := c.gameType()
	if t == nil {
		return nil
	}
	return &world.Schema{
		Name: t.Name, Objects: t.Objects, PlayerFields: t.PlayerFields, TeamFields: t.TeamFields, MatchFields: t.MatchFields,
	}
}

// maxRulesSize leaves room for the rest of a Welcome, in the 64 KiB that a client takes as one message.
const maxRulesSize = 60_000

// checkRulesSize returns an error if clients could not be sent a game's rules.
func checkRulesSize(game *world.Game) error {
	size := len(new(wire.Encoder).Message(&wire.Welcome{Rules: game.Rules()}))
	if size > maxRulesSize && game.Rules().Schema != nil {
		return errors.New("the game type's kinds of object have too many hitboxes or triangles to be sent to clients; " +
			"about 300 hitboxes or 2,500 triangles fit in all")
	}
	return nil
}

// checkGameTypeOn asks the game type whether it can be played as a game.
func (c *Config) checkGameTypeOn(game *world.Game) error {
	t := c.gameType()
	if t == nil || t.Check == nil {
		return nil
	}
	if err := t.Check(game); err != nil {
		return fmt.Errorf("%sgame_type: %s cannot be played on the map %q with these rules: %w",
			c.origins["game_type"], t.Name, game.Map().Name(), err)
	}
	return nil
}

// levelGameType returns the game type by which a Quake level's entities are chosen.
func (c *Config) levelGameType() string {
	switch {
	case c.GameType == "ctf":
		return "ctf"
	case c.gameType() != nil && c.teams() > 0:
		return "team"
	}
	return ""
}
