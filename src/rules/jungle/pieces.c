#include "rules/jungle/chapters.h"

static const char *const stage_words[] = {"actions", "running", "pressing", "closing", NULL};
static const char *const status_words[] = {"yet_to_arrive", "standing", "out", "left", NULL};
static const char *const fortune_words[] = {"none", "lost", "won", "stood", NULL};

static const Field exchange_fields[] = {
    FIELD(Exchange, by, AS_NAME(SPACE_UNIT)),
    FIELD(Exchange, at, AS_NAME(SPACE_UNIT)),
};
static const Field clock_fields[] = {
    FIELD(Clock, stage, AS_WORD(stage_words)),
    SHORT_LIST_FIELD(Clock, shots, AS_RECORD(RECORD_OF(Exchange, exchange_fields))),
};

static const Field force_fields[] = {
    FIELD(ForceState, points, AS_INT(0, MOST_ACTION_POINTS)),
    FIELD(ForceState, checked, AS_BOOL),
    FIELD(ForceState, surprised, AS_BOOL),
    FIELD(ForceState, lost_now, AS_DECIMAL(0, 10 * MOST_FIGURES * WHOLE)),
    FIELD(ForceState, lost_before, AS_DECIMAL(0, 10 * MOST_FIGURES * WHOLE)),
    FIELD(ForceState, heading, AS_WORD(compass_words), .optional = true),
};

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

static const Field objective_fields[] = {FIELD(ObjectiveState, held, AS_BOOL)};

void jungle_add_state(Game *game, Setting *setting) {
    int objectives = setting->prizes.count;
    setting->clock_at = game_add_part(game, "clock", RECORD_OF(Clock, clock_fields), 1);
    setting->forces_at =
        game_add_part_of(game, "sides", RECORD_OF(ForceState, force_fields), SIDES, OF_SIDES);
    setting->figures_at =
        game_add_part_of(game, "figures", RECORD_OF(Figure, figure_fields), setting->figures, 0);
    setting->objectives_at =
        game_add_part(game, "objectives", RECORD_OF(ObjectiveState, objective_fields), objectives);
}

static const char *validate_figure(const Battle *battle, int index) {
    const Figure *figure = &battle->figures[index];
    if (figure->status != STANDING) {
        return NULL;
    }

    bool is_banded = figure->band <= index && battle->figures[figure->band].status == STANDING &&
                     battle->figures[figure->band].band == figure->band &&
                     battle->profiles[figure->band].side == battle->profiles[index].side;
    return is_banded ? NULL : "a figure's band must be named for the first who stands in it";
}

static const char *validate_side(const Battle *battle, int side) {
    const ForceState *force = &battle->forces[side];
    if (force->lost_now + force->lost_before > battle->setting->strength[side]) {
        return "a side has lost more than its strength";
    }
    const char *wrong = NULL;
    FOR_SPAN (figure, figures_of(battle, side)) {
        wrong = wrong ? wrong : validate_figure(battle, figure);
    }
    return wrong;
}

const char *jungle_validate(const Play *play) {
    Battle battle = battle_of(play);
    const char *wrong =
        play->state->turn < 1 ? "the first turn has not begun" : skirmish_validate(play);
    wrong = wrong ? wrong : validate_side(&battle, 0);
    return wrong ? wrong : validate_side(&battle, 1);
}

// A group's own piece is only a name, and is never on the table.
static Fate fate_of(const Play *play, int piece) {
    static const Fate fates[] = {FATE_WAITING, FATE_IN_PLAY, FATE_GONE, FATE_GONE};
    Battle battle = battle_of(play);
    return piece < battle.setting->figures ? fates[battle.figures[piece].status] : FATE_WAITING;
}

static bool is_hidden(const Play *play, int piece) {
    Battle battle = battle_of(play);
    return piece < battle.setting->figures && battle.figures[piece].hidden;
}

static int unit_piece(const Game *game, int piece) {
    const Setting *setting = game->prepared;
    return setting->units.at[game->pieces.at[piece].unit].piece;
}

const SkirmishRules jungle_skirmish = {
    .fate = fate_of,
    .unit_piece = unit_piece,
    .cover = jungle_cover,
    .is_hidden = is_hidden,
    .take_off = jungle_take_off,
    .reveal = jungle_show,
    .tactics = &jungle_tactics,
};
