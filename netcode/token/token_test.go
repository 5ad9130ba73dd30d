package token

import (
	"bytes"
	"crypto/ed25519"
	"reflect"
	"strings"
	"testing"
	"time"
)

var (
	key     = bytes.Repeat([]byte{7}, KeySize)
	now     = time.Unix(1_800_000_000, 0)
	example = Token{
		Player:    strings.Repeat("é", 32),
		Match:     strings.Repeat("m", 64),
		Expires:   now.Add(time.Second),
		ServerKey: bytes.Repeat([]byte{9}, 32),
	}
)

var (
	private = ed25519.NewKeyFromSeed(key)
	keys    = Keys{Secret: key, Public: private.Public().(ed25519.PublicKey)}
)

func TestOnlyTheExactTextVerifies(t *testing.T) {
	shared, sharedErr := example.Sign(key)
	signed, signedErr := example.SignEd25519(private)
	for _, text := range []string{shared, signed} {
		if got, err := keys.Verify(text, now); err != nil || !reflect.DeepEqual(got, example) {
			t.Fatalf("got %+v, %v, %v, %v", got, err, sharedErr, signedErr)
		}
		for i := range text {
			cut := text[:i]
			withLineBreak := cut + "\n" + text[i:]
			altered := cut + string(text[i]^1) + text[i+1:]
			for _, other := range []string{cut, withLineBreak, altered} {
				if _, err := keys.Verify(other, now); err == nil {
					t.Fatalf("%q verified", other)
				}
			}
		}
		if _, err := keys.Verify(text, example.Expires); err == nil || !strings.Contains(err.Error(), "expired") {
			t.Errorf("at its expiry it gave %v", err)
		}
	}
	if _, err := Verify(shared, key, now); err != nil {
		t.Error(err)
	}
}

func TestThePublicKeyMakesNoToken(t *testing.T) {
	forged, _ := example.Sign(keys.Public)
	if _, err := (Keys{Public: keys.Public}).Verify(forged, now); err == nil {
		t.Error("a token verified whose secret was the public key")
	}
}

func TestAnInvalidTokenIsNotSigned(t *testing.T) {
	for want, spoil := range map[string]func(*Token){
		"needs a player":     func(t *Token) { t.Player = "" },
		"and an expiry":      func(t *Token) { t.Expires = time.Time{} },
		"control character":  func(t *Token) { t.Player = "a\nb" },
		"not a match's name": func(t *Token) { t.Match = "a b" },
		"has 0 bytes":        func(t *Token) { t.ServerKey = nil },
	} {
		token := example
		spoil(&token)
		if _, err := token.Sign(key); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	text, _ := example.Sign(key)
	f.Add(text)
	text, _ = example.SignEd25519(private)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text string) {
		if parsed, err := Parse(text); err == nil && len(parsed.ServerKey) != 32 {
			t.Errorf("got %+v", parsed)
		}
		if _, err := Verify(text, make([]byte, KeySize), now); err == nil {
			t.Error("it verified under another key")
		}
	})
}

// A studio's backend may write tokens with code of its own, so these texts never change.
func TestReleasedTokensStillVerify(t *testing.T) {
	plain := Token{Player: "ada", Match: "final", Expires: example.Expires, ServerKey: example.ServerKey}
	onTeam := plain
	onTeam.Team = 2
	spectator := plain
	spectator.Spectator = true
	for text, want := range map[string]Token{
		"AQHSSWsAAAAAgs_PRMZ3ki4JCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQNhZGEFZmluYWxIZZe9NsAPkXwcXdYtqrtzG0inggnua7r99mpE1SRuvQ":                                               plain,
		"AQHSSWsAAAAAMQndImVgw4gJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQNhZGEFZmluYWwCAP0RQ8XFX3OzrNK35537D41e6JvmddK3BWLWaSCr2KH2":                                             onTeam,
		"AQHSSWsAAAAAMlXmqyZ3-84JCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQNhZGEFZmluYWwAAQFUnMpJ9mfU42VGILOzXn2qFX9HEGcf0V63l3VKKIO2aTvXUdxZW10VogRdqeKwHNcCv-o7spFtKgnQgvS5CCkB": spectator,
	} {
		if got, err := keys.Verify(text, now); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}
