#include "report/findings.h"

#include "game/in_force.h"
#include "playtest/score.h"
#include "report/form_json.h"
#include "report/study.h"
#include "report/tally.h"
#include "report/variants.h"
#include "report/view_json.h"

#include <math.h>

// What was tried, in the order of the parameters.
typedef struct Trial {
    int values[MOST_PARAMETERS];
    const Tally *tally;
} Trial;

typedef struct Findings {
    const char *kind;
    const Simulation *simulation;
    LIST(const Parameter) varied;
    LIST(Trial) trials;
    int side; // whose score is given
    double target;
    Trial best; // its tally is NULL if there is none
    bool is_reached;
    const char *verdict;
} Findings;

static bool is_plain(const Bound *place) {
    return bound_is_a_value(place) && place->field->kind != FIELD_TEXT &&
           place->field->kind != FIELD_CHANGES && !field_is_absent(place->field, place->item);
}

// Enough to tell what was changed between two reports.
// JSON: Values
static json_t *versions_to_json(const Game *game) {
    const Catalog *catalog = &game->book.catalog;
    json_t *values = json_object();
    EACH (place, game->scenario_places) {
        if (is_plain(place)) {
            json_object_set_new(values, place->path,
                                item_to_json(place->field, place->item, catalog));
        }
    }
    EACH (place, game->book.places) {
        if (place->source == SOURCE_HOUSE && is_plain(place)) {
            json_object_set_new(values, place->path,
                                item_to_json(place->field, place->item, catalog));
        }
    }
    return values;
}

static json_t *variant_to_json(const Findings *findings, const Trial *trial) {
    const Tally *tally = trial->tally;
    const Parameter *varied = findings->varied.at;
    return JSON_OBJECT(
        {"values",
         JSON_ARRAY(i, findings->varied.count, json_text(varied[i].values.at[trial->values[i]]))},
        {"games", json_integer(tally->games)},
        {"scores", JSON_ARRAY(side, SIDES, rate_to_json(tally_score(tally, side)))},
        {"wins", JSON_ARRAY(side, SIDES, json_real(tally_rate(tally, side).rate))},
        {"casualties",
         JSON_ARRAY(side, SIDES, json_real(sample_mean(&tally->sides[side].casualties)))},
        {"turns", json_real(sample_mean(&tally->turns))});
}

static json_t *varied_to_json(const Parameter *parameter) {
    return JSON_OBJECT({"path", json_text(parameter->path)},
                       {"values", strings_to_json(parameter->values)});
}

static json_t *findings_to_json(const Findings *findings) {
    const Simulation *simulation = findings->simulation;
    const Game *game = simulation->game;
    return JSON_OBJECT(
        {"kind", json_text(findings->kind)}, {"title", json_text(game->scenario->title)},
        {"clock", json_text(game->book.set->clock)},
        {"sides", JSON_ARRAY(side, SIDES, json_text(game->sides[side].name))},
        {"players",
         JSON_ARRAY(side, SIDES, json_text(spell_player(simulation->players[side]).text))},
        {"seed", seed_to_json(simulation->seed)}, {"side", json_integer(findings->side)},
        {"target", json_real(findings->target)},
        {"was_stopped", json_boolean(monitor_is_cancelled(simulation->monitor))},
        {"verdict", json_text_if_any(findings->verdict)},
        {"varied", JSON_LIST(parameter, findings->varied, varied_to_json(parameter))},
        {"variants", JSON_LIST(trial, findings->trials, variant_to_json(findings, trial))},
        {"best", findings->best.tally ? variant_to_json(findings, &findings->best) : NULL},
        {"is_reached", json_boolean(findings->is_reached)}, {"values", versions_to_json(game)});
}

static void add_trial(Findings *findings, Trial trial, Arena *arena) {
    if (trial.tally->games > 0) {
        LIST_ADD(arena, findings->trials, trial);
    }
}

static json_t *finish(const Findings *findings, Arena *arena) {
    json_t *json = findings->trials.count > 0 ? findings_to_json(findings) : NULL;
    arena_free(arena);
    return json;
}

json_t *findings_of_study(const Study *study) {
    Arena arena = {0};
    Findings findings = {"playtest", &study->simulation, .target = 0.5,
                         .verdict =
                             verdict_on_tally(study->simulation.game, &study->tally, &arena)};
    add_trial(&findings, (Trial){.tally = &study->tally}, &arena);
    return finish(&findings, &arena);
}

json_t *findings_of_sweep(const Sweep *sweep) {
    Arena arena = {0};
    Findings findings = {"sweep",
                         &sweep->simulation,
                         {sweep->parameters.count, sweep->parameters.at},
                         .target = 0.5};
    EACH (point, sweep->points) {
        add_trial(&findings, (Trial){{point->values[0], point->values[1]}, &point->tally}, &arena);
    }
    double least = INFINITY;
    EACH (trial, findings.trials) {
        double distance = fabs(tally_score(trial->tally, 0).rate - findings.target);
        if (distance < least && trial->tally->games == sweep->simulation.games) {
            findings.best = *trial;
            least = distance;
        }
    }
    return finish(&findings, &arena);
}

json_t *findings_of_balance(const Balance *balance) {
    Arena arena = {0};
    Findings findings = {"balance",
                         &balance->simulation,
                         {1, &balance->parameter},
                         .side = balance->side,
                         .target = balance->target};
    for (int i = 0; balance->trials && i < balance->parameter.values.count; i++) {
        add_trial(&findings, (Trial){{i}, &balance->trials[i]}, &arena);
    }
    if (balance->confirmation.games > 0 && !monitor_is_cancelled(balance->simulation.monitor)) {
        findings.best = (Trial){{balance->best}, &balance->confirmation};
        findings.is_reached = balance->finding == TARGET_MET;
        findings.verdict = words_of_finding(balance->finding);
    }
    return finish(&findings, &arena);
}

static json_t *knob_to_json(const Bound *place, const Catalog *catalog) {
    return JSON_OBJECT({"path", json_text(place->path)},
                       {"value", item_to_json(place->field, place->item, catalog)},
                       {"field", field_to_form(place->field, catalog)});
}

static bool is_knob(const Bound *place) {
    return is_plain(place) && place->field->kind != FIELD_POINT;
}

// A rule value that one of the scenario's own keys replaces would change nothing.
static bool is_rule_knob(const Game *game, const Bound *place, Arena *arena) {
    return is_knob(place) && value_in_force(game, place, arena).value.field == place->field;
}

json_t *knobs_to_json(const Game *game) {
    Arena arena = {0};
    const Catalog *catalog = &game->book.catalog;
    json_t *knobs = JSON_OBJECT(
        {"title", json_text(game->scenario->title)},
        {"sides", JSON_ARRAY(side, SIDES, json_text(game->sides[side].name))},
        {"is_played", JSON_ARRAY(side, SIDES, json_boolean(game->sides[side].played))},
        {"of_scenario",
         JSON_LIST(place, game->scenario_places,
                   is_knob(place) && place->field->shape == SHAPE_ONE ? knob_to_json(place, catalog)
                                                                      : NULL)},
        {"of_rules",
         JSON_LIST(place, game->book.places,
                   is_rule_knob(game, place, &arena) ? knob_to_json(place, catalog) : NULL)});
    arena_free(&arena);
    return knobs;
}
