// Moving a band as one. Each figure is given a place to make for, and walks toward it in a straight
// line. If that would break the chain, the band keeps its shape, and then tries going less far.
#include "rules/jungle/table/map.h"

enum { HAIR = INCH / 20, BACK_STEP = INCH / 5, TRIES = 4 };

typedef struct Column {
    const Skirmish *skirmish;
    const March *march;
    int side;
    Band movers; // the foremost first
    Point centre, aim;
    Bearing bearing;
    Length length; // that any figure may go
    Figures others;
    const Track *track;
    Point goals[MOST_IN_BAND], ends[MOST_IN_BAND]; // for each mover
    uint64_t kinds;
} Column;

static Point aim_of(const Column *column) {
    const Skirmish *skirmish = column->skirmish;
    const Action *way = column->march->way;
    Point centre = column->centre;
    if (way->option != NONE) {
        return point_on_bearing(centre, way->option * 45, 40 * INCH);
    }
    if (way->feature != NONE) {
        const Feature *feature = &skirmish->game->table.features.at[way->feature];
        bool is_long =
            !feature->closed || feature->look == LOOK_ROAD || feature->look == LOOK_WATER;
        return is_long ? feature_nearest_on_boundary(feature, centre) : feature->centre;
    }
    Skirmish known = skirmish_known_to(skirmish->play, column->side);
    if (way->target != NONE) {
        Band other = jungle_band(&known, way->target);
        return map_centre(skirmish, &other);
    }
    if (way->to.x != NONE) {
        return way->to;
    }
    int enemy = map_nearest_enemy(&known, column->side, centre);
    return enemy == NONE ? centre : point_along(centre, map_at(skirmish, enemy), -40 * INCH);
}

// Puts the movers in order of their keys, the greatest first.
static void sort_movers(Band *movers, int64_t *keys) {
    for (int i = 1; i < movers->count; i++) {
        int mover = movers->at[i];
        int64_t key = keys[i];
        int place = i;
        for (; place > 0 && keys[place - 1] < key; place--) {
            movers->at[place] = movers->at[place - 1];
            keys[place] = keys[place - 1];
        }
        movers->at[place] = mover;
        keys[place] = key;
    }
}

// Where each makes for

static void aim_in_formation(Column *column, int formation, Length advance) {
    const Skirmish *skirmish = column->skirmish;
    int count = column->movers.count;
    Point centre = column->centre;
    Point ahead = point_on_bearing(centre, column->bearing, 10 * INCH);
    Point middle =
        point_along(centre, column->aim, min_int(advance, distance_between(centre, column->aim)));
    int64_t keys[MOST_IN_BAND];
    for (int i = 0; i < count; i++) {
        Point at = map_at(skirmish, column->movers.at[i]);
        bool is_abreast = formation == IN_LINE || formation == IN_RANKS;
        keys[i] = is_abreast ? side_of(centre, ahead, at) : progress_of(centre, ahead, at);
    }
    sort_movers(&column->movers, keys);
    Length spacing = map_spacing(skirmish->rules);
    for (int i = 0; i < count; i++) {
        Point at = map_at(skirmish, column->movers.at[i]);
        Length offset = spacing * (count - 1 - 2 * i) / 2;
        if (formation == IN_LINE) {
            column->goals[i] = point_offset(middle, column->bearing, 0, offset);
        } else if (formation == IN_FILE) {
            column->goals[i] = point_offset(middle, column->bearing, offset, 0);
        } else if (formation == IN_RANKS) {
            column->goals[i] =
                point_offset(middle, column->bearing, i % 2 ? -spacing : 0, offset / 2);
        } else {
            column->goals[i] = (Point){at.x + middle.x - centre.x, at.y + middle.y - centre.y};
        }
    }
}

// The ground under the middle of the trail, which a stream may cross.
static uint64_t kinds_along_track(const Column *column, Length one, Length other) {
    const Track *track = column->track;
    const Table *table = &column->skirmish->game->table;
    const Mover *mover = column->skirmish->setting->movers[column->side];
    Length end = max_int(one, other);
    Point from = table_clamp(table, map_point_on_track(track, min_int(one, other)));
    uint64_t kinds = 0;
    for (int i = 1; i < track->points.count && track->along[i - 1] < end; i++) {
        if (track->along[i] > min_int(one, other)) {
            Point to = track->along[i] < end ? track->points.at[i] : map_point_on_track(track, end);
            to = table_clamp(table, to);
            Walk walk = walk_straight(mover, from, to);
            kinds |= walk.blocked ? UINT64_MAX : walk.kinds;
            from = to;
        }
    }
    return kinds;
}

// Returns false if something impassable lies across the trail.
static bool aim_along_track(Column *column, Length advance) {
    const Track *track = column->track;
    Length goal = map_along_track(track, column->aim);
    int onward = goal >= map_along_track(track, column->centre) ? 1 : -1;
    int count = column->movers.count;
    int64_t keys[MOST_IN_BAND] = {0};
    for (int i = 0; i < count; i++) {
        keys[i] = onward * map_along_track(track, map_at(column->skirmish, column->movers.at[i]));
    }
    sort_movers(&column->movers, keys);
    Length head = min_int((Length)keys[0] + advance, max_int(onward * goal, (Length)keys[0]));
    Length next = head;
    for (int i = 0; i < count; i++) {
        next = min_int(next, (Length)keys[i] + advance);
        column->goals[i] = map_point_on_track(track, onward * next);
        next -= map_spacing(column->skirmish->rules);
    }
    column->bearing =
        bearing_between(map_point_on_track(track, onward * (head - INCH)), column->goals[0]);
    column->kinds = kinds_along_track(column, onward * (Length)keys[count - 1], onward * head);
    return column->kinds != UINT64_MAX;
}

// Walking

// A Move ends on coming into contact. Those who run stop just short of it.
static Point halt_at_enemies(const Column *column, Point from, Point to) {
    const Skirmish *skirmish = column->skirmish;
    Length contact = skirmish->rules->figures.contact;
    Length reach = column->march->running ? contact + HAIR : contact - HAIR;
    EACH (other, column->others) {
        if (skirmish->roles[*other].side != column->side) {
            to = map_stop_short(from, to, map_at(skirmish, *other), reach);
        }
    }
    return to;
}

static bool is_free(const Column *column, int placed, Point at) {
    Length base = column->skirmish->rules->figures.base - 1;
    for (int i = 0; i < placed; i++) {
        if (points_within(at, column->ends[i], base)) {
            return false;
        }
    }
    EACH (other, column->others) {
        if (points_within(at, map_at(column->skirmish, *other), base)) {
            return false;
        }
    }
    return true;
}

static bool is_on_track(const Column *column, Point at) {
    const Table *table = &column->skirmish->game->table;
    return table_holds(table, at) && table_footing_at(table, at).feature == column->track->feature;
}

// On a trail, a figure whose place is taken walks beside it if there is room.
static Point step_aside(const Column *column, int index, Point to) {
    Length aside = column->skirmish->rules->figures.base + HAIR;
    for (int hand = 0; hand < 3; hand++) {
        Point beside =
            hand == 0 ? to : point_offset(to, column->bearing, 0, hand == 1 ? aside : -aside);
        if (is_free(column, index, beside) && (hand == 0 || is_on_track(column, beside))) {
            return beside;
        }
    }
    return to;
}

// Returns false if a friend has taken his place, and left him nowhere to stand.
static bool walk_figure(Column *column, int index, bool by_track) {
    const Skirmish *skirmish = column->skirmish;
    const Mover *mover = skirmish->setting->movers[column->side];
    Point from = map_at(skirmish, column->movers.at[index]);
    Point to = table_clamp(&skirmish->game->table, column->goals[index]);
    to = by_track ? step_aside(column, index, to) : to;
    to = points_within(from, to, column->length) ? to : point_along(from, to, column->length);
    to = halt_at_enemies(column, from, to);
    for (;;) {
        while (!is_free(column, index, to) && !point_equal(to, from)) {
            to = points_within(from, to, BACK_STEP) ? from : point_along(to, from, BACK_STEP);
        }
        if (point_equal(to, from) ||
            (by_track && is_on_track(column, from) && is_on_track(column, to))) {
            break;
        }
        Walk walk = walk_straight(mover, from, to);
        if (point_equal(walk.end, to) || is_free(column, index, walk.end)) {
            to = walk.end;
            column->kinds |= walk.kinds;
            break;
        }
        to = points_within(from, walk.end, BACK_STEP) ? from
                                                      : point_along(walk.end, from, BACK_STEP);
    }
    column->ends[index] = to;
    for (int i = 0; i < index && point_equal(to, from); i++) {
        if (points_within(to, column->ends[i], skirmish->rules->figures.base * 3 / 4)) {
            return false;
        }
    }
    return true;
}

static bool try_march(Column *column, int formation, Length advance, int chains) {
    column->kinds = 0;
    if (formation != BY_TRAIL) {
        aim_in_formation(column, formation, advance);
    } else if (!aim_along_track(column, advance)) {
        return false;
    }
    bool anyone_moves = false;
    for (int i = 0; i < column->movers.count; i++) {
        if (!walk_figure(column, i, formation == BY_TRAIL)) {
            return false;
        }
        anyone_moves |=
            !point_equal(column->ends[i], map_at(column->skirmish, column->movers.at[i]));
    }
    Length link = column->skirmish->rules->figures.chain;
    return anyone_moves && map_count_chains(column->ends, column->movers.count, link) <= chains;
}

static bool find_march(Column *column) {
    const Skirmish *skirmish = column->skirmish;
    const Action *way = column->march->way;
    Point starts[MOST_IN_BAND];
    for (int i = 0; i < column->movers.count; i++) {
        starts[i] = map_at(skirmish, column->movers.at[i]);
    }
    int chains = map_count_chains(starts, column->movers.count, skirmish->rules->figures.chain);
    Length whole = way->amount != NONE ? min_int(way->amount, column->length) : column->length;
    int formation = way->manner == BACKWARD ? NONE : way->manner;
    column->track = formation == BY_TRAIL ? map_nearest_track(skirmish, column->centre) : NULL;
    for (int i = 0; i < TRIES; i++) {
        Length advance = whole * (TRIES - i) / TRIES;
        if (try_march(column, formation, advance, chains) ||
            (formation != NONE && formation != BY_TRAIL &&
             try_march(column, NONE, advance, chains))) {
            return true;
        }
    }
    return false;
}

// Sets out who may move, and who else is near enough to be in their way.
static void form_column(Column *column) {
    const Skirmish *skirmish = column->skirmish;
    const March *march = column->march;
    column->movers.count = 0;
    EACH (member, march->band) {
        if (march->running || !map_is_in_contact(skirmish, *member)) {
            band_add(&column->movers, *member);
        }
    }
    if (column->movers.count == 0) {
        return;
    }
    column->centre = map_centre(skirmish, &column->movers);
    column->aim = aim_of(column);
    column->bearing = point_equal(column->centre, column->aim)
                          ? map_place(skirmish, column->movers.at[0])->facing
                          : bearing_between(column->centre, column->aim);
    bool surges =
        march->surge != NONE && map_heads_with_the_mass(skirmish, column->side, column->bearing);
    column->length = surges ? march->surge : march->length;

    Length margin = column->length + skirmish->rules->figures.contact + HAIR;
    Figures *others = &column->others;
    map_figures_in(skirmish, box_grown(map_box_of(skirmish, &column->movers), margin), others);
    for (int i = others->count - 1; i >= 0; i--) {
        if (band_has(&column->movers, others->at[i])) {
            others->at[i] = others->at[--others->count];
        }
    }
}

// Toward the known enemy who is nearest at the end, if he was beyond a group's own reach at first.
static bool is_toward_enemy(const Column *column) {
    Skirmish known = skirmish_known_to(column->skirmish->play, column->side);
    Point end = {0, 0};
    for (int i = 0; i < column->movers.count; i++) {
        end = point_between(end, column->ends[i], 1, i + 1);
    }
    int enemy = map_nearest_enemy(&known, column->side, end);
    if (enemy == NONE) {
        return false;
    }
    Point at = map_at(&known, enemy);
    Length gained = distance_between(column->centre, at) - distance_between(end, at);
    Band enemies = jungle_band(&known, enemy);
    return gained > known.rules->movement.toward &&
           map_gap(&known, &column->march->band, &enemies).length > known.rules->leadership.advance;
}

static bool ends_in_contact(const Column *column) {
    const Skirmish *skirmish = column->skirmish;
    EACH (other, column->others) {
        for (int i = 0; i < column->movers.count && skirmish->roles[*other].side != column->side;
             i++) {
            if (points_within(column->ends[i], map_at(skirmish, *other),
                              skirmish->rules->figures.contact)) {
                return true;
            }
        }
    }
    return false;
}

MarchPlan map_plan_march(const Skirmish *skirmish, const March *march) {
    Column column;
    column.skirmish = skirmish;
    column.march = march;
    column.side = band_side(skirmish, &march->band);
    form_column(&column);
    MarchPlan plan = {{NONE, NONE, .contact = column.movers.count == 0}};
    if (column.movers.count == 0 || !find_march(&column)) {
        return plan;
    }
    for (int i = 0; i < march->band.count; i++) {
        plan.ends[i] = map_at(skirmish, march->band.at[i]);
        for (int mover = 0; mover < column.movers.count; mover++) {
            plan.ends[i] =
                column.movers.at[mover] == march->band.at[i] ? column.ends[mover] : plan.ends[i];
        }
    }
    int ground = map_worst_kind(skirmish, column.side, column.kinds);
    plan.bearing = column.bearing;
    plan.marched = (Marched){
        .ground = ground != NONE ? ground : map_kind_at(skirmish, column.ends[0]),
        .heading = march->surge != NONE ? map_compass_point(column.bearing) : NONE,
        .toward = is_toward_enemy(&column),
        .contact = ends_in_contact(&column),
        .split = column.movers.count < march->band.count,
    };
    return plan;
}

// The questions

typedef struct Asked {
    const Skirmish *skirmish;
    const March *march;
    bool for_real;
} Asked;

static void measure_march(Play *play, const void *question, void *answer) {
    const Asked *asked = question;
    const March *march = asked->march;
    MarchPlan plan = map_plan_march(asked->skirmish, march);
    for (int i = 0; i < march->band.count && asked->for_real && plan.marched.ground != NONE; i++) {
        Place *place = place_of(play, march->band.at[i]);
        if (!plan.marched.split || !point_equal(place->at, plan.ends[i])) {
            *place = (Place){plan.ends[i], place->at, 0,
                             march->way->manner == BACKWARD ? place->facing : plan.bearing};
        }
    }
    *(Marched *)answer = plan.marched;
}

static void word_march(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    const March *march = asked->march;
    text_add(out, asked->for_real ? "Move " : "Before anything moves, pick the way for ");
    map_word_figures(asked->skirmish, &march->band, out);
    if (march->surge != NONE) {
        text_add(out, " up to %s", spell_length(march->surge).text);
        map_word_surge(asked->skirmish, band_side(asked->skirmish, &march->band), out);
        text_add(out, ", or else");
    }
    text_add(out, " up to %s, keeping the chain%s. What is the worst ground on the way?",
             spell_length(march->length).text,
             march->running ? " and keeping clear of the enemy" : "; those in contact stay");
}

static const Field marched_fields[] = {
    FIELD(Marched, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the dearest that any figure is in or crosses; none if nobody can move"),
    FIELD(Marched, toward, AS_BOOL, .help = "it is toward an enemy who is not close by"),
    FIELD(Marched, contact, AS_BOOL, .help = "it ends in contact"),
    FIELD(Marched, split, AS_BOOL, .help = "figures in contact are left behind"),
    FIELD(Marched, heading, AS_WORD(jungle_compass_words), .optional = true,
          .help = "its direction, in a massed charge"),
};
static const Record marched_record = RECORD(Marched, marched_fields);

Marched jungle_ask_march(const Skirmish *skirmish, const March *march) {
    static const Question question = {"way", &marched_record, word_march, measure_march};
    Marched answer = {0};
    table_ask(skirmish->play, &question, &(Asked){skirmish, march, false}, &answer);
    return answer;
}

Marched jungle_order_march(const Skirmish *skirmish, const March *march) {
    static const Question question = {"march", &marched_record, word_march, measure_march};
    Marched answer = {0};
    table_ask(skirmish->play, &question, &(Asked){skirmish, march, true}, &answer);
    return answer;
}
