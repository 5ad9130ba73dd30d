// Package bans keeps the list of those who may not join a server, in a file that outlasts it.
package bans

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// A Ban is one line of the file. server.Ban describes its fields.
type Ban struct {
	Address   netip.Prefix
	TokenName string
	Until     time.Time
	Reason    string
	Player    string
}

const (
	// maxBans is the most that a list holds.
	maxBans = 100_000
	// maxReason is the most bytes in a ban's reason.
	maxReason = 200
)

// Check returns an error unless a ban names one address or one token, and is fit to show.
func (b *Ban) Check() error {
	switch {
	case b.Address.IsValid() == (b.TokenName != ""):
		return errors.New("a ban needs either an address or the name in a token")
	case b.Address.IsValid() && b.Address.Bits() == 0:
		return fmt.Errorf("%v is every address", b.Address)
	case b.Until.Year() < 1 || b.Until.Year() > 9999:
		return fmt.Errorf("the ban would end in the year %d", b.Until.Year())
	}
	return errors.Join(wire.CheckName(b.TokenName), wire.CheckName(b.Player), wire.CheckText("the reason", b.Reason, maxReason))
}

// Subject says who is banned, as [ParseSubject] reads it.
func (b *Ban) Subject() string {
	switch {
	case b.TokenName != "":
		return "token:" + b.TokenName
	case b.Address.IsSingleIP():
		return b.Address.Addr().String()
	}
	return b.Address.String()
}

// ParseSubject reads an address such as 203.0.113.7 or 2001:db8::/32, or token:NAME. It reports false for any other text.
func ParseSubject(text string) (b Ban, ok bool) {
	if name, isToken := strings.CutPrefix(text, "token:"); isToken {
		name = strings.TrimSpace(name)
		return Ban{TokenName: name}, name != ""
	}
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap().WithZone("")
		return Ban{Address: netip.PrefixFrom(address, address.BitLen())}, true
	}
	prefix, err := netip.ParsePrefix(text)
	return Ban{Address: normal(prefix)}, err == nil
}

// normal returns a prefix in the form in which addresses are compared with it.
func normal(p netip.Prefix) netip.Prefix {
	const mappedBits = 96
	if p.Addr().Is4In6() && p.Bits() >= mappedBits {
		p = netip.PrefixFrom(p.Addr().Unmap(), p.Bits()-mappedBits)
	}
	return p.Masked()
}

func (b *Ban) expired(now time.Time) bool { return !b.Until.IsZero() && !now.Before(b.Until) }

func (b *Ban) sameSubject(other *Ban) bool {
	return b.Address == other.Address && b.TokenName == other.TokenName
}

// Refusal returns what the banned player is told.
func (b *Ban) Refusal() string {
	text := "you are banned from this server"
	if !b.Until.IsZero() {
		text += " until " + b.Until.UTC().Format("2006-01-02 15:04 MST")
	}
	if b.Reason != "" {
		text += ": " + b.Reason
	}
	return text
}

// A List is the bans in force. It is safe for concurrent use.
type List struct {
	// index is replaced, never changed in place, so a lookup takes no lock and never waits for the disk.
	index atomic.Pointer[index]
	// reads is what Reads returns.
	reads atomic.Uint64

	// mu guards the fields below.
	mu   sync.Mutex
	file file
	// saved are those in the file, and unsaved those that could not be put there.
	saved, unsaved []Ban
}

// New returns a list that is kept in a file, or only in memory if the path is empty. Call [List.Refresh] to read the file.
func New(path string) *List {
	l := &List{file: file{path: path}}
	l.publish()
	return l
}

// Refresh reads the file if it has changed, and returns an error if it is then damaged or cannot be read. The bans on
// its sound lines are in force all the same.
func (l *List) Refresh() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.refresh() {
		return nil
	}
	return l.file.damage
}

func (l *List) refresh() (changed bool) {
	if !l.file.changed() {
		return false
	}
	bans := l.file.read()
	if l.file.damage != nil {
		// A slip in editing the file must not lift the bans that it had.
		read := newIndex(bans)
		for _, b := range l.saved {
			if read.byToken[b.TokenName] == nil && read.byAddress[b.Address] == nil {
				bans = append(bans, b)
			}
		}
	}
	l.saved = bans
	l.publish()
	l.reads.Add(1)
	return true
}

// Reads returns how often the list has taken in a change to its file. Any method but Find may do that.
func (l *List) Reads() uint64 { return l.reads.Load() }

func (l *List) publish() { l.index.Store(newIndex(slices.Concat(l.saved, l.unsaved))) }

// All returns the bans that have not expired, and the damage to the file if there is any.
func (l *List) All(now time.Time) ([]Ban, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.refresh()
	return without(slices.Concat(l.saved, l.unsaved), &Ban{}, now), l.file.damage
}

// without returns a copy of some bans, without those that have expired or have the subject of another.
func without(bans []Ban, other *Ban, now time.Time) []Ban {
	return slices.DeleteFunc(slices.Clone(bans), func(b Ban) bool { return b.expired(now) || b.sameSubject(other) })
}

// ErrUnsaved is wrapped by the error for a ban that is in force, but could not be written.
var ErrUnsaved = errors.New("the ban holds until the server stops, but was not saved")

// Add puts a ban in place of any with the same subject. It is on the disk when Add returns nil.
func (l *List) Add(b Ban, now time.Time) error {
	b.Address = normal(b.Address)
	if err := b.Check(); err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	defer l.publish()
	l.refresh()
	unsaved := append(without(l.unsaved, &b, now), b)
	saved := without(l.saved, &b, now)
	if len(saved)+len(unsaved) > maxBans {
		return fmt.Errorf("the list has %d bans, which is the limit", maxBans)
	}
	if err := l.save(slices.Concat(saved, unsaved)); err != nil {
		l.unsaved = unsaved
		return fmt.Errorf("%w: %w", ErrUnsaved, err)
	}
	return nil
}

// Remove lifts the ban with the subject of another.
func (l *List) Remove(subject Ban, now time.Time) error {
	subject.Address = normal(subject.Address)
	l.mu.Lock()
	defer l.mu.Unlock()
	defer l.publish()
	l.refresh()
	isBanned := func(b Ban) bool { return b.sameSubject(&subject) && !b.expired(now) }
	switch {
	case slices.ContainsFunc(l.saved, isBanned):
		if err := l.save(without(slices.Concat(l.saved, l.unsaved), &subject, now)); err != nil {
			return fmt.Errorf("the ban was not lifted: %w", err)
		}
	case slices.ContainsFunc(l.unsaved, isBanned):
		l.unsaved = without(l.unsaved, &subject, now)
	default:
		return fmt.Errorf("there is no ban on %q", subject.Subject())
	}
	return nil
}

func (l *List) save(bans []Ban) error {
	if err := l.file.write(bans); err != nil {
		return err
	}
	l.saved = bans
	l.unsaved = nil
	return nil
}

// Find returns a ban on an address, or on the name in a token if that is not empty. It returns nil if there is none.
func (l *List) Find(address netip.Addr, token string, now time.Time) *Ban {
	x := l.index.Load()
	if b := x.byToken[token]; b != nil && !b.expired(now) {
		return b
	}
	address = address.Unmap().WithZone("")
	for _, bits := range x.lengths {
		prefix, _ := address.Prefix(bits) // one that is too long for the address is in no ban
		if b := x.byAddress[prefix]; b != nil && !b.expired(now) {
			return b
		}
	}
	return nil
}

// An index finds a ban in a time that does not grow with the list.
type index struct {
	byToken   map[string]*Ban
	byAddress map[netip.Prefix]*Ban
	// lengths are those of the prefixes.
	lengths []int
}

// newIndex keeps the longest of several bans on one subject.
func newIndex(bans []Ban) *index {
	x := &index{byToken: map[string]*Ban{}, byAddress: map[netip.Prefix]*Ban{}}
	for i := range bans {
		b := &bans[i]
		if b.TokenName != "" {
			x.byToken[b.TokenName] = longer(x.byToken[b.TokenName], b)
			continue
		}
		x.byAddress[b.Address] = longer(x.byAddress[b.Address], b)
		if !slices.Contains(x.lengths, b.Address.Bits()) {
			x.lengths = append(x.lengths, b.Address.Bits())
		}
	}
	return x
}

func longer(a, b *Ban) *Ban {
	if a == nil || b.Until.IsZero() || a.expired(b.Until) {
		return b
	}
	return a
}
