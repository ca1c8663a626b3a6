// Who can see whom.
#include "rules/sangin/chapters.h"

const Record sangin_line_record = LINE_RECORD(sangin_cover_words);

Length sangin_eye_height(const Play *play, int piece) {
    Battle battle = battle_of(play);
    return is_figure(&battle, piece) ? eye_height_in(battle.figures[piece].stance) : EYE_STANDING;
}

int sangin_cover(const Game *game, Cover cover, Viewpoint target) {
    const Values *rules = game->book.values;
    return cover.roof && target.height != EYE_PRONE
               ? min_int(cover.rank, (int)rules->upright_on_roof)
               : cover.rank;
}

// A wreck covers as well as a vehicle that runs.
int sangin_cover_behind_vehicles(const Play *play, Point from, int target) {
    Battle battle = battle_of(play);
    const struct VehicleValues *values = &battle.rules->vehicles;
    if (!is_figure(&battle, target) || is_riding(&battle, target) ||
        place_of(play, target)->storey > 0) {
        return SHELTER_NONE;
    }
    Point at = point_of(play, target);
    FOR_SPAN (vehicle, battle.setting->vehicles) {
        Point middle = point_of(play, vehicle);
        if (vehicle_of(&battle, vehicle)->where == ON_TABLE &&
            points_within(at, middle, values->across / 2 + values->cover_reach) &&
            progress_of(at, from, middle) > 0 && progress_of(from, at, middle) > 0 &&
            2 * segment_distance(from, at, middle) <= values->across) {
            return (int)values->cover;
        }
    }
    return SHELTER_NONE;
}

// Being in the open

bool sangin_is_exposed_to(const Battle *battle, Viewpoint target, int looker) {
    return map_is_exposed(battle->play, eyes_of(battle, looker), target);
}

bool sangin_is_exposed(const Battle *battle, Viewpoint target, int to_side) {
    if (map_is_covered_all_round(battle->play, target)) {
        return false;
    }
    FOR_SPAN (looker, figures_of(battle, to_side)) {
        if (is_able(battle, looker) && sangin_is_exposed_to(battle, target, looker)) {
            return true;
        }
    }
    return false;
}

bool sangin_sees_place(const Battle *battle, Viewpoint looker, Point at) {
    Eye top = map_eye(battle->play, (Viewpoint){at, MOST_STOREYS, EYE_STANDING});
    Line line = map_line(battle->play, looker, (Viewpoint){at, top.level, EYE_STANDING});
    return !line.blocked || (line.feature != NONE && line.feature == top.feature);
}

// Looking for the hidden

static bool is_sought(const Battle *battle, int figure, int target) {
    return is_figure(battle, target) && side_for(battle, target) != side_for(battle, figure) &&
           is_able(battle, target) && !has_spotted(battle, figure, target);
}

static Sighting find_easiest(const Battle *battle, int figure, const Action *look) {
    Point from = point_of(battle->play, figure);
    Bearing facing = look->to.x != NONE ? bearing_between(from, look->to)
                                        : heading_bearing(max_int(0, look->option));
    Sighting easiest = {NONE, {.feature = NONE}};
    int best = INT_MIN;
    int enemy = other_side(side_for(battle, figure));
    FOR_SPAN (target, figures_of(battle, enemy)) {
        if (!is_able(battle, target) || has_spotted(battle, figure, target)) {
            continue;
        }
        Point at = point_of(battle->play, target);
        bool is_there = look->feature != NONE
                            ? is_at_feature(battle, at, look->feature)
                            : point_in_arc(at, from, facing, battle->rules->reach.look_arc);
        Line line = is_there ? line_between(battle, figure, target) : (Line){.blocked = true};
        if (line.blocked) {
            continue;
        }
        SpotInput input = sangin_spot_input(battle, target, line);
        int chance = sangin_spot_chance(battle->rules, UNHEARD, &input);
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

Sighting sangin_ask_search(const Battle *battle, const Action *look) {
    Play *play = battle->play;
    int figure = actor_of(battle);
    Sighting found = play_has_map(play) ? find_easiest(battle, figure, look) : (Sighting){0};
    ASK_TABLE(play, &search, &found,
              "%s looks %s. Of the enemies there who are in his sight, and whom he has not "
              "spotted, who is the easiest to spot, if any? Give the cover and storeys too.",
              name_of(battle, figure),
              look->feature != NONE
                  ? PHRASE(play, "at %s", feature_name(battle->game, look->feature))
                  : "the way that he was told");
    found.figure = accept_piece(play, found.figure, is_sought(battle, figure, found.figure));
    found.figure = found.line.blocked ? NONE : found.figure;
    return found;
}

// What a move has changed

// The enemies whom any of them has spotted, or who have spotted any of them.
static void list_links(const Battle *battle, Pieces party, PieceList *links) {
    int side = other_side(side_for(battle, party.at[0]));
    Span enemies = figures_of(battle, side);
    EACH (member, party) {
        int figure = *member;
        FOR_SPAN (enemy, enemies) {
            if (has_spotted(battle, figure, enemy) || has_spotted(battle, enemy, figure)) {
                list_add_if(links, !pieces_have(PIECES(*links), enemy), enemy);
            }
        }
    }
}

static void list_all_exposed(const Battle *battle, PieceList *exposed) {
    for (int i = 0; i < battle->setting->figures; i++) {
        list_add_if(
            exposed,
            is_able(battle, i) && !battle->figures[i].shown &&
                sangin_is_exposed(battle, eyes_of(battle, i), other_side(side_for(battle, i))),
            i);
    }
}

static void list_newly_exposed(const Battle *battle, int figure, PieceList *exposed) {
    int side = other_side(side_for(battle, figure));
    Viewpoint eyes = eyes_of(battle, figure);
    FOR_SPAN (enemy, figures_of(battle, side)) {
        list_add_if(exposed,
                    !battle->figures[enemy].shown && is_able(battle, enemy) &&
                        map_is_exposed(battle->play, eyes, eyes_of(battle, enemy)),
                    enemy);
    }
}

// It takes a line from every enemy to find whether he is exposed himself. That changes nothing for
// a man who is shown, unless he could now slip out of sight. A record is given the whole answer.
static bool must_look_at_him(const Battle *battle, int figure, bool moved, Pieces lost) {
    if (battle->play->table || !battle->figures[figure].shown) {
        return true;
    }
    FOR_SPAN (enemy, figures_of(battle, other_side(side_for(battle, figure)))) {
        if (!moved || (has_spotted(battle, enemy, figure) && !pieces_have(lost, enemy))) {
            return false;
        }
    }
    return true;
}

static const char *review_phrase(const Battle *battle, int figure, Pieces links) {
    Play *play = battle->play;
    if (figure == NONE) {
        return "Which figures are exposed: in the open, and in an enemy's sight?";
    }
    const char *lost = PHRASE(play, "Of %s, who has lost his line of sight to %s?",
                              pieces_phrase(play, links, "and"), name_of(battle, figure));
    const char *exposed = PHRASE(
        play, "Of %s and the hidden enemies, who is exposed: in the open, and in an enemy's sight?",
        name_of(battle, figure));
    return !battle->plan->options.hidden ? lost
           : links.count == 0            ? exposed
                                         : PHRASE(play, "%s %s", lost, exposed);
}

static const Field review_fields[] = {
    PIECES_FIELD(Review, lost, "enemies who no longer have a line of sight to him"),
    PIECES_FIELD(Review, exposed, "figures in the open and in an enemy's sight"),
};
static const Question reviewing = {"review", RECORD_OF(Review, review_fields)};

void sangin_ask_review(const Battle *battle, int figure, Pieces party, bool moved, Review *review) {
    Play *play = battle->play;
    review->lost.count = review->exposed.count = 0;
    if (figure != NONE) {
        list_links(battle, party, &review->lost);
    }
    if (!battle->plan->options.hidden && review->lost.count == 0) {
        return;
    }
    PieceList links;
    LIST_SELECT(links, enemy, PIECES(review->lost), !play_has_map(play));
    if (play_has_map(play) && figure == NONE) {
        list_all_exposed(battle, &review->exposed);
    } else if (play_has_map(play)) {
        LIST_KEEP(enemy, review->lost,
                  is_able(battle, enemy) && line_between(battle, figure, enemy).blocked);
        list_newly_exposed(battle, figure, &review->exposed);
        list_add_if(&review->exposed,
                    battle->plan->options.hidden &&
                        must_look_at_him(battle, figure, moved, PIECES(review->lost)) &&
                        sangin_is_exposed(battle, eyes_of(battle, figure),
                                          other_side(side_for(battle, figure))),
                    figure);
    }
    ASK_TABLE(play, &reviewing, review, "%s", review_phrase(battle, figure, PIECES(review->lost)));
    if (!play_has_map(play)) {
        PieceList living;
        sangin_list_related(battle, NONE, ANYONE_ALIVE, &living);
        list_keep_among(play, &review->lost, PIECES(links));
        living.count = battle->plan->options.hidden ? living.count : 0;
        list_keep_among(play, &review->exposed, PIECES(living));
    }
}
