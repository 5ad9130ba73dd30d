package admin

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
)

// wordPattern matches a word of a console line, which is quoted or has no space. The quotes may follow a label, as in
// name:"a b" or name="a b".
var wordPattern = regexp.MustCompile(`(\w+[:=])?"([^"]*)"|(\S+)`)

func splitWords(line string) (words []string) {
	for _, parts := range wordPattern.FindAllStringSubmatch(line, -1) {
		words = append(words, strings.Join(parts[1:], ""))
	}
	return words
}

// execute runs a line as a Source console would, and returns what to print. A
// setting's name alone shows the setting, and its name with a value changes it.
func execute(s Server, source, line string) string {
	words := splitWords(line)
	if len(words) == 0 {
		return ""
	}
	out, err := dispatch(s, source, normal(words[0]), words[1:])
	if err != nil {
		return "error: " + err.Error() + "\n"
	}
	return out.text()
}

func dispatch(s Server, source, name string, words []string) (result, error) {
	switch name {
	case "help":
		return help(), nil
	case "sv_maxunlag":
		return maxUnlag(s, source, words)
	case "in":
		return runInMatch(s, source, words)
	case "open":
		return open(s, source, openArgs(words))
	case "sv_password":
		name = "password"
	case "changelevel":
		name = "map"
	case "set":
		if len(words) < 2 {
			return nil, fmt.Errorf("write %s NAME VALUE", name)
		}
		return set(s, source, args{words[0]: strings.Join(words[1:], " ")})
	}
	if i := slices.IndexFunc(commands, func(c command) bool { return c.name == name }); i >= 0 {
		return callWithWords(s, source, &commands[i], words)
	}
	if _, isSetting := s.Settings()[name]; !isSetting {
		return nil, fmt.Errorf("%.64q is neither a command nor a setting; try help", name)
	}
	if len(words) == 0 {
		return get(s, source, args{"name": name})
	}
	return set(s, source, args{name: strings.Join(words, " ")})
}

// callWithWords gives each of a command's parameters one word, and the last parameter all that remain.
func callWithWords(s Server, source string, c *command, words []string) (result, error) {
	if len(c.params) == 0 && len(words) > 0 {
		return nil, fmt.Errorf("%s takes no argument", c.name)
	}
	a := args{}
	positional := 0
	for _, w := range words {
		if name, value, isNamed := strings.Cut(w, "="); isNamed && len(c.named) > 0 && slices.Contains(slices.Concat(c.params, c.named), name) {
			a[name] = value
			continue
		}
		param := c.params[min(positional, len(c.params)-1)]
		positional++
		a[param] = strings.TrimPrefix(a[param]+" "+w, " ")
	}
	return c.call(s, source, a)
}

// runInMatch runs "in MATCH COMMAND", given the words after "in".
func runInMatch(s Server, source string, words []string) (result, error) {
	if len(words) < 2 || normal(words[1]) == "in" {
		return nil, errors.New("write in MATCH COMMAND")
	}
	name := normal(words[1])
	if slices.ContainsFunc(commands, func(c command) bool { return c.whole && c.name == name }) {
		return nil, fmt.Errorf("%s is for the whole server, not for one match", name)
	}
	s, err := s.In(words[0])
	if err != nil {
		return nil, err
	}
	return dispatch(s, source, name, words[2:])
}

func openArgs(words []string) args {
	a := args{}
	for _, w := range words {
		if key, value, isSetting := strings.Cut(w, "="); isSetting {
			a[key] = value
		} else {
			a["match"] = w
		}
	}
	return a
}

// maxUnlag shows or changes the window as Source's sv_maxunlag does, in seconds.
func maxUnlag(s Server, source string, words []string) (result, error) {
	if len(words) > 0 {
		value := strings.Join(words, " ")
		if seconds, err := strconv.ParseFloat(value, 64); err == nil {
			value = strconv.FormatFloat(seconds, 'f', -1, 64) + "s"
		}
		if err := s.Set(source, args{"window": value}); err != nil {
			return nil, fmt.Errorf("sv_maxunlag is the window in seconds, and %w", err)
		}
	}
	window, err := time.ParseDuration(fmt.Sprint(s.Settings()["window"]))
	return done{fmt.Sprintf(`"sv_maxunlag" = "%g"`, window.Seconds())}, err
}

func help() result {
	return done{table(func(t *tabwriter.Writer) {
		for _, c := range commands {
			usage := cmp.Or(c.usage, strings.ToUpper(strings.Join(c.params, " ")))
			fmt.Fprintf(t, "%s %s\t%s\n", c.name, usage, c.help)
		}
		fmt.Fprint(t, "in MATCH COMMAND\trun a command within one match\n")
		fmt.Fprint(t, "NAME [VALUE]\tshow or change a setting\n")
		fmt.Fprint(t, "sv_maxunlag [SECONDS]\tshow or change the window")
	})}
}
