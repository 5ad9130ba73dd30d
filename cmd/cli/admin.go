package cli

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

type adminCmd struct {
	Addr  string `help:"The server's admin address." default:"${admin_address}" env:"HINDSIGHT_ADMIN"`
	Match string `help:"The match to act on. By default, all of them." placeholder:"NAME"`
	JSON  bool   `help:"Print the server's answer as JSON."`

	Status   adminStatusCmd   `cmd:"" help:"Show what the server is doing." example:"--addr 127.0.0.1:27080"`
	Players  adminPlayersCmd  `cmd:"" help:"List the players, with their delays, loss, accuracy and clamps." example:"--json"`
	Shots    adminShotsCmd    `cmd:"" help:"List the latest verdicts, or search for some." example:"--target ada --result kill --since 5m"`
	Get      adminGetCmd      `cmd:"" help:"Print one setting, or all of them." example:"window"`
	Set      adminSetCmd      `cmd:"" help:"Change a setting during play." example:"window 200ms"`
	Kick     adminKickCmd     `cmd:"" help:"Send a player away." example:"ada mind your language"`
	Ban      adminBanCmd      `cmd:"" help:"Send a player away, and keep them out." example:"ada 7d aimbot"`
	Unban    adminUnbanCmd    `cmd:"" help:"Lift a ban." example:"203.0.113.7"`
	Bans     adminBansCmd     `cmd:"" help:"List the bans." example:"--json"`
	Password adminPasswordCmd `cmd:"" help:"Have new players give a password." example:"< password.txt"`
	Say      adminSayCmd      `cmd:"" help:"Show everyone a text." example:"the final starts at nine"`
	Team     adminTeamCmd     `cmd:"" help:"Move a player to a team." example:"ada 2"`
	Pause    adminPauseCmd    `cmd:"" help:"Have the match stand still." example:"--match final"`
	Resume   adminResumeCmd   `cmd:"" help:"End a pause, after a countdown." example:"--match final"`
	Restart  adminRestartCmd  `cmd:"" help:"End the match with no winner, and begin it again." example:"--match final"`
	Map      adminMapCmd      `cmd:"" help:"End the match, and go on to another map." example:"docks.glb"`
	Matches  adminMatchesCmd  `cmd:"" help:"List the matches." example:"--json"`
	Open     adminOpenCmd     `cmd:"" help:"Open a match, with settings of its own." example:"final mode=fixed-t t=80ms"`
	Close    adminCloseCmd    `cmd:"" help:"Close a match, and send its players away." example:"final"`
	Drain    adminDrainCmd    `cmd:"" help:"Refuse new players, and stop the server once the last has left." example:"--addr 127.0.0.1:27080"`
}

func (*adminCmd) Help() string {
	return `The token comes from HINDSIGHT_ADMIN_TOKEN or HINDSIGHT_ADMIN_TOKEN_FILE, ` +
		`or else from the file in which a server run by this user keeps it.`
}

type adminStatusCmd struct{}

func (*adminStatusCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodGet, "status", nil)
}

type adminPlayersCmd struct{}

func (*adminPlayersCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodGet, "players", nil)
}

type adminShotsCmd struct {
	shotFlags `embed:""`
	Limit     int `help:"How many to list, of the latest." default:"20"`
}

func (cmd *adminShotsCmd) Run(inv *invocation, a *adminCmd) error {
	if cmd.Limit < 1 {
		return usage(fmt.Errorf("--limit: %d is out of range; want at least 1", cmd.Limit))
	}
	q, err := cmd.query(time.Now())
	if err != nil {
		return err
	}
	query := url.Values{"player": {q.Player}, "limit": {strconv.Itoa(cmd.Limit)}}
	// A server of the first release refuses the other arguments, even if they are empty.
	for name, value := range map[string]string{"target": q.Target, "result": q.Result, "since": timeText(q.Since), "until": timeText(q.Until)} {
		if value != "" {
			query.Set(name, value)
		}
	}
	return a.call(inv, http.MethodGet, "shots?"+query.Encode(), nil)
}

func timeText(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339Nano)
}

type adminGetCmd struct {
	Name string `arg:"" optional:"" help:"The setting."`
}

func (cmd *adminGetCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodGet, "settings?name="+url.QueryEscape(cmd.Name), nil)
}

type adminSetCmd struct {
	Name  string   `arg:"" help:"The setting, such as window."`
	Value []string `arg:"" optional:"" help:"Its new value, such as 200ms." sep:"none"`
}

func (cmd *adminSetCmd) Run(inv *invocation, a *adminCmd) error {
	// Both "set window 200ms" and "set window=200ms" work.
	name, first, hasEquals := strings.Cut(cmd.Name, "=")
	words := cmd.Value
	if hasEquals {
		words = append([]string{first}, words...)
	} else if len(words) == 0 {
		return usage(fmt.Errorf("give a value for %.64q, as in set window 200ms", name))
	}
	return a.call(inv, http.MethodPatch, "settings", map[string]string{name: strings.Join(words, " ")})
}

type adminKickCmd struct {
	Player string   `arg:"" help:"The player's ID or name."`
	Reason []string `arg:"" optional:"" help:"What to tell them." sep:"none"`
}

func (cmd *adminKickCmd) Run(inv *invocation, a *adminCmd) error {
	body := map[string]string{"player": cmd.Player, "reason": strings.Join(cmd.Reason, " ")}
	return a.call(inv, http.MethodPost, "kick", body)
}

type adminMapCmd struct {
	Map string `arg:"" help:"A map file as the server would find it, or arena."`
}

func (cmd *adminMapCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodPost, "map", map[string]string{"map": cmd.Map})
}

type adminMatchesCmd struct{}

func (*adminMatchesCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodGet, "matches", nil)
}

type adminOpenCmd struct {
	Words []string `arg:"" optional:"" name:"name-and-settings" help:"Its name, and settings such as map=docks.glb window=200ms." sep:"none"`
}

func (cmd *adminOpenCmd) Run(inv *invocation, a *adminCmd) error {
	body := map[string]string{}
	for i, word := range cmd.Words {
		name, value, isSetting := strings.Cut(word, "=")
		switch {
		case isSetting:
			body[name] = value
		case i == 0:
			body["match"] = word
		default:
			return usage(fmt.Errorf("%q is not a setting with its value, such as window=200ms", word))
		}
	}
	return a.call(inv, http.MethodPost, "matches", body)
}

type adminCloseCmd struct {
	Name string `arg:"" help:"The match."`
}

func (cmd *adminCloseCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodDelete, "matches/"+url.PathEscape(cmd.Name), nil)
}

type adminDrainCmd struct{}

func (*adminDrainCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodPost, "drain", nil)
}
