/* One player kills another, who plays the killcam.
 * Usage: killcam HOST:PORT, with the example level and no one else there. */
#define _POSIX_C_SOURCE 200809L
#include "want.h"

static hs_handle killer, victim;
static hs_event death;
static int ready;

/* What the killer drew at their latest shots. */
enum { KEPT = 64 };
static struct { hs_self self; hs_entity target; } shots[KEPT];
static int fired;

static int same_place(hs_vec3 a, hs_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

static void shoot(void) {
  hs_entity target;
  hs_self self;
  hs_fired shot;
  size_t count;
  must(hs_client_picture(killer, ONE(target), 1, &count));
  if (count == 0 || hs_client_self(killer, ONE(self)) != HS_OK) return;
  double x = target.pos.x - self.eye.x, y = target.pos.y + 1.2 - self.eye.y, z = target.pos.z - self.eye.z;
  must(hs_client_look(killer, atan2(-x, -z), atan2(y, hypot(x, z))));
  if (hs_client_fire(killer, ONE(shot)) != HS_OK) return;
  must(hs_client_self(killer, ONE(shots[fired % KEPT].self)));
  shots[fired++ % KEPT].target = target;
}

static void frame(void) {
  static double yaw;
  hs_event e;
  must(hs_client_look(victim, yaw += 0.01, 0));
  must(hs_client_update(victim));
  must(hs_client_update(killer));
  shoot();
  while (hs_client_poll(victim, ONE(e)) == HS_OK) {
    if (e.kind == HS_EVENT_KIND_KILL) death = e;
    if (e.kind == HS_EVENT_KIND_KILLCAM_READY) ready = 1;
  }
}

int main(int argc, char **argv) {
  WANT(argc == 2);
  hs_client_options plain = {.name = "ada"}, asking = {.killcam = 1};
  must(hs_client_connect(argv[1], ONE(plain), &killer));
  must(hs_client_connect(argv[1], ONE(asking), &victim));

  hs_killcam cam;
  hs_killcam_camera camera;
  hs_entity drawn;
  size_t count;
  WANT(hs_client_killcam(victim, ONE(cam)) == HS_NO_KILLCAM);
  WANT(hs_client_killcam_camera(victim, 0, ONE(camera)) == HS_NO_KILLCAM);
  WANT(hs_client_killcam_picture(victim, 0, ONE(drawn), 1, &count) == HS_OK && count == 0);

  /* A machine that stalls has a shot clamped, so it may take another death. */
  UNTIL(ready && hs_client_killcam(victim, ONE(cam)) == HS_OK && cam.exact, frame());
  WANT(same(cam.killer_name, "ada") && cam.killer == death.attacker && same(cam.weapon, death.weapon));
  WANT(cam.rewind > 0 && cam.shot_time <= cam.duration);
  must(hs_client_killcam_camera(victim, cam.shot_time, ONE(camera)));
  must(hs_client_killcam_picture(victim, cam.shot_time, ONE(drawn), 1, &count));
  WANT(count == 1 && near(death.origin.x, camera.eye.x) && near(death.origin.y, camera.eye.y));
  int found = 0;
  for (int i = 0; i < KEPT; i++) {
    const hs_self *self = &shots[i].self;
    int same_camera = same_place(self->eye, camera.eye) && self->yaw == camera.yaw && self->pitch == camera.pitch;
    found |= same_camera && memcmp(&shots[i].target, &drawn, sizeof drawn) == 0;
  }
  WANT(found);

  hs_hitbox hitboxes[32];
  must(hs_client_killcam_hitboxes(victim, cam.shot_time, drawn.id, hitboxes, sizeof *hitboxes, 32, &count));
  WANT(count == drawn.hitbox_count);
  WANT(hs_client_killcam_objects(victim, INFINITY, NULL, 0, 0, &count) == HS_OK && count == 0);
  WANT(hs_client_killcam_camera(victim, NAN, ONE(camera)) == HS_INVALID);
  WANT(hs_client_killcam(victim, NULL, sizeof cam) == HS_NULL_POINTER);
  must(hs_close(killer));
  must(hs_close(victim));
  return 0;
}
