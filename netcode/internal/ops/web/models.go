package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"
)

// ServeModels adds each of some .glb files to mux, at /rigs/N.glb for its index N. It passes over those that are nil.
func ServeModels(mux *http.ServeMux, models [][]byte) {
	for i, model := range models {
		if model == nil {
			continue
		}
		tag := fmt.Sprintf(`"%x"`, sha256.Sum256(model))
		mux.HandleFunc(fmt.Sprintf("GET /rigs/%d.glb", i), func(w http.ResponseWriter, r *http.Request) {
			h := w.Header()
			h.Set("Content-Type", "model/gltf-binary")
			h.Set("X-Content-Type-Options", "nosniff")
			h.Set("Cache-Control", "no-cache")
			h.Set("ETag", tag)
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(model))
		})
	}
}
