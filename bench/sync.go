package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

type syncCmd struct {
	Seed     uint64        `help:"Decides everything that is random." default:"1"`
	JSON     bool          `help:"Print JSON in place of the table."`
	Map      string        `help:"The level." default:"world/mapfile/testdata/rooms.obj"`
	Net      string        `help:"The bots' profile or trace." default:"wifi"`
	Count    int           `help:"Number of bots." default:"16"`
	Duration time.Duration `help:"How long they fight under each option." default:"2m"`
}

// An option is one way to stay in sync, with all else at its default.
type option struct {
	name   string
	server server.Config
	bots   bots.Options
}

var options = []option{
	{name: "default"},
	{name: "dead_reckoning first", server: server.Config{DeadReckoning: server.ReckonFirst}},
	{name: "dead_reckoning second", server: server.Config{DeadReckoning: server.ReckonSecond}},
	{name: "relevance_distance 15", server: server.Config{RelevanceDistance: 15}},
	{name: "relevance_sight", server: server.Config{RelevanceSight: true}},
	{name: "adaptive_rate", server: server.Config{AdaptiveRate: true}},
	{name: "signals", bots: bots.Options{Signals: true}},
	{name: "drawing snap", bots: bots.Options{Drawing: client.ForecastSnap}},
	{name: "drawing line", bots: bots.Options{Drawing: client.ForecastLine}},
	{name: "drawing quadratic", bots: bots.Options{Drawing: client.ForecastQuadratic}},
	{name: "drawing cubic", bots: bots.Options{Drawing: client.ForecastCubic}},
	{name: "sampling fixed", bots: bots.Options{Sampling: client.SampleFixed}},
	{name: "sampling message", bots: bots.Options{Sampling: client.SampleMessage}},
	{name: "confirmation wait", bots: bots.Options{Confirmation: client.ConfirmWait}},
	{name: "confirmation adaptive", bots: bots.Options{Confirmation: client.ConfirmAdaptive}},
	{name: "sync client-moved", server: server.Config{Sync: server.SyncClientMoved}, bots: bots.Options{Sync: client.SyncClientMoved}},
	{name: "sync lockstep", server: server.Config{Sync: server.SyncLockstep}, bots: bots.Options{Sync: client.SyncLockstep}},
}

// A syncRow's figures are nil where they do not apply.
type syncRow struct {
	Option string  `json:"option"`
	Down   float64 `json:"down_kbit"`
	Up     float64 `json:"up_kbit"`
	// Updates is position updates for each player and second.
	Updates *float64 `json:"position_updates"`
	// Error is the mean distance from where a player is drawn to where they are predicted to
	// be, or confirmed if they do not predict, on their own screen at that moment.
	Error *float64 `json:"position_error_cm"`
	// Roughness is the root mean square of the change in a drawn velocity from frame to frame.
	Roughness *float64 `json:"roughness_m_s"`
	// Response is the median time from input until its player is shown its effect.
	Response float64  `json:"response_ms"`
	Feedback *float64 `json:"feedback_ms"`
	// Agreement is the share of traced shots whose verdict matches the shooter's picture.
	Agreement *float64 `json:"agreement"`
}

type syncTable []syncRow

func (cmd *syncCmd) Run(w io.Writer) error {
	link, err := simnet.Open(cmd.Net)
	if err != nil {
		return err
	}
	table := make(syncTable, len(options))
	var jobs []func() error
	for i, option := range options {
		option.server.Seed, option.server.MapFile = cmd.Seed, cmd.Map
		option.bots.Seed, option.bots.Count, option.bots.Duration, option.bots.Links = cmd.Seed, cmd.Count, cmd.Duration, []simnet.Link{link}
		jobs = append(jobs, func() error { return errors.Join(table[i].fight(option), table[i].respond(option)) })
	}
	if err := inParallel(jobs); err != nil {
		return err
	}
	return (&output{JSON: cmd.JSON}).show(w, table)
}

func (row *syncRow) fight(option option) error {
	n, err := nettest.New(option.server)
	if err != nil {
		return err
	}
	eyes := watcher{own: map[world.ID]sighting{}, drawn: map[[2]world.ID]sighting{}}
	option.bots.OnFrame = eyes.watch
	r, err := bots.Simulate(n, option.bots)
	if err != nil {
		return err
	}
	if r.Shots.Unexplained > 0 || r.Connected != r.Bots || r.Lockstep != nil && !r.Clean {
		return fmt.Errorf("%s: %v", option.name, r.Faults())
	}
	if row.Option, row.Down, row.Up = option.name, r.DownKbit, r.UpKbit; r.Lockstep != nil {
		return nil
	}
	row.Updates = new(metricsOf(n.Server().WriteMetrics)["position_updates_total"] / float64(r.Bots) / option.bots.Duration.Seconds())
	row.Error, row.Roughness = new(100*eyes.errors/eyes.compared), new(math.Sqrt(eyes.squares/eyes.changes))
	row.Feedback, row.Agreement = new(r.Feedback.P50), new(share(r.Shots.Agreed, r.Shots.Agreed+r.Shots.Disagreed))
	return nil
}

// A watcher compares what each bot draws with where the others have themselves.
type watcher struct {
	own                                map[world.ID]sighting
	drawn                              map[[2]world.ID]sighting
	errors, compared, squares, changes float64
}

type sighting struct {
	at       time.Time
	era      uint32
	pos, vel world.Vec3
	// run counts the frames in a row that led up to it.
	run int
}

func (w *watcher) watch(c *client.Client, now time.Time) {
	self := c.Self()
	if delete(w.own, c.ID()); self.Alive() {
		w.own[c.ID()] = sighting{at: now, era: uint32(self.Life), pos: self.Pos, vel: self.Vel}
	}
	for _, e := range c.Picture() {
		if own, ok := w.own[e.ID]; ok && own.era == e.Life {
			w.errors += own.pos.Add(own.vel.Scale(now.Sub(own.at).Seconds())).Sub(e.Pos).Len()
			w.compared++
		}
		pair := [2]world.ID{c.ID(), e.ID}
		was, is := w.drawn[pair], sighting{at: now, era: e.Life, pos: e.Pos}
		if gap := now.Sub(was.at); was.era == is.era && gap < 25*ms {
			if is.vel, is.run = e.Pos.Sub(was.pos).Scale(1/gap.Seconds()), was.run+1; is.run > 1 {
				change := is.vel.Sub(was.vel)
				w.squares, w.changes = w.squares+change.Dot(change), w.changes+1
			}
		}
		w.drawn[pair] = is
	}
}

// respond times a lone player's change of weapon, or in lockstep any input.
func (row *syncRow) respond(option option) error {
	n, err := nettest.New(option.server)
	if err != nil {
		return err
	}
	o := option.bots
	p, err := n.Join(client.Options{Link: o.Links[0], Sync: o.Sync, Sampling: o.Sampling, Confirmation: o.Confirmation})
	if err != nil {
		return err
	}
	p.FrameTime = ms
	var times []time.Duration
	for i := range 101 {
		n.Run(time.Second + time.Duration(i)*ms)
		start, weapon := n.Now(), (i+1)%2
		shown := func() bool { return p.Self().Gun.Weapon == weapon }
		p.Release(^world.Keys(0))
		if p.Press(world.WeaponKey(weapon)); o.Sync == client.SyncLockstep {
			err = p.SendLockstepInput([]byte{byte(i)})
			shown = func() bool {
				return slices.ContainsFunc(slices.Collect(p.LockstepFrames()), func(f client.LockstepFrame) bool { return slices.Equal(f.Inputs[0].Data, []byte{byte(i)}) })
			}
		}
		if err != nil || !n.RunUntil(5*time.Second, shown) {
			return errors.Join(fmt.Errorf("%s: input had no effect", option.name), err, p.Err)
		}
		times = append(times, n.Now().Sub(start))
	}
	slices.Sort(times)
	row.Response = math.Round(times[len(times)/2].Seconds()*1e4) / 10
	return nil
}

func (syncTable) plot(string) error { return nil }

func (t syncTable) writeTables(w io.Writer) {
	cell := func(format string, scale float64, x *float64) string {
		if x == nil {
			return "-"
		}
		return fmt.Sprintf(format, scale**x)
	}
	fmt.Fprintln(w, "option\tdown kbit/s\tup\tpositions/s\terror cm\troughness m/s\tresponse ms\tfeedback ms\tagreement\t")
	for _, r := range t {
		fmt.Fprintf(w, "%s\t%.1f\t%.1f\t%s\t%s\t%s\t%.0f\t%s\t%s\t\n", r.Option, r.Down, r.Up, cell("%.1f", 1, r.Updates),
			cell("%.0f", 1, r.Error), cell("%.2f", 1, r.Roughness), r.Response, cell("%.0f", 1, r.Feedback), cell("%.1f%%", 100, r.Agreement))
	}
}
