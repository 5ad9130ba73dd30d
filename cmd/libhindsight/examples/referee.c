/* Referees a match in which one player is honest and another backtracks, and records it.
 * Usage: referee FOLDER */
#include <math.h>

#include "must.h"

enum { RUNNER = 1, HONEST, CHEATER };
enum { LAG = 6 }; /* the ticks by which both clients draw behind the server */

static hs_handle referee;

static double runner_x(int tick) { return 0.1 * tick; }
static hs_vec3 eye_of(int player) { return (hs_vec3){player, 1.6, 0}; }

/* Stands in for the engine's skeleton: each bone's hitbox, in the runner's own space. */
static hs_vec3 hand(int tick) { return (hs_vec3){0.6, 1.4 + 0.4 * sin(tick / 10.0), 0}; }

static void record(int tick) {
  hs_hitbox bones[] = {
      {.name = "head", .shape = HS_SHAPE_SPHERE, .center = {0, 1.7, 0}, .radius = 0.12, .multiplier = 2},
      {.name = "spine", .shape = HS_SHAPE_BOX, .center = {0, 1.2, 0}, .half = {0.2, 0.33, 0.12}},
      {.name = "arm", .shape = HS_SHAPE_CAPSULE, .a = {0.25, 1.45, 0}, .b = hand(tick), .radius = 0.06},
      {.name = "legs", .shape = HS_SHAPE_CAPSULE, .a = {0, 0.15, 0}, .b = {0, 0.75, 0}, .radius = 0.15},
  };
  hs_entity entities[] = {
      {.id = RUNNER, .name = "runner", .pos = {runner_x(tick), 0, -10}, .hitbox_count = 4},
      {.id = HONEST, .name = "ada", .has_eye = 1, .eye = eye_of(HONEST)},
      {.id = CHEATER, .name = "eve", .has_eye = 1, .eye = eye_of(CHEATER)},
  };
  must(hs_referee_record(referee, tick, entities, sizeof *entities, 3, bones, sizeof *bones, 4));
}

/* Stands in for a packet with a shot at the runner's hand, as it was at the tick that was drawn. */
static void fire(int player, int client_tick, int drawn) {
  hs_shot shot = {.shooter = player, .origin = eye_of(player), .client_tick = client_tick, .has_view = 1, .view = {drawn, drawn, 0}};
  hs_vec3 dir = {runner_x(drawn) + hand(drawn).x - shot.origin.x, hand(drawn).y - shot.origin.y, -10};
  hs_weapon rifle = {.name = "rifle", .damage = 25};
  must(hs_referee_attack(referee, &shot, sizeof shot, &rifle, sizeof rifle, &dir, 1, NULL, 0));
}

static void print_verdicts(void) {
  hs_verdict v;
  while (must(hs_referee_poll(referee, &v, sizeof v)) == HS_OK) {
    hs_impact impacts[HS_MAX_PELLETS];
    size_t count;
    must(hs_referee_impacts(referee, impacts, sizeof *impacts, HS_MAX_PELLETS, &count));
    printf("shot %d by player %d: %s%s\n", (int)v.id, (int)v.shooter,
           v.result == HS_RESULT_HIT ? impacts[0].hitbox : "no hit", v.clamp ? ", clamped" : "");
  }
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: referee FOLDER\n", stderr);
    return 2;
  }
  /* This match runs faster than real time, so it waits for the disk. */
  hs_referee_config config = {.tick_rate = 60, .record = argv[1], .wait_for_disk = 1};
  must(hs_referee_new(0, &config, sizeof config, NULL, 0, 0, &referee));

  for (int tick = 0; tick <= 90; tick++) {
    record(tick);
    if (tick == 60) {
      fire(HONEST, tick, tick - LAG);
      fire(CHEATER, tick, tick - LAG - 15);
    }
    for (int player = HONEST; player <= CHEATER && tick >= LAG; player++) {
      hs_claim claim = {.client_tick = tick, .view = {tick - LAG, tick - LAG, 0}};
      int32_t clamp;
      must(hs_referee_observe(referee, player, &claim, sizeof claim, &clamp));
    }
    print_verdicts();
  }

  char path[4096];
  size_t length;
  must(hs_referee_recording(referee, path, sizeof path, &length));
  puts(path);
  return must(hs_close(referee));
}
