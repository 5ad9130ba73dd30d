/* Every mistake that a caller can make gives a status, and leaves the library fit for use. */
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "hindsight.h"

static _Atomic int failures;

static void check(int ok, int line, const char *what) {
  if (ok) return;
  fprintf(stderr, "misuse.c:%d: %s\n", line, what);
  failures++;
}

#define CHECK(ok) check(ok, __LINE__, #ok)
#define WANT(status, call) CHECK((call) == (status))
#define ONE(v) &(v), sizeof(v)

static int error_has(const char *part) {
  char text[HS_ERROR_SIZE];
  return hs_last_error(text, sizeof text) == HS_OK && strstr(text, part);
}

static const hs_vec3 wall[] = {{4, 0, -5}, {6, 0, -5}, {5, 4, -5}}, ahead = {0, 0, -1};
static const hs_hitbox head = {.name = "head", .center = {0, 1.7, 0}, .radius = 0.1};
static const hs_entity target = {.id = 0, .pos = {0, 0, -10}, .team = 2, .hitbox_count = 1};
static const hs_shot shot = {.shooter = HS_NOBODY, .origin = {0, 1.7, 0}};
static hs_handle made;
static hs_verdict verdict;
static hs_impact impact;
static hs_entity entity;
static hs_hitbox hitbox;
static hs_player player;
static hs_weapon weapon;
static hs_fired fired;
static hs_self self;
static hs_event event;
static hs_stats stats;
static hs_vec3 corner;
static hs_audience everyone;
static uint8_t bytes[HS_MAX_SIGNAL + 1];
static size_t count;

static hs_status shoot(hs_handle judge, hs_shot s) { return hs_judge_shot(judge, ONE(s), &ahead, 1, ONE(verdict), ONE(impact)); }

static hs_status record(hs_handle judge, int64_t tick, hs_entity e, hs_hitbox h) { return hs_judge_record(judge, tick, ONE(e), 1, ONE(h), 1); }

static void not_a_map(hs_handle h) {
  WANT(HS_BAD_HANDLE, hs_map_corners(h, &corner, 1, &count));
  if (h != 0) WANT(HS_BAD_HANDLE, hs_judge_new(h, 60, 0.5, &made));
}

static void not_a_judge(hs_handle h) {
  WANT(HS_BAD_HANDLE, record(h, 1, target, head));
  WANT(HS_BAD_HANDLE, shoot(h, shot));
}

static void not_a_collider(hs_handle judge, hs_handle h) {
  hs_entity door = {.hitbox_count = 1, .collider = h};
  CHECK(record(judge, 1, door, head) == HS_BAD_HANDLE && error_has("the collider of entities[0]"));
}

static void not_a_client(hs_handle h) {
  WANT(HS_BAD_HANDLE, hs_client_update(h));
  WANT(HS_BAD_HANDLE, hs_client_look(h, 0, 0));
  WANT(HS_BAD_HANDLE, hs_client_press(h, HS_KEYS_JUMP));
  WANT(HS_BAD_HANDLE, hs_client_release(h, HS_KEYS_JUMP));
  WANT(HS_BAD_HANDLE, hs_client_fire(h, ONE(fired)));
  WANT(HS_BAD_HANDLE, hs_client_self(h, ONE(self)));
  WANT(HS_BAD_HANDLE, hs_client_picture(h, ONE(entity), 1, &count));
  WANT(HS_BAD_HANDLE, hs_client_hitboxes(h, 1, ONE(hitbox), 1, &count));
  WANT(HS_BAD_HANDLE, hs_client_map(h, &made));
  WANT(HS_BAD_HANDLE, hs_client_weapons(h, ONE(weapon), 1, &count));
  WANT(HS_BAD_HANDLE, hs_client_players(h, ONE(player), 1, &count));
  WANT(HS_BAD_HANDLE, hs_client_poll(h, ONE(event)));
  WANT(HS_BAD_HANDLE, hs_client_impacts(h, ONE(impact), 1, &count));
  WANT(HS_BAD_HANDLE, hs_client_final_scores(h, ONE(player), 1, &count));
  WANT(HS_BAD_HANDLE, hs_client_signal(h, ONE(everyone), bytes, 1));
  WANT(HS_BAD_HANDLE, hs_client_signal_data(h, bytes, 1, &count));
  WANT(HS_BAD_HANDLE, hs_client_reconnect_reason(h, NULL, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_stats(h, ONE(stats)));
  WANT(HS_BAD_HANDLE, hs_client_setting(h, "window", NULL, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_rigs(h, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_rig_clips(h, 0, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_rig_bends(h, 0, NULL, 0, 0, &count));
}

static void misuse_map(hs_handle map) {
  WANT(HS_NULL_POINTER, hs_map_load(NULL, 0, &made));
  WANT(HS_NULL_POINTER, hs_map_load("level.obj", 0, NULL));
  CHECK(hs_map_load("no such level.obj", 0, &made) == HS_INVALID && error_has("no such level.obj"));
  WANT(HS_NULL_POINTER, hs_map_new(NULL, 3, &made));
  WANT(HS_NULL_POINTER, hs_map_new(wall, 3, NULL));
  WANT(HS_INVALID, hs_map_new(wall, 2, &made));
  WANT(HS_INVALID, hs_map_new(wall, SIZE_MAX, &made));
  WANT(HS_INVALID, hs_map_new(NULL, 0, &made));
  WANT(HS_NULL_POINTER, hs_map_corners(map, NULL, 3, &count));
  WANT(HS_NULL_POINTER, hs_map_corners(map, &corner, 1, NULL));
  CHECK(hs_map_corners(map, &corner, 1, &count) == HS_SHORT_BUFFER && count == 3 && corner.z == 0);
}

static void misuse_collider(hs_handle map, hs_handle client) {
  hs_vec3 no_area[3] = {{0}}, not_finite[] = {{NAN, 0, 0}, {1, 0, 0}, {0, 1, 0}};
  WANT(HS_NULL_POINTER, hs_collider_new(NULL, 3, &made));
  WANT(HS_NULL_POINTER, hs_collider_new(wall, 3, NULL));
  WANT(HS_INVALID, hs_collider_new(wall, 2, &made));
  WANT(HS_INVALID, hs_collider_new(wall, SIZE_MAX, &made));
  WANT(HS_INVALID, hs_collider_new(NULL, 0, &made));
  WANT(HS_INVALID, hs_collider_new(not_finite, 3, &made));
  CHECK(hs_collider_new(no_area, 3, &made) == HS_INVALID && error_has("area"));

  hs_handle judge = 0, collider = 0;
  WANT(HS_OK, hs_judge_new(0, 60, 0.5, &judge));
  WANT(HS_OK, hs_collider_new(wall, 3, &collider));
  not_a_map(collider);
  not_a_judge(collider);
  not_a_client(collider);
  CHECK(record(judge, 1, target, (hs_hitbox){.shape = HS_SHAPE_MESH}) == HS_INVALID && error_has("hs_collider_new"));
  hs_entity door = {.hitbox_count = 1, .collider = collider, .rot = {.y = NAN}};
  CHECK(record(judge, 1, door, head) == HS_INVALID && error_has("not finite"));

  WANT(HS_OK, hs_close(collider));
  hs_handle bad[] = {collider, map, client, judge, UINT64_MAX};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) not_a_collider(judge, bad[i]);
  WANT(HS_OK, hs_close(judge));
}

static void misuse_judge(hs_handle judge) {
  WANT(HS_NULL_POINTER, hs_judge_new(0, 60, 0.5, NULL));
  WANT(HS_INVALID, hs_judge_new(0, 0, 0.5, &made));
  WANT(HS_INVALID, hs_judge_new(0, 60, 500, &made));
  WANT(HS_INVALID, hs_judge_new(0, 60, NAN, &made));

  WANT(HS_OK, hs_judge_record(judge, 0, NULL, 0, 0, NULL, 0, 0));
  WANT(HS_OK, record(judge, 6, target, head));
  CHECK(record(judge, 6, target, head) == HS_INVALID && error_has("ticks must increase"));
  WANT(HS_INVALID, record(judge, INT64_MAX, target, head));
  WANT(HS_NULL_POINTER, hs_judge_record(judge, 7, NULL, sizeof target, 1, ONE(head), 1));
  WANT(HS_NULL_POINTER, hs_judge_record(judge, 7, ONE(target), 1, NULL, sizeof head, 1));
  WANT(HS_SHORT_BUFFER, hs_judge_record(judge, 7, &target, 8, 1, ONE(head), 1));
  WANT(HS_SHORT_BUFFER, record(judge, 7, (hs_entity){.hitbox_count = 2}, head));
  WANT(HS_INVALID, record(judge, 7, (hs_entity){.hitbox_count = 0}, head));
  WANT(HS_INVALID, record(judge, 7, (hs_entity){.id = HS_NOBODY, .hitbox_count = 1}, head));
  WANT(HS_INVALID, record(judge, 7, target, (hs_hitbox){.shape = 256}));
  WANT(HS_INVALID, record(judge, 7, target, (hs_hitbox){.radius = NAN}));
  hs_hitbox endless = head;
  memset(endless.name, 'x', sizeof endless.name);
  WANT(HS_INVALID, record(judge, 7, target, endless));

  WANT(HS_NULL_POINTER, hs_judge_shot(judge, NULL, sizeof shot, &ahead, 1, ONE(verdict), ONE(impact)));
  WANT(HS_NULL_POINTER, hs_judge_shot(judge, ONE(shot), NULL, 1, ONE(verdict), ONE(impact)));
  WANT(HS_NULL_POINTER, hs_judge_shot(judge, ONE(shot), &ahead, 1, NULL, sizeof verdict, ONE(impact)));
  WANT(HS_NULL_POINTER, hs_judge_shot(judge, ONE(shot), &ahead, 1, ONE(verdict), NULL, sizeof impact));
  WANT(HS_SHORT_BUFFER, hs_judge_shot(judge, ONE(shot), &ahead, 1, ONE(verdict), &impact, offsetof(hs_impact, behind) - 1));
  WANT(HS_INVALID, hs_judge_shot(judge, ONE(shot), &ahead, 0, ONE(verdict), ONE(impact)));
  WANT(HS_INVALID, hs_judge_shot(judge, ONE(shot), &(hs_vec3){0}, 1, ONE(verdict), ONE(impact)));
  WANT(HS_INVALID, shoot(judge, (hs_shot){.latency = -1}));
  WANT(HS_INVALID, shoot(judge, (hs_shot){.view = {0, 6, 0}}));
  WANT(HS_INVALID, shoot(judge, (hs_shot){.has_view = 1, .latency = 0.1}));

  /* None of that has harmed tick 6. */
  CHECK(shoot(judge, shot) == HS_OK && verdict.result == HS_RESULT_HIT && fabs(impact.point.z + 9.9) < 1e-9);
  CHECK(shoot(judge, (hs_shot){.shooter = 1, .origin = {0, 1.7, 0}, .team = 2}) == HS_OK && verdict.result == HS_RESULT_MISS);
  CHECK(shoot(judge, (hs_shot){.shooter = 1, .origin = {0.3, 1.7, 0}}) == HS_OK && impact.has_nearest && fabs(impact.nearest_by - 0.2) < 1e-9);
  CHECK(shoot(judge, (hs_shot){.origin = {5, 1, 0}, .latency = 1}) == HS_OK && verdict.result == HS_RESULT_BLOCKED && verdict.clamp == HS_CLAMP_WINDOW);
}

/* A caller that was built with a later header has longer structs. */
static void call_with_longer_structs(hs_handle judge) {
  struct { hs_shot known; int64_t added; } s = {shot, 0};
  struct { hs_impact known; int64_t added; } pellets[2] = {{.added = 1}, {.added = 1}};
  hs_vec3 dirs[] = {{0, 1, 0}, {0, 0, -1}};
  WANT(HS_OK, hs_judge_shot(judge, &s.known, sizeof s, dirs, 2, ONE(verdict), &pellets->known, sizeof *pellets));
  CHECK(pellets[0].known.result == HS_RESULT_MISS && pellets[1].known.result == HS_RESULT_HIT && !pellets[0].added && !pellets[1].added);
  s.added = 1;
  WANT(HS_INVALID, hs_judge_shot(judge, &s.known, sizeof s, &ahead, 1, ONE(verdict), ONE(impact)));
}

/* A caller that was built with an earlier header has shorter structs. What follows them is not the library's. */
static void call_with_shorter_structs(hs_handle client, const char *address) {
  hs_client_options options = {.match = "not a name", .reconnect = NAN};
  hs_event e = {.resumed = 7};
  CHECK(hs_client_connect(address, &options, offsetof(hs_client_options, match), &made) == HS_OK && hs_close(made) == HS_OK);
  WANT(HS_SHORT_BUFFER, hs_client_connect(address, &options, offsetof(hs_client_options, match) - 1, &made));
  CHECK(hs_client_poll(client, &e, offsetof(hs_event, resumed)) == HS_NO_EVENT && e.resumed == 7);
  WANT(HS_SHORT_BUFFER, hs_client_poll(client, &e, offsetof(hs_event, resumed) - 1));
}

/* The first release's entities and shots end before the lean and the platform. */
static void judge_with_shorter_structs(void) {
  hs_handle judge = 0;
  hs_entity e = target;
  e.collider = UINT64_MAX;
  WANT(HS_OK, hs_judge_new(0, 60, 0.5, &judge));
  WANT(HS_SHORT_BUFFER, hs_judge_record(judge, 1, &e, offsetof(hs_entity, lean) - 1, 1, ONE(head), 1));
  WANT(HS_OK, hs_judge_record(judge, 1, &e, offsetof(hs_entity, lean), 1, ONE(head), 1));
  WANT(HS_OK, hs_judge_shot(judge, &shot, offsetof(hs_shot, platform), &ahead, 1, ONE(verdict), ONE(impact)));
  CHECK(verdict.result == HS_RESULT_HIT);
  WANT(HS_OK, hs_close(judge));
}

/* A judge has no rigs. It takes the caller's hitboxes as they are, whatever is given for drawing. */
static void judge_with_an_animation(void) {
  hs_handle judge = 0;
  hs_entity e = target;
  e.rig = INT32_MAX;
  e.animation.current = (hs_layer){.clip = -1, .time = NAN, .weight = INFINITY};
  WANT(HS_OK, hs_judge_new(0, 60, 0.5, &judge));
  WANT(HS_OK, record(judge, 1, e, head));
  CHECK(shoot(judge, shot) == HS_OK && strcmp(impact.hitbox, "head") == 0 && fabs(impact.distance - 9.9) < 1e-9);
  WANT(HS_OK, hs_close(judge));
}

static void misuse_signals(hs_handle client) {
  WANT(HS_NULL_POINTER, hs_client_signal(client, NULL, sizeof everyone, bytes, 1));
  WANT(HS_NULL_POINTER, hs_client_signal(client, ONE(everyone), NULL, 1));
  WANT(HS_INVALID, hs_client_signal(client, ONE(everyone), bytes, sizeof bytes));
  WANT(HS_INVALID, hs_client_signal(client, &(hs_audience){.player = 129}, sizeof everyone, bytes, 1));
  WANT(HS_INVALID, hs_client_signal(client, &(hs_audience){.within = NAN}, sizeof everyone, bytes, 1));
  WANT(HS_NOT_PLAYING, hs_client_signal(client, ONE(everyone), NULL, 0));
  WANT(HS_NULL_POINTER, hs_client_signal_data(client, NULL, 1, &count));
  WANT(HS_NULL_POINTER, hs_client_reconnect_reason(client, NULL, 1, &count));
  CHECK(hs_client_signal_data(client, NULL, 0, &count) == HS_OK && count == 0);
}

static void misuse_settings(hs_handle client) {
  char text[8];
  CHECK(hs_client_setting(client, NULL, text, sizeof text, &count) == HS_NULL_POINTER && error_has("name"));
  WANT(HS_NULL_POINTER, hs_client_setting(client, "window", NULL, sizeof text, &count));
  WANT(HS_NULL_POINTER, hs_client_setting(client, "window", text, sizeof text, NULL));
  count = 1;
  CHECK(hs_client_setting(client, "window", text, sizeof text, &count) == HS_NOT_PLAYING && count == 0);
}

#define MISUSE_ONE(f, v) \
  (WANT(HS_NULL_POINTER, f(client, NULL, sizeof v)), WANT(HS_SHORT_BUFFER, f(client, &v, sizeof v - 1)))
#define MISUSE_LIST(f, v, ...) \
  (WANT(HS_NULL_POINTER, f(__VA_ARGS__, NULL, sizeof v, 1, &count)), WANT(HS_NULL_POINTER, f(__VA_ARGS__, ONE(v), 1, NULL)), \
   WANT(HS_SHORT_BUFFER, f(__VA_ARGS__, &v, 1, 1, &count)), CHECK(f(__VA_ARGS__, NULL, 0, 0, &count) == HS_OK && count == 0))

/* Outside a match there are no rigs. animation.c has the mistakes that need a match. */
static void misuse_rigs(hs_handle client) {
  hs_rig rig;
  hs_clip clip;
  hs_bend bend;
  MISUSE_LIST(hs_client_rigs, rig, client);
  MISUSE_LIST(hs_client_rig_clips, clip, client, 0);
  MISUSE_LIST(hs_client_rig_bends, bend, client, INT32_MIN);
  CHECK(hs_client_rig_clips(client, 0, NULL, sizeof clip, 1, &count) == HS_NULL_POINTER && error_has("clips"));
  CHECK(hs_client_rigs(client, ONE(rig), SIZE_MAX, &count) == HS_INVALID && error_has("rigs"));
}

static void misuse_client(hs_handle client, const char *address) {
  hs_client_options plain = {0}, bad_name = {.name = "a\nb"}, bad_key = {.server_key = "12"};
  WANT(HS_NULL_POINTER, hs_client_connect(NULL, ONE(plain), &made));
  WANT(HS_NULL_POINTER, hs_client_connect(address, NULL, sizeof plain, &made));
  WANT(HS_NULL_POINTER, hs_client_connect(address, ONE(plain), NULL));
  WANT(HS_INVALID, hs_client_connect("no port", ONE(plain), &made));
  WANT(HS_INVALID, hs_client_connect(address, ONE(bad_name), &made));
  WANT(HS_INVALID, hs_client_connect(address, ONE(bad_key), &made));
  hs_client_options bad_match = {.match = "a b"}, bad_token = {.token = "abc"}, bad_time = {.reconnect = NAN};
  WANT(HS_INVALID, hs_client_connect(address, ONE(bad_match), &made));
  WANT(HS_INVALID, hs_client_connect(address, ONE(bad_token), &made));
  WANT(HS_INVALID, hs_client_connect(address, ONE(bad_time), &made));
  CHECK(hs_client_connect(address, ONE(plain), &made) == HS_OK && hs_close(made) == HS_OK);

  WANT(HS_INVALID, hs_client_look(client, NAN, 0));
  WANT(HS_INVALID, hs_client_press(client, HS_KEYS_LEAN_RIGHT << 1));
  WANT(HS_OK, hs_client_press(client, HS_KEYS_FIRST_WEAPON << 7));
  WANT(HS_NULL_POINTER, hs_client_map(client, NULL));
  MISUSE_ONE(hs_client_fire, fired);
  WANT(HS_NULL_POINTER, hs_client_self(client, NULL, sizeof self));
  WANT(HS_SHORT_BUFFER, hs_client_self(client, &self, offsetof(hs_self, frozen) - 1));
  WANT(HS_NOT_PLAYING, hs_client_self(client, &self, offsetof(hs_self, frozen)));
  hs_match_state match;
  MISUSE_ONE(hs_client_match, match);
  hs_object_state object;
  MISUSE_LIST(hs_client_objects, object, client);
  hs_object_kind kind;
  MISUSE_LIST(hs_client_kinds, kind, client);
  WANT(HS_NULL_POINTER, hs_client_kind_corners(client, 0, NULL, 3, &count));
  WANT(HS_NULL_POINTER, hs_client_kind_clip_corners(client, 0, &corner, 1, NULL));
  CHECK(hs_client_kind_corners(client, 0, NULL, 0, &count) == HS_OK && count == 0);
  hs_mover mover;
  MISUSE_LIST(hs_client_movers, mover, client);
  hs_field_spec spec;
  MISUSE_LIST(hs_client_field_specs, spec, client);
  int32_t value;
  WANT(HS_NULL_POINTER, hs_client_field(client, 1, NULL, &value));
  WANT(HS_NULL_POINTER, hs_client_field(client, 1, "armour", NULL));
  WANT(HS_NOT_PLAYING, hs_client_match_field(client, "round", &value));
  WANT(HS_NOT_PLAYING, hs_client_follow(client, 1));
  WANT(HS_NULL_POINTER, hs_client_poll(client, NULL, sizeof event));
  MISUSE_ONE(hs_client_stats, stats);
  MISUSE_LIST(hs_client_picture, entity, client);
  MISUSE_LIST(hs_client_hitboxes, hitbox, client, 1);
  MISUSE_LIST(hs_client_weapons, weapon, client);
  MISUSE_LIST(hs_client_players, player, client);
  MISUSE_LIST(hs_client_impacts, impact, client);
  MISUSE_LIST(hs_client_final_scores, player, client);

  WANT(HS_NOT_PLAYING, hs_client_fire(client, ONE(fired)));
  WANT(HS_NOT_PLAYING, hs_client_self(client, ONE(self)));
  WANT(HS_NOT_PLAYING, hs_client_map(client, &made));
  WANT(HS_NO_EVENT, hs_client_poll(client, ONE(event)));
  WANT(HS_OK, hs_client_stats(client, ONE(stats)));
  for (int i = 0; i < 10000 && hs_client_update(client) == HS_NOT_PLAYING; i++) nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
  CHECK(hs_client_update(client) == HS_UNREACHABLE && error_has("no answer"));
}

static _Atomic int judged;

static void *shoot_until_closed(void *judge) {
  hs_verdict v;
  hs_impact im;
  hs_status status;
  for (; (status = hs_judge_shot(*(hs_handle *)judge, ONE(shot), &ahead, 1, ONE(v), ONE(im))) == HS_OK; judged++) CHECK(v.result == HS_RESULT_HIT);
  CHECK(status == HS_BAD_HANDLE && error_has("closed"));
  return NULL;
}

static void close_while_in_use(hs_handle judge) {
  pthread_t threads[4];
  WANT(HS_NULL_POINTER, hs_map_load(NULL, 0, &made));
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, shoot_until_closed, &judge);
  for (int tick = 7; judged < 2000 && !failures; tick++) WANT(HS_OK, record(judge, tick, target, head));
  WANT(HS_OK, hs_close(judge));
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);

  /* This thread's error is still its own. */
  char brief[5];
  WANT(HS_NULL_POINTER, hs_last_error(NULL, 10));
  WANT(HS_SHORT_BUFFER, hs_last_error(brief, 0));
  CHECK(hs_last_error(brief, sizeof brief) == HS_SHORT_BUFFER && strcmp(brief, "null") == 0);
  CHECK(error_has("null pointer: path"));
}

int main(void) {
  /* The client's server is a socket that never answers. */
  struct sockaddr_in silent = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t length = sizeof silent;
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (bind(fd, (struct sockaddr *)&silent, length) || getsockname(fd, (struct sockaddr *)&silent, &length)) return perror("socket"), 1;
  char address[32];
  snprintf(address, sizeof address, "127.0.0.1:%d", ntohs(silent.sin_port));

  hs_handle map = 0, judge = 0, client = 0;
  hs_client_options hasty = {.timeout = 0.1};
  WANT(HS_OK, hs_map_new(wall, 3, &map));
  WANT(HS_OK, hs_judge_new(map, 60, 0.5, &judge));
  WANT(HS_OK, hs_client_connect(address, ONE(hasty), &client));
  not_a_map(judge), not_a_map(client);
  not_a_judge(map), not_a_judge(client);
  not_a_client(map), not_a_client(judge);

  misuse_map(map);
  misuse_collider(map, client);
  WANT(HS_OK, hs_close(map));
  misuse_judge(judge);
  call_with_longer_structs(judge);
  close_while_in_use(judge);
  call_with_shorter_structs(client, address);
  judge_with_shorter_structs();
  judge_with_an_animation();
  misuse_signals(client);
  misuse_settings(client);
  misuse_rigs(client);
  misuse_client(client, address);
  WANT(HS_OK, hs_close(client));

  WANT(HS_OK, hs_judge_new(0, 60, 0.5, &made)); /* which must not revive a stale handle */
  hs_handle bad[] = {map, judge, client, 0, UINT64_MAX};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    not_a_map(bad[i]), not_a_judge(bad[i]), not_a_client(bad[i]);
    WANT(HS_BAD_HANDLE, hs_close(bad[i]));
  }
  return failures > 0;
}
