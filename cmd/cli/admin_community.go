package cli

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"
)

type adminSayCmd struct {
	Text []string `arg:"" help:"Up to 256 bytes." sep:"none"`
}

func (cmd *adminSayCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodPost, "say", map[string]string{"text": strings.Join(cmd.Text, " ")})
}

type adminPauseCmd struct{}

func (*adminPauseCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodPost, "pause", nil)
}

type adminResumeCmd struct{}

func (*adminResumeCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodPost, "resume", nil)
}

type adminRestartCmd struct{}

func (*adminRestartCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodPost, "restart", nil)
}

type adminTeamCmd struct {
	Player string `arg:"" help:"The player's ID or name."`
	Team   int    `arg:"" help:"The team, from 1."`
}

func (cmd *adminTeamCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodPost, "team", map[string]string{"player": cmd.Player, "team": strconv.Itoa(cmd.Team)})
}

type adminBanCmd struct {
	Player string   `arg:"" help:"A player's ID or name; or an address, a range such as 203.0.113.0/24, or token:NAME."`
	For    string   `arg:"" optional:"" help:"For how long, such as 30m, 7d or forever, which is the default."`
	Reason []string `arg:"" optional:"" help:"What to tell them." sep:"none"`
}

func (*adminBanCmd) Help() string {
	return `A player is banned by the name in their connect token if they have one, and otherwise by their address.`
}

func (cmd *adminBanCmd) Run(inv *invocation, a *adminCmd) error {
	body := map[string]string{"player": cmd.Player, "for": cmd.For, "reason": strings.Join(cmd.Reason, " ")}
	return a.call(inv, http.MethodPost, "bans", body)
}

type adminUnbanCmd struct {
	Who string `arg:"" help:"The address or token:NAME, as it is listed."`
}

func (cmd *adminUnbanCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodDelete, "bans", map[string]string{"player": cmd.Who})
}

type adminBansCmd struct{}

func (*adminBansCmd) Run(inv *invocation, a *adminCmd) error {
	return a.call(inv, http.MethodGet, "bans", nil)
}

type adminPasswordCmd struct {
	Off bool `help:"Let players join with no password."`
}

func (*adminPasswordCmd) Help() string {
	return `It reads the password from standard input, which keeps it out of the list of processes.`
}

func (cmd *adminPasswordCmd) Run(inv *invocation, a *adminCmd) (err error) {
	var password string
	if !cmd.Off {
		password, err = readPassword(inv)
	}
	if err != nil {
		return usage(err)
	}
	return a.call(inv, http.MethodPut, "password", map[string]string{"password": password})
}

// readPassword asks for one on a terminal, and otherwise reads all of standard input.
func readPassword(inv *invocation) (password string, err error) {
	if in, isFile := inv.stdin.(*os.File); isFile && isTerminal(in) {
		fmt.Fprint(inv.stderr, "The password for players: ")
		var typed []byte
		typed, err = term.ReadPassword(int(in.Fd()))
		password = strings.TrimSpace(string(typed))
		fmt.Fprintln(inv.stderr)
	} else if inv.stdin != nil {
		password, err = decodeSecret(inv.stdin)
	}
	if err == nil && password == "" {
		err = errors.New("give the password on standard input, or --off for none")
	}
	return password, err
}
