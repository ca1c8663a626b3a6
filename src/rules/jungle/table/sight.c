// Who can be seen.
#include "rules/jungle/table.h"

// A hidden figure is often so deep in thick ground that no line need be traced.
static Length sight_limit(const Skirmish *skirmish, int figure) {
    return skirmish->figures[figure].hidden
               ? map_sight_limit(skirmish->play, point_of(skirmish->play, figure))
               : NO_LIMIT;
}

bool jungle_sees(const Skirmish *skirmish, int looker, int target) {
    Point from = point_of(skirmish->play, looker);
    Point to = point_of(skirmish->play, target);
    return points_within(from, to, sight_limit(skirmish, looker)) &&
           !line_between(skirmish, from, to).blocked;
}

static bool is_seen_by_any(const Skirmish *skirmish, int figure, Pieces enemies) {
    const Place *places = place_of(skirmish->play, 0);
    Length contact = skirmish->rules->figures.contact;
    Length limit = max_int(contact, sight_limit(skirmish, figure));
    Point at = places[figure].at;
    EACH (enemy, enemies) {
        if (is_present(skirmish, *enemy) && points_within(at, places[*enemy].at, limit) &&
            skirmish->roles[*enemy].side != skirmish->roles[figure].side &&
            (points_within(at, places[*enemy].at, contact) ||
             jungle_sees(skirmish, *enemy, figure))) {
            return true;
        }
    }
    return false;
}

static bool is_seen(const Skirmish *skirmish, int figure) {
    int side = other_side(skirmish->roles[figure].side);
    return is_seen_by_any(skirmish, figure, PIECES(skirmish->game->skirmish->troops[side]));
}

// Whoever has stood still can have been seen only by someone who moved.
static bool is_given_away(const Skirmish *skirmish, const Band *moved, int figure) {
    if (!moved || band_has(moved, figure)) {
        return !jungle_conceals(skirmish, point_of(skirmish->play, figure)) ||
               is_seen(skirmish, figure);
    }
    return is_seen_by_any(skirmish, figure, PIECES(*moved));
}

void jungle_ask_sighted(const Skirmish *skirmish, const Band *moved, PieceList *sighted) {
    Play *play = skirmish->play;
    sighted->count = 0;
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        list_add_if(sighted,
                    skirmish->figures[figure].hidden &&
                        (!play_has_map(play) || is_given_away(skirmish, moved, figure)),
                    figure);
    }
    ASK_WHICH(play, "sighted", sighted, "%s outside thick jungle, or in an enemy's sight?",
              moved ? "Which hidden figures are now" : "Who starts");
}

void jungle_ask_in_sight(const Skirmish *skirmish, int side, PieceList *in_sight) {
    Play *play = skirmish->play;
    PieceList seen; // the map gives one figure of each band
    seen.count = in_sight->count = 0;
    EACH_OF_SIDE (first, skirmish, side) {
        if (!is_present(skirmish, first)) {
            continue;
        }
        list_add_if(&seen, !play_has_map(play), first);
        if (play_has_map(play) && skirmish->figures[first].band == first) {
            Band band = jungle_band(skirmish, first);
            int count = seen.count;
            for (int i = 0; i < band.count && seen.count == count; i++) {
                list_add_if(&seen,
                            !skirmish->figures[band.at[i]].hidden && is_seen(skirmish, band.at[i]),
                            band.at[i]);
            }
        }
    }
    ASK_WHICH(play, "in sight", &seen,
              "Which characters and groups of %s are in clear sight of the enemy?",
              side_name(skirmish, side));
    EACH (figure, seen) {
        int first = skirmish->figures[*figure].band;
        list_add_if(in_sight, !pieces_have(PIECES(*in_sight), first), first);
    }
}
