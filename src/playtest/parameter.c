#include "playtest/parameter.h"

#include "base/field_text.h"
#include "game/failure.h"
#include "umpire/load.h"

#include <string.h>

static const Origin ORIGIN = {.file = "--vary"};

// In hundredths. A length may have a unit.
static bool read_number(const char *text, Decimal *number) {
    return (parse_decimal(text, number) || parse_length(text, number)) && *number != INT_MAX &&
           *number > -INT_MAX;
}

static char *unit_of(char *text) {
    return text + strspn(text, "+-0123456789. ");
}

// Ends that share a unit are stepped in it. Cuts it off the texts, and returns it; or else "".
static const char *take_unit(char *low, char *high, char *step, Arena *arena) {
    const char *unit = arena_string(arena, unit_of(low));
    Length length;
    if (!parse_length(low, &length) || strcmp(unit_of(high), unit) != 0 ||
        (step && *unit_of(step) && strcmp(unit_of(step), unit) != 0)) {
        return "";
    }
    *unit_of(low) = *unit_of(high) = '\0';
    if (step) {
        *unit_of(step) = '\0';
    }
    return unit;
}

static bool add_range(Parameter *parameter, const char *range, Arena *arena, Faults *faults) {
    char *low_text = arena_string(arena, range);
    char *high_text = strstr(low_text, "..") + 2;
    char *step_text = strchr(high_text, ':');
    high_text[-2] = '\0';
    if (step_text) {
        *step_text++ = '\0';
    }
    const char *unit = take_unit(low_text, high_text, step_text, arena);
    Decimal low = 0;
    Decimal high = 0;
    Decimal step = WHOLE;
    if (!read_number(low_text, &low) || !read_number(high_text, &high) ||
        (step_text && (!read_number(step_text, &step) || step <= 0))) {
        return fault_at(faults, ORIGIN,
                        "expected a range of numbers, such as 4..12 or 0..50:5, not '%s'; list "
                        "words with commas",
                        word_tidy(arena, range));
    }
    if (low > high) {
        return fault_at(faults, ORIGIN, "a range runs upwards: write %s%s..%s%s", high_text, unit,
                        low_text, unit);
    }
    for (int64_t number = low; number <= high && parameter->values.count <= MOST_PARAMETER_VALUES;
         number += step) {
        LIST_ADD(arena, parameter->values,
                 arena_format(arena, "%s%s", spell_decimal((Decimal)number).text, unit));
    }
    return true;
}

// Up to the next comma that is outside any brackets.
static size_t length_of_value(const char *text) {
    size_t length = 0;
    for (int depth = 0; text[length] && (depth > 0 || text[length] != ','); length++) {
        depth += (strchr("[{", text[length]) != NULL) - (strchr("]}", text[length]) != NULL);
    }
    return length;
}

bool parameter_read(Parameter *parameter, const char *text, Arena *arena, Faults *faults) {
    const char *next = strchr(text, '=');
    if (!next || next == text || !next[1]) {
        return fault_at(faults, ORIGIN, "expected PATH=A,B,C or PATH=LOW..HIGH, not '%s'",
                        word_tidy(arena, text));
    }
    *parameter = (Parameter){arena_substring(arena, text, (size_t)(next - text))};
    do {
        next++;
        const char *value = arena_substring(arena, next, length_of_value(next));
        next += strlen(value);
        if (!strstr(value, "..")) {
            LIST_ADD(arena, parameter->values, value);
        } else if (!add_range(parameter, value, arena, faults)) {
            return false;
        }
    } while (*next);
    return parameter->values.count <= MOST_PARAMETER_VALUES ||
           fault_at(faults, ORIGIN, "that is over 10,001 values; give a step, as in 0..50000:10");
}

void parameter_take_units(Parameter *parameter, const Game *game, Units units, Arena *arena) {
    const Field *field = units == IN_CENTIMETRES && parameter->path
                             ? field_at_path(game->book.set, parameter->path)
                             : NULL;
    EACH (value, parameter->values) {
        *value = field_value_in_centimetres(field, *value, arena);
    }
}

const char *parameter_setting(const Parameter *parameter, int index, Arena *arena) {
    return arena_format(arena, "%s=%s", parameter->path, parameter->values.at[index]);
}

Game *load_variant(const Game *game, Strings settings, Faults *faults) {
    Faults own = {0};
    Game *variant =
        load_changed(game, &(Changes){.settings = settings, .origin = ORIGIN.file}, &own);
    EACH (found, own.list) {
        if (!found->warning) {
            fault_at(faults, ORIGIN, "with %s: %s",
                     word_tidy(&own.arena, words_join(&own.arena, settings)), found->message);
        }
    }
    faults_free(&own);
    return variant;
}

bool variant_advance(VariantRun *variant, Simulation simulation, Strings settings, Slice slice,
                     Tally *tally, Faults *faults) {
    if (!variant->run) {
        simulation.game = variant->game = load_variant(simulation.game, settings, faults);
        if (!variant->game) {
            return true;
        }
        variant->run = simulation_start(&simulation);
    }
    if (!simulation_advance(variant->run, slice)) {
        return false;
    }
    Tally played = simulation_finish(variant->run);
    tally_merge(tally, &played);
    game_free(variant->game);
    *variant = (VariantRun){0};
    return true;
}

bool variants_must_stop(const Simulation *simulation, const Faults *faults) {
    return faults->errors > 0 || rules_failure() || monitor_is_cancelled(simulation->monitor);
}
