#include "field.h"

#include <stdio.h>

Sitting *field_set(Battlefield field) {
    char text[4096];
    snprintf(text, sizeof text,
             "rules: vietnam\ntable: {width: 48, depth: 48}\nterrain: [%s]\nsides:\n"
             "- {name: Blue, army: american, edge: south, %s units: [%s]}\n"
             "- {name: Red, army: nva, edge: north, %s units: [%s]}\n"
             "options: {%s}\n%s\n",
             or_else(field.terrain, ""), or_else(field.blue_keys, ""),
             or_else(field.blue, SQUAD("")), or_else(field.red_keys, ""),
             or_else(field.red, FOE(20, "")), or_else(field.options, ""), or_else(field.keys, ""));
    Sitting *game = set_table(text);
    static const char *const usual[][2] = {
        {"initiative for Blue", "6"},
        {"initiative for Red", "1"},
        {"motivation", "6"},
        {"inches", "4"},
        {"being spotted", "1"},
        {"fire", "100"},
        {"placing a hit", "1"},
        {"fate", "6"},
        {"reaction", "6"},
        {"morale", "12"},
        {"radio", "6"},
        {"landline", "6"},
        {"accuracy", "6"},
        {"barrage", "1"},
        {"bad going", "4"},
        {"at a vehicle", "6"},
    };
    for (int i = 0; i < COUNT_OF(usual); i++) {
        always_throwing(game, usual[i][0], usual[i][1]);
    }
    return game;
}

static void play_on_to(Sitting *game, int side, Text *all) {
    static const char *const commands[] = {"ready", "first", "end", "end"};
    const Clock *clock = battle_of(&game->play).clock;
    while (!game->play.state->over && (clock->stage != ACTIVITIES || clock->side != side)) {
        text_add(all, "%s", order(game, commands[clock->stage]));
    }
}

Sitting *field_begin(Sitting *game) {
    Text all = {0};
    play_on_to(sitting_begin(game), BLUE, &all);
    text_free(&all);
    return game;
}

const char *pass_to(Sitting *game, int side) {
    const Clock *clock = battle_of(&game->play).clock;
    Text all = {0};
    if (clock->stage == ACTIVITIES && clock->side == side) {
        text_add(&all, "%s", order(game, "end"));
    }
    play_on_to(game, side, &all);
    return text_finish(&all, &game->arena);
}

Unit *unit_called(const Sitting *game, const char *name) {
    return &battle_of(&game->play).units[piece_called(game, name)];
}

const char *fire_throwing(Sitting *game, const char *command, const char *d100) {
    throwing(game, "fire", d100);
    return order(game, command);
}
