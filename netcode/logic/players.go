package logic

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// ErrGone is wrapped by the error for an ID that names no player or object in the match. An object's ID is
// never given to another. A player's is, once they have left.
var ErrGone = errors.New("it is not in the match")

// A Player is a copy of a player's state. Changing it changes nothing in the match.
type Player struct {
	ID world.ID
	// Name is the player's own text.
	Name string
	world.Player
	Score int
	// Held are the keys that are down, and Pressed those that went down in this tick.
	Held, Pressed world.Keys
	// Away is set while the player has lost their connection. They are then dead, with no call of [Hooks.Died].
	Away bool
	// Returned is set if the player had left this match, and has joined it again. They have the fields that they
	// left with.
	Returned bool
}

func (m *Match) playerOf(b *sim.Body) Player {
	// A rider is where the frames have them, since that is where the objects of the present are to them.
	state := *b.Player
	state.Pos = state.Pos.Add(state.Offset)
	state.Offset = world.Vec3{}
	return Player{
		ID: b.ID, Name: b.Name, Player: state, Score: m.sim().Score(b), Held: b.Held, Pressed: b.Pressed, Away: b.Benched,
		Returned: b.Returned,
	}
}

// Player returns the player with an ID, or false if there is none.
func (m *Match) Player(id world.ID) (Player, bool) {
	b := m.sim().Body(id)
	if b == nil {
		return Player{}, false
	}
	return m.playerOf(b), true
}

// Players yields the players, living or dead, in the order of their IDs.
func (m *Match) Players() iter.Seq[Player] {
	return func(yield func(Player) bool) {
		for _, b := range m.sim().Bodies() {
			if !yield(m.playerOf(b)) {
				return
			}
		}
	}
}

func (m *Match) body(id world.ID) (*sim.Body, error) {
	b := m.sim().Body(id)
	if b == nil {
		return nil, fmt.Errorf("player %d: %w", id, ErrGone)
	}
	return b, nil
}

// livingBody's error wraps [world.ErrDead] for a player who is dead.
func (m *Match) livingBody(id world.ID) (*sim.Body, error) {
	b, err := m.body(id)
	if err == nil && !b.Alive() {
		return nil, fmt.Errorf("player %d: %w", id, world.ErrDead)
	}
	return b, err
}

// edit changes a living player for a method, unless its other arguments have an error.
func (m *Match) edit(method string, id world.ID, invalid error, change func(*world.Player)) error {
	b, err := m.livingBody(id)
	if err := cmp.Or(invalid, err); err != nil {
		return m.fail(method, err)
	}
	m.sim().Edit(b, change)
	return nil
}

// Freeze stops a living player from walking, jumping and firing, for a time or until their life ends. A time of
// zero frees them. They can still look around, crouch, change weapons and use things.
//
// Their client predicts the moment at which the time runs out. So give the whole time if it is known: freeing
// a player early costs them a correction.
func (m *Match) Freeze(player world.ID, length time.Duration) error {
	return m.edit("Freeze", player, checkTime(length), func(p *world.Player) {
		p.Frozen = int32(m.Game().TickRate().Ticks(length))
	})
}

// SetSpeed multiplies a living player's speeds by a factor from 0 to 4, to the nearest hundredth, for the
// rest of their life.
func (m *Match) SetSpeed(player world.ID, factor float64) error {
	const fastest = 1 + world.MaxHaste/100.0
	var invalid error
	if !(factor >= 0 && factor <= fastest) {
		invalid = fmt.Errorf("the factor is %g; want 0 to %g", factor, fastest)
	}
	return m.edit("SetSpeed", player, invalid, func(p *world.Player) { p.Haste = int16(math.Round(factor*100)) - 100 })
}

// AllowFlight lets a living player of a client-moved match stay in the air, as on a ladder, in water or with a jetpack. It
// lasts until the next call or the end of their life. Their speed and walls are still checked. It does nothing for a player
// whom the server moves.
func (m *Match) AllowFlight(player world.ID, allowed bool) error {
	b, err := m.livingBody(player)
	if err != nil {
		return m.fail("AllowFlight", err)
	}
	m.sim().AllowFlight(b, allowed)
	return nil
}

// Push adds to a living player's velocity, up to 100 m/s along each axis, and takes them off the ground. Like a
// blast's knockback, it takes effect about a round trip later, so that their client can predict it.
func (m *Match) Push(player world.ID, vel world.Vec3) error {
	_, err := m.livingBody(player)
	if err := cmp.Or(checkFinite("the velocity", vel.X, vel.Y, vel.Z), err); err != nil {
		return m.fail("Push", err)
	}
	m.access().Push(player, vel)
	return nil
}

// Teleport puts a living player or an object somewhere else. Nothing is blended across the jump. It does
// not look for walls: [world.Game.Settle] finds where a player can stand.
func (m *Match) Teleport(id world.ID, to world.Spawn) error {
	invalid := checkPlace(to.Pos, to.Yaw)
	if isObject(id) {
		return m.editObject("Teleport", id, invalid, func(o *sim.Object) {
			o.Pos = to.Pos
			o.Aim.Yaw = world.AimAt(to.Yaw, 0).Yaw
			o.Rot = o.Aim.Rotation()
			o.Warp++
		})
	}
	b, err := m.livingBody(id)
	if err := cmp.Or(invalid, err); err != nil {
		return m.fail("Teleport", err)
	}
	m.sim().Teleport(b, to)
	return nil
}

// SetTeam puts a player or an object on a team. An object may also have the team zero, as it does at first.
// Without friendly fire, a team's shots pass through its own objects.
func (m *Match) SetTeam(id world.ID, team int) error {
	teams := m.Rules().Teams
	if isObject(id) {
		return m.editObject("SetTeam", id, checkRange("the team", team, 0, teams), func(o *sim.Object) { o.Team = team })
	}
	b, err := m.body(id)
	if err := cmp.Or(m.checkTeam(team), err); err != nil {
		return m.fail("SetTeam", err)
	}
	m.sim().Edit(b, func(p *world.Player) { p.Team = team })
	return nil
}

func (m *Match) checkTeam(team int) error {
	if m.Rules().Teams == 0 {
		return errors.New("the match has no teams")
	}
	return checkRange("the team", team, 1, m.Rules().Teams)
}
