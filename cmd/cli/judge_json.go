package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hindsight/hindsight/netcode/server"
)

// A jsonObject is read key by key. The first error in its line is kept, with its
// path, and reading goes on with zero values, so a caller checks err once. Decoding
// into structs would take a missing key for zero, and two numbers for a vector.
type jsonObject struct {
	fields   map[string]any
	path     string // such as entities[2].hitboxes[0]
	firstErr *error // shared by all objects of one line
}

func parseJSONObject(line []byte) (o jsonObject, err error) {
	// encoding/json would replace invalid bytes in silence, and so change a shot's ID or a hitbox's name.
	if !utf8.Valid(line) {
		return o, errors.New("it is not UTF-8 text; save the file as UTF-8")
	}
	var value any
	d := json.NewDecoder(bytes.NewReader(line))
	d.UseNumber()
	err = d.Decode(&value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return o, fmt.Errorf("it is not JSON, at byte %d: %w", syntax.Offset, err)
	}
	if err != nil {
		return o, errors.New("the JSON is cut off; want a whole object on each line")
	}
	if _, err := d.Token(); !errors.Is(err, io.EOF) {
		return o, errors.New("there is more after the JSON; want one object on each line")
	}
	fields, ok := value.(map[string]any)
	if !ok {
		return o, fmt.Errorf("want an object, not %s", jsonKind(value))
	}
	return jsonObject{fields: fields, firstErr: new(error)}, nil
}

func (o jsonObject) err() error { return *o.firstErr }

func (o jsonObject) pathOf(key string) string { return strings.Trim(o.path+"."+key, ".") }

// fail records an error in a key's value, or in o itself if key is empty.
func (o jsonObject) fail(key, format string, args ...any) {
	if *o.firstErr != nil {
		return
	}
	*o.firstErr = fmt.Errorf(format, args...)
	if path := o.pathOf(key); path != "" {
		*o.firstErr = fmt.Errorf("%s: %w", path, *o.firstErr)
	}
}

// allowOnly fails if o has a key that is not listed.
func (o jsonObject) allowOnly(keys ...string) {
	var unknown []string
	for key := range o.fields {
		if !slices.Contains(keys, key) {
			unknown = append(unknown, key)
		}
	}
	if len(unknown) > 0 {
		key := slices.Min(unknown)
		if meant, found := server.Suggest(key, keys); found {
			o.fail("", "%.64q is not a key here; did you mean %q?", key, meant)
		} else {
			o.fail("", "%.64q is not a key here; the keys are %s", key, strings.Join(keys, ", "))
		}
	}
}

// has reports whether a key is there. Null counts as absent, since that is how
// many serialisers write an optional field.
func (o jsonObject) has(key string) bool { return o.fields[key] != nil }

func (o jsonObject) get(key string) any {
	if !o.has(key) {
		o.fail("", "%q is missing", key)
	}
	return o.fields[key]
}

func jsonField[T any](o jsonObject, key string) T { return jsonAs[T](o, key, o.get(key)) }

func jsonAs[T any](o jsonObject, key string, value any) T {
	v, ok := value.(T)
	if !ok {
		o.fail(key, "want %s, not %s", jsonKind(v), jsonKind(value))
	}
	return v
}

func jsonKind(value any) string {
	switch value.(type) {
	case bool:
		return "true or false"
	case json.Number:
		return "a number"
	case string:
		return "a string"
	case []any:
		return "an array"
	case map[string]any:
		return "an object"
	}
	return "null"
}

func (o jsonObject) object(key string) jsonObject {
	return jsonObject{fields: jsonField[map[string]any](o, key), path: o.pathOf(key), firstErr: o.firstErr}
}

// objects yields the objects of an array, until there is an error.
func (o jsonObject) objects(key string) iter.Seq[jsonObject] {
	return func(yield func(jsonObject) bool) {
		for i, value := range jsonField[[]any](o, key) {
			item := key + "[" + strconv.Itoa(i) + "]"
			fields := jsonAs[map[string]any](o, item, value)
			if o.err() != nil {
				return
			}
			if !yield(jsonObject{fields: fields, path: o.pathOf(item), firstErr: o.firstErr}) {
				return
			}
		}
	}
}

// choice returns the option that a string names, in any case.
func (o jsonObject) choice(key string, options ...string) string {
	text := jsonField[string](o, key)
	if !slices.Contains(options, strings.ToLower(text)) {
		hint := ""
		if meant, found := server.Suggest(text, options); found {
			hint = fmt.Sprintf("; the nearest is %q", meant)
		}
		o.fail(key, "%.64q is not one of %s%s", text, strings.Join(options, ", "), hint)
	}
	return strings.ToLower(text)
}

func (o jsonObject) number(key string, lo, hi float64) float64 {
	return o.asNumber(key, o.get(key), lo, hi)
}

// asNumber checks that value, which came from key, is a number from lo to hi.
func (o jsonObject) asNumber(key string, value any, lo, hi float64) float64 {
	text := jsonAs[json.Number](o, key, value)
	x, err := text.Float64()
	switch {
	case err != nil:
		o.fail(key, "%.32s is too large for a 64-bit float", text)
	case x < 0 && lo == 0:
		o.fail(key, "%.32s is negative; want 0 or more", text)
	case x < lo || x > hi:
		o.fail(key, "%.32s is out of range; want %g to %g", text, lo, hi)
	}
	return x
}

// whole reads a whole number, which may be written as 100.0 or 1e2.
func (o jsonObject) whole(key string, lo, hi int64) int64 {
	return o.asWhole(key, o.get(key), lo, hi)
}

// asWhole is like asNumber, for a whole number.
func (o jsonObject) asWhole(key string, value any, lo, hi int64) int64 {
	text := jsonAs[json.Number](o, key, value)
	n, err := text.Int64()
	isWhole := err == nil
	if !isWhole {
		x, _ := text.Float64() // out of range gives an infinity, which fails the next test
		if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
			n = int64(x)
			isWhole = true
		}
	}
	if !isWhole || n < lo || n > hi {
		o.fail(key, "%.32s is not a whole number from %d to %d", text, lo, hi)
	}
	return n
}

// numbers fills dst from an array of just that length.
func (o jsonObject) numbers(key string, dst []float64, lo, hi float64) {
	values := jsonField[[]any](o, key)
	if len(values) != len(dst) {
		o.fail(key, "want %d numbers, not %d", len(dst), len(values))
		return
	}
	for i, value := range values {
		dst[i] = o.asNumber(key, value, lo, hi)
	}
}
