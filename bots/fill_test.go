package bots_test

import (
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
)

func TestFillingBotsGiveWayAndHoldUpNoDrain(t *testing.T) {
	s := must(server.Start(server.Config{
		Listen: "127.0.0.1:0", Admin: server.Off, Bots: 3, MaxPlayers: 3, Password: "sesame", Logger: slog.New(slog.DiscardHandler),
	}))
	var filling sync.WaitGroup
	filling.Go(func() { bots.Fill(t.Context(), s) })
	defer filling.Wait()
	defer func() { _ = s.Close() }()
	var person *client.Client
	await := func(wantBots, wantPeople int) {
		t.Helper()
		for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(5 * ms) {
			if person != nil {
				must(0, person.Update(time.Now()))
			}
			count := map[bool]int{}
			for _, p := range s.Matches()[0].Players() {
				count[p.Bot]++
			}
			if count[true] == wantBots && count[false] == wantPeople {
				return
			}
		}
		t.Fatalf("want %d bots and %d people, but the players are %+v", wantBots, wantPeople, s.Matches()[0].Players())
	}
	await(3, 0)
	person = must(client.Dial(t.Context(), s.Addr(), client.Options{Password: "sesame"}))
	await(2, 1)
	must(0, person.Close())
	person = nil
	await(3, 0)
	must(0, s.Set("test", map[string]string{"bots": "2"}))
	await(2, 0)

	s.Drain("test")
	select {
	case <-s.Done():
	case <-time.After(20 * time.Second):
		t.Error("the bots hold up the drain")
	}
}
