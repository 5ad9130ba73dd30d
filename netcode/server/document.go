package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
)

// maxFileSize is the size of the largest config file.
const maxFileSize = 1 << 20

// maxKeys bounds the keys of a config file, since the decoder's time grows with their square. The largest rig and
// every setting take under half of it.
const maxKeys = 5000

// maxPath is longer than the path of any key that means something. Keys are not
// located beyond it, which would take memory by the square of their length.
const maxPath = 128

// A document is a parsed config file, which knows where each key stands.
type document struct {
	file string
	// lines is by path, such as weapons.0.damage.
	lines map[string]int
}

// A node is one value of a document.
type node struct {
	*document
	path  string
	value any
}

func readDocument(file string) (node, error) {
	data, err := readConfig(file)
	if err != nil {
		return node{}, err
	}
	if countKeys(data) > maxKeys {
		return node{}, fmt.Errorf("%s: the file has more than %d keys, which no config needs", file, maxKeys)
	}
	var values map[string]any
	if err := toml.Unmarshal(data, &values); err != nil {
		return node{}, explainSyntax(file, data, err)
	}
	d := &document{file, map[string]int{}}
	d.locate(data)
	return node{document: d, value: values}, nil
}

func readConfig(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, fmt.Errorf("reading the config: %w", err)
	}
	text := transform.NewReader(f, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, maxFileSize+1))
	err = errors.Join(err, f.Close())
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading the config: %w", err)
	case len(data) > maxFileSize:
		return nil, fmt.Errorf("%s: the file is larger than %d bytes", file, maxFileSize)
	case bytes.IndexByte(data, 0) >= 0:
		return nil, fmt.Errorf("%s: the file is not text; save it as UTF-8", file)
	}
	return data, nil
}

// countKeys counts the keys before any mistake in the syntax. Each part of a dotted key counts.
func countKeys(data []byte) (count int) {
	var p unstable.Parser
	p.Reset(data)
	for p.NextExpression() {
		count += keysIn(p.Expression())
	}
	return count
}

func keysIn(n *unstable.Node) (count int) {
	if n.Kind == unstable.Key {
		return 1
	}
	for children := n.Children(); children.Next(); {
		count += keysIn(children.Node())
	}
	return count
}

// assignment matches a line that sets a key, and captures a value that looks like
// text without its quotes.
var assignment = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*([^"'\[{#]*[a-zA-Z:/][^"']*$)?`)

var unprintable = regexp.MustCompile(`\pC`)

func explainSyntax(file string, data []byte, err error) error {
	// The decoder names keys as they are, and a quoted one may hold anything.
	text := unprintable.ReplaceAllStringFunc(strings.TrimPrefix(err.Error(), "toml: "), explain.Plain)
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fmt.Errorf("%s: %s", file, text)
	}
	line, _ := syntax.Position()
	if lines := strings.Split(string(data), "\n"); line >= 1 && line <= len(lines) {
		if parts := assignment.FindStringSubmatch(lines[line-1]); parts != nil {
			text = parts[1] + ": " + text
			if parts[2] != "" {
				text += `; text and durations go in quotes, as in window = "200ms"`
			}
		}
	}
	return fmt.Errorf("%s:%d: %s", file, line, text)
}

// locate walks the keys once more, since the decoder tells no positions. What is
// inside a value, such as an inline table, has the line of that value's key.
func (d *document) locate(data []byte) {
	var p unstable.Parser
	var table string
	counts := map[string]int{} // of each array of tables so far
	line := 1
	counted := 0 // how far into data the lines have been counted
	p.Reset(data)
	for p.NextExpression() {
		e := p.Expression()
		path := ""
		if e.Kind == unstable.KeyValue {
			path = table
		}
		for keys := e.Key(); keys.Next() && len(path) < maxPath; {
			at := int(keys.Node().Raw.Offset)
			line += bytes.Count(data[counted:at], []byte("\n"))
			counted = at
			path = join(path, string(keys.Node().Data))
			if d.lines[path] == 0 {
				d.lines[path] = line
			}
			if e.Kind == unstable.ArrayTable && keys.IsLast() {
				counts[path]++
				d.lines[join(path, strconv.Itoa(counts[path]-1))] = line
			}
			if counts[path] > 0 {
				path = join(path, strconv.Itoa(counts[path]-1))
			}
		}
		if e.Kind != unstable.KeyValue {
			table = path
		}
	}
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (n node) line() int {
	path := n.path
	for n.lines[path] == 0 && strings.Contains(path, ".") {
		path = path[:strings.LastIndexByte(path, '.')]
	}
	return n.lines[path]
}

// origin returns the file and the line, as the start of an error.
func (n node) origin() string { return fmt.Sprintf("%s:%d: ", n.file, n.line()) }

func (n node) errorf(format string, args ...any) error {
	return fmt.Errorf("%s%w", n.origin(), fmt.Errorf(format, args...))
}

// fields calls visit with each key of a table, in the order of the file and in
// its usual spelling. The keys must be among the given ones.
func (n node) fields(known []string, visit func(name string, value node) error) error {
	values, ok := n.value.(map[string]any)
	if !ok {
		return n.errorf("%s: want a table, as [%[1]s] starts", n.path)
	}
	child := func(key string) node { return node{n.document, join(n.path, key), values[key]} }
	keys := slices.Sorted(maps.Keys(values))
	slices.SortStableFunc(keys, func(a, b string) int { return child(a).line() - child(b).line() })
	seen := map[string]int{}
	for _, key := range keys {
		name := normal(key)
		value := child(key)
		if !slices.Contains(known, name) {
			return value.errorf("%w", unknown(key, n.path, known))
		}
		if first, twice := seen[name]; twice {
			return value.errorf("%s: it is already set on line %d", name, first)
		}
		seen[name] = value.line()
		if err := visit(name, value); err != nil {
			return err
		}
	}
	return nil
}

// items returns the tables of a list.
func (n node) items(most int) ([]node, error) {
	values, ok := n.value.([]any)
	if !ok || len(values) == 0 || len(values) > most {
		return nil, n.errorf("%s: want a list of 1 to %d tables, each of which [[%[1]s]] starts", n.path, most)
	}
	items := make([]node, len(values))
	for i, v := range values {
		items[i] = node{n.document, join(n.path, strconv.Itoa(i)), v}
	}
	return items, nil
}

// text returns a value as [settings.Value.Set] takes it.
func (n node) text(into value) (string, error) {
	_, wantVector := into.(vector)
	_, wantPattern := into.(pattern)
	switch items := n.value.(type) {
	case string, int64, float64, bool:
		return fmt.Sprint(n.value), nil
	case []any:
		if wantVector || wantPattern {
			return fmt.Sprint(n.value), nil
		}
		switch into.(type) {
		case origins, mapList:
			var texts []string
			for _, item := range items {
				texts = append(texts, fmt.Sprint(item))
			}
			return strings.Join(texts, ","), nil
		}
	}
	return "", errors.New("want one text or number")
}
