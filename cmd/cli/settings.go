package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/hindsight/hindsight/netcode/server"
)

// placeholders are shown in the help of a flag in place of its default.
var placeholders = map[string]string{"map": "FILE", "record": "DIR", "ban_file": "FILE", "rotation": "FILE,FILE", "token_public_key": "HEX"}

// knownSettings returns the named settings, or all of them if only is nil.
func knownSettings(only []string) []server.Setting {
	var settings []server.Setting
	for _, s := range server.KnownSettings() {
		if only == nil || slices.Contains(only, s.Name) {
			settings = append(settings, s)
		}
	}
	return settings
}

// newSettingFlags returns a flag for each of the named settings, or for all that
// are not secret. They are made from the server's own list, so the two cannot
// drift apart. Each is a *string or a *bool, which stays nil unless the flag is given.
func newSettingFlags(only []string) kong.Plugins {
	var fields []reflect.StructField
	for _, s := range knownSettings(only) {
		if s.Secret {
			continue
		}
		placeholder := cmp.Or(placeholders[s.Name], s.Default)
		kind := reflect.TypeFor[*string]()
		if s.Default == "false" {
			kind = reflect.TypeFor[*bool]()
		}
		tag := fmt.Sprintf("setting:%q name:%q help:%q placeholder:%q", s.Name, flagName(s.Name), s.Help, placeholder)
		fields = append(fields, reflect.StructField{Name: strings.ToUpper(s.Name), Type: kind, Tag: reflect.StructTag(tag)})
	}
	return kong.Plugins{reflect.New(reflect.StructOf(fields)).Interface()}
}

func flagName(setting string) string { return strings.ReplaceAll(setting, "_", "-") }

func variableName(setting string) string { return "HINDSIGHT_" + strings.ToUpper(setting) }

// applyFlags applies the flags that were given.
func applyFlags(c *server.Config, flags kong.Plugins) error {
	for field, value := range reflect.ValueOf(flags[0]).Elem().Fields() {
		if value.IsNil() {
			continue
		}
		name := strings.ToLower(field.Name)
		if err := c.Set(name, fmt.Sprint(value.Elem())); err != nil {
			return renameSetting("--"+flagName(name), name, err)
		}
	}
	return nil
}

// applyEnvironment applies the variables that are set and not empty, of the named
// settings or of all.
func applyEnvironment(c *server.Config, only []string) error {
	for _, s := range knownSettings(only) {
		text, err := readVariable(s)
		if err != nil {
			return err
		}
		if text == "" {
			continue
		}
		if err := c.Set(s.Name, text); err != nil {
			return renameSetting(variableName(s.Name), s.Name, err)
		}
	}
	return nil
}

func readVariable(s server.Setting) (string, error) {
	if s.Secret {
		return secret(s.Name)
	}
	return os.Getenv(variableName(s.Name)), nil
}

// renameSetting rewrites a setting's error to name the flag or variable that the user gave.
func renameSetting(source, setting string, err error) error {
	return fmt.Errorf("%s: %s", source, strings.TrimPrefix(err.Error(), setting+": "))
}

// mapNotGiven stands in Config.MapFile until a setting replaces it. No file has this name. An empty
// one would not do, since that is what the setting "arena" gives.
const mapNotGiven = "\x00"

// overlay returns a base configuration with a file, if one is named, the variables of the named settings or of
// all, and the flags laid over it, in that order.
func overlay(base server.Config, file string, only []string, flags kong.Plugins) (server.Config, error) {
	c := base
	c.MapFile = mapNotGiven
	if file != "" {
		if err := c.Load(file); err != nil {
			return base, err
		}
	}
	if err := applyEnvironment(&c, only); err != nil {
		return base, err
	}
	if err := applyFlags(&c, flags); err != nil {
		return base, err
	}
	if c.MapFile == mapNotGiven {
		c.MapFile = base.MapFile
	} else {
		c.Map = nil // it would win over the map that was given
	}
	return c, nil
}

// configure gathers a server's settings. Flags win over variables, variables over
// the file, and the file over the base.
func configure(base server.Config, file string, flags kong.Plugins) (server.Config, error) {
	c, err := overlay(base, file, nil, flags)
	if err != nil {
		return c, err
	}
	if c.Record == "" {
		dir, err := stateDir()
		if err != nil {
			return c, fmt.Errorf("there is no folder for recordings; give --record a folder, or off: %w", err)
		}
		c.Record = filepath.Join(dir, "recordings")
	}
	// With no state folder, bans last until the server stops.
	if dir, err := stateDir(); err == nil && c.BanFile == "" {
		c.BanFile = filepath.Join(dir, "bans.jsonl")
	}
	return c, c.Check()
}
