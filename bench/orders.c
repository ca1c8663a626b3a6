// How the scripted commander of `district` compares with giving one order to every unit.
// Usage: bench_orders [CAMPAIGNS [PATH=VALUE]...]
#include "playtest/statistics.h"
#include "rules/campaign/district.h"
#include "umpire/load.h"

#include <stdio.h>
#include <stdlib.h>

// "rest" is what units do when told nothing.
static const char *const orders[][2] = {
    {"the script"},       {"rest", ""},          {"patrol", ""},    {"police", "Kessa"},
    {"police", "Dunmar"}, {"election", "Kessa"}, {"ambush", ""},    {"repair", ""},
    {"build", "clinic"},  {"leave", ""},         {"move", "Sella"},
};

static void order_everyone(Play *play, const char *const *order) {
    const Game *game = play->game;
    for (int unit = 0; order[1] && unit < district_of(play).setting->units; unit++) {
        Text command = {0};
        Action action;
        text_add(&command, "%s \"%s\" %s", order[0], piece_name(game, unit), order[1]);
        if (action_parse(game->book.set->verbs, &game->book.catalog, text_string(&command), &action,
                         &command)) {
            play_apply(play, &action);
        }
        text_free(&command);
    }
}

static void measure(const Game *game, const char *const *order, int campaigns) {
    State *state = state_new(game);
    int wins = 0;
    int losses = 0;
    int ended_on[MOST_TURNS + 1] = {0};
    for (int number = 1; number <= campaigns; number++) {
        Play play = play_open(game, state, random_seed_for(1, (uint64_t)number), NULL);
        play_begin(&play);
        order_everyone(&play, order);
        while (!state->over) {
            Action action = game->book.set->script(&play);
            action = order[1] && action.verb <= VERB_TRAIN ? action_of(VERB_ADVANCE, NONE) : action;
            play_apply(&play, &action);
        }
        wins += state->winner == PLAYERS;
        losses += state->winner == GUERRILLAS;
        ended_on[min_int(state->turn, MOST_TURNS)]++;
    }
    int median = 0;
    for (int ended = 0; 2 * ended < campaigns; ended += ended_on[++median]) {
    }
    Rate rate = rate_of(wins, campaigns);
    printf("| %s %s | %.0f%% (%.0f-%.0f) | %.0f%% | %d |\n", order[0], order[1] ? order[1] : "",
           100 * rate.rate, 100 * rate.low, 100 * rate.high, 100.0 * losses / campaigns, median);
    fflush(stdout);
    free(state);
}

int main(int count, char **arguments) {
    int campaigns = 200;
    Faults faults = {0};
    Changes changes = {
        .settings = {max_int(count - 2, 0), (const char **)arguments + min_int(count, 2)}};
    Game *game = load_scenario("district", &changes, &faults);
    if (!game || (count > 1 && (!parse_int(arguments[1], &campaigns) || campaigns < 1))) {
        fputs("Usage: bench_orders [CAMPAIGNS [PATH=VALUE]...]\n", stderr);
        return 2;
    }
    puts("| every unit's order | won | lost | median days |\n|---|--:|--:|--:|");
    for (int i = 0; i < COUNT_OF(orders); i++) {
        measure(game, orders[i], campaigns);
    }
    game_free(game);
    return 0;
}
