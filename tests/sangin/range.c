#include "range.h"

#include <stdio.h>

const char *range_text(Range range) {
    static char text[4096];
    snprintf(text, sizeof text,
             "rules: sangin\ntable: {width: 48, depth: 48}\nterrain: [%s]\nsides:\n"
             "- {name: Blue, edge: south, %s figures: [%s]}\n"
             "- {name: Red, edge: north, insurgents: yes, %s figures: [%s]}\n"
             "options: {hidden: %s, %s}\n%s\n",
             or_else(range.terrain, ""), or_else(range.blue_keys, ""),
             or_else(range.blue, ABLE("")), or_else(range.red_keys, ""),
             or_else(range.red, XRAY("")), range.hidden ? "yes" : "no", or_else(range.options, ""),
             or_else(range.keys, ""));
    return text;
}

Sitting *range_set(Range range) {
    Sitting *game = set_table(range_text(range));
    always_throwing(game, "spotting", "1");
    always_throwing(game, "morale", "1");
    always_throwing(game, "consciousness", "1");
    always_throwing(game, "to hit", "99");
    return game;
}

const char *acting(const Sitting *game) {
    int actor = game->play.state->actor;
    return actor == NONE ? "nobody" : piece_name(game->game, actor);
}

const char *pass_to(Sitting *game, const char *name) {
    Text all = {0};
    do {
        text_add(&all, "%s", order(game, "end"));
    } while (strcmp(acting(game), name) != 0);
    return text_finish(&all, &game->arena);
}

const char *pass_to_the_end(Sitting *game) {
    return pass_to(game, "nobody");
}

static const char *path_to(const Sitting *game, const char *name, const char *field) {
    static char path[80];
    snprintf(path, sizeof path, "figures.%d.%s", piece_called(game, name) + 1, field);
    return path;
}

int his(const Sitting *game, const char *name, const char *field) {
    return field_of(game, path_to(game, name, field));
}

void set_his(Sitting *game, const char *name, const char *field, int number) {
    set_field(game, path_to(game, name, field), number);
}

int points_left(const Sitting *game) {
    return field_of(game, "clock.1.go.points");
}

const char *hit(Sitting *game, const char *name, const char *damage) {
    order(game, arena_format(&game->arena, "spot %s", name));
    throwing(game, "to hit", "2");
    throwing(game, "damage", damage);
    return order(game, arena_format(&game->arena, "shoot %s", name));
}
