/* Each kind of attack before the judge, and then a rocket on a real server.
 * Usage: attacks HOST:PORT, with a rocket and a rail gun as its weapons and no one else there. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <string.h>
#include <time.h>

#include "../examples/must.h"

static void want(int ok, const char *what) {
  if (ok) return;
  fprintf(stderr, "attacks: wanted %s\n", what);
  exit(1);
}

static int near(double a, double b) { return fabs(a - b) < 1e-4; }

/* A judge with a plank 20 cm thick at z = -5, and a ball of 0.5 m at z = -3 and at z = -7. */
static hs_handle judge;
static int64_t tick;

static void record(void) {
  hs_entity entities[] = {{.id = 1, .pos = {0, 0, -3}, .hitbox_count = 1}, {.id = 2, .pos = {0, 0, -7}, .hitbox_count = 1}};
  hs_hitbox hitboxes[] = {{.name = "body", .radius = 0.5}, {.name = "head", .radius = 0.5, .multiplier = 2}};
  must(hs_judge_record(judge, ++tick, entities, sizeof *entities, 2, hitboxes, sizeof *hitboxes, 2));
}

static void set_up(void) {
  hs_vec3 corners[] = {{-50, -50, -4.9}, {50, -50, -4.9}, {0, 50, -4.9}, {50, -50, -5.1}, {-50, -50, -5.1}, {0, 50, -5.1}};
  uint16_t material_of[] = {0, 0};
  hs_material wood = {.name = "wood", .cost = 0.5};
  hs_handle map;
  must(hs_map_new_with_materials(corners, 6, material_of, &wood, sizeof wood, 1, &map));
  must(hs_judge_new(map, 60, 0.5, &judge));
  must(hs_judge_set_materials(judge, &wood, sizeof wood, 1));
  must(hs_judge_set_cover_grace(judge, 0.1));
  must(hs_close(map));
  record();
}

static const hs_shot shot = {.shooter = HS_NOBODY};
static const hs_vec3 ahead = {0, 0, -1};

static void pierce(void) {
  hs_weapon rail = {.damage = 100, .pierce = 1, .pierce_loss = 0.2, .penetration = 1};
  hs_verdict v;
  hs_passage passages[2];
  hs_impact end;
  size_t count;
  must(hs_judge_attack(judge, &shot, sizeof shot, &rail, sizeof rail, &ahead, 1, NULL, 0, &v, sizeof v));
  must(hs_judge_passages(judge, passages, sizeof *passages, 2, &count));
  want(count == 2 && passages[0].target == 1 && passages[0].damage == 100, "the first body to be pierced");
  want(near(passages[1].thickness, 0.2) && near(passages[1].damage_left, 0.7) && !strcmp(passages[1].material, "wood"), "the plank");
  must(hs_judge_impacts(judge, &end, sizeof end, 1, &count));
  want(v.result == HS_RESULT_HIT && end.target == 2 && end.damage == 140, "twice what is left, for the head");

  int64_t unseen = 1;
  must(hs_judge_attack(judge, &shot, sizeof shot, &rail, sizeof rail, &ahead, 1, &unseen, 1, &v, sizeof v));
  must(hs_judge_passages(judge, passages, sizeof *passages, 2, &count));
  want(count == 2 && passages[1].target == 2, "the second body to be pierced, with the first unseen");

  char why[HS_ERROR_SIZE];
  rail.pierce = 99;
  want(hs_judge_attack(judge, &shot, sizeof shot, &rail, sizeof rail, &ahead, 1, NULL, 0, &v, sizeof v) == HS_INVALID, "a refusal");
  must(hs_last_error(why, sizeof why));
  want(strstr(why, "pierce") != NULL, "the refusal to name the field");
}

static void blast(void) {
  hs_shot at = {.shooter = HS_NOBODY, .origin = {0, 0, -4.5}};
  hs_weapon bomb = {.blast_radius = 4, .blast_damage = 100, .blast_falloff = 1};
  hs_verdict v;
  hs_blast_target targets[2];
  size_t count;
  must(hs_judge_blast(judge, &at, sizeof at, &bomb, sizeof bomb, NULL, 0, NULL, 0, &v, sizeof v));
  must(hs_judge_blast_targets(judge, targets, sizeof *targets, 2, &count));
  want(count == 2 && targets[0].target == 1 && targets[0].damage == 75 && v.blast_radius == 4, "the near ball to be hurt");
  want(targets[1].result == HS_RESULT_BLOCKED && !strcmp(targets[1].shielded_by, "wood"), "the plank to shield the other");
}

static void fly(void) {
  hs_weapon rocket;
  hs_verdict v;
  hs_projectile flying;
  size_t count;
  int64_t id;
  must(hs_weapon_built_in("rocket", &rocket, sizeof rocket));
  must(hs_judge_launch(judge, 77, &shot, sizeof shot, &rocket, sizeof rocket, &ahead));
  record();
  must(hs_judge_projectiles(judge, &flying, sizeof flying, 1, &count));
  want(count == 1 && flying.id == 77 && near(flying.pos.z, -rocket.speed / 60), "a tick of flight");
  while (must(hs_judge_poll(judge, &id, &v, sizeof v)) == HS_NO_EVENT && tick < 100) record();
  want(id == 77 && v.result == HS_RESULT_HIT && near(v.flight, 2.5 / rocket.speed), "the rocket to strike the near ball");
}

static hs_handle shooter, watcher;

/* Runs frames of both clients until one of them has an event of a kind. */
static hs_event await(hs_handle client, int32_t kind, const char *what) {
  hs_event e;
  for (int frames = 0;; frames++) {
    while (must(hs_client_poll(client, &e, sizeof e)) == HS_OK) {
      if (e.kind == kind) return e;
    }
    want(frames < 6000, what);
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    must(hs_client_update(shooter));
    must(hs_client_update(watcher));
  }
}

static void play(const char *address) {
  hs_client_options options = {0};
  must(hs_client_connect(address, &options, sizeof options, &shooter));
  must(hs_client_connect(address, &options, sizeof options, &watcher));
  await(shooter, HS_EVENT_KIND_SPAWNED, "the shooter to spawn");
  await(watcher, HS_EVENT_KIND_SPAWNED, "the watcher to spawn");

  hs_fired fired;
  hs_projectile rocket;
  hs_impact others[2];
  hs_self self;
  size_t count;
  must(hs_client_look(shooter, 0, -1.5));
  want(hs_client_fire(shooter, &fired, sizeof fired) == HS_OK, "a rocket to be fired");
  must(hs_client_projectiles(shooter, &rocket, sizeof rocket, 1, &count));
  want(count == 1 && rocket.weapon == 0 && rocket.pos.y == fired.origin.y, "the shooter to see it at once");
  must(hs_client_press(shooter, HS_KEYS_FIRST_WEAPON << 1 | HS_KEYS_SIGHTS));
  await(shooter, HS_EVENT_KIND_VERDICT, "its verdict");
  must(hs_client_others(shooter, others, sizeof *others, 2, &count));
  want(count > 0 && others[0].target == rocket.shooter && others[0].damage > 0, "the blast to hurt its shooter");
  hs_event landed = await(watcher, HS_EVENT_KIND_LANDED, "the watcher to see it burst");
  want(landed.projectile == rocket.id && !strcmp(landed.weapon, "rocket") && landed.pos.y < fired.origin.y - 1, "a burst on the floor");

  for (int frames = 0; must(hs_client_fire(shooter, &fired, sizeof fired)) != HS_OK; frames++) {
    want(frames < 6000, "the rail gun to fire");
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    must(hs_client_update(shooter));
    must(hs_client_update(watcher));
  }
  must(hs_client_self(shooter, &self, sizeof self));
  want(self.sights == 1, "the sights to be up");
  hs_event tracer = await(watcher, HS_EVENT_KIND_TRACER, "a tracer");
  want(tracer.attacker == self.id && !strcmp(tracer.weapon, "rail"), "the rail's tracer");
}

int main(int argc, char **argv) {
  want(argc == 2, "HOST:PORT");
  set_up();
  pierce();
  blast();
  fly();
  play(argv[1]);
  return 0;
}
