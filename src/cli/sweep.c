#include "cli/simulating.h"
#include "report/variants.h"

enum { USUAL_GAMES = 1000 };

static const Option vary_option = {
    "vary", "PATH=VALUES", "A,B,C or LOW..HIGH or LOW..HIGH:STEP; give it once or twice", true};
static const Option games_option = {"games", "N", "how many to play for each (1,000 by default)"};

static void read_knobs(Call *call, Sweep *sweep) {
    Strings texts = option_texts(call, &vary_option);
    if (texts.count < 1 || texts.count > MOST_PARAMETERS) {
        fault(&call->faults, "give --vary once or twice, as in: sandtable %s",
              call->command->example);
        return;
    }
    EACH (text, texts) {
        parameter_read(&sweep->parameters.at[sweep->parameters.count++], *text, &call->arena,
                       &call->faults);
    }
    if (call->faults.errors == 0 && texts.count > 1 &&
        words_match(sweep->parameters.at[0].path, sweep->parameters.at[1].path)) {
        fault_at(&call->faults, (Origin){.file = "--vary"}, "the two paths are the same");
    }
}

static void run(Call *call) {
    Sweep sweep = {0};
    read_knobs(call, &sweep);
    Game *game = simulation_read(call, &sweep.simulation,
                                 option_int(call, &games_option, 1, MOST_GAMES, USUAL_GAMES));
    for (int i = 0; game && i < sweep.parameters.count; i++) {
        parameter_take_units(&sweep.parameters.at[i], game, call->units, &call->arena);
    }
    if (game && sweep_run(&sweep, &call->arena, &call->faults)) {
        if (call->wants_json) {
            call->json = sweep_to_json(&sweep);
        } else {
            sweep_write(&sweep, &call->out);
        }
    }
    simulation_end(&sweep.simulation);
    game_free(game);
}

const Command sweep_command = {
    .name = "sweep",
    .usage = "SCENARIO --vary PATH=VALUES",
    .summary = "Simulate a scenario for each of several values",
    .details = "A path is any that --set takes: `check --json` lists a scenario's, and `rules` a "
               "rule set's. The variants share their dice.",
    .example = "sweep prison-raid --vary rules.fire.base=20..50:10",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&vary_option, &games_option, SIMULATION_OPTIONS, NULL},
    .run = run,
};
