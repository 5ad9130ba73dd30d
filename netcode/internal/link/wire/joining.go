package wire

import (
	"bytes"
	"crypto/sha256"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// Join asks to join a match.
type Join struct {
	Name string
	// Poses asks the server to fill in [Verdict.Poses].
	Poses bool
	// Ticket, unless it is zero, is the secret with which the client can resume its session.
	Ticket       Ticket
	Match, Token string
	Sync         Sync
	// Forecast asks for shots to be judged in the present.
	Forecast bool
	// Features names the features that the client has.
	Features []string
	// Revision is the newest revision of the rules that the client can predict.
	Revision world.Revision
	// Instance is a number that a client picks when it starts, and repeats when it connects again by itself.
	// It is zero from the first release.
	Instance uint32
	// Team is the one that the player would like, or zero.
	Team int
	// Spectate is set by a client that only watches.
	Spectate bool
	Password string

	// SignedTeam is the team in the player's connect token. It does not travel: the server sets it.
	SignedTeam int
}

// A Ticket is a secret that a client chooses, and sends on each of its connections.
type Ticket [16]byte

func (m *Join) write(b *builder) (fb.Body, offset) {
	name := b.CreateString(m.Name)
	ticket := b.CreateByteVector(m.Ticket[:])
	match := b.CreateString(m.Match)
	token := b.CreateString(m.Token)
	features := writeFeatures(b, m.Features)
	var password offset
	if m.Password != "" {
		password = b.CreateString(m.Password)
	}
	fb.JoinStart(b)
	fb.JoinAddPassword(b, password)
	fb.JoinAddFeatures(b, features)
	fb.JoinAddName(b, name)
	fb.JoinAddTicket(b, ticket)
	fb.JoinAddMatch(b, match)
	fb.JoinAddToken(b, token)
	fb.JoinAddInstance(b, m.Instance)
	fb.JoinAddTeam(b, uint8(m.Team))
	fb.JoinAddSpectate(b, m.Spectate)
	fb.JoinAddForecast(b, m.Forecast)
	fb.JoinAddPoses(b, m.Poses)
	fb.JoinAddSync(b, uint8(m.Sync))
	fb.JoinAddRevision(b, uint8(max(m.Revision, 1)))
	return fb.BodyJoin, fb.JoinEnd(b)
}

func (m *Join) read(body flatbuffers.Table) {
	var t fb.Join
	t.Init(body.Bytes, body.Pos)
	*m = Join{
		Name:     string(t.Name()),
		Match:    string(t.Match()),
		Token:    string(t.Token()),
		Sync:     Sync(t.Sync()),
		Poses:    t.Poses(),
		Forecast: t.Forecast(),
		Features: readFeatures(t.FeaturesLength(), t.Features),
		Revision: readRevision(t.Revision()),
		Instance: t.Instance(),
		Team:     int(t.Team()),
		Spectate: t.Spectate(),
		Password: string(t.Password()),
	}
	require(t.TicketLength() == 0 || t.TicketLength() == len(m.Ticket), "the ticket is not of 16 bytes")
	copy(m.Ticket[:], t.TicketBytes())
}

// Sync is how a match and its clients stay in step.
type Sync uint8

// The values of [Sync].
const (
	Snapshots Sync = iota
	ClientMoved
	Lockstep
)

func (s Sync) String() string {
	return [...]string{"snapshots", "client-moved", "lockstep", "unknown"}[min(s, Lockstep+1)]
}

// Admitted accepts a [Join]. Resumed is set if its ticket still had a session.
type Admitted struct {
	Match   string
	Resumed bool
}

func (m *Admitted) write(b *builder) (fb.Body, offset) {
	match := b.CreateString(m.Match)
	fb.AdmittedStart(b)
	fb.AdmittedAddMatch(b, match)
	fb.AdmittedAddResumed(b, m.Resumed)
	return fb.BodyAdmitted, fb.AdmittedEnd(b)
}

func (m *Admitted) read(body flatbuffers.Table) {
	var t fb.Admitted
	t.Init(body.Bytes, body.Pos)
	*m = Admitted{Match: string(t.Match()), Resumed: t.Resumed()}
	require(CheckMatchName(m.Match) == nil, "the match's name is not one")
}

// Welcome describes the game.
type Welcome struct {
	TickRate, AimRate, SnapshotRate world.Rate
	Seed                            uint64
	Rules                           world.Rules
	MapHash                         [sha256.Size]byte
	// MapSize is that of the whole download. Its last RigsSize bytes are the [Rigs], which Rules lack.
	MapSize, RigsSize int
	// Generation counts the changes of map.
	Generation uint32
	// Features names the features that the match uses.
	Features []string
	// Revision is the newest revision of the rules that the server has.
	Revision world.Revision
}

func (m *Welcome) write(b *builder) (fb.Body, offset) {
	rules := writeRules(b, &m.Rules)
	hash := b.CreateByteVector(m.MapHash[:])
	features := writeFeatures(b, m.Features)
	fb.WelcomeStart(b)
	fb.WelcomeAddSeed(b, m.Seed)
	fb.WelcomeAddFeatures(b, features)
	fb.WelcomeAddRules(b, rules)
	fb.WelcomeAddMapHash(b, hash)
	fb.WelcomeAddMapSize(b, uint32(m.MapSize))
	fb.WelcomeAddRigsSize(b, uint32(m.RigsSize))
	fb.WelcomeAddGeneration(b, m.Generation)
	fb.WelcomeAddTickRate(b, uint8(m.TickRate))
	fb.WelcomeAddAimRate(b, uint8(m.AimRate))
	fb.WelcomeAddSnapshotRate(b, uint8(m.SnapshotRate))
	fb.WelcomeAddRevision(b, uint8(max(m.Revision, 1)))
	return fb.BodyWelcome, fb.WelcomeEnd(b)
}

func (m *Welcome) read(body flatbuffers.Table) {
	var t fb.Welcome
	t.Init(body.Bytes, body.Pos)
	*m = Welcome{
		TickRate:     world.Rate(t.TickRate()),
		AimRate:      world.Rate(t.AimRate()),
		SnapshotRate: world.Rate(t.SnapshotRate()),
		Seed:         t.Seed(),
		Rules:        readRules(required(t.Rules(nil))),
		MapSize:      checkLength(int(t.MapSize()), MaxLevelSize),
		RigsSize:     checkLength(int(t.RigsSize()), int(t.MapSize())),
		Generation:   t.Generation(),
		Features:     readFeatures(t.FeaturesLength(), t.Features),
		Revision:     readRevision(t.Revision()),
	}
	copied := copy(m.MapHash[:], t.MapHashBytes())
	require(copied == sha256.Size, "the map's hash is too short")
	slowest, fastest := min(m.AimRate, m.SnapshotRate), max(m.AimRate, m.SnapshotRate)
	require(slowest > 0 && fastest <= m.TickRate, "a rate is out of range")
}

// MapRequest asks for the map.
type MapRequest struct{ Generation uint32 }

func (m *MapRequest) write(b *builder) (fb.Body, offset) {
	fb.MapRequestStart(b)
	fb.MapRequestAddGeneration(b, m.Generation)
	return fb.BodyMapRequest, fb.MapRequestEnd(b)
}

func (m *MapRequest) read(body flatbuffers.Table) {
	var t fb.MapRequest
	t.Init(body.Bytes, body.Pos)
	m.Generation = t.Generation()
}

// MapPart is the next piece of the encoded level.
type MapPart struct{ Data []byte }

func (m *MapPart) write(b *builder) (fb.Body, offset) {
	data := b.CreateByteVector(m.Data)
	fb.MapPartStart(b)
	fb.MapPartAddData(b, data)
	return fb.BodyMapPart, fb.MapPartEnd(b)
}

func (m *MapPart) read(body flatbuffers.Table) {
	var t fb.MapPart
	t.Init(body.Bytes, body.Pos)
	m.Data = bytes.Clone(t.DataBytes())
}

// Ready says that the client has loaded the map.
type Ready struct{ Generation uint32 }

func (m *Ready) write(b *builder) (fb.Body, offset) {
	fb.ReadyStart(b)
	fb.ReadyAddGeneration(b, m.Generation)
	return fb.BodyReady, fb.ReadyEnd(b)
}

func (m *Ready) read(body flatbuffers.Table) {
	var t fb.Ready
	t.Init(body.Bytes, body.Pos)
	m.Generation = t.Generation()
}

// Start says that the client's player is in the match.
type Start struct {
	// Player is zero for a spectator.
	Player     world.ID
	FirstInput world.Tick
	FirstShot  uint32
	// Tick is the server's latest tick, give or take a multiple of 2³².
	Tick world.Tick
}

func (m *Start) write(b *builder) (fb.Body, offset) {
	fb.StartStart(b)
	fb.StartAddFirstInput(b, uint32(m.FirstInput))
	fb.StartAddFirstShot(b, m.FirstShot)
	fb.StartAddTick(b, uint32(m.Tick))
	fb.StartAddPlayer(b, uint8(m.Player))
	return fb.BodyStart, fb.StartEnd(b)
}

func (m *Start) read(body flatbuffers.Table) {
	var t fb.Start
	t.Init(body.Bytes, body.Pos)
	*m = Start{
		Player:     readPlayerIDOrZero(t.Player()),
		FirstInput: world.Tick(t.FirstInput()),
		FirstShot:  t.FirstShot(),
		Tick:       world.Tick(int32(t.Tick())),
	}
}
