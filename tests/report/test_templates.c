#include "report/chart.h"
#include "support/testing.h"

#include <expat.h>
#include <math.h>

static Arena arena;

static const char *filled(const char *name, const char *data) {
    Text out = {0};
    template_fill(name, json_loads(data, 0, NULL), &out);
    return text_finish(&out, &arena);
}

TEST(a_section_repeats_for_a_list_and_is_left_out_for_anything_empty) {
    assert_string_equal(filled("turns.html", "{\"turns\": []}"), "");
    static const char *const empty[] = {"null", "false", "0", "\"\"", "[]"};
    for (int i = 0; i < COUNT_OF(empty); i++) {
        const char *data = arena_format(&arena, "{\"turns\": [{\"heading\": %s}]}", empty[i]);
        assert_lacks(filled("turns.html", data), "<h3>");
    }
    assert_string_equal(filled("turns.html", "{\"turns\": {\"heading\": [\"One\", 2]}}"),
                        "<h3>One</h3><h3>2</h3>\n");
}

TEST(a_name_is_looked_for_from_the_innermost_section_outward) {
    assert_contains(filled("turns.html", "{\"kind\": \"outer\", \"text\": \"hidden\", \"turns\": "
                                         "[{\"events\": [{\"text\": \"inner\"}]}]}"),
                    "<p data-kind=\"outer\">inner</p>");
}

TEST(a_value_cannot_leave_its_element_or_its_attribute) {
    assert_contains(filled("turns.html", "{\"turns\": [{\"events\": [{\"kind\": \"\\\" a='\", "
                                         "\"text\": \"</p>&\\u0007{{kind}}\"}]}]}"),
                    "<p data-kind=\"&#34; a=&#39;\">&#60;/p&#62;&#38; {{kind}}</p>");
}

TEST(numbers_are_written_as_the_template_asks) {
    assert_contains(filled("rates.html",
                           "{\"heading\": \"\", \"rows\": [{\"name\": 2.50, \"count\": 1234567, "
                           "\"rate\": 0.12345, \"low\": 0, \"high\": 1}]}"),
                    "<td>2.5</td><td>1,234,567</td><td>12.3%</td><td>0.0% to 100.0%</td>");
}

TEST(a_chart_is_well_formed_whatever_its_words_and_gaps) {
    const char *words = "<a> & \"b\" \x01 \xff";
    const char *places[] = {words, "", "three"};
    ChartSeries series = {words, (double[]){-2, NAN, 7}};
    for (int bars = 0; bars < 2; bars++) {
        Chart chart = {words, {COUNT_OF(places), places}, {1, &series}, bars};
        Text svg = {0};
        template_fill("chart.svg", charts_data(words, words, (Charts){1, &chart}, 400), &svg);
        XML_Parser parser = XML_ParserCreate(NULL);
        assert_int_equal(XML_Parse(parser, svg.bytes, (int)svg.length, true), XML_STATUS_OK);
        assert_contains(svg.bytes, "three: 7</title>");
        assert_lacks(svg.bytes, "nan");
        XML_ParserFree(parser);
        text_free(&svg);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_section_repeats_for_a_list_and_is_left_out_for_anything_empty),
        cmocka_unit_test(a_name_is_looked_for_from_the_innermost_section_outward),
        cmocka_unit_test(a_value_cannot_leave_its_element_or_its_attribute),
        cmocka_unit_test(numbers_are_written_as_the_template_asks),
        cmocka_unit_test(a_chart_is_well_formed_whatever_its_words_and_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
