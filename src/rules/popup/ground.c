#include "rules/popup/ground.h"

#include "game/table_source.h"
#include "rules/popup/memo.h"

enum { STEP_INSIDE = INCH / 2, STEP_OUTSIDE = INCH / 4 };

typedef struct Order {
    const Raid *raid;
    Command command;
    const Action *move;
    int site, other;
    bool entered;
    Length reach;
} Order;

static const Feature *feature_of(const Raid *raid, int index) {
    return &raid->game->table.features.at[index];
}

static Edge home_edge(const Raid *raid) {
    return (Edge)raid->game->sides[RAIDERS].edge;
}

static void put(const Order *order, Point from, Point at) {
    EACH (squad, order->command) {
        *place_of(order->raid->play, *squad) = (Place){.at = at, .from = from};
    }
}

static const Place *leader_place(const Order *order) {
    return place_of(order->raid->play, order->command.at[0]);
}

// Marching

static Point aim_of(const Raid *raid, const Action *move, Point from) {
    const Table *table = &raid->game->table;
    if (move->feature != NONE) {
        const Feature *feature = feature_of(raid, move->feature);
        return table_clamp(table, feature_nearest_on_boundary(feature, from));
    }
    if (move->option == HEADING_HOME) {
        return table_nearest_on_edge(table, home_edge(raid), from);
    }
    if (move->option != NONE) {
        Length length = move->amount != NONE ? move->amount : raid->rules->movement.move;
        return table_clamp(table,
                           point_on_bearing(from, (move->option - HEADING_NORTH) * 45, length));
    }
    return move->to;
}

// A site that is already near when the move starts stops only a command that heads into it.
static Length stop_at_site(const Raid *raid, int site, bool named, Point from, Point to) {
    const Feature *feature = feature_of(raid, site);
    Length gone = feature_approach(feature, from, to, raid->rules->movement.site_reach);
    if (gone != 0 || named) {
        return gone;
    }
    gone = feature_approach(feature, from, to, 0);
    return gone == 0 ? NONE : gone;
}

static Foresight trace_move(const Raid *raid, const Action *move) {
    Point from = place_of(raid->play, move->actor)->at;
    Point aim = aim_of(raid, move, from);
    Length allowance = max_int(raid->rules->movement.move, move->amount);
    bool arrives = points_within(from, aim, allowance);
    Foresight seen = {{NONE, false}, arrives ? aim : point_along(from, aim, allowance)};

    int leaving = raid->squads[move->actor].inside;
    Box swept = box_grown(box_of(from, seen.stop), raid->rules->movement.site_reach);
    Length first = INT_MAX;
    EACH (site, raid->setting->sites) {
        if (!boxes_meet(feature_of(raid, *site)->box, swept) || *site == leaving) {
            continue;
        }
        Length gone = stop_at_site(raid, *site, *site == move->feature, from, seen.stop);
        if (gone != NONE && (gone < first || (gone == first && *site == move->feature))) {
            first = gone;
            seen.halt.site = *site;
        }
    }
    if (seen.halt.site != NONE) {
        seen.stop = table_clamp(&raid->game->table, point_along(from, seen.stop, first));
    } else if (arrives && move->option == HEADING_HOME) {
        seen.halt.home = true;
    } else if (leaving != NONE && feature_holds(feature_of(raid, leaving), seen.stop)) {
        seen.halt.site = leaving;
    }
    return seen;
}

Foresight popup_foresee(const Raid *raid, const Action *move) {
    MoveKey key = move_key(raid, move);
    struct MeasuredMove *entry = &((Memo *)raid->play->memo)->measured[move_key_index(&key)];
    if (!move_key_claim(&entry->key, &key)) {
        entry->seen = trace_move(raid, move);
    }
    return entry->seen;
}

static void measure_march(Play *play, const void *asked, void *answer) {
    (void)play;
    const Order *order = asked;
    Foresight seen = popup_foresee(order->raid, order->move);
    put(order, leader_place(order)->at, seen.halt.home ? OFF_TABLE.at : seen.stop);
    *(Halt *)answer = seen.halt;
}

static void word_march(const Play *play, const void *asked, Text *out) {
    (void)play;
    const Order *order = asked;
    const struct MovementValues *movement = &order->raid->rules->movement;
    text_add(
        out,
        "Move " COMMAND
        " up to %s, stopping within %s of any new site. At which site is it, or has it got home?",
        NAMES_OF(order->raid, order->command), spell_length(movement->move).text,
        spell_length(movement->site_reach).text);
}

static const Field halt_fields[] = {
    FIELD(Halt, site, AS_NAME(SPACE_TERRAIN), .optional = true, .help = "the site, if any"),
    FIELD(Halt, home, AS_BOOL, .help = "it has left by the home edge"),
};
static const Question march = {"march", RECORD_OF(Halt, halt_fields), word_march, measure_march};

Halt popup_march(Raid *raid, Command command, const Action *move) {
    Halt halt;
    table_ask(raid->play, &march, &(Order){raid, command, .move = move}, &halt);
    return halt;
}

// Entering a site, or stopping at its edge

static Point just_inside(const Feature *site, Point from, Point edge) {
    Point onward = point_along(edge, from, -STEP_INSIDE);
    if (feature_holds(site, onward)) {
        return onward;
    }
    Point inward = point_along(edge, site->centre, STEP_INSIDE);
    return feature_holds(site, inward) ? inward : site->centre;
}

static void measure_closing(Play *play, const void *asked, void *answer) {
    (void)answer;
    const Order *order = asked;
    const Feature *site = feature_of(order->raid, order->site);
    Place place = *leader_place(order);
    Point edge = feature_nearest_on_boundary(site, place.at);
    Point outside = points_within(place.at, edge, STEP_OUTSIDE) ? place.from : place.at;
    Point at = order->entered ? just_inside(site, outside, edge)
                              : point_along(edge, outside, STEP_OUTSIDE);
    put(order, place.from, table_clamp(&play->game->table, at));
}

static void word_closing(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out, "Put " COMMAND " %s %s.", NAMES_OF(order->raid, order->command),
             order->entered ? "just inside" : "at the edge of",
             feature_name(play->game, order->site));
}

static const Question closing = {"close with site", NULL, word_closing, measure_closing};

void popup_close_with_site(Raid *raid, Command command, int site, bool entered) {
    table_ask(raid->play, &closing, &(Order){raid, command, .site = site, .entered = entered},
              NULL);
}

// Falling back

static void measure_falling_back(Play *play, const void *asked, void *answer) {
    (void)answer;
    const Order *order = asked;
    const Table *table = &play->game->table;
    Place place = *leader_place(order);
    Point behind = place.from;
    if (behind.x == NONE || point_equal(behind, place.at)) {
        behind = table_nearest_on_edge(table, home_edge(order->raid), place.at);
    }
    put(order, place.at, table_clamp(table, point_along(place.at, behind, order->reach)));
}

static void word_falling_back(const Play *play, const void *asked, Text *out) {
    (void)play;
    const Order *order = asked;
    text_add(out, "Move " COMMAND " back %s the way they came, but not off the table.",
             NAMES_OF(order->raid, order->command), spell_length(order->reach).text);
}

static const Question falling_back = {"fall back", NULL, word_falling_back, measure_falling_back};

void popup_fall_back(Raid *raid, Command command) {
    Order order = {raid, command, .reach = raid->rules->movement.fall_back};
    table_ask(raid->play, &falling_back, &order, NULL);
}

// Putting one piece with another

static void measure_closing_up(Play *play, const void *asked, void *answer) {
    (void)answer;
    const Order *order = asked;
    const Place *with = place_of(play, order->other);
    put(order, with->from, with->at);
}

static void word_closing_up(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out, "Put " COMMAND " with %s.", NAMES_OF(order->raid, order->command),
             piece_name(play->game, order->other));
}

static const Question closing_up = {"close up", NULL, word_closing_up, measure_closing_up};

void popup_close_up(Raid *raid, int piece, int with) {
    table_ask(raid->play, &closing_up, &(Order){raid, {1, {piece}}, .other = with}, NULL);
}

// Deploying

static void measure_deploying(Play *play, const void *asked, void *answer) {
    (void)answer;
    const Order *order = asked;
    const Table *table = &play->game->table;
    Command command = command_of(order->raid, order->command.at[0]);
    Point at = side_start(&order->raid->plan->sides[RAIDERS].side, table, command.at[0],
                          order->raid->setting->squads);
    EACH (squad, command) {
        Point own = order->raid->plan->sides[RAIDERS].squads.at[*squad].at;
        at = own.x != NONE ? own : at;
    }
    put(order, at, at);
}

static void word_deploying(const Play *play, const void *asked, Text *out) {
    (void)play;
    const Order *order = asked;
    text_add(out, "Put " COMMAND " on the table, where the scenario says.",
             NAMES_OF(order->raid, order->command));
}

static const Question deploying = {"deploy", NULL, word_deploying, measure_deploying};

void popup_deploy(Raid *raid, int squad) {
    table_ask(raid->play, &deploying, &(Order){raid, .command = {1, {squad}}}, NULL);
}

// Nearness

typedef struct Nearness {
    bool near;
} Nearness;

static void measure_nearness(Play *play, const void *asked, void *answer) {
    const Order *order = asked;
    ((Nearness *)answer)->near =
        points_within(leader_place(order)->at, place_of(play, order->other)->at, order->reach);
}

static void word_nearness(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out, "Is " COMMAND " within %s of %s?", NAMES_OF(order->raid, order->command),
             spell_length(order->reach).text, piece_name(play->game, order->other));
}

static const Field nearness_fields[] = {FIELD(Nearness, near, AS_BOOL, .help = "it is")};
static const Question nearness = {"nearness", RECORD_OF(Nearness, nearness_fields), word_nearness,
                                  measure_nearness};

bool popup_are_within(const Raid *raid, int piece, int other, Length reach) {
    Nearness answer;
    table_ask(raid->play, &nearness, &(Order){raid, {1, {piece}}, .other = other, .reach = reach},
              &answer);
    return answer.near;
}
