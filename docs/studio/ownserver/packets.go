package main

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// The game is a shooting gallery: players strafe along a line, and a dummy runs past. Its packets are JSON.
const (
	tickRate world.Rate = 60
	dummy    world.ID   = 1000
)

var spawn = world.Vec3{Y: 1.6}

// A command is one tick of a player's input, with the view that they had.
type command struct {
	Tick        int
	Strafe      float64
	View        snapshot.View
	Origin, Dir world.Vec3 // Dir is zero unless they fired
}

// An input has every command that the server has not acknowledged, so none is lost or out of order.
type input struct {
	Commands []command
	Ack      world.Tick    // of the newest update
	AckAge   time.Duration // since that came
}

type update struct {
	Tick        world.Tick
	NextCommand int
	DummyX      float64
	Verdicts    [5]verdict // the latest, in case an update is lost
}

type verdict struct {
	Command       int
	Hitbox, Clamp string // Clamp is empty in a place that has no verdict yet
}

// step moves a player's eye by one command, on the server and in their own prediction.
func step(eye world.Vec3, c command) world.Vec3 {
	return eye.Add(world.Vec3{X: min(max(c.Strafe, -1), 1) * 6 / float64(tickRate)})
}

// poseDummy returns the dummy with a hitbox for each bone, as an engine's animation would.
func poseDummy(x float64) snapshot.Entity {
	hip, stride := world.Vec3{Y: 0.9}, 0.4*math.Sin(3*x)
	return snapshot.Entity{ID: dummy, Pos: world.Vec3{X: x, Z: -12}, Hitboxes: []world.Hitbox{
		{Name: "head", Center: world.Vec3{Y: 1.7}, Radius: 0.12, Multiplier: 2},
		{Name: "chest", Shape: world.Capsule, A: hip, B: world.Vec3{Y: 1.4}, Radius: 0.18},
		{Name: "left_leg", Shape: world.Capsule, A: hip, B: world.Vec3{X: stride}, Radius: 0.08},
		{Name: "right_leg", Shape: world.Capsule, A: hip, B: world.Vec3{X: -stride}, Radius: 0.08},
	}}
}

// A queue holds packets back until they are due.
type queue []heldPacket

type heldPacket struct {
	due  time.Time
	data []byte
}

func (q *queue) release(now time.Time, use func([]byte)) {
	for ; len(*q) > 0 && !now.Before((*q)[0].due); *q = (*q)[1:] {
		use((*q)[0].data)
	}
}
