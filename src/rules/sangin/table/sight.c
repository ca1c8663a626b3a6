// Who can see whom.
#include "rules/sangin/chapters.h"

const Record sangin_line_record = LINE_RECORD(sangin_cover_words);

Length sangin_eye_height(const Play *play, int piece) {
    Skirmish sk = skirmish_of(play);
    return is_figure(&sk, piece) ? eye_height_in(sk.figures[piece].stance) : EYE_STANDING;
}

int sangin_cover(const Game *game, Cover cover, Viewpoint target) {
    const Values *rules = game->book.values;
    return cover.roof && target.height != EYE_PRONE
               ? min_int(cover.rank, (int)rules->upright_on_roof)
               : cover.rank;
}

// Being in the open

static bool is_covered_all_round(const Skirmish *sk, Viewpoint target) {
    Cover cover = map_cover(sk->play, target);
    return cover.rank > 0 && !cover.roof;
}

// The looker's own trees may spoil his aim, but they do not hide a man in the open.
static bool sees_in_the_open(const Skirmish *sk, int looker, Viewpoint target) {
    Line line = map_line(sk->play, eyes_of(sk, looker), target);
    if (line.blocked || line.cover == SHELTER_NONE) {
        return !line.blocked;
    }
    return line.feature != NONE && feature_of(sk->game, line.feature)->form != FORM_BUILDING &&
           line.feature == map_cover(sk->play, eyes_of(sk, looker)).feature;
}

bool sangin_is_exposed_to(const Skirmish *sk, Viewpoint target, int looker) {
    return !is_covered_all_round(sk, target) && sees_in_the_open(sk, looker, target);
}

bool sangin_is_exposed(const Skirmish *sk, Viewpoint target, int to_side) {
    if (is_covered_all_round(sk, target)) {
        return false;
    }
    for (int looker = first_of(sk, to_side); looker < end_of(sk, to_side); looker++) {
        if (is_able(sk, looker) && sees_in_the_open(sk, looker, target)) {
            return true;
        }
    }
    return false;
}

bool sangin_sees_place(const Skirmish *sk, Viewpoint looker, Point at) {
    const Table *table = &sk->game->table;
    Line line =
        map_line(sk->play, looker, (Viewpoint){at, table_top_level(table, at), EYE_STANDING});
    return !line.blocked ||
           (line.feature != NONE && line.feature == table_footing_at(table, at).feature);
}

// Looking for the hidden

static bool is_sought(const Skirmish *sk, int figure, int target) {
    return is_figure(sk, target) && side_for(sk, target) != side_for(sk, figure) &&
           is_able(sk, target) && !has_spotted(sk, figure, target);
}

static Sighting find_easiest(const Skirmish *sk, int figure, const Action *look) {
    Point from = point_of(sk->play, figure);
    Bearing facing = look->to.x != NONE ? bearing_between(from, look->to)
                                        : heading_bearing(max_int(0, look->option));
    Sighting easiest = {NONE, {.feature = NONE}};
    int best = INT_MIN;
    int enemy = other_side(side_for(sk, figure));
    for (int target = first_of(sk, enemy); target < end_of(sk, enemy); target++) {
        Point at = point_of(sk->play, target);
        bool is_there =
            is_sought(sk, figure, target) &&
            (look->feature != NONE ? is_at_feature(sk, at, look->feature)
                                   : point_in_arc(at, from, facing, sk->rules->reach.look_arc));
        Line line = is_there ? line_between(sk, figure, target) : (Line){.blocked = true};
        if (line.blocked) {
            continue;
        }
        SpotInput input = sangin_spot_input(sk, target, line);
        int chance = sangin_spot_chance(sk->rules, UNHEARD, &input);
        if (chance > best) {
            best = chance;
            easiest = (Sighting){target, line};
        }
    }
    return easiest;
}

static const Field sighting_fields[] = {
    FIELD(Sighting, figure, AS_NAME(SPACE_PIECE), .optional = true, .help = "the easiest to spot"),
    FIELD(Sighting, line, AS_RECORD(&sangin_line_record), .flatten = true),
};
static const Question search = {"search", RECORD_OF(Sighting, sighting_fields)};

Sighting sangin_ask_search(const Skirmish *sk, const Action *look) {
    Play *play = sk->play;
    int figure = actor_of(sk);
    Sighting found = play_has_map(play) ? find_easiest(sk, figure, look) : (Sighting){0};
    ASK_TABLE(play, &search, &found,
              "%s looks %s. Of the enemies there who are in his sight, and whom he has not "
              "spotted, who is the easiest to spot, if any? Give the cover and storeys too.",
              name_of(sk, figure),
              look->feature != NONE ? PHRASE(play, "at %s", feature_name(sk->game, look->feature))
                                    : "the way that he was told");
    if (!is_sought(sk, figure, found.figure) || found.line.blocked) {
        found.figure = NONE;
    }
    return found;
}

// What a move has changed

// The enemies whom he has spotted, or who have spotted him.
static void list_links(const Skirmish *sk, int figure, PieceList *links) {
    int side = other_side(side_for(sk, figure));
    for (int enemy = first_of(sk, side); enemy < end_of(sk, side); enemy++) {
        list_add_if(links, has_spotted(sk, figure, enemy) || has_spotted(sk, enemy, figure), enemy);
    }
}

static void list_all_exposed(const Skirmish *sk, PieceList *exposed) {
    for (int i = 0; i < sk->setting->figures; i++) {
        list_add_if(exposed,
                    is_able(sk, i) && !sk->figures[i].shown &&
                        sangin_is_exposed(sk, eyes_of(sk, i), other_side(side_for(sk, i))),
                    i);
    }
}

static void list_newly_exposed(const Skirmish *sk, int figure, PieceList *exposed) {
    int side = other_side(side_for(sk, figure));
    for (int enemy = first_of(sk, side); enemy < end_of(sk, side); enemy++) {
        list_add_if(exposed,
                    is_able(sk, enemy) && !sk->figures[enemy].shown &&
                        sangin_is_exposed_to(sk, eyes_of(sk, enemy), figure),
                    enemy);
    }
    list_add_if(exposed,
                sk->plan->options.hidden && sangin_is_exposed(sk, eyes_of(sk, figure), side),
                figure);
}

static const char *review_phrase(const Skirmish *sk, int figure, Pieces links) {
    Play *play = sk->play;
    if (figure == NONE) {
        return "Which figures are exposed: in the open, and in an enemy's sight?";
    }
    const char *lost = PHRASE(play, "Of %s, who has lost his line of sight to %s?",
                              pieces_phrase(play, links, "and"), name_of(sk, figure));
    const char *exposed = PHRASE(
        play, "Of %s and the hidden enemies, who is exposed: in the open, and in an enemy's sight?",
        name_of(sk, figure));
    return !sk->plan->options.hidden ? lost
           : links.count == 0        ? exposed
                                     : PHRASE(play, "%s %s", lost, exposed);
}

static const Field review_fields[] = {
    PIECES_FIELD(Review, lost, "enemies who no longer have a line of sight to him"),
    PIECES_FIELD(Review, exposed, "figures in the open and in an enemy's sight"),
};
static const Question reviewing = {"review", RECORD_OF(Review, review_fields)};

void sangin_ask_review(const Skirmish *sk, int figure, Review *review) {
    Play *play = sk->play;
    review->lost.count = review->exposed.count = 0;
    if (figure != NONE) {
        list_links(sk, figure, &review->lost);
    }
    if (!sk->plan->options.hidden && review->lost.count == 0) {
        return;
    }
    if (play_has_map(play) && figure == NONE) {
        list_all_exposed(sk, &review->exposed);
    } else if (play_has_map(play)) {
        LIST_KEEP(enemy, review->lost,
                  is_able(sk, enemy) && line_between(sk, figure, enemy).blocked);
        list_newly_exposed(sk, figure, &review->exposed);
    }
    ASK_TABLE(play, &reviewing, review, "%s", review_phrase(sk, figure, PIECES(review->lost)));
    if (!play_has_map(play)) {
        PieceList living;
        sangin_list_kin(sk, NONE, ANYONE_ALIVE, &living);
        list_keep_among(play, &review->lost, PIECES(living));
        list_keep_among(play, &review->exposed, PIECES(living));
    }
}
