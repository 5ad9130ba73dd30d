package mapfile

import (
	"cmp"
	"fmt"

	"github.com/hindsight/hindsight/world"
)

// triggers says, for each class that becomes volumes, what an entity does in the
// file's units, or else why it is left out.
var triggers = map[string]func(*quakeLevel, *entity) (effect world.Volume, why string){
	"trigger_hurt":     (*quakeLevel).hurt,
	"trigger_push":     (*quakeLevel).push,
	"trigger_teleport": (*quakeLevel).teleport,
	"misc_teleporter":  (*quakeLevel).teleport,
}

const (
	switchedOff = "left out triggers that are switched off for players"
	untargeted  = "left out triggers with no target or direction"
)

func (q *quakeLevel) hurt(e *entity) (world.Volume, string) {
	const (
		// startOff and slow are flags in Quake 2 and Quake 3. Without slow, their trigger hurts
		// ten times a second. In Quake 1 and Xonotic it hurts once a second.
		startOff = 1
		slow     = 16
		// deadly is the least damage a second that counts as killing. Less is a hazard to cross.
		deadly = 25
	)
	perSecond := cmp.Or(e.damage, 5)
	if q.game == xonotic {
		perSecond = cmp.Or(e.damage, 10_000)
	}
	hasFlags := q.game != quake1 && q.game != xonotic
	if hasFlags && e.flags&slow == 0 {
		perSecond *= 10
	}
	switch {
	case hasFlags && e.flags&startOff != 0:
		return world.Volume{}, switchedOff
	case perSecond < deadly:
		return world.Volume{}, "left out triggers that hurt too little to count as killing"
	}
	return world.Volume{Kind: world.VolumeKill}, ""
}

func (q *quakeLevel) push(e *entity) (world.Volume, string) {
	const once = 1 // in Quake 1 and Quake 2
	if q.game <= quake2 && e.flags&once != 0 {
		return world.Volume{}, "left out triggers that push only once"
	}
	if to := q.named[e.target]; to != nil && (q.game >= quake3 || e.pitch == 0 && e.yaw == 0) {
		return world.Volume{Kind: world.VolumeToss, To: world.Spawn{Pos: to.origin}}, ""
	}
	// Quake 1 writes east as 360.
	if e.pitch == 0 && e.yaw == 0 || q.game >= quake3 && e.target != "" {
		return world.Volume{}, untargeted
	}
	// Quake pushes at ten times the speed, and limits each axis to 2000 units a second.
	limited := func(x float64) float64 { return min(max(x, -2000), 2000) }
	v := e.moveDirection().Scale(10 * cmp.Or(e.speed, 1000))
	v = world.Vec3{X: limited(v.X), Y: limited(v.Y), Z: limited(v.Z)}
	return world.Volume{Kind: world.VolumePush, Velocity: v}, ""
}

func (q *quakeLevel) teleport(e *entity) (world.Volume, string) {
	const spectatorsOnly = 1 // in Quake 3
	to := q.named[e.target]
	switch {
	case to == nil:
		return world.Volume{}, untargeted
	case q.game >= quake3 && e.flags&spectatorsOnly != 0:
		return world.Volume{}, switchedOff
	case q.game == quake1 && e.name != "": // in Quake 1, a named teleporter waits to be fired
		return world.Volume{}, switchedOff
	}
	feet := raised(to.origin, -originHeight)
	if to.class == "info_teleport_destination" {
		feet = raised(feet, 27) // as Quake 1 does
	}
	return world.Volume{Kind: world.VolumeTeleport, To: world.Spawn{Pos: feet, Yaw: yawOf(direction(0, to.yaw))}}, ""
}

// addTrigger adds a volume for each brush of a trigger.
func (q *quakeLevel) addTrigger(e *entity) error {
	if e.class == "misc_teleporter" && q.game == quake2 {
		e.brushes = []brush{teleporterPad(e.origin)}
	}
	effect, why := triggers[e.class](q, e)
	if len(e.brushes) == 0 {
		why = "left out triggers with no brushes"
	}
	if why != "" {
		q.leaveOut(e, why, omittedTriggers)
		return nil
	}
	var err error
	effect.To.Pos, err = q.metres(effect.To.Pos)
	if err != nil {
		return fmt.Errorf("%s: its target: %w", e.place, err)
	}
	effect.Velocity = effect.Velocity.Scale(q.scale)

	first := len(q.volumes)
	for _, b := range e.brushes {
		hull, surface, err := q.carve(b)
		if len(surface) > 0 {
			effect.Bounds = hull.Bounds
			effect.Planes = hull.Planes
			err = q.addVolume(effect)
		}
		if err != nil {
			return fmt.Errorf(q.brushPlace+": %w", b.at, err)
		}
	}
	if parts := q.volumes[first:]; effect.Kind == world.VolumeToss && len(parts) > 1 {
		alignTosses(parts)
	}
	return nil
}

// teleporterPad returns the trigger that Quake 2 puts over a misc_teleporter.
func teleporterPad(origin world.Vec3) brush {
	const halfSide = 8
	middle := raised(origin, 16)
	var b brush
	for _, normal := range [...]world.Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}} {
		b.planes = append(b.planes, world.Plane{Normal: normal, Distance: normal.Dot(middle) + halfSide})
	}
	return b
}

// alignTosses makes the parts of a pad throw alike, as from the middle of them all.
func alignTosses(parts []world.Volume) {
	all := parts[0].Bounds
	for _, v := range parts {
		all = around(all, v.Bounds.Min, v.Bounds.Max)
	}
	for i, v := range parts {
		parts[i].To.Pos = v.To.Pos.Add(middleOf(v.Bounds).Sub(middleOf(all)))
	}
}

func (q *quakeLevel) addVolume(v world.Volume) error {
	switch {
	case len(q.volumes) == world.MaxVolumes:
		return fmt.Errorf("triggers and lava have more than %d brushes; merge some", world.MaxVolumes)
	case len(v.Planes) > world.MaxPlanes:
		return fmt.Errorf("the brush has %d slanted faces, and a trigger or lava may have %d; split it",
			len(v.Planes), world.MaxPlanes)
	}
	q.volumes = append(q.volumes, v)
	return nil
}
