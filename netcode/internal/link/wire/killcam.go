package wire

import (
	"bytes"
	"time"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// The limits on a [Killcam].
const (
	maxKillcamFrames = 128
	// MaxKillcamDeltas is in bytes.
	MaxKillcamDeltas = 24 << 10
)

// A Killcam shows a victim their death as the killer saw it. client.Killcam describes its facts.
type Killcam struct {
	Killer world.ID
	// Weapon is an index in the rules.
	Weapon                         int
	Clamp                          hitreg.Clamp
	Exact                          bool
	Ping, Rewind, Flight           time.Duration
	HiddenOnServer, HiddenOnScreen time.Duration
	VictimPos, Impact              world.Vec3

	// Tick has the low 32 bits of the first frame's tick. Deltas has those of all the frames, end to end.
	Tick   uint32
	Frames []KillcamFrame
	Deltas []byte

	// The view of the fatal shot is between two indices in Frames, ShotOffset subticks after the first.
	ShotFrom, ShotTo int
	ShotOffset       uint16
	ShotCamera       Camera
}

// A Camera is where a player draws from, and in which direction.
type Camera struct {
	Eye world.Vec3
	Aim world.Aim
}

// A KillcamFrame is one snapshot of a [Killcam], and the killer's camera while they drew it.
type KillcamFrame struct {
	Camera
	// Age is the ticks since the frame before, which is its baseline. Size is the length of its delta.
	Age  world.Tick
	Size int
	// Cut is set if the camera jumps to here.
	Cut bool
}

// FirstTick returns the tick of the first frame, which is taken to be near another.
func (m *Killcam) FirstTick(near world.Tick) world.Tick { return expandTick(m.Tick, near) }

func (m *Killcam) write(b *builder) (fb.Body, offset) {
	deltas := b.CreateByteVector(m.Deltas)
	frames := writeVector(b, m.Frames, fb.KillcamStartFramesVector, func(f *KillcamFrame) {
		fb.CreateKillcamFrame(b, float32(f.Eye.X), float32(f.Eye.Y), float32(f.Eye.Z), f.Aim.Yaw, f.Aim.Pitch, uint16(f.Age), uint16(f.Size), f.Cut)
	})

	fb.KillcamStart(b)
	fb.KillcamAddVictimPos(b, writeVec(b, m.VictimPos))
	fb.KillcamAddImpact(b, writeVec(b, m.Impact))
	fb.KillcamAddShotEye(b, writeVec(b, m.ShotCamera.Eye))
	fb.KillcamAddPing(b, int64(m.Ping))
	fb.KillcamAddRewind(b, int64(m.Rewind))
	fb.KillcamAddFlight(b, int64(m.Flight))
	fb.KillcamAddHiddenOnServer(b, int64(m.HiddenOnServer))
	fb.KillcamAddHiddenOnScreen(b, int64(m.HiddenOnScreen))
	fb.KillcamAddTick(b, m.Tick)
	fb.KillcamAddFrames(b, frames)
	fb.KillcamAddDeltas(b, deltas)
	fb.KillcamAddShotOffset(b, m.ShotOffset)
	fb.KillcamAddShotYaw(b, m.ShotCamera.Aim.Yaw)
	fb.KillcamAddShotPitch(b, m.ShotCamera.Aim.Pitch)
	fb.KillcamAddShotFrom(b, uint8(m.ShotFrom))
	fb.KillcamAddShotTo(b, uint8(m.ShotTo))
	fb.KillcamAddKiller(b, uint8(m.Killer))
	fb.KillcamAddWeapon(b, uint8(m.Weapon))
	fb.KillcamAddClamp(b, uint8(m.Clamp))
	fb.KillcamAddExact(b, m.Exact)
	return fb.BodyKillcam, fb.KillcamEnd(b)
}

func (m *Killcam) read(body flatbuffers.Table) {
	var t fb.Killcam
	t.Init(body.Bytes, body.Pos)
	place := func(v *fb.Vec3) world.Vec3 { return checkPlace(readVec(required(v))) }
	checkLength(t.DeltasLength(), MaxKillcamDeltas)
	*m = Killcam{
		Killer:         readPlayerID(t.Killer()),
		Weapon:         int(t.Weapon()),
		Clamp:          hitreg.Clamp(t.Clamp()),
		Exact:          t.Exact(),
		Ping:           time.Duration(t.Ping()),
		Rewind:         time.Duration(t.Rewind()),
		Flight:         time.Duration(t.Flight()),
		HiddenOnServer: time.Duration(t.HiddenOnServer()),
		HiddenOnScreen: time.Duration(t.HiddenOnScreen()),
		VictimPos:      place(t.VictimPos(nil)),
		Impact:         place(t.Impact(nil)),
		Tick:           t.Tick(),
		Deltas:         bytes.Clone(t.DeltasBytes()),
		ShotFrom:       int(t.ShotFrom()),
		ShotTo:         int(t.ShotTo()),
		ShotOffset:     t.ShotOffset(),
		ShotCamera:     Camera{Eye: place(t.ShotEye(nil)), Aim: world.Aim{Yaw: t.ShotYaw(), Pitch: t.ShotPitch()}},
	}
	var f fb.KillcamFrame
	size := 0
	for i := range checkLength(t.FramesLength(), maxKillcamFrames) {
		t.Frames(&f, i)
		require((f.Age() == 0) == (i == 0), "a killcam's frames are out of order")
		camera := Camera{Eye: readPoint(f.Eye(nil)), Aim: world.Aim{Yaw: f.Yaw(), Pitch: f.Pitch()}}
		m.Frames = append(m.Frames, KillcamFrame{Camera: camera, Age: world.Tick(f.Age()), Size: int(f.Size()), Cut: f.Cut()})
		size += int(f.Size())
	}
	require(len(m.Frames) >= 2 && size == len(m.Deltas), "a killcam's frames do not match its deltas")
	require(m.ShotFrom <= m.ShotTo && m.ShotTo < len(m.Frames), "a killcam's shot is outside its frames")
}
