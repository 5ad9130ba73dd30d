//go:build !poll_opt

package transport

import (
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A client takes answers only from the address that it sent to. So a socket that listens on all of a machine's
// addresses asks the kernel where each datagram came to, and names that address as the source of the answers.

// A control has room for the control messages of one datagram. An IPv4 datagram on an IPv6 socket gets two
// addresses, and the time.
type control struct {
	header unix.Cmsghdr
	data   [unix.SizeofCmsghdr + 80]byte
}

func (c *control) bytes() []byte { return (*[unsafe.Sizeof(*c)]byte)(unsafe.Pointer(c))[:] }

func (s *udpSocket) askForLocalAddresses() error {
	if s.ipv6 {
		if err := unix.SetsockoptInt(s.fd, unix.IPPROTO_IPV6, unix.IPV6_RECVPKTINFO, 1); err != nil {
			return err
		}
	}
	return unix.SetsockoptInt(s.fd, unix.IPPROTO_IP, unix.IP_PKTINFO, 1)
}

// readControl reads a datagram's control messages. It returns the address to answer from, which is zero if any will do,
// and the Unix time in nanoseconds at which the datagram arrived, which is zero if it is not known.
func readControl(messages []byte) (local netip.Addr, stamp int64) {
	for len(messages) > 0 {
		header, data, rest, err := unix.ParseOneSocketControlMessage(messages)
		if err != nil {
			break
		}
		messages = rest
		switch {
		case header.Level == unix.SOL_SOCKET && len(data) == int(unsafe.Sizeof(unix.Timespec{})):
			stamp = (*unix.Timespec)(unsafe.Pointer(&data[0])).Nano()
		case header.Level == unix.IPPROTO_IP && len(data) == unix.SizeofInet4Pktinfo:
			// For a broadcast, Spec_dst is an address of the interface that it came by.
			local = netip.AddrFrom4((*unix.Inet4Pktinfo)(unsafe.Pointer(&data[0])).Spec_dst)
		case header.Level == unix.IPPROTO_IPV6 && len(data) == unix.SizeofInet6Pktinfo:
			to := netip.AddrFrom16((*unix.Inet6Pktinfo)(unsafe.Pointer(&data[0])).Addr)
			if !to.Is4In6() && !to.IsMulticast() {
				local = to
			}
		}
	}
	return local, stamp
}

// setSource writes the message that has a datagram sent from an address, and returns its size.
func (c *control) setSource(from netip.Addr) (size int) {
	if from.Is4() {
		c.header = unix.Cmsghdr{Level: unix.IPPROTO_IP, Type: unix.IP_PKTINFO}
		*(*unix.Inet4Pktinfo)(unsafe.Pointer(&c.data)) = unix.Inet4Pktinfo{Spec_dst: from.As4()}
		size = unix.SizeofInet4Pktinfo
	} else {
		c.header = unix.Cmsghdr{Level: unix.IPPROTO_IPV6, Type: unix.IPV6_PKTINFO}
		*(*unix.Inet6Pktinfo)(unsafe.Pointer(&c.data)) = unix.Inet6Pktinfo{Addr: from.As16()}
		size = unix.SizeofInet6Pktinfo
	}
	c.header.SetLen(unix.CmsgLen(size))
	return unix.CmsgSpace(size)
}
