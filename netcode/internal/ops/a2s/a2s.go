// Package a2s answers the queries of server browsers and monitors: A2S_INFO,
// A2S_PLAYER and A2S_RULES, in Source's forms. It does no I/O.
//
// Each query needs a challenge, which proves the asker's address. Until then the answer
// is no longer than the question.
package a2s

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"io"
	"math"
	"net/netip"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

var le = binary.LittleEndian

const (
	// A packet starts with wholePrefix if it holds a whole message, and with splitPrefix if it holds a part.
	wholePrefix = "\xff\xff\xff\xff"
	splitPrefix = "\xfe\xff\xff\xff"

	infoQuery    = "TSource Engine Query\x00"
	playersQuery = "U"
	rulesQuery   = "V"

	challengeSize = 4
	// splitHeader is the size of a part's header: the prefix, the answer's ID, the number of parts,
	// this part's index, and the size of a full part.
	splitHeader = 4 + 4 + 1 + 1 + 2
	// A challenge is good for the period in which it was made, and for the next.
	challengePeriod = 30 * time.Second
)

// Info describes a server.
type Info struct {
	Name, Map           string
	Players, MaxPlayers int
	// Bots counts those of the Players that are.
	Bots     int
	Password bool
	// OS is as in runtime.GOOS.
	OS string
}

// A Player is a line of the list of players.
type Player struct {
	Name   string
	Score  int
	Played time.Duration
}

// A Server supplies the contents of the answers.
type Server interface {
	Info() Info
	Players() []Player
	// Rules returns pairs of a name and a value.
	Rules() [][2]string
}

// A Responder answers queries. It is not safe for concurrent use.
type Responder struct {
	server  Server
	mac     hash.Hash
	sum     []byte // scratch memory for challenge
	splitID uint32 // the ID of the latest answer that was split
}

// New returns a responder, whose secret it reads from random.
func New(s Server, random io.Reader) (*Responder, error) {
	secret := make([]byte, sha256.Size)
	if _, err := io.ReadFull(random, secret); err != nil {
		return nil, fmt.Errorf("making the challenges' secret: %w", err)
	}
	return &Responder{server: s, mac: hmac.New(sha256.New, secret)}, nil
}

// IsQuery reports whether a packet is meant for a responder.
func IsQuery(packet []byte) bool { return bytes.HasPrefix(packet, []byte(wholePrefix)) }

// Answer answers a query, or returns why it was dropped.
func (r *Responder) Answer(now time.Duration, from netip.AddrPort, packet []byte, send func([]byte)) error {
	if len(packet) > conn.MaxPacket {
		return conn.ErrOversized
	}
	var appendAnswer func([]byte) []byte
	var challenge []byte
	query := packet[len(wholePrefix):]
	// Only A2S_INFO may come with no challenge at all. A shorter query would be smaller than its answer.
	hasChallenge := len(query) >= 1+challengeSize
	switch {
	case bytes.HasPrefix(query, []byte(infoQuery)):
		appendAnswer = r.appendInfo
		challenge = query[len(infoQuery):]
	case hasChallenge && bytes.HasPrefix(query, []byte(playersQuery)):
		appendAnswer = r.appendPlayers
		challenge = query[len(playersQuery):]
	case hasChallenge && bytes.HasPrefix(query, []byte(rulesQuery)):
		appendAnswer = r.appendRules
		challenge = query[len(rulesQuery):]
	default:
		return conn.ErrMalformed
	}
	period := uint64(now / challengePeriod)
	if !r.isValid(challenge, period, from) {
		send(le.AppendUint32([]byte(wholePrefix+"A"), r.challenge(period, from)))
		return nil
	}
	r.sendAnswer(appendAnswer([]byte(wholePrefix)), send)
	return nil
}

// isValid reports whether a challenge is the one for an address in this period or the last.
func (r *Responder) isValid(challenge []byte, period uint64, from netip.AddrPort) bool {
	if len(challenge) < challengeSize {
		return false
	}
	given := le.Uint32(challenge)
	return given == r.challenge(period, from) || given == r.challenge(period-1, from)
}

// challenge returns the number that proves an address. It leaves out the port, since some tools
// send each query from a new port. It is never negative, since -1 asks for a challenge.
func (r *Responder) challenge(period uint64, from netip.AddrPort) uint32 {
	r.sum = from.Addr().AppendTo(le.AppendUint64(r.sum[:0], period))
	r.mac.Reset()
	r.mac.Write(r.sum)
	r.sum = r.mac.Sum(r.sum[:0])
	return le.Uint32(r.sum)>>1 | 1
}

func (r *Responder) sendAnswer(answer []byte, send func([]byte)) {
	if len(answer) <= conn.MaxPacket {
		send(answer)
		return
	}
	const size = conn.MaxPacket - splitHeader
	count := (len(answer) + size - 1) / size
	r.splitID = (r.splitID + 1) & math.MaxInt32 // the top bit would mean compressed
	for i := range count {
		part := le.AppendUint32([]byte(splitPrefix), r.splitID)
		part = append(part, byte(count), byte(i))
		part = le.AppendUint16(part, size)
		end := min((i+1)*size, len(answer))
		send(append(part, answer[i*size:end]...))
	}
}

// appendStrings appends each value with a zero byte after it, and none within it.
func appendStrings(dst []byte, values ...string) []byte {
	for _, v := range values {
		dst = append(dst, strings.ReplaceAll(v, "\x00", "")...)
		dst = append(dst, 0)
	}
	return dst
}

// osCode returns the byte by which A2S_INFO names an operating system.
func osCode(goos string) byte {
	switch goos {
	case "windows":
		return 'w'
	case "darwin":
		return 'm'
	}
	return 'l'
}

func (r *Responder) appendInfo(dst []byte) []byte {
	const (
		protocol  = 17
		appID     = 0
		dedicated = 'd'
		noVAC     = 0
	)
	info := r.server.Info()
	var password byte
	if info.Password {
		password = 1
	}
	dst = append(dst, 'I', protocol)
	dst = appendStrings(dst, info.Name, info.Map, "hindsight", "Hindsight")
	dst = le.AppendUint16(dst, appID)
	dst = append(dst, byte(info.Players), byte(info.MaxPlayers), byte(info.Bots), dedicated, osCode(info.OS), password, noVAC)
	return appendStrings(dst, fmt.Sprint(conn.Version))
}

func (r *Responder) appendPlayers(dst []byte) []byte {
	players := r.server.Players()
	dst = append(dst, 'D', byte(len(players)))
	for i, p := range players {
		dst = append(dst, byte(i))
		dst = appendStrings(dst, p.Name)
		dst = le.AppendUint32(dst, uint32(p.Score))
		dst = le.AppendUint32(dst, math.Float32bits(float32(p.Played.Seconds())))
	}
	return dst
}

func (r *Responder) appendRules(dst []byte) []byte {
	rules := r.server.Rules()
	dst = append(dst, 'E')
	dst = le.AppendUint16(dst, uint16(len(rules)))
	for _, rule := range rules {
		dst = appendStrings(dst, rule[0], rule[1])
	}
	return dst
}
