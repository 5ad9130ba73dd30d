/* A player on a real server lists the movers, sprints to the lift, rides it, leans and shoots the door.
 * Usage: movers HOST:PORT, with the arena's movers, the rules that tests/run sets, and no one else there. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <string.h>
#include <time.h>

#include "../examples/must.h"

enum { DOOR, LIFT, MOVERS };
static hs_mover movers[MOVERS];
static hs_handle player, spectator;

static void want(int ok, const char *what) {
  if (ok) return;
  fprintf(stderr, "movers: wanted %s\n", what);
  exit(1);
}

static int near(double a, double b) { return fabs(a - b) < 0.01; }

/* Runs one frame of both clients, and fails if the wait has been too long. */
static void await(const char *what) {
  static int frames;
  want(++frames < 6000, what);
  nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
  must(hs_client_update(player));
  must(hs_client_update(spectator));
}

static hs_self self(void) {
  hs_self state;
  must(hs_client_self(player, &state, sizeof state));
  return state;
}

static uint64_t corrections(void) {
  hs_stats stats;
  must(hs_client_stats(player, &stats, sizeof stats));
  return stats.corrections;
}

static hs_object_state drawn(int mover) {
  hs_object_state objects[MOVERS];
  size_t count;
  must(hs_client_objects(player, objects, sizeof *objects, MOVERS, &count));
  want(count == MOVERS && objects[mover].id == movers[mover].id, "an object for each mover");
  return objects[mover];
}

static void look_at(hs_vec3 at) {
  hs_vec3 eye = self().eye;
  double x = at.x - eye.x, y = at.y - eye.y, z = at.z - eye.z;
  must(hs_client_look(player, atan2(-x, -z), atan2(y, hypot(x, z))));
}

/* Joins until the player spawns where nothing is between them and the lift. */
static void join(const char *address) {
  hs_client_options watching = {.spectate = 1}, playing = {.name = "ada"};
  must(hs_client_connect(address, &watching, sizeof watching, &spectator));
  for (;;) {
    must(hs_client_connect(address, &playing, sizeof playing, &player));
    while (!self().grounded) await("a spawn near the lift");
    if (fabs(self().pos.x) < 10 && self().pos.z > 0) return;
    must(hs_close(player));
  }
}

static void read_rules(void) {
  hs_match_state match;
  must(hs_client_match(player, &match, sizeof match));
  want(match.sprint_speed == 9 && match.lean_distance == 0.5 && match.lean_time == 0.1, "the rules of movement");
  want(match.player_collision == HS_PLAYER_COLLISION_ALL, "the rule for player collision");
}

static void list_movers(void) {
  size_t count;
  must(hs_client_movers(player, movers, sizeof *movers, MOVERS, &count));
  want(count == MOVERS, "two movers");
  want(strcmp(movers[DOOR].class_name, "func_door") == 0 && strcmp(movers[DOOR].name, "door") == 0, "the door");
  want(strcmp(movers[LIFT].class_name, "func_plat") == 0 && strcmp(movers[LIFT].name, "lift") == 0, "the lift");

  hs_object_kind kinds[MOVERS];
  must(hs_client_kinds(player, kinds, sizeof *kinds, MOVERS, &count));
  for (int i = 0; i < MOVERS; i++) {
    int32_t index;
    must(hs_client_kind_of(player, movers[i].id, &index));
    want(index == i && movers[i].kind == i && drawn(i).kind == i, "a kind for each mover");
    want(kinds[i].solid && kinds[i].hitbox_count == 1 && strcmp(kinds[i].name, movers[i].class_name) == 0, "a solid kind");
  }
}

static void read_shapes(void) {
  const hs_vec3 halves[MOVERS] = {{1, 1.25, 0.125}, {1, 2, 1}};
  hs_vec3 corners[36];
  size_t count;
  for (int i = 0; i < MOVERS; i++) {
    must(hs_client_kind_corners(player, movers[i].kind, corners, 36, &count));
    want(count == 36, "a box's twelve triangles");
    for (size_t k = 0; k < count; k++) {
      hs_vec3 c = corners[k];
      want(fabs(c.x) == halves[i].x && fabs(c.y) == halves[i].y && fabs(c.z) == halves[i].z, "corners in its own space");
    }
    must(hs_client_kind_clip_corners(player, movers[i].kind, corners, 36, &count));
    want(count == 0, "no clips");
  }
  want(hs_client_kind_corners(player, MOVERS, corners, 36, &count) == HS_INVALID, "an error for an unknown kind");

  hs_object_state door = drawn(DOOR);
  hs_hitbox mesh;
  want(door.pos.x == 0 && door.pos.z == -8 && near(door.rot.w, 1), "the door to be shut");
  must(hs_client_hitboxes(player, door.id, &mesh, sizeof mesh, 1, &count));
  want(count == 1 && mesh.shape == HS_SHAPE_MESH && mesh.center.z == -8 && near(mesh.rot.w, 1), "its mesh, in world space");
}

static void ride_the_lift(void) {
  hs_vec3 lift = drawn(LIFT).pos;
  uint64_t after_spawn = corrections();
  double top_speed = 0;
  must(hs_client_press(player, HS_KEYS_FORWARD | HS_KEYS_SPRINT));
  for (double left = INFINITY; left > 0.6; await("to reach the lift")) {
    hs_self now = self();
    left = hypot(now.pos.x - lift.x, now.pos.z - lift.z);
    top_speed = fmax(top_speed, hypot(now.vel.x, now.vel.z));
    if (left < 3) must(hs_client_release(player, HS_KEYS_SPRINT));
    look_at(lift);
  }
  must(hs_client_release(player, HS_KEYS_FORWARD));
  want(top_speed > 8.9, "a sprint");

  while (self().pos.y < 3.99) await("the lift to rise");
  want(self().platform == movers[LIFT].id && drawn(LIFT).pos.y > 1.95, "to stand on the lift, at its top");
  want(corrections() == after_spawn, "no correction");
}

/* Returns how far to the side of their feet the spectator has the player's highest hitbox. */
static double head_offset(const hs_entity *seen) {
  hs_hitbox hitboxes[64];
  hs_vec3 head = seen->pos;
  size_t count;
  must(hs_client_hitboxes(spectator, seen->id, hitboxes, sizeof *hitboxes, 64, &count));
  for (size_t i = 0; i < count; i++) {
    hs_vec3 at = hitboxes[i].shape == HS_SHAPE_CAPSULE ? hitboxes[i].a : hitboxes[i].center;
    if (at.y > head.y) head = at;
  }
  return head.x - seen->pos.x;
}

/* At yaw 0, the player's left is -X. */
static void lean_left(void) {
  hs_entity seen = {0};
  size_t count;
  must(hs_client_look(player, 0, 0));
  must(hs_client_press(player, HS_KEYS_LEAN_LEFT));
  for (; seen.lean != -0.5; await("the spectator to see a lean")) {
    must(hs_client_picture(spectator, &seen, sizeof seen, 1, &count));
  }
  want(self().lean == -0.5 && near(self().eye.x, self().pos.x - 0.5), "the camera to lean");
  want(near(head_offset(&seen), -0.5), "the hitboxes to lean");
}

static void shoot_the_door(void) {
  hs_fired fired;
  hs_event event = {0};
  hs_impact impact;
  size_t count;
  look_at(drawn(DOOR).pos);
  while (must(hs_client_fire(player, &fired, sizeof fired)) != HS_OK) await("a shot");
  while (event.kind != HS_EVENT_KIND_VERDICT) {
    if (must(hs_client_poll(player, &event, sizeof event)) == HS_NO_EVENT) await("a verdict");
  }
  must(hs_client_impacts(player, &impact, sizeof impact, 1, &count));
  want(event.result == HS_RESULT_BLOCKED, "the shot to be blocked");
  want(impact.target == movers[DOOR].id && strcmp(impact.hitbox, "func_door") == 0, "the door to be named");
}

int main(int argc, char **argv) {
  want(argc == 2, "HOST:PORT");
  join(argv[1]);
  read_rules();
  list_movers();
  read_shapes();
  ride_the_lift();
  lean_left();
  shoot_the_door();
  must(hs_close(player));
  must(hs_close(spectator));
  return 0;
}
