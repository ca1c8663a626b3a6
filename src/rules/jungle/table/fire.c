// Lines of fire, and all that lies along them.
#include "base/heap.h"
#include "rules/jungle/chapters.h"

// The bases that a line of fire crosses.
typedef struct Crossed {
    int own_group, other_friends;
    Band enemies; // the mark, and those before and behind him
} Crossed;

static Crossed cross_bases(const Battle *battle, int shooter, int mark) {
    const struct BunchValues *bunch = &battle->rules->shooting.bunch;
    Length base = battle->rules->figures.base;
    Point from = point_of(battle->play, shooter);
    Point to = point_of(battle->play, mark);
    int64_t length = distance_between(from, to);
    int64_t aside = length * (base / 2);
    Box swept = box_grown(box_of(from, to), (bunch->bases - 1) * (bunch->gap + base));
    const Place *places = place_of(battle->play, 0);
    Crossed crossed;
    crossed.own_group = crossed.other_friends = crossed.enemies.count = 0;
    for (int figure = 0; figure < battle->setting->figures; figure++) {
        Point at = places[figure].at;
        if (!box_holds(swept, at) || side_of(from, to, at) > aside ||
            side_of(from, to, at) < -aside || progress_of(from, to, at) <= 0 ||
            !is_present(battle, figure)) {
            continue;
        }
        if (battle->profiles[figure].side != battle->profiles[shooter].side) {
            band_add(&crossed.enemies, figure);
        } else if (progress_of(from, to, at) < length * length) {
            bool is_own = battle->figures[figure].band == battle->figures[shooter].band;
            crossed.own_group += is_own;
            crossed.other_friends += !is_own;
        }
    }
    return crossed;
}

static bool is_bunched(const Battle *battle, int mark, const Band *in_line) {
    const struct BunchValues *bunch = &battle->rules->shooting.bunch;
    Band chain = {1, {mark}};
    for (int link = 0; link < chain.count && in_line->count >= bunch->bases; link++) {
        EACH (enemy, *in_line) {
            if (!band_has(&chain, *enemy) && are_within(battle->play, chain.at[link], *enemy,
                                                        bunch->gap + battle->rules->figures.base)) {
                band_add(&chain, *enemy);
            }
        }
    }
    return chain.count >= bunch->bases;
}

// A shield covers a figure's front and left.
static bool is_shielded(const Battle *battle, int shooter, int mark) {
    const Place *place = place_of(battle->play, mark);
    return battle->profiles[mark].shield &&
           point_in_arc(point_of(battle->play, shooter), place->at,
                        place->facing + battle->rules->melee.front - 90, 90);
}

static bool is_in_charge_reach(const Battle *battle, int charger, int victim) {
    return are_within(battle->play, charger, victim,
                      jungle_charge_length(battle, charger) + battle->rules->figures.contact);
}

// He has lately moved out of cover, most of his group are still in it or unseen, and he has not
// come within charge reach of the shooter.
static bool has_just_left_cover(const Battle *battle, int shooter, int mark) {
    const Place *place = place_of(battle->play, mark);
    int turns_since = battle->play->state->turn - battle->figures[mark].moved_in;
    if (place->from.x == NONE || turns_since > battle->rules->shooting.just_left ||
        jungle_cover_at(battle, place->from) == COVER_NONE ||
        is_in_charge_reach(battle, mark, shooter)) {
        return false;
    }
    Band group = jungle_band(battle, mark);
    int sheltered = 0;
    EACH (member, group) {
        sheltered += jungle_cover_at(battle, point_of(battle->play, *member)) != COVER_NONE ||
                     !jungle_sees(battle, shooter, *member);
    }
    return 2 * sheltered > group.count;
}

// Only a character may shoot past friends, or into a close combat.
static bool has_shot(const Battle *battle, int shooter, int mark, Crossed *crossed, bool *risky) {
    if (battle->figures[mark].hidden || !jungle_sees(battle, shooter, mark)) {
        return false;
    }
    *crossed = cross_bases(battle, shooter, mark);
    *risky = crossed->other_friends > 0 || is_in_contact(battle, mark);
    return !*risky || battle->profiles[shooter].character;
}

// The nearest within `reach` at whom he has a shot, or NONE.
static int find_mark(const Battle *battle, int shooter, Pieces enemies, Length reach,
                     Crossed *crossed, bool *risky) {
    const Place *places = place_of(battle->play, 0);
    int64_t ranks[MOST_FIGURES]; // a heap; a figure's rank is his distance, and then his number
    int count = 0;
    EACH (enemy, enemies) {
        int64_t distance = distance_squared(places[shooter].at, places[*enemy].at);
        if (distance <= (int64_t)reach * reach) {
            heap_push(ranks, count++, distance * MOST_FIGURES + *enemy);
        }
    }
    while (count > 0) {
        int mark = (int)(heap_pop(ranks, count--) % MOST_FIGURES);
        if (has_shot(battle, shooter, mark, crossed, risky)) {
            return mark;
        }
    }
    return NONE;
}

static Sighting sight_among(const Battle *battle, int shooter, Pieces enemies, Length reach) {
    Crossed crossed;
    bool risky;
    int mark = find_mark(battle, shooter, enemies, reach, &crossed, &risky);
    if (mark == NONE) {
        return (Sighting){NONE, {0, NONE}};
    }
    const Profile *profile = &battle->profiles[shooter];
    Point from = point_of(battle->play, shooter);
    Point to = point_of(battle->play, mark);
    CoverRank cover = line_between(battle, from, to).cover;
    ShotLine line = {
        .band = jungle_band_of(&battle->rules->weapons.at[profile->weapon], profile->band_bonus,
                               distance_between(from, to)),
        .instead = NONE,
        .cover =
            cover == COVER_NONE && has_just_left_cover(battle, shooter, mark) ? COVER_LIGHT : cover,
        .through_own = crossed.own_group > 1,
        .past_friends = risky,
        .bunched = is_bunched(battle, mark, &crossed.enemies),
        .shielded = is_shielded(battle, shooter, mark),
    };
    return (Sighting){mark, line};
}

Sighting jungle_sight_free_shot(const Battle *battle, int shooter, const Band *target) {
    return sight_among(battle, shooter, PIECES(*target), INT_MAX);
}

Sighting jungle_sight_shot(const Battle *battle, int shooter, const Band *target) {
    return is_in_contact(battle, shooter) ? (Sighting){NONE, {0, NONE}}
                                          : jungle_sight_free_shot(battle, shooter, target);
}

static void list_other_enemies(const Battle *battle, const Band *target, PieceList *others) {
    int band = battle->figures[target->at[0]].band;
    LIST_SELECT(*others, enemy, side_troops(battle->game, band_side(battle, target)),
                battle->figures[enemy].band != band && !battle->figures[enemy].hidden &&
                    is_present(battle, enemy));
}

// The most pressing threat

static bool threatens_a_friend(const Battle *battle, const Band *target) {
    EACH (enemy, *target) {
        Length reach = jungle_charge_length(battle, *enemy) + battle->rules->figures.contact;
        FOR_SPAN (friend, figures_of(battle, other_side(band_side(battle, target)))) {
            if (is_present(battle, friend) && are_within(battle->play, *enemy, friend, reach)) {
                return true;
            }
        }
    }
    return false;
}

// The shortest shot, within `reach`, that any of the shooters has at any of these; or NONE.
static Length shortest_shot(const Battle *battle, const Band *shooters, Pieces enemies,
                            Length reach) {
    Length shortest = NONE;
    EACH (shooter, *shooters) {
        Crossed crossed;
        bool risky;
        int mark = find_mark(battle, *shooter, enemies, reach, &crossed, &risky);
        if (mark != NONE) {
            shortest = range_between(battle->play, *shooter, mark);
            reach = shortest - 1;
        }
    }
    return shortest;
}

static FieldOfFire measure_aim(const Battle *battle, const Fire *fire) {
    const Band *target = &fire->target;
    Band shooters = fire->shooters;
    map_keep_out_of_contact(battle->play, battle->knowers, &shooters);
    Length range = shortest_shot(battle, &shooters, PIECES(*target), INT_MAX);
    FieldOfFire aim = {range != NONE, range != NONE};
    Length nearer = aim.clear ? range - battle->rules->shooting.pressing - 1 : 0;
    if (nearer > 0 && !threatens_a_friend(battle, target)) {
        PieceList others;
        list_other_enemies(battle, target, &others);
        aim.pressing = shortest_shot(battle, &shooters, PIECES(others), nearer) == NONE;
    }
    return aim;
}

static const Field aim_fields[] = {
    FIELD(FieldOfFire, clear, AS_BOOL, .help = "someone has a shot"),
    FIELD(FieldOfFire, pressing, AS_BOOL, .help = "the target is a pressing threat"),
};
static const Question aiming = {"aim", RECORD_OF(FieldOfFire, aim_fields), .lasts = true};

FieldOfFire jungle_ask_aim(const Battle *battle, const Fire *fire) {
    Play *play = battle->play;
    FieldOfFire aim = play_has_map(play) ? measure_aim(battle, fire) : (FieldOfFire){0};
    ASK_TABLE(play, &aiming, &aim,
              "Of %s, has anyone who is out of contact a clear shot at %s? And is that target "
              "pressing: no more than %s beyond the nearest, or in charge reach of a friend?",
              pieces_phrase(play, PIECES(fire->shooters), "and"),
              pieces_phrase(play, PIECES(fire->target), "and"),
              spell_length(battle->rules->shooting.pressing).text);
    return aim;
}

// One shot

// It is taken on the true state, since hidden figures may be among the target's group.
static ShotLine measure_shot(const Play *play, const Fire *fire, int shooter) {
    Battle battle = battle_of(play);
    Sighting sighting = jungle_sight_shot(&battle, shooter, &fire->target);
    if (sighting.mark == NONE && !is_in_contact(&battle, shooter)) {
        PieceList others;
        list_other_enemies(&battle, &fire->target, &others);
        sighting = sight_among(&battle, shooter, PIECES(others),
                               fire->unled ? battle.rules->leadership.threat : INT_MAX);
        sighting.line.instead = sighting.mark;
    }
    if (sighting.mark != NONE) {
        map_turn_to(play, shooter, sighting.mark);
    }
    return sighting.line;
}

const char *jungle_bands_phrase(const Battle *battle, int weapon_index, Length bonus) {
    const Weapon *weapon = &battle->rules->weapons.at[weapon_index];
    Text ends = {0};
    for (int band = 1; jungle_band_limit(weapon, bonus, band) != NONE; band++) {
        text_separate(&ends, ", ");
        text_add(&ends, "%s", spell_length(jungle_band_limit(weapon, bonus, band)).text);
    }
    return text_finish(&ends, battle->play->log->arena);
}

static const Field line_fields[] = {
    FIELD(ShotLine, band, AS_INT(0, RUNGS + 1), .fallback = "1",
          .help = "from 1; 6 if it is beyond the last, or 0 if he has no shot"),
    FIELD(ShotLine, cover, AS_WORD(jungle_cover_words), .fallback = "none", .help = "the target's"),
    FIELD(ShotLine, through_own, AS_BOOL, .help = "it crosses two or more bases of his own group"),
    FIELD(ShotLine, past_friends, AS_BOOL,
          .help = "it passes other friends, or goes into a fight (characters only)"),
    FIELD(ShotLine, bunched, AS_BOOL,
          .help = "it crosses three enemy bases that are close together"),
    FIELD(ShotLine, shielded, AS_BOOL, .help = "it meets a shield, from the front or left"),
    FIELD(ShotLine, instead, AS_NAME(SPACE_PIECE), .optional = true,
          .help = "another enemy, if he can see only that one"),
};
static const Question shooting = {"shot", RECORD_OF(ShotLine, line_fields), .lasts = true,
                                  .repeats = true};

ShotLine jungle_order_shot(const Battle *battle, const Fire *fire, int shooter) {
    Play *play = battle->play;
    const Profile *profile = &battle->profiles[shooter];
    ShotLine line = play_has_map(play) ? measure_shot(play, fire, shooter) : (ShotLine){0};
    ASK_TABLE(play, &shooting, &line,
              "%s shoots at the nearest he can of %s. His range bands end at %s. Which band is it, "
              "and what is on the line of fire?",
              piece_name(play->game, shooter), pieces_phrase(play, PIECES(fire->target), "and"),
              jungle_bands_phrase(battle, profile->weapon, profile->band_bonus));
    line.instead = accept_piece(play, line.instead,
                                line.instead != NONE &&
                                    piece_side(battle->game, line.instead) != profile->side &&
                                    jungle_band(battle, line.instead).count > 0);
    line.band = line.past_friends && !profile->character ? 0 : line.band;
    return line;
}

// Who may be hit

// One behind another along the line of fire, and facing up it.
static bool is_in_file(const Battle *battle, Point from, const Band *figures) {
    const Place *leader = place_of(battle->play, figures->at[0]);
    int64_t breadth =
        (int64_t)battle->rules->shooting.file.breadth * distance_between(from, leader->at);
    for (int i = 1; i < min_int(figures->count, FILE_DEPTH); i++) {
        Point at = point_of(battle->play, figures->at[i]);
        Point before = point_of(battle->play, figures->at[i - 1]);
        int64_t aside = side_of(from, leader->at, at);
        if (aside > breadth || aside < -breadth ||
            !point_in_arc(at, before, bearing_between(from, leader->at), 45)) {
            return false;
        }
    }
    return figures->count > 1 &&
           point_in_arc(from, leader->at, leader->facing, battle->rules->melee.front);
}

Exposure jungle_exposure(const Battle *battle, const Band *shooters, const Band *target) {
    Point from = map_centre(battle->play, PIECES(*shooters));
    Exposure exposure = {0};
    Band *figures = &exposure.figures;
    EACH (enemy, *target) {
        bool is_seen = false;
        EACH (shooter, *shooters) {
            is_seen = is_seen || jungle_sees(battle, *shooter, *enemy);
        }
        if (is_seen) {
            band_add(figures, *enemy);
        }
    }
    map_sort_nearest_first(battle->play, figures->at, figures->count, from);
    exposure.in_file = figures->count > 0 && is_in_file(battle, from, figures);
    return exposure;
}

static const Field exposure_fields[] = {
    PIECES_FIELD(Exposure, figures, "the nearest first; leave it out for all of them"),
    FIELD(Exposure, in_file, AS_BOOL, .help = "they are coming on in file"),
};
static const Question exposing = {"exposure", RECORD_OF(Exposure, exposure_fields), .lasts = true};

Exposure jungle_ask_exposure(const Battle *battle, const Band *shooters, const Band *target) {
    Play *play = battle->play;
    Exposure answer =
        play_has_map(play) ? jungle_exposure(battle, shooters, target) : (Exposure){0};
    ASK_TABLE(play, &exposing, &answer,
              "Which of %s can the shooters see, and are they coming on in file?",
              pieces_phrase(play, PIECES(*target), "and"));
    band_keep_among(play, &answer.figures, PIECES(*target));
    answer.figures = answer.figures.count > 0 ? answer.figures : *target;
    return answer;
}
