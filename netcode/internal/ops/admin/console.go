package admin

import (
	"net/http"
	"strconv"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/world"
)

// Console is what the console's page needs beside the commands. Its routes ship with
// the page, and are no promise to anyone else.
type Console interface {
	// Watch returns the present, with the verdicts whose serial numbers follow after.
	Watch(after uint64) ConsoleState
	// Level returns the map as clients download it.
	Level() []byte
	// Case returns a copy of a shot's case, from memory or else from its recording.
	Case(ShotPlace) (*explain.Case, error)
	// Advice returns the replay.Advice on the match in play.
	Advice() (any, error)
	// Preview says what changes to the settings would do to each player.
	Preview(changes map[string]string) ([]ClampPreview, error)
	// SetEverywhere is like [Server.Set], but also reaches the matches that have their own values.
	SetEverywhere(source string, changes map[string]string) error
}

// A ConsoleState is the server at one moment.
type ConsoleState struct {
	Status   Status         `json:"status"`
	Settings map[string]any `json:"settings"`
	// Controls describes the settings that the page lets an admin change.
	Controls []Control `json:"controls"`
	// Matches has the name of every open match.
	Matches []string `json:"matches"`
	// Stalled names those that have run no tick for a second.
	Stalled []string `json:"stalled"`
	// Level changes when the match or its map does.
	Level     string           `json:"level"`
	Players   Players          `json:"players"`
	Positions []Position       `json:"spots"`
	Objects   []ObjectPosition `json:"objects"`
	// TeamScores starts with team 1.
	TeamScores []int `json:"team_scores"`
	// Ticks has how long each of the latest ticks took, in milliseconds, the oldest first.
	Ticks []float64  `json:"ticks_ms"`
	Shots []FeedLine `json:"shots"`
}

// A Control is a field of the page's form, for one live setting.
type Control struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Help  string `json:"help"`
	// Choices is empty for a field of text, which shows Hint while it is blank.
	Choices []string `json:"choices"`
	Hint    string   `json:"hint"`
	// Main is set for a field that is always in view.
	Main bool `json:"main"`
}

// A Position is where a living player is.
type Position struct {
	ID  world.ID   `json:"id"`
	Pos [3]float64 `json:"pos"`
	Yaw float64    `json:"yaw"`
}

// An ObjectPosition is where an object is.
type ObjectPosition struct {
	Team int        `json:"team"`
	Pos  [3]float64 `json:"pos"`
}

// A FeedLine is a line of the console's feed.
type FeedLine struct {
	explain.Summary
	// Serial counts the match's verdicts, from 1. It is zero for one that was read from a recording.
	Serial uint64 `json:"serial"`
}

// A ClampPreview is what other settings would do to one player's shots.
type ClampPreview struct {
	Match string   `json:"match"`
	ID    world.ID `json:"id"`
	Name  string   `json:"name"`
	// Clamped is the share of their recent shots that would be, and Asked how far the
	// median one would ask to be rewound.
	Clamped float64 `json:"clamped"`
	Asked   float64 `json:"asked_ms"`
	Reach   float64 `json:"reach_ms"`
}

// A preview is what a change of settings would do.
type preview struct {
	Players []ClampPreview `json:"players"`
	// Replaced has the matches' own values that it would replace.
	Replaced []OwnValue `json:"replaced"`
}

func consoleRoutes(mux *http.ServeMux, s Server) {
	// An answer of bytes is sent as it is, and any other as JSON.
	route := func(pattern string, answer func(s Server, source string, a args) (any, error)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			in, err := s.In(r.URL.Query().Get("match"))
			if err != nil {
				fail(w, http.StatusGone, err.Error())
				return
			}
			a, err := readArgs(w, r)
			delete(a, "match")
			var body any
			if err == nil {
				body, err = answer(in, "console "+r.RemoteAddr, a)
			}
			if err != nil {
				fail(w, http.StatusBadRequest, err.Error())
			} else if data, isBytes := body.([]byte); isBytes {
				w.Header().Set("Content-Type", "application/octet-stream")
				_, _ = w.Write(data) // fails only if the reader has gone
			} else {
				reply(w, http.StatusOK, body)
			}
		})
	}
	route("GET /console/watch", func(s Server, _ string, a args) (any, error) {
		after, _ := strconv.ParseUint(a["after"], 10, 64)
		return s.Watch(after), nil
	})
	route("GET /console/level", func(s Server, _ string, _ args) (any, error) { return s.Level(), nil })
	route("GET /console/shots", func(s Server, _ string, a args) (any, error) {
		found, err := findShots(s, a)
		return append([]FeedLine{}, found...), err
	})
	route("GET /console/scene", scene)
	route("GET /console/advice", func(s Server, _ string, _ args) (any, error) { return s.Advice() })
	route("POST /console/preview", func(s Server, _ string, changes args) (any, error) {
		players, err := s.Preview(changes)
		return preview{Players: players, Replaced: append([]OwnValue{}, s.OwnValues(changes)...)}, err
	})
	route("PATCH /console/settings", func(s Server, source string, changes args) (any, error) {
		return done{"changed"}, s.SetEverywhere(source, changes)
	})
}

func scene(s Server, _ string, a args) (any, error) {
	// A number that is missing is zero, which no shot has.
	place := ShotPlace{Recording: a["recording"]}
	place.Shot, _ = strconv.Atoi(a["shot"])
	place.Serial, _ = strconv.ParseUint(a["serial"], 10, 64)
	found, err := s.Case(place)
	if err != nil {
		return nil, err
	}
	return found.Scene(), nil
}
