// What a side does not know, and a fair guess at it.
#include "rules/sangin/chapters.h"

#include <string.h>

enum { GUESSES_AT_A_PLACE = 12, SPOTS_TO_PICK_FROM = 8, GUESSING_REACH = 12 * INCH };

// A side knows how many enemies are at large, since it knows what it is up against and whom it has
// put out of the fight.
static void blank_figure(Skirmish *sk, int index) {
    const Figure *blanks = state_part(sk->game->blank, sk->setting->figures_at);
    Whereabouts where = sk->figures[index].where;
    memcpy(&sk->figures[index], &blanks[index], sizeof(Figure));
    sk->figures[index].where = where;
    memset(sightings_of(sk, index), 0, (size_t)sk->setting->sighting_words * sizeof(int));
    *place_of(sk->play, index) = OFF_TABLE;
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
            blank_figure(&sk, i);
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

// Near a clue, near an objective, or anywhere in the enemy's half of the table.
static Point guess_neighbourhood(const Skirmish *sk, int side, Random *random) {
    const Table *table = &sk->game->table;
    const Clues *clues = &sk->clues[side];
    int kind = random_below(random, 4);
    if (kind < 2 && clues->latest.count > 0) {
        return feature_of(sk, clues->latest.at[random_below(random, clues->latest.count)].feature)
            ->centre;
    }
    if (kind == 2 && sk->plan->common.objectives.count > 0) {
        return feature_of(sk, sk->plan->common.objectives
                                  .at[random_below(random, sk->plan->common.objectives.count)]
                                  .site)
            ->centre;
    }
    Point anywhere = {random_below(random, table->width), 0};
    anywhere.y = random_below(random, table->depth);
    return point_midway(anywhere, home_point(sk, other_side(side), anywhere));
}

// The scenario's own places are not used: they are part of the secret.
static void guess_place(Skirmish *sk, int figure, int side, Random *random) {
    const Table *table = &sk->game->table;
    Stand stand;
    for (int tries = 0; tries < GUESSES_AT_A_PLACE; tries++) {
        stand = (Stand){table_clamp(table, guess_neighbourhood(sk, side, random)), 0, KNEELING};
        int spots[SPOTS_TO_PICK_FROM];
        int found = spots_near(table, stand.at, GUESSING_REACH, spots, SPOTS_TO_PICK_FROM);
        if (found > 0) {
            const Spot *spot = spot_at(table, spots[random_below(random, found)]);
            stand = (Stand){spot->at, spot->level, spot->type == SPOT_ROOF ? PRONE : KNEELING};
        }
        if (mover_can_stand(sk->setting->mover, stand.at) && !sangin_is_exposed(sk, stand, side)) {
            break;
        }
    }
    sk->figures[figure].stance = stand.stance;
    *place_of(sk->play, figure) = (Place){stand.at, stand.at, stand.storey};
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
