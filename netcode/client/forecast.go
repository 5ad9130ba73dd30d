package client

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// convergeTime is how far ahead a curve meets the forecast, in seconds.
	convergeTime = 0.1
	// maxForecast is the furthest that a player is drawn past their snapshot.
	maxForecast = 500 * time.Millisecond
)

// A forecaster draws the other players ahead of the newest snapshot. Its times are the
// server's, in seconds.
type forecaster struct {
	drawing Drawing
	game    *world.Game
	// tick is that of the snapshot that the tracks come from, and now the time being drawn.
	tick   world.Tick
	now    float64
	tracks [world.MaxPlayers + 1]track
}

// A track is one player's forecast, and the curve that leads to it.
type track struct {
	tick       world.Tick
	life, warp uint32
	pos, vel   world.Vec3
	// The curve is a polynomial in the share of convergeTime that has passed since start.
	start float64
	curve [4]world.Vec3
}

func (f *forecaster) seconds(ticks world.Tick) float64 {
	return float64(ticks) / float64(f.game.TickRate())
}

// take starts new tracks from the newest frame.
func (f *forecaster) take(newest, before *snapshot.Frame) {
	for i := range newest.Entities {
		f.update(&newest.Entities[i], newest.Tick, before)
	}
	f.tick = newest.Tick
}

func (f *forecaster) advance(now float64) { f.now = max(f.now, now) }

func (f *forecaster) update(e *snapshot.Entity, tick world.Tick, before *snapshot.Frame) {
	t := &f.tracks[e.ID]
	known := t.tick == f.tick && t.life == e.Life && t.warp == e.Warp
	from, leaving := f.locate(t, f.now)
	*t = track{tick: tick, life: e.Life, warp: e.Warp, pos: e.Pos, start: math.Inf(-1)}
	if was := before.Entity(e.ID); was != nil && before.Tick < tick && was.Life == e.Life && was.Warp == e.Warp {
		t.vel = e.Pos.Sub(was.Pos).Scale(1 / f.seconds(tick-before.Tick))
	}
	if !known || f.drawing == ForecastSnap {
		return
	}
	way, out, in := f.ahead(t, f.now+convergeTime).Sub(from), leaving.Scale(convergeTime), t.vel.Scale(convergeTime)
	switch t.start = f.now; f.drawing {
	case ForecastLine:
		t.curve = [4]world.Vec3{from, way}
	case ForecastQuadratic:
		t.curve = [4]world.Vec3{from, out, way.Sub(out)}
	default:
		t.curve = [4]world.Vec3{from, out, way.Scale(3).Sub(out.Scale(2)).Sub(in), out.Add(in).Sub(way.Scale(2))}
	}
}

// ahead returns where a player will be if they keep on, short of any wall or floor.
func (f *forecaster) ahead(t *track, at float64) world.Vec3 {
	const knee, girth = 0.6, 0.4
	way := t.vel.Scale(min(max(at-f.seconds(t.tick), 0), maxForecast.Seconds()))
	up, across := world.Vec3{Y: knee}, world.Vec3{X: way.X, Z: way.Z}
	if length := across.Len(); length > 0 {
		room, _ := f.game.Map().Trace(world.Ray{Origin: t.pos.Add(up), Dir: across.Unit()}, length+girth)
		across = across.Scale(max(room-girth, 0) / length)
	}
	pos := t.pos.Add(across)
	if way.Y < 0 {
		room, _ := f.game.Map().Trace(world.Ray{Origin: pos.Add(up), Dir: world.Vec3{Y: -1}}, knee-way.Y)
		way.Y = knee - room
	}
	return pos.Add(world.Vec3{Y: way.Y})
}

// locate returns where a player is drawn at a time, and at what velocity.
func (f *forecaster) locate(t *track, at float64) (pos, vel world.Vec3) {
	s := (at - t.start) / convergeTime
	if s >= 1 {
		return f.ahead(t, at), t.vel
	}
	c := &t.curve
	pos = c[0].Add(c[1].Add(c[2].Add(c[3].Scale(s)).Scale(s)).Scale(s))
	return pos, c[1].Add(c[2].Scale(2 * s)).Add(c[3].Scale(3 * s * s)).Scale(1 / convergeTime)
}

// place moves the newest frame's players to where they are forecast.
func (f *forecaster) place(players []snapshot.Entity) {
	for i := range players {
		players[i].Pos, _ = f.locate(&f.tracks[players[i].ID], f.now)
	}
}
