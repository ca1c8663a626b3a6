// The searching player, and previews of moves, see only what their side does.
#include "suite.h"
#include "umpire/preview.h"

enum { BUDGET = 30, POSITIONS = 2, STEPS_APART = 9 };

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

static void expect_same_choice(Match *match, const Play *other, Arena *arena) {
    match->chooser->threads = 1;
    Action on_truth = player_choose(BUDGET, &match->play, match->chooser);
    match->chooser->threads = 3;
    Action on_other = player_choose(BUDGET, other, match->chooser);
    assert_string_equal(command_of_action(match->game, &on_truth, arena),
                        command_of_action(match->game, &on_other, arena));
    assert_int_equal(play_check(&match->play, &on_truth), ALLOWED);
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

static void secrets_and_coming_dice_change_no_choice_and_no_preview(const Game *game,
                                                                    uint64_t seed) {
    Match *match = match_begin(game, seed, 0);
    for (int step = 1; step <= POSITIONS * STEPS_APART && match_step(match); step++) {
        if (step % STEPS_APART == 0 && !match->play.state->over) {
            Play other = otherwise(match, &match->arena);
            expect_same_choice(match, &other, &match->arena);
            expect_same_preview(match, &other, &match->arena);
        }
    }
    match_free(match);
}

int main(int count, char **arguments) {
    const Trial trials[] = {TRIAL(secrets_and_coming_dice_change_no_choice_and_no_preview)};
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
