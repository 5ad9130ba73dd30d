package mapfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// The offsets of the fields that are read from each lump's items, in words of four bytes.
const (
	modelMin        = 0
	modelMax        = 3
	modelFirstFace  = 6
	modelFaces      = 7
	modelFirstBrush = 8
	modelBrushes    = 9

	brushFirstSide = 0
	brushSides     = 1
	brushTexture   = 2

	sidePlane     = 0
	sideTexture   = 1
	planeDistance = 3
	textureFlags  = 17

	faceTexture     = 0
	faceKind        = 2
	faceFirstVertex = 3
	faceVertices    = 4
	faceWidth       = 24
	faceHeight      = 25
)

// bspReader reads the brushes and patches of a compiled Quake 3 level into their entities.
type bspReader struct {
	*bspFile
	size levelSize
}

func readBSP(src asset.Source, d *draft) error {
	data, err := src.Binary()
	if err != nil {
		return err
	}
	f, err := openBSP(data)
	if err != nil {
		return err
	}
	entityLump, _, _ := bytes.Cut(f.entities.data, []byte{0})
	text, err := asset.DecodeText(bytes.NewReader(entityLump), int64(len(entityLump)))
	if err != nil {
		return fmt.Errorf("lump entities: %w", err)
	}
	s := scanner{text: text, line: 1}
	entities := readEntities(&s, func(*entity) { s.unexpected([]byte("{"), "a key in quotes or }") })
	if s.err != nil {
		return fmt.Errorf("lump entities, %w", s.err)
	}
	if f.models.count() == 0 {
		return errors.New("lump models: it is empty; want the level as item 0")
	}

	r := bspReader{bspFile: f}
	level := quakeLevel{
		draft: d, game: inferGame(quake3, entities),
		brushPlace: "lump brushes, item %d", patchPlace: "lump faces, item %d",
	}
	fixed := &entity{class: "worldspawn"}
	if err := r.readModel(fixed, 0); err != nil {
		return err
	}
	if err := r.readInlineModels(entities, &level); err != nil {
		return err
	}
	return level.add(append(entities, fixed))
}

// readInlineModels gives entities their bounds, and triggers, movers and static entities their shapes. If
// the level is being inspected, the other entities then get their shapes too, as far as those can be read.
func (r *bspReader) readInlineModels(entities []*entity, level *quakeLevel) error {
	var leftOut []inlineModel
	for i, e := range entities {
		e.place = fmt.Sprintf("lump entities, item %d", i)
		if !e.inline() {
			continue
		}
		model, err := strconv.Atoi(e.model[1:])
		if err != nil || model < 0 || model >= r.models.count() {
			return fmt.Errorf("%s: its model is %s; want *0 to *%d", e.place, asset.Quote(e.model), r.models.count()-1)
		}
		item := r.models.at(model)
		e.modelCorners = []world.Vec3{item.vector(modelMin).Add(e.origin), item.vector(modelMax).Add(e.origin)}
		switch {
		case triggers[e.class] != nil || level.game.fixed(e) || level.withMovers && bearsOnMovers(e):
			err = r.readModel(e, model)
		case level.omissions.wanted():
			leftOut = append(leftOut, inlineModel{e, model})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", e.place, err)
		}
	}
	r.readLeftOut(leftOut)
	return nil
}

// An inlineModel is an entity with the number of its model.
type inlineModel struct {
	owner  *entity
	number int
}

// readLeftOut reads models that are not part of the level, up to the first that is malformed.
func (r *bspReader) readLeftOut(models []inlineModel) {
	for _, m := range models {
		if r.readModel(m.owner, m.number) != nil {
			m.owner.brushes = nil
			m.owner.patches = nil
			return
		}
	}
}

// readModel reads the shapes of a model, which the compiler has made relative to its entity's origin.
func (r *bspReader) readModel(e *entity, model int) error {
	if err := r.readBrushes(e, model); err != nil {
		return err
	}
	if err := r.readPatches(e, model); err != nil {
		return err
	}
	for _, b := range e.brushes {
		for i, p := range b.planes {
			b.planes[i].Distance += p.Normal.Dot(e.origin)
		}
	}
	for _, p := range e.patches {
		for i, point := range p.points {
			p.points[i] = point.Add(e.origin)
		}
	}
	return nil
}

func (r *bspReader) readBrushes(e *entity, model int) error {
	item := r.models.at(model)
	first, n := item.int(modelFirstBrush), item.int(modelBrushes)
	if err := r.brushes.useRange(first, n); err != nil {
		return r.models.errorAt(model, err)
	}
	e.brushes = make([]brush, 0, min(n, maxShapes))
	for i := first; i < first+n; i++ {
		b, err := r.brush(i)
		if err != nil {
			return err
		}
		e.brushes = append(e.brushes, b)
	}
	return nil
}

func (r *bspReader) contents(texture int) (contents, error) {
	item, err := r.textures.get(texture)
	if err != nil {
		return 0, err
	}
	return flagContents(item.int(textureFlags)), nil
}

// textureName returns the name of the texture with an index, or nothing if there is none.
func (r *bspReader) textureName(texture int) string {
	const nameSize = 64
	item, err := r.textures.get(texture)
	if err != nil {
		return ""
	}
	name, _, _ := bytes.Cut(item[:nameSize], []byte{0})
	return textureName(string(name))
}

func (r *bspReader) brush(i int) (brush, error) {
	item := r.brushes.at(i)
	first, n := item.int(brushFirstSide), item.int(brushSides)
	if n > maxSides {
		err := fmt.Errorf("the brush has %d sides, and the limit is %d; split it", n, maxSides)
		return brush{}, r.brushes.errorAt(i, err)
	}
	c, err := r.contents(item.int(brushTexture))
	if err := cmp.Or(err, r.sides.useRange(first, n), r.size.add(n)); err != nil {
		return brush{}, r.brushes.errorAt(i, err)
	}
	b := brush{at: i, contents: c, planes: make([]world.Plane, n)}
	for j := range b.planes {
		side := r.sides.at(first + j)
		b.material = brushMaterial(b.material, r.textureName(side.int(sideTexture)))
		index := side.int(sidePlane)
		plane, err := r.planes.get(index)
		if err != nil {
			return b, r.sides.errorAt(first+j, err)
		}
		normal := plane.vector(0)
		distance := plane.float(planeDistance)
		length := normal.Len()
		if !(math.Abs(length-1) < 0.01 && math.Abs(distance) <= math.MaxFloat32) {
			err := fmt.Errorf("its normal is %g long and its distance is %g; want 1 and a finite number",
				length, distance)
			return b, r.planes.errorAt(index, err)
		}
		b.planes[j] = world.Plane{Normal: normal.Unit(), Distance: distance / length}
	}
	return b, nil
}

// readPatches reads the curves of a model. Its other faces are only for drawing.
func (r *bspReader) readPatches(e *entity, model int) error {
	const kindPatch = 2
	item := r.models.at(model)
	first, n := item.int(modelFirstFace), item.int(modelFaces)
	if err := r.faces.useRange(first, n); err != nil {
		return r.models.errorAt(model, err)
	}
	for i := first; i < first+n; i++ {
		if r.faces.at(i).int(faceKind) != kindPatch {
			continue
		}
		p, err := r.patch(i)
		if err != nil {
			return err
		}
		e.patches = append(e.patches, p)
	}
	return nil
}

func (r *bspReader) patch(i int) (patch, error) {
	item := r.faces.at(i)
	first, n := item.int(faceFirstVertex), item.int(faceVertices)
	c, err := r.contents(item.int(faceTexture))
	p := patch{at: i, contents: c, width: item.int(faceWidth), height: item.int(faceHeight)}
	p.material = r.textureName(item.int(faceTexture))
	err = cmp.Or(err, checkPatchSize(p.width, p.height))
	if err == nil && n != p.width*p.height {
		err = fmt.Errorf("the patch has %d vertices; want %d by %d", n, p.width, p.height)
	}
	if err := cmp.Or(err, r.vertices.useRange(first, n), r.size.add(n)); err != nil {
		return p, r.faces.errorAt(i, err)
	}
	p.points = make([]world.Vec3, n)
	for j := range p.points {
		p.points[j] = r.vertices.at(first + j).vector(0)
		if !p.points[j].Finite() {
			return p, r.vertices.errorAt(first+j, errors.New("its position is NaN or infinite; want finite numbers"))
		}
	}
	return p, nil
}
