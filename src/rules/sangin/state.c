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
static const Record clock_record = RECORD(Clock, clock_fields);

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
};
static const Record figure_record = RECORD(Figure, figure_fields);

static const Field sighting_fields[] = {
    {"bits", AS_INT(0, (1 << SIGHTINGS_IN_WORD) - 1), .size = sizeof(int)},
};
static const Record sighting_record = RECORD(int, sighting_fields);

static const Field mission_fields[] = {
    FIELD(Mission, flown, AS_INT(0, MOST_ROUNDS)),
    FIELD(Mission, due, AS_INT(0, LATEST_TIME), .optional = true),
    FIELD(Mission, target, AS_NAME(SPACE_PIECE), .optional = true),
};
static const Record mission_record = RECORD(Mission, mission_fields);

static const Field clue_fields[] = {
    FIELD(Clue, feature, AS_NAME(SPACE_TERRAIN)),
    FIELD(Clue, time, AS_INT(0, LATEST_TIME)),
};
static const Field clues_fields[] = {
    SHORT_LIST_FIELD(Clues, latest, AS_RECORD(RECORD_OF(Clue, clue_fields))),
};
static const Record clues_record = RECORD(Clues, clues_fields);

void sangin_add_state(Game *game, Setting *setting) {
    setting->sighting_words = (setting->figures + SIGHTINGS_IN_WORD - 1) / SIGHTINGS_IN_WORD;
    setting->clock_at = game_add_part(game, "clock", &clock_record, 1);
    setting->figures_at = game_add_part_of(game, "figures", &figure_record, setting->figures, 0);
    setting->sightings_at = game_add_part(game, "sightings", &sighting_record,
                                          setting->figures * setting->sighting_words);
    setting->missions_at = game_add_part(game, "missions", &mission_record, setting->assets.count);
    setting->clues_at = game_add_part(game, "clues", &clues_record, SIDES);
}

static const char *validate_sightings(const Skirmish *sk, int figure) {
    for (int target = 0; target < sk->setting->sighting_words * SIGHTINGS_IN_WORD; target++) {
        if (has_spotted(sk, figure, target) &&
            !(is_figure(sk, target) && side_for(sk, target) != side_for(sk, figure) &&
              is_able(sk, figure) && is_able(sk, target) && sk->figures[target].shown)) {
            return "a figure has spotted someone whom he could not have";
        }
    }
    return NULL;
}

static const char *validate_figure(const Skirmish *sk, int index) {
    const Figure *figure = &sk->figures[index];
    const Place *place = place_of(sk->play, index);
    bool is_out = figure->unconscious || wound_of(sk, index) >= WOUND_CRITICAL ||
                  figure->where == REMOVED || figure->where == CAPTURED;
    if (figure->lost != is_out || (figure->lost && !figure->shown)) {
        return "a figure's losses do not match his wounds and whereabouts";
    }
    if (figure->where == ON_TABLE && play_has_map(sk->play) &&
        place->storey > table_top_level(&sk->game->table, place->at)) {
        return "a figure who is on the table has nowhere to stand";
    }
    if (figure->due && !is_able(sk, index)) {
        return "a figure who cannot act is waiting to";
    }
    if (figure->threat != NONE && !is_figure(sk, figure->threat)) {
        return "a figure fears something that is not a figure";
    }
    if ((figure->bound_for.x != NONE || figure->bound_for.y != NONE) &&
        !table_holds(&sk->game->table, figure->bound_for)) {
        return "a figure is making for a place off the table";
    }
    return validate_sightings(sk, index);
}

static const char *validate_mission(const Skirmish *sk, int index) {
    const Asset *asset = &sk->setting->assets.at[index];
    const Mission *mission = &sk->missions[index];
    bool has_mark =
        sk->rules->weapons.at[asset->kind->weapon].blast == NONE
            ? is_figure(sk, mission->target)
            : !play_has_map(sk->play) || place_is_on_table(place_of(sk->play, asset->piece));
    return mission->due == NONE || has_mark ? NULL : "support is on its way with nothing to aim at";
}

static const char *validate_turn(const Skirmish *sk) {
    const State *state = sk->play->state;
    const Activation *go = &sk->clock->go;
    if (state->over) {
        return NULL;
    }
    if (state->turn < 1 || sk->clock->phase < 1 || sk->clock->phase > sk->rules->sequence.phases) {
        return "the round or the phase is beyond its limit";
    }
    if (!is_figure(sk, state->actor) || !is_able(sk, state->actor) ||
        side_for(sk, state->actor) != state->to_act || go->points < 1) {
        return "no able figure of the side to act has action points";
    }
    if (go->duty != NONE && (!is_figure(sk, go->duty) || side_for(sk, go->duty) != state->to_act)) {
        return "first aid is owed to someone who is not a friend";
    }
    return NULL;
}

const char *sangin_validate(const Play *play) {
    Skirmish sk = skirmish_of(play);
    const char *wrong = skirmish_validate(play);
    wrong = wrong ? wrong : validate_turn(&sk);
    for (int i = 0; i < sk.setting->figures && !wrong; i++) {
        wrong = validate_figure(&sk, i);
    }
    for (int i = 0; i < sk.setting->assets.count && !wrong; i++) {
        wrong = validate_mission(&sk, i);
    }
    return wrong;
}
