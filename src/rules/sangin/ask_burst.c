// Questions about where a blast falls, and whom it catches.
#include "rules/sangin/questions.h"

typedef struct Asked {
    const Skirmish *sk;
    const Burst *burst;
    int piece;
    const Action *call;
} Asked;

static int degrees_off(const Skirmish *sk, Scatter scatter) {
    int directions = sk->rules->scatter.directions;
    return scatter.direction % directions * 360 / directions;
}

// A stray grenade stays on its target's storey while it is over his building. Otherwise it comes
// down on the first thing in its way, as does all that is fired from off the table.
static Place landing_of(const Skirmish *sk, const Burst *burst) {
    const Table *table = &sk->game->table;
    const Place *aim = place_of(sk->play, burst->aim);
    bool from_table = is_figure(sk, burst->by);
    Point from = from_table ? at_of(sk, burst->by)
                            : home_point(sk, piece_side(sk->game, burst->by), aim->at);
    Point at = aim->at;
    if (burst->scatter.inches > 0) {
        Bearing bearing = (bearing_between(from, at) + degrees_off(sk, burst->scatter)) % 360;
        at = point_on_bearing(at, bearing, min_int(burst->scatter.inches, 600) * INCH);
    }
    if (!table_holds(table, at)) {
        return (Place){at, aim->at};
    }
    bool stays = from_table &&
                 table_footing_at(table, at).building == table_footing_at(table, aim->at).building;
    return (Place){at, aim->at, stays ? aim->storey : table_top_level(table, at)};
}

static void measure_caught(Play *play, const void *question, void *answer) {
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    const Table *table = &play->game->table;
    Place landing = landing_of(sk, asked->burst);
    Point on_table = table_clamp(table, landing.at);
    Eye centre = eye_at(table, on_table, landing.storey, EYE_PRONE);
    Caught *caught = answer;
    caught->kill.count = caught->damage.count = caught->walled.count = 0;
    for (int i = 0; i < sk->setting->figures; i++) {
        if (!can_be_hurt(sk, i)) {
            continue;
        }
        int64_t rise = (int64_t)(place_of(play, i)->storey - landing.storey) * STOREY_HEIGHT;
        Length distance =
            (Length)root_rounded_up(distance_squared(landing.at, at_of(sk, i)) + rise * rise);
        Zone zone = sangin_zone_at(asked->burst->blast, distance);
        if (zone == ZONE_OUTSIDE) {
            continue;
        }
        Figures *list = zone == ZONE_KILL ? &caught->kill : &caught->damage;
        list->at[list->count++] = i;
        if (wall_between(table, centre, sangin_eye(sk, stand_of(sk, i))) != NONE) {
            caught->walled.at[caught->walled.count++] = i;
        }
    }
    *place_of(play, sk->setting->burst) = (Place){on_table, on_table, landing.storey};
}

static void word_caught(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    const Burst *burst = asked->burst;
    const char *aim =
        is_figure(asked->sk, burst->aim) ? piece_name(play->game, burst->aim) : "the aiming mark";
    if (burst->scatter.inches > 0) {
        text_add(out, "It bursts %d\" from %s, %d degrees clockwise from straight on.",
                 burst->scatter.inches, aim, degrees_off(asked->sk, burst->scatter));
    } else {
        text_add(out, "It bursts on %s.", aim);
    }
    text_add(out,
             " Who is within %s (kill), who else is within %s (damage), and which of them have a "
             "wall in between (walled)?",
             spell_length(burst->blast->zones[ZONE_KILL].across / 2).text,
             spell_length(burst->blast->zones[ZONE_DAMAGE].across / 2).text);
}

static const Field caught_fields[] = {
    FIGURES_FIELD(Caught, kill, "figures in the kill zone"),
    FIGURES_FIELD(Caught, damage, "the others in the damage zone"),
    FIGURES_FIELD(Caught, walled, "those of them with a wall in between"),
};
static const Question catching = {"burst", RECORD_OF(Caught, caught_fields), word_caught,
                                  measure_caught};

void sangin_ask_caught(const Skirmish *sk, const Burst *burst, Caught *caught) {
    table_ask(sk->play, &catching, &(Asked){sk, burst}, caught);
    sangin_tidy(sk, &caught->kill);
    sangin_tidy(sk, &caught->damage);
}

// The aiming mark of some support

static void measure_aim(Play *play, const void *question, void *answer) {
    (void)answer;
    const Asked *asked = question;
    const Action *call = asked->call;
    Point at = call->target != NONE    ? at_of(asked->sk, call->target)
               : call->feature != NONE ? feature_of(asked->sk, call->feature)->centre
                                       : call->to;
    at = table_clamp(&play->game->table, at);
    *place_of(play, asked->piece) = (Place){at, at};
}

static void word_aim(const Play *play, const void *question, Text *out) {
    text_add(out, "Mark the place on which %s was called.",
             piece_name(play->game, ((const Asked *)question)->piece));
}

static const Question aiming = {"aim", NULL, word_aim, measure_aim};

void sangin_order_aim(const Skirmish *sk, int piece, const Action *call) {
    table_ask(sk->play, &aiming, &(Asked){sk, .piece = piece, .call = call}, NULL);
}
