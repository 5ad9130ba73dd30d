package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

const modulePath = "github.com/hindsight/hindsight"

// versionLine returns what --version prints for a program with the given name and version of its own.
func versionLine(name, version string, build *debug.BuildInfo) string {
	line := stockName + " " + cmp.Or(moduleVersion(build), "(devel)")
	if name != stockName || version != "" {
		line = strings.TrimSpace(name+" "+version) + ", " + line
	}
	return fmt.Sprintf("%s %s %s/%s", line, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// moduleVersion returns Hindsight's version in a build, of which it is the main module or a
// dependency. It returns "" if the build is nil or does not say.
func moduleVersion(build *debug.BuildInfo) string {
	if build == nil {
		return ""
	}
	if build.Main.Path == modulePath {
		return build.Main.Version
	}
	for _, dependency := range build.Deps {
		if dependency.Path == modulePath {
			return cmp.Or(dependency.Replace, dependency).Version
		}
	}
	return ""
}
