package server

import (
	"net/http"

	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
)

// AdminHandler returns the admin API of a server in virtual time, which has no address.
func AdminHandler(s *Server, token string) http.Handler {
	return admin.Handler(control{Server: s}, token)
}
