package server

import (
	"net/netip"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/ops/telemetry"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/world"
)

// A Player is what the server knows of one player.
type Player struct {
	// Match is the name of their match, within which they have the ID.
	Match string
	ID    world.ID
	// Name is the player's own text. Escape it wherever it is shown.
	Name string
	// Away is set while they have no connection, and their session is kept.
	Away bool
	// Bot is set for one of the bots of [Config.Bots].
	Bot     bool
	Address netip.AddrPort
	// Transport is udp, tcp, websocket or webtransport.
	Transport string
	// PacketSize is the largest packet that the server sends them, in bytes: 1,200 unless their route drops those.
	PacketSize          int
	Team, Kills, Deaths int
	// Score is what the game type counts. In a deathmatch it is the kills.
	Score int
	// Ping is the raw round trip, Hold the delay that the server adds to it, and
	// Queue the mean wait of input apart from that.
	Ping, Hold, Queue time.Duration
	// Loss is the share of the player's packets that never came.
	Loss float64

	// The counts run from the time that the player joined, and leave out zeros.
	Shots   map[hitreg.Result]uint64
	Denials map[hitreg.Denial]uint64
	Clamps  map[hitreg.Clamp]uint64
	// Checks counts, by reason, the claimed views and the input that failed a
	// check, and the recoveries of the clock. docs/admin/fairness.md lists the reasons.
	Checks map[string]uint64
}

// Players returns the players of every match.
func (s *Server) Players() (players []Player) {
	for _, m := range s.Matches() {
		players = append(players, m.Players()...)
	}
	return players
}

// Players returns the players in the order of their IDs.
func (m *Match) Players() (players []Player) {
	m.room.Do(func() {
		for _, who := range m.room.Sessions() {
			players = append(players, m.player(who))
		}
	})
	return players
}

// player describes a session's player. The caller holds the room's lock.
func (m *Match) player(who host.SessionInfo) Player {
	p := Player{
		Match: m.Name(), ID: who.ID, Name: who.Name, Away: who.Away, Bot: who.Bot,
		Address: who.Addr, Transport: who.Carrier.String(), PacketSize: who.PacketSize,
		Ping: who.RTT, Loss: float64(who.Lost) / float64(max(who.Lost+who.Received, 1)),
	}
	if inner := m.room.Match(); inner != nil && who.ID != 0 {
		participant := inner.Participant(who.ID)
		p.describe(participant)
		p.Score = inner.ScoreOf(participant)
	}
	return p
}

// describe fills in what the match knows of a player.
func (p *Player) describe(from *match.Participant) {
	state := from.State()
	p.Team = state.Team
	p.Kills = state.Kills
	p.Deaths = state.Deaths

	delays := from.Delays()
	p.Hold = delays.Hold
	p.Queue = delays.Queue

	counts := from.ShotCounts()
	p.Shots = byReason(counts.Results[:], hitreg.Miss)
	p.Denials = byReason(counts.Denials[:], hitreg.NotDenied+1)
	p.Clamps = byReason(counts.Clamps[:], hitreg.NotClamped+1)
	p.Checks = map[string]uint64{}
	for i, n := range telemetry.InputCountsOf(from).Checks {
		if n > 0 {
			p.Checks[telemetry.CheckNames[i]] = n
		}
	}
}

func byReason[T ~uint8](counts []uint64, first T) map[T]uint64 {
	found := map[T]uint64{}
	for reason := first; int(reason) < len(counts); reason++ {
		if counts[reason] > 0 {
			found[reason] = counts[reason]
		}
	}
	return found
}
