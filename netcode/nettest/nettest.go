// Package nettest joins a real server and real clients in virtual time, as
// [net/http/httptest] does for HTTP.
//
// No socket is opened and no clock is read. Time jumps from one thing to do to
// the next, so a match runs far faster than it is played, and the server's seed
// reproduces all of it: keys, lost packets, verdicts and the world's hash.
package nettest

import (
	"cmp"
	"container/heap"
	"encoding/binary"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/server"
)

// A Net is one server and its clients. It is not safe for concurrent use.
type Net struct {
	server   *server.Server
	driver   host.Driver
	random   *rand.ChaCha8
	maps     client.MapCache
	now      time.Duration
	wake     time.Duration // the server's
	players  []*Player
	schedule schedule
	// sockets has the open sockets of the clients, by the route that the server knows each as.
	sockets map[conn.Route]*socket
	// serverLostTime is how long the server's clock has stood still. Tests of pauses set it.
	serverLostTime time.Duration
	// sendTime is how long the server takes to send a packet. Tests of overload set it.
	sendTime time.Duration
	// addresses counts those that have been given out.
	addresses uint64
}

var epoch = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// New starts a server. Its addresses are ignored, its seed is 1 by default, and
// it logs nothing unless it has a logger.
func New(c server.Config) (*Net, error) { return newNet(c, 0) }

func newNet(c server.Config, firstCount uint32) (*Net, error) {
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], cmp.Or(c.Seed, 1))
	n := &Net{random: rand.NewChaCha8(seed), sockets: map[conn.Route]*socket{}}
	if err := n.start(c, firstCount); err != nil {
		return nil, err
	}
	return n, nil
}

func (n *Net) start(c server.Config, firstCount uint32) (err error) {
	c.Seed = cmp.Or(c.Seed, 1)
	c.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	c.Rand = n.random
	n.server, err = server.StartVirtual(c, network{Net: n, firstCount: firstCount})
	return err
}

// Server returns the server. If it records, close it before reading the files.
func (n *Net) Server() *server.Server { return n.server }

// Hash returns the digest of the server's worlds, which two runs from one seed share.
func (n *Net) Hash() (hash uint64) {
	for _, r := range n.driver.Rooms() {
		if m := r.Match(); m != nil {
			hash = 31*hash + m.Hash()
		}
	}
	return hash
}

// Now returns the virtual time.
func (n *Net) Now() time.Time { return epoch.Add(n.now) }

// Join adds a client, which connects as the net runs. The options' Link is its
// network.
func (n *Net) Join(o client.Options) (*Player, error) {
	p := &Player{FrameTime: 7 * time.Millisecond, Punctual: true, index: len(n.players)}
	p.udp = n.open(p, conn.UDP)
	o.Stream = func() client.Transport { return n.open(p, conn.TCP) }
	o.Rand = n.random
	o.LinkSeed = cmp.Or(o.LinkSeed, n.random.Uint64())
	o.Maps = cmp.Or(o.Maps, &n.maps)
	var err error
	p.Client, err = client.New(p.udp, o)
	if err != nil {
		return nil, err
	}
	// Clients do not start in step with the server, or with one another.
	p.nextFrame = n.now + time.Duration(n.random.Uint64()%uint64(20*time.Millisecond))
	p.wake = p.nextFrame
	n.players = append(n.players, p)
	heap.Push(&n.schedule, p)
	return p, nil
}

// Players returns the clients in the order that they were added.
func (n *Net) Players() []*Player { return slices.Clone(n.players) }

// Run lets an amount of virtual time pass.
func (n *Net) Run(d time.Duration) { n.RunUntil(d, func() bool { return false }) }

// RunUntil lets virtual time pass until done reports true, or for limit at most.
// It returns what done last said.
func (n *Net) RunUntil(limit time.Duration, done func() bool) bool {
	for end := n.now + limit; !done(); {
		next := n.wake
		if len(n.schedule) > 0 {
			next = min(next, n.schedule[0].wake)
		}
		if next > end {
			n.now = max(n.now, end)
			return false
		}
		n.now = max(n.now, next)
		if next == n.wake {
			n.wake = n.driver.Advance()
		} else {
			n.updatePlayer(n.schedule[0])
		}
	}
	return true
}

func (n *Net) updatePlayer(p *Player) {
	p.update(n.now)
	if p.Err == nil {
		heap.Fix(&n.schedule, p.heapIndex)
	} else {
		heap.Remove(&n.schedule, p.heapIndex)
	}
}

// A schedule is a heap of the players, by when each is next to be updated.
type schedule []*Player

func (a schedule) Len() int { return len(a) }

func (a schedule) Less(i, j int) bool {
	return a[i].wake < a[j].wake || a[i].wake == a[j].wake && a[i].index < a[j].index
}

func (a schedule) Swap(i, j int) {
	a[i], a[j] = a[j], a[i]
	a[i].heapIndex, a[j].heapIndex = i, j
}

func (a *schedule) Push(x any) {
	p := x.(*Player)
	p.heapIndex = len(*a)
	*a = append(*a, p)
}

func (a *schedule) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}
