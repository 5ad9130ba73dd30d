package server

import (
	"encoding/hex"
	"math"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/world"
)

func (c control) Status() admin.Status {
	s := admin.Status{
		Name: c.defaults().Name, Draining: c.drainBy.Load() != 0, Uptime: int(c.now().Seconds()), PublicKey: hex.EncodeToString(c.PublicKey()),
		Password: c.host.HasPassword(),
	}
	for _, m := range c.list() {
		if m.room.Retired() {
			continue
		}
		playing, _ := m.room.PlayerCounts()
		s.Matches++
		s.AllPlayers += playing
	}
	if m := c.selectedMatch(); m != nil {
		s.Match = m.describe()
	}
	return s
}

func (c control) MatchList() admin.Matches {
	list := admin.Matches{}
	for _, m := range c.scope() {
		list = append(list, m.describe())
	}
	return list
}

func (m *Match) describe() admin.Match {
	c := m.setup.Load()
	d := admin.Match{
		Match: m.Name(), Map: c.playable.Level.Map.Name(), GameType: c.GameType,
		Mode: c.Mode, Window: explain.Milliseconds(*c.Window),
		Sync: c.Sync.String(), MaxPlayers: c.MaxPlayers, TickRate: c.TickRate,
	}
	d.Players, _ = m.room.PlayerCounts()
	d.Stalled = m.stalled()
	m.doUnlessStuck(func() {
		tick, age := m.room.Progress()
		d.Tick = tick
		d.MatchTime = int(age.Seconds())
		d.Recording = m.server.recordings.pathOf(m.room.Recording())
		if inner := m.room.Match(); inner != nil {
			d.T = explain.Milliseconds(inner.T())
			d.Paused = inner.Paused()
		}
	})
	return d
}

func (c control) PlayerList() admin.Players {
	list := admin.Players{}
	for _, m := range c.scope() {
		m.doUnlessStuck(func() {
			flags := m.flags()
			for _, who := range m.everyone() {
				row := m.playerRow(who)
				row.Flags = append([]admin.Flag{}, flags[who.ID]...)
				list = append(list, row)
			}
		})
	}
	return list
}

// flags returns those of each player who has any. The caller holds the room's lock.
func (m *Match) flags() map[world.ID][]admin.Flag {
	inner := m.room.Match()
	if inner == nil {
		return nil
	}
	flags := map[world.ID][]admin.Flag{}
	for _, card := range inner.Scorecards() {
		for _, name := range card.Outliers {
			flag := admin.Flag{Flag: name, Shots: []admin.ShotPlace{}}
			for _, shot := range card.Evidence[name] {
				flag.Shots = append(flag.Shots, admin.ShotPlace{Shot: shot.Shot, Recording: m.server.recordings.pathOf(shot.Recording)})
			}
			flags[card.ID] = append(flags[card.ID], flag)
		}
	}
	return flags
}

// playerRow describes a session for admins. The caller holds the room's lock.
func (m *Match) playerRow(who host.SessionInfo) admin.PlayerRow {
	p := m.player(who)
	hits := float64(p.Shots[hitreg.Hit])
	accuracy := hits / max(hits+float64(p.Shots[hitreg.Miss]+p.Shots[hitreg.Blocked]), 1)
	share := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	row := admin.PlayerRow{
		Match: p.Match, ID: p.ID, Name: p.Name, Away: p.Away, Bot: p.Bot, Spectator: who.Spectator,
		Loading: who.Loading, Progress: share(who.Progress),
		Address: p.Address.String(), Transport: p.Transport, PacketSize: p.PacketSize,
		Team: p.Team, Score: p.Score, Kills: p.Kills, Deaths: p.Deaths,
		Ping: explain.Milliseconds(p.Ping), Added: explain.Milliseconds(p.Hold), Queue: explain.Milliseconds(p.Queue),
		Loss: share(p.Loss), Accuracy: share(accuracy),
		Shots: p.Shots, Denials: p.Denials, Clamps: p.Clamps, Checks: p.Checks,
	}
	if p.Shots == nil { // the console expects empty objects, not null
		row.Shots = map[hitreg.Result]uint64{}
		row.Denials = map[hitreg.Denial]uint64{}
		row.Clamps = map[hitreg.Clamp]uint64{}
		row.Checks = map[string]uint64{}
	}
	return row
}
