package match

import (
	"cmp"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/equaliser"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// Join adds a player, unless the game's logic refuses them. Unless it is zero, lastTeam is the one that they had on
// the last map. The world must have room.
func (m *Match) Join(j *wire.Join, lastTeam int, link conn.Link) (world.ID, error) {
	who := identityOf(j)
	left, returns := m.departures.find(who, m.sim.Tick())
	carryover := left.carryover
	usualTeam := m.chooseTeam(j, cmp.Or(carryover.Team, lastTeam))
	chosenTeam, err := m.logic.Join(logic.Joining{Name: j.Name, Signed: j.Token != "", WantedTeam: j.Team, Team: usualTeam})
	if err != nil {
		return 0, err
	}
	m.departures.forget(who)
	carryover.Team = cmp.Or(chosenTeam, usualTeam)
	staysPinned := left.carryover.Pinned && carryover.Team == left.carryover.Team
	carryover.Pinned = staysPinned || chosenTeam != 0 || usualTeam != 0 && usualTeam == j.SignedTeam
	body := m.sim.Join(j.Name, carryover, uint8(m.FirstCount))
	if returns {
		m.sim.Return(body, left.fields)
	}
	p := &Participant{
		ID: body.ID, Name: body.Name, Joined: m.now(), identity: who, body: body, viewer: m.feed.Add(body, link),
	}
	m.connect(p, j, link, m.FirstCount)

	i, _ := m.indexOf(p.ID)
	m.participants = slices.Insert(m.participants, i, p)
	m.feed.Broadcast(&wire.PlayerJoined{Player: p.ID, Name: p.Name})
	m.logic.Joined(p.ID)
	return p.ID, nil
}

// chooseTeam returns the first of these that the game has: the team in a player's token, the one that they had, the
// one that they ask for if it has less than its share of max_players, and the smallest.
func (m *Match) chooseTeam(j *wire.Join, had int) int {
	teams := m.rules.Teams
	if teams == 0 {
		return 0
	}
	sizes := make([]int, teams)
	for _, p := range m.participants {
		sizes[p.body.Team-1]++
	}
	exists := func(team int) bool { return team >= 1 && team <= teams }
	switch {
	case exists(j.SignedTeam):
		return j.SignedTeam
	case exists(had):
		return had
	case exists(j.Team) && sizes[j.Team-1]*teams < m.settings.MaxPlayers:
		return j.Team
	}
	return 1 + slices.Index(sizes, slices.Min(sizes))
}

// connect starts the timeline of a participant's new client, and sends it all that it needs.
func (m *Match) connect(p *Participant, j *wire.Join, link conn.Link, firstShot uint32) {
	firstInput := world.Tick(m.FirstCount)
	ping := link.Ping()
	p.client = client{
		link:       link,
		queue:      inputq.New(m.rate, m.AimRate, firstInput, firstShot),
		claims:     claim.New(m.rate, m.sim.Tick()),
		equaliser:  equaliser.New(m.fixedT.Constants, m.findT(&m.settings, ping), ping),
		wantsPoses: j.Poses,
		forecasts:  j.Forecast,
	}
	if m.logic != nil {
		p.client.views = new(recentViews)
	}
	p.client.queue.Hold = p.client.equaliser.Input()
	m.fixedT.holding = true
	revision := j.Revision
	if m.sim.HasSolids() {
		revision = max(revision, 2) // a step of revision 1 meets only the map, so a client must not be able to ask for it
	}
	m.sim.SetRevision(p.body, revision)
	m.noteTiming(p)

	m.feed.Attach(p.viewer, &p.client, j.Features)
	m.feed.Send(p.viewer, m.settingsMessage())
	m.feed.Send(p.viewer, &wire.Start{Player: p.ID, FirstInput: firstInput, FirstShot: firstShot, Tick: m.sim.Tick()})
	for _, other := range m.participants {
		m.feed.Send(p.viewer, &wire.PlayerJoined{Player: other.ID, Name: other.Name})
	}
}

// Bench takes a player who has lost their connection out of play, until they rejoin.
func (m *Match) Bench(id world.ID) {
	p := m.Participant(id)
	m.cancelProjectiles(id)
	p.viewer.Detach()
	m.land(p)
	p.benched = true
	m.sim.Bench(p.body)
}

// Rejoin gives a player a new client. One who has not been benched yet goes on with the same life,
// so that nobody escapes a fight by reconnecting.
func (m *Match) Rejoin(id world.ID, j *wire.Join) {
	p := m.Participant(id)
	m.land(p)
	m.spendOwedRounds(p)
	if p.benched {
		p.benched = false
		m.sim.Unbench(p.body)
	}
	// The new client knows nothing of the old one's projectiles, so it is not sent their verdicts.
	p.viewer.Detach()
	m.cancelProjectiles(id)

	p.identity.ticket = j.Ticket
	old := p.client
	m.connect(p, j, old.link, old.queue.NextShot())
	p.client.queue.Counts = old.queue.Counts
	p.client.claims.Counts = old.claims.Counts
}

// Leave removes a player.
func (m *Match) Leave(id world.ID) {
	p := m.Participant(id)
	m.cancelProjectiles(id)
	m.logic.Leave(id)
	m.land(p)
	m.scorecards.close(p)
	m.departures.add(departure{who: p.identity, carryover: m.sim.Carryover(p.body), fields: m.sim.FieldsOf(p.body), tick: m.sim.Tick()})
	m.participants = slices.DeleteFunc(m.participants, func(other *Participant) bool { return other == p })
	m.feed.Remove(p.viewer)
	m.sim.Leave(p.body)
	m.feed.Broadcast(&wire.PlayerLeft{Player: id})
}
