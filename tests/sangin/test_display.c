// What a player is told before an order, and how its events are to be shown.
#include "range.h"

#include <string.h>

static const Choice *choice_of(Sitting *game, const char *start) {
    const View *view = view_for(game, SEEN_BY_BLUE);
    EACH (choice, view->choices) {
        if (strncmp(choice->command, start, strlen(start)) == 0) {
            return choice;
        }
    }
    fail_msg("'%s' is not offered", start);
    return NULL;
}

static EventStyle style_of(const Sitting *game, const char *kind) {
    return event_style(game->game, event_told(game, kind));
}

TEST(the_chance_to_put_a_man_down_counts_the_wounds_that_he_has) {
    Sitting *game = on_range(0);
    assert_string_equal(choice_of(game, "spot")->appraisal.words, "100% to spot him");
    order(game, "spot Xray");
    assert_string_equal(choice_of(game, "shoot")->appraisal.words,
                        "70% to hit; 57% to put him down");
    set_his(game, "Xray", "damage", 8);
    assert_string_equal(choice_of(game, "shoot")->appraisal.words,
                        "70% to hit; 70% to put him down");
    stand_up(game);
}

TEST(a_grenade_has_a_template_and_a_warning_for_those_of_his_own_side_under_it) {
    Sitting *game = on_range(ABLE("weapons: [grenade_launcher]") MAN("Baker", 24, 17, "")
                                 MAN("Dog", 24, 18, ""),
                             XRAY("") MAN("Yoke", 25, 10, ""));
    order(game, "spot Xray");
    Danger danger = choice_of(game, "shoot")->danger;
    assert_int_equal(danger.area.radius, 750);
    assert_string_equal(danger.warning, "Baker would be in danger.");
    throwing(game, "to hit", "2");
    order(game, "shoot Xray");
    assert_int_equal(style_of(game, "burst").show, SHOW_BLAST);
    assert_int_equal(event_told(game, "burst")->radius, 750);
    stand_up(game);
}

TEST(an_event_without_a_caption_of_its_own_has_that_of_its_kind) {
    Sitting *game = on_range(0);
    hit(game, "Xray", "10 10");
    assert_string_equal(style_of(game, "wound").caption, "killed");
    Event old = event_of_kind("wound", "Xray is killed.");
    assert_string_equal(event_style(game->game, &old).caption, "hit");
    assert_int_equal(event_style(game->game, &old).weight, WEIGHT_GRAVE);
    stand_up(game);
}

TEST(an_outline_keeps_nothing_that_a_map_could_draw) {
    Event event = event_of_kind("burst", "The grenade bursts.");
    event.audience = SEEN_BY_BLUE;
    event.outline = "Something happens.";
    event.caption = "a secret";
    event.radius = event.width = event.depth = INCH;
    Event told;
    assert_true(event_for(&event, SEEN_BY_RED, &told));
    assert_null(told.caption);
    assert_true(told.radius == NONE && told.width == NONE && told.depth == NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chance_to_put_a_man_down_counts_the_wounds_that_he_has),
        cmocka_unit_test(a_grenade_has_a_template_and_a_warning_for_those_of_his_own_side_under_it),
        cmocka_unit_test(an_event_without_a_caption_of_its_own_has_that_of_its_kind),
        cmocka_unit_test(an_outline_keeps_nothing_that_a_map_could_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
