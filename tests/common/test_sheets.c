// Beside a real table, a side is shown questions ahead of the one that waits, and may try any
// answers to them. So long as its view of a game and of its twin is the same, so is all of that.
#include "files/load.h"
#include "support/serving.h"
#include "twins.h"

enum { ORDERS = 10, MOST_ENTRIES = 60, MOST_LINES_TRIED = 3, MOST_PIECES = 30 };

typedef struct Pair {
    Arena arena;
    Served *truth, *twin;
    const Game *game;
    uint64_t seed;
    int side;
    Random random;
    Strings said;  // all that the game has taken
    bool is_alike; // play itself has not told the two apart
    int compared;
} Pair;

static Umpire *umpire_of(const Served *served) {
    return served->open_game->umpire;
}

static Served *begin(const Pair *pair) {
    Faults faults = {0};
    Text reply = {0};
    Umpire *umpire = umpire_start(load_copy(pair->game), pair->seed,
                                  (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, true, true});
    EACH (line, pair->said) {
        assert_true(umpire_command(umpire, *line, &reply, &faults));
    }
    text_free(&reply);
    faults_free(&faults);
    Served *served = serve_game(umpire);
    // The twin's invented steps could not be read back.
    save_close(umpire->save);
    umpire->save = NULL;
    return served;
}

static void guess_afresh(Pair *pair) {
    if (!pair->is_alike) {
        stop_serving(pair->twin);
        pair->twin = begin(pair);
        pair->is_alike = true;
    }
    Play truth = umpire_play(umpire_of(pair->truth));
    take_unseen_step(umpire_of(pair->twin), twin_of(&truth, pair->side, &pair->arena).state,
                     other_side(pair->side), false);
}

static void expect_same(Pair *pair, const char *what, const char *truth, const char *twin) {
    expect_same_bytes(arena_format(&pair->arena, "seed %d, side %d, entry %d: %s", (int)pair->seed,
                                   pair->side + 1, pair->said.count, what),
                      truth, twin);
}

static const char *sheet_of(Served *served, int side, json_t *answers) {
    return host_posts(served, route_of_seat(served, (Role)side, "questions"),
                      json_pack("{sO}", "answers", answers));
}

// Any faces of the right dice. For a fact, the usual answer or its first "yes".
static const char *any_answer(Pair *pair, const json_t *line) {
    int count = 0;
    int sides = 0;
    Text answer = {0};
    json_unpack((json_t *)line, "{s{si si}}", "dice", "count", &count, "sides", &sides);
    for (int i = 0; i < count; i++) {
        text_add(&answer, "%d ", random_between(&pair->random, 1, sides));
    }
    size_t index;
    const json_t *field;
    json_array_foreach(json_object_get(line, "form"), index, field) {
        if (strcmp(json_string_value(json_object_get(field, "kind")), "bool") == 0 &&
            random_below(&pair->random, 2)) {
            text_add(&answer, "%s=yes ", json_string_value(json_object_get(field, "name")));
        }
    }
    return answer.length > 0 ? text_finish(&answer, &pair->arena) : "ok";
}

// Fills in the sheet line by line, and sends none of it.
static void compare_sheets(Pair *pair) {
    json_t *answers = json_object();
    for (size_t tried = 0; tried < MOST_LINES_TRIED && json_object_size(answers) == tried;
         tried++) {
        const char *truth = sheet_of(pair->truth, pair->side, answers);
        expect_same(pair, "the sheet", truth, sheet_of(pair->twin, pair->side, answers));
        json_t *sheet = json_loads(truth, 0, NULL);
        const json_t *line = json_array_get(json_object_get(sheet, "lines"), tried);
        if (line) {
            json_object_set_new(answers, json_string_value(json_object_get(line, "key")),
                                json_string(any_answer(pair, line)));
        }
        json_decref(sheet);
    }
    json_decref(answers);
}

static void compare_route(Pair *pair, Role role, const char *route) {
    expect_same(pair, route, seat_gets(pair->truth, role, route),
                seat_gets(pair->twin, role, route));
}

static bool views_match(Pair *pair) {
    json_t *truth = json_loads(seat_gets(pair->truth, (Role)pair->side, "view?whole"), 0, NULL);
    json_t *twin = json_loads(seat_gets(pair->twin, (Role)pair->side, "view?whole"), 0, NULL);
    Play plays[] = {umpire_play(umpire_of(pair->truth)), umpire_play(umpire_of(pair->twin))};
    bool match = look_alike(&plays[0], &plays[1], pair->side, &pair->arena);
    for (const char *const *key = (const char *[]){"events", "ask", "counters", NULL}; *key;
         key++) {
        const json_t *member = json_object_get(truth, *key);
        match &=
            member ? json_equal(member, json_object_get(twin, *key)) : !json_object_get(twin, *key);
    }
    json_decref(truth);
    json_decref(twin);
    return match;
}

static void compare_all(Pair *pair) {
    Role role = (Role)pair->side;
    pair->is_alike =
        pair->is_alike && !umpire_of(pair->truth)->journal.state->over && views_match(pair);
    if (!pair->is_alike) {
        return;
    }
    pair->compared++;
    if (umpire_of(pair->truth)->journal.waiting) {
        compare_sheets(pair);
    } else {
        role = random_below(&pair->random, 4) ? role : ROLE_SPECTATOR;
        compare_route(pair, role, "entries");
        compare_route(pair, role, "set-up");
    }
}

static void say(Pair *pair, const char *line) {
    Role role = (Role)umpire_side_to_answer(umpire_of(pair->truth));
    line = arena_string(&pair->arena, line);
    seat_sends(pair->truth, role, line);
    if (pair->truth->status == HTTP_OK) {
        LIST_ADD(&pair->arena, pair->said, line);
    }
    if (pair->is_alike) {
        seat_sends(pair->twin, role, line);
        compare_all(pair);
    }
}

static void answer_all(Pair *pair) {
    const Umpire *umpire = umpire_of(pair->truth);
    for (int i = 0; umpire->journal.waiting && i < MOST_ENTRIES; i++) {
        const Record *form = umpire->ask.form;
        bool says_yes = form && form->count > 0 && form->fields[0].kind == FIELD_BOOL &&
                        random_below(&pair->random, 4) > 0;
        say(pair, says_yes ? arena_format(&pair->arena, "%s=yes", form->fields[0].name)
                           : umpire->ask.example);
    }
}

static void give_any_order(Pair *pair) {
    Umpire *umpire = umpire_of(pair->truth);
    View view;
    umpire_view(umpire, side_audience(umpire_side_to_answer(umpire)), &view);
    say(pair, view.choices.at[random_below(&pair->random, view.choices.count)].command);
    view_free(&view);
}

static void play_a_pair(const Game *game, uint64_t seed, int side) {
    Pair pair = {.game = game, .seed = seed, .side = side, .random = {seed, FOR_GUESS}};
    pair.truth = begin(&pair);
    pair.twin = begin(&pair);
    const Journal *journal = &umpire_of(pair.truth)->journal;
    answer_all(&pair);
    for (int i = 0; i < ORDERS && !journal->waiting && !journal->state->over; i++) {
        guess_afresh(&pair);
        compare_all(&pair);
        give_any_order(&pair);
        answer_all(&pair);
    }
    assert_true(pair.compared > 0);
    stop_serving(pair.truth);
    stop_serving(pair.twin);
    arena_free(&pair.arena);
}

static void a_sheet_cannot_tell_a_game_from_its_twin(const Game *game, uint64_t seed) {
    // The large games are slow, and hide nothing that the small ones do not.
    if (game->keeps_secrets && game->skirmish && game->pieces.count <= MOST_PIECES) {
        play_a_pair(game, seed + 1, (int)(seed % SIDES));
    }
}

int main(int count, char **arguments) {
    const Trial trials[] = {TRIAL(a_sheet_cannot_tell_a_game_from_its_twin)};
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
