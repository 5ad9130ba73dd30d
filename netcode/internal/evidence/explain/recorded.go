package explain

// Package server needs the cases and summaries of recorded shots, for the admin console. Package replay makes them, but
// cannot export a method that returns an internal type. So it sets these functions when it is initialised. The argument of
// each is a *replay.Shot.
var (
	// CaseOfRecorded returns the whole case of a recorded shot.
	CaseOfRecorded func(shot any) *Case
	// SummaryOfRecorded returns the summary of a recorded shot, which costs far less than its case.
	SummaryOfRecorded func(shot any) *Summary
)
