package bots

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
)

// fillEvery is how often [Fill] looks for free places.
const fillEvery = 250 * time.Millisecond

// Fill plays the bots that [server.Config.Bots] asks for, until the context ends or the server stops. They are real clients,
// on the server's own machine. The server sends one away for each person who needs its place.
func Fill(ctx context.Context, s *server.Server) {
	f := &filler{server: s, matches: map[*server.Match]*matchBots{}}
	defer f.closeAll()
	timer := time.NewTimer(0)
	defer timer.Stop()
	var nextCheck time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.Done():
			return
		case <-timer.C:
		}
		if !time.Now().Before(nextCheck) {
			f.check(ctx)
			nextCheck = time.Now().Add(fillEvery)
		}
		wake := nextCheck
		for _, c := range f.matches {
			if due := c.start.Add(c.updateDue()); due.Before(wake) {
				wake = due
			}
		}
		timer.Reset(time.Until(wake))
	}
}

// A filler is the state of [Fill].
type filler struct {
	server  *server.Server
	matches map[*server.Match]*matchBots
}

// matchBots holds the bots that fill one match.
type matchBots struct {
	worker
	options Options
	maps    client.MapCache
	routes  routeCache
	// numbers has the number in each bot's name, in the order of the bots.
	numbers []int
}

// check forgets the bots that have been sent away, and starts one for each free place.
func (f *filler) check(ctx context.Context) {
	for m, c := range f.matches {
		c.removeEnded()
		if len(c.bots) == 0 {
			delete(f.matches, m)
		}
	}
	for _, m := range f.server.Matches() {
		vacancies := m.BotVacancies()
		if vacancies == 0 {
			continue
		}
		c := f.matches[m]
		if c == nil {
			c = newMatchBots(m)
			f.matches[m] = c
		}
		// A bot that is still joining may not have taken its place yet.
		for range vacancies - c.joining() {
			c.addBot(ctx, f.server, m)
		}
	}
}

func newMatchBots(m *server.Match) *matchBots {
	c := &matchBots{worker: worker{start: time.Now()}}
	if m.Settings()["sync"] == client.SyncClientMoved.String() {
		c.options.Sync = client.SyncClientMoved
	}
	return c
}

func (c *matchBots) joining() (count int) {
	for _, b := range c.bots {
		if !b.joined {
			count++
		}
	}
	return count
}

// addBot does nothing if there is no socket to be had. The next check tries again.
func (c *matchBots) addBot(ctx context.Context, s *server.Server, m *server.Match) {
	number := 1
	for slices.Contains(c.numbers, number) {
		number++
	}
	player, err := client.Open(ctx, onThisMachine(s.Addr()), client.Options{
		Name: fmt.Sprintf("bot %d", number), Match: m.Name(), Password: s.BotPassword(), ServerKey: s.PublicKey(),
		Sync: c.options.Sync, Maps: &c.maps, Reconnect: -1,
	})
	if err != nil {
		return
	}
	b := &bot{client: player, group: &linkGroup{}, options: &c.options, routes: &c.routes}
	b.ai.source.Seed(rand.Uint64(), 0)
	b.setFighting(true)
	c.add(b, time.Since(c.start))
	c.numbers = append(c.numbers, number)
}

// onThisMachine returns the address at which this machine reaches a listener.
func onThisMachine(listen string) string {
	host, port, _ := net.SplitHostPort(listen) // a server's address has both
	if net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port)
}

func (c *matchBots) removeEnded() {
	for i, b := range slices.Backward(c.bots) {
		*b.group = linkGroup{} // nobody reads its counts, which would grow for ever
		if b.err != nil {
			_ = b.client.Close() // it has been sent away already
			c.remove(i)
			c.numbers = slices.Delete(c.numbers, i, i+1)
		}
	}
}

func (f *filler) closeAll() {
	for _, c := range f.matches {
		for _, b := range c.bots {
			_ = b.client.Close() // the server times out one that cannot say goodbye
		}
	}
}
