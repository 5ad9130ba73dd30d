package admin

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
)

// Community is the part of a [Server] for running a community or a tournament.
type Community interface {
	// Pause, Resume, Restart and Say return the matches that they acted on, and why they did not act on the others.
	Pause(source string) (matches []string, skipped error)
	Resume(source string) (matches []string, skipped error)
	Restart(source string) (matches []string, skipped error)
	Say(source, text string) (matches []string, skipped error)
	// SetTeam returns a description of the player.
	SetTeam(source, player string, team int) (string, error)

	// Ban is for ever if the length is zero.
	Ban(source, who string, length time.Duration, reason string) (Ban, error)
	Unban(source, who string) error
	BanList() Bans
	SetPassword(source, password string) error
}

var communityCommands = []command{
	{name: "say", help: "show everyone a text", route: "POST /api/v1/say", params: []string{"text"},
		run: func(s Server, source string, a args) (result, error) {
			return inMatches("said in")(s.Say(source, a["text"]))
		}},
	{name: "pause", help: "have the match stand still", route: "POST /api/v1/pause",
		run: func(s Server, source string, _ args) (result, error) { return inMatches("paused")(s.Pause(source)) }},
	{name: "resume", help: "end a pause, after a countdown", route: "POST /api/v1/resume",
		run: func(s Server, source string, _ args) (result, error) { return inMatches("resuming")(s.Resume(source)) }},
	{name: "restart", help: "end the match with no winner, and begin it again", route: "POST /api/v1/restart",
		run: func(s Server, source string, _ args) (result, error) {
			return inMatches("restarted")(s.Restart(source))
		}},
	{name: "team", help: "move a player to a team, from 1", route: "POST /api/v1/team", params: []string{"player", "team"}, run: team},
	{name: "ban", help: "keep out a player, an address or token:NAME, for a time such as 7d or forever", route: "POST /api/v1/bans",
		params: []string{"player", "for", "reason"}, run: ban},
	{name: "unban", help: "lift the ban on an address or token:NAME", route: "DELETE /api/v1/bans", params: []string{"player"}, whole: true,
		run: func(s Server, source string, a args) (result, error) {
			return done{"lifted"}, s.Unban(source, a["player"])
		}},
	{name: "bans", help: "the bans in force", route: "GET /api/v1/bans", whole: true,
		run: func(s Server, _ string, _ args) (result, error) { return s.BanList(), nil }},
	{name: "password", help: `have new players give a password, or with "" none`, route: "PUT /api/v1/password",
		params: []string{"password"}, whole: true, run: password},
}

// inMatches returns a function that words the outcome of a command for several matches. It fails only if none was acted on.
func inMatches(verb string) func(matches []string, skipped error) (result, error) {
	return func(matches []string, skipped error) (result, error) {
		if len(matches) == 0 {
			return nil, cmp.Or(skipped, errors.New("there is no match"))
		}
		noun := " the match "
		if len(matches) > 1 {
			noun = " the matches "
		}
		text := verb + noun + strings.Join(matches, ", ")
		if skipped != nil {
			text += "; passed over " + strings.ReplaceAll(skipped.Error(), "\n", "; ")
		}
		return done{text}, nil
	}
}

func team(s Server, source string, a args) (result, error) {
	number, err := strconv.Atoi(a["team"])
	if err != nil {
		return nil, fmt.Errorf("team: %.32q is not the number of a team", a["team"])
	}
	moved, err := s.SetTeam(source, a["player"], number)
	return done{fmt.Sprintf("moved %s to team %d", moved, number)}, err
}

func ban(s Server, source string, a args) (result, error) {
	var length time.Duration
	if text := a["for"]; text != "" && !strings.EqualFold(text, "forever") {
		var err error
		length, err = explain.ParseSpan(text)
		if err != nil || length < time.Second {
			return nil, fmt.Errorf("for: %.32q is not a length of time such as 30m, 12h or 7d, nor forever", text)
		}
	}
	return s.Ban(source, a["player"], length, a["reason"])
}

func password(s Server, source string, a args) (result, error) {
	text, given := a["password"]
	switch {
	case a["match"] != "":
		return nil, errors.New("the password is for the whole server, not for one match")
	case !given:
		return nil, errors.New(`give the password, or "" for none`)
	case strings.TrimSpace(text) == "":
		return done{"players need no password"}, s.SetPassword(source, "")
	}
	return done{"new players need the password"}, s.SetPassword(source, strings.TrimSpace(text))
}

// A Ban is a line of the list of bans.
type Ban struct {
	// Who is an address, a range of them, or token:NAME. Player is the name that was played under, if it is known.
	Who    string `json:"who"`
	Player string `json:"player,omitzero"`
	// Until is zero for a ban that never ends.
	Until  time.Time `json:"until,omitzero"`
	Reason string    `json:"reason,omitzero"`
}

func (b Ban) expiry() string {
	if b.Until.IsZero() {
		return "forever"
	}
	return "until " + explain.FormatTime(b.Until)
}

func (b Ban) text() string { return fmt.Sprintf("banned %q %s\n", b.Who, b.expiry()) }

// Bans is the list of bans.
type Bans struct {
	Bans []Ban `json:"bans"`
	// Damage is why the file could not be read whole, or empty.
	Damage string `json:"damage,omitzero"`
}

func (list Bans) text() string {
	text := table(func(t *tabwriter.Writer) {
		fmt.Fprintln(t, "who\tplayer\tlength\treason")
		for _, b := range list.Bans {
			fmt.Fprintf(t, "%q\t%q\t%s\t%q\n", b.Who, b.Player, b.expiry(), b.Reason)
		}
	})
	if len(list.Bans) == 0 {
		text = "no bans\n"
	}
	if list.Damage != "" {
		text += "warning: " + list.Damage + "\n"
	}
	return text
}
