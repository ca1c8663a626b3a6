#include "playtest/shard.h"

#include "files/document.h"
#include "files/load.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_possible(Shard shard) {
    return shard.number >= 1 && shard.number <= shard.of && shard.of <= MOST_SHARDS;
}

bool shard_parse(const char *text, Shard *shard) {
    Arena arena = {0};
    const char *slash = strchr(text, '/');
    bool is_read =
        slash && parse_int(arena_substring(&arena, text, (size_t)(slash - text)), &shard->number) &&
        parse_int(slash + 1, &shard->of);
    arena_free(&arena);
    return is_read && is_possible(*shard);
}

Simulation shard_of(Simulation whole, Shard shard) {
    int64_t games = whole.games;
    whole.skipped = (int)(games * (shard.number - 1) / shard.of);
    whole.games = (int)(games * shard.number / shard.of) - whole.skipped;
    return whole;
}

// A tally is written as one row of whole numbers, by the same functions that read it.
typedef struct Row {
    json_t *numbers;
    bool reads, is_sound;
    size_t next;
} Row;

static int64_t pass(Row *row, int64_t number, int64_t low, int64_t high) {
    if (!row->reads) {
        json_array_append_new(row->numbers, json_integer(number));
        return number;
    }
    const json_t *item = json_array_get(row->numbers, row->next++);
    number = json_integer_value(item);
    row->is_sound = row->is_sound && json_is_integer(item) && number >= low && number <= high;
    return row->is_sound ? number : 0;
}

static void pass_count(Row *row, int *count, int most) {
    *count = (int)pass(row, *count, 0, most);
}

static void pass_sample(Row *row, Sample *sample, int games) {
    sample->count = games;
    sample->least = (int)pass(row, sample->least, INT_MIN, INT_MAX);
    sample->most = (int)pass(row, sample->most, sample->least, INT_MAX);
    sample->sum =
        pass(row, sample->sum, sample->least * sample->count, sample->most * sample->count);
}

static void pass_tally(Row *row, Tally *tally) {
    pass_count(row, &tally->draws, tally->games);
    pass_count(row, &tally->unfinished, tally->games - tally->draws);
    int left = tally->games - tally->draws - tally->unfinished;
    for (SideTally *side = tally->sides; side < tally->sides + SIDES; side++) {
        pass_count(row, &side->wins, left);
        left -= side->wins;
        pass_count(row, &side->first_win, MOST_GAMES);
        pass_sample(row, &side->casualties, tally->games);
        pass_sample(row, &side->points, tally->games);
    }
    for (int ending = 0; ending < MOST_ENDINGS; ending++) {
        pass_count(row, &tally->endings[ending], tally->games);
    }
    pass_sample(row, &tally->turns, tally->games);
    pass_sample(row, &tally->actions, tally->games);
    uint64_t high = (uint64_t)pass(row, (int64_t)(tally->digest >> 32), 0, UINT32_MAX);
    tally->digest =
        high << 32 | (uint64_t)pass(row, (int64_t)(tally->digest & UINT32_MAX), 0, UINT32_MAX);
    row->is_sound = row->is_sound && left == 0;
}

static json_t *document_to_json(const Node *document, Marks marks) {
    Text yaml = {0};
    document_write(document, marks, &yaml);
    json_t *json = string_to_json(text_string(&yaml));
    text_free(&yaml);
    return json;
}

json_t *shard_to_json(const Simulation *whole, Shard shard, const Tally *tally) {
    const Game *game = whole->game;
    json_t *run = json_pack(
        "{ss si so si si s[ss] so so}", "name", game->name, "revision", game->book.set->revision,
        "seed", json_sprintf("%" PRIu64, whole->seed), "games", whole->games, "shards", shard.of,
        "players", spell_player(whole->players[0]).text, spell_player(whole->players[1]).text,
        "scenario", document_to_json(game->document, ALL_HOUSE), "rules",
        document_to_json(game->book.document, AS_MARKED));
    if (whole->weights) {
        json_object_set_new(run, "weights", document_to_json(whole->weights, ALL_HOUSE));
    }
    Row row = {json_array()};
    Tally copy = *tally;
    pass_tally(&row, &copy);
    return json_pack("{si so so}", "number", shard.number, "tally", row.numbers, "run", run);
}

static bool refuse(Origin origin, Faults *faults) {
    return fault_at(faults, origin, "this is not a shard as `simulate --shard` prints one");
}

static bool begin_merging(Merger *merger, json_t *run, Origin origin, Faults *faults) {
    Simulation *whole = &merger->simulation;
    const char *name;
    const char *seed;
    const char *players[SIDES];
    const char *scenario;
    const char *rules;
    if (json_unpack(run, "{ss ss si si s[ss] ss ss}", "name", &name, "seed", &seed, "games",
                    &whole->games, "shards", &merger->of, "players", &players[0], &players[1],
                    "scenario", &scenario, "rules", &rules) != 0 ||
        !parse_seed(seed, &whole->seed) || whole->games < 1 || whole->games > MOST_GAMES ||
        !is_possible((Shard){1, merger->of}) ||
        !player_parse(players[0], &whole->players[0], NULL) ||
        !player_parse(players[1], &whole->players[1], NULL)) {
        return refuse(origin, faults);
    }
    whole->game = merger->game = load_stored(name, scenario, rules, faults);
    if (merger->game) {
        merger->run = json_incref(run);
        merger->is_in = memory_zeroed((size_t)merger->of, sizeof *merger->is_in);
    }
    return merger->game != NULL;
}

bool merger_add(Merger *merger, json_t *shard, Origin origin, Faults *faults) {
    Row row = {.reads = true, .is_sound = true};
    json_t *run;
    int number;
    if (json_unpack(shard, "{si so so}", "number", &number, "tally", &row.numbers, "run", &run) !=
        0) {
        return refuse(origin, faults);
    }
    if (!merger->run && !begin_merging(merger, run, origin, faults)) {
        return false;
    }
    const char *key;
    json_t *value;
    json_object_foreach(merger->run, key, value) {
        if (!json_equal(value, json_object_get(run, key))) {
            return fault_at(faults, origin, "this shard is of another run: it differs in its %s",
                            word_tidy(&faults->arena, key));
        }
    }
    Shard place = {number, merger->of};
    if (!is_possible(place)) {
        return refuse(origin, faults);
    }
    if (merger->is_in[number - 1]) {
        return fault_at(faults, origin, "shard %d/%d is given twice", number, merger->of);
    }
    Tally tally = {shard_of(merger->simulation, place).games};
    pass_tally(&row, &tally);
    if (!row.is_sound) {
        return refuse(origin, faults);
    }
    tally_merge(&merger->tally, &tally);
    merger->is_in[number - 1] = true;
    return true;
}

bool merger_is_whole(const Merger *merger, Faults *faults) {
    enum { MOST_NAMED = 20 };
    Text missing = {0};
    int count = 0;
    for (int i = 0; i < merger->of; i++) {
        if (!merger->is_in[i] && count++ < MOST_NAMED) {
            text_separate(&missing, ", ");
            text_add(&missing, "%d/%d", i + 1, merger->of);
        }
    }
    const char *names = text_finish(&missing, &faults->arena);
    if (!merger->run) {
        return fault(faults, "there are no shards to merge");
    }
    return count == 0 ||
           fault(faults, "%d %s missing: %s%s", count, plural(count, "shard is", "shards are"),
                 names, count > MOST_NAMED ? ", and more" : "");
}

void merger_free(Merger *merger) {
    json_decref(merger->run);
    game_free(merger->game);
    free(merger->is_in);
}
