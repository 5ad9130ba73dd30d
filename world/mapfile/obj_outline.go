package mapfile

import (
	"cmp"
	"slices"

	"github.com/hindsight/hindsight/world/internal/asset"
)

// An objOutline lists the objects and groups of an OBJ file that have faces. The zero value is empty.
type objOutline struct {
	parts []part
	// firstFaces holds the line of each part's first face.
	firstFaces []int

	// nextObject and nextGroup have begun, and have no face yet.
	nextObject, nextGroup *part
	// objectEnd is one more than the index of the current object, or zero if there is none.
	objectEnd int
}

// begin notes an o or g statement.
func (o *objOutline) begin(s statement) {
	p := &part{name: s.name(), place: s.place() + " " + asset.Quote(s.name()), parent: -1, hasMesh: true}
	if string(s.keyword) == "g" {
		o.nextGroup = p
		return
	}
	o.nextObject = p
	o.nextGroup = nil
}

// addFace notes a face, which is in the latest object and group.
func (o *objOutline) addFace(line int) {
	if o.nextObject != nil {
		o.add(*o.nextObject, line)
		o.objectEnd = len(o.parts)
		o.nextObject = nil
	}
	if o.nextGroup != nil {
		o.nextGroup.parent = o.objectEnd - 1
		o.nextGroup.inObject = o.objectEnd > 0
		o.add(*o.nextGroup, line)
		o.nextGroup = nil
	}
}

func (o *objOutline) add(p part, firstFace int) {
	o.parts = append(o.parts, p)
	o.firstFaces = append(o.firstFaces, firstFace)
}

// exclusionAt returns the reason to leave out the face on a line, or nil. The faces of a group
// are those of its object too.
func (o *objOutline) exclusionAt(line int) *exclusion {
	after, _ := slices.BinarySearch(o.firstFaces, line+1)
	if after == 0 {
		return nil
	}
	p := &o.parts[after-1]
	if !p.inObject || p.markedSolid {
		return p.excluded
	}
	return cmp.Or(p.excluded, o.parts[p.parent].excluded)
}
