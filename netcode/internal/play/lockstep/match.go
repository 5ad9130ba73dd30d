package lockstep

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/evidence/recorder"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/names"
	"github.com/hindsight/hindsight/world"
)

const (
	// inputOverhead is the most that a frame adds to the bytes of one input.
	inputOverhead = 3
	// A frame takes up to maxPerFrame bytes of each player's inputs, and the rest wait.
	maxPerFrame = wire.MaxFrameInput + inputOverhead
	// A client that has maxWaiting bytes waiting has broken the protocol.
	maxWaiting = 16 << 10
	// A round ends early once its frames take maxLog bytes.
	maxLog = 64 << 20
	// A packet repeats frames up to repeatSize bytes, and a gap is resent in parts of resendSize.
	repeatSize = conn.MaxUnsplit - wire.FramesSize
	resendSize = 48 << 10
)

// Config is what stays fixed for the life of a room. Only Recorder may be nil.
type Config struct {
	TickRate, FrameRate world.Rate
	// TimeLimit is the length of a round.
	TimeLimit time.Duration
	Seed      uint64
	// FirstCount is the number of the first tick, and of the first round.
	FirstCount uint32
	Recorder   *recorder.Recorder
	// Desynced is told of each [wire.Desync], with the player's name.
	Desynced func(d wire.Desync, name string)
}

// A Match is one round after another. A round starts with its first player, and ends at its
// time limit or with its last.
type Match struct {
	Config
	players []*player // in the order of their IDs
	// tick is the latest tick that has run, and began is the last tick before the round.
	tick, began world.Tick
	start       time.Duration

	round uint32
	log   log
	votes votes
	// inputs are those of the latest frame.
	inputs  []Input
	encoder wire.Encoder
}

type player struct {
	id   world.ID
	name string
	link conn.Link
	away bool

	// waiting has the inputs that no frame has taken yet, and waitingSize is their cost.
	waiting     [][]byte
	waitingSize int
	// The client has the frames before next, and has asked for the rest if resend is set.
	next   uint32
	resend bool
	// The client has given its hashes for the frames before hashed. named is set once it has been
	// named in a desync of this round.
	hashed uint32
	named  bool
}

// New returns an empty room whose first tick is due at now.
func New(now time.Duration, c Config) *Match {
	first := world.Tick(c.FirstCount) - 1
	return &Match{Config: c, start: now, tick: first, began: first, round: c.FirstCount}
}

// NextTick returns when the next tick is due.
func (m *Match) NextTick() time.Duration {
	return m.start + m.TickRate.Duration(m.tick+1-world.Tick(m.FirstCount))
}

// Wake is NextTick, since a room holds no output back.
func (m *Match) Wake() time.Duration { return m.NextTick() }

// Release does nothing, since a lockstep match holds no output back.
func (m *Match) Release(time.Duration) {}

// Skip puts off the next tick by some ticks, after a stall. No client keeps time by them.
func (m *Match) Skip(ticks world.Tick) { m.start += m.TickRate.Duration(ticks) }

// LastTick returns the latest tick that has run.
func (m *Match) LastTick() world.Tick { return m.tick }

// MatchTime returns how long into the round a tick was.
func (m *Match) MatchTime(tick world.Tick) time.Duration { return m.TickRate.Duration(tick - m.began) }

func (m *Match) seed() uint64 { return world.MatchSeed(m.Seed, m.round) }

// Tick runs the next tick.
func (m *Match) Tick() {
	m.tick++
	switch {
	case len(m.players) == 0 && m.log.count() == 0:
		m.began = m.tick
	case len(m.players) == 0 || m.MatchTime(m.tick) > m.TimeLimit || len(m.log.data) >= maxLog:
		m.nextRound()
	case m.TickRate.Picks(m.tick, m.FrameRate):
		m.makeFrame()
		m.closeVotes()
	}
	for _, p := range m.players {
		if p.resend && p.link.Backlog() < resendSize {
			m.resend(p)
		}
	}
}

func (m *Match) nextRound() {
	m.Recorder.EndMatch()
	m.round++
	m.began = m.tick
	m.log = log{}
	m.votes = votes{}
	m.inputs = nil
	for _, p := range m.players {
		p.named = false
		m.begin(p)
	}
}

// begin has a player's client start from frame 0.
func (m *Match) begin(p *player) {
	*p = player{id: p.id, name: p.name, link: p.link, away: p.away, named: p.named}
	p.link.Send(m.encoder.Message(&wire.RoundStart{Player: p.id, Round: m.round, Seed: m.seed(), FrameRate: m.FrameRate}), conn.Plain)
}

func (m *Match) makeFrame() {
	m.inputs = m.inputs[:0]
	for _, p := range m.players {
		m.inputs = p.takeInputs(m.inputs)
	}
	number := m.log.count()
	m.log.add(m.inputs)
	m.record(record.Lockstep{Seed: m.seed(), Number: number, Data: m.log.between(number, number+1)})

	// Each packet has as many as fit of the newest frames that its client may lack.
	end := m.log.count()
	for _, p := range m.players {
		first := end
		for first > p.next && len(m.log.between(first-1, end)) <= repeatSize {
			first--
		}
		p.link.SendDatagram(m.encoder.Message(&wire.Frames{Round: m.round, First: first, Data: m.log.between(first, end)}))
	}
}

// takeInputs appends as many of the player's waiting inputs as one frame takes, or else an empty one.
func (p *player) takeInputs(dst []Input) []Input {
	if len(p.waiting) == 0 {
		return append(dst, Input{Player: p.id})
	}
	space := maxPerFrame
	for len(p.waiting) > 0 && cost(p.waiting[0]) <= space {
		data := p.waiting[0]
		p.waiting = p.waiting[1:]
		p.waitingSize -= cost(data)
		space -= cost(data)
		dst = append(dst, Input{Player: p.id, Data: data})
	}
	return dst
}

func cost(input []byte) int { return len(input) + inputOverhead }

func (m *Match) record(frame record.Lockstep) {
	m.beginFileIfDue()
	m.Recorder.EndLockstepTick(m.tick, &frame)
	// If the frame ended a file, the next begins at once, so that no desync falls between the two.
	m.beginFileIfDue()
}

func (m *Match) beginFileIfDue() {
	if !m.Recorder.Due(m.tick) {
		return
	}
	now := m.NextTick() - m.TickRate.Duration(1)
	m.Recorder.Begin(now, m.tick, m.began, nil)
	for _, p := range m.players {
		m.Recorder.Add(&record.Join{Player: p.id, Name: p.name, Present: true})
	}
}

func (m *Match) resend(p *player) {
	end := min(p.next+1, m.log.count())
	for end < m.log.count() && len(m.log.between(p.next, end+1)) <= resendSize {
		end++
	}
	p.link.Send(m.encoder.Message(&wire.Frames{Round: m.round, First: p.next, Data: m.log.between(p.next, end)}), conn.Plain)
	p.resend = false
}

// ReceiveDatagram takes in a datagram from a player's client.
func (m *Match) ReceiveDatagram(_ time.Duration, id world.ID, datagram []byte) error {
	message, err := wire.DecodeMessage(datagram)
	if ack, ok := message.(*wire.FrameAck); ok {
		m.acknowledge(m.player(id), ack)
	}
	return err
}

func (m *Match) acknowledge(p *player, ack *wire.FrameAck) {
	if ack.Round == m.round {
		p.next = max(p.next, min(ack.Next, m.log.count()))
	}
}

// ReceiveMessage takes in a message from a player's client. An error ends their session.
func (m *Match) ReceiveMessage(_ time.Duration, id world.ID, message wire.Message) error {
	p := m.player(id)
	switch msg := message.(type) {
	case *wire.FrameInput:
		p.waiting = append(p.waiting, msg.Data)
		p.waitingSize += cost(msg.Data)
		if p.waitingSize > maxWaiting {
			return fmt.Errorf("over %d bytes of its input are waiting for frames", maxWaiting)
		}
	case *wire.FrameAck:
		m.acknowledge(p, msg)
		p.resend = p.resend || msg.Round == m.round
	case *wire.FrameHash:
		if msg.Round == m.round && msg.Frame >= p.hashed && msg.Frame < m.log.count() {
			p.hashed = msg.Frame + 1
			m.vote(p, msg.Frame, msg.Hash)
		}
	default:
		return wire.ErrOutOfTurn
	}
	return nil
}

func (m *Match) index(id world.ID) (int, bool) {
	return slices.BinarySearchFunc(m.players, id, func(p *player, id world.ID) int { return cmp.Compare(p.id, id) })
}

func (m *Match) player(id world.ID) *player {
	at, _ := m.index(id)
	return m.players[at]
}

// NameOf returns the name of a player.
func (m *Match) NameOf(id world.ID) string { return m.player(id).name }

// freeID returns the lowest ID that no player has. If it can, it avoids those of the latest frame too,
// so that a frame without the ID lies between two players who have it.
func (m *Match) freeID() (best world.ID) {
	for id := world.ID(world.MaxPlayers); id > 0; id-- {
		_, taken := m.index(id)
		inLatest := slices.ContainsFunc(m.inputs, func(in Input) bool { return in.Player == id })
		if !taken && (best == 0 || !inLatest) {
			best = id
		}
	}
	return best
}

// Join adds a player. A lockstep match has no teams.
func (m *Match) Join(j *wire.Join, _ int, link conn.Link) (world.ID, error) {
	var others []string
	for _, other := range m.players {
		others = append(others, other.name)
	}
	id := m.freeID()
	p := &player{id: id, name: names.Distinct(j.Name, id, others), link: link}
	m.Recorder.Add(&record.Join{Player: p.id, Name: p.name})
	m.welcome(p)
	at, _ := m.index(p.id)
	m.players = slices.Insert(m.players, at, p)
	m.broadcast(&wire.PlayerJoined{Player: p.id, Name: p.name})
	return p.id, nil
}

func (m *Match) welcome(p *player) {
	m.begin(p)
	for _, other := range m.players {
		p.link.Send(m.encoder.Message(&wire.PlayerJoined{Player: other.id, Name: other.name}), conn.Plain)
	}
}

// Bench is for a player who has lost their connection. Frames go on with their input empty.
func (m *Match) Bench(id world.ID) { m.player(id).away = true }

// Rejoin gives a player a new client.
func (m *Match) Rejoin(id world.ID, _ *wire.Join) {
	m.player(id).away = false
	m.welcome(m.player(id))
}

// Leave removes a player.
func (m *Match) Leave(id world.ID) {
	m.players = slices.DeleteFunc(m.players, func(p *player) bool { return p.id == id })
	m.Recorder.Add(&record.Leave{Player: id})
	m.broadcast(&wire.PlayerLeft{Player: id})
}

func (m *Match) broadcast(message wire.Message) {
	encoded := m.encoder.Message(message)
	for _, p := range m.players {
		p.link.Send(encoded, conn.Plain)
	}
}

// Close ends the recording.
func (m *Match) Close(string) { m.Recorder.EndMatch() }
