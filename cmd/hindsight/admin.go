package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

type adminCmd struct {
	Addr  string `help:"The server's admin address." default:"127.0.0.1:27080" env:"HINDSIGHT_ADMIN"`
	Match string `help:"The match to act on. By default, all of them." placeholder:"NAME"`
	JSON  bool   `help:"Print the server's answer as JSON."`

	Status  adminStatusCmd  `cmd:"" help:"Show what the server is doing." example:"--addr 127.0.0.1:27080"`
	Players adminPlayersCmd `cmd:"" help:"List the players, with their delays, loss, accuracy and clamps." example:"--json"`
	Shots   adminShotsCmd   `cmd:"" help:"List the latest verdicts." example:"--player ada --limit 5"`
	Get     adminGetCmd     `cmd:"" help:"Print one setting, or all of them." example:"window"`
	Set     adminSetCmd     `cmd:"" help:"Change a setting during play." example:"window 200ms"`
	Kick    adminKickCmd    `cmd:"" help:"Send a player away." example:"ada mind your language"`
	Map     adminMapCmd     `cmd:"" help:"End the match, and go on to another map." example:"docks.glb"`
	Matches adminMatchesCmd `cmd:"" help:"List the matches." example:"--json"`
	Open    adminOpenCmd    `cmd:"" help:"Open a match, with settings of its own." example:"final mode=fixed-t t=80ms"`
	Close   adminCloseCmd   `cmd:"" help:"Close a match, and send its players away." example:"final"`
	Drain   adminDrainCmd   `cmd:"" help:"Refuse new players, and stop the server once the last has left." example:"--addr 127.0.0.1:27080"`
}

func (*adminCmd) Help() string {
	return `The token comes from HINDSIGHT_ADMIN_TOKEN or HINDSIGHT_ADMIN_TOKEN_FILE, or else from the file in which a server run by this user keeps it.`
}

type adminStatusCmd struct{}

func (*adminStatusCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodGet, "status", nil)
}

type adminPlayersCmd struct{}

func (*adminPlayersCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodGet, "players", nil)
}

type adminShotsCmd struct {
	Player string `help:"Only the shots of the player with this name." placeholder:"NAME"`
	Limit  int    `help:"How many to list, of the latest that the server holds." default:"20"`
}

func (cmd *adminShotsCmd) Run(s *session, a *adminCmd) error {
	if cmd.Limit < 1 {
		return usage(fmt.Errorf("--limit: %d is out of range; want at least 1", cmd.Limit))
	}
	return a.call(s, http.MethodGet, "shots?"+url.Values{"player": {cmd.Player}, "limit": {strconv.Itoa(cmd.Limit)}}.Encode(), nil)
}

type adminGetCmd struct {
	Name string `arg:"" optional:"" help:"The setting."`
}

func (cmd *adminGetCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodGet, "settings?name="+url.QueryEscape(cmd.Name), nil)
}

type adminSetCmd struct {
	Name  string   `arg:"" help:"The setting, such as window."`
	Value []string `arg:"" optional:"" help:"Its new value, such as 200ms." sep:"none"`
}

func (cmd *adminSetCmd) Run(s *session, a *adminCmd) error {
	name, first, joined := strings.Cut(cmd.Name, "=")
	words := cmd.Value
	if joined {
		words = append([]string{first}, words...)
	} else if len(words) == 0 {
		return usage(fmt.Errorf("give a value for %.64q, as in set window 200ms", name))
	}
	return a.call(s, http.MethodPatch, "settings", map[string]string{name: strings.Join(words, " ")})
}

type adminKickCmd struct {
	Player string   `arg:"" help:"The player's ID or name."`
	Reason []string `arg:"" optional:"" help:"What to tell them." sep:"none"`
}

func (cmd *adminKickCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodPost, "kick", map[string]string{"player": cmd.Player, "reason": strings.Join(cmd.Reason, " ")})
}

type adminMapCmd struct {
	Map string `arg:"" help:"A map file as the server would find it, or arena."`
}

func (cmd *adminMapCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodPost, "map", map[string]string{"map": cmd.Map})
}

type adminMatchesCmd struct{}

func (*adminMatchesCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodGet, "matches", nil)
}

type adminOpenCmd struct {
	Words []string `arg:"" optional:"" name:"name-and-settings" help:"Its name, and settings such as map=docks.glb window=200ms." sep:"none"`
}

func (cmd *adminOpenCmd) Run(s *session, a *adminCmd) error {
	body := map[string]string{}
	for i, word := range cmd.Words {
		if name, value, isSetting := strings.Cut(word, "="); isSetting {
			body[name] = value
		} else if body["match"] = word; i > 0 {
			return usage(fmt.Errorf("%q is not a setting with its value, such as window=200ms", word))
		}
	}
	return a.call(s, http.MethodPost, "matches", body)
}

type adminCloseCmd struct {
	Name string `arg:"" help:"The match."`
}

func (cmd *adminCloseCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodDelete, "matches/"+url.PathEscape(cmd.Name), nil)
}

type adminDrainCmd struct{}

func (*adminDrainCmd) Run(s *session, a *adminCmd) error {
	return a.call(s, http.MethodPost, "drain", nil)
}

// maxAnswer is the size of the largest answer that is read.
const maxAnswer = 16 << 20

// call makes a request of the admin API, and prints the answer.
func (a *adminCmd) call(s *session, method, route string, body any) error {
	request, err := a.request(s, method, route, body)
	if err != nil {
		return err
	}
	// The token is for this address alone, not for a proxy or a redirect.
	c := http.Client{
		Timeout: 2 * time.Minute, Transport: &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := c.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("cannot reach the admin address %s: %w", a.Addr, failure.Err)
	} else if err != nil {
		return err
	}
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return fmt.Errorf("reading the answer from %s: %w", a.Addr, err)
	}
	if response.StatusCode == http.StatusOK && strings.HasPrefix(response.Header.Get("Content-Type"), request.Header.Get("Accept")) {
		_, err := s.stdout.Write(answer)
		return err
	}
	var refusal struct{ Error string }
	if json.Unmarshal(answer, &refusal) == nil && refusal.Error != "" {
		return errors.New(refusal.Error)
	}
	return fmt.Errorf("%s does not answer as a Hindsight admin address does (status %d)", a.Addr, response.StatusCode)
}

func (a *adminCmd) request(s *session, method, route string, body any) (*http.Request, error) {
	token, err := findToken()
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	if body != nil {
		if err := writeJSON(&encoded, body); err != nil {
			return nil, err
		}
	}
	base := strings.TrimSuffix(a.Addr, "/")
	if !strings.Contains(base, "://") {
		base = "http://" + base
	}
	request, err := http.NewRequestWithContext(s.ctx, method, base+"/api/v1/"+route, &encoded)
	if err != nil {
		return nil, usage(fmt.Errorf("--addr: %q is not an address such as 127.0.0.1:27080", a.Addr))
	}
	if query := request.URL.Query(); a.Match != "" {
		query.Set("match", a.Match)
		request.URL.RawQuery = query.Encode()
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	if request.Header.Set("Accept", "text/plain"); a.JSON {
		request.Header.Set("Accept", "application/json")
	}
	return request, nil
}
