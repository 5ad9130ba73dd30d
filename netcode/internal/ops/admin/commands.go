// Package admin is how people run a server: one table of commands, offered over
// HTTP and over Source RCON, with metrics and health beside them.
package admin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
)

// Server is what the commands act on. Its methods are called concurrently. A source
// says who asked, for the log.
type Server interface {
	Console
	Community
	// In returns the server as it concerns one match. Without that, a command acts on every
	// match, or reports on the oldest.
	In(match string) (Server, error)
	MatchList() Matches
	// OpenMatch returns the name.
	OpenMatch(source, name string, settings map[string]string) (string, error)
	CloseMatch(source string) error
	Drain(source string)
	WriteMetrics(w io.Writer) error
	// Live and Ready return why the server is not, or nil.
	Live() error
	Ready() error
	Status() Status
	PlayerList() Players
	// FindShots returns the latest verdicts that a search picks, the oldest first.
	FindShots(Search) []FeedLine
	// Date returns the time by the server's wall clock, in its own zone.
	Date() time.Time
	Settings() map[string]any
	Set(source string, changes map[string]string) error
	// OwnValues returns the matches that do not follow a change of some of the server's settings.
	OwnValues(changes map[string]string) []OwnValue
	ChangeMap(source, file string) error
	// Kick returns a description of the player.
	Kick(source, player, reason string) (string, error)
	// AuthFailed is told of each wrong token or password.
	AuthFailed(source string)
}

// A result is sent as JSON, or as text for people.
type result interface{ text() string }

// args are a command's arguments, by name.
type args = map[string]string

type command struct {
	name, help, route string
	// params name the arguments, in the order that RCON gives them. The last takes
	// the rest of the line. In HTTP they are in the query or in a JSON object.
	params []string
	// named are further arguments, which RCON gives as NAME=VALUE.
	named []string
	// usage is set if the arguments are settings instead, and shows how RCON takes them.
	usage string
	// whole is set if it acts on the whole server, and deals with the argument "match" itself.
	whole bool
	run   func(s Server, source string, a args) (result, error)
}

var commands = slices.Concat(serverCommands, communityCommands)

var serverCommands = []command{
	{name: "status", help: "what the server is doing", route: "GET /api/v1/status",
		run: func(s Server, _ string, _ args) (result, error) { return s.Status(), nil }},
	{name: "players", help: "the players, with their delays, loss, accuracy and clamps", route: "GET /api/v1/players",
		run: func(s Server, _ string, _ args) (result, error) { return s.PlayerList(), nil }},
	{name: "shots", help: "the latest verdicts; also takes target=, result=, since= and until=", route: "GET /api/v1/shots",
		params: []string{"limit", "player"}, named: []string{"target", "result", "since", "until"}, run: shots},
	{name: "get", help: "one setting, or all of them", route: "GET /api/v1/settings", params: []string{"name"}, run: get},
	{name: "set", help: "change a setting", route: "PATCH /api/v1/settings", usage: "NAME VALUE", run: set},
	{name: "kick", help: "send a player away, by ID or by name; id:3 or name:3 says which", route: "POST /api/v1/kick", params: []string{"player", "reason"},
		run: func(s Server, source string, a args) (result, error) {
			kicked, err := s.Kick(source, a["player"], a["reason"])
			return done{"kicked " + kicked}, err
		}},
	{name: "map", help: "go on to a map file on the server's machine, or to the arena", route: "POST /api/v1/map", params: []string{"map"}, run: changeMap},
	{name: "matches", help: "the open matches", route: "GET /api/v1/matches",
		run: func(s Server, _ string, _ args) (result, error) { return s.MatchList(), nil }},
	{name: "open", help: "open a match, with settings of its own", route: "POST /api/v1/matches", usage: "[MATCH] NAME=VALUE...", whole: true, run: open},
	{name: "close", help: "close a match, and send its players away", route: "DELETE /api/v1/matches/{match}", params: []string{"match"},
		run: func(s Server, source string, _ args) (result, error) { return done{"closed"}, s.CloseMatch(source) }},
	{name: "drain", help: "refuse new players, and stop once the last has left", route: "POST /api/v1/drain", whole: true, run: drain},
}

// call runs a command, within the match that its arguments name, if any.
func (c *command) call(s Server, source string, a args) (_ result, err error) {
	known := slices.Concat(c.params, c.named)
	for name := range a {
		if c.usage == "" && name != "match" && !slices.Contains(known, name) {
			return nil, fmt.Errorf("%.64q is not an argument of %s, which takes %v", name, c.name, known)
		}
	}
	if !c.whole {
		s, err = s.In(a["match"])
		if err != nil {
			return nil, err
		}
		delete(a, "match")
	}
	return c.run(s, source, a)
}

func drain(s Server, source string, a args) (result, error) {
	if a["match"] != "" {
		return nil, errors.New("a drain is of the whole server; to end one match, close it")
	}
	s.Drain(source)
	return done{"draining"}, nil
}

func open(s Server, source string, a args) (result, error) {
	name := a["match"]
	delete(a, "match")
	name, err := s.OpenMatch(source, name, a)
	if err == nil {
		s, err = s.In(name)
	}
	if err != nil {
		return nil, err
	}
	return s.Status(), nil
}

func shots(s Server, _ string, a args) (result, error) {
	found, err := findShots(s, a)
	list := shotList{}
	for i := range found {
		list = append(list, found[i].Summary)
	}
	return list, err
}

// A Search picks up to Limit shots.
type Search struct {
	explain.Filter
	Limit int
	// After is the serial number of a [FeedLine] that the shots must follow, or zero.
	After uint64
}

// maxShots is the most that one search returns.
const maxShots = 10_000

func findShots(s Server, a args) ([]FeedLine, error) {
	limit, err := strconv.Atoi(cmp.Or(a["limit"], "20"))
	if err != nil || limit < 1 {
		return nil, fmt.Errorf("limit: %.32q is not a number of shots", a["limit"])
	}
	filter := explain.Filter{Player: a["player"], Target: a["target"], Result: a["result"]}
	if err := filter.ParseTimes(a["since"], a["until"], s.Date()); err != nil {
		return nil, err
	}
	if err := filter.Check(); err != nil {
		return nil, err
	}
	after, _ := strconv.ParseUint(a["after"], 10, 64) // only the console gives it
	return s.FindShots(Search{Filter: filter, Limit: min(limit, maxShots), After: after}), nil
}

func normal(name string) string { return strings.ReplaceAll(strings.ToLower(name), "-", "_") }

func get(s Server, _ string, a args) (result, error) {
	all := settings{values: s.Settings()}
	if a["name"] == "" {
		return all, nil
	}
	name := normal(a["name"])
	if value, ok := all.values[name]; ok {
		return settings{values: map[string]any{name: value}}, nil
	}
	return nil, fmt.Errorf("%.64q is not a setting; the server has %s", a["name"], strings.Join(all.names(), ", "))
}

func set(s Server, source string, changes args) (result, error) {
	if err := s.Set(source, changes); err != nil {
		return nil, err
	}
	now := settings{values: s.Settings(), kept: s.OwnValues(changes)}
	for name := range changes {
		now.shown = append(now.shown, normal(name))
	}
	return now, nil
}

func changeMap(s Server, source string, a args) (result, error) {
	file := a["map"]
	if file == "" {
		return nil, errors.New("name a map file, or arena for the built-in one")
	}
	if err := s.ChangeMap(source, file); err != nil {
		return nil, err
	}
	return s.Status(), nil
}
