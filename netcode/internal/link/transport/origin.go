package transport

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
)

// originAllowed reports whether a request comes from no page, from a page of the host that it asks for, or from one
// whose origin matches a pattern. Patterns mean what they do for WebSockets: one without a scheme matches the host.
func originAllowed(r *http.Request, patterns []string) bool {
	header := r.Header.Get("Origin")
	if header == "" {
		return true
	}
	origin, err := url.Parse(strings.ToLower(header))
	if err != nil || origin.Host == "" {
		return false
	}
	// An origin leaves out its scheme's usual port, and a request for a session may not.
	usualPort := ":443"
	if origin.Scheme == "http" {
		usualPort = ":80"
	}
	if host := strings.ToLower(r.Host); host == origin.Host || host == origin.Host+usualPort {
		return true
	}
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		target := origin.Host
		if strings.Contains(pattern, "://") {
			target = origin.Scheme + "://" + origin.Host
		}
		matched, _ := path.Match(strings.ToLower(pattern), target) // a bad pattern matches nothing
		return matched
	})
}
