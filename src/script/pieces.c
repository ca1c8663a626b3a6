// The fields of the state, and what can become of a piece.
#include "script/chapters.h"
#include "skirmish/departures.h"
#include "skirmish/orders.h"
#include "skirmish/secrets.h"
#include "skirmish/tasks.h"
#include "skirmish/victory.h"
#include "table/muster.h"

#include <string.h>

static const char *const fate_words[] = {"waiting", "in_play", "down", "gone", NULL};
static const Field figure_fields[] = {
    FIELD(Figure, fate, AS_WORD(fate_words)),
    FIELD(Figure, hidden, AS_BOOL),
    FIELD(Figure, due, AS_BOOL),
    FIELD(Figure, prize, AS_NAME(SPACE_PIECE), .optional = true),
};

static const Field clock_fields[] = {
    FIELD(Clock, phase, AS_INT(0, MOST_PHASES - 1)),
    FIELD(Clock, half, AS_INT(0, SIDES - 1)),
    FIELD(Clock, first, AS_NAME(SPACE_SIDE)),
    FIELD(Clock, left, AS_INT(0, MOST_ACTION_POINTS)),
    FIELD(Clock, group, AS_NAME(SPACE_UNIT), .optional = true),
};
static const Record clock_record = RECORD(Clock, clock_fields);

void describe_state(Script *script) {
    script->state_record =
        record_joined((Record)RECORD(Figure, figure_fields), script->piece.record,
                      offsetof(Figure, traits), &script->arena);
    script->state_record.size += script->piece.record.size;
}

void add_state(Game *game, Setting *setting) {
    const Script *script = setting->script;
    setting->clock_at = game_add_part(game, "clock", &clock_record, 1);
    setting->figures_at =
        game_add_part_of(game, "pieces", &script->state_record, setting->recruits.count, 0);
    setting->sides_at = game_add_part_of(game, "sides", &script->side.record, SIDES, OF_SIDES);
}

static Fate fate_of(const Play *play, int piece) {
    return (Fate)figure_of(play, piece)->fate;
}

static bool is_hidden(const Play *play, int piece) {
    return figure_of(play, piece)->hidden;
}

static bool is_lost(const Play *play, int piece) {
    return figure_of(play, piece)->fate == FATE_DOWN;
}

static int men_of(const Play *play, int piece) {
    int field = setting_of(play)->script->men;
    return field == NONE ? 1 : clamp_int(figure_of(play, piece)->traits[field], 0, MOST_FIGURES);
}

const SkirmishRules script_skirmish = {fate_of,
                                       is_hidden,
                                       .take_off = take_off,
                                       .reveal = reveal,
                                       .is_lost = is_lost,
                                       .men = men_of,
                                       .tactics = &script_tactics};

void start_traits(Play *play) {
    const Setting *setting = setting_of(play);
    const BattlePlan *plan = (const BattlePlan *)play->game->scenario;
    for (int side = 0; side < SIDES; side++) {
        memcpy(side_traits(play, side), plan->sides[side].traits,
               setting->script->side.record.size);
    }
    FOR_SPAN (piece, setting->troops) {
        memcpy(figure_of(play, piece)->traits, recruit_of(play, piece)->profile.traits,
               setting->script->piece.record.size);
    }
}

// Coming and going

// The pieces of a group draw the same place, and stand about it.
static Point drawn_place(const Play *play, int piece) {
    const Recruit *recruit = recruit_of(play, piece);
    Random random = play_random(play, FOR_SET_UP, recruit->group.first);
    Point places[MOST_IN_BAND] = {
        draw_start(play->game, &(Deployment){piece, &recruit->plan->start}, &random)};
    if (recruit->plan->count > 1) {
        muster_places(setting_of(play)->mover, &(Muster){places[0], INCH}, places,
                      recruit->plan->count);
    }
    return places[piece - recruit->group.first];
}

void put_on_table(Play *play, int piece) {
    const Recruit *recruit = recruit_of(play, piece);
    Place place = recruit->place;
    if (recruit->plan && recruit->plan->start.in.count > 0 && play_has_map(play)) {
        place.at = drawn_place(play, piece);
    }
    figure_of(play, piece)->fate = FATE_IN_PLAY;
    deploy_piece(play, piece, place);
}

void script_arrive(Play *play, int piece) {
    if (figure_of(play, piece)->fate == FATE_WAITING) {
        put_on_table(play, piece);
        TELL_OF(play, "arrive", piece, "%s arrives%s.",
                play_has_map(play) ? "" : ", where the scenario says");
    }
}

void reveal(Play *play, int piece) {
    Figure *figure = figure_of(play, piece);
    if (figure->hidden && figure->fate == FATE_IN_PLAY) {
        figure->hidden = false;
        place_of(play, piece)->from = OFF_TABLE.from;
        play->discovered = true;
        TELL_OF(play, "spotted", piece, "%s is seen%s.",
                play_has_map(play) ? "" : ": put it on the table");
    }
}

static bool bears_a_load(const Play *play, int piece) {
    for (int task = 0; task < play->game->skirmish->tasks.count; task++) {
        if (task_bearer(play, task) == piece) {
            return true;
        }
    }
    return false;
}

// Both sides must know who has a prize, or the load of a task.
void hide(Play *play, int piece) {
    Figure *figure = figure_of(play, piece);
    if (figure->hidden || figure->fate != FATE_IN_PLAY || figure->prize != NONE ||
        bears_a_load(play, piece)) {
        return;
    }
    TELL_OF(play, "act", piece, "%s is lost to sight%s.",
            play_has_map(play) ? "" : ": note where it is, and take it off the table");
    figure->hidden = true;
    if (piece == play->state->actor) {
        piece_dice(play, piece);
    }
}

void pick_up(Play *play, int piece, int prize) {
    reveal(play, piece);
    drop_prize(play, piece);
    figure_of(play, piece)->prize = prize;
    figure_of(play, prize)->fate = FATE_WAITING;
    *place_of(play, prize) = OFF_TABLE;
    TELL_OF(play, "prize", piece, "%s picks up %s.", piece_name(play->game, prize));
}

void drop_prize(Play *play, int piece) {
    int prize = figure_of(play, piece)->prize;
    if (prize != NONE) {
        figure_of(play, piece)->prize = NONE;
        figure_of(play, prize)->fate = FATE_IN_PLAY;
        deploy_piece(play, prize, (Place){point_of(play, piece), OFF_TABLE.from});
        TELL_OF(play, "result", piece, "%s drops %s.", piece_name(play->game, prize));
    }
}

void put_down(Play *play, int piece, const char *how) {
    Figure *figure = figure_of(play, piece);
    if (figure->fate != FATE_IN_PLAY) {
        return;
    }
    reveal(play, piece);
    figure->fate = FATE_DOWN;
    figure->due = false;
    TELL_OF(play, "down", piece, "%s %s.", how);
    drop_prize(play, piece);
    award_points(play, other_side(piece_side(play->game, piece)),
                 recruit_of(play, piece)->profile.cost, "", piece_name(play->game, piece));
}

void leave_table(Play *play, int piece) {
    Figure *figure = figure_of(play, piece);
    if (figure->fate != FATE_IN_PLAY) {
        return;
    }
    reveal(play, piece);
    TELL_OF(play, "leave", piece, "%s leaves the table.");
    note_departure(play, piece, play->game->sides[piece_side(play->game, piece)].edge);
    take_off(play, piece);
}

void take_off(Play *play, int piece) {
    Figure *figure = figure_of(play, piece);
    if (figure->fate == FATE_IN_PLAY) {
        order_remove(play, piece);
    }
    figure->fate = FATE_GONE;
    figure->due = figure->hidden = false;
    if (figure->prize != NONE) {
        figure_of(play, figure->prize)->fate = FATE_GONE;
        award_points(play, piece_side(play->game, piece),
                     recruit_of(play, figure->prize)->profile.cost, "carrying off ",
                     piece_name(play->game, figure->prize));
        figure->prize = NONE;
    }
}

// Reading

int script_casualties(const Play *play, int side) {
    int lost = 0;
    EACH (piece, play->game->skirmish->troops[side]) {
        lost += figure_of(play, *piece)->fate == FATE_DOWN;
    }
    return lost;
}

int script_fate(const Play *play, int piece) {
    static const char *const words[] = {"never arrived", "still fighting", "out of the fight",
                                        "got away"};
    if (!is_troops(play, piece)) {
        return NONE;
    }
    SAY(play, "%s", words[figure_of(play, piece)->fate]);
    return figure_of(play, piece)->fate == FATE_DOWN ? LOT_DOWN : LOT_FIT;
}

static const char *validate_piece(const Play *play, int piece, bool *is_carried) {
    const Figure *figure = figure_of(play, piece);
    bool fights = is_troops(play, piece) && figure->fate == FATE_IN_PLAY;
    if (figure->due && !fights) {
        return "only a piece that is in play can be due to act";
    }
    if (figure->hidden && (!is_troops(play, piece) || figure->fate > FATE_IN_PLAY ||
                           figure->prize != NONE || !play->game->keeps_secrets)) {
        return "that piece cannot be hidden";
    }
    if (figure->prize == NONE) {
        return NULL;
    }
    int prize = figure->prize - setting_of(play)->prizes.first;
    if (!fights || !is_prize(play, figure->prize) || is_carried[prize] ||
        figure_of(play, figure->prize)->fate != FATE_WAITING) {
        return "that piece cannot be carrying that";
    }
    is_carried[prize] = true;
    return NULL;
}

const char *script_validate(const Play *play) {
    const State *state = play->state;
    const Setting *setting = setting_of(play);
    bool is_carried[MOST_PRIZES] = {0};
    for (int piece = 0; piece < setting->recruits.count; piece++) {
        const char *wrong = validate_piece(play, piece, is_carried);
        if (wrong) {
            return wrong;
        }
    }
    if (clock_of(play)->phase >= setting->script->phases.count) {
        return "there is no such phase";
    }
    if (state->ending == ENDING_WON && state->winner == NONE) {
        return "a game that is won has a winner";
    }
    if (!state->over && (phase_of(play)->run != NONE || !anyone_is_ready(play))) {
        return "nobody can act";
    }
    return skirmish_validate(play);
}
