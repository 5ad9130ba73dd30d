package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// Rules are the constants of a game. A field left at zero takes its default.
type Rules struct {
	// Movement is [Map.Movement] by default.
	Movement Movement
	// Rig is [Humanoid] by default.
	Rig *Rig
	// MoreRigs are those of further characters, which must be animated. Unless game logic chooses, each team gets the
	// next rig in turn, starting with Rig. Without teams, each player does.
	MoreRigs []*Rig
	// Weapons are [DefaultWeapons] by default. Every player spawns with them all.
	Weapons []Weapon
	// Materials says how hard each of the map's materials is to shoot through. By default each has a cost of 1.
	Materials []Material
	// Teams is the number of teams, from 2 to [MaxTeams]. By default there are
	// none. Shots pass through teammates, unless FriendlyFire is set.
	Teams        int
	FriendlyFire bool
	// PlayerCollision is off by default.
	PlayerCollision PlayerCollision
	// Health is what a player spawns with: 100 by default.
	Health int
	// RespawnDelay is how long a player stays dead: 2 s by default.
	RespawnDelay time.Duration
	// TimeLimit ends a match: 10 minutes by default.
	TimeLimit time.Duration
	// ScoreLimit ends a match when a player, or a team, has that many kills. By default
	// there is none.
	ScoreLimit int
	// Schema is set in a match of a game type other than the deathmatch, and must not be changed. The server
	// takes it from the game type. A [World] then leaves spawns and falls to its caller.
	Schema *Schema
}

// Movement holds the constants of movement. To change some, start from
// [DefaultMovement].
type Movement struct {
	// Radius, Height and CrouchHeight give the capsule that collides with the map.
	Radius, Height, CrouchHeight float64
	// EyeDrop is how far the eye is below the top of the capsule.
	EyeDrop float64
	// RunSpeed and CrouchSpeed are in metres per second.
	RunSpeed, CrouchSpeed float64
	// Acceleration, AirAcceleration and Gravity are in metres per second squared.
	Acceleration, AirAcceleration, Gravity float64
	// JumpHeight is how far a jump lifts the feet.
	JumpHeight float64
	// StepHeight is the highest step that a player walks up.
	StepHeight float64
	// MaxSlope is the steepest floor that a player can stand on, in radians.
	MaxSlope float64
	// CrouchTime is how long it takes to crouch or to stand up.
	CrouchTime time.Duration
	// SprintSpeed is that of a player who holds [Sprint] and [Forward]. By default there is no sprinting.
	SprintSpeed float64
	// LeanDistance is how far [LeanLeft] and [LeanRight] move the eye and the upper body sideways, which takes
	// LeanTime. By default there is no leaning.
	LeanDistance float64
	LeanTime     time.Duration
}

// DefaultMovement returns the movement of a player who is 1.75 m tall and runs
// at 6 m/s.
func DefaultMovement() Movement {
	return Movement{
		Radius: 0.4, Height: 1.75, CrouchHeight: 1.1, EyeDrop: 0.12,
		RunSpeed: 6, CrouchSpeed: 3, Acceleration: 60, AirAcceleration: 12, Gravity: 20,
		JumpHeight: 1.2, StepHeight: 0.45, MaxSlope: 46 * math.Pi / 180, CrouchTime: 125 * time.Millisecond,
	}
}

// The limits on [Rules].
const (
	MaxHealth = 10_000
	MaxTeams  = 8
	// MaxRigs counts Rig and MoreRigs. Their hitboxes may have up to maxHitboxNames different names.
	MaxRigs        = 16
	maxHitboxNames = 250
)

// maxName is the most bytes in the name of a weapon or a hitbox.
const maxName = 64

// WithDefaults returns r with the default in place of each zero, except for
// Movement, whose default depends on the map.
func (r Rules) WithDefaults() Rules {
	r.Rig = cmp.Or(r.Rig, Humanoid())
	r.MoreRigs = slices.Clone(r.MoreRigs)
	r.Weapons = slices.Clone(r.Weapons)
	if len(r.Weapons) == 0 {
		r.Weapons = DefaultWeapons()
	}
	r.Materials = slices.Clone(r.Materials)
	r.Health = cmp.Or(r.Health, 100)
	r.RespawnDelay = cmp.Or(r.RespawnDelay, 2*time.Second)
	r.TimeLimit = cmp.Or(r.TimeLimit, 10*time.Minute)
	return r
}

func (r *Rules) check() error {
	if r.Teams == 1 {
		return errors.New("teams is 1; want 0 for none, or at least 2")
	}
	for i := range r.Weapons {
		if err := r.Weapons[i].Check(); err != nil {
			return fmt.Errorf("weapon %d (%.64q): %w", i+1, r.Weapons[i].Name, err)
		}
	}
	return cmp.Or(
		r.Movement.Check(),
		r.Rig.check(),
		r.checkMoreRigs(),
		r.checkKeys(),
		CheckMaterials(r.Materials),
		checkRange("the number of weapons", len(r.Weapons), 1, MaxWeapons),
		checkRange("teams", r.Teams, 0, MaxTeams),
		checkRange("the player collision", r.PlayerCollision, CollideOff, CollideAll),
		checkRange("health", r.Health, 1, MaxHealth),
		checkRange("the respawn delay", r.RespawnDelay, time.Nanosecond, time.Hour),
		checkRange("the time limit", r.TimeLimit, time.Second, 1000*time.Hour),
		checkRange("the score limit", r.ScoreLimit, 0, 1_000_000),
	)
}

// Rigs returns Rig and then MoreRigs.
func (r *Rules) Rigs() []*Rig { return append([]*Rig{r.Rig}, r.MoreRigs...) }

func (r *Rules) checkMoreRigs() error {
	if err := checkRange("the number of rigs", 1+len(r.MoreRigs), 1, MaxRigs); err != nil {
		return err
	}
	characters := map[string]bool{}
	hitboxes := map[string]bool{}
	for i, rig := range r.Rigs() {
		s := rig.Skeleton()
		switch {
		case s == nil && i > 0:
			return fmt.Errorf("rig %d is not animated; only the first may be rigid", i+1)
		case s != nil && characters[s.Name]:
			return fmt.Errorf("two rigs are named %q", s.Name)
		case s != nil:
			characters[s.Name] = true
		}
		for _, h := range rig.standing.Hitboxes {
			hitboxes[h.Name] = true
		}
	}
	return checkRange("the number of different names among the rigs' hitboxes", len(hitboxes), 0, maxHitboxNames)
}

func (r *Rules) checkKeys() error {
	rigs := r.Rigs()
	if r.Schema != nil {
		for i := range r.Schema.Objects {
			rigs = append(rigs, r.Schema.Objects[i].Rig)
		}
	}
	keys := 0
	for i, rig := range rigs {
		if s := rig.Skeleton(); s != nil && slices.Index(rigs, rig) == i {
			keys += s.CountKeys()
		}
	}
	return checkRange("the number of keys in all of the animated rigs", keys, 0, MaxClipKeysInGame)
}

// Check returns an error that names the first field that is out of range.
func (m *Movement) Check() error {
	return cmp.Or(
		checkRange("radius", m.Radius, 0.05, 2),
		checkRange("height", m.Height, mul(2, m.Radius), 10),
		checkRange("crouch_height", m.CrouchHeight, mul(2, m.Radius), m.Height),
		checkRange("eye_drop", m.EyeDrop, 0.01, m.CrouchHeight),
		checkRange("run_speed", m.RunSpeed, 0, 50),
		checkRange("crouch_speed", m.CrouchSpeed, 0, 50),
		checkRange("acceleration", m.Acceleration, 1, 1000),
		checkRange("air_acceleration", m.AirAcceleration, 0, 1000),
		checkRange("gravity", m.Gravity, 1, 100),
		checkRange("jump_height", m.JumpHeight, 0, 10),
		checkRange("step_height", m.StepHeight, 0, 2),
		checkRange("max_slope", m.MaxSlope, 0.1, 1.4),
		checkRange("crouch_time", m.CrouchTime, 0, time.Second),
		checkRange("sprint_speed", m.SprintSpeed, 0, 50),
		checkRange("lean_distance", m.LeanDistance, 0, 1),
		checkRange("lean_time", m.LeanTime, 0, time.Second),
	)
}

func checkRange[T cmp.Ordered](what string, v, lo, hi T) error {
	if v >= lo && v <= hi {
		return nil
	}
	return fmt.Errorf("%s is %v; want %v to %v", what, v, lo, hi)
}
