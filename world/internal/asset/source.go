// Package asset opens the files of levels and models, within a limit, and quotes from them in errors.
package asset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the most that is read for one level or model, over all of its files.
const MaxBytes = 1 << 30

// A Source is an open file, and the way to the files that it refers to. A reader
// calls either Binary or Text, once.
type Source struct {
	// Kind is what errors call the content, such as "level".
	Kind string
	// content ends at the size that was checked against MaxBytes, even if the file grows.
	content *io.SectionReader
	Close   func()
	// Sibling reads a binary file by its path from this file's folder, which it never
	// leaves, even through a symbolic link.
	Sibling func(name string) ([]byte, error)
}

// Open opens a file of a kind, which the caller must close.
func Open(path, kind string) (Source, error) {
	left := byteBudget{kind: kind, bytes: MaxBytes}
	src, err := left.open(path, os.Stat, os.Open)
	if err != nil {
		return Source{}, err
	}
	src.Sibling = func(name string) ([]byte, error) {
		root, err := os.OpenRoot(filepath.Dir(path))
		if err != nil {
			return nil, err
		}
		defer func() { _ = root.Close() }()
		sibling, err := left.open(name, root.Stat, root.Open)
		if err != nil {
			return nil, err
		}
		defer sibling.Close()
		return sibling.Binary()
	}
	return src, nil
}

// InMemory returns a source with the given content and no other files beside it.
func InMemory(data []byte, kind string) Source {
	return Source{
		Kind: kind, content: io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))),
		Close: func() {}, Sibling: func(string) ([]byte, error) { return nil, fs.ErrNotExist },
	}
}

// HasPrefix reports whether the file starts with the given bytes.
func (s Source) HasPrefix(prefix string) bool {
	start := make([]byte, len(prefix))
	n, _ := s.content.ReadAt(start, 0) // reading the whole file reports any error
	return string(start[:n]) == prefix
}

// Binary returns the whole file, byte for byte.
func (s Source) Binary() ([]byte, error) {
	data := make([]byte, s.content.Size())
	if _, err := io.ReadFull(s.content, data); err != nil {
		return nil, withoutPath(err)
	}
	return data, nil
}

// Text returns the whole file as UTF-8.
func (s Source) Text() ([]byte, error) { return DecodeText(s.content, s.content.Size()) }

// DecodeText reads size bytes of text. It drops a byte-order mark, and converts the text
// to UTF-8 if the mark is that of UTF-16.
func DecodeText(r io.Reader, size int64) ([]byte, error) {
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := text.ReadFrom(transform.NewReader(r, unicode.BOMOverride(transform.Nop))); err != nil {
		return nil, withoutPath(err)
	}
	return text.Bytes(), nil
}

// A byteBudget is the number of bytes that may still be read for a level or a model.
type byteBudget struct {
	kind  string
	bytes int64
}

// open opens a file and takes its size from the budget. A file that is too large is refused
// before any of it is read. The errors leave it to the caller to name the file.
func (b *byteBudget) open(
	name string, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error),
) (Source, error) {
	// Opening a named pipe would block, so stat comes first.
	info, err := stat(name)
	switch {
	case err != nil:
		return Source{}, withoutPath(err)
	case !info.Mode().IsRegular():
		return Source{}, errors.New("it is a folder or a special file; want a regular file")
	case info.Size() == 0:
		return Source{}, errors.New("the file is empty")
	case info.Size() > b.bytes:
		return Source{}, fmt.Errorf("the file has %d bytes, and a %s may have %d in all; export it without textures",
			info.Size(), b.kind, MaxBytes)
	}
	b.bytes -= info.Size()

	f, err := open(name)
	if err != nil {
		return Source{}, withoutPath(err)
	}
	src := Source{Kind: b.kind, content: io.NewSectionReader(f, 0, info.Size()), Close: func() { _ = f.Close() }}
	if src.HasPrefix("version https://git-lfs.") {
		src.Close()
		return Source{}, errors.New("the file is a Git LFS pointer; fetch its content with git lfs pull")
	}
	return src, nil
}

func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
