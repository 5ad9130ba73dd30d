/* On a real server, a player moves by the game's own controller, and another watches.
 * Usage: moved HOST:PORT, with the server in tests/characters on examples/level.obj, client-moved, with a rocket in hand. */
#define _POSIX_C_SOURCE 200809L
#include "want.h"

static hs_handle mover, watcher;
static hs_vec3 feet;
static hs_self self;
static hs_entity drawn; /* the mover, in the watcher's picture */
static hs_event latest[HS_EVENT_KIND_DESYNC + 1];
static size_t count;

static void frame(void) {
  must(hs_client_update(mover));
  must(hs_client_update(watcher));
  must(hs_client_self(mover, ONE(self)));
  hs_event e;
  while (must(hs_client_poll(mover, ONE(e))) == HS_OK) {
    latest[e.kind] = e;
    if (e.kind == HS_EVENT_KIND_SPAWNED) feet = (hs_vec3){self.pos.x, 0, self.pos.z};
    if (e.kind == HS_EVENT_KIND_PULLED_BACK) feet = e.pos;
  }
  must(hs_client_move(mover, &feet, 1));
  must(hs_client_picture(watcher, ONE(drawn), 1, &count));
}

/* Walks along +Z as far as z, well below the legal speed. */
static void walk_to(double z) {
  feet.z = fmin(feet.z + 0.005, z);
  frame();
}

static void fire_at_the_floor(void) {
  hs_fired fired;
  frame();
  must(hs_client_look(mover, 0, -1.5));
  must(hs_client_fire(mover, ONE(fired)));
}

static void play_a_clip(void) {
  hs_clip clips[32];
  must(hs_client_rig_clips(watcher, drawn.rig, clips, sizeof *clips, 32, &count));
  int32_t clip = 0;
  while (!clips[clip].loops || clip == drawn.animation.current.clip || !strstr(clips[clip].name, "run")) WANT((size_t)++clip < count);
  WANT(hs_client_play(mover, "no such clip") == HS_INVALID && hs_client_play(mover, clips[clip].name) == HS_OK);
  UNTIL(drawn.animation.current.clip == clip, frame());
  WANT(hs_client_play(mover, "") == HS_OK);
  UNTIL(drawn.animation.current.clip != clip, frame());
}

int main(int argc, char **argv) {
  WANT(argc == 2);
  hs_client_options options = {.sync = HS_SYNC_CLIENT_MOVED};
  must(hs_client_connect(argv[1], ONE(options), &mover));
  options.spectate = 1;
  must(hs_client_connect(argv[1], ONE(options), &watcher));
  UNTIL(latest[HS_EVENT_KIND_SPAWNED].kind && count == 1, frame());

  hs_match_state match;
  must(hs_client_match(mover, ONE(match)));
  WANT(match.run_speed > match.crouch_speed && match.crouch_speed > 1 && match.height > match.crouch_height && match.gravity > 9);

  double goal = feet.z + 0.5;
  UNTIL(fabs(drawn.pos.z - goal) < 0.01 && drawn.crouch == 1, walk_to(goal));
  play_a_clip();

  latest[HS_EVENT_KIND_PULLED_BACK].kind = 0;
  feet.z += 12;
  UNTIL(latest[HS_EVENT_KIND_PULLED_BACK].kind, frame());
  WANT(fabs(feet.z - goal) < 0.01);

  UNTIL(latest[HS_EVENT_KIND_PUSHED].kind, fire_at_the_floor());
  WANT(latest[HS_EVENT_KIND_PUSHED].vel.y > 0);
  must(hs_close(mover));
  return must(hs_close(watcher));
}
