// Questions to the table about sight and distance.
#include "rules/vietnam/ground.h"

#include "game/table_source.h"

// The line of fire

typedef struct Sighting {
    const Battle *battle;
    int firer;
    Aim aim;
    bool as_it_moved;
} Sighting;

// The end of the move if that will do, or else its middle, or else its start.
static Line line_to_mover(const Battle *battle, int firer, int mover) {
    const Place *place = place_of(battle->play, mover);
    Line line = vietnam_line_to(battle, firer, mover, place->at);
    if (place->from.x == NONE) {
        return line;
    }
    const Point earlier[] = {point_midway(place->from, place->at), place->from};
    for (int i = 0; i < COUNT_OF(earlier) && (!line.clear || line.arc == OUT_OF_ARC); i++) {
        line = vietnam_line_to(battle, firer, mover, earlier[i]);
    }
    return line;
}

static void measure_line(Play *play, const void *asked, void *answer) {
    (void)play;
    const Sighting *sighting = asked;
    const Battle *battle = sighting->battle;
    Aim aim = sighting->aim;
    *(Line *)answer = sighting->as_it_moved
                          ? line_to_mover(battle, sighting->firer, aim.piece)
                          : vietnam_line_to(battle, sighting->firer, aim.piece,
                                            vietnam_aim_point(battle, sighting->firer, aim));
}

static void word_line(const Play *play, const void *asked, Text *out) {
    const Sighting *sighting = asked;
    text_add(out, "%s %s see ", sighting->as_it_moved ? "As it moved, could" : "Can",
             piece_name(play->game, sighting->firer));
    vietnam_word_aim(sighting->battle, sighting->aim, out);
    text_add(out, "? If so, at what range, and in which arc?");
}

static const char *const arc_words[] = {"ahead", "front", "outside", NULL};
static const Field line_fields[] = {
    FIELD(Line, clear, AS_BOOL, .fallback = "yes", .help = "there is a line of sight"),
    FIELD(Line, inches, AS_INT(0, 1000), .fallback = "0", .help = "the range, rounded up"),
    FIELD(Line, arc, AS_WORD(arc_words), .fallback = "ahead",
          .help = "within a crewed weapon's arc, within the infantry's, or outside both"),
    FIELD(Line, flank, AS_BOOL, .help = "the shot is at a vehicle's flank or rear"),
};
static const Question line_of_fire = {"line of fire", RECORD_OF(Line, line_fields), word_line,
                                      measure_line, .lasts = true};

Line vietnam_line(const Battle *battle, int firer, Aim aim, bool as_it_moved) {
    Line line;
    table_ask(battle->play, &line_of_fire, &(Sighting){battle, firer, aim, as_it_moved}, &line);
    return line;
}

// Choosing among pieces

typedef struct Sifting {
    const Battle *battle;
    const Pieces *among;
    Nearness nearness;
    int piece, other;
    const AccuracyResult *fall;
} Sifting;

typedef struct Chosen {
    Pieces pieces;
} Chosen;

static const Field chosen_fields[] = {
    SHORT_LIST_FIELD(Chosen, pieces, AS_NAME(SPACE_PIECE), .optional = true,
                     .help = "those of them, nearest first"),
};
static const Record chosen_record = RECORD(Chosen, chosen_fields);

static void add_in_order(const Battle *battle, Pieces *pieces, int piece, Point from) {
    int64_t distance = distance_squared(from, point_of(battle, piece));
    int at = pieces->count++;
    for (; at > 0 && distance_squared(from, point_of(battle, pieces->at[at - 1])) > distance;
         at--) {
        pieces->at[at] = pieces->at[at - 1];
    }
    pieces->at[at] = piece;
}

// A person may name a piece twice, or one that was not asked about.
static void sift(const Question *question, Sifting *sifting, Pieces *pieces) {
    if (pieces->count == 0) {
        return;
    }
    Chosen chosen;
    chosen.pieces.count = 0;
    sifting->among = pieces;
    table_ask(sifting->battle->play, question, sifting, &chosen);
    int kept = 0;
    EACH (piece, chosen.pieces) {
        for (int i = kept; i < pieces->count; i++) {
            if (pieces->at[i] == *piece) {
                pieces->at[i] = pieces->at[kept];
                pieces->at[kept++] = *piece;
                break;
            }
        }
    }
    pieces->count = kept;
}

static Pieces *begin_choosing(void *answer) {
    Pieces *chosen = &((Chosen *)answer)->pieces;
    chosen->count = 0;
    return chosen;
}

static void word_among(const Sifting *sifting, Text *out) {
    text_add(out, "Which of these (");
    vietnam_word_pieces(sifting->battle, sifting->among, "and", out);
    text_add(out, ") ");
}

static void measure_nearness(Play *play, const void *asked, void *answer) {
    const Sifting *sifting = asked;
    const Battle *battle = sifting->battle;
    const Nearness *near = &sifting->nearness;
    Pieces *chosen = begin_choosing(answer);
    Point from = near->around ? vietnam_aim_point(battle, near->from, *near->around)
                              : point_of(battle, near->from);
    EACH (piece, *sifting->among) {
        Point at = point_of(battle, *piece);
        if (near->around && near->whole_feature
                ? feature_distance(&play->game->table.features.at[near->around->feature], at) <=
                      near->reach
                : points_within(from, at, near->reach)) {
            add_in_order(battle, chosen, *piece, from);
        }
    }
    int kept = 0;
    for (int i = 0; i < chosen->count && !(near->one_will_do && kept > 0); i++) {
        if (!near->in_sight || vietnam_see_each_other(battle, near->from, chosen->at[i])) {
            chosen->at[kept++] = chosen->at[i];
        }
    }
    chosen->count = kept;
}

static void word_nearness(const Play *play, const void *asked, Text *out) {
    (void)play;
    const Sifting *sifting = asked;
    const Nearness *near = &sifting->nearness;
    word_among(sifting, out);
    text_add(out, near->one_will_do ? "is the nearest" : "are");
    text_add(out, "%s", near->in_sight ? " in sight and" : "");
    text_add(out, " within %s of ", spell_length(near->reach).text);
    vietnam_word_aim(sifting->battle, near->around ? *near->around : aim_at(near->from), out);
    text_add(out, ", if any?");
}

static const Question nearness_question = {"who is near", &chosen_record, word_nearness,
                                           measure_nearness};

void vietnam_keep_near(const Battle *battle, Pieces *pieces, Nearness nearness) {
    sift(&nearness_question, &(Sifting){battle, .nearness = nearness}, pieces);
}

bool vietnam_are_within(const Battle *battle, int piece, int other, Length reach) {
    Pieces pieces;
    pieces.count = 0;
    pieces_add(&pieces, true, other);
    vietnam_keep_near(battle, &pieces, (Nearness){piece, reach});
    return pieces.count > 0;
}

static void measure_behind(Play *play, const void *asked, void *answer) {
    (void)play;
    const Sifting *sifting = asked;
    const Battle *battle = sifting->battle;
    const struct Fire *fire = &battle->rules->fire;
    Pieces *chosen = begin_choosing(answer);
    Point from = point_of(battle, sifting->piece);
    Point target = point_of(battle, sifting->other);
    Point spent = point_along(target, from, -fire->behind);
    EACH (piece, *sifting->among) {
        Point at = point_of(battle, *piece);
        if (progress_of(target, spent, at) >= 0 &&
            segment_distance(target, spent, at) <= fire->spread) {
            add_in_order(battle, chosen, *piece, target);
        }
    }
}

static void word_behind(const Play *play, const void *asked, Text *out) {
    const Sifting *sifting = asked;
    const struct Fire *fire = &sifting->battle->rules->fire;
    word_among(sifting, out);
    text_add(out, "are up to %s behind %s, and within %s of the line of fire from %s?",
             spell_length(fire->behind).text, piece_name(play->game, sifting->other),
             spell_length(fire->spread).text, piece_name(play->game, sifting->piece));
}

static const Question behind_question = {"who is behind", &chosen_record, word_behind,
                                         measure_behind};

void vietnam_keep_behind(const Battle *battle, Pieces *pieces, int firer, int target) {
    sift(&behind_question, &(Sifting){battle, .piece = firer, .other = target}, pieces);
}

static void measure_watchers(Play *play, const void *asked, void *answer) {
    (void)play;
    const Sifting *sifting = asked;
    const Battle *battle = sifting->battle;
    Pieces *chosen = begin_choosing(answer);
    const Place *mover = place_of(battle->play, sifting->piece);
    Point from = mover->from.x == NONE ? mover->at : mover->from;
    EACH (watcher, *sifting->among) {
        if (segment_distance(from, mover->at, point_of(battle, *watcher)) >
            battle->units[*watcher].watch) {
            continue;
        }
        Line line = line_to_mover(battle, *watcher, sifting->piece);
        if (line.clear && line.arc != OUT_OF_ARC) {
            add_in_order(battle, chosen, *watcher, mover->at);
        }
    }
}

static void word_watchers(const Play *play, const void *asked, Text *out) {
    const Sifting *sifting = asked;
    word_among(sifting, out);
    text_add(out, "could see %s to their front as it moved?",
             piece_name(play->game, sifting->piece));
}

static const Question watchers_question = {"who is watching", &chosen_record, word_watchers,
                                           measure_watchers};

void vietnam_keep_watchers(const Battle *battle, Pieces *pieces, int mover) {
    sift(&watchers_question, &(Sifting){battle, .piece = mover}, pieces);
}

// Support fire comes from straight behind its own side's edge.
static void measure_shelled(Play *play, const void *asked, void *answer) {
    static const Bearing turns[] = {[UNDER] = 180, [OVER] = 0, [LEFT] = 270, [RIGHT] = 90};
    const Sifting *sifting = asked;
    const Battle *battle = sifting->battle;
    const struct Barrage *barrage = &battle->rules->barrage;
    Pieces *chosen = begin_choosing(answer);
    Bearing line = vietnam_forward(battle, piece_side(play->game, sifting->piece));
    Place *place = place_of(play, sifting->piece);
    Point impact = place->at;
    if (!sifting->fall->on_target) {
        impact = point_on_bearing(impact, (line + turns[sifting->fall->direction]) % 360,
                                  sifting->fall->inches * INCH / WHOLE);
    }
    *place = (Place){table_clamp(&play->game->table, impact), place->at};
    EACH (piece, *sifting->among) {
        if (point_in_rectangle(point_of(battle, *piece), impact, line, barrage->length,
                               barrage->width)) {
            add_in_order(battle, chosen, *piece, impact);
        }
    }
}

static void word_shelled(const Play *play, const void *asked, Text *out) {
    const Sifting *sifting = asked;
    const struct Barrage *barrage = &sifting->battle->rules->barrage;
    text_add(out, "%s lands ", piece_name(play->game, sifting->piece));
    if (sifting->fall->on_target) {
        text_add(out, "on its target. ");
    } else {
        text_add(out, "%s\" %s, as seen from its own edge. ",
                 spell_decimal(sifting->fall->inches).text,
                 vietnam_deviation_words[sifting->fall->direction]);
    }
    word_among(sifting, out);
    text_add(out, "are in the area round it, %s wide and %s long?",
             spell_length(barrage->width).text, spell_length(barrage->length).text);
}

static const Question shelled_question = {"who is shelled", &chosen_record, word_shelled,
                                          measure_shelled};

void vietnam_keep_shelled(Battle *battle, Pieces *pieces, int mission, const AccuracyResult *fall) {
    sift(&shelled_question, &(Sifting){battle, .piece = mission, .fall = fall}, pieces);
}
