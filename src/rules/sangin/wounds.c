// Wounds, witnesses and first aid.
#include "rules/sangin/chapters.h"

static void shake_witnesses(Skirmish *sk, int figure, Wound wound) {
    const struct WoundValues *wounds = &sk->rules->wounds;
    Near near = {figure, wound == DEAD ? wounds->death_witness : wounds->witness, .in_sight = true};
    PieceList witnesses;
    sangin_ask_who_is_near(sk, near, ABLE_FRIEND, &witnesses);
    EACH (witness, witnesses) {
        sangin_shake(sk, *witness, sk->figures[figure].threat);
        TELL_ONLY(sk->play, piece_audience(sk->play, *witness) & piece_audience(sk->play, figure),
                  "witness", *witness, "%s sees it, and takes a morale marker.",
                  name_of(sk, *witness));
    }
}

static bool passes_out(Skirmish *sk, int figure, Wound wound) {
    return wound != DEAD && !sk->figures[figure].unconscious &&
           sk->rules->wounds.conscious[wound - 1] < 100 &&
           !sangin_stays_conscious(sk->rules, piece_dice(sk->play, figure), wound);
}

// Witnesses are those who saw him as he was hit, before he fell.
void sangin_hurt(Skirmish *sk, int index, Handful damage, bool critical) {
    static const char *const fates[] = {"",
                                        "lightly wounded",
                                        "wounded, a medium wound",
                                        "seriously wounded",
                                        "critically wounded",
                                        "killed"};
    Figure *figure = &sk->figures[index];
    bool armour = character_of(sk, index)->plan->armour;
    int taken = sangin_damage(sk->rules, piece_dice(sk->play, index), damage, critical, armour);
    if (taken == 0) {
        TELL_OF(sk->play, "unhurt", index, "%s is %s.",
                damage.count == 0 ? "unhurt"
                : armour          ? "hit, but his armour holds"
                                  : "hit, but not hurt");
        return;
    }
    figure->damage = min_int(figure->damage + taken, MOST_POINTS);
    figure->treated = false;
    Wound wound = wound_of(sk, index);
    if (wound >= WOUND_CRITICAL) {
        sangin_show(sk, index);
    }
    TELL_OF(sk->play, "wound", index, "%s is %s (%d damage in all).", fates[wound], figure->damage);
    figure->unconscious |= passes_out(sk, index, wound);
    shake_witnesses(sk, index, wound);
    if (wound >= WOUND_CRITICAL || figure->unconscious) {
        sangin_lose(sk, index);
        figure->stance = PRONE;
    } else {
        sangin_drop_prone(sk, index);
    }
    if (is_crying(sk, index)) {
        TELL_OF(sk->play, "cries", index, "%s cries out.");
    }
}

// First aid

Verdict sangin_check_friend(const Skirmish *sk, int friend) {
    int figure = actor_of(sk);
    INSIST(sk->play,
           is_figure(sk, friend) && friend != figure &&
               side_for(sk, friend) == side_for(sk, figure),
           IMPOSSIBLE, "name another man of %s's own side", name_of(sk, figure));
    INSIST(sk->play, sk->figures[friend].where == ON_TABLE, IMPOSSIBLE, "%s is not on the table",
           name_of(sk, friend));
    return ALLOWED;
}

Verdict sangin_check_touch(const Skirmish *sk, int friend) {
    INSIST(sk->play, sangin_ask_are_within(sk, actor_of(sk), friend, sk->rules->reach.touch),
           AGAINST_THE_RULES, "%s must be within %s of %s", name_of(sk, actor_of(sk)),
           spell_length(sk->rules->reach.touch).text, name_of(sk, friend));
    return ALLOWED;
}

Verdict sangin_check_aid(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    REQUIRE(sangin_check_friend(&sk, action->target));
    INSIST(play, needs_first_aid(&sk, action->target), IMPOSSIBLE,
           "first aid can do nothing for %s", name_of(&sk, action->target));
    REQUIRE(sangin_check_not_running(&sk));
    REQUIRE(sangin_check_cost(&sk, sk.rules->costs.first_aid));
    return sangin_check_touch(&sk, action->target);
}

void sangin_aid(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    int casualty = action->target;
    sangin_spend(&sk, sk.rules->costs.first_aid);
    sk.figures[figure].running = false;
    TELL_ONLY(play, piece_audience(play, figure) & piece_audience(play, casualty), "aid", figure,
              "%s tends %s.", name_of(&sk, figure), name_of(&sk, casualty));

    if (dice_test(piece_dice(play, figure), "first aid", skill_of(&sk, figure, SKILL_FIRST_AID))) {
        sk.figures[casualty].treated = true;
        sk.clock->go.duty = NONE;
        TELL_OF(play, "treated", casualty, "%s's wound is dressed.");
        if (wound_of(&sk, casualty) == WOUND_MEDIUM && sk.figures[casualty].earned == 0) {
            sangin_earn(&sk, casualty, sk.rules->mission_change.first_aid);
        }
    }
    sangin_carry_on(&sk);
}

int sangin_find_duty(Skirmish *sk, int figure) {
    int side = side_for(sk, figure);
    for (int i = first_of(sk, side); i < end_of(sk, side) && mission_can_change(sk, side); i++) {
        if (i != figure && wound_of(sk, i) == WOUND_MEDIUM && needs_first_aid(sk, i) &&
            sangin_ask_must_aid(sk, figure, i)) {
            return i;
        }
    }
    return NONE;
}
