package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
)

type botsCmd struct {
	Server    string      `help:"The server's address. With tcp:// before it, the bots use only TCP." default:"${game_address}" env:"HINDSIGHT_SERVER"`
	PublicKey publicKey   `help:"The key that the server must have, as it logs it." placeholder:"HEX"`
	Match     string      `help:"The match to join. By default, each bot takes the first with room." placeholder:"NAME"`
	Fallback  duration    `help:"The time within which a bot moves to TCP once UDP fails." default:"2s"`
	Count     int         `help:"Number of bots." default:"8"`
	Duration  duration    `help:"How long they fight, once all have joined." default:"30s"`
	Ramp      duration    `help:"The time over which they join. By default, 2ms for each." placeholder:"DURATION"`
	RTT       []duration  `help:"Round trips to add, which the bots take in turn." placeholder:"DURATION" name:"rtt"`
	Jitter    *duration   `help:"The most by which a round trip varies, either way." placeholder:"DURATION"`
	Loss      *percentage `help:"Packets lost in each direction, such as 5%." placeholder:"PERCENT"`
	Net       []string    `help:"In place of --rtt: the profiles lan, wifi and 3g, or files of real round trips." placeholder:"PROFILE|TRACE"`
	Kbit      float64     `help:"The most that each bot's link carries each way, in kbit/s." placeholder:"N"`

	Sync             string `help:"The match's: snapshots, client-moved or lockstep." default:"snapshots"`
	Drawing          string `help:"How others are drawn: interpolate, or forecast with snap, line, quadratic or cubic." default:"interpolate"`
	Sampling         string `help:"When input is sent: hybrid, fixed or message." default:"hybrid"`
	Confirmation     string `help:"Whether a bot's own actions wait for the server: predict, wait or adaptive." default:"predict"`
	DirectLinks      bool   `help:"Have client-moved bots send their moves to one another, if the match has direct_links."`
	Signals          bool   `help:"Have each bot send a signal every second."`
	IgnoreObjectives bool   `help:"Play any game type as a deathmatch: aim at no object, and pursue nothing."`
	Cheat            string `help:"Have the first bot cheat: backtrack; speed, walls or hover if client-moved; diverge in lockstep." default:"none"`

	Seed      uint64   `help:"Decides what the bots do and which packets are lost." default:"1"`
	Threshold []string `help:"A condition on the report, such as shots.unexplained==0. If one fails, the exit code is 99." placeholder:"CONDITION" sep:"none"`
	JSON      bool     `help:"Print the report as JSON."`
}

func (*botsCmd) Help() string {
	return `For a server that wants connect tokens, set HINDSIGHT_TOKEN_PRIVATE_KEY or HINDSIGHT_TOKEN_KEY, and give --public-key. ` +
		`For one that wants a password, set HINDSIGHT_PASSWORD.`
}

func (cmd *botsCmd) Run(inv *invocation) error {
	o, thresholds, err := cmd.options(inv.base)
	if err != nil {
		return usage(err)
	}
	return runSwarm(inv, cmd.Server, o, cmd.JSON, thresholds)
}

func (cmd *botsCmd) options(base server.Config) (o bots.Options, thresholds []bots.Threshold, err error) {
	if cmd.Count < 1 || cmd.Count > bots.MaxCount {
		return o, nil, fmt.Errorf("--count: %d is out of range; want 1 to %d", cmd.Count, bots.MaxCount)
	}
	o = bots.Options{
		Count:    cmd.Count,
		Duration: time.Duration(cmd.Duration),
		Ramp:     time.Duration(cmd.Ramp),
		Seed:     cmd.Seed,
		Match:    cmd.Match,
		Fallback: time.Duration(cmd.Fallback),
		Signals:  cmd.Signals,

		DirectLinks:      cmd.DirectLinks,
		IgnoreObjectives: cmd.IgnoreObjectives,
	}
	keys, err := findTokenKeys(base, cmd.PublicKey)
	if err := errors.Join(err, applyEnvironment(&base, []string{"password"})); err != nil {
		return o, nil, err
	}
	o.TokenKey = keys.secret
	o.TokenPrivateKey = keys.private
	o.ServerKey = keys.server
	o.Password = base.Password
	err = errors.Join(
		parseEnum("--sync", cmd.Sync, &o.Sync),
		parseEnum("--drawing", cmd.Drawing, &o.Drawing),
		parseEnum("--sampling", cmd.Sampling, &o.Sampling),
		parseEnum("--confirmation", cmd.Confirmation, &o.Confirmation),
		parseEnum("--cheat", cmd.Cheat, &o.Cheat),
	)
	if err != nil {
		return o, nil, err
	}
	o.Links, err = cmd.links()
	if err != nil {
		return o, nil, err
	}
	for _, text := range cmd.Threshold {
		t, err := bots.ParseThreshold(text)
		if err != nil {
			return o, nil, err
		}
		thresholds = append(thresholds, t)
	}
	return o, thresholds, cmp.Or(cmd.Duration.positive("--duration"), cmd.Fallback.positive("--fallback"), o.Check())
}

// links returns the bots' networks. Jitter and loss, if given, replace a profile's.
func (cmd *botsCmd) links() (links []simnet.Link, err error) {
	if len(cmd.RTT) > 0 && len(cmd.Net) > 0 {
		return nil, errors.New("--rtt and --net both give the round trip; keep one")
	}
	for _, rtt := range cmd.RTT {
		links = append(links, simnet.Link{RTT: time.Duration(rtt)})
	}
	for _, name := range cmd.Net {
		l, err := simnet.Open(name)
		if err != nil {
			return nil, fmt.Errorf("--net: %w", err)
		}
		links = append(links, l)
	}
	if links == nil {
		links = []simnet.Link{{}}
	}
	for i := range links {
		l := &links[i]
		if cmd.Jitter != nil {
			l.Jitter = time.Duration(*cmd.Jitter)
		}
		if cmd.Loss != nil {
			l.Loss = float64(*cmd.Loss)
		}
		l.Kbit = cmd.Kbit
		err = cmp.Or(err, l.Check())
	}
	return links, err
}

// runSwarm runs the bots and prints their report.
func runSwarm(inv *invocation, address string, o bots.Options, asJSON bool, thresholds []bots.Threshold) error {
	inv.catchInterrupt()
	update, finish := showProgress(inv.stderr, o.Duration)
	o.Progress = update
	r, err := bots.Run(inv.ctx, address, o)
	finish()
	if err != nil {
		return err
	}
	if asJSON {
		err = writeJSON(inv.stdout, r)
	} else {
		err = writeReport(inv.stdout, r)
	}
	if err != nil {
		return err
	}
	return checkReport(r, thresholds)
}

// checkReport returns why a run has failed, or nil. With thresholds, only they decide.
// Without any, a run fails unless every bot stayed to the end.
func checkReport(r *bots.Report, thresholds []bots.Threshold) error {
	var lost, failed []error
	for _, text := range slices.Sorted(maps.Keys(r.Errors)) {
		lost = append(lost, fmt.Errorf("%d of %d bots: %s", r.Errors[text], r.Bots, text))
	}
	if lost == nil && r.Dropped > 0 {
		lost = append(lost, fmt.Errorf("bots lost their places %d times, and joined afresh", r.Dropped))
	}
	if len(thresholds) == 0 {
		return errors.Join(lost...)
	}
	for _, t := range thresholds {
		failed = append(failed, t.Check(r))
	}
	if errors.Join(failed...) != nil {
		return codedError{errors.Join(append(lost, failed...)...), exitThreshold}
	}
	return nil
}
