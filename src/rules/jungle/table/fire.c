// Lines of fire, and all that lies along them.
#include "rules/jungle/table/map.h"

typedef struct Asked {
    const Skirmish *skirmish;
    const Fire *fire;
    int shooter;
} Asked;

// The bases that a line of fire crosses.
typedef struct Crossed {
    int own_group, other_friends;
    Band enemies; // the mark, and those before and behind him
} Crossed;

static Crossed cross_bases(const Skirmish *skirmish, int shooter, int mark) {
    const struct BunchValues *bunch = &skirmish->rules->shooting.bunch;
    Length base = skirmish->rules->figures.base;
    Point from = map_at(skirmish, shooter);
    Point to = map_at(skirmish, mark);
    int64_t length = distance_between(from, to);
    int64_t aside = length * (base / 2);
    Box swept = box_grown(box_of(from, to), (bunch->bases - 1) * (bunch->gap + base));
    Crossed crossed;
    crossed.own_group = crossed.other_friends = crossed.enemies.count = 0;
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        Point at = map_at(skirmish, figure);
        if (!box_holds(swept, at) || side_of(from, to, at) > aside ||
            side_of(from, to, at) < -aside || progress_of(from, to, at) <= 0 ||
            !is_present(skirmish, figure)) {
            continue;
        }
        if (skirmish->roles[figure].side != skirmish->roles[shooter].side) {
            band_add(&crossed.enemies, figure);
        } else if (progress_of(from, to, at) < length * length) {
            bool is_own = skirmish->figures[figure].band == skirmish->figures[shooter].band;
            crossed.own_group += is_own;
            crossed.other_friends += !is_own;
        }
    }
    return crossed;
}

static bool is_bunched(const Skirmish *skirmish, int mark, const Band *in_line) {
    const struct BunchValues *bunch = &skirmish->rules->shooting.bunch;
    Band chain = {1, {mark}};
    for (int link = 0; link < chain.count && in_line->count >= bunch->bases; link++) {
        EACH (enemy, *in_line) {
            if (!band_has(&chain, *enemy) &&
                points_within(map_at(skirmish, chain.at[link]), map_at(skirmish, *enemy),
                              bunch->gap + skirmish->rules->figures.base)) {
                band_add(&chain, *enemy);
            }
        }
    }
    return chain.count >= bunch->bases;
}

// A shield covers a figure's front and left.
static bool is_shielded(const Skirmish *skirmish, int shooter, int mark) {
    const Place *place = map_place(skirmish, mark);
    return skirmish->roles[mark].shield &&
           point_in_arc(map_at(skirmish, shooter), place->at,
                        place->facing + skirmish->rules->melee.front - 90, 90);
}

static bool is_in_charge_reach(const Skirmish *skirmish, int charger, int victim) {
    return points_within(map_at(skirmish, charger), map_at(skirmish, victim),
                         jungle_charge_length(skirmish, charger) +
                             skirmish->rules->figures.contact);
}

// He has lately moved out of cover, most of his group are still in it or unseen, and he has not
// come within charge reach of the shooter.
static bool has_just_left_cover(const Skirmish *skirmish, int shooter, int mark) {
    const Place *place = map_place(skirmish, mark);
    int turns_since = skirmish->play->state->turn - skirmish->figures[mark].moved_in;
    if (place->from.x == NONE || turns_since > skirmish->rules->shooting.just_left ||
        map_cover_at(skirmish, place->from) == COVER_NONE ||
        is_in_charge_reach(skirmish, mark, shooter)) {
        return false;
    }
    Band group = jungle_band(skirmish, mark);
    int sheltered = 0;
    EACH (member, group) {
        sheltered += map_cover_at(skirmish, map_at(skirmish, *member)) != COVER_NONE ||
                     !map_sees(skirmish, shooter, *member);
    }
    return 2 * sheltered > group.count;
}

// Only a character may shoot past friends, or into a close combat.
static bool has_shot(const Skirmish *skirmish, int shooter, int mark, Crossed *crossed,
                     bool *risky) {
    if (skirmish->figures[mark].hidden || !map_sees(skirmish, shooter, mark)) {
        return false;
    }
    *crossed = cross_bases(skirmish, shooter, mark);
    *risky = crossed->other_friends > 0 || map_is_in_contact(skirmish, mark);
    return !*risky || skirmish->roles[shooter].character;
}

// The nearest within `reach` at whom he has a shot, or NONE.
static int find_mark(const Skirmish *skirmish, int shooter, const int *enemies, int count,
                     Length reach, Crossed *crossed, bool *risky) {
    Point from = map_at(skirmish, shooter);
    int64_t passed = -1; // a figure's rank is his distance, and then his number
    for (;;) {
        int64_t least = INT64_MAX;
        for (int i = 0; i < count; i++) {
            int64_t rank =
                distance_squared(from, map_at(skirmish, enemies[i])) * MOST_FIGURES + enemies[i];
            least = rank > passed && rank < least ? rank : least;
        }
        if (least == INT64_MAX || least / MOST_FIGURES > (int64_t)reach * reach) {
            return NONE;
        }
        if (has_shot(skirmish, shooter, (int)(least % MOST_FIGURES), crossed, risky)) {
            return (int)(least % MOST_FIGURES);
        }
        passed = least;
    }
}

static Sighting sight_among(const Skirmish *skirmish, int shooter, const int *enemies, int count,
                            Length reach) {
    Crossed crossed;
    bool risky;
    int mark = find_mark(skirmish, shooter, enemies, count, reach, &crossed, &risky);
    if (mark == NONE) {
        return (Sighting){NONE, {0, NONE}};
    }
    const Role *role = &skirmish->roles[shooter];
    Point from = map_at(skirmish, shooter);
    Point to = map_at(skirmish, mark);
    CoverRank cover = map_line(skirmish, from, to).cover;
    LineOfFire line = {
        .band = jungle_band_of(&skirmish->rules->weapons.at[role->weapon], role->band_bonus,
                               distance_between(from, to)),
        .instead = NONE,
        .cover = cover == COVER_NONE && has_just_left_cover(skirmish, shooter, mark) ? COVER_LIGHT
                                                                                     : cover,
        .through_own = crossed.own_group > 1,
        .past_friends = risky,
        .bunched = is_bunched(skirmish, mark, &crossed.enemies),
        .shielded = is_shielded(skirmish, shooter, mark),
    };
    return (Sighting){mark, line};
}

Sighting map_sight_shot(const Skirmish *skirmish, int shooter, const Band *target) {
    return map_is_in_contact(skirmish, shooter)
               ? (Sighting){NONE, {0, NONE}}
               : sight_among(skirmish, shooter, target->at, target->count, INT_MAX);
}

static void list_other_enemies(const Skirmish *skirmish, const Band *target, Figures *others) {
    others->count = 0;
    int band = skirmish->figures[target->at[0]].band;
    EACH_OF_SIDE (enemy, skirmish, band_side(skirmish, target)) {
        if (skirmish->figures[enemy].band != band && !skirmish->figures[enemy].hidden &&
            is_present(skirmish, enemy)) {
            others->at[others->count++] = enemy;
        }
    }
}

// The most pressing threat

static bool threatens_a_friend(const Skirmish *skirmish, const Band *target) {
    EACH (enemy, *target) {
        Length reach = jungle_charge_length(skirmish, *enemy) + skirmish->rules->figures.contact;
        EACH_OF_SIDE (friend, skirmish, other_side(band_side(skirmish, target))) {
            if (is_present(skirmish, friend) &&
                points_within(map_at(skirmish, *enemy), map_at(skirmish, friend), reach)) {
                return true;
            }
        }
    }
    return false;
}

// The shortest shot, within `reach`, that any of the shooters has at any of these; or NONE.
static Length shortest_shot(const Skirmish *skirmish, const Band *shooters, const int *enemies,
                            int count, Length reach) {
    Length shortest = NONE;
    EACH (shooter, *shooters) {
        Crossed crossed;
        bool risky;
        int mark = find_mark(skirmish, *shooter, enemies, count, reach, &crossed, &risky);
        if (mark != NONE) {
            shortest = distance_between(map_at(skirmish, *shooter), map_at(skirmish, mark));
            reach = shortest - 1;
        }
    }
    return shortest;
}

static void measure_aim(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    const Band *target = &asked->fire->target;
    Band shooters = {0};
    EACH (shooter, asked->fire->shooters) {
        if (!map_is_in_contact(skirmish, *shooter)) {
            band_add(&shooters, *shooter);
        }
    }
    Length range = shortest_shot(skirmish, &shooters, target->at, target->count, INT_MAX);
    Aim aim = {range != NONE, range != NONE};
    Length nearer = aim.clear ? range - skirmish->rules->shooting.pressing - 1 : 0;
    if (nearer > 0 && !threatens_a_friend(skirmish, target)) {
        Figures others;
        list_other_enemies(skirmish, target, &others);
        aim.pressing = shortest_shot(skirmish, &shooters, others.at, others.count, nearer) == NONE;
    }
    *(Aim *)answer = aim;
}

static void word_aim(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Of ");
    map_word_figures(asked->skirmish, &asked->fire->shooters, out);
    text_add(out, ", has anyone who is out of contact a clear shot at ");
    map_word_figures(asked->skirmish, &asked->fire->target, out);
    text_add(out,
             "? And is that target pressing: no more than %s beyond the nearest, or in charge "
             "reach of a friend?",
             spell_length(asked->skirmish->rules->shooting.pressing).text);
}

static const Field aim_fields[] = {
    FIELD(Aim, clear, AS_BOOL, .help = "someone has a shot"),
    FIELD(Aim, pressing, AS_BOOL, .help = "the target is a pressing threat"),
};
static const Question aiming = {"aim", RECORD_OF(Aim, aim_fields), word_aim, measure_aim,
                                .lasts = true};

Aim jungle_ask_aim(const Skirmish *skirmish, const Fire *fire) {
    Aim answer = {0};
    table_ask(skirmish->play, &aiming, &(Asked){skirmish, fire}, &answer);
    return answer;
}

// One shot

// It is taken on the true state, since hidden figures may be among the target's group.
static void measure_shot(Play *play, const void *question, void *answer) {
    const Asked *asked = question;
    const Fire *fire = asked->fire;
    Skirmish skirmish = skirmish_of(play);
    Sighting sighting = map_sight_shot(&skirmish, asked->shooter, &fire->target);
    if (sighting.mark == NONE && !map_is_in_contact(&skirmish, asked->shooter)) {
        Figures others;
        list_other_enemies(&skirmish, &fire->target, &others);
        sighting = sight_among(&skirmish, asked->shooter, others.at, others.count,
                               fire->unled ? skirmish.rules->leadership.threat : INT_MAX);
        sighting.line.instead = sighting.mark;
    }
    if (sighting.mark != NONE) {
        Place *place = place_of(play, asked->shooter);
        place->facing = bearing_between(place->at, map_at(&skirmish, sighting.mark));
    }
    *(LineOfFire *)answer = sighting.line;
}

static void word_shot(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    const Role *role = &asked->skirmish->roles[asked->shooter];
    const Weapon *weapon = &asked->skirmish->rules->weapons.at[role->weapon];
    text_add(out, "%s shoots at the nearest he can of ", piece_name(play->game, asked->shooter));
    map_word_figures(asked->skirmish, &asked->fire->target, out);
    text_add(out, ". His range bands end at");
    for (int band = 1; jungle_band_limit(weapon, role->band_bonus, band) != NONE; band++) {
        text_add(out, "%s %s", band > 1 ? "," : "",
                 spell_length(jungle_band_limit(weapon, role->band_bonus, band)).text);
    }
    text_add(out, ". Which band is it, and what is on the line of fire?");
}

static const Field line_fields[] = {
    FIELD(LineOfFire, band, AS_INT(0, RUNGS + 1), .fallback = "1",
          .help = "from 1; 6 if it is beyond the last, or 0 if he has no shot"),
    FIELD(LineOfFire, cover, AS_WORD(jungle_cover_words), .fallback = "none",
          .help = "the target's"),
    FIELD(LineOfFire, through_own, AS_BOOL,
          .help = "it crosses two or more bases of his own group"),
    FIELD(LineOfFire, past_friends, AS_BOOL,
          .help = "it passes other friends, or goes into a fight (characters only)"),
    FIELD(LineOfFire, bunched, AS_BOOL,
          .help = "it crosses three enemy bases that are close together"),
    FIELD(LineOfFire, shielded, AS_BOOL, .help = "it meets a shield, from the front or left"),
    FIELD(LineOfFire, instead, AS_NAME(SPACE_PIECE), .optional = true,
          .help = "another enemy, if he can see only that one"),
};
static const Question shooting = {"shot",        RECORD_OF(LineOfFire, line_fields),
                                  word_shot,     measure_shot,
                                  .lasts = true, .repeats = true};

LineOfFire jungle_order_shot(const Skirmish *skirmish, const Fire *fire, int shooter) {
    LineOfFire line = {0};
    table_ask(skirmish->play, &shooting, &(Asked){skirmish, fire, shooter}, &line);
    if (line.instead != NONE &&
        (piece_side(skirmish->game, line.instead) == skirmish->roles[shooter].side ||
         jungle_band(skirmish, line.instead).count == 0)) {
        line.instead = NONE;
    }
    line.band = line.past_friends && !skirmish->roles[shooter].character ? 0 : line.band;
    return line;
}

// Who may be hit

// One behind another along the line of fire, and facing up it.
static bool is_in_file(const Skirmish *skirmish, Point from, const Band *figures) {
    const Place *leader = map_place(skirmish, figures->at[0]);
    int64_t breadth =
        (int64_t)skirmish->rules->shooting.file.breadth * distance_between(from, leader->at);
    for (int i = 1; i < min_int(figures->count, FILE_DEPTH); i++) {
        Point at = map_at(skirmish, figures->at[i]);
        Point before = map_at(skirmish, figures->at[i - 1]);
        int64_t aside = side_of(from, leader->at, at);
        if (aside > breadth || aside < -breadth ||
            !point_in_arc(at, before, bearing_between(from, leader->at), 45)) {
            return false;
        }
    }
    return figures->count > 1 &&
           point_in_arc(from, leader->at, leader->facing, skirmish->rules->melee.front);
}

Exposure map_exposure(const Skirmish *skirmish, const Band *shooters, const Band *target) {
    Point from = map_centre(skirmish, shooters);
    Exposure exposure = {0};
    Band *figures = &exposure.figures;
    EACH (enemy, *target) {
        bool is_seen = false;
        EACH (shooter, *shooters) {
            is_seen = is_seen || map_sees(skirmish, *shooter, *enemy);
        }
        if (!is_seen) {
            continue;
        }
        int place = figures->count++;
        int64_t distance = distance_squared(from, map_at(skirmish, *enemy));
        for (; place > 0 &&
               distance_squared(from, map_at(skirmish, figures->at[place - 1])) > distance;
             place--) {
            figures->at[place] = figures->at[place - 1];
        }
        figures->at[place] = *enemy;
    }
    exposure.in_file = figures->count > 0 && is_in_file(skirmish, from, figures);
    return exposure;
}

static void measure_exposure(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    *(Exposure *)answer =
        map_exposure(asked->skirmish, &asked->fire->shooters, &asked->fire->target);
}

static void word_exposure(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Which of ");
    map_word_figures(asked->skirmish, &asked->fire->target, out);
    text_add(out, " can the shooters see, and are they coming on in file?");
}

static const Field exposure_fields[] = {
    SHORT_LIST_FIELD(Exposure, figures, AS_NAME(SPACE_PIECE), .optional = true,
                     .help = "the nearest first; leave it out for all of them"),
    FIELD(Exposure, in_file, AS_BOOL, .help = "they are coming on in file"),
};
static const Question exposing = {"exposure", RECORD_OF(Exposure, exposure_fields), word_exposure,
                                  measure_exposure};

Exposure jungle_ask_exposure(const Skirmish *skirmish, const Band *shooters, const Band *target) {
    Fire fire = {.shooters = *shooters, .target = *target};
    Exposure answer = {0};
    table_ask(skirmish->play, &exposing, &(Asked){skirmish, &fire}, &answer);
    answer.figures = map_figures_among(skirmish, &answer.figures, target);
    answer.figures = answer.figures.count > 0 ? answer.figures : *target;
    return answer;
}
