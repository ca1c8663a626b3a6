// A battle's result, as a club's umpire types it.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "umpire/load.h"
#include "umpire/umpire.h"

static Arena arena;

// NULL if the line is accepted.
static const char *refusal_of(Umpire *umpire, const char *line) {
    Text reply = {0};
    Faults faults = {0};
    bool accepted = umpire_command(umpire, line, &reply, &faults);
    const char *said = text_finish(&reply, &arena);
    return accepted ? NULL : said;
}

static void type(Umpire *umpire, const char *line) {
    const char *refusal = refusal_of(umpire, line);
    if (refusal) {
        fail_msg("'%s' was refused: %s", line, refusal);
    }
}

// The Second Platoon has met three guerrillas, and is asked for the result.
static Umpire *reporting(void) {
    const char *settings[] = {"rules.patrol.table={nothing: 0, route_blocked: 0, tracks: 0, "
                              "booby_trap: 0, sniper: 0, arms_cache: 0, contact: 100}",
                              "options.miniatures=3"};
    Faults faults = {0};
    Game *game = load_scenario("district", &(Changes){.settings = {2, settings}}, &faults);
    faults_free(&faults);
    Umpire *umpire = umpire_start(game, 3, (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}});
    type(umpire, "patrol Second Platoon");
    type(umpire, "advance day");
    type(umpire, "report");
    assert_contains(umpire->ask.label, "Second Platoon meets 3 ");
    return umpire;
}

static const Step *last_step(const Umpire *umpire) {
    return &umpire->journal.steps.at[umpire->journal.steps.count - 1];
}

// As the save keeps it.
static const char *read_as(const char *line) {
    Umpire *umpire = reporting();
    type(umpire, line);
    const char *json = arena_string(&arena, last_step(umpire)->facts.at[0].text);
    umpire_free(umpire);
    return json;
}

static const char *last_events(const Umpire *umpire) {
    Text lines = {0};
    EACH (event, last_step(umpire)->events) {
        text_add(&lines, "%s\n", event->text);
    }
    return text_finish(&lines, &arena);
}

TEST(both_men_after_wounded_are_wounded) {
    Umpire *umpire = reporting();
    type(umpire, "won wounded=Kerrin, Lumo");
    assert_contains(last_events(umpire), "Kerrin, of Second Platoon, is wounded.");
    assert_contains(last_events(umpire), "Lumo, of Second Platoon, is wounded.");
    umpire_free(umpire);
}

TEST(however_it_is_typed_it_is_the_same_report) {
    static const char *const lines[] = {
        "won killed=Sergeant Pell wounded=Kerrin, Lumo, Noll guerrillas_killed=2",
        "won, killed = Pell, wounded = Kerrin, Lumo and Noll, guerrillas killed = 2.",
        "Won; Killed: sergeant pell; Wounded: kerrin & lumo + noll; Guerrillas-killed: 2",
        "wounded=Kerrin Lumo Noll won killed=Sergeant guerrillas_killed=2 captured=none",
        "killed=\"Sergeant Pell\" wounded=Kerrin , Lumo ,Noll, and won guerrillas killed=2",
        "won=y captured= killed= Pell wounded=Kerrin,Lumo,Noll, caches=none guerrillas_killed=2",
        "captured=no one won killed=Pell wounded=Kerrin,Lumo,Noll guerrillas_killed=2 weapons=",
    };
    const char *clean =
        read_as("won \"killed=Sergeant Pell\" wounded=Kerrin,Lumo,Noll guerrillas_killed=2");
    assert_contains(clean, "[\"Kerrin\",\"Lumo\",\"Noll\"]");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(read_as(lines[i]), clean);
    }
    assert_string_equal(read_as("won killed=none wounded=0 captured=-"), read_as("won"));
    assert_string_equal(read_as("lost killed=Joss"), read_as("won=no killed=Joss"));
    assert_string_equal(read_as("lost=no"), read_as("won"));
}

TEST(what_is_unclear_is_asked_again_with_the_cause) {
    static const char *const cases[][2] = {
        {"", "that says nothing"},
        {"ok", "that says nothing"},
        {"none", "unknown answer 'none'"},
        {"won killed=2 wounded=3", "killed: say who, and not how many, as in `killed=Lieutenant"},
        {"won wounded=12", "wounded: say who"},
        {"won wounded=Joss, 2", "wounded: say who"},
        {"won killed=2,3", "Second Platoon is a unit"},
        {"won Lumo", "'Lumo' could be for killed, wounded or captured"},
        {"won weapons=2 1", "'1' could be for bodies_lost, guerrillas_killed"},
        {"wounded=Kerrin, Lumu", "did you mean 'Lumo'"},
        {"wounded=Kerrin badly", "wounded: there is no piece called 'badly'"},
        {"wounded=Kerrin, Lumo killed", "'killed' needs a value"},
        {"wounded=Joss wounded=Noll", "'wounded' is given twice"},
        {"won lost", "'won' is given twice"},
        {"wounded=Joss, Joss", "Joss is named twice"},
        {"wounded=Joss killed=Joss", "Joss is both killed and wounded"},
        {"killed=Joss weapns=2", "did you mean 'weapons'"},
        {"killed=\"Joss", "a quote is left open"},
        {"killed=Alder", "Alder was not in the battle, as he has not been sent yet"},
        {"bodies_lost=1", "`killed` names 0"},
        {"tank_lost", "has no tank"},
    };
    Umpire *umpire = reporting();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *refusal = refusal_of(umpire, cases[i][0]);
        if (!refusal || !strstr(refusal, cases[i][1]) || !refusal_of(umpire, "force")) {
            fail_msg("'%s' gave '%s', or could be forced", cases[i][0], refusal);
        }
    }
    assert_true(umpire->journal.waiting);
    umpire_free(umpire);
}

TEST(what_cannot_be_true_is_refused_until_the_umpire_forces_it) {
    Umpire *umpire = reporting();
    const char *refusal = refusal_of(umpire, "won killed=Aske guerrillas_killed=30 weapons=200");
    assert_contains(refusal, "Aske is with First Platoon, and was not in the battle");
    assert_contains(refusal, "30 guerrillas killed or captured, but the band was only 3");
    assert_contains(refusal, "200 weapons taken, but the band carried 3");
    assert_contains(refusal, "; an umpire may `force` it");
    assert_contains(refusal_of(umpire, "guerrillas_killed=2 prisoners=2"), "it has 4 guerrillas");

    const char *path = scratch_path("forced.sandtable");
    Faults faults = {0};
    assert_true(umpire_keep(umpire, path, &faults));
    assert_non_null(refusal_of(umpire, "won killed=Aske weapons=4"));
    type(umpire, "force");
    assert_contains(last_events(umpire), "The umpire lets the answer stand, though Aske is with");
    assert_contains(last_events(umpire), "Aske, of First Platoon, is killed.");
    assert_contains(last_events(umpire), "lost 4 weapons");
    umpire_free(umpire);
    assert_int_equal(run("verify %s", path).status, 0);
}

TEST(the_umpires_settings_are_read_whole) {
    Umpire *umpire = reporting();
    type(umpire, "force won weapons=4");
    type(umpire, "set Scouts target = Kessa River, order=patrol and fcr=1 after the flood");
    assert_contains(last_events(umpire),
                    "target=Kessa River, order=patrol and fcr=1 for Scouts: after the flood.");
    assert_contains(refusal_of(umpire, "set Scouts fcr=1 fcr=2"), "'fcr' is given twice");
    assert_contains(refusal_of(umpire, "set Scouts fcr=1 also ability=2"),
                    "'ability=2' would be only part of the note");
    type(umpire, "patrol Second Platoon, Teeth Hills");
    assert_contains(last_step(umpire)->command, "Teeth Hills");
    umpire_free(umpire);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_men_after_wounded_are_wounded),
        cmocka_unit_test(however_it_is_typed_it_is_the_same_report),
        cmocka_unit_test(what_is_unclear_is_asked_again_with_the_cause),
        cmocka_unit_test(what_cannot_be_true_is_refused_until_the_umpire_forces_it),
        cmocka_unit_test(the_umpires_settings_are_read_whole),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
