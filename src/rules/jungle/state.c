#include "rules/jungle/skirmish.h"

static const char *const stage_words[] = {"actions", "running", "pressing", "closing", NULL};
static const char *const status_words[] = {"yet_to_arrive", "standing", "out", NULL};
static const char *const fortune_words[] = {"none", "lost", "won", "stood", NULL};

static const Field exchange_fields[] = {
    FIELD(Exchange, by, AS_NAME(SPACE_UNIT)),
    FIELD(Exchange, at, AS_NAME(SPACE_UNIT)),
};
static const Field clock_fields[] = {
    FIELD(Clock, stage, AS_WORD(stage_words)),
    SHORT_LIST_FIELD(Clock, shots, AS_RECORD(RECORD_OF(Exchange, exchange_fields))),
};
static const Record clock_record = RECORD(Clock, clock_fields);

static const Field force_fields[] = {
    FIELD(Force, points, AS_INT(0, MOST_ACTION_POINTS)),
    FIELD(Force, checked, AS_BOOL),
    FIELD(Force, surprised, AS_BOOL),
    FIELD(Force, lost_now, AS_DECIMAL(0, 10 * MOST_FIGURES * WHOLE)),
    FIELD(Force, lost_before, AS_DECIMAL(0, 10 * MOST_FIGURES * WHOLE)),
    FIELD(Force, heading, AS_WORD(compass_words), .optional = true),
};
static const Record force_record = RECORD(Force, force_fields);

static const Field figure_fields[] = {
    FIELD(Figure, status, AS_WORD(status_words)),
    FIELD(Figure, band, AS_NAME(SPACE_PIECE)),
    FIELD(Figure, hidden, AS_BOOL),
    FIELD(Figure, unexpected, AS_BOOL),
    FIELD(Figure, unloaded, AS_BOOL),
    FIELD(Figure, shots, AS_INT(0, 20)),
    FIELD(Figure, under_fire, AS_BOOL),
    FIELD(Figure, daring, AS_BOOL),
    FIELD(Figure, motivation, AS_INT(0, 6)),
    FIELD(Figure, gathered, AS_BOOL),
    FIELD(Figure, may_gather_free, AS_BOOL),
    FIELD(Figure, surging, AS_BOOL),
    FIELD(Figure, moved_in, AS_INT(0, MOST_TURNS + 1)),
    FIELD(Figure, attacking, AS_BOOL),
    FIELD(Figure, flanked, AS_BOOL),
    FIELD(Figure, fortune, AS_WORD(fortune_words)),
};
static const Record figure_record = RECORD(Figure, figure_fields);

static const Field objective_fields[] = {FIELD(ObjectiveState, held, AS_BOOL)};
static const Record objective_record = RECORD(ObjectiveState, objective_fields);

void jungle_add_state(Game *game, Setting *setting) {
    int objectives = skirmish_scenario(game)->objectives.count;
    setting->clock_at = game_add_part(game, "clock", &clock_record, 1);
    setting->forces_at = game_add_part_of(game, "sides", &force_record, SIDES, OF_SIDES);
    setting->figures_at = game_add_part_of(game, "figures", &figure_record, setting->figures, 0);
    setting->objectives_at = game_add_part(game, "objectives", &objective_record, objectives);
}

static const char *validate_figure(const Skirmish *skirmish, int index) {
    const Figure *figure = &skirmish->figures[index];
    if (figure->status != STANDING) {
        return NULL;
    }

    bool is_banded = figure->band <= index && skirmish->figures[figure->band].status == STANDING &&
                     skirmish->figures[figure->band].band == figure->band &&
                     skirmish->roles[figure->band].side == skirmish->roles[index].side;
    return is_banded ? NULL : "a figure's band must be named for the first who stands in it";
}

static const char *validate_side(const Skirmish *skirmish, int side) {
    const Force *force = &skirmish->forces[side];
    if (force->lost_now + force->lost_before > skirmish->setting->strength[side]) {
        return "a side has lost more than its strength";
    }
    const char *wrong = NULL;
    EACH_OF_SIDE (figure, skirmish, side) {
        wrong = wrong ? wrong : validate_figure(skirmish, figure);
    }
    return wrong;
}

const char *jungle_validate(const Play *play) {
    Skirmish skirmish = skirmish_of(play);
    const char *wrong =
        play->state->turn < 1 ? "the first turn has not begun" : skirmish_validate(play);
    wrong = wrong ? wrong : validate_side(&skirmish, 0);
    return wrong ? wrong : validate_side(&skirmish, 1);
}
