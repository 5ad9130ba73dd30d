package host

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A harness is a host and its clients on a perfect network, in virtual time.
type harness struct {
	*Host
	now      time.Duration
	defaults *Setup
	// onOpen, if set, is called as each room opens.
	onOpen   func(*Room)
	deferred []func()
	started  []*Room
	failures []any
	sockets  map[conn.Route]*socket
}

func newSetup(features ...Feature) *Setup {
	return &Setup{
		Level: must(NewLevel(world.Arena())), Game: must(world.NewGame(nil, world.Rules{}, 0)),
		Features: features, Settings: settings.Live{MaxPlayers: 1}, SettingsJSON: []byte("{}"),
	}
}

func newHarness(defaults *Setup) *harness {
	h := &harness{defaults: defaults, sockets: map[conn.Route]*socket{}}
	random := rand.NewChaCha8([32]byte{})
	h.Host = must(New(Config{
		MaxRooms: 4, Timeout: 10 * time.Second, Key: random, Random: random, Date: time.Now,
		NewSender: func() Sender { return h }, Observer: h,
		Defaults: func() *Setup { return h.defaults }, Open: h.open,
		Go: func(f func()) { h.deferred = append(h.deferred, f) },
	}))
	return h
}

func (h *harness) open(r *Room) (RoomConfig, *Setup) {
	if h.onOpen != nil {
		h.onOpen(r)
	}
	h.started = append(h.started, r)
	return RoomConfig{AimRate: 30, SnapshotRate: 30, Observer: silent{}}, h.defaults
}

func (h *harness) Send(to conn.Route, packet []byte) {
	h.sockets[to].inbox = append(h.sockets[to].inbox, slices.Clone(packet))
}
func (*harness) Flush()                           {}
func (*harness) KeepStream(conn.Route)            {}
func (*harness) EndStream(conn.Route)             {}
func (*harness) Refused(conn.Route, string)       {}
func (*harness) Dropped(conn.Error)               {}
func (h *harness) OpenFailed(_ string, cause any) { h.failures = append(h.failures, cause) }

type silent struct{}

func (silent) Judged(*match.Match, *match.Participant, *shots.Shot) {}
func (silent) MatchEnded(logic.Result, []stats.Scorecard)           {}
func (silent) Joined(SessionInfo, bool)                             {}
func (silent) Lost(SessionInfo, string)                             {}
func (silent) Left(SessionInfo, string)                             {}
func (silent) Desynced(wire.Desync, string)                         {}
func (silent) Released(time.Duration)                               {}
func (silent) Ticked(time.Duration, time.Duration)                  {}
func (silent) Skipped(world.Tick, time.Duration)                    {}
func (silent) Idled(int)                                            {}
func (silent) Closed(string, any)                                   {}
func (silent) Watching(SessionInfo)                                 {}
func (silent) LogicFailed(error)                                    {}
func (silent) SlowHooks(string, time.Duration)                      {}

type socket struct {
	harness *harness
	route   conn.Route
	inbox   [][]byte
}

func (h *harness) date() time.Time { return time.Unix(1, 0).Add(h.now) }

func (s *socket) Send(packet []byte) { s.harness.Receive(s.harness.now, s.route, slices.Clone(packet)) }
func (s *socket) Close() error       { return nil }

func (s *socket) Receive() ([]byte, time.Time, bool) {
	if len(s.inbox) == 0 {
		return nil, time.Time{}, false
	}
	packet := s.inbox[0]
	s.inbox = s.inbox[1:]
	return packet, s.harness.date(), true
}

func (h *harness) newClient() *client.Client {
	route := conn.Route{Addr: netip.AddrPortFrom(netip.IPv6Loopback(), uint16(1+len(h.sockets)))}
	h.sockets[route] = &socket{harness: h, route: route}
	return must(client.New(h.sockets[route], client.Options{}))
}

// run lets a second pass, and returns the error that ends the client, if one does.
func (h *harness) run(c *client.Client) error {
	for range 200 {
		h.now += 5 * time.Millisecond
		if err := c.Update(h.date()); err != nil {
			return err
		}
		for _, f := range h.deferred {
			f()
		}
		h.deferred = nil
		for _, r := range h.started {
			r.Advance(func() time.Duration { return h.now })
		}
	}
	return nil
}

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if !errors.Is(err, client.ErrRefused) || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q in it", err, want)
	}
}

func TestAClientThatLacksARequiredFeatureIsRefusedByItsName(t *testing.T) {
	h := newHarness(newSetup(Feature{Name: "tracers"}, Feature{Name: "portals", Required: true}))
	wantRefusal(t, h.run(h.newClient()), `needs the feature "portals"`)
	if len(h.started) != 0 {
		t.Error("a room was opened for it")
	}
	if err := h.defaults.check(&wire.Join{Features: []string{"other", "portals"}}); err != nil {
		t.Errorf("a client that has the feature got %v", err)
	}
}

func TestWelcomeListsTheFeaturesAndAChangeOfGameChecksThemAgain(t *testing.T) {
	h := newHarness(newSetup(Feature{Name: "tracers"}))
	c := h.newClient()
	if err := h.run(c); err != nil || !c.Playing() {
		t.Fatalf("without an optional feature, the client got %v", err)
	}
	room := h.started[0]
	welcome := must(wire.DecodeMessage(room.welcome)).(*wire.Welcome)
	features := []string{"tracers", wire.FeatureSnapshots2, wire.FeaturePacketSize}
	if !slices.Equal(welcome.Features, features) || welcome.Revision != world.NewestRevision() {
		t.Errorf("the welcome has the features %q and revision %d", welcome.Features, welcome.Revision)
	}

	room.Do(func() { room.Apply(newSetup(Feature{Name: "portals", Required: true})) })
	wantRefusal(t, h.run(c), `needs the feature "portals"`)
	if h.Sessions() != 0 {
		t.Error("its session was kept")
	}
}

func TestARoomOpensOutsideTheHostsLock(t *testing.T) {
	h := newHarness(newSetup())
	h.onOpen = func(r *Room) {
		if !h.mu.TryLock() {
			t.Fatalf("room %s opens under the lock", r.Name)
		}
		h.mu.Unlock()
	}
	err := errors.Join(h.Maintain(0), h.run(h.newClient()), h.run(h.newClient()), h.Open(h.now, "final", h.defaults, h.open))
	if err != nil || len(h.started) != 3 {
		t.Errorf("%d rooms were opened, with the error %v", len(h.started), err)
	}
}

func TestAPanicWhileARoomOpensHarmsNoOther(t *testing.T) {
	h := newHarness(newSetup())
	first := h.newClient()
	if err := h.run(first); err != nil {
		t.Fatal(err)
	}

	h.onOpen = func(*Room) { panic("planted") }
	if err := h.run(h.newClient()); err == nil || !strings.Contains(err.Error(), "the match has failed") {
		t.Errorf("the player who called for the room got %v", err)
	}
	if err := h.Open(h.now, "final", h.defaults, h.open); err == nil {
		t.Error("a room that failed to open gave no error")
	}
	if len(h.failures) != 2 || len(h.rooms) != 1 || h.Sessions() != 1 {
		t.Errorf("the failures are %v, with %d rooms and %d sessions left", h.failures, len(h.rooms), h.Sessions())
	}

	h.onOpen = nil
	later := h.newClient()
	if err := errors.Join(h.run(first), h.run(later)); err != nil || !first.Playing() || !later.Playing() {
		t.Errorf("afterwards, players got %v", err)
	}
}

func TestTheOnlyRoomIsTriedAgainAfterAWait(t *testing.T) {
	h := newHarness(newSetup())
	h.onOpen = func(*Room) { panic("planted") }
	if err := h.Maintain(0); err == nil {
		t.Error("a room that failed to open gave no error")
	}
	h.onOpen = nil
	for now, want := range []int{0, 1} {
		if err := h.Maintain(reopenAfter - 1 + time.Duration(now)); err != nil || len(h.rooms) != want {
			t.Errorf("%d rooms are open, with the error %v; want %d", len(h.rooms), err, want)
		}
	}
}
