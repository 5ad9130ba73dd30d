// Package referee judges shots for a server that has its own world and its own sockets.
//
// Package hitreg traces a shot in whatever view it is given. A referee adds what Hindsight's own server has around
// that: it checks the views and origins that clients claim, flies projectiles, works out the delays of fixed T,
// writes recordings that "hindsight replay" explains, and keeps metrics.
//
// # In each tick
//
// Give [Referee.Record] everything that a shot can strike, with each player's eye. Record just the numbers that your
// clients will draw: if your snapshots round a position, record the rounded one.
//
// # For each packet of input
//
// A client sends a [Claim] with each shot and with each packet: its own count of ticks, and the two frames that it
// was blending. Pass a packet's new shots to [Referee.Judge] in the order that they were fired, and then its own
// claim to [Referee.Observe].
//
// An honest client's view never moves backward, and keeps a steady distance from its count of ticks. So a cheater who
// picks an older view for one shot is clamped: the shot is judged in the view that they should have had. That
// holds only while the count is one that your server runs their input by. If they can make it up, they can make up
// the view too, within the window.
//
// # Verdicts
//
// Record, Judge and [Referee.Blast] each return the verdicts that they lead to. A ray's comes at once, and a
// projectile's when it lands. Your game applies the damage, and decides who may fire, and how often.
//
// docs/studio/referee.md is the guide, and docs/studio/ownserver is a whole server and client.
package referee
