#include "files/sequels.h"
#include "library/handover.h"
#include "report/view_json.h"

#include <stdlib.h>

struct SandtableGame {
    Umpire *umpire;
    View offered; // to the side that must answer
};

static void play_on(SandtableGame *game, Faults *faults) {
    while (faults->errors == 0 && umpire_advance(game->umpire, faults)) {
    }
    view_free(&game->offered);
    umpire_review(umpire_in_play(game->umpire), side_audience(umpire_side_to_answer(game->umpire)),
                  &game->offered);
}

static SandtableGame *take_up(Umpire *umpire, Faults *faults, char **error) {
    SandtableGame *game = memory_zeroed(1, sizeof *game);
    game->umpire = umpire;
    if (faults->errors == 0) {
        play_on(game, faults);
    }
    if (faults->errors > 0) {
        sandtable_game_free(game);
        game = NULL;
    }
    hand_over_faults(faults, error);
    return game;
}

SandtableGame *sandtable_game_start(const SandtableOptions *options, char **error) {
    Faults faults = {0};
    Seating seating = {{PLAYER_HUMAN, PLAYER_SCRIPTED}};
    Game *game = options_load(options, &seating, &faults);
    if (!game) {
        return take_up(NULL, &faults, error);
    }
    seating.asks_for_dice = options->own_dice;
    seating.real_table = options->real_table;
    seating_fill(&seating, game, options->players[1] ? 0 : side_audience(1));
    if (seating_misfit(game, seating)) {
        fault(&faults, "%s", seating_misfit(game, seating));
    }
    if (!sequels_gather_beside(game, options->scenario, &faults) || faults.errors > 0) {
        game_free(game);
        return take_up(NULL, &faults, error);
    }
    Umpire *umpire = umpire_start(game, options->seed, seating);
    if (options->save) {
        umpire_keep(umpire, options->save, &faults);
    }
    return take_up(umpire, &faults, error);
}

SandtableGame *sandtable_game_resume(const char *save, char **error) {
    Faults faults = {0};
    return take_up(umpire_resume(save, true, &faults), &faults, error);
}

void sandtable_game_free(SandtableGame *game) {
    if (game) {
        view_free(&game->offered);
        umpire_free(game->umpire);
        free(game);
    }
}

bool sandtable_game_command(SandtableGame *game, const char *command, char **reply) {
    Faults faults = {0};
    Text words = {0};
    bool accepted = umpire_command(game->umpire, command, &words, &faults);
    play_on(game, &faults);
    accepted = accepted && faults.errors == 0;
    hand_over_faults(&faults, reply);
    if (reply && !*reply && words.length > 0) {
        *reply = hand_over_text(&words);
    }
    text_free(&words);
    return accepted;
}

bool sandtable_game_is_over(const SandtableGame *game) {
    return game->umpire->journal.state->over;
}

int sandtable_game_side_to_answer(const SandtableGame *game) {
    return sandtable_game_is_over(game) ? SANDTABLE_NOBODY : umpire_side_to_answer(game->umpire);
}

int sandtable_game_winner(const SandtableGame *game) {
    int winner = game->umpire->journal.state->winner;
    return winner == NONE ? SANDTABLE_NOBODY : winner;
}

int sandtable_game_choice_count(const SandtableGame *game) {
    return game->offered.choices.count;
}

const char *sandtable_game_choice(const SandtableGame *game, int index) {
    return index >= 0 && index < game->offered.choices.count
               ? game->offered.choices.at[index].command
               : NULL;
}

char *sandtable_game_view(SandtableGame *game, int viewer) {
    View view;
    umpire_view(game->umpire,
                viewer == SANDTABLE_UMPIRE   ? UMPIRE_ONLY
                : viewer == 0 || viewer == 1 ? side_audience(viewer)
                                             : EVERYONE,
                &view);
    char *json = hand_over_json(view_to_json(&view));
    view_free(&view);
    return json;
}
