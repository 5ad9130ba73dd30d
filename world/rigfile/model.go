package rigfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hindsight/hindsight/world/internal/asset"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// The limits of a file. Those of a rig are in package world.
const (
	maxNodes      = 4096
	maxAnimations = 1024
	// maxBones counts a joint once for each skin that has it.
	maxBones     = 32768
	maxVertices  = 2_000_000
	maxTriangles = 4_000_000
)

// A Model is a skinned character with its animations. It never changes, so goroutines may share one.
type Model struct {
	// name is the default for a [Config].
	name string
	// nodes has each parent before its children.
	nodes      []node
	animations []animation
	bones      []bone
	// body has the meshes, without their props.
	body  mesh
	props []string
	glb   []byte
}

// Load reads a .glb or a .gltf file. An error names the file and the place in it.
func Load(path string) (*Model, error) {
	src, err := asset.Open(path, "model")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	defer src.Close()
	return read(src, path)
}

// Parse is [Load] for a file in memory, which cannot refer to other files. It is given the file's name.
func Parse(name string, data []byte) (*Model, error) {
	return read(asset.InMemory(data, "model"), name)
}

// GLB returns the model's file for a browser to draw, or nil unless that is a .glb that holds its own geometry. The
// caller must not change it.
func (m *Model) GLB() []byte { return m.glb }

// Props returns the names of the meshes and joints whose vertices [Model.Fit] and [Model.Measure] leave out.
func (m *Model) Props() []string { return append([]string(nil), m.props...) }

func read(src asset.Source, path string) (*Model, error) {
	m := &Model{name: characterName(path)}
	f, err := gltf.Open(src)
	if e, ok := errors.AsType[gltf.ExtensionError](err); ok && len(e.Required) > 1 {
		err = fmt.Errorf("%w (it requires %s)", err, listed(e.Required))
	}
	if err == nil {
		err = (&reader{File: f, model: m}).read()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	m.glb = f.GLB()
	return m, nil
}

// A reader fills in a model from a file.
type reader struct {
	*gltf.File
	model *Model
	// sources has the file's nodes in its own order, and order has the index in model.nodes of each.
	sources []gltf.Node
	order   []int
	skins   gltf.Cache[skin]
	meshes  gltf.Cache[gltf.Mesh]
	// primitives, vertices and triangles count what has been read.
	primitives, vertices, triangles gltf.Integer
}

func (r *reader) read() error {
	if err := r.readNodes(); err != nil {
		return err
	}
	meshes, err := r.readMeshes()
	if err != nil {
		return err
	}
	if err := r.readAnimations(); err != nil {
		return err
	}
	return r.model.joinBody(meshes)
}

var (
	notInName     = regexp.MustCompile(`[^\w.-]+`)
	beforeLetters = regexp.MustCompile(`^[^a-zA-Z]+`)
)

// characterName makes a name that package world accepts from that of a file.
func characterName(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	name = beforeLetters.ReplaceAllString(notInName.ReplaceAllString(name, "_"), "")
	if name == "" {
		return "character"
	}
	return name[:min(len(name), 32)]
}

// listed quotes the first of some names, for an error.
func listed(names []string) string {
	const shown = 200
	if len(names) == 0 {
		return "none"
	}
	var quoted []string
	for _, name := range names[:min(len(names), shown)] {
		quoted = append(quoted, asset.Quote(name))
	}
	if len(names) > shown {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(names)-shown))
	}
	return strings.Join(quoted, ", ")
}
