// Charging, and shifting after a fight: figures go one at a time, the nearest first, each to a free
// place beside an enemy.
#include "rules/jungle/table/map.h"

enum { HAIR = INCH / 20, BACK_STEP = INCH / 5 };

typedef struct Asked {
    const Skirmish *skirmish;
    const Rush *rush;
} Asked;

// A rush under way. Figures are moved on the table as it goes.
typedef struct Onset {
    const Skirmish *skirmish;
    const Rush *rush;
    int side;
    Length bonus; // for heading with a massed charge
    Figures near;
    uint64_t kinds;
} Onset;

static Length reach_of(const Onset *onset, int figure) {
    const Skirmish *skirmish = onset->skirmish;
    const Role *role = &skirmish->roles[figure];
    if (onset->rush->shifting) {
        return skirmish->rules->melee.shift;
    }
    return jungle_charge_length(skirmish, figure) +
           (!role->character || role->nco ? onset->bonus : 0);
}

static void begin_onset(Onset *onset, const Skirmish *skirmish, const Rush *rush) {
    const Values *rules = skirmish->rules;
    onset->skirmish = skirmish;
    onset->rush = rush;
    onset->side = band_side(skirmish, &rush->chargers);
    onset->kinds = 0;
    onset->bonus = 0;
    if (rush->surging &&
        map_heads_with_the_mass(skirmish, onset->side,
                                bearing_between(map_centre(skirmish, &rush->chargers),
                                                map_centre(skirmish, &rush->targets)))) {
        onset->bonus = rules->massed_charge.move - rules->movement.group;
    }
    Box box =
        box_joined(map_box_of(skirmish, &rush->chargers), map_box_of(skirmish, &rush->targets));
    box = rush->joiners.count > 0 ? box_joined(box, map_box_of(skirmish, &rush->joiners)) : box;
    map_figures_in(skirmish, box_grown(box, 2 * rules->figures.contact), &onset->near);
}

// Whether he can stand at `to`, and get there without passing through a base.
static bool way_is_clear(const Onset *onset, int figure, Point to) {
    Point from = map_at(onset->skirmish, figure);
    Length base = onset->skirmish->rules->figures.base;
    Box swept = box_grown(box_of(from, to), base);
    EACH (other, onset->near) {
        Point at = map_at(onset->skirmish, *other);
        if (*other != figure && box_holds(swept, at) &&
            (points_within(at, to, base - 1) ||
             points_within(at, segment_nearest_point(from, to, at), base / 2))) {
            return false;
        }
    }
    return true;
}

// A straight run, which ends at the first obstacle.
static Walk run_toward(const Onset *onset, Point from, Point to) {
    const Mover *mover = onset->skirmish->setting->movers[onset->side];
    Walk walk = walk_straight(mover, from, to);
    const Crossing *obstacle = map_obstacle(&walk);
    if (obstacle) {
        Length short_of_it = max_int(0, obstacle->along - onset->skirmish->rules->figures.base / 4);
        return walk_straight(mover, from, point_along(from, to, short_of_it));
    }
    return walk;
}

static bool is_affordable(const Onset *onset, const Walk *walk) {
    int ground = map_worst_kind(onset->skirmish, onset->side, walk->kinds);
    return ground == NONE || move_cost(onset->skirmish, onset->side, ground) <= onset->rush->points;
}

static int count_mob(const Onset *onset, int enemy) {
    const Skirmish *skirmish = onset->skirmish;
    int mob = 0;
    EACH (other, onset->near) {
        mob += skirmish->roles[*other].side == onset->side &&
               points_within(map_at(skirmish, *other), map_at(skirmish, enemy),
                             skirmish->rules->figures.contact);
    }
    return mob;
}

// Straight at him if there is room, and otherwise further round.
static bool find_place_beside(const Onset *onset, int figure, int enemy, Walk *walk) {
    static const int angles[] = {0, 30, -30, 60, -60, 90, -90};
    const struct FigureValues *sizes = &onset->skirmish->rules->figures;
    Point from = map_at(onset->skirmish, figure);
    Point mark = map_at(onset->skirmish, enemy);
    Length reach = reach_of(onset, figure);
    Length beside = (sizes->base + 3 * sizes->contact) / 4;
    Bearing back = bearing_between(mark, from);
    for (int i = 0; i < COUNT_OF(angles); i++) {
        Point to = i == 0 ? point_along(mark, from, beside)
                          : point_on_bearing(mark, back + angles[i], beside);
        to = points_within(from, to, reach) ? to : point_along(from, to, reach);
        if (!points_within(to, mark, sizes->contact) || !way_is_clear(onset, figure, to)) {
            continue;
        }
        *walk = run_toward(onset, from, to);
        if (points_within(walk->end, mark, sizes->contact) && is_affordable(onset, walk) &&
            (point_equal(walk->end, to) || way_is_clear(onset, figure, walk->end))) {
            return true;
        }
    }
    return false;
}

// The enemy with the fewest on him already, and of those the nearest; or NONE.
static int find_opponent(const Onset *onset, int figure, Walk *walk) {
    const Skirmish *skirmish = onset->skirmish;
    const Band *targets = &onset->rush->targets;
    Point from = map_at(skirmish, figure);
    Length reach = reach_of(onset, figure) + skirmish->rules->figures.contact;
    int64_t ranks[MOST_IN_BAND];
    for (int i = 0; i < targets->count; i++) {
        Point at = map_at(skirmish, targets->at[i]);
        int mob = points_within(from, at, reach) ? count_mob(onset, targets->at[i]) : MOST_IN_MOB;
        ranks[i] =
            mob < MOST_IN_MOB ? ((int64_t)mob << 40) + distance_squared(from, at) : INT64_MAX;
    }
    for (;;) {
        int best = NONE;
        for (int i = 0; i < targets->count; i++) {
            best = ranks[i] < (best == NONE ? INT64_MAX : ranks[best]) ? i : best;
        }
        if (best == NONE || find_place_beside(onset, figure, targets->at[best], walk)) {
            return best == NONE ? NONE : targets->at[best];
        }
        ranks[best] = INT64_MAX;
    }
}

static void put(Onset *onset, int figure, const Walk *walk, Point facing) {
    Place *place = map_place(onset->skirmish, figure);
    onset->kinds |= walk->kinds;
    *place = (Place){walk->end, place->at, 0, bearing_between(place->at, facing)};
}

// A normal Move toward the target, which stops clear of contact.
static void fall_short(Onset *onset, int figure) {
    const Skirmish *skirmish = onset->skirmish;
    Point from = map_at(skirmish, figure);
    Point mark =
        map_at(skirmish, map_gap(skirmish, &(Band){1, {figure}}, &onset->rush->targets).other);
    Point centre = map_centre(skirmish, &onset->rush->targets);
    Length length = reach_of(onset, figure) - skirmish->rules->movement.charge;
    mark = point_midway(mark, centre);
    Point to = points_within(from, mark, length) ? mark : point_along(from, mark, length);
    EACH (other, onset->near) {
        if (skirmish->roles[*other].side != onset->side) {
            to = map_stop_short(from, to, map_at(skirmish, *other),
                                skirmish->rules->figures.contact + HAIR);
        }
    }
    Walk walk = run_toward(onset, from, to);
    while (!way_is_clear(onset, figure, walk.end) && !points_within(from, walk.end, BACK_STEP)) {
        walk.end = point_along(walk.end, from, BACK_STEP);
    }
    if (way_is_clear(onset, figure, walk.end) && is_affordable(onset, &walk)) {
        put(onset, figure, &walk, mark);
    }
}

// Takes the one who is nearest to the targets out of those who are waiting.
static int take_nearest(const Onset *onset, Band *waiting) {
    int nearest = map_gap(onset->skirmish, waiting, &onset->rush->targets).own;
    EACH (figure, *waiting) {
        if (*figure == nearest) {
            *figure = waiting->at[--waiting->count];
        }
    }
    return nearest;
}

static Band free_to_go(const Skirmish *skirmish, const Rush *rush) {
    Band waiting = {0};
    for (int i = 0; i < rush->chargers.count + rush->joiners.count; i++) {
        int figure = i < rush->chargers.count ? rush->chargers.at[i]
                                              : rush->joiners.at[i - rush->chargers.count];
        if (!map_is_in_contact(skirmish, figure)) {
            band_add(&waiting, figure);
        }
    }
    return waiting;
}

static Rushed carry_out(const Skirmish *skirmish, const Rush *rush) {
    Rushed rushed = {NONE, NONE};
    if (rush->targets.count == 0) {
        return rushed;
    }
    Onset onset;
    begin_onset(&onset, skirmish, rush);
    if (rush->surging) {
        rushed.heading = map_compass_point(bearing_between(map_centre(skirmish, &rush->chargers),
                                                           map_centre(skirmish, &rush->targets)));
    }
    for (Band waiting = free_to_go(skirmish, rush); waiting.count > 0;) {
        int figure = take_nearest(&onset, &waiting);
        Walk walk;
        int enemy = find_opponent(&onset, figure, &walk);
        if (enemy == NONE) {
            if (!rush->shifting && band_has(&rush->chargers, figure)) {
                fall_short(&onset, figure);
            }
            continue;
        }
        const Place *struck = map_place(skirmish, enemy);
        if (!point_in_arc(map_at(skirmish, figure), struck->at, struck->facing,
                          skirmish->rules->melee.front) &&
            !rush->shifting && !band_has(&rushed.flanked, enemy)) {
            band_add(&rushed.flanked, enemy);
        }
        put(&onset, figure, &walk, struck->at);
        band_add(&rushed.reached, figure);
    }
    rushed.ground = map_worst_kind(skirmish, onset.side, onset.kinds);
    return rushed;
}

// Charging

typedef struct Worst {
    int ground;
} Worst;

static void measure_ground(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    Onset onset;
    begin_onset(&onset, skirmish, asked->rush);
    EACH (figure, asked->rush->chargers) {
        if (!map_is_in_contact(skirmish, *figure)) {
            Point from = map_at(skirmish, *figure);
            Gap gap = map_gap(skirmish, &(Band){1, {*figure}}, &asked->rush->targets);
            Length length =
                min_int(gap.length - skirmish->rules->figures.contact, reach_of(&onset, *figure));
            onset.kinds |= (uint64_t)1 << map_kind_at(skirmish, from);
            onset.kinds |=
                run_toward(&onset, from, point_along(from, map_at(skirmish, gap.other), length))
                    .kinds;
        }
    }
    ((Worst *)answer)->ground = map_worst_kind(skirmish, onset.side, onset.kinds);
}

static void word_ground(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Without measuring, what is the worst ground on the way from ");
    map_word_figures(asked->skirmish, &asked->rush->chargers, out);
    text_add(out, " to ");
    map_word_figures(asked->skirmish, &asked->rush->targets, out);
    text_add(out, "?");
}

static const Field worst_fields[] = {
    FIELD(Worst, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the dearest; none if they are all in contact already"),
};
static const Question charge_ground = {"charge ground", RECORD_OF(Worst, worst_fields), word_ground,
                                       measure_ground};

int jungle_ask_charge_ground(const Skirmish *skirmish, const Rush *rush) {
    Worst answer = {0};
    table_ask(skirmish->play, &charge_ground, &(Asked){skirmish, rush}, &answer);
    return answer.ground;
}

static void measure_charge(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    *(Rushed *)answer = carry_out(asked->skirmish, asked->rush);
}

static void word_charge(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    const Rush *rush = asked->rush;
    const Values *rules = skirmish->rules;
    int last = rush->chargers.at[rush->chargers.count - 1];
    Length first_reach = jungle_charge_length(skirmish, rush->chargers.at[0]);
    text_add(out, "Charge with ");
    map_word_figures(skirmish, &rush->chargers, out);
    text_add(out, "%s, the nearest first, up to %s",
             rush->joiners.count > 0 ? " and any of the same group who can reach" : "",
             spell_length(jungle_charge_length(skirmish, last)).text);
    if (first_reach != jungle_charge_length(skirmish, last)) {
        text_add(out, " (%s, %s)", piece_name(skirmish->game, rush->chargers.at[0]),
                 spell_length(first_reach).text);
    }
    if (rush->surging) {
        text_add(out, ", with %s more for the extras",
                 spell_length(rules->massed_charge.move - rules->movement.group).text);
        map_word_surge(skirmish, band_side(skirmish, &rush->chargers), out);
    }
    text_add(out,
             ". At most %d may mob one; those who cannot reach go %s less. Who gets within %s?",
             MOST_IN_MOB, spell_length(rules->movement.charge).text,
             spell_length(rules->figures.contact).text);
}

static const Field rushed_fields[] = {
    SHORT_LIST_FIELD(Rushed, reached, AS_NAME(SPACE_PIECE), .optional = true,
                     .help = "those who get into contact"),
    SHORT_LIST_FIELD(Rushed, flanked, AS_NAME(SPACE_PIECE), .optional = true,
                     .help = "enemies charged from the side or rear"),
    FIELD(Rushed, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the dearest crossed"),
    FIELD(Rushed, heading, AS_WORD(jungle_compass_words), .optional = true,
          .help = "its direction, in a massed charge"),
};
static const Record rushed_record = RECORD(Rushed, rushed_fields);

Rushed jungle_order_rush(const Skirmish *skirmish, const Rush *rush) {
    static const Question question = {"charge", &rushed_record, word_charge, measure_charge};
    Rushed answer = {0};
    table_ask(skirmish->play, &question, &(Asked){skirmish, rush}, &answer);
    Band all = rush->chargers;
    EACH (joiner, rush->joiners) {
        band_add(&all, *joiner);
    }
    answer.reached = map_figures_among(skirmish, &answer.reached, &all);
    answer.flanked = map_figures_among(skirmish, &answer.flanked, &rush->targets);
    return answer;
}

// Shifting

static Rush shift_of(const Skirmish *skirmish, const Band *band) {
    int side = band_side(skirmish, band);
    Skirmish known = skirmish_known_to(skirmish->play, side);
    Length reach = skirmish->rules->melee.shift + skirmish->rules->figures.contact;
    Figures near;
    map_figures_in(&known, box_grown(map_box_of(skirmish, band), reach), &near);
    Rush rush = {*band, .points = NO_LIMIT, .shifting = true};
    EACH (figure, near) {
        if (skirmish->roles[*figure].side != side) {
            band_add(&rush.targets, *figure);
        }
    }
    return rush;
}

typedef struct Room {
    bool yes;
} Room;

static void measure_room(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    Rush rush = shift_of(asked->skirmish, &asked->rush->chargers);
    Room room = {false};
    if (rush.targets.count > 0) {
        Onset onset;
        begin_onset(&onset, asked->skirmish, &rush);
        Band waiting = free_to_go(asked->skirmish, &rush);
        EACH (figure, waiting) {
            Walk walk;
            room.yes = room.yes || find_opponent(&onset, *figure, &walk) != NONE;
        }
    }
    *(Room *)answer = room;
}

static void word_room(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Of ");
    map_word_figures(asked->skirmish, &asked->rush->chargers, out);
    text_add(out, ", could anyone who is not in contact get into it by moving %s?",
             spell_length(asked->skirmish->rules->melee.shift).text);
}

static const Field room_fields[] = {FIELD(Room, yes, AS_BOOL, .help = "someone could")};
static const Question room_to_shift = {"room to shift", RECORD_OF(Room, room_fields), word_room,
                                       measure_room};

bool jungle_ask_can_shift(const Skirmish *skirmish, const Band *band) {
    Room answer = {0};
    table_ask(skirmish->play, &room_to_shift, &(Asked){skirmish, &(Rush){*band}}, &answer);
    return answer.yes;
}

static void measure_shift(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    Rush rush = shift_of(asked->skirmish, &asked->rush->chargers);
    *(Rushed *)answer = (Rushed){.reached = carry_out(asked->skirmish, &rush).reached};
}

static void word_shift(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Shift any of ");
    map_word_figures(asked->skirmish, &asked->rush->chargers, out);
    text_add(out, " up to %s into fresh contact. Who gets there?",
             spell_length(asked->skirmish->rules->melee.shift).text);
}

Band jungle_order_shift(const Skirmish *skirmish, const Band *band) {
    static const Record reached_only = {sizeof(Rushed), rushed_fields, 1};
    static const Question question = {"shift", &reached_only, word_shift, measure_shift};
    Rushed answer = {0};
    table_ask(skirmish->play, &question, &(Asked){skirmish, &(Rush){*band}}, &answer);
    return map_figures_among(skirmish, &answer.reached, band);
}
