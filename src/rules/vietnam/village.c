// The optional rules for civilians, village dogs and silenced pistols.
#include "rules/vietnam/chapters.h"

// Civilians

void vietnam_add_civilians(const Battle *battle, PieceList *pieces) {
    FOR_SPAN (group, battle->setting->markers) {
        list_add_if(pieces, civilians_in(battle, group) > 0, group);
    }
}

bool vietnam_is_among_civilians(const Battle *battle, int unit) {
    PieceList groups;
    SPAN_SELECT(groups, group, own_force(battle, unit)->markers, civilians_in(battle, group) > 0);
    return ask_nearest(battle->play, (Near){unit, battle->rules->civilians.mingle}, &groups) !=
           NONE;
}

void vietnam_harm_civilians(Battle *battle, int group, int harmed, int side) {
    if (harmed > 0) {
        marker_of(battle, group)->harmed += harmed;
        battle->commands[side].harmed_civilians = true;
        TELL(battle->play, "civilians", group, "%d of %s %s hit.", harmed, name_of(battle, group),
             plural(harmed, "is", "are"));
        vietnam_award(battle, side, &battle->rules->victory.civilian, harmed, "harming civilians");
    }
}

void vietnam_move_civilians(Battle *battle) {
    FOR_SPAN (group, battle->setting->markers) {
        if (civilians_in(battle, group) > 0) {
            dice_hand_in_secret(battle->dice, group, UMPIRE_ONLY);
            Bearing bearing = dice_sum(battle->dice, "direction", D6) * 60 % 360;
            Length length =
                dice_sum(battle->dice, "inches", battle->rules->civilians.wander) * INCH;
            marker_of(battle, group)->cover = vietnam_wander(battle, group, bearing, length).cover;
        }
    }
}

static Verdict check_approach(const Battle *battle, const Action *action, MarkerKind kind,
                              Length reach) {
    REQUIRE(vietnam_check_infantry(battle, action));
    int piece = action->target;
    const char *name = name_of(battle, piece);
    INSIST(battle->play,
           is_marker(battle, piece, kind) &&
               marker_profile(battle, piece)->side != side_of_unit(battle, action->actor) &&
               (kind == DOG || civilians_in(battle, piece) > 0),
           IMPOSSIBLE, "%s is not %s on the enemy's ground", name,
           kind == DOG ? "a dog" : "a group of civilians");
    INSIST(battle->play, !marker_of(battle, piece)->spent, IMPOSSIBLE, "%s: %s already", name,
           kind == DOG ? "silenced" : "questioned");
    REQUIRE(vietnam_check_activity(battle, action));
    INSIST(battle->play, vietnam_are_within(battle, action->actor, piece, reach), AGAINST_THE_RULES,
           "%s must be within %s of %s", name_of(battle, action->actor), spell_length(reach).text,
           name);
    return ALLOWED;
}

Verdict vietnam_check_question(const Battle *battle, const Action *action) {
    return check_approach(battle, action, CIVILIANS,
                          metres_on_table(battle->rules, battle->rules->communication.voice));
}

// They point out the nearest thing, or unit, that is hidden.
static void point_out(Battle *battle, int group, const Force *hiders) {
    PieceList hidden;
    LIST_SELECT(hidden, unit, hiders->units,
                is_on_table(battle, unit) && !battle->units[unit].spotted);
    FOR_SPAN (marker, hiders->markers) {
        list_add_if(&hidden, vietnam_is_concealed(battle, marker), marker);
    }
    ask_nearest(battle->play, (Near){group, ANY_RANGE}, &hidden);
    if (hidden.count == 0) {
        TELL(battle->play, "question", group, "There is nothing left to tell.");
    } else if (is_unit(battle, hidden.at[0])) {
        vietnam_reveal(battle, hidden.at[0], "is pointed out");
    } else {
        vietnam_uncover(battle, hidden.at[0]);
    }
}

void vietnam_question(Battle *battle, const Action *action) {
    const struct Civilians *rule = &battle->rules->civilians;
    int unit = action->actor;
    if (!vietnam_attempt(battle, unit)) {
        return;
    }
    vietnam_reveal(battle, unit, "shows itself");
    TELL_OF(battle->play, "question", unit, "%s questions %s.", name_of(battle, action->target));
    marker_of(battle, action->target)->spent = true;
    Dice *dice = piece_dice(battle->play, unit);
    int modifier =
        dice_modifier(dice, battle->commands[side_of_unit(battle, unit)].harmed_civilians,
                      &rule->harmed, "civilians harmed");
    if (vietnam_throw_at_least(dice, "questioning", modifier, &rule->talk, "they talk",
                               "they say nothing")) {
        point_out(battle, action->target, enemy_force(battle, unit));
    }
}

// Dogs. Barking reveals the unit, and the other side's units count as having had orders.

static void bark(Battle *battle, int dog, int unit) {
    TELL(battle->play, "bark", dog, "%s barks.", name_of(battle, dog));
    vietnam_reveal(battle, unit, "is given away");
    EACH (alerted, enemy_force(battle, unit)->units) {
        battle->units[*alerted].told |= is_on_table(battle, *alerted);
    }
}

int vietnam_dog_in_earshot(const Battle *battle, int mover) {
    PieceList dogs;
    SPAN_SELECT(dogs, dog, enemy_force(battle, mover)->markers,
                is_marker(battle, dog, DOG) && !marker_of(battle, dog)->spent);
    return ask_nearest(battle->play, (Near){mover, battle->rules->dogs.hearing}, &dogs);
}

void vietnam_rouse_dogs(Battle *battle, int mover) {
    const struct Dogs *rule = &battle->rules->dogs;
    int dog = vietnam_dog_in_earshot(battle, mover);
    if (dog != NONE) {
        dice_hand_in_secret(battle->dice, dog, piece_audience(battle->play, mover));
        if (vietnam_throw_at_least(battle->dice, "hearing", 0, &rule->bark, "barks", "sleeps on")) {
            bark(battle, dog, mover);
        }
    }
}

Verdict vietnam_check_silence(const Battle *battle, const Action *action) {
    REQUIRE(check_approach(battle, action, DOG, battle->rules->dogs.pistol_range));
    int unit = action->actor;
    INSIST(battle->play,
           battle->plan->options.silenced_pistols && !is_detached(battle, unit) &&
               battle->profiles[unit].plan->silenced_pistol,
           AGAINST_THE_RULES, "%s has no silenced pistol", name_of(battle, unit));
    return ALLOWED;
}

void vietnam_silence(Battle *battle, const Action *action) {
    int dog = action->target;
    if (!vietnam_attempt(battle, action->actor)) {
        return;
    }
    if (vietnam_throw_at_least(piece_dice(battle->play, action->actor), "silenced pistol", 0,
                               &battle->rules->dogs.silence, "hit", "miss")) {
        marker_of(battle, dog)->spent = true;
        TELL(battle->play, "silence", dog, "%s is silenced.", name_of(battle, dog));
    } else {
        bark(battle, dog, action->actor);
    }
}
