#include "report/view_text.h"

#include "base/field_text.h"
#include "report/columns.h"
#include "report/map_text.h"
#include "report/units_shown.h"
#include "umpire/facts.h"

#include <string.h>

enum { CHOICES_SHOWN = 16, FEWEST_MAP_ROWS = 18, MOST_MAP_ROWS = 36, NARROWEST_ROSTER = 56 };

void briefing_write(const Game *game, Audience viewers, int width, Text *out) {
    const RuleSet *set = game->book.set;
    text_add(out, BOLD "%s" PLAIN "\n", game->scenario->title);
    Text credit = {0};
    text_add(&credit, DIM "%s. Rules: %s." PLAIN, set->title, set->credit);
    add_wrapped(out, text_string(&credit), 0, 0, width);
    text_free(&credit);
    if (game->scenario->briefing) {
        text_add(out, "\n");
        add_wrapped(out, game->scenario->briefing, 0, 0, width);
    }
    for (int side = 0; side < SIDES; side++) {
        if (game->sides[side].briefing && (viewers & side_audience(side)) == viewers) {
            text_add(out, "\n" BOLD "%s%s" PLAIN "\n", style_of_side(side), game->sides[side].name);
            add_wrapped(out, game->sides[side].briefing, 0, 0, width);
        }
    }
}

static bool share_a_table(const Counter *a, const Counter *b) {
    return !a->map_only && !b->map_only && a->side == b->side && strcmp(a->kind, b->kind) == 0;
}

static const char *stat_of(const Counter *counter, const char *name) {
    EACH (stat, counter->stats) {
        if (strcmp(stat->name, name) == 0) {
            return stat->value;
        }
    }
    return NULL;
}

static void add_roster_row(const View *view, const Counter *counter, Strings headings,
                           Columns *columns) {
    const char *shade = counter->out ? DIM : counter->ready ? BOLD : "";
    const char *player =
        counter->piece != NONE ? view->game->pieces.at[counter->piece].player : NULL;
    columns_row(columns, "%s%s%s" PLAIN "%s", style_of_side(counter->side), shade, counter->badge,
                counter->ready ? "›" : " ");
    columns_cell(columns, "%s%s%s%s%s" PLAIN, shade, counter->name, player ? " (" : "",
                 player ? player : "", player ? ")" : "");
    EACH (heading, headings) {
        const char *value = stat_shown(&columns->arena, *heading, stat_of(counter, *heading));
        columns_cell(columns, "%s%s" PLAIN, counter->out ? DIM : "", value ? value : "");
    }
    Text markers = {0};
    EACH (marker, counter->markers) {
        text_separate(&markers, ", ");
        text_add(&markers, "%s", *marker);
    }
    columns_cell(columns, "%s", text_string(&markers));
    text_free(&markers);
}

static void write_roster_table(const View *view, const Counter *first, int width, Text *out) {
    Columns columns = {.align = "r", .width = width};
    Counter all = {0};
    Strings headings = {0};
    EACH (counter, view->counters) {
        for (int i = 0; share_a_table(counter, first) && i < counter->stats.count; i++) {
            if (!stat_of(&all, counter->stats.at[i].name)) {
                LIST_ADD(&columns.arena, all.stats, counter->stats.at[i]);
                LIST_ADD(&columns.arena, headings, counter->stats.at[i].name);
            }
        }
    }
    if (first->side != NONE || headings.count > 0) {
        columns_row(&columns, "");
        columns_cell(&columns, BOLD "%s%s" PLAIN, style_of_side(first->side),
                     first->side == NONE ? first->kind : view->game->sides[first->side].name);
    }
    EACH (heading, headings) {
        columns_cell(&columns, DIM "%s" PLAIN, *heading);
    }
    EACH (counter, view->counters) {
        if (share_a_table(counter, first)) {
            add_roster_row(view, counter, headings, &columns);
        }
    }
    columns_write(&columns, out);
}

void roster_write(const View *view, int width, Text *out) {
    size_t start = out->length;
    EACH (counter, view->counters) {
        const Counter *first = view->counters.at;
        while (first < counter && !share_a_table(first, counter)) {
            first++;
        }
        if (first == counter && !counter->map_only) {
            text_add(out, "%s", out->length > start ? "\n" : "");
            write_roster_table(view, counter, width, out);
        }
    }
}

void position_write(const View *view, int width, int height, Text *out) {
    position_write_beside(view, view, width, height, out);
}

void position_write_beside(const View *view, const View *mapped, int width, int height, Text *out) {
    if (!view->has_map) {
        roster_write(view, width, out);
        return;
    }
    Text map = {0};
    Text roster = {0};
    int rows = clamp_int(height - 24, FEWEST_MAP_ROWS, MOST_MAP_ROWS);
    bool has_room_beside = width >= 2 * NARROWEST_ROSTER;
    map_write(mapped,
              map_frame_of_table(&mapped->game->table,
                                 has_room_beside ? width - NARROWEST_ROSTER : width,
                                 max_int(rows, 24)),
              &map);
    Arena arena = {0};
    const char *frame = strchr(text_string(&map), '\n') + 1;
    int beside = width - word_width(arena_substring(&arena, frame, strcspn(frame, "\n"))) - 2;
    roster_write(view, has_room_beside ? beside : width, &roster);
    add_side_by_side(out, text_string(&map), text_string(&roster), width);
    arena_free(&arena);
    text_free(&map);
    text_free(&roster);
}

void terrain_write(const Game *game, Text *out) {
    TerrainKinds kinds = game->book.set->terrain_kinds(game->book.values);
    Columns columns = {.indent = 2};
    EACH (feature, game->table.features) {
        Point centre = feature->centre;
        columns_row(&columns, "%s", feature->name);
        columns_cell(&columns, "%s", terrain_kind_at(kinds, feature->kind)->name);
        columns_cell(&columns, "at %d,%d", (centre.x + INCH / 2) / INCH,
                     (centre.y + INCH / 2) / INCH);
    }
    columns_write(&columns, out);
}

void events_write(Events events, int width, Text *out) {
    static const char *const workings[] = {"throw", "working", NULL};
    static const char *const headlines[] = {"end",      "turn",  "message", "rewind",
                                            "override", "table", NULL};
    Text line = {0};
    EACH (event, events) {
        bool is_working = word_find(workings, event->kind) != NONE;
        bool is_reason = strcmp(event->kind, "reason") == 0;
        const char *style = is_working ? "" : style_of_side(event->side);
        style = event->side == NONE ? "" : style;
        style = is_reason ? DIM : word_find(headlines, event->kind) != NONE ? BOLD : style;
        text_clear(&line);
        text_add(&line, "%s%s%s%s" PLAIN, style, is_reason ? "(" : "", event->text,
                 is_reason ? ")" : "");
        add_wrapped(out, text_string(&line), is_working ? 4 : 0, is_working ? 6 : 2, width);
    }
    text_free(&line);
}

void prompt_write(const View *view, int width, Text *out) {
    Text line = {0};
    for (int i = 0; !view->ask && i < view->status.count; i++) {
        text_separate(&line, " · ");
        text_add(&line, DIM "%s" PLAIN " %s", view->status.at[i].name, view->status.at[i].value);
    }
    if (!view->ask && view->scoreboard.goal) {
        text_separate(&line, "\n");
        text_add(&line, DIM "Goal" PLAIN " %s\n%s", view->scoreboard.goal,
                 view->scoreboard.standing);
        EACH (aim, view->scoreboard.aims) {
            text_add(&line, "\n[%s] %s (%d %s%s)%s%s", aim->is_met ? "x" : " ", aim->text,
                     aim->points, plural(aim->points, "point", "points"),
                     aim->is_secret ? ", secret" : "", aim->status ? ": " : "",
                     aim->status ? aim->status : "");
        }
    }
    text_separate(&line, "\n");
    text_add(&line, BOLD "%s" PLAIN, view->prompt);
    add_wrapped(out, text_string(&line), 0, 2, width);
    text_free(&line);
}

static void add_form_rows(const Catalog *catalog, const Record *form, Columns *columns) {
    for (const Field *field = form->fields; field < form->fields + form->count; field++) {
        if (field->kind == FIELD_RECORD) {
            add_form_rows(catalog, field->record, columns);
        }
        if (field->kind == FIELD_RECORD || field->unasked) {
            continue;
        }
        Text takes = {0};
        field_describe(field, catalog, &takes);
        columns_row(columns, BOLD "%s%s%s" PLAIN, field_name_in(field, catalog),
                    field->opposite ? ", " : "", field->opposite ? field->opposite : "");
        columns_cell(columns, "%s " DIM "(%s)" PLAIN, field->help, text_string(&takes));
        text_free(&takes);
    }
}

static void add_how_to_answer(const Ask *ask, const char *usual, Text *out) {
    if (ask->has_no_usual) {
        text_add(out,
                 DIM "Type it all on one line, as KEY=VALUE, with commas between names. What you "
                     "leave out is none, or no." PLAIN);
        return;
    }
    text_add(out, DIM "Enter means" PLAIN " %s" DIM ". Type only what differs%s." PLAIN,
             strcmp(usual, "ok") == 0 ? "none" : usual,
             ask->repeats ? "; begin with `all` to answer the rest alike" : "");
}

void ask_write(const View *view, int width, Text *out) {
    const Ask *ask = view->ask;
    Text hint = {0};
    if (ask && ask->is_dice) {
        text_add(&hint,
                 DIM
                 "Type what you threw (such as %s), or just Enter for the program to throw." PLAIN,
                 ask->example);
    } else if (ask) {
        Columns columns = {.indent = 2, .width = width};
        Catalog catalog = catalog_in_units(&view->game->book.catalog, units_shown());
        const char *usual = catalog.units == IN_INCHES
                                ? ask->example
                                : fact_spell(ask->form, ask->usual, &catalog, &columns.arena);
        add_how_to_answer(ask, usual, &hint);
        add_form_rows(&catalog, ask->form, &columns);
        columns_write(&columns, out);
    }
    if (ask) {
        add_wrapped(out, text_string(&hint), 0, 0, width);
    }
    text_free(&hint);
}

static void add_odds(const Choice *choice, Text *out) {
    if (choice->appraisal.words) {
        text_add(out, " " YELLOW "[%s]" PLAIN, choice->appraisal.words);
        return;
    }
    if (choice->odds_of) {
        text_add(out, " " YELLOW "[%s:", choice->odds_of);
    }
    EACH (chance, choice->odds) {
        double percent = 100 * chance->p;
        text_add(out, "%s %s\u00A0", chance > choice->odds.at ? "," : "", chance->value);
        if (percent < 0.05 || (percent >= 99.95 && choice->odds.count > 1)) {
            text_add(out, "%s", percent < 0.05 ? "<0.1%" : ">99.9%");
        } else {
            text_add(out, "%.*f%%", percent < 9.5 || (percent > 99 && percent < 100), percent);
        }
    }
    text_add(out, "%s", choice->odds_of ? "]" PLAIN : "");
}

static int run_of_one_actor(const View *view, int first) {
    int end = first + 1;
    int actor = view->choices.at[first].actor;
    while (end < view->choices.count && actor != NONE && view->choices.at[end].actor == actor) {
        end++;
    }
    return end - first;
}

void choices_write(const View *view, bool whole, int piece, int width, Text *out) {
    Columns columns = {.align = "r", .indent = 1, .width = width};
    whole = whole || piece != NONE || view->choices.count <= CHOICES_SHOWN + 4;
    for (int i = 0, run = 0; i < view->choices.count; i += run) {
        int actor = view->choices.at[i].actor;
        run = run_of_one_actor(view, i);
        if (!whole && i > 0 && i + run > CHOICES_SHOWN && run > 1) {
            columns_row(&columns, DIM "%d-%d" PLAIN, i + 1, i + run);
            columns_cell(&columns, "%s " DIM "(see `choices %s`)" PLAIN,
                         piece_name(view->game, actor), view->game->pieces.at[actor].badge);
            continue;
        }
        for (int number = i; number < i + run && (piece == NONE || piece == actor); number++) {
            const Choice *choice = &view->choices.at[number];
            Text line = {0};
            text_add(&line, "%s", choice->label);
            add_odds(choice, &line);
            if (choice->danger.warning) {
                text_add(&line, " " YELLOW "%s" PLAIN, choice->danger.warning);
            }
            columns_row(&columns, BOLD "%d" PLAIN, number + 1);
            columns_cell(&columns, "%s " DIM "`%s`" PLAIN, text_string(&line),
                         command_shown(&columns.arena, view->game, choice->command));
            text_free(&line);
        }
    }
    columns_write(&columns, out);
}
