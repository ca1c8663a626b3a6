#include "cli/command.h"
#include "cli/play_modes.h"
#include "files/folder.h"
#include "files/sequels.h"
#include "umpire/load.h"
#include "umpire/next_game.h"

#include <stdio.h>
#include <string.h>

static const Option save_option = {"save", "FILE", "keep the game in this new file"};
static const Option dice_option = {"dice", "ask|program",
                                   "type in your own dice, or let the program throw"};

static const Option table_option = {"table", "real|screen",
                                    "play with your own miniatures, and no map to enter"};

static void read_table_option(Call *call, Seating *seating) {
    const char *text = option_text(call, &table_option);
    Origin origin = {.file = "--table"};
    seating->real_table = seating->asks_for_dice = text && words_match(text, "real");
    if (text && !seating->real_table && !words_match(text, "screen")) {
        fault_at(&call->faults, origin, "expected real or screen, not '%s'",
                 word_tidy(&call->arena, text));
    }
}

static void check_seating(Call *call, const Game *game, Seating seating) {
    const char *misfit = seating_misfit(game, seating);
    if (misfit) {
        fault_at(&call->faults, (Origin){.file = "--table"}, "%s", misfit);
    }
}

static void read_dice_option(Call *call, Seating *seating) {
    const char *text = option_text(call, &dice_option);
    if (text && !words_match(text, "ask") && !words_match(text, "program")) {
        fault_at(&call->faults, (Origin){.file = "--dice"}, "expected ask or program, not '%s'",
                 word_tidy(&call->arena, text));
    } else if (text) {
        seating->asks_for_dice = words_match(text, "ask");
    }
}

// Unless a side is given to a person, the first that is left unnamed is his.
static Seating seat_new_game(Call *call, const Game *game) {
    Seating seating = {{PLAYER_SCRIPTED, PLAYER_SCRIPTED}};
    Audience named = option_players(call, game, seating.players);
    for (int side = 0; side < SIDES; side++) {
        bool has_person = seating.players[0] == PLAYER_HUMAN || seating.players[1] == PLAYER_HUMAN;
        if (!has_person && game->sides[side].played && !(named & side_audience(side))) {
            seating.players[side] = PLAYER_HUMAN;
        }
    }
    read_table_option(call, &seating);
    seating_fill(&seating, game, EVERYONE & ~named);
    option_temperaments(call, game, seating.players);
    read_dice_option(call, &seating);
    check_seating(call, game, seating);
    return seating;
}

// Returns the path, or NULL after a fault.
static const char *keep_in_folder(Call *call, Umpire *umpire, const char *own_folder) {
    Arena *arena = &call->arena;
    const char *folder = folder_make(own_folder, arena, &call->faults);
    if (!folder) {
        return NULL;
    }
    Lock lock = lock_folder(folder);
    const char *name = folder_fresh_name(folder, umpire->journal.game->name, SAVE_SUFFIX, arena);
    const char *path = arena_format(arena, "%s%s", folder, name);
    umpire_keep(umpire, path, &call->faults);
    lock_release(lock);
    return path;
}

static Umpire *start(Call *call, const char **path) {
    Changes changes = option_changes(call);
    uint64_t seed = option_seed(call);
    Game *game = load_scenario(call->words.at[0], &changes, &call->faults);
    Seating seating = game ? seat_new_game(call, game) : (Seating){0};
    const Node *weights = game ? option_weights(call, game) : NULL;
    if (!game || !sequels_gather_beside(game, call->words.at[0], &call->faults) ||
        call->faults.errors > 0) {
        game_free(game);
        return NULL;
    }
    *path = option_text(call, &save_option);
    Umpire *umpire = umpire_start(game, seed, seating);
    umpire->weights = weights;
    if (*path) {
        umpire_keep(umpire, *path, &call->faults);
    } else {
        *path = keep_in_folder(call, umpire, NULL);
    }
    return umpire;
}

static Umpire *resume(Call *call, const char **path) {
    options_refuse_for_a_save(call, &table_option);
    const char *copy = option_text(call, &save_option);
    copy = copy && strcmp(copy, *path) != 0 ? copy : NULL;
    Umpire *umpire = call->faults.errors == 0 ? umpire_resume(*path, !copy, &call->faults) : NULL;
    if (!umpire) {
        return NULL;
    }
    umpire->weights = option_weights(call, umpire->journal.game);
    Seating seating = umpire_seating(umpire);
    option_players(call, umpire->journal.game, seating.players);
    option_temperaments(call, umpire->journal.game, seating.players);
    read_dice_option(call, &seating);
    check_seating(call, umpire->journal.game, seating);
    if (call->faults.errors == 0 && copy) {
        umpire_keep(umpire, *path = copy, &call->faults);
    }
    if (call->faults.errors == 0) {
        umpire_reseat(umpire, seating, &call->faults);
    }
    return umpire;
}

// A story's saves are kept side by side.
static Umpire *start_next(Call *call, const Umpire *last, const char **path) {
    Game *game = story_next_game(last, NULL, &call->faults);
    if (!game) {
        return NULL;
    }
    uint64_t seed = option_seed(call) + (uint64_t)linked_games_of(game)->story.games.count;
    Umpire *umpire = umpire_start(game, seed, story_next_seating(last, game));
    umpire->weights = last->weights;
    const char *folder = path_name(*path) == *path ? "." : path_beside(*path, "", &call->arena);
    *path = keep_in_folder(call, umpire, folder);
    return umpire;
}

// Returns whether they want to go on to the next game of a story.
static bool sit(Call *call, Umpire *umpire, const char *path) {
    Text warnings = {0};
    faults_write(&call->faults, &warnings);
    fputs(text_string(&warnings), stderr);
    text_free(&warnings);
    faults_free(&call->faults);
    fprintf(call->wants_json ? stderr : stdout, "Every step is saved in %s\n", path);
    if (call->wants_json) {
        play_by_protocol(umpire, &call->faults);
        return false;
    }
    fputs("\n", stdout);
    if (play_at_console(umpire, &call->faults)) {
        return true;
    }
    StoryProgress progress;
    if (story_progress(umpire, &progress, &call->arena) && progress.next_title) {
        text_add(&call->out, "\nTo go on with the story: sandtable %s %s\n",
                 umpire_people(umpire) ? "play" : "next", shell_quoted(&call->arena, path));
        return false;
    }
    bool over = umpire->journal.state->over;
    text_add(&call->out, "\n%s: sandtable %s %s\n", over ? "To look back over it" : "To play on",
             over ? "show" : "play", shell_quoted(&call->arena, path));
    return false;
}

static void run(Call *call) {
    const char *path = call->words.at[0];
    Umpire *umpire = names_a_save(path) ? resume(call, &path) : start(call, &path);
    while (umpire && call->faults.errors == 0 && sit(call, umpire, path)) {
        Umpire *next = start_next(call, umpire, &path);
        umpire_free(umpire);
        umpire = next;
    }
    umpire_free(umpire);
}

const Command play_command = {
    .name = "play",
    .usage = "SCENARIO|SAVE",
    .summary = "Play a scenario, or go on with a saved game",
    .details =
        "SCENARIO is a name from `sandtable list`, or a file. You take the first side and "
        "the computer takes the other, unless --player says otherwise. It searches, except on a "
        "real table or in a lesson, where it follows its script. Every step is saved as "
        "it happens, so leave with Ctrl-C whenever you like. With --json, it prints a view "
        "on one line whenever a person must act, and reads one command a line.",
    .example = "play prison-raid --dice ask --save raid.sandtable",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&save_option, &dice_option, &table_option, &player_option,
                                       &temperament_option, &weights_option, &seed_option,
                                       &set_option, &house_option, NULL},
    .run = run,
};
