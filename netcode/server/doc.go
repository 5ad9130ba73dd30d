// Package server configures, runs and observes a Hindsight server.
//
// A server takes players on one port, puts them into matches, and judges each of their shots against
// the picture that the shooter saw. This package is what "hindsight serve" is built on. Use it to run
// a server inside a program of your own.
//
// # Starting and stopping
//
// The zero [Config] serves the built-in arena on port 27015. When [Start] returns, players can join.
//
//	s, err := server.Start(server.Config{
//		MapFile: "levels/yard.glb",
//		Window:  new(200 * time.Millisecond),
//		Record:  "matches",
//	})
//	if err != nil {
//		log.Fatal(err) // it names the setting, the file or the port
//	}
//	defer s.Close()
//	<-s.Done()
//
// [Server.Close] stops at once, and tells the clients why. [Server.Drain] refuses new players, and stops
// when the last has left. Either finishes the recordings, and then closes [Server.Done].
//
// # Settings
//
// Every setting has a field in [Config] and a name, such as "cover_grace". Fill in the fields, or give
// the settings as text with [Config.Set], or from a TOML file with [Config.Load]. [KnownSettings] lists
// the names with their defaults, and [Config.Write] writes a file that has them all.
//
// A live setting can change during play. A call makes all of its changes from the next tick, or returns
// an error and makes none. The first argument says who asked, for the log.
//
//	err = s.Set("the lobby service", map[string]string{"mode": "fixed-t", "t": "80ms"})
//
// # Matches
//
// A new player goes into the first match that has room. When there is none, the server opens another,
// up to [Config.MaxMatches]. Those matches follow the server's settings. For one with settings of its
// own, call [Server.OpenMatch], and have its players ask for it by name:
//
//	final, err := s.OpenMatch("the bracket", "final", map[string]string{"window": "150ms"})
//
// When a match reaches its time or score limit, it starts again with the same players. To choose who may
// join, and under which name, set [Config.TokenKey] and sign connect tokens with package token.
//
// # Game types
//
// [Config.GameType] picks the rules: the deathmatch, "ctf", "elimination", or one of [Config.GameTypes],
// which are a game's own. Package logic shows how to write those. [Config.OnResult] is told who won each match.
//
// # Watching
//
// [Config.OnShot] is given every shot with its full verdict, which says what the client claimed, what
// the server granted, and what each pellet struck or narrowly missed:
//
//	OnShot: func(s *server.Shot) {
//		if s.Verdict.Clamp != hitreg.NotClamped {
//			clamped.Add(1) // an atomic counter, since matches call this at once
//		}
//	},
//
// [Server.Players] reports each player's ping, loss and verdicts so far, and [Server.WriteMetrics] writes
// the server's figures for Prometheus. To study a shot later, set [Config.Record] and read the files with
// package replay.
//
// # Concurrency
//
// The methods of [Server] and [Match] are safe for concurrent use. Each match runs on a goroutine of its
// own, and a method that reads or changes a match waits for the end of its tick.
//
// OnShot runs during the tick. If it is slow, it delays its own match and no other. If it panics, that
// match is closed, and the others go on. It must not call the server, since that would wait for the very
// tick that it is part of, and it must copy whatever it keeps of its argument.
//
// # Testing
//
// Package nettest runs this same server with real clients in virtual time. It needs no socket, a minute
// of play takes a fraction of a second, and one seed reproduces all of it.
package server
