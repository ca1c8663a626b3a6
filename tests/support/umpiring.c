#include "support/umpiring.h"

#include "base/field_text.h"
#include "dice/typed.h"
#include "files/shipped.h"
#include "umpire/parsed_command.h"

#include <stdlib.h>

typedef struct Rigged {
    const char *label, *faces;
    bool always, spent;
} Rigged;

static Rigged *rigged_for(const Sitting *sitting, const char *label) {
    Rigged *standing = NULL;
    EACH (rigged, sitting->rigged) {
        if (!rigged->spent && strstr(label, rigged->label)) {
            if (!rigged->always) {
                return rigged;
            }
            standing = rigged;
        }
    }
    return standing;
}

static void throw_as_rigged(Dice *dice, const Throw *asked, Faces *faces) {
    dice_draw(dice, asked, faces);
    Rigged *rigged = rigged_for(dice->source_data, asked->label);
    Text why = {0};
    if (rigged && !typed_read_throw(asked, rigged->faces, faces, &why)) {
        fail_msg("cannot throw '%s' for %s: %s", rigged->faces, asked->label, text_string(&why));
    }
    if (rigged) {
        rigged->spent = !rigged->always;
    }
}

static Game *load(const char *const *words, Faults *faults) {
    Changes changes = {.settings = {word_count(words + 1), (const char **)words + 1}};
    return strchr(words[0], ':') ? load_scenario_text("test.yaml", words[0], &changes, faults)
                                 : load_scenario(words[0], &changes, faults);
}

const char *faults_of_scenario(const char *const *scenario_and_settings) {
    static Text lines;
    Faults faults = {0};
    game_free(load(scenario_and_settings, &faults));
    text_clear(&lines);
    faults_write(&faults, &lines);
    faults_free(&faults);
    return text_string(&lines);
}

Sitting *sitting_load(const char *const *scenario_and_settings) {
    static const DiceSource source = {.answer = throw_as_rigged};
    Faults faults = {0};
    Game *game = load(scenario_and_settings, &faults);
    faults_free(&faults);
    if (!game) {
        fail_msg("%s", faults_of_scenario(scenario_and_settings));
        abort();
    }
    Sitting *sitting = memory_zeroed(1, sizeof *sitting);
    sitting->game = game;
    sitting->log.arena = &sitting->arena;
    sitting->play =
        play_open(game, state_new(game), 1, arena_zeroed(&sitting->arena, 1, game->memo_size));
    sitting->play.dice.source = &source;
    sitting->play.dice.source_data = sitting;
    play_listen(&sitting->play, &sitting->log);
    return sitting;
}

static void expect_valid(Sitting *sitting) {
    Text why = {0};
    if (!play_validate(&sitting->play, &why)) {
        fail_msg("%s, after:\n%s", text_string(&why), told_to(sitting, UMPIRE_ONLY));
    }
    text_free(&why);
}

Sitting *sitting_begin(Sitting *sitting) {
    play_begin(&sitting->play);
    expect_valid(sitting);
    return sitting;
}

void stand_up(Sitting *sitting) {
    view_free(&sitting->view);
    free(sitting->play.state);
    game_free(sitting->game);
    arena_free(&sitting->arena);
    free(sitting);
}

void throwing(Sitting *sitting, const char *label, const char *throws) {
    while (*throws) {
        size_t length = strcspn(throws, ",");
        Rigged rigged = {label, arena_substring(&sitting->arena, throws, length)};
        LIST_ADD(&sitting->arena, sitting->rigged, rigged);
        throws += length + (throws[length] == ',');
    }
}

void always_throwing(Sitting *sitting, const char *label, const char *faces) {
    LIST_ADD(&sitting->arena, sitting->rigged, (Rigged){label, faces, .always = true});
}

const char *told_to(Sitting *sitting, Audience viewers) {
    Text lines = {0};
    for (int i = sitting->first_new_event; i < sitting->log.events.count; i++) {
        if (event_is_seen_by(&sitting->log.events.at[i], viewers)) {
            text_add(&lines, "%s\n", sitting->log.events.at[i].text);
        }
    }
    return text_finish(&lines, &sitting->arena);
}

const Event *event_told(const Sitting *sitting, const char *kind) {
    for (int i = sitting->first_new_event; i < sitting->log.events.count; i++) {
        if (strcmp(sitting->log.events.at[i].kind, kind) == 0) {
            return &sitting->log.events.at[i];
        }
    }
    fail_msg("there was no '%s' event", kind);
    return NULL;
}

static const char *apply(Sitting *sitting, const Action *action) {
    sitting->first_new_event = sitting->log.events.count;
    sitting->play.discovered = false;
    play_apply(&sitting->play, action);
    expect_valid(sitting);
    return told_to(sitting, UMPIRE_ONLY);
}

const char *order(Sitting *sitting, const char *command) {
    Action action;
    Text why = {0};
    if (!read_command(&sitting->play, command, &action, &why)) {
        fail_msg("'%s' was refused: %s", command, text_string(&why));
    }
    text_free(&why);
    return apply(sitting, &action);
}

const char *scripted_order(Sitting *sitting) {
    const Rulebook *book = &sitting->game->book;
    Text lines = {0};
    Text reason = {0};
    sitting->play.words = &reason;
    Action action = book->set->script(&sitting->play);
    sitting->play.words = NULL;
    action_spell(book->set->verbs, &book->catalog, &action, &lines);
    text_add(&lines, ": %s\n", text_finish(&reason, &sitting->arena));
    text_add(&lines, "%s", apply(sitting, &action));
    return text_finish(&lines, &sitting->arena);
}

const char *refusal(Sitting *sitting, const char *command) {
    Action action;
    Text why = {0};
    if (read_command(&sitting->play, command, &action, &why)) {
        fail_msg("'%s' was accepted", command);
    }
    return text_finish(&why, &sitting->arena);
}

const View *view_for(Sitting *sitting, Audience viewers) {
    view_free(&sitting->view);
    view_build(&sitting->view, &sitting->play, viewers, true);
    return &sitting->view;
}

const char *offered(Sitting *sitting) {
    const View *view = view_for(sitting, side_audience(sitting->play.state->to_act));
    Text lines = {0};
    EACH (choice, view->choices) {
        text_add(&lines, "%s: %s\n", choice->command, choice->label);
    }
    return text_finish(&lines, &sitting->arena);
}

static const Slot *slot_at(const Sitting *sitting, const char *path) {
    EACH (slot, sitting->game->slots) {
        if (strcmp(slot->path, path) == 0) {
            return slot;
        }
    }
    fail_msg("the state has no field %s", path);
    abort();
}

int field_of(const Sitting *sitting, const char *path) {
    return slot_read(sitting->game, sitting->play.state, slot_at(sitting, path));
}

void set_field(Sitting *sitting, const char *path, int number) {
    slot_write(sitting->play.state, slot_at(sitting, path), number);
}

int piece_called(const Sitting *sitting, const char *name) {
    int piece = catalog_find(&sitting->game->book.catalog, SPACE_PIECE, name);
    if (piece == NONE) {
        fail_msg("there is no piece called %s", name);
    }
    return piece;
}

const char *resolved(const char *procedure_and_inputs, const char *faces) {
    static Text line;
    Faults faults = {0};
    Strings words = {0};
    Rulebook book = {0};
    const RuleSet *set = NULL;
    assert_true(words_split(&faults.arena, procedure_and_inputs, &words));
    ProcedureCall call = {find_procedure(words.at[0], &set, &faults)};
    text_clear(&line);
    if (call.procedure && load_rules(&book, set, NULL, &faults)) {
        call.values = book.values;
        call.result = arena_zeroed(&book.arena, 1, call.procedure->result->size);
        call.input = procedure_read_input(call.procedure, words.at + 1, words.count - 1,
                                          book.values, &book.catalog, &book.arena, &faults);
    }
    Dice dice = dice_seeded(0);
    if (call.input && typed_run(&dice, faces, procedure_call, &call, &faults)) {
        record_spell(call.procedure->result, call.result, &book.catalog, &line);
    }
    faults_write(&faults, &line);
    rulebook_free(&book);
    faults_free(&faults);
    return text_string(&line);
}

void expect_worked(const Worked *cases, int count) {
    Arena arena = {0};
    for (const Worked *each = cases; each < cases + count; each++) {
        const char *found = arena_format(&arena, " %s ", resolved(each->call, each->faces));
        Strings wanted = {0};
        words_split(&arena, each->results, &wanted);
        EACH (result, wanted) {
            if (!strstr(found, arena_format(&arena, " %s ", *result))) {
                fail_msg("%s on %s gives%s, not %s", each->call, each->faces, found, *result);
            }
        }
    }
    arena_free(&arena);
}

Place place_called(const Sitting *sitting, const char *name) {
    return *place_of(&sitting->play, piece_called(sitting, name));
}

bool is_listed(Sitting *sitting, Audience viewers, const char *name) {
    const View *view = view_for(sitting, viewers);
    EACH (counter, view->counters) {
        if (strcmp(counter->name, name) == 0) {
            return true;
        }
    }
    return false;
}

bool read_command(const Play *play, const char *command, Action *action, Text *why) {
    Arena arena = {0};
    ParsedCommand read = {0};
    bool allowed = command_parse(play, command, &read, &arena, why) == ALLOWED;
    *action = read.action;
    arena_free(&arena);
    return allowed;
}
