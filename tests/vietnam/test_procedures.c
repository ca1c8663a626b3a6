#include "support/umpiring.h"

static const Worked published[] = {
    {"vietnam.motivate type=conscript vehicle commander_near", "2",
     "score=4 needed=3 motivated=yes"},
    {"vietnam.motivate type=regular pinned communicated", "4", "score=4 needed=2 motivated=yes"},
    {"vietnam.fire points=3 type=regular range=25 activity=firefight target=moving", "19",
     "chance=38 hits=1"},
    {"vietnam.casualties men=10 hits=1", "6,5,1", "casualties=1 first_hit=3 passed_on=0"},
    {"vietnam.reaction veteran trench officer=none", "6", "score=10 reaction=stand"},
    {"vietnam.fire points=21 type=regular range=10 veteran target=moving", "74",
     "chance=80 hits=1 counters=2"},
    {"vietnam.fire points=21 type=regular range=10 veteran target=moving", "31",
     "chance=80 hits=1"},
    {"vietnam.reaction veteran officer=senior counters=2", "4", "score=5 reaction=stand"},
    {"vietnam.assault attackers=5 attacker_rifles=5 attacker_veteran defenders=4 defender_veteran "
     "trench",
     "2,3,3,3",
     "attacker_score=30 defender_score=24 winner=attacker attacker_losses=1 defender_losses=3"},
    {"vietnam.determination veteran heavy_casualties no_officer", "5", "score=4 decision=withdraw"},
    {"vietnam.anti-tank factor=3 flank range=40 armour=heavy", "3", "score=7 knocked_out=no"},
    {"vietnam.accuracy registered", "1,1,4,4,4", "on_target=no direction=under inches=6"},
    {"vietnam.barrage men=3 protection=overhead", "6,6,6", "casualties=0"},
    {"vietnam.barrage men=3 protection=overhead heavy", "6,5,1", "casualties=1"},
    {"vietnam.call-air veteran_officer elite pinned", "4,3,3,4", "score=6 granted=yes delay=10"},
    {"vietnam.accuracy aircraft", "6", "on_target=yes"},
    {"vietnam.fate cause=heavy", "2", "fate=dead"},
    {"vietnam.fate cause=assault", "5", "fate=wounded"},
    {"vietnam.fate cause=assault", "3", "fate=dead"},
    {"vietnam.morale type=regular trench leaders_lost heavy_casualties", "3,4",
     "score=7 state=steady"},
    {"vietnam.morale type=regular trench veteran won_assault counters=2", "1,2",
     "score=9 state=steady"},
};

static const Worked edges[] = {
    {"vietnam.move", "2,5", "inches=7"},
    {"vietnam.move bad_going", "3", "inches=3"},
    {"vietnam.motivate type=militia panicking no_leader", "6", "score=2 needed=4 motivated=no"},
    {"vietnam.fire points=21 type=regular range=10 veteran target=moving", "30",
     "hits=2 counters=3"},
    {"vietnam.fire points=21 type=regular range=10 veteran target=moving", "10", "hits=4"},
    {"vietnam.fire points=21 type=regular range=10 veteran target=moving", "81",
     "hits=0 counters=0"},
    {"vietnam.fire points=99 type=elite range=1 activity=firefight target=still", "100",
     "row=17 chance=156 hits=1"},
    {"vietnam.fire points=1 type=militia range=201 target=cover unspotted", "2",
     "row=0 chance=1 hits=0"},
    {"vietnam.casualties men=2 hits=3", "2,3", "casualties=1 first_hit=1 passed_on=2"},
    {"vietnam.reaction counters=3", "3", "reaction=panic"},
    {"vietnam.assault attackers=2 defenders=2", "3,3,5,6",
     "winner=defender defender_losses=2 attacker_losses=2"},
    {"vietnam.anti-tank factor=3 range=50 armour=soft", "3", "score=8 knocked_out=yes"},
    {"vietnam.call-artillery observer militia", "3,4", "granted=yes delay=0"},
    {"vietnam.call-artillery", "3", "granted=no"},
    {"vietnam.accuracy registered", "1,5,1,1,1", "direction=left inches=1.5"},
    {"vietnam.morale type=militia", "1,1", "state=panic"},
};

TEST(the_published_examples_come_out_as_printed) {
    expect_worked(published, COUNT_OF(published));
}

TEST(each_rule_holds_at_its_edges) {
    expect_worked(edges, COUNT_OF(edges));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_examples_come_out_as_printed),
        cmocka_unit_test(each_rule_holds_at_its_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
