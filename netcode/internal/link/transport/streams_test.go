package transport

import (
	"net"
	"net/netip"
	"testing"
	"testing/synctest"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// A write fails once the client has closed its socket, which may be before its last packet has been read.
func TestAFailedWriteLeavesTheStreamOpenForItsReader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &stream{route: conn.Route{Addr: netip.MustParseAddrPort("127.0.0.1:1")}, ready: make(chan struct{}, 1), abort: func() {}}
		writes := 0
		returned := false
		go func() {
			s.writeAll(t.Context(), func([]byte) error {
				writes++
				return net.ErrClosed
			})
			returned = true
		}()
		for range 3 {
			s.put([]byte("packet"))
			synctest.Wait()
		}
		if writes != 1 || returned {
			t.Errorf("there were %d writes, and writeAll returned: %v", writes, returned)
		}
		s.end()
		synctest.Wait()
		if !returned {
			t.Error("writeAll outlasts its stream")
		}
	})
}
