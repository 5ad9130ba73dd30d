package admin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/world"
)

// Every text that a player or a file supplied is quoted, so that none can forge a
// line or drive a terminal.

func table(write func(t *tabwriter.Writer)) string {
	var b strings.Builder
	t := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	write(t)
	_ = t.Flush() // a builder takes all
	return b.String()
}

// Status is what a server is doing, and one of its matches.
type Status struct {
	Name string `json:"name"`
	// Matches and AllPlayers are of the whole server.
	Matches    int  `json:"matches"`
	AllPlayers int  `json:"all_players"`
	Draining   bool `json:"draining"`
	// Password is set if players need one.
	Password  bool   `json:"password"`
	Uptime    int    `json:"uptime_s"`
	PublicKey string `json:"public_key"`
	Match
}

// A Match is a line of the list of matches.
type Match struct {
	Match      string      `json:"match"`
	Map        string      `json:"map"`
	GameType   string      `json:"game_type"`
	Mode       hitreg.Mode `json:"mode"`
	Window     float64     `json:"window_ms"`
	T          float64     `json:"t_ms"` // in force; zero outside mode fixed-t
	Players    int         `json:"players"`
	MaxPlayers int         `json:"max_players"`
	Sync       string      `json:"sync"`
	Tick       world.Tick  `json:"tick"`
	TickRate   world.Rate  `json:"tick_rate"`
	MatchTime  int         `json:"match_time_s"`
	// Recording is the path of the file being written, or empty.
	Recording string `json:"recording"`
	// Stalled is set if no tick has run for a second. The tick, the time, T and the recording may then be missing.
	Stalled bool `json:"stalled"`
	Paused  bool `json:"paused"`
}

func (m *Match) clock() string {
	if m.Stalled {
		return "stalled"
	}
	clock := fmt.Sprintf("%d:%02d", m.MatchTime/60, m.MatchTime%60)
	if m.Paused {
		return clock + ", paused"
	}
	return clock
}

func (s Status) text() string {
	return table(func(t *tabwriter.Writer) {
		fmt.Fprintf(t, "name\t%q\nmatches\t%d, with %d players", s.Name, s.Matches, s.AllPlayers)
		if s.Password {
			fmt.Fprint(t, ", behind a password")
		}
		if s.Draining {
			fmt.Fprint(t, ", draining")
		}
		fmt.Fprintf(t, "\nuptime\t%d s\npublic key\t%s\n", s.Uptime, s.PublicKey)
		fmt.Fprintf(t, "match\t%s (%s), at %d ticks a second\n", s.Match.Match, s.clock(), s.TickRate)
		fmt.Fprintf(t, "map\t%q\nplayers\t%d of %d\nmode\t%v, with a window of %g ms", s.Map, s.Players, s.MaxPlayers, s.Mode, s.Window)
		if s.T > 0 {
			fmt.Fprintf(t, " and T at %g ms", s.T)
		}
		fmt.Fprintf(t, "\ngame type\t%s\nsync\t%s\nrecording\t%s\n", s.GameType, s.Sync, cmp.Or(explain.Plain(s.Recording), "none"))
	})
}

// Matches is the list of matches.
type Matches []Match

func (matches Matches) text() string {
	return table(func(t *tabwriter.Writer) {
		fmt.Fprintln(t, "match\tmap\tplayers\tsync\tmode\twindow\tplayed")
		for _, m := range matches {
			fmt.Fprintf(t, "%s\t%q\t%d of %d\t%s\t%v\t%g ms\t%s\n", m.Match, m.Map, m.Players, m.MaxPlayers, m.Sync, m.Mode, m.Window, m.clock())
		}
	})
}

// A PlayerRow is a line of the list of players.
type PlayerRow struct {
	Match string   `json:"match"`
	ID    world.ID `json:"id"`
	Name  string   `json:"name"`
	Away  bool     `json:"away"`
	// Bot is set for one of the server's own.
	Bot bool `json:"bot"`
	// Spectator is set for one who only watches. Their ID is zero.
	Spectator bool `json:"spectator"`
	// Loading is set while the player's client loads the map, and Progress is the share that it has
	// downloaded. The ID is zero until the player first enters the match.
	Loading  bool    `json:"loading"`
	Progress float64 `json:"progress"`

	Address    string `json:"address"`
	Transport  string `json:"transport"`
	PacketSize int    `json:"packet_size"`
	Team       int    `json:"team"`
	Score      int    `json:"score"`
	Kills      int    `json:"kills"`
	Deaths     int    `json:"deaths"`

	Ping  float64 `json:"ping_ms"`
	Added float64 `json:"added_delay_ms"`
	Queue float64 `json:"queue_ms"`
	// Loss and Accuracy are shares.
	Loss     float64 `json:"loss"`
	Accuracy float64 `json:"accuracy"`

	Shots   map[hitreg.Result]uint64 `json:"shots"`
	Denials map[hitreg.Denial]uint64 `json:"denials"`
	Clamps  map[hitreg.Clamp]uint64  `json:"clamps"`
	Checks  map[string]uint64        `json:"checks"`
	// Flags has what stands out about the player in the match so far.
	Flags []Flag `json:"flags"`
}

// A Flag names what stands out about a player, with the latest shots behind that.
type Flag struct {
	Flag  string      `json:"flag"`
	Shots []ShotPlace `json:"shots"`
}

// A ShotPlace says where to find a shot.
type ShotPlace struct {
	Shot int `json:"shot"`
	// Recording is a path, or empty if the shot was not recorded.
	Recording string `json:"recording,omitzero"`
	// Serial is as in a [FeedLine], or zero.
	Serial uint64 `json:"-"`
}

// Players is the list of players.
type Players []PlayerRow

func (players Players) text() string {
	var flags strings.Builder
	for _, p := range players {
		for _, f := range p.Flags {
			fmt.Fprintf(&flags, "%q is flagged for %s", p.Name, f.Flag)
			if len(f.Shots) > 0 {
				latest := f.Shots[len(f.Shots)-1]
				fmt.Fprintf(&flags, ", as in shot %d of %s", latest.Shot, cmp.Or(explain.Plain(latest.Recording), "the match "+p.Match))
			}
			fmt.Fprintln(&flags)
		}
	}
	return players.table() + flags.String()
}

func (players Players) table() string {
	return table(func(t *tabwriter.Writer) {
		fmt.Fprintln(t, "match\tid\tname\tvia\tping\tadded\tloss\tscore\tkills\tdeaths\taccuracy\tclamps\tchecks\tpacket")
		for _, p := range players {
			id := "-"
			if p.ID != 0 {
				id = fmt.Sprint(p.ID)
			}
			fmt.Fprintf(t, "%s\t%s\t%q\t%s\t%.0f ms\t%.0f ms\t%.1f%%\t%d\t%d\t%d\t%.0f%%\t%s\t%s\t%d B\n",
				p.Match, id, p.Name, p.via(), p.Ping, p.Added, 100*p.Loss, p.Score, p.Kills, p.Deaths, 100*p.Accuracy,
				byReason(p.Clamps), byReason(p.Checks), p.PacketSize)
		}
	})
}

// via returns the player's transport, or else why they are not playing.
func (p *PlayerRow) via() string {
	switch {
	case p.Loading:
		return fmt.Sprintf("loading %d%%", int(100*p.Progress))
	case p.Spectator:
		return "watching"
	case p.Away:
		return "away"
	case p.Bot:
		return "bot"
	}
	return p.Transport
}

func byReason[K cmp.Ordered](counts map[K]uint64) string {
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d %v", counts[reason], reason))
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}

type shotList []explain.Summary

// text names each recording before its shots, since shots are numbered within a match.
func (shots shotList) text() string {
	var b strings.Builder
	for i := range shots {
		if file := shots[i].Recording; file != "" && (i == 0 || file != shots[i-1].Recording) {
			fmt.Fprintf(&b, "in %s:\n", explain.Plain(file))
		}
		fmt.Fprintln(&b, &shots[i])
	}
	return cmp.Or(b.String(), "no shots\n")
}

// settings are all sent as JSON. As text, they are only the shown ones, if any are.
type settings struct {
	values map[string]any
	shown  []string
	// kept has the matches that a change has passed over.
	kept []OwnValue
}

// An OwnValue is one that a match has for a setting, in place of the server's.
type OwnValue struct {
	Match   string `json:"match"`
	Setting string `json:"setting"`
	Value   string `json:"value"`
}

func (s settings) MarshalJSON() ([]byte, error) { return json.Marshal(s.values) }

func (s settings) names() []string { return slices.Sorted(maps.Keys(s.values)) }

func (s settings) text() string {
	var b strings.Builder
	for _, name := range s.names() {
		if s.shown != nil && !slices.Contains(s.shown, name) {
			continue
		}
		if text, isText := s.values[name].(string); isText {
			fmt.Fprintf(&b, "%s = %q\n", name, text)
		} else {
			fmt.Fprintf(&b, "%s = %v\n", name, s.values[name])
		}
	}
	for _, own := range s.kept {
		fmt.Fprintf(&b, "# The match %s keeps its own %s of %q.\n", own.Match, own.Setting, own.Value)
	}
	return b.String()
}

type done struct {
	Done string `json:"done"`
}

func (d done) text() string { return d.Done + "\n" }
