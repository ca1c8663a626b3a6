// The turn: its phases, who acts next, and the end of the game.
#include "game/scenario_events.h"
#include "script/api/api.h"
#include "script/chapters.h"
#include "skirmish/departures.h"
#include "skirmish/secrets.h"
#include "skirmish/victory.h"

// The end

static void show_everyone(Play *play) {
    FOR_SPAN (piece, setting_of(play)->troops) {
        figure_of(play, piece)->hidden = figure_of(play, piece)->due = false;
    }
    clock_of(play)->left = 0;
    clock_of(play)->group = NONE;
}

void end_game(Play *play, int winner, int ending, const char *how) {
    show_everyone(play);
    play_end(play, winner, ending, how);
}

static void end_by_score(Play *play, int ending) {
    show_everyone(play);
    FOR_SPAN (piece, setting_of(play)->troops) {
        int prize = figure_of(play, piece)->prize;
        if (prize != NONE) {
            award_points(play, piece_side(play->game, piece),
                         recruit_of(play, prize)->profile.cost / 2, "holding ",
                         piece_name(play->game, prize));
        }
    }
    score_objectives(play);
    end_on_points(play, ending);
}

// A side that has left the table by choice is not beaten, and the points decide.
static bool end_if_a_side_is_gone(Play *play) {
    bool is_gone[SIDES] = {true, true};
    bool has_left[SIDES] = {false, false};
    FOR_SPAN (piece, setting_of(play)->troops) {
        int side = piece_side(play->game, piece);
        is_gone[side] &= figure_of(play, piece)->fate > FATE_IN_PLAY;
        has_left[side] |=
            figure_of(play, piece)->fate == FATE_GONE && !piece_was_removed(play, piece);
    }
    if ((is_gone[0] && has_left[0]) || (is_gone[1] && has_left[1])) {
        end_by_score(play, ENDING_LEFT);
    } else if (is_gone[0] || is_gone[1]) {
        show_everyone(play);
        end_by_defeat(play, is_gone[0], is_gone[1]);
    }
    return is_gone[0] || is_gone[1];
}

void finish_run(Run *run) {
    if (run->failed) {
        rules_fail(run->failure);
        end_game(run->play, NONE, ENDING_ERROR, run->failure);
    }
}

// Who acts

static bool is_due(const Play *play, int piece) {
    int group = clock_of(play)->group;
    return figure_of(play, piece)->due &&
           (group == NONE || play->game->pieces.at[piece].unit == group);
}

static int count_due(const Play *play, int side) {
    int count = 0;
    EACH (piece, play->game->skirmish->troops[side]) {
        count += is_due(play, *piece);
    }
    return count;
}

bool is_ready(const Play *play, int piece) {
    const State *state = play->state;
    return piece_side(play->game, piece) == state->to_act && !state->over &&
           (state->actor == NONE
                ? is_due(play, piece)
                : state->actor == piece && figure_of(play, piece)->due && clock_of(play)->left > 0);
}

bool anyone_is_ready(const Play *play) {
    const State *state = play->state;
    return state->actor != NONE ? is_ready(play, state->actor) : count_due(play, state->to_act) > 0;
}

void start_activation(Play *play, int piece) {
    const Phase *phase = phase_of(play);
    play->state->actor = piece;
    play->state->to_act = piece_side(play->game, piece);
    figure_of(play, piece)->due = true;
    clock_of(play)->left = phase->actions;
    clock_of(play)->group = phase->together ? play->game->pieces.at[piece].unit : NONE;
}

static void end_activation(Run *run) {
    Play *play = run->play;
    int piece = play->state->actor;
    figure_of(play, piece)->due = false;
    play->state->actor = NONE;
    clock_of(play)->left = 0;
    if (is_in_play(play, piece)) {
        piece_dice(play, piece);
        call_with_piece(run, phase_of(play)->after, piece);
    }
}

// The bag holds a token for each piece that has yet to act.
static int draw_from_bag(Play *play, const int due[SIDES]) {
    const int tops[] = {due[0], INT_MAX};
    dice_hand_to(&play->dice, UMPIRE);
    TELL_TABLE(play, "The bag holds %d for %s and %d for %s: a draw of up to %d is the first.",
               due[0], play->game->sides[0].name, due[1], play->game->sides[1].name, due[0]);
    int side = dice_row(&play->dice, "the bag", handful_of(1, due[0] + due[1]), 0, BANDS(tops));
    DICE_OUTCOME(&play->dice, NULL, "%s", play->game->sides[side].name);
    return side;
}

// Returns NONE if the phase is over.
static int next_side(Play *play, int last) {
    Clock *clock = clock_of(play);
    if (clock->group != NONE && count_due(play, last) > 0) {
        return last;
    }
    clock->group = NONE;
    const int due[SIDES] = {count_due(play, 0), count_due(play, 1)};
    if (due[0] == 0 || due[1] == 0) {
        return due[0] > 0 ? 0 : due[1] > 0 ? 1 : NONE;
    }
    switch (phase_of(play)->order) {
    case ORDER_BAG:
        return draw_from_bag(play, due);
    case ORDER_ALTERNATE:
        return other_side(last);
    default:
        return clock->first;
    }
}

// Phases

static void begin_phase(Run *run) {
    Play *play = run->play;
    const Clock *clock = clock_of(play);
    const Phase *phase = phase_of(play);
    int side = run->script->each_side ? clock->first ^ clock->half : NONE;
    if (phase->name) {
        TELL(play, "phase", NONE, "%s%s%s.", side != NONE ? play->game->sides[side].name : "",
             side != NONE ? ": " : "", phase->name);
    }
    dice_hand_to(&play->dice, UMPIRE);
    if (phase->run != NONE) {
        call_with_side(run, phase->run, side);
        return;
    }
    FOR_SPAN (piece, setting_of(play)->troops) {
        bool takes_part = is_in_play(play, piece) &&
                          (side == NONE || piece_side(play->game, piece) == side) &&
                          (phase->who == NONE || call_test(run, phase->who, piece));
        figure_of(play, piece)->due = takes_part && is_in_play(play, piece) && !play->state->over;
    }
}

static void begin_turn(Run *run) {
    Play *play = run->play;
    play->state->turn++;
    clock_of(play)->phase = clock_of(play)->half = 0;
    TELL(play, "turn", NONE, "Turn %d.", play->state->turn);
    dice_hand_to(&play->dice, UMPIRE);
    if (run_due_events(play)) {
        end_by_score(play, ENDING_DEADLINE);
    } else {
        begin_phase(run);
    }
}

static void end_turn(Run *run) {
    note_turn_end(run->play);
    if (run->play->state->turn >= turn_limit(run->play->game)) {
        end_by_score(run->play, ENDING_TIME);
    } else {
        begin_turn(run);
    }
}

static void next_phase(Run *run) {
    Play *play = run->play;
    Clock *clock = clock_of(play);
    if (clock->phase + 1 < run->script->phases.count) {
        clock->phase++;
        begin_phase(run);
    } else if (run->script->each_side && clock->half == 0) {
        clock->phase = 0;
        clock->half = 1;
        begin_phase(run);
    } else {
        end_turn(run);
    }
}

void carry_on(Run *run, int last) {
    Play *play = run->play;
    State *state = play->state;
    while (!state->over && !run->failed && !end_if_a_side_is_gone(play)) {
        if (state->actor != NONE && is_ready(play, state->actor)) {
            return;
        }
        if (state->actor != NONE) {
            end_activation(run);
            continue;
        }
        int side = phase_of(play)->run == NONE ? next_side(play, last) : NONE;
        if (side != NONE) {
            state->to_act = side;
            return;
        }
        next_phase(run);
        last = other_side(clock_of(play)->first);
    }
}

void script_begin(Play *play) {
    const Setting *setting = setting_of(play);
    start_traits(play);
    FOR_SPAN (piece, setting->troops) {
        figure_of(play, piece)->hidden = recruit_of(play, piece)->plan->hidden;
        if (!game_unit_arrives_later(play->game, play->game->pieces.at[piece].unit)) {
            put_on_table(play, piece);
        }
    }
    FOR_SPAN (prize, setting->prizes) {
        put_on_table(play, prize);
    }
    tell_deployment(play, play->game->keeps_secrets ? "all but the hidden pieces" : "the pieces");
    play->state->to_act = 0;
    Run run = run_on(play);
    begin_turn(&run);
    carry_on(&run, other_side(clock_of(play)->first));
    finish_run(&run);
}

// Overrides

bool script_give_turn(Play *play, int piece) {
    if (!is_troops(play, piece) || !is_in_play(play, piece)) {
        return false;
    }
    start_activation(play, piece);
    return true;
}

void script_adjusted(Play *play, const State *before, const char *note) {
    (void)note;
    const Play was = {play->game, (State *)before};
    FOR_SPAN (piece, setting_of(play)->troops) {
        Figure *figure = figure_of(play, piece);
        Fate fate = (Fate)figure->fate;
        Fate earlier = (Fate)figure_of(&was, piece)->fate;
        if (earlier == FATE_IN_PLAY && fate > FATE_IN_PLAY) {
            figure->fate = FATE_IN_PLAY;
            if (fate == FATE_DOWN) {
                put_down(play, piece, "is out of the fight");
            } else {
                leave_table(play, piece);
            }
        } else if (fate == FATE_IN_PLAY && (earlier == FATE_WAITING || earlier == FATE_GONE)) {
            put_on_table(play, piece);
        }
    }
    Run run = run_on(play);
    bool is_a_phase = clock_of(play)->phase < run.script->phases.count;
    if (is_a_phase && !end_if_a_side_is_gone(play) && !anyone_is_ready(play)) {
        carry_on(&run, play->state->to_act);
    }
    finish_run(&run);
}
