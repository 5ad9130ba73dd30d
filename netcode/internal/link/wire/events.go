package wire

import (
	"bytes"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// PlayerJoined names a player.
type PlayerJoined struct {
	Player world.ID
	Name   string
}

func (m *PlayerJoined) write(b *builder) (fb.Body, offset) {
	name := b.CreateString(m.Name)
	fb.PlayerJoinedStart(b)
	fb.PlayerJoinedAddName(b, name)
	fb.PlayerJoinedAddPlayer(b, uint8(m.Player))
	return fb.BodyPlayerJoined, fb.PlayerJoinedEnd(b)
}

func (m *PlayerJoined) read(body flatbuffers.Table) {
	var t fb.PlayerJoined
	t.Init(body.Bytes, body.Pos)
	*m = PlayerJoined{Player: readPlayerID(t.Player()), Name: string(t.Name())}
}

// PlayerLeft frees a player's ID.
type PlayerLeft struct{ Player world.ID }

func (m *PlayerLeft) write(b *builder) (fb.Body, offset) {
	fb.PlayerLeftStart(b)
	fb.PlayerLeftAddPlayer(b, uint8(m.Player))
	return fb.BodyPlayerLeft, fb.PlayerLeftEnd(b)
}

func (m *PlayerLeft) read(body flatbuffers.Table) {
	var t fb.PlayerLeft
	t.Init(body.Bytes, body.Pos)
	m.Player = readPlayerID(t.Player())
}

// MatchEnd has the final scores, best first.
type MatchEnd struct {
	Scores []Score
	// TeamScores starts with team 1.
	TeamScores []int
	// WinningTeam and Winner are both zero for a draw.
	WinningTeam int
	Winner      world.ID
	Reason      string
}

// A Score is one player's result.
type Score struct {
	Player                      world.ID
	Team, Kills, Deaths, Points int
}

func (m *MatchEnd) write(b *builder) (fb.Body, offset) {
	scores := writeVector(b, m.Scores, fb.MatchEndStartScoresVector, func(s *Score) {
		fb.CreateScore(b, uint32(s.Kills), uint32(s.Deaths), uint8(s.Player), uint8(s.Team))
	})
	points := writeVector(b, m.Scores, fb.MatchEndStartPointsVector, func(s *Score) { b.PrependInt32(int32(s.Points)) })
	teamScores := writeVector(b, m.TeamScores, fb.MatchEndStartTeamScoresVector, func(n *int) { b.PrependInt32(int32(*n)) })
	reason := b.CreateString(m.Reason)
	fb.MatchEndStart(b)
	fb.MatchEndAddPoints(b, points)
	fb.MatchEndAddTeamScores(b, teamScores)
	fb.MatchEndAddReason(b, reason)
	fb.MatchEndAddWinningTeam(b, uint8(m.WinningTeam))
	fb.MatchEndAddWinner(b, uint8(m.Winner))
	fb.MatchEndAddScores(b, scores)
	return fb.BodyMatchEnd, fb.MatchEndEnd(b)
}

func (m *MatchEnd) read(body flatbuffers.Table) {
	var t fb.MatchEnd
	var s fb.Score
	t.Init(body.Bytes, body.Pos)
	for i := range checkLength(t.ScoresLength(), world.MaxPlayers) {
		t.Scores(&s, i)
		m.Scores = append(m.Scores, Score{
			Player: readPlayerID(s.Player()),
			Team:   int(s.Team()),
			Kills:  int(s.Kills()),
			Deaths: int(s.Deaths()),
			Points: int(s.Kills()),
		})
	}
	for i := range checkLength(t.PointsLength(), len(m.Scores)) {
		m.Scores[i].Points = int(t.Points(i))
	}
	for i := range checkLength(t.TeamScoresLength(), world.MaxTeams) {
		m.TeamScores = append(m.TeamScores, int(t.TeamScores(i)))
	}
	m.WinningTeam = int(t.WinningTeam())
	m.Winner = readPlayerIDOrZero(t.Winner())
	m.Reason = string(t.Reason())
}

// MaxSignal is the most bytes in a [Signal].
const MaxSignal = 256

// A Signal is a game's own data. From a client, Player, Team and Within pick its audience, unless
// it is for the Server. From the server, Player is the sender.
type Signal struct {
	Player       world.ID
	Team, Server bool
	Within       float64
	Data         []byte
}

func (m *Signal) write(b *builder) (fb.Body, offset) {
	data := b.CreateByteVector(m.Data)
	fb.SignalStart(b)
	fb.SignalAddWithin(b, m.Within)
	fb.SignalAddData(b, data)
	fb.SignalAddPlayer(b, uint8(m.Player))
	fb.SignalAddTeam(b, m.Team)
	fb.SignalAddServer(b, m.Server)
	return fb.BodySignal, fb.SignalEnd(b)
}

func (m *Signal) read(body flatbuffers.Table) {
	var t fb.Signal
	t.Init(body.Bytes, body.Pos)
	*m = Signal{
		Player: world.ID(t.Player()), Team: t.Team(), Server: t.Server(), Within: t.Within(), Data: bytes.Clone(t.DataBytes()),
	}
	require(len(m.Data) <= MaxSignal && m.Within >= 0, "a signal is too long, or its distance is not one")
}

// Follow asks to watch a player or, with the ID zero, nobody.
type Follow struct{ Player world.ID }

func (m *Follow) write(b *builder) (fb.Body, offset) {
	fb.FollowStart(b)
	fb.FollowAddPlayer(b, uint8(m.Player))
	return fb.BodyFollow, fb.FollowEnd(b)
}

func (m *Follow) read(body flatbuffers.Table) {
	var t fb.Follow
	t.Init(body.Bytes, body.Pos)
	m.Player = readPlayerIDOrZero(t.Player())
}

// PlayClip names a clip for a client-moved player, in the life with a number. The index -1 names none.
type PlayClip struct {
	Clip int
	Life uint8
}

func (m *PlayClip) write(b *builder) (fb.Body, offset) {
	fb.PlayClipStart(b)
	fb.PlayClipAddClip(b, int8(m.Clip))
	fb.PlayClipAddLife(b, m.Life)
	return fb.BodyPlayClip, fb.PlayClipEnd(b)
}

func (m *PlayClip) read(body flatbuffers.Table) {
	var t fb.PlayClip
	t.Init(body.Bytes, body.Pos)
	*m = PlayClip{Clip: int(t.Clip()), Life: t.Life()}
	require(m.Clip >= -1, "a clip's number is out of range")
}

// MaxAnnouncement is the most bytes in an [Announcement].
const MaxAnnouncement = 256

// An Announcement is text for people, from an admin or the server itself.
type Announcement struct{ Text string }

func (m *Announcement) write(b *builder) (fb.Body, offset) {
	text := b.CreateString(m.Text)
	fb.AnnouncementStart(b)
	fb.AnnouncementAddText(b, text)
	return fb.BodyAnnouncement, fb.AnnouncementEnd(b)
}

func (m *Announcement) read(body flatbuffers.Table) {
	var t fb.Announcement
	t.Init(body.Bytes, body.Pos)
	m.Text = string(t.Text())
	require(len(m.Text) <= MaxAnnouncement, "an announcement is too long")
}
