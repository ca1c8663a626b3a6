#include "rules/popup/table.h"
#include "skirmish/deployment.h"

enum { STEP_INSIDE = INCH / 2, STEP_OUTSIDE = INCH / 4 };

static void put(const Battle *battle, Command command, Point from, Point at) {
    EACH (squad, command) {
        *place_of(battle->play, *squad) = (Place){.at = at, .from = from};
    }
}

// Marching

static Point aim_of(const Battle *battle, const Action *move, Point from) {
    const Table *table = &battle->game->table;
    if (move->feature != NONE) {
        const Feature *feature = feature_of(battle->game, move->feature);
        return table_clamp(table, feature_nearest_on_boundary(feature, from));
    }
    if (move->option == HEADING_HOME) {
        return home_point(battle->game, RAIDERS, from);
    }
    if (move->option != NONE) {
        Length length = move->amount != NONE ? move->amount : battle->rules->movement.move;
        return table_clamp(table, point_on_bearing(from, heading_bearing(move->option), length));
    }
    return move->to;
}

// A site that is already near when the move starts stops only a command that heads into it.
static Length stop_at_site(const Battle *battle, int site, bool named, Point from, Point to) {
    const Feature *feature = feature_of(battle->game, site);
    Length gone = feature_approach(feature, from, to, battle->rules->movement.site_reach);
    if (gone != 0 || named) {
        return gone;
    }
    gone = feature_approach(feature, from, to, 0);
    return gone == 0 ? NONE : gone;
}

static Foresight trace_move(const Battle *battle, const Action *move) {
    Point from = point_of(battle->play, move->actor);
    Point aim = aim_of(battle, move, from);
    Length allowance = max_int(battle->rules->movement.move, move->amount);
    bool arrives = points_within(from, aim, allowance);
    Foresight seen = {{NONE, false}, arrives ? aim : point_along(from, aim, allowance)};

    int leaving = battle->squads[move->actor].inside;
    Box swept = box_grown(box_of(from, seen.stop), battle->rules->movement.site_reach);
    Length first = INT_MAX;
    EACH (site, battle->setting->sites) {
        if (!boxes_meet(feature_of(battle->game, *site)->box, swept) || *site == leaving) {
            continue;
        }
        Length gone = stop_at_site(battle, *site, *site == move->feature, from, seen.stop);
        if (gone != NONE && (gone < first || (gone == first && *site == move->feature))) {
            first = gone;
            seen.arrival.site = *site;
        }
    }
    if (seen.arrival.site != NONE) {
        seen.stop = table_clamp(&battle->game->table, point_along(from, seen.stop, first));
    } else if (arrives && move->option == HEADING_HOME) {
        seen.arrival.home = true;
    } else if (leaving != NONE && feature_holds(feature_of(battle->game, leaving), seen.stop)) {
        seen.arrival.site = leaving;
    }
    return seen;
}

Foresight popup_foresee(const Battle *battle, const Action *move) {
    MemoKey key = move_key(battle, MEMO_MEASURED, move);
    Foresight seen;
    if (!MEMO_RECALL(battle->play, key, &seen)) {
        seen = trace_move(battle, move);
        MEMO_KEEP(battle->play, key, &seen);
    }
    return seen;
}

static const Field arrival_fields[] = {
    FIELD(Arrival, site, AS_NAME(SPACE_TERRAIN), .optional = true, .help = "the site, if any"),
    FIELD(Arrival, home, AS_BOOL, .help = "it has left by the home edge"),
};

static Verdict check_arrival(Play *play, const void *answer) {
    int site = ((const Arrival *)answer)->site;
    INSIST(play, site == NONE || pieces_have(PIECES(battle_of(play).setting->sites), site),
           AGAINST_THE_RULES, "%s is not a site", feature_name(play->game, site));
    return ALLOWED;
}
static const Question marching = {"march", RECORD_OF(Arrival, arrival_fields),
                                  .check = check_arrival};

Arrival popup_march(Battle *battle, Command command, const Action *move) {
    const struct MovementValues *movement = &battle->rules->movement;
    Foresight seen = {0};
    if (play_has_map(battle->play)) {
        seen = popup_foresee(battle, move);
        put(battle, command, point_of(battle->play, command.at[0]),
            seen.arrival.home ? OFF_TABLE.at : seen.stop);
    }
    ASK_TABLE(battle->play, &marching, &seen.arrival,
              "Move " COMMAND " up to %s, stopping within %s of any new site. At which site is it, "
              "or has it got home?",
              NAMES_OF(battle, command), spell_length(movement->move).text,
              spell_length(movement->site_reach).text);
    return seen.arrival;
}

// Orders

void popup_close_with_site(Battle *battle, Command command, int site, bool entered) {
    const Feature *feature = feature_of(battle->game, site);
    if (play_has_map(battle->play)) {
        Place place = *place_of(battle->play, command.at[0]);
        Point edge = feature_nearest_on_boundary(feature, place.at);
        Point outside = points_within(place.at, edge, STEP_OUTSIDE) ? place.from : place.at;
        Point at = entered ? feature_just_inside(feature, outside, edge, STEP_INSIDE)
                           : point_along(edge, outside, STEP_OUTSIDE);
        put(battle, command, place.from, table_clamp(&battle->game->table, at));
    }
    TELL_TABLE(battle->play, "Put " COMMAND " %s %s.", NAMES_OF(battle, command),
               entered ? "just inside" : "at the edge of", feature->name);
}

void popup_fall_back(Battle *battle, Command command) {
    Length length = battle->rules->movement.fall_back;
    if (play_has_map(battle->play)) {
        Place place = *place_of(battle->play, command.at[0]);
        Point behind = place.from.x == NONE || point_equal(place.from, place.at)
                           ? home_point(battle->game, RAIDERS, place.at)
                           : place.from;
        put(battle, command, place.at,
            table_clamp(&battle->game->table, point_along(place.at, behind, length)));
    }
    TELL_TABLE(battle->play, "Move " COMMAND " back %s the way they came, but not off the table.",
               NAMES_OF(battle, command), spell_length(length).text);
}

void popup_deploy(Battle *battle, int squad) {
    const ForcePlan *force = &battle->plan->sides[RAIDERS];
    Command command = command_of(battle, squad);
    Point at = side_start(battle->game, RAIDERS, command.at[0], battle->setting->squads);
    EACH (member, command) {
        at = force->squads.at[*member].at.x != NONE ? force->squads.at[*member].at : at;
    }
    deploy_piece(battle->play, squad, (Place){at, at});
}
