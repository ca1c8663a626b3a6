#include "skirmish/questions.h"

#include "skirmish/pieces.h"

// Yes or no, and which

typedef struct Yes {
    bool yes;
} Yes;
static const Field yes_fields[] = {FIELD(Yes, yes, AS_BOOL, .help = "it is so")};
static const Record yes_record = RECORD(Yes, yes_fields);

bool ask_yes(Play *play, const char *name, bool measured, const char *words) {
    Yes answer = {measured};
    if (play->table) {
        play->table->ask(play, &(Question){name, &yes_record}, words, &answer);
    }
    return answer.yes;
}

typedef struct Which {
    PieceList pieces;
} Which;
static const Field which_fields[] = {
    PIECES_FIELD(Which, pieces, "those of them, if any, the nearest first")};
static const Record which_record = RECORD(Which, which_fields);

void ask_which(Play *play, const char *name, PieceList *pieces, const char *words) {
    if (!play->table) {
        return;
    }
    Which answer = {*pieces};
    answer.pieces.count = play_has_map(play) ? pieces->count : 0;
    PieceList choices = *pieces; // for the form, with the names of their units
    for (int i = 0; i < pieces->count && !play_has_map(play); i++) {
        int unit = piece_unit(play->game, pieces->at[i]);
        list_add_if(&choices, !pieces_have(PIECES(choices), unit), unit);
    }
    Question question = {name, &which_record, .among = {choices.count, choices.at}};
    play->table->ask(play, &question, words, &answer);
    list_keep_among(play, &answer.pieces, PIECES(*pieces));
    *pieces = answer.pieces;
}

// Who is near

// Keeps the first `most` who qualify.
static void keep_near(const Play *play, const Near *near, int most, PieceList *pieces) {
    Place from = near->around ? (Place){location_point(play, near->to, *near->around)}
                              : *place_of(play, near->to);
    int64_t gaps[MOST_FIGURES];
    int count = 0;
    EACH (piece, *pieces) {
        const Place *place = place_of(play, *piece);
        gaps[count] = places_gap_squared(&from, place);
        if (near->around && near->whole_feature
                ? is_near_feature(play->game, place->at, near->around->feature, near->reach)
                : gaps[count] <= (int64_t)near->reach * near->reach) {
            pieces->at[count++] = *piece;
        }
    }
    if (!near->as_listed) {
        pieces_sort(pieces->at, gaps, count);
    }
    pieces->count = 0;
    for (int i = 0; i < count && pieces->count < most; i++) {
        list_add_if(pieces, !near->in_sight || map_sees(play, near->to, pieces->at[i]),
                    pieces->at[i]);
    }
}

static const char *candidates_phrase(const Play *play, const char *called,
                                     const PieceList *pieces) {
    return called ? called
                  : PHRASE(play, "these (%s)", pieces_phrase(play, PIECES(*pieces), "and"));
}

// Such as "in sight and within 6" of Sergeant".
static const char *near_phrase(const Play *play, const Near *near) {
    const char *place = location_phrase(play, near->around ? *near->around : location_at(near->to));
    if (near->reach >= ANY_RANGE) {
        return PHRASE(play, "%s %s", near->in_sight ? "in sight of" : "on the table with", place);
    }
    return PHRASE(play, "%swithin %s of %s", near->in_sight ? "in sight and " : "",
                  spell_length(near->reach).text, place);
}

static void ask_near(Play *play, const Near *near, int most, PieceList *pieces) {
    if (pieces->count == 0) {
        return;
    }
    if (play_has_map(play)) {
        keep_near(play, near, most, pieces);
    }
    if (pieces->count == 1 && !near->called) {
        ASK_WHICH(play, "who is near", pieces, "Is %s %s? If so, give the name.",
                  pieces_phrase(play, PIECES(*pieces), "and"), near_phrase(play, near));
        return;
    }
    ASK_WHICH(play, "who is near", pieces, "Which of %s %s %s, if any?",
              candidates_phrase(play, near->called, pieces), most == 1 ? "is the nearest" : "are",
              near_phrase(play, near));
}

void ask_who_is_near(Play *play, Near near, PieceList *pieces) {
    ask_near(play, &near, MOST_FIGURES, pieces);
}

int ask_nearest(Play *play, Near near, PieceList *pieces) {
    ask_near(play, &near, 1, pieces);
    return pieces->count > 0 ? pieces->at[0] : NONE;
}

bool ask_is_anyone_near(Play *play, Near near, PieceList *pieces) {
    if (pieces->count == 0) {
        return false;
    }
    if (play_has_map(play)) {
        keep_near(play, &near, 1, pieces);
    }
    return ASK_YES(play, "is anyone near", pieces->count > 0, "Is any of %s %s?",
                   candidates_phrase(play, near.called, pieces), near_phrase(play, &near));
}

static bool any_within(const Play *play, Pieces these, Pieces those, Length reach) {
    EACH (one, these) {
        EACH (other, those) {
            if (are_within(play, *one, *other, reach)) {
                return true;
            }
        }
    }
    return false;
}

bool ask_within(Play *play, Pieces these, Pieces those, Length reach) {
    return ASK_YES(play, "within", any_within(play, these, those, reach),
                   "Is %s within %s of %s%s?", pieces_phrase(play, these, "or"),
                   spell_length(reach).text, pieces_phrase(play, those, "or"),
                   these.count + those.count > 2 ? ", at the nearest" : "");
}

void ask_who_is_behind(Play *play, int firer, int target, Length depth, Length spread,
                       PieceList *pieces) {
    if (pieces->count == 0) {
        return;
    }
    if (play_has_map(play)) {
        Point start = point_of(play, target);
        Point end = point_along(start, point_of(play, firer), -depth);
        LIST_KEEP(piece, *pieces,
                  progress_of(start, end, point_of(play, piece)) >= 0 &&
                      segment_distance(start, end, point_of(play, piece)) <= spread);
        map_sort_nearest_first(play, pieces->at, pieces->count, start);
    }
    ASK_WHICH(play, "who is behind", pieces,
              "Which of %s are up to %s behind %s, and within %s of the line of fire from %s?",
              candidates_phrase(play, NULL, pieces), spell_length(depth).text,
              piece_name(play->game, target), spell_length(spread).text,
              piece_name(play->game, firer));
}

// Landmarks

typedef struct Landmark {
    int feature;
} Landmark;
static const Field landmark_fields[] = {
    FIELD(Landmark, feature, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the feature, if any"),
};
static const Question landmark = {"landmark", RECORD_OF(Landmark, landmark_fields)};

int ask_landmark(Play *play, int piece, bool before_moving) {
    const Place *place = place_of(play, piece);
    Point at = before_moving && place->from.x != NONE ? place->from : place->at;
    Landmark answer = {play_has_map(play) ? map_landmark(play->game, at) : NONE};
    ASK_TABLE(play, &landmark, &answer, "In or beside which terrain feature %s %s%s, if any?",
              before_moving ? "was" : "is", piece_name(play->game, piece),
              before_moving ? " before he moved" : "");
    return answer.feature;
}

// Blasts

static Bearing line_of_flight(const Play *play, Fall fall) {
    return fall.from == NONE ? side_forward(play->game, fall.side)
                             : bearing_between(point_of(play, fall.from), point_of(play, fall.aim));
}

// The point may be off the table.
static Point point_of_fall(const Play *play, Fall fall) {
    return point_on_bearing(point_of(play, fall.aim),
                            (line_of_flight(play, fall) + fall.degrees) % 360,
                            min_int(fall.drift, ANY_RANGE));
}

static const char *fall_phrase(const Play *play, Fall fall) {
    static const char *const ways[] = {"beyond", "to the right of", "short of", "to the left of"};
    const char *aim = fall.aim == fall.marker ? "its target" : piece_name(play->game, fall.aim);
    if (fall.drift == 0) {
        return PHRASE(play, "on %s", aim);
    }
    const char *seen = fall.from == NONE ? "its own edge" : piece_name(play->game, fall.from);
    return fall.degrees % 90 == 0
               ? PHRASE(play, "%s %s %s, as seen from %s", spell_length(fall.drift).text,
                        ways[fall.degrees / 90 % 4], aim, seen)
               : PHRASE(play, "%s from %s, %d degrees clockwise from straight on",
                        spell_length(fall.drift).text, aim, fall.degrees);
}

// A stray grenade stays on its target's storey while it is over his building. Otherwise it comes
// down on the first thing in its way, as does all that is fired from off the table.
static int storey_of_fall(const Play *play, Fall fall, Point at) {
    const Table *table = &play->game->table;
    const Place *aim = place_of(play, fall.aim);
    if (!table_holds(table, at)) {
        return 0;
    }
    bool stays = fall.from != NONE &&
                 table_footing_at(table, at).building == table_footing_at(table, aim->at).building;
    return stays ? aim->storey : table_top_level(table, at);
}

static void measure_burst(Play *play, Fall fall, Length kill, Length damage, Pieces among,
                          Caught *caught) {
    const Table *table = &play->game->table;
    Place burst = {point_of_fall(play, fall)};
    burst.storey = storey_of_fall(play, fall, burst.at);
    Point on_table = table_clamp(table, burst.at);
    Eye centre = eye_at(table, on_table, burst.storey, EYE_PRONE);
    EACH (piece, among) {
        Length gap = (Length)root_rounded_up(places_gap_squared(&burst, place_of(play, *piece)));
        if (gap <= max_int(kill, damage)) {
            Eye eye = map_eye(play, viewpoint_of(play, *piece));
            list_add_if(gap <= kill ? &caught->kill : &caught->damage, true, *piece);
            list_add_if(&caught->walled, wall_between(table, centre, eye) != NONE, *piece);
        }
    }
    *place_of(play, fall.marker) = (Place){on_table, on_table, burst.storey};
}

static const Field caught_fields[] = {
    PIECES_FIELD(Caught, kill, "figures and vehicles in the kill zone"),
    PIECES_FIELD(Caught, damage, "the others in the damage zone"),
    PIECES_FIELD(Caught, walled, "those of them with a wall in between"),
};
static const Question burst = {"burst", RECORD_OF(Caught, caught_fields)};

void ask_who_is_in_burst(Play *play, Fall fall, Length kill, Length damage, Pieces among,
                         Caught *caught) {
    caught->kill.count = caught->damage.count = caught->walled.count = 0;
    if (play_has_map(play)) {
        measure_burst(play, fall, kill, damage, among, caught);
    }
    ASK_TABLE(play, &burst, caught,
              "It bursts %s. Who is within %s (kill), who else is within %s (damage), and which "
              "of them have a wall in between (walled)?",
              fall_phrase(play, fall), spell_length(kill).text, spell_length(damage).text);
    list_keep_among(play, &caught->kill, among);
    list_keep_among(play, &caught->damage, among);
    LIST_KEEP(piece, caught->damage, !pieces_have(PIECES(caught->kill), piece));
}

void ask_who_is_in_barrage(Play *play, Fall fall, Length width, Length length, PieceList *pieces) {
    if (pieces->count == 0) {
        return;
    }
    if (play_has_map(play)) {
        Point at = point_of_fall(play, fall);
        Bearing line = line_of_flight(play, fall);
        LIST_KEEP(piece, *pieces,
                  point_in_rectangle(point_of(play, piece), at, line, length, width));
        map_sort_nearest_first(play, pieces->at, pieces->count, at);
        *place_of(play, fall.marker) =
            (Place){table_clamp(&play->game->table, at), point_of(play, fall.aim)};
    }
    ASK_WHICH(play, "who is shelled", pieces,
              "%s lands %s. Which of %s are in the area round it, %s wide and %s long?",
              piece_name(play->game, fall.marker), fall_phrase(play, fall),
              candidates_phrase(play, NULL, pieces), spell_length(width).text,
              spell_length(length).text);
}
