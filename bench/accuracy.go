package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

type accuracyCmd struct {
	Traces []string `arg:"" optional:"" help:"Files of real round trips, to run beside the profiles."`
	Shots  int      `help:"The least number of shots to compare, over all networks." default:"1000000"`
	output `embed:""`
}

func (cmd *accuracyCmd) Validate() error {
	if cmd.Shots < 1 {
		return errors.New("--shots: want at least 1")
	}
	return nil
}

func (cmd *accuracyCmd) Run(w io.Writer) error {
	links := simnet.Profiles()
	for _, file := range cmd.Traces {
		l, err := simnet.Open(file)
		if err != nil {
			return err
		}
		links = append(links, l)
	}
	r := accuracy{Nets: make([]netAccuracy, len(links))}
	var jobs []func() error
	for i, l := range links {
		jobs = append(jobs, func() error { return r.Nets[i].measure(l, (cmd.Shots+len(links)-1)/len(links), cmd.Seed) })
	}
	if err := inParallel(jobs); err != nil {
		return err
	}
	return cmd.show(w, &r)
}

// A way is a choice of the picture to judge a shot in. It changes a shot that has
// the shooter's view.
type way struct {
	name, label string
	choose      func(s *hitreg.Shot, v *hitreg.Verdict)
}

// ways ends with the server's own, whose verdict is taken as it is.
var ways = []way{
	{"no_rewind", "no rewind", func(s *hitreg.Shot, _ *hitreg.Verdict) { s.View = nil }},
	{"now_minus_ping", "now minus ping", func(s *hitreg.Shot, v *hitreg.Verdict) { s.View, s.Latency = nil, v.Delays.Ping }},
	{"whole_tick", "claimed whole tick", func(s *hitreg.Shot, v *hitreg.Verdict) {
		tick := s.Tick - world.Tick(math.Round(v.Claimed.Age(s.Tick)))
		s.View = &snapshot.View{From: tick, To: tick}
	}},
	{"claimed_time", "claimed time", func(s *hitreg.Shot, v *hitreg.Verdict) { s.View, s.Latency = nil, max(v.Asked, 0) }},
	{"view", "view", nil},
}

type accuracy struct {
	Nets []netAccuracy `json:"nets"`
}

type netAccuracy struct {
	Net string `json:"net"`
	// Shots were traced. Those that were denied before that are in Untraced.
	Shots    int                   `json:"shots"`
	Untraced map[hitreg.Denial]int `json:"untraced"`
	// Differs counts, for each way, the shots that struck another player or hitbox
	// than on the screen, or struck one where the screen showed none, or the reverse.
	Differs map[string]int `json:"differs"`
	// Unexplained counts the server's verdicts that differ and were not clamped.
	Unexplained int                  `json:"unexplained"`
	Clamps      map[hitreg.Clamp]int `json:"clamps"`
	// SpentTicks is how many input ticks the server gave up on.
	SpentTicks int `json:"spent_ticks"`
}

// struck is what a ray struck. It is zero for anything but a player.
type struck struct {
	target world.ID
	hitbox string
}

func struckBy(v *hitreg.Verdict) struck { return struck{v.Impacts[0].Target, v.Impacts[0].Hitbox} }

type shotID struct {
	shooter world.ID
	number  uint32
}

// measure has bots on one link fight in the arena, match after match, until there
// have been enough shots.
func (a *netAccuracy) measure(l simnet.Link, shots int, seed uint64) error {
	const players, longest = 12, 10 * time.Minute
	*a = netAccuracy{Net: l.Name, Untraced: map[hitreg.Denial]int{}, Differs: map[string]int{}, Clamps: map[hitreg.Clamp]int{}}
	for _, w := range ways {
		a.Differs[w.name] = 0
	}
	for match := seed << 20; a.Shots < shots; match++ {
		screens, before := map[shotID]struck{}, a.Shots
		var failure error
		n, err := nettest.New(server.Config{Seed: match + 1, Rules: rifleOnly(), OnShot: func(s *server.Shot) {
			id := shotID{s.Shot.Shooter, s.Number}
			failure = cmp.Or(failure, a.compare(s, screens[id]))
			delete(screens, id)
		}})
		if err != nil {
			return err
		}
		_, err = bots.Simulate(n, bots.Options{
			Count: players, Links: []simnet.Link{l}, Seed: match,
			Duration: min(time.Duration(shots-a.Shots)*time.Second/(2*players)+5*time.Second, longest),
			OnFire:   func(f bots.Fired) { screens[shotID{f.Client.ID(), f.Shot.Number}] = struckBy(f.Seen) },
		})
		if err = cmp.Or(err, failure); err == nil && a.Shots == before {
			err = errors.New("no shot gets through in time")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", l.Name, err)
		}
		for _, p := range n.Server().Players() {
			a.SpentTicks += int(p.Checks["spent"])
		}
	}
	return nil
}

func (a *netAccuracy) compare(s *server.Shot, screen struck) error {
	if len(s.Verdict.Impacts) == 0 {
		a.Untraced[s.Verdict.Denial]++
		return nil
	}
	a.Shots++
	if s.Verdict.Clamp != hitreg.NotClamped {
		a.Clamps[s.Verdict.Clamp]++
	} else if struckBy(s.Verdict) != screen {
		a.Unexplained++
	}
	judge := hitreg.NewJudge(s.History, world.Arena())
	for _, w := range ways {
		v := s.Verdict
		if w.choose != nil {
			shot := *s.Shot
			w.choose(&shot, s.Verdict)
			v = new(hitreg.Verdict)
			if err := judge.Judge(&shot, v); err != nil {
				return err
			}
		}
		if struckBy(v) != screen {
			a.Differs[w.name]++
		}
	}
	return nil
}

func (r *accuracy) writeTables(w io.Writer) {
	fmt.Fprint(w, "Shots that differ from the shooter's screen\n\nnetwork\tshots\t")
	for _, way := range ways {
		fmt.Fprintf(w, "%s\t", way.label)
	}
	fmt.Fprintln(w, "unexplained\tclamped\t")
	for _, n := range r.Nets {
		fmt.Fprintf(w, "%s\t%d\t", n.Net, n.Shots)
		for _, way := range ways {
			fmt.Fprintf(w, "%.3f%%\t", 100*share(n.Differs[way.name], n.Shots))
		}
		clamped, reasons := 0, []string{}
		for _, why := range slices.Sorted(maps.Keys(n.Clamps)) {
			clamped, reasons = clamped+n.Clamps[why], append(reasons, fmt.Sprintf("%d %v", n.Clamps[why], why))
		}
		fmt.Fprintf(w, "%d\t%.3f%%\t  %s\n", n.Unexplained, 100*share(clamped, n.Shots), strings.Join(reasons, ", "))
	}
}
