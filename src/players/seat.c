#include "players/seat.h"

#include "dice/random.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SEARCH_PREFIX "search:"

// A searching player is its budget, and this much more for each step along the temperaments.
enum { TEMPERAMENT_STEP = MOST_PLAY_OUTS + 1 };

const char *const player_names[] = {"human",  "random",      "scripted", "search:quick",
                                    "search", "search:deep", NULL};
static const Player named_players[] = {PLAYER_HUMAN, PLAYER_RANDOM, PLAYER_SCRIPTED,
                                       SEARCH_QUICK, SEARCH_USUAL,  SEARCH_DEEP};

const char *const temperament_names[] = {"steady", "cautious", "bold", "secret", NULL};

int player_budget(Player player) {
    return player_searches(player) ? player % TEMPERAMENT_STEP : 0;
}

Temperament player_temperament(Player player) {
    return player_searches(player) ? (Temperament)(player / TEMPERAMENT_STEP) : TEMPERAMENT_STEADY;
}

Player player_with_temperament(Player player, Temperament temperament) {
    return player_searches(player) ? player_budget(player) + (int)temperament * TEMPERAMENT_STEP
                                   : player;
}

Temperament temperament_drawn(Player player, uint64_t game_seed, int side) {
    Temperament given = player_temperament(player);
    return given != TEMPERAMENT_SECRET
               ? given
               : (Temperament)random_at(game_seed, FOR_TEMPERAMENT, (uint32_t)side, 0,
                                        TEMPERAMENT_SECRET);
}

bool player_parse_temperament(const char *text, Player *player, Text *why) {
    int temperament = word_find(temperament_names, text);
    if (temperament == NONE) {
        Arena arena = {0};
        text_add(why, "there is no temperament called '%s'", word_tidy(&arena, text));
        word_suggest(why, text, temperament_names, word_count(temperament_names));
        arena_free(&arena);
        return false;
    }
    if (!player_searches(*player)) {
        text_add(why, "only a searching player has a temperament, and this one is %s",
                 spell_player(*player).text);
        return false;
    }
    *player = player_with_temperament(*player, (Temperament)temperament);
    return true;
}

static bool is_counted(const char *text, int *budget) {
    const size_t length = sizeof SEARCH_PREFIX - 1;
    return strncasecmp(text, SEARCH_PREFIX, length) == 0 && parse_int(text + length, budget);
}

static bool is_level(const char *text) {
    int budget;
    return word_find(player_names, text) != NONE || is_counted(text, &budget);
}

static bool parse_level(Arena *arena, const char *text, Player *player, Text *why) {
    int named = word_find(player_names, text);
    if (named != NONE) {
        *player = named_players[named];
        return true;
    }
    if (!is_counted(text, player)) {
        text_add(why, "there is no player called '%s'", word_tidy(arena, text));
        word_suggest(why, text, player_names, word_count(player_names));
        return false;
    }
    if (*player < 1 || *player > MOST_PLAY_OUTS) {
        text_add(why, "a search takes from 1 to %d play-outs", MOST_PLAY_OUTS);
        return false;
    }
    return true;
}

// The colon before the temperament, or NULL. In "search:quik" the slip is taken to be in the level,
// and in "search:bald" or "search:quick:x" in the temperament.
static char *temperament_colon(char *text) {
    char *colon = strrchr(text, ':');
    if (!colon || is_level(text)) {
        return NULL;
    }
    bool is_second = colon != strchr(text, ':');
    return is_second || word_find(temperament_names, colon + 1) != NONE ||
                   word_nearest(colon + 1, temperament_names, word_count(temperament_names))
               ? colon
               : NULL;
}

bool player_parse(const char *text, Player *player, Text *why) {
    Arena arena = {0};
    Text unread = {0};
    why = why ? why : &unread;
    char *level = arena_string(&arena, text);
    char *colon = temperament_colon(level);
    if (colon) {
        *colon = '\0';
    }
    Player parsed = PLAYER_HUMAN;
    bool is_read = parse_level(&arena, level, &parsed, why) &&
                   (!colon || player_parse_temperament(colon + 1, &parsed, why));
    if (is_read) {
        *player = parsed;
    }
    text_free(&unread);
    arena_free(&arena);
    return is_read;
}

// A level is spelled as its budget, so that a save means the same if the levels change.
Spelling spell_player(Player player) {
    Spelling spelling;
    Temperament temperament = player_temperament(player);
    bool is_steady = temperament == TEMPERAMENT_STEADY;
    snprintf(spelling.text, sizeof spelling.text, SEARCH_PREFIX "%d%s%s", player_budget(player),
             is_steady ? "" : ":", is_steady ? "" : temperament_names[temperament]);
    for (int i = 0; i < COUNT_OF(named_players); i++) {
        if (named_players[i] == player && !player_searches(player)) {
            snprintf(spelling.text, sizeof spelling.text, "%s", player_names[i]);
        }
    }
    return spelling;
}
