/* A player gives a password, and is told of a pause.
 * Usage: community HOST:PORT, with the password sesame, and with "hindsight" on the path and able to command that server. */
#define _POSIX_C_SOURCE 200809L
#include "want.h"

static hs_handle client;
static hs_self self;
static char announced[64];

static void frame(void) {
  must(hs_client_update(client));
  must(hs_client_self(client, ONE(self)));
  hs_event event;
  while (must(hs_client_poll(client, ONE(event))) == HS_OK) {
    size_t count;
    if (event.kind == HS_EVENT_KIND_ANNOUNCEMENT) must(hs_client_announcement(client, announced, sizeof announced, &count));
  }
}

int main(int argc, char **argv) {
  WANT(argc == 2);
  hs_client_options options = {.name = "ada", .password = "sesame"};
  must(hs_client_connect(argv[1], ONE(options), &client));
  UNTIL(self.health > 0, frame());
  WANT(self.paused == 0);

  WANT(system("hindsight admin pause && hindsight admin say back in five") == 0);
  UNTIL(self.paused < 0 && same(announced, "back in five"), frame());
  WANT(system("hindsight admin resume") == 0);
  UNTIL(self.paused >= 0, frame());
  WANT(self.paused <= 3);
  UNTIL(self.paused == 0, frame());
  must(hs_close(client));
  return 0;
}
