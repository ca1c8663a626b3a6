// What a side does not know, and a fair guess at it.
#include "rules/sangin/chapters.h"

#include <string.h>

// A side knows how many enemies are at large, since it knows what it is up against and whom it has
// put out of the fight.
static void redact_figure(Skirmish *sk, int index) {
    Whereabouts where = sk->figures[index].where;
    redact_piece(sk->play, index);
    sk->figures[index].where = where;
    memset(sightings_of(sk, index), 0, (size_t)sk->setting->sighting_words * sizeof(int));
}

void sangin_redact(Play *play, int side) {
    Skirmish sk = skirmish_of(play);
    int actor = actor_of(&sk);
    if (actor != NONE && side_for(&sk, actor) != side) {
        sk.clock->go.duty = NONE;
        if (!sk.figures[actor].shown) {
            play->state->actor = NONE;
            sk.clock->go = (Activation){.duty = NONE};
        }
    }
    for (int i = 0; i < sk.setting->figures; i++) {
        // Either of these might point to a hidden man.
        sk.figures[i].threat = NONE;
        sk.figures[i].queue = 0;
        if (!is_known_to(&sk, i, side)) {
            redact_figure(&sk, i);
        } else if (side_for(&sk, i) != side) {
            sk.figures[i].bound_for = place_of(play, i)->from = OFF_TABLE.at;
        }
    }
    for (int i = 0; i < sk.setting->assets.count; i++) {
        if (sk.setting->assets.at[i].side != side) {
            sk.missions[i] = (Mission){0, NONE, NONE};
            *place_of(play, sk.setting->assets.at[i].piece) = OFF_TABLE;
        }
    }
}

static Posture hiding_stance(const Game *game, Point at, int storey) {
    return storey > 0 && storey == table_top_level(&game->table, at) ? PRONE : KNEELING;
}

static bool would_hide(const Play *play, int side, Point at, int storey) {
    Skirmish sk = skirmish_of(play);
    return !sangin_is_exposed(
        &sk, (Viewpoint){at, storey, eye_height_in(hiding_stance(play->game, at, storey))}, side);
}

static void guess_place(Skirmish *sk, int figure, int side, Random *random) {
    Guess guess = {side, sk->setting->mover, .upstairs = true, .would_hide = would_hide};
    EACH (clue, sk->clues[side].latest) {
        guess.clues.at[guess.clues.count++] = clue->feature;
    }
    guess_places(sk->play, &guess, ONE_PIECE(figure), random);
    const Place *place = place_of(sk->play, figure);
    sk->figures[figure].stance = hiding_stance(sk->game, place->at, place->storey);
}

static int guess_body(const Skirmish *sk, int figure, Random *random) {
    Handful dice = sk->rules->characters.body;
    int body = dice.plus;
    for (int i = 0; i < dice.count; i++) {
        body += random_between(random, 1, dice.sides);
    }
    int written = character_of(sk, figure)->plan->body;
    return written != NONE ? written : body;
}

// Someone unseen is acting: for choice, a man who is active in this phase.
static void guess_actor(Skirmish *sk, int side) {
    State *state = sk->play->state;
    for (int i = first_of(sk, side); i < end_of(sk, side); i++) {
        if (is_able(sk, i) && !sk->figures[i].shown &&
            (state->actor == NONE ||
             sangin_acts_in(sk->rules, sk->figures[i].body, sk->clock->phase))) {
            state->actor = i;
        }
    }
    sk->clock->go.points = sk->rules->sequence.action_points;
}

void sangin_guess(Play *play, int side, Random *random) {
    Skirmish sk = skirmish_of(play);
    int enemy = other_side(side);
    for (int i = first_of(&sk, enemy); i < end_of(&sk, enemy); i++) {
        if (is_able(&sk, i) && !sk.figures[i].shown) {
            sk.figures[i].body = guess_body(&sk, i, random);
            guess_place(&sk, i, side, random);
        }
    }
    if (play->state->over) {
        return;
    }
    if (play->state->actor == NONE) {
        guess_actor(&sk, enemy);
    }
    for (int i = first_of(&sk, enemy); i < end_of(&sk, enemy); i++) {
        Figure *figure = &sk.figures[i];
        if (is_able(&sk, i) && !figure->shown) {
            figure->due = figure->body < sk.figures[actor_of(&sk)].body &&
                          sangin_acts_in(sk.rules, figure->body, sk.clock->phase);
        }
    }
}
