package client

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/direct"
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
	// tick is the tick of the snapshot that the tracks come from.
	tick world.Tick
	// now is the time being drawn.
	now    float64
	tracks [world.MaxPlayers + 1]track // by ID
}

// A track is one player's forecast, and the curve that leads to it from where they were drawn.
type track struct {
	// seen is the tick of the latest snapshot that had the player. pos and vel are of tick, which is later if they came
	// by a direct link.
	seen, tick world.Tick
	life, warp uint32
	pos, vel   world.Vec3
	// curve holds the coefficients of a polynomial, lowest power first. Its variable is the share
	// of convergeTime that has passed since curveStart, which is -Inf if there is no curve.
	curveStart float64
	curve      [4]world.Vec3
}

func newForecaster(drawing Drawing, game *world.Game, tick world.Tick) *forecaster {
	return &forecaster{drawing: drawing, game: game, tick: tick, now: math.Inf(-1)}
}

func (f *forecaster) seconds(ticks world.Tick) float64 {
	return float64(ticks) / float64(f.game.TickRate())
}

// startTracks starts a track for each player in the newest frame. The previous frame gives
// their velocities.
func (f *forecaster) startTracks(newest, previous *snapshot.Frame) {
	for i := range newest.Entities {
		f.startTrack(&newest.Entities[i], newest.Tick, previous)
	}
	f.tick = newest.Tick
}

func (f *forecaster) advance(now float64) { f.now = max(f.now, now) }

func (f *forecaster) startTrack(e *snapshot.Entity, tick world.Tick, previous *snapshot.Frame) {
	t := &f.tracks[e.ID]
	var vel world.Vec3
	was := previous.Entity(e.ID)
	if was != nil && previous.Tick < tick && was.Life == e.Life && was.Warp == e.Warp {
		vel = e.Pos.Sub(was.Pos).Scale(1 / f.seconds(tick-previous.Tick))
	}
	if continues := t.seen == f.tick && t.life == e.Life && t.warp == e.Warp; continues {
		f.update(t, tick, e.Pos, vel)
	} else {
		*t = track{tick: tick, life: e.Life, warp: e.Warp, pos: e.Pos, vel: vel, curveStart: math.Inf(-1)}
	}
	t.seen = tick
}

// steer updates a player's track by a move that came directly.
func (f *forecaster) steer(id world.ID, m direct.Motion) {
	if t := &f.tracks[id]; t.seen == f.tick && t.life == uint32(m.Life) && t.warp == uint32(m.Warp) {
		f.update(t, m.Tick, m.Pos, m.Vel)
	}
}

// update leads a track to a new forecast, unless the one that it has is as fresh.
func (f *forecaster) update(t *track, tick world.Tick, pos, vel world.Vec3) {
	if tick <= t.tick {
		return
	}
	drawnPos, drawnVel := f.drawnAt(t, f.now)
	t.tick = tick
	t.pos = pos
	t.vel = vel
	if f.drawing != ForecastSnap {
		f.startCurve(t, drawnPos, drawnVel)
	}
}

// startCurve leads from where a player is drawn now to their forecast at convergeTime from now.
func (f *forecaster) startCurve(t *track, from, fromVel world.Vec3) {
	chord := f.extrapolate(t, f.now+convergeTime).Sub(from)
	startTangent := fromVel.Scale(convergeTime)
	endTangent := t.vel.Scale(convergeTime)
	t.curveStart = f.now
	switch f.drawing {
	case ForecastLine:
		t.curve = [4]world.Vec3{from, chord}
	case ForecastQuadratic:
		t.curve = [4]world.Vec3{from, startTangent, chord.Sub(startTangent)}
	default: // a cubic Hermite curve
		squared := chord.Scale(3).Sub(startTangent.Scale(2)).Sub(endTangent)
		cubed := startTangent.Add(endTangent).Sub(chord.Scale(2))
		t.curve = [4]world.Vec3{from, startTangent, squared, cubed}
	}
}

// ahead returns how many seconds past a tick a player is forecast at a time.
func (f *forecaster) ahead(tick world.Tick, at float64) float64 {
	return min(max(at-f.seconds(tick), 0), maxForecast.Seconds())
}

// extrapolate returns where a player will be if they keep their velocity, short of any wall or floor.
func (f *forecaster) extrapolate(t *track, at float64) world.Vec3 {
	const (
		rayHeight     = 0.6 // above the feet, so that a ray passes over steps
		wallClearance = 0.4
	)
	travel := t.vel.Scale(f.ahead(t.tick, at))
	raise := world.Vec3{Y: rayHeight}

	horizontal := world.Vec3{X: travel.X, Z: travel.Z}
	if length := horizontal.Len(); length > 0 {
		forward := world.Ray{Origin: t.pos.Add(raise), Dir: horizontal.Unit()}
		toWall, _ := f.game.Map().Trace(forward, length+wallClearance)
		horizontal = horizontal.Scale(max(toWall-wallClearance, 0) / length)
	}
	pos := t.pos.Add(horizontal)
	if travel.Y < 0 {
		down := world.Ray{Origin: pos.Add(raise), Dir: world.Vec3{Y: -1}}
		toFloor, _ := f.game.Map().Trace(down, rayHeight-travel.Y)
		travel.Y = rayHeight - toFloor
	}
	return pos.Add(world.Vec3{Y: travel.Y})
}

// drawnAt returns where a player is drawn at a time, and at what velocity.
func (f *forecaster) drawnAt(t *track, at float64) (pos, vel world.Vec3) {
	s := (at - t.curveStart) / convergeTime
	if s >= 1 {
		return f.extrapolate(t, at), t.vel
	}
	c := &t.curve
	pos = c[0].Add(c[1].Add(c[2].Add(c[3].Scale(s)).Scale(s)).Scale(s))
	derivative := c[1].Add(c[2].Scale(2 * s)).Add(c[3].Scale(3 * s * s))
	return pos, derivative.Scale(1 / convergeTime)
}

// place moves the newest frame's players to where they are forecast, and plays their clips on.
func (f *forecaster) place(players []snapshot.Entity) {
	for i := range players {
		e := &players[i]
		t := &f.tracks[e.ID]
		e.Pos, _ = f.drawnAt(t, f.now)
		if skeleton := e.Rig.Skeleton(); skeleton != nil {
			ahead := f.ahead(t.seen, f.now)
			e.Animation.Time += ahead
			e.Animation.PreviousTime += ahead
			e.Animation.Weight = min(e.Animation.Weight+ahead/skeleton.Fade.Seconds(), 1)
		}
	}
}
