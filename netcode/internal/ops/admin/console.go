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
	// Case returns a copy of the case with a serial number, or nil if it is not held.
	Case(serial uint64) *explain.Case
	// Preview says what changes to the settings would do to each player.
	Preview(changes map[string]string) ([]ClampPreview, error)
}

// A ConsoleState is the server at one moment.
type ConsoleState struct {
	Status   Status         `json:"status"`
	Settings map[string]any `json:"settings"`
	// Controls describes the settings that the page lets an admin change.
	Controls []Control `json:"controls"`
	// Matches has the name of every open match.
	Matches []string `json:"matches"`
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
	// Serial counts the server's verdicts, from 1.
	Serial uint64 `json:"serial"`
}

// A ClampPreview is what other settings would do to one player's shots.
type ClampPreview struct {
	ID   world.ID `json:"id"`
	Name string   `json:"name"`
	// Clamped is the share of their recent shots that would be, and Asked how far the
	// median one would ask to be rewound.
	Clamped float64 `json:"clamped"`
	Asked   float64 `json:"asked_ms"`
	Reach   float64 `json:"reach_ms"`
}

func consoleRoutes(mux *http.ServeMux, s Server) {
	route := func(pattern string, handle func(Console, http.ResponseWriter, *http.Request)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if c, err := s.In(r.URL.Query().Get("match")); err != nil {
				fail(w, http.StatusGone, err.Error())
			} else {
				handle(c, w, r)
			}
		})
	}
	route("GET /console/watch", func(c Console, w http.ResponseWriter, r *http.Request) {
		after, _ := strconv.ParseUint(r.FormValue("after"), 10, 64)
		reply(w, http.StatusOK, c.Watch(after))
	})
	route("GET /console/level", func(c Console, w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(c.Level()) // fails only if the reader has gone
	})
	route("GET /console/shots/{serial}", func(c Console, w http.ResponseWriter, r *http.Request) {
		serial, _ := strconv.ParseUint(r.PathValue("serial"), 10, 64)
		if found := c.Case(serial); found != nil {
			reply(w, http.StatusOK, found.Scene())
		} else {
			fail(w, http.StatusNotFound, "the server no longer holds this shot")
		}
	})
	route("POST /console/preview", func(c Console, w http.ResponseWriter, r *http.Request) {
		changes, err := readArgs(w, r)
		var previews []ClampPreview
		delete(changes, "match")
		if err == nil {
			previews, err = c.Preview(changes)
		}
		if err != nil {
			fail(w, http.StatusBadRequest, err.Error())
			return
		}
		reply(w, http.StatusOK, previews)
	})
}
