#include "cli/simulating.h"
#include "platform/file.h"
#include "playtest/shard.h"
#include "report/study.h"
#include "report/tally.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { USUAL_GAMES = 1000 };

static const Option games_option = {"games", "N", "how many to play (1,000 by default)"};
static const Option report_option = {
    "report", "FILE", "write a full playtest as one HTML page; it takes some twenty times as long"};
static const Option csv_option = {"csv", "FILE", "write a row for each game"};
static const Option save_option = {"save", "FILE", "write one of the games to a new save"};
static const Option game_option = {"game", "N", "the game for --save, from 1 (the default)"};
static const Option shard_option = {
    "shard", "I/N", "play only the Ith of N parts, and print it as JSON for `merge`"};

typedef struct Rows {
    Output *output;
    const Simulation *simulation;
} Rows;

// It replaces an earlier report, but no game and no scenario. NULL if none is asked for.
static Output *open_output(Call *call, const Option *option) {
    const char *path = option_text(call, option);
    if (!path || call->faults.errors > 0) {
        return NULL;
    }
    const char *suffix = strrchr(path, '.');
    if (names_a_save(path) ||
        (suffix && (words_match(suffix, ".yaml") || words_match(suffix, ".yml")))) {
        fault_at(&call->faults, (Origin){.file = path},
                 "that is the name of a save or a scenario; choose another for --%s", option->name);
        return NULL;
    }
    return output_open(path, OUTPUT_REPLACE, &call->faults);
}

static void write_out(Output *output, Text *text) {
    output_write(output, text->bytes, text->length);
    text_free(text);
}

static void close_output(Call *call, Output *output, const Option *option, const char *what) {
    if (output_close(output, &call->faults)) {
        text_add(&call->out, "%s in %s\n", what,
                 word_tidy(&call->arena, option_text(call, option)));
    }
}

static void write_row(void *context, const Outcome *outcome) {
    const Rows *rows = context;
    Text row = {0};
    outcome_write_row(rows->simulation, outcome, &row);
    write_out(rows->output, &row);
}

static const char *command_to_repeat(Call *call, const Simulation *simulation) {
    Text line = {0};
    text_add(&line, "sandtable simulate %s --seed %" PRIu64 " --games %d",
             shell_quoted(&call->arena, call->words.at[0]), simulation->seed, simulation->games);
    EACH (given, call->given) {
        if (given->option == &set_option || given->option == &house_option ||
            given->option == &player_option || given->option == &temperament_option ||
            given->option == &units_option) {
            text_add(&line, " --%s %s", given->option->name,
                     shell_quoted(&call->arena, given->argument));
        }
    }
    return text_finish(&line, &call->arena);
}

static Tally play_games(Call *call, Simulation simulation, Rows *rows, Output *report) {
    Text text = {0};
    if (rows->output) {
        outcomes_write_headings(simulation.game, &text);
        write_out(rows->output, &text);
        simulation.on_game = write_row;
        simulation.context = rows;
    }
    if (!report) {
        monitor_begin(simulation.monitor, "Playing", simulation.games);
        return simulate(&simulation);
    }
    Study *study = ARENA_NEW(&call->arena, Study, 1);
    study->simulation = simulation;
    study_advance(study, (Slice){0});
    study_write(study, command_to_repeat(call, &simulation), &text);
    write_out(report, &text);
    study_free(study);
    return study->tally;
}

static Shard read_shard(Call *call) {
    const char *text = option_text(call, &shard_option);
    Origin origin = {.file = "--shard"};
    Shard shard = {1, 1};
    if (text && !shard_parse(text, &shard)) {
        fault_at(&call->faults, origin, "expected I/N, such as 2/8, with I from 1 to N, not '%s'",
                 word_tidy(&call->arena, text));
    } else if (text && !option_is_given(call, &seed_option)) {
        fault_at(&call->faults, origin, "give every shard the same --seed");
    } else if (text && option_is_given(call, &report_option)) {
        fault_at(&call->faults, origin, "a --report needs the whole run");
    }
    return shard;
}

static void keep_game(Call *call, const Simulation *simulation, int number, const char *path) {
    Umpire *umpire = simulation_replay(simulation, number, &call->faults);
    umpire_keep(umpire, path, &call->faults);
    umpire_free(umpire);
}

static void run(Call *call) {
    int games = option_int(call, &games_option, 1, MOST_GAMES, USUAL_GAMES);
    int number = option_int(call, &game_option, 1, games, 1);
    const char *path = option_text(call, &save_option);
    if (!path && option_is_given(call, &game_option)) {
        fault_at(&call->faults, (Origin){.file = "--game"}, "give --save FILE too");
    }
    Shard shard = read_shard(call);
    Simulation whole;
    Game *game = simulation_read(call, &whole, games);
    Rows rows = {open_output(call, &csv_option), &whole};
    Output *report = open_output(call, &report_option);
    if (call->faults.errors == 0 && path) {
        keep_game(call, &whole, number, path);
    }
    if (call->faults.errors > 0) {
        output_abandon(rows.output);
        output_abandon(report);
        game_free(game);
        return;
    }
    Tally tally = play_games(call, shard_of(whole, shard), &rows, report);
    simulation_end(&whole);
    call->wants_json |= option_is_given(call, &shard_option);
    simulation_report(call, &whole, &tally);
    if (option_is_given(call, &shard_option)) {
        json_object_set_new(call->json, "shard", shard_to_json(&whole, shard, &tally));
    }
    if (path) {
        text_add(&call->out, "Game %d is in %s\n", number, word_tidy(&call->arena, path));
    }
    close_output(call, rows.output, &csv_option, "The games are");
    close_output(call, report, &report_option, "The report is");
    game_free(game);
}

const Command simulate_command = {
    .name = "simulate",
    .usage = "SCENARIO",
    .summary = "Play many games, and say how often each side wins",
    .details = "Both sides are scripted unless --player says otherwise. One seed gives one result, "
               "whatever the number of threads or shards.",
    .example = "simulate prison-raid --games 100000 --player all=random",
    .fewest_words = 1,
    .most_words = 1,
    .options =
        (const Option *const[]){&games_option, SIMULATION_OPTIONS, &report_option, &csv_option,
                                &save_option, &game_option, &shard_option, NULL},
    .run = run,
};
