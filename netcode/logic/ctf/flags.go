package ctf

import (
	"time"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

const (
	// returnAfter is how long a dropped flag lies before it goes home by itself.
	returnAfter = 30 * time.Second
	// maxFall is how far a dropped flag falls to find a floor, in metres.
	maxFall = 50
)

// A flagState is the value of a flag's field "state".
type flagState int

const (
	atHome flagState = iota
	carried
	dropped
)

func flagKind() world.ObjectKind {
	pole := world.Hitbox{Shape: world.Capsule, A: world.Vec3{Y: 0.5}, B: world.Vec3{Y: 1.5}, Radius: 0.5}
	return world.ObjectKind{
		Name:       "flag",
		Hitboxes:   []world.Hitbox{pole},
		Touchable:  true,
		AlwaysSent: true,
		Fields:     []world.Field{{Name: "state", Bits: 2}, {Name: "carrier", Bits: 8}},
	}
}

// A flag is one object for the whole match, which goes wherever its carrier does.
type flag struct {
	id    world.ID
	base  world.Spawn
	state flagState
	// carrier is zero unless the flag is carried. carrierWarp is their count of teleports.
	carrier     world.ID
	carrierWarp uint8
	// returnAt is the match's time at which a dropped flag goes home.
	returnAt time.Duration
}

// newFlag adds a team's flag and its base to the match.
func newFlag(m *logic.Match, team int, base world.Spawn) flag {
	baseID, _ := m.AddObject("base", base.Pos, base.Yaw)
	m.SetTeam(baseID, team)
	id, _ := m.AddObject("flag", base.Pos, base.Yaw)
	m.SetTeam(id, team)
	return flag{id: id, base: base}
}

// setState also tells the clients, through the flag's fields.
func (f *flag) setState(m *logic.Match, state flagState, carrier world.ID) {
	f.state = state
	f.carrier = carrier
	m.SetField(f.id, "state", int(state))
	m.SetField(f.id, "carrier", int(carrier))
}

func (f *flag) tick(m *logic.Match) {
	switch {
	case f.state == carried:
		f.followCarrier(m)
	case f.state == dropped && m.Time() >= f.returnAt:
		f.sendHome(m)
	}
}

func (f *flag) followCarrier(m *logic.Match) {
	p, _ := m.Player(f.carrier)
	switch {
	case !p.Alive(): // they have lost their connection, for which no hook is called
		f.drop(m)
	case p.Warp != f.carrierWarp: // clients must not draw the flag on its way between two teleporters
		f.carrierWarp = p.Warp
		m.Teleport(f.id, world.Spawn{Pos: p.Pos})
	default:
		m.MoveObject(f.id, p.Pos)
	}
}

// take gives the flag to a player of the other team, unless someone has it.
func (f *flag) take(m *logic.Match, p logic.Player) {
	if f.state != carried {
		f.carrierWarp = p.Warp
		f.setState(m, carried, p.ID)
	}
}

// drop puts the flag on the floor below it, or sends it home if there is none.
func (f *flag) drop(m *logic.Match) {
	object, _ := m.Object(f.id)
	floor, found := m.Game().Settle(object.Pos, maxFall)
	if !found {
		f.sendHome(m)
		return
	}
	m.MoveObject(f.id, floor)
	f.returnAt = m.Time() + returnAfter
	f.setState(m, dropped, 0)
}

func (f *flag) sendHome(m *logic.Match) {
	m.Teleport(f.id, f.base)
	f.setState(m, atHome, 0)
}

// touchOwnFlag returns a player's own flag if it was dropped, or captures the other if they have brought it.
func touchOwnFlag(m *logic.Match, p logic.Player, own, theirs *flag) {
	switch {
	case own.state == dropped:
		own.sendHome(m)
		m.AddScore(p.ID, returnPoints)
	case own.state == atHome && theirs.carrier == p.ID:
		theirs.sendHome(m)
		m.AddScore(p.ID, capturePoints)
		m.AddTeamScore(p.Team, 1)
	}
}
