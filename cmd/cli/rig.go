package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/rigfile"
)

type rigCmd struct {
	Fit  rigFitCmd  `cmd:"" help:"Fit hitboxes to a skinned model, and print a [rig] for the config, with how well it fits." example:"soldier.glb > rig.toml"`
	Pose rigPoseCmd `cmd:"" help:"Print a character's hitboxes at one time of a clip, as JSON." example:"rig.toml --clip Run --time 300ms"`
}

type rigFitCmd struct {
	Model string  `arg:"" help:"The character, as .glb or .gltf."`
	Scale float64 `help:"Metres in a unit of the model. By default 1, unless it is plainly in other units." placeholder:"1"`
	HTML  string  `help:"Also write a page that plays the model inside its hitboxes, as one file that opens offline." placeholder:"OUT"`
}

// A fitting is a model with the config that was fitted to it, and the rig that those make.
type fitting struct {
	model  *rigfile.Model
	config rigfile.Config
	rig    *world.Rig
}

// fitModel loads and fits a model. A scale of zero is guessed.
func fitModel(file string, scale float64) (f fitting, err error) {
	f.model, err = rigfile.Load(file)
	if err != nil {
		return f, err
	}
	f.config, err = f.model.Fit(scale)
	if err == nil {
		f.rig, err = f.model.Rig(f.config)
	}
	if err != nil {
		return f, fmt.Errorf("%s: %w", file, err)
	}
	return f, nil
}

func (cmd *rigFitCmd) Run(inv *invocation) error {
	if cmd.Scale != 0 && !(cmd.Scale >= 1e-6 && cmd.Scale <= 1e6) {
		return usage(fmt.Errorf("--scale: %g is out of range; want 1e-06 to 1e+06", cmd.Scale))
	}
	if sameFile(cmd.Model, cmd.HTML) {
		return usage(errors.New("--html: that is the model itself"))
	}
	f, err := fitModel(cmd.Model, cmd.Scale)
	if err != nil {
		return err
	}
	if cmd.HTML != "" {
		if err := f.writePage(cmd.HTML); err != nil {
			return fmt.Errorf("--html: %w", err)
		}
	}
	f.writeReport(inv.stdout)
	return server.WriteRig(inv.stdout, cmd.Model, f.config)
}

// writePage writes the page that shows the fit. If that cannot be made, an existing file is left as it is.
func (f *fitting) writePage(file string) error {
	var page bytes.Buffer
	if err := server.WriteRigPage(&page, f.model, f.rig); err != nil {
		return err
	}
	return os.WriteFile(file, page.Bytes(), 0o644)
}

// writeReport writes how well the rig fits, as comments of a config file.
func (f *fitting) writeReport(w io.Writer) {
	fmt.Fprintf(w, `# %d hitboxes, fitted to the skin. The names, multipliers, bends and gaits are guesses.
#
# covered: the vertices that are inside a hitbox or within 3 cm of one, in the worst pose
# missed:  the share of the mesh's outline that has no hitbox behind it
# air:     the share of the hitboxes' outline that has no mesh in it
#
# covered  missed     air  clip
`, len(f.config.Hitboxes))
	for _, c := range f.model.Measure(f.rig) {
		fmt.Fprintf(w, "#  %5.1f%%  %5.1f%%  %5.1f%%  %q\n", 100*c.Covered, 100*c.Missed, 100*c.Air, c.Clip)
	}
	fmt.Fprintln(w, "#")
	for _, note := range f.notes() {
		fmt.Fprintln(w, "#", note)
	}
	fmt.Fprintln(w)
}

// notes returns what a person should know before they play with the rig.
func (f *fitting) notes() []string {
	standing, crouched := f.rig.Stances()
	usual := world.DefaultMovement()
	notes := []string{fmt.Sprintf("It is %.2f m high standing and %.2f m crouched. The default [movement] has %.2f and %.2f.",
		topOf(standing.Hitboxes), topOf(crouched.Hitboxes), usual.Height, usual.CrouchHeight)}
	for _, gait := range []world.Gait{world.GaitCrouched, world.GaitAirborne} {
		if !slices.ContainsFunc(f.config.Clips, func(c rigfile.Clip) bool { return c.Gait == gait }) {
			notes = append(notes, fmt.Sprintf("No clip was found for the gait %s, so those for standing are played.", gait))
		}
	}
	if props := f.model.Props(); len(props) > 0 {
		notes = append(notes, "Left out as props: "+strings.Trim(fmt.Sprintf("%.80q", props), "[]"))
	}
	if f.model.GLB() == nil {
		notes = append(notes, "The game's page will draw the hitboxes. Export the model as one .glb to have it drawn.")
	}
	return notes
}

// topOf returns the height of some spheres and capsules.
func topOf(hitboxes []world.Hitbox) (top float64) {
	for _, h := range hitboxes {
		top = max(top, max(h.Center.Y, h.A.Y, h.B.Y)+h.Radius)
	}
	return top
}
