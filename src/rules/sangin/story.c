// The goal, and each man's fate.
#include "skirmish/story.h"
#include "rules/sangin/chapters.h"

static int fate_of(const Play *play, int piece) {
    Battle battle = battle_of(play);
    if (piece >= battle.setting->figures) {
        return NONE;
    }
    const Figure *figure = &battle.figures[piece];
    Wound wound = wound_of(&battle, piece);
    if (wound == DEAD) {
        SAY(play, "killed");
        return LOT_KILLED;
    }
    if (figure->damage > 0) {
        SAY(play, "%s wound", sangin_wound_words[wound]);
    } else {
        SAY(play, "%s", figure->where == YET_TO_ARRIVE ? "never arrived" : "unhurt");
    }
    SAY(play, "%s",
        figure->where == CAPTURED    ? ", captured"
        : figure->where == GONE_HOME ? ", got away"
        : !figure->lost              ? ""
        : figure->where != ON_TABLE  ? ", fled"
        : figure->unconscious        ? ", unconscious"
                                     : ", out of the fight");
    return figure->where == CAPTURED ? LOT_CAPTURED
           : figure->lost            ? LOT_DOWN
           : figure->damage > 0      ? LOT_WOUNDED
                                     : LOT_FIT;
}

const Story sangin_story = {score_by_points, fate_of};
