#include "field.h"

// Words that are told only when one of the rules comes into play.
static const char *const signs[] = {
    "won an assault",
    "commander lost",
    "by voice",
    "by radio",
    "by landline",
    "by messenger",
    "reaches the table's edge",
    "sets up its weapon",
    "dismantles",
    "gathers, and can communicate",
    "splits into cells",
    "as it moves",
    "with fire",
    "carry on",
    "falls short",
    "takes the position",
    "fight hand to hand",
    "will fight on",
    "will withdraw",
    "surrenders",
    "reorganizes",
    "no longer veteran",
    "takes cover",
    "is pinned",
    "runs in panic",
    "freezes",
    "fires wildly",
    "boards",
    "gets out of",
    "is stuck",
    "is knocked out",
    "flank",
    "lands",
    "takes off",
    "hovers",
    "attacks",
    "is shot down",
    "registered",
    "inches off target",
    "its own side's fire",
    "is overhead",
    "Air strike 1 of",
    "picks up",
    "to aid post",
    "wounded flown out",
    "hides its dead",
    "A hidden casualty is found",
    "he is a prisoner",
    "he is killed",
    "casualties left behind",
    "falls to",
    "An unseen sniper",
    "springs a trap",
    "can be avoided",
    "they talk",
    "among civilians",
    "harming civilians",
    "collapses",
    "barks",
    "is silenced",
};

static int strike_off(bool *seen, Events events) {
    int left = 0;
    for (int i = 0; i < COUNT_OF(signs); i++) {
        for (int event = 0; event < events.count && !seen[i]; event++) {
            seen[i] = strstr(events.at[event].text, signs[i]) != NULL;
        }
        left += !seen[i];
    }
    return left;
}

static int play_and_strike_off(const Sitting *game, uint64_t seed, bool *seen) {
    Arena arena = {0};
    Log log = {&arena};
    Play play = play_open(game->game, game->play.state, seed, game->play.memo);
    play_listen(&play, &log);
    for (play_begin(&play); !play.state->over;) {
        Action action = game->game->book.set->script(&play);
        play_apply(&play, &action);
    }
    int left = strike_off(seen, log.events);
    arena_free(&arena);
    return left;
}

TEST(every_rule_comes_up_in_scripted_play_of_the_shipped_scenarios) {
    Sitting *games[] = {set_table("village-search"), set_table("bunker-line"),
                        set_table("landing-zone")};
    bool seen[COUNT_OF(signs)] = {false};
    for (int seed = 0;
         seed < 900 && play_and_strike_off(games[seed % COUNT_OF(games)], (uint64_t)seed, seen) > 0;
         seed++) {
    }
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (!seen[i]) {
            fail_msg("'%s' never came up", signs[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(games); i++) {
        stand_up(games[i]);
    }
}

TEST(an_ambush_holds_its_fire_until_the_enemy_is_close) {
    for (int close = 0; close < 2; close++) {
        Sitting *game =
            in_field(.red = close ? AT("Foe", 24, 32, "men: 3") : AT("Foe", 24, 24, "men: 3"),
                     .terrain = "{kind: scrub, at: [24, 28], size: [3, 10]}");
        pass_to(game, RED);
        assert_contains(scripted_order(game), close ? "fire Foe Squad" : "watch Foe");
        stand_up(game);
    }
}

TEST(the_guns_are_not_called_down_near_friends) {
    for (int close = 0; close < 2; close++) {
        Sitting *game = in_field(HQ(24, 40, "radio: yes"), close ? FOE(32, "") : FOE(20, ""),
                                 .blue_keys = "support: {artillery: 1},");
        assert_int_equal(strstr(scripted_order(game), "artillery HQ Foe") == NULL, close);
        stand_up(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_comes_up_in_scripted_play_of_the_shipped_scenarios),
        cmocka_unit_test(an_ambush_holds_its_fire_until_the_enemy_is_close),
        cmocka_unit_test(the_guns_are_not_called_down_near_friends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
