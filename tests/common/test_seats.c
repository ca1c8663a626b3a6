// Two games that differ only in what a side does not know give that side the same bytes.
//
// One server plays a game, and another its twin. The twin's hidden things are guessed afresh before
// each order, and it never gets the opponent's secret commands. After every command, all that the
// side can ask either server for is compared.
#include "files/load.h"
#include "support/serving.h"
#include "twins.h"
#include "umpire/audience.h"

enum { TRUTH, TWIN, GAMES, ROUNDS = 30, TRIES = 30, LATE_START = 60 };

typedef struct Pair {
    Arena arena;
    Served *games[GAMES];
    int side;
    Random random;
    bool own_dice;
    enum { NO_ORDER, OPEN_ORDER, SECRET_ORDER } last;
    bool has_secret_orders; // since the side last went back over any
    const char *command;    // the last, for a failure to name
} Pair;

static Umpire *umpire_of(const Pair *pair, int game) {
    return pair->games[game]->open_game->umpire;
}

static Role role_to_answer(const Pair *pair) {
    return (Role)umpire_side_to_answer(umpire_of(pair, TRUTH));
}

static bool one_in(Pair *pair, int times) {
    return random_below(&pair->random, times) == 0;
}

static void expect_same(Pair *pair, const char *what, const char *truth, const char *twin) {
    expect_same_bytes(arena_format(&pair->arena, "seed %d, side %d, after '%s': %s",
                                   (int)pair->random.seed, pair->side + 1, pair->command, what),
                      truth, twin);
}

static void compare_route(Pair *pair, Role role, const char *route) {
    expect_same(pair, route, seat_gets(pair->games[TRUTH], role, route),
                seat_gets(pair->games[TWIN], role, route));
}

static void compare_all(Pair *pair) {
    static const char *const routes[] = {"setting",    "print",          "report",  "chances",
                                         "save",       "past?step=9999", "links",   "settables",
                                         "milestones", "dispatch",       "epilogue"};
    const char *past = arena_format(&pair->arena, "past?step=%d", random_below(&pair->random, 12));
    Role role = one_in(pair, 4) ? ROLE_SPECTATOR : (Role)pair->side;
    compare_route(pair, (Role)pair->side, "view?whole");
    compare_route(pair, ROLE_SPECTATOR, "view?whole");
    compare_route(pair, role, past);
    compare_route(pair, role, "news");
    compare_route(pair, role, routes[random_below(&pair->random, COUNT_OF(routes))]);
    if (one_in(pair, 4)) {
        compare_route(pair, ROLE_UMPIRE, "print"); // which is for the players
        expect_same(pair, "the home page", host_gets(pair->games[TRUTH], "games"),
                    host_gets(pair->games[TWIN], "games"));
    }
}

static void send_to_both(Pair *pair, Role role, const char *command) {
    pair->command = command;
    const char *truth = seat_sends(pair->games[TRUTH], role, command);
    const char *twin = seat_sends(pair->games[TWIN], role, command);
    if ((int)role == pair->side && !umpire_of(pair, TRUTH)->journal.state->over) {
        expect_same(pair, "the reply", truth, twin);
    }
}

static void send_in_secret(Pair *pair, Role role, const char *command) {
    pair->command = command;
    seat_sends(pair->games[TRUTH], role, command);
}

static void change_the_twin(Pair *pair, const State *state, bool by_command) {
    take_unseen_step(umpire_of(pair, TWIN), state, other_side(pair->side), by_command);
}

static bool is_unseen(Pair *pair, const Play *before, const Aftermath *outcome) {
    return events_seen(outcome->events, pair->side, &pair->arena).count == 0 &&
           look_alike(before, &outcome->play, pair->side, &pair->arena);
}

static Action choose(Pair *pair, Player player) {
    Umpire *umpire = umpire_of(pair, TRUTH);
    Play play = umpire_play(umpire);
    play.dice.seed = (uint64_t)random_below(&pair->random, INT_MAX);
    return player_choose(player, &play, umpire->chooser);
}

// Its dice are thrown by the program, so that it stays unseen.
static void give_in_secret(Pair *pair, const char *command) {
    Role opponent = (Role)other_side(pair->side);
    send_in_secret(pair, opponent, command);
    while (umpire_of(pair, TRUTH)->journal.waiting) {
        seat_says(pair->games[TRUTH], opponent, "");
    }
    pair->last = SECRET_ORDER;
    pair->has_secret_orders = true;
}

static bool give_any_secret_order(Pair *pair) {
    Play truth = umpire_play(umpire_of(pair, TRUTH));
    for (int i = 0; i < TRIES && truth.state->to_act != pair->side; i++) {
        Action action = choose(pair, PLAYER_RANDOM);
        Aftermath outcome = outcome_of(&truth, &action, &pair->arena);
        if (is_unseen(pair, &truth, &outcome)) {
            give_in_secret(pair, command_of_action(truth.game, &action, &pair->arena));
            return true;
        }
    }
    return false;
}

static void give_an_order(Pair *pair) {
    Arena *arena = &pair->arena;
    Play truth = umpire_play(umpire_of(pair, TRUTH));
    Action action = choose(pair, one_in(pair, 2) ? PLAYER_RANDOM : PLAYER_SCRIPTED);
    const char *command = command_of_action(truth.game, &action, arena);
    Aftermath outcome = outcome_of(&truth, &action, arena);
    Role role = role_to_answer(pair);
    if ((int)role != pair->side && is_unseen(pair, &truth, &outcome)) {
        give_in_secret(pair, command);
        return;
    }
    Play twin = twin_of(&truth, pair->side, arena);
    Aftermath other = outcome_of(&twin, &action, arena);
    Text why = {0};
    bool stays_secret = !pair->own_dice && read_command(&twin, command, &action, &why) &&
                        outcomes_match(&outcome, &other, pair->side, arena);
    text_free(&why);
    change_the_twin(pair, stays_secret ? twin.state : truth.state, false);
    send_to_both(pair, role, command);
    pair->last = OPEN_ORDER;
}

// `set` with the present value of a field that the side does not know, or NULL if there is none.
static const char *secret_setting(Pair *pair, const Play *play) {
    const Game *game = play->game;
    Play known = play_open(game, arena_copy(&pair->arena, play->state, game->state_size), 0, NULL);
    play_redact(&known, side_audience(pair->side));
    int first = random_below(&pair->random, game->slots.count);
    for (int i = 0; i < game->slots.count; i++) {
        const Slot *slot = &game->slots.at[(first + i) % game->slots.count];
        int value = slot_read(game, play->state, slot);
        if (slot->offset >= sizeof(State) && slot->offset < game->streams_offset &&
            slot->field->kind == FIELD_INT && value != NONE &&
            value != slot_read(game, known.state, slot)) {
            return arena_format(&pair->arena, "set %s=%d", slot->path, value);
        }
    }
    return NULL;
}

// The opponent's next order, sent to a far corner; or NULL if the side would see that.
static const char *secret_forcing(Pair *pair, const Play *play) {
    Action action = choose(pair, PLAYER_RANDOM);
    bool goes_somewhere = action.to.x != NONE || action.feature != NONE;
    if (play->state->to_act == pair->side || !goes_somewhere || pair->own_dice) {
        return NULL;
    }
    action.to = (Point){INCH, INCH};
    action.feature = NONE;
    Aftermath outcome = {play_open(play->game,
                                   arena_copy(&pair->arena, play->state, play->game->state_size),
                                   play->dice.seed, play->memo)};
    Log log = {&pair->arena};
    if (play_check(&outcome.play, &action) != AGAINST_THE_RULES) {
        return NULL;
    }
    play_listen(&outcome.play, &log);
    play_apply(&outcome.play, &action);
    outcome.events = log.events;
    return is_unseen(pair, play, &outcome)
               ? arena_format(&pair->arena, "force %s",
                              command_of_action(play->game, &action, &pair->arena))
               : NULL;
}

// The umpire rules on one secret in the game, and on another in its twin.
static void make_a_ruling(Pair *pair) {
    Play truth = umpire_play(umpire_of(pair, TRUTH));
    const char *in_twin = secret_setting(pair, &truth);
    const char *in_truth = NULL;
    for (int i = 0; i < TRIES && !in_truth; i++) {
        in_truth = secret_forcing(pair, &truth);
    }
    if (in_twin) {
        change_the_twin(pair, truth.state, false);
        seat_sends(pair->games[TWIN], ROLE_UMPIRE, in_twin);
        send_in_secret(pair, ROLE_UMPIRE,
                       in_truth ? in_truth : arena_format(&pair->arena, "%s in error", in_twin));
    }
    pair->last = NO_ORDER;
}

static void go_back(Pair *pair) {
    static const char *const commands[] = {"undo",     "take back", "rewind", "rewind 2",
                                           "rewind 5", "redo",      "allow",  "skip"};
    Role opponent = (Role)other_side(pair->side);
    if (pair->last == SECRET_ORDER && one_in(pair, 2)) {
        send_in_secret(pair, opponent, "undo");
        if (pair->games[TRUTH]->status == HTTP_OK && one_in(pair, 2)) {
            compare_all(pair);
            send_in_secret(pair, opponent, "redo");
        }
    } else if (pair->last == OPEN_ORDER && one_in(pair, 3)) {
        send_to_both(pair, role_to_answer(pair), "rewind");
    } else {
        send_to_both(pair, (Role)pair->side,
                     commands[random_below(&pair->random, COUNT_OF(commands))]);
    }
    pair->last = NO_ORDER;
}

// The opponent gives one secret command in the game and two others in its twin, and goes back over
// them with the side's consent.
static void rewind_a_secret_order(Pair *pair) {
    Role opponent = (Role)other_side(pair->side);
    if (give_any_secret_order(pair)) {
        change_the_twin(pair, umpire_of(pair, TWIN)->journal.state, true);
        change_the_twin(pair, umpire_of(pair, TWIN)->journal.state, true);
        seat_says(pair->games[TRUTH], opponent, "rewind 1");
        seat_says(pair->games[TWIN], opponent, "rewind 2");
        compare_all(pair);
        send_to_both(pair, (Role)pair->side, "allow");
        pair->last = NO_ORDER;
    }
}

// The side goes back past the opponent's turn, and looks through the entries that it is offered.
static void rewind_past_secret_orders(Pair *pair) {
    Role role = (Role)pair->side;
    send_to_both(pair, role,
                 arena_format(&pair->arena, "rewind %d", 2 + random_below(&pair->random, 6)));
    send_to_both(pair, (Role)other_side(pair->side), "allow");
    for (int i = 0; i < 3; i++) {
        compare_route(pair, role, "view");
        send_to_both(pair, role, "skip");
    }
    pair->has_secret_orders = false;
    pair->last = NO_ORDER;
}

static void play_a_round(Pair *pair) {
    Served *truth = pair->games[TRUTH];
    Role role = role_to_answer(pair);
    const char *view = seat_gets(truth, role, "view");
    const char *ask = member_of(truth, view, "ask");
    if (strstr(member_of(truth, view, "actions"), "\"allow\"")) {
        send_to_both(pair, role, one_in(pair, 4) ? "deny" : "allow");
    } else if ((int)role == pair->side && pair->has_secret_orders) {
        rewind_past_secret_orders(pair);
    } else if (one_in(pair, *ask ? 10 : 6)) {
        go_back(pair);
    } else if (*ask) {
        send_to_both(pair, role, member_of(truth, ask, "example"));
        while (umpire_of(pair, TRUTH)->journal.waiting && !one_in(pair, 4)) {
            send_to_both(pair, role, "");
        }
    } else if (one_in(pair, 8)) {
        make_a_ruling(pair);
    } else if ((int)role != pair->side && one_in(pair, 8)) {
        rewind_a_secret_order(pair);
    } else if (!one_in(pair, 4) || !give_any_secret_order(pair)) {
        give_an_order(pair);
    }
}

// Computers play the first steps, and then people take over.
static Served *begin(const Game *game, uint64_t seed, int steps, bool own_dice) {
    Faults faults = {0};
    Umpire *umpire =
        umpire_start(load_copy(game), seed, (Seating){{PLAYER_SCRIPTED, PLAYER_SCRIPTED}});
    while (umpire->journal.steps.count <= steps && umpire_advance(umpire, &faults)) {
    }
    umpire_reseat(umpire, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, own_dice}, &faults);
    faults_free(&faults);
    Served *served = serve_game(umpire);
    // The twin's invented steps could not be read back.
    save_close(umpire->save);
    umpire->save = NULL;
    return served;
}

static void play_a_pair(const Game *game, uint64_t seed, int side, int steps, bool own_dice) {
    Pair pair = {.side = side, .random = {seed, FOR_GUESS}, .own_dice = own_dice};
    for (int i = 0; i < GAMES; i++) {
        pair.games[i] = begin(game, seed, steps, own_dice);
    }
    const Journal *journal = &umpire_of(&pair, TRUTH)->journal;
    if (!journal->state->over) {
        make_a_ruling(&pair);
    }
    for (int round = 0; round < ROUNDS && !journal->state->over; round++) {
        play_a_round(&pair);
        if (!journal->state->over) {
            compare_all(&pair);
        }
    }
    for (int i = 0; i < GAMES; i++) {
        stop_serving(pair.games[i]);
    }
    arena_free(&pair.arena);
}

static void a_seat_cannot_tell_a_game_from_its_twin(const Game *game, uint64_t seed) {
    for (int side = 0; side < SIDES && game->keeps_secrets && game->sides[side].played; side++) {
        play_a_pair(game, seed + 2 * (uint64_t)side, side, side * LATE_START, false);
        play_a_pair(game, seed + 2 * (uint64_t)side + 1, side, side * LATE_START / 2, true);
    }
}

int main(int count, char **arguments) {
    const Trial trials[] = {TRIAL(a_seat_cannot_tell_a_game_from_its_twin)};
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
