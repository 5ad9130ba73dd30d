/* For the Go files only. Go has no const, so these let an exported function have
 * just the type that hindsight.h declares, which the C compiler then checks. */
#ifndef HINDSIGHT_EXPORTS_H
#define HINDSIGHT_EXPORTS_H

#include "hindsight.h"

typedef const char const_char;
typedef const uint8_t const_byte;
typedef const hs_audience const_audience;
typedef const hs_vec3 const_vec3;
typedef const hs_entity const_entity;
typedef const hs_hitbox const_hitbox;
typedef const hs_shot const_shot;
typedef const hs_weapon const_weapon;
typedef const hs_material const_material;
typedef const int64_t const_id;
typedef const uint16_t const_index;
typedef const hs_client_options const_client_options;
typedef const hs_link const_link;
typedef const hs_lockstep_frame const_lockstep_frame;
typedef const hs_referee_config const_referee_config;
typedef const hs_referee_settings const_referee_settings;
typedef const hs_claim const_claim;

#endif
