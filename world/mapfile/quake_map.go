package mapfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

const resave = "save it in the Quake, Valve 220 or Quake 3 format, or export it as glTF or OBJ"

// foreignWords are the words, in lower case, by which other games' maps are known.
var foreignWords = map[string]string{
	"version":     "Doom 3 or Quake 4",
	"brushdef3":   "Doom 3 or Quake 4",
	"patchdef3":   "Doom 3 or Quake 4",
	"versioninfo": "Source (VMF)",
	"iwmap":       "Call of Duty",
	"terraindef":  "Medal of Honor",
}

// mapReader reads the text that level editors save. Each brush shows by its own
// form which dialect it is in.
type mapReader struct {
	scanner
	size     levelSize
	warnings *warnings
	// game is the latest game that the shapes so far point to.
	game game
	// hasFolders is set once a texture has been in a folder, which Quake 1's never are.
	hasFolders bool
	// quake2Warnings apply if the level turns out to be for Quake 2.
	quake2Warnings warnings
	// textures caches what the names of textures say, up to a limit.
	textures map[string]texture
	planes   []world.Plane
}

func readQuakeMap(src asset.Source, d *draft) error {
	text, err := src.Text()
	if err != nil {
		return err
	}
	if at := bytes.IndexByte(text, 0); at >= 0 {
		return fmt.Errorf("line %d: it holds binary data; want the text of a Quake .map", asset.LineAt(text, at))
	}
	r := mapReader{scanner: scanner{text: text, line: 1}, warnings: &d.warnings, textures: map[string]texture{}}
	if !r.at('{') {
		r.refuse(r.token(), "the { that opens a Quake .map")
	}
	entities := readEntities(&r.scanner, r.shape)
	if r.err != nil {
		return r.err
	}
	firstLine, _ := cutLine(text)
	g := editorGames[string(bytes.TrimSpace(firstLine))]
	if g == unknownGame || g == quake3 {
		g = inferGame(max(g, r.gameByShapes()), entities)
	}
	if g == quake2 {
		d.warnings.kinds = append(d.warnings.kinds, r.quake2Warnings.kinds...)
	}
	resolveContents(entities, g)
	level := quakeLevel{draft: d, game: g, brushPlace: "line %d", patchPlace: "line %d"}
	return level.add(entities)
}

func (r *mapReader) gameByShapes() game {
	if r.game == unknownGame && r.hasFolders {
		return quake3
	}
	return r.game
}

// resolveContents decides what each shape is made of, now that the game is known.
func resolveContents(entities []*entity, g game) {
	for _, e := range entities {
		for i := range e.brushes {
			b := &e.brushes[i]
			if g == quake2 {
				b.contents = b.inQuake2
			}
			b.contents = b.contents.resolved(g)
		}
		for i := range e.patches {
			e.patches[i].contents = e.patches[i].contents.resolved(g)
		}
	}
}

// refuse fails on an unexpected word, and names the game if the word belongs to another.
func (r *mapReader) refuse(word []byte, want string) {
	if game, ok := foreignWords[strings.ToLower(string(word))]; ok {
		r.failf("%s belongs to the maps of %s, which are not supported; %s", asset.Quote(word), game, resave)
	}
	r.unexpected(word, want)
}

// shape reads a brush or a patch, after its opening brace.
func (r *mapReader) shape(e *entity) {
	line := r.line
	if r.at('(') || r.at('}') {
		e.brushes = append(e.brushes, r.brush(line, false))
		return
	}
	word := r.token()
	switch strings.ToLower(string(word)) {
	case "brushdef":
		r.expect('{')
		e.brushes = append(e.brushes, r.brush(line, true))
	case "patchdef2":
		r.expect('{')
		e.patches = append(e.patches, r.patch(line))
	default:
		r.refuse(word, "a face, brushDef or patchDef2")
	}
	r.game = quake3
	r.expect('}')
}

// brush reads faces, and the brace after them. In a brushDef they have a matrix.
func (r *mapReader) brush(line int, matrix bool) brush {
	shape := brush{at: line}
	decided := false
	r.planes = r.planes[:0]
	for faces := 0; r.err == nil; faces++ {
		if r.accept('}') {
			break
		}
		if faces == maxSides {
			r.failf("the brush has more than %d faces; split it", maxSides)
		}
		a := r.point(0)
		b := r.point(0)
		c := r.point(0)
		// The points run clockwise. A face whose points are in a line is skipped, as compilers do.
		if n := c.Sub(a).Cross(b.Sub(a)); n.Len() > 1e-9 {
			n = n.Unit()
			r.planes = append(r.planes, world.Plane{Normal: n, Distance: n.Dot(a)})
		}
		t, flags := r.faceTexture(matrix)
		shape.contents |= t.contents
		shape.material = brushMaterial(shape.material, t.name)
		// Quake 2 goes by the first face. A skip face has no say.
		if !decided && flags.surface&surfaceSkip == 0 {
			shape.inQuake2 = r.quake2Contents(t, flags, line)
			decided = true
		}
	}
	r.check(r.size.add(len(r.planes)))
	shape.planes = slices.Clone(r.planes)
	return shape
}

// quake2Contents returns what a face is made of in Quake 2. A face with no flags takes those in
// its texture's file, so then only the name is left to go by.
func (r *mapReader) quake2Contents(t texture, flags faceFlags, line int) contents {
	switch {
	case flags != faceFlags{}:
		return flags.quake2Contents()
	case t.quake2Liquid != empty:
		r.quake2Warnings.add("took brushes with no flags for liquids, by the names of their textures",
			fmt.Sprintf("line %d", line))
		return t.quake2Liquid
	}
	return t.contents
}

// faceTexture reads what follows the points of a face.
func (r *mapReader) faceTexture(matrix bool) (texture, faceFlags) {
	if matrix {
		r.expect('(')
		r.skipBetween('(', 3, ')')
		r.skipBetween('(', 3, ')')
		r.expect(')')
	}
	t := r.texture()
	var flags faceFlags
	switch {
	case matrix:
		flags = r.skip(0)
	case r.at('['): // Valve 220
		r.skipBetween('[', 4, ']')
		r.skipBetween('[', 4, ']')
		flags = r.skip(3)
	default:
		flags = r.skip(5)
	}
	if flags.content&(notSolidFlags|flagWindow) != 0 {
		r.game = max(r.game, quake2)
	}
	return t, flags
}

func (r *mapReader) texture() texture {
	const maxCached = 4096
	name := r.name()
	t, ok := r.textures[string(name)]
	if ok {
		return t
	}
	t = parseTexture(string(name))
	r.game = max(r.game, t.game)
	r.hasFolders = r.hasFolders || bytes.ContainsRune(name, '/')
	if t.unknown {
		r.warnings.add("guessed what unknown common/ textures stop, so load the BSP if it matters",
			asset.Quote(name)+" as "+t.contents.resolved(quake3).String())
	}
	if len(r.textures) < maxCached {
		r.textures[string(name)] = t
	}
	return t
}

// point reads a position in brackets, where texture coordinates may follow it.
func (r *mapReader) point(coordinates int) world.Vec3 {
	r.expect('(')
	p := yUp(r.number(), r.number(), r.number())
	if coordinates > 0 {
		r.skip(coordinates)
	}
	r.expect(')')
	return p
}

// patch reads the body of a patchDef2, which lists one column after another.
func (r *mapReader) patch(line int) patch {
	t := r.texture()
	p := patch{at: line, contents: t.contents, material: t.name}
	r.expect('(')
	p.width = r.side()
	p.height = r.side()
	r.check(checkPatchSize(p.width, p.height))
	r.skip(0)
	r.expect(')')
	r.check(r.size.add(p.width * p.height))
	if r.err != nil {
		return p
	}
	p.points = make([]world.Vec3, p.width*p.height)
	r.expect('(')
	for x := range p.width {
		r.expect('(')
		for y := 0; y < p.height && r.err == nil; y++ {
			p.points[y*p.width+x] = r.point(2)
		}
		r.expect(')')
	}
	r.expect(')')
	for r.at('"') { // the keys of Radiant's groups
		r.quoted()
	}
	r.expect('}')
	return p
}

func (r *mapReader) side() int {
	n := r.number()
	if n < 0 || n > 1<<15 || n != float64(int(n)) {
		r.failf("a side of the patch has %g control points; want an odd number from 3 to %d", n, maxPatchSide)
		return 0
	}
	return int(n)
}
