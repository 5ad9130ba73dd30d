package wire

import (
	"net/netip"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// An Introduction starts a direct link to another player, in place of any earlier one. With no address, it only ends
// the earlier one.
type Introduction struct {
	Peer world.ID
	Addr netip.AddrPort
	Key  [32]byte
}

func (m *Introduction) write(b *builder) (fb.Body, offset) {
	var ip, key offset
	if m.Addr.IsValid() {
		ip = b.CreateByteVector(m.Addr.Addr().AsSlice())
		key = b.CreateByteVector(m.Key[:])
	}
	fb.IntroductionStart(b)
	fb.IntroductionAddIp(b, ip)
	fb.IntroductionAddKey(b, key)
	fb.IntroductionAddPort(b, m.Addr.Port())
	fb.IntroductionAddPeer(b, uint8(m.Peer))
	return fb.BodyIntroduction, fb.IntroductionEnd(b)
}

func (m *Introduction) read(body flatbuffers.Table) {
	var t fb.Introduction
	t.Init(body.Bytes, body.Pos)
	*m = Introduction{Peer: readPlayerID(t.Peer())}
	if t.IpLength() == 0 {
		return
	}
	ip, ok := netip.AddrFromSlice(t.IpBytes())
	require(ok, "an address has neither 4 nor 16 bytes")
	require(t.KeyLength() == len(m.Key), "a link's key does not have 32 bytes")
	m.Addr = netip.AddrPortFrom(ip, t.Port())
	m.Key = [32]byte(t.KeyBytes())
}
