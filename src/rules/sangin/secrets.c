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

// A man who has given himself away was most likely firing, so he has spotted some whom he can see.
static void guess_sightings(Battle *battle, int figure, int side, Random *random) {
    FOR_SPAN (target, figures_of(battle, side)) {
        if (is_able(battle, target) && battle->figures[target].shown && random_below(random, 2) &&
            !line_between(battle, figure, target).blocked) {
            set_spotted(battle, figure, target, true);
        }
    }
}

// `clue` is one that he has left, or NULL.
static void guess_place(Battle *battle, int figure, int side, const Clue *clue, Random *random) {
    Guess guess = {side,
                   battle->setting->mover,
                   .upstairs = true,
                   .would_hide = would_hide,
                   .is_at_clue = clue != NULL,
                   .seeks_height = profile_of(battle, figure)->plan->sniper};
    if (clue) {
        guess.clues.at[guess.clues.count++] = clue->feature;
    }
    guess_places(battle->play, &guess, ONE_PIECE(figure), random);
    const Place *place = place_of(battle->play, figure);
    battle->figures[figure].stance = hiding_stance(battle->game, place->at, place->storey);
    if (clue) {
        guess_sightings(battle, figure, side, random);
    }
}

// Each clue was left by somebody, who is less likely to be there still as it grows old. A sniper is
// the likeliest to be in a building.
static void guess_hidden_places(Battle *battle, int side, PieceList *hidden, Random *random) {
    enum { STALE = 30 }; // phases
    EACH (clue, battle->clues[side].latest) {
        if (hidden->count == 0 || random_below(random, STALE) < clock_time(battle) - clue->time) {
            continue;
        }
        int *culprit = &hidden->at[random_below(random, hidden->count)];
        int *other = &hidden->at[random_below(random, hidden->count)];
        if (profile_of(battle, *other)->plan->sniper &&
            feature_of(battle->game, clue->feature)->storeys > 0) {
            culprit = other;
        }
        guess_place(battle, *culprit, side, clue, random);
        *culprit = hidden->at[--hidden->count];
    }
    EACH (figure, *hidden) {
        guess_place(battle, *figure, side, NULL, random);
    }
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
    PieceList hidden;
    SPAN_SELECT(hidden, i, figures_of(&battle, enemy),
                is_able(&battle, i) && !battle.figures[i].shown);
    EACH (figure, hidden) {
        battle.figures[*figure].body = guess_body(&battle, *figure, random);
    }
    guess_hidden_places(&battle, side, &hidden, random);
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
