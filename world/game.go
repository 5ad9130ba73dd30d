package world

import (
	"cmp"
	"fmt"
	"math"
)

// A Game is a map, rules and a tick rate: all that it takes to advance a
// player. It never changes, so goroutines and matches may share one.
type Game struct {
	level    *Map
	rules    Rules
	rate     Rate
	rigs     []*Rig
	revision Revision

	dt          float64 // seconds in a tick
	jumpSpeed   float64 // the upward speed at the start of a jump
	minFloorY   float64 // the least Y in the normal of a surface that a player can stand on
	stepDepth   float64 // how far below a walking body support is looked for
	crouchTicks float64 // how many ticks it takes to crouch
	// maxFloorSine and maxGrooveSine are the sines of the steepest floor and of the steepest wide groove that
	// support a body.
	maxFloorSine, maxGrooveSine float64
	// minFootingY takes the place of minFloorY for a player whom a game's own controller moves.
	minFootingY float64
}

// NewGame checks the rules and the tick rate. A nil map means the [Arena], and
// a zero rate means [DefaultTickRate].
func NewGame(m *Map, rules Rules, rate Rate) (*Game, error) {
	if m == nil {
		m = Arena()
	}
	rules.Movement = cmp.Or(rules.Movement, m.Movement())
	g := &Game{level: m, rules: rules.WithDefaults(), rate: cmp.Or(rate, DefaultTickRate), revision: newestRevision}
	if err := checkRange("the tick rate", g.rate, MinTickRate, MaxTickRate); err != nil {
		return nil, err
	}
	if err := g.rules.check(); err != nil {
		return nil, err
	}
	if rules.Schema != nil {
		var err error
		g.rules.Schema, err = rules.Schema.prepared()
		if err != nil {
			return nil, fmt.Errorf("the game type %.64q: %w", rules.Schema.Name, err)
		}
	}
	g.rigs = g.rules.Rigs()
	move := &g.rules.Movement
	g.dt = 1 / float64(g.rate)
	g.jumpSpeed = math.Sqrt(mul(mul(2, move.Gravity), move.JumpHeight))
	g.maxFloorSine, g.minFloorY = Sincos(move.MaxSlope)
	g.maxGrooveSine = min(steeringSine(move), g.maxFloorSine)
	g.minFootingY = footingY(move)
	g.stepDepth = move.StepHeight + probeDepth
	g.crouchTicks = clamp(float64(g.rate.Ticks(move.CrouchTime)), 1, maxCrouchTicks)
	return g, nil
}

// Map returns the game's map.
func (g *Game) Map() *Map { return g.level }

// Rules returns a copy of the game's rules, with the defaults filled in.
func (g *Game) Rules() Rules { return g.rules.WithDefaults() }

// TickRate returns the number of ticks in a second.
func (g *Game) TickRate() Rate { return g.rate }

// An ID names a player, or any other entity.
type ID int64

// A Player is the whole state of one participant.
type Player struct {
	Body
	Gun Gun
	// Aim is the latest sample of the player's aim.
	Aim Aim
	// Health is zero while the player is dead.
	Health int
	// Life counts spawns, Warp teleports and Shots shots. All wrap around.
	Life, Warp, Shots uint8
	// SpawnYaw is the way that the latest spawn or teleport faced, as in [Aim].
	SpawnYaw uint16
	// Team counts from 1, and is zero in a game without teams.
	Team          int
	Kills, Deaths int
	// Frozen is the number of steps for which the player cannot walk, jump or fire. Haste is the percentage that
	// is added to their speed, from -100 to [MaxHaste]. Game logic sets both, and a spawn clears them.
	Frozen int32 `json:",omitzero"`
	Haste  int16 `json:",omitzero"`
	// Paused is the number of steps for which the player stands still, even in the air, while an admin has paused the
	// match. They can only look around. It is negative until the countdown to resume begins.
	Paused int32 `json:",omitzero"`
	// Push is added to the velocity after PushIn more steps. See [Player.PushLater].
	Push   Vec3  `json:",omitzero"`
	PushIn uint8 `json:",omitzero"`
	// Lean is how far the eye and the upper body are to the right of the feet, in metres. It is negative to the left.
	Lean float64 `json:",omitzero"`
	Ride Ride    `json:",omitzero"`
	// Offset is added to Pos in a frame. A rider's platform has moved on since the view of their step, and the offset
	// puts them where it is now. It fades once they have left it. Only the server has it.
	Offset Vec3 `json:",omitzero"`

	// lastEye is where the eye was before the latest step, if stepped is set.
	lastEye Vec3
	stepped bool
	// doomed is set by a step that touches a volume that kills. [World.EndTick] then kills the player.
	doomed bool
	// placed is set if [Game.Place] has moved the player in this life, and the game has an animated rig.
	placed bool
}

// PushLater adds to p's velocity at the end of one of their coming steps, which count from 1, and takes them off
// the ground. A client that is told before it predicts that step needs no correction. If a push is waiting
// already, the two come together at the earlier time.
func (p *Player) PushLater(vel Vec3, step int) {
	p.Push = launchVelocity(p.Push.Add(vel))
	step = min(max(step, 1), math.MaxUint8)
	if p.PushIn == 0 || step < int(p.PushIn) {
		p.PushIn = uint8(step)
	}
}

func (p *Player) stepPush() {
	if p.PushIn == 0 {
		return
	}
	p.PushIn--
	if p.PushIn == 0 {
		p.Launch(p.Vel.Add(p.Push))
		p.Push = Vec3{}
	}
}

// MaxHaste is the greatest [Player.Haste].
const MaxHaste = 300

// pace returns the factor by which p's speeds differ from those of the rules.
func (g *Game) pace(p *Player) float64 {
	pace := float64(100+int(p.Haste)) / 100
	if p.Gun.Sights > 0 {
		pace = mul(pace, 1-mul(g.Weapon(p).SightsSlowdown, g.SightsRaised(p)))
	}
	return pace
}

// Alive reports whether p has health left.
func (p *Player) Alive() bool { return p.Health > 0 }

// Step advances p by one input tick, in which they meet only the map.
func (g *Game) Step(p *Player, in Input) { g.StepAmong(p, in, &noSurroundings) }

// StepAmong advances p by one input tick, in which solid objects and other players block them too. A solid that they
// stand on carries them, and one that has moved into them pushes them out.
func (g *Game) StepAmong(p *Player, in Input, around *Surroundings) {
	if !g.beginStep(p, in) {
		return
	}
	from := p.Pos
	if p.Frozen > 0 {
		p.Frozen--
		const movement = Forward | Back | Left | Right | Jump
		in.Held &^= movement
		in.Pressed &^= movement
	}
	if len(around.Solids)+len(around.Neighbours) > 0 {
		g.moveAmong(p, in, around)
	} else {
		g.move(&p.Body, in, g.pace(p), obstacles{})
		p.ride(nil)
		g.stepLean(p, in, nil)
	}
	g.applyVolumes(p, from, 0)
	p.stepPush()
	g.stepGun(&p.Gun, in)
}

// beginStep takes the aim of an input tick, and reports whether p takes the step: they are alive, and not paused.
func (g *Game) beginStep(p *Player, in Input) bool {
	if p.Alive() {
		p.lastEye = g.eye(p)
		p.stepped = true
	}
	p.Aim = in.Aim
	paused := p.Paused != 0
	if p.Paused > 0 {
		p.Paused--
	}
	return p.Alive() && !paused
}

// Eye returns where p's camera is at the given subtick of the coming input
// tick. During that tick the camera moves from where the eye was before p's latest
// step to where the eye is now. Shots start at the camera.
func (g *Game) Eye(p *Player, subtick uint8) Vec3 {
	if !p.stepped {
		return g.eye(p)
	}
	return p.lastEye.Lerp(g.eye(p), mul(float64(subtick), 1.0/Subticks))
}

func (g *Game) eye(p *Player) Vec3 {
	eye := p.Pos.raised(g.height(p.Crouch) - g.rules.Movement.EyeDrop)
	if p.Lean == 0 {
		return eye
	}
	return eye.Add(p.Aim.right().Scale(p.Lean))
}
