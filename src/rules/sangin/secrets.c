// What a side does not know, and a fair guess at it.
#include "rules/sangin/chapters.h"

#include <string.h>

// A side knows how many enemies are at large, since it knows what it is up against and whom it has
// put out of the fight.
static void redact_figure(Battle *battle, int index) {
    Whereabouts where = battle->figures[index].where;
    redact_piece(battle->play, index);
    battle->figures[index].where = where;
    memset(sightings_of(battle, index), 0, (size_t)battle->setting->sighting_words * sizeof(int));
}

void sangin_redact(Play *play, int side) {
    Battle battle = battle_of(play);
    int actor = actor_of(&battle);
    if (actor != NONE && side_for(&battle, actor) != side) {
        battle.clock->go.duty = NONE;
        if (!battle.figures[actor].shown) {
            play->state->actor = NONE;
            battle.clock->go = (Activation){.duty = NONE};
        }
    }
    for (int i = 0; i < battle.setting->figures; i++) {
        // `threat` may name a hidden man, and `queue` may show a tie with one.
        battle.figures[i].threat = NONE;
        battle.figures[i].queue = 0;
        if (!is_known_to(&battle, i, side)) {
            redact_figure(&battle, i);
        } else if (side_for(&battle, i) != side) {
            battle.figures[i].bound_for = place_of(play, i)->from = OFF_TABLE.at;
        }
    }
    traps_redact(play, side);
    for (int i = 0; i < battle.setting->assets.count; i++) {
        if (battle.setting->assets.at[i].side != side) {
            battle.missions[i] = (Mission){0, NONE, NONE};
            *place_of(play, battle.setting->assets.at[i].piece) = OFF_TABLE;
        }
    }
}

static Posture hiding_stance(const Game *game, Point at, int storey) {
    return storey > 0 && storey == table_top_level(&game->table, at) ? PRONE : KNEELING;
}

static bool would_hide(const Play *play, int side, Point at, int storey) {
    Battle battle = battle_of(play);
    return !sangin_is_exposed(
        &battle, (Viewpoint){at, storey, eye_height_in(hiding_stance(play->game, at, storey))},
        side);
}

static void guess_place(Battle *battle, int figure, int side, Random *random) {
    Guess guess = {side, battle->setting->mover, .upstairs = true, .would_hide = would_hide};
    EACH (clue, battle->clues[side].latest) {
        guess.clues.at[guess.clues.count++] = clue->feature;
    }
    guess_places(battle->play, &guess, ONE_PIECE(figure), random);
    const Place *place = place_of(battle->play, figure);
    battle->figures[figure].stance = hiding_stance(battle->game, place->at, place->storey);
}

static int guess_body(const Battle *battle, int figure, Random *random) {
    Handful dice = battle->rules->characters.body;
    int body = dice.plus;
    for (int i = 0; i < dice.count; i++) {
        body += random_between(random, 1, dice.sides);
    }
    int written = profile_of(battle, figure)->plan->body;
    return written != NONE ? written : body;
}

// Someone unseen is acting: for choice, a man who is active in this phase.
static void guess_actor(Battle *battle, int side) {
    State *state = battle->play->state;
    FOR_SPAN (i, figures_of(battle, side)) {
        if (is_able(battle, i) && !battle->figures[i].shown &&
            (state->actor == NONE ||
             sangin_acts_in(battle->rules, battle->figures[i].body, battle->clock->phase))) {
            state->actor = i;
        }
    }
    battle->clock->go.points = battle->rules->sequence.action_points;
}

void sangin_guess(Play *play, int side, Random *random) {
    Battle battle = battle_of(play);
    int enemy = other_side(side);
    FOR_SPAN (i, figures_of(&battle, enemy)) {
        if (is_able(&battle, i) && !battle.figures[i].shown) {
            battle.figures[i].body = guess_body(&battle, i, random);
            guess_place(&battle, i, side, random);
        }
    }
    traps_guess(play, side, battle.setting->mover, random);
    if (play->state->over) {
        return;
    }
    if (play->state->actor == NONE) {
        guess_actor(&battle, enemy);
    }
    FOR_SPAN (i, figures_of(&battle, enemy)) {
        Figure *figure = &battle.figures[i];
        if (is_able(&battle, i) && !figure->shown) {
            figure->due = figure->body < battle.figures[actor_of(&battle)].body &&
                          sangin_acts_in(battle.rules, figure->body, battle.clock->phase);
        }
    }
}
