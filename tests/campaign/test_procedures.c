#include "support/umpiring.h"

static const Worked printed[] = {
    {"campaign.patrol", "59", "event=nothing"},
    {"campaign.patrol", "91,5,6", "event=sniper sniper_hits=1"},
    {"campaign.patrol", "98", "event=contact tiredness=1"},
    {"campaign.night", "96,3,4,70,6,6",
     "event=heavy_mortar second_event=sniper shells=7 sniper_hits=1 tiredness=1"},
    {"campaign.contact", "11,7,1,2,3,4,5,6,5,9",
     "reason=rest_camp row=9 kind=regular men=10 traps=11 quality=good heavy_weapons=2"},
    {"campaign.firebase-turn", "96", "event=machine_gun active=yes"},
    {"campaign.firebase-turn active=yes", "3", "event=nothing active=no"},
    {"campaign.tiredness points=51", "", "motivation=-2 modifier=-2 relieved=no"},
    {"campaign.support reaction=60", "", "mood=favours_guerrillas one_in=2000 modifier=-1"},
    {"campaign.intercept reaction=10 points=10 town=yes", "5", "intercepted=yes"},
    {"campaign.intercept reaction=10 points=9 town=yes", "", "intercepted=no"},
};

static const Worked edges[] = {
    {"campaign.patrol fcr=2", "70,4", "event=tracks discovered=yes"},
    {"campaign.patrol fcr=2 vehicle", "80,4", "event=tracks discovered=no"},
    {"campaign.patrol", "96,6,1,2", "event=arms_cache guards=0"},
    {"campaign.night", "90,5,99", "shells=3 second_event=firebase tiredness=1"},
    {"campaign.contact", "1,1,4,2,3", "row=1 kind=local men=4 traps=2 heavy_weapons=0"},
    {"campaign.trap-density traps=0", "100", "density=none"},
    {"campaign.trap-density traps=13", "86", "density=medium"},
    {"campaign.sapper alert=normal", "3", "outcome=lies_still"},
    {"campaign.sapper alert=alert", "4", "outcome=seen"},
    {"campaign.tiredness points=15.5", "", "motivation=0"},
    {"campaign.tiredness points=40", "", "jumpy=yes modifier=0"},
    {"campaign.tiredness points=101", "", "modifier=-6 relieved=yes"},
    {"campaign.unrest alertness=0.5", "", "incident=yes"},
    {"campaign.unrest alertness=60", "20", "incident=yes"},
    {"campaign.unrest alertness=150", "", "incident=no"},
    {"campaign.support reaction=-1", "", "mood=denies_support one_in=none modifier=2"},
    {"campaign.support reaction=100", "", "mood=revolt one_in=1 modifier=none"},
    {"campaign.ambush reaction=60", "2", "position=given_away row=none"},
    {"campaign.ambush reaction=50", "10,90,4", "position=culprit row=4"},
    {"campaign.slip-away fcr=2", "3", "escapes=no"},
    {"campaign.slip-away fcr=2", "4", "escapes=yes"},
    {"campaign.slip-away quality=good fcr=4 ambushed", "5", "escapes=no"},
    {"campaign.slip-away quality=good fcr=4 ambushed", "6", "escapes=yes"},
    {"campaign.incident", "100", "act=riot"},
    {"campaign.intelligence", "99", "finding=small_party"},
    {"campaign.prisoner", "96", "tells=next_incident"},
    {"campaign.replacements missing=8", "3,6,5", "men=4"},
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
