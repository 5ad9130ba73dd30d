/*
Package snapshot keeps the recent past of a world, and rebuilds the picture that a
client drew from it.

A client never sees the server's present. It receives snapshots late, loses some, and
draws a blend of two that it has. To judge its shots fairly, the server needs that same
blend. Going back by the client's ping gives only something close: if a snapshot was lost
while a player turned a corner, the client drew that player cutting across the corner,
where the server never had them.

So the client names what it drew, and both sides build the picture with the same code.
Four types take part:

  - A [Frame] is the entities at one tick.
  - A [Ring] holds the frames of the last half second.
  - A [View] names two frames and the fraction of the way from one to the other.
  - A [Picture] is the entities that a view blends to.

Package [github.com/hindsight/hindsight/hitreg] judges shots in a picture. Neither
package needs the Hindsight server, and neither does any I/O.

# Recording frames

Make one ring for each match, and record the entities once in each tick:

	ring := snapshot.NewRing(60)

	err := ring.Record(tick, []snapshot.Entity{
		{ID: 1, Pos: pos, Yaw: yaw, Pitch: pitch, Rig: world.Humanoid()},
	})

[Ring.Record] copies the entities and their hitboxes, so you may reuse the slices. Ticks
must increase, but may have gaps. Record every tick that you send to any client, because a
view can name only frames that the ring holds. Call [Ring.Reset] when ticks start again, as
on a new map.

An [Entity] gets its hitboxes in either of two ways, or both:

  - Rig poses them from the entity's Pitch and Crouch. A frame stores only the pointer.
  - Hitboxes lists them, for an engine that animates its own skeletons. Give them in the
    entity's own space: feet at the origin, facing -Z. A hitbox is blended with the
    hitbox of the same name and shape in the other frame, so give each its own name.

Mark a door or another moving blocker as Solid. It is then rewound like a player, and
stops shots without being a target. Its shape may be a Collider of triangles, which Rot
turns about any axis.

# Keeping entities that seldom change

Record copies every entity in every tick. For crates, pickups and other things that are
mostly at rest, call [Ring.Put] when one appears or changes, and [Ring.Remove] when it goes:

	err := ring.Put(snapshot.Entity{ID: 900, Pos: pos, Rig: crate})
	err = ring.Record(tick, players) // this frame and later ones have the crate
	ring.Remove(900)
	err = ring.Record(tick+1, players) // this one does not

A change shows from the next frame on, and earlier frames stay as they were. A kept entity
is in every picture, and [Frame.Entity] finds it, but it is not in the Entities slice of a
frame. Pictures are the same to the bit as if every entity had been passed to Record.

An entity that is the same in all of the ring's frames costs Record nothing, and
[Picture.Near] and [Picture.Motions] find it through a spatial index. Record rebuilds that
index now and then, when enough entities have come to rest or left it.

Record refuses an ID that is kept. An ID may pass from Put to Record or back between two
frames, but queries then do without the index for about a second.

# Drawing a picture

A client keeps a ring too, of the snapshots that reached it. To draw, it picks a moment a
little behind its newest snapshot, here three ticks, and asks for the view of that moment:

	view, ok := received.ViewAt(newestTick, 3)
	picture, ok := received.Picture(view)
	entities = picture.Entities(entities)

If the snapshots of ticks 100 and 104 arrived and that of 102 was lost, the view is
{From: 100, To: 104, Frac: 0.25}. The client sends this view with each shot. The server
passes it to its own ring, and gets the same entities to the bit:

	picture, ok := ring.Picture(view)

[Ring.Picture] reports false if the ring does not hold both frames. A client in another
language need not use this package, but must blend as the next section says.

To look at part of a picture, use [Picture.Entity] for one ID, or [Picture.Near] for the
entities near a ray. Both cost less than blending every entity.

# How frames are blended

Position, pitch and crouch are blended linearly, and yaw turns the shorter way round.
Hitboxes follow [world.Hitbox.Blend].

Whatever cannot be blended comes from the first frame until the fraction reaches 1, and
from the second frame after that: which entities and hitboxes exist, Team, Solid, Rig and Collider.

Change an entity's Life when it respawns, and its Warp when it teleports. It then jumps
to its new place when the fraction reaches 1, instead of sliding across the map.

A fraction above 1 extrapolates, as a client does when its next snapshot is late. The
picture stops moving [MaxExtrapolation] past the second frame.

# Keeping both sides exact

The blend gives the same bits on every architecture, provided that it gets the same
numbers. These are the usual ways to give it different ones:

  - Recording the server's full-precision state, and sending a rounded copy. Round first,
    then record and send the same values.
  - Rounding the fraction to send it. Round it first, and draw with the rounded value.
  - Sending a time instead of a view. The server then blends neighbouring frames, which
    the client may not have had.
  - Smoothing or animating an entity after the blend. The player aims at what is drawn,
    but the server knows only what was blended.

# Concurrency and allocation

A ring has no lock. Any number of goroutines may read it at once, but none may do so
during Record, Add, Put, Remove or Reset. A *Frame, a Picture and a [Candidate] point into the
ring, and are valid only until the next Record, Add or Reset. The entities that a picture
blends are copies, which you may keep.

Record reuses the memory of the frame that it drops. Once the ring has gone round, it
allocates only for a frame that is larger than the slot has held before. Put reuses the
memory of states that no frame has any more, though it may allocate to copy Hitboxes.
[Picture.Entities], [Picture.Entity], [Picture.Near] and [Picture.Motions] reuse the memory
that you pass in.
*/
package snapshot
