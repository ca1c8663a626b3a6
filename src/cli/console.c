// A game for people, in a terminal. What matters most is printed last, next to the prompt.
#include "cli/console_queries.h"
#include "cli/keyboard.h"
#include "cli/play_modes.h"
#include "cli/screen.h"
#include "report/chances.h"
#include "report/honours.h"
#include "report/story.h"
#include "report/style.h"
#include "report/units_shown.h"
#include "report/view_text.h"
#include "umpire/close_up.h"
#include "umpire/next_game.h"
#include "umpire/parsed_command.h"

#include <ctype.h>
#include <string.h>

typedef struct Console {
    Umpire *umpire;
    Keyboard *keyboard;
    Faults *faults;
    Audience viewers; // who is at the keyboard; none at first
    Audience briefed;
    bool was_in_battle; // when they were
    Text out, notice;
} Console;

static void add_names(Strings *to, Strings names, Arena *arena) {
    EACH (name, names) {
        bool is_there = false;
        for (int i = 0; i < to->count && names.count < MOST_FIGURES; i++) {
            is_there = is_there || strcmp(to->at[i], *name) == 0;
        }
        if (!is_there) {
            LIST_ADD(arena, *to, *name);
        }
    }
}

static Completions completions_for(View *view) {
    Arena *arena = &view->arena;
    Catalog catalog = catalog_for_view(view, arena);
    Completions completions = {0};
    Strings spaces = {0};
    EACH (verb, view->game->book.set->verbs) {
        LIST_ADD(arena, completions.commands, verb->name);
        for (int i = 0; i < verb->argument_count; i++) {
            const Field *field = &verb->arguments[i];
            add_names(&spaces, (Strings){field->kind == FIELD_NAME, (const char **)&field->space},
                      arena);
            Strings words = {word_count(field->words), (const char **)field->words};
            add_names(&completions.arguments,
                      field->kind == FIELD_BOOL ? (Strings){1, (const char **)&field->name} : words,
                      arena);
        }
    }
    EACH (space, spaces) {
        add_names(&completions.arguments, catalog_names(&catalog, *space, arena), arena);
    }
    for (const UmpireCommand *command = umpire_commands; command->name; command++) {
        LIST_ADD(arena, completions.commands, command->name);
    }
    for (const ConsoleQuery *query = console_queries; query->name; query++) {
        LIST_ADD(arena, completions.commands, query->name);
    }
    LIST_ADD(arena, completions.commands, "quit");
    return completions;
}

static const char *read_line(Console *console, Completions completions) {
    bool echoes = keyboard_is_terminal(console->keyboard);
    text_add(&console->out, "%s", echoes ? "" : "> ");
    screen_print(&console->out);
    const char *line = keyboard_read(console->keyboard, "> ", completions);
    if (!line || !echoes) {
        Arena arena = {0};
        text_add(&console->out, "%s\n", line ? word_tidy(&arena, line) : "");
        arena_free(&arena);
    }
    return line;
}

static void write_news(Console *console) {
    Arena arena = {0};
    events_write(umpire_take_news(console->umpire, console->viewers, &arena), screen_width(),
                 &console->out);
    screen_print(&console->out);
    arena_free(&arena);
}

static void write_notice(Console *console) {
    if (console->notice.length > 0) {
        Arena arena = {0};
        const Game *game = umpire_in_play(console->umpire)->journal.game;
        add_wrapped(&console->out, commands_shown(&arena, game, text_string(&console->notice)), 0,
                    2, screen_width());
        arena_free(&arena);
        text_clear(&console->notice);
    }
}

// Two people at one screen must not see each other's secrets. Returns false if the input ends.
static bool change_seats(Console *console, int side) {
    const Game *game = umpire_in_play(console->umpire)->journal.game;
    if (console->was_in_battle != (console->umpire->battle != NULL)) {
        console->was_in_battle = !console->was_in_battle;
        console->briefed = console->was_in_battle ? 0 : EVERYONE;
    }
    bool hides =
        console->viewers && console->viewers != side_audience(side) && game_needs_curtain(game);
    if (hides) {
        write_news(console);
        write_notice(console);
    }
    if (hides && keyboard_is_terminal(console->keyboard)) {
        text_add(&console->out, "\n" BOLD "Press Enter to clear the screen." PLAIN "\n");
        if (!read_line(console, (Completions){0})) {
            return false;
        }
        keyboard_clear_screen(console->keyboard);
        text_add(&console->out, BOLD "%s: press Enter when you have the keyboard." PLAIN "\n",
                 game->sides[side].name);
        if (!read_line(console, (Completions){0})) {
            return false;
        }
    }
    console->viewers = side_audience(side);
    if (!(console->briefed & console->viewers)) {
        briefing_write(game, console->viewers, screen_width(), &console->out);
        text_add(&console->out, "\nYou play " BOLD "%s%s" PLAIN ". Type `help` for the commands.\n",
                 style_of_side(side), game->sides[side].name);
        console->briefed |= console->viewers;
    }
    return true;
}

static void write_position(Console *console, const View *view) {
    CloseUp close_up;
    bool is_close = close_up_open(console->umpire, &close_up);
    position_write_beside(view, is_close ? &close_up.view : view, screen_width(), screen_height(),
                          &console->out);
    if (is_close) {
        close_up_free(&close_up);
    }
}

static void write_view(Console *console, View *view) {
    Text *out = &console->out;
    int width = screen_width();
    if (!view->ask) {
        text_add(out, "\n");
        write_position(console, view);
        text_add(out, "\n");
    }
    events_write(view->events, width, out);
    write_notice(console);
    text_add(out, "%s", view->ask || view->events.count == 0 ? "" : "\n");
    prompt_write(view, width, out);
    ask_write(view, width, out);
    choices_write(view, false, NONE, width, out);
    Tuition tuition = umpire_tuition(umpire_in_play(console->umpire), view);
    if (tuition.due.count > 0) {
        lesson_write(view->game, tuition.due.at[0], width, out);
    }
}

static bool run_query(Console *console, const View *view, const char *line) {
    Arena arena = {0};
    line += strspn(line, " ");
    const char *name = arena_substring(&arena, line, strcspn(line, " "));
    const char *argument = line + strlen(name) + strspn(line + strlen(name), " ");
    name = strcmp(name, "?") == 0 ? "help" : !*name && !view->ask ? "choices" : name;
    const ConsoleQuery *query = console_queries;
    while (query->name && !words_match(query->name, name)) {
        query++;
    }
    if (query->name) {
        size_t length = strlen(argument);
        while (length > 0 && isspace((unsigned char)argument[length - 1])) {
            length--;
        }
        query->write(umpire_in_play(console->umpire), view,
                     arena_substring(&arena, argument, length), &console->out);
    }
    arena_free(&arena);
    return query->name != NULL;
}

// Reads until a command is carried out. Returns false if the person leaves instead.
static bool take_command(Console *console, View *view) {
    Completions completions = completions_for(view);
    const char *line;
    while ((line = read_line(console, completions)) && !words_match(line, "quit")) {
        if (run_query(console, view, line)) {
            continue;
        }
        Speaker speaker = {SPEAKER_SHARING, umpire_side_to_answer(console->umpire),
                           .units = units_shown()};
        Reply reply = umpire_hear(console->umpire, speaker, line, &view->arena, console->faults);
        text_add(&console->notice, "%s", reply.text);
        if (reply.accepted || console->faults->errors > 0) {
            return reply.accepted;
        }
        text_add(&console->out, RED "Refused:" PLAIN);
        add_wrapped(&console->out, text_string(&console->notice), 1, 2, screen_width() - 8);
        text_clear(&console->notice);
    }
    return false;
}

static bool is_interrupted(const void *unused) {
    (void)unused;
    return keyboard_is_interrupted();
}

static bool take_computers_step(Console *console) {
    Search *search = umpire_search_for_step(console->umpire);
    if (search) {
        search_advance(search, (Slice){.is_interrupted = is_interrupted});
    }
    return umpire_advance(console->umpire, console->faults);
}

// Against a search, one Ctrl-C only hurries it. A second leaves.
static void let_the_computer_play(Console *console) {
    Umpire *umpire = console->umpire;
    Seating seating = umpire_seating(umpire);
    bool can_be_hurried =
        umpire_people(umpire) && keyboard_is_terminal(console->keyboard) &&
        (player_searches(seating.players[0]) || player_searches(seating.players[1]));
    while (keyboard_interruptions() <= can_be_hurried && take_computers_step(console)) {
        if (!umpire_people(umpire) || can_be_hurried) {
            write_news(console);
        }
    }
    if (keyboard_interruptions() <= can_be_hurried) {
        keyboard_reset_interruptions();
    }
}

static void write_ending(Console *console) {
    Arena arena = {0};
    const Journal *journal = &console->umpire->journal;
    text_add(&console->out, "\n");
    epilogue_write(console->umpire, screen_width(), &console->out);
    screen_print(&console->out);
    text_add(&console->out, "\n");
    chances_write(journal->game, chances_of(journal, &arena), &console->out);
    story_write(console->umpire, screen_width(), &console->out);
    arena_free(&arena);
}

// With nobody to ask, the answer is no.
static bool wants_next_game(Console *console) {
    Arena arena = {0};
    StoryProgress progress;
    bool goes_on = false;
    if (console->faults->errors == 0 && story_progress(console->umpire, &progress, &arena) &&
        progress.next_title) {
        text_add(&console->out, "\nNext comes " BOLD "%s" PLAIN ".\n", progress.next_title);
        for (bool asks = umpire_people(console->umpire) != 0; asks;) {
            text_add(&console->out, "Go on to it now? (yes or no)\n");
            const char *line = read_line(console, (Completions){0});
            asks = line && !words_match(line, "quit") && !parse_bool(line, &goes_on);
        }
    }
    arena_free(&arena);
    return goes_on;
}

static bool play_a_turn(Console *console) {
    Umpire *umpire = console->umpire;
    let_the_computer_play(console);
    bool over = umpire->journal.state->over;
    if (console->faults->errors > 0 || keyboard_is_interrupted() ||
        (!over && !change_seats(console, umpire_side_to_answer(umpire)))) {
        return false;
    }
    View view;
    umpire_view(umpire, console->viewers, &view);
    write_view(console, &view);
    bool goes_on = !over && take_command(console, &view);
    view_free(&view);
    if (over) {
        write_ending(console);
    }
    return goes_on;
}

bool play_at_console(Umpire *umpire, Faults *faults) {
    Console console = {umpire, keyboard_open(true), faults};
    if (umpire_people(umpire)) {
        change_seats(&console, umpire_side_to_answer(umpire));
    } else {
        briefing_write(umpire->journal.game, UMPIRE_ONLY, screen_width(), &console.out);
        text_add(&console.out, "\n");
    }
    while (play_a_turn(&console)) {
    }
    bool goes_on = wants_next_game(&console);
    screen_print(&console.out);
    keyboard_close(console.keyboard);
    text_free(&console.out);
    text_free(&console.notice);
    return goes_on;
}
