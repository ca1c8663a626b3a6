#include "report/pages.h"

#include "game/engagement.h"
#include "report/battle_sheet.h"
#include "report/chances.h"
#include "report/diary.h"
#include "report/form_json.h"
#include "report/honours.h"
#include "report/map_svg.h"
#include "report/reference.h"
#include "report/sheets.h"
#include "report/story.h"
#include "umpire/set_up.h"

enum { MOST_MAPS = 6 };

// For readers.html: whom a page is for.
static json_t *readers_data(const Umpire *umpire, Audience viewers) {
    for (int side = 0; side < SIDES; side++) {
        if (viewers == side_audience(side)) {
            return JSON_OBJECT({"side", json_text(umpire->journal.game->sides[side].name)});
        }
    }
    bool is_over = umpire->journal.state->over;
    return JSON_OBJECT({viewers == EVERYONE ? "players"
                        : is_over           ? "anyone"
                                            : "umpire",
                        json_true()});
}

// What both kinds of page hold.
static json_t *game_data(const View *view) {
    const Game *game = view->game;
    return JSON_OBJECT(
        {"title", json_text(game->scenario->title)}, {"first_side", json_text(game->sides[0].name)},
        {"second_side", json_text(game->sides[1].name)}, {"forces", forces_data(view)});
}

static json_t *result_form_data(void) {
    return JSON_OBJECT({"command", json_text(REPORT_COMMAND)},
                       {"fields", record_to_form(&report_record, NULL)});
}

static json_t *printed_game_data(const Umpire *umpire, Audience viewers) {
    View view;
    umpire_review(umpire, viewers, &view);
    const Rulebook *book = journal_book(&umpire->journal);
    bool awaits_results =
        view.game->mappings.count > 0 && !umpire->battle && !has_battle_sheet(umpire);
    bool has_diary = view.game->book.set->keeps_diary && view.header.step > 0;
    // A real table's game has no places, and no pieces until its opening is played.
    View start = {0};
    if (umpire_has_set_up(umpire)) {
        umpire_view_set_up(umpire, viewers, &start);
    }
    const View *placed = start.game ? &start : &view;
    json_t *data =
        JSON_OBJECT({"...", game_data(view.counters.count > 0 ? &view : placed)},
                    {"...", set_up_data(placed)}, {"diary", has_diary ? diary_data(&view) : NULL},
                    {"reference", has_diary ? NULL : reference_data(view.game, book)},
                    {"battle_sheet", battle_sheet_data(umpire, viewers)},
                    {"result_form", awaits_results ? result_form_data() : NULL});
    view_free(&start);
    view_free(&view);
    return data;
}

void pages_to_print(const Umpire *umpire, Audience viewers, Text *out) {
    const Umpire *games[] = {umpire, umpire->battle};
    json_t *data = JSON_OBJECT(
        {"title", json_text(umpire->journal.game->scenario->title)},
        {"readers", readers_data(umpire, viewers)},
        {"games", JSON_ARRAY(i, umpire->battle ? 2 : 1, printed_game_data(games[i], viewers))});
    template_fill("print.html", data, out);
}

void pages_for_battle(const Umpire *umpire, Audience viewers, Text *out) {
    json_t *data = JSON_OBJECT({"...", battle_sheet_data(umpire, viewers)},
                               {"readers", readers_data(umpire, viewers)});
    template_fill("battle.html", data, out);
}

static json_t *past_map_data(const Umpire *umpire, int step, Audience viewers) {
    View view;
    umpire_view_past(umpire, step, viewers, &view);
    json_t *map =
        map_with_counters(&view, arena_format(&view.arena, "After %d %s, in %s %d", step,
                                              plural(step, "action", "actions"),
                                              view.game->book.set->clock, view.header.turn));
    view_free(&view);
    return map;
}

static json_t *history_data(const Umpire *umpire, Audience viewers) {
    int last = umpire_step_for(umpire, viewers);
    int maps = min_int(MOST_MAPS, last + 1);
    return JSON_OBJECT(
        {"maps",
         JSON_ARRAY(i, maps, past_map_data(umpire, last * i / max_int(1, maps - 1), viewers))});
}

void pages_after_action(const Umpire *umpire, Audience viewers, Text *out) {
    View view;
    umpire_review(umpire, viewers, &view);
    bool has_diary = view.game->book.set->keeps_diary;
    Epilogue epilogue;
    bool is_over = umpire_epilogue(umpire, &epilogue, &view.arena);
    WinChances chances = chances_of(&umpire->journal, &view.arena);
    json_t *data = JSON_OBJECT(
        {"...", game_data(&view)}, {"readers", readers_data(umpire, viewers)},
        {"result", json_text(view.header.over ? view.prompt : NULL)},
        {"epilogue", is_over ? epilogue_to_json(&epilogue) : NULL},
        {"story", story_to_json(umpire)}, {"status", stats_data(view.status)},
        {"chances", chances_chart(view.game, chances, PAGE_CHART_WIDTH)},
        {"history",
         view.has_map && game_is_to_scale(view.game) ? history_data(umpire, viewers) : NULL},
        {"diary", has_diary ? diary_data(&view) : NULL},
        {"turns", has_diary ? NULL : turns_data(&view, false)});
    template_fill("after_action.html", data, out);
    view_free(&view);
}
