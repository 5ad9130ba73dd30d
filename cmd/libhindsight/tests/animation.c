/* On a real server, a humanoid watches a robot run and shoots at its legs.
 * Usage: animation HOST:PORT, with the server in tests/characters on examples/level.obj and no one else there. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <string.h>
#include <time.h>

#include "../examples/must.h"

enum { SHOOTER, RUNNER, SPECTATOR, CLIENTS };
enum { HUMANOID, ROBOT, PISTON, RIGS };
enum { CLIPS = 11, HITBOXES = 64 };
static hs_handle clients[CLIENTS];
static hs_clip clips[CLIPS]; /* the robot's */

/* The runner as the shooter draws them. */
static hs_entity runner;
static hs_hitbox hitboxes[HITBOXES];
static size_t hitbox_count;

static void want(int ok, const char *what) {
  if (ok) return;
  fprintf(stderr, "animation: wanted %s\n", what);
  exit(1);
}

static int same(const char *a, const char *b) { return strcmp(a, b) == 0; }

static hs_self self(int who) {
  hs_self state;
  must(hs_client_self(clients[who], &state, sizeof state));
  return state;
}

static void look_at(int who, hs_vec3 at) {
  hs_vec3 eye = self(who).eye;
  double x = at.x - eye.x, y = at.y - eye.y, z = at.z - eye.z;
  must(hs_client_look(clients[who], atan2(-x, -z), atan2(y, hypot(x, z))));
}

/* Points the runner along a line that the shooter can see, and turns them round at each end. */
static void steer(void) {
  static hs_vec3 goal = {4, 1.6, 8};
  if (self(RUNNER).pos.x / goal.x > 0.75 && self(RUNNER).pos.z > 6) goal.x = -goal.x;
  look_at(RUNNER, goal);
}

/* Runs one frame of every client, and fails if the wait has been too long. */
static void await(const char *what) {
  static int frames;
  want(++frames < 6000, what);
  nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
  for (int i = 0; i < CLIENTS; i++) must(hs_client_update(clients[i]));
  steer();
  size_t count;
  must(hs_client_picture(clients[SHOOTER], &runner, sizeof runner, 1, &count));
  must(hs_client_hitboxes(clients[SHOOTER], runner.id, hitboxes, sizeof *hitboxes, HITBOXES, &hitbox_count));
}

static const hs_hitbox *hitbox(const char *name) {
  for (size_t i = 0; i < hitbox_count; i++) {
    if (same(hitboxes[i].name, name)) return &hitboxes[i];
  }
  want(0, name);
  return NULL;
}

static hs_vec3 middle(const hs_hitbox *h) {
  if (h->shape != HS_SHAPE_CAPSULE) return h->center;
  return (hs_vec3){(h->a.x + h->b.x) / 2, (h->a.y + h->b.y) / 2, (h->a.z + h->b.z) / 2};
}

static int playing(const char *clip) {
  return runner.animation.current.weight == 1 && same(clips[runner.animation.current.clip].name, clip);
}

static void read_rigs(void) {
  hs_rig rigs[RIGS];
  size_t count;
  must(hs_client_rigs(clients[SHOOTER], rigs, sizeof *rigs, RIGS, &count));
  want(count == RIGS && same(rigs[HUMANOID].name, "humanoid") && same(rigs[PISTON].name, "piston"), "three rigs");
  want(rigs[HUMANOID].scale == 1 && rigs[HUMANOID].fade == 0.125, "the default scale and fade");
  want(same(rigs[ROBOT].name, "robot") && rigs[ROBOT].scale == 0.01 && rigs[ROBOT].fade == 0.25, "the robot's scale and fade");
  want(self(SHOOTER).rig == HUMANOID && self(RUNNER).rig == ROBOT && self(SPECTATOR).rig == -1, "each client's own rig");
  want(runner.rig == ROBOT && runner.hitbox_count == hitbox_count, "a robot in the picture");

  must(hs_client_rig_clips(clients[SHOOTER], ROBOT, clips, sizeof *clips, CLIPS, &count));
  want(count == CLIPS && rigs[ROBOT].clip_count == CLIPS, "the robot's clips");
  want(same(clips[2].name, "jump") && clips[2].duration == 0.7 && !clips[2].loops, "a jump that does not loop");
  want(same(clips[3].name, "run_forward") && clips[3].duration == 0.6 && clips[3].loops, "a run that loops");

  hs_bend bends[4];
  must(hs_client_rig_bends(clients[SHOOTER], ROBOT, bends, sizeof *bends, 4, &count));
  want(count == 4 && rigs[ROBOT].bend_count == 4 && rigs[PISTON].bend_count == 0, "only the joints that bend");
  want(same(bends[0].name, "stomach") && bends[0].pitch == 0 && bends[0].lean == 0.5, "the stomach's shares");
  want(same(bends[2].name, "head") && bends[2].pitch > 0 && bends[2].lean == 0.1, "the head's shares");
}

static void misuse_rigs(void) {
  const int32_t bad[] = {-1, RIGS, INT32_MIN, INT32_MAX};
  size_t count;
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    want(hs_client_rig_clips(clients[SHOOTER], bad[i], NULL, 0, 0, &count) == HS_INVALID, "no clips for a bad index");
    want(hs_client_rig_bends(clients[SHOOTER], bad[i], NULL, 0, 0, &count) == HS_INVALID, "no bends for a bad index");
  }
  char reason[HS_ERROR_SIZE];
  must(hs_last_error(reason, sizeof reason));
  want(strstr(reason, "the match has 3") != NULL, "the number of rigs in the reason");
  hs_clip clip = {0};
  hs_status status = hs_client_rig_clips(clients[SHOOTER], ROBOT, &clip, sizeof clip, 1, &count);
  want(status == HS_SHORT_BUFFER && count == CLIPS && clip.name[0] == 0, "only the count for a short buffer");
}

/* A program of the first release has shorter structs. What follows them is not the library's. */
static void call_with_shorter_structs(void) {
  hs_entity e = {.rig = 7};
  hs_self own = {.rig = 7};
  size_t count;
  must(hs_client_picture(clients[SHOOTER], &e, offsetof(hs_entity, lean), 1, &count));
  must(hs_client_self(clients[SHOOTER], &own, offsetof(hs_self, frozen)));
  want(e.id == runner.id && e.rig == 7 && e.animation.current.weight == 0, "a short entity");
  want(own.id == self(SHOOTER).id && own.rig == 7, "a short self");
}

static void read_kinds(void) {
  hs_object_kind kinds[2];
  hs_hitbox ball;
  hs_clip own[2];
  size_t count;
  must(hs_client_kinds(clients[SHOOTER], kinds, sizeof *kinds, 2, &count));
  want(kinds[0].rig == -1 && kinds[1].rig == PISTON, "a rig for the piston alone");
  must(hs_client_kind_hitboxes(clients[SHOOTER], 1, &ball, sizeof ball, 1, &count));
  want(ball.center.y == 0.5, "the piston's shape at rest");
  must(hs_client_rig_clips(clients[SHOOTER], PISTON, own, sizeof *own, 2, &count));
  want(strlen(own[0].name) == 128 && own[0].name[127] == '!', "the whole of the longest name");
  want(own[0].duration == 2 && own[0].travel.z == -3, "the clip's duration and travel");
}

/* The piston's clip plays at four times its speed, and loops. Its time still gives the hitbox's height. */
static void watch_the_piston(void) {
  double last = 0;
  for (int loops = 0; loops < 2; await("the piston to loop")) {
    hs_object_state objects[2];
    hs_hitbox ball;
    size_t count;
    must(hs_client_objects(clients[SHOOTER], objects, sizeof *objects, 2, &count));
    want(count == 2, "two objects");
    hs_object_state crate = objects[objects[0].kind != 0], piston = objects[objects[0].kind == 0];
    want(crate.rig == -1 && crate.animation.current.weight == 0 && crate.animation.previous.weight == 0, "a rigid crate");
    hs_layer layer = piston.animation.current;
    want(piston.rig == PISTON && layer.clip == 0, "the piston to play the clip that the game named");
    if (layer.weight < 1) continue;
    must(hs_client_hitboxes(clients[SHOOTER], piston.id, &ball, sizeof ball, 1, &count));
    want(fabs(ball.center.y - piston.pos.y - (1 + layer.time)) < 1e-6, "the piston's hitbox where its time puts it");
    loops += layer.time < last;
    last = layer.time;
  }
}

static void check_layer(hs_layer layer) {
  want(layer.clip >= 0 && layer.clip < CLIPS, "one of the rig's clips");
  want(layer.time >= 0 && layer.time <= clips[layer.clip].duration, "a time within the clip");
  want(layer.weight >= 0 && layer.weight <= 1, "a weight from 0 to 1");
}

/* Returns how far the runner's left foot is ahead of the right. */
static double stride(void) {
  hs_vec3 left = middle(hitbox("robot_left_foot")), right = middle(hitbox("robot_right_foot"));
  return -sin(runner.yaw) * (left.x - right.x) - cos(runner.yaw) * (left.z - right.z);
}

/* In the built-in run, each foot swings 0.36 m either way, as the cosine of the clip's phase. */
static void watch_the_run(void) {
  while (!playing("idle")) await("the runner to stand");
  want(fabs(stride()) < 1e-6, "the feet side by side");
  must(hs_client_press(clients[RUNNER], HS_KEYS_FORWARD));
  double least = 0, most = 0;
  for (int fading = 0; !fading || least > -0.6 || most < 0.6; await("a fade, and a step with each foot")) {
    hs_layer current = runner.animation.current, previous = runner.animation.previous;
    check_layer(current);
    check_layer(previous);
    want(fabs(current.weight + previous.weight - 1) < 1e-12, "weights that add up to 1");
    fading |= current.weight > 0 && previous.weight > 0 && current.clip != previous.clip;
    if (!playing("run_forward")) continue;
    double phase = 2 * acos(-1) * current.time / clips[current.clip].duration;
    want(fabs(stride() - 0.72 * cos(phase)) < 0.01, "the feet where the layer's time puts them");
    least = fmin(least, stride());
    most = fmax(most, stride());
  }
}

/* Judges a shot against the runner's hitboxes as they are drawn. */
static hs_impact trace(const hs_fired *fired) {
  hs_handle map, judge;
  must(hs_client_map(clients[SHOOTER], &map));
  must(hs_judge_new(map, 60, 0, &judge));
  hs_entity drawn = {.id = runner.id, .hitbox_count = hitbox_count};
  must(hs_judge_record(judge, 0, &drawn, sizeof drawn, 1, hitboxes, sizeof *hitboxes, hitbox_count));
  hs_shot shot = {.shooter = HS_NOBODY, .origin = fired->origin};
  hs_verdict verdict;
  hs_impact impact;
  must(hs_judge_shot(judge, &shot, sizeof shot, fired->dirs, 1, &verdict, sizeof verdict, &impact, sizeof impact));
  must(hs_close(judge));
  must(hs_close(map));
  return impact;
}

static hs_event await_verdict(void) {
  for (;; await("a verdict")) {
    hs_event e;
    while (must(hs_client_poll(clients[SHOOTER], &e, sizeof e)) == HS_OK) {
      if (e.kind == HS_EVENT_KIND_VERDICT) return e;
    }
  }
}

static void shoot_at_the_shins(void) {
  for (int shins = 0; shins < 10; await("ten hits on a shin")) {
    look_at(SHOOTER, middle(hitbox(shins % 2 ? "robot_left_shin" : "robot_right_shin")));
    hs_fired fired;
    if (must(hs_client_fire(clients[SHOOTER], &fired, sizeof fired)) != HS_OK) continue;
    hs_impact seen = trace(&fired);
    hs_event verdict = await_verdict();
    if (verdict.clamp != HS_CLAMP_NONE || verdict.result == HS_RESULT_DENIED) continue; /* as when the machine stalls */
    want(verdict.result == seen.result && same(verdict.name, seen.hitbox), "the server to strike what was drawn");
    shins += strstr(verdict.name, "_shin") != NULL;
  }
}

int main(int argc, char **argv) {
  want(argc == 2, "HOST:PORT");
  hs_client_options options[CLIENTS] = {{.name = "shooter", .team = 1}, {.name = "runner", .team = 2}, {.spectate = 1}};
  for (int i = 0; i < CLIENTS; i++) must(hs_client_connect(argv[1], &options[i], sizeof options[i], &clients[i]));
  while (hitbox_count == 0 || !self(SHOOTER).grounded || !self(RUNNER).grounded) await("both players to land");
  while (must(hs_client_update(clients[SPECTATOR])) != HS_OK) await("the spectator to join");

  read_rigs();
  misuse_rigs();
  call_with_shorter_structs();
  read_kinds();
  watch_the_piston();
  watch_the_run();
  shoot_at_the_shins();
  for (int i = 0; i < CLIENTS; i++) must(hs_close(clients[i]));
  return 0;
}
