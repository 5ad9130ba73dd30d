/*
Package hitreg judges shots against the picture that their shooter saw.

By the time that a shot reaches the server, its target has moved on. The shooter drew
the target late, and the shot took more time to arrive. At 6 m/s, 150 ms is 0.9 m: more
than a body is wide. A server that traces the shot in its present turns good aim into a
miss. The cure is lag compensation: trace the shot in the past that the shooter saw.

Most servers estimate that past from the shooter's ping. Here the shooter names it, as a
[snapshot.View]: the two frames that it drew between, and the fraction. A [Judge] rebuilds
that picture to the bit, traces the [Shot] in it, and fills in a [Verdict] that says what
was claimed, what was granted, and what each ray struck or narrowly missed.

Judging only reads. No entity is moved back and restored, and no damage is applied. The
package needs no server and does no I/O, and the Hindsight server uses no more of it than
is exported here. Units are metres, seconds and radians, with Y up.

# Step 1: record frames

Keep a [snapshot.Ring] and a judge for each match. The map supplies walls, and may be nil.

	history := snapshot.NewRing(60)
	judge := hitreg.NewJudge(history, level)

In each tick, record everything that a shot can strike, exactly as you send it to clients:

	err := history.Record(tick, []snapshot.Entity{
		{ID: 1, Life: life, Pos: pos, Yaw: yaw, Pitch: pitch, Rig: world.Humanoid()},
	})

The newest frame is the judge's present. Leave dead players out, and change a player's
Life at each respawn. Package [snapshot] covers your own hitboxes, doors and teleports.

# Step 2: have the client send its view

With each shot, the client sends its exact aim and the view that was on its screen. A
client that was drawing a quarter of the way from the snapshot of tick 100 to that of
tick 104 sends:

	snapshot.View{From: 100, To: 104, Frac: 0.25}

If you cannot change the client, leave [Shot.View] nil and set [Shot.Latency] to the whole
age of its picture: the round trip, plus its interpolation delay, plus any wait in your
input queue. That is only close to what it drew.

# Step 3: judge the shot

	rifle := world.Rifle()
	shot := hitreg.Shot{
		Shooter: 2,
		Origin:  eye,
		Dirs:    []world.Vec3{aim},
		Weapon:  &rifle,
		View:    &view,
	}
	var v hitreg.Verdict
	err := judge.Judge(&shot, &v)

Dirs has one direction for each pellet, which [world.Weapon.Scatter] can supply. Without
a Weapon, the range is unlimited and hits have no damage. Rays pass through the shooter,
and through the shooter's teammates if you set [Shot.Team]. If you judge a tick's shots
before you record its frame, set [Shot.Tick].

An error means that the shot makes no sense, such as a direction of zero. A view that is
merely too old is no error: it is clamped.

The judge trusts Origin and Dirs. Take the origin from the server's own state, and check
the rate of fire and the ammunition before you judge.

# Step 4: read the verdict

The verdict has one [Impact] for each direction, and [Verdict.Result] is the best of
their results:

  - [Hit]: the ray struck a target. Target, Hitbox and Damage say which, and how hard.
  - [Denied]: the ray struck a target, but does not count. Denial says why.
  - [Blocked]: the ray ended on the map or on a solid entity.
  - [Miss]: the ray struck nothing within its range.

Applying the damage is up to you:

	for _, im := range v.Impacts { // or v.Strikes(), for a weapon that pierces or bursts
		switch {
		case im.Result == hitreg.Hit:
			health[im.Target] -= im.Damage
		case im.Near:
			fmt.Printf("missed the %s by %.2f m\n", im.Nearest.Hitbox, im.Nearest.By)
		}
	}

In a closed level nearly every bad shot ends on a wall, so it is Blocked and not a Miss.
Both results name the nearest hitbox within [NearMiss] of the ray.

# Clamps

A view is a claim. If the judge cannot grant it, the shot is still judged, at the nearest
moment that can be granted, and [Verdict.Clamp] says why:

  - [ClampWindow]: the view is older than [Judge.Window], which is [MaxWindow] at first.
    A narrower window protects targets from old shots, and makes slow shooters lead.
  - [ClampFuture]: the view's moment has not come.
  - [ClampHistory]: the ring does not hold a frame that the view names.

Compare Claimed with Granted, or Asked with Rewind, to see how far the shot was moved.
To turn rewinding off, set [Judge.Mode] to [ModeOff]. Every shot is then judged in the
present, with no clamp.

Within the window, the judge grants any view, so a modified client could pick whichever
past suits it. Only your server knows what each client was sent. The other clamps, such as
[ClampUnsent] and [ClampDrift], are for its checks: correct the view before you judge, and
set Clamp afterwards.

# Denials

The judge denies a hit for two reasons. [DenyTargetGone] means that the newest frame lacks
the target, or has it on another Life, so a late shot never harms a player who has
respawned. [DenyCover] comes from the cover rule, below.

The other denials are for your rules. For example, a target that an earlier shot of this
tick has killed is still in the newest frame:

	for i, im := range v.Impacts {
		if im.Result == hitreg.Hit && health[im.Target] <= 0 {
			v.Deny(i, hitreg.DenyTargetGone)
		}
	}

# The cover rule

Rewinding favours the shooter: a target can be hit after it has run behind a wall. The
cover rule limits how long after. It is off until you set a grace period:

	judge.CoverGrace = new(100 * time.Millisecond)

The rule looks along the line from the shot's origin to the centre of the hitbox that was
struck. It denies the hit if that line was clear in the view, and the map or a solid entity
has blocked it in every frame of the grace period up to the present. So a hit on the
exposed edge of a hitbox whose centre was already hidden still counts. If the shooter
rides a lift, name it in [Shot.Platform], so that it is not taken for cover.

# Melee, penetration and blasts

The shot's weapon says what kind of attack it is. All kinds honour the window, the cover rule and walls.

  - With a Radius, each pellet is a swept sphere. With a short Range, that is a blade.
  - With Pierce or Penetration, a pellet passes through bodies or walls. Its impact is where it ended, and
    [Verdict.Passages] has what it went through. [Judge.SetMaterials] says what each wall costs.
  - With a BlastRadius, the shot bursts where it ends, and [Verdict.Blast] has whom that reached.
    [Judge.Blast] judges a blast that no shot carried, such as a barrel's.

[Verdict.Strikes] yields the hits of all three lists, and [Verdict.DenyStrike] denies one:

	for im := range v.Strikes() {
		health[im.Target] -= im.Damage
	}

# Projectiles

A weapon with a Speed fires a projectile, and [Judge.Judge] refuses it. Launch it instead,
and keep the [Flight] and the verdict together until it lands:

	flight, err := judge.Launch(&shot, &v)

Call [Judge.Fly] at once, and again in each later tick until it reports true:

	done := judge.Fly(&flight, tick, &v)

The projectile starts in the granted view. The first call sweeps it forward through the
history to the present, a tick at a time. So the shooter leads a target for the time of
flight, but not for ping. Until Fly reports true, the verdict's Miss means only that
nothing has been struck yet.

While the projectile flies from one frame to the next, the entities move, turn and change
pose as the blend has them, so nothing is fast or thin enough to pass through it. The sweep
is exact for a straight flight and an entity that only moves. Otherwise it follows the curve
to within a few millimetres. [Flight.Target] gives the target as it stood when it was struck
or passed.

A tick's motion is known only once its frame is recorded. If you call Fly before you record,
a projectile that lands during one tick gets its verdict in the next.

# Keeping it exact

The same frames, map and shot give the same verdict on every architecture. The verdict
matches the shooter's screen only if both sides start from the same numbers:

  - Record what you send, after any rounding.
  - If the fraction or the aim is rounded for sending, have the client draw and aim with
    the rounded value. [world.Aim] is such a form for the aim.
  - Send the view that was on screen when the player fired, not the view at the time
    that the packet leaves.
  - Do not add an interpolation delay to a view, or subtract a ping. It includes both.
  - In code that both sides run, use [world.Sincos] and not [math.Sin], and write
    float64(a*b) + c. Otherwise arm64 fuses the two operations, and rounds differently.

# Concurrency and allocation

A Judge keeps scratch memory, so it is not safe for concurrent use. Give each goroutine its
own judge. Judges may share a map, and may share a ring while nothing records in it.

Judge reuses the verdict's memory. If you pass the same verdict each time, it does not
allocate once its buffers have grown. To keep a verdict past the next call, use
[Verdict.Clone]. Each projectile in flight needs a verdict of its own.
*/
package hitreg
