// A man is the same man in every battle.
#include "game/engagement.h"
#include "support/scratch.h"
#include "support/umpiring.h"
#include "umpire/umpire.h"

#include <stdlib.h>

static Faults faults;

static void type(Umpire *umpire, const char *line) {
    Text reply = {0};
    if (!umpire_command(umpire, line, &reply, &faults)) {
        fail_msg("%s: %s", line, text_string(&reply));
    }
    text_free(&reply);
}

// NONE if he is not there, or has no such stat.
static int stat_of(const View *view, const char *name, const char *stat) {
    EACH (counter, view->counters) {
        EACH (each, counter->stats) {
            if (strcmp(counter->name, name) == 0 && strcmp(each->name, stat) == 0) {
                return (int)strtol(each->value, NULL, 10);
            }
        }
    }
    return NONE;
}

// Returns how many men of the roll start on the table.
static int expect_bodies_from_the_roll(const Umpire *umpire, const View *roll) {
    View field;
    int men = 0;
    umpire_review(umpire->battle, UMPIRE_ONLY, &field);
    EACH (counter, field.counters) {
        if (counter->side == 0 && counter->piece != NONE && counter->at.x != NONE) {
            assert_in_range(stat_of(roll, counter->name, "body"), 11, 20);
            assert_int_equal(stat_of(&field, counter->name, "body"),
                             stat_of(roll, counter->name, "body"));
            men++;
        }
    }
    view_free(&field);
    return men;
}

static bool has_battle(const Umpire *umpire) {
    Engagement engagement;
    Play play = umpire_play(umpire);
    return play.game->book.set->engagement(&play, &engagement);
}

// Lets the script play on to each of so many battles, and compares it with the first day's roll.
static void expect_the_same_men(Umpire *umpire, int battles) {
    View roll;
    umpire_review(umpire, UMPIRE_ONLY, &roll);
    umpire_reseat(umpire, (Seating){{PLAYER_SCRIPTED, PLAYER_SCRIPTED}}, &faults);
    while (battles > 0) {
        if (has_battle(umpire)) {
            type(umpire, "play sangin");
            assert_true(expect_bodies_from_the_roll(umpire, &roll) > 0);
            type(umpire, "undo");
            battles--;
        }
        assert_true(umpire_advance(umpire, &faults));
    }
    view_free(&roll);
    umpire_free(umpire);
}

TEST(each_battle_takes_his_body_from_the_roll) {
    Umpire *umpire = umpire_start(load_scenario("district", NULL, &faults), 3,
                                  (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}});
    type(umpire, "set Lark body=11");
    expect_the_same_men(umpire, 3);
}

TEST(the_men_of_a_released_save_keep_one_profile_from_then_on) {
    size_t size;
    const char *bytes = contents_of(RELEASED_SAVES "1.0.0-district-early.sandtable", &size);
    Umpire *umpire = umpire_resume(scratch_bytes("old.sandtable", bytes, size), false, &faults);
    assert_non_null(umpire);
    expect_the_same_men(umpire, 2);
}

TEST(his_wounds_and_battles_stay_on_the_roll_when_he_comes_back) {
    Sitting *game = sit_down("district", "reaction=50", "options.miniatures=1");
    int body = stat_of(view_for(game, UMPIRE_ONLY), "Sergeant Kovan", "body");
    always_throwing(game, "patrol", "1");
    always_throwing(game, "night", "1");
    always_throwing(game, "incident", "1");
    order(game, "patrol Scouts");
    throwing(game, "patrol", "81, 98");
    throwing(game, "discovery", "1");
    throwing(game, "who is hit", "1");
    throwing(game, "his fate", "1");
    throwing(game, "days in hospital", "4");
    assert_contains(order(game, "advance day"), "Sergeant Kovan, of Scouts, is wounded.");
    order(game, "advance day");
    order(game, "fight");
    assert_contains(order(game, "advance month"), "Sergeant Kovan is back");
    const View *roll = view_for(game, side_audience(0));
    assert_int_equal(stat_of(roll, "Sergeant Kovan", "body"), body);
    assert_int_equal(stat_of(roll, "Sergeant Kovan", "wounds"), 1);
    assert_int_equal(stat_of(roll, "Sergeant Kovan", "battles"), NONE);
    assert_int_equal(stat_of(roll, "Corporal Reyl", "battles"), 1);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_battle_takes_his_body_from_the_roll),
        cmocka_unit_test(the_men_of_a_released_save_keep_one_profile_from_then_on),
        cmocka_unit_test(his_wounds_and_battles_stay_on_the_roll_when_he_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
