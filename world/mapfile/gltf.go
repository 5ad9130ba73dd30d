package mapfile

import (
	"github.com/hindsight/hindsight/world/internal/asset"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// gltfReader reads a level from a glTF file. It resolves each mesh at most once.
type gltfReader struct {
	*draft
	*gltf.File

	meshes        gltf.Cache[mesh]
	materialNames gltf.Cache[string]
	// lowerDetail holds the nodes that MSFT_lod lists as stand-ins for others.
	lowerDetail map[gltf.Integer]bool
}

func readGLTF(src asset.Source, d *draft) error {
	f, err := gltf.Open(src)
	if err != nil {
		return err
	}
	r := gltfReader{draft: d, File: f, lowerDetail: map[gltf.Integer]bool{}}
	if len(r.Doc.Animations) > 0 && !d.withMovers {
		d.warnings.add(moversOff+"left out animations, and moving parts stay where they rest", "")
		d.skippedMovers = true
	}
	return r.scene()
}

// exclusionBy returns the reason that the extensions give to leave a node out, or nil.
func exclusionBy(e *gltf.NodeExtensions) *exclusion {
	switch {
	case e.KHRPhysics.Trigger != nil || e.OMIPhysics.Trigger != nil:
		return physicsTrigger
	case e.Visibility.Visible != nil && !*e.Visibility.Visible:
		return invisible
	}
	return nil
}
