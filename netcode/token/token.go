// Package token makes the connect tokens by which a matchmaker lets players into a
// server.
//
// The matchmaker and the server share a secret key. A server that has one admits only
// clients with a token signed by it, each token once. The token also tells the client
// the server's public key, so hand it over by a secure channel, such as HTTPS.
package token

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// KeySize is the size of the secret key.
const KeySize = 32

// A Token lets one player into one server.
type Token struct {
	// Player is the name that they play under. A later token for the same player and
	// match takes over their session.
	Player string
	// Match names their match, which the server opens if need be. If it is empty, they
	// get the first with room.
	Match string
	// Expires is when the token stops being valid, to the second. A player who has joined stays.
	Expires time.Time
	// ServerKey is the server's public key.
	ServerKey []byte
	// Team, unless it is zero, is the team that they play on, whichever they ask for.
	Team int
	// Spectator lets them watch instead of play.
	Spectator bool
}

// A token is its version, the expiry, a nonce, the server's key, the two names after their
// lengths, the team and the flag for a spectator unless both are zero, and the HMAC-SHA256 of all that.
const (
	version   = 1
	nonceSize = 8

	// The offsets of the fields.
	expiryAt    = 1
	serverKeyAt = expiryAt + 8 + nonceSize
	namesAt     = serverKeyAt + conn.KeySize

	// maxText is the most characters in an encoded token.
	maxText = 400
)

// encoding is strict, so that a token has only one spelling. It still skips line breaks, which
// parse catches by the length.
var encoding = base64.RawURLEncoding.Strict()

// Sign returns the token as text that is safe in a URL. Each call gives a different text.
func (t Token) Sign(key []byte) (string, error) {
	switch {
	case len(key) != KeySize:
		return "", fmt.Errorf("the token key has %d bytes; want %d", len(key), KeySize)
	case len(t.ServerKey) != conn.KeySize:
		return "", fmt.Errorf("the server's key has %d bytes; want %d", len(t.ServerKey), conn.KeySize)
	case t.Player == "" || t.Expires.IsZero():
		return "", errors.New("a token needs a player and an expiry")
	case t.Team < 0 || t.Team > world.MaxTeams:
		return "", fmt.Errorf("the team is %d; want 1 to %d, or 0 for any", t.Team, world.MaxTeams)
	case t.Team != 0 && t.Spectator:
		return "", errors.New("a spectator has no team")
	}
	if err := cmp.Or(wire.CheckName(t.Player), wire.CheckMatchName(t.Match)); err != nil {
		return "", err
	}
	nonce := make([]byte, nonceSize)
	_, _ = rand.Read(nonce) // it cannot fail
	data := binary.LittleEndian.AppendUint64([]byte{version}, uint64(t.Expires.Unix()))
	data = append(data, nonce...)
	data = append(data, t.ServerKey...)
	for _, name := range []string{t.Player, t.Match} {
		data = append(data, byte(len(name)))
		data = append(data, name...)
	}
	if t.Spectator {
		data = append(data, 0, 1)
	} else if t.Team != 0 {
		data = append(data, byte(t.Team), 0)
	}
	return encoding.EncodeToString(append(data, mac(key, data)...)), nil
}

func mac(key, data []byte) []byte {
	h := hmac.New(sha256.New, key)
	h.Write(data)
	return h.Sum(nil)
}

var errDamaged = errors.New("the connect token is damaged, or is not one")

// Parse reads a token without checking who signed it, as a client does.
func Parse(text string) (Token, error) {
	t, _, err := parse(text)
	return t, err
}

// parse returns a token, and the bytes that its text decodes to.
func parse(text string) (Token, []byte, error) {
	if len(text) > maxText {
		return Token{}, nil, errDamaged
	}
	data, err := encoding.DecodeString(text)
	hasLineBreaks := encoding.EncodedLen(len(data)) != len(text)
	if err != nil || hasLineBreaks || len(data) < namesAt+sha256.Size || data[0] != version {
		return Token{}, nil, errDamaged
	}
	t := Token{
		Expires:   time.Unix(int64(binary.LittleEndian.Uint64(data[expiryAt:])), 0),
		ServerKey: data[serverKeyAt:namesAt:namesAt],
	}
	rest := data[namesAt : len(data)-sha256.Size]
	for _, name := range []*string{&t.Player, &t.Match} {
		if len(rest) == 0 || len(rest) <= int(rest[0]) {
			return Token{}, nil, errDamaged
		}
		end := 1 + int(rest[0])
		*name = string(rest[1:end])
		rest = rest[end:]
	}
	if len(rest) >= 2 {
		t.Team = int(rest[0])
		t.Spectator = rest[1] != 0
	}
	return t, data, nil
}

// Verify reads a token, and checks that it was signed with the key and has not expired.
func Verify(text string, key []byte, now time.Time) (Token, error) {
	t, data, err := parse(text)
	if err != nil {
		return Token{}, err
	}
	macAt := len(data) - sha256.Size
	if !hmac.Equal(data[macAt:], mac(key, data[:macAt])) {
		return Token{}, errors.New("the connect token has been altered, or was signed with another key")
	}
	if !now.Before(t.Expires) {
		return Token{}, fmt.Errorf("the connect token expired at %s", t.Expires.UTC().Format(time.RFC3339))
	}
	return t, nil
}
