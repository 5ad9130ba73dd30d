package client

import (
	"math"
	"slices"
	"sort"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Killcam is the last seconds before one of the player's deaths, as the killer saw them. It never changes, and the game
// plays it by its own clock with [Killcam.At]. docs/studio/killcam.md has the rules.
type Killcam struct {
	// KillerName is kept because the killer may leave, and their ID go to another.
	Killer     world.ID
	KillerName string
	Weapon     string
	// Ping is the killer's. Rewind and Clamp are as in their [Verdict].
	Ping, Rewind time.Duration
	Clamp        hitreg.Clamp
	// Exact is set if the scene at ShotTime is the one that the killer drew, to the bit.
	Exact bool
	// Flight is how long a projectile flew. Impact is where the shot struck the player, or else where it burst.
	Flight time.Duration
	Impact world.Vec3
	// VictimPos is where the server had the player's feet when it judged the hit.
	VictimPos world.Vec3
	// HiddenOnServer is how long the part that was hit had been behind cover by then, or zero. HiddenOnScreen is
	// an estimate of the same on the player's own screen, which runs ahead of the server.
	HiddenOnServer, HiddenOnScreen time.Duration
	// Duration is the killcam's length, and ShotTime the time in it of the fatal shot.
	Duration, ShotTime time.Duration

	tickRate world.Rate
	kinds    *delta.Kinds
	frames   []decoded
	// cameras has one key for each frame and one for the shot, in order.
	cameras []cameraKey
	// shotView is between the frames with the indices shotFrom and shotTo.
	shotView         wire.View
	shotFrom, shotTo int
}

// A KillcamScene is what to draw at one time in a [Killcam]. Its fields are as [Client.Camera], [Client.Picture] and
// [Client.Objects] gave them to the killer. So the picture has the player, and lacks the killer.
type KillcamScene struct {
	Eye     world.Vec3
	Aim     world.Aim
	Picture []snapshot.Entity
	Objects []Object
}

type cameraKey struct {
	wire.Camera
	time time.Duration
	// cut is set if the camera jumps to this key.
	cut bool
}

// Killcam returns the latest killcam, or nil if none has come on this map and this connection. It needs
// [Options.Killcam]. A respawn does not end it.
func (c *Client) Killcam() *Killcam {
	if c.play == nil {
		return nil
	}
	return c.play.killcam
}

// At returns the scene at a time from zero to the Duration. Any other time gives the nearer end. The caller owns the result.
func (k *Killcam) At(t time.Duration) KillcamScene {
	t = min(max(t, 0), k.Duration)
	from, to, view := k.viewAt(t)
	s := scene{tickRate: k.tickRate, kinds: k.kinds, self: k.Killer, view: view, snapshots: []decoded{k.frames[from]}}
	if to != from {
		s.snapshots = append(s.snapshots, k.frames[to])
	}
	s.drawBlend()
	if k.kinds.Any() {
		s.drawObjects()
	}
	camera := k.cameraAt(t)
	return KillcamScene{Eye: camera.Eye, Aim: camera.Aim, Picture: s.picture, Objects: s.objects.all}
}

// viewAt returns the view at a time, and the indices of its frames.
func (k *Killcam) viewAt(t time.Duration) (from, to int, view wire.View) {
	if t == k.ShotTime {
		return k.shotFrom, k.shotTo, k.shotView
	}
	moment := int64(k.frames[0].tick)*world.Subticks + int64((k.tickRate * world.Subticks).Ticks(t))
	to = sort.Search(len(k.frames)-1, func(i int) bool { return int64(k.frames[i].tick)*world.Subticks > moment })
	from = to - 1
	return from, to, wire.NewView(k.frames[from].tick, k.frames[to].tick, moment)
}

func (k *Killcam) cameraAt(t time.Duration) wire.Camera {
	next := k.keyAfter(t)
	from := k.cameras[next-1]
	if from.time == t || next == len(k.cameras) || k.cameras[next].cut {
		return from.Camera
	}
	to := k.cameras[next]
	share := float64(t-from.time) / float64(to.time-from.time)
	turn := float64(int16(to.Aim.Yaw - from.Aim.Yaw))
	rise := float64(to.Aim.Pitch) - float64(from.Aim.Pitch)
	aim := world.Aim{
		Yaw:   from.Aim.Yaw + uint16(int(math.Round(turn*share))),
		Pitch: int16(int(from.Aim.Pitch) + int(math.Round(rise*share))),
	}
	return wire.Camera{Eye: from.Eye.Lerp(to.Eye, share), Aim: aim}
}

// keyAfter returns the index of the first camera that is later than a time, or their count.
func (k *Killcam) keyAfter(t time.Duration) int {
	return sort.Search(len(k.cameras), func(i int) bool { return k.cameras[i].time > t })
}

func (c *Client) receiveKillcam(m *wire.Killcam) error {
	p := c.play
	if p == nil || p.scene.codec == nil {
		return wire.ErrOutOfTurn
	}
	k := &Killcam{
		Killer: m.Killer, KillerName: c.names[m.Killer], Weapon: p.weaponName(m.Weapon),
		Ping: m.Ping, Rewind: m.Rewind, Clamp: m.Clamp, Exact: m.Exact, Flight: m.Flight, Impact: m.Impact,
		VictimPos: m.VictimPos, HiddenOnServer: m.HiddenOnServer, HiddenOnScreen: m.HiddenOnScreen,
		tickRate: p.scene.tickRate, kinds: p.scene.kinds, shotFrom: m.ShotFrom, shotTo: m.ShotTo,
	}
	if err := k.decodeFrames(m, p.scene.codec, m.FirstTick(p.latest.Tick)); err != nil {
		return err
	}
	k.addShot(m)
	p.killcam = k
	c.emit(KillcamReady{})
	return nil
}

func (k *Killcam) decodeFrames(m *wire.Killcam, codec *delta.Codec, first world.Tick) error {
	k.frames = make([]decoded, len(m.Frames))
	deltas := m.Deltas
	tick := first
	var base *delta.Frame
	for i, f := range m.Frames {
		tick += f.Age
		frame := &k.frames[i]
		frame.tick = tick
		if err := codec.Decode(delta.Change{Frame: &frame.frame, Base: base, Age: f.Age}, deltas[:f.Size]); err != nil {
			return err
		}
		base = &frame.frame
		deltas = deltas[f.Size:]
		k.Duration = k.tickRate.Duration(tick - first)
		k.cameras = append(k.cameras, cameraKey{Camera: f.Camera, time: k.Duration, cut: f.Cut})
	}
	return nil
}

func (k *Killcam) addShot(m *wire.Killcam) {
	from := k.frames[m.ShotFrom].tick
	k.shotView = wire.NewView(from, k.frames[m.ShotTo].tick, int64(from)*world.Subticks+int64(m.ShotOffset))
	subticks := world.Tick(k.shotView.Moment()) - k.frames[0].tick*world.Subticks
	k.ShotTime = min((k.tickRate * world.Subticks).Duration(subticks), k.Duration)
	next := k.keyAfter(k.ShotTime)
	cut := next < len(k.cameras) && k.cameras[next].cut
	k.cameras = slices.Insert(k.cameras, next, cameraKey{Camera: m.ShotCamera, time: k.ShotTime, cut: cut})
}
