/* Two teammates, an enemy and a spectator read the objects and fields of a real server.
 * Usage: objects HOST:PORT, with the game type in docs/studio/hill and no one else there. */
#define _POSIX_C_SOURCE 200809L
#include <string.h>
#include <time.h>

#include "../examples/must.h"

enum { BUYER, TEAMMATE, ENEMY, SPECTATOR, CLIENTS };
static hs_handle clients[CLIENTS];

static void want(int ok, const char *what) {
  if (ok) return;
  fprintf(stderr, "objects: wanted %s\n", what);
  exit(1);
}

/* Runs one frame of every client, and fails if the wait has been too long. */
static void await(const char *what) {
  static int frames;
  want(++frames < 6000, what);
  nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
  for (int i = 0; i < CLIENTS; i++) must(hs_client_update(clients[i]));
}

static hs_self self(int who) {
  hs_self state;
  must(hs_client_self(clients[who], &state, sizeof state));
  return state;
}

/* Returns one of the buyer's fields, as a client has it. */
static int32_t field(int who, const char *name) {
  int32_t value;
  must(hs_client_field(clients[who], self(BUYER).id, name, &value));
  return value;
}

static void want_the_hill(int who) {
  hs_object_state hill;
  hs_object_kind kind;
  hs_hitbox box;
  size_t count;
  while (must(hs_client_objects(clients[who], &hill, sizeof hill, 1, &count)), count == 0) await("an object");
  must(hs_client_kinds(clients[who], &kind, sizeof kind, 1, &count));
  want(hill.kind == 0 && strcmp(kind.name, "hill") == 0 && kind.touchable && !kind.shootable, "the hill's kind");
  must(hs_client_hitboxes(clients[who], hill.id, &box, sizeof box, 1, &count));
  want(count == 1 && box.half.x == 3 && box.center.y == hill.pos.y + 1, "the hill's box, in world space");
}

static void want_no_animation(void) {
  hs_entity others[2];
  size_t count;
  while (must(hs_client_picture(clients[BUYER], others, sizeof *others, 2, &count)), count == 0) await("another player");
  want(others[0].rig == -1 && others[0].animation.previous.weight == 0 && self(BUYER).rig == -1, "rigid players");
  want(hs_client_rigs(clients[BUYER], NULL, 0, 0, &count) == HS_OK && count == 0, "no animated rigs");
}

static void buy_armour(void) {
  hs_audience server = {.server = 1};
  must(hs_client_signal(clients[BUYER], &server, sizeof server, (const uint8_t *)"armour", strlen("armour")));
  while (field(BUYER, "armour") != 100 || field(TEAMMATE, "armour") != 100) await("the team to see the armour");
}

int main(int argc, char **argv) {
  want(argc == 2, "HOST:PORT");
  hs_client_options options[CLIENTS] = {
      {.name = "buyer", .team = 1}, {.name = "teammate", .team = 1}, {.name = "enemy", .team = 2}, {.spectate = 1}};
  for (int i = 0; i < CLIENTS; i++) must(hs_client_connect(argv[1], &options[i], sizeof options[i], &clients[i]));
  for (int i = 0; i < CLIENTS; i++) want_the_hill(i);
  while (self(BUYER).health == 0) await("the buyer to spawn");
  want(self(BUYER).missing == 14, "only the rifle");
  want_no_animation();

  buy_armour();
  must(hs_client_follow(clients[SPECTATOR], self(BUYER).id));
  for (int64_t followed = 0; followed != self(BUYER).id; await("the spectator to follow")) {
    must(hs_client_following(clients[SPECTATOR], &followed));
  }
  for (int frame = 0; frame < 100; frame++) {
    await("half a second");
    want(field(ENEMY, "armour") == 0 && field(SPECTATOR, "armour") == 0, "nobody else to see the armour");
    want(field(BUYER, "money") == 200 && field(TEAMMATE, "money") == 0, "only the buyer to see the money");
  }

  hs_match_state match;
  must(hs_client_match(clients[ENEMY], &match, sizeof match));
  want(strcmp(match.game_type, "hill") == 0 && match.clock > 0, "the game type and the clock");
  int32_t value;
  want(hs_client_field(clients[BUYER], self(BUYER).id, "mana", &value) == HS_INVALID, "an error for an unknown field");
  for (int i = 0; i < CLIENTS; i++) must(hs_close(clients[i]));
  return 0;
}
