package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A gltfFile is an open glTF file. It resolves each buffer, view and accessor at most
// once, however often the file uses it.
type gltfFile struct {
	doc gltfDocument
	src source
	// bin is the buffer inside a binary file.
	bin []byte

	buffers   cache[[]byte]
	views     cache[bufferView]
	accessors cache[*accessor]
	// sparseCount and keyCount are the sparse elements and the keys of animations that have been read.
	sparseCount, keyCount integer
}

// gltfReader reads a level from a glTF file. It resolves each mesh at most once.
type gltfReader struct {
	*draft
	*gltfFile

	meshes        cache[mesh]
	materialNames cache[string]
	// lowerDetail holds the nodes that MSFT_lod lists as stand-ins for others.
	lowerDetail map[integer]bool
}

// openGLTF reads either form of glTF, whatever the file's extension.
func openGLTF(src source) (*gltfFile, error) {
	text, bin, err := gltfParts(src)
	if err != nil {
		return nil, err
	}
	// Some exporters pad the JSON chunk with zeros in place of spaces.
	doc, err := decodeGLTF(bytes.TrimRight(text, "\x00"))
	if err != nil {
		return nil, err
	}
	return &gltfFile{doc: doc, src: src, bin: bin}, nil
}

func readGLTF(src source, d *draft) error {
	f, err := openGLTF(src)
	if err != nil {
		return err
	}
	r := gltfReader{draft: d, gltfFile: f, lowerDetail: map[integer]bool{}}
	if len(r.doc.Animations) > 0 && !d.withMovers {
		d.warnings.add(moversOff+"left out animations, and moving parts stay where they rest", "")
		d.skippedMovers = true
	}
	return r.scene()
}

// gltfParts returns the JSON of a file as UTF-8, and its buffer if it is a binary file with one.
func gltfParts(src source) (text, bin []byte, err error) {
	if !src.hasPrefix(glbMagic) {
		text, err = src.text()
		return text, nil, err
	}
	data, err := src.binary()
	if err != nil {
		return nil, nil, err
	}
	chunk, bin, err := splitGLB(data)
	if err != nil {
		return nil, nil, err
	}
	text, err = decodeText(bytes.NewReader(chunk), int64(len(chunk)))
	return text, bin, err
}

// A cache holds the resolved items of one list. The zero value is empty.
type cache[T any] map[integer]T

// get returns an item, resolving it on first use. An error names the item.
func (c *cache[T]) get(kind string, i integer, resolve func(integer) (T, error)) (T, error) {
	item, ok := (*c)[i]
	if ok {
		return item, nil
	}
	item, err := resolve(i)
	if err != nil {
		return item, fmt.Errorf("%s %d: %w", kind, i, err)
	}
	if *c == nil {
		*c = cache[T]{}
	}
	(*c)[i] = item
	return item, nil
}

// label names an item of a list for people.
func label(kind string, i integer, name string) string {
	if name == "" {
		return fmt.Sprintf("%s %d", kind, i)
	}
	return fmt.Sprintf("%s %d %s", kind, i, quote(name))
}

// harmlessTopics are the starts of extension names, after the vendor's prefix,
// that are supported or that have no bearing on collision.
var harmlessTopics = []string{
	"mesh_quantization", "material", "texture", "image", "technique", "light", "xmp", "audio", "animation", "node_",
	"lod",
}

// remedies says what to do about the unsupported extensions that are common.
var remedies = map[string]string{
	"KHR_draco_mesh_compression": "export it without Draco compression",
	"EXT_meshopt_compression":    "export it without meshopt compression (gltfpack: leave out -c and -cc)",
	"KHR_meshopt_compression":    "export it without meshopt compression (gltfpack: leave out -c and -cc)",
	"EXT_mesh_gpu_instancing":    "export it without GPU instancing, so that each instance is a node",
}

// check refuses a document that would be misread.
func (h *gltfHeader) check() error {
	major, _, _ := strings.Cut(h.Asset.Version, ".")
	switch {
	case h.Asset.Version == "":
		return errors.New(`the file has no asset.version; want glTF with version "2.0"`)
	case major != "2":
		return fmt.Errorf("the file is glTF version %s; export it again as glTF 2.0", quote(h.Asset.Version))
	case h.Asset.MinVersion != "" && h.Asset.MinVersion != "2.0":
		return fmt.Errorf("the file needs glTF version %s; export it again as glTF 2.0", quote(h.Asset.MinVersion))
	}
	for _, name := range h.ExtensionsRequired {
		_, topic, _ := strings.Cut(name, "_")
		if slices.ContainsFunc(harmlessTopics, func(start string) bool { return strings.HasPrefix(topic, start) }) {
			continue
		}
		remedy, ok := remedies[name]
		if !ok {
			remedy = "it may change the geometry, so export the file without it"
		}
		return fmt.Errorf("the file requires the unsupported extension %s; %s", quote(name), remedy)
	}
	return nil
}
