#include "skirmish/setting.h"

#include "game/scenario_events.h"
#include "game/table_source.h"
#include "skirmish/memo.h"
#include "skirmish/pieces.h"

SkirmishSetting *skirmish_prepare(Game *game, int usual_turns) {
    int limit = skirmish_scenario(game)->limits.turns;
    game->skirmish = ARENA_NEW(&game->book.arena, SkirmishSetting, 1);
    game->skirmish->turns = limit != NONE ? limit : usual_turns;
    return game->skirmish;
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
