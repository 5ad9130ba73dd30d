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
		link, err := simnet.Open(file)
		if err != nil {
			return err
		}
		links = append(links, link)
	}
	result := accuracy{Nets: make([]netAccuracy, len(links))}
	shotsPerLink := (cmd.Shots + len(links) - 1) / len(links)
	var jobs []func() error
	for i, link := range links {
		jobs = append(jobs, func() error { return result.Nets[i].measure(link, shotsPerLink, cmd.Seed) })
	}
	if err := inParallel(jobs); err != nil {
		return err
	}
	return cmd.show(w, &result)
}

// A method is one way to choose the picture in which a shot is judged.
type method struct {
	name, label string
	// rewind returns the view to judge the shot in, or else no view and the time to go back by.
	// It is nil for the server's own method, whose verdict is taken as it is.
	rewind func(s *server.Shot, shooter clientSide) (*snapshot.View, time.Duration)
}

var methods = []method{
	{"no_rewind", "no rewind", noRewind},
	{"measured_delays", "ping + interpolation + queue", byMeasuredDelays},
	{"whole_tick", "claimed whole tick", toClaimedTick},
	{"claimed_time", "claimed time", toClaimedTime},
	{"view", "view", nil},
}

func noRewind(*server.Shot, clientSide) (*snapshot.View, time.Duration) { return nil, 0 }

// byMeasuredDelays goes back by all that a server can know when shots claim no view. It takes the
// interpolation delay from the client's setting, because Delays.Interpolation is derived from the claim.
func byMeasuredDelays(s *server.Shot, shooter clientSide) (*snapshot.View, time.Duration) {
	measured := s.Verdict.Delays
	return nil, max(measured.Ping+shooter.interpolation+measured.Queue+measured.Hold, 0)
}

func toClaimedTick(s *server.Shot, _ clientSide) (*snapshot.View, time.Duration) {
	age := s.Verdict.Claimed.Age(s.Shot.Tick)
	tick := s.Shot.Tick - world.Tick(math.Round(age))
	return &snapshot.View{From: tick, To: tick}, 0
}

func toClaimedTime(s *server.Shot, _ clientSide) (*snapshot.View, time.Duration) {
	return nil, max(s.Verdict.Asked, 0)
}

type accuracy struct {
	Nets []netAccuracy `json:"nets"`
}

type netAccuracy struct {
	Net string `json:"net"`
	// Shots counts the shots that were traced, and Untraced the shots that were denied before tracing.
	Shots    int                   `json:"shots"`
	Untraced map[hitreg.Denial]int `json:"untraced"`
	// Differs counts, for each method, the shots that struck another player or hitbox
	// than on the screen, or struck one where the screen showed none, or the reverse.
	Differs map[string]int `json:"differs"`
	// Unexplained counts the server's verdicts that differ and were not clamped.
	Unexplained int                  `json:"unexplained"`
	Clamps      map[hitreg.Clamp]int `json:"clamps"`
	// SpentTicks is how many input ticks the server gave up on.
	SpentTicks int `json:"spent_ticks"`
}

// struck is the hitbox that a ray struck. It is zero if the ray struck no player.
type struck struct {
	target world.ID
	hitbox string
}

func struckBy(v *hitreg.Verdict) struck { return struck{v.Impacts[0].Target, v.Impacts[0].Hitbox} }

type shotID struct {
	shooter world.ID
	number  uint32
}

// clientSide is what the shooter's client knew as it fired a shot.
type clientSide struct {
	onScreen struck
	// interpolation is the delay that the client is set to draw with.
	interpolation time.Duration
}

// measure has bots on one link fight in the arena, match after match, until enough shots have been traced.
func (a *netAccuracy) measure(link simnet.Link, shots int, seed uint64) error {
	*a = netAccuracy{
		Net:      link.Name,
		Untraced: map[hitreg.Denial]int{},
		Differs:  map[string]int{},
		Clamps:   map[hitreg.Clamp]int{},
	}
	for _, m := range methods {
		a.Differs[m.name] = 0
	}
	for matchSeed := seed << 20; a.Shots < shots; matchSeed++ {
		before := a.Shots
		if err := a.playMatch(link, shots-a.Shots, matchSeed); err != nil {
			return fmt.Errorf("%s: %w", link.Name, err)
		}
		if a.Shots == before {
			return fmt.Errorf("%s: no shot gets through in time", link.Name)
		}
	}
	return nil
}

// playMatch plays one match that is long enough for the shots wanted, or else of the longest length.
func (a *netAccuracy) playMatch(link simnet.Link, shotsWanted int, seed uint64) error {
	const (
		players        = 12
		shotsPerSecond = 2 * players // a low estimate
		longest        = 10 * time.Minute
	)
	awaitingVerdict := map[shotID]clientSide{}
	onFire := func(f bots.Fired) {
		id := shotID{f.Client.ID(), f.Shot.Number}
		awaitingVerdict[id] = clientSide{onScreen: struckBy(f.Seen), interpolation: f.Client.Stats().Interpolation}
	}
	var compareErr error
	onShot := func(s *server.Shot) {
		id := shotID{s.Shot.Shooter, s.Number}
		compareErr = cmp.Or(compareErr, a.compare(s, awaitingVerdict[id]))
		delete(awaitingVerdict, id)
	}

	net, err := nettest.New(server.Config{Seed: seed + 1, Rules: rifleOnly(), OnShot: onShot})
	if err != nil {
		return err
	}
	_, err = bots.Simulate(net, bots.Options{
		Count:    players,
		Links:    []simnet.Link{link},
		Seed:     seed,
		Duration: min(time.Duration(shotsWanted)*time.Second/shotsPerSecond+5*time.Second, longest),
		OnFire:   onFire,
		// A server can add up the delays only if it knows them, so the methods that do are best with a fixed one.
		Interpolation: time.Second / 15,
	})
	for _, p := range net.Server().Players() {
		a.SpentTicks += int(p.Checks["spent"])
	}
	return cmp.Or(err, compareErr)
}

// compare judges a shot by each method, and counts the verdicts that differ from the shooter's screen.
func (a *netAccuracy) compare(s *server.Shot, shooter clientSide) error {
	if len(s.Verdict.Impacts) == 0 {
		a.Untraced[s.Verdict.Denial]++
		return nil
	}
	a.Shots++
	if s.Verdict.Clamp != hitreg.NotClamped {
		a.Clamps[s.Verdict.Clamp]++
	} else if struckBy(s.Verdict) != shooter.onScreen {
		a.Unexplained++
	}
	judge := hitreg.NewJudge(s.History, world.Arena())
	for _, m := range methods {
		verdict := s.Verdict
		if m.rewind != nil {
			shot := *s.Shot
			shot.View, shot.Latency = m.rewind(s, shooter)
			verdict = new(hitreg.Verdict)
			if err := judge.Judge(&shot, verdict); err != nil {
				return err
			}
		}
		if struckBy(verdict) != shooter.onScreen {
			a.Differs[m.name]++
		}
	}
	return nil
}

// percentDiffering returns the percentage of shots that a method judged otherwise than the screen showed.
func (a *netAccuracy) percentDiffering(m method) float64 {
	return 100 * share(a.Differs[m.name], a.Shots)
}

func (r *accuracy) writeTables(w io.Writer) {
	fmt.Fprint(w, "Shots that differ from the shooter's screen\n\nnetwork\tshots\t")
	for _, m := range methods {
		fmt.Fprintf(w, "%s\t", m.label)
	}
	fmt.Fprintln(w, "unexplained\tclamped\t")
	for _, n := range r.Nets {
		fmt.Fprintf(w, "%s\t%d\t", n.Net, n.Shots)
		for _, m := range methods {
			fmt.Fprintf(w, "%.3f%%\t", n.percentDiffering(m))
		}
		clamped := 0
		var reasons []string
		for _, reason := range slices.Sorted(maps.Keys(n.Clamps)) {
			clamped += n.Clamps[reason]
			reasons = append(reasons, fmt.Sprintf("%d %v", n.Clamps[reason], reason))
		}
		fmt.Fprintf(w, "%d\t%.3f%%\t  %s\n", n.Unexplained, 100*share(clamped, n.Shots), strings.Join(reasons, ", "))
	}
}
