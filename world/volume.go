package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// VolumeKind is what a [Volume] does to a player who touches it.
type VolumeKind uint8

// The kinds, with the fields of [Volume] that each one uses.
const (
	// VolumeKill kills.
	VolumeKill VolumeKind = iota
	// VolumePush sets the player's velocity to Velocity.
	VolumePush
	// VolumeToss throws the player so that, from the middle of the volume, the top of
	// the arc is at To.Pos, whatever the game's gravity.
	VolumeToss
	// VolumeTeleport puts the player's feet at To.Pos, running along To.Yaw.
	VolumeTeleport
)

// A Volume is a convex region that acts on players. Clients predict all but [VolumeKill].
type Volume struct {
	Kind VolumeKind
	// The region is the part of Bounds that lies behind all of the Planes.
	Bounds Bounds
	Planes []Plane

	Velocity Vec3
	To       Spawn
}

// A Plane has behind it the points p with Normal·p ≤ Distance.
type Plane struct {
	Normal   Vec3
	Distance float64
}

// maxLaunch is the fastest that a volume sends a player along any axis.
const maxLaunch = 100

func checkVolumes(volumes []Volume) error {
	if len(volumes) > MaxVolumes {
		return fmt.Errorf("the level has %d volumes; the limit is %d", len(volumes), MaxVolumes)
	}
	for i := range volumes {
		v := &volumes[i]
		err := cmp.Or(checkPoints(v.Bounds.Min, v.Bounds.Max, v.To.Pos), within("its number of planes", len(v.Planes), 0, MaxPlanes))
		if v.Kind > VolumeTeleport || !v.Velocity.Finite() || !finite(v.To.Yaw) ||
			slices.ContainsFunc(v.Planes, func(p Plane) bool { return !p.Normal.Finite() || !finite(p.Distance) }) {
			err = errors.New("its kind is unknown, or it holds a number that is not finite")
		}
		if err != nil {
			return fmt.Errorf("volume %d: %w", i, err)
		}
	}
	return nil
}

func cloneVolumes(volumes []Volume) []Volume {
	volumes = slices.Clone(volumes)
	for i := range volumes {
		volumes[i].Planes = slices.Clone(volumes[i].Planes)
	}
	return volumes
}

// touches reports whether the box around a body, grown by a margin, overlaps v.
func (g *Game) touches(b *Body, v *Volume, margin float64) bool {
	r, lo, hi := g.rules.Movement.Radius+margin, &v.Bounds.Min, &v.Bounds.Max
	if b.Pos.X+r < lo.X || b.Pos.X-r > hi.X || b.Pos.Z+r < lo.Z || b.Pos.Z-r > hi.Z || b.Pos.Y-margin > hi.Y {
		return false
	}
	half := Vec3{r, mul(g.height(b.Crouch), 0.5) + margin, r}
	center := b.Pos.raised(half.Y - margin)
	return center.Y+half.Y >= lo.Y && !slices.ContainsFunc(v.Planes, func(p Plane) bool {
		reach := Vec3{math.Abs(p.Normal.X), math.Abs(p.Normal.Y), math.Abs(p.Normal.Z)}.Dot(half)
		return p.Normal.Dot(center)-reach > p.Distance
	})
}

// deadly reports whether a body is in a volume that kills, or has fallen out of the map.
func (g *Game) deadly(b *Body) bool {
	const fallDepth = 10 // below the map's lowest point
	for i := range g.level.volumes {
		if v := &g.level.volumes[i]; v.Kind == VolumeKill && g.touches(b, v, 0) {
			return true
		}
	}
	return b.Pos.Y < g.level.bounds.Min.Y-fallDepth
}

// trigger applies the first volume that moves a player who is in it. A pad acts from so
// much further away.
func (g *Game) trigger(p *Player, reach float64) {
	for i := range g.level.volumes {
		v := &g.level.volumes[i]
		margin := reach
		if v.Kind == VolumeTeleport {
			margin = 0
		}
		if v.Kind == VolumeKill || !g.touches(&p.Body, v, margin) {
			continue
		}
		vel := v.Velocity
		switch v.Kind {
		case VolumeToss:
			way := v.To.Pos.Sub(v.Bounds.Min.Lerp(v.Bounds.Max, 0.5))
			rise := math.Sqrt(mul(2, max(way.Y, 0.1)) / g.rules.Movement.Gravity) // seconds
			vel = way.flat().Scale(1 / rise).raised(mul(rise, g.rules.Movement.Gravity))
		case VolumeTeleport:
			facing := AimAt(v.To.Yaw, 0)
			p.Pos, p.SpawnYaw, p.stepped = v.To.Pos.snapped(PositionSteps), facing.Yaw, false
			p.Warp++
			vel = facing.Dir().Scale(g.rules.Movement.RunSpeed)
		}
		vel = Vec3{clamp(vel.X, -maxLaunch, maxLaunch), clamp(vel.Y, -maxLaunch, maxLaunch), clamp(vel.Z, -maxLaunch, maxLaunch)}
		p.Vel, p.Grounded = vel.snapped(VelocitySteps), false
		return
	}
}
