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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chart_is_a_table_with_its_rulings_and_house_rules_marked),
        cmocka_unit_test(the_public_copy_lacks_the_secrets_that_the_umpires_has),
        cmocka_unit_test(a_campaign_has_its_tables_and_a_result_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
