#include "support/umpiring.h"

static const Worked printed[] = {
    {"jungle.shot weapon=rifle range=6 character", "3,3", "shooter_die=8 target_die=4 casualty=no"},
    {"jungle.shot weapon=pistol range=6 character", "4,3", "target_die=8 casualty=yes"},
    {"jungle.shot weapon=rifle range=7 band_bonus=1", "2,1", "target_die=4 casualty=yes"},
    {"jungle.melee lone=6 mob=6,6", "3,1,4", "falls=lone"},
    {"jungle.melee lone=6 mob=6,6", "5,4,2", "falls=mob mob_figure=2"},
    {"jungle.melee lone=6 mob=6,6", "3,3,3", "falls=none"},
    {"jungle.action-points", "2,6,5", "points=11"},
};

static const Worked edges[] = {
    {"jungle.action-points checked", "2,6", "points=8"},
    {"jungle.gather", "3,4", "extras=7"},
    {"jungle.shot weapon=rifle range=6.01", "1,1", "shooter_die=6 target_die=6"},
    {"jungle.shot weapon=rifle range=30", "1,1", "target_die=12"},
    {"jungle.shot weapon=rifle range=30.01", "", "casualty=no"},
    {"jungle.shot weapon=rifle range=24 cover=hard", "", "casualty=no"},
    {"jungle.shot weapon=shotgun range=11 band_bonus=1 cover=light", "1,1", "target_die=6"},
    {"jungle.shot weapon=bow range=1 shielded past_friends", "1,1", "shooter_die=4"},
    {"jungle.shot weapon=rifle range=1 shielded bunched", "1,1", "shooter_die=8"},
    {"jungle.shot weapon=rifle range=1 target_character", "5,3", "casualty=no"},
    {"jungle.shot weapon=rifle range=1 target_character", "6,3", "casualty=yes"},
    {"jungle.volley weapon=rifle range=1 shooters=2 targets=4", "6,1,6,1,3,3",
     "hits=2 casualties=1"},
    {"jungle.volley weapon=rifle range=1 shooters=2 targets=2 in_file", "6,1,6,1,4,6",
     "casualties=1"},
    {"jungle.volley weapon=rifle range=1 shooters=2 targets=60", "6,1,6,1,9,41",
     "hits=2 casualties=2"},
    {"jungle.volley weapon=rifle range=1 shooters=2 targets=1", "6,1,6,1", "hits=2 casualties=1"},
    {"jungle.melee-die character armed obstacle", "", "die=12"},
    {"jungle.melee-die unarmed flanked below", "", "die=4"},
    {"jungle.melee lone=6 mob=6,6,6", "4,2,1,1", "falls=mob mob_figure=2"},
    {"jungle.melee lone=6 mob=6,6", "4,4,1", "falls=none"},
    {"jungle.escalade attacker=6 defender=8", "2,2", "outcome=stalled"},
    {"jungle.escalade attacker=6 defender=8", "2,3", "outcome=attacker_falls"},
    {"jungle.escalade attacker=6 defender=8", "3,2,1,8", "outcome=foothold"},
    {"jungle.escalade attacker=6 defender=8", "3,2,2,1", "outcome=defender_falls"},
    {"jungle.morale strength=20 lost_now=2", "", "state=steady"},
    {"jungle.morale strength=20 lost_now=2.5", "", "state=checked"},
    {"jungle.morale strength=20 surprised", "", "state=checked"},
    {"jungle.morale strength=20 lost_now=1 lost_before=4 surprised", "", "state=broken"},
};

TEST(the_worked_examples_come_out_as_printed) {
    expect_worked(printed, COUNT_OF(printed));
}

TEST(each_rule_holds_at_its_edges) {
    expect_worked(edges, COUNT_OF(edges));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_examples_come_out_as_printed),
        cmocka_unit_test(each_rule_holds_at_its_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
