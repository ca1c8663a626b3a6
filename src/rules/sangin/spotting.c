// Spotting, and what each side knows of the other.
#include "game/scenario_events.h"
#include "rules/sangin/chapters.h"

#include <string.h>

// Being seen

void sangin_show(Battle *battle, int figure) {
    battle->play->discovered |= !battle->figures[figure].shown;
    battle->figures[figure].shown = true;
}

static void show_in_the_open(Battle *battle, const PieceList *exposed) {
    EACH (figure, *exposed) {
        if (!battle->figures[*figure].shown) {
            sangin_show(battle, *figure);
            TELL(battle->play, "seen", *figure, "%s is seen in the open.",
                 name_of(battle, *figure));
        }
    }
}

void sangin_show_the_exposed(Battle *battle) {
    Review review;
    sangin_ask_review(battle, NONE, (Pieces){0}, false, &review);
    show_in_the_open(battle, &review.exposed);
}

int sangin_leave_clue(Battle *battle, int figure, bool before_moving) {
    int feature = ask_landmark(battle->play, figure, before_moving);
    Clues *clues = &battle->clues[other_side(side_for(battle, figure))];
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
    clues->latest.at[0] = (Clue){feature, clock_time(battle)};
    return feature;
}

static bool is_watched(const Battle *battle, int figure, const PieceList *exposed) {
    int side = other_side(side_for(battle, figure));
    bool watched = is_riding(battle, figure) || pieces_have(PIECES(*exposed), figure);
    for (int enemy = figures_of(battle, side).first;
         enemy < figures_of(battle, side).end && !watched; enemy++) {
        watched = has_spotted(battle, enemy, figure);
    }
    return watched;
}

static void hide(Battle *battle, int figure) {
    battle->figures[figure].shown = false;
    battle->play->discovered = true;
    int feature = sangin_leave_clue(battle, figure, true);
    TELL(battle->play, "hidden", NONE, "%s slips out of sight%s%s.", name_of(battle, figure),
         feature != NONE ? " near " : "",
         feature != NONE ? feature_name(battle->game, feature) : "");
}

// A man who is known stays known until he moves unwatched.
void sangin_review_sight(Battle *battle, int figure, bool moved) {
    Review review;
    Pieces party = ONE_PIECE(figure);
    PieceList riders;
    if (moved && is_riding(battle, figure)) {
        sangin_list_riders(battle, battle->figures[figure].aboard, &riders);
        party = PIECES(riders);
    }
    sangin_ask_review(battle, figure, party, moved, &review);
    EACH (enemy, review.lost) {
        EACH (member, party) {
            set_spotted(battle, *member, *enemy, false);
            set_spotted(battle, *enemy, *member, false);
        }
    }
    show_in_the_open(battle, &review.exposed);
    if (moved && battle->plan->options.hidden && battle->figures[figure].shown &&
        !is_watched(battle, figure, &review.exposed)) {
        hide(battle, figure);
    }
}

void sangin_forget(Battle *battle, int figure) {
    memset(sightings_of(battle, figure), 0, (size_t)battle->setting->sighting_words * sizeof(int));
    for (int other = 0; other < battle->setting->figures; other++) {
        set_spotted(battle, other, figure, false);
    }
}

// Spotting

// NONE if he has the usual skill and no handicap.
int sangin_spotting_skill(const Battle *battle) {
    int own = profile_of(battle, actor_of(battle))->plan->skills.at[SKILL_SPOTTING];
    int handicap = battle->plan->sides[side_for(battle, actor_of(battle))].handicap.firing;
    return handicap == 0
               ? own
               : max_int(0, (own != NONE ? own : battle->rules->characters.spotting) + handicap);
}

SpotInput sangin_spot_input(const Battle *battle, int target, Line line) {
    const Figure *seen = &battle->figures[target];
    return (SpotInput){.cover = cover_of_rider(battle, target, line.cover),
                       .storeys = line.storeys,
                       .stance = seen->stance,
                       .target_fired = seen->fired,
                       .target_running = is_on_the_move(battle, target),
                       .running = is_on_the_move(battle, actor_of(battle)),
                       .focus = battle->clock->go.focus,
                       .skill = sangin_spotting_skill(battle)};
}

Verdict sangin_check_enemy(const Battle *battle, int target) {
    int side = side_for(battle, actor_of(battle));
    INSIST(battle->play, !is_vehicle(battle, target), IMPOSSIBLE,
           "%s is a vehicle, which can be shot at with no need to spot it",
           name_of(battle, target));
    INSIST(battle->play, is_figure(battle, target) && is_known_to(battle, target, side), IMPOSSIBLE,
           "no such enemy is known");
    INSIST(battle->play, side_for(battle, target) != side, IMPOSSIBLE, "%s is on his own side",
           name_of(battle, target));
    INSIST(battle->play, is_able(battle, target), IMPOSSIBLE, "%s is out of the fight",
           name_of(battle, target));
    return ALLOWED;
}

Verdict sangin_check_spot(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    REQUIRE(sangin_check_enemy(&battle, action->target));
    INSIST(play, !has_spotted(&battle, figure, action->target), IMPOSSIBLE,
           "%s has already spotted %s", name_of(&battle, figure), name_of(&battle, action->target));
    // With no map, the table is asked when he tries, and a blocked line wastes the action point.
    Line line = play_has_map(play) ? map_line_between(play, figure, action->target) : (Line){0};
    INSIST(play, !line.blocked, IMPOSSIBLE, "%s has no line of sight to %s: %s is in the way",
           name_of(&battle, figure), name_of(&battle, action->target),
           line.feature != NONE ? feature_name(battle.game, line.feature) : "the ground");
    return ALLOWED;
}

static bool throw_to_spot(Battle *battle, Dice *dice, int target, Line line) {
    SpotInput input = sangin_spot_input(battle, target, line);
    bool spotted = sangin_spot(battle->rules, dice, &input).spotted;
    if (spotted) {
        set_spotted(battle, actor_of(battle), target, true);
        trigger_events(battle->play, TRIGGER_SPOTTED, side_for(battle, actor_of(battle)), NONE);
    }
    return spotted;
}

void sangin_try_to_spot(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    Line line = ask_line(play, figure, action->target);
    TELL_OF(play, "spot", figure, "%s looks for %s%s.", name_of(&battle, action->target),
            line.blocked ? ", but has no line of sight" : "");
    tell_target(play, action->target);
    if (!line.blocked) {
        throw_to_spot(&battle, piece_dice(play, figure), action->target, line);
    }
    sangin_spend_on_aim(&battle);
    sangin_carry_on(&battle);
}

// Looking for the hidden

Verdict sangin_check_look(Play *play, const Action *action) {
    int places = (action->option != NONE) + (action->to.x != NONE) + (action->feature != NONE);
    INSIST(play, places == 1, IMPOSSIBLE, "give one place to look: a feature, a direction or X,Y");
    return ALLOWED;
}

static void tell_of_sighting(Battle *battle, Sighting found) {
    int figure = actor_of(battle);
    bool is_covered = found.line.feature != NONE;
    if (!battle->figures[figure].shown && !battle->figures[found.figure].shown) {
        TELL_ONLY(battle->play, side_audience(side_for(battle, found.figure)), "seen", found.figure,
                  "%s has been spotted.", name_of(battle, found.figure));
    }
    sangin_show(battle, found.figure);
    TELL_OF(battle->play, "spot", figure, "%s spots %s%s%s%s.", name_of(battle, found.figure),
            is_covered ? " (cover: " : "",
            is_covered ? feature_name(battle->game, found.line.feature) : "",
            is_covered ? ")" : "");
    tell_target(battle->play, found.figure);
}

// To the looker, a failure and an empty place are the same.
void sangin_look(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    Sighting found = sangin_ask_search(&battle, action);
    play->discovered = true;
    dice_hand_in_secret(&play->dice, figure, UMPIRE_ONLY);
    if (found.figure != NONE && throw_to_spot(&battle, &play->dice, found.figure, found.line)) {
        tell_of_sighting(&battle, found);
    } else {
        TELL_OF(play, "look", figure, "%s looks%s%s, and sees nobody new.",
                action->feature != NONE ? " at " : "",
                action->feature != NONE ? feature_name(battle.game, action->feature) : "");
    }
    sangin_spend_on_aim(&battle);
    sangin_carry_on(&battle);
}

// Taking extra care

Verdict sangin_check_focus(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    INSIST(play, battle.clock->go.focus < battle.rules->focus.most, IMPOSSIBLE,
           "%s is already taking all the care that he can", name_of(&battle, actor_of(&battle)));
    INSIST(play, battle.clock->go.points >= 2, IMPOSSIBLE,
           "that would leave no action point to spot or shoot with");
    return ALLOWED;
}

void sangin_focus(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    sangin_spend(&battle, 1);
    battle.clock->go.focus++;
    TELL_OF(play, "focus", actor_of(&battle), "%s takes extra care.");
}
