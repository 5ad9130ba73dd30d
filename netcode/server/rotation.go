package server

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/play/match"
)

// maxRotation is the most maps in a rotation.
const maxRotation = 64

// A mapList is map files, or the built-in arena, with commas between them.
type mapList struct{ field *[]string }

func (v mapList) Get() any { return strings.Join(*v.field, ",") }

func (v mapList) Set(text string) error {
	*v.field = nil
	for file := range strings.SplitSeq(text, ",") {
		file = strings.TrimSpace(file)
		if strings.EqualFold(file, arenaName) {
			file = arenaName
		}
		if file != "" && !strings.EqualFold(text, Off) {
			*v.field = append(*v.field, file)
		}
	}
	return nil
}

func (v mapList) Check() error {
	if len(*v.field) > maxRotation {
		return fmt.Errorf("it has %d maps; the limit is %d", len(*v.field), maxRotation)
	}
	if i := slices.IndexFunc(*v.field, func(file string) bool { return strings.Contains(file, ",") }); i >= 0 {
		return fmt.Errorf("%.200q has a comma, which stands between two maps", (*v.field)[i])
	}
	return nil
}

// files gives the list memory of its own, since copies of its Config share it.
func (v mapList) files() (files []*string) {
	*v.field = slices.Clone(*v.field)
	for i, file := range *v.field {
		if file != arenaName {
			files = append(files, &(*v.field)[i])
		}
	}
	return files
}

// mapFileOf returns the [Config.MapFile] for an entry of a rotation.
func mapFileOf(entry string) string {
	if entry == arenaName {
		return ""
	}
	return entry
}

// onMap returns a setup on a map of its rotation.
func (s *Server) onMap(was *setup, entry string) (*setup, error) {
	next, err := s.setupAfter(was, &change{values: map[string]string{"map": entry}, reload: was.Map != nil}, nil)
	if err != nil {
		return nil, fmt.Errorf("rotation: %w", err)
	}
	return next, nil
}

// checkRotation loads each map of a setup's rotation, so that a mistake is found before the match that needs it.
func (s *Server) checkRotation(with *setup) error {
	for _, entry := range with.Rotation {
		if _, err := s.onMap(with, entry); err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) checkNewRotation(was, next *setup) error {
	if slices.Equal(was.Rotation, next.Rotation) {
		return nil
	}
	return s.checkRotation(next)
}

// rotateSoon is for the end of a match. It has the next map loaded off the tick. The caller holds the room's lock.
func (m *Match) rotateSoon() {
	ended := m.room.Match()
	was := m.setup.Load()
	if len(was.Rotation) == 0 {
		return
	}
	ended.AwaitMap(true)
	m.server.background(func() { m.rotate(ended, was) })
}

// rotate goes on from a setup's map to the next of the rotation that can be loaded, unless an admin has changed the map.
func (m *Match) rotate(ended *match.Match, endedOn *setup) {
	s := m.server
	s.changing.Lock()
	defer s.changing.Unlock()
	defer m.room.Do(func() { ended.AwaitMap(false) })
	was := m.setup.Load()
	if was.playable.Game != endedOn.playable.Game {
		return
	}
	// A map may be in the list twice, so the search for the one in play starts where the rotation last was.
	count := len(was.Rotation)
	at := -1
	for i := range count {
		if candidate := (m.rotatedTo + i) % count; mapFileOf(was.Rotation[candidate]) == was.MapFile && was.Map == nil {
			at = candidate
			break
		}
	}
	for range count {
		at = (at + 1) % count
		next, err := s.onMap(was, was.Rotation[at])
		if err != nil {
			m.observer.log.Error("a map of the rotation is passed over", "error", err)
			continue
		}
		m.rotatedTo = at
		m.apply(next)
		s.logChange(&change{source: "rotation"}, was, next, "match", m.Name())
		return
	}
}
