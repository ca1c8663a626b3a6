// Where pieces start or arrive.
#pragma once

#include "game/table_source.h"

// With no map, this does nothing, and tell_deployment has a person do it.
static inline void deploy_piece(const Play *play, int piece, Place place) {
    if (play_has_map(play)) {
        *place_of(play, piece) = place;
    }
}

static inline void tell_deployment(Play *play, const char *who) {
    TELL_TABLE(play, "Put %s on the table, where the scenario says.", who);
}
