package admin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/link/guard"
	"github.com/hindsight/hindsight/netcode/internal/ops/web"
)

// maxBody is the size of the largest request.
const maxBody = 64 << 10

// Handler returns the routes of the admin address. With no token, the API refuses
// everyone.
func Handler(s Server, token string) http.Handler {
	api := http.NewServeMux()
	for _, c := range commands {
		api.HandleFunc(c.route, func(w http.ResponseWriter, r *http.Request) { serveCommand(s, &c, w, r) })
	}
	consoleRoutes(api, s)
	mux := http.NewServeMux()
	web.Serve(mux, web.Console)
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		_ = s.WriteMetrics(w) // fails only if the reader has gone
	})
	mux.Handle("GET /livez", health(s.Live))
	mux.Handle("GET /readyz", health(s.Ready))
	private := requireToken(s, newSecret(token), api)
	mux.Handle("/api/v1/", private)
	mux.Handle("/console/", private)
	return mux
}

func health(check func() error) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if err := check(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	}
}

// requireToken lets through only the requests that carry the admin token.
func requireToken(s Server, g secret, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") {
			token = ""
		}
		// A page of another site can make requests, though it cannot give them a token.
		// If such requests counted as guesses, the page could lock the admin out.
		if site := r.Header.Get("Sec-Fetch-Site"); site == "cross-site" || site == "same-site" {
			fail(w, http.StatusForbidden, "a page of another site may not use the admin API")
			return
		}
		err := guard.ErrWrong
		if token != "" {
			err = g.check(r.RemoteAddr, token)
		}
		w.Header().Set("Cache-Control", "no-store")
		switch {
		case err == nil:
			next.ServeHTTP(w, r)
		case errors.Is(err, guard.ErrWrong):
			if token != "" {
				s.AuthFailed("api " + r.RemoteAddr)
			}
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, http.StatusUnauthorized, "the admin token is wrong or missing; send it as Authorization: Bearer TOKEN")
		default:
			w.Header().Set("Retry-After", "1")
			fail(w, http.StatusTooManyRequests, err.Error())
		}
	}
}

func serveCommand(s Server, c *command, w http.ResponseWriter, r *http.Request) {
	a, err := readArgs(w, r)
	var out result
	if err == nil {
		out, err = c.call(s, "api "+r.RemoteAddr, a)
	}
	switch {
	case err != nil:
		fail(w, http.StatusBadRequest, err.Error())
	case r.Header.Get("Accept") == "text/plain":
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		fmt.Fprint(w, out.text())
	default:
		reply(w, http.StatusOK, out)
	}
}

// readArgs reads the text of each value in a request's path, query and JSON object.
func readArgs(w http.ResponseWriter, r *http.Request) (args, error) {
	a := args{}
	for name, values := range r.URL.Query() {
		a[name] = values[0]
	}
	if match := r.PathValue("match"); match != "" {
		a["match"] = match
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, fmt.Errorf("the request is larger than %d bytes", maxBody)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the request: %w", err)
	}
	if len(bytes.TrimSpace(data)) == 0 && r.Method != http.MethodPatch {
		return a, nil
	}
	var values map[string]json.RawMessage
	if err := json.Unmarshal(data, &values); err != nil || values == nil {
		return nil, errors.New(`the request is not a JSON object such as {"window":"200ms"}`)
	}
	for name, raw := range values {
		text := string(raw)
		_ = json.Unmarshal(raw, &text) // a value that is not a string stays as it was written
		if _, err := strconv.Atoi(string(raw)); err == nil && name == "player" {
			text = "id:" + text // a name would be a string
		}
		a[name] = text
	}
	return a, nil
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the reader has gone
}

func fail(w http.ResponseWriter, status int, why string) {
	reply(w, status, map[string]string{"error": why})
}
