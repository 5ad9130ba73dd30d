package cli

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/pelletier/go-toml/v2"

	"github.com/hindsight/hindsight/netcode/server"
)

// showDefaults makes the help of the flags from newSettingFlags show the values that a base configuration sets.
func showDefaults(flags []*kong.Flag, base server.Config) {
	values := settingValues(base)
	for _, s := range server.KnownSettings() {
		value := values[s.Name]
		if value == "" || value == s.Default {
			continue
		}
		for _, flag := range flags {
			if flag.Tag.Get("setting") != s.Name {
				continue
			}
			flag.PlaceHolder = value
			if flag.IsBool() {
				flag.Help += fmt.Sprintf(" On by default; --%s=false turns it off.", flag.Name)
			}
		}
	}
}

// commentedKey matches a key that [server.Config.Write] comments out, since its value follows another's.
var commentedKey = regexp.MustCompile(`(?m)^# (\w+ = )`)

// settingValues returns a configuration's settings as text, by name and without the secrets. It
// returns nil if the configuration fails its check.
func settingValues(c server.Config) map[string]string {
	// Write would load the map, make paths absolute, and insist on settings that are often left to
	// variables. So it is not given these.
	values := map[string]string{
		"map": c.MapFile, "record": c.Record, "ban_file": c.BanFile, "rotation": strings.Join(c.Rotation, ","),
		"rcon": c.RCON, "web_cert": c.WebCert, "web_key": c.WebKey,
	}
	c.MapFile = ""
	c.RCON = ""
	c.WebCert = ""
	c.WebKey = ""
	c.Logger = slog.New(slog.DiscardHandler)
	var file strings.Builder
	if c.Write(&file) != nil {
		return nil
	}
	var written map[string]any
	if toml.Unmarshal([]byte(commentedKey.ReplaceAllString(file.String(), "$1")), &written) != nil {
		return nil
	}
	for name, value := range written {
		if _, has := values[name]; !has {
			values[name] = fmt.Sprint(value)
		}
	}
	return values
}

// dialAddress returns the address at which this machine reaches a listener. It returns
// fallback if listen is empty, off or has no fixed port.
func dialAddress(listen, fallback string) string {
	host, port, err := net.SplitHostPort(listen)
	if err != nil || port == "0" {
		return fallback
	}
	if net.ParseIP(host).IsUnspecified() {
		host = ""
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port)
}
