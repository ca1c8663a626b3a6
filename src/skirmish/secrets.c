#include "skirmish/secrets.h"

#include "skirmish/assignments.h"
#include "skirmish/map.h"
#include "table/cover.h"
#include "table/muster.h"

#include <string.h>

void redact_piece(Play *play, int piece) {
    EACH (part, play->game->parts) {
        if (part->first_piece >= 0 && piece >= part->first_piece &&
            piece < part->first_piece + part->count) {
            size_t offset = part->offset + (size_t)(piece - part->first_piece) * part->record->size;
            memcpy(state_part(play->state, offset), state_part(play->game->blank, offset),
                   part->record->size);
        }
    }
}

// The first tries are at the edges of cover. The rest may be anywhere, such as deep in a wood.
enum { TRIES_IN_COVER = 12, TRIES = 200, SPOTS_TO_PICK_FROM = 16, COVER_REACH = 12 * INCH };

static Point guess_neighbourhood(const Play *play, const Guess *guess, bool anywhere,
                                 Random *random) {
    const Game *game = play->game;
    SiteList sites = sites_for(play, guess->side);
    if (guess->is_at_clue && !anywhere) {
        return feature_of(game, guess->clues.at[0])->centre;
    }
    int kind = anywhere ? NONE : random_below(random, 4);
    if ((kind == 0 || kind == 1) && guess->clues.count > 0) {
        return feature_of(game, guess->clues.at[random_below(random, guess->clues.count)])->centre;
    }
    if ((kind == 1 || kind == 2) && sites.count + guess->own_sites.count > 0) {
        int drawn = random_below(random, sites.count + guess->own_sites.count);
        return feature_of(game, drawn < sites.count ? sites.at[drawn]
                                                    : guess->own_sites.at[drawn - sites.count])
            ->centre;
    }
    Point at = {random_below(random, game->table.width), 0};
    at.y = random_below(random, game->table.depth);
    int enemy = other_side(guess->side);
    return anywhere || game->sides[enemy].edge == NONE
               ? at
               : point_midway(at, home_point(game, enemy, at));
}

static Place guess_centre(const Play *play, const Guess *guess, bool in_cover, Random *random) {
    const Table *table = &play->game->table;
    Place place = {table_clamp(table, guess_neighbourhood(play, guess, !in_cover, random))};
    int spots[SPOTS_TO_PICK_FROM];
    int found = in_cover ? spots_near(table, place.at, COVER_REACH, spots, SPOTS_TO_PICK_FROM) : 0;
    if (found > 0) {
        const Spot *spot = spot_at(table, spots[random_below(random, found)]);
        for (int again = 0; again < 2 && guess->seeks_height; again++) {
            const Spot *other = spot_at(table, spots[random_below(random, found)]);
            spot = other->level > spot->level ? other : spot;
        }
        place = (Place){table_clamp(table, spot->at), .storey = guess->upstairs ? spot->level : 0};
    }
    return place;
}

// With no map, nobody else has a place from which to see it.
static bool suits(const Play *play, const Guess *guess, Point at, int storey) {
    return mover_can_stand(guess->mover, at) && (!guess->would_hide || !play_has_map(play) ||
                                                 guess->would_hide(play, guess->side, at, storey));
}

// It keeps the try in which the most would be hidden.
void guess_places(Play *play, const Guess *guess, Pieces pieces, Random *random) {
    assert(pieces.count <= MOST_IN_BAND);
    const Table *table = &play->game->table;
    int best = -1;
    for (int tried = 0; tried < TRIES && best < pieces.count; tried++) {
        Place centre = guess_centre(play, guess, tried < TRIES_IN_COVER, random);
        int hidden = suits(play, guess, centre.at, centre.storey);
        if (!hidden && best >= 0) {
            continue;
        }
        Point points[MOST_IN_BAND] = {centre.at};
        if (pieces.count > 1) {
            muster_places(guess->mover, &(Muster){centre.at, guess->spacing}, points, pieces.count);
        }
        for (int i = 1; i < pieces.count; i++) {
            hidden += suits(play, guess, points[i], centre.storey);
        }
        for (int i = 0; i < pieces.count && hidden > best; i++) {
            int storey =
                centre.storey > 0 ? min_int(centre.storey, table_top_level(table, points[i])) : 0;
            *place_of(play, pieces.at[i]) = (Place){points[i], points[i], storey};
        }
        best = max_int(best, hidden);
    }
}
