// The choices that the tables leave to the guerrillas' commander.
#include "support/umpiring.h"

enum { COMPANY, GUERRILLAS };

static Sitting *led_district(void) {
    Sitting *game = sit_down("district", "reaction=50", "options.commander=yes");
    always_throwing(game, "patrol", "1");
    always_throwing(game, "night", "1");
    always_throwing(game, "incident", "1");
    always_throwing(game, "intelligence", "1");
    return game;
}

static void bring_grenade(Sitting *game) {
    throwing(game, "incident", "83");
    order(game, "advance day");
}

// The Scouts, whose FCR is 4, meet good guerrillas at a food cache.
static Sitting *in_contact(void) {
    Sitting *game = led_district();
    order(game, "patrol Scouts");
    throwing(game, "patrol", "98");
    throwing(game, "reason for the contact", "4");
    throwing(game, "quality", "6");
    order(game, "advance day");
    return game;
}

TEST(he_says_where_against_whom_and_with_which_band) {
    Sitting *game = led_district();
    bring_grenade(game);
    assert_contains(view_for(game, side_audience(GUERRILLAS))->prompt, "a grenade attack. Where?");
    assert_contains(refusal(game, "send good"), "first say where");
    assert_contains(refusal(game, "strike Camp Heron"), "not one of the settlements");
    assert_contains(refusal(game, "advance"), "the guerrillas must choose first");
    order(game, "strike Sella");
    assert_contains(refusal(game, "target army"), "no soldiers in Sella");
    order(game, "target mayor");
    throwing(game, "the attack", "4");
    assert_contains(order(game, "send good"), "+5 to 55: Headwoman Teyo of Sella is killed");
    assert_int_equal(game->play.state->to_act, COMPANY);
    assert_int_equal(game->play.state->turn, 2);

    bring_grenade(game);
    assert_contains(refusal(game, "strike Sella"), "was struck last");
    order(game, "strike Kessa");
    order(game, "target army");
    assert_contains(refusal(game, "send good"), "lies low until day 16");
    assert_lacks(offered(game), "send good");
    assert_contains(offered(game), "send average");
    stand_up(game);
}

TEST(the_band_that_he_sends_is_the_one_that_is_intercepted) {
    Sitting *game = led_district();
    order(game, "police First Kessa");
    bring_grenade(game);
    assert_contains(offered(game), "Kessa, which is well policed");
    order(game, "strike Kessa");
    order(game, "target police");
    throwing(game, "interception", "10");
    order(game, "send poor");
    assert_contains(view_for(game, side_audience(GUERRILLAS))->prompt, " poor local ");
    stand_up(game);
}

TEST(crime_is_left_to_the_dice) {
    Sitting *game = led_district();
    assert_contains(order(game, "advance day"), "There is a minor crime in ");
    assert_int_equal(game->play.state->to_act, COMPANY);
    stand_up(game);
}

TEST(a_band_that_slips_away_leaves_its_cache_and_is_never_described) {
    Sitting *game = in_contact();
    assert_lacks(told_to(game, side_audience(COMPANY)), "quality");
    assert_contains(told_to(game, side_audience(GUERRILLAS)), "quality");
    assert_string_equal(view_for(game, side_audience(COMPANY))->prompt, "Waiting for Guerrillas.");
    assert_contains(refusal(game, "fight"), "the guerrillas must choose first");
    throwing(game, "slipping away", "5");
    order(game, "slip");
    const char *told = told_to(game, side_audience(COMPANY));
    assert_contains(told, "Alertness +3 to 3: a band is put to flight.");
    assert_contains(told, "Alertness +10 to 13: Scouts has found a cache.");
    assert_lacks(told, "fieldcraft");
    assert_contains(refusal(game, "fight"), "no battle is waiting");
    stand_up(game);
}

TEST(a_band_that_is_caught_must_fight) {
    Sitting *game = in_contact();
    assert_contains(refusal(game, "bomb"), "is for an assault on a fire base");
    throwing(game, "slipping away", "4");
    assert_contains(order(game, "slip"), "try to slip away, but are caught");
    assert_contains(view_for(game, side_audience(COMPANY))->prompt, " good ");
    assert_contains(refusal(game, "slip"), "when he is asked");
    order(game, "fight");
    stand_up(game);
}

TEST(an_assault_may_be_a_vehicle_bomb_or_be_called_off) {
    Sitting *game = led_district();
    throwing(game, "night", "1, 1, 99");
    order(game, "advance day");
    throwing(game, "a quiet night", "96");
    order(game, "alert normal");
    always_throwing(game, "an active night", "17");
    order(game, "alert normal");
    throwing(game, "casualties", "2");
    int before = game->game->book.set->casualties(&game->play, COMPANY);
    assert_contains(order(game, "bomb"), "A vehicle bomb goes off.");
    assert_int_equal(game->game->book.set->casualties(&game->play, COMPANY), before + 2);
    order(game, "alert normal");
    assert_contains(refusal(game, "bomb"), "the good band lies low until day 16");
    assert_contains(order(game, "slip"), "The attackers fall back from Camp Heron.");
    assert_contains(view_for(game, side_audience(COMPANY))->prompt, "A night at Camp Heron");
    stand_up(game);
}

TEST(the_script_goes_for_a_mayor_where_nobody_polices) {
    Sitting *game = led_district();
    order(game, "police First Kessa");
    bring_grenade(game);
    assert_contains(scripted_order(game), "strike Dunmar");
    assert_contains(scripted_order(game), "target mayor");
    assert_contains(scripted_order(game), "send poor");
    stand_up(game);
}

static void expect_secrets_kept(Sitting *game, Random *random) {
    const RuleSet *set = game->game->book.set;
    State *copy = arena_copy(&game->arena, game->play.state, game->game->state_size);
    Play twin = play_open(game->game, copy, 0, game->play.memo);
    play_redact(&twin, side_audience(COMPANY));
    set->guess(&twin, COMPANY, random);
    Text why = {0};
    if (!play_validate(&twin, &why)) {
        fail_msg("%s", text_string(&why));
    }
    text_free(&why);
    play_redact(&twin, side_audience(COMPANY));
    assert_int_equal(state_digest(game->game, copy),
                     view_for(game, side_audience(COMPANY))->digest);
}

TEST(any_choice_that_he_is_offered_can_be_played_and_stays_his_secret) {
    int choices = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Sitting *game = set_table("district", "options.commander=yes", "options.miniatures=2",
                                  "limits.months=1");
        game->play.dice.seed = seed;
        sitting_begin(game);
        Random random = {seed, FOR_PLAYER};
        while (!game->play.state->over) {
            if (game->play.state->to_act == COMPANY) {
                scripted_order(game);
                continue;
            }
            expect_secrets_kept(game, &random);
            Choices offers = view_for(game, side_audience(GUERRILLAS))->choices;
            order(game, offers.at[random_below(&random, offers.count)].command);
            choices++;
        }
        stand_up(game);
    }
    assert_true(choices > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_says_where_against_whom_and_with_which_band),
        cmocka_unit_test(the_band_that_he_sends_is_the_one_that_is_intercepted),
        cmocka_unit_test(crime_is_left_to_the_dice),
        cmocka_unit_test(a_band_that_slips_away_leaves_its_cache_and_is_never_described),
        cmocka_unit_test(a_band_that_is_caught_must_fight),
        cmocka_unit_test(an_assault_may_be_a_vehicle_bomb_or_be_called_off),
        cmocka_unit_test(the_script_goes_for_a_mayor_where_nobody_polices),
        cmocka_unit_test(any_choice_that_he_is_offered_can_be_played_and_stays_his_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
