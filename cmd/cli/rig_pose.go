package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/rigfile"
)

type rigPoseCmd struct {
	File string   `arg:"" help:"A config, or a .glb or .gltf model, which is fitted first."`
	Clip string   `help:"The clip. By default the first, which in a fitted model is the idle one." placeholder:"NAME"`
	Time duration `help:"The time within the clip. Past its end, a clip that loops starts again." placeholder:"0s"`
	Rig  string   `help:"The character, in a config that has several. By default the first." placeholder:"NAME"`
}

func (*rigPoseCmd) Help() string {
	return `The hitboxes are in the form that judge takes: feet at the origin, facing -Z. ` +
		`They are at the model's own scale, and without the clip's root motion.`
}

// A hitboxJSON has the keys that [readHitbox] takes for its shape.
type hitboxJSON struct {
	Name       string    `json:"name"`
	Shape      string    `json:"shape"`
	Center     []float64 `json:"center,omitempty"`
	A          []float64 `json:"a,omitempty"`
	B          []float64 `json:"b,omitempty"`
	Radius     *float64  `json:"radius,omitempty"`
	Half       []float64 `json:"half,omitempty"`
	Rot        []float64 `json:"rot,omitempty"`
	Multiplier float64   `json:"multiplier"`
}

func (cmd *rigPoseCmd) Run(inv *invocation) error {
	rigs, err := cmd.loadRigs(inv)
	if err != nil {
		return err
	}
	rig, err := cmd.chooseRig(rigs)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	clip, err := rig.ClipIndex(cmd.Clip)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	clip = max(clip, 0)
	skeleton := rig.Skeleton()
	played := time.Duration(cmd.Time).Seconds() / skeleton.Clips[clip].Rate
	var hitboxes []hitboxJSON
	for _, h := range rig.Animate(nil, world.Animation{Clip: clip, Time: played, Weight: 1}, 0, 0) {
		hitboxes = append(hitboxes, hitboxAsJSON(h, skeleton.Scale))
	}
	return writeJSON(inv.stdout, hitboxes)
}

// loadRigs returns the rigs of a config, or the one that is fitted to a model.
func (cmd *rigPoseCmd) loadRigs(inv *invocation) ([]*world.Rig, error) {
	if slices.Contains([]string{".glb", ".gltf"}, strings.ToLower(filepath.Ext(cmd.File))) {
		rig, err := cmd.fit()
		return []*world.Rig{rig}, err
	}
	c := inv.base
	if err := c.Load(cmd.File); err != nil {
		return nil, err
	}
	if err := c.Check(); err != nil {
		return nil, err
	}
	if c.Animate && c.Rules.Rig.Skeleton() == nil {
		c.Rules.Rig = world.AnimatedHumanoid()
	}
	return c.Rules.Rigs(), nil
}

// fit returns the rig that is fitted to the model. It has the clip even if a config would have no room for that.
func (cmd *rigPoseCmd) fit() (*world.Rig, error) {
	f, err := fitModel(cmd.File, 0)
	if err != nil {
		return nil, err
	}
	if cmd.Clip == "" || slices.ContainsFunc(f.config.Clips, func(c rigfile.Clip) bool { return c.Name == cmd.Clip }) {
		return f.rig, nil
	}
	f.config.Clips = []rigfile.Clip{f.config.Clips[0], {Name: cmd.Clip}}
	rig, err := f.model.Rig(f.config)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd.File, err)
	}
	return rig, nil
}

// chooseRig returns the first animated rig that has the wanted name, if there is one.
func (cmd *rigPoseCmd) chooseRig(rigs []*world.Rig) (*world.Rig, error) {
	var names []string
	for _, rig := range rigs {
		s := rig.Skeleton()
		if s == nil {
			continue
		}
		if cmd.Rig == "" || cmd.Rig == s.Name {
			return rig, nil
		}
		names = append(names, s.Name)
	}
	if names == nil {
		return nil, errors.New(`it has no animated rig; "rig fit" prints one for a model`)
	}
	return nil, fmt.Errorf("it has no rig %.64q; it has %q", cmd.Rig, names)
}

// hitboxAsJSON gives lengths in units of some metres, with six digits after the point.
func hitboxAsJSON(h world.Hitbox, unit float64) hitboxJSON {
	round := func(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 }
	point := func(p world.Vec3) []float64 {
		return []float64{round(p.X / unit), round(p.Y / unit), round(p.Z / unit)}
	}
	out := hitboxJSON{Name: h.Name, Shape: h.Shape.String(), Multiplier: cmp.Or(h.Multiplier, 1)}
	if h.Shape == world.Capsule {
		out.A = point(h.A)
		out.B = point(h.B)
	} else {
		out.Center = point(h.Center)
	}
	if h.Shape == world.Box {
		out.Half = point(h.Half)
		out.Rot = []float64{round(h.Rot.X), round(h.Rot.Y), round(h.Rot.Z), round(h.Rot.W)}
	} else {
		out.Radius = new(round(h.Radius / unit))
	}
	return out
}
