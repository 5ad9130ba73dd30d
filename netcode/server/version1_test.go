package server

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAConfigOfVersion1LoadsWhole(t *testing.T) {
	const file = "testdata/version1.toml"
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
		"admin_token": c.AdminToken == "a-token", "rcon_password": c.RCONPassword == "a-password",
		"private_key": bytes.Equal(c.PrivateKey, bytes.Repeat([]byte{1}, 32)), "token_key": bytes.Equal(c.TokenKey, bytes.Repeat([]byte{2}, 32)),
	}
	paths := map[string]string{"web_cert": c.WebCert, "web_key": c.WebKey, "record": c.Record, "map": c.MapFile}
	lines := strings.Split(written.String(), "\n")
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		key, value, isSetting := strings.Cut(line, " = ")
		if isSetting && !secrets[key] && paths[key] != filepath.Join("testdata", strings.Trim(value, "'")) && !slices.Contains(lines, line) {
			t.Errorf("this was lost: %s", line)
		}
	}
}
