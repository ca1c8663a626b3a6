#include "umpire/lessons.h"

#include <string.h>

enum { PUPIL = 0 };

// The first step that told him of such an event, or NONE.
static int step_that_told(const Journal *journal, const char *kind) {
    for (int number = 0; number < journal->steps.count; number++) {
        EACH (event, journal->steps.at[number].events) {
            if (strcmp(event->kind, kind) == 0 &&
                audience_includes(event_reach(event), side_audience(PUPIL))) {
                return number;
            }
        }
    }
    return NONE;
}

static bool teaches(const Lesson *lesson, const Game *game, const char *command) {
    size_t length = strcspn(command, " ");
    EACH (verb, lesson->until) {
        const char *name = game->book.set->verbs.at[*verb].name;
        if (strlen(name) == length && strncmp(name, command, length) == 0) {
            return true;
        }
    }
    return lesson->until.count == 0;
}

static bool is_learnt(const Journal *journal, const Lesson *lesson, int since) {
    for (int number = since + 1; number < journal->steps.count; number++) {
        const Step *step = &journal->steps.at[number];
        if (step->side == PUPIL && !step->by_umpire &&
            teaches(lesson, journal->game, step->command)) {
            return true;
        }
    }
    return false;
}

static bool is_for_unit(const Lesson *lesson, const Game *game, const Choice *choice) {
    return lesson->unit != NONE && choice->actor != NONE &&
           game->pieces.at[choice->actor].unit == lesson->unit;
}

// The first that is offered, unless the lesson's unit has one, or the script would take one.
static const Choice *example_of(const Lesson *lesson, const View *view, const Action *advised) {
    const Choice *best = NULL;
    int best_rank = 0;
    EACH (verb, lesson->until) {
        EACH (choice, view->choices) {
            int rank = 1 + 2 * is_for_unit(lesson, view->game, choice) +
                       action_equal(&choice->action, advised);
            if (choice->action.verb == *verb && rank > best_rank) {
                best = choice;
                best_rank = rank;
            }
        }
    }
    return best;
}

static Action advice_of(const Umpire *umpire, const View *view) {
    Play play = umpire_play(umpire);
    bool can_advise = view->has_map && !play.state->over && play.state->to_act == PUPIL;
    return can_advise ? view->game->book.set->script(&play) : action_of(NONE, NONE);
}

Tuition umpire_tuition(const Umpire *umpire, View *view) {
    const Journal *journal = &umpire->journal;
    Tuition tuition = {0};
    if (view->viewers != side_audience(PUPIL) || view->choices.count == 0 ||
        journal->game->scenario->lessons.count == 0) {
        return tuition;
    }
    Action advised = advice_of(umpire, view);
    // Those that answer something that has happened come first.
    for (int answers = true; answers >= false; answers--) {
        EACH (lesson, journal->game->scenario->lessons) {
            int since = lesson->after ? step_that_told(journal, lesson->after) : 0;
            if ((lesson->after != NULL) != answers || since == NONE) {
                continue;
            }
            DueLesson due = {lesson, example_of(lesson, view, &advised)};
            if (is_learnt(journal, lesson, since)) {
                tuition.learnt++;
            } else if (due.example || lesson->until.count == 0) {
                LIST_ADD(&view->arena, tuition.due, due);
            }
        }
    }
    return tuition;
}
