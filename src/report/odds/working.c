#include "report/odds/working.h"

#include "base/field_json.h"
#include "base/json.h"
#include "game/failure.h"
#include "game/log.h"
#include "report/form_json.h"

#include <string.h>

enum {
    MOST_TRIALS = 500,
    MOST_EVENTS_HEARD = 50000,
    MOST_WAYS = 3, // of making a throw that has one name
    MOST_OUTCOMES = 6,
};

// A throw or a sum, and what came of it.
typedef struct Step {
    const Event *event;
    Strings outcomes;
} Step;

typedef LIST(Step) Steps;

static const char *name_of(const Event *event) {
    return event->label ? event->label : event->text;
}

static bool is_made_alike(const Event *a, const Event *b) {
    bool is_alike = a->needed == b->needed && a->modifier == b->modifier &&
                    a->terms.count == b->terms.count &&
                    strcmp(spell_handful(a->dice).text, spell_handful(b->dice).text) == 0;
    for (int i = 0; is_alike && i < a->terms.count; i++) {
        is_alike = a->terms.at[i].amount == b->terms.at[i].amount &&
                   strcmp(a->terms.at[i].reason, b->terms.at[i].reason) == 0;
    }
    return is_alike;
}

// A new step goes beside its namesakes, or else at `next`. NONE if it has too many of them.
static int place_step(Steps *steps, const Event *event, int next, Arena *arena) {
    int namesakes = 0;
    for (int i = 0; i < steps->count; i++) {
        if (strcmp(name_of(steps->at[i].event), name_of(event)) != 0) {
            continue;
        }
        if (is_made_alike(steps->at[i].event, event)) {
            return i;
        }
        namesakes++;
        next = i + 1;
    }
    if (namesakes == MOST_WAYS) {
        return NONE;
    }
    LIST_ADD(arena, *steps, (Step){0});
    memmove(&steps->at[next + 1], &steps->at[next],
            sizeof(Step) * (size_t)(steps->count - 1 - next));
    steps->at[next] = (Step){event};
    return next;
}

// One that rests on a ruling or a house rule is given more room than the others.
static void note_outcome(Step *step, const char *outcome, Arena *arena) {
    EACH (known, step->outcomes) {
        if (strcmp(*known, outcome) == 0) {
            return;
        }
    }
    bool is_marked =
        strstr(outcome, source_mark(SOURCE_RULING)) || strstr(outcome, source_mark(SOURCE_HOUSE));
    if (step->outcomes.count < (is_marked ? 3 * MOST_OUTCOMES : MOST_OUTCOMES)) {
        LIST_ADD(arena, step->outcomes, outcome);
    }
}

static json_t *working_step_to_json(const Step *step, const Catalog *catalog) {
    return JSON_OBJECT({"event", record_to_brief_json(&event_record, step->event, catalog)},
                       {"outcomes", strings_to_json(step->outcomes)});
}

json_t *working_to_json(const Procedure *procedure, const Variation *variation,
                        const Rulebook *book) {
    const Variant *first = &variation->variants.at[0];
    Arena arena = {0};
    Steps steps = {0};
    int trials = 0;
    for (int heard = 0; trials < MOST_TRIALS && heard < MOST_EVENTS_HEARD && !rules_failure();) {
        ProcedureCall call = {procedure, book->values, first->input,
                              arena_zeroed(&arena, 1, procedure->result->size)};
        Dice dice = dice_seeded((uint64_t)trials++);
        Log log = {&arena, book};
        log_listen(&log, &dice);
        procedure_call(&dice, &call);
        int next = 0;
        EACH (event, log.events) {
            int place = place_step(&steps, event, next, &arena);
            if (place != NONE && event->outcome) {
                note_outcome(&steps.at[place], event->outcome, &arena);
            }
            next = max_int(next, place + 1);
        }
        heard += log.events.count;
    }
    const char *variant = variation->varied
                              ? arena_format(&arena, "%s %s", variation->varied->name, first->value)
                              : NULL;
    json_t *working =
        JSON_OBJECT({"trials", json_integer(trials)}, {"variant", json_text_if_any(variant)},
                    {"steps", JSON_LIST(step, steps, working_step_to_json(step, &book->catalog))});
    arena_free(&arena);
    return working;
}
