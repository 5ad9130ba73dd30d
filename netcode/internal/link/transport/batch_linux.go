//go:build !poll_opt

package transport

import (
	"encoding/binary"
	"net/netip"
	"strconv"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// A header is the kernel's mmsghdr.
type header struct {
	unix.Msghdr
	size uint32
}

// A message is the memory that a header points to. Its addr has room for an address of either family.
type message struct {
	addr    unix.RawSockaddrInet6
	data    unix.Iovec
	control control
}

func (m *message) header(packet []byte, controlSize int) (h header) {
	m.data.Base = &packet[0]
	m.data.SetLen(len(packet))
	h.Name = (*byte)(unsafe.Pointer(&m.addr))
	h.Namelen = unix.SizeofSockaddrInet6
	h.Iov = &m.data
	h.SetIovlen(1)
	h.Control = &m.control.bytes()[0]
	h.SetControllen(controlSize)
	return h
}

func (m *message) ipv4() *unix.RawSockaddrInet4 {
	return (*unix.RawSockaddrInet4)(unsafe.Pointer(&m.addr))
}

// port returns the bytes of the port, which is at the same offset in both families.
func (m *message) port() []byte { return (*[2]byte)(unsafe.Pointer(&m.addr.Port))[:] }

func (m *message) setAddr(a netip.AddrPort, ipv6 bool) {
	if ipv6 {
		m.addr = unix.RawSockaddrInet6{Family: unix.AF_INET6, Addr: a.Addr().As16(), Scope_id: zoneOf(a)}
	} else {
		*m.ipv4() = unix.RawSockaddrInet4{Family: unix.AF_INET, Addr: a.Addr().As4()}
	}
	binary.BigEndian.PutUint16(m.port(), a.Port())
}

// zoneOf returns the number of the interface that a link-local address is on, or zero.
func zoneOf(a netip.AddrPort) uint32 {
	if a.Addr().Zone() == "" {
		return 0
	}
	index, _ := strconv.Atoi(a.Addr().Zone()) // addrPort wrote it
	return uint32(index)
}

func (m *message) addrPort() netip.AddrPort {
	ip := netip.AddrFrom4(m.ipv4().Addr)
	if m.addr.Family == unix.AF_INET6 {
		ip = netip.AddrFrom16(m.addr.Addr).Unmap()
		if m.addr.Scope_id != 0 {
			ip = ip.WithZone(strconv.Itoa(int(m.addr.Scope_id)))
		}
	}
	return netip.AddrPortFrom(ip, binary.BigEndian.Uint16(m.port()))
}

// transfer calls sendmmsg or recvmmsg, and returns how many packets it moved. Neither blocks, so
// the scheduler need not know of it.
func (s *udpSocket) transfer(trap uintptr, headers []header) int {
	n, _, errno := unix.RawSyscall6(trap, uintptr(s.fd),
		uintptr(unsafe.Pointer(&headers[0])), uintptr(len(headers)), unix.MSG_DONTWAIT, 0, 0)
	if errno != 0 {
		return 0
	}
	return int(n)
}

const receiveBatchSize = 64

type receiveBatch struct {
	headers  [receiveBatchSize]header
	messages [receiveBatchSize]message
	// Each buffer has a byte to spare, so that an oversized datagram can be detected.
	packets [receiveBatchSize][conn.MaxPacket + 1]byte
}

// prepare makes a header ready for a datagram. The kernel changes only the headers that it fills.
func (b *receiveBatch) prepare(i int) {
	m := &b.messages[i]
	b.headers[i] = m.header(b.packets[i][:], len(m.control.bytes()))
}

// receiveBatches are shared by all who read, so that the one in use is in the processor's cache.
var receiveBatches = sync.Pool{New: func() any {
	b := new(receiveBatch)
	for i := range receiveBatchSize {
		b.prepare(i)
	}
	return b
}}

// maxAge bounds how long a datagram is taken to have waited. The kernel's stamp is by the wall clock, which can jump.
const maxAge = 50 * time.Millisecond

// drain receives a batch of the datagrams that are waiting, and returns how many. It is safe for concurrent use.
func (s *udpSocket) drain(receive Receiver) (count int) {
	in := receiveBatches.Get().(*receiveBatch)
	defer receiveBatches.Put(in)
	count = s.transfer(unix.SYS_RECVMMSG, in.headers[:])
	now := time.Now()
	for i := range count {
		h := &in.headers[i]
		m := &in.messages[i]
		local, stamp := readControl(m.control.bytes()[:h.Controllen])
		var age time.Duration
		if stamp != 0 {
			age = min(max(time.Duration(now.UnixNano()-stamp), 0), maxAge)
		}
		receive(now.Add(-age), conn.Route{Addr: m.addrPort(), Local: local}, in.packets[i][:h.size])
		in.prepare(i)
	}
	s.spanCount.Add(int64(count))
	return count
}

// drops returns how many datagrams the kernel has had no room for.
func (s *udpSocket) drops() uint64 {
	if s.closed.Load() {
		return 0
	}
	var info [unix.SK_MEMINFO_VARS]uint32
	size := uint32(unsafe.Sizeof(info))
	_, _, _ = unix.Syscall6(unix.SYS_GETSOCKOPT, uintptr(s.fd), unix.SOL_SOCKET, unix.SO_MEMINFO,
		uintptr(unsafe.Pointer(&info)), uintptr(unsafe.Pointer(&size)), 0) // a kernel without SO_MEMINFO leaves zeros
	return uint64(info[unix.SK_MEMINFO_DROPS])
}

const sendBatchSize = 16

// A sendBatch gathers packets to send in one system call.
type sendBatch struct {
	headers  [sendBatchSize]header
	messages [sendBatchSize]message
	data     [8 << 10]byte
	// count is the number of packets, and used the bytes of data that they take.
	count, used int
}

func (b *sendBatch) add(s *udpSocket, to conn.Route, packet []byte) {
	if b.count == sendBatchSize || b.used+len(packet) > len(b.data) {
		b.flush(s)
	}
	end := b.used + copy(b.data[b.used:], packet)
	m := &b.messages[b.count]
	m.setAddr(to.Addr, s.ipv6)
	controlSize := 0
	if to.Local.IsValid() {
		controlSize = m.control.setSource(to.Local)
	}
	b.headers[b.count] = m.header(b.data[b.used:end], controlSize)
	b.count++
	b.used = end
}

func (b *sendBatch) flush(s *udpSocket) {
	for sent := 0; sent < b.count; {
		n := s.transfer(unix.SYS_SENDMMSG, b.headers[sent:b.count])
		sent += max(n, 1) // a packet that fails is lost, and the later ones are still sent
	}
	b.count = 0
	b.used = 0
}
