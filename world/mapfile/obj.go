package mapfile

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

const maxVertices = 3 * world.MaxTriangles

// objIgnored are the statements that hold no surface of their own: attributes,
// files of materials, and the details of free-form geometry.
var objIgnored = strings.Fields(`
	vt vn vp s mg mtllib usemap maplib bevel c_interp d_interp lod shadow_obj trace_obj
	cstype deg bmat step parm trim hole scrv sp end con ctech stech`)

// objReader reads Wavefront OBJ in two passes, since a face may come before its
// vertices.
type objReader struct {
	*draft
	vertices      []world.Vec3
	triangleCount int64

	// verticesSeen is the number of vertices before the current statement, from which
	// negative indices count back.
	verticesSeen int
	polygon      []world.Vec3
	cutter       cutter

	// material is the name in the latest usemtl.
	material string

	outline objOutline
	// object is the role of the object being read, which its groups inherit.
	object role
	// marker is the object or group being read, if it is named as a spawn point.
	marker *objMarker
}

type objMarker struct {
	spawnMarker
	// located is set once pos is. A part with no faces is at the last point that it defines or uses.
	located bool
	// plural is set for a name such as Spawns. Such a part is not located by its points.
	plural bool
}

func readOBJ(src asset.Source, d *draft) error {
	text, err := src.Text()
	if err != nil {
		return err
	}
	if at := bytes.IndexByte(text, 0); at >= 0 {
		return fmt.Errorf("line %d: it holds binary data; want Wavefront OBJ text", asset.LineAt(text, at))
	}
	r := objReader{draft: d}
	if err := eachStatement(text, r.firstPass); err != nil {
		return err
	}
	excludeParts(r.outline.parts, &d.warnings)
	d.triangles = make([]world.Triangle, 0, r.triangleCount)
	if err := eachStatement(text, r.secondPass); err != nil {
		return err
	}
	r.endMarker()
	return nil
}

// firstPass reads vertices, counts triangles, and lists the objects and groups.
func (r *objReader) firstPass(s statement) error {
	switch string(s.keyword) {
	case "v":
		return r.vertex(s.args)
	case "f", "fo":
		if len(s.args) < 3 {
			return fmt.Errorf("the face has %d corners; want at least 3", len(s.args))
		}
		r.triangleCount += int64(len(s.args) - 2)
		r.outline.addFace(s.line)
		return checkTriangles(r.triangleCount)
	case "o", "g":
		r.outline.begin(s)
	}
	return nil
}

// vertex reads x, y and z. A weight or a colour may follow, and moves nothing.
func (r *objReader) vertex(args [][]byte) error {
	if len(args) < 3 {
		return fmt.Errorf("the vertex has %d coordinates; want x, y and z", len(args))
	}
	if len(r.vertices) == maxVertices {
		return fmt.Errorf("there are more than %d vertices; export a simpler collision mesh", maxVertices)
	}
	var xyz [3]float64
	for i := range xyz {
		var err error
		xyz[i], err = strconv.ParseFloat(string(args[i]), 64)
		if err != nil {
			return fmt.Errorf("a coordinate is %s; want a number such as -1.5", asset.Quote(args[i]))
		}
	}
	p, err := r.metres(world.Vec3{X: xyz[0], Y: xyz[1], Z: xyz[2]})
	r.vertices = append(r.vertices, p)
	return err
}

// secondPass reads faces, objects and groups, and warns of statements that are left out.
func (r *objReader) secondPass(s statement) (err error) {
	switch string(s.keyword) {
	case "v":
		r.locate(r.vertices[r.verticesSeen])
		r.verticesSeen++
	case "f", "fo":
		err = r.face(s)
	case "p", "l":
		if r.marker == nil {
			r.warnings.add("left out points and lines", s.place())
			break
		}
		err = r.corners(s.args)
		if err == nil && len(r.polygon) > 0 {
			r.locate(mean(r.polygon))
		}
	case "o", "g":
		r.beginPart(s)
	case "usemtl":
		r.material = s.name()
	case "curv", "curv2", "surf":
		r.warnings.add("left out free-form curves and surfaces, which need converting to a mesh", s.place())
	default:
		if !slices.Contains(objIgnored, string(s.keyword)) {
			r.warnings.add("left out unknown statements", s.place()+" "+asset.Quote(s.keyword))
		}
	}
	return err
}

func (r *objReader) face(s statement) error {
	if err := r.corners(s.args); err != nil {
		return err
	}
	first := len(r.triangles)
	var err error
	r.triangles, err = r.cutter.cut(r.triangles, r.polygon)
	if err != nil {
		return err
	}
	r.excludeFrom(first, r.outline.exclusionAt(s.line))
	r.paint(first, r.material)
	return nil
}

// name returns the name that an o, g or usemtl statement gives.
func (s statement) name() string { return string(bytes.Join(s.args, []byte(" "))) }

func (s statement) place() string { return "line " + strconv.Itoa(s.line) }

// corners sets r.polygon to the vertices that args refer to.
func (r *objReader) corners(args [][]byte) error {
	r.polygon = r.polygon[:0]
	for _, arg := range args {
		digits, _, _ := bytes.Cut(arg, []byte("/"))
		n, err := strconv.Atoi(string(digits))
		switch {
		case err != nil:
			return fmt.Errorf("a corner is %s; want a vertex number, in the form 1, 1/2, 1//3 or 1/2/3", asset.Quote(arg))
		case n > 0 && n <= len(r.vertices):
			r.polygon = append(r.polygon, r.vertices[n-1])
		case n < 0 && n >= -r.verticesSeen:
			r.polygon = append(r.polygon, r.vertices[r.verticesSeen+n])
		case n < 0:
			return fmt.Errorf("a corner is vertex %d, but only %d come before this line", n, r.verticesSeen)
		default:
			return fmt.Errorf("a corner is vertex %d, but the file has %d, numbered from 1", n, len(r.vertices))
		}
	}
	return nil
}

// beginPart starts an object or a group.
func (r *objReader) beginPart(s statement) {
	name := s.name()
	named := roleOf(name, r.object)
	switch {
	case string(s.keyword) == "o":
		named = roleOf(name, scenery)
		r.object = named
	case r.object == spawnPoint && r.marker != nil:
		return // the groups of one marker, such as its materials
	}
	r.endMarker()
	if named != scenery && !godotAbsent.MatchString(name) {
		r.marker = &objMarker{spawnMarker: spawnMarker{place: s.place() + " " + asset.Quote(name), first: len(r.triangles)}}
		r.marker.plural = named == spawnGroup
	}
}

func (r *objReader) locate(p world.Vec3) {
	if r.marker != nil && !r.marker.plural {
		r.marker.pos = p
		r.marker.located = true
	}
}

func (r *objReader) endMarker() {
	m := r.marker
	if m == nil {
		return
	}
	r.marker = nil
	m.end = len(r.triangles)
	switch {
	case m.located || m.end > m.first:
		r.spawnMarkers = append(r.spawnMarkers, m.spawnMarker)
	case !m.plural:
		r.warnings.add("left out spawn markers with no vertex to place them", m.place)
	}
}
