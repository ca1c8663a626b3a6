// Wounds, witnesses and first aid.
#include "rules/sangin/chapters.h"

static void shake_witnesses(Battle *battle, int figure, Wound wound) {
    const struct WoundValues *wounds = &battle->rules->wounds;
    Near near = {figure, wound == DEAD ? wounds->death_witness : wounds->witness, .in_sight = true};
    PieceList witnesses;
    sangin_ask_who_is_near(battle, near, ABLE_FRIEND, &witnesses);
    EACH (witness, witnesses) {
        sangin_add_marker(battle, *witness, battle->figures[figure].threat);
        TELL_ONLY(battle->play,
                  piece_audience(battle->play, *witness) & piece_audience(battle->play, figure),
                  "witness", *witness, "%s sees it, and takes a morale marker.",
                  name_of(battle, *witness));
    }
}

static bool passes_out(Battle *battle, int figure, Wound wound) {
    return wound != DEAD && !battle->figures[figure].unconscious &&
           sangin_passes_out(battle->rules, piece_dice(battle->play, figure), wound);
}

// Witnesses are those who saw him as he was hit, before he fell.
void sangin_hurt(Battle *battle, int index, Harm harm, Handful damage, bool critical) {
    static const char *const fates[] = {"",
                                        "lightly wounded",
                                        "wounded, a medium wound",
                                        "seriously wounded",
                                        "critically wounded",
                                        "killed"};
    Figure *figure = &battle->figures[index];
    const Handful *armour = sangin_armour_against(battle->rules, armour_of(battle, index), harm);
    int taken = sangin_damage(piece_dice(battle->play, index), damage, critical, armour);
    if (taken == 0) {
        TELL_OF(battle->play, "unhurt", index, "%s is %s.",
                damage.count == 0 ? "unhurt"
                : armour          ? "hit, but his armour holds"
                                  : "hit, but not hurt");
        TELL_CAPTION(battle->play, "%s", damage.count > 0 && armour ? "armour holds" : "unhurt");
        return;
    }
    figure->damage = min_int(figure->damage + taken, MOST_POINTS);
    figure->treated = false;
    Wound wound = wound_of(battle, index);
    if (wound >= WOUND_CRITICAL) {
        sangin_show(battle, index);
    }
    TELL_OF(battle->play, "wound", index, "%s is %s (%d damage in all).", fates[wound],
            figure->damage);
    TELL_CAPTION(battle->play, "%s%s", wound == DEAD ? "killed" : sangin_wound_words[wound],
                 wound == DEAD ? "" : " wound");
    figure->unconscious |= passes_out(battle, index, wound);
    shake_witnesses(battle, index, wound);
    if (wound >= WOUND_CRITICAL || figure->unconscious) {
        sangin_make_casualty(battle, index);
        figure->stance = PRONE;
    } else {
        sangin_drop_prone(battle, index);
    }
    if (is_crying(battle, index)) {
        TELL_OF(battle->play, "cries", index, "%s cries out.");
    }
}

// First aid

Verdict sangin_check_friend(const Battle *battle, int friend) {
    int figure = actor_of(battle);
    INSIST(battle->play,
           is_figure(battle, friend) && friend != figure &&
               side_for(battle, friend) == side_for(battle, figure),
           IMPOSSIBLE, "name another man of %s's own side", name_of(battle, figure));
    INSIST(battle->play, battle->figures[friend].where == ON_TABLE, IMPOSSIBLE,
           "%s is not on the table", name_of(battle, friend));
    return ALLOWED;
}

Verdict sangin_check_touch(const Battle *battle, int friend) {
    INSIST(battle->play,
           sangin_ask_are_within(battle, actor_of(battle), friend, battle->rules->reach.touch),
           AGAINST_THE_RULES, "%s must be within %s of %s", name_of(battle, actor_of(battle)),
           spell_length(battle->rules->reach.touch).text, name_of(battle, friend));
    return ALLOWED;
}

Verdict sangin_check_aid(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(sangin_check_friend(&battle, action->target));
    INSIST(play, needs_first_aid(&battle, action->target), IMPOSSIBLE,
           "first aid can do nothing for %s", name_of(&battle, action->target));
    REQUIRE(sangin_check_not_running(&battle));
    REQUIRE(sangin_check_cost(&battle, battle.rules->costs.first_aid));
    return sangin_check_touch(&battle, action->target);
}

void sangin_aid(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    int casualty = action->target;
    sangin_spend(&battle, battle.rules->costs.first_aid);
    battle.figures[figure].running = false;
    TELL_ONLY(play, piece_audience(play, figure) & piece_audience(play, casualty), "aid", figure,
              "%s tends %s.", name_of(&battle, figure), name_of(&battle, casualty));

    if (dice_test(piece_dice(play, figure), "first aid",
                  skill_of(&battle, figure, SKILL_FIRST_AID))) {
        battle.figures[casualty].treated = true;
        battle.clock->go.duty = NONE;
        TELL_OF(play, "treated", casualty, "%s's wound is dressed.");
        if (wound_of(&battle, casualty) == WOUND_MEDIUM && battle.figures[casualty].earned == 0) {
            sangin_earn(&battle, casualty, battle.rules->mission_change.first_aid);
        }
    }
    sangin_carry_on(&battle);
}

int sangin_find_duty(Battle *battle, int figure) {
    int side = side_for(battle, figure);
    for (int i = figures_of(battle, side).first;
         i < figures_of(battle, side).end && mission_can_change(battle, side); i++) {
        if (i != figure && wound_of(battle, i) == WOUND_MEDIUM && needs_first_aid(battle, i) &&
            sangin_ask_must_aid(battle, figure, i)) {
            return i;
        }
    }
    return NONE;
}
