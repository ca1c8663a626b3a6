#include "stage.h"

#include <stdio.h>

#define TABLE(kind)                                                       \
    "table: {width: 24, depth: 90}\n"                                     \
    "terrain:\n- {name: well, kind: " kind ", at: [12, 78], radius: 2}\n" \
    "- {name: barn, kind: " kind ", at: [4, 70], radius: 2}\n"

#define SCREEN(kind) "- {name: screen, kind: " kind ", at: [12, 30], size: [24, 4]}\n"
#define PIECES_OF(type, hiding)                                                                  \
    "sides:\n- {name: Blue, edge: south, pieces: [{name: Able, type: " type ", at: [12, 87]},\n" \
    "    {name: Baker, type: " type ", at: [20, 88]}]}\n"                                        \
    "- {name: Red, edge: north, pieces: [{name: Xray, type: " type hiding ", at: [8, 2]},\n"     \
    "    {name: Yoke, type: " type hiding ", at: [16, 2]}]}\n"

static const char *const scenarios[RULES] = {
    "rules: sangin\nlimits: {rounds: 8}\n" TABLE(
        "crops") "- {name: screen, kind: building, at: [12, 30], size: [24, 4]}\nsides:\n"
                 "- {name: Blue, edge: south, figures: [{name: Able, body: 12, at: [12, 87]},\n"
                 "                                      {name: Baker, body: 6, at: [20, 88]}]}\n"
                 "- {name: Red, edge: north, figures: [{name: Xray, body: 5, at: [8, 2]},\n"
                 "                                     {name: Yoke, body: 4, at: [16, 2]}]}\n",
    "rules: jungle\nlimits: {turns: 8}\noptions: {hidden: yes}\n" TABLE(
        "rocks") "- {name: screen, kind: thick_jungle, at: [12, 5], size: [24, 10]}\nsides:\n"
                 "- {name: Blue, edge: south, broken_at: 100,\n"
                 "   characters: [{name: Able, at: [12, 87]}, {name: Baker, at: [20, 88]}]}\n"
                 "- {name: Red, edge: north, broken_at: 100,\n"
                 "   characters: [{name: Xray, at: [8, 2]}, {name: Yoke, at: [16, 2]}]}\n",
    "rules: vietnam\nlimits: {turns: 8}\n" TABLE(
        "village") "- {name: screen, kind: jungle, at: [12, 10], size: [24, 20]}\nsides:\n"
                   "- {name: Blue, army: american, edge: south,\n"
                   "   units: [{name: Able, men: 1, at: [12, 87]}, {name: Baker, men: 1, at: [20, "
                   "88]}]}\n"
                   "- {name: Red, army: nva, edge: north,\n"
                   "   units: [{name: Xray, men: 1, at: [8, 2]}, {name: Yoke, men: 1, at: [16, "
                   "2]}]}\n",
    "rules: hedgerows\nlimits: {turns: 8}\n" TABLE("crops") SCREEN("building")
        PIECES_OF("rifle_squad, men: 1", ", hidden: yes"),
    "rules: barrows\nlimits: {turns: 8}\n" TABLE("stones") SCREEN("barrow")
        PIECES_OF("warrior", ""),
    "rules: popup\nlimits: {cycles: 8}\nhouse_rules: {encounter.present: 0}\n" TABLE(
        "house") "victory: {points: 10}\nsides:\n"
                 "- {name: Blue, edge: south,\n"
                 "   squads: [{name: Able, men: 1, at: [12, 87]}, {name: Baker, men: 1, at: [20, "
                 "88]}]}\n"
                 "- {name: Red, squads: [{name: Xray, men: 1}, {name: Yoke, men: 1}]}\n",
};

const char *stage_text(Rules rules, const char *keys) {
    static char text[16384];
    bool lacks_aim = rules == POPUP && !strstr(keys, "objectives:") && !strstr(keys, "tasks:");
    snprintf(text, sizeof text, "%s%s%s\n", scenarios[rules],
             lacks_aim ? "objectives: [{site: barn}]\n" : "", keys);
    return text;
}

Sitting *stage(Rules rules, const char *keys) {
    Sitting *game = set_table(stage_text(rules, keys));
    if (rules == VIETNAM) {
        always_throwing(game, "motivation", "6");
    }
    return sitting_begin(game);
}

static void idle(Sitting *game) {
    static const char *const commands[] = {"end",       "pass",       "ready",     "first",
                                           "wait Able", "wait Baker", "wait Xray", "wait Yoke"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Action action;
        Text why = {0};
        bool is_allowed = read_command(&game->play, commands[i], &action, &why);
        text_free(&why);
        if (is_allowed) {
            order(game, commands[i]);
            return;
        }
    }
    fail_msg("there is no way to do nothing");
}

static const char *go_on(Sitting *game, int turn, Audience viewers, bool blue_plays) {
    Text told = {0};
    while (!game->play.state->over && game->play.state->turn < turn) {
        if (blue_plays && game->play.state->to_act == BLUE) {
            scripted_order(game);
        } else {
            idle(game);
        }
        text_add(&told, "%s", told_to(game, viewers));
    }
    return text_finish(&told, &game->arena);
}

const char *play_until(Sitting *game, int turn, Audience viewers) {
    return go_on(game, turn, viewers, true);
}

const char *idle_until(Sitting *game, int turn, Audience viewers) {
    return go_on(game, turn, viewers, false);
}

static bool has_one_actor(const Sitting *game) {
    return strcmp(game->game->book.set->id, "sangin") == 0;
}

void wait_for_able(Sitting *game) {
    while (game->play.state->to_act != BLUE ||
           !(has_one_actor(game) ? game->play.state->actor == piece_called(game, "Able")
                                 : strstr(offered(game), "Able") != NULL)) {
        idle(game);
    }
}

const char *for_able(Sitting *game, const char *verb, const char *rest) {
    return arena_format(&game->arena, "%s %s%s", verb, has_one_actor(game) ? "" : "Able ", rest);
}

int times_in(const char *text, const char *words) {
    int times = 0;
    for (; (text = strstr(text, words)); text++) {
        times++;
    }
    return times;
}
