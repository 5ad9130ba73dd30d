package server

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// Settings returns the settings in force, but for the secret ones. A value is a
// string, a number or a boolean.
func (s *Server) Settings() map[string]any { return s.defaults().values(visible) }

// Settings is [Server.Settings], with the match's own in place of the server's.
func (m *Match) Settings() map[string]any { return m.setup.Load().values(visible) }

// Set changes live settings from the next tick, in every match that has no value of its
// own for them. It makes all of the changes or, with an error, none. Each is logged with
// its source, such as who asked for it.
//
// A new map starts a match again. The players keep their sessions, and enter as they load it.
func (s *Server) Set(source string, changes map[string]string) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	return s.change(&change{source: source, values: changes})
}

// Set is [Server.Set] for this match alone, which no longer follows the server in those settings.
func (m *Match) Set(source string, changes map[string]string) error {
	m.server.changing.Lock()
	defer m.server.changing.Unlock()
	return m.change(&change{source: source, values: changes})
}

// A change is one request for other settings.
type change struct {
	source string
	values map[string]string
	// reload loads the map even if it is the one in play, whose file may have changed.
	reload bool
	// everywhere has a change of the server's settings reach the matches that have their own values for them too.
	everywhere bool
	// loaded has the setups whose maps it has loaded.
	loaded []*setup
}

// setupAfter returns a setup as a change leaves it, apart from the settings in except.
func (s *Server) setupAfter(was *setup, ch *change, except map[string]bool) (*setup, error) {
	values := maps.Clone(ch.values)
	maps.DeleteFunc(values, func(name, _ string) bool { return except[normal(name)] })
	c, err := was.withLiveChanges(values)
	if err != nil {
		return nil, err
	}
	if sameMap(&c, &was.Config) && (!ch.reload || except["map"]) {
		return c.setupFor(was.playable.Level, was.playable.Game)
	}
	s.clearMap(&c)
	next, err := s.newSetup(c, loadedLevel(&c, slices.Values(ch.loaded)))
	ch.loaded = append(ch.loaded, next)
	return next, err
}

func (s *Server) change(ch *change) error {
	was := s.defaults()
	base, err := s.setupAfter(was, ch, nil)
	if err != nil {
		return err
	}
	if err := s.checkNewRotation(was, base); err != nil {
		return err
	}
	plan := map[*Match]*setup{}
	for _, m := range s.list() {
		// A match that has gone through a rotation has a setup of its own, though no settings.
		if len(m.overrides) == 0 && m.setup.Load() == was {
			continue
		}
		plan[m], err = s.setupAfter(m.setup.Load(), ch, m.overridesAfter(ch))
		if err != nil {
			return fmt.Errorf("in the match %s, %w", m.Name(), err)
		}
	}
	s.logChange(ch, was, base)

	// A match that is listed after this starts from the new defaults.
	s.mu.Lock()
	s.base.Store(base)
	matches := s.list()
	s.mu.Unlock()
	// The stalled matches come last, since one of them may keep its lock for long.
	var stalled []*Match
	for _, m := range matches {
		if len(m.overrides) > 0 {
			m.overrides = m.overridesAfter(ch)
		}
		if m.stalled() {
			stalled = append(stalled, m)
		} else {
			m.apply(cmp.Or(plan[m], base))
		}
	}
	for _, m := range stalled {
		m.apply(cmp.Or(plan[m], base))
	}
	return nil
}

// overridesAfter returns the settings that stay the match's own through a change of the server's.
func (m *Match) overridesAfter(ch *change) map[string]bool {
	if !ch.everywhere {
		return m.overrides
	}
	kept := maps.Clone(m.overrides)
	for name := range ch.values {
		delete(kept, normal(name))
	}
	return kept
}

func (m *Match) change(ch *change) error {
	overrides, err := overridable(ch.values)
	if err != nil {
		return err
	}
	was := m.setup.Load()
	next, err := m.server.setupAfter(was, ch, nil)
	if err == nil {
		err = m.server.checkNewRotation(was, next)
	}
	if err != nil {
		return err
	}
	applied := m.apply(next)
	if !applied {
		return errStopped
	}
	maps.Copy(overrides, m.overrides)
	m.overrides = overrides
	m.server.logChange(ch, was, next, "match", m.Name())
	return nil
}

func (m *Match) apply(next *setup) bool {
	return m.room.Do(func() {
		m.setup.Store(next)
		m.room.Apply(next.playable)
	})
}

func (s *Server) logChange(ch *change, was, next *setup, where ...any) {
	log := s.log.With(where...)
	for _, e := range differences(was.Config, next.Config) {
		log.Info("setting changed", "setting", e.Name, "from", e.valueIn(was.Config), "to", e.valueIn(next.Config), "source", ch.source)
	}
	next.warn()
	if next.playable.Game != was.playable.Game {
		log.Info("map loaded", "file", next.MapFile, "source", ch.source)
	}
}

// Reload puts the live settings of a config into force, as [Server.Set] does. It
// logs those that differ and would need a restart. The map changes only if it is
// not the one that the last config named, so a reload does not undo an admin's choice.
// The same holds for the password. The ban list, and the files of the web address's certificate are read again.
func (s *Server) Reload(source string, c Config) error {
	if err := c.Check(); err != nil {
		return err
	}
	s.changing.Lock()
	defer s.changing.Unlock()
	c = c.withDefaults()
	changes := map[string]string{}
	for _, e := range table {
		isMap := e.Name == "map" || e.Name == "map_scale"
		value := e.valueIn(c)
		differs := value != e.valueIn(s.given)
		if e.Live && (differs || !isMap) {
			changes[e.Name] = fmt.Sprint(value)
		} else if differs && e.Name != "password" {
			s.log.Warn("a setting needs a restart to change", "setting", e.Name, "source", source)
		}
	}
	if !sameGame(&c, &s.given) {
		s.log.Warn("movement, weapons, materials and the rig need a restart to change", "source", source)
	}
	if s.running != nil && s.running.certificate.Load() != nil {
		if err := s.loadCertificate(&s.given); err != nil {
			return err
		}
	}
	if err := s.change(&change{source: source, values: changes}); err != nil {
		return err
	}
	if c.Password != s.given.Password {
		s.given.Password = c.Password
		_ = s.SetPassword(source, c.Password) // it has been checked
	}
	s.refreshBans()
	s.given.MapFile = c.MapFile
	s.given.MapScale = c.MapScale
	return nil
}

// sameGame reports whether two configs have the same tables, whatever their maps.
func sameGame(a, b *Config) bool {
	var written [2]writer
	for i, c := range []Config{*a, *b} {
		c.Rules.Movement = c.movementOn(world.Arena())
		writeGame(&written[i], &c, world.Movement{})
	}
	return written[0].String() == written[1].String()
}
