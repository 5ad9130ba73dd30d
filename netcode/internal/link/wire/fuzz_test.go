package wire

import (
	"bytes"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// FuzzDecode gives any buffer to each decoder. What decodes must encode to a buffer that
// decodes to the same.
func FuzzDecode(f *testing.F) {
	for _, m := range sampleMessages(f) {
		f.Add(new(Encoder).Message(m))
	}
	for _, c := range limitCases(f) {
		f.Add(c.buf)
	}
	level := world.ArenaWithMovers().Level()
	level.Triangles = level.Triangles[:3]
	level.Volumes = []world.Volume{{Planes: []world.Plane{{}}}}
	f.Add(EncodeLevel(level))
	f.Add(new(Encoder).Message(solidWelcome(f)))
	f.Add(EncodeRigs(new(animatedRules(f))))
	in := sampleInput()
	f.Add(new(Encoder).Input(in))
	f.Add(new(Encoder).FirstInput(in))
	in.Views = sampleViews()
	f.Add(new(Encoder).Input(in))
	f.Add(new(Encoder).Snapshot(sampleSnapshot()))
	f.Add(new(Encoder).FirstSnapshot(sampleSnapshot()))
	for _, phase := range []Phase{Launched, LaunchedExactly, Landed, Cancelled} {
		p := Projectile{Phase: phase, Shooter: 1, Moment: 300, Dir: world.Vec3{X: 1}}
		f.Add(p.AppendTo(p.AppendTo(nil)))
	}

	withoutRigs := sent(f, sampleWelcome(f, animatedRules(f)))
	recoders := map[string]func([]byte) []byte{
		"message": func(buf []byte) []byte {
			m, _ := DecodeMessage(buf)
			// A blow's direction is read as a unit vector, which may round to the next step when it is sent again.
			switch m := m.(type) {
			case nil:
				return nil
			case *Hurt:
				m.Dir = world.Vec3{}
			case *Kill:
				m.Dir = world.Vec3{}
			}
			return new(Encoder).Message(m)
		},
		"input": func(buf []byte) []byte {
			var in Input
			if err := in.Decode(buf, 0, 0); err == nil {
				return new(Encoder).Input(&in)
			}
			return nil
		},
		"snapshot": func(buf []byte) []byte {
			var s Snapshot
			if err := s.Decode(buf, 0, 0); err == nil {
				return new(Encoder).Snapshot(&s)
			}
			return nil
		},
		"message of projectiles": func(buf []byte) (again []byte) {
			all, _ := AppendProjectiles(nil, buf, 0)
			for _, p := range all {
				if p.Phase == Launched {
					p.Dir = world.Vec3{X: 1} // on an edge of the cube, it may change faces
				}
				again = p.AppendTo(again)
			}
			return again
		},
		"first snapshot": func(buf []byte) []byte {
			var s Snapshot
			if err := s.DecodeFirst(buf, 0, 0); err == nil {
				return new(Encoder).FirstSnapshot(&s)
			}
			return nil
		},
		"download of rigs": func(buf []byte) []byte {
			if game, err := gameWithRigs(withoutRigs, buf); err == nil {
				return EncodeRigs(new(game.Rules()))
			}
			return nil
		},
		"level": func(buf []byte) []byte {
			if l, err := DecodeLevel(buf); err == nil {
				if m, err := world.NewMap(l); err == nil {
					return EncodeLevel(m.Level())
				}
			}
			return nil
		},
	}
	f.Fuzz(func(t *testing.T, buf []byte) {
		for kind, recode := range recoders {
			if once := recode(buf); once != nil && !bytes.Equal(recode(once), once) {
				t.Errorf("a %s changes each time that it is sent", kind)
			}
		}
	})
}
