// What a side does not know, and a fair guess at it.
#include "skirmish/secrets.h"
#include "script/chapters.h"

#include <string.h>

// A side knows how many hidden enemies have yet to act, but not which.
void script_redact(Play *play, int side) {
    Clock *clock = clock_of(play);
    Pieces enemies = side_troops(play->game, other_side(side));
    int due = 0;
    EACH (enemy, enemies) {
        const Figure *figure = figure_of(play, *enemy);
        due += figure->hidden && figure->due;
        if (figure->hidden && play->state->actor == *enemy) {
            play->state->actor = NONE;
            clock->left = 0;
        }
        if (figure->hidden && clock->group == play->game->pieces.at[*enemy].unit) {
            clock->group = NONE;
        }
    }
    EACH (enemy, enemies) {
        Figure *figure = figure_of(play, *enemy);
        int fate = figure->fate;
        if (figure->hidden) {
            redact_piece(play, *enemy);
            figure->fate = fate;
            figure->hidden = true;
            figure->due = fate == FATE_IN_PLAY && due-- > 0;
        }
    }
}

// Nobody hides under the enemy's nose.
static bool would_hide(const Play *play, int side, Point at, int storey) {
    enum { TOO_NEAR = 6 * INCH };
    (void)storey;
    int nearest = map_nearest_enemy(play, other_side(side), at);
    return nearest == NONE || !points_within(at, point_of(play, nearest), TOO_NEAR);
}

void script_guess(Play *play, int side, Random *random) {
    const Setting *setting = setting_of(play);
    EACH (enemy, play->game->skirmish->troops[other_side(side)]) {
        Figure *figure = figure_of(play, *enemy);
        if (figure->hidden) {
            memcpy(figure->traits, recruit_of(play, *enemy)->profile.traits,
                   setting->script->piece.record.size);
        }
        if (figure->hidden && figure->fate == FATE_IN_PLAY) {
            Guess guess = {side, setting->mover, .would_hide = would_hide};
            guess_places(play, &guess, ONE_PIECE(*enemy), random);
            *place_of(play, *enemy) = (Place){point_of(play, *enemy), OFF_TABLE.from, 0,
                                              recruit_of(play, *enemy)->place.facing};
        }
    }
}
