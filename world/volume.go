package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// VolumeKind is what a [Volume] does to a player who touches it at any point of a step.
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
		if err := volumes[i].check(); err != nil {
			return fmt.Errorf("volume %d: %w", i, err)
		}
	}
	return nil
}

func (v *Volume) check() error {
	badPlane := slices.ContainsFunc(v.Planes, func(p Plane) bool { return !p.Normal.Finite() || !finite(p.Distance) })
	if v.Kind > VolumeTeleport || !v.Velocity.Finite() || !finite(v.To.Yaw) || badPlane {
		return errors.New("its kind is unknown, or it holds a number that is not finite")
	}
	return cmp.Or(
		checkPoints(v.Bounds.Min, v.Bounds.Max, v.To.Pos),
		checkRange("its number of planes", len(v.Planes), 0, MaxPlanes),
	)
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
	r := g.rules.Movement.Radius + margin
	lo, hi := &v.Bounds.Min, &v.Bounds.Max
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

// inDeadlyPlace reports whether a body is in a volume that kills, or has fallen out of the map.
func (g *Game) inDeadlyPlace(b *Body) bool {
	const fallDepth = 10 // below the lowest point of the map, and of its movers' paths
	for i := range g.level.volumes {
		if v := &g.level.volumes[i]; v.Kind == VolumeKill && g.touches(b, v, 0) {
			return true
		}
	}
	isAbove := func(lowest Bounds) bool { return b.Pos.Y >= lowest.Min.Y-fallDepth }
	return !isAbove(g.level.bounds) && !slices.ContainsFunc(g.level.moverBounds, isAbove)
}

// applyVolumes has the volumes act on p, who has just come from a place. A jump pad also
// acts on a player who is within padReach of it.
func (g *Game) applyVolumes(p *Player, from Vec3, padReach float64) {
	if g.revision == 1 {
		g.launch(p, g.volumeInRevision1(&p.Body, padReach))
		return
	}
	acting, deadly := g.sweepVolumes(&p.Body, from, padReach)
	p.doomed = p.doomed || deadly
	g.launch(p, acting)
}

// launch has a jump pad or a teleporter act on p, unless v is nil.
func (g *Game) launch(p *Player, v *Volume) {
	if v == nil {
		return
	}
	vel := v.Velocity
	switch v.Kind {
	case VolumeToss:
		toTop := v.To.Pos.Sub(v.Bounds.Min.Lerp(v.Bounds.Max, 0.5))
		gravity := g.rules.Movement.Gravity
		secondsToTop := math.Sqrt(mul(2, max(toTop.Y, 0.1)) / gravity)
		vel = toTop.flat().Scale(1 / secondsToTop).raised(mul(secondsToTop, gravity))
	case VolumeTeleport:
		p.Teleport(v.To)
		vel = Aim{Yaw: p.SpawnYaw}.Dir().Scale(g.rules.Movement.RunSpeed)
	}
	p.Launch(vel)
}
