package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/hindsight/hindsight/netcode/internal/ops/web"
)

// Handler reads the file through, and returns a handler for the page that plays it. The page is at /, and may be put
// under any path with [http.StripPrefix]. A link that ends in #shot=12 opens at that shot. The handler's other routes
// belong to the page, and may change.
//
// The handler answers anyone, so the caller must keep a private recording private. It follows a file that is still being
// written.
//
// With an error that wraps [ErrCutOff] or [ErrDamaged], the handler plays what came before, unless it is nil because
// nothing did.
func (r *Recording) Handler() (http.Handler, error) {
	if r.Lockstep {
		return nil, fmt.Errorf("%s: a lockstep room has only input, which only its game can draw", r.path)
	}
	index := newWatchIndex(r)
	err := index.readOn()
	if err != nil && !isIncomplete(err) {
		return nil, err
	}
	if index.frames == 0 {
		return nil, errors.Join(fmt.Errorf("%s has no frames to play", r.path), err)
	}
	// Later reads are for the page, and are no progress of this call.
	index.Recording = r.WithProgress(nil)

	v := newViewer(index)
	mux := http.NewServeMux()
	web.Serve(mux, web.Watch)
	mux.Handle("GET /match", v.route(v.match))
	mux.Handle("GET /level", v.route(v.level))
	mux.Handle("GET /collider", v.route(v.collider))
	mux.Handle("GET /picture", v.route(v.picture))
	mux.Handle("GET /events", v.route(v.events))
	mux.Handle("GET /density", v.route(v.density))
	mux.Handle("GET /scene", v.route(v.scene))
	return mux, err
}

func isIncomplete(err error) bool { return errors.Is(err, ErrCutOff) || errors.Is(err, ErrDamaged) }

// A viewer answers the requests of the page that plays a recording. The page's watch/api.ts declares the same answers.
type viewer struct {
	// mu guards the fields below, and is held while an answer is made.
	mu        sync.Mutex
	index     *watchIndex
	segments  *segmentCache
	colliders colliderSet
	// described is the shot that a picture last stopped at, or nil.
	described *pageShot
}

func newViewer(index *watchIndex) *viewer {
	return &viewer{index: index, segments: &segmentCache{index: index}}
}

// A requestError is the fault of a request, and not of the file.
type requestError struct {
	status int
	text   string
}

func (e *requestError) Error() string { return e.text }

// route returns a handler that sends what answer returns: bytes as they are, and anything else as JSON.
func (v *viewer) route(answer func(*pageQuery) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Cache-Control", "no-store")
		h.Set("X-Content-Type-Options", "nosniff")
		result, err := v.locked(answer, &pageQuery{values: r.URL.Query()})
		body, isBytes := result.([]byte)
		h.Set("Content-Type", "application/octet-stream")
		if err == nil && !isBytes {
			h.Set("Content-Type", "application/json")
			body, err = json.Marshal(result)
		}
		if err != nil {
			http.Error(w, err.Error(), statusFor(err))
			return
		}
		_, _ = w.Write(body) // the page has gone
	}
}

func (v *viewer) locked(answer func(*pageQuery) (any, error), q *pageQuery) (any, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return answer(q)
}

func statusFor(err error) int {
	var bad *requestError
	if errors.As(err, &bad) {
		return bad.status
	}
	return http.StatusInternalServerError
}

// A pageQuery reads the parameters of a request, and keeps the error of the last bad one.
type pageQuery struct {
	values url.Values
	err    error
}

func (q *pageQuery) refuse(name, want string) {
	q.err = &requestError{http.StatusBadRequest, fmt.Sprintf("%s is %q; want %s", name, q.values.Get(name), want)}
}

// whole returns a parameter from 0 to most. One that is missing is 0.
func (q *pageQuery) whole(name string, most int) int {
	if !q.values.Has(name) {
		return 0
	}
	n, err := strconv.Atoi(q.values.Get(name))
	if err != nil || n < 0 || n > most {
		q.refuse(name, fmt.Sprintf("a whole number from 0 to %d", most))
		return 0
	}
	return n
}

// tick returns the parameter "tick", which may have a fraction. One that is missing is 0.
func (q *pageQuery) tick() float64 {
	if !q.values.Has("tick") {
		return 0
	}
	tick, err := strconv.ParseFloat(q.values.Get("tick"), 64)
	if err != nil || math.IsNaN(tick) || math.IsInf(tick, 0) {
		q.refuse("tick", "a number")
		return 0
	}
	return tick
}
