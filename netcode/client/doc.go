/*
Package client connects a game to a Hindsight server. It samples input, predicts the
player's own movement, reconciles that with the server, and interpolates everyone else. The
game supplies the window, the input devices and the renderer.

A shot is judged against exactly the picture that the client gave the game to draw, from
exactly the camera that it gave, whenever that picture lies within the server's rewind window.

# Connecting

[Dial] shakes hands, downloads the map, and returns once the player is in a match:

	c, err := client.Dial(ctx, "localhost:27015", client.Options{Name: "ada"})
	if err != nil {
		return err
	}
	defer c.Close()

[Client.Game] then has the map and the rules. A game that must keep drawing while it connects
calls [Open] instead, runs its frame loop, and shows a loading screen until [Client.Playing].

The connection is always encrypted. To be sure of who is at the other end, set
[Options.ServerKey], or pass on a matchmaker's [Options.Token].

# The frame loop

Each frame has four steps, in this order:

	// 1. Update.
	if err := c.Update(time.Now()); err != nil {
		return err // the client has stopped for good
	}

	// 2. Handle the events.
	for event := range c.Events() {
		switch e := event.(type) {
		case client.Spawned:
			yaw, pitch = e.Yaw, 0
		case client.Verdict:
			showHitMarker(e)
		}
	}

	// 3. Pass on the input: aim and keys first, and then the trigger.
	c.Look(yaw, pitch)
	c.Press(pressed)
	c.Release(released)
	if triggerHeld {
		if shot, err := c.Fire(); err == nil {
			showMuzzleFlash(shot)
		}
	}

	// 4. Draw.
	eye, aim := c.Camera()
	draw(eye, aim, c.Picture())

The package's Example is this loop as a whole program.

The order matters because the client's time moves only in [Client.Update]. Update reads the
server's packets, sends the input of the ticks that have ended, and chooses this frame's
picture. Every other call acts at that moment, so:

  - Update comes first. A shot that is fired before it names the previous frame's picture.
  - Events come before [Client.Look], so that a spawn turns the view in the same frame.
  - Look comes before [Client.Fire], since a shot takes the aim that the client has at the call.
  - No Update comes between Fire and drawing, or the screen shows a picture other than the one
    that is judged.

Draw [Client.Picture] and [Client.Camera] as they are. Any smoothing that the game adds moves
the players on the screen away from the hitboxes that are judged.

The frame rate need not match the server's tick rate. Call Update at least ten times a second,
in menus too: the server waits only 250 ms for input, and then steps the player with every key
up. A game that draws less often than the server ticks can also call Update at [Client.Wake],
so that its input leaves on time.

# Firing and verdicts

Call [Client.Fire] in every frame while the trigger is held. The client predicts the gun, so Fire
returns an error and sends nothing while the gun is cooling down or empty, or the player is
dead. Those errors are part of normal play.

Otherwise it returns a [Shot], with the origin and each pellet's direction, which is enough to
draw tracers at once. About a round trip later, a [Verdict] with the same number says what the
shot hit. Verdicts may come out of order, since a projectile's comes when it lands:

	if shot, err := c.Fire(); err == nil {
		pending[shot.Number] = shot
	}
	...
	case client.Verdict:
		delete(pending, e.Shot)
		for _, impact := range e.Impacts {
			if impact.Result == hitreg.Hit {
				showDamage(impact.Target, impact.Hitbox, impact.Damage)
			}
		}

Show damage and kills only from events: the server may deny a shot that looked like a hit, for
example because the target had already died. [Verdict.Denial] then says why. If the server did
not judge the very picture that was drawn, [Verdict.Clamp] says why.

# Projectiles and tracers

In each frame, draw [Client.Projectiles] beside the picture. The player's own are there from the
trigger on. Draw a blast at each [Landed] whose weapon has one, and a streak for each [Tracer].
[Verdict.Others] has whom a shot passed through, and whom its blast reached.

# Events

[Client.Events] yields each event once, oldest first. The client keeps the latest 4,096, so read
them in every frame. Ignore the types that you do not know, since later versions may add some.

  - The player's own fights: [Verdict] and [Hurt].
  - The player was put somewhere else: [Spawned], [Teleported] and [PulledBack].
  - The match: [Joined], [Left], [Kill], [MatchEnded], [Signal] and [Desync].
  - The connection: [MapChanged], [Reconnecting] and [Reconnected].

State is polled instead: [Client.Self] for health and ammunition, [Client.Players] for the
scoreboard, and [Client.Stats] for ping and loss.

# Game types and spectators

A server may run a game's own rules, such as capture the flag. The Schema in the game's rules then
lists its kinds of object and its fields. Draw [Client.Objects] beside the picture, and read the
game's numbers by name:

	for _, o := range c.Objects() {
		drawModel(o.Kind.Name, o.Pos, o.Yaw)
	}
	showArmour(c.Field(c.ID(), "armour"))

The game's logic is told of [world.Use], of each [world.GameKey], and of a [Client.Signal] whose
[Audience] is the server. The client does not predict what the logic does.

A level's doors and lifts are objects too, even in a deathmatch. Like every solid object, each has
a Collider, whose triangles you turn by Rot and move to Pos. The player collides with them just
where they are drawn.

With [Options.Spectate] the client has no body. Its camera flies by the keys for movement, until
[Client.Follow] puts it behind a player's eyes. The frame loop stays the same.

# Reconnecting and changes of map

The client deals with most network trouble by itself. It stays in the match when its address
changes, and uses TCP while UDP does not get through. If the server is silent for
[Options.Timeout], the client emits [Reconnecting] and tries to connect again for
[Options.Reconnect]. [Reconnected] says whether the player has kept their ID and score. Shots
that had no verdict when the connection was lost never get one.

When the server changes the map, the client denies its unjudged shots, emits [MapChanged],
and downloads the new map.

In both cases Update keeps returning nil, and [Client.Playing] is false for a while. Keep the
loop running. Keys that are held stay held. Afterwards the client emits [Joined] for every player
again, [Client.ID] may differ, and [Client.Game] returns a new pointer. So one check covers the
first map and every later one:

	if c.Playing() && c.Game() != loaded {
		loaded = c.Game()
		loadLevel(loaded.Map())
	}

An error from Update is final. It wraps [ErrUnreachable], [ErrRefused] or [ErrDisconnected], and
its text is fit to show to the player. Close the client, and dial again if the player wants to.

# Other ways to sync

By default the server moves every player by their input. [Options.Sync] chooses another way, which
must be the one that the match uses:

  - [SyncClientMoved] is for a game with its own character controller. It calls [Client.Move] in
    step 3, and puts its player at the position in [Client.Self] after each [Spawned],
    [Teleported] and [PulledBack]. The server checks the moves, and judges shots as usual.
  - [SyncLockstep] is for a deterministic game, of which the server knows nothing. There is no
    picture and no firing. The game calls [Client.SendLockstepInput], runs every frame from
    [Client.LockstepFrames], and calls [Client.ReportHash] so that a [Desync] is noticed.

[Options.Drawing], [Options.Sampling] and [Options.Confirmation] change how others are drawn, when
input is sent, and what is predicted. Their defaults keep shots exact. docs/studio/sync.md measures the
alternatives.

# Your own transport

To carry packets through a relay or a platform's own sockets, implement [Transport] and call [New]:

	c, err := client.New(relay, client.Options{Name: "ada"})

A transport moves whole packets of up to 1,200 bytes, and may lose, repeat or reorder them. The
client does its own encryption and resending. No method may block. Receive should give the time
at which a packet really arrived, on the clock that Update is given; the time of the call would
add the wait for the next frame to the measured ping. Such a client has no fallback route unless
[Options.Stream] supplies one.

# Testing in virtual time

Apart from its sockets, a client reads no clock. Package
[github.com/hindsight/hindsight/netcode/nettest] uses that to run a real server and real
clients in virtual time, far faster than play and with the same result in every run:

	net, err := nettest.New(server.Config{})
	...
	player, err := net.Join(client.Options{Link: simnet.Link{RTT: 150 * time.Millisecond, Loss: 0.05}})
	...
	player.OnFrame = func(now time.Time) {
		// Steps 2 to 4 of the frame loop. The net calls Update.
	}
	net.Run(time.Minute)

[Options.Link] also works over real sockets, to try a game by hand on a bad network.

# Concurrency

A [Client] is not safe for concurrent use: call all of its methods, Close included, from one
goroutine at a time. It never calls back into the game, other than through a Transport or
the Options' Stream and Rand. The slice from [Client.Picture] is reused after the next Update, so
copy it for a render thread. Events are the game's to keep.

Separate clients may run on separate goroutines, and may share one [MapCache].
*/
package client
