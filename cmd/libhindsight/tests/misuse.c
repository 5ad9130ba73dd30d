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
static hs_referee_config config;
static hs_referee_settings settings;
static hs_claim claim;
static hs_link link;
static hs_lockstep_frame frame;
static int32_t clamp;
static double seconds;

static hs_status shoot(hs_handle judge, hs_shot s) { return hs_judge_shot(judge, ONE(s), &ahead, 1, ONE(verdict), ONE(impact)); }

static hs_status record(hs_handle judge, int64_t tick, hs_entity e, hs_hitbox h) { return hs_judge_record(judge, tick, ONE(e), 1, ONE(h), 1); }

static void not_a_map(hs_handle h) {
  WANT(HS_BAD_HANDLE, hs_map_corners(h, &corner, 1, &count));
  if (h != 0) WANT(HS_BAD_HANDLE, hs_judge_new(h, 60, 0.5, &made));
  if (h != 0) WANT(HS_BAD_HANDLE, hs_referee_new(h, ONE(config), NULL, 0, 0, &made));
}

static void not_a_judge(hs_handle h) {
  WANT(HS_BAD_HANDLE, record(h, 1, target, head));
  WANT(HS_BAD_HANDLE, shoot(h, shot));
}

static const hs_weapon ray;

static hs_status attack(hs_handle referee, hs_shot s, hs_weapon w) { return hs_referee_attack(referee, ONE(s), ONE(w), &ahead, 1, NULL, 0); }

static void not_a_referee(hs_handle h) {
  WANT(HS_BAD_HANDLE, hs_referee_set(h, ONE(settings)));
  WANT(HS_BAD_HANDLE, hs_referee_record(h, 1, ONE(target), 1, ONE(head), 1));
  WANT(HS_BAD_HANDLE, hs_referee_observe(h, 1, ONE(claim), &clamp));
  WANT(HS_BAD_HANDLE, attack(h, shot, ray));
  WANT(HS_BAD_HANDLE, hs_referee_blast(h, ONE(shot), ONE(ray), NULL, 0, NULL, 0));
  WANT(HS_BAD_HANDLE, hs_referee_cancel_projectiles(h));
  WANT(HS_BAD_HANDLE, hs_referee_poll(h, ONE(verdict)));
  WANT(HS_BAD_HANDLE, hs_referee_impacts(h, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_referee_passages(h, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_referee_blast_targets(h, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_referee_set_ping(h, 1, 0));
  WANT(HS_BAD_HANDLE, hs_referee_holds(h, 1, &seconds, &seconds));
  WANT(HS_BAD_HANDLE, hs_referee_forget(h, 1));
  WANT(HS_BAD_HANDLE, hs_referee_recording(h, NULL, 0, &count));
  WANT(HS_BAD_HANDLE, hs_referee_metrics(h, NULL, 0, &count));
  WANT(HS_BAD_HANDLE, hs_referee_metrics_address(h, NULL, 0, &count));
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
  WANT(HS_BAD_HANDLE, hs_client_announcement(h, NULL, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_stats(h, ONE(stats)));
  WANT(HS_BAD_HANDLE, hs_client_setting(h, "window", NULL, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_rigs(h, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_rig_clips(h, 0, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_rig_bends(h, 0, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_update_at(h, 0));
  WANT(HS_BAD_HANDLE, hs_client_wake(h, &seconds));
  WANT(HS_BAD_HANDLE, hs_client_ticket(h, NULL, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_set_link(h, ONE(link)));
  WANT(HS_BAD_HANDLE, hs_client_load_link(h, "lan"));
  WANT(HS_BAD_HANDLE, hs_client_view(h, &claim.view));
  WANT(HS_BAD_HANDLE, hs_client_move(h, &ahead, 0));
  WANT(HS_BAD_HANDLE, hs_client_play(h, ""));
  WANT(HS_BAD_HANDLE, hs_client_send_lockstep_input(h, bytes, 1));
  WANT(HS_BAD_HANDLE, hs_client_poll_lockstep(h, ONE(frame)));
  WANT(HS_BAD_HANDLE, hs_client_lockstep_inputs(h, NULL, 0, 0, &count));
  WANT(HS_BAD_HANDLE, hs_client_report_hash(h, ONE(frame), 0));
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
  WANT(HS_SHORT_BUFFER, hs_judge_shot(judge, ONE(shot), &ahead, 1, ONE(verdict), &impact, offsetof(hs_impact, backstab) - 1));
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
#define MISUSE_GROWN(f, v, first_size, status) \
  (WANT(HS_NULL_POINTER, f(client, NULL, sizeof v)), WANT(HS_SHORT_BUFFER, f(client, &v, first_size - 1)), WANT(status, f(client, &v, first_size)))
#define MISUSE_TEXT(f, h) \
  (WANT(HS_NULL_POINTER, f(h, NULL, 1, &count)), WANT(HS_NULL_POINTER, f(h, (char *)bytes, 1, NULL)), \
   CHECK(f(h, NULL, 0, &count) == HS_SHORT_BUFFER && count > 0))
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

static void misuse_options(const char *address) {
  static const hs_client_options bad[] = {
      {.ticket = "12"}, {.sync = 3}, {.sync = 256}, {.drawing = -1}, {.sampling = 3}, {.confirmation = 3},
      {.fallback = NAN}, {.sync = HS_SYNC_LOCKSTEP, .spectate = 1},
  };
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) WANT(HS_INVALID, hs_client_connect(address, ONE(bad[i]), &made));
  hs_client_options endless = {0};
  memset(endless.ticket, 'a', sizeof endless.ticket);
  CHECK(hs_client_connect(address, ONE(endless), &made) == HS_INVALID && error_has("32 hexadecimal"));
}

static void misuse_time_and_link(const char *address) {
  hs_handle client = 0;
  WANT(HS_OK, hs_client_connect(address, &(hs_client_options){.timeout = 600}, sizeof(hs_client_options), &client));
  WANT(HS_INVALID, hs_client_update_at(client, NAN));
  WANT(HS_INVALID, hs_client_update_at(client, -INFINITY));
  double absurd[] = {0, 1e308, -1e308, 1e308, 5, 4};
  for (size_t i = 0; i < sizeof absurd / sizeof *absurd; i++) WANT(HS_NOT_PLAYING, hs_client_update_at(client, absurd[i]));
  WANT(HS_NULL_POINTER, hs_client_wake(client, NULL));
  CHECK(hs_client_wake(client, &seconds) == HS_OK && seconds >= 0 && seconds <= 0.01);
  MISUSE_TEXT(hs_client_ticket, client);
  WANT(HS_NULL_POINTER, hs_client_view(client, NULL));
  WANT(HS_NOT_PLAYING, hs_client_view(client, &claim.view));

  static const hs_link bad[] = {{.rtt = -1}, {.rtt = 1e9}, {.jitter = NAN}, {.loss = 2}, {.duplicate = NAN}, {.reorder = -1}, {.kbit = NAN}};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) WANT(HS_INVALID, hs_client_set_link(client, ONE(bad[i])));
  MISUSE_ONE(hs_client_set_link, link);
  WANT(HS_NULL_POINTER, hs_client_load_link(client, NULL));
  CHECK(hs_client_load_link(client, "no such trace") == HS_INVALID && error_has("no such trace"));
  WANT(HS_OK, hs_close(client));
}

static void misuse_client_moved(hs_handle plain, const char *address) {
  CHECK(hs_client_move(plain, &ahead, 0) == HS_INVALID && error_has("client-moved"));
  WANT(HS_INVALID, hs_client_play(plain, ""));
  hs_handle client = 0;
  WANT(HS_OK, hs_client_connect(address, &(hs_client_options){.sync = HS_SYNC_CLIENT_MOVED}, sizeof(hs_client_options), &client));
  WANT(HS_NULL_POINTER, hs_client_move(client, NULL, 0));
  WANT(HS_INVALID, hs_client_move(client, &(hs_vec3){.y = NAN}, 0));
  WANT(HS_INVALID, hs_client_move(client, &ahead, NAN));
  WANT(HS_INVALID, hs_client_move(client, &ahead, 2));
  WANT(HS_NOT_PLAYING, hs_client_move(client, &ahead, 1));
  WANT(HS_NULL_POINTER, hs_client_play(client, NULL));
  WANT(HS_NOT_PLAYING, hs_client_play(client, "run"));
  WANT(HS_OK, hs_close(client));
}

static void misuse_lockstep(hs_handle plain, const char *address) {
  CHECK(hs_client_send_lockstep_input(plain, bytes, 1) == HS_INVALID && error_has("lockstep"));
  WANT(HS_INVALID, hs_client_poll_lockstep(plain, ONE(frame)));
  hs_handle client = 0;
  WANT(HS_OK, hs_client_connect(address, &(hs_client_options){.sync = HS_SYNC_LOCKSTEP}, sizeof(hs_client_options), &client));
  WANT(HS_NULL_POINTER, hs_client_send_lockstep_input(client, NULL, 1));
  WANT(HS_INVALID, hs_client_send_lockstep_input(client, bytes, HS_MAX_LOCKSTEP_INPUT + 1));
  WANT(HS_NOT_PLAYING, hs_client_send_lockstep_input(client, bytes, 1));
  MISUSE_ONE(hs_client_poll_lockstep, frame);
  WANT(HS_NO_EVENT, hs_client_poll_lockstep(client, ONE(frame)));
  hs_lockstep_input input;
  MISUSE_LIST(hs_client_lockstep_inputs, input, client);
  WANT(HS_NULL_POINTER, hs_client_report_hash(client, NULL, sizeof frame, 0));
  WANT(HS_SHORT_BUFFER, hs_client_report_hash(client, &frame, sizeof frame - 1, 0));
  WANT(HS_INVALID, hs_client_report_hash(client, &(hs_lockstep_frame){.number = -1}, sizeof frame, 0));
  WANT(HS_NOT_PLAYING, hs_client_report_hash(client, ONE(frame), 0));
  WANT(HS_OK, hs_close(client));
}

static void misuse_referee_setup(hs_handle referee) {
  static const hs_referee_config bad[] = {
      {.tick_rate = 1}, {.tick_rate = -60}, {.origin_slack = NAN}, {.view_slack = NAN}, {.interpolation = -1},
      {.match = "a b"}, {.record_cap = -1}, {.record = "/dev/null/folder"}, {.metrics = "127.0.0.1"},
  };
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) WANT(HS_INVALID, hs_referee_new(0, ONE(bad[i]), NULL, 0, 0, &made));
  hs_material material = {.name = "wood", .cost = NAN};
  WANT(HS_INVALID, hs_referee_new(0, ONE(config), ONE(material), 1, &made));
  WANT(HS_NULL_POINTER, hs_referee_new(0, ONE(config), NULL, sizeof material, 1, &made));
  WANT(HS_NULL_POINTER, hs_referee_new(0, NULL, sizeof config, NULL, 0, 0, &made));
  WANT(HS_NULL_POINTER, hs_referee_new(0, ONE(config), NULL, 0, 0, NULL));
  WANT(HS_SHORT_BUFFER, hs_referee_new(0, &config, sizeof config - 1, NULL, 0, 0, &made));

  static const hs_referee_settings wrong[] = {
      {.mode = 3}, {.mode = 256}, {.t = NAN}, {.t = 100}, {.has_window = 1, .window = 0.6}, {.window = NAN},
      {.has_cover_grace = 1, .cover_grace = -1},
  };
  for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) WANT(HS_INVALID, hs_referee_set(referee, ONE(wrong[i])));
  CHECK(hs_referee_set(referee, &(hs_referee_settings){.window = 0.2}, sizeof settings) == HS_INVALID && error_has("has_window"));
  WANT(HS_NULL_POINTER, hs_referee_set(referee, NULL, sizeof settings));
  WANT(HS_SHORT_BUFFER, hs_referee_set(referee, &settings, sizeof settings - 1));

  WANT(HS_INVALID, hs_referee_set_ping(referee, 1, NAN));
  WANT(HS_INVALID, hs_referee_set_ping(referee, 1, -1));
  WANT(HS_NULL_POINTER, hs_referee_holds(referee, 1, NULL, &seconds));
  WANT(HS_NULL_POINTER, hs_referee_holds(referee, 1, &seconds, NULL));
  WANT(HS_OK, hs_referee_forget(referee, HS_NOBODY));
  MISUSE_TEXT(hs_referee_recording, referee);
  MISUSE_TEXT(hs_referee_metrics, referee);
  MISUSE_TEXT(hs_referee_metrics_address, referee);
}

static void misuse_referee_frames(hs_handle referee) {
  CHECK(attack(referee, shot, ray) == HS_INVALID && error_has("no frame"));
  WANT(HS_INVALID, hs_referee_observe(referee, 1, ONE(claim), &clamp));
  WANT(HS_OK, hs_referee_cancel_projectiles(referee));
  WANT(HS_INVALID, hs_referee_record(referee, -1, ONE(target), 1, ONE(head), 1));
  WANT(HS_OK, hs_referee_record(referee, 6, &target, offsetof(hs_entity, lean), 1, ONE(head), 1));
  WANT(HS_INVALID, hs_referee_record(referee, 6, ONE(target), 1, ONE(head), 1));
  WANT(HS_INVALID, hs_referee_record(referee, INT64_MAX, ONE(target), 1, ONE(head), 1));
  WANT(HS_INVALID, hs_referee_record(referee, INT64_MIN, ONE(target), 1, ONE(head), 1));
  WANT(HS_NULL_POINTER, hs_referee_record(referee, 7, NULL, sizeof target, 1, ONE(head), 1));
  WANT(HS_NULL_POINTER, hs_referee_record(referee, 7, ONE(target), 1, NULL, sizeof head, 1));
  WANT(HS_SHORT_BUFFER, hs_referee_record(referee, 7, &target, 8, 1, ONE(head), 1));
  WANT(HS_INVALID, hs_referee_record(referee, 7, ONE(target), 1, &(hs_hitbox){.radius = NAN}, sizeof head, 1));
  WANT(HS_BAD_HANDLE, hs_referee_record(referee, 7, &(hs_entity){.collider = referee}, sizeof target, 1, NULL, 0, 0));
  hs_entity bad[] = {{.id = HS_NOBODY}, {.pos.x = 1e7}, {.has_eye = 1, .eye.y = NAN}, {.eye.y = 1}, {0}};
  memset(bad[4].name, 'x', sizeof bad[4].name);
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) WANT(HS_INVALID, hs_referee_record(referee, 7, ONE(bad[i]), 1, NULL, 0, 0));

  static const hs_claim wrong[] = {{.client_tick = NAN}, {.view = {6, 5, 0}}, {.view = {INT64_MIN, INT64_MAX, 0}}, {.view = {5, 6, NAN}}};
  for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) WANT(HS_INVALID, hs_referee_observe(referee, 1, ONE(wrong[i]), &clamp));
  WANT(HS_NULL_POINTER, hs_referee_observe(referee, 1, NULL, sizeof claim, &clamp));
  WANT(HS_NULL_POINTER, hs_referee_observe(referee, 1, ONE(claim), NULL));
  WANT(HS_SHORT_BUFFER, hs_referee_observe(referee, 1, &claim, sizeof claim - 1, &clamp));
  WANT(HS_OK, hs_referee_observe(referee, 1, &(hs_claim){.ack = INT64_MAX, .recoveries = UINT32_MAX}, sizeof claim, &clamp));
  WANT(HS_OK, hs_referee_observe(referee, 1, &(hs_claim){.ack = INT64_MIN}, sizeof claim, &clamp));
}

static void misuse_referee_shots(hs_handle referee) {
  hs_passage passage;
  hs_blast_target reached;
  MISUSE_LIST(hs_referee_impacts, impact, referee);
  MISUSE_LIST(hs_referee_passages, passage, referee);
  MISUSE_LIST(hs_referee_blast_targets, reached, referee);

  static const hs_shot bad[] = {
      {.origin.x = NAN}, {.has_eye = 1, .eye.x = INFINITY}, {.eye.x = 1}, {.latency = NAN}, {.view = {5, 6, 0}},
      {.has_view = 1, .client_tick = NAN}, {.has_view = 1, .view = {6, 5, 0}},
  };
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) WANT(HS_INVALID, attack(referee, bad[i], ray));
  hs_weapon wrong[] = {{.damage = NAN}, {.speed = -1}, {.range = NAN}, {.fuse = NAN}, {.blast_radius = NAN}, {.radius = NAN}, ray};
  memset(wrong[6].name, 'x', sizeof wrong[6].name);
  for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) WANT(HS_INVALID, attack(referee, shot, wrong[i]));
  hs_vec3 dirs[HS_MAX_PELLETS + 1] = {{0}};
  WANT(HS_INVALID, hs_referee_attack(referee, ONE(shot), ONE(ray), dirs, 1, NULL, 0));
  WANT(HS_INVALID, hs_referee_attack(referee, ONE(shot), ONE(ray), dirs, HS_MAX_PELLETS + 1, NULL, 0));
  WANT(HS_INVALID, hs_referee_attack(referee, ONE(shot), ONE(ray), NULL, 0, NULL, 0));
  WANT(HS_NULL_POINTER, hs_referee_attack(referee, NULL, sizeof shot, ONE(ray), &ahead, 1, NULL, 0));
  WANT(HS_NULL_POINTER, hs_referee_attack(referee, ONE(shot), NULL, sizeof ray, &ahead, 1, NULL, 0));
  WANT(HS_NULL_POINTER, hs_referee_attack(referee, ONE(shot), ONE(ray), NULL, 1, NULL, 0));
  WANT(HS_NULL_POINTER, hs_referee_attack(referee, ONE(shot), ONE(ray), &ahead, 1, NULL, 1));
  WANT(HS_SHORT_BUFFER, hs_referee_attack(referee, &shot, 8, ONE(ray), &ahead, 1, NULL, 0));
  WANT(HS_NULL_POINTER, hs_referee_blast(referee, NULL, sizeof shot, ONE(ray), NULL, 0, NULL, 0));
  WANT(HS_SHORT_BUFFER, hs_referee_blast(referee, ONE(shot), &ray, 8, NULL, 0, NULL, 0));
  CHECK(hs_referee_blast(referee, ONE(shot), ONE(ray), NULL, 0, NULL, 0) == HS_INVALID && error_has("blast radius"));
  WANT(HS_NO_EVENT, hs_referee_poll(referee, ONE(verdict)));
}

/* A caller that does not poll is refused further shots, and loses no verdict: not even by polling wrongly. */
static void forget_to_poll(hs_handle referee) {
  WANT(HS_OK, hs_referee_attack(referee, ONE(shot), &(hs_weapon){.speed = 1}, sizeof ray, &ahead, 1, NULL, 0));
  for (int i = 0; i < HS_MAX_VERDICTS; i++) WANT(HS_OK, attack(referee, shot, ray));
  CHECK(attack(referee, shot, ray) == HS_INVALID && error_has("hs_referee_poll"));
  WANT(HS_OK, hs_referee_cancel_projectiles(referee));
  WANT(HS_NULL_POINTER, hs_referee_poll(referee, NULL, sizeof verdict));
  WANT(HS_SHORT_BUFFER, hs_referee_poll(referee, &verdict, 8));
  for (int id = 1; id <= HS_MAX_VERDICTS; id++) {
    CHECK(hs_referee_poll(referee, ONE(verdict)) == HS_OK && verdict.id == id && verdict.result == HS_RESULT_HIT);
  }
  CHECK(hs_referee_poll(referee, ONE(verdict)) == HS_OK && verdict.cancelled);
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
  MISUSE_GROWN(hs_client_fire, fired, offsetof(hs_fired, view), HS_NOT_PLAYING);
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
  MISUSE_GROWN(hs_client_stats, stats, offsetof(hs_stats, latest_ping), HS_OK);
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

static _Atomic int refereed;

/* Each thread polls once for each of its shots, so there is always a verdict for it. */
static void *referee_until_closed(void *handle) {
  hs_handle referee = *(hs_handle *)handle;
  hs_verdict v;
  double hold;
  size_t length;
  hs_status status = HS_OK;
  for (; status == HS_OK; refereed++) {
    hs_referee_set_ping(referee, refereed, 0.05);
    hs_referee_holds(referee, refereed, &hold, &hold);
    hs_referee_metrics(referee, NULL, 0, &length);
    attack(referee, shot, ray);
    status = hs_referee_poll(referee, ONE(v));
    CHECK(status == HS_BAD_HANDLE || (status == HS_OK && v.result == HS_RESULT_HIT));
  }
  return NULL;
}

static void close_a_referee_in_use(hs_handle referee) {
  pthread_t threads[4];
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, referee_until_closed, &referee);
  for (int tick = 7; refereed < 2000 && !failures; tick++) WANT(HS_OK, hs_referee_record(referee, tick, ONE(target), 1, ONE(head), 1));
  WANT(HS_OK, hs_close(referee));
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}

static _Atomic int stepped;

static void *step_until_closed(void *handle) {
  hs_handle client = *(hs_handle *)handle;
  hs_lockstep_frame f;
  double wait;
  hs_status status = HS_NOT_PLAYING;
  for (; status == HS_NOT_PLAYING; stepped++) {
    hs_client_wake(client, &wait);
    hs_client_load_link(client, "wifi");
    hs_client_poll_lockstep(client, ONE(f));
    status = hs_client_update_at(client, stepped / 1000.0);
  }
  CHECK(status == HS_BAD_HANDLE);
  return NULL;
}

static void close_a_client_in_use(const char *address) {
  hs_client_options options = {.sync = HS_SYNC_LOCKSTEP, .timeout = 600};
  hs_handle client = 0;
  pthread_t threads[4];
  WANT(HS_OK, hs_client_connect(address, ONE(options), &client));
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, step_until_closed, &client);
  while (stepped < 2000 && !failures) WANT(HS_NOT_PLAYING, hs_client_update(client));
  WANT(HS_OK, hs_close(client));
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}

int main(void) {
  /* The client's server is a socket that never answers. */
  struct sockaddr_in silent = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t length = sizeof silent;
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (bind(fd, (struct sockaddr *)&silent, length) || getsockname(fd, (struct sockaddr *)&silent, &length)) return perror("socket"), 1;
  char address[32];
  snprintf(address, sizeof address, "127.0.0.1:%d", ntohs(silent.sin_port));

  hs_handle map = 0, judge = 0, referee = 0, client = 0;
  hs_client_options hasty = {.timeout = 0.1};
  WANT(HS_OK, hs_map_new(wall, 3, &map));
  WANT(HS_OK, hs_judge_new(map, 60, 0.5, &judge));
  WANT(HS_OK, hs_client_connect(address, ONE(hasty), &client));
  not_a_map(judge), not_a_map(client);
  not_a_judge(map), not_a_judge(client);
  not_a_client(map), not_a_client(judge);
  WANT(HS_OK, hs_referee_new(map, ONE(config), NULL, 0, 0, &referee));
  not_a_referee(map), not_a_referee(judge), not_a_referee(client);
  not_a_map(referee), not_a_judge(referee), not_a_client(referee);

  misuse_map(map);
  misuse_collider(map, client);
  WANT(HS_OK, hs_close(map));
  misuse_judge(judge);
  call_with_longer_structs(judge);
  close_while_in_use(judge);
  misuse_referee_setup(referee);
  misuse_referee_frames(referee);
  misuse_referee_shots(referee);
  forget_to_poll(referee);
  close_a_referee_in_use(referee);
  call_with_shorter_structs(client, address);
  judge_with_shorter_structs();
  judge_with_an_animation();
  misuse_signals(client);
  misuse_settings(client);
  misuse_rigs(client);
  misuse_client(client, address);
  misuse_options(address);
  misuse_time_and_link(address);
  misuse_client_moved(client, address);
  misuse_lockstep(client, address);
  close_a_client_in_use(address);
  WANT(HS_OK, hs_close(client));

  WANT(HS_OK, hs_judge_new(0, 60, 0.5, &made)); /* which must not revive a stale handle */
  hs_handle bad[] = {map, judge, referee, client, 0, UINT64_MAX};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    not_a_map(bad[i]), not_a_judge(bad[i]), not_a_referee(bad[i]), not_a_client(bad[i]);
    WANT(HS_BAD_HANDLE, hs_close(bad[i]));
  }
  return failures > 0;
}
