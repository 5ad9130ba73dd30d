package host

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// A Setup is what is played in a room. It never changes, so rooms may share one. An admin's change
// gives a room another.
type Setup struct {
	// Game is on Level's map.
	Level *Level
	Game  *world.Game
	// GameType is nil for the deathmatch.
	GameType *logic.GameType
	Sync     wire.Sync
	// Features are those that the game uses.
	Features []Feature

	Settings settings.Live
	// SettingsJSON has those and the fixed settings, for recordings.
	SettingsJSON []byte
}

// A Feature is an addition to the protocol of the first release.
type Feature struct {
	Name string
	// Required is set if a client that lacks the feature could not draw the true picture.
	Required bool
}

// check returns why a client cannot play under the setup, for the player to read.
func (s *Setup) check(join *wire.Join) error {
	if join.Spectate {
		if err := s.checkSpectator(join); err != nil {
			return err
		}
	} else if join.Sync != s.Sync {
		return fmt.Errorf("the match's sync is %v, and the client's is %v", s.Sync, join.Sync)
	}
	for _, f := range s.Features {
		if f.Required && !slices.Contains(join.Features, f.Name) {
			return fmt.Errorf("the match needs the feature %q, which this client lacks; update the client", f.Name)
		}
	}
	if s.GameType != nil && join.Revision < 2 {
		return errors.New("the match needs revision 2 of the rules, which this client lacks; update the client")
	}
	return nil
}

func (s *Setup) timeLimit() time.Duration {
	return cmp.Or(s.Settings.TimeLimit, s.Game.Rules().TimeLimit)
}

func (s *Setup) featureNames() (names []string) {
	for _, f := range s.Features {
		names = append(names, f.Name)
	}
	if !slices.Contains(names, wire.FeatureSnapshots2) {
		names = append(names, wire.FeatureSnapshots2)
	}
	return append(names, wire.FeaturePacketSize)
}

// A Level is a map with its encoding for clients, which takes a while to make for a large one.
type Level struct {
	Map *world.Map
	// Encoded is what clients download. Its last rigsSize bytes are the game's animated rigs.
	Encoded  []byte
	rigsSize int
	hash     [sha256.Size]byte
}

// For returns the level with the animated rigs of a game, in place of any that it has.
func (l *Level) For(game *world.Game) *Level {
	rigs := wire.EncodeRigs(new(game.Rules()))
	mapSize := len(l.Encoded) - l.rigsSize
	if bytes.Equal(rigs, l.Encoded[mapSize:]) {
		return l
	}
	encoded := slices.Concat(l.Encoded[:mapSize], rigs)
	return &Level{Map: l.Map, Encoded: encoded, rigsSize: len(rigs), hash: sha256.Sum256(encoded)}
}

// HasRigs reports whether the level's game has an animated rig.
func (l *Level) HasRigs() bool { return l.rigsSize > 0 }

// CheckMap returns an error if no match can be played on a map.
func CheckMap(m *world.Map) error {
	if len(m.Spawns()) == 0 {
		return fmt.Errorf("the map %q has no spawn point", m.Name())
	}
	return nil
}

// Equal reports whether two levels play alike, so that either can stand for the other.
func (l *Level) Equal(other *Level) bool {
	return l.hash == other.hash && l.Map.Movement() == other.Map.Movement() &&
		slices.Equal(l.Map.Spawns(), other.Map.Spawns()) && reflect.DeepEqual(l.Map.Markers(), other.Map.Markers())
}

// NewLevel prepares a map for rooms.
func NewLevel(m *world.Map) (*Level, error) {
	if err := CheckMap(m); err != nil {
		return nil, err
	}
	encoded := wire.EncodeLevel(m.Level())
	return &Level{Map: m, Encoded: encoded, hash: sha256.Sum256(encoded)}, nil
}
