/* The judge has a collider where the shooter's view had it. */
#include <math.h>
#include <string.h>

#include "../examples/must.h"

enum { TARGET = 1, DOOR = 2, LAST_TICK = 20 };

static void want(int ok, const char *what) {
  if (ok) return;
  fprintf(stderr, "colliders: wanted %s\n", what);
  exit(1);
}

/* Returns a judge with a ball at z = -10, and a door 2 m wide that is hinged at its left edge.
 * The door has one pose in tick 0, and another in every second tick from 2 to LAST_TICK. */
static hs_handle record(hs_entity first, hs_entity later) {
  hs_vec3 leaf[] = {{0, -1, 0}, {2, -1, 0}, {2, 1, 0}, {0, -1, 0}, {2, 1, 0}, {0, 1, 0}};
  hs_hitbox ball = {.name = "body", .radius = 0.5};
  hs_handle judge, collider;
  must(hs_judge_new(0, 60, 0.5, &judge));
  must(hs_collider_new(leaf, 6, &collider));
  for (int tick = 0; tick <= LAST_TICK; tick += 2) {
    hs_entity entities[] = {tick == 0 ? first : later, {.id = TARGET, .pos = {0, 0, -10}, .hitbox_count = 1}};
    entities[0].id = DOOR;
    entities[0].collider = collider;
    must(hs_judge_record(judge, tick, entities, sizeof *entities, 2, &ball, sizeof ball, 1));
  }
  must(hs_close(collider)); /* the frames keep it */
  return judge;
}

/* Shoots at the ball, in a view that is some way from tick 0 to tick 2. */
static hs_impact shoot(hs_handle judge, double frac, int64_t platform) {
  hs_shot shot = {.shooter = HS_NOBODY, .view = {0, 2, frac}, .has_view = 1, .platform = platform};
  hs_vec3 ahead = {0, 0, -1};
  hs_verdict verdict;
  hs_impact impact;
  must(hs_judge_shot(judge, &shot, sizeof shot, &ahead, 1, &verdict, sizeof verdict, &impact, sizeof impact));
  return impact;
}

static const hs_entity shut = {.pos = {-1, 0, -5}, .solid = 1};
static const hs_entity slid_open = {.pos = {1, 0, -5}, .solid = 1};
static const hs_entity swung_open = {.pos = {-1, 0, -5}, .solid = 1, .rot = {.y = 1, .w = 1}};

static void slide(void) {
  hs_handle judge = record(shut, slid_open);
  hs_impact impact = shoot(judge, 0.45, 0);
  want(impact.result == HS_RESULT_BLOCKED && fabs(impact.distance - 5) < 1e-9, "a door that is still in the way to block");
  want(impact.target == DOOR && strcmp(impact.hitbox, "solid") == 0, "the door to be named");
  want(shoot(judge, 0.55, 0).result == HS_RESULT_HIT, "a hit past its edge");
  must(hs_close(judge));
}

static void swing(void) {
  hs_handle judge = record(shut, swung_open);
  hs_impact impact = shoot(judge, 0.5, 0);
  want(impact.result == HS_RESULT_BLOCKED && fabs(impact.distance - 6) < 1e-9, "a door at 45 degrees to block 1 m further on");
  want(shoot(judge, 0.75, 0).result == HS_RESULT_HIT, "a hit once it has swung further");
  must(hs_close(judge));
}

static void cover(void) {
  hs_handle judge = record(slid_open, shut);
  want(shoot(judge, 0, 0).result == HS_RESULT_HIT, "a hit through a door that has since shut");
  must(hs_judge_set_cover_grace(judge, 0.1));
  want(shoot(judge, 0, 0).denial == HS_DENIAL_COVER, "that door to count as cover");
  want(shoot(judge, 0, DOOR).result == HS_RESULT_HIT, "the shooter's platform not to count as cover");
  must(hs_close(judge));
}

static void shootable(void) {
  hs_entity breakable = {.pos = shut.pos};
  hs_handle judge = record(breakable, breakable);
  hs_impact impact = shoot(judge, 0, 0);
  want(impact.result == HS_RESULT_HIT && impact.target == DOOR, "a door that is not marked solid to be a target");
  must(hs_close(judge));
}

int main(void) {
  slide();
  swing();
  cover();
  shootable();
  return 0;
}
