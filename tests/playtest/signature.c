#include "signature.h"
#include "umpire/weights.h"

#include "base/hash.h"
#include "files/shipped.h"
#include "players/player.h"
#include "umpire/load.h"

#include <stdlib.h>
#include <string.h>

static void answer_and_trace(Dice *dice, const Throw *asked, Faces *faces) {
    Text *trace = dice->source_data;
    dice_draw(dice, asked, faces);
    int total = faces->total + throw_addition(asked);
    text_add(trace, "    piece %d throws %dd%d: %d", dice->thrower, asked->handful.count,
             asked->handful.sides, total);
    if (asked->goal != GOAL_NONE) {
        text_add(trace, " against %d", asked->target);
    }
    text_add(trace, "\n");
}

static void trace_standing(const Play *play, Text *trace) {
    const State *state = play->state;
    const RuleSet *set = play->game->book.set;
    text_add(trace, "    turn %d, points %d:%d, casualties %d:%d\n", state->turn, state->points[0],
             state->points[1], set->casualties(play, 0), set->casualties(play, 1));
}

static void trace_game(const Game *game, Player first, int seed, Text *trace) {
    static const DiceSource source = {.answer = answer_and_trace};
    const RuleSet *set = game->book.set;
    Chooser *chooser = chooser_new(game);
    chooser_use(chooser, player_searches(first) ? weights_for(game, NULL) : NULL);
    State *state = state_new(game);
    Play play = play_open(game, state, (uint64_t)seed, memory_zeroed(1, game->memo_size));
    play.dice.source = &source;
    play.dice.source_data = trace;
    text_add(trace, "%s, seed %d\n", spell_player(first).text, seed);
    for (play_begin(&play); !state->over;) {
        Player player = player_searches(first) && state->to_act == 1 ? PLAYER_SCRIPTED : first;
        Action action = player_choose(player, &play, chooser);
        text_add(trace, "  side %d: ", state->to_act);
        action_spell(set->verbs, &game->book.catalog, &action, trace);
        text_add(trace, "\n");
        play_apply(&play, &action);
        trace_standing(&play, trace);
    }
    text_add(trace, "  winner %d: %s\n", state->winner, set->endings[state->ending]);
    free(play.memo);
    free(state);
    chooser_free(chooser);
}

// Random play reaches rules that the script avoids, and stays the same when only a script changes.
void signature_add(const Game *game, const char *name, Text *lines, FILE *traces) {
    static const struct {
        Player player;
        int games;
        const char *only;
    } columns[] = {{PLAYER_SCRIPTED, 4}, {PLAYER_RANDOM, 2}, {SEARCH_QUICK, 2, "sangin-drill"}};
    text_add(lines, "%-18s", name);
    for (int i = 0; i < COUNT_OF(columns); i++) {
        if (columns[i].only && strcmp(columns[i].only, name) != 0) {
            continue;
        }
        Text trace = {0};
        for (int seed = 1; seed <= columns[i].games; seed++) {
            trace_game(game, columns[i].player, seed, &trace);
        }
        text_add(lines, "  %s %08x", spell_player(columns[i].player).text,
                 (unsigned)hash_string(0, text_string(&trace)));
        if (traces) {
            fputs(text_string(&trace), traces);
        }
        text_free(&trace);
    }
    text_add(lines, "\n");
}

// A paragraph for each rule set, so that changes to two of them merge.
Text signatures_of_all(void) {
    Text lines = {0};
    Faults faults = {0};
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        text_separate(&lines, "\n");
        text_add(&lines, "# %s\n", (*set)->id);
        for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
            Game *game = load_scenario(file->name, NULL, &faults);
            if (game->book.set == *set) {
                signature_add(game, file->name, &lines, NULL);
            }
            game_free(game);
        }
    }
    faults_free(&faults);
    return lines;
}
