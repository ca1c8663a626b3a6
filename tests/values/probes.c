#include "probes.h"

#include "base/hash.h"
#include "players/player.h"
#include "support/umpiring.h"
#include "umpire/engagement.h"

#include <stdlib.h>

// Watching

// What the probe in hand has done. A battle is handed nothing else to tell.
static struct Trace {
    uint64_t throws;
    uint64_t sort;
} trace;

static void note_terms(const int *terms, int count) {
    for (int i = 0; i < count; i++) {
        trace.throws = hash_number(trace.throws, (uint32_t)terms[i]);
    }
}

// The last band takes all that is left, so its top is no part of the odds.
static void note_throw(Dice *dice, const Throw *asked, Faces *faces) {
    const Handful *handful = &asked->handful;
    const int terms[] = {handful->count, handful->sides,        handful->average,
                         asked->keep,    throw_addition(asked), asked->target};
    note_terms(terms, COUNT_OF(terms));
    for (int band = 0; band < asked->bands.count - 1; band++) {
        note_terms(bands_top(asked->bands, band), 1);
    }
    trace.sort |= (uint64_t)1 << hash_string(0, asked->label) % 64;
    dice_draw(dice, asked, faces);
}

static const DiceSource noting = {.answer = note_throw};

void probe_battle(const Engagement *engagement, Report *report) {
    Faults faults = {0};
    const char *scenario = battle_scenario(engagement, &faults.arena, &faults);
    const int terms[] = {engagement->killed_in, engagement->civilians_near,
                         engagement->civilian_in};
    note_terms(terms, COUNT_OF(terms));
    trace.throws = hash_string(trace.throws, scenario ? scenario : "");
    trace.sort |= (uint64_t)1 << hash_string(0, engagement->objective) % 64;
    faults_free(&faults);

    int enemies = min_int(engagement->guerrillas / 3, 1);
    *report = (Report){.won = engagement->seed % 3 > 0,
                       .guerrillas_killed = enemies,
                       .leaders_killed = enemies * engagement->has_leader,
                       .prisoners = enemies,
                       .weapons = enemies,
                       .heavy_weapons = engagement->heavy_weapons,
                       .civilians = engagement->seed % 4 == 0,
                       .tank_lost = true};
    Named *lots[] = {&report->killed, &report->wounded, &report->captured};
    Named *lot = lots[engagement->seed / 3 % COUNT_OF(lots)];
    if (engagement->men.count > 1) {
        lot->at[lot->count++] = engagement->men.at[1].piece;
    }
}

// Procedures

static int random_number(const Field *field, const Catalog *catalog, Random *random) {
    static const int scales[] = {2, 6, 12, 25, 60, 120, 300};
    if (field->kind == FIELD_WORD || field->kind == FIELD_NAME) {
        return random_below(random, field->kind == FIELD_WORD
                                        ? word_count(field->words)
                                        : catalog_count(catalog, field->space));
    }
    int unit = field->kind == FIELD_LENGTH || field->kind == FIELD_DECIMAL ? WHOLE : 1;
    int scale = scales[random_below(random, COUNT_OF(scales))];
    int least = clamp_int(-scale / 4 * unit, field->low, field->high);
    return random_between(random, least, min_int(least + scale * unit, field->high));
}

// About half of the fields are changed, so that the rest still make sense together.
static void vary_input(const Record *record, void *input, const Catalog *catalog, Random *random) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        for (int i = 0; i < field_count(field, input); i++) {
            void *item = field_item(field, input, i);
            if (field->kind == FIELD_RECORD) {
                vary_input(field->record, item, catalog, random);
            } else if (field_is_number(field) && random_below(random, 2) == 0) {
                bool is_left_out =
                    field->optional && field->shape == SHAPE_ONE && random_below(random, 4) == 0;
                field_set_number(field, item,
                                 is_left_out ? NONE : random_number(field, catalog, random));
            }
        }
    }
}

static uint64_t hash_record(uint64_t hash, const Record *record, const void *values) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        for (int i = 0; i < field_count(field, values); i++) {
            const void *item = field_item(field, values, i);
            hash = field->kind == FIELD_RECORD ? hash_record(hash, field->record, item)
                   : field->kind == FIELD_DICE
                       ? hash_string(hash, spell_handful(*(const Handful *)item).text)
                       : hash_bytes(hash, item, field->size);
        }
    }
    return hash;
}

// Returns a digest of the result.
static uint64_t run_procedure(const Probe *probe, const Game *game) {
    const Procedure *procedure = probe->procedure;
    void *result = memory_zeroed(1, procedure->result->size);
    Dice dice = dice_seeded(probe->seed);
    dice.source = &noting;
    trace = (struct Trace){0};
    procedure->run(procedure, game->book.values, &dice, probe->input, result);
    uint64_t digest = hash_record(0, procedure->result, result);
    free(result);
    return digest;
}

static bool is_refused(const Probe *probe, const Game *game) {
    return probe->procedure->vet && probe->procedure->vet(game->book.values, probe->input);
}

static void add_procedure(Probes *probes, const Game *game, Probe probe, int inputs, Arena *arena) {
    const Procedure *procedure = probe.procedure;
    const Rulebook *book = &game->book;
    Faults faults = {0};
    Strings words = {0};
    words_split(arena, procedure->example ? procedure->example : "", &words);
    const void *example = procedure_read_input(procedure, words.at, words.count, book->values,
                                               &book->catalog, arena, &faults);
    assert_non_null(example);
    Random random = {1, FOR_SET_UP};
    for (probe.seed = 0; probe.seed < (uint64_t)inputs; probe.seed++) {
        if (procedure->input) {
            void *input = arena_copy(arena, example, procedure->input->size);
            vary_input(procedure->input, input, &book->catalog, &random);
            probe.input = input;
        }
        if (!is_refused(&probe, game)) {
            probe.result = run_procedure(&probe, game);
            probe.throws = trace.throws;
            probe.sort = hash_string(trace.sort, procedure->name);
            LIST_ADD(arena, *probes, probe);
        }
    }
    faults_free(&faults);
}

void probes_add_procedures(Probes *probes, const Game *game, int scenario, int inputs,
                           Arena *arena) {
    for (const Procedure *const *procedure = game->book.set->procedures; *procedure; procedure++) {
        add_procedure(probes, game, (Probe){scenario, .procedure = *procedure}, inputs, arena);
    }
}

// Games

// Returns false if the action is refused.
static bool take_step(const Probe *probe, Play *play) {
    play->dice.source = &noting;
    trace = (struct Trace){0};
    if (!probe->before) {
        play_begin(play);
    } else if (play_check(play, &probe->action) == ALLOWED) {
        play_apply(play, &probe->action);
    } else {
        return false;
    }
    return true;
}

// Takes the first of the commands, if it is allowed now.
static Action choose(Play *play, Player player, Chooser *chooser, Strings *commands) {
    Action action;
    Text why = {0};
    bool is_typed = commands->count > 0 && read_command(play, commands->at[0], &action, &why);
    text_free(&why);
    if (!is_typed) {
        return player_choose(player, play, chooser);
    }
    *commands = (Strings){commands->count - 1, commands->at + 1};
    return action;
}

void probes_add_game(Probes *probes, const Game *game, int scenario, uint64_t seed,
                     Strings commands, Arena *arena) {
    Chooser *chooser = chooser_new(game);
    Play play = play_open(game, state_new(game), seed, memory_zeroed(1, game->memo_size));
    Probe probe = {scenario, seed, .action.verb = NONE};
    while (take_step(&probe, &play)) {
        probe.after = arena_copy(arena, play.state, game->state_size);
        probe.throws = trace.throws;
        probe.sort = hash_number(hash_number(trace.sort, (uint32_t)probe.action.verb),
                                 (uint32_t)(scenario * 2 + play.state->over));
        LIST_ADD(arena, *probes, probe);
        if (play.state->over) {
            break;
        }
        probe.before = probe.after;
        probe.action =
            choose(&play, seed % 2 ? PLAYER_SCRIPTED : PLAYER_RANDOM, chooser, &commands);
    }
    free(play.memo);
    free(play.state);
    chooser_free(chooser);
}

bool probe_comes_out_otherwise(const Probe *probe, const Bench *bench) {
    const Game *game = bench->game;
    if (probe->procedure) {
        return is_refused(probe, game) || run_procedure(probe, game) != probe->result ||
               trace.throws != probe->throws;
    }
    state_copy(game, bench->state, probe->before ? probe->before : game->blank);
    Play play = play_open(game, bench->state, probe->seed, bench->memo);
    if (!take_step(probe, &play) || trace.throws != probe->throws) {
        return true;
    }
    // Padding may differ, which the slower digest leaves out.
    return memcmp(play.state, probe->after, game->state_size) != 0 &&
           state_digest(game, play.state) != state_digest(game, probe->after);
}

uint64_t probe_opening_view(const Bench *bench) {
    const Game *game = bench->game;
    Play play = play_open(game, bench->state, 1, bench->memo);
    play_begin(&play);
    View view = {0};
    view_build(&view, &play, UMPIRE_ONLY, false);
    uint64_t digest = 0;
    EACH (status, view.status) {
        digest = hash_string(digest, status->value);
    }
    EACH (counter, view.counters) {
        const Miniature *model = &counter->miniature;
        digest = hash_number(hash_number(digest, model->kind), model->armament);
        digest = hash_number(digest, model->headgear);
    }
    EACH (feature, game->table.features) {
        digest = hash_number(digest, feature->look);
    }
    view_free(&view);
    return digest;
}

// Order

static int compare(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int by_sort(const void *one, const void *other) {
    const Probe *a = one;
    const Probe *b = other;
    return a->sort != b->sort ? compare(a->sort, b->sort) : a->rank - b->rank;
}

static int by_rank(const void *one, const void *other) {
    const Probe *a = one;
    const Probe *b = other;
    return a->rank != b->rank ? a->rank - b->rank : compare(a->sort, b->sort);
}

Probes probes_by_novelty(Probes probes, Arena *arena) {
    probes.at = arena_copy(arena, probes.at, (size_t)probes.count * sizeof(Probe));
    for (int i = 0; i < probes.count; i++) {
        probes.at[i].rank = (int)(hash_number(0, (uint32_t)i) >> 33); // to shuffle those of a sort
    }
    qsort(probes.at, (size_t)probes.count, sizeof(Probe), by_sort);
    for (int i = 0; i < probes.count; i++) {
        Probe *probe = &probes.at[i];
        probe->rank = i > 0 && probe[-1].sort == probe->sort ? probe[-1].rank + 1 : 0;
    }
    qsort(probes.at, (size_t)probes.count, sizeof(Probe), by_rank);
    return probes;
}
