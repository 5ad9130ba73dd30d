package server

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// releasedConfigs are never rewritten. Each has the keys that its release added.
var releasedConfigs = []string{"testdata/version1.toml", "testdata/release2.toml"}

func TestReleasedConfigsLoadWhole(t *testing.T) {
	for _, file := range releasedConfigs {
		t.Run(file, func(t *testing.T) { wantLoadedWhole(t, file) })
	}
}

func TestEverySettingIsInAReleasedConfig(t *testing.T) {
	var text string
	for _, file := range releasedConfigs {
		text += "\n" + string(must(os.ReadFile(file)))
	}
	for _, setting := range KnownSettings() {
		if !strings.Contains(text, "\n"+setting.Name+" = ") {
			t.Errorf("add %s to the fixture of the next release", setting.Name)
		}
	}
}

func wantLoadedWhole(t *testing.T, file string) {
	t.Helper()
	var c Config
	var written strings.Builder
	text, err := os.ReadFile(file)
	if err == nil {
		err = c.Load(file)
	}
	if err == nil {
		err = c.Write(&written)
	}
	if err != nil {
		t.Fatal(err)
	}
	secrets := map[string]bool{
		"admin_token": c.AdminToken == "a-token", "rcon_password": c.RCONPassword == "a-password", "password": c.Password == "sesame",
		"private_key": bytes.Equal(c.PrivateKey, bytes.Repeat([]byte{1}, 32)), "token_key": bytes.Equal(c.TokenKey, bytes.Repeat([]byte{2}, 32)),
	}
	paths := map[string]string{"web_cert": c.WebCert, "web_key": c.WebKey, "record": c.Record, "map": c.MapFile, "ban_file": c.BanFile}
	lines := strings.Split(written.String(), "\n")
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		key, value, isSetting := strings.Cut(line, " = ")
		// A model's path is written in full. The hitboxes and the clips show that it was read.
		if isSetting && key != "model" && !secrets[key] && paths[key] != filepath.Join("testdata", strings.Trim(value, "'")) && !slices.Contains(lines, line) {
			t.Errorf("this was lost: %s", line)
		}
	}
}
