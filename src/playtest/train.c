#include "playtest/train.h"

#include "game/failure.h"
#include "platform/threads.h"
#include "playtest/fitting.h"

#include <stdatomic.h>
#include <stdio.h>

// Games are played a round at a time. The latest are kept, and each step studies a few of those.
enum { GAMES_IN_ROUND = 128, GAMES_KEPT = 8192, GAMES_IN_STEP = 16 };

// Where there are few games, each is studied more often.
enum { TIMES_STUDIED = 4, MOST_TIMES_STUDIED = 16, FEWEST_STUDIES = 150000 };
static const size_t MOST_BYTES_KEPT = 256 << 20;

typedef struct Course {
    const Training *training;
    PlayedGame *games;      // game N is at N % GAMES_KEPT
    int oldest, first, end; // the first that is kept; and those of this round
    size_t bytes_kept;
    atomic_int next;
} Course;

typedef struct Worker {
    Course *course;
    Chooser **choosers; // for each scenario
    char failure[LONGEST_FAILURE];
} Worker;

static PlayedGame *played_of(const Course *course, int number) {
    return &course->games[number % GAMES_KEPT];
}

static void *play_games(void *context) {
    Worker *worker = context;
    Course *course = worker->course;
    const Training *training = course->training;
    int number;
    while ((number = atomic_fetch_add(&course->next, 1)) < course->end) {
        int scenario = number % training->scenarios.count;
        self_play(training->scenarios.at[scenario], worker->choosers[scenario],
                  random_seed_for(training->seed, (uint64_t)number), played_of(course, number));
    }
    snprintf(worker->failure, sizeof worker->failure, "%s", rules_failure() ? rules_failure() : "");
    return NULL;
}

static void forget_oldest(Course *course) {
    PlayedGame *played = played_of(course, course->oldest++);
    course->bytes_kept -= played->size;
    arena_free(&played->arena);
}

static void play_round(Course *course, Worker *workers, int count) {
    course->next = course->first = course->end;
    int games = course->training->games;
    course->end = min_int(course->end + clamp_int(games / 10, 1, GAMES_IN_ROUND), games);
    while (course->end - course->oldest > GAMES_KEPT || course->bytes_kept > MOST_BYTES_KEPT) {
        forget_oldest(course);
    }
    threads_run(play_games, workers, sizeof *workers, count);
    for (int i = 0; i < count; i++) {
        rules_fail(workers[i].failure);
    }
    for (int number = course->first; number < course->end; number++) {
        course->bytes_kept += played_of(course, number)->size;
    }
}

static double squared(double miss) {
    return miss * miss;
}

static void add_misses(const Course *course, Fitting *fitting, Misses *misses) {
    for (int number = course->first; number < course->end; number++) {
        const PlayedGame *played = played_of(course, number);
        double score = (double)played->score / WON;
        EACH (position, played->positions) {
            misses->positions++;
            misses->learned += squared(score - fitting_score(fitting, position));
            misses->by_lead +=
                squared(score - measure_of_side(position, 0, SIDE_LEAD) / (2.0 * FULL));
        }
    }
}

// The steps shrink toward the end, so that the weights settle.
static void study_round(const Course *course, Fitting *fitting, Random *random) {
    const float first_rate = 0.008F;
    float left = 1 - (float)course->first / (float)course->training->games;
    int games = course->training->games;
    int times = clamp_int(FEWEST_STUDIES / games, TIMES_STUDIED, MOST_TIMES_STUDIED);
    int studies = (course->end - course->first) * times;
    for (int i = 1; i <= studies; i++) {
        fitting_study(fitting,
                      played_of(course, random_between(random, course->oldest, course->end - 1)));
        if (i % GAMES_IN_STEP == 0 || i == studies) {
            fitting_step(fitting, first_rate * left);
        }
    }
}

static Worker *workers_new(Course *course, int count, Arena *arena) {
    const Training *training = course->training;
    Worker *workers = ARENA_NEW(arena, Worker, count);
    for (Worker *worker = workers; worker < workers + count; worker++) {
        *worker = (Worker){course, ARENA_NEW(arena, Chooser *, training->scenarios.count)};
        for (int i = 0; i < training->scenarios.count; i++) {
            worker->choosers[i] = chooser_new(training->scenarios.at[i]);
            chooser_use(worker->choosers[i], evaluation_new(training->scenarios.at[i]));
        }
    }
    return workers;
}

Evaluation *train(const Training *training, Misses *misses) {
    Arena arena = {0};
    Evaluation *evaluation = evaluation_new(training->scenarios.at[0]);
    Fitting *fitting = fitting_new(evaluation->layout, training->seed, &arena);
    Course course = {training, ARENA_NEW(&arena, PlayedGame, GAMES_KEPT)};
    int count = threads_count(training->threads, GAMES_IN_ROUND);
    Worker *workers = workers_new(&course, count, &arena);
    Random random = {training->seed, FOR_PLAYER};
    *misses = (Misses){0};
    monitor_begin(training->monitor, "Training", training->games);
    while (course.end < training->games && !rules_failure()) {
        play_round(&course, workers, count);
        if (course.end > training->games - max_int(training->games / 10, 1)) {
            add_misses(&course, fitting, misses);
        }
        study_round(&course, fitting, &random);
        monitor_add(training->monitor, course.end - course.first, true);
    }
    fitting_round_into(fitting, evaluation);
    double positions = misses->positions > 0 ? (double)misses->positions : 1;
    *misses = (Misses){misses->positions, misses->learned / positions, misses->by_lead / positions};

    while (course.oldest < course.end) {
        forget_oldest(&course);
    }
    for (int i = 0; i < count * training->scenarios.count; i++) {
        chooser_free(workers[i % count].choosers[i / count]);
    }
    arena_free(&arena);
    return evaluation;
}
