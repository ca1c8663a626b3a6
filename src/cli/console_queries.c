#include "cli/console_queries.h"

#include "cli/screen.h"
#include "report/columns.h"
#include "report/map_text.h"
#include "report/units_shown.h"
#include "report/view_text.h"
#include "umpire/parsed_command.h"

enum { ZOOMED_REACH = 12 * INCH, USUAL_LOG_LINES = 30 };

static int find_name(const View *view, const char *space, const char *name) {
    Arena arena = {0};
    Catalog catalog = catalog_for_view(view, &arena);
    int found = catalog_find(&catalog, space, name);
    found = found != NONE ? found : catalog_find_part(&catalog, space, name);
    arena_free(&arena);
    return found;
}

static void write_unknown(const char *name, const char *wanted, Text *out) {
    Arena arena = {0};
    text_add(out, RED "'%s' is not %s." PLAIN "\n", word_tidy(&arena, name), wanted);
    arena_free(&arena);
}

static bool find_point(const View *view, const char *name, Point *point) {
    int piece = find_name(view, SPACE_PIECE, name);
    EACH (counter, view->counters) {
        if (piece != NONE && counter->piece == piece && counter->at.x != NONE) {
            *point = counter->at;
            return true;
        }
    }
    int feature = find_name(view, SPACE_TERRAIN, name);
    if (feature != NONE) {
        *point = view->game->table.features.at[feature].centre;
    }
    return feature != NONE ||
           (parse_point_in(units_shown(), name, point) && table_holds(&view->game->table, *point));
}

static void write_map(const Umpire *umpire, const View *view, const char *argument, Text *out) {
    const Table *table = &umpire->journal.game->table;
    MapFrame frame = map_frame_of_table(table, screen_width(), max_int(screen_height() - 6, 24));
    Point centre;
    if (!view->has_map) {
        text_add(out, DIM
                 "This is the ground as the scenario has it. The figures are on your table." PLAIN
                 "\n");
    }
    if (*argument && !find_point(view, argument, &centre)) {
        write_unknown(argument, "a name or a point on the map", out);
        return;
    }
    if (*argument) {
        centre = (Point){centre.x / INCH * INCH, centre.y / INCH * INCH};
        Box window = box_grown(box_of(centre, centre), ZOOMED_REACH);
        frame.window = (Box){table_clamp(table, window.low), table_clamp(table, window.high)};
    }
    map_write(view, frame, out);
}

static void write_roster(const Umpire *umpire, const View *view, const char *argument, Text *out) {
    (void)umpire, (void)argument;
    roster_write(view, screen_width(), out);
}

static void write_terrain(const Umpire *umpire, const View *view, const char *argument, Text *out) {
    (void)umpire, (void)argument;
    terrain_write(view->game, out);
}

static void write_briefing(const Umpire *umpire, const View *view, const char *argument,
                           Text *out) {
    (void)umpire, (void)argument;
    briefing_write(view->game, view->viewers, screen_width(), out);
}

static void write_choices(const Umpire *umpire, const View *view, const char *argument, Text *out) {
    (void)umpire;
    int piece = *argument ? find_name(view, SPACE_PIECE, argument) : NONE;
    size_t before = out->length;
    if (!*argument || piece != NONE) {
        choices_write(view, true, piece, screen_width(), out);
    }
    if (*argument && out->length == before) {
        write_unknown(argument, "anyone who has a choice now", out);
    }
}

static void write_log(const Umpire *umpire, const View *view, const char *argument, Text *out) {
    int lines = words_match(argument, "all") ? INT_MAX : USUAL_LOG_LINES;
    if (*argument && lines != INT_MAX && (!parse_int(argument, &lines) || lines < 1)) {
        write_unknown(argument, "a number of lines, or `all`", out);
        return;
    }
    View whole;
    umpire_review(umpire, view->viewers, &whole);
    int skipped = max_int(whole.events.count - lines, 0);
    if (whole.events.count > 0) {
        events_write((Events){whole.events.count - skipped, whole.events.at + skipped},
                     screen_width(), out);
    }
    view_free(&whole);
}

static void add_help_row(Columns *columns, const char *usage, const char *help) {
    columns_row(columns, BOLD "%s" PLAIN, usage);
    columns_cell(columns, "%s", help);
}

static void write_help(const Umpire *umpire, const View *view, const char *argument, Text *out) {
    (void)umpire, (void)argument;
    Verbs verbs = view->game->book.set->verbs;
    Arena arena = {0};
    add_wrapped(
        out,
        arena_format(
            &arena,
            "Type the number of a choice, or a command. A name may be cut short, or given as "
            "its letter or number on the map, and Tab completes it. A point is X,Y in %s "
            "from the top left. [R] marks our ruling, and [H] a house rule.",
            units_shown() == IN_CENTIMETRES ? "centimetres" : "inches"),
        0, 0, screen_width());
    Text line = {0};
    EACH (verb, verbs) {
        text_clear(&line);
        verb_usage(verb, &line);
        text_add(out, "  " BOLD "%s" PLAIN "\n", words_shown(&arena, text_string(&line)));
        text_clear(&line);
        text_add(&line, "%s " DIM "`%s`" PLAIN, verb->help, verb->example);
        add_wrapped(out, text_string(&line), 6, 6, screen_width());
    }
    text_free(&line);
    arena_free(&arena);
    text_add(out, "\n");
    Columns columns = {.indent = 2, .width = screen_width()};
    for (const UmpireCommand *command = umpire_commands; command->name; command++) {
        add_help_row(&columns, command->usage, command->help);
    }
    for (const ConsoleQuery *query = console_queries; query->name; query++) {
        add_help_row(&columns, query->usage, query->help);
    }
    add_help_row(&columns, "quit", "leave, as Ctrl-C does; the game is already saved");
    columns_write(&columns, out);
}

const ConsoleQuery console_queries[] = {
    {"map", "map [NAME|X,Y]", "the whole table, or a close look at part of it", write_map},
    {"roster", "roster", "everyone's state", write_roster},
    {"terrain", "terrain", "every feature, and where it is", write_terrain},
    {"choices", "choices [NAME]", "all the choices, or one figure's or unit's", write_choices},
    {"log", "log [LINES|all]", "what has happened", write_log},
    {"briefing", "briefing", "the scenario, and what you are to do", write_briefing},
    {"help", "help", "this list", write_help},
    {NULL},
};
