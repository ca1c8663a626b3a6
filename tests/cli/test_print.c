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
    assert_contains(run("print village-search").out, "(here: temple hamlet 5)");
}

TEST(a_timed_deadline_shortens_the_game_in_the_quick_reference) {
    const char *pages =
        run("print sangin-drill --set limits.rounds=90 --set \"events=[{at: 78, deadline: yes}]\"")
            .out;
    assert_contains(pages, " rounds </span><b>77</b> [H]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chart_is_a_table_with_its_rulings_and_house_rules_marked),
        cmocka_unit_test(the_public_copy_lacks_the_secrets_that_the_umpires_has),
        cmocka_unit_test(a_campaign_has_its_tables_and_a_result_form),
        cmocka_unit_test(the_quick_reference_gives_the_scenarios_own_values),
        cmocka_unit_test(a_timed_deadline_shortens_the_game_in_the_quick_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
