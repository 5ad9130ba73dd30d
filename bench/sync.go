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
	Net      string        `help:"The bots' profile or trace, in the rows that name no round trip." default:"wifi"`
	Count    int           `help:"Number of bots." default:"16"`
	Duration time.Duration `help:"How long they fight under each option." default:"2m"`
}

// A syncOption is one way to stay in sync, with all else at its default.
type syncOption struct {
	name   string
	server server.Config
	bots   bots.Options
}

var syncOptions = []syncOption{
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
	{
		name:   "sync client-moved",
		server: server.Config{Sync: server.SyncClientMoved},
		bots:   bots.Options{Sync: client.SyncClientMoved},
	},
	{
		name:   "sync lockstep",
		server: server.Config{Sync: server.SyncLockstep},
		bots:   bots.Options{Sync: client.SyncLockstep},
	},
	farFromServer("relay interpolate", client.Interpolate, false),
	farFromServer("relay snap", client.ForecastSnap, false),
	farFromServer("relay cubic", client.ForecastCubic, false),
	farFromServer("direct_links snap", client.ForecastSnap, true),
	farFromServer("direct_links cubic", client.ForecastCubic, true),
}

// farFromServer returns an option for client-moved bots that are 80 ms from the server, and 20 ms from one another.
func farFromServer(name string, drawing client.Drawing, directLinks bool) syncOption {
	return syncOption{
		name:   "80ms " + name,
		server: server.Config{Sync: server.SyncClientMoved, DirectLinks: directLinks},
		bots: bots.Options{
			Sync: client.SyncClientMoved, Drawing: drawing, DirectLinks: directLinks,
			Links: []simnet.Link{{RTT: 80 * ms}}, PeerLink: simnet.Link{RTT: 20 * ms},
		},
	}
}

// A syncRow's figures are nil where they do not apply.
type syncRow struct {
	Option string  `json:"option"`
	Down   float64 `json:"down_kbit"`
	Up     float64 `json:"up_kbit"`
	// Updates is position updates for each player and second.
	Updates *float64 `json:"position_updates"`
	// Error is the mean distance from where others draw a player to where that player's own screen
	// has them at that moment: predicted, or confirmed if they do not predict.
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
	table := make(syncTable, len(syncOptions))
	var jobs []func() error
	for i, option := range syncOptions {
		option.server.Seed = cmd.Seed
		option.server.MapFile = cmd.Map
		option.bots.Seed = cmd.Seed
		option.bots.Count = cmd.Count
		option.bots.Duration = cmd.Duration
		if option.bots.Links == nil {
			option.bots.Links = []simnet.Link{link}
		}
		row := &table[i]
		jobs = append(jobs, func() error { return errors.Join(row.measureFight(option), row.measureResponse(option)) })
	}
	if err := inParallel(jobs); err != nil {
		return err
	}
	return (&output{JSON: cmd.JSON}).show(w, table)
}

// measureFight has bots fight, and fills in every figure but Response.
func (row *syncRow) measureFight(option syncOption) error {
	net, err := nettest.New(option.server)
	if err != nil {
		return err
	}
	meter := newDrawingMeter()
	option.bots.OnFrame = meter.onFrame
	report, err := bots.Simulate(net, option.bots)
	if err != nil {
		return err
	}
	lockstep := report.Lockstep != nil
	if report.Shots.Unexplained > 0 || report.Connected != report.Bots || lockstep && !report.Clean {
		return fmt.Errorf("%s: %v", option.name, report.Faults())
	}
	row.Option = option.name
	row.Down = report.DownKbit
	row.Up = report.UpKbit
	if lockstep {
		return nil
	}
	updates := metricsOf(net.Server())["position_updates_total"]
	row.Updates = new(updates / float64(report.Bots) / option.bots.Duration.Seconds())
	row.Error = new(meter.meanErrorCM())
	row.Roughness = new(meter.roughness())
	row.Feedback = new(report.Feedback.P50)
	row.Agreement = new(share(report.Shots.Agreed, report.Shots.Agreed+report.Shots.Disagreed))
	return nil
}

// measureResponse times a lone player's change of weapon, or in lockstep any input, and fills in Response.
func (row *syncRow) measureResponse(option syncOption) error {
	net, err := nettest.New(option.server)
	if err != nil {
		return err
	}
	player, err := net.Join(client.Options{
		Link:         option.bots.Links[0],
		Sync:         option.bots.Sync,
		Sampling:     option.bots.Sampling,
		Confirmation: option.bots.Confirmation,
	})
	if err != nil {
		return err
	}
	player.FrameTime = ms
	var times []time.Duration
	for i := range 101 {
		net.Run(time.Second + time.Duration(i)*ms) // to start at any phase of the tick
		start := net.Now()
		weapon := (i + 1) % 2
		player.Release(^world.Keys(0))
		player.Press(world.WeaponKey(weapon))
		shown := func() bool { return player.Self().Gun.Weapon == weapon }
		if option.bots.Sync == client.SyncLockstep {
			input := []byte{byte(i)}
			err = player.SendLockstepInput(input)
			shown = func() bool { return receivedInput(player, input) }
		}
		responded := err == nil && net.RunUntil(5*time.Second, shown)
		if !responded {
			return errors.Join(fmt.Errorf("%s: input had no effect", option.name), err, player.Err)
		}
		times = append(times, net.Now().Sub(start))
	}
	slices.Sort(times)
	median := times[len(times)/2]
	row.Response = math.Round(median.Seconds()*1e4) / 10
	return nil
}

// receivedInput reads all of a lone player's waiting lockstep frames, and reports whether any has the input.
func receivedInput(player *nettest.Player, input []byte) (found bool) {
	for frame := range player.LockstepFrames() {
		found = found || slices.Equal(frame.Inputs[0].Data, input)
	}
	return found
}

func (syncTable) plot(string) error { return nil }

func (t syncTable) writeTables(w io.Writer) {
	cell := func(format string, scale float64, figure *float64) {
		if figure == nil {
			fmt.Fprint(w, "-\t")
		} else {
			fmt.Fprintf(w, format+"\t", scale*(*figure))
		}
	}
	fmt.Fprintln(w, "option\tdown kbit/s\tup\tpositions/s\terror cm\troughness m/s\t"+
		"response ms\tfeedback ms\tagreement\t")
	for _, row := range t {
		fmt.Fprintf(w, "%s\t%.1f\t%.1f\t", row.Option, row.Down, row.Up)
		cell("%.1f", 1, row.Updates)
		cell("%.0f", 1, row.Error)
		cell("%.2f", 1, row.Roughness)
		cell("%.0f", 1, &row.Response)
		cell("%.0f", 1, row.Feedback)
		cell("%.1f%%", 100, row.Agreement)
		fmt.Fprintln(w)
	}
}
