// The two games that ship in Lua.
#include "files/shipped.h"
#include "rule_file.h"

// The exact chance that a result has a value, as `odds` gives it.
static const char *chance_of(const char *call, const char *result, const char *value) {
    json_t *outcomes = json_object_get(
        json_object_get(json_line(run("odds %s --exact --json", call), -1), "results"), result);
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        if (strcmp(json_at(json_array_get(outcomes, i), "value"), value) == 0) {
            return json_string_value(json_object_get(json_array_get(outcomes, i), "exact"));
        }
    }
    return "never";
}

TEST(odds_equal_sums_worked_by_hand) {
    static const char *const cases[][4] = {
        // Each shot hits on 4 and kills on 4, so kills 1 in 4.
        {"hedgerows.fire shots=5 cover=soft", "killed", "0", "243/1024"},
        {"hedgerows.fire shots=5 cover=soft", "killed", "2", "135/512"}, // 10 * 27 / 1024
        {"hedgerows.fire shots=5 cover=soft", "pinned", "true", "31/32"},
        // It hits on 6 and kills on 5: 1 in 18, and (17/18)^3.
        {"hedgerows.fire shots=3 range=long moving cover=hard", "killed", "0", "4913/5832"},
        {"hedgerows.fire range=long moving down", "pinned", "true", "never"},
        {"hedgerows.morale pins=2", "passed", "true", "7/12"},        // 7 or less
        {"hedgerows.morale pins=2 officer", "passed", "true", "5/6"}, // 9 or less
        {"hedgerows.fight men=2 cover", "killed", "2", "1/9"},
        // It hits on 6, and armour holds on 7: 5/10 * 6/10.
        {"barrows.shoot aim=2 cover=soft armour=2", "wounds", "1", "3/10"},
        {"barrows.cast lore=2", "cast", "true", "7/10"},
        {"barrows.cast lore=2", "backlash", "true", "1/10"},
        // Of 100 pairs of throws, each side wins 30 narrowly and 15 by 5 or more. 8 wounds in 10
        // get through.
        {"barrows.fight", "dealt", "2", "12/125"}, // .15 * .64
        {"barrows.fight", "dealt", "1", "36/125"}, // .3 * .8 + .15 * .32
        {"barrows.fight", "taken", "1", "3/25"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(chance_of(cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);
    }
}

TEST(each_is_under_400_lines) {
    int count = 0;
    for (const ShippedFile *file = shipped_scripts; file->name; file++, count++) {
        int lines = 0;
        for (const char *c = file->text; *c; c++) {
            lines += *c == '\n';
        }
        assert_in_range(lines, 1, 399);
        assert_string_equal(run("rules %s --source", file->name).out, file->text);
    }
    assert_int_equal(count, 2);
}

TEST(fire_pins_a_squad_which_may_then_refuse_its_order) {
    Sitting *game = set_table("hedgerows-drill", "sides.Blue.pieces.Able.at=[8, 24]",
                              "sides.Grey.pieces.Dora.at=[8, 14]");
    throwing(game, "the bag", "1, 5");
    sitting_begin(game);
    const View *view = view_for(game, side_audience(0));
    assert_string_equal(view->choices.at[0].label, "Able: fire Dora");
    assert_string_equal(view->choices.at[0].appraisal.words,
                        "87% to kill; 97% to pin"); // 1 - (2/3)^5
    throwing(game, "to hit", "4 4 1 1 1");
    throwing(game, "to kill", "3 2");
    assert_contains(order(game, "fire Able Dora"), "Dora is pinned.\nDora loses a man.");
    throwing(game, "morale", "4 5");
    assert_contains(order(game, "dash Dora north"), "Dora will not move.");
    assert_at(game, "Dora", 800, 1400);
    stand_up(game);
}

TEST(treasure_scores_once_it_is_carried_off) {
    Sitting *game = set_table("barrows-drill", "prizes.crown.at=[13, 32.5]");
    always_throwing(game, "first move", "6");
    sitting_begin(game);
    assert_contains(refusal(game, "escape Astrid"), "empty-handed");
    assert_contains(order(game, "take Astrid crown"), "Astrid picks up crown.");
    const char *const others[] = {"wait Ulf", "wait Bran", "wait Vigdis", "wait Corvin",
                                  "wait Wenna"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        order(game, others[i]);
    }
    assert_contains(scripted_order(game), "+30 to Ravens, for carrying off crown.");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_equal_sums_worked_by_hand),
        cmocka_unit_test(each_is_under_400_lines),
        cmocka_unit_test(fire_pins_a_squad_which_may_then_refuse_its_order),
        cmocka_unit_test(treasure_scores_once_it_is_carried_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
