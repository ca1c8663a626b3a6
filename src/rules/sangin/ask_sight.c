// Questions about who can see whom.
#include "rules/sangin/chapters.h"

typedef struct Asked {
    const Skirmish *sk;
    int figure, target;
    const Action *look;
    bool before_moving;
} Asked;

// A line of sight

static const Asset *asset_of(const Skirmish *sk, int piece) {
    return &sk->setting->assets.at[piece - sk->setting->figures];
}

static Line line_from_off_table(const Skirmish *sk, const Asset *asset, int target) {
    Point edge = home_point(sk, asset->side, at_of(sk, target));
    Eye eye = eye_at(&sk->game->table, edge, 0, EYE_STANDING);
    eye.ground += asset->kind->storeys * STOREY_HEIGHT;
    eye.floor = eye.ground;
    return sangin_line_from_eye(sk, eye, stand_of(sk, target));
}

static void measure_line(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    *(Line *)answer = is_figure(sk, asked->figure)
                          ? line_between(sk, asked->figure, asked->target)
                          : line_from_off_table(sk, asset_of(sk, asked->figure), asked->target);
}

static void word_line(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    text_add(out, "From %s", name_of(sk, asked->figure));
    if (!is_figure(sk, asked->figure)) {
        text_add(out, " (at its side's edge, on storey %d)",
                 asset_of(sk, asked->figure)->kind->storeys);
    }
    text_add(out,
             " to %s: what is the best cover on the line, and how many storeys higher is %s? Or is "
             "the line blocked?",
             name_of(sk, asked->target), name_of(sk, asked->figure));
}

static const Field line_fields[] = {
    FIELD(Line, cover, AS_WORD(sangin_cover_words), .fallback = "none",
          .help = "the best cover on the line"),
    FIELD(Line, storeys, AS_INT(-MOST_STOREYS, MOST_STOREYS), .fallback = "0",
          .help = "above the target; negative for below"),
    FIELD(Line, blocked, AS_BOOL, .help = "there is no line of sight"),
    FIELD(Line, feature, AS_NAME(SPACE_TERRAIN), .optional = true, .unasked = true,
          .help = "what covers him, or blocks the line"),
};
static const Record line_record = RECORD(Line, line_fields);
static const Question line_question = {"line of sight", &line_record, word_line, measure_line,
                                       .lasts = true};

Line sangin_ask_line(const Skirmish *sk, int looker, int target) {
    Line line;
    table_ask(sk->play, &line_question, &(Asked){sk, looker, target}, &line);
    return line;
}

// Looking for the hidden

static bool is_sought(const Skirmish *sk, int figure, int target) {
    return is_figure(sk, target) && side_for(sk, target) != side_for(sk, figure) &&
           is_able(sk, target) && !has_spotted(sk, figure, target);
}

static void measure_search(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    const Action *look = asked->look;
    Point from = at_of(sk, asked->figure);
    Bearing facing =
        look->to.x != NONE ? bearing_between(from, look->to) : max_int(0, look->option) * 45;
    Sighting *easiest = answer;
    *easiest = (Sighting){NONE, {.feature = NONE}};
    int best = INT_MIN;
    int enemy = other_side(side_for(sk, asked->figure));
    for (int target = first_of(sk, enemy); target < end_of(sk, enemy); target++) {
        bool is_there = is_sought(sk, asked->figure, target) &&
                        (look->feature != NONE ? is_at_feature(sk, at_of(sk, target), look->feature)
                                               : point_in_arc(at_of(sk, target), from, facing,
                                                              sk->rules->reach.look_arc));
        Line line = is_there ? line_between(sk, asked->figure, target) : (Line){.blocked = true};
        if (line.blocked) {
            continue;
        }
        SpotInput input = sangin_spot_input(sk, target, line);
        int chance = sangin_spot_chance(sk->rules, UNHEARD, &input);
        if (chance > best) {
            best = chance;
            *easiest = (Sighting){target, line};
        }
    }
}

static void word_search(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    int feature = asked->look->feature;
    text_add(out,
             "%s looks %s%s. Of the enemies there who are in his sight, and whom he has not "
             "spotted, who is the easiest to spot, if any? Give the cover and storeys too.",
             name_of(asked->sk, asked->figure),
             feature != NONE ? "at " : "the way that he was told",
             feature != NONE ? feature_name(play->game, feature) : "");
}

static const Field sighting_fields[] = {
    FIELD(Sighting, figure, AS_NAME(SPACE_PIECE), .optional = true, .help = "the easiest to spot"),
    FIELD(Sighting, line, AS_RECORD(&line_record), .flatten = true),
};
static const Question search = {"search", RECORD_OF(Sighting, sighting_fields), word_search,
                                measure_search};

Sighting sangin_ask_search(const Skirmish *sk, const Action *look) {
    Sighting found;
    table_ask(sk->play, &search, &(Asked){sk, actor_of(sk), .look = look}, &found);
    if (!is_sought(sk, actor_of(sk), found.figure) || found.line.blocked) {
        found.figure = NONE;
    }
    return found;
}

// What a move has changed

static bool are_linked(const Skirmish *sk, int figure, int enemy) {
    return has_spotted(sk, figure, enemy) || has_spotted(sk, enemy, figure);
}

static void review_everyone(const Skirmish *sk, Review *review) {
    for (int i = 0; i < sk->setting->figures; i++) {
        if (is_able(sk, i) && !sk->figures[i].shown &&
            sangin_is_exposed(sk, stand_of(sk, i), other_side(side_for(sk, i)))) {
            review->exposed.at[review->exposed.count++] = i;
        }
    }
}

static void measure_review(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    int figure = asked->figure;
    Review *review = answer;
    review->lost.count = review->exposed.count = 0;
    if (figure == NONE) {
        review_everyone(sk, review);
        return;
    }
    int side = other_side(side_for(sk, figure));
    for (int enemy = first_of(sk, side); enemy < end_of(sk, side); enemy++) {
        if (!is_able(sk, enemy)) {
            continue;
        }
        if (are_linked(sk, figure, enemy) && line_between(sk, figure, enemy).blocked) {
            review->lost.at[review->lost.count++] = enemy;
        }
        if (!sk->figures[enemy].shown && sangin_is_exposed_to(sk, stand_of(sk, enemy), figure)) {
            review->exposed.at[review->exposed.count++] = enemy;
        }
    }
    if (sk->plan->options.hidden && sangin_is_exposed(sk, stand_of(sk, figure), side)) {
        review->exposed.at[review->exposed.count++] = figure;
    }
}

static int count_links(const Skirmish *sk, int figure) {
    int side = other_side(side_for(sk, figure));
    int links = 0;
    for (int enemy = first_of(sk, side); enemy < end_of(sk, side); enemy++) {
        links += are_linked(sk, figure, enemy);
    }
    return links;
}

static void word_review(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    int figure = asked->figure;
    if (figure == NONE) {
        text_add(out, "Which figures are exposed: in the open, and in an enemy's sight?");
        return;
    }
    int links = count_links(sk, figure);
    if (links > 0) {
        text_add(out, "Of ");
        for (int enemy = 0, listed = 0; enemy < sk->setting->figures; enemy++) {
            if (are_linked(sk, figure, enemy)) {
                text_list_joint(out, listed++, links, "and");
                text_add(out, "%s", name_of(sk, enemy));
            }
        }
        text_add(out, ", who has lost his line of sight to %s?", name_of(sk, figure));
    }
    if (sk->plan->options.hidden) {
        text_add(
            out,
            "%sOf %s and the hidden enemies, who is exposed: in the open, and in an enemy's sight?",
            links > 0 ? " " : "", name_of(sk, figure));
    }
}

static const Field review_fields[] = {
    FIGURES_FIELD(Review, lost, "enemies who no longer have a line of sight to him"),
    FIGURES_FIELD(Review, exposed, "figures in the open and in an enemy's sight"),
};
static const Question reviewing = {"review", RECORD_OF(Review, review_fields), word_review,
                                   measure_review};

void sangin_ask_review(const Skirmish *sk, int figure, Review *review) {
    review->lost.count = review->exposed.count = 0;
    if (sk->plan->options.hidden || (figure != NONE && count_links(sk, figure) > 0)) {
        table_ask(sk->play, &reviewing, &(Asked){sk, figure}, review);
        sangin_tidy(sk, &review->lost);
        sangin_tidy(sk, &review->exposed);
    }
}

// Landmarks

typedef struct Landmark {
    int feature;
} Landmark;

static void measure_landmark(Play *play, const void *question, void *answer) {
    const Asked *asked = question;
    const Place *place = place_of(play, asked->figure);
    bool looks_back = asked->before_moving && place->from.x != NONE;
    ((Landmark *)answer)->feature =
        sangin_landmark(asked->sk, looks_back ? place->from : place->at);
}

static void word_landmark(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    text_add(out, "In or beside which terrain feature %s %s%s, if any?",
             asked->before_moving ? "was" : "is", piece_name(play->game, asked->figure),
             asked->before_moving ? " before he moved" : "");
}

static const Field landmark_fields[] = {
    FIELD(Landmark, feature, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the feature, if any"),
};
static const Question landmark = {"landmark", RECORD_OF(Landmark, landmark_fields), word_landmark,
                                  measure_landmark};

int sangin_ask_landmark(const Skirmish *sk, int figure, bool before_moving) {
    Landmark answer;
    table_ask(sk->play, &landmark, &(Asked){sk, figure, .before_moving = before_moving}, &answer);
    return answer.feature;
}
