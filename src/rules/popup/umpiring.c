// What the umpire asks of these rules.
#include "rules/popup/chapters.h"

static void say_of_squad(const Squad *squad, Sayings *sayings) {
    int hit = squad->undiagnosed;
    saying_add_if(sayings, squad->fit > 1, "has a man hit", "fit=%d undiagnosed=%d", squad->fit - 1,
                  hit + 1);
    saying_add_if(sayings, squad->fit > 1, "has a man killed", "fit=%d killed=%d", squad->fit - 1,
                  squad->killed + 1);
    const char *from = hit > 0 ? "undiagnosed" : squad->resting > 0 ? "resting" : "killed";
    int there = hit > 0 ? hit : squad->resting > 0 ? squad->resting : squad->killed;
    saying_add_if(sayings, there > 0, "gets a man back", "fit=%d %s=%d", squad->fit + 1, from,
                  there - 1);
    saying_add_if(sayings, squad->moved, "may move again", "moved=no reached=none");
}

void popup_sayings(const Play *play, int piece, Sayings *sayings) {
    Battle battle = battle_of(play);
    int enemy = piece - battle.setting->squads;
    if (enemy < 0 && battle.squads[piece].where == ON_TABLE) {
        say_of_squad(&battle.squads[piece], sayings);
    } else if (enemy >= 0 && enemy < battle.setting->enemies) {
        int men = battle.enemies[enemy].men;
        int losses = battle.enemies[enemy].losses;
        saying_add_if(sayings, men > 1, "loses a man", "men=%d losses=%d", men - 1, losses + 1);
        saying_add_if(sayings, losses > 0, "gets a man back", "men=%d losses=%d", men + 1,
                      losses - 1);
    }
}
