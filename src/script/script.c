// The rule set that a Lua file makes.
#include "script/api/api.h"
#include "script/chapters.h"

#include <stdlib.h>
#include <string.h>

static const char *const endings[] = {"beaten", "time", "deadline", "left", "won", "error", NULL};
static const char *const triggers[] = {NULL};
static const char *const fixed_values[] = {"turns", "types", "terrain", NULL};

static void hold(const RuleSet *set, int change) {
    Script *script = (Script *)set;
    if (atomic_fetch_add(&script->holders, change) + change == 0) {
        interpreters_free(script);
        arena_free(&script->arena);
        free(script);
    }
}

const RuleSet *script_hold(const RuleSet *set) {
    if (set && set->hold) {
        set->hold(set, 1);
    }
    return set;
}

void script_release(const RuleSet *set) {
    if (set && set->hold) {
        set->hold(set, -1);
    }
}

int script_action_count(const RuleSet *set) {
    return wait_verb(script_of(set));
}

Origin script_origin(const RuleSet *set, int verb) {
    const Script *script = script_of(set);
    return (Origin){script->source.name, verb != NONE ? script->actions.at[verb].line : 0};
}

static const RuleSet any_script = {
    .clock = "turn",
    .revision = 1,
    .triggers = triggers,
    .fixed_values = fixed_values,
    .endings = endings,
    .starter = "sides:\n"
               "- {name: Blue, edge: south, pieces: [{name: Blue leader}]}\n"
               "- {name: Red, edge: north, pieces: [{name: Red leader}]}\n",
    .roster = "pieces",
    .skirmish = &script_skirmish,
    .hold = hold,
    .terrain_kinds = script_terrain_kinds,
    .prepare = script_prepare,
    .begin = script_begin,
    .arrive = script_arrive,
    .prompt = script_prompt,
    .offer = script_offer,
    .view = script_view,
    .casualties = script_casualties,
    .story = &script_story,
    .script = script_choose,
    .propose = script_propose,
    .lead = script_lead,
    .action_time = 400,
    .give_turn = script_give_turn,
    .adjusted = script_adjusted,
    .sayings = script_sayings,
    .redact = script_redact,
    .guess = script_guess,
    .validate = script_validate,
};

typedef struct Heading {
    const char *id, *title, *credit;
    bool facing, hiding;
} Heading;

static const Field heading_fields[] = {
    FIELD(Heading, id, AS_TEXT, .help = "one word, such as \"picket\""),
    FIELD(Heading, title, AS_TEXT, .optional = true),
    FIELD(Heading, credit, AS_TEXT, .fallback = "unsigned"),
    FIELD(Heading, facing, AS_BOOL),
    FIELD(Heading, hiding, AS_BOOL),
    {"turns", AS_RECORD(&(const Record){0})}, // it is taken out first, to be a value
};
static const Record heading_record = RECORD(Heading, heading_fields);

static void declare_heading(Script *script, const Node *node, Binder *binder) {
    Heading heading;
    bind_record(binder, &heading_record, node, &heading, "");
    if (heading.id && !is_plain_name(heading.id)) {
        bind_fault(binder, &heading.id, "id: " PLAIN_NAME_RULE);
    }
    script->set.id = heading.id ? heading.id : "rules";
    script->set.title = heading.title ? heading.title : script->set.id;
    script->set.credit = heading.credit;
    script->has_facing = heading.facing;
    script->has_hiding = heading.hiding;
}

// The values are bound once here, so that their faults are the file's and not a scenario's.
static void check_values(Script *script, Faults *faults) {
    Rulebook book;
    rulebook_init(&book, &script->set);
    rulebook_bind(&book, script_values(&script->set, &book.arena), faults);
    rulebook_free(&book);
}

static void assemble(Script *script, const Declarations *declared, Faults *faults) {
    static const char *const side_keys[] = {"name",   "edge",  "zone",  "briefing", "pieces",
                                            "points", "enemy", "score", "win",      NULL};
    int errors = faults->errors;
    Catalog catalog = {&script->arena};
    Declaring declaring = {&script->source,
                           {&script->arena, &catalog, faults, .keep_places = true}};
    script->piece =
        declare_traits(&declaring, declared->piece, MOST_TRAITS, piece_keys(&script->arena));
    script->side = declare_traits(&declaring, declared->side, MOST_TRAITS, side_keys);
    script->men = NONE;
    for (int i = 0; i < script->piece.record.count; i++) {
        script->men = script->piece.meanings[i].shows == SHOWS_MEN ? i : script->men;
        script->weighs_traits |= script->piece.meanings[i].worth != NONE;
    }
    script_describe_values(script, declared, &declaring);
    declare_heading(script, declared->rules, &declaring.binder);
    script_declare_procedures(script, declared->procedures, &declaring);
    script_declare_actions(script, declared->actions, &declaring);
    script_declare_sequence(script, declared->sequence, &declaring);
    script_describe_scenario(script);
    script_describe_display(script);
    if (faults->errors == errors) {
        check_values(script, faults);
    }
}

const RuleSet *script_load(const char *name, const char *text, Faults *faults) {
    if (strlen(text) > LARGEST_SCRIPT) {
        fault_at(faults, (Origin){name}, "a rule file may be at most 1 MB");
        return NULL;
    }
    int errors = faults->errors;
    Script *script = memory_zeroed(1, sizeof *script);
    script->set = any_script;
    script->holders = 1;
    script->source = source_read(name, text, &script->arena);
    script->set.source = script->source.text;
    Declarations declared = {0};
    if (!word_is_printable(script->source.text)) {
        fault_at(faults, (Origin){name}, "a rule file must be plain text, in UTF-8");
    } else if (interpreter_read(script, &declared, faults) && faults->errors == errors) {
        assemble(script, &declared, faults);
    }
    if (faults->errors > errors) {
        faults_sort(faults);
        script_release(&script->set);
        return NULL;
    }
    return &script->set;
}
