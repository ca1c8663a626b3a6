// Orders to the table: putting figures on it, moving them, and taking them off.
#include "rules/sangin/questions.h"

enum { SHORTEST_RETIREMENT = 2 * INCH };

typedef struct Order {
    const Skirmish *sk;
    int figure;
    const Move *move;
    Length reach;
} Order;

typedef struct Exit {
    bool left;
} Exit;
static const Field exit_fields[] = {FIELD(Exit, left, AS_BOOL, .help = "he went over the edge")};
static const Record exit_record = RECORD(Exit, exit_fields);

static void put(const Skirmish *sk, int figure, Point at, int storey) {
    Place *place = place_of(sk->play, figure);
    *place = (Place){at, place->at, storey};
}

// Moving

static bool is_homeward(const Move *move) {
    return move->action->option == HEADING_HOME && move->action->verb != VERB_CROSS;
}

static void measure_move(Play *play, const void *asked, void *answer) {
    (void)play;
    const Order *order = asked;
    Leg leg = sangin_foresee(order->sk, order->move);
    put(order->sk, order->figure, leg.end, leg.storey);
    if (order->move->casualty != NONE) {
        put(order->sk, order->move->casualty, leg.end, leg.storey);
    }
    if (answer) {
        ((Exit *)answer)->left = leg.arrives;
    }
}

static void word_move(const Play *play, const void *asked, Text *out) {
    const Move *move = ((const Order *)asked)->move;
    int verb = move->action->verb;
    text_add(out, "Move %s", piece_name(play->game, move->figure));
    if (move->casualty != NONE) {
        text_add(out, " and %s", piece_name(play->game, move->casualty));
    }
    if (verb == VERB_UP || verb == VERB_DOWN) {
        text_add(out, " %s one storey.", verb == VERB_UP ? "up" : "down");
    } else if (verb == VERB_CROSS) {
        text_add(out, " over the wall.");
    } else {
        text_add(out, " up to %s", spell_length(move->stride).text);
        if (move->action->feature != NONE) {
            text_add(out, " toward %s", feature_name(play->game, move->action->feature));
        } else if (move->action->target != move->casualty) {
            text_add(out, " toward %s", piece_name(play->game, move->action->target));
        }
        text_add(out, ", stopping at any wall.%s",
                 is_homeward(move) ? " Did he reach his own edge?" : "");
    }
}

static const Question moving = {"move", NULL, word_move, measure_move};
static const Question going_home = {"go home", &exit_record, word_move, measure_move};

bool sangin_order_move(const Skirmish *sk, const Move *move) {
    Exit exit = {false};
    Order order = {sk, move->figure, move};
    table_ask(sk->play, is_homeward(move) ? &going_home : &moving, &order,
              is_homeward(move) ? &exit : NULL);
    return exit.left;
}

// Flight. A man who flees from upstairs comes down as he goes.

// Whoever last attacked him, or else the nearest enemy, or else the enemy's edge.
static Point threat_to(const Skirmish *sk, int figure) {
    int side = other_side(side_for(sk, figure));
    int threat = sk->figures[figure].threat;
    if (threat == NONE || sk->figures[threat].where != ON_TABLE) {
        threat = NONE;
        for (int enemy = first_of(sk, side); enemy < end_of(sk, side); enemy++) {
            if (is_able(sk, enemy) && (threat == NONE || gap_squared(sk, figure, enemy) <
                                                             gap_squared(sk, figure, threat))) {
                threat = enemy;
            }
        }
    }
    return threat != NONE ? at_of(sk, threat) : home_point(sk, side, at_of(sk, figure));
}

// Returns whether that takes him over the edge.
static bool flee_straight(const Skirmish *sk, int figure, Length reach) {
    const Table *table = &sk->game->table;
    Point from = at_of(sk, figure);
    Point away = point_along(from, threat_to(sk, figure), -reach);
    const Route *route = sangin_route(sk, from, table_clamp(table, away));
    Walk walk = route_advance(sk->setting->mover, route, reach);
    put(sk, figure, walk.end, 0);
    return !table_holds(table, away) && walk.arrived && route->arrives;
}

static void measure_retirement(Play *play, const void *asked, void *answer) {
    const Order *order = asked;
    const Skirmish *sk = order->sk;
    CoverSearch search = {.from = at_of(sk, order->figure),
                          .reach = order->reach,
                          .at_least = SHORTEST_RETIREMENT,
                          .threatened = true,
                          .retiring = true,
                          .threat = threat_to(sk, order->figure)};
    int spot = cover_nearest(sk->setting->mover, &search, NULL);
    if (spot != NONE) {
        put(sk, order->figure, spot_at(&play->game->table, spot)->at, 0);
    }
    ((Exit *)answer)->left = spot == NONE && flee_straight(sk, order->figure, order->reach);
}

static void word_retirement(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out,
             "Move %s to fresh cover up to %s away from the threat, or with none, straight away. "
             "Has he left the table?",
             piece_name(play->game, order->figure), spell_length(order->reach).text);
}

static const Question retiring = {"retire", &exit_record, word_retirement, measure_retirement};

bool sangin_order_retirement(const Skirmish *sk, int figure) {
    Exit exit;
    table_ask(sk->play, &retiring, &(Order){sk, figure, .reach = sk->rules->morale.retire}, &exit);
    return exit.left;
}

static bool is_in_cover(const Skirmish *sk, int figure) {
    const Table *table = &sk->game->table;
    int spot;
    return cover_at(table, sangin_eye(sk, stand_of(sk, figure))).rank > 0 ||
           (spots_near(table, at_of(sk, figure), sk->rules->reach.touch, &spot, 1) > 0 &&
            spot_at(table, spot)->type == SPOT_WALL);
}

static void measure_panic(Play *play, const void *asked, void *answer) {
    (void)play;
    (void)answer;
    const Order *order = asked;
    const Skirmish *sk = order->sk;
    int figure = order->figure;
    int side = side_for(sk, figure);
    int refuge = NONE;
    for (int friend = first_of(sk, side); friend < end_of(sk, side); friend ++) {
        if (friend != figure && is_able(sk, friend) &&
            (refuge == NONE || gap_squared(sk, figure, friend) < gap_squared(sk, figure, refuge)) &&
            is_in_cover(sk, friend)) {
            refuge = friend;
        }
    }
    if (refuge == NONE) {
        flee_straight(sk, figure, order->reach);
        return;
    }
    const Route *route = sangin_route(sk, at_of(sk, figure), at_of(sk, refuge));
    Walk walk =
        route_spend(sk->setting->mover, route, clamp_int(route->cost - INCH, 0, order->reach));
    bool stays = walk.length < INCH &&
                 place_of(sk->play, figure)->storey == place_of(sk->play, refuge)->storey;
    put(sk, figure, stays ? at_of(sk, figure) : walk.end,
        stays ? place_of(sk->play, figure)->storey : 0);
}

static void word_panic(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out,
             "Move %s up to %s toward the nearest friend in cover, or with none, away from the "
             "fight as far as the table's edge.",
             piece_name(play->game, order->figure), spell_length(order->reach).text);
}

static const Question panicking = {"panic", NULL, word_panic, measure_panic};

void sangin_order_panic(const Skirmish *sk, int figure, Length reach) {
    table_ask(sk->play, &panicking, &(Order){sk, figure, .reach = reach}, NULL);
}

// Taking off

static void measure_removal(Play *play, const void *asked, void *answer) {
    (void)answer;
    *place_of(play, ((const Order *)asked)->figure) = OFF_TABLE;
}

static void word_removal(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out, "Take %s%s off the table.",
             is_figure(order->sk, order->figure) ? "" : "the aiming mark for ",
             piece_name(play->game, order->figure));
}

static const Question removing = {"remove", NULL, word_removal, measure_removal};

void sangin_order_removal(const Skirmish *sk, int piece) {
    table_ask(sk->play, &removing, &(Order){sk, piece}, NULL);
}
