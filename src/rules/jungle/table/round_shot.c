// The line that a cannon ball takes, and who is on it.
#include "rules/jungle/chapters.h"

// It passes the gun's own crew, and stops at whatever blocks sight.
static Flight trace_flight(const Battle *battle, int gunner, int mark) {
    const struct RoundShotValues *ball = &battle->rules->cannon.round_shot;
    const Profile *profile = &battle->profiles[gunner];
    Point from = point_of(battle->play, gunner);
    Length range = range_between(battle->play, gunner, mark);
    Point end = point_along(from, point_of(battle->play, mark), range + ball->carry);
    Box swept = box_grown(box_of(from, end), ball->breadth);
    Flight flight = {jungle_band_of(&battle->rules->weapons.at[profile->cannon], 0, range)};
    for (int figure = 0; figure < battle->setting->figures; figure++) {
        Point at = point_of(battle->play, figure);
        if (box_holds(swept, at) && is_present(battle, figure) &&
            battle->profiles[figure].unit != profile->unit && progress_of(from, end, at) > 0 &&
            segment_distance(from, end, at) <= ball->breadth &&
            jungle_sees(battle, gunner, figure)) {
            band_add(&flight.figures, figure);
        }
    }
    map_sort_nearest_first(battle->play, flight.figures.at, flight.figures.count, from);
    flight.sheltered = flight.figures;
    LIST_KEEP(figure, flight.sheltered, cover_between(battle, gunner, figure) == COVER_HARD);
    return flight;
}

// The line with the fewest friends on it, and of those, the one with the most enemies.
Laying jungle_lay_gun(const Battle *known, int gunner, const Band *target) {
    Band marks = *target;
    map_sort_nearest_first(known->play, marks.at, marks.count, point_of(known->play, gunner));
    Laying best = {NONE, .friends = INT_MAX};
    EACH (mark, marks) {
        if (jungle_sight_shot(known, gunner, &(Band){1, {*mark}}).mark == NONE) {
            continue;
        }
        Laying laying = {*mark, trace_flight(known, gunner, *mark)};
        EACH (figure, laying.flight.figures) {
            laying.friends += known->profiles[*figure].side == known->profiles[gunner].side;
        }
        if (laying.friends < best.friends ||
            (laying.friends == best.friends &&
             laying.flight.figures.count > best.flight.figures.count)) {
            best = laying;
        }
    }
    return best;
}

// He aims by what he knows, but the ball finds hidden figures too. If an umpire has allowed a shot
// that is not clear, it goes at the nearest.
static Flight measure_flight(const Battle *known, int gunner, const Band *target) {
    Battle battle = battle_of(known->play);
    int mark = jungle_lay_gun(known, gunner, target).mark;
    mark = mark != NONE ? mark : map_nearest(known->play, gunner, PIECES(*target));
    map_turn_to(known->play, gunner, mark);
    return trace_flight(&battle, gunner, mark);
}

static const Field flight_fields[] = {
    FIELD(Flight, band, AS_INT(1, RUNGS + 1), .fallback = "1",
          .help = "of the figure aimed at, from 1; 6 if he is beyond the last"),
    PIECES_FIELD(Flight, figures, "on the line, the nearest first; leave it out for one target"),
    PIECES_FIELD(Flight, sheltered, "those of them in hard cover"),
};
static const Question flying = {"round shot", RECORD_OF(Flight, flight_fields)};

Flight jungle_order_round_shot(const Battle *known, int gunner, const Band *target) {
    Play *play = known->play;
    const struct RoundShotValues *ball = &known->rules->cannon.round_shot;
    const Profile *profile = &known->profiles[gunner];
    Flight flight = play_has_map(play) ? measure_flight(known, gunner, target) : (Flight){0};
    ASK_TABLE(play, &flying, &flight,
              "Lay a line from %s through any of %s, and %s beyond, as far as sight allows. The "
              "bands end at %s. Which band is that figure in, and who of either side is within %s "
              "of the line?",
              piece_name(play->game, gunner), pieces_phrase(play, PIECES(*target), "or"),
              spell_length(ball->carry).text, jungle_bands_phrase(known, profile->cannon, 0),
              spell_length(ball->breadth).text);
    PieceList others;
    SPAN_SELECT(others, figure, ((Span){0, known->setting->figures}),
                known->figures[figure].status == STANDING &&
                    known->profiles[figure].unit != profile->unit);
    band_keep_among(play, &flight.figures, PIECES(others));
    if (flight.figures.count == 0) {
        band_add(&flight.figures, target->at[0]);
    }
    band_keep_among(play, &flight.sheltered, PIECES(flight.figures));
    return flight;
}

void jungle_tell_flight(const Battle *battle, const Flight *flight) {
    int last = flight->figures.at[flight->figures.count - 1];
    tell_place(battle->play, NONE, point_of(battle->play, last));
}
