// The day's round, on dice that bring nothing unless a test chooses others.
#include "game/engagement.h"
#include "game/table_source.h"
#include "support/umpiring.h"

static Sitting *quiet_district(const char *setting) {
    Sitting *game = sit_down("district", "reaction=50", setting);
    always_throwing(game, "patrol", "1");
    always_throwing(game, "night", "1");
    always_throwing(game, "incident", "1");
    always_throwing(game, "intelligence", "1");
    return game;
}

TEST(orders_stand_and_a_project_takes_ten_days_a_point) {
    Sitting *game = quiet_district(NULL);
    order(game, "build District well");
    assert_contains(order(game, "advance"), "Reaction -1 to 49: the well in Dunmar is finished.");
    assert_int_equal(game->play.state->turn, 11);
    assert_contains(refusal(game, "build District well"), "is finished");
    stand_up(game);
}

TEST(an_election_helps_once_in_ninety_days) {
    Sitting *game = quiet_district(NULL);
    order(game, "election First Kessa");
    assert_contains(order(game, "advance"), "Reaction -5 to 45: an election is held in Kessa.");
    assert_contains(refusal(game, "election First Kessa"), "may be held from day");
    stand_up(game);
}

TEST(sabotage_succeeds_where_nobody_polices) {
    Sitting *game = quiet_district(NULL);
    throwing(game, "incident", "70");
    assert_contains(order(game, "advance day"), "Reaction +5 to 55");
    stand_up(game);
}

TEST(a_contact_stops_the_month_until_it_is_settled) {
    Sitting *game = quiet_district("options.miniatures=2");
    order(game, "patrol Scouts");
    throwing(game, "patrol", "1, 98");
    throwing(game, "guerrilla table", "10");
    order(game, "advance month");
    assert_int_equal(game->play.state->turn, 2);
    assert_contains(view_for(game, side_audience(0))->prompt, "Scouts meets 2 ");
    assert_contains(refusal(game, "advance"), "first settle the battle");
    order(game, "fight");
    assert_contains(refusal(game, "fight"), "no battle is waiting");
    stand_up(game);
}

TEST(a_fire_base_night_is_played_turn_by_turn_and_tires_the_watchful) {
    Sitting *game = quiet_district(NULL);
    throwing(game, "night", "1, 1, 99");
    order(game, "advance day");
    assert_contains(view_for(game, side_audience(0))->prompt, "A night at Camp Heron");
    int before = field_of(game, "units.2.tiredness");
    order(game, "alert red_alert");
    assert_int_equal(field_of(game, "units.2.tiredness") - before, 2 * WHOLE);
    assert_contains(refusal(game, "alert extreme"), "");
    order(game, "alert normal onward");
    assert_int_equal(game->play.state->turn, 2);
    stand_up(game);
}

TEST(the_guerrillas_strength_is_the_umpires_secret) {
    Sitting *game = quiet_district(NULL);
    assert_int_equal(view_for(game, UMPIRE_ONLY)->status.count,
                     view_for(game, side_audience(0))->status.count + 1);
    assert_lacks(told_to(game, side_audience(0)), "strength");
    stand_up(game);
}

TEST(the_tracks_end_the_campaign_and_so_does_the_calendar) {
    static const struct {
        const char *path;
        int value;
        const char *ending;
    } cases[] = {{"tracks.1.reaction", 100, "in revolt"},
                 {"tracks.1.alertness", 205 * WHOLE, "pacified"},
                 {"tracks.1.reaction", 50, "nothing is decided"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sitting *game = quiet_district("limits.months=1");
        set_field(game, cases[i].path, cases[i].value);
        assert_contains(order(game, "advance month"), cases[i].ending);
        stand_up(game);
    }
}

// Adds a step's lines to the sums, and checks each line's own total on the way.
static void add_ledger(const Sitting *game, Decimal sums[2]) {
    for (int i = game->first_new_event; i < game->log.events.count; i++) {
        const Event *event = &game->log.events.at[i];
        if (strcmp(event->kind, "ledger") == 0) {
            Decimal *sum = &sums[strcmp(event->label, "reaction") == 0];
            assert_int_equal(*sum += event->modifier, event->total);
            assert_true(*event->outcome);
        }
    }
    assert_int_equal(sums[0], field_of(game, "tracks.1.alertness"));
    assert_int_equal(sums[1], field_of(game, "tracks.1.reaction") * WHOLE);
}

TEST(the_ledger_adds_up_to_both_tracks_on_every_day) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Sitting *game = set_table("district", "battles=jungle");
        Decimal sums[2] = {0};
        game->play.dice.seed = seed;
        add_ledger(sitting_begin(game), sums);
        while (!game->play.state->over) {
            int verb = game->game->book.set->script(&game->play).verb;
            if (strcmp(game->game->book.set->verbs.at[verb].name, "advance") == 0) {
                order(game, "advance day");
            } else {
                scripted_order(game);
            }
            add_ledger(game, sums);
        }
        stand_up(game);
    }
}

TEST(a_commander_who_does_nothing_loses) {
    int losses = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Sitting *game = set_table("district");
        game->play.dice.seed = seed;
        for (sitting_begin(game); !game->play.state->over;) {
            if (strstr(offered(game), "advance month")) {
                order(game, "advance month");
            } else {
                scripted_order(game);
            }
        }
        losses += game->play.state->winner == 1;
        stand_up(game);
    }
    assert_in_range(losses, 9, 10);
}

TEST(an_election_is_undone_if_its_winner_is_killed) {
    Sitting *game = quiet_district(NULL);
    order(game, "election First Kessa");
    order(game, "advance");
    order(game, "rest First");
    throwing(game, "incident", "83");
    throwing(game, "settlement", "1");
    throwing(game, "the target", "1");
    throwing(game, "the attack", "6");
    assert_contains(order(game, "advance day"),
                    "+5 to 55: the election in Kessa has come to nothing");
    stand_up(game);
}

TEST(an_ambush_is_by_day_and_meets_only_a_small_group) {
    Sitting *game = quiet_district(NULL);
    set_field(game, "tracks.1.alertness", 15 * WHOLE);
    order(game, "police First Kessa");
    order(game, "ambush Scouts");
    throwing(game, "incident", "1");
    throwing(game, "intelligence", "85");
    throwing(game, "ambush", "5");
    throwing(game, "who comes", "95");
    throwing(game, "guerrilla table", "6");
    const char *told = order(game, "advance day");
    assert_contains(told, "(2d6)");
    assert_lacks(told, "(8d6)");
    assert_contains(view_for(game, side_audience(0))->prompt, "Scouts ambushes");
    stand_up(game);
}

TEST(guerrillas_who_are_all_in_their_bases_do_nothing_by_night) {
    Sitting *game = quiet_district(NULL);
    set_field(game, "tracks.1.alertness", 150 * WHOLE);
    set_field(game, "tracks.1.peak", 150);
    always_throwing(game, "night", "97");
    assert_lacks(order(game, "advance day"), "shell");
    assert_int_equal(game->play.state->turn, 2);
    stand_up(game);
}

TEST(a_tired_garrison_keeps_a_worse_watch) {
    Sitting *game = quiet_district(NULL);
    throwing(game, "night", "1, 1, 99");
    order(game, "advance day");
    assert_contains(offered(game), "observation 3");
    for (const char *const *path = (const char *[]){"units.2.tiredness", "units.3.tiredness", NULL};
         *path; path++) {
        set_field(game, *path, 55 * WHOLE);
    }
    assert_contains(offered(game), "observation 1");
    throwing(game, "quiet night", "100");
    throwing(game, "sappers", "1 1");
    order(game, "alert normal");
    throwing(game, "sapper", "2, 2");
    assert_lacks(order(game, "alert normal"), "seen in the wire");
    assert_int_equal(field_of(game, "firebase.1.sappers.2"), 2);
    stand_up(game);
}

static void answer_with(Play *play, const Question *question, const char *words, void *answer) {
    (void)words;
    memcpy(answer, play->table->data, question->answer->size);
}

TEST(a_cache_that_was_fought_over_counts_only_for_the_winner) {
    for (int won = 0; won < 2; won++) {
        Sitting *game = quiet_district(NULL);
        order(game, "patrol Scouts");
        throwing(game, "patrol", "98");
        throwing(game, "reason", "6");
        order(game, "advance day");
        Report report = {.won = won};
        TableSource typed = {answer_with, &report};
        game->play.table = &typed;
        assert_int_equal(strstr(order(game, "report"), "1 cache found") != NULL, won);
        stand_up(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_stand_and_a_project_takes_ten_days_a_point),
        cmocka_unit_test(an_election_helps_once_in_ninety_days),
        cmocka_unit_test(sabotage_succeeds_where_nobody_polices),
        cmocka_unit_test(a_contact_stops_the_month_until_it_is_settled),
        cmocka_unit_test(a_fire_base_night_is_played_turn_by_turn_and_tires_the_watchful),
        cmocka_unit_test(the_guerrillas_strength_is_the_umpires_secret),
        cmocka_unit_test(the_tracks_end_the_campaign_and_so_does_the_calendar),
        cmocka_unit_test(the_ledger_adds_up_to_both_tracks_on_every_day),
        cmocka_unit_test(a_commander_who_does_nothing_loses),
        cmocka_unit_test(an_election_is_undone_if_its_winner_is_killed),
        cmocka_unit_test(an_ambush_is_by_day_and_meets_only_a_small_group),
        cmocka_unit_test(guerrillas_who_are_all_in_their_bases_do_nothing_by_night),
        cmocka_unit_test(a_tired_garrison_keeps_a_worse_watch),
        cmocka_unit_test(a_cache_that_was_fought_over_counts_only_for_the_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
