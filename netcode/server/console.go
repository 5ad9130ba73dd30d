package server

import (
	"fmt"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
)

func (c control) Watch(after uint64) admin.ConsoleState {
	// The page expects empty lists, not null.
	state := admin.ConsoleState{
		Settings: c.Settings(), Controls: controls,
		Players: admin.Players{}, Positions: []admin.Position{}, Ticks: []float64{}, Shots: []admin.FeedLine{},
		Objects: []admin.ObjectPosition{}, TeamScores: []int{}, Stalled: []string{},
	}
	for _, m := range c.Matches() {
		state.Matches = append(state.Matches, m.Name())
		if m.stalled() {
			state.Stalled = append(state.Stalled, m.Name())
		}
	}
	m := c.selectedMatch()
	state.Status = c.Status()
	if m == nil {
		return state
	}
	if len(state.Matches) == 1 {
		state.Settings = m.Settings()
	}
	state.Players = control{Server: c.Server, only: m}.PlayerList()
	state.Shots = m.verdictsAfter(after)
	m.doUnlessStuck(func() {
		state.Level = fmt.Sprint(m.room.Number, "/", m.room.Generation())
		o := m.observer
		for i := max(o.ticks-recentTicks, 0); i < o.ticks; i++ {
			state.Ticks = append(state.Ticks, float64(o.tickDurations[i%recentTicks].Microseconds())/1000)
		}
	})
	m.inspect(func(inner *match.Match) {
		for _, p := range inner.Participants() {
			if body := p.State(); body.Alive() {
				yaw, _ := body.Aim.Angles()
				pos := [3]float64{body.Pos.X, body.Pos.Y, body.Pos.Z}
				state.Positions = append(state.Positions, admin.Position{ID: p.ID, Pos: pos, Yaw: yaw})
			}
		}
		for o := range inner.Objects() {
			state.Objects = append(state.Objects, admin.ObjectPosition{Team: o.Team, Pos: [3]float64{o.Pos.X, o.Pos.Y, o.Pos.Z}})
		}
		state.TeamScores = inner.AppendTeamScores(state.TeamScores)
	})
	return state
}

// controls is the console's form, which has a field for each live setting of a match.
var controls = func() (all []admin.Control) {
	for _, d := range settings.Declarations {
		choices := append([]string{}, d.Choices()...)
		all = append(all, admin.Control{Name: d.Name, Label: d.Label, Help: d.Help, Choices: choices, Hint: d.Hint, Main: d.Main})
	}
	for _, more := range []admin.Control{
		{Name: settings.TimeLimitName, Label: "Time limit", Hint: "1s to 1000h"},
		{Name: "rotation", Label: "Map rotation", Hint: "docks.glb,arena"},
	} {
		e, _ := find(more.Name)
		more.Help = e.Help
		more.Choices = []string{}
		all = append(all, more)
	}
	return all
}()

func (c control) Level() []byte {
	if m := c.selectedMatch(); m != nil {
		return m.setup.Load().playable.Level.Encoded
	}
	return c.defaults().playable.Level.Encoded
}

// previewShots is how many of each player's latest shots a preview goes by.
const previewShots = 40

func (c control) Preview(changes map[string]string) ([]admin.ClampPreview, error) {
	previews := []admin.ClampPreview{}
	for _, m := range c.scope() {
		more, err := m.preview(changes)
		if err != nil && len(c.scope()) > 1 {
			err = fmt.Errorf("in the match %s, %w", m.Name(), err)
		}
		if err != nil {
			return nil, err
		}
		previews = append(previews, more...)
	}
	return previews, nil
}

func (m *Match) preview(changes map[string]string) (previews []admin.ClampPreview, err error) {
	next, err := m.setup.Load().withLiveChanges(changes)
	if err != nil {
		return nil, err
	}
	live, err := next.live()
	if err != nil {
		return nil, err
	}
	m.inspect(func(inner *match.Match) {
		ages := m.observer.viewAges()
		for _, p := range inner.Participants() {
			previews = append(previews, previewClamps(inner, &live, p, ages[p]))
		}
	})
	return previews, nil
}

// viewAges returns, for each player, the ages of the views of their recent shots, apart from any hold.
func (o *observer) viewAges() map[*match.Participant][]time.Duration {
	ages := map[*match.Participant][]time.Duration{}
	for serial := range o.verdicts.After(0) {
		if c, note := o.verdicts.Get(serial); c.Traced() {
			ages[note.shooter] = append(ages[note.shooter], c.Asked-c.Verdict.Delays.Hold)
		}
	}
	return ages
}

// previewClamps says what other settings would do to a player whose views have had the given ages.
func previewClamps(m *match.Match, live *settings.Live, p *match.Participant, ages []time.Duration) admin.ClampPreview {
	ages = ages[max(len(ages)-previewShots, 0):]
	if len(ages) == 0 {
		ages = []time.Duration{m.EstimateViewAge(p)}
	}
	slices.Sort(ages)
	clamped := 0
	for _, age := range ages {
		if asked, reach := m.PreviewRewind(live, p, age); asked > reach && live.Mode != hitreg.ModeOff {
			clamped++
		}
	}
	asked, reach := m.PreviewRewind(live, p, ages[len(ages)/2])
	return admin.ClampPreview{
		Match: m.Name, ID: p.ID, Name: p.Name, Clamped: float64(clamped) / float64(len(ages)),
		Asked: explain.Milliseconds(asked), Reach: explain.Milliseconds(reach),
	}
}
