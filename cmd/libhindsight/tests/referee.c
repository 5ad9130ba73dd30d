/* A referee clamps cheats, judges each kind of attack, works out holds, and reports a lost recording.
 * Usage: referee FOLDER, which must not exist. It prints the path of a recording of every kind of attack. */
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <unistd.h>

#include "want.h"

enum { TARGET = 1, SHOOTER, DOOR, LAG = 6 };
static const hs_vec3 eye = {0, 1, 0}, ahead = {0, 0, -1};
static const hs_weapon ray = {.name = "ray", .damage = 10};

static hs_handle referee, door;
static int tick;
static double target_speed; /* along X, in metres a tick */
static hs_verdict verdict;
static size_t count;

static hs_view view_at(int drawn) { return (hs_view){drawn, drawn, 0}; }

static int32_t observe(int drawn) {
  hs_claim claim = {.client_tick = 1000 + tick, .view = view_at(drawn)};
  int32_t clamp;
  must(hs_referee_observe(referee, SHOOTER, ONE(claim), &clamp));
  return clamp;
}

/* Runs some ticks, in each of which the shooter makes an honest claim. */
static void run(int ticks) {
  hs_hitbox body = {.name = "body", .center = {0, 1, 0}, .radius = 0.25};
  while (ticks-- > 0) {
    tick++;
    hs_entity entities[] = {
        {.id = TARGET, .name = "target", .pos = {target_speed * tick, 0, -10}, .hitbox_count = 1},
        {.id = SHOOTER, .name = "Åda", .has_eye = 1, .eye = eye},
        {.id = DOOR, .solid = 1, .pos = {0, 0, 10}, .collider = door},
    };
    must(hs_referee_record(referee, tick, entities, sizeof *entities, door ? 3 : 2, ONE(body), 1));
    if (tick > LAG) WANT(observe(tick - LAG) == HS_CLAMP_NONE);
  }
}

/* Starts a match, with a wooden wall across Z at -5 if walled is set. */
static void start(hs_referee_config config, double speed, int walled) {
  static const hs_vec3 wall[] = {{-9, -9, -5}, {9, -9, -5}, {0, 9, -5}};
  hs_material wood = {.name = "wood", .cost = 0.5};
  hs_handle map = 0;
  if (walled) must(hs_map_new_with_materials(wall, 3, &(uint16_t){0}, ONE(wood), 1, &map));
  must(hs_referee_new(map, ONE(config), ONE(wood), 1, &referee));
  if (walled) must(hs_close(map));
  tick = 0;
  target_speed = speed;
  run(60);
}

static hs_shot shot_at(int drawn) {
  return (hs_shot){.shooter = SHOOTER, .origin = eye, .client_tick = 1000 + tick, .has_view = 1, .view = view_at(drawn)};
}

static void attack(hs_shot shot, hs_weapon weapon, hs_vec3 dir) { must(hs_referee_attack(referee, ONE(shot), ONE(weapon), &dir, 1, NULL, 0)); }

static int polled(void) { return must(hs_referee_poll(referee, ONE(verdict))) == HS_OK; }

static int judged(int32_t result, int32_t clamp) { return polled() && verdict.result == result && verdict.clamp == clamp; }

static hs_vec3 towards_target(int drawn) { return (hs_vec3){target_speed * drawn, 0, -10}; }

static hs_weapon built_in(const char *name) {
  hs_weapon weapon;
  must(hs_weapon_built_in(name, ONE(weapon)));
  return weapon;
}

static int metrics_have(const char *line) {
  static char text[1 << 16];
  must(hs_referee_metrics(referee, text, sizeof text, &count));
  return strstr(text, line) != NULL;
}

static void clamp_a_backtracker(void) {
  start((hs_referee_config){0}, 0.1, 0);
  hs_shot honest = shot_at(tick - LAG);
  honest.number = 77;
  attack(honest, ray, towards_target(tick - LAG));
  WANT(judged(HS_RESULT_HIT, HS_CLAMP_NONE) && near(verdict.rewind, 0.1));
  WANT(verdict.id == 1 && verdict.shooter == SHOOTER && verdict.number == 77 && !polled());

  hs_shot old = shot_at(tick - 20);
  attack(old, ray, towards_target(tick - 20));
  WANT(judged(HS_RESULT_MISS, HS_CLAMP_BACKWARD) && verdict.id == 2);
  WANT(metrics_have("{reason=\"backward\"} 1\n"));
  old.trusted = 1;
  attack(old, ray, towards_target(tick - 20));
  WANT(judged(HS_RESULT_HIT, HS_CLAMP_NONE));

  WANT(observe(tick - 21) == HS_CLAMP_BACKWARD);
  must(hs_referee_forget(referee, SHOOTER));
  WANT(observe(tick - 22) == HS_CLAMP_NONE);
  must(hs_close(referee));
}

static void clamp_a_forged_origin(void) {
  start((hs_referee_config){0}, 0, 1);
  hs_shot forged = shot_at(tick - LAG);
  forged.origin.z = -6; /* past the wall */
  attack(forged, ray, ahead);
  WANT(judged(HS_RESULT_BLOCKED, HS_CLAMP_ORIGIN) && verdict.origin.z == 0);
  WANT(metrics_have("{reason=\"origin\"} 1\n"));

  /* The same shot is fair once the server has moved the shooter there. */
  forged.has_eye = 1;
  forged.eye = forged.origin;
  attack(forged, ray, ahead);
  WANT(judged(HS_RESULT_HIT, HS_CLAMP_NONE) && verdict.origin.z == -6);
  must(hs_close(referee));
}

static double held(int64_t player) {
  double input, output;
  must(hs_referee_holds(referee, player, &input, &output));
  return input + output;
}

static void hold_everyone_to_t(void) {
  start((hs_referee_config){0}, 0, 0);
  hs_referee_settings settings = {.mode = HS_MODE_FIXED_T, .t = 0.12};
  must(hs_referee_set(referee, ONE(settings)));
  for (int ms = 10; ms <= 90; ms += 40) {
    must(hs_referee_set_ping(referee, ms, ms / 1000.0));
    WANT(near(held(ms), 0.12 - ms / 1000.0));
  }
  must(hs_referee_set_ping(referee, 200, 0.2));
  must(hs_referee_forget(referee, 50));
  WANT(held(200) == 0 && held(50) == 0);

  settings = (hs_referee_settings){0};
  must(hs_referee_set(referee, ONE(settings)));
  run(60);
  WANT(held(10) < 0.11 && held(10) > 0.08);
  must(hs_close(referee));
}

static void change_the_settings(void) {
  start((hs_referee_config){0}, 0.1, 0);
  hs_referee_settings settings = {.has_window = 1};
  must(hs_referee_set(referee, ONE(settings)));
  attack(shot_at(tick - LAG), ray, towards_target(tick));
  WANT(judged(HS_RESULT_HIT, HS_CLAMP_WINDOW) && verdict.rewind == 0);
  must(hs_close(referee));

  /* The target has been behind the wall since tick 80, and was drawn in the open before it. */
  start((hs_referee_config){0}, 0, 1);
  hs_hitbox body = {.name = "body", .center = {0, 1, 0}, .radius = 0.25};
  for (tick = 61; tick <= 90; tick++) {
    hs_entity target = {.id = TARGET, .pos = {0, 0, tick < 80 ? -4 : -6}, .hitbox_count = 1};
    must(hs_referee_record(referee, tick, ONE(target), 1, ONE(body), 1));
  }
  hs_shot late = {.shooter = SHOOTER, .origin = eye, .latency = 0.25};
  attack(late, ray, ahead);
  WANT(judged(HS_RESULT_HIT, HS_CLAMP_NONE));
  settings = (hs_referee_settings){.has_cover_grace = 1, .cover_grace = 0.05};
  must(hs_referee_set(referee, ONE(settings)));
  attack(late, ray, ahead);
  WANT(judged(HS_RESULT_DENIED, HS_CLAMP_NONE) && verdict.denial == HS_DENIAL_COVER);
  must(hs_close(referee));
}

/* Two verdicts wait at once, and each keeps its own lists. */
static void shoot_through_the_wall_and_at_the_door(void) {
  hs_impact impact;
  hs_passage passages[2];
  attack(shot_at(tick - LAG), (hs_weapon){.damage = 100, .penetration = 1}, ahead);
  attack(shot_at(tick - LAG), (hs_weapon){0}, (hs_vec3){0, 0, 1});
  WANT(judged(HS_RESULT_HIT, HS_CLAMP_NONE));
  must(hs_referee_impacts(referee, ONE(impact), 1, &count));
  WANT(impact.target == TARGET && impact.damage == 99);
  must(hs_referee_passages(referee, passages, sizeof *passages, 2, &count));
  WANT(count == 1 && same(passages[0].material, "wood"));
  WANT(judged(HS_RESULT_BLOCKED, HS_CLAMP_NONE));
  must(hs_referee_impacts(referee, ONE(impact), 1, &count));
  WANT(impact.target == DOOR && near(impact.distance, 10));
}

static void burst_and_fly(void) {
  hs_weapon rocket = built_in("rocket");
  hs_shot bomb = {.shooter = HS_NOBODY, .origin = {0, 1, -9}};
  hs_blast_target reached;
  must(hs_referee_blast(referee, ONE(bomb), ONE(rocket), NULL, 0, NULL, 0));
  WANT(judged(HS_RESULT_HIT, HS_CLAMP_NONE) && verdict.blast_radius == rocket.blast_radius);
  must(hs_referee_blast_targets(referee, ONE(reached), 1, &count));
  WANT(count == 1 && reached.target == TARGET && reached.damage > 0 && reached.push.z < 0);

  bomb.origin.z = -6;
  must(hs_referee_attack(referee, ONE(bomb), ONE(ray), &ahead, 1, &(int64_t){TARGET}, 1));
  WANT(judged(HS_RESULT_MISS, HS_CLAMP_NONE));

  attack(shot_at(tick - LAG), rocket, ahead);
  attack(shot_at(tick - LAG), rocket, (hs_vec3){0, 1, 0});
  WANT(!polled());
  run(30);
  WANT(polled() && !verdict.cancelled && fabs(verdict.end.z + 5) < 0.5 && verdict.flight > 0 && !polled());
  must(hs_referee_cancel_projectiles(referee));
  WANT(judged(HS_RESULT_MISS, HS_CLAMP_NONE) && verdict.cancelled && verdict.end.y > 10);
}

static void record_each_kind_of_attack(const char *folder) {
  static const hs_vec3 leaf[] = {{-2, 0, 0}, {2, 0, 0}, {0, 4, 0}};
  must(hs_collider_new(leaf, 3, &door));
  start((hs_referee_config){.record = folder, .match = "attacks", .wait_for_disk = 1}, 0, 1);
  shoot_through_the_wall_and_at_the_door();
  burst_and_fly();
  char path[4096];
  must(hs_referee_recording(referee, path, sizeof path, &count));
  puts(path);
  WANT(hs_close(referee) == HS_OK);
  must(hs_close(door));
  door = 0;
}

/* A file takes the folder's place before the first recording is opened. */
static void lose_a_recording(const char *folder) {
  hs_referee_config config = {.record = folder, .wait_for_disk = 1};
  must(hs_referee_new(0, ONE(config), NULL, 0, 0, &referee));
  WANT(rmdir(folder) == 0 && fclose(fopen(folder, "w")) == 0);
  must(hs_referee_record(referee, 0, NULL, 0, 0, NULL, 0, 0));
  char reason[HS_ERROR_SIZE];
  WANT(hs_close(referee) == HS_RECORDING_LOST && hs_last_error(reason, sizeof reason) == HS_OK && strstr(reason, ".hsr"));
  WANT(hs_close(referee) == HS_BAD_HANDLE && unlink(folder) == 0);
}

static void serve_metrics(void) {
  start((hs_referee_config){.metrics = "127.0.0.1:0"}, 0, 0);
  char address[64];
  int port;
  must(hs_referee_metrics_address(referee, address, sizeof address, &count));
  WANT(sscanf(address, "127.0.0.1:%d", &port) == 1);
  struct sockaddr_in to = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  WANT(connect(fd, (struct sockaddr *)&to, sizeof to) == 0 && dprintf(fd, "GET /metrics HTTP/1.0\r\n\r\n") > 0);
  static char answer[1 << 16];
  WANT(recv(fd, answer, sizeof answer - 1, MSG_WAITALL) > 0 && strstr(answer, "input_checks_total"));
  close(fd);

  hs_referee_config taken = {.metrics = address};
  WANT(hs_referee_new(0, ONE(taken), NULL, 0, 0, &(hs_handle){0}) == HS_INVALID);
  must(hs_close(referee));
}

int main(int argc, char **argv) {
  WANT(argc == 2);
  clamp_a_backtracker();
  clamp_a_forged_origin();
  hold_everyone_to_t();
  change_the_settings();
  serve_metrics();
  lose_a_recording(argv[1]);
  record_each_kind_of_attack(argv[1]);
  return 0;
}
