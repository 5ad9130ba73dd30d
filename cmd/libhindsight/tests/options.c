/* On a real server, players use a clock of their own, a ticket, a simulated link and the other options.
 * Usage: options HOST:PORT, with no one else there. */
#define _POSIX_C_SOURCE 200809L
#include "want.h"

static hs_handle client;
static hs_self self;
static hs_stats stats;
static hs_event event;
static size_t count;
static int playing;

static void read_state(hs_status updated) {
  playing = must(updated) == HS_OK;
  must(hs_client_self(client, ONE(self)));
  must(hs_client_stats(client, ONE(stats)));
}

static void frame(void) { read_state(hs_client_update(client)); }

static int polled(int32_t kind) {
  while (must(hs_client_poll(client, ONE(event))) == HS_OK) {
    if (event.kind == kind) return 1;
  }
  return 0;
}

static void connect_with(const char *address, hs_client_options options) {
  must(hs_client_connect(address, ONE(options), &client));
  read_state(HS_NOT_PLAYING);
}

/* A frame on a clock that runs at the real rate, from a start of its own. */
static double seconds;
static void frame_on_own_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  seconds = -1e6 + now.tv_sec + now.tv_nsec / 1e9;
  read_state(hs_client_update_at(client, seconds));
}

static double drawn_tick(void) {
  hs_view view;
  must(hs_client_view(client, &view));
  return view.from + view.frac * (view.to - view.from);
}

/* The same time twice gives the same picture, unless the machine stalls in between. */
static int picture_stands_still(void) {
  double before = drawn_tick();
  pause_for_a_frame();
  must(hs_client_update_at(client, seconds));
  return playing && drawn_tick() == before;
}

static int waits_to_wake(void) {
  double wait;
  must(hs_client_wake(client, &wait));
  WANT(wait >= 0 && wait < 1);
  return wait > 0;
}

static void play_on_own_clock(const char *address) {
  connect_with(address, (hs_client_options){.name = "ada"});
  /* All three come before the client has its socket. */
  hs_link link = {.rtt = 0.08};
  must(hs_client_set_link(client, ONE(link)));
  must(hs_client_look(client, 1, -1));
  must(hs_client_press(client, HS_KEYS_CROUCH));
  UNTIL(self.crouch == 1 && self.grounded, frame_on_own_clock());
  UNTIL(stats.ping > 0.075 && stats.latest_ping > 0.075 && !stats.on_stream, frame_on_own_clock());
  WANT(near(self.yaw, 1));
  WANT(polled(HS_EVENT_KIND_SPAWNED) && event.yaw == self.spawn_yaw);
  UNTIL(picture_stands_still(), frame_on_own_clock());
  UNTIL(waits_to_wake(), frame());

  hs_fired fired;
  UNTIL(must(hs_client_fire(client, ONE(fired))) == HS_OK, frame_on_own_clock());
  WANT(fired.predicted && fired.weapon == self.weapon && near(fired.view.from + fired.view.frac * (fired.view.to - fired.view.from), drawn_tick()));
  must(hs_client_self(client, ONE(self)));
  WANT(self.cooldown > 0);
  UNTIL(polled(HS_EVENT_KIND_VERDICT), frame_on_own_clock());
  WANT(event.shot == fired.number && event.age >= 0 && event.age < 60);

  must(hs_client_load_link(client, "3g"));
  UNTIL(stats.packets_lost > 0, frame());
  must(hs_close(client));
}

static void use_the_other_ways_to_sync(const char *address) {
  char tcp[64];
  snprintf(tcp, sizeof tcp, "tcp://%s", address);
  connect_with(tcp, (hs_client_options){
                        .drawing = HS_DRAWING_CUBIC, .sampling = HS_SAMPLING_FIXED, .confirmation = HS_CONFIRMATION_WAIT});
  hs_fired fired;
  do {
    UNTIL(must(hs_client_fire(client, ONE(fired))) == HS_OK, frame());
    UNTIL(polled(HS_EVENT_KIND_VERDICT), frame());
  } while (event.result == HS_RESULT_DENIED || event.clamp == HS_CLAMP_ORIGIN); /* as while the player lands */
  WANT(!fired.predicted && stats.on_stream && event.clamp == HS_CLAMP_FORECAST);
  must(hs_close(client));
}

/* The first client is left open and never updated again, as if its game had crashed. */
static void resume_with_a_ticket(const char *address) {
  hs_client_options options = {.name = "bob"};
  connect_with(address, options);
  must(hs_client_ticket(client, options.ticket, sizeof options.ticket, &count));
  WANT(count == 33);
  UNTIL(playing, frame());
  hs_handle crashed = client;
  int64_t id = self.id;

  connect_with(address, options);
  UNTIL(playing, frame());
  WANT(self.id == id);
  must(hs_close(client));
  must(hs_close(crashed));
}

int main(int argc, char **argv) {
  WANT(argc == 2);
  resume_with_a_ticket(argv[1]);
  play_on_own_clock(argv[1]);
  use_the_other_ways_to_sync(argv[1]);
  return 0;
}
