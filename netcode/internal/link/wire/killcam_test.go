package wire

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

func sampleKillcam() *Killcam {
	camera := Camera{Eye: world.Vec3{X: 1, Y: 2, Z: 3}, Aim: world.Aim{Yaw: 4, Pitch: -5}}
	return &Killcam{
		Killer: 128, Weapon: 2, Clamp: hitreg.ClampWindow, Exact: true,
		Ping: 1, Rewind: 2, Flight: 3, HiddenOnServer: 4, HiddenOnScreen: 5,
		VictimPos: world.Vec3{X: 0.1}, Impact: world.Vec3{Y: 0.2},
		Tick:     math.MaxUint32,
		Frames:   []KillcamFrame{{Camera: camera, Size: 2}, {Age: 3, Size: 1, Cut: true}},
		Deltas:   []byte{1, 2, 3},
		ShotTo:   1,
		ShotFrom: 1, ShotOffset: 300, ShotCamera: camera,
	}
}

func TestABadKillcamIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*Killcam){
		"no killer": func(m *Killcam) { m.Killer = 0 },
		"no frames": func(m *Killcam) { m.Frames = nil },
		"too many frames": func(m *Killcam) {
			m.Frames = append(m.Frames, slices.Repeat([]KillcamFrame{{Age: 1}}, maxKillcamFrames)...)
		},
		"two frames of one tick": func(m *Killcam) { m.Frames[1].Age = 0 },
		"a short delta":          func(m *Killcam) { m.Frames[1].Size++ },
		"a shot past the end":    func(m *Killcam) { m.ShotTo = 2 },
		"a backward shot":        func(m *Killcam) { m.ShotTo = 0 },
		"a camera at no place":   func(m *Killcam) { m.Frames[0].Eye.X = math.NaN() },
		"too many bytes": func(m *Killcam) {
			m.Deltas = make([]byte, MaxKillcamDeltas+1)
			m.Frames[0].Size = MaxKillcamDeltas
		},
	} {
		m := sampleKillcam()
		damage(m)
		if _, err := DecodeMessage(new(Encoder).Message(m)); !errors.Is(err, ErrMalformed) {
			t.Errorf("a killcam with %s gave %v", name, err)
		}
	}
}
