#include "game/odds.h"
#include "rules/sangin/procedures.h"
#include "support/umpiring.h"

// The characters and the throws of the game that is printed in the sampler, in its order.
static const Worked printed[] = {
    {"sangin.profile body=16 experience=veteran nco", "",
     "phases=2,4,6,8 pistol=64 rifle=84 first_aid=40 heavy=48 throw=64 observer=48 morale=85 "
     "points=105"},
    {"sangin.profile body=17 experience=veteran sniper", "",
     "phases=2,4,6,8 pistol=68 rifle=78 first_aid=40 heavy=51 throw=68 observer=51 morale=75 "
     "points=125"},
    {"sangin.profile body=14 experience=average", "",
     "phases=3,5,7,9 pistol=42 rifle=52 heavy=28 throw=42 observer=28 morale=55 points=50"},
    {"sangin.profile body=13 experience=average", "",
     "phases=3,5,7,9 pistol=39 rifle=49 first_aid=30 heavy=26 throw=39 observer=26 morale=55 "
     "points=50"},
    {"sangin.profile body=12 experience=average", "",
     "phases=3,5,7,9 pistol=36 rifle=46 first_aid=30 heavy=24 throw=36 observer=24 morale=55 "
     "points=50"},
    {"sangin.profile body=20 experience=average", "",
     "phases=1,3,5,7 pistol=60 rifle=70 first_aid=30 heavy=40 throw=60 observer=40 morale=55 "
     "points=50"},
    {"sangin.profile body=20 experience=novice", "",
     "phases=1,3,5,7 pistol=40 rifle=50 first_aid=30 heavy=20 throw=60 observer=20 morale=55 "
     "points=25"},
    {"sangin.spot cover=medium focus=1", "37", "chance=80 spotted=yes"},
    {"sangin.shot skill=50 cover=medium armour", "56", "chance=20 outcome=miss wound=none"},
    {"sangin.spot cover=medium storeys=2", "93", "chance=90 spotted=no"},
    {"sangin.spot cover=medium storeys=2", "13", "chance=90 spotted=yes"},
    {"sangin.shot skill=78 weapon=sniper_rifle cover=medium armour", "97",
     "chance=48 outcome=miss wound=none"},
    {"sangin.spot cover=building target_fired focus=1", "18", "chance=60 spotted=yes"},
    {"sangin.shot skill=84 cover=building storeys=-1", "79", "chance=14 outcome=miss wound=none"},
    {"sangin.morale morale=55 markers=2 sniper", "86,6", "chance=25 passed=no effect=pinned"},
    {"sangin.spot cover=medium stance=kneeling", "27", "chance=50 spotted=yes"},
    {"sangin.shot skill=50 focus=1 armour", "11,7,2,4",
     "chance=60 outcome=hit damage=1 wound=light"},
    {"sangin.shot skill=49 cover=medium target_running storeys=1 armour", "100,4",
     "chance=9 outcome=fumble fumble=dust"},
    {"sangin.morale morale=55", "4", "chance=55 passed=yes effect=none"},
    {"sangin.spot cover=building storeys=-2", "7", "chance=20 spotted=yes"},
    {"sangin.shot skill=46 focus=1 cover=building storeys=-2", "23",
     "chance=-24 outcome=miss wound=none"},
    {"sangin.scatter", "10,1,1", "direction=10 inches=2"},
    {"sangin.blast distance=2", "5,7,8,2", "zone=kill damage=22 wound=dead"},
    {"sangin.blast distance=6 wall", "", "zone=damage damage=0 wound=none"},
    {"sangin.morale morale=75", "17", "chance=75 passed=yes"},
    {"sangin.spot cover=medium stance=kneeling target_fired", "67", "chance=60 spotted=no"},
    {"sangin.spot cover=medium stance=kneeling target_fired", "27", "chance=60 spotted=yes"},
    {"sangin.shot skill=78 weapon=sniper_rifle cover=medium armour", "1,8",
     "chance=48 outcome=critical damage=18 wound=dead"},
    {"sangin.morale morale=55 state=pinned", "63", "chance=55 passed=no effect=retire"},
    {"sangin.spot cover=heavy storeys=-1 running", "18", "chance=30 spotted=yes"},
    {"sangin.shot skill=52 cover=heavy storeys=-1 running", "57",
     "chance=-18 outcome=miss wound=none"},
    {"sangin.morale morale=55 grenade", "39,10", "chance=25 passed=no effect=retire"},
};

// The edges of each rule.
static const Worked edges[] = {
    {"sangin.profile body=11 experience=elite", "", "phases=4,6,8,10 rifle=65 points=100"},
    {"sangin.profile body=15 experience=novice", "", "phases=2,4,6,8"},
    {"sangin.profile body=18 experience=novice", "", "phases=1,3,5,7"},
    {"sangin.spot cover=heavy stance=prone", "60", "chance=60 spotted=yes"},
    {"sangin.spot cover=heavy stance=kneeling", "41", "chance=40 spotted=no"},
    {"sangin.spot cover=building stance=prone storeys=-2", "1", "chance=-10 spotted=no"},
    {"sangin.spot target_running cover=light focus=2", "100", "chance=120 spotted=yes"},
    {"sangin.shot skill=0 cover=building", "1", "chance=-60 outcome=critical damage=20"},
    {"sangin.shot skill=150", "100,10", "outcome=fumble fumble=booby_trap damage=0"},
    {"sangin.shot skill=49 wounded=light", "30", "chance=29 outcome=miss"},
    {"sangin.shot skill=49 wounded=medium focus=1", "34,1,2", "chance=34 wound=light"},
    {"sangin.shot skill=84 wounded=serious", "10,2,2", "chance=10 wound=medium"},
    {"sangin.shot skill=50 armour", "50,1,1,10", "outcome=hit damage=0 wound=none"},
    {"sangin.blast distance=2.5", "1,2,3,3", "zone=kill wound=serious"},
    {"sangin.blast distance=2.5 wall", "4,4,4", "zone=kill wound=critical"},
    {"sangin.blast distance=7.5 armour", "10,1", "zone=damage damage=5"},
    {"sangin.blast distance=7.51 armour", "", "zone=outside damage=0"},
    {"sangin.scatter weapon=hand_grenade", "3,7", "direction=3 inches=7"},
    {"sangin.consciousness wound=light", "100", "conscious=yes"},
    {"sangin.consciousness wound=medium", "61", "conscious=no"},
    {"sangin.consciousness wound=serious", "40", "conscious=yes"},
    {"sangin.consciousness wound=critical", "21", "conscious=no"},
    {"sangin.morale morale=55 wounded=serious cries", "1", "chance=-25 passed=yes effect=none"},
    {"sangin.morale morale=55 markers=0", "56,5", "chance=55 effect=prone"},
    {"sangin.morale morale=55 grenade", "26,6", "effect=pinned"},
    {"sangin.morale morale=55 state=retired", "56", "effect=removed"},
};

TEST(the_printed_game_comes_out_as_printed) {
    expect_worked(printed, COUNT_OF(printed));
}

TEST(each_rule_holds_at_its_edges) {
    expect_worked(edges, COUNT_OF(edges));
}

TEST(the_odds_of_a_shot_leave_room_for_criticals_and_fumbles) {
    Sitting *game = sit_down("sangin-drill");
    const void *rules = game->game->book.values;
    const int skills[] = {0, 45, 200};
    const int hits[] = {100, 4500, 9900};
    for (int i = 0; i < COUNT_OF(skills); i++) {
        ShotInput shot = {.skill = skills[i]};
        assert_int_equal(odds_chance(&sangin_shot_procedure, rules, &shot, "outcome", STRIKE_HIT,
                                     STRIKE_CRITICAL),
                         hits[i]);
    }
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_printed_game_comes_out_as_printed),
        cmocka_unit_test(each_rule_holds_at_its_edges),
        cmocka_unit_test(the_odds_of_a_shot_leave_room_for_criticals_and_fumbles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
