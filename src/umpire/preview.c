#include "umpire/preview.h"

#include "game/offers.h"
#include "game/table_source.h"
#include "game/view.h"

#include <string.h>

enum { TRIES = 6, DEGREES_APART = 10, FAR = 36 * INCH };

static const Preview no_move = {ALLOWED, "", {NONE, NONE}, {NONE, NONE}};

static Play known_to_actor(const Play *play, uint64_t seed, Arena *arena) {
    const Game *game = play->game;
    Play known =
        play_open(game, arena_copy(arena, play->state, game->state_size), seed, play->memo);
    play_redact(&known, side_audience(play->state->to_act));
    return known;
}

Play preview_guess(const Play *play, uint64_t seed, Arena *arena) {
    const Game *game = play->game;
    int side = play->state->to_act;
    Play guess = known_to_actor(play, seed, arena);
    if (game->book.set->guess) {
        game->book.set->guess(&guess, side, &(Random){seed, FOR_GUESS});
    }
    return guess;
}

static const char *warn_of_leaving(const Game *game, Events events, int side, Arena *arena) {
    EACH (event, events) {
        if (event->side == side && event_style(game, event).show == SHOW_LEAVE) {
            return arena_format(arena, "This takes %s off the table for good.",
                                piece_name(game, event->actor));
        }
    }
    return NULL;
}

static Preview try_once(const Play *play, const Action *action, uint64_t seed, Arena *arena) {
    Arena scratch = {0};
    Preview found = no_move;
    Play guess = preview_guess(play, seed, &scratch);
    Log log = {&scratch, &play->game->book, play->game};
    found.verdict = play_check(&guess, action);
    if (found.verdict == ALLOWED) {
        play_listen(&guess, &log);
        play_apply(&guess, action);
    }
    EACH (event, log.events) {
        found.needs_dice |= strcmp(event->kind, "throw") == 0;
        if (event->target == NONE && event->side == play->state->to_act && event->from.x != NONE &&
            event->to.x != NONE) {
            found = (Preview){ALLOWED, arena_string(arena, event->text), event->from, event->to,
                              found.needs_dice};
            break;
        }
    }
    found.danger.warning = warn_of_leaving(play->game, log.events, play->state->to_act, arena);
    arena_free(&scratch);
    return found;
}

static Length length_of(const Preview *move) {
    return move->to.x == NONE ? -1 : distance_between(move->from, move->to);
}

static Preview try_out(const Play *play, const Action *action, Arena *arena) {
    Preview furthest = no_move;
    for (uint64_t seed = 1; seed <= TRIES; seed++) {
        Preview tried = try_once(play, action, seed, arena);
        const char *warning = tried.danger.warning ? tried.danger.warning : furthest.danger.warning;
        furthest = length_of(&tried) > length_of(&furthest) ? tried : furthest;
        furthest.danger.warning = warning;
    }
    return furthest;
}

static Preview read_order(const Play *play, const char *command, ParsedCommand *parsed,
                          Arena *arena) {
    Text why = {0};
    Preview read = no_move;
    read.verdict = command_parse(play, command, parsed, arena, &why);
    read.text = text_finish(&why, arena);
    return read;
}

static bool can_be_tried(const Play *play, const ParsedCommand *parsed) {
    return play_has_map(play) && parsed->kind == COMMAND_ACT &&
           play->game->book.set->verbs.at[parsed->action.verb].kind == KIND_MOVE;
}

static Danger danger_as_known(const Play *play, const Action *action, Arena *arena) {
    Play known = known_to_actor(play, 0, arena);
    known.table = play->table;
    View view;
    view_build(&view, play, side_audience(play->state->to_act), false);
    Danger danger = danger_of(&known, &view, action, arena);
    view_free(&view);
    return danger;
}

Preview preview_command(const Play *play, const char *command, Arena *arena) {
    ParsedCommand parsed;
    Preview read = read_order(play, command, &parsed, arena);
    if (read.verdict != ALLOWED || parsed.kind != COMMAND_ACT) {
        return read;
    }
    if (can_be_tried(play, &parsed)) {
        return try_out(play, &parsed.action, arena);
    }
    read.danger = danger_as_known(play, &parsed.action, arena);
    return read;
}

// Toward points at this distance, or as far as the table goes.
static Previews try_ring(const Play *play, Action action, Length radius, Arena *arena) {
    const Table *table = &play->game->table;
    Point centre = table_clamp(table, action.to);
    Previews moves = {0};
    for (Bearing bearing = 0; bearing < 360; bearing += DEGREES_APART) {
        Length length = radius;
        while (length > 0 && !table_holds(table, point_on_bearing(centre, bearing, length))) {
            length -= INCH / 4;
        }
        action.to = point_on_bearing(centre, bearing, max_int(length, 0));
        Preview move = try_out(play, &action, arena);
        if (move.to.x != NONE) {
            LIST_ADD(arena, moves, move);
        }
    }
    return moves;
}

// The way to a far point may start off in another direction, so far points only find the radius.
Previews preview_all_round(const Play *play, const char *command, Arena *arena) {
    ParsedCommand parsed = {COMMAND_SET};
    read_order(play, command, &parsed, arena);
    Previews far = can_be_tried(play, &parsed) && parsed.action.to.x != NONE
                       ? try_ring(play, parsed.action, FAR, arena)
                       : (Previews){0};
    Length radius = 0;
    EACH (move, far) {
        radius = max_int(radius, length_of(move));
    }
    return radius > 0 ? try_ring(play, parsed.action, radius, arena) : far;
}

// Returns false unless the verb takes a point, and needs nothing else but perhaps who is to act.
static bool takes_only_a_point(const Verb *verb, bool *names_actor) {
    bool takes_point = false;
    *names_actor = false;
    for (int i = 0; i < verb->argument_count; i++) {
        const Field *argument = &verb->arguments[i];
        takes_point |= argument->offset == offsetof(Action, to);
        if (argument->offset == offsetof(Action, actor)) {
            *names_actor = true;
        } else if (field_is_required(argument)) {
            return false;
        }
    }
    return takes_point;
}

static bool is_allowed_somewhere(const Play *known, Action action, Point near) {
    static const Length distances[] = {INCH / 2, 3 * INCH, 8 * INCH};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        for (Bearing bearing = 0; bearing < 360; bearing += 90) {
            action.to =
                table_clamp(&known->game->table, point_on_bearing(near, bearing, distances[i]));
            if (offers_would_allow(known, &action)) {
                return true;
            }
        }
    }
    return false;
}

Strings verbs_to_a_point(const Play *play, int piece, Point near, Arena *arena) {
    const Game *game = play->game;
    Play known = known_to_actor(play, 0, arena);
    Verbs verbs = game->book.set->verbs;
    Strings names = {0};
    for (int verb = 0; verb < verbs.count; verb++) {
        bool names_actor;
        if (takes_only_a_point(&verbs.at[verb], &names_actor) &&
            (names_actor || piece == known.state->actor) &&
            is_allowed_somewhere(&known, action_of(verb, names_actor ? piece : NONE), near)) {
            LIST_ADD(arena, names, verbs.at[verb].name);
        }
    }
    return names;
}
