// Who can be seen.
#include "rules/jungle/chapters.h"

// A hidden figure is often so deep in thick ground that no line need be traced.
static Length sight_limit(const Battle *battle, int figure) {
    return battle->figures[figure].hidden
               ? map_sight_limit(battle->play, point_of(battle->play, figure))
               : NO_LIMIT;
}

bool jungle_sees(const Battle *battle, int looker, int target) {
    Point from = point_of(battle->play, looker);
    Point to = point_of(battle->play, target);
    return points_within(from, to,
                         min_int(sight_limit(battle, looker), sight_limit(battle, target))) &&
           !line_between(battle, from, to).blocked;
}

static bool is_seen_by_any(const Battle *battle, int figure, Pieces enemies) {
    const Place *places = place_of(battle->play, 0);
    Length contact = battle->rules->figures.contact;
    Length limit = max_int(contact, lies_still(battle, figure) ? battle->rules->hidden.found_within
                                                               : sight_limit(battle, figure));
    Point at = places[figure].at;
    EACH (enemy, enemies) {
        if (is_present(battle, *enemy) && points_within(at, places[*enemy].at, limit) &&
            (points_within(at, places[*enemy].at, contact) ||
             jungle_sees(battle, *enemy, figure))) {
            return true;
        }
    }
    return false;
}

static bool is_seen(const Battle *battle, int figure) {
    int side = other_side(battle->profiles[figure].side);
    return is_seen_by_any(battle, figure, side_troops(battle->game, side));
}

// Whoever has stood still can have been seen only by someone who moved.
static bool is_given_away(const Battle *battle, const Band *moved, int figure) {
    if (moved && moved->count > 0 && band_side(battle, moved) != battle->profiles[figure].side) {
        return is_seen_by_any(battle, figure, PIECES(*moved));
    }
    return (!moved || band_has(moved, figure)) &&
           (!jungle_conceals(battle, point_of(battle->play, figure)) || is_seen(battle, figure));
}

void jungle_ask_sighted(const Battle *battle, const Band *moved, PieceList *sighted) {
    Play *play = battle->play;
    sighted->count = 0;
    for (int figure = 0; figure < battle->setting->figures; figure++) {
        list_add_if(sighted,
                    battle->figures[figure].hidden &&
                        (!play_has_map(play) || is_given_away(battle, moved, figure)),
                    figure);
    }
    ASK_WHICH(
        play, "sighted", sighted,
        "%s outside thick jungle, or in an enemy's sight? One who %s is seen only from within %s.",
        moved ? "Which hidden figures are now" : "Who starts",
        moved ? "has not moved in this turn" : "is inside it",
        spell_length(battle->rules->hidden.found_within).text);
}

void jungle_ask_in_sight(const Battle *battle, int side, PieceList *in_sight) {
    Play *play = battle->play;
    Battle known = battle_known_to(play, side); // being watched from hiding does not count
    PieceList seen;                             // the map gives one figure of each band
    seen.count = in_sight->count = 0;
    FOR_SPAN (first, figures_of(battle, side)) {
        if (!is_present(battle, first)) {
            continue;
        }
        list_add_if(&seen, !play_has_map(play), first);
        if (play_has_map(play) && battle->figures[first].band == first) {
            Band band = jungle_band(battle, first);
            int count = seen.count;
            for (int i = 0; i < band.count && seen.count == count; i++) {
                list_add_if(&seen,
                            !battle->figures[band.at[i]].hidden && is_seen(&known, band.at[i]),
                            band.at[i]);
            }
        }
    }
    ASK_WHICH(play, "in sight", &seen,
              "Which characters and groups of %s are in clear sight of the enemy?",
              side_name(battle, side));
    EACH (figure, seen) {
        int first = battle->figures[*figure].band;
        list_add_if(in_sight, !pieces_have(PIECES(*in_sight), first), first);
    }
}
