package replay

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"

	"github.com/hindsight/hindsight/world"
)

// maxKnownColliders bounds how many colliders' keys are remembered. A referee's colliders are decoded anew with each segment.
const maxKnownColliders = 4096

// A colliderSet names colliders by their triangles, so that the page loads each shape once. The zero value is empty.
type colliderSet struct {
	keys      map[*world.Collider]string
	triangles map[string][]byte
}

func (s *colliderSet) keyOf(c *world.Collider) string {
	if key, known := s.keys[c]; known {
		return key
	}
	if s.triangles == nil {
		s.triangles = map[string][]byte{}
	}
	if s.keys == nil || len(s.keys) >= maxKnownColliders {
		s.keys = map[*world.Collider]string{}
	}
	triangles, _ := c.Triangles()
	packed := packTriangles(triangles)
	sum := sha256.Sum256(packed)
	key := hex.EncodeToString(sum[:8])
	s.keys[c] = key
	s.triangles[key] = packed
	return key
}

// collider answers with the triangles of the collider that a picture has named by "key".
func (v *viewer) collider(q *pageQuery) (any, error) {
	packed, found := v.colliders.triangles[q.values.Get("key")]
	if !found {
		return nil, &requestError{http.StatusNotFound, "no picture has named that collider"}
	}
	return packed, nil
}

// level answers with the triangles of the map.
func (v *viewer) level(*pageQuery) (any, error) {
	return packTriangles(v.index.Map.Level().Triangles), nil
}

// packTriangles returns nine little-endian float32 for each triangle.
func packTriangles(triangles []world.Triangle) []byte {
	packed := make([]byte, 0, 36*len(triangles))
	for _, t := range triangles {
		packed = appendFloat32s(packed, t.A.X, t.A.Y, t.A.Z, t.B.X, t.B.Y, t.B.Z, t.C.X, t.C.Y, t.C.Z)
	}
	return packed
}
