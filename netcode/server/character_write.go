package server

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/hindsight/hindsight/world/rigfile"
)

// WriteRig writes the table rig of a config file, for the path of a model and what is made of it. It makes the path
// absolute, so that the file may be kept anywhere.
func WriteRig(w io.Writer, model string, c rigfile.Config) error {
	model, err := filepath.Abs(model)
	if err != nil {
		return err
	}
	var out writer
	fmt.Fprintln(&out, "[rig]")
	writeCharacter(&out, "rig", character{model: model, Config: c})
	if out.err != nil {
		return out.err
	}
	_, err = out.WriteTo(w)
	return err
}

// writeRigs writes the tables rig and more_rigs. An animated rig that no file gave has only a comment.
func writeRigs(w *writer, c *Config) {
	for i, rig := range c.Rules.Rigs() {
		source, fromFile := c.characters[rig]
		switch {
		case rig.Skeleton() == nil:
			writeStances(w, rig)
		case !fromFile:
			fmt.Fprintf(w, "\n# The animated rig %q is built into the program.\n", rig.Skeleton().Name)
		case i == 0:
			fmt.Fprint(w, "\n[rig]\n")
			writeCharacter(w, "rig", source)
		default:
			fmt.Fprint(w, "\n[[more_rigs]]\n")
			writeCharacter(w, "more_rigs", source)
		}
	}
}

// writeCharacter writes what follows the header of a table.
func writeCharacter(w *writer, table string, c character) {
	writeUnlessZero(w, characterFields, &c)
	fmt.Fprint(w, `
# Each hitbox hangs from a joint: from its position, along its axes and in the
# model's units. A sphere has center and radius; a capsule a, b and radius; a box
# center, half and rot. The multiplier scales the damage of a hit.`)
	for _, h := range c.Hitboxes {
		fmt.Fprintf(w, "\n[[%s.hitboxes]]\n", table)
		writeHitbox(w, jointHitboxFields, &h, h.Shape, onJoint)
	}
	if len(c.Bends) > 0 {
		fmt.Fprint(w, `
# Each of these joints turns by a share of the player's pitch, and moves sideways
# by a share of their lean. The shares of lean should add up to 1 at the head.`)
	}
	for _, b := range c.Bends {
		fmt.Fprintf(w, "\n[[%s.bends]]\n", table)
		writeUnlessZero(w, bendFields, &b)
	}
	fmt.Fprint(w, `
# A clip whose gait is standing, crouched or airborne plays by itself when its speed,
# in metres a second, and its heading are the nearest to the player's. A heading is 0
# ahead, 1.571 left, 3.142 back and -1.571 right. A rate of 2 plays it twice as fast.
# Any other clip plays only when game logic or a client names it. Delete those that
# the game does not use, since every client downloads them.`)
	for _, clip := range c.Clips {
		fmt.Fprintf(w, "\n[[%s.clips]]\n", table)
		writeUnlessZero(w, clipFields, &clip)
	}
}

// writeUnlessZero writes the fields that are not at their zero values.
func writeUnlessZero[T any](w *writer, fields []field[T], from *T) {
	for _, f := range fields {
		if v := f.value(from); v.Get() != f.value(new(T)).Get() {
			w.entry(f.name, f.help, v)
		}
	}
}
