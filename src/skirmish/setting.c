#include "skirmish/setting.h"

#include "game/scenario_events.h"
#include "game/table_source.h"
#include "skirmish/aim_checks.h"
#include "skirmish/departures.h"
#include "skirmish/memo.h"
#include "skirmish/objectives.h"
#include "skirmish/pieces.h"
#include "skirmish/tasks.h"

static void list_named_pieces(Game *game) {
    Arena *arena = &game->book.arena;
    int units = catalog_count(&game->book.catalog, SPACE_UNIT);
    int names = catalog_count(&game->book.catalog, SPACE_TROOPS);
    LIST(int) *lists = arena_zeroed(arena, (size_t)names, sizeof *lists);
    for (int side = 0; side < SIDES && names > 0; side++) {
        EACH (piece, side_troops(game, side)) {
            if (game->pieces.at[*piece].unit != NONE) {
                LIST_ADD(arena, lists[game->pieces.at[*piece].unit], *piece);
            }
        }
    }
    game->skirmish->named = ARENA_NEW(arena, Pieces, names);
    for (int name = 0; name < names; name++) {
        if (name >= units) {
            LIST_ADD(arena, lists[name], name - units);
        }
        game->skirmish->named[name] = PIECES(lists[name]);
    }
}

static void finish(Game *game, const Binder *binder) {
    SkirmishSetting *setting = game->skirmish;
    for (int side = 0; side < SIDES; side++) {
        if (setting->strength[side] == 0) {
            setting->strength[side] = setting->troops[side].count;
        }
    }
    setting->work_verb = catalog_find(binder->catalog, SPACE_VERB, "work");
    setting->depart_verb = catalog_find(binder->catalog, SPACE_VERB, "depart");
    list_named_pieces(game);
    settle_aims(game, binder);
    add_objective_state(game);
    add_task_state(game);
    add_departure_state(game);
}

static void reveal(Play *play, int troops) {
    EACH (piece, named_pieces(play->game, troops)) {
        if (!piece_is_in_play(play, *piece) || !piece_is_hidden(play, *piece)) {
            continue;
        }
        if (piece_is_trap(play->game, *piece)) {
            *trap_status(play, *piece) = TRAP_FOUND;
            TELL(play, "revealed", *piece, "%s is revealed.", piece_name(play->game, *piece));
        } else {
            skirmish_rules(play->game)->reveal(play, *piece);
        }
        play->discovered = true;
    }
}

static bool are_lost(const Play *play, int troops) {
    Pieces named = named_pieces(play->game, troops);
    return count_lost(play, named) == named.count;
}

static void redact(Play *play, int side) {
    redact_objectives(play, side);
    redact_tasks(play, side);
}

static const SkirmishHooks hooks = {
    finish, check_aims_can_be_reached, remove_troops, reveal, are_lost, piece_has_left, redact,
};

SkirmishSetting *skirmish_prepare(Game *game, int usual_turns) {
    int limit = skirmish_scenario(game)->limits.turns;
    game->skirmish = ARENA_NEW(&game->book.arena, SkirmishSetting, 1);
    game->skirmish->turns = limit != NONE ? limit : usual_turns;
    game->hooks = &hooks;
    EACH (objective, skirmish_scenario(game)->objectives) {
        skirmish_add_objective(game, objective);
    }
    return game->skirmish;
}

void skirmish_add_objective(Game *game, const Objective *written) {
    LIST_ADD(&game->book.arena, game->skirmish->written, written);
}

int skirmish_add_troops(Game *game, Piece piece) {
    LIST_ADD(&game->book.arena, game->skirmish->troops[piece.side], game->pieces.count);
    memo_make_room(game, 2 * game->pieces.count * game->pieces.count);
    return game_add_piece(game, piece);
}

bool check_home_edge(const Game *game, int side, const Binder *binder) {
    const Side *own = &game->sides[side];
    return own->edge != NONE || bind_fault(binder, own->plan, "%s needs a home 'edge'", own->name);
}

bool check_figure_count(const Game *game, int figures, const Binder *binder) {
    return figures <= MOST_FIGURES ||
           bind_fault(binder, game->sides[0].plan, "there are %d figures, and the limit is 1,000",
                      figures);
}

const char *skirmish_validate(const Play *play) {
    if (play->state->turn > turn_limit(play->game)) {
        return "the turn is beyond the limit";
    }
    for (int piece = 0; piece < play->game->pieces.count && play_has_map(play); piece++) {
        Fate fate = piece_fate(play, piece);
        if ((fate == FATE_IN_PLAY || fate == FATE_DOWN) &&
            !place_is_on_table(place_of(play, piece))) {
            return "a piece that is on the table has no place";
        }
    }
    return NULL;
}

int last_turn(const Play *play) {
    int deadline = next_deadline(play);
    return min_int(turn_limit(play->game), deadline == NONE ? INT_MAX : deadline - 1);
}
