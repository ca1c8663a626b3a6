// Every game says what it is played for, and tells a true story when it is over.
#include "files/load.h"
#include "suite.h"
#include "umpire/epilogue.h"
#include "umpire/lessons.h"

static Umpire *start(const Game *game, uint64_t seed, Player first) {
    return umpire_start(load_copy(game), seed, (Seating){{first, PLAYER_SCRIPTED}});
}

static void expect_scoreboard(const Umpire *umpire, Audience viewers) {
    View view;
    umpire_review(umpire, viewers, &view);
    assert_true(*view.scoreboard.goal && *view.scoreboard.standing);
    assert_true(view.scoreboard.gauges.count > 0);
    EACH (gauge, view.scoreboard.gauges) {
        int statuses = 0;
        EACH (status, view.status) {
            statuses += strcmp(status->name, gauge->status) == 0;
        }
        assert_int_equal(statuses, 1);
    }
    view_free(&view);
}

static void expect_true_roll(const Umpire *umpire, const Epilogue *epilogue) {
    Play play = umpire_play(umpire);
    int harmed[SIDES] = {0};
    EACH (entry, epilogue->roll) {
        assert_true(*entry->fate);
        assert_true(entry->turn == NONE ||
                    (entry->lot != LOT_FIT && entry->turn <= play.state->turn));
        harmed[piece_side(play.game, entry->piece)] += entry->lot != LOT_FIT;
    }
    assert_true(epilogue->roll.count > 0);
    assert_true(play.game->book.set->casualties(&play, 0) == 0 || harmed[0] > 0);
}

static void a_game_has_a_goal_and_an_epilogue(const Game *game, uint64_t seed) {
    Faults faults = {0};
    Umpire *umpire = start(game, seed, PLAYER_SCRIPTED);
    Epilogue epilogue;
    assert_false(umpire_epilogue(umpire, &epilogue, &faults.arena));
    for (int step = 0; umpire_advance(umpire, &faults); step++) {
        if (is_sampled(step)) {
            expect_scoreboard(umpire, step % VIEWERS);
        }
    }
    assert_true(umpire_epilogue(umpire, &epilogue, &faults.arena));
    int winner = umpire->journal.state->winner;
    assert_contains(epilogue.result, winner == NONE ? "draw" : game->sides[winner].name);
    expect_true_roll(umpire, &epilogue);
    assert_in_range(epilogue.turning_points.count, 1, 4);
    int turn = 1;
    EACH (point, epilogue.turning_points) {
        assert_in_range(point->turn, turn, umpire->journal.state->turn);
        assert_true(*point->text);
        turn = point->turn;
    }
    umpire_free(umpire);
    faults_free(&faults);
}

typedef enum Pupil { OBEDIENT, WAYWARD } Pupil;

// Otherwise he plays as the script would, or if he is wayward, takes any choice.
static void take_a_turn(Umpire *umpire, Pupil pupil, Random *random, bool *was_due) {
    View view;
    umpire_review(umpire, side_audience(0), &view);
    Tuition tuition = umpire_tuition(umpire, &view);
    EACH (due, tuition.due) {
        was_due[due->lesson - view.game->scenario->lessons.at] = true;
    }
    Play play = umpire_play(umpire);
    Action action = player_choose(PLAYER_SCRIPTED, &play, umpire->chooser);
    const Choice *example = tuition.due.count > 0 ? tuition.due.at[0].example : NULL;
    if (pupil == WAYWARD) {
        action = player_choose(random_below(random, 2) ? PLAYER_RANDOM : PLAYER_SCRIPTED, &play,
                               umpire->chooser);
    } else if (example) {
        action = example->action;
    }
    Text reply = {0};
    Faults faults = {0};
    assert_true(umpire_command(umpire, command_of_action(view.game, &action, &view.arena), &reply,
                               &faults));
    text_free(&reply);
    faults_free(&faults);
    view_free(&view);
}

static void every_lesson_comes_up_whatever_the_pupil_does(const Game *game, uint64_t seed) {
    enum { GAMES = 12 };
    Random random = {seed, FOR_GUESS};
    for (Pupil pupil = OBEDIENT; pupil <= WAYWARD && game->scenario->lessons.count > 0; pupil++) {
        bool was_due[MOST_LESSONS] = {0};
        for (int number = 0; number < GAMES; number++) {
            Faults faults = {0};
            Umpire *umpire = start(game, seed + (uint64_t)number, PLAYER_HUMAN);
            while (!umpire->journal.state->over) {
                if (!umpire_advance(umpire, &faults)) {
                    take_a_turn(umpire, pupil, &random, was_due);
                }
            }
            umpire_free(umpire);
            faults_free(&faults);
        }
        EACH (lesson, game->scenario->lessons) {
            bool is_owed = pupil == OBEDIENT || !lesson->after;
            if (is_owed && !was_due[lesson - game->scenario->lessons.at]) {
                fail_msg("'%s' is never taught to pupil %d", lesson->title, pupil);
            }
        }
    }
}

int main(int count, char **arguments) {
    const Trial trials[] = {TRIAL(a_game_has_a_goal_and_an_epilogue),
                            TRIAL(every_lesson_comes_up_whatever_the_pupil_does)};
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
