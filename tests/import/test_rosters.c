// Rosters, as people really save them.
#include "base/text.h"
#include "files/shipped.h"
#include "import/importing.h"

static const char CLEAN[] =
    "name,experience,body,weapon\nJäger,veteran,16,assault_rifle\nOtt,novice,12,pistol\n";

static Ran import(const char *text, const char *rules) {
    return run("import %s --rules %s --json", scratch_file("roster.csv", text), rules);
}

static const char *figures_of(Ran ran) {
    return json_at(json_line(ran, 0), "figures");
}

TEST(an_untidy_file_gives_the_same_roster_as_a_clean_one) {
    const char *wanted = figures_of(import(CLEAN, "sangin"));
    assert_contains(wanted, "{\"name\":\"Jäger\",\"experience\":\"veteran\",\"body\":16,"
                            "\"weapons\":[\"assault_rifle\"]}");
    const char *untidy[] = {
        "WEAPON,Body,Name,Experience\r\nAssault Rifle,16,Jäger,VETERAN\r\npistol,12,Ott,Novice",
        "\xEF\xBB\xBFsep=;\nMy platoon, 1st "
        "draft;;;\n;;;\nname;experience;body;weapon\nJäger;veteran;16,0;assault-rifle\n;;;\nOtt;"
        "novice;12;pistol\n",
        "name\texperience\tbody\tweapon\thair\t\rJäger\tveteran\t16\tassault rifle\tred\r "
        "Ott\u00A0\tnovice\t 12 \tpistol\r",
        "\"name\", \"experience\", \"body\", \"weapon\", notes\n\"Jäger\", veteran, 16.0, "
        "assault_rifle, \"two\nlines\"\n\nOtt,novice,12,pistol,,,\n",
        "Here it is:\n```\n| name | experience | body | weapon |\n|---|:-:|--:|---|\n"
        "| Jäger | veteran | 1.6E+01 | assault rifle |\n| Ott | novice | 12 | pistol "
        "|\n```\nEnjoy!\n",
        "name,experience,body,weapon,notes\n\"Jäger\",veteran,16,assault rifle,\"6\"\" tall\"\n"
        "name,experience,body,weapon,notes\nOtt,novice,12,\"pistol\",\"Big\" at 6\" "
        "range\nTotal,,28\n",
        "name,Experiance,body,wepon\nJäger,veteran,16,assault_rifle\nOtt,novice,12,pistol\n",
    };
    for (int i = 0; i < COUNT_OF(untidy); i++) {
        assert_string_equal(figures_of(import(untidy[i], "sangin")), wanted);
    }
    assert_contains(import(untidy[2], "sangin").errors, "the column 'hair' is not known");
    assert_contains(figures_of(import("name,Weapons\nScouts,bow\n", "jungle")),
                    "\"weapon\":\"bow\"");
    assert_contains(figures_of(import("name;counts\nPorters;0,5\n", "jungle")), "\"counts\":0.5");
}

TEST(cells_are_read_as_a_spreadsheet_reads_them) {
    assert_string_equal(imported(SAMPLE("inch-mark.csv"), "figures.0.name"), "\"Ott, senior\"");
    assert_string_equal(imported(SAMPLE("inch-mark.csv"), "figures.1.name"), "\"Jansen\"");
    assert_string_equal(imported(SAMPLE("fenced.csv"), "figures.1.name"), "\"Jansen\"");
    assert_string_equal(imported(SAMPLE("fenced.csv"), "figures.2"), "missing");
    assert_string_equal(
        figures_of(import("name,nco,at\n\"Red\" Ott,1,\"(3, 4)\"\nAske,-,\"[5,6]\"", "sangin")),
        "[{\"name\":\"\\\"Red\\\" Ott\",\"nco\":true,\"at\":[3,4]},"
        "{\"name\":\"Aske\",\"nco\":false,\"at\":[5,6]}]");
}

TEST(whatever_is_left_out_or_doubtful_is_named) {
    const char *cases[][2] = {
        {"name,body\nOtt,12\nTOTAL,12\n", "row 3: this is a total"},
        {"name,body\nFirst section\nOtt,12\nAske,13\n",
         "row 2: 'First section' is taken for a name"},
        {"name,armor\nOtt,yes\n", "the column 'armor' is read as 'armour'"},
        {"name,armor,armour\nOtt,no,yes\n", "the column 'armor' is not known"},
        {"name,,body\nOtt,pistol,12\n", "row 2: 'pistol' is under no heading"},
        {"```\nname\nOtt\n```\nAske\n", "row 5: what follows the line of backticks"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(import(cases[i][0], "sangin").errors, cases[i][1]);
    }
}

TEST(an_encoding_is_named_and_never_guessed) {
    static const char wide[] = "\xFF\xFEn\0a\0m\0e\0\r\0\n\0J\0\xE4\0";
    const char *cases[][3] = {
        {SAMPLE("cyrillic-1251.csv"), "windows-1251", "\"Иванов\""},
        {scratch_file("west.csv", "name\nJ\xE4ger\n"), "latin1", "\"Jäger\""},
        {scratch_file("east.csv", "name\n\x8E\x98\n"), "Shift_JIS", "\"侍\""},
        {scratch_file("accents.csv", "name\nL\xEA"), "windows-1258", "\"Lê\""},
        {scratch_bytes("wide.txt", wide, sizeof wide - 1), "UTF-16", "\"Jä\""},
        {scratch_bytes("unmarked.txt", wide + 2, sizeof wide - 5), "UTF-16LE", "\"J\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = run("import %s", cases[i][0]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.errors,
                        "not text in UTF-8; save it as text in UTF-8, or set --encoding");
        ran = run("import %s --encoding %s --json", cases[i][0], cases[i][1]);
        assert_string_equal(json_at(json_line(ran, 0), "figures.0.name"), cases[i][2]);
    }
    assert_contains(run("import %s", cases[1][0]).errors, "west.csv:2:2: ");
    assert_contains(run("import %s --encoding runes", cases[0][0]).errors,
                    "no encoding called 'runes'");
}

TEST(what_is_ambiguous_is_refused_by_row_and_cause) {
    const char *cases[][2] = {
        {"name,body\nOtt, junior,12\n", "row 2: it has more cells than the header"},
        {"name,body,BODY\nOtt,1,2\n", "row 1: there are two columns for 'body'"},
        {"name,body\nOtt,12\n\nott,13\n", "row 4: the name 'ott' is already in row 2"},
        {"name,weapon\nOtt,pistl\n", "did you mean 'pistol'"},
        {"name;body\nOtt;12,5\n", "row 2: body: expected a whole number"},
        {"name,body\n,12\n", "row 2: its 'name' is missing"},
        {"name,body\n\"Ott,12\nAske,13\n", "row 2: a quotation mark is not closed"},
        {"Ott,12\n", "a column called 'name'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = import(cases[i][0], "sangin");
        assert_int_equal(ran.status, 2);
        assert_contains(ran.errors, cases[i][1]);
    }
}

TEST(awkward_names_survive_import_commands_saving_printing_and_export) {
    const char *pasted = "name\tbody\n\"Red\" Ott & Sons, "
                         "#2\t11\nJäger\t12\n侍\t13\nNo\t14\n<b>x</b>\t15\n=1+1\t16\n";
    const char *scenario =
        scratch_file("team.yaml", run("import %s", scratch_file("team.tsv", pasted)).out);
    const char *exported = run("export %s", scenario).out;
    assert_contains(
        exported,
        "\n\"\"\"Red\"\" Ott & Sons, #2\",11\nJäger,12\n侍,13\nNo,14\n<b>x</b>,15\n'=1+1,16\n");
    assert_string_equal(figures_of(import(exported, "sangin")),
                        figures_of(import(pasted, "sangin")));

    const char *save = scratch_path("team.sandtable");
    Ran played = run_with(
        "activate \"\\\"Red\\\" Ott & Sons, #2\"\nactivate 侍\nactivate No\nactivate <b>x</b>\n",
        "play %s --player \"%s\" --seed 1 --save %s --json", scenario, scripted_opponent(scenario),
        save);
    assert_lacks(played.out, "\"error\"");
    assert_contains(run("show %s", save).out, "The umpire lets \"Red\" Ott & Sons, #2 act");
    assert_int_equal(run("verify %s", save).status, 0);
    assert_contains(run("print %s", save).out, "&#60;b&#62;x&#60;/b&#62;");
    assert_lacks(run("print %s", save).out, "<b>x</b>");
}

TEST(every_shipped_roster_goes_out_and_comes_back) {
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        const char *rules = json_string_value(
            json_object_get(json_line(run("check %s --json", file->name), 0), "rules"));
        json_t *back = json_incref(json_object_get(
            json_line(import(run("export %s", file->name).out, rules), 0), "figures"));
        if (!json_equal(back, json_object_get(json_line(run("export %s --json", file->name), 0),
                                              "figures"))) {
            fail_msg("%s came back as %s", file->name, json_at(back, ""));
        }
        json_decref(back);
    }
}

TEST(groups_with_no_place_find_room_however_many_there_are) {
    Text roster = {0};
    text_add(&roster, "name,figures\n");
    for (int groups = 1; groups <= 14; groups++) {
        text_add(&roster, "Band %c,8\n", 'A' + groups);
        Ran ran = run("import %s --rules jungle", scratch_file("roster.csv", text_string(&roster)));
        assert_string_equal(ran.errors, "");
        assert_int_equal(run("check %s", scratch_file("bands.yaml", ran.out)).status, 0);
    }
    text_free(&roster);
}

TEST(an_exported_roster_finds_its_places_on_the_table) {
    const char *cases[][3] = {
        {"sniper-patrol", "Paratroopers", "sangin"}, {"green-zone", "Militia", "sangin"},
        {"jungle-stand", "Sarn", "jungle"},          {"prison-raid", "Raiders", "popup"},
        {"prison-raid", "Defenders", "popup"},       {"vietnam-drill", "NVA", "vietnam"},
        {"landing-zone", "Garrison", "vietnam"},     {"district", "Company", "campaign"},
        {"sniper-patrol", "Insurgents", "sangin"},   {"compound-assault", "Defenders", "sangin"},
        {"jungle-trail", "Company", "jungle"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *csv =
            scratch_file("side.csv", run("export %s --side %s", cases[i][0], cases[i][1]).out);
        Ran ran = run("import %s --rules %s", csv, cases[i][2]);
        assert_string_equal(ran.errors, "");
        assert_int_equal(run("check %s", scratch_file("side.yaml", ran.out)).status, 0);
    }
    const char *yaml = run("import %s", scratch_file("roster.csv", "name,at\nOtt,\"60,20\"\n")).out;
    assert_contains(yaml, "table: {width: 66, depth: 36}");
    assert_contains(yaml, "name: Blue\n  edge: east");
    assert_contains(yaml, "name: Red\n  edge: west");
}

TEST(what_check_would_refuse_is_warned_of) {
    const char *path = scratch_file("roster.csv", "name,at\nOtt,\"-4,42\"\n");
    Ran ran = run("import %s", path);
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "Ott");
    assert_contains(ran.errors, "before you play it: sides.Blue.figures.Ott.at: -4,42 is off");
    assert_contains(imported(path, "warnings.0.message"), "-4,42 is off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untidy_file_gives_the_same_roster_as_a_clean_one),
        cmocka_unit_test(cells_are_read_as_a_spreadsheet_reads_them),
        cmocka_unit_test(whatever_is_left_out_or_doubtful_is_named),
        cmocka_unit_test(an_encoding_is_named_and_never_guessed),
        cmocka_unit_test(what_is_ambiguous_is_refused_by_row_and_cause),
        cmocka_unit_test(awkward_names_survive_import_commands_saving_printing_and_export),
        cmocka_unit_test(every_shipped_roster_goes_out_and_comes_back),
        cmocka_unit_test(groups_with_no_place_find_room_however_many_there_are),
        cmocka_unit_test(an_exported_roster_finds_its_places_on_the_table),
        cmocka_unit_test(what_check_would_refuse_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
