#include "report/story.h"

#include "base/field_json.h"
#include "report/columns.h"
#include "report/form_json.h"
#include "report/style.h"
#include "report/units_shown.h"
#include "skirmish/linked_games.h"

#include <string.h>

static json_t *side_or_null(const Game *game, int side) {
    return string_to_json(side == NONE ? NULL : game->sides[side].name);
}

static json_t *gauge_to_json(const Gauge *gauge, const Game *game) {
    return JSON_OBJECT({"status", json_text(gauge->status)},
                       {"side", json_text(game->sides[gauge->side].name)},
                       {"share", json_real((double)gauge->value / (double)gauge->full)});
}

static json_t *aim_to_json(const ScoreLine *aim, const Game *game) {
    return JSON_OBJECT(
        {"text", json_text(aim->text)}, {"status", string_to_json(aim->status)},
        {"side", string_to_json(aim->side == NONE ? NULL : game->sides[aim->side].name)},
        {"points", json_integer(aim->points)}, {"met", json_boolean(aim->is_met)},
        {"secret", json_boolean(aim->is_secret)});
}

json_t *scoreboard_to_json(const Scoreboard *board, const Game *game) {
    return JSON_OBJECT({"goal", json_text(board->goal)}, {"standing", json_text(board->standing)},
                       {"gauges", JSON_LIST(gauge, board->gauges, gauge_to_json(gauge, game))},
                       {"aims", JSON_LIST(aim, board->aims, aim_to_json(aim, game))});
}

static json_t *lesson_to_json(const DueLesson *due, const Game *game) {
    const Lesson *lesson = due->lesson;
    const Verb *verbs = game->book.set->verbs.at;
    return JSON_OBJECT({"title", json_text(lesson->title)}, {"say", json_text(lesson->say)},
                       {"verbs", JSON_LIST(verb, lesson->until, json_text(verbs[*verb].name))},
                       {"example", due->example ? json_text(due->example->command) : NULL});
}

json_t *tuition_to_json(Tuition tuition, const Game *game) {
    int count = game->scenario->lessons.count;
    if (count == 0) {
        return NULL;
    }
    return JSON_OBJECT({"due", JSON_LIST(due, tuition.due, lesson_to_json(due, game))},
                       {"learnt", json_integer(tuition.learnt)}, {"count", json_integer(count)});
}

void lesson_write(const Game *game, DueLesson due, int width, Text *out) {
    Columns columns = {.width = width};
    columns_row(&columns, YELLOW "Lesson" PLAIN);
    columns_cell(&columns, BOLD "%s." PLAIN " %s%s%s%s", due.lesson->title, due.lesson->say,
                 due.example ? " Try `" : "",
                 due.example ? command_shown(&columns.arena, game, due.example->command) : "",
                 due.example ? "`." : "");
    columns_write(&columns, out);
}

// The epilogue

static bool share_a_unit(const Game *game, const RollEntry *one, const RollEntry *other) {
    return piece_side(game, one->piece) == piece_side(game, other->piece) &&
           (one->unit && other->unit ? strcmp(one->unit, other->unit) == 0
                                     : one->unit == other->unit);
}

static json_t *roll_entry_to_json(const RollEntry *entry, const Game *game) {
    return JSON_OBJECT({"name", json_text(piece_name(game, entry->piece))},
                       {"lot", json_text(lot_words[entry->lot])}, {"fate", json_text(entry->fate)},
                       {"turn", entry->turn != NONE ? json_integer(entry->turn) : json_null()});
}

// For the first man of each unit; NULL for the rest.
static json_t *roll_unit_to_json(const Epilogue *epilogue, const RollEntry *first, int side) {
    const Game *game = epilogue->game;
    const RollEntry *earliest = epilogue->roll.at;
    while (!share_a_unit(game, earliest, first)) {
        earliest++;
    }
    if (earliest != first || piece_side(game, first->piece) != side) {
        return NULL;
    }
    return JSON_OBJECT(
        {"unit", string_to_json(first->unit)},
        {"men", JSON_LIST(man, epilogue->roll,
                          share_a_unit(game, man, first) ? roll_entry_to_json(man, game) : NULL)});
}

static json_t *roll_to_json(const Epilogue *epilogue, int side) {
    json_t *units = JSON_LIST(entry, epilogue->roll, roll_unit_to_json(epilogue, entry, side));
    if (json_array_size(units) == 0) {
        json_decref(units);
        return NULL;
    }
    return JSON_OBJECT({"side", json_text(epilogue->game->sides[side].name)}, {"units", units});
}

static json_t *turning_point_to_json(const TurningPoint *point, const Game *game) {
    return JSON_OBJECT({"step", json_integer(point->step)}, {"turn", json_integer(point->turn)},
                       {"favours", side_or_null(game, point->side)},
                       {"text", json_text(point->text)});
}

json_t *epilogue_to_json(const Epilogue *epilogue) {
    const Game *game = epilogue->game;
    return JSON_OBJECT({"result", json_text(epilogue->result)}, {"why", json_text(epilogue->why)},
                       {"temperaments", strings_to_json(epilogue->temperaments)},
                       {"clock", json_text(game->book.set->clock)},
                       {"turning_points", JSON_LIST(point, epilogue->turning_points,
                                                    turning_point_to_json(point, game))},
                       {"rolls", JSON_ARRAY(side, SIDES, roll_to_json(epilogue, side))});
}

// A terminal has room only for those who came to harm.
static void write_roll(const Epilogue *epilogue, int side, int width, Text *out) {
    const Game *game = epilogue->game;
    Columns columns = {.indent = 2, .width = width};
    int listed = 0;
    int fit = 0;
    EACH (entry, epilogue->roll) {
        bool is_own = piece_side(game, entry->piece) == side;
        listed += is_own;
        fit += is_own && entry->lot == LOT_FIT;
        if (is_own && entry->lot != LOT_FIT) {
            columns_row(&columns, "%s", piece_name(game, entry->piece));
            columns_cell(&columns, "%s", entry->fate);
        }
    }
    if (listed > 0) {
        text_add(out, BOLD "%s%s" PLAIN ": %d of %d came through unharmed\n", style_of_side(side),
                 game->sides[side].name, fit, listed);
    }
    columns_write(&columns, out);
}

void epilogue_write(const Umpire *umpire, int width, Text *out) {
    Arena arena = {0};
    Epilogue epilogue;
    if (umpire_epilogue(umpire, &epilogue, &arena)) {
        EACH (sentence, epilogue.temperaments) {
            text_add(out, "%s\n", *sentence);
        }
        Columns columns = {.indent = 2, .width = width};
        EACH (point, epilogue.turning_points) {
            columns_row(&columns, "%s %d", epilogue.game->book.set->clock, point->turn);
            columns_cell(&columns, "%s", point->text);
        }
        text_add(out, "%s", epilogue.turning_points.count > 0 ? BOLD "Turning points\n" PLAIN : "");
        columns_write(&columns, out);
        for (int side = 0; side < SIDES; side++) {
            write_roll(&epilogue, side, width, out);
        }
    }
    arena_free(&arena);
}
