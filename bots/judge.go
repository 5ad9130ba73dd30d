package bots

import (
	"sync"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A pictureJudge is a judge whose history holds a single picture.
type pictureJudge struct {
	level   *world.Map
	history *snapshot.Ring
	judge   *hitreg.Judge
}

// pictureJudges lets bots share judges, so that memory does not grow with the swarm.
var pictureJudges = sync.Pool{New: func() any { return &pictureJudge{history: snapshot.NewRing(1)} }}

// judgeInPicture judges a shot in a picture, and writes the verdict to seen. An invalid picture or shot
// leaves seen empty, so that the fault shows as a disagreement with the server's verdict.
func judgeInPicture(game *world.Game, picture []snapshot.Entity, shot *hitreg.Shot, seen *hitreg.Verdict) {
	j := pictureJudges.Get().(*pictureJudge)
	defer pictureJudges.Put(j)
	if j.level != game.Map() {
		j.level = game.Map()
		j.judge = hitreg.NewJudge(j.history, j.level)
	}
	if shot.Weapon.Penetration > 0 {
		_ = j.judge.SetMaterials(game.Rules().Materials) // the game has checked them
	}
	j.history.Reset()
	if err := j.history.Record(0, picture); err != nil {
		return
	}
	_ = j.judge.Judge(shot, seen)
}
