package web

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"html/template"
	"io"
	"math"
	"sync"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/rigfile"
)

// A character is all that the rig page draws. It travels as JSON, and rig/character.ts declares the same fields.
type character struct {
	Name     string       `json:"name"`
	Scale    float64      `json:"scale"`
	Joints   []rigJoint   `json:"joints"`
	Hitboxes []rigCapsule `json:"hitboxes"`
	Clips    []rigClip    `json:"clips"`
	Model    []byte       `json:"model"`
}

type rigJoint struct {
	Name  string  `json:"name"`
	Pitch float64 `json:"pitch"`
	Lean  float64 `json:"lean"`
}

type rigCapsule struct {
	Name       string  `json:"name"`
	Joint      string  `json:"joint"`
	Radius     float64 `json:"radius"`
	Multiplier float64 `json:"multiplier"`
}

type rigClip struct {
	Name     string             `json:"name"`
	Duration float64            `json:"duration"`
	Gait     string             `json:"gait"`
	Travel   map[string]float64 `json:"travel"`
	Fit      *rigFit            `json:"fit,omitzero"`
	// Keys has evenly spaced poses. Each has both ends of every hitbox, in little-endian float32.
	Keys []byte `json:"keys"`
}

type rigFit struct {
	Covered float64 `json:"covered"`
	Missed  float64 `json:"missed"`
	Air     float64 `json:"air"`
}

var rigPage = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Parse(assets()["rig.html"].data))
})

// WriteRig writes a page that plays the clips of a binary glTF model inside the hitboxes of its rig, and needs nothing
// but itself. The rig must be animated, and made of capsules and spheres.
func WriteRig(w io.Writer, model []byte, rig *world.Rig, coverages []rigfile.Coverage) error {
	c, err := newCharacter(model, rig, coverages)
	if err != nil {
		return err
	}
	// The script imports three.js from a data: URL, which a policy can allow by a nonce but not by a hash. A model
	// cannot hold its own hash, so nothing in it can know this nonce.
	sum := sha256.Sum256(model)
	nonce := hex.EncodeToString(sum[:16])
	vendor := "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(assets()["vendor.js"].data))
	style := assets()["style.css"]
	return rigPage().Execute(w, map[string]any{
		"Character": c,
		"Imports":   template.HTML(`{"imports": {"vendor": "` + vendor + `"}}`),
		"Script":    template.JS(assets()["rig.js"].data),
		"Style":     template.CSS(style.data),
		"Licences":  assets()["licences.txt"].data,
		"Nonce":     nonce,
		"Policy": fmt.Sprintf("default-src 'none'; base-uri 'none'; connect-src blob: data:; img-src blob: data:; "+
			"script-src 'nonce-%s'; style-src 'sha256-%s'", nonce, style.digest),
	})
}

func newCharacter(model []byte, rig *world.Rig, coverages []rigfile.Coverage) (character, error) {
	s := rig.Skeleton()
	if s == nil {
		return character{}, errors.New("the rig is rigid; want an animated one")
	}
	c := character{Name: s.Name, Scale: s.Scale, Model: model}
	for _, j := range s.Joints {
		c.Joints = append(c.Joints, rigJoint{j.Name, j.Pitch, j.Lean})
	}
	for _, h := range s.Hitboxes {
		if h.Shape == world.Box {
			return character{}, fmt.Errorf("the hitbox %q is a box; the page draws only capsules and spheres", h.Name)
		}
		c.Hitboxes = append(c.Hitboxes, rigCapsule{h.Name, s.Joints[h.Joint].Name, h.Radius, h.Multiplier})
	}
	fits := map[string]*rigFit{}
	for _, f := range coverages {
		fits[f.Clip] = &rigFit{f.Covered, f.Missed, f.Air}
	}
	for i, clip := range s.Clips {
		c.Clips = append(c.Clips, rigClip{
			Name: clip.Name, Duration: clip.Duration.Seconds(), Gait: clip.Gait.String(), Fit: fits[clip.Name],
			Travel: map[string]float64{"x": clip.Travel.X, "y": clip.Travel.Y, "z": clip.Travel.Z},
			Keys:   hitboxKeys(rig, i),
		})
	}
	return c, nil
}

// hitboxKeys returns the hitboxes that the server judges at each key of a clip, in the form of rigClip.Keys.
func hitboxKeys(rig *world.Rig, index int) (keys []byte) {
	clip := &rig.Skeleton().Clips[index]
	count := 2
	for _, track := range clip.Tracks {
		count = max(count, len(track.Pos), len(track.Rot))
	}
	for key := range count {
		// At its very end, a clip that loops is back at its start.
		share := min(float64(key)/float64(count-1), 1-1e-9)
		animation := world.Animation{Clip: index, Time: share * clip.Duration.Seconds() / clip.Rate, Weight: 1}
		for _, h := range rig.Animate(nil, animation, 0, 0) {
			if h.Shape == world.Sphere {
				h.A = h.Center
				h.B = h.Center
			}
			for _, x := range [...]float64{h.A.X, h.A.Y, h.A.Z, h.B.X, h.B.Y, h.B.Z} {
				keys = binary.LittleEndian.AppendUint32(keys, math.Float32bits(float32(x)))
			}
		}
	}
	return keys
}
