package replay

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
)

// ListRecordings returns the recordings at some paths, the earliest first. A path is a recording, or a folder to search with all
// of its folders. Other files in a folder are passed over, unless their names end in .hsr. A recording that several
// paths or links lead to is listed once, under the first.
//
// With an error, it also returns the recordings that it did find.
func ListRecordings(paths ...string) (files []string, err error) {
	started := map[string]int64{}
	listed := map[string]bool{}
	var failures []error
	for _, root := range paths {
		root = filepath.Clean(root)
		if info, err := os.Stat(root); err == nil && info.IsDir() {
			root += string(filepath.Separator) // so that a link to a folder is followed
		}
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				failures = append(failures, err)
			} else if date, isRecording := identify(path, entry); isRecording || path == root && !entry.IsDir() {
				if resolved := resolve(path); !listed[resolved] {
					listed[resolved] = true
					started[path] = date
				}
			}
			return nil
		})
	}
	for file := range started {
		files = append(files, file)
	}
	slices.SortFunc(files, func(a, b string) int { return cmp.Or(cmp.Compare(started[a], started[b]), cmp.Compare(a, b)) })
	return files, errors.Join(failures...)
}

// resolve returns a file's absolute path, with no link in it, as far as that can be found.
func resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path
}

// identify reports whether a file is a recording, or is named as one. It returns when it began, or zero if it is damaged.
func identify(path string, entry fs.DirEntry) (started int64, isRecording bool) {
	if info, err := os.Stat(path); entry.IsDir() || err != nil || !info.Mode().IsRegular() {
		return 0, false
	}
	err := skim(path, func(header *record.Header, _ *archive.Reader, _ []byte) error {
		started = header.Started
		return nil
	})
	return started, err == nil || errors.Is(err, ErrDamaged) || strings.EqualFold(filepath.Ext(path), ".hsr")
}
