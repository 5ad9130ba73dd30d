package server

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
)

// control is a running server as its admins see it, or one match of it.
type control struct {
	*Server
	only *Match
}

func (c control) In(name string) (admin.Server, error) {
	if name == "" {
		return c, nil
	}
	c.only = c.Match(name)
	if c.only == nil {
		return nil, fmt.Errorf("there is no match %.64q", name)
	}
	return c, nil
}

// scope returns the matches that a command acts on.
func (c control) scope() []*Match {
	if c.only != nil {
		return []*Match{c.only}
	}
	return c.Matches()
}

// selectedMatch returns the match that a command reports on, or nil for the moment that there is none.
func (c control) selectedMatch() *Match { return cmp.Or(c.scope()...) }

// Live takes no match's lock, since a match may be stuck.
func (c control) Live() error {
	for _, m := range c.list() {
		if quiet := m.quietFor(); quiet > stalledAfter {
			return fmt.Errorf("no tick has run for %v in the match %s", quiet.Round(time.Millisecond), m.Name())
		}
	}
	return nil
}

func (c control) Ready() error {
	if c.drainBy.Load() != 0 {
		return errors.New("the server is draining")
	}
	return c.Live()
}

func (c control) AuthFailed(source string) {
	c.metrics.AuthFailed()
	c.log.Warn("wrong token or password", "source", source)
}

func (c control) Settings() map[string]any {
	if c.only != nil {
		return c.only.Settings()
	}
	return c.Server.Settings()
}

func (c control) Set(source string, changes map[string]string) error {
	return c.apply(&change{source: source, values: changes})
}

func (c control) SetEverywhere(source string, changes map[string]string) error {
	return c.apply(&change{source: source, values: changes, everywhere: true})
}

func (c control) OwnValues(changes map[string]string) (own []admin.OwnValue) {
	if c.only != nil || len(changes) == 0 {
		return nil
	}
	c.changing.Lock()
	defer c.changing.Unlock()
	for _, m := range c.Matches() {
		for _, name := range slices.Sorted(maps.Keys(changes)) {
			if m.overrides[normal(name)] {
				own = append(own, admin.OwnValue{Match: m.Name(), Setting: normal(name), Value: fmt.Sprint(m.Settings()[normal(name)])})
			}
		}
	}
	return own
}

func (c control) ChangeMap(source, file string) error {
	return c.apply(&change{source: source, values: map[string]string{"map": file}, reload: true})
}

func (c control) apply(ch *change) error {
	c.changing.Lock()
	defer c.changing.Unlock()
	if c.only != nil {
		return c.only.change(ch)
	}
	return c.change(ch)
}

func (c control) OpenMatch(source, name string, settings map[string]string) (string, error) {
	m, err := c.Server.OpenMatch(source, name, settings)
	if err != nil {
		return "", err
	}
	return m.Name(), nil
}

func (c control) CloseMatch(source string) error {
	if c.only == nil {
		return errors.New("name the match to close")
	}
	c.only.Close(source)
	return nil
}
