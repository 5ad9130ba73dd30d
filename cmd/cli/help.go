package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/hindsight/hindsight/netcode/server"
)

// printHelp prints a command's help, with the base configuration's values as the defaults.
func (inv *invocation) printHelp(options kong.HelpOptions, parsed *kong.Context) error {
	if command := parsed.Selected(); command != nil {
		showDefaults(command.Flags, inv.base)
	}
	return kong.DefaultHelpPrinter(options, parsed)
}

// addExamples ends each command's help with the arguments in its example tag.
func addExamples(k *kong.Kong) error {
	return kong.Visit(k.Model, func(v kong.Visitable, next kong.Next) error {
		if command, ok := v.(*kong.Node); ok && command.Tag.Has("example") {
			example := command.FullPath() + " " + command.Tag.Get("example")
			command.Detail = strings.TrimSpace(command.Detail + "\n\nExample:\n\n\t" + example)
		}
		return next(nil)
	})
}

// kongSuggestion matches the parser's error for an unknown flag or command, which offers anything within two edits.
var kongSuggestion = regexp.MustCompile(`^(.* -*(\S+)), did you mean (?:one of )?"(.*)"\?$`)

// withCloseSuggestion keeps only the parser's closest suggestion, and only if that is close.
func withCloseSuggestion(err error) error {
	parts := kongSuggestion.FindStringSubmatch(err.Error())
	if parts == nil {
		return err
	}
	problem, word := parts[1], parts[2]
	offered := strings.Split(parts[3], `", "`)
	names := make([]string, len(offered))
	for i, o := range offered {
		names[i] = strings.TrimLeft(o, "-")
	}
	meant, found := server.Suggest(word, names)
	if !found {
		return fmt.Errorf("%s; --help lists what there is", problem)
	}
	return fmt.Errorf("%s, did you mean %q?", problem, offered[slices.Index(names, meant)])
}
