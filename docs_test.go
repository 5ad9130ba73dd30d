package hindsight_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")

func TestTheGuideQuotesItsGameAsItIs(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	var source strings.Builder
	names, _ := filepath.Glob("docs/hill/*.go")
	for _, name := range names {
		source.WriteString(read(name))
	}
	blocks := goBlock.FindAllStringSubmatch(read("docs/logic.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the guide has no Go")
	}
	for _, block := range blocks {
		if !strings.Contains(source.String(), block[1]) {
			t.Errorf("docs/logic.md has this, and docs/hill does not:\n%s", block[1])
		}
	}
}
