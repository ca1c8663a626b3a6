// The fire base and the incidents, from the throw that brings each to what its result does.
#include "game/table_source.h"
#include "rules/campaign/district.h"
#include "support/umpiring.h"
#include "umpire/engagement.h"

static const char *const rule_sets_tried[] = {"sangin", "vietnam", "jungle"};

static Sitting *quiet_district(const char *setting) {
    Sitting *game = sit_down("district", "reaction=50", setting);
    always_throwing(game, "patrol", "1");
    always_throwing(game, "night", "1");
    always_throwing(game, "incident", "1");
    always_throwing(game, "intelligence", "1");
    return game;
}

static const char *prompt_of(Sitting *game) {
    return view_for(game, side_audience(0))->prompt;
}

static Engagement engagement_of(Sitting *game, int mapping) {
    Engagement engagement;
    assert_true(game->game->book.set->engagement(&game->play, &engagement));
    engagement.mapping = &game->game->mappings.at[mapping];
    assert_string_equal(engagement.mapping->name, rule_sets_tried[mapping]);
    return engagement;
}

static const char *scenario_of(Sitting *game, int mapping) {
    Faults faults = {0};
    Engagement engagement = engagement_of(game, mapping);
    const char *scenario = battle_scenario(&engagement, &game->arena, &faults);
    faults_free(&faults);
    return scenario;
}

static void answer_with(Play *play, const Question *question, const char *words, void *answer) {
    (void)words;
    memcpy(answer, play->table->data, question->answer->size);
}

static const char *reporting(Sitting *game, Report report) {
    game->play.table = &(TableSource){answer_with, &report};
    const char *told = order(game, "report");
    game->play.table = NULL;
    return told;
}

TEST(worked_values) {
    static const Worked cases[] = {
        {"campaign.sentries men=24 alert=normal", "", "sentries=6"},
        {"campaign.sentries men=10 alert=efficient", "", "sentries=3"},
        {"campaign.sentries men=24 alert=alert", "", "sentries=18"},
        {"campaign.sentries men=24 alert=red_alert", "", "sentries=24"},
        {"campaign.heavy-weapon", "2", "weapon=anti_aircraft_gun"},
        {"campaign.heavy-weapon", "4", "weapon=light_tank"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

// The fire base

static Sitting *active_night(const char *setting) {
    Sitting *game = quiet_district(setting);
    throwing(game, "night", "1, 1, 99");
    order(game, "advance day");
    set_field(game, "firebase.1.active", true);
    return game;
}

static Sitting *assaulted(const char *alert, const char *setting) {
    Sitting *game = active_night(setting);
    throwing(game, "active night", "17");
    throwing(game, "kind of assault", "1");
    throwing(game, "guerrilla table", "6");
    order(game, alert);
    return game;
}

// As the battle begins, under sangin.
static int soldiers_on_the_table(Sitting *campaign) {
    Sitting *battle = sit_down(scenario_of(campaign, 0));
    int men = 0;
    const View *view = view_for(battle, side_audience(0));
    EACH (counter, view->counters) {
        men += counter->side == 0 && counter->at.x != NONE;
    }
    stand_up(battle);
    return men;
}

TEST(the_alert_state_decides_how_many_are_at_their_posts) {
    static const struct {
        const char *alert, *setting, *words;
        int sentries;
    } cases[] = {
        {"alert normal", NULL, "Of 16 defenders, 4 are on watch.", 4},
        {"alert alert", NULL, "12 are on watch", 12},
        {"alert red_alert", NULL, "16 are on watch", 16},
        {"alert normal", "rules.firebase.on_watch.normal=50", "8 are on watch", 8},
        {"alert normal", "rules.firebase.on_watch.normal=0", "1 is on watch", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sitting *game = assaulted(cases[i].alert, cases[i].setting);
        assert_contains(prompt_of(game), cases[i].words);
        assert_int_equal(soldiers_on_the_table(game), cases[i].sentries);
        stand_up(game);
    }
}

TEST(the_base_has_wire_and_bunkers_and_the_sleepers_turn_out_under_each_rule_set) {
    Sitting *game = assaulted("alert normal", NULL);
    for (int mapping = 0; mapping < COUNT_OF(rule_sets_tried); mapping++) {
        Sitting *battle = sit_down(scenario_of(game, mapping));
        const Catalog *catalog = &battle->game->book.catalog;
        assert_int_not_equal(catalog_find(catalog, SPACE_TERRAIN, "wire"), NONE);
        assert_int_not_equal(catalog_find(catalog, SPACE_TERRAIN, "east bunker"), NONE);
        while (!strstr(scripted_order(battle), "The rest of the garrison turns out.")) {
            assert_false(battle->play.state->over);
        }
        assert_int_equal(battle->play.state->turn, game->game->mappings.at[mapping].turn_out);
        stand_up(battle);
    }
    assert_contains(reporting(game, (Report){.won = false}), "+10 to 60: Camp Heron is overrun");
    stand_up(game);
}

TEST(no_battle_waits_for_a_garrison_that_is_shelled_to_its_last_man) {
    Sitting *game = active_night(NULL);
    District district = district_of(&game->play);
    int last = catalog_find(&game->game->book.catalog, SPACE_UNIT, "Scouts");
    bool is_spared = false;
    for (int i = district.setting->men - 1; i >= 0; i--) {
        Man *man = &district.men[i];
        if (man->unit == last && !is_spared) {
            is_spared = true;
        } else if (man->unit != 0 && man->condition == FIT) {
            man->condition = KILLED;
        }
    }
    set_field(game, "firebase.1.sappers.1", 1);
    throwing(game, "sapper", "1");
    throwing(game, "active night", "13");
    throwing(game, "shell", "10");
    assert_contains(order(game, "alert normal"), "Sappers are seen");
    assert_false(campaign_is_active(&district, last));
    assert_int_equal(district.clock->contacts.count, 0);
    stand_up(game);
}

TEST(sappers_who_are_seen_are_fought_from_where_they_have_got_to) {
    Sitting *game = active_night(NULL);
    set_field(game, "firebase.1.sappers.1", 4);
    throwing(game, "sapper", "1, 3, 4, 6"); // seen, still, and two get on
    assert_contains(order(game, "alert normal"), "Sappers are seen inside the wire.");
    Engagement engagement = engagement_of(game, 0);
    assert_int_equal(engagement.guerrillas, 4);
    assert_int_equal(engagement.inside, 2);
    // The battle sheet prints this count, so the company must have been told it.
    assert_contains(prompt_of(game), "; 2 are through the wire.");
    assert_int_equal(field_of(game, "firebase.1.sappers.2"), 0);
    throwing(game, "casualties", "1");
    assert_contains(reporting(game, (Report){.won = false}), "loses a man to a sapper's charge");
    assert_contains(prompt_of(game), "A night at Camp Heron");
    stand_up(game);
}

TEST(a_mortar_that_is_aimed_at_a_bunker_finds_it_empty_at_red_alert) {
    for (int is_red = false; is_red <= true; is_red++) {
        Sitting *game = active_night(NULL);
        throwing(game, "active night", "11");
        throwing(game, "shell", "10, 1, 1");
        assert_contains(order(game, is_red ? "alert red_alert" : "alert normal"),
                        is_red ? "Nobody is there." : "loses a man to a shell");
        stand_up(game);
    }
}

// Incidents

static Sitting *incident_in_kessa(const char *act, const char *interception, const char *setting) {
    Sitting *game = quiet_district(setting);
    order(game, "police First Kessa");
    throwing(game, "where", "1");
    throwing(game, "incident", act);
    always_throwing(game, "interception", interception);
    order(game, "advance day");
    return game;
}

TEST(each_incident_has_its_own_game_and_does_its_harm_only_if_that_is_lost) {
    static const struct {
        const char *act, *title, *key, *harm;
        int men;
    } cases[] = {
        {"60", "police post", "kind: hold", "a policeman is killed", 6},
        {"70", "power house", "wreck the machines", "+5 to 55: sabotage", 3},
        {"78", "roadside wood", "kind: leave", "+5 to 55: a road attack", 10},
        {"83", "tea house", "throw the grenade", "a policeman is killed", 3},
        {"93", "old mill", "piece: Sniper", "a policeman is killed", 4},
        {"97", "market hall", "make the bomb safe", "a policeman is killed", 4},
        {"100", "town hall", "clear the square", "+3 to 53: a riot gets out of hand", 9},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        bool won = i % 2;
        Sitting *game = incident_in_kessa(cases[i / 2].act, "10", NULL);
        assert_contains(prompt_of(game), cases[i / 2].title);
        assert_contains(scenario_of(game, 0), cases[i / 2].key);
        assert_int_equal(engagement_of(game, 0).men.count, cases[i / 2].men);
        throwing(game, "the target", "2");
        throwing(game, "the attack", "6");
        assert_int_equal(!strstr(reporting(game, (Report){.won = won}), cases[i / 2].harm), won);
        stand_up(game);
    }
}

TEST(either_side_can_win_each_incidents_game_under_each_rule_set) {
    static const char *const acts[] = {"60", "70", "78", "83", "93", "97", "100"};
    static const int usual_bands[] = {7, 2, 7, 2, 1, 2, 12};
    for (int i = 0; i < COUNT_OF(acts); i++) {
        Sitting *game = incident_in_kessa(acts[i], "10", NULL);
        for (int mapping = 0; mapping < COUNT_OF(rule_sets_tried); mapping++) {
            Engagement engagement = engagement_of(game, mapping);
            engagement.guerrillas = usual_bands[i];
            bool is_seen[2] = {0};
            for (engagement.seed = 1; !is_seen[0] || !is_seen[1]; engagement.seed++) {
                if (engagement.seed > 40) {
                    fail_msg("one side always wins at the %s, under %s", engagement.objective,
                             engagement.mapping->name);
                }
                Report report;
                battle_fight(&engagement, &report);
                is_seen[report.won] = true;
            }
        }
        stand_up(game);
    }
}

TEST(an_incident_that_was_not_intercepted_may_be_played_by_half_a_patrol) {
    Sitting *game = incident_in_kessa("97", "1", "options.small_games=yes");
    assert_contains(prompt_of(game), "It has 2 men at hand.");
    throwing(game, "the target", "2");
    throwing(game, "the attack", "6");
    assert_contains(order(game, "decline"), "a policeman is killed");
    stand_up(game);
}

TEST(the_script_disperses_a_riot_and_hurts_nobody) {
    Sitting *game = incident_in_kessa("100", "1", NULL);
    for (int mapping = 0; mapping < COUNT_OF(rule_sets_tried); mapping++) {
        Engagement engagement = engagement_of(game, mapping);
        int wins = 0;
        for (engagement.seed = 1; engagement.seed <= 6; engagement.seed++) {
            Report report;
            battle_fight(&engagement, &report);
            assert_int_equal(report.civilians + report.prisoners + report.weapons, 0);
            wins += report.won;
        }
        assert_true(wins > 0);
    }
    const char *told = reporting(game, (Report){.won = true, .civilians = 2});
    assert_contains(told, "fails to disperse the crowd in peace");
    assert_contains(told, "+2 to 52: 2 civilians are killed");
    stand_up(game);
}

TEST(a_riot_is_lost_with_the_first_rioter_who_is_shot) {
    Sitting *campaign = incident_in_kessa("100", "1", NULL);
    Sitting *game = set_table(scenario_of(campaign, 2));
    always_throwing(game, "points for Company", "6 6 6");
    always_throwing(game, "points for Rioters", "1 1 1");
    always_throwing(game, "shot", "6");
    always_throwing(game, "target's throw", "1");
    sitting_begin(game);
    assert_contains(order(game, "shoot \"Section B\" \"Crowd A\""), "out of action");
    while (!game->play.state->over) {
        order(game, "pass");
    }
    assert_int_equal(game->play.state->winner, 1);
    assert_int_equal(game->play.state->turn, 1);
    stand_up(game);
    stand_up(campaign);
}

TEST(a_faulty_house_rule_for_a_small_game_is_refused_at_load) {
    assert_contains(
        faults_of("district", "rules.small_games.bomb.scenario='objectives: [{site: moon}]'"),
        "the templates for sangin make a faulty scenario at the market hall");
    assert_contains(faults_of("district", "rules.layouts.road.terrain='- {kind: lava}'"),
                    "at the roadside wood");
    assert_contains(
        faults_of("district", "rules.battles.jungle.heavy_weapons.mortar.unit='{gun: 1}'"),
        "the templates for jungle");
    assert_string_equal(faults_of("district", "rules.battles.sangin.turn_out=3",
                                  "rules.battles.vietnam.turn_out=3",
                                  "rules.battles.jungle.turn_out=3"),
                        "");
}

// Traps and heavy weapons

static Sitting *met_on_patrol(const char *row) {
    Sitting *game = quiet_district(NULL);
    order(game, "patrol Scouts");
    throwing(game, "patrol", "98");
    throwing(game, "reason", "6");
    throwing(game, "guerrilla table", row);
    return game;
}

static bool script_springs_a_trap(Sitting *battle, const char *words) {
    for (battle->play.dice.seed = 1; battle->play.dice.seed <= 10; battle->play.dice.seed++) {
        for (sitting_begin(battle); !battle->play.state->over;) {
            if (strstr(scripted_order(battle), words)) {
                return true;
            }
        }
    }
    return false;
}

TEST(traps_lie_in_the_ground_under_each_rule_set) {
    static const char *const sprung[] = {"sets off trap", "springs a trap", "springs trap"};
    Sitting *game = met_on_patrol("6");
    throwing(game, "traps", "48");
    throwing(game, "a trap is in the way", "1, 100, 100, 1, 1, 100");
    order(game, "advance day");
    assert_contains(prompt_of(game), "3 of the features are trapped");
    for (int mapping = 0; mapping < COUNT_OF(rule_sets_tried); mapping++) {
        Sitting *battle = sit_down(scenario_of(game, mapping));
        assert_true(is_listed(battle, side_audience(1), "trap 15"));
        assert_false(is_listed(battle, side_audience(0), "trap 15"));
        assert_int_not_equal(place_called(battle, "trap 15").at.x, NONE);
        assert_true(script_springs_a_trap(battle, sprung[mapping]));
        stand_up(battle);
    }
    stand_up(game);
}

TEST(a_heavy_weapon_is_what_was_thrown_for) {
    static const char *const fielded[][3] = {
        {"anti_aircraft_gun", "mortar_bomb", "armoured_car"},
        {"anti_aircraft_gun", "[mortar]", "light_tank"},
        {"canister", "figures: 2, weapon: cannon", "figures: 4, weapon: cannon"},
    };
    Sitting *game = met_on_patrol("9");
    throwing(game, "guerrillas", "20");
    throwing(game, "which heavy weapon", "2, 3, 4");
    throwing(game, "heavy weapons", "10");
    order(game, "advance day");
    assert_contains(prompt_of(game), "with an anti-aircraft gun, a mortar and a light tank");
    for (int mapping = 0; mapping < COUNT_OF(rule_sets_tried); mapping++) {
        const char *scenario = scenario_of(game, mapping);
        for (int i = 0; i < COUNT_OF(fielded[mapping]); i++) {
            assert_contains(scenario, fielded[mapping][i]);
        }
        assert_lacks(strstr(scenario, "\"Guerrillas\", edge"), "light_machine_gun");
        stand_up(sit_down(scenario));
    }
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worked_values),
        cmocka_unit_test(the_alert_state_decides_how_many_are_at_their_posts),
        cmocka_unit_test(
            the_base_has_wire_and_bunkers_and_the_sleepers_turn_out_under_each_rule_set),
        cmocka_unit_test(no_battle_waits_for_a_garrison_that_is_shelled_to_its_last_man),
        cmocka_unit_test(sappers_who_are_seen_are_fought_from_where_they_have_got_to),
        cmocka_unit_test(a_mortar_that_is_aimed_at_a_bunker_finds_it_empty_at_red_alert),
        cmocka_unit_test(each_incident_has_its_own_game_and_does_its_harm_only_if_that_is_lost),
        cmocka_unit_test(either_side_can_win_each_incidents_game_under_each_rule_set),
        cmocka_unit_test(an_incident_that_was_not_intercepted_may_be_played_by_half_a_patrol),
        cmocka_unit_test(the_script_disperses_a_riot_and_hurts_nobody),
        cmocka_unit_test(a_riot_is_lost_with_the_first_rioter_who_is_shot),
        cmocka_unit_test(a_faulty_house_rule_for_a_small_game_is_refused_at_load),
        cmocka_unit_test(traps_lie_in_the_ground_under_each_rule_set),
        cmocka_unit_test(a_heavy_weapon_is_what_was_thrown_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
