package cli

import "errors"

// The exit codes.
const (
	exitFailure   = 1
	exitUsage     = 2
	exitThreshold = 99
)

// A codedError is an error with an exit code other than exitFailure.
type codedError struct {
	error
	code int
}

// usage marks an error as a mistake in the command line. It passes nil through.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return codedError{err, exitUsage}
}

// exitCode returns the exit code for a command's error, which may be nil.
func exitCode(err error) int {
	if err == nil {
		return 0
	}
	if coded, ok := errors.AsType[codedError](err); ok {
		return coded.code
	}
	return exitFailure
}
