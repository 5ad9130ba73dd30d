package hindsight_test

// The test here holds the Go, C, C# and TypeScript clients to the same events and fields. It lists
// each client's items, such as the event "Hurt" and the field "Hurt.Damage", and compares the lists.
// A table in docs/reference/clients.md has the differences that are allowed.

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sharedData names the types that hold the same data in each client. Events need no entry.
var sharedData = []struct {
	name, goType, c, cSharp string
	// ts may name several interfaces, with spaces between them.
	ts string
}{
	{name: "Player", goType: "netcode/client.Player", c: "hs_player", cSharp: "Player", ts: "Player"},
	{name: "Stats", goType: "netcode/client.Stats", c: "hs_stats", cSharp: "Stats", ts: "Stats"},
	{name: "Shot", goType: "netcode/client.Shot", c: "hs_fired", cSharp: "Fired", ts: "Shot"},
	{name: "Impact", goType: "netcode/client.Impact", c: "hs_impact", cSharp: "Impact", ts: "Impact"},
	{name: "Options", goType: "netcode/client.Options", c: "hs_client_options", cSharp: "ClientOptions", ts: "Options"},
	{name: "Audience", goType: "netcode/client.Audience", c: "hs_audience", cSharp: "Audience", ts: "Audience"},
	{name: "Self", goType: "world.Player", c: "hs_self", cSharp: "Self", ts: "Self Camera"},
	{name: "Weapon", goType: "world.Weapon", c: "hs_weapon", cSharp: "Weapon", ts: "Weapon"},
	{name: "Projectile", goType: "netcode/client.Projectile", c: "hs_projectile", cSharp: "Projectile", ts: "Projectile"},
	{name: "Killcam", goType: "netcode/client.Killcam", c: "hs_killcam", cSharp: "Killcam", ts: "Killcam"},
	{name: "Entity", goType: "snapshot.Entity", c: "hs_entity", cSharp: "Entity", ts: "Entity"},
}

// Names match whatever their case and underscores. The tables below give the common name of each item
// that a client spells otherwise.
var (
	goSpellings = map[string]string{
		"Audience.Teammates": "Audience.Team",
	}
	// C# has the names of C.
	cSpellings = map[string]string{
		"Verdict.age":                   "Verdict.Arrived",
		"Hurt.age":                      "Hurt.Arrived",
		"Verdict.name":                  "Verdict.Hitbox",
		"Hurt.name":                     "Hurt.Hitbox",
		"Kill.player":                   "Kill.Victim",
		"Kill.name":                     "Kill.Hitbox",
		"MatchEnded.player":             "MatchEnded.Winner",
		"MatchEnded.end_reason":         "MatchEnded.Reason",
		"MatchEnded.final_scores":       "MatchEnded.Scores",
		"MatchEnded.final_team_scores":  "MatchEnded.TeamScores",
		"Reconnecting.reconnect_reason": "Reconnecting.Reason",
		"Tracer.attacker":               "Tracer.Shooter",
		"Tracer.pos":                    "Tracer.To",
		"Landed.attacker":               "Landed.Shooter",
		"Landed.projectile":             "Landed.ID",
		"Self.platform":                 "Self.Ride",
		"Signal.player":                 "Signal.From",
		"Announcement.announcement":     "Announcement.Text",
		"Signal.signal_data":            "Signal.Data",
	}
	typeScriptSpellings = map[string]string{
		"Joined.id": "Joined.Player",
		"Left.id":   "Left.Player",
	}
)

func TestEveryClientHasEveryEventAndField(t *testing.T) {
	header := readSources(t, "cmd/libhindsight", "hindsight.h")
	clients := map[string]itemSet{
		"Go":         goItems(t),
		"C":          cItems(t, header),
		"C#":         cSharpItems(t, header),
		"TypeScript": typeScriptItems(t),
	}
	clients["Go"].respell(t, goSpellings)
	clients["C"].respell(t, cSpellings)
	clients["C#"].respell(t, cSpellings)
	clients["TypeScript"].respell(t, typeScriptSpellings)
	for _, problem := range compareClients(clients, leftOutTable(t)) {
		t.Error(problem)
	}
}

func TestEachMethodOfTheGoClientHasACallInC(t *testing.T) {
	calls := itemSet{}
	calls.add(findAll(t, withoutComments(readSources(t, "cmd/libhindsight", "hindsight.h")), `\bhs_client_(\w+)\s*\(`)...)
	doc := readSources(t, filepath.Dir(leftOutFile), filepath.Base(leftOutFile))
	listed := itemSet{}
	for row := range strings.Lines(findOne(t, doc, `\| Go method \| In C \|\n[-|]+\n((?:\|.*\n)+)`)) {
		listed.add(findAll(t, strings.Split(row, "|")[1], "`([^`]+)`")...)
	}
	for _, method := range findAll(t, readSources(t, "netcode/client", "*.go"), `(?m)^func \(\w+ \*Client\) ([A-Z]\w*)`) {
		if calls.has(method) == listed.has(method) {
			t.Errorf("Client.%s needs either a C call of its name or a row in %s, and not both", method, leftOutFile)
		}
		delete(listed, itemKey(method))
	}
	for _, method := range listed {
		t.Errorf("%s lists the method %s, which the Go client lacks", leftOutFile, method)
	}
}

func TestCSharpUsesEachCallOfC(t *testing.T) {
	header := withoutComments(readSources(t, "cmd/libhindsight", "hindsight.h"))
	mentions := map[string]int{}
	for _, name := range findAll(t, withoutComments(readSources(t, "cmd/libhindsight/csharp", "*.cs")), `\b(hs_\w+)`) {
		mentions[name]++
	}
	for _, call := range findAll(t, header, `\bhs_status\s+(hs_\w+)\s*\(`) {
		// One mention only declares it.
		if mentions[call] < 2 {
			t.Errorf("the C# binding never calls %s", call)
		}
	}
}

func TestTheComparisonOfClientsFindsEachKindOfProblem(t *testing.T) {
	for _, c := range []struct {
		// Each list has items with spaces between them. The items of leftOut are listed for client B.
		a, b, leftOut string
		want          string
	}{
		{a: "MapChanged Stats.BytesSent", b: "MAP_CHANGED Stats.bytes_sent"},
		{a: "Hurt Hurt.Damage", leftOut: "Hurt"},
		{a: "Hurt Hurt.Damage", b: "Hurt", leftOut: "Hurt.Damage"},
		{a: "Hurt Hurt.Damage", want: "B lacks Hurt, which is in A"},
		{a: "Hurt", b: "Hurt Hurt.Damage", want: "A lacks Hurt.Damage, which is in B"},
		{a: "Hurt", b: "Hurt", leftOut: "Hurt", want: "lists Hurt as left out of B"},
		{a: "Hurt", b: "Hurt", leftOut: "Hurt.Gone", want: "lists Hurt.Gone as left out of B"},
	} {
		clients := map[string]itemSet{"A": {}, "B": {}}
		clients["A"].add(strings.Fields(c.a)...)
		clients["B"].add(strings.Fields(c.b)...)
		leftOut := map[string]itemSet{"B": {}}
		leftOut["B"].add(strings.Fields(c.leftOut)...)
		problems := compareClients(clients, leftOut)
		asWanted := len(problems) == 0
		if c.want != "" {
			asWanted = len(problems) == 1 && strings.Contains(problems[0], c.want)
		}
		if !asWanted {
			t.Errorf("%+v: got %q", c, problems)
		}
	}
}

// An itemSet maps the key of each item to its name as it was written.
type itemSet map[string]string

func itemKey(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func (s itemSet) add(names ...string) {
	for _, name := range names {
		s[itemKey(name)] = name
	}
}

func (s itemSet) has(name string) bool { return s[itemKey(name)] != "" }

// addType adds an event or a type of shared data, and its fields.
func (s itemSet) addType(name string, fields []string) {
	s.add(name)
	for _, field := range fields {
		// C pads its structs with fields named reserved, reserved2 and so on.
		if !strings.HasPrefix(itemKey(field), "reserved") {
			s.add(name + "." + field)
		}
	}
}

func (s itemSet) respell(t *testing.T, spellings map[string]string) {
	for own, common := range spellings {
		if !s.has(own) {
			t.Errorf("the table of spellings has %s, which its client lacks", own)
			continue
		}
		delete(s, itemKey(own))
		s.add(common)
	}
}

// compareClients describes each missing item that is not listed as left out, and each listed item
// that is not missing. Both maps are by the client's name.
func compareClients(clients, leftOut map[string]itemSet) (problems []string) {
	all := itemSet{}
	owners := map[string][]string{}
	names := slices.Sorted(maps.Keys(clients))
	for _, client := range names {
		maps.Copy(all, clients[client])
		for key := range clients[client] {
			owners[key] = append(owners[key], client)
		}
	}
	for _, client := range names {
		missing := itemSet{}
		for key, item := range all {
			// A missing event counts once, and not again for each of its fields.
			typeName, _, isField := strings.Cut(item, ".")
			if clients[client].has(item) || isField && !clients[client].has(typeName) {
				continue
			}
			missing.add(item)
			if !leftOut[client].has(item) {
				problems = append(problems, fmt.Sprintf(
					"%s lacks %s, which is in %s; add it, or list it as left out in %s",
					client, item, strings.Join(owners[key], ", "), leftOutFile))
			}
		}
		for _, item := range leftOut[client] {
			if !missing.has(item) {
				problems = append(problems, fmt.Sprintf(
					"%s lists %s as left out of %s, which is no longer so; remove the entry",
					leftOutFile, item, client))
			}
		}
	}
	slices.Sort(problems)
	return problems
}

const leftOutFile = "docs/reference/clients.md"

// leftOutTable returns what the docs list as left out, by the client's name.
func leftOutTable(t *testing.T) map[string]itemSet {
	doc := readSources(t, filepath.Dir(leftOutFile), filepath.Base(leftOutFile))
	table := findOne(t, doc, `\| Event or field \| Left out of \| Why \|\n[-|]+\n((?:\|.*\n)+)`)
	leftOut := map[string]itemSet{"Go": {}, "C": {}, "C#": {}, "TypeScript": {}}
	for row := range strings.Lines(table) {
		cells := strings.Split(strings.Trim(row, "|\n"), "|")
		if len(cells) != 3 || strings.TrimSpace(cells[2]) == "" {
			t.Fatalf("%s: want items, clients and a reason in %q", leftOutFile, row)
		}
		for client := range strings.SplitSeq(cells[1], ",") {
			items, ok := leftOut[strings.TrimSpace(client)]
			if !ok {
				t.Fatalf("%s: %q is not a client, in %q", leftOutFile, client, row)
			}
			items.add(findAll(t, cells[0], "`([^`]+)`")...)
		}
	}
	return leftOut
}

// Go is read from the compiler's export data.

func goItems(t *testing.T) itemSet {
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, fmt.Errorf("building %s: %w", path, err)
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	lookUp := func(qualified string) types.Object {
		folder, name, _ := strings.Cut(qualified, ".")
		p, err := packages.Import(module + folder)
		if err != nil {
			t.Fatal(err)
		}
		found := p.Scope().Lookup(name)
		if found == nil {
			t.Fatalf("%s has no type %s", folder, name)
		}
		return found
	}

	items := itemSet{}
	event := lookUp("netcode/client.Event")
	eventInterface := event.Type().Underlying().(*types.Interface)
	scope := event.Pkg().Scope()
	for _, name := range scope.Names() {
		// A pointer has its type's methods too, so this finds either kind of receiver.
		declared, isType := scope.Lookup(name).(*types.TypeName)
		if isType && types.Implements(types.NewPointer(declared.Type()), eventInterface) {
			items.addType(name, goFields(declared.Type()))
		}
	}
	if len(items) == 0 {
		t.Fatal("found no events in the Go client")
	}
	items.add("Event")
	for _, data := range sharedData {
		items.addType(data.name, goFields(lookUp(data.goType).Type()))
	}
	return items
}

// goFields returns a struct's exported fields. The other clients have the fields of a player's Gun
// and Aim at the top level, so those two are treated as embedded.
func goFields(of types.Type) (fields []string) {
	structure, ok := of.Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	for field := range structure.Fields() {
		switch {
		case field.Embedded(), field.Name() == "Gun", field.Name() == "Aim":
			fields = append(fields, goFields(field.Type())...)
		case field.Exported():
			fields = append(fields, field.Name())
		}
	}
	return fields
}

// C and C# have one struct for all events. The comment beside each kind in hindsight.h says which
// fields and functions belong to that kind.

func cItems(t *testing.T, header string) itemSet {
	code := withoutComments(header)
	fields := func(name string) []string {
		body := findOne(t, code, `typedef\s+struct\s*\{([^{}]*)\}\s*`+name+`\s*;`)
		return findAll(t, topLevel(body), `(\w+)(?:\[\])*\s*[,;]`)
	}
	kinds := findAll(t, code, `\bHS_EVENT_KIND_(\w+)`)
	library := withoutComments(readSources(t, "cmd/libhindsight", "*.go"))
	converted := findAll(t, library, `\bC\.HS_EVENT_KIND_(\w+)`)
	for _, kind := range kinds {
		if !slices.Contains(converted, kind) {
			t.Errorf("hindsight.h has HS_EVENT_KIND_%s, but the library never gives it out", kind)
		}
	}
	items := flatEventItems(header, kinds, fields("hs_event"), findAll(t, code, `\bhs_client_(\w+)\s*\(`))
	for _, data := range sharedData {
		items.addType(data.name, fields(data.c))
	}
	return items
}

func cSharpItems(t *testing.T, header string) itemSet {
	code := withoutComments(readSources(t, "cmd/libhindsight/csharp", "*.cs"))
	body := func(declaration string) string {
		return topLevel(findOne(t, code, `(?s)\b`+declaration+`\b[^{]*\{(.*)`))
	}
	fields := func(name string) []string {
		// A declaration may name several fields: public long Player, Attacker;
		lists := findAll(t, body(`struct\s+`+name), `public\s+(?:readonly\s+)?\S+\s+(\w+(?:\s*,\s*\w+)*)\s*;`)
		return findAll(t, strings.Join(lists, ","), `(\w+)`)
	}
	kinds := findAll(t, body(`enum\s+EventKind`), `\b([A-Z]\w*)`)
	methods := findAll(t, body(`class\s+Client`), `public\s+\S+\s+(\w+)`)
	items := flatEventItems(header, kinds, fields("Event"), methods)
	for _, data := range sharedData {
		items.addType(data.name, fields(data.cSharp))
	}
	return items
}

// flatEventItems gives each kind of event those of a client's fields and functions that hindsight.h
// lists for it. A field that no kind lists comes out as "Event.field", which Go and TypeScript lack.
func flatEventItems(header string, kinds, fields, functions []string) itemSet {
	remark := regexp.MustCompile(`\([^()]*\)`)
	word := regexp.MustCompile(`\w+`)
	commented := regexp.MustCompile(`(?s)HS_EVENT_KIND_(\w+)[ =\d,]*/\*(.*?)\*/`)
	listed := map[string][]string{}
	for _, match := range commented.FindAllStringSubmatch(header, -1) {
		listed[itemKey(match[1])] = word.FindAllString(remark.ReplaceAllString(match[2], ""), -1)
	}

	declared := itemSet{}
	declared.add(fields...)
	unlisted := maps.Clone(declared)
	delete(unlisted, "kind")
	for _, function := range functions {
		declared.add("hs_client_" + function)
	}
	items := itemSet{}
	for _, kind := range kinds {
		items.add(kind)
		for _, name := range listed[itemKey(kind)] {
			if declared.has(name) {
				items.add(kind + "." + strings.TrimPrefix(name, "hs_client_"))
				delete(unlisted, itemKey(name))
			}
		}
	}
	items.addType("Event", slices.Collect(maps.Values(unlisted)))
	return items
}

// TypeScript's declarations are found by name, in whichever file they are.

func typeScriptItems(t *testing.T) itemSet {
	code := withoutComments(readSources(t, "netcode/browser/src", "*.ts"))
	items := itemSet{}
	items.add("Event")
	// Each member of the union is an object type, or the name of an interface.
	rest := strings.TrimSpace(findOne(t, code, `(?s)\bexport\s+type\s+ClientEvent\s*=(.*)`))
	member := regexp.MustCompile(`^[\s|]*(\{|\w+)`)
	for !strings.HasPrefix(rest, ";") {
		match := member.FindStringSubmatch(rest)
		if match == nil {
			t.Fatalf("cannot read ClientEvent at %.40q", rest)
		}
		rest = rest[len(match[0]):]
		var body string
		if match[1] == "{" {
			end := closingBracket(rest)
			body = topLevel(rest[:end])
			rest = rest[end+1:]
		} else {
			body = typeScriptInterface(t, code, match[1])
		}
		rest = strings.TrimSpace(rest)
		fields := slices.DeleteFunc(typeScriptFields(t, body), func(field string) bool { return field == "type" })
		items.addType(findOne(t, body, `\btype\s*:\s*["'](\w+)["']`), fields)
	}
	for _, data := range sharedData {
		for name := range strings.FieldsSeq(data.ts) {
			items.addType(data.name, typeScriptFields(t, typeScriptInterface(t, code, name)))
		}
	}
	delete(items, itemKey("Killcam.at")) // a method, which reads as a field
	return items
}

// typeScriptInterface returns the top level of an exported interface, and of those that it extends.
func typeScriptInterface(t *testing.T, code, name string) string {
	start := `\bexport\s+interface\s+` + name + `\b`
	heritage := findOne(t, code, start+`([^{]*)\{`)
	body := topLevel(findOne(t, code, `(?s)`+start+`[^{]*\{(.*)`))
	for base := range strings.FieldsSeq(strings.ReplaceAll(heritage, ",", " ")) {
		if base != "extends" {
			body += typeScriptInterface(t, code, base)
		}
	}
	return body
}

func typeScriptFields(t *testing.T, body string) []string {
	return findAll(t, body, `(\w+)\??(?:\(\))?\s*:`)
}

// readSources joins the files in a folder and its subfolders whose names match a pattern.
func readSources(t *testing.T, folder, pattern string) string {
	var text strings.Builder
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if matches, err := filepath.Match(pattern, entry.Name()); !matches {
			return err
		}
		data, err := os.ReadFile(path)
		text.Write(data)
		text.WriteString("\n")
		return err
	})
	if err != nil || text.Len() == 0 {
		t.Fatalf("found no %s in %s: %v", pattern, folder, err)
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}

// findAll returns the first group of each match. It ends the test if there is no match, so that
// a source that can no longer be read never passes as empty.
func findAll(t *testing.T, text, pattern string) (groups []string) {
	t.Helper()
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	if groups == nil {
		t.Fatalf("found nothing like %s in %.60q", pattern, text)
	}
	return groups
}

// findOne is findAll for a pattern that must match exactly once.
func findOne(t *testing.T, text, pattern string) string {
	t.Helper()
	groups := findAll(t, text, pattern)
	if len(groups) > 1 {
		t.Fatalf("found %s %d times; want it once", pattern, len(groups))
	}
	return groups[0]
}

// stringOrComment matches strings too, so that the slashes in a URL start no comment.
var stringOrComment = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|//.*|/\*(?s:.*?)\*/`)

func withoutComments(code string) string {
	return stringOrComment.ReplaceAllStringFunc(code, func(found string) string {
		if strings.HasPrefix(found, `"`) {
			return found
		}
		return " "
	})
}

// closingBracket returns the index of the first bracket that closes one from before code began,
// or len(code) if there is none.
func closingBracket(code string) int {
	depth := 0
	for i, r := range code {
		switch r {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
		if depth < 0 {
			return i
		}
	}
	return len(code)
}

// topLevel returns code up to its closingBracket, with each pair of brackets in it emptied.
func topLevel(code string) string {
	rest := code[:closingBracket(code)]
	var top strings.Builder
	for {
		open := strings.IndexAny(rest, "([{")
		if open < 0 {
			return top.String() + rest
		}
		top.WriteString(rest[:open+1])
		rest = rest[open+1:]
		rest = rest[closingBracket(rest):]
	}
}
