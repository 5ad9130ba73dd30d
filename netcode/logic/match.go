package logic

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/feed"
	"github.com/hindsight/hindsight/netcode/internal/play/handle"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// A Match is what hooks read and act through. Use it only during a hook, and only on that hook's goroutine.
//
// A method that returns an error has changed nothing. The server also logs the error, so a game may
// ignore those that it does not expect.
type Match handle.Match

func (m *Match) access() *handle.Access { return handle.AccessOf((*handle.Match)(m)) }

func (m *Match) sim() *sim.Sim { return m.access().Sim }

// fail reports the error of a method, and returns it.
func (m *Match) fail(method string, cause error) error {
	if cause == nil {
		return nil
	}
	err := fmt.Errorf("%s: %w", method, cause)
	m.access().Failed(err)
	return err
}

// Game returns the map, the rules and the tick rate. The map has the level's markers.
func (m *Match) Game() *world.Game { return m.sim().Game() }

// Rules returns the rules, which must not be changed. Unlike [world.Game.Rules], it copies nothing.
func (m *Match) Rules() *world.Rules { return m.sim().Rules() }

// Rand returns the match's random numbers. They follow from the server's seed.
func (m *Match) Rand() *rand.Rand { return m.access().Random }

// Time returns how long the match has run. Use it for every timer, in place of the machine's clock.
func (m *Match) Time() time.Duration { return m.Game().TickRate().Duration(m.access().Ticks) }

// Clock returns the time left on the clock that clients show. It runs down to zero and stops.
func (m *Match) Clock() time.Duration { return m.Game().TickRate().Duration(m.sim().Clock()) }

// SetClock sets the clock, for example to the length of a round. Until it is set, it shows the time until
// the time limit. Setting it does not change that limit.
func (m *Match) SetClock(left time.Duration) error {
	if err := checkTime(left); err != nil {
		return m.fail("SetClock", err)
	}
	m.sim().SetClock(m.Game().TickRate().Ticks(left))
	return nil
}

// An Audience is the players who meet each of its conditions. The zero value is all, and the spectators too.
type Audience struct {
	// Player and Team, unless they are zero, pick only that one.
	Player world.ID
	Team   int
	// Within, unless it is zero, picks those no further than that from Near.
	Near   world.Vec3
	Within float64
}

// Send sends up to 256 bytes of the game's own data. Clients get them in order, as a signal from the server.
// A client that is 64 KiB behind is sent none until it has caught up, so keep state in fields.
func (m *Match) Send(to Audience, data []byte) error {
	if len(data) > wire.MaxSignal {
		return m.fail("Send", fmt.Errorf("the data has %d bytes; the limit is %d", len(data), wire.MaxSignal))
	}
	if err := m.checkAudience(to); err != nil {
		return m.fail("Send", err)
	}
	m.access().Send(feed.Audience(to), data)
	return nil
}

func (m *Match) checkAudience(a Audience) error {
	if a.Player != 0 {
		if _, err := m.body(a.Player); err != nil {
			return err
		}
	}
	if !(a.Within >= 0) {
		return fmt.Errorf("the distance is %g; want 0 or more", a.Within)
	}
	return cmp.Or(checkRange("the team", a.Team, 0, m.Rules().Teams), checkFinite("the place", a.Near.Len()))
}

func checkRange(what string, value, lo, hi int) error {
	if value < lo || value > hi {
		return fmt.Errorf("%s is %d; want %d to %d", what, value, lo, hi)
	}
	return nil
}

func checkTime(d time.Duration) error {
	const longestMatch = 1000 * time.Hour
	if d < 0 || d > longestMatch {
		return fmt.Errorf("the time is %v; want 0 to %v", d, longestMatch)
	}
	return nil
}

func checkFinite(what string, numbers ...float64) error {
	for _, x := range numbers {
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return fmt.Errorf("%s has the number %g; want a finite one", what, x)
		}
	}
	return nil
}

func checkPlace(pos world.Vec3, yaw float64) error {
	if !(max(math.Abs(pos.X), math.Abs(pos.Y), math.Abs(pos.Z)) <= world.MaxCoordinate) {
		return fmt.Errorf("the position is %v; want one within %g m of the origin", pos, float64(world.MaxCoordinate))
	}
	const maxYaw = 1e6
	if !(math.Abs(yaw) <= maxYaw) {
		return fmt.Errorf("the yaw is %g; want %g to %g radians", yaw, -maxYaw, maxYaw)
	}
	return nil
}
