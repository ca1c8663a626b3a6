// The state's fields, what must be true of them, and what the skirmish layer reads from them.
#include "rules/sangin/chapters.h"

enum { LATEST_TIME = (MOST_TURNS + 10) * MOST_PHASES };

static const char *const whereabouts_words[] = {"yet_to_arrive", "on_table", "gone_home",
                                                "removed",       "captured", NULL};

static const Field activation_fields[] = {
    FIELD(Activation, points, AS_INT(0, MOST_ACTION_POINTS)),
    FIELD(Activation, focus, AS_INT(0, MOST_FOCUS)),
    FIELD(Activation, began_running, AS_BOOL),
    FIELD(Activation, duty, AS_NAME(SPACE_PIECE), .optional = true),
};
static const Field clock_fields[] = {
    FIELD(Clock, phase, AS_INT(0, MOST_PHASES)),
    SECTION(Clock, go, activation_fields),
};

static const Field arm_fields[] = {
    FIELD(Arm, used, AS_INT(0, MOST_ROUNDS)),
    FIELD(Arm, stoppage, AS_INT(0, MOST_ACTION_POINTS)),
    FIELD(Arm, empty, AS_BOOL),
};
static const Field figure_fields[] = {
    FIELD(Figure, where, AS_WORD(whereabouts_words)),
    FIELD(Figure, shown, AS_BOOL),
    FIELD(Figure, lost, AS_BOOL),
    FIELD(Figure, due, AS_BOOL),
    FIELD(Figure, body, AS_INT(0, MOST_BODY)),
    FIELD(Figure, queue, AS_INT(0, 1000000000)),
    FIELD(Figure, stance, AS_WORD(sangin_posture_words)),
    FIELD(Figure, running, AS_BOOL),
    FIELD(Figure, fired, AS_BOOL),
    FIELD(Figure, bound_for, AS_POINT, .optional = true),
    FIELD(Figure, damage, AS_INT(0, MOST_POINTS)),
    FIELD(Figure, unconscious, AS_BOOL),
    FIELD(Figure, treated, AS_BOOL),
    FIELD(Figure, earned, AS_INT(0, MOST_POINTS)),
    FIELD(Figure, markers, AS_INT(0, MOST_MARKERS)),
    FIELD(Figure, sniped, AS_BOOL),
    FIELD(Figure, blasted, AS_BOOL),
    FIELD(Figure, threat, AS_NAME(SPACE_PIECE), .optional = true),
    FIELD(Figure, nerve, AS_WORD(sangin_nerve_words)),
    FIELD(Figure, idle, AS_INT(0, MOST_ACTION_POINTS)),
    FIELD(Figure, sprained_ankle, AS_BOOL),
    FIELD(Figure, twisted_knee, AS_BOOL),
    ARRAY_FIELD(Figure, arms, AS_RECORD(RECORD_OF(Arm, arm_fields))),
    FIELD(Figure, aboard, AS_NAME(SPACE_PIECE), .optional = true),
};

static const Field vehicle_fields[] = {
    FIELD(Vehicle, where, AS_WORD(whereabouts_words)),
    FIELD(Vehicle, damage, AS_INT(0, MOST_POINTS)),
    FIELD(Vehicle, driver, AS_NAME(SPACE_PIECE), .optional = true),
    FIELD(Vehicle, moving, AS_BOOL),
};

static const Field sighting_fields[] = {
    {"bits", AS_INT(0, (1 << SIGHTINGS_IN_WORD) - 1), .size = sizeof(int)},
};

static const Field mission_fields[] = {
    FIELD(Mission, flown, AS_INT(0, MOST_ROUNDS)),
    FIELD(Mission, due, AS_INT(0, LATEST_TIME), .optional = true),
    FIELD(Mission, target, AS_NAME(SPACE_PIECE), .optional = true),
};

static const Field clue_fields[] = {
    FIELD(Clue, feature, AS_NAME(SPACE_TERRAIN)),
    FIELD(Clue, time, AS_INT(0, LATEST_TIME)),
};
static const Field clues_fields[] = {
    SHORT_LIST_FIELD(Clues, latest, AS_RECORD(RECORD_OF(Clue, clue_fields))),
};

void sangin_add_state(Game *game, Setting *setting) {
    setting->sighting_words = (setting->figures + SIGHTINGS_IN_WORD - 1) / SIGHTINGS_IN_WORD;
    setting->clock_at = game_add_part(game, "clock", RECORD_OF(Clock, clock_fields), 1);
    setting->figures_at =
        game_add_part_of(game, "figures", RECORD_OF(Figure, figure_fields), setting->figures, 0);
    setting->sightings_at = game_add_part(game, "sightings", RECORD_OF(int, sighting_fields),
                                          setting->figures * setting->sighting_words);
    setting->missions_at =
        game_add_part(game, "missions", RECORD_OF(Mission, mission_fields), setting->assets.count);
    setting->clues_at = game_add_part(game, "clues", RECORD_OF(Clues, clues_fields), SIDES);
    setting->vehicles_at =
        game_add_part_of(game, "vehicles", RECORD_OF(Vehicle, vehicle_fields),
                         setting->vehicles.end - setting->vehicles.first, setting->vehicles.first);
}

static const char *validate_sightings(const Battle *battle, int figure) {
    for (int target = 0; target < battle->setting->sighting_words * SIGHTINGS_IN_WORD; target++) {
        // Most words are empty, and a large game has many.
        if (sightings_of(battle, figure)[target / SIGHTINGS_IN_WORD] == 0) {
            target += SIGHTINGS_IN_WORD - 1;
        } else if (has_spotted(battle, figure, target) &&
                   !(is_figure(battle, target) &&
                     side_for(battle, target) != side_for(battle, figure) &&
                     is_able(battle, figure) && is_able(battle, target) &&
                     battle->figures[target].shown)) {
            return "a figure has spotted someone whom he could not have";
        }
    }
    return NULL;
}

static const char *validate_figure(const Battle *battle, int index) {
    const Figure *figure = &battle->figures[index];
    const Place *place = place_of(battle->play, index);
    bool is_out = figure->unconscious || wound_of(battle, index) >= WOUND_CRITICAL ||
                  figure->where == REMOVED || figure->where == CAPTURED;
    if (figure->lost != is_out || (figure->lost && !figure->shown)) {
        return "a figure's losses do not match his wounds and whereabouts";
    }
    if (figure->where == ON_TABLE && play_has_map(battle->play) &&
        place->storey > table_top_level(&battle->game->table, place->at)) {
        return "a figure who is on the table has nowhere to stand";
    }
    if (figure->due && !is_able(battle, index)) {
        return "a figure who cannot act is waiting to";
    }
    if (figure->threat != NONE && !is_figure(battle, figure->threat)) {
        return "a figure fears something that is not a figure";
    }
    if ((figure->bound_for.x != NONE || figure->bound_for.y != NONE) &&
        !table_holds(&battle->game->table, figure->bound_for)) {
        return "a figure is making for a place off the table";
    }
    if (figure->aboard != NONE &&
        !(is_vehicle(battle, figure->aboard) && is_in_service(battle, figure->aboard) &&
          piece_side(battle->game, figure->aboard) == side_for(battle, index) &&
          figure->where == ON_TABLE && figure->shown)) {
        return "a figure is aboard something that he cannot ride in";
    }
    return validate_sightings(battle, index);
}

static const char *validate_vehicle(const Battle *battle, int piece) {
    const Vehicle *vehicle = vehicle_of(battle, piece);
    PieceList riders;
    sangin_list_riders(battle, piece, &riders);
    if (riders.count > transport_of(battle, piece)->kind->seats) {
        return "a vehicle has more riders than seats";
    }
    if (vehicle->driver == NONE) {
        return vehicle->moving ? "a vehicle is moving with no driver" : NULL;
    }
    return pieces_have(PIECES(riders), vehicle->driver) && is_able(battle, vehicle->driver)
               ? NULL
               : "a vehicle's driver is not an able man aboard it";
}

static const char *validate_mission(const Battle *battle, int index) {
    const Asset *asset = &battle->setting->assets.at[index];
    const Mission *mission = &battle->missions[index];
    bool has_mark = battle->rules->weapons.at[asset->kind->weapon].blast == NONE
                        ? is_figure(battle, mission->target)
                        : !play_has_map(battle->play) ||
                              place_is_on_table(place_of(battle->play, asset->piece));
    return mission->due == NONE || has_mark ? NULL : "support is on its way with nothing to aim at";
}

static const char *validate_turn(const Battle *battle) {
    const State *state = battle->play->state;
    const Activation *go = &battle->clock->go;
    if (state->over) {
        return NULL;
    }
    if (state->turn < 1 || battle->clock->phase < 1 ||
        battle->clock->phase > battle->rules->sequence.phases) {
        return "the round or the phase is beyond its limit";
    }
    if (!is_figure(battle, state->actor) || !is_able(battle, state->actor) ||
        side_for(battle, state->actor) != state->to_act || go->points < 1) {
        return "no able figure of the side to act has action points";
    }
    if (go->duty != NONE &&
        (!is_figure(battle, go->duty) || side_for(battle, go->duty) != state->to_act)) {
        return "first aid is owed to someone who is not a friend";
    }
    return NULL;
}

const char *sangin_validate(const Play *play) {
    Battle battle = battle_of(play);
    const char *wrong = skirmish_validate(play);
    wrong = wrong ? wrong : validate_turn(&battle);
    for (int i = 0; i < battle.setting->figures && !wrong; i++) {
        wrong = validate_figure(&battle, i);
    }
    for (int i = 0; i < battle.setting->assets.count && !wrong; i++) {
        wrong = validate_mission(&battle, i);
    }
    FOR_SPAN (vehicle, battle.setting->vehicles) {
        wrong = wrong ? wrong : validate_vehicle(&battle, vehicle);
    }
    return wrong;
}

static Fate fate_of(const Play *play, int piece) {
    Battle battle = battle_of(play);
    if (is_vehicle(&battle, piece)) {
        Whereabouts where = vehicle_of(&battle, piece)->where;
        return where == YET_TO_ARRIVE          ? FATE_WAITING
               : where != ON_TABLE             ? FATE_GONE
               : is_in_service(&battle, piece) ? FATE_IN_PLAY
                                               : FATE_DOWN;
    }
    if (!is_figure(&battle, piece) || battle.figures[piece].where == YET_TO_ARRIVE) {
        return FATE_WAITING;
    }
    return battle.figures[piece].where != ON_TABLE ? FATE_GONE
           : battle.figures[piece].lost            ? FATE_DOWN
                                                   : FATE_IN_PLAY;
}

static bool is_hidden(const Play *play, int piece) {
    Battle battle = battle_of(play);
    return is_figure(&battle, piece) ? !battle.figures[piece].shown : !is_vehicle(&battle, piece);
}

static bool is_lost(const Play *play, int piece) {
    Battle battle = battle_of(play);
    return is_figure(&battle, piece) ? battle.figures[piece].lost
                                     : fate_of(play, piece) == FATE_DOWN;
}

const SkirmishRules sangin_skirmish = {
    .fate = fate_of,
    .eye_height = sangin_eye_height,
    .cover = sangin_cover,
    .cover_behind_pieces = sangin_cover_behind_vehicles,
    .line = &sangin_line_record,
    .is_hidden = is_hidden,
    .is_lost = is_lost,
    .take_off = sangin_withdraw,
    .reveal = sangin_reveal,
    .tactics = &sangin_tactics,
};
