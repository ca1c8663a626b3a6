// Spotting, and what each side knows of the other.
#include "game/cues.h"
#include "rules/sangin/chapters.h"

#include <string.h>

// Being seen

void sangin_show(Skirmish *sk, int figure) {
    sk->play->discovered |= !sk->figures[figure].shown;
    sk->figures[figure].shown = true;
}

static void show_in_the_open(Skirmish *sk, const PieceList *exposed) {
    EACH (figure, *exposed) {
        if (!sk->figures[*figure].shown) {
            sangin_show(sk, *figure);
            TELL(sk->play, "seen", *figure, "%s is seen in the open.", name_of(sk, *figure));
        }
    }
}

void sangin_show_the_exposed(Skirmish *sk) {
    Review review;
    sangin_ask_review(sk, NONE, &review);
    show_in_the_open(sk, &review.exposed);
}

int sangin_leave_clue(Skirmish *sk, int figure, bool before_moving) {
    int feature = ask_landmark(sk->play, figure, before_moving);
    Clues *clues = &sk->clues[other_side(side_for(sk, figure))];
    if (feature == NONE) {
        return NONE;
    }
    int older = 0;
    while (older < clues->latest.count && clues->latest.at[older].feature != feature) {
        older++;
    }
    older = min_int(older, MOST_CLUES - 1);
    clues->latest.count = max_int(clues->latest.count, older + 1);
    memmove(&clues->latest.at[1], &clues->latest.at[0], (size_t)older * sizeof(Clue));
    clues->latest.at[0] = (Clue){feature, clock_time(sk)};
    return feature;
}

static bool is_watched(const Skirmish *sk, int figure, const PieceList *exposed) {
    int side = other_side(side_for(sk, figure));
    bool watched = pieces_have(PIECES(*exposed), figure);
    for (int enemy = first_of(sk, side); enemy < end_of(sk, side) && !watched; enemy++) {
        watched = has_spotted(sk, enemy, figure);
    }
    return watched;
}

static void hide(Skirmish *sk, int figure) {
    sk->figures[figure].shown = false;
    sk->play->discovered = true;
    int feature = sangin_leave_clue(sk, figure, true);
    TELL(sk->play, "hidden", NONE, "%s slips out of sight%s%s.", name_of(sk, figure),
         feature != NONE ? " near " : "", feature != NONE ? feature_name(sk->game, feature) : "");
}

// A man who is known stays known until he moves unwatched.
void sangin_review_sight(Skirmish *sk, int figure, bool moved) {
    Review review;
    sangin_ask_review(sk, figure, &review);
    EACH (enemy, review.lost) {
        set_spotted(sk, figure, *enemy, false);
        set_spotted(sk, *enemy, figure, false);
    }
    show_in_the_open(sk, &review.exposed);
    if (moved && sk->plan->options.hidden && sk->figures[figure].shown &&
        !is_watched(sk, figure, &review.exposed)) {
        hide(sk, figure);
    }
}

void sangin_forget(Skirmish *sk, int figure) {
    memset(sightings_of(sk, figure), 0, (size_t)sk->setting->sighting_words * sizeof(int));
    for (int other = 0; other < sk->setting->figures; other++) {
        set_spotted(sk, other, figure, false);
    }
}

// Spotting

// NONE for the rule book's own figure.
static int spotting_skill(const Skirmish *sk) {
    int own = character_of(sk, actor_of(sk))->plan->skills.at[SKILL_SPOTTING];
    int handicap = sk->plan->sides[side_for(sk, actor_of(sk))].handicap.firing;
    return handicap == 0
               ? own
               : max_int(0, (own != NONE ? own : sk->rules->characters.spotting) + handicap);
}

SpotInput sangin_spot_input(const Skirmish *sk, int target, Line line) {
    const Figure *seen = &sk->figures[target];
    return (SpotInput){.cover = line.cover,
                       .storeys = line.storeys,
                       .stance = seen->stance,
                       .target_fired = seen->fired,
                       .target_running = seen->running,
                       .running = sk->figures[actor_of(sk)].running,
                       .focus = sk->clock->go.focus,
                       .skill = spotting_skill(sk)};
}

Verdict sangin_check_enemy(const Skirmish *sk, int target) {
    int side = side_for(sk, actor_of(sk));
    INSIST(sk->play, is_figure(sk, target) && is_known_to(sk, target, side), IMPOSSIBLE,
           "no such enemy is known");
    INSIST(sk->play, side_for(sk, target) != side, IMPOSSIBLE, "%s is on his own side",
           name_of(sk, target));
    INSIST(sk->play, is_able(sk, target), IMPOSSIBLE, "%s is out of the fight",
           name_of(sk, target));
    return ALLOWED;
}

Verdict sangin_check_spot(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    REQUIRE(sangin_check_enemy(&sk, action->target));
    INSIST(play, !has_spotted(&sk, figure, action->target), IMPOSSIBLE, "%s has already spotted %s",
           name_of(&sk, figure), name_of(&sk, action->target));
    // With no map, the table is asked when he tries, and a blocked line wastes the action point.
    Line line = play_has_map(play) ? line_between(&sk, figure, action->target) : (Line){0};
    INSIST(play, !line.blocked, IMPOSSIBLE, "%s has no line of sight to %s: %s is in the way",
           name_of(&sk, figure), name_of(&sk, action->target),
           line.feature != NONE ? feature_name(sk.game, line.feature) : "the ground");
    return ALLOWED;
}

static bool throw_to_spot(Skirmish *sk, Dice *dice, int target, Line line) {
    SpotInput input = sangin_spot_input(sk, target, line);
    bool spotted = sangin_spot(sk->rules, dice, &input).spotted;
    if (spotted) {
        set_spotted(sk, actor_of(sk), target, true);
        cues_trigger(sk->play, TRIGGER_SPOTTED, side_for(sk, actor_of(sk)), NONE);
    }
    return spotted;
}

void sangin_try_to_spot(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    Line line = ask_line(play, figure, action->target);
    TELL_OF(play, "spot", figure, "%s looks for %s%s.", name_of(&sk, action->target),
            line.blocked ? ", but has no line of sight" : "");
    tell_target(play, action->target);
    if (!line.blocked) {
        throw_to_spot(&sk, piece_dice(play, figure), action->target, line);
    }
    sangin_spend_on_aim(&sk);
    sangin_carry_on(&sk);
}

// Looking for the hidden

Verdict sangin_check_look(Play *play, const Action *action) {
    int places = (action->option != NONE) + (action->to.x != NONE) + (action->feature != NONE);
    INSIST(play, places == 1, IMPOSSIBLE, "give one place to look: a feature, a direction or X,Y");
    return ALLOWED;
}

static void tell_of_sighting(Skirmish *sk, Sighting found) {
    int figure = actor_of(sk);
    bool is_covered = found.line.feature != NONE;
    if (!sk->figures[figure].shown && !sk->figures[found.figure].shown) {
        TELL_ONLY(sk->play, side_audience(side_for(sk, found.figure)), "seen", found.figure,
                  "%s has been spotted.", name_of(sk, found.figure));
    }
    sangin_show(sk, found.figure);
    TELL_OF(sk->play, "spot", figure, "%s spots %s%s%s%s.", name_of(sk, found.figure),
            is_covered ? " (cover: " : "",
            is_covered ? feature_name(sk->game, found.line.feature) : "", is_covered ? ")" : "");
    tell_target(sk->play, found.figure);
}

// To the looker, a failure and an empty place are the same.
void sangin_look(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    Sighting found = sangin_ask_search(&sk, action);
    play->discovered = true;
    dice_hand_in_secret(&play->dice, figure, UMPIRE_ONLY);
    if (found.figure != NONE && throw_to_spot(&sk, &play->dice, found.figure, found.line)) {
        tell_of_sighting(&sk, found);
    } else {
        TELL_OF(play, "look", figure, "%s looks%s%s, and sees nobody new.",
                action->feature != NONE ? " at " : "",
                action->feature != NONE ? feature_name(sk.game, action->feature) : "");
    }
    sangin_spend_on_aim(&sk);
    sangin_carry_on(&sk);
}

// Taking extra care

Verdict sangin_check_focus(Play *play, const Action *action) {
    (void)action;
    Skirmish sk = skirmish_of(play);
    INSIST(play, sk.clock->go.focus < sk.rules->focus.most, IMPOSSIBLE,
           "%s is already taking all the care that he can", name_of(&sk, actor_of(&sk)));
    INSIST(play, sk.clock->go.points >= 2, IMPOSSIBLE,
           "that would leave no action point to spot or shoot with");
    return ALLOWED;
}

void sangin_focus(Play *play, const Action *action) {
    (void)action;
    Skirmish sk = skirmish_of(play);
    sangin_spend(&sk, 1);
    sk.clock->go.focus++;
    TELL_OF(play, "focus", actor_of(&sk), "%s takes extra care.");
}
