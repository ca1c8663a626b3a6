#include "players/player.h"

#include "players/evaluation.h"
#include "players/search.h"

#include <stdlib.h>

Chooser *chooser_new(const Game *game) {
    Chooser *chooser = memory_zeroed(1, sizeof *chooser);
    chooser->known = arena_zeroed(&chooser->arena, 1, game->state_size);
    return chooser;
}

void chooser_free(Chooser *chooser) {
    if (chooser) {
        search_free(chooser->search);
        evaluation_free(chooser->evaluation);
        offers_free(&chooser->offers);
        arena_free(&chooser->arena);
        free(chooser);
    }
}

void chooser_use(Chooser *chooser, Evaluation *evaluation) {
    evaluation_free(chooser->evaluation);
    chooser->evaluation = evaluation;
    chooser->workspaces.count = 0;
}

Workspace *chooser_workspace(Chooser *chooser, const Game *game, int index) {
    Arena *arena = &chooser->arena;
    while (chooser->workspaces.count <= index) {
        Workspace workspace = {arena_zeroed(arena, 1, game->state_size),
                               arena_zeroed(arena, 1, game->state_size),
                               arena_zeroed(arena, 1, game->memo_size)};
        if (chooser->evaluation) {
            workspace.measures = ARENA_NEW(arena, Measures, 1);
            *workspace.measures = measures_new(game, chooser->evaluation->list, arena);
        }
        LIST_ADD(arena, chooser->workspaces, arena_copy(arena, &workspace, sizeof workspace));
    }
    return chooser->workspaces.at[index];
}

void chooser_gather_offers(Chooser *chooser, const Play *play, Arena *arena) {
    state_copy(play->game, chooser->known, play->state);
    Play known = play_open(play->game, chooser->known, 0, play->memo);
    play_redact(&known, side_audience(play->state->to_act));
    offers_gather(&chooser->offers, &known, arena);
}

static Action choose_at_random(const Play *play, Chooser *chooser) {
    chooser_gather_offers(chooser, play, NULL);
    Random random = play_random(play, FOR_PLAYER, play->state->to_act);
    return chooser->offers.at[random_below(&random, chooser->offers.count)].action;
}

Search *player_search(Player player, const Play *play, Chooser *chooser) {
    if (!chooser->search && player_searches(player) && game_can_be_searched(play->game)) {
        Temperament temperament = temperament_drawn(player, play->dice.seed, play->state->to_act);
        chooser->search = search_new(play, player_budget(player), temperament, chooser);
    }
    return chooser->search;
}

void chooser_drop_search(Chooser *chooser) {
    search_free(chooser->search);
    chooser->search = NULL;
}

Action player_choose(Player player, const Play *play, Chooser *chooser) {
    assert(player != PLAYER_HUMAN);
    if (!player_searches(player) || !game_can_be_searched(play->game)) {
        return player == PLAYER_RANDOM ? choose_at_random(play, chooser)
                                       : play->game->book.set->script(play);
    }
    if (!chooser->search) {
        search_advance(player_search(player, play, chooser), (Slice){0});
    }
    Action action = search_conclude(chooser->search, play);
    chooser_drop_search(chooser);
    return action;
}
