package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world/internal/asset"
)

// A gameType decides which of a Quake level's entities exist.
type gameType struct {
	// name is what Quake 3 calls it, and title is what warnings call it.
	name, title string
	teams       bool
	// teamSpawns is set if each team starts at spawn points of its own.
	teamSpawns bool
	// xonoticNames are the words that match it in Xonotic's key gametypefilter.
	xonoticNames []string
}

var gameTypes = []gameType{
	{name: "ffa", title: "deathmatch", xonoticNames: []string{"dm", "noteams", "noteamspawns"}},
	{name: "team", title: "team deathmatch", teams: true, xonoticNames: []string{"tdm", "teams", "noteamspawns"}},
	{
		name: "ctf", title: "capture the flag", teams: true, teamSpawns: true,
		xonoticNames: []string{"ctf", "teams", "teamspawns"},
	},
}

// gameTypeNamed returns the game type that [Options.GameType] names.
func gameTypeNamed(name string) (gameType, error) {
	for _, t := range gameTypes {
		if t.name == cmp.Or(name, "ffa") {
			return t, nil
		}
	}
	return gameType{}, fmt.Errorf("the game type is %s; want ffa, team or ctf", asset.Quote(name))
}

// excludes reports whether a key keeps its entity out of the game type. Quake 3 looks for the
// game type's name anywhere in a value, so any separator works.
func (t gameType) excludes(key, value string) bool {
	switch key {
	case "notq3a":
		return isSet(value)
	case "notfree":
		return !t.teams && isSet(value)
	case "notteam":
		return t.teams && isSet(value)
	case "gametype":
		return !strings.Contains(value, t.name)
	case "!gametype": // OpenArena
		return strings.Contains(value, t.name)
	case "gametypefilter": // Xonotic: a list of the game types that have the entity, or after a minus, that lack it
		list, inverted := strings.CutPrefix(strings.TrimPrefix(value, "+"), "-")
		listed := slices.ContainsFunc(strings.Split(list, ","), func(name string) bool {
			return slices.Contains(t.xonoticNames, name)
		})
		return value != "" && listed == inverted
	}
	return false
}

// isSet reports whether a key's value is a number other than zero.
func isSet(value string) bool {
	n, _ := finiteNumber(strings.TrimSpace(value))
	return n != 0
}
