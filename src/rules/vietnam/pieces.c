// The state's fields, what must be true of them, and what the skirmish layer reads from them.
#include "game/table_source.h"
#include "rules/vietnam/chapters.h"

static const char *const stage_words[] = {"setting_up", "initiative", "activities", "helicopters",
                                          NULL};
static const char *const status_words[] = {"waiting", "on_table", "aboard",
                                           "gone",    "unknown",  NULL};
static const char *const progress_words[] = {"done", "ready", "may_fire", NULL};
static const char *const flight_words[] = {"landed", "flying", "hovering", NULL};
static const char *const mission_status_words[] = {
    "spare", "with_messenger", "inbound", "loitering", "due", "fired", NULL};
static const char *const condition_words[] = {"fit", "wounded", "dead", NULL};
static const char *const custody_words[] = {"with_unit",     "lying", "hidden", "collected",
                                            "off_the_field", "taken", "unseen", NULL};

#define PIECE(Type, member) FIELD(Type, member, AS_NAME(SPACE_PIECE), .optional = true)
#define FLAG(Type, member) FIELD(Type, member, AS_BOOL)

static const Field clock_fields[] = {
    FIELD(Clock, stage, AS_WORD(stage_words)),
    FIELD(Clock, side, AS_NAME(SPACE_SIDE)),
    FIELD(Clock, first, AS_NAME(SPACE_SIDE)),
    PIECE(Clock, mover),
    PIECE(Clock, quarry),
};
static const Field force_fields[] = {
    FLAG(ForceState, won_assault),
    FLAG(ForceState, harmed_civilians),
    FLAG(ForceState, refused),
};
static const Field unit_fields[] = {
    FIELD(Unit, status, AS_WORD(status_words)),
    FIELD(Unit, progress, AS_WORD(progress_words)),
    FIELD(Unit, morale, AS_WORD(vietnam_morale_words)),
    FIELD(Unit, flight, AS_WORD(flight_words)),
    FIELD(Unit, strength, AS_INT(0, MOST_MEN)),
    FIELD(Unit, lost, AS_INT(0, MOST_MEN)),
    FIELD(Unit, fit, AS_INT(0, MOST_MEN)),
    FIELD(Unit, carried, AS_INT(0, MOST_FIGURES)),
    FIELD(Unit, counters, AS_INT(0, MOST_POINTS)),
    FIELD(Unit, in, AS_NAME(SPACE_TERRAIN), .optional = true),
    FIELD(Unit, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true),
    PIECE(Unit, work),
    PIECE(Unit, carrier),
    PIECE(Unit, foe),
    PIECE(Unit, errand),
    FIELD(Unit, moved_in, AS_INT(0, MOST_TURNS + 1)),
    FIELD(Unit, watch, AS_DISTANCE),
    FLAG(Unit, arrived),
    FLAG(Unit, seen_before),
    FLAG(Unit, spotted),
    FLAG(Unit, placed),
    FLAG(Unit, cover),
    FLAG(Unit, veteran),
    FLAG(Unit, set_up),
    FLAG(Unit, moved),
    FLAG(Unit, exposed),
    FLAG(Unit, unburdened),
    FLAG(Unit, line_cut),
    FLAG(Unit, spoke),
    FLAG(Unit, told),
    FLAG(Unit, told_last_turn),
    FLAG(Unit, listened),
    FLAG(Unit, shaken),
    FLAG(Unit, won_assault),
    FLAG(Unit, disordered),
    FLAG(Unit, withdrawing),
    FLAG(Unit, searching),
    FLAG(Unit, stuck),
    FLAG(Unit, renews),
    FLAG(Unit, subdued),
    FLAG(Unit, has_chance),
    FLAG(Unit, deferred),
};
static const Field marker_fields[] = {
    FIELD(Marker, harmed, AS_INT(0, MOST_MEN)),
    FLAG(Marker, known),
    FLAG(Marker, spent),
    FLAG(Marker, placed),
    FLAG(Marker, cover),
};
static const Field mission_fields[] = {
    FIELD(Mission, status, AS_WORD(mission_status_words)),
    PIECE(Mission, caller),
    FIELD(Mission, turn, AS_INT(0, 3 * MOST_TURNS)),
    FLAG(Mission, registered),
};
static const Field man_fields[] = {
    FIELD(Man, condition, AS_WORD(condition_words)),
    FIELD(Man, custody, AS_WORD(custody_words)),
    PIECE(Man, holder),
    FIELD(Man, weapon, AS_NAME(SPACE_WEAPON)),
    FLAG(Man, seen),
};
static const Field search_fields[] = {ARRAY_FIELD(Searches, by, AS_INT(0, MOST_POINTS))};

static int length_of(Span span) {
    return span.end - span.first;
}

void vietnam_add_state(Game *game, Setting *setting) {
    setting->clock_at = game_add_part(game, "clock", RECORD_OF(Clock, clock_fields), 1);
    setting->commands_at =
        game_add_part_of(game, "commands", RECORD_OF(ForceState, force_fields), SIDES, OF_SIDES);
    setting->units_at =
        game_add_part_of(game, "units", RECORD_OF(Unit, unit_fields), length_of(setting->units), 0);
    setting->markers_at = game_add_part_of(game, "markers", RECORD_OF(Marker, marker_fields),
                                           length_of(setting->markers), setting->markers.first);
    setting->missions_at = game_add_part(game, "missions", RECORD_OF(Mission, mission_fields),
                                         length_of(setting->missions));
    setting->men_at = game_add_part_of(game, "men", RECORD_OF(Man, man_fields),
                                       length_of(setting->men), setting->men.first);
    setting->searches_at =
        game_add_part(game, "searches", RECORD_OF(Searches, search_fields), setting->sites.count);
}

static bool lacks_place(const Battle *battle, int piece) {
    return play_has_map(battle->play) && !place_is_on_table(place_of(battle->play, piece));
}

static bool is_friend(const Battle *battle, int piece, int side) {
    return is_unit(battle, piece) && side_of_unit(battle, piece) == side;
}

static const char *validate_men_of(const Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    int fit = 0;
    int carried = 0;
    FOR_SPAN (man, own_force(battle, index)->men) {
        fit += serves_in(battle, man, index);
        carried += man_of(battle, man)->holder == index && man_of(battle, man)->condition != FIT;
    }
    if (fit != unit->fit || carried != unit->carried) {
        return "a unit's men do not add up";
    }
    bool is_present = unit->status == ON_TABLE || unit->status == ABOARD;
    if (is_present && is_on_foot(battle, index) && fit == 0) {
        return "a unit in play has no men";
    }
    bool is_spare = unit->status == WAITING && is_detached(battle, index);
    return (unit->status == GONE || is_spare) && fit + carried > 0
               ? "a unit that is not in play has men"
               : NULL;
}

static const char *validate_errand(const Battle *battle, int index) {
    int errand = battle->units[index].errand;
    if (errand == NONE) {
        return NULL;
    }
    bool is_request = span_holds(own_force(battle, index)->missions, errand) &&
                      mission_of(battle, errand)->status == WITH_MESSENGER;
    bool is_sound = battle->profiles[index].kind == MESSENGER && is_on_table(battle, index) &&
                    (is_request || is_friend(battle, errand, side_of_unit(battle, index)));
    return is_sound ? NULL : "an errand makes no sense";
}

static const char *validate_unit(const Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    if (unit->status == UNKNOWN) {
        return "a unit is nowhere";
    }
    int carrier = unit->carrier;
    if ((unit->status == ABOARD) != (carrier != NONE) ||
        (carrier != NONE &&
         (!is_friend(battle, carrier, side_of_unit(battle, index)) || is_on_foot(battle, carrier) ||
          !is_on_table(battle, carrier) || battle->profiles[index].kind != INFANTRY))) {
        return "a unit is aboard something that cannot carry it";
    }
    if (unit->work != NONE && (!is_work(battle, unit->work) || !is_on_foot(battle, index))) {
        return "a unit occupies something that is no trench or bunker";
    }
    if (unit->foe != NONE &&
        (!is_friend(battle, unit->foe, other_side(side_of_unit(battle, index))) ||
         battle->units[unit->foe].foe != index || !is_in_sight(battle, index) ||
         !is_on_foot(battle, index))) {
        return "two units do not agree that they are fighting";
    }
    if (unit->flight != LANDED && !is_helicopter(battle, index)) {
        return "a unit that cannot fly is in the air";
    }
    if (unit->status != ON_TABLE &&
        (unit->has_chance || (unit->status != ABOARD && unit->progress != DONE))) {
        return "a unit that is not in play is waiting to act";
    }
    const char *wrong = validate_errand(battle, index);
    return wrong ? wrong : validate_men_of(battle, index);
}

static bool man_is_sound(const Battle *battle, int piece) {
    const Man *man = man_of(battle, piece);
    switch (man->custody) {
    case WITH_UNIT:
        return is_friend(battle, man->holder, piece_side(battle->game, piece)) &&
               (man->condition != FIT || span_holds(battle->profiles[man->holder].men, piece));
    case LYING:
    case HIDDEN:
        return man->condition != FIT && man->holder == NONE;
    case COLLECTED:
        return man->condition != FIT && is_marker(battle, man->holder, COLLECTION_POINT);
    default:
        return man->custody != UNSEEN && man->holder == NONE;
    }
}

static bool mission_is_sound(const Battle *battle, int piece) {
    const Mission *mission = mission_of(battle, piece);
    if (mission->status == SPARE || mission->status == FIRED) {
        return true;
    }
    bool is_aimed = mission->status == DUE || mission->status == WITH_MESSENGER;
    return is_friend(battle, mission->caller, piece_side(battle->game, piece)) &&
           !(is_aimed && lacks_place(battle, piece));
}

static const char *validate_turn(const Battle *battle) {
    const State *state = battle->play->state;
    const Clock *clock = battle->clock;
    if (state->over) {
        return NULL;
    }
    if ((state->turn == 0) != (clock->stage == SETTING_UP)) {
        return "the turn does not suit the stage";
    }
    if (clock->mover == NONE) {
        return state->to_act == clock->side && clock->quarry == NONE ? NULL
                                                                     : "the wrong side is to act";
    }
    int enemy = other_side(state->to_act);
    bool is_sound = clock->stage >= ACTIVITIES && is_friend(battle, clock->mover, enemy) &&
                    is_in_sight(battle, clock->mover) &&
                    is_friend(battle, state->actor, state->to_act) &&
                    battle->units[state->actor].has_chance &&
                    (clock->quarry == NONE || is_friend(battle, clock->quarry, state->to_act));
    return is_sound ? NULL : "nobody has a chance to fire on the unit that is moving";
}

const char *vietnam_validate(const Play *play) {
    Battle battle = battle_of(play);
    FOR_SPAN (man, battle.setting->men) {
        if (!man_is_sound(&battle, man)) {
            return "a man is in nobody's keeping";
        }
    }
    FOR_SPAN (unit, battle.setting->units) {
        const char *wrong = validate_unit(&battle, unit);
        if (wrong) {
            return wrong;
        }
    }
    FOR_SPAN (marker, battle.setting->markers) {
        if (civilians_in(&battle, marker) < 0) {
            return "a marker has lost more people than it had";
        }
    }
    FOR_SPAN (mission, battle.setting->missions) {
        if (!mission_is_sound(&battle, mission)) {
            return "a fire mission has no caller, or no target";
        }
    }
    const char *wrong = skirmish_validate(play);
    return wrong ? wrong : validate_turn(&battle);
}

// A man is on the table only where he lies hit. Otherwise his unit stands for him.
static Fate fate_of(const Play *play, int piece) {
    Battle battle = battle_of(play);
    if (is_unit(&battle, piece)) {
        Status status = battle.units[piece].status;
        return status == ON_TABLE ? FATE_IN_PLAY : status == GONE ? FATE_GONE : FATE_WAITING;
    }
    if (span_holds(battle.setting->men, piece)) {
        Custody custody = man_of(&battle, piece)->custody;
        return custody == LYING || custody == HIDDEN ? FATE_DOWN : FATE_WAITING;
    }
    bool is_there =
        span_holds(battle.setting->markers, piece) && marker_profile(&battle, piece)->in_play;
    return is_there ? FATE_IN_PLAY : FATE_WAITING;
}

static bool is_hidden(const Play *play, int piece) {
    Battle battle = battle_of(play);
    if (span_holds(battle.setting->markers, piece)) {
        return !marker_of(&battle, piece)->known;
    }
    if (span_holds(battle.setting->men, piece)) {
        return !man_of(&battle, piece)->seen;
    }
    return !is_unit(&battle, piece) || !battle.units[piece].spotted;
}

static Length eye_height(const Play *play, int piece) {
    Battle battle = battle_of(play);
    return is_unit(&battle, piece) && battle.units[piece].flight != LANDED ? EYE_ALOFT
                                                                           : EYE_STANDING;
}

const SkirmishRules vietnam_skirmish = {
    .fate = fate_of,
    .eye_height = eye_height,
    .is_hidden = is_hidden,
    .take_off = vietnam_take_off,
    .reveal = vietnam_show,
    .is_lost = vietnam_is_lost,
    .men = vietnam_men,
    .tactics = &vietnam_tactics,
};
