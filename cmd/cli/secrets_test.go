package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASecretIsReadInAnyEncodingUpToItsLimit(t *testing.T) {
	longest := strings.Repeat("x", maxSecret)
	for name, enc := range encodings {
		// An empty want stands for an error.
		for text, want := range map[string]string{"sésame\r\n": "sésame", longest: longest, longest + "x": "", "\r\n": ""} {
			data, err := enc.NewEncoder().Bytes([]byte(text))
			if err != nil {
				t.Fatal(err)
			}
			file := filepath.Join(t.TempDir(), "secret")
			if err := os.WriteFile(file, data, 0o600); err != nil {
				t.Fatal(err)
			}
			got, err := readSecret(file)
			if got != want || (err != nil) != (want == "") {
				t.Errorf("%s, %.20q: got %.20q, %v; want %.20q", name, text, got, err, want)
			}
		}
	}
}
