#include "clearing.h"

#include "rules/jungle/chapters.h"

#include <stdio.h>

Sitting *clearing_set(Clearing clearing) {
    char text[4096];
    snprintf(text, sizeof text,
             "rules: jungle\ntable: {width: 48, depth: 48, ground: open}\nterrain: [%s]\nsides:\n"
             "- {name: Blue, edge: south, %s characters: [%s], groups: [%s]}\n"
             "- {name: Red, edge: north, local: yes, %s characters: [%s], groups: [%s]}\n"
             "options: {%s}\n%s\n",
             or_else(clearing.terrain, ""), or_else(clearing.blue_keys, ""),
             or_else(clearing.chiefs, ""), or_else(clearing.men, ""),
             or_else(clearing.red_keys, ""), or_else(clearing.headmen, ""),
             clearing.warriors || clearing.headmen ? or_else(clearing.warriors, "")
                                                   : UNIT("Far", 4, 1, ""),
             or_else(clearing.options, ""), or_else(clearing.keys, ""));
    Sitting *game = set_table(text);
    always_throwing(game, "points for Blue", "12");
    always_throwing(game, "points for Red", "2");
    always_throwing(game, "shot", "1");
    always_throwing(game, "target's throw", "1");
    always_throwing(game, "fight", "1");
    return game;
}

int points_of(const Sitting *game, int side) {
    return battle_of(&game->play).forces[side].points;
}

void hand_to(Sitting *game, int side) {
    ForceState *forces = battle_of(&game->play).forces;
    forces[side].points = 12;
    forces[other_side(side)].points = 0;
    game->play.state->to_act = side;
}

const char *finish_turn(Sitting *game) {
    const State *state = game->play.state;
    Text all = {0};
    for (int turn = state->turn; state->turn == turn && !state->over;) {
        text_add(&all, "%s", order(game, "pass"));
    }
    return text_finish(&all, &game->arena);
}

int his(const Sitting *game, const char *name, const char *field) {
    char path[80];
    snprintf(path, sizeof path, "figures.%d.%s", piece_called(game, name) + 1, field);
    return field_of(game, path);
}

bool is_out(const Sitting *game, const char *name) {
    return his(game, name, "status") == OUT_OF_ACTION;
}
