#include "game/appraisal.h"

#include "game/odds.h"
#include "game/view.h"

#include <stdlib.h>

// An order is hopeless when the likeliest of its good results is less likely than this.
static const double LEAST_HOPE = 0.03;

enum { MOST_NAMED = 3 };

static double chance_of(const OddsPhrase *phrase, const Odds *odds) {
    const FieldOdds *of = odds_of_field(odds, phrase->result);
    assert(of);
    double chance = 0;
    EACH (outcome, of->outcomes) {
        int value = field_number(of->field, field_item(of->field, outcome->result, 0));
        chance += value >= phrase->low && value <= phrase->high ? mpq_get_d(outcome->chance) : 0;
    }
    return chance;
}

// It never rounds a chance to certainty, or to nothing.
static void word_chance(double chance, Text *out) {
    int percent = (int)(100 * chance + 0.5);
    if (chance == 0) {
        text_add(out, "no chance");
    } else if (percent == 0 || (percent == 100 && chance < 1 - 1e-9)) {
        text_add(out, "%s", percent == 0 ? "under 1%" : "over 99%");
    } else {
        text_add(out, "%d%%", percent);
    }
}

Appraisal appraise(const Play *known, const Action *action, const Procedure *procedure,
                   const Odds *odds, Arena *arena) {
    const Display *display = display_of(known->game);
    Appraisal appraisal = {.hopeless = display->is_futile && display->is_futile(known, action)};
    Text words = {0};
    double sum = 0;
    int count = 0;
    for (const OddsPhrase *phrase = display->odds; odds && phrase && phrase->words; phrase++) {
        double chance = phrase->procedure == procedure ? chance_of(phrase, odds) : 0;
        if (phrase->procedure == procedure && (count == 0 || chance > 0)) {
            text_separate(&words, "; ");
            word_chance(chance, &words);
            text_add(&words, " %s", phrase->words);
            appraisal.hopeless |= count == 0 && chance < LEAST_HOPE;
        }
        sum += chance;
        count += phrase->procedure == procedure;
    }
    if (count > 0) {
        appraisal.words = text_finish(&words, arena);
        appraisal.merit = sum / count;
    }
    return appraisal;
}

static Point place_named(const Play *known, const Action *action) {
    return action->target != NONE    ? place_of(known, action->target)->at
           : action->feature != NONE ? known->game->table.features.at[action->feature].centre
                                     : action->to;
}

static bool is_inside(const Danger *danger, Point point) {
    const Area *area = &danger->area;
    return area->radius > 0 ? distance_between(danger->at, point) <= area->radius
                            : 2 * abs(point.x - danger->at.x) <= area->width &&
                                  2 * abs(point.y - danger->at.y) <= area->depth;
}

static bool is_to_be_spared(const Counter *counter, int side) {
    const Miniature *miniature = &counter->miniature;
    bool is_troops = miniature->kind >= MINIATURE_FIGURE && miniature->kind <= MINIATURE_HELICOPTER;
    return miniature->kind == MINIATURE_CIVILIANS ||
           (counter->side == side && is_troops && !miniature->signs[SIGN_FLYING] && !counter->out);
}

static const char *word_warning(Strings names, Arena *arena) {
    Text words = {0};
    int named = names.count > MOST_NAMED ? MOST_NAMED - 1 : names.count;
    for (int i = 0; i < named; i++) {
        text_separate(&words, i == names.count - 1 ? " and " : ", ");
        text_add(&words, "%s", names.at[i]);
    }
    if (named < names.count) {
        text_add(&words, " and %d more", names.count - named);
    }
    text_add(&words, " would be in danger.");
    return text_finish(&words, arena);
}

Danger danger_of(const Play *known, const View *view, const Action *action, Arena *arena) {
    const Display *display = display_of(known->game);
    Danger danger = {place_named(known, action)};
    if (!display->area || !view->has_map || danger.at.x == NONE) {
        return danger;
    }
    danger.area = display->area(known, action);
    EACH (counter, view->counters) {
        if (area_is_given(danger.area) && counter->at.x != NONE &&
            is_to_be_spared(counter, known->state->to_act) && is_inside(&danger, counter->at)) {
            LIST_ADD(arena, danger.pieces, arena_string(arena, counter->name));
        }
    }
    danger.warning = danger.pieces.count > 0 ? word_warning(danger.pieces, arena) : NULL;
    return danger;
}
