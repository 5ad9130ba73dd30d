/* On a real server, three games run the same frames, and one of them reports wrong hashes.
 * Usage: lockstep HOST:PORT, with --sync lockstep at its default rate, and no one else there. */
#define _POSIX_C_SOURCE 200809L
#include "want.h"

enum { GAMES = 3, WRONG = 2 };
static struct game {
  hs_handle client;
  int64_t id, next_frame;
  int64_t input_frame; /* the number of the frame that had the input, plus 1 */
  hs_event desync;
} games[GAMES];
static uint8_t input[HS_MAX_LOCKSTEP_INPUT];
static int64_t first_wrong_frame = INT64_MAX;
static size_t count;

static void run_frames(struct game *g) {
  hs_lockstep_frame frame;
  while (must(hs_client_poll_lockstep(g->client, ONE(frame))) == HS_OK) {
    WANT(frame.number == g->next_frame++ && near(frame.duration, 0.1));
    hs_lockstep_input inputs[2 * GAMES];
    must(hs_client_lockstep_inputs(g->client, inputs, sizeof *inputs, 2 * GAMES, &count));
    for (size_t i = 0; i < count; i++) {
      if (inputs[i].length == 0) continue;
      WANT(inputs[i].player == games[0].id && inputs[i].length == sizeof input && memcmp(inputs[i].data, input, sizeof input) == 0);
      g->input_frame = frame.number + 1;
    }
    int wrong = g == &games[WRONG] && frame.number >= first_wrong_frame;
    must(hs_client_report_hash(g->client, ONE(frame), frame.seed + frame.number + wrong));
  }
}

static void frame(void) {
  for (struct game *g = games; g < games + GAMES; g++) {
    hs_self self;
    hs_event e;
    must(hs_client_update(g->client));
    must(hs_client_self(g->client, ONE(self)));
    g->id = self.id;
    run_frames(g);
    while (must(hs_client_poll(g->client, ONE(e))) == HS_OK) {
      if (e.kind == HS_EVENT_KIND_DESYNC) g->desync = e;
    }
  }
}

static void update_without_polling(hs_stats *stats) {
  for (int i = 0; i < GAMES; i++) must(hs_client_update(games[i].client));
  must(hs_client_stats(games[0].client, stats, sizeof *stats));
}

/* A room has players, but no world. */
static void call_the_rest(hs_handle client) {
  hs_fired fired;
  hs_match_state match;
  hs_player players[GAMES];
  int32_t value;
  WANT(hs_client_players(client, players, sizeof *players, GAMES, &count) == HS_OK && count == GAMES);
  WANT(hs_client_fire(client, ONE(fired)) == HS_NOT_PLAYING);
  WANT(hs_client_match(client, ONE(match)) == HS_OK);
  WANT(hs_client_picture(client, NULL, 0, 0, &count) == HS_OK);
  WANT(hs_client_hitboxes(client, 1, NULL, 0, 0, &count) == HS_OK);
  WANT(hs_client_objects(client, NULL, 0, 0, &count) == HS_OK);
  WANT(hs_client_projectiles(client, NULL, 0, 0, &count) == HS_OK);
  WANT(hs_client_team_scores(client, NULL, 0, &count) == HS_OK);
  WANT(hs_client_kind_of(client, 1000, &value) == HS_OK && value == -1);
  WANT(hs_client_follow(client, 1) == HS_NOT_PLAYING);
  WANT(hs_client_view(client, &fired.view) == HS_OK && fired.view.to == 0);
}

int main(int argc, char **argv) {
  WANT(argc == 2);
  hs_client_options options = {.sync = HS_SYNC_LOCKSTEP};
  for (int i = 0; i < GAMES; i++) must(hs_client_connect(argv[1], ONE(options), &games[i].client));
  UNTIL(games[0].next_frame && games[1].next_frame && games[2].next_frame, frame());

  for (size_t i = 0; i < sizeof input; i++) input[i] = (uint8_t)i;
  WANT(hs_client_send_lockstep_input(games[0].client, input, sizeof input) == HS_OK);
  UNTIL(games[0].input_frame && games[1].input_frame && games[2].input_frame, frame());
  WANT(games[0].input_frame == games[1].input_frame && games[1].input_frame == games[2].input_frame && !games[0].desync.kind);
  call_the_rest(games[0].client);

  first_wrong_frame = games[WRONG].next_frame;
  UNTIL(games[0].desync.kind, frame());
  WANT(games[0].desync.player == games[WRONG].id && games[0].desync.frame == first_wrong_frame);

  hs_stats stats = {0};
  UNTIL(stats.lockstep_behind >= 2, update_without_polling(&stats));
  for (int i = 0; i < GAMES; i++) must(hs_close(games[i].client));
  return 0;
}
