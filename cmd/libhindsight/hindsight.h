/* libhindsight: the Hindsight judge, referee and client, for C99 and C++.
 *
 * Units    Metres, seconds and radians. Y is up and the axes are right-handed. At
 *          yaw 0 one faces -Z; positive yaw turns left, and positive pitch up.
 *          Text is UTF-8 and ends with a zero byte.
 * Status   Each function returns an hs_status. Below zero, it has changed nothing
 *          unless it says otherwise, and hs_last_error has the reason in words.
 * Memory   The caller owns every buffer, and no pointer is kept after a call. NULL
 *          is an error, except for an array of length 0. Any other pointer must
 *          be good for the size that comes with it.
 * Structs  A struct's pointer is followed by its sizeof. Later versions add fields
 *          only at the end, with zero for the default, and accept the older sizes.
 *          A struct that is larger than the library's is filled up with zeros, and
 *          is refused if a field that the library lacks is set. So start from {0}.
 *          hs_vec3, hs_quat, hs_view, hs_layer and hs_layers never grow.
 * Lists    A function that fills an array sets *count to the list's length. If that
 *          is above the capacity, it writes nothing else and gives HS_SHORT_BUFFER.
 * Threads  Any thread may call any function, hs_close too. Calls on one handle take
 *          turns, and calls on different handles run in parallel. There are no
 *          callbacks. The library cannot be unloaded, or used after fork().
 */
#ifndef HINDSIGHT_H
#define HINDSIGHT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t hs_status;
enum {
  HS_OK = 0,

  /* Nothing was done, and nothing is wrong. */
  HS_NO_EVENT = 1,
  HS_NOT_PLAYING = 2, /* the client is not in a match */
  HS_DEAD = 3,
  HS_COOLDOWN = 4,
  HS_EMPTY = 5, /* the gun is empty or reloading */
  HS_BUSY = 6,  /* the server has yet to take what was sent before */
  HS_NO_SETTING = 7, /* the server has sent no setting of that name */
  HS_FROZEN = 8,     /* the game type has frozen the player */
  HS_NO_KILLCAM = 9, /* none has come on this map and this connection */

  HS_BAD_HANDLE = -1, /* never given out, closed, or of another kind */
  HS_NULL_POINTER = -2,
  HS_SHORT_BUFFER = -3, /* a capacity or a struct's size is too small */
  HS_INVALID = -4,      /* a bad value or file */
  HS_UNREACHABLE = -5,  /* the name is unknown, or the server never answered */
  HS_REFUSED = -6,      /* the server answered, and the client cannot join */
  HS_DISCONNECTED = -7,
  HS_INTERNAL = -8,      /* a bug in the library; close the handle */
  HS_RECORDING_LOST = -9 /* from hs_close, which has closed the referee all the same */
};

/* A map, a collider, a judge, a referee or a client. Zero is never one, and none is given out twice. */
typedef uint64_t hs_handle;

/* Frees what a handle names. A client tells its server that it has left. A referee records its
 * projectiles as cancelled, and waits up to 10 s for the disk. It gives HS_RECORDING_LOST if any of
 * its recordings was lost, whole or in part. */
hs_status hs_close(hs_handle handle);

/* Copies the reason for this thread's latest status below zero. HS_ERROR_SIZE
 * bytes are enough; with fewer it may be cut off, which gives HS_SHORT_BUFFER. */
hs_status hs_last_error(char *text, size_t capacity);

enum { HS_ERROR_SIZE = 1024, HS_NAME_SIZE = 72, HS_LONG_NAME_SIZE = 144, HS_TOKEN_SIZE = 408 };
enum { HS_MAX_PELLETS = 32, HS_MAX_SIGNAL = 256, HS_MAX_LOCKSTEP_INPUT = 256 };

/* The shooter of a shot that has none. No entity may have this ID. */
#define HS_NOBODY INT64_MIN

typedef struct { double x, y, z; } hs_vec3;

/* A rotation, of any length. All zeros is none. */
typedef struct { double x, y, z, w; } hs_quat;

/* What a shooter drew: two ticks, and the fraction of the way between them. */
typedef struct { int64_t from, to; double frac; } hs_view;

/* A mesh is how a client lists a solid object's collider, whose triangles hs_client_kind_corners
 * gives. A judge takes no mesh as a hitbox: give the entity a collider. */
enum { HS_SHAPE_SPHERE, HS_SHAPE_CAPSULE, HS_SHAPE_BOX, HS_SHAPE_MESH };

typedef struct {
  char name[HS_NAME_SIZE]; /* blended with the same name in the other frame */
  int32_t shape;
  int32_t reserved;
  hs_vec3 center; /* of a sphere or a box, or a mesh's origin */
  hs_vec3 a, b;   /* the centres of a capsule's ends */
  double radius;  /* of a sphere or a capsule */
  hs_vec3 half;   /* half of a box's size */
  hs_quat rot;    /* of a box or a mesh */
  double multiplier; /* of the damage to it; 0 counts as 1 */
} hs_hitbox;

/* One of the two clips of an animated pose. */
typedef struct {
  int32_t clip; /* an index into hs_client_rig_clips */
  int32_t reserved;
  double time;   /* from 0 to the clip's duration */
  double weight; /* its share of the pose, from 0 to 1 */
} hs_layer;

/* The current clip fades in over the previous one, and their weights add up to 1. Both may
 * be the same clip, at two times. Without an animated rig, all of it is zeros. */
typedef struct { hs_layer current, previous; } hs_layers;

typedef struct {
  int64_t id;
  /* Change life at each respawn, and warp at each teleport. Nothing is blended
   * across either, and a hit on one life never harms the next. */
  uint32_t life, warp;
  hs_vec3 pos; /* hitboxes are turned by yaw about +Y, and then moved here */
  double yaw;
  double pitch, crouch; /* for drawing; crouch is 0 to 1; a judge ignores both */
  int32_t team;         /* unless 0, the shots of this team pass through */
  int32_t solid;        /* if set, it blocks shots and is not a target */
  uint32_t hitbox_count;
  int32_t reserved;

  /* For drawing: how far the upper body is to its right, or to its left if negative. A
   * client's hitboxes include it. A judge ignores it, so record hitboxes that lean. */
  double lean;
  /* For a judge: 0, or a collider, which is turned by rot and then placed as the hitboxes
   * are. It is not in hitbox_count, and a verdict names it "solid". An entity that has one
   * stops every team's shots and shields what is behind it. Unless solid is set, it is a
   * target too. A client's picture has only players, who have no collider. */
  hs_handle collider;
  hs_quat rot;

  /* For drawing. A judge ignores both, so record hitboxes that are already posed. */
  int32_t rig; /* an index into hs_client_rigs, or -1 if the player is not animated */
  int32_t reserved2;
  hs_layers animation; /* it poses an animated rig, in place of crouch */

  /* Only a referee reads the rest, and a client's picture has zeros. */
  char name[HS_NAME_SIZE]; /* what explanations call it */
  hs_vec3 eye;             /* where its shots start, in world space */
  int32_t has_eye;         /* without an eye, the origins of its shots are not checked */
  int32_t reserved3;
} hs_entity;

/* Later versions may add denials and clamps. docs/reference/architecture.md explains them. */
enum { HS_RESULT_MISS, HS_RESULT_BLOCKED, HS_RESULT_DENIED, HS_RESULT_HIT };
enum {
  HS_DENIAL_NONE, HS_DENIAL_TARGET_GONE, HS_DENIAL_SHOOTER_DEAD, HS_DENIAL_EXPIRED,
  HS_DENIAL_COOLDOWN, HS_DENIAL_EMPTY, HS_DENIAL_COVER, HS_DENIAL_FROZEN
};
enum {
  HS_CLAMP_NONE, HS_CLAMP_WINDOW, HS_CLAMP_HISTORY, HS_CLAMP_FUTURE, HS_CLAMP_ORIGIN,
  HS_CLAMP_UNSENT, HS_CLAMP_SKIPPED, HS_CLAMP_BACKWARD, HS_CLAMP_DRIFT, HS_CLAMP_OVER_T,
  HS_CLAMP_FORECAST
};

/* What became of one pellet. A client is told only result, denial, target, hitbox
 * and damage. */
typedef struct {
  int32_t result, denial;
  int64_t target; /* what was struck or blocked it; 0, with no hitbox, for the map */
  char hitbox[HS_NAME_SIZE];
  hs_vec3 point; /* where it ended, unless it missed */
  double distance;
  int32_t damage; /* 0 for a shot without a weapon */
  /* Set if it missed or was blocked within 1 m of a target. The next three say which. */
  int32_t has_nearest;
  int64_t nearest_target;
  char nearest_hitbox[HS_NAME_SIZE];
  double nearest_by;

  int32_t backstab; /* set if the weapon's backstab multiplied the damage */
  int32_t reserved;
} hs_impact;

/* docs/studio/weapons.md explains each field, by the same name. */
typedef struct {
  char name[HS_NAME_SIZE];
  int32_t pellets, magazine;
  double range, spread;
  double speed, gravity; /* of a projectile; 0 for a weapon that strikes at once */
  double cooldown, reload_time;

  double damage, falloff, falloff_start, falloff_end;
  double radius, backstab; /* a radius makes each pellet or projectile a sphere */
  int32_t pierce, bounces;
  double pierce_loss, penetration;
  double bounciness, fuse;
  double blast_radius, blast_damage, blast_falloff, self_damage, knockback;
  double moving_spread, air_spread;
  double sights_time, sights_spread, sights_slowdown;
} hs_weapon;

/* Gives one of rifle, shotgun, sniper, plasma, rocket, grenade, knife and rail. */
hs_status hs_weapon_built_in(const char *name, hs_weapon *weapon, size_t weapon_size);

/* One that is in the air. */
typedef struct {
  int64_t id; /* the same for as long as it flies, and when it lands */
  int64_t shooter;
  int32_t weapon; /* an index into hs_client_weapons; -1 from a judge */
  int32_t reserved;
  hs_vec3 pos;
  hs_vec3 vel; /* zeros from a judge */
} hs_projectile;

/* ---- Maps. One never changes, and any number of judges may share it. ---- */

/* Loads any file that `hindsight map check` does. Scale is the metres in one of its
 * units, or 0 for the format's own. */
hs_status hs_map_load(const char *path, double scale, hs_handle *map);

/* Makes a map from three corners for each triangle. Both sides are solid. */
hs_status hs_map_new(const hs_vec3 *corners, size_t corner_count, hs_handle *map);

/* What a metre of a material costs a pellet that penetrates. In a judge's table, * in a name
 * stands for any text. A map uses only the name. */
typedef struct {
  char name[HS_NAME_SIZE];
  double cost;
} hs_material;

/* Is hs_map_new, with an index into the materials for each triangle. Seen from outside a
 * wall, the corners of its triangles should run anticlockwise. */
hs_status hs_map_new_with_materials(const hs_vec3 *corners, size_t corner_count, const uint16_t *material_of,
                                    const hs_material *materials, size_t material_size, size_t material_count,
                                    hs_handle *map);

/* Lists three corners for each triangle that stops shots. */
hs_status hs_map_corners(hs_handle map, hs_vec3 *corners, size_t capacity, size_t *count);

/* ---- The judge, for a game with its own server. ---- */

/* Makes the shape of a door, a lift or the like, from three corners for each triangle, in
 * the entity's own space. A collider never changes, and any number of entities and judges may
 * share it. Frames that have been recorded keep it after it is closed. */
hs_status hs_collider_new(const hs_vec3 *corners, size_t corner_count, hs_handle *collider);

typedef struct {
  int64_t shooter; /* whose own hitboxes are skipped: any ID, or HS_NOBODY */
  hs_vec3 origin;
  /* Give a view, or a latency to rewind by. With neither it is judged in the present. */
  hs_view view;
  double latency;
  int32_t has_view;
  int32_t team;

  /* Unless 0, the entity that the shooter stands on. It has carried them since their view,
   * so the cover rule does not take it for cover. It still blocks the shot. */
  int64_t platform;

  /* Only a referee reads the rest. With has_view, the view and the next three are the shooter's
   * hs_claim from when they fired. */
  double client_tick;
  int64_t ack;
  uint32_t recoveries;
  uint32_t number; /* the caller's own, which comes back in the verdict */
  /* Takes the place of the shooter's eye in the newest frame, if the server has moved them since. */
  hs_vec3 eye;
  int32_t has_eye;
  int32_t trusted; /* if set, neither the origin nor the claim is checked, as for a turret */
} hs_shot;

typedef struct {
  int32_t result; /* the best of what it did: hit, denied, blocked, miss */
  int32_t denial;
  int32_t clamp; /* why the granted view is not the one that was claimed */
  int32_t reserved;
  hs_view granted;
  double rewind; /* the age of the granted view */

  double flight; /* how long a projectile flew, from the granted view on */
  int32_t bounces;
  int32_t reserved2;
  hs_vec3 blast_center;
  double blast_radius; /* 0 if it did not burst */

  /* Only a referee sets the rest. */
  int64_t id; /* counts the match's verdicts from 1; `hindsight replay explain` takes it */
  int64_t shooter;
  uint32_t number;   /* the shot's */
  int32_t cancelled; /* set for a projectile that was taken out of the air, as a miss */
  hs_vec3 origin;    /* where the shot was judged to start */
  hs_vec3 end;       /* where a projectile's flight ended */
} hs_verdict;

/* The map is 0 for none, and may be closed at once. The tick rate is from 20 to 128.
 * The window, from 0 to 0.5 s, is the furthest that a shot is rewound. */
hs_status hs_judge_new(hs_handle map, int32_t tick_rate, double window, hs_handle *judge);

/* Stores a frame, which is then the present. Ticks must increase, and may skip. Each
 * entity in turn takes its hitbox_count from the hitboxes, which are in its own space. */
hs_status hs_judge_record(hs_handle judge, int64_t tick,
                          const hs_entity *entities, size_t entity_size, size_t entity_count,
                          const hs_hitbox *hitboxes, size_t hitbox_size, size_t hitbox_count);

/* Judges a shot. Each pellet has a direction, of any length but 0, and gets an impact. */
hs_status hs_judge_shot(hs_handle judge, const hs_shot *shot, size_t shot_size,
                        const hs_vec3 *dirs, size_t pellets,
                        hs_verdict *verdict, size_t verdict_size,
                        hs_impact *impacts, size_t impact_size);

/* Denies a hit on a target that has since been behind cover for longer than this, up to 0.5 s.
 * A negative time turns the rule off, as it is at first. */
hs_status hs_judge_set_cover_grace(hs_handle judge, double seconds);

/* Replaces the table of materials. One that is not in it costs 1. */
hs_status hs_judge_set_materials(hs_handle judge, const hs_material *materials, size_t material_size, size_t count);

/* Judges a shot of a weapon without a speed: a ray or a swept sphere, which may pierce,
 * penetrate and burst. It passes through the unseen: those that the shooter was not sent.
 * A range of 0 is the longest. Spread and the weapon's times play no part, but for the fuse. */
hs_status hs_judge_attack(hs_handle judge, const hs_shot *shot, size_t shot_size,
                          const hs_weapon *weapon, size_t weapon_size,
                          const hs_vec3 *dirs, size_t pellets, const int64_t *unseen, size_t unseen_count,
                          hs_verdict *verdict, size_t verdict_size);

/* Judges a weapon's blast alone, at the shot's origin. If that is where something struck the
 * map, give the way that it was going as the one direction. Otherwise give none. */
hs_status hs_judge_blast(hs_handle judge, const hs_shot *shot, size_t shot_size,
                         const hs_weapon *weapon, size_t weapon_size,
                         const hs_vec3 *dirs, size_t dir_count, const int64_t *unseen, size_t unseen_count,
                         hs_verdict *verdict, size_t verdict_size);

enum { HS_MAX_FLIGHTS = 4096 }; /* in the air, or landed and not yet polled */

/* Launches a projectile, with an ID of your choice, in the view that the shot is granted. It
 * catches up with the present at once, and flies on with each frame that is recorded. */
hs_status hs_judge_launch(hs_handle judge, int64_t id, const hs_shot *shot, size_t shot_size,
                          const hs_weapon *weapon, size_t weapon_size, const hs_vec3 *dir);

/* Takes the verdict of a projectile that has landed, or gives HS_NO_EVENT. */
hs_status hs_judge_poll(hs_handle judge, int64_t *id, hs_verdict *verdict, size_t verdict_size);

/* Lists the projectiles in the air, as of the newest frame. */
hs_status hs_judge_projectiles(hs_handle judge, hs_projectile *projectiles, size_t projectile_size,
                               size_t capacity, size_t *count);

/* A body or a wall that a pellet went through. */
typedef struct {
  int32_t pellet;                 /* an index into the impacts */
  int32_t result, denial, damage; /* these, target, hitbox and backstab are for a body */
  int64_t target;
  char hitbox[HS_NAME_SIZE];
  hs_vec3 point; /* where it went in */
  double distance;
  double thickness; /* above 0 for a wall */
  char material[HS_NAME_SIZE];
  double damage_left; /* the share of its damage that it had afterwards; 0 if the wall stopped it */
  int32_t backstab;
  int32_t reserved;
} hs_passage;

/* An entity within the radius of a blast. Its result is HS_RESULT_BLOCKED if it was shielded. */
typedef struct {
  int32_t result, denial, damage;
  int32_t is_shooter; /* who is taken where they are now, and not in the view */
  int64_t target;
  char hitbox[HS_NAME_SIZE]; /* the nearest that nothing hides */
  hs_vec3 point;             /* its nearest point, or where the blast was stopped */
  double distance;
  char shielded_by[HS_NAME_SIZE]; /* the material, or a solid entity's hitbox */
  hs_vec3 push;                   /* the velocity that knockback adds */
} hs_blast_target;

/* These list the parts of the verdict that the judge gave last. */
hs_status hs_judge_impacts(hs_handle judge, hs_impact *impacts, size_t impact_size,
                           size_t capacity, size_t *count);
hs_status hs_judge_passages(hs_handle judge, hs_passage *passages, size_t passage_size,
                            size_t capacity, size_t *count);
hs_status hs_judge_blast_targets(hs_handle judge, hs_blast_target *targets, size_t target_size,
                                 size_t capacity, size_t *count);

/* ---- The referee, for a game with its own server and clients that may cheat. ----
 *
 * It is a judge that also checks the views and origins that clients claim, works out the holds of
 * fixed T, writes recordings and keeps metrics. docs/studio/referee.md is the guide.
 *
 * Each tick: record a frame. For each packet of input: give its new shots in the order that they were
 * fired, and then observe its own claim. After either, poll for verdicts. */

/* Zeros give a match of 60 ticks a second, with no recording. Each of the two pointers may be NULL. */
typedef struct {
  int32_t tick_rate; /* from 20 to 128 */
  /* If set, calls wait until what they record is written. Set it if frames come faster than in real
   * time. Otherwise no call waits, and a recording is given up if the disk falls far behind. */
  int32_t wait_for_disk;
  /* How far from a resting shooter's eye a shot may start: 0.25 m by default. A moving shooter is
   * also allowed the distance that their eye covers in 0.1 s. */
  double origin_slack;
  double view_slack; /* how far one view may stray from the client's count of ticks: a tick by default */
  /* The least delay by which clients draw behind their snapshots. In HS_MODE_FIXED_T, it shows up a
   * client that overstates its ping to shorten its holds. */
  double interpolation;
  char match[HS_NAME_SIZE]; /* the name that recordings give the match */
  int64_t record_cap;       /* the bytes of recordings above which the oldest go: 1 GiB by default */
  const char *record;       /* the folder for recordings; a lost or deleted one is logged to stderr */
  const char *metrics;      /* an address, such as "127.0.0.1:27080", on which to serve /metrics */
} hs_referee_config;

/* The map is 0 for none, and may be closed at once. A material that is not listed costs 1. */
hs_status hs_referee_new(hs_handle map, const hs_referee_config *config, size_t config_size,
                         const hs_material *materials, size_t material_size, size_t material_count,
                         hs_handle *referee);

enum { HS_MODE_REWIND, HS_MODE_OFF, HS_MODE_FIXED_T };

/* A new referee has the settings that zeros give. */
typedef struct {
  int32_t mode;
  int32_t has_window, has_cover_grace; /* either of those two times may be 0, so each has a flag */
  int32_t reserved;
  double t;           /* the round trip that HS_MODE_FIXED_T gives everyone: 0.1 s by default */
  double window;      /* the furthest that a shot is rewound: 0.5 s by default, and no more */
  double cover_grace; /* denies a hit on a target that has been behind cover for longer; off by default */
} hs_referee_settings;

/* Replaces all of the settings, at any time, for the shots to come. */
hs_status hs_referee_set(hs_handle referee, const hs_referee_settings *settings, size_t settings_size);

/* Is hs_judge_record, and flies the projectiles on. For a per-bone pose, give each bone's hitbox anew in
 * each frame. Ticks are from 0 up. A frame has up to 2,048 entities and 8,192 hitboxes, and no number
 * beyond 1,000,000 either way. */
hs_status hs_referee_record(hs_handle referee, int64_t tick,
                            const hs_entity *entities, size_t entity_size, size_t entity_count,
                            const hs_hitbox *hitboxes, size_t hitbox_size, size_t hitbox_count);

/* What a client says that it was drawing at one moment. */
typedef struct {
  double client_tick; /* its own count of ticks, from any start; it may have a fraction */
  hs_view view;
  int64_t ack; /* unless 0, the tick of the newest snapshot that it had */
  /* Counts the times that it has made one of its two clocks jump, as after a hitch. Only the
   * lowest 8 bits are read. */
  uint32_t recoveries;
  int32_t reserved;
} hs_claim;

/* Checks the claim in a packet of input, and gives the HS_CLAMP of the check that it failed, if any.
 * Call it for every packet. Like a shot, it is HS_INVALID before the first frame. */
hs_status hs_referee_observe(hs_handle referee, int64_t player, const hs_claim *claim, size_t claim_size,
                             int32_t *clamp);

/* Takes a shot with any weapon, and a direction for each of up to HS_MAX_PELLETS pellets. A weapon of
 * zeros is a plain ray that does no damage. A ray's verdict can be polled at once, and a projectile's
 * when it has landed. A shooter can have 128 in the air, and a match 2,048: one more cancels another. */
hs_status hs_referee_attack(hs_handle referee, const hs_shot *shot, size_t shot_size,
                            const hs_weapon *weapon, size_t weapon_size,
                            const hs_vec3 *dirs, size_t pellets, const int64_t *unseen, size_t unseen_count);

/* Takes a weapon's blast alone, as hs_judge_blast does. Its origin is not checked. */
hs_status hs_referee_blast(hs_handle referee, const hs_shot *shot, size_t shot_size,
                           const hs_weapon *weapon, size_t weapon_size,
                           const hs_vec3 *dirs, size_t dir_count, const int64_t *unseen, size_t unseen_count);

/* Takes every projectile out of the air, as at the end of a round. Each gets a verdict. */
hs_status hs_referee_cancel_projectiles(hs_handle referee);

/* No verdict is ever dropped. While this many wait to be polled, attacks and blasts are HS_INVALID,
 * so that only the projectiles that are in the air can add to them. */
enum { HS_MAX_VERDICTS = 4096 };

/* Takes the oldest verdict, or gives HS_NO_EVENT. If its shot failed a check, its clamp says which. */
hs_status hs_referee_poll(hs_handle referee, hs_verdict *verdict, size_t verdict_size);

/* These list the parts of the verdict that was polled last. */
hs_status hs_referee_impacts(hs_handle referee, hs_impact *impacts, size_t impact_size,
                             size_t capacity, size_t *count);
hs_status hs_referee_passages(hs_handle referee, hs_passage *passages, size_t passage_size,
                              size_t capacity, size_t *count);
hs_status hs_referee_blast_targets(hs_handle referee, hs_blast_target *targets, size_t target_size,
                                   size_t capacity, size_t *count);

/* Gives the referee a player's mean round trip, as the server measures it, without their holds. */
hs_status hs_referee_set_ping(hs_handle referee, int64_t player, double seconds);

/* Gives how long to hold each packet from a player before it is read, and each packet to them before
 * it is sent. Both are 0 outside HS_MODE_FIXED_T, and until their ping is set. They start at their
 * full length, and then change by at most 10 ms a second. */
hs_status hs_referee_holds(hs_handle referee, int64_t player, double *input, double *output);

/* Drops a player's claims and holds. Call it when they leave or reconnect. Past 1,024 players, the
 * referee itself forgets the one who has been silent for longest. */
hs_status hs_referee_forget(hs_handle referee, int64_t player);

/* Lists the text, with its zero byte, of the path of the file that is being written, or of "". The
 * first frame opens one, and a match goes on in a new file every 20 minutes and when one is full. */
hs_status hs_referee_recording(hs_handle referee, char *text, size_t capacity, size_t *count);

/* These list the text, with its zero byte, of the metrics in Prometheus's format, and of the address
 * on which they are served or of "". The metrics may grow from one call to the next. */
hs_status hs_referee_metrics(hs_handle referee, char *text, size_t capacity, size_t *count);
hs_status hs_referee_metrics_address(hs_handle referee, char *text, size_t capacity, size_t *count);

/* ---- The client, for a game that plays on a Hindsight server. ----
 *
 * Each frame: update, pass on the input, draw the picture and the objects from the camera,
 * and poll. Until the player is in a match, it cannot fire and lists are empty. */

/* docs/studio/sync.md compares these ways to stay in sync. The first of each keeps every verdict exact. */
enum { HS_SYNC_SNAPSHOTS, HS_SYNC_CLIENT_MOVED, HS_SYNC_LOCKSTEP };
enum { HS_DRAWING_INTERPOLATE, HS_DRAWING_SNAP, HS_DRAWING_LINE, HS_DRAWING_QUADRATIC, HS_DRAWING_CUBIC };
enum { HS_SAMPLING_HYBRID, HS_SAMPLING_FIXED, HS_SAMPLING_MESSAGE };
enum { HS_CONFIRMATION_PREDICT, HS_CONFIRMATION_WAIT, HS_CONFIRMATION_ADAPTIVE };

typedef struct {
  char name[HS_NAME_SIZE]; /* up to 64 bytes */
  /* The key that the server logs, as 64 hexadecimal digits. Without it the
   * connection is encrypted, but the server could be anyone. */
  char server_key[HS_NAME_SIZE];
  double interpolation; /* how far the picture trails; by default it follows the link */
  double timeout;       /* 10 s by default; a server that never answers gets half */

  char match[HS_NAME_SIZE]; /* the one to join; by default, the first with room */
  /* A connect token, for a server that wants one. It gives the name, the match and
   * the server's key. */
  char token[HS_TOKEN_SIZE];
  /* For how long to try to connect again once the connection is lost: a minute by
   * default, and not at all if it is negative. */
  double reconnect;

  int32_t team;     /* the one to ask for, from 1, or 0 for any; the server decides */
  int32_t spectate; /* if set, the client has no body and only watches */

  /* What hs_client_ticket gave an earlier client, to go on as its player. By default it is random. */
  char ticket[HS_NAME_SIZE];
  int32_t sync; /* a match that has another refuses the client */
  int32_t drawing, sampling, confirmation;
  double fallback;    /* the time within which it moves to TCP once UDP fails: 2 s by default */
  uint64_t link_seed; /* decides which packets a simulated link loses and delays */

  char password[HS_NAME_SIZE]; /* for a server that wants one */

  int32_t killcam; /* if set, the server sends a killcam of each of the player's deaths */
  int32_t reserved;
} hs_client_options;

/* Starts to connect to HOST:PORT: by UDP, and by TCP while that does not get through. With
 * tcp://HOST:PORT it uses only TCP. It waits for nothing, not even the name's look-up. */
hs_status hs_client_connect(const char *address, const hs_client_options *options,
                            size_t options_size, hs_handle *client);

/* Sends, receives, and fixes the camera and picture. Call it at least ten times a
 * second. It gives HS_NOT_PLAYING while it connects, reconnects or loads a map, and else
 * HS_OK. HS_UNREACHABLE, HS_REFUSED and HS_DISCONNECTED are for good. */
hs_status hs_client_update(hs_handle client);

/* Is hs_client_update at a time on the caller's own clock, such as the sum of an engine's fixed
 * steps. That clock may start anywhere, and should run at the real rate. The picture moves on by
 * the time since the last such call, however unevenly the calls come.
 *
 * The client's time is never ahead of real time, and gains up to 1% to keep close behind it. It
 * jumps to real time if it would be over 0.1 s behind, as after a pause, or if the caller's clock
 * goes back. hs_client_update takes it to real time too, and it never goes back: so the two calls
 * may be mixed, but motion is even only while this one is used alone. */
hs_status hs_client_update_at(hs_handle client, double seconds);

/* Gives the real time from this call until the client next has something to send, or 0 if that is
 * due. A game that draws less often than the server ticks can update then too. */
hs_status hs_client_wake(hs_handle client, double *seconds);

/* Lists the text, with its zero byte, of the secret by which the server knows this player: 32
 * hexadecimal digits. A game that saves it can resume the session even after a crash. */
hs_status hs_client_ticket(hs_handle client, char *text, size_t capacity, size_t *count);

/* A simulated network between a client and its server, for testing. All zeros is a perfect one. */
typedef struct {
  double rtt;    /* the round trip that it adds */
  double jitter; /* the most by which a round trip differs from that, either way */
  double loss, duplicate, reorder; /* chances from 0 to 1, for each packet in each direction */
  double kbit;                     /* unless 0, the most kilobits that pass in a second, each way */
} hs_link;

/* These replace the simulated link, at any time. The second takes lan, wifi or 3g, or else the
 * path of a trace of round trips, which docs/studio/bots.md describes. */
hs_status hs_client_set_link(hs_handle client, const hs_link *link, size_t link_size);
hs_status hs_client_load_link(hs_handle client, const char *name);

enum {
  HS_KEYS_FORWARD = 1, HS_KEYS_BACK = 2, HS_KEYS_LEFT = 4, HS_KEYS_RIGHT = 8,
  HS_KEYS_JUMP = 16, HS_KEYS_CROUCH = 32, HS_KEYS_RELOAD = 64,
  HS_KEYS_USE = 128,          /* the game type is told of the object that it is pressed at */
  HS_KEYS_FIRST_WEAPON = 256, /* shifted left by a weapon's index, from 0 to 7 */
  /* Shifted left by 0 to 7, these mean whatever the game type makes of them. */
  HS_KEYS_FIRST_GAME_KEY = 65536,
  HS_KEYS_SIGHTS = 16777216, /* aims down the sights, if the weapon has any */
  /* These act if hs_match_state has a sprint_speed, or a lean_distance. A player sprints
   * only with HS_KEYS_FORWARD, and not while they hold the key for the sights or a lean. */
  HS_KEYS_SPRINT = 33554432, HS_KEYS_LEAN_LEFT = 67108864, HS_KEYS_LEAN_RIGHT = 134217728
};

/* The camera and shots follow the aim at once. However short, a press acts for a tick. */
hs_status hs_client_look(hs_handle client, double yaw, double pitch);
hs_status hs_client_press(hs_handle client, uint32_t keys);
hs_status hs_client_release(hs_handle client, uint32_t keys);

typedef struct {
  uint32_t number; /* one verdict with it follows, unless the connection is lost first */
  uint32_t pellets;
  hs_vec3 origin;
  hs_vec3 dirs[HS_MAX_PELLETS]; /* with spread and recoil, as the server will trace them */

  hs_view view;   /* the picture in which it asks to be judged */
  int32_t weapon; /* an index into hs_client_weapons */
  /* If set, show the shot now, and take it back if it is denied. Otherwise show it with its
   * verdict. It is always set under HS_CONFIRMATION_PREDICT. */
  int32_t predicted;
} hs_fired;

/* Shoots from the camera at the picture; for automatic fire, call it in each frame.
 * HS_NOT_PLAYING, HS_DEAD, HS_FROZEN, HS_COOLDOWN and HS_EMPTY say why there was no
 * shot. A spectator counts as dead. */
hs_status hs_client_fire(hs_handle client, hs_fired *fired, size_t fired_size);

/* The other players who meet each condition that is not zero. */
typedef struct {
  int64_t player; /* the only one */
  double within;  /* the furthest that they are from the sender */
  int32_t team;   /* if set, the sender's teammates */
  int32_t reserved;
  /* If set, the game type on the server, and no player. In a deathmatch that is HS_INVALID. */
  int32_t server;
  int32_t reserved2;
} hs_audience;

/* Sends up to HS_MAX_SIGNAL bytes of the game's own, in order, or gives HS_NOT_PLAYING or
 * HS_BUSY. The server passes on five a second, and ten at once, and drops the rest.
 * A spectator can send none, and gets HS_NOT_PLAYING. */
hs_status hs_client_signal(hs_handle client, const hs_audience *to, size_t to_size,
                           const uint8_t *data, size_t length);

typedef struct {
  int64_t id;  /* 0 for a spectator */
  hs_vec3 eye; /* the camera: draw from here, with this yaw and pitch */
  double yaw, pitch;
  hs_vec3 pos, vel; /* of the feet */
  double crouch;
  int32_t health, team;
  int32_t weapon, ammo; /* the index of the one in hand, and what is in its magazine */
  int32_t reloading, grounded;

  /* The game type sets the rest. */
  int32_t frozen; /* the player cannot walk, jump or fire */
  int32_t haste;  /* the percentage that is added to their speed, from -100 */
  /* Each has the bit 1 << i for the weapon with the index i. A missing weapon is not
   * carried. A limited one is reloaded from a reserve, and any other without end. */
  uint32_t missing, limited;
  int32_t reserve; /* the rounds in reserve for the weapon in hand, if it is limited */
  int32_t reserved;

  double sights; /* how far the weapon is raised to its sights, from 0 to 1 */
  /* For the crosshair: the spread of the next shot, and how far recoil throws it off the aim. */
  double spread, kick_right, kick_up;

  double lean;      /* how far the eye is to the right of the feet; negative to the left */
  int64_t platform; /* the solid object that the player stands on or has jumped from, or 0 */

  int32_t rig; /* an index into hs_client_rigs; -1 if it is not animated, and for a spectator */
  int32_t reserved2;

  uint32_t life, warp; /* count spawns and teleports, and wrap at 256 */
  double spawn_yaw;    /* the way that the latest of those faced */
  double cooldown;     /* the time until the gun can fire again, to within a tick */

  /* While an admin has paused the match, the player stands still, even in the air. A game that moves
   * its own player must stop them too. This is the time until play resumes, or 0 if it is not paused.
   * It is negative until the countdown begins. */
  double paused;
} hs_self;

/* Gives the camera and the player's own state, or zeros and HS_NOT_PLAYING. While the
 * client follows a player, the camera is theirs, and a spectator gets their state too.
 * A spectator who follows nobody flies the camera with the aim and the keys for movement. */
hs_status hs_client_self(hs_handle client, hs_self *self, size_t self_size);

/* Asks to watch through a player's eyes or, with 0, to stop. It may give HS_NOT_PLAYING or
 * HS_BUSY. A spectator may follow anyone. A player may follow only while dead, and in a
 * team game only a living teammate; the server picks one if need be. */
hs_status hs_client_follow(hs_handle client, int64_t player);

/* Gives the player whom the server lets the client follow, or 0. That changes a round trip
 * after hs_client_follow, or by itself, as when the player leaves. */
hs_status hs_client_following(hs_handle client, int64_t *player);

/* Lists the other living players that the server does not hide, as they are to be drawn.
 * One whom the client follows is left out. */
hs_status hs_client_picture(hs_handle client, hs_entity *entities, size_t entity_size,
                            size_t capacity, size_t *count);

/* Gives the snapshots and the fraction that the picture is blended from, or zeros and HS_NOT_PLAYING. */
hs_status hs_client_view(hs_handle client, hs_view *view);

/* Lists the hitboxes of a player in the picture or of an object, posed and in world space.
 * For any other ID the list is empty. Each rig has its own hitboxes, with their own names. */
hs_status hs_client_hitboxes(hs_handle client, int64_t id, hs_hitbox *hitboxes,
                             size_t hitbox_size, size_t capacity, size_t *count);

/* Lists the projectiles as they are to be drawn. The player's own are there from the shot on.
 * Another's appears some way along its path, since it set out in its shooter's past. */
hs_status hs_client_projectiles(hs_handle client, hs_projectile *projectiles, size_t projectile_size,
                                size_t capacity, size_t *count);

/* Gives a new handle to the server's map, or HS_NOT_PLAYING until that has come. */
hs_status hs_client_map(hs_handle client, hs_handle *map);

/* Lists the server's weapons, by index. */
hs_status hs_client_weapons(hs_handle client, hs_weapon *weapons, size_t weapon_size,
                            size_t capacity, size_t *count);

typedef struct {
  int64_t id;
  char name[HS_NAME_SIZE]; /* the player's own text: escape it where it is shown */
  int32_t team, alive, kills, deaths, weapon;
  int32_t shots; /* goes up as the player fires, and wraps at 256 */
  int32_t hidden; /* the server withholds their pose; weapon, shots, vel and grounded are then 0 */

  int32_t score; /* what the game type counts; in a deathmatch, the kills */
  /* For animation, at the picture's moment. A server of the first release sends neither. */
  hs_vec3 vel; /* to 0.25 m/s */
  int32_t grounded;
  int32_t reserved;
} hs_player;

/* Lists everyone in the match. */
hs_status hs_client_players(hs_handle client, hs_player *players, size_t player_size,
                            size_t capacity, size_t *count);

/* Which players block one another. */
enum { HS_PLAYER_COLLISION_OFF, HS_PLAYER_COLLISION_ENEMIES, HS_PLAYER_COLLISION_ALL };

typedef struct {
  char name[HS_NAME_SIZE];
  char game_type[HS_NAME_SIZE]; /* such as "deathmatch" or "ctf" */
  /* The time that is left: of the match, or of whatever the game type times, such as a
   * round. A server of the first release sends 0. */
  double clock;

  double sprint_speed;             /* 0 if there is no sprinting */
  double lean_distance, lean_time; /* of a full lean; the distance is 0 if there is no leaning */
  int32_t player_collision;
  int32_t reserved;

  /* The other rules of movement, by their names under [movement] in a config file. A game's own
   * controller must keep to them. */
  double radius, height, crouch_height, eye_drop;
  double run_speed, crouch_speed, acceleration, air_acceleration, gravity;
  double jump_height, step_height, max_slope, crouch_time;
} hs_match_state;

/* Describes the match, or gives zeros and HS_NOT_PLAYING. */
hs_status hs_client_match(hs_handle client, hs_match_state *match, size_t match_size);

/* Lists a score for each team, from team 1. A server of the first release sends zeros. */
hs_status hs_client_team_scores(hs_handle client, int32_t *scores, size_t capacity, size_t *count);

/* The kinds of event. Beside each are the fields of hs_event that it sets, and the
 * function, if any, that gives the rest of it. Skip any kind that you do not know. */
enum {
  HS_EVENT_KIND_VERDICT = 1, /* shot, result, denial, clamp, rewind, damage (all that it did to others),
                              * player (the first player or object that was hit),
                              * name (that hitbox), age, hs_client_impacts(), hs_client_others() */
  HS_EVENT_KIND_HURT,        /* attacker, damage, name (the hitbox), weapon, dir, origin, age */
  HS_EVENT_KIND_KILL,        /* attacker, player (the victim), name (the hitbox), weapon, dir, origin */
  HS_EVENT_KIND_SPAWNED,     /* yaw (to which a game usually turns the view) */
  HS_EVENT_KIND_TELEPORTED,  /* yaw (likewise) */
  HS_EVENT_KIND_JOINED,      /* player, name */
  HS_EVENT_KIND_LEFT,        /* player */
  HS_EVENT_KIND_MATCH_ENDED, /* player (the winner), winning_team (both are 0 for a draw),
                              * hs_client_final_scores(), hs_client_final_team_scores(),
                              * hs_client_end_reason() */
  /* After either of the next two, the client does not play for a while. It is then
   * told of everyone afresh, and may have another map, game type and ID. Pressed keys
   * stay down. */
  HS_EVENT_KIND_MAP_CHANGED,
  HS_EVENT_KIND_RECONNECTING, /* hs_client_reconnect_reason() */
  HS_EVENT_KIND_RECONNECTED,  /* resumed (if it is 0, the player is a new one) */
  HS_EVENT_KIND_SIGNAL,       /* player (the sender, or 0 for the server),
                               * hs_client_signal_data() */
  HS_EVENT_KIND_TRACER,       /* attacker, weapon, pos (where another player's shot ended) */
  HS_EVENT_KIND_LANDED,       /* projectile, attacker, weapon, pos (where to draw any blast) */
  /* The next two are for client-moved play, and the third for lockstep. */
  HS_EVENT_KIND_PULLED_BACK,  /* pos (where the game must put its player's feet) */
  HS_EVENT_KIND_PUSHED,       /* vel (which the game adds to its player's velocity) */
  HS_EVENT_KIND_DESYNC,       /* player (whose hash differs from the majority's, or 0 if there is no
                               * majority), frame (the first at which it did) */
  HS_EVENT_KIND_ANNOUNCEMENT, /* hs_client_announcement() */
  HS_EVENT_KIND_KILLCAM_READY /* (it follows the kill, and hs_client_killcam has the new one) */
};

typedef struct {
  int32_t kind;
  int32_t damage;
  uint32_t shot;
  int32_t result, denial, clamp;
  double rewind;
  int64_t player, attacker; /* an attacker is a player, an object, or else the victim */
  char name[HS_NAME_SIZE];
  double yaw;
  int32_t resumed;
  int32_t reserved;

  /* The weapon's name, and the way that the damage travelled. Like the hitbox, they may be
   * empty for damage that no shot did. A server of the first release sends neither. */
  char weapon[HS_NAME_SIZE];
  hs_vec3 dir;
  int32_t winning_team;
  int32_t reserved2;
  hs_vec3 pos;
  int64_t projectile;
  hs_vec3 vel;
  int64_t frame;
  double age; /* the real time from its packet's arrival until it was polled */

  /* Where the shot was fired from, or the centre of a game type's explosion. Only the victim is
   * told, and not while the server withholds the attacker from them. Otherwise it is zeros. */
  hs_vec3 origin;
} hs_event;

/* Takes the oldest event, or gives HS_NO_EVENT. The latest 4,096 are kept. */
hs_status hs_client_poll(hs_handle client, hs_event *event, size_t event_size);

/* Lists the pellets of the verdict that was polled last. */
hs_status hs_client_impacts(hs_handle client, hs_impact *impacts, size_t impact_size,
                            size_t capacity, size_t *count);

/* Lists the bodies that its pellets passed through, and then those that its blast reached. */
hs_status hs_client_others(hs_handle client, hs_impact *impacts, size_t impact_size,
                           size_t capacity, size_t *count);

/* Lists the scores, best first, of the end of a match that was polled last. */
hs_status hs_client_final_scores(hs_handle client, hs_player *players, size_t player_size,
                                 size_t capacity, size_t *count);

/* Lists the teams' scores, from team 1, of the end of a match that was polled last. */
hs_status hs_client_final_team_scores(hs_handle client, int32_t *scores, size_t capacity, size_t *count);

/* Lists the text, with its zero byte, of the reason for the end of a match that was polled last. */
hs_status hs_client_end_reason(hs_handle client, char *text, size_t capacity, size_t *count);

/* Lists the bytes of the signal that was polled last. A player's may be anything. */
hs_status hs_client_signal_data(hs_handle client, uint8_t *data, size_t capacity, size_t *count);

/* Lists the text, with its zero byte, of why the reconnecting that was polled last began. */
hs_status hs_client_reconnect_reason(hs_handle client, char *text, size_t capacity, size_t *count);

/* Lists the text, with its zero byte, of the last announcement that was polled. It is from an admin or
 * the server itself, for the player to read. */
hs_status hs_client_announcement(hs_handle client, char *text, size_t capacity, size_t *count);

typedef struct {
  double ping;          /* the round trip, without any delay that the server adds */
  double hold;          /* the delay that the server adds in mode fixed-t */
  double interpolation; /* how far the picture trails the snapshots */
  double queue;         /* how long input waits on the server */
  double window;
  int32_t mode, tick_rate;
  uint64_t bytes_sent, bytes_received, packets_received, packets_lost;
  uint64_t corrections; /* wrong predictions */

  double latest_ping;      /* the latest sample; ping is the mean of about a second */
  int32_t on_stream;       /* set while it uses TCP in place of UDP */
  int32_t lockstep_behind; /* the frames of a lockstep room that the game has yet to poll */
} hs_stats;

hs_status hs_client_stats(hs_handle client, hs_stats *stats, size_t stats_size);

/* Lists the text, with its zero byte, of one of the match's live settings. Names and values
 * are as in a config file: "window" may give "200ms". With HS_NOT_PLAYING or HS_NO_SETTING
 * the list is empty. A server of the first release sends no settings. */
hs_status hs_client_setting(hs_handle client, const char *name, char *text,
                            size_t capacity, size_t *count);

/* ---- Objects and fields. A deathmatch has no fields, and no objects but the level's movers. ---- */

/* Something that is no player, such as a flag, a pickup, a monster or a door. */
typedef struct {
  int64_t id;    /* never that of a player, or of another object in the match */
  int32_t kind;  /* an index into hs_client_kinds */
  uint32_t warp; /* changes at each teleport */
  hs_vec3 pos;
  /* The object's own space is turned by rot, whose length is 1, and then moved to pos. A solid
   * object may have any rotation, and has no yaw, pitch or crouch. Any other's rot is its yaw. */
  hs_quat rot;
  double yaw, pitch, crouch;
  hs_vec3 vel; /* to 0.25 m/s */
  int32_t team, health;
  uint32_t hitbox_count; /* hs_client_hitboxes lists them */
  int32_t rig;           /* an index into hs_client_rigs, or -1 if the object is not animated */
  hs_layers animation;
} hs_object_state;

/* Lists the objects that the server does not hide, as they are to be drawn, in the order
 * of their IDs. Those of a shootable or a solid kind are judged in just these poses. */
hs_status hs_client_objects(hs_handle client, hs_object_state *objects, size_t object_size,
                            size_t capacity, size_t *count);

typedef struct {
  char name[HS_NAME_SIZE];
  /* If set, it stops players and shots, and carries those who stand on it. Its one hitbox is
   * a mesh, which has the kind's name. */
  int32_t solid;
  int32_t shootable, touchable, usable;
  int32_t always_sent; /* the server never hides one */
  int32_t health;      /* what one starts with; with 0, it cannot be destroyed */
  uint32_t hitbox_count;
  int32_t rig; /* an index into hs_client_rigs, or -1 if the kind is not animated */
} hs_object_kind;

/* Lists the kinds of object, by index: the game type's, and then one for each of the level's
 * movers, which has its class as a name. They change only with the map or the match. */
hs_status hs_client_kinds(hs_handle client, hs_object_kind *kinds, size_t kind_size,
                          size_t capacity, size_t *count);

/* Lists the shape of a kind: its hitboxes in its own space, standing still with no pitch or
 * crouch. An index that hs_client_kinds lacks is HS_INVALID. */
hs_status hs_client_kind_hitboxes(hs_handle client, int32_t kind, hs_hitbox *hitboxes,
                                  size_t hitbox_size, size_t capacity, size_t *count);

/* These list three corners for each triangle of a solid kind, in its own space: those that
 * stop players and shots, and the clips, which stop only players and are not drawn. For a kind
 * that is not solid the lists are empty. An index that hs_client_kinds lacks is HS_INVALID. */
hs_status hs_client_kind_corners(hs_handle client, int32_t kind, hs_vec3 *corners,
                                 size_t capacity, size_t *count);
hs_status hs_client_kind_clip_corners(hs_handle client, int32_t kind, hs_vec3 *corners,
                                      size_t capacity, size_t *count);

/* Gives the kind of the object with an ID, even after it has gone, as an event's target or
 * attacker may have. It gives -1 for a player, and with HS_NOT_PLAYING. */
hs_status hs_client_kind_of(hs_handle client, int64_t id, int32_t *kind);

/* A solid part of the level that the server moves, such as a door or a lift. Its triangles are
 * not among the map's. */
typedef struct {
  int64_t id;   /* of the object that it is */
  int32_t kind; /* an index into hs_client_kinds, which no other object has */
  int32_t reserved;
  char class_name[HS_NAME_SIZE]; /* such as "func_door" */
  char name[HS_NAME_SIZE];       /* the level's own: it may be empty, shared or cut short */
} hs_mover;

/* Lists the level's movers, in the order of their IDs. hs_client_objects has their poses. */
hs_status hs_client_movers(hs_handle client, hs_mover *movers, size_t mover_size,
                           size_t capacity, size_t *count);

enum { HS_FIELD_OWNER_PLAYER, HS_FIELD_OWNER_TEAM, HS_FIELD_OWNER_MATCH, HS_FIELD_OWNER_OBJECT };
enum {
  HS_SENT_TO_EVERYONE, /* spectators too */
  HS_SENT_TO_TEAM,     /* the players on the owner's team */
  HS_SENT_TO_OWNER     /* only the player who has it */
};

/* Describes a field: a whole number of the game's own, such as armour or money. */
typedef struct {
  char name[HS_NAME_SIZE];
  int32_t owner;
  int32_t kind; /* of the objects that have it, or -1 */
  int32_t bits; /* its values are below 2^bits; with 0, they are any int32_t */
  int32_t sent_to;
} hs_field_spec;

/* Lists all of the game type's fields. */
hs_status hs_client_field_specs(hs_handle client, hs_field_spec *specs, size_t spec_size,
                                size_t capacity, size_t *count);

/* These give a field of a player or an object, of a team, and of the match. An object's is
 * of the picture's moment, and the others are the latest. The value is 0 if the client is
 * not sent the field, if the owner is not in the match, and with HS_NOT_PLAYING. A name that
 * the game type does not declare for such an owner is HS_INVALID. */
hs_status hs_client_field(hs_handle client, int64_t id, const char *name, int32_t *value);
hs_status hs_client_team_field(hs_handle client, int32_t team, const char *name, int32_t *value);
hs_status hs_client_match_field(hs_handle client, const char *name, int32_t *value);

/* ---- Animated rigs. ----
 *
 * To draw the pose that is judged, play the two layers of a player or an object on its rig's
 * model. Then lay its pitch and its lean over the joints that bend. */

typedef struct {
  char name[HS_NAME_SIZE]; /* of the character, by which a game finds its model */
  double scale;            /* the metres in one unit of the model */
  double fade;             /* how long one clip takes to replace another */
  uint32_t clip_count, bend_count;
} hs_rig;

/* Lists the animated rigs, by index: the players', and then those of the kinds of object. They
 * change only with the map or the match. A player may be given another of them at any time. */
hs_status hs_client_rigs(hs_handle client, hs_rig *rigs, size_t rig_size, size_t capacity, size_t *count);

typedef struct {
  char name[HS_LONG_NAME_SIZE]; /* the model's own; several clips of a rig may share it */
  double duration;
  /* The root motion that was taken out of the clip: how far it would move the model in its
   * duration, in the entity's own space. An engine that plays the original takes it out too. */
  hs_vec3 travel;
  int32_t loops;
  int32_t reserved;
} hs_clip;

/* A joint that follows the pitch or the lean, with all that hangs from it. It turns about its
 * own position and the entity's X axis, by its share of the entity's pitch. It moves along
 * that axis by its share of the entity's lean. */
typedef struct {
  char name[HS_LONG_NAME_SIZE]; /* the model's own */
  double pitch, lean;           /* the two shares */
} hs_bend;

/* These list a rig's clips, by index, and its joints that bend, each parent before its
 * children. An index that hs_client_rigs lacks is HS_INVALID. */
hs_status hs_client_rig_clips(hs_handle client, int32_t rig, hs_clip *clips, size_t clip_size,
                              size_t capacity, size_t *count);
hs_status hs_client_rig_bends(hs_handle client, int32_t rig, hs_bend *bends, size_t bend_size,
                              size_t capacity, size_t *count);

/* ---- Client-moved play, with HS_SYNC_CLIENT_MOVED. Under another sync, both calls are HS_INVALID. ---- */

/* Says where the game's own controller has the player's feet, and how far crouched they are, from
 * 0 to 1. Call it in each frame, after polling, in place of pressing the keys for movement. After
 * a spawn, a teleport or a pull, go on from the pos of hs_client_self. It may give HS_NOT_PLAYING. */
hs_status hs_client_move(hs_handle client, const hs_vec3 *feet, double crouch);

/* Plays a clip of the player's animated rig from its start, in place of those that their movement
 * chooses. It plays until it ends or, if it loops, until the next call. The name "" stops it, and
 * so does a new life. It may give HS_NOT_PLAYING or HS_BUSY. */
hs_status hs_client_play(hs_handle client, const char *clip);

/* ---- Lockstep, with HS_SYNC_LOCKSTEP. Under another sync, these calls are HS_INVALID. ----
 *
 * There is no picture and no firing. Every game runs the same frames, and reports its state. */

/* Gives up to HS_MAX_LOCKSTEP_INPUT bytes to the next frame, or gives HS_NOT_PLAYING. A frame takes
 * about that much from each player, and the rest waits. With 4 KiB waiting, it gives HS_BUSY. */
hs_status hs_client_send_lockstep_input(hs_handle client, const uint8_t *data, size_t length);

typedef struct {
  /* At frame 0 a game starts afresh, from the seed: a new round has begun, or the client has
   * joined or come back and is fast-forwarding. */
  int64_t number;
  uint64_t seed;
  double duration; /* the time from one frame to the next */
} hs_lockstep_frame;

/* Takes the next frame, in order and with none missing, or gives HS_NO_EVENT. */
hs_status hs_client_poll_lockstep(hs_handle client, hs_lockstep_frame *frame, size_t frame_size);

typedef struct {
  int64_t player;
  uint32_t length; /* 0 if they gave nothing */
  int32_t reserved;
  uint8_t data[HS_MAX_LOCKSTEP_INPUT]; /* it may be anything */
} hs_lockstep_input;

/* Lists the inputs of the frame that was polled last: at least one for each player in the room, in
 * the order of their IDs. */
hs_status hs_client_lockstep_inputs(hs_handle client, hs_lockstep_input *inputs, size_t input_size,
                                    size_t capacity, size_t *count);

/* Gives the server the digest of the game's state after a frame, or gives HS_NOT_PLAYING. Every
 * client should report the same frames. While many hashes are waiting to be sent, as in a
 * fast-forward, further ones are dropped. */
hs_status hs_client_report_hash(hs_handle client, const hs_lockstep_frame *after, size_t frame_size, uint64_t hash);

/* ---- The killcam: the last seconds before the player's latest death, as the killer saw them. ----
 *
 * It needs the option killcam. The game plays it by its own clock, and a respawn does not end it.
 * docs/studio/killcam.md has the rules. */

typedef struct {
  int64_t killer;
  char killer_name[HS_NAME_SIZE]; /* the killer may leave, and their ID go to another */
  char weapon[HS_NAME_SIZE];
  double ping, rewind; /* the killer's, and the fatal shot's */
  int32_t clamp;
  int32_t exact;      /* set if the scene at shot_time is the one that the killer drew, to the bit */
  double flight;      /* how long a projectile flew */
  hs_vec3 impact;     /* where the shot struck the player, or else where it burst */
  hs_vec3 victim_pos; /* where the server had the player's feet when it judged the hit */
  /* How long the part that was hit had been behind cover by then, or 0, and an estimate of the
   * same on the player's own screen. */
  double hidden_on_server, hidden_on_screen;
  double duration, shot_time;
} hs_killcam;

typedef struct {
  hs_vec3 eye;
  double yaw, pitch;
} hs_killcam_camera;

/* Gives the latest killcam, or zeros and HS_NO_KILLCAM. */
hs_status hs_client_killcam(hs_handle client, hs_killcam *killcam, size_t killcam_size);

/* These give the killer's camera, picture, objects and hitboxes at a time from 0 to the duration.
 * Any other time gives the nearer end. The picture has the player, and lacks the killer. Without
 * a killcam, the first gives HS_NO_KILLCAM and the lists are empty. */
hs_status hs_client_killcam_camera(hs_handle client, double seconds, hs_killcam_camera *camera,
                                   size_t camera_size);
hs_status hs_client_killcam_picture(hs_handle client, double seconds, hs_entity *entities,
                                    size_t entity_size, size_t capacity, size_t *count);
hs_status hs_client_killcam_objects(hs_handle client, double seconds, hs_object_state *objects,
                                    size_t object_size, size_t capacity, size_t *count);
hs_status hs_client_killcam_hitboxes(hs_handle client, double seconds, int64_t id, hs_hitbox *hitboxes,
                                     size_t hitbox_size, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif
#endif
