// A file's procedures, actions and turn sequence, from the tables that declare them.
#include "base/field_text.h"
#include "script/api/api.h"
#include "script/chapters.h"
#include "skirmish/departures.h"
#include "skirmish/tasks.h"

#include <string.h>

// Functions are bound as text, and then looked up.
static Function function_named(const Binder *binder, const char *const *text) {
    Function function = NONE;
    if (*text && (strncmp(*text, FUNCTION_WORD, strlen(FUNCTION_WORD)) != 0 ||
                  !parse_int(*text + strlen(FUNCTION_WORD), &function))) {
        bind_fault(binder, text, "%s: expected a function", bound_at(binder, text)->path);
    }
    return function;
}

static bool has_room(const Node *named, int most, const char *what, Faults *faults) {
    return named->children.count <= most || fault_at(faults, named->children.at[most]->origin,
                                                     "there may be at most %d %s", most, what);
}

// Procedures

typedef struct ProcedurePlan {
    const char *help, *throw;
} ProcedurePlan;

static const Field procedure_fields[] = {
    FIELD(ProcedurePlan, help, AS_TEXT, .optional = true),
    FIELD(ProcedurePlan, throw, AS_TEXT, .help = "the function that throws the dice"),
    {"input", AS_RECORD(&(const Record){0})}, // these two are taken out first
    {"result", AS_RECORD(&(const Record){0})},
};
static const Record procedure_record = RECORD(ProcedurePlan, procedure_fields);

static void declare_procedure(Script *script, Node *node, ScriptProcedure *made,
                              Declaring *declaring) {
    Binder *binder = &declaring->binder;
    *made = (ScriptProcedure){.script = script, .name = node->key};
    made->input = declare_traits(declaring, node_take(node, "input"), MOST_TRAITS, NULL);
    made->result = declare_traits(declaring, node_take(node, "result"), MOST_RESULTS, NULL);
    ProcedurePlan plan;
    bind_record(binder, &procedure_record, node, &plan, node->key);
    if (made->result.record.count == 0) {
        fault_at(binder->faults, node->origin,
                 "%s: say what it gives, as in result = { hit = false }", node->key);
    }
    made->throw = function_named(binder, &plan.throw);
    bool has_input = made->input.record.count > 0;
    made->procedure = (Procedure){arena_format(binder->arena, "%s.%s", script->set.id, node->key),
                                  plan.help ? plan.help : node->key,
                                  has_input ? "" : NULL,
                                  has_input ? &made->input.record : NULL,
                                  &made->result.record,
                                  script_run_procedure};
}

// The chance of a number above 0, of `true`, or of any word but the first.
static const OddsPhrase *odds_phrases(Script *script) {
    LIST(OddsPhrase) phrases = {0};
    EACH (each, script->procedures) {
        for (int i = 0; i < each->result.record.count; i++) {
            OddsPhrase phrase = {&each->procedure, each->result.record.fields[i].name, 1, INT_MAX,
                                 each->result.meanings[i].odds};
            if (phrase.words) {
                LIST_ADD(&script->arena, phrases, phrase);
            }
        }
    }
    LIST_ADD(&script->arena, phrases, (OddsPhrase)TASK_ODDS);
    LIST_ADD(&script->arena, phrases, (OddsPhrase){0});
    return phrases.at;
}

void script_declare_procedures(Script *script, const Node *procedures, Declaring *declaring) {
    if (!has_room(procedures, MOST_PROCEDURES, "procedures", declaring->binder.faults)) {
        return;
    }
    int count = script->procedures.count = procedures->children.count;
    script->procedures.at = ARENA_NEW(&script->arena, ScriptProcedure, count);
    const Procedure **listed = ARENA_NEW(&script->arena, const Procedure *, count + 1);
    for (int i = 0; i < count; i++) {
        declare_procedure(script, procedures->children.at[i], &script->procedures.at[i], declaring);
        listed[i] = &script->procedures.at[i].procedure;
    }
    script->set.procedures = listed;
    script->display.odds = odds_phrases(script);
}

// Actions

typedef struct ActionPlan {
    const char *help, *says, *check, *apply;
    int kind, target, cost;
    Strings options;
} ActionPlan;

static const char *const target_words[] = {"none", "enemy", "friend", "prize", "place", NULL};
static const Field action_fields[] = {
    FIELD(ActionPlan, help, AS_TEXT, .optional = true),
    FIELD(ActionPlan, says, AS_TEXT, .optional = true),
    FIELD(ActionPlan, kind, AS_WORD(verb_kind_words), .fallback = "other"),
    FIELD(ActionPlan, target, AS_WORD(target_words), .fallback = "none"),
    FIELD(ActionPlan, cost, AS_INT(0, MOST_ACTION_POINTS), .fallback = "1"),
    LIST_FIELD(ActionPlan, options, 8, AS_TEXT, .optional = true),
    FIELD(ActionPlan, check, AS_TEXT, .optional = true),
    FIELD(ActionPlan, apply, AS_TEXT, .help = "the function that carries it out"),
};
static const Record action_record = RECORD(ActionPlan, action_fields);

// The umpire's and the console's own. A test holds this to their lists.
const char *const script_reserved_commands[] = {
    "activate", "again",   "allow", "auto", "briefing", "cant",   "choices",
    "correct",  "deny",    "force", "help", "hint",     "log",    "manual",
    "map",      "play",    "quit",  "redo", "rewind",   "roster", "set",
    "skip",     "terrain", "undo",  "wait", "work",     "depart", NULL};

#define ACTOR ARGUMENT("piece", actor, AS_NAME(SPACE_PIECE))
static const Field waiting[] = {ACTOR};
static const Field working[] = {ACTOR, WORK_ARGUMENTS};
static const Field departing[] = {ACTOR, DEPART_ARGUMENTS};
static const Verb built_in[] = {
    [BUILT_IN_WAIT] = {"wait", "do nothing more with this piece for now", "wait 1", TAKES(waiting),
                       script_check, script_apply},
    [BUILT_IN_WORK] = {"work", WORK_HELP, "work 1", TAKES(working), script_check, script_apply},
    [BUILT_IN_DEPART] = {"depart", DEPART_HELP, "depart 1", TAKES(departing), script_check,
                         script_apply},
};

static const Field place_arguments[] = {
    ARGUMENT("direction", option, AS_WORD(heading_words), .optional = true),
    ARGUMENT("point", to, AS_POINT, .optional = true),
    ARGUMENT("feature", feature, AS_NAME(SPACE_TERRAIN), .optional = true),
    ARGUMENT("other", target, AS_NAME(SPACE_PIECE), .optional = true),
};

static const char *help_with_options(const ScriptAction *action, const char *help, Arena *arena) {
    Text text = {0};
    text_add(&text, "%s%s", help && *help ? help : word_aloud(action->name).text,
             action->options.count > 0 ? ": " : "");
    for (int i = 0; i < action->options.count; i++) {
        text_list_joint(&text, i, action->options.count, "or");
        text_add(&text, "%s", action->options.at[i]);
    }
    return text_finish(&text, arena);
}

static Verb verb_of(const ScriptAction *action, const char *help, Arena *arena) {
    static const char *const examples[] = {"", " 2", " 2", " 3", " 12,30"};
    LIST(Field) arguments = {0};
    LIST_ADD(arena, arguments, (Field)ACTOR);
    if (action->options.count > 0) {
        LIST_ADD(arena, arguments, (Field)ARGUMENT("option", manner, AS_WORD(action->options.at)));
    }
    for (int i = 0; action->target == TARGET_PLACE && i < COUNT_OF(place_arguments); i++) {
        LIST_ADD(arena, arguments, place_arguments[i]);
    }
    if (action->target != TARGET_PLACE && action->target != TARGET_NONE) {
        LIST_ADD(arena, arguments,
                 (Field)ARGUMENT(target_words[action->target], target, AS_NAME(SPACE_PIECE)));
    }
    const char *example = arena_format(
        arena, "%s 1%s%s%s", action->name, action->options.count > 0 ? " " : "",
        action->options.count > 0 ? action->options.at[0] : "", examples[action->target]);
    return (Verb){action->name,    help_with_options(action, help, arena),
                  example,         arguments.at,
                  arguments.count, script_check,
                  script_apply,    action->kind};
}

static ScriptAction declare_action(const Node *node, const char **help, Binder *binder) {
    ActionPlan plan;
    if (!bind_record(binder, &action_record, node, &plan, node->key)) {
        return (ScriptAction){node->key};
    }
    if (word_find(script_reserved_commands, node->key) != NONE) {
        fault_at(binder->faults, node->origin, "'%s' is already a command; choose another name",
                 node->key);
    }
    LIST_ADD(binder->arena, plan.options, NULL);
    plan.options.count--;
    *help = plan.help;
    return (ScriptAction){node->key,
                          plan.says,
                          plan.kind,
                          plan.target,
                          plan.cost,
                          plan.options,
                          function_named(binder, &plan.check),
                          function_named(binder, &plan.apply),
                          node->origin.line};
}

// A file may give `work` or `depart` a check, and nothing else. This takes it out of `actions`.
static ScriptAction declare_built_in(int index, Node *actions, Binder *binder) {
    static const Field fields[] = {
        FIELD(ActionPlan, check, AS_TEXT, .help = "the function that may refuse it"),
    };
    ScriptAction action = {built_in[index].name, .check = NONE, .apply = NONE};
    const Node *node = index != BUILT_IN_WAIT ? node_take(actions, action.name) : NULL;
    ActionPlan plan;
    if (node &&
        bind_record(binder, &(Record)RECORD(ActionPlan, fields), node, &plan, action.name)) {
        action.check = function_named(binder, &plan.check);
        action.line = node->origin.line;
    }
    return action;
}

void script_declare_actions(Script *script, Node *actions, Declaring *declaring) {
    Arena *arena = &script->arena;
    Faults *faults = declaring->binder.faults;
    ScriptAction usual[BUILT_IN_ACTIONS];
    for (int i = 0; i < BUILT_IN_ACTIONS; i++) {
        usual[i] = declare_built_in(i, actions, &declaring->binder);
    }
    if (actions->children.count == 0) {
        fault_at(faults, actions->origin, "there is nothing to do; declare a game.action");
    }
    if (!has_room(actions, MOST_ACTIONS, "actions", faults)) {
        return;
    }
    LIST(Verb) verbs = {0};
    EACH (node, actions->children) {
        const char *help = NULL;
        ScriptAction action = declare_action(*node, &help, &declaring->binder);
        LIST_ADD(arena, script->actions, action);
        LIST_ADD(arena, verbs, verb_of(&action, help, arena));
        script->has_prizes |= action.target == TARGET_PRIZE;
    }
    for (int i = 0; i < BUILT_IN_ACTIONS; i++) {
        LIST_ADD(arena, script->actions, usual[i]);
        LIST_ADD(arena, verbs, built_in[i]);
    }
    script->set.verbs = (Verbs){verbs.at, verbs.count};
}

// The sequence

typedef struct PhasePlan {
    const char *name, *run, *who, *before, *after;
    int order, actions;
    bool together;
    LIST(int) allow;
} PhasePlan;

#define SPACE_ACTION "action"

static const char *const order_words[] = {"sides", "alternate", "bag", NULL};
static const Field phase_fields[] = {
    FIELD(PhasePlan, name, AS_TEXT, .optional = true),
    FIELD(PhasePlan, run, AS_TEXT, .optional = true),
    FIELD(PhasePlan, order, AS_WORD(order_words), .optional = true),
    FIELD(PhasePlan, actions, AS_INT(1, MOST_ACTION_POINTS), .fallback = "1"),
    FIELD(PhasePlan, together, AS_BOOL),
    LIST_FIELD(PhasePlan, allow, MOST_ACTIONS, AS_NAME(SPACE_ACTION), .optional = true),
    FIELD(PhasePlan, who, AS_TEXT, .optional = true),
    FIELD(PhasePlan, before, AS_TEXT, .optional = true),
    FIELD(PhasePlan, after, AS_TEXT, .optional = true),
};
static const Record phase_record = RECORD(PhasePlan, phase_fields);

static Phase declare_phase(const Script *script, const Node *node, Binder *binder) {
    PhasePlan plan;
    if (!bind_record(binder, &phase_record, node, &plan, "phase")) {
        return (Phase){0};
    }
    if ((plan.run != NULL) == (plan.order != NONE)) {
        fault_at(binder->faults, node->origin,
                 "a phase has either an `order` in which the pieces act, or a function to `run`");
    }
    uint64_t allowed = plan.allow.count > 0 ? (uint64_t)1 << wait_verb(script) : UINT64_MAX;
    EACH (action, plan.allow) {
        // Whoever may move may also work at a task, or leave.
        bool moves = script->actions.at[*action].kind == KIND_MOVE;
        allowed |= (uint64_t)1 << *action | (moves ? UINT64_MAX << wait_verb(script) : 0);
    }
    return (Phase){plan.name,
                   function_named(binder, &plan.run),
                   plan.run ? ORDER_SIDES : (Order)plan.order,
                   plan.actions,
                   plan.together,
                   allowed,
                   function_named(binder, &plan.who),
                   function_named(binder, &plan.before),
                   function_named(binder, &plan.after)};
}

void script_declare_sequence(Script *script, const Node *sequence, Declaring *declaring) {
    static const Field fields[] = {{"each_side", AS_BOOL, .size = sizeof(bool)}};
    Binder *binder = &declaring->binder;
    if (!sequence) {
        fault_at(binder->faults, (Origin){script->source.name},
                 "say how a turn goes, as in game.sequence { { order = \"alternate\" } }");
        return;
    }
    EACH (action, script->actions) {
        catalog_add(binder->catalog, SPACE_ACTION, action->name, NULL);
    }
    const Node *phases = listed_part(sequence, binder->arena);
    if (phases->children.count == 0) {
        fault_at(binder->faults, sequence->origin,
                 "a sequence is a list of phases, each in its own braces: { { order = \"bag\" } }");
        return;
    }
    bind_record(binder, &(Record)RECORD(bool, fields), keyed_part(sequence, binder->arena),
                &script->each_side, "sequence");
    if (!has_room(phases, MOST_PHASES, "phases", binder->faults)) {
        return;
    }
    bool anyone_acts = false;
    EACH (node, phases->children) {
        Phase phase = declare_phase(script, *node, binder);
        LIST_ADD(&script->arena, script->phases, phase);
        anyone_acts |= phase.run <= 0;
    }
    if (!anyone_acts) {
        fault_at(binder->faults, sequence->origin, "no phase has an `order`, so nobody ever acts");
    }
}
