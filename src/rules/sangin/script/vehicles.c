// The scripted player's use of a vehicle: he rides until he is near his goal or the enemy, and then
// gets down and fights on foot.
#include "rules/sangin/script/outlook.h"

enum { NEAR_ENOUGH = 12 * INCH, WORTH_A_RIDE = 24 * INCH, LEAST_GAIN = INCH };
enum { WITHIN_HAIL = 18 * INCH };

bool sangin_carries_casualty(const Battle *battle, int vehicle) {
    PieceList riders;
    sangin_list_riders(battle, vehicle, &riders);
    LIST_KEEP(rider, riders, wound_of(battle, rider) >= WOUND_SERIOUS);
    return riders.count > 0;
}

static Point after_a_drive(const Battle *battle, int vehicle, Point goal) {
    Action drive = action_toward(VERB_DRIVE, NONE, goal);
    Step move = {vehicle, NONE, transport_of(battle, vehicle)->kind->speed, &drive};
    return sangin_foresee(battle, &move).end;
}

static bool has_far_to_go(const Outlook *outlook, int vehicle, Point goal, Length far) {
    const Battle *battle = outlook->battle;
    Point at = point_of(battle->play, vehicle);
    int enemy = map_nearest_enemy(battle->play, outlook->side, at);
    if (repair_of(battle, vehicle) != VEHICLE_RUNS || points_within(at, goal, far) ||
        (enemy != NONE && points_within(at, point_of(battle->play, enemy), NEAR_ENOUGH))) {
        return false;
    }
    return !points_within(after_a_drive(battle, vehicle, goal), at, LEAST_GAIN);
}

// A man who is clearing the way, and whom one more drive would overtake; or NONE.
static int sapper_to_wait_for(const Outlook *outlook, int vehicle, Point goal) {
    const Battle *battle = outlook->battle;
    FOR_SPAN (friend, figures_of(battle, outlook->side)) {
        if (sangin_is_clearing_the_way(outlook, friend) &&
            are_within(battle->play, friend, vehicle, WITHIN_HAIL) &&
            distance_between(after_a_drive(battle, vehicle, goal), goal) <
                distance_between(point_of(battle->play, friend), goal)) {
            return friend;
        }
    }
    return NONE;
}

// The man at the wheel; or with nobody there, the first able rider in the scenario's order.
static int driver_of(const Battle *battle, int vehicle) {
    PieceList riders;
    sangin_list_riders(battle, vehicle, &riders);
    LIST_KEEP(rider, riders, is_able(battle, rider));
    int driver = vehicle_of(battle, vehicle)->driver;
    return driver != NONE || riders.count == 0 ? driver : riders.at[0];
}

// It takes the driver out of the fight, so he goes only alone, and for more than he can do here.
static bool should_drive_home(const Outlook *outlook, int vehicle) {
    const Battle *battle = outlook->battle;
    PieceList riders;
    sangin_list_riders(battle, vehicle, &riders);
    LIST_KEEP(rider, riders, is_able(battle, rider));
    PieceList friends;
    sangin_list_related(battle, outlook->me, ABLE_FRIEND, &friends);
    return mission_can_change(battle, outlook->side) && riders.count == 1 && friends.count > 1 &&
           sangin_carries_casualty(battle, vehicle);
}

static Action drive(const Outlook *outlook, Action action, const char *why) {
    Action kneel = action_of(VERB_KNEEL, NONE);
    if (outlook->self->stance == PRONE && sangin_is_allowed(outlook->battle, kneel)) {
        return BECAUSE(outlook, kneel, "sits up to drive.");
    }
    return sangin_is_allowed(outlook->battle, action) ? BECAUSE(outlook, action, "%s", why)
                                                      : NO_ACTION;
}

Action sangin_plan_ride(const Outlook *outlook, Point goal) {
    const Battle *battle = outlook->battle;
    int vehicle = outlook->self->aboard;
    bool is_driver = driver_of(battle, vehicle) == outlook->me;
    if (repair_of(battle, vehicle) == VEHICLE_RUNS && should_drive_home(outlook, vehicle)) {
        Action home = action_of(VERB_DRIVE, NONE);
        home.option = HEADING_HOME;
        return drive(outlook, home, "drives the wounded home.");
    }
    if (has_far_to_go(outlook, vehicle, goal, NEAR_ENOUGH)) {
        if (!is_driver) {
            return NO_ACTION;
        }
        int sapper = sapper_to_wait_for(outlook, vehicle, goal);
        return sapper != NONE ? BECAUSE(outlook, action_of(VERB_END, NONE),
                                        "waits for %s to clear the way.", name_of(battle, sapper))
                              : drive(outlook, action_toward(VERB_DRIVE, NONE, goal),
                                      "drives on, while the way is open.");
    }
    Action stop = action_of(VERB_STOP, NONE);
    Action dismount = action_of(VERB_DISMOUNT, NONE);
    if (sangin_is_allowed(battle, stop)) {
        return BECAUSE(outlook, stop, "stops, to let his riders down.");
    }
    return sangin_is_allowed(battle, dismount)
               ? BECAUSE(outlook, dismount, "gets down, since %s will take him no further.",
                         name_of(battle, vehicle))
               : NO_ACTION;
}

Action sangin_plan_boarding(const Outlook *outlook, int vehicle, Point goal) {
    Action board = action_on(VERB_BOARD, NONE, vehicle);
    return sangin_is_allowed(outlook->battle, board) &&
                   has_far_to_go(outlook, vehicle, goal, WORTH_A_RIDE)
               ? BECAUSE(outlook, board, "has far to go, and boards %s.",
                         name_of(outlook->battle, vehicle))
               : NO_ACTION;
}

// He lifts the casualty into a vehicle that runs, and then gets in to drive him.
Action sangin_plan_lift(const Outlook *outlook, int casualty) {
    const Battle *battle = outlook->battle;
    FOR_SPAN (vehicle, battle->setting->vehicles) {
        Action action = battle->figures[casualty].aboard == vehicle
                            ? action_on(VERB_BOARD, NONE, vehicle)
                            : lift_action(battle, casualty, vehicle);
        if (repair_of(battle, vehicle) == VEHICLE_RUNS && driver_of(battle, vehicle) == NONE &&
            sangin_is_allowed(battle, action)) {
            return BECAUSE(outlook, action, "will take %s home in %s.", name_of(battle, casualty),
                           name_of(battle, vehicle));
        }
    }
    return NO_ACTION;
}
