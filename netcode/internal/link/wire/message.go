package wire

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
)

// A Message travels on the reliable channel. The schema describes each kind.
type Message interface {
	write(b *builder) (fb.Body, offset)
	read(t flatbuffers.Table)
}

// Message encodes m.
func (e *Encoder) Message(m Message) []byte {
	b := e.start()
	kind, body := m.write(b)
	fb.MessageStart(b)
	fb.MessageAddBody(b, body)
	fb.MessageAddBodyType(b, kind)
	return e.finish(fb.MessageEnd(b))
}

// DecodeMessage returns the message in buf. The result shares no memory with buf. For
// a kind that a later version added, it returns nil and no error.
func DecodeMessage(buf []byte) (_ Message, err error) {
	defer recoverMalformed(&err)
	var t fb.Message
	var body flatbuffers.Table
	t.Init(rootTable(buf))
	hasBody := t.Body(&body)
	require(hasBody, "it has no body")
	m := newMessage(t.BodyType())
	if m != nil {
		m.read(body)
	}
	return m, nil
}

func newMessage(kind fb.Body) Message { //nolint:gocyclo // a table, with a case for each kind
	switch kind {
	case fb.BodyJoin:
		return new(Join)
	case fb.BodyAdmitted:
		return new(Admitted)
	case fb.BodyWelcome:
		return new(Welcome)
	case fb.BodyMapRequest:
		return new(MapRequest)
	case fb.BodyMapPart:
		return new(MapPart)
	case fb.BodyReady:
		return new(Ready)
	case fb.BodyStart:
		return new(Start)
	case fb.BodySettings:
		return new(Settings)
	case fb.BodyPlayerJoined:
		return new(PlayerJoined)
	case fb.BodyPlayerLeft:
		return new(PlayerLeft)
	case fb.BodyVerdict:
		return new(Verdict)
	case fb.BodyHurt:
		return new(Hurt)
	case fb.BodyKill:
		return new(Kill)
	case fb.BodyMatchEnd:
		return new(MatchEnd)
	case fb.BodySignal:
		return new(Signal)
	case fb.BodyRoundStart:
		return new(RoundStart)
	case fb.BodyFrameInput:
		return new(FrameInput)
	case fb.BodyFrames:
		return new(Frames)
	case fb.BodyFrameAck:
		return new(FrameAck)
	case fb.BodyFrameHash:
		return new(FrameHash)
	case fb.BodyDesync:
		return new(Desync)
	case fb.BodyFollow:
		return new(Follow)
	case fb.BodyPlayClip:
		return new(PlayClip)
	case fb.BodyAnnouncement:
		return new(Announcement)
	case fb.BodyKillcam:
		return new(Killcam)
	case fb.BodyIntroduction:
		return new(Introduction)
	}
	return nil
}
