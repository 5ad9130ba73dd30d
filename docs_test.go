package hindsight_test

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")

func readText(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestTheGuidesQuoteTheirGamesAsTheyAre(t *testing.T) {
	for page, folder := range map[string]string{"docs/studio/logic.md": "docs/studio/hill", "docs/studio/rounds.md": "docs/studio/rounds"} {
		var source strings.Builder
		names, _ := filepath.Glob(folder + "/*.go")
		for _, name := range names {
			source.WriteString(readText(t, name))
		}
		blocks := goBlock.FindAllStringSubmatch(readText(t, page), -1)
		if len(blocks) == 0 {
			t.Fatalf("%s has no Go", page)
		}
		for _, block := range blocks {
			if !strings.Contains(source.String(), block[1]) {
				t.Errorf("%s has this, and %s does not:\n%s", page, folder, block[1])
			}
		}
	}
}

var (
	codeBlock = regexp.MustCompile("(?s)```.*?```")
	codeSpan  = regexp.MustCompile("`[^`\n]*`")
	link      = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// notInAnchor matches what GitHub leaves out of a heading's anchor.
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// pages returns the text of each Markdown file, without its blocks of code.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	err := filepath.WalkDir(".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && name != "." && (d.Name()[0] == '.' || d.Name() == "node_modules") && d.IsDir() {
			return fs.SkipDir
		}
		if filepath.Ext(name) == ".md" {
			texts[name] = codeBlock.ReplaceAllString(readText(t, name), "")
		}
		return err
	})
	if err != nil || len(texts) == 0 {
		t.Fatalf("found %d pages: %v", len(texts), err)
	}
	return texts
}

func hasAnchor(page, anchor string) bool {
	return slices.ContainsFunc(heading.FindAllStringSubmatch(page, -1), func(found []string) bool {
		return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-") == anchor
	})
}

func TestEveryLinkLeadsSomewhereAndEveryPageIsInTheIndex(t *testing.T) {
	texts := pages(t)
	index := filepath.Join("docs", "README.md")
	indexed := map[string]bool{index: true}
	for name, text := range texts {
		for _, found := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(text, "code"), -1) {
			if strings.Contains(found[1], "://") {
				continue
			}
			target, anchor, _ := strings.Cut(found[1], "#")
			target = filepath.Join(filepath.Dir(name), cmp.Or(target, filepath.Base(name)))
			indexed[target] = indexed[target] || name == index
			if _, err := os.Stat(target); err != nil || anchor != "" && !hasAnchor(texts[target], anchor) {
				t.Errorf("%s links to %s, which does not exist", name, found[1])
			}
		}
	}
	for name := range texts {
		if strings.HasPrefix(name, "docs") && !indexed[name] {
			t.Errorf("%s does not list %s", index, name)
		}
	}
}
