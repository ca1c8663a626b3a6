#include "rules/vietnam/script/outlook.h"

enum { WORTH_A_SHOT = 5, DEADLY_SHOT = 45, ASSAULT_REACH = 7 * INCH };

bool outlook_choose(Outlook *outlook, Action action, const char *why) {
    const Game *game = outlook->battle->game;
    bool is_hostile =
        game->book.set->verbs.at[action.verb].kind == KIND_ATTACK || action.verb == VERB_WATCH;
    if ((is_hostile && game_has_civilians(game)) ||
        !offers_would_allow(outlook->battle->play, &action)) {
        return false;
    }
    outlook->action = action;
    outlook->why = why;
    return true;
}

bool outlook_is_near_friends(const Outlook *outlook, Point at, Length reach) {
    const Battle *battle = outlook->battle;
    EACH (friend, force_of(battle, outlook->side)->units) {
        if (is_on_ground(battle, *friend) &&
            points_within(point_of(battle->play, *friend), at, reach)) {
            return true;
        }
    }
    FOR_SPAN (group, battle->setting->markers) {
        if (civilians_in(battle, group) > 0 &&
            points_within(point_of(battle->play, group), at, reach)) {
            return true;
        }
    }
    return false;
}

// Firing

static int chance_against(const Outlook *outlook, int enemy, const LineOfFire *line) {
    const Battle *battle = outlook->battle;
    if (!vietnam_can_harm(battle, outlook->unit, enemy, line)) {
        return 0;
    }
    if (!is_on_foot(battle, enemy)) {
        AntiTankInput input = vietnam_anti_tank_input(battle, outlook->unit, enemy, line);
        return (D6.sides + 1 - vietnam_anti_tank_needs(battle->rules, &input)) * 100 / D6.sides;
    }
    Control control = outlook->self->progress == MAY_FIRE ? UNCONTROLLED : FIREFIGHT;
    FireInput input = vietnam_fire_input(battle, outlook->unit, enemy, line, control);
    return vietnam_volley_chance(battle->rules, &input);
}

// A vehicle is worth more than a man, and a nearer enemy more than a further one.
static void choose_target(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    int best = 0;
    EACH (enemy, enemy_force(battle, outlook->unit)->units) {
        if (!is_in_sight(battle, *enemy) || battle->units[*enemy].foe != NONE ||
            !map_sees(battle->play, outlook->unit, *enemy)) {
            continue;
        }
        LineOfFire line = vietnam_line(battle, outlook->unit, location_at(*enemy), false);
        int chance = chance_against(outlook, *enemy, &line);
        int size = is_on_foot(battle, *enemy) ? min_int(battle->units[*enemy].fit, 3) : 8;
        size *= bounty_on(battle->play, outlook->side, *enemy) > 0 ? 2 : 1;
        int worth = chance * size * 40 / (20 + line.inches);
        if (worth > best) {
            best = worth;
            outlook->target = *enemy;
            outlook->chance = chance;
            outlook->line = line;
        }
    }
}

bool outlook_decide_to_fire(Outlook *outlook, int least_chance) {
    return outlook->target != NONE && outlook->chance >= least_chance &&
           outlook_choose(outlook, action_on(VERB_FIRE, outlook->unit, outlook->target),
                          "has a shot worth taking");
}

bool outlook_decide_to_assault(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    if (outlook->gap > ASSAULT_REACH || !is_on_foot(battle, outlook->nearest)) {
        return false;
    }
    const Unit *enemy = &battle->units[outlook->nearest];
    bool is_shaken = enemy->morale >= PINNED || enemy->counters > 0;
    int odds_wanted = (enemy->work != NONE ? 5 : 3) - is_shaken;
    // Most defenders give way, so late in the day an assault is how to clear an objective.
    if (outlook->turns_left < 2 &&
        is_at_a_site(battle->play, outlook->side,
                     point_of(outlook->battle->play, outlook->nearest))) {
        odds_wanted = 0;
    } else if (outlook->chance >= DEADLY_SHOT) {
        return false;
    }
    return 2 * outlook->self->fit >= odds_wanted * enemy->fit &&
           outlook_choose(outlook, action_on(VERB_ASSAULT, outlook->unit, outlook->nearest),
                          "has the numbers to go in");
}

// One unit

static bool decide_activity(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    const Unit *self = outlook->self;
    bool lies_in_wait = force_of(battle, outlook->side)->stance == AMBUSH &&
                        outlook->assignment.errand != ERRAND_HUNT;
    if (self->progress == READY && (self->morale == PANIC || self->disordered)) {
        return outlook_choose(outlook, action_of(VERB_REORGANIZE, outlook->unit),
                              "must pull itself together");
    }
    choose_target(outlook);
    if (self->progress == MAY_FIRE || self->subdued) {
        return (self->spotted || !lies_in_wait) && outlook_decide_to_fire(outlook, WORTH_A_SHOT);
    }
    if (self->morale == PINNED) {
        return outlook_decide_to_fire(outlook, WORTH_A_SHOT) ||
               outlook_choose(outlook, action_of(VERB_REORGANIZE, outlook->unit),
                              "is pinned, with nothing to fire on");
    }
    if (battle->game->skirmish->has_aims && outlook_decide_errand(outlook)) {
        return true;
    }
    if (!is_on_foot(battle, outlook->unit)) {
        return is_helicopter(battle, outlook->unit) ? outlook_decide_for_helicopter(outlook)
                                                    : outlook_decide_for_vehicle(outlook);
    }
    return lies_in_wait ? outlook_decide_ambush(outlook) : outlook_decide_advance(outlook);
}

static bool decide_for_unit(const Battle *battle, int unit, Outlook *outlook) {
    const Unit *self = &battle->units[unit];
    if (self->progress == DONE || battle->game->sides[side_of_unit(battle, unit)].plan->civilians) {
        return false;
    }
    int place = self->status == ABOARD ? self->carrier : unit;
    PieceList enemies;
    vietnam_list_enemies_in_view(battle, place, &enemies);
    *outlook = (Outlook){battle,
                         unit,
                         side_of_unit(battle, unit),
                         self,
                         point_of(battle->play, place),
                         turn_limit(battle->game) - battle->play->state->turn,
                         map_nearest(battle->play, place, PIECES(enemies)),
                         NO_LIMIT,
                         NONE};
    if (outlook->nearest != NONE) {
        outlook->gap = distance_between(outlook->at, point_of(battle->play, outlook->nearest));
    }
    if (battle->game->skirmish->has_aims) {
        outlook->assignment = assignment_of(battle->play, ONE_PIECE(place));
    }
    if (self->status == ABOARD) {
        return outlook_decide_for_passenger(outlook);
    }
    return (self->progress == READY && !self->spoke && outlook_decide_message(outlook)) ||
           decide_activity(outlook);
}

bool vietnam_script_unit(const Play *play, int piece, Action *action) {
    Play reading = *play;
    reading.table = NULL;
    Battle battle = battle_of(&reading);
    Outlook outlook;
    if (!is_unit(&battle, piece) || battle.clock->stage < ACTIVITIES ||
        battle.clock->mover != NONE || battle.units[piece].progress == DONE) {
        return false;
    }
    bool has_plan = decide_for_unit(&battle, piece, &outlook);
    SAY(play, "%s %s", name_of(&battle, piece),
        has_plan ? outlook.why : "has nothing useful to do");
    *action = has_plan ? outlook.action : action_of(VERB_HOLD, piece);
    return true;
}

// The side

static Action choose_order_of_play(const Battle *battle, int side) {
    EACH (enemy, force_of(battle, other_side(side))->units) {
        if (is_in_sight(battle, *enemy)) {
            SAY(battle->play, "with the enemy in view, it pays to fire first");
            return action_of(VERB_FIRST, NONE);
        }
    }
    SAY(battle->play, "letting the enemy show his hand");
    return action_of(VERB_SECOND, NONE);
}

Action vietnam_script(const Play *play) {
    Play reading = *play;
    reading.table = NULL;
    Battle battle = battle_of(&reading);
    int side = play->state->to_act;
    if (battle.clock->mover != NONE) {
        SAY(play, "%s has been waiting for this", name_of(&battle, play->state->actor));
        return action_on(VERB_FIRE, play->state->actor, battle.clock->mover);
    }
    if (battle.clock->stage == SETTING_UP) {
        SAY(play, "places drawn by lot cannot be outguessed");
        return action_of(VERB_READY, NONE);
    }
    if (battle.clock->stage == INITIATIVE) {
        return choose_order_of_play(&battle, side);
    }
    EACH (unit, force_of(&battle, side)->units) {
        Outlook outlook;
        if (decide_for_unit(&battle, *unit, &outlook)) {
            SAY(play, "%s %s", name_of(&battle, *unit), outlook.why);
            return outlook.action;
        }
    }
    SAY(play, "nobody else has anything useful to do");
    return action_of(VERB_END, NONE);
}
