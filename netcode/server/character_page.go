package server

import (
	"errors"
	"io"

	"github.com/hindsight/hindsight/netcode/internal/ops/web"
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/rigfile"
)

// WriteRigPage writes one HTML page that opens offline. It plays each clip of a model inside the hitboxes of a rig that
// was made from it, and says how well they fit. The model must be a .glb, and the hitboxes capsules and spheres.
func WriteRigPage(w io.Writer, model *rigfile.Model, rig *world.Rig) error {
	if model.GLB() == nil {
		return errors.New("the page needs a model in one .glb file; export it as that")
	}
	return web.WriteRig(w, model.GLB(), rig, model.Measure(rig))
}
