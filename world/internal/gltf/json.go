package gltf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/hindsight/hindsight/world/internal/asset"
)

// MaxJSONValues bounds the memory that decoding takes.
const MaxJSONValues = 8_000_000

// header is the part of a document that says whether the rest can be read.
type header struct {
	Asset struct {
		Version    string `json:"version"`
		MinVersion string `json:"minVersion"`
	} `json:"asset"`
	ExtensionsRequired []string `json:"extensionsRequired"`
}

// Document is the part of a glTF document that bears on collision, materials, markers, movers and skins.
type Document struct {
	Scene       Integer             `json:"scene"`
	Scenes      List[Scene]         `json:"scenes"`
	Nodes       List[Node]          `json:"nodes"`
	Meshes      List[Mesh]          `json:"meshes"`
	Materials   List[Material]      `json:"materials"`
	Accessors   List[accessorJSON]  `json:"accessors"`
	BufferViews List[viewJSON]      `json:"bufferViews"`
	Buffers     List[bufferJSON]    `json:"buffers"`
	Animations  List[animationJSON] `json:"animations"`
	Skins       List[Skin]          `json:"skins"`
}

// A Skin lists the nodes that a mesh's vertices follow.
type Skin struct {
	Name                string    `json:"name"`
	Joints              []Integer `json:"joints"`
	InverseBindMatrices *Integer  `json:"inverseBindMatrices"`
}

// A Scene lists the roots of some trees of nodes.
type Scene struct {
	Nodes []Integer `json:"nodes"`
}

// A Node is a space within its parent's, which may hold a mesh.
type Node struct {
	Name        string          `json:"name"`
	Children    []Integer       `json:"children"`
	Mesh        *Integer        `json:"mesh"`
	Skin        *Integer        `json:"skin"`
	Matrix      []Number        `json:"matrix"`
	Translation []Number        `json:"translation"`
	Rotation    []Number        `json:"rotation"`
	Scale       []Number        `json:"scale"`
	Extensions  NodeExtensions  `json:"extensions"`
	Extras      json.RawMessage `json:"extras"`
}

// A Mesh is a list of primitives.
type Mesh struct {
	Name       string      `json:"name"`
	Primitives []Primitive `json:"primitives"`
}

// A Primitive is a part of a mesh. [File.Surface] reads its triangles.
type Primitive struct {
	Attributes struct {
		Position *Integer `json:"POSITION"`
		Joints   *Integer `json:"JOINTS_0"`
		Weights  *Integer `json:"WEIGHTS_0"`
	} `json:"attributes"`
	Indices *Integer   `json:"indices"`
	Mode    *Integer   `json:"mode"`
	Targets []struct{} `json:"targets"`
	// Material is decoded apart, since a bad one is no reason to refuse a level.
	Material json.RawMessage `json:"material"`
}

// A Material is read only for its name.
type Material struct {
	Name string `json:"name"`
}

type accessorJSON struct {
	BufferView    *Integer    `json:"bufferView"`
	ByteOffset    Integer     `json:"byteOffset"`
	ComponentType Integer     `json:"componentType"`
	Count         Integer     `json:"count"`
	Type          string      `json:"type"`
	Normalized    bool        `json:"normalized"`
	Sparse        *sparseJSON `json:"sparse"`
}

type sparseJSON struct {
	Count   Integer `json:"count"`
	Indices struct {
		BufferView    Integer `json:"bufferView"`
		ByteOffset    Integer `json:"byteOffset"`
		ComponentType Integer `json:"componentType"`
	} `json:"indices"`
	Values struct {
		BufferView Integer `json:"bufferView"`
		ByteOffset Integer `json:"byteOffset"`
	} `json:"values"`
}

type viewJSON struct {
	Buffer     Integer `json:"buffer"`
	ByteOffset Integer `json:"byteOffset"`
	ByteLength Integer `json:"byteLength"`
	ByteStride Integer `json:"byteStride"`
}

type bufferJSON struct {
	URI        string  `json:"uri"`
	ByteLength Integer `json:"byteLength"`
}

// An Integer is an index, a count or a size. It is never negative, and is small
// enough that the product of two cannot overflow.
type Integer int64

// UnmarshalJSON accepts 100.0 and 1e2 for 100, as glTF requires.
func (w *Integer) UnmarshalJSON(text []byte) error {
	x, err := strconv.ParseFloat(string(text), 64)
	if err != nil || x < 0 || x > math.MaxInt32 || x != math.Trunc(x) {
		return &json.UnmarshalTypeError{Value: asset.Quote(text), Type: reflect.TypeFor[Integer]()}
	}
	*w = Integer(x)
	return nil
}

// A Number is a float64 that refuses null, which is how JavaScript writes NaN.
type Number float64

// UnmarshalJSON accepts only a finite number.
func (n *Number) UnmarshalJSON(text []byte) error {
	x, err := strconv.ParseFloat(string(text), 64)
	if err != nil {
		return &json.UnmarshalTypeError{Value: asset.Quote(text), Type: reflect.TypeFor[Number]()}
	}
	*n = Number(x)
	return nil
}

// A List is one of a document's arrays. Its items are decoded on demand, so an
// error can name the item, and what is not used costs little.
type List[T any] []json.RawMessage

// Get decodes an item. Its errors leave it to the caller to name the item.
func (l List[T]) Get(i Integer) (item T, err error) {
	if i >= Integer(len(l)) {
		return item, fmt.Errorf("there is no such item; the file has %d, numbered from 0", len(l))
	}
	if err := json.Unmarshal(l[i], &item); err != nil {
		return item, explainJSON(l[i], err)
	}
	return item, nil
}

// decode decodes a document, if its version and extensions are supported.
func decode(text []byte) (doc Document, err error) {
	if n := bytes.Count(text, []byte(",")); n > MaxJSONValues {
		return doc, fmt.Errorf("the JSON has about %d values, and the limit is %d; join meshes before export",
			n, MaxJSONValues)
	}
	var h header
	if err := json.Unmarshal(text, &h); err != nil {
		return doc, explainJSON(text, err)
	}
	if err := h.check(); err != nil {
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
			asset.LineAt(text, max(int(e.Offset)-1, 0)), e.Offset, e)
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
