// Package web holds the pages: the game, the console, the shot inspector, the advice and the rig page. They are
// built from src into dist by "npm run build", and embedded.
package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
)

//go:embed dist
var dist embed.FS

// The pages.
const (
	Game    = "game.html"
	Console = "console.html"
)

// policy lets a page load only what its own server has, and lets no other page frame it. three.js reads the
// textures inside a model through blob: and data: URLs, which reach no host.
const policy = "default-src 'self'; connect-src 'self' blob: data:; img-src 'self' blob: data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// The system's table of types may be wrong, and a browser refuses a script of the wrong type.
var types = map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain"}

type asset struct{ data, digest string }

var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	files, _ := dist.ReadDir("dist") // what is embedded can be read
	for _, f := range files {
		data, _ := dist.ReadFile("dist/" + f.Name())
		sum := sha256.Sum256(data)
		all[f.Name()] = asset{string(data), base64.StdEncoding.EncodeToString(sum[:])}
	}
	return all
})

// Serve adds a page to mux, at /, with what it loads.
func Serve(mux *http.ServeMux, page string) {
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { send(w, r, page) })
	mux.HandleFunc("GET /assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		if name := r.PathValue("name"); assets()[name].data != "" && path.Ext(name) != ".html" {
			send(w, r, name)
		} else {
			http.NotFound(w, r)
		}
	})
}

func send(w http.ResponseWriter, r *http.Request, name string) {
	a := assets()[name]
	h := w.Header()
	h.Set("Content-Type", types[path.Ext(name)]+"; charset=utf-8")
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cache-Control", "no-cache")
	h.Set("ETag", `"`+a.digest+`"`)
	http.ServeContent(w, r, name, time.Time{}, strings.NewReader(a.data))
}

// WriteInspector writes a page that shows a scene, and needs nothing but itself.
func WriteInspector(w io.Writer, s explain.Scene) error { return writeAlone(w, "inspector", s) }

// WriteAdvice writes a page that shows a replay.Advice, and needs nothing but itself.
func WriteAdvice(w io.Writer, advice any) error { return writeAlone(w, "advice", advice) }

// writeAlone writes a page with its script, its style and its data inside it.
func writeAlone(w io.Writer, page string, data any) error {
	script := assets()[page+".js"]
	style := assets()["style.css"]
	return template.Must(template.New("").Parse(assets()[page+".html"].data)).Execute(w, map[string]any{
		"Data": data, "Script": template.JS(script.data), "Style": template.CSS(style.data),
		"Policy": fmt.Sprintf("default-src 'none'; img-src data:; script-src 'sha256-%s'; style-src 'sha256-%s'", script.digest, style.digest),
	})
}
