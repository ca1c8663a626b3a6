#include "playtest/train.h"
#include "cli/simulating.h"
#include "game/failure.h"
#include "platform/file.h"
#include "umpire/load.h"
#include "umpire/weights.h"

#include <inttypes.h>
#include <string.h>

enum { USUAL_GAMES = 10000, MOST_SCENARIOS = 200, MOST_TRAINING_GAMES = 100000000 };

static const Option out_option = {"out", "FILE", "where to write the weights"};
static const Option games_option = {"games", "N",
                                    "how many in all, the scenarios in turn (10000 by default)"};

static bool are_same_rules(const RuleSet *one, const RuleSet *other) {
    return one == other ||
           (one->source && other->source && strcmp(one->source, other->source) == 0);
}

static void add_scenario(Call *call, const char *name, const Changes *changes, Training *training) {
    Game *game = load_scenario(name, changes, &call->faults);
    if (!game) {
        return;
    }
    LIST_ADD(&call->arena, training->scenarios, game);
    const Game *first = training->scenarios.at[0];
    if (!game_can_be_learned(game)) {
        fault_at(&call->faults, (Origin){.file = name},
                 "only a miniatures game that two sides play can be trained on");
    } else if (!are_same_rules(game->book.set, first->book.set)) {
        fault_at(&call->faults, (Origin){.file = name},
                 "its rules are not those of %s; train for one rule set at a time", first->name);
    }
}

// Whatever decides the weights, so that they can be made again.
static const char *command_of(Call *call, const Training *training) {
    Text command = {0};
    text_add(&command, "sandtable train");
    EACH (word, call->words) {
        text_add(&command, " %s", shell_quoted(&call->arena, *word));
    }
    EACH (given, call->given) {
        if (given->option == &set_option || given->option == &house_option) {
            text_add(&command, " --%s %s", given->option->name,
                     shell_quoted(&call->arena, given->argument));
        }
    }
    text_add(&command, " --games %d --seed %" PRIu64, training->games, training->seed);
    return text_finish(&command, &call->arena);
}

static void report(Call *call, const Training *training, const Misses *misses, const char *path) {
    if (call->wants_json) {
        call->json = JSON_OBJECT({"out", json_text(path)}, {"games", json_integer(training->games)},
                                 {"miss", json_real(misses->learned)},
                                 {"miss_by_lead", json_real(misses->by_lead)});
        return;
    }
    text_add(&call->out,
             "Learned from %d %s. In the last tenth, the mean square miss in foretelling the "
             "result was %.2f, against %.2f by points and losses alone.\n"
             "To play against it: sandtable play %s --weights %s\n",
             training->games, plural(training->games, "game", "games"), misses->learned,
             misses->by_lead, shell_quoted(&call->arena, call->words.at[0]),
             shell_quoted(&call->arena, path));
}

// The file is opened first, so that a bad path does not waste the training.
static void train_into(Call *call, Training *training, const char *path) {
    Output *output = output_open(path, OUTPUT_REPLACE, &call->faults);
    if (!output) {
        return;
    }
    Misses misses;
    training->monitor = progress_bar_begin(call);
    Evaluation *evaluation = train(training, &misses);
    progress_bar_end(training->monitor);
    if (rules_failure()) {
        output_abandon(output);
    } else {
        Text yaml = {0};
        weights_write(evaluation, training->scenarios.at[0], command_of(call, training), &yaml);
        output_write(output, text_string(&yaml), yaml.length);
        text_free(&yaml);
        if (output_close(output, &call->faults)) {
            report(call, training, &misses, path);
        }
    }
    evaluation_free(evaluation);
}

static void run(Call *call) {
    Training training = {.seed = option_seed(call),
                         .games =
                             option_int(call, &games_option, 1, MOST_TRAINING_GAMES, USUAL_GAMES),
                         .threads = option_int(call, &threads_option, 1, MOST_THREADS, 0)};
    const char *path = option_text(call, &out_option);
    if (!path) {
        fault(&call->faults, "give --out FILE, for the weights");
    }
    Changes changes = option_changes(call);
    EACH (name, call->words) {
        add_scenario(call, *name, &changes, &training);
    }
    if (training.scenarios.count > 0 && call->faults.errors == 0) {
        train_into(call, &training, path);
    }
    EACH (game, training.scenarios) {
        game_free(*game);
    }
}

const Command train_command = {
    .name = "train",
    .usage = "SCENARIO...",
    .summary = "Teach the searching player to judge a position, by self-play",
    .details = "The computer plays the scenarios against itself, and learns which positions go on "
               "to win. Use it for rules of your own, or after large house rules. Give the file "
               "that it writes to `play` or `simulate`, with --weights.",
    .example = "train vietnam-lesson --games 100 --seed 1 --out mine.yaml",
    .fewest_words = 1,
    .most_words = MOST_SCENARIOS,
    .options = (const Option *const[]){&out_option, &games_option, &seed_option, &threads_option,
                                       &set_option, &house_option, NULL},
    .run = run,
};
