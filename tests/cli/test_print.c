#include "base/basics.h"
#include "support/program.h"

TEST(a_chart_is_a_table_with_its_rulings_and_house_rules_marked) {
    const char *pages = run("print sangin-drill --set rules.cover.heavy.shoot=-35").out;
    assert_contains(pages, "<caption>cover</caption><tr><td></td><th>spot</th><th>shoot</th>");
    assert_contains(pages, "<th>light</th><td>-10 [R]</td><td>-10 [R]</td>");
    assert_contains(pages, "<th>heavy</th><td>-40</td><td>-35 [H]</td>");
    assert_contains(pages, "<caption>blasts bomb [R]</caption>");
    assert_contains(pages, "<td>1, 3, 5, 7</td>");
}

TEST(the_public_copy_lacks_the_secrets_that_the_umpires_has) {
    static const char *const secrets[] = {"stake pit", "Marksman", "Wait until they are close"};
    const char *public = run("print village-search --seed 1").out;
    const char *umpires = run("print village-search --seed 1 --side umpire").out;
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        assert_lacks(public, secrets[i]);
        assert_contains(umpires, secrets[i]);
    }
    assert_contains(public, "most charts are our reconstruction");
}

TEST(a_campaign_has_its_tables_and_a_result_form) {
    const char *pages = run("print district --seed 1").out;
    assert_contains(pages, "<caption>contact guerrillas</caption>");
    assert_contains(pages, "The result of a battle");
    assert_lacks(pages, "$name");
}

TEST(the_quick_reference_gives_the_scenarios_own_values) {
    assert_contains(run("print jungle-drill --set limits.turns=7").out, "<b>7</b> [H]");
    assert_contains(run("print village-search --set limits.turns=77").out, "<b>77</b> [H]");
    assert_contains(run("print prison-raid --set limits.cycles=77").out, "<b>77</b> [H]");
    assert_contains(run("print sangin-drill --set limits.rounds=77").out,
                    " rounds </span><b>77</b> [H]");
    assert_contains(run("print jungle-drill --set sides.2.broken_at=33").out,
                    "<b>25 (here: Orrun 40, Tavesh 33)</b>");
    assert_contains(run("print district --set limits.months=7").out, " months </span><b>7</b> [H]");
    assert_contains(run("print district --set reaction=33").out, " start </span><b>33</b> [H]");
    assert_contains(run("print village-search").out, "(here: temple hamlet 15)");
}

TEST(a_timed_deadline_shortens_the_game_in_the_quick_reference) {
    const char *pages =
        run("print sangin-drill --set limits.rounds=90 --set \"events=[{at: 78, deadline: yes}]\"")
            .out;
    assert_contains(pages, " rounds </span><b>77</b> [H]");
}

TEST(each_sheet_says_whom_it_is_for) {
    assert_contains(run("print village-search").out, "For all the players");
    assert_contains(run("print village-search --side Platoon").out, "For Platoon only");
    assert_contains(run("print village-search --side umpire").out, "For the umpire alone");
    assert_lacks(run("print village-search --side umpire").out, "For all the players");

    const char *save = scratch_path("finished.sandtable");
    run("play prison-raid --player all=scripted --save %s", save);
    assert_contains(run("show %s --html", save).out, "For anyone: the game is over");
    assert_contains(run("show %s --html --side Raiders", save).out, "For Raiders only");
}

TEST(a_reserves_card_gives_its_strength_and_arms) {
    assert_contains(run("print jungle-ford --side umpire").out,
                    "Wardens</h3><table><tr><td>figures</td><td>4</td></tr>"
                    "<tr><td>arms</td><td>bow");
    assert_contains(run("print landing-zone --side Garrison").out,
                    "Relief</h3><table><tr><td>men</td><td>6/6</td></tr>"
                    "<tr><td>type</td><td>conscript</td></tr><tr><td>arms</td><td>");
    assert_contains(run("print district --set \"events=[{at: 5, arrive: [Scouts]}]\"").out,
                    "Scouts</h3><table><tr><td>fit</td><td>");
}

TEST(what_a_user_wrote_stays_text) {
    const char *pages = run("print sangin-drill --side umpire --set title=<i>{{rules}}&amp; "
                            "--set briefing=</style><u> --set sides.1.name=<s>")
                            .out;
    assert_contains(pages, "<h1>&#60;i&#62;{{rules}}&#38;amp;</h1>");
    assert_contains(pages, "<p>&#60;/style&#62;&#60;u&#62;</p>");
    assert_contains(pages, "<h2>&#60;s&#62;</h2>");
    assert_lacks(pages, "<s>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chart_is_a_table_with_its_rulings_and_house_rules_marked),
        cmocka_unit_test(the_public_copy_lacks_the_secrets_that_the_umpires_has),
        cmocka_unit_test(a_campaign_has_its_tables_and_a_result_form),
        cmocka_unit_test(the_quick_reference_gives_the_scenarios_own_values),
        cmocka_unit_test(a_timed_deadline_shortens_the_game_in_the_quick_reference),
        cmocka_unit_test(each_sheet_says_whom_it_is_for),
        cmocka_unit_test(a_reserves_card_gives_its_strength_and_arms),
        cmocka_unit_test(what_a_user_wrote_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
