#include "game/log.h"

#include <string.h>

static const char *const goal_words[] = {"none", "at_most", "at_least", NULL};

static const Field term_fields[] = {
    FIELD(Term, amount, AS_ANY_INT),
    FIELD(Term, reason, AS_TEXT),
    FIELD(Term, rule, AS_TEXT, .optional = true),
    FIELD(Term, source, AS_WORD(source_words), .optional = true),
};
static const Record term_record = RECORD(Term, term_fields);

#define AS_TOTAL AS_INT(-100000000, 100000000), .optional = true
static const Field event_fields[] = {
    FIELD(Event, kind, AS_TEXT),
    FIELD(Event, text, AS_TEXT),
    FIELD(Event, audience, AS_INT(UMPIRE_ONLY, EVERYONE)),
    FIELD(Event, outline, AS_TEXT, .optional = true),
    FIELD(Event, side, AS_NAME(SPACE_SIDE), .optional = true),
    FIELD(Event, actor, AS_INT(0, INT_MAX), .optional = true),
    FIELD(Event, target, AS_INT(0, INT_MAX), .optional = true),
    FIELD(Event, from, AS_POINT, .optional = true),
    FIELD(Event, to, AS_POINT, .optional = true),
    FIELD(Event, caption, AS_TEXT, .optional = true),
    FIELD(Event, radius, AS_LENGTH(0, INT_MAX), .optional = true),
    FIELD(Event, width, AS_LENGTH(0, INT_MAX), .optional = true),
    FIELD(Event, depth, AS_LENGTH(0, INT_MAX), .optional = true),
    LIST_FIELD(Event, terms, 1000, AS_RECORD(&term_record), .optional = true),
    FIELD(Event, label, AS_TEXT, .optional = true),
    FIELD(Event, dice, AS_DICE, .optional = true),
    LIST_FIELD(Event, faces, MOST_DICE_IN_HANDFUL, AS_TOTAL),
    FIELD(Event, keep, AS_INT(1, MOST_DICE_IN_HANDFUL), .optional = true),
    FIELD(Event, total, AS_TOTAL),
    FIELD(Event, modifier, AS_TOTAL),
    FIELD(Event, goal, AS_WORD(goal_words), .optional = true),
    FIELD(Event, needed, AS_TOTAL),
    FIELD(Event, passed, AS_BOOL, .optional = true),
    FIELD(Event, typed, AS_BOOL, .optional = true),
    FIELD(Event, outcome, AS_TEXT, .optional = true),
};
const Record event_record = RECORD(Event, event_fields);

const char *source_mark(int source) {
    return source == SOURCE_RULING ? " [R]" : source == SOURCE_HOUSE ? " [H]" : "";
}

Event event_of_kind(const char *kind, const char *text) {
    Event event = {kind, text, EVERYONE};
    event.from = event.to = (Point){NONE, NONE};
    event.side = event.actor = event.target = event.keep = event.total = event.modifier = NONE;
    event.goal = event.needed = event.passed = event.typed = NONE;
    event.radius = event.width = event.depth = NONE;
    return event;
}

bool event_for(const Event *event, Audience viewers, Event *told) {
    *told = *event;
    told->outline = NULL;
    if (event->outline && !event_is_seen_by(event, viewers)) {
        told->text = event->outline;
        told->caption = NULL;
        told->radius = told->width = told->depth = NONE;
        told->terms.count = 0;
        told->to = told->from = (Point){NONE, NONE};
        told->target = told->modifier = told->goal = told->needed = told->passed = NONE;
    }
    return audience_includes(event_reach(event), viewers);
}

Event *log_add(Log *log, Audience audience, const char *kind, int actor, const char *format, ...) {
    Event event = event_of_kind(kind, NULL);
    event.audience = audience;
    event.actor = actor;
    event.side = actor != NONE ? piece_side(log->game, actor) : NONE;
    va_list arguments;
    va_start(arguments, format);
    event.text = arena_vformat(log->arena, format, arguments);
    va_end(arguments);
    LIST_ADD(log->arena, log->events, event);
    return &log->events.at[log->events.count - 1];
}

static int thrower_of(const Log *log, const Dice *dice) {
    return log->game && dice->thrower != UMPIRE ? dice->thrower : NONE;
}

static void word_subject(const Log *log, const Dice *dice, const char *label, Text *out) {
    if (thrower_of(log, dice) != NONE) {
        text_add(out, "%s, %s", piece_name(log->game, dice->thrower), label);
    } else {
        bool is_lower = *label >= 'a' && *label <= 'z' && label[1] > '9';
        text_add(out, "%.*s%s", is_lower, (char[]){(char)(*label - 'a' + 'A'), 0},
                 label + is_lower);
    }
}

// "30 +25 for 5 men -10 cover", or with `all_signed`, " +1 vehicle -2 pinned". Returns their sum.
static int word_terms(const Log *log, bool all_signed, Text *out) {
    int sum = 0;
    EACH (term, log->terms) {
        bool is_signed = all_signed || term > log->terms.at;
        text_add(out, is_signed ? " %+d" : "%d", term->amount);
        text_add(out, "%s%s%s", *term->reason ? " " : "", term->reason, source_mark(term->source));
        sum += term->amount;
    }
    return sum;
}

static void word_chance(const Log *log, int chance, Text *out) {
    int sum = word_terms(log, false, out);
    if (log->terms.count != 1 || sum != chance) {
        text_add(out, "%s%d", log->terms.count > 0 ? " = " : "", chance);
    }
}

static void word_modifier(const Log *log, int modifier, Text *out) {
    int unexplained = modifier - word_terms(log, true, out);
    if (unexplained != 0) {
        text_add(out, " %+d", unexplained);
    }
}

static void word_faces(const Throw *asked, const Faces *faces, Text *out) {
    if (faces->shown.count == 0 && asked->each_needs > 0) {
        text_add(out, "a handful");
        return;
    }
    if (faces->shown.count < 2) {
        text_add(out, "%d", faces->total);
        return;
    }
    EACH (face, faces->shown) {
        text_add(out, "%s%d",
                 face == faces->shown.at            ? ""
                 : asked->keep || asked->each_needs ? ", "
                                                    : "+",
                 *face);
    }
    if (asked->keep > 0) {
        text_add(out, ", of which the best %d make %d", asked->keep, faces->total);
    }
}

// " (6d6, each needing 5, with -1 for cover)".
static void word_pool(const Log *log, const Throw *asked, Text *out) {
    text_add(out, " (%s, each needing %d%s", spell_handful(asked->handful).text, asked->each_needs,
             log->terms.count > 0 ? ", with" : "");
    word_terms(log, true, out);
    text_add(out, ")");
}

static void word_throw(const Log *log, const Throw *asked, const Faces *faces, Text *out) {
    if (asked->each_needs > 0) {
        word_pool(log, asked, out);
        text_add(out, ": threw ");
        word_faces(asked, faces, out);
        return;
    }
    if (is_a_verdict(asked, faces)) {
        text_add(out, " (%s against d%d)", spell_handful(asked->handful).text, asked->to_beat);
        return;
    }
    if (asked->goal == GOAL_AT_MOST) {
        text_add(out, ": %s", log->terms.count < 2 ? "needs " : "");
        word_chance(log, asked->target, out);
        text_add(out, "; threw ");
        word_faces(asked, faces, out);
        return;
    }
    text_add(out, " (%s): threw ", spell_handful(asked->handful).text);
    word_faces(asked, faces, out);
    if (asked->handful.plus != 0) {
        text_add(out, " %+d", asked->handful.plus);
    }
    word_modifier(log, asked->modifier, out);
    bool is_a_sum = faces->shown.count > 1 && asked->keep == 0;
    if (is_a_sum || log->terms.count > 0 || throw_addition(asked) != 0) {
        text_add(out, " = %d", faces->total + throw_addition(asked));
    }
    if (asked->goal == GOAL_AT_LEAST) {
        text_add(out, ", needing %d", asked->target);
    }
}

void log_word_request(const Log *log, const Dice *dice, const Throw *asked, Audience viewers,
                      Text *out) {
    Handful bare = asked->handful;
    bare.plus = 0;
    bool shows_working = !(dice->kept_from_working & viewers);
    word_subject(log, dice, asked->label, out);
    if (shows_working && asked->each_needs > 0) {
        word_pool(log, asked, out);
    } else if (shows_working && log->terms.count > (asked->goal == GOAL_AT_MOST)) {
        text_add(out, " (");
        if (asked->goal == GOAL_AT_MOST) {
            word_chance(log, asked->target, out);
        } else {
            text_add(out, "%s", spell_handful(asked->handful).text);
            word_modifier(log, asked->modifier, out);
        }
        text_add(out, ")");
    }
    text_add(out, ": ");
    if (shows_working && asked->goal != GOAL_NONE) {
        text_add(out, "%d or %s on ", asked->target - throw_addition(asked),
                 asked->goal == GOAL_AT_MOST ? "less" : "more");
    }
    text_add(out, "%s", spell_handful(bare).text);
    if (asked->keep > 0) {
        text_add(out, ", keeping the best %d", asked->keep);
    }
    if (asked->to_beat > 0) {
        text_add(out, ", to beat a d%d", asked->to_beat);
    }
}

static Event *add_working(Log *log, const Dice *dice, const char *kind, const char *label,
                          Text *text) {
    Event *event = log_add(log, dice->audience & ~dice->kept_from_working, kind,
                           thrower_of(log, dice), "%s", text_string(text));
    text_free(text);
    event->label = arena_string(log->arena, label);
    event->terms.at = log->terms.at;
    event->terms.count = log->terms.count;
    log->terms.at = NULL;
    log->terms.count = 0;
    log->last_throw = log->events.count;
    return event;
}

// The value may be from any edition, since an event may have set some in this very step.
static const Bound *place_of_value(const Log *log, const void *rule) {
    const Bound *place = rule ? rulebook_place(log->book, rule) : NULL;
    for (int i = 1; rule && !place && log->game && i < log->game->editions.count; i++) {
        place = rulebook_place(log->game->editions.at[i].book, rule);
    }
    return place;
}

static void hear_term(Dice *dice, int amount, const void *rule, const char *reason) {
    Log *log = dice->listener_data;
    const Bound *place = place_of_value(log, rule);
    if (amount != 0 || log->terms.count == 0 || (place && place->source == SOURCE_HOUSE)) {
        Term term = {amount, arena_string(log->arena, reason), place ? place->path : NULL,
                     place ? (int)place->source : NONE};
        LIST_ADD(log->arena, log->terms, term);
    }
}

static void hear_sum(Dice *dice, const char *label) {
    Log *log = dice->listener_data;
    Text text = {0};
    word_subject(log, dice, label, &text);
    text_add(&text, ": ");
    int sum = word_terms(log, false, &text);
    if (log->terms.count != 1) {
        text_add(&text, "%s%d", log->terms.count > 0 ? " = " : "", sum);
    }
    add_working(log, dice, "working", label, &text)->total = sum;
}

static void hear_throw(Dice *dice, const Throw *asked, const Faces *faces) {
    Log *log = dice->listener_data;
    int total = faces->total + throw_addition(asked);
    bool passed = asked->goal == GOAL_AT_MOST ? total <= asked->target : total >= asked->target;
    Text text = {0};
    word_subject(log, dice, asked->label, &text);
    word_throw(log, asked, faces, &text);
    const char *outcome = asked->goal == GOAL_NONE ? NULL : passed ? "yes" : "no";
    text_add(&text, "%s%s", outcome ? ": " : "", outcome ? outcome : "");

    Event *event = add_working(log, dice, "throw", asked->label, &text);
    if (dice->audience == EVERYONE && dice->kept_from_working) {
        word_subject(log, dice, asked->label, &text);
        text_add(&text, ": threw ");
        word_faces(asked, faces, &text);
        text_add(&text, "%s%s", outcome ? ": " : "", outcome ? outcome : "");
        event->outline = text_finish(&text, log->arena);
    }
    event->dice = asked->handful;
    event->faces.count = faces->shown.count;
    event->faces.at =
        arena_copy(log->arena, faces->shown.at, sizeof(int) * (size_t)faces->shown.count);
    event->keep = asked->keep > 0 ? asked->keep : NONE;
    event->total =
        faces->shown.count == 0 && (asked->each_needs || asked->to_beat) ? NONE : faces->total;
    event->modifier = asked->modifier;
    event->typed = faces->typed;
    event->outcome = outcome;
    if (asked->goal != GOAL_NONE) {
        event->goal = (int)asked->goal;
        event->needed = asked->target;
        event->passed = passed;
    }
}

// The text, ending with this outcome in place of the event's own.
static const char *with_outcome(Log *log, const Event *event, const char *text,
                                const char *outcome) {
    size_t kept = strlen(text) - (event->outcome ? strlen(event->outcome) + 2 : 0);
    return arena_format(log->arena, "%.*s: %s", (int)kept, text, outcome);
}

static void hear_outcome(Dice *dice, const void *rule, const char *words) {
    Log *log = dice->listener_data;
    const Bound *place = place_of_value(log, rule);
    const char *mark = source_mark(place ? (int)place->source : NONE);
    if (log->last_throw == 0) {
        log_add(log, dice->audience, "working", thrower_of(log, dice), "%s%s", words, mark);
        return;
    }
    Event *event = &log->events.at[log->last_throw - 1];
    const char *outcome = arena_format(log->arena, "%s%s", words, mark);
    event->text = with_outcome(log, event, event->text, outcome);
    event->outline = event->outline ? with_outcome(log, event, event->outline, outcome) : NULL;
    event->outcome = outcome;
    log->last_throw = 0;
}

void log_listen(Log *log, Dice *dice) {
    static const DiceListener listener = {hear_term, hear_sum, hear_throw, hear_outcome};
    dice->listener = &listener;
    dice->listener_data = log;
}
