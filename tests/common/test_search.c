// The searching player, and previews of moves, see only what their side does.
#include "suite.h"
#include "umpire/preview.h"
#include "umpire/weights.h"

enum { BUDGET = 12, POSITIONS_WITH_SECRETS = 14, POSITIONS = 2, PREVIEWS = 2 };

// The same position for the side to act, with other secrets and other dice to come.
static Play otherwise(const Match *match, Arena *arena) {
    Play other = match_copy(match, arena);
    int side = other.state->to_act;
    play_redact(&other, side_audience(side));
    if (match->game->book.set->guess) {
        match->game->book.set->guess(&other, side, &(Random){99, FOR_GUESS});
    }
    other.dice.seed += 12345;
    return other;
}

// The reason gives the prospects, so even a glimpse that changes no choice shows in it.
static const char *thoughts_on(Play play, Chooser *chooser, Arena *arena) {
    Text reason = {0};
    play.words = &reason;
    Action action = player_choose(BUDGET, &play, chooser);
    play.words = NULL;
    assert_int_equal(play_check(&play, &action), ALLOWED);
    text_add(&reason, " > %s", command_of_action(play.game, &action, arena));
    return text_finish(&reason, arena);
}

static void expect_same_choice(Match *match, const Play *other, Arena *arena) {
    match->chooser->threads = 1;
    const char *on_truth = thoughts_on(match->play, match->chooser, arena);
    match->chooser->threads = 2;
    assert_string_equal(on_truth, thoughts_on(*other, match->chooser, arena));
}

static void expect_same_preview(const Match *match, const Play *other, Arena *arena) {
    Action scripted = match->game->book.set->script(other);
    int piece = scripted.actor != NONE ? scripted.actor : other->state->actor;
    Point middle = {match->game->table.width / 2, match->game->table.depth / 2};
    Strings verbs = piece != NONE ? verbs_to_a_point(other, piece, middle, arena) : (Strings){0};
    EACH (verb, verbs) {
        const char *command = arena_format(
            arena, "%s \"%s\" %s", *verb, piece_name(match->game, piece), spell_point(middle).text);
        command =
            scripted.actor == NONE || preview_command(other, command, arena).verdict == IMPOSSIBLE
                ? arena_format(arena, "%s %s", *verb, spell_point(middle).text)
                : command;
        Preview on_truth = preview_command(&match->play, command, arena);
        Preview on_other = preview_command(other, command, arena);
        assert_string_equal(on_truth.text, on_other.text);
        assert_true(point_equal(on_truth.to, on_other.to));
    }
}

static int length_of_match(const Game *game, uint64_t seed) {
    Match *match = match_begin(game, seed, 0);
    while (match_step(match)) {
    }
    int length = match->play.state->step;
    match_free(match);
    return length;
}

// Calls `look` at so many positions, from evenly through one game, and adds up what it returns.
static int look_through(const Game *game, uint64_t seed, int positions,
                        int (*look)(Match *match, const Play *other, int number)) {
    int apart =
        game_can_be_searched(game) ? max_int(1, length_of_match(game, seed) / positions) : 9;
    Match *match = match_begin(game, seed, 0);
    chooser_use(match->chooser, weights_for(game, NULL));
    int sum = 0;
    for (int step = 0; step < positions * apart && !match->play.state->over; step++) {
        if (step % apart == apart / 2) {
            Play other = otherwise(match, &match->arena);
            sum += look(match, &other, step / apart);
        }
        match_step(match);
    }
    match_free(match);
    return sum;
}

static int expect_no_difference(Match *match, const Play *other, int number) {
    expect_same_choice(match, other, &match->arena);
    if (number < PREVIEWS) {
        expect_same_preview(match, other, &match->arena);
    }
    return 1;
}

static void secrets_and_coming_dice_change_no_choice_and_no_preview(const Game *game,
                                                                    uint64_t seed) {
    int positions = game->keeps_secrets && game->skirmish ? POSITIONS_WITH_SECRETS : POSITIONS;
    assert_true(look_through(game, seed, positions, expect_no_difference) > 0);
}

// Under these rules nothing is ever blanked or guessed, so the search works on the true state.
static int count_difference_of_a_peek(Match *match, const Play *other, int number) {
    (void)number;
    RuleSet open_rules = *match->game->book.set;
    open_rules.redact = NULL;
    open_rules.guess = NULL;
    Game open_game = *match->game;
    open_game.book.set = &open_rules;
    Play plays[] = {match->play, *other};
    plays[0].game = plays[1].game = &open_game;
    return strcmp(thoughts_on(plays[0], match->chooser, &match->arena),
                  thoughts_on(plays[1], match->chooser, &match->arena)) != 0;
}

static int peeks_caught;

static void a_search_that_is_given_the_true_state_is_caught(const Game *game, uint64_t seed) {
    static const char *const one_of_each[] = {"sniper-patrol", "jungle-trail", "bunker-line", NULL};
    if (word_find(one_of_each, game->name) != NONE) {
        assert_true(look_through(game, seed, POSITIONS_WITH_SECRETS, count_difference_of_a_peek) >
                    0);
        peeks_caught++;
    }
}

int main(int count, char **arguments) {
    const Trial trials[] = {TRIAL(secrets_and_coming_dice_change_no_choice_and_no_preview),
                            TRIAL(a_search_that_is_given_the_true_state_is_caught)};
    int failures = run_trials(trials, COUNT_OF(trials), count, arguments);
    return failures + (count == 1 && peeks_caught != 3);
}
