// Package gltf reads the parts of a glTF 2.0 file that levels and characters have in common: its JSON, buffers,
// accessors, transforms, triangles and animations.
package gltf

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world/internal/asset"
)

// A File is an open glTF file. It resolves each buffer, view and accessor at most
// once, however often the file uses it.
type File struct {
	Doc Document
	src asset.Source
	// binary is the whole of a binary file, and bin the buffer inside it. Both are nil for a file of text.
	binary, bin []byte

	buffers   Cache[[]byte]
	views     Cache[bufferView]
	accessors Cache[*Accessor]
	matrices  Cache[*Accessor]
	// sparseCount and keyCount are the sparse elements and the keys of animations that have been read.
	sparseCount, keyCount Integer
}

// Open reads either form of glTF, whatever the file's extension.
func Open(src asset.Source) (*File, error) {
	f := &File{src: src}
	text, err := f.readParts()
	if err != nil {
		return nil, err
	}
	// Some exporters pad the JSON chunk with zeros in place of spaces.
	f.Doc, err = decode(bytes.TrimRight(text, "\x00"))
	if err != nil {
		return nil, err
	}
	return f, nil
}

// readParts returns the file's JSON as UTF-8, and keeps its buffer if it is a binary file with one.
func (f *File) readParts() (text []byte, err error) {
	if !f.src.HasPrefix(glbMagic) {
		return f.src.Text()
	}
	f.binary, err = f.src.Binary()
	if err != nil {
		return nil, err
	}
	text, f.bin, err = splitGLB(f.binary)
	if err != nil {
		return nil, err
	}
	return asset.DecodeText(bytes.NewReader(text), int64(len(text)))
}

// GLB returns the whole file if it is binary and holds its one buffer, and otherwise nil.
func (f *File) GLB() []byte {
	first, err := f.Doc.Buffers.Get(0)
	if err != nil || first.URI != "" || len(f.Doc.Buffers) > 1 {
		return nil
	}
	return f.binary
}

// An ExtensionError refuses a file for an extension that it requires.
type ExtensionError struct {
	error
	// Required lists all that the file requires.
	Required []string
}

// A Cache holds the resolved items of one list. The zero value is empty.
type Cache[T any] map[Integer]T

// Get returns an item, resolving it on first use. An error names the item.
func (c *Cache[T]) Get(kind string, i Integer, resolve func(Integer) (T, error)) (T, error) {
	item, ok := (*c)[i]
	if ok {
		return item, nil
	}
	item, err := resolve(i)
	if err != nil {
		return item, fmt.Errorf("%s %d: %w", kind, i, err)
	}
	if *c == nil {
		*c = Cache[T]{}
	}
	(*c)[i] = item
	return item, nil
}

// Label names an item of a list for people.
func Label(kind string, i Integer, name string) string {
	if name == "" {
		return fmt.Sprintf("%s %d", kind, i)
	}
	return fmt.Sprintf("%s %d %s", kind, i, asset.Quote(name))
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
func (h *header) check() error {
	major, _, _ := strings.Cut(h.Asset.Version, ".")
	switch {
	case h.Asset.Version == "":
		return errors.New(`the file has no asset.version; want glTF with version "2.0"`)
	case major != "2":
		return fmt.Errorf("the file is glTF version %s; export it again as glTF 2.0", asset.Quote(h.Asset.Version))
	case h.Asset.MinVersion != "" && h.Asset.MinVersion != "2.0":
		return fmt.Errorf("the file needs glTF version %s; export it again as glTF 2.0", asset.Quote(h.Asset.MinVersion))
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
		err := fmt.Errorf("the file requires the unsupported extension %s; %s", asset.Quote(name), remedy)
		return ExtensionError{err, h.ExtensionsRequired}
	}
	return nil
}
