#include "cli/screen.h"
#include "cli/simulating.h"
#include "report/variants.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 10000 };

static const Option vary_option = {"vary", "PATH=VALUES",
                                   "LOW..HIGH or LOW..HIGH:STEP, or A,B,C in order"};
static const Option side_option = {"side", "SIDE", "whose score to aim at (the first, by default)"};
static const Option target_option = {"target", "RATE", "such as 0.6 or 60% (0.5 by default)"};
static const Option games_option = {"games", "N", "how many to spend in all (10,000 by default)"};

static double read_target(Call *call) {
    const char *text = option_text(call, &target_option);
    if (!text) {
        return 0.5;
    }
    char *end;
    double target = strtod(text, &end);
    bool is_percent = strcmp(end, "%") == 0;
    target /= is_percent ? 100 : 1;
    if (end == text || (*end && !is_percent) || !(target >= 0 && target <= 1)) {
        fault_at(&call->faults, (Origin){.file = "--target"},
                 "expected a rate from 0 to 1, such as 0.6 or 60%%, not '%s'",
                 word_tidy(&call->arena, text));
    }
    return target;
}

static void run(Call *call) {
    Balance balance = {.target = read_target(call)};
    if (option_is_given(call, &vary_option)) {
        parameter_read(&balance.parameter, option_text(call, &vary_option), &call->arena,
                       &call->faults);
    } else {
        fault(&call->faults, "say what to --vary, as in: sandtable %s", call->command->example);
    }
    Game *game = simulation_read(
        call, &balance.simulation,
        option_int(call, &games_option, FEWEST_BALANCE_GAMES, MOST_GAMES, USUAL_GAMES));
    if (game && option_is_given(call, &side_option)) {
        balance.side = find_side(call, &side_option, game, option_text(call, &side_option), NULL);
    }
    if (game) {
        parameter_take_units(&balance.parameter, game, call->units, &call->arena);
    }
    if (call->faults.errors == 0 && balance_run(&balance, &call->arena, &call->faults)) {
        if (call->wants_json) {
            call->json = balance_to_json(&balance);
        } else {
            balance_write(&balance, screen_width(), &call->out);
        }
    }
    simulation_end(&balance.simulation);
    game_free(game);
}

const Command balance_command = {
    .name = "balance",
    .usage = "SCENARIO --vary PATH=LOW..HIGH",
    .summary = "Find the value that makes a game even, or as hard as you want",
    .details = "A side's score is its share of the wins, a draw counting half. It spends its games "
               "where the answer is in doubt, confirms its choice on fresh "
               "dice, and says so if no value will do.",
    .example = "balance prison-raid --vary rules.fire.base=10..60 --side Raiders --target 0.7",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&vary_option, &side_option, &target_option, &games_option,
                                       SIMULATION_OPTIONS, NULL},
    .run = run,
};
