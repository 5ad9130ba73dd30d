package bots

import (
	"sync"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A scratchJudge sees only one picture. Bots share theirs.
type scratchJudge struct {
	level   *world.Map
	picture *snapshot.Ring
	judge   *hitreg.Judge
}

var scratchJudges = sync.Pool{New: func() any { return &scratchJudge{picture: snapshot.NewRing(1)} }}

// judgeInPicture judges a shot in a picture. Those of a bot are valid. If they were not, what was seen
// would stay empty, and so disagree with any verdict.
func judgeInPicture(level *world.Map, picture []snapshot.Entity, shot *hitreg.Shot, seen *hitreg.Verdict) {
	c := scratchJudges.Get().(*scratchJudge)
	defer scratchJudges.Put(c)
	if c.level != level {
		c.level, c.judge = level, hitreg.NewJudge(c.picture, level)
	}
	if c.picture.Reset(); c.picture.Record(0, picture) == nil {
		_ = c.judge.Judge(shot, seen)
	}
}
