package server

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Load applies the settings in a TOML file. A relative path in it is taken from
// the file's own folder. After an error, which names the file, the line and the
// key, c is as it was.
func (c *Config) Load(file string) error {
	root, err := readDocument(file)
	if err != nil {
		return err
	}
	loaded := *c
	known := []string{"movement", "weapons", "materials", "rig", "more_rigs"}
	for _, e := range table {
		known = append(known, e.Name)
	}
	if err := root.fields(known, func(name string, n node) (err error) {
		switch name {
		case "movement":
			return loaded.loadMovement(n)
		case "weapons":
			loaded.Rules.Weapons, err = loadWeapons(n)
		case "materials":
			loaded.Rules.Materials, err = loadMaterials(n)
		case "rig":
			return loaded.loadRig(n)
		case "more_rigs":
			return loaded.loadMoreRigs(n)
		default:
			return loaded.loadSetting(name, n)
		}
		return err
	}); err != nil {
		return err
	}
	*c = loaded
	return nil
}

// filesOf returns the fields in which a setting names files or folders at present.
func filesOf(v value) []*string {
	if paths, arePaths := v.(interface{ files() []*string }); arePaths {
		return paths.files()
	}
	return nil
}

func (c *Config) loadSetting(name string, n node) error {
	e, _ := find(name)
	v := e.value(new(Config))
	text, err := n.text(v)
	if err != nil {
		return n.errorf("%s: %w", name, err)
	}
	if err := c.Set(name, text); err != nil {
		return n.errorf("%w", err)
	}
	for _, file := range filesOf(e.value(c)) {
		if !filepath.IsAbs(*file) {
			*file = filepath.Join(filepath.Dir(n.file), *file)
		}
	}
	c.setOrigin(name, n.origin())
	return nil
}

// Write writes every setting that would be in force, as a commented TOML file that
// [Config.Load] reads. It leaves out the secrets. A default that follows the tick rate or the
// map, which it loads, is written as a comment, so that it goes on following.
func (c Config) Write(w io.Writer) error {
	if err := c.Check(); err != nil {
		return err
	}
	c = c.withDefaults()
	m, err := c.loadMap()
	if err != nil {
		return err
	}
	game, err := c.gameOn(m)
	if err != nil {
		return err
	}
	c.warnOfRig(game)
	var out writer
	atRate := Config{TickRate: c.TickRate}.withDefaults()
	for _, e := range table {
		v := e.value(&c)
		for _, file := range filesOf(v) {
			*file, err = filepath.Abs(*file)
			if err != nil {
				return err
			}
		}
		if e.Name == "aim_rate" || e.Name == "snapshot_rate" {
			out.entryUnlessUsual(e.Name, e.Help, v, e.value(&atRate))
		} else if !e.Secret {
			out.entry(e.Name, e.Help, v)
		}
	}
	writeGame(&out, &c, m.Movement())
	if out.err != nil {
		return out.err
	}
	_, err = io.WriteString(w, strings.TrimLeft(out.String(), "\n"))
	return err
}

// A writer builds a TOML file.
type writer struct {
	bytes.Buffer
	err error
}

// entry writes a key, after a blank line and a comment if it has help.
func (w *writer) entry(name, help string, v value) { w.entryUnlessUsual(name, help, v, nil) }

// entryUnlessUsual is like entry, but comments the key out if it has its usual value.
func (w *writer) entryUnlessUsual(name, help string, v, usual value) {
	if help != "" {
		fmt.Fprintf(w, "\n# %s\n", help)
	}
	if usual != nil && v.Get() == usual.Get() {
		fmt.Fprint(w, "# ")
	}
	plain := v.Get()
	if seed, ok := plain.(uint64); ok && seed>>63 != 0 {
		plain = fmt.Sprint(seed) // too large for TOML's integers
	}
	if err := toml.NewEncoder(w).Encode(map[string]any{name: plain}); err != nil {
		w.err = fmt.Errorf("writing %s: %w", name, err)
	}
}
