package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
)

// maxJSONValues bounds the memory that decoding takes.
const maxJSONValues = 8_000_000

// gltfHeader is the part of a document that says whether the rest can be read.
type gltfHeader struct {
	Asset struct {
		Version    string `json:"version"`
		MinVersion string `json:"minVersion"`
	} `json:"asset"`
	ExtensionsRequired []string `json:"extensionsRequired"`
}

// gltfDocument is the part of a glTF document that bears on collision, materials, markers and movers.
type gltfDocument struct {
	Scene       integer             `json:"scene"`
	Scenes      list[gltfScene]     `json:"scenes"`
	Nodes       list[gltfNode]      `json:"nodes"`
	Meshes      list[gltfMesh]      `json:"meshes"`
	Materials   list[gltfMaterial]  `json:"materials"`
	Accessors   list[gltfAccessor]  `json:"accessors"`
	BufferViews list[gltfView]      `json:"bufferViews"`
	Buffers     list[gltfBuffer]    `json:"buffers"`
	Animations  list[gltfAnimation] `json:"animations"`
}

type gltfScene struct {
	Nodes []integer `json:"nodes"`
}

type gltfNode struct {
	Name        string          `json:"name"`
	Children    []integer       `json:"children"`
	Mesh        *integer        `json:"mesh"`
	Skin        *integer        `json:"skin"`
	Matrix      []number        `json:"matrix"`
	Translation []number        `json:"translation"`
	Rotation    []number        `json:"rotation"`
	Scale       []number        `json:"scale"`
	Extensions  nodeExtensions  `json:"extensions"`
	Extras      json.RawMessage `json:"extras"`
}

type gltfMesh struct {
	Name       string          `json:"name"`
	Primitives []gltfPrimitive `json:"primitives"`
}

type gltfPrimitive struct {
	Attributes struct {
		Position *integer `json:"POSITION"`
	} `json:"attributes"`
	Indices *integer   `json:"indices"`
	Mode    *integer   `json:"mode"`
	Targets []struct{} `json:"targets"`
	// Material is decoded apart, since a bad one is no reason to refuse a level.
	Material json.RawMessage `json:"material"`
}

type gltfMaterial struct {
	Name string `json:"name"`
}

type gltfAccessor struct {
	BufferView    *integer    `json:"bufferView"`
	ByteOffset    integer     `json:"byteOffset"`
	ComponentType integer     `json:"componentType"`
	Count         integer     `json:"count"`
	Type          string      `json:"type"`
	Normalized    bool        `json:"normalized"`
	Sparse        *gltfSparse `json:"sparse"`
}

type gltfSparse struct {
	Count   integer `json:"count"`
	Indices struct {
		BufferView    integer `json:"bufferView"`
		ByteOffset    integer `json:"byteOffset"`
		ComponentType integer `json:"componentType"`
	} `json:"indices"`
	Values struct {
		BufferView integer `json:"bufferView"`
		ByteOffset integer `json:"byteOffset"`
	} `json:"values"`
}

type gltfView struct {
	Buffer     integer `json:"buffer"`
	ByteOffset integer `json:"byteOffset"`
	ByteLength integer `json:"byteLength"`
	ByteStride integer `json:"byteStride"`
}

type gltfBuffer struct {
	URI        string  `json:"uri"`
	ByteLength integer `json:"byteLength"`
}

// An integer is an index, a count or a size. It is never negative, and is small
// enough that the product of two cannot overflow.
type integer int64

// UnmarshalJSON accepts 100.0 and 1e2 for 100, as glTF requires.
func (w *integer) UnmarshalJSON(text []byte) error {
	x, err := strconv.ParseFloat(string(text), 64)
	if err != nil || x < 0 || x > math.MaxInt32 || x != math.Trunc(x) {
		return &json.UnmarshalTypeError{Value: quote(text), Type: reflect.TypeFor[integer]()}
	}
	*w = integer(x)
	return nil
}

// A number is a float64 that refuses null, which is how JavaScript writes NaN.
type number float64

func (n *number) UnmarshalJSON(text []byte) error {
	x, err := strconv.ParseFloat(string(text), 64)
	if err != nil {
		return &json.UnmarshalTypeError{Value: quote(text), Type: reflect.TypeFor[number]()}
	}
	*n = number(x)
	return nil
}

// A list is one of a document's arrays. Its items are decoded on demand, so an
// error can name the item, and what the level does not use costs little.
type list[T any] []json.RawMessage

// get decodes an item. Its errors leave it to the caller to name the item.
func (l list[T]) get(i integer) (item T, err error) {
	if i >= integer(len(l)) {
		return item, fmt.Errorf("there is no such item; the file has %d, numbered from 0", len(l))
	}
	if err := json.Unmarshal(l[i], &item); err != nil {
		return item, explainJSON(l[i], err)
	}
	return item, nil
}

// decodeGLTF decodes a document, if its version and extensions are supported.
func decodeGLTF(text []byte) (doc gltfDocument, err error) {
	if n := bytes.Count(text, []byte(",")); n > maxJSONValues {
		return doc, fmt.Errorf("the JSON has about %d values, and the limit is %d; join meshes before export",
			n, maxJSONValues)
	}
	var header gltfHeader
	if err := json.Unmarshal(text, &header); err != nil {
		return doc, explainJSON(text, err)
	}
	if err := header.check(); err != nil {
		return doc, err
	}
	if err := json.Unmarshal(text, &doc); err != nil {
		return doc, explainJSON(text, err)
	}
	return doc, nil
}

// explainJSON puts a decoding error in terms of the file, not of Go.
func explainJSON(text []byte, err error) error {
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d, byte %d of the JSON: %w; want glTF 2.0, which is strict JSON",
			lineAt(text, max(int(e.Offset)-1, 0)), e.Offset, e)
	}
	e, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	want := map[reflect.Kind]string{
		reflect.Bool: "true or false", reflect.Float64: "a finite number", reflect.String: "a string",
		reflect.Int64: "a whole number from 0 to 2147483647", reflect.Slice: "an array", reflect.Struct: "an object",
	}[e.Type.Kind()]
	if e.Field == "" {
		return fmt.Errorf("found %.90s; want %s", e.Value, want)
	}
	return fmt.Errorf("%s: found %.90s; want %s", e.Field, e.Value, want)
}
