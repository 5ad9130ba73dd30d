package replay

import (
	"errors"
	"path/filepath"
	"time"

	"github.com/hindsight/hindsight/world"
)

// A pageMatch is what the page knows of the whole file.
type pageMatch struct {
	File    string    `json:"file"`
	Name    string    `json:"name"`
	Map     string    `json:"map"`
	Started time.Time `json:"started"`
	Referee bool      `json:"referee"`

	TickRate world.Rate `json:"tickRate"`
	// MatchTick is the tick from which the match's time counts. First and Last are those that can be played.
	MatchTick world.Tick `json:"matchTick"`
	First     world.Tick `json:"first"`
	Last      world.Tick `json:"last"`
	// Opening is where the page starts.
	Opening world.Tick `json:"opening"`
	// Ending is "whole", "cut off" or "damaged".
	Ending string `json:"ending"`

	// Players are numbered from 1.
	Players []pagePlayer `json:"players"`
	Shots   int          `json:"shots"`
	Kills   int          `json:"kills"`
	// Overview is where the free camera starts.
	Overview pageCamera `json:"overview"`
}

type pagePlayer struct {
	ID   world.ID `json:"id,string"`
	Name string   `json:"name"`
}

// match answers with the file as it is now, after reading what it has gained.
func (v *viewer) match(*pageQuery) (any, error) {
	x := v.index
	lastSegment := len(x.checkpoints) - 1
	offset := x.offset
	err := x.readOn()
	if x.offset != offset {
		v.segments.forget(lastSegment)
	}
	if err != nil && !isIncomplete(err) {
		return nil, err
	}
	m := pageMatch{
		File: filepath.Base(x.path), Name: x.Match, Map: x.Map.Name(), Started: x.Started, Referee: x.Referee,
		TickRate: x.TickRate, MatchTick: x.header.MatchTick, First: x.first, Last: x.last, Ending: "whole",
		Players: []pagePlayer{}, Shots: len(x.shots), Kills: len(x.kills), Opening: max(x.opening, x.first),
	}
	if errors.Is(err, ErrCutOff) {
		m.Ending = "cut off"
	} else if err != nil {
		m.Ending = "damaged"
	}
	for _, p := range x.players {
		m.Players = append(m.Players, pagePlayer{p.id, p.name})
	}
	m.Overview, err = v.overview()
	return m, err
}

// overview returns a camera that looks down on the play. It backs away from where a player stands, so it is inside
// even a closed level.
func (v *viewer) overview() (pageCamera, error) {
	// These are in metres.
	const standingEye, furthest, clearance = 1.6, 14.0, 0.5
	level := v.index.Map
	entities, err := v.segments.blendAt(float64(v.index.last))
	var middle world.Vec3
	for i := range entities {
		middle = middle.Add(entities[i].Pos.Scale(1 / float64(len(entities))))
	}
	start := middle
	if spawns := level.Spawns(); len(spawns) > 0 {
		start = spawns[0].Pos
		middle = level.Bounds().Min.Lerp(level.Bounds().Max, 0.5)
		middle.Y = start.Y
	}
	away := world.Vec3{Z: 1}
	if out := start.Sub(middle); out.Len() > 1 {
		away = out.Unit()
	}
	back := world.Ray{Origin: start.Add(world.Vec3{Y: standingEye}), Dir: away.Add(world.Vec3{Y: 1.5}).Unit()}
	distance, blocked := level.Trace(back, furthest)
	if !blocked {
		distance = furthest
	}
	eye := back.At(max(distance-clearance, 0))
	return cameraAlong(eye, middle.Sub(eye)), err
}
