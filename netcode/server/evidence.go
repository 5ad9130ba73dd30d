package server

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
	"github.com/hindsight/hindsight/netcode/replay"
)

// A match holds only its latest shots in memory. The methods here reach the others through its recordings.

// maxFiles is how many of a match's recordings admins can search.
const maxFiles = 32

// A fileList has the names of the latest recordings that have a match's shots, the oldest first.
type fileList struct {
	names []string
	// current is the index of the first recording of the match in play, rather than of one before it.
	current int
}

// note adds the recording that has the latest shot, unless it is the newest in the list already.
func (l *fileList) note(name string) {
	if name == "" || len(l.names) > 0 && l.names[len(l.names)-1] == name {
		return
	}
	if len(l.names) == maxFiles {
		l.names = l.names[1:]
		l.current = max(l.current-1, 0)
	}
	l.names = append(l.names, name)
}

func (l *fileList) endMatch() { l.current = len(l.names) }

// files returns the paths of the match's recordings, and the index of the first that is of the match in play.
func (m *Match) files() (paths []string, current int) {
	m.doUnlessStuck(func() {
		for _, name := range m.observer.files.names {
			paths = append(paths, m.server.recordings.pathOf(name))
		}
		current = m.observer.files.current
	})
	return paths, current
}

// verdictsAfter returns the shots in memory whose serial numbers follow one.
func (m *Match) verdictsAfter(after uint64) []admin.FeedLine {
	verdicts := []admin.FeedLine{}
	zero := m.server.dateAtZero()
	m.doUnlessStuck(func() {
		for serial := range m.observer.verdicts.After(after) {
			v, note := m.observer.verdicts.Get(serial)
			summary := v.Summary()
			summary.Recording = note.recording
			summary.Date = zero.Add(note.firedAt).UTC().Round(time.Millisecond)
			summary.Match = m.Name()
			verdicts = append(verdicts, admin.FeedLine{Summary: summary, Serial: serial})
		}
	})
	for i := range verdicts {
		verdicts[i].Recording = m.server.recordings.pathOf(verdicts[i].Recording)
	}
	return verdicts
}

func (c control) Date() time.Time { return c.date() }

func (c control) FindShots(search admin.Search) (found []admin.FeedLine) {
	for _, m := range c.scope() {
		found = append(found, m.findShots(&search)...)
	}
	if len(c.scope()) > 1 {
		slices.SortStableFunc(found, func(a, b admin.FeedLine) int { return a.Date.Compare(b.Date) })
	}
	return latest(found, search.Limit)
}

func latest[T any](items []T, limit int) []T { return items[max(len(items)-limit, 0):] }

// findShots returns the latest of the match's shots that a search picks, the oldest first.
func (m *Match) findShots(search *admin.Search) []admin.FeedLine {
	filter := &search.Filter
	limit := search.Limit
	held := m.verdictsAfter(search.After)
	if len(held) == 0 {
		return nil
	}
	oldest := held[0]
	found := slices.DeleteFunc(held, func(s admin.FeedLine) bool {
		return !filter.Covers(s.Date) || !filter.HasShooter(s.Player) || !filter.HasOutcome(&s.Summary)
	})
	if oldest.Serial == search.After+1 {
		return latest(found, limit)
	}
	files, _ := m.files()
	// The files after the one that has the oldest shot in memory add nothing.
	if i := slices.Index(files, oldest.Recording); i >= 0 {
		files = files[:i+1]
	}
	for _, file := range slices.Backward(files) {
		if len(found) >= limit {
			break
		}
		found = append(m.server.findInFile(file, filter, limit-len(found), &oldest), found...)
	}
	return latest(found, limit)
}

// findInFile returns the latest shots in a recording that meet a filter, and were judged before another. A file that is
// being written ends early, and one may have been deleted, so it takes what there is.
func (s *Server) findInFile(file string, filter *explain.Filter, limit int, before *admin.FeedLine) (found []admin.FeedLine) {
	s.reading.Lock()
	defer s.reading.Unlock()
	for shot, err := range replay.Find(file, replay.Query(*filter)) {
		if err != nil || file == before.Recording && shot.ID >= before.Shot {
			break
		}
		line := admin.FeedLine{Summary: *explain.SummaryOfRecorded(shot)}
		line.Date = shot.Date.Round(time.Millisecond)
		line.Match = shot.Match
		line.Recording = file
		found = append(latest(found, limit-1), line)
	}
	return found
}

var errNotHeld = errors.New("the server no longer holds it in memory, and has no recording of it")

func (c control) Case(place admin.ShotPlace) (found *explain.Case, err error) {
	m := c.selectedMatch()
	if m == nil {
		return nil, errNotHeld
	}
	name := ""
	if place.Recording != "" {
		name = filepath.Base(place.Recording)
	}
	m.doUnlessStuck(func() { found = m.observer.findCase(place.Serial, name, place.Shot) })
	if found != nil {
		return found, nil
	}
	files, _ := m.files()
	file := c.recordings.pathOf(name)
	if name == "" || !slices.Contains(files, file) {
		return nil, errNotHeld
	}
	return c.readCase(file, place.Shot)
}

// findCase returns a copy of the case with a serial number or, if that is zero, of the latest with a recording and an ID.
func (o *observer) findCase(serial uint64, recording string, id int) *explain.Case {
	if serial == 0 {
		for held := range o.verdicts.After(0) {
			if v, note := o.verdicts.Get(held); v.ID == id && note.recording == recording {
				serial = held
			}
		}
	}
	if v, _ := o.verdicts.Get(serial); v != nil {
		return v.Clone()
	}
	return nil
}

func (s *Server) readCase(file string, id int) (*explain.Case, error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	r, err := replay.Open(file)
	if err != nil {
		return nil, err
	}
	for shot, err := range r.Shots() {
		if err != nil {
			return nil, err
		}
		if shot.ID == id {
			return explain.CaseOfRecorded(shot), nil
		}
	}
	return nil, fmt.Errorf("%s has no shot %d", file, id)
}

// Advice recommends settings from the recordings of the match in play, in each room of the scope.
func (c control) Advice() (any, error) {
	if c.recordings.writer == nil {
		return nil, errors.New("the curve is worked out from the match's recording, and the setting record is off")
	}
	// Each recording takes about a second.
	const maxRead = 8
	var files []string
	for _, m := range c.scope() {
		all, current := m.files()
		files = append(files, all[current:]...)
	}
	advisor, _ := replay.NewAdvisor() // its own windows are valid
	c.reading.Lock()
	defer c.reading.Unlock()
	for _, file := range latest(files, maxRead) {
		if r, err := replay.Open(file); err == nil {
			_ = advisor.Add(r) // the file that is being written ends early
		}
	}
	return advisor.Advice(), nil
}
