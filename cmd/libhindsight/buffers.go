//go:build cgo

package main

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
	"unsafe"
)

var (
	errNullPointer = errors.New("null pointer")
	errShortBuffer = errors.New("short buffer")
)

// A size or a count above its limit is a mistake, such as -1 or two swapped arguments.
const (
	maxStructSize = 1 << 16
	maxItems      = 1 << 24
)

// An array is a run of structs in the caller's memory. A caller that was built with another version
// of hindsight.h has a longer or shorter T, so items are copied by bytes, and need not be aligned.
type array[T any] struct {
	name        string
	first       unsafe.Pointer
	size, count int
}

// arrayAt checks a pointer, a struct's size and a count. Its errors call the argument by name.
func arrayAt[T any, N ~uint32 | ~uint64](name string, first *T, size, count N) (a array[T], err error) {
	switch least := N(firstPublishedSize(first)); {
	case count == 0:
	case first == nil:
		return a, nullPointer(name)
	case size < least:
		return a, fmt.Errorf("%w: %s has a size of %d; want its sizeof, at least %d", errShortBuffer, name, size, least)
	case size > maxStructSize:
		return a, fmt.Errorf("%s has a size of %d; want the sizeof one struct", name, size)
	case count > maxItems:
		return a, fmt.Errorf("%s has a length of %d; the limit is %d", name, count, maxItems)
	}
	return array[T]{name: name, first: unsafe.Pointer(first), size: int(size), count: int(count)}, nil
}

func nullPointer(name string) error { return fmt.Errorf("%w: %s", errNullPointer, name) }

func (a array[T]) bytes(i int) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(a.first, i*a.size)), a.size)
}

func bytesOf[T any](v *T) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(v)), unsafe.Sizeof(*v)) }

func (a array[T]) get(i int) (v T, err error) {
	given := a.bytes(i)
	known := copy(bytesOf(&v), given)
	if slices.ContainsFunc(given[known:], func(b byte) bool { return b != 0 }) {
		return v, fmt.Errorf("%s sets a field that this version of the library lacks", a.name)
	}
	return v, nil
}

func (a array[T]) set(i int, v T) {
	given := a.bytes(i)
	known := copy(given, bytesOf(&v))
	clear(given[known:])
}

// readStruct returns one of the caller's structs.
func readStruct[T any, N ~uint32 | ~uint64](name string, p *T, size N) (v T, err error) {
	a, err := arrayAt(name, p, size, 1)
	if err != nil {
		return v, err
	}
	return a.get(0)
}

// writeStruct sets one of the caller's structs to what produce returns, even with an error.
// It checks the pointer first, so that a bad pointer cannot cost the caller a shot or an event.
func writeStruct[T any, N ~uint32 | ~uint64](name string, p *T, size N, produce func() (T, error)) error {
	a, err := arrayAt(name, p, size, 1)
	if err != nil {
		return err
	}
	v, err := produce()
	a.set(0, v)
	return err
}

// writeNumber sets one of the caller's numbers to what produce returns. As hindsight.h says under
// "Status", it changes nothing if the error is one for a status below zero.
func writeNumber[T ~int32 | ~int64 | ~float64](name string, p *T, produce func() (T, error)) error {
	if p == nil {
		return nullPointer(name)
	}
	v, err := produce()
	if statusOf(err) >= 0 {
		*p = v
	}
	return err
}

// writeList converts items into the caller's array, as hindsight.h says under "Lists".
func writeList[T, S any, N ~uint32 | ~uint64](
	name string, first *T, size, capacity N, count *N, items []S, convert func(S) T,
) error {
	a, err := arrayAt(name, first, size, capacity)
	if err != nil {
		return err
	}
	if count == nil {
		return nullPointer("count")
	}
	*count = N(len(items))
	if *count > capacity {
		return fmt.Errorf("%w: %s has room for %d of %d", errShortBuffer, name, capacity, len(items))
	}
	for i, item := range items {
		a.set(i, convert(item))
	}
	return nil
}

// readText reads a C string from a field of fixed size.
func readText[B ~int8 | ~uint8](name string, field []B) (string, error) {
	end := slices.Index(field, 0)
	if end < 0 {
		return "", fmt.Errorf("%s does not end within %d bytes", name, len(field))
	}
	return string(unsafe.Slice((*byte)(unsafe.Pointer(&field[0])), end)), nil
}

// setText copies s and a zero byte into a field, which must not be empty. It cuts s between
// characters if need be, and reports whether all of s fit.
func setText[B ~int8 | ~uint8](field []B, s string) bool {
	end := min(len(s), len(field)-1)
	for end > 0 && end < len(s) && !utf8.RuneStart(s[end]) {
		end--
	}
	for i := range end {
		field[i] = B(s[i])
	}
	field[end] = 0
	return end == len(s)
}
