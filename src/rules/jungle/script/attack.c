// What a volley or a charge is worth.
#include "rules/jungle/script/outlook.h"

enum { POOR_VOLLEY = A_FIGURE / 8, A_SURPRISE = A_FIGURE / 2 };

// Ambushers wait for the enemy to come within so many range bands.
enum { AMBUSH_BANDS = 2 };

static int chance_to_beat(const Battle *known, int own_sides, int other_sides) {
    int own = 0;
    int other = 0;
    for (int rung = 0; rung < RUNGS; rung++) {
        own = known->rules->ladder[rung] == own_sides ? rung : own;
        other = known->rules->ladder[rung] == other_sides ? rung : other;
    }
    return known->setting->chances->beats[own][other] * A_FIGURE / CERTAIN;
}

// An enemy who is worth points counts double.
static int weighted(const Battle *known, int worth, int figure) {
    int side = known->play->state->to_act;
    bool is_wanted = known->game->skirmish->has_aims && known->profiles[figure].side != side &&
                     bounty_on(known->play, side, figure) > 0;
    return (is_wanted ? 2 : 1) * worth * known->profiles[figure].counts / WHOLE;
}

// Unless measuring is allowed, a range is judged only to the nearest inch.
static Length by_eye(const Battle *known, Length length) {
    return known->plan->options.measuring ? length : (length + INCH / 2) / INCH * INCH;
}

static bool is_free(const Battle *known, const Outlook *outlook, int member) {
    return !outlook->is_engaged || !is_in_contact(known, member);
}

// Shooting

typedef struct LikelyVolley {
    Shot shot;
    int mark, shooters, loaded;
} LikelyVolley;

// One shooter's line of fire is taken for all those who can see the same figure.
static bool find_volley(const Battle *known, const Outlook *outlook, const Party *enemy,
                        LikelyVolley *volley) {
    const Party *party = outlook->party;
    const Band *band = &party->band;
    int shooter = map_gap(known->play, PIECES(*band), PIECES(enemy->band)).own;
    Sighting sighting = {NONE};
    for (int i = 0; i < min_int(band->count, 3) && sighting.mark == NONE; i++) {
        shooter = i == 0 ? shooter : band->at[i == 1 ? band->count - 1 : 0];
        if (shots_of(known, shooter) > 0 && is_free(known, outlook, shooter)) {
            sighting = jungle_sight_free_shot(known, shooter, &enemy->band);
        }
    }
    if (sighting.mark == NONE) {
        return false;
    }
    const Profile *profile = &known->profiles[shooter];
    Length range = range_between(known->play, shooter, sighting.mark);
    *volley = (LikelyVolley){
        {profile->weapon, by_eye(known, range), profile->band_bonus,
         cover_between(known, shooter, sighting.mark), .character = party->is_character,
         .under_fire = party->markers.under_fire, .bunched = sighting.line.bunched,
         .past_friends = sighting.line.past_friends, .shielded = sighting.line.shielded,
         .die = party->is_character ? profile->shooting_die : NONE},
        sighting.mark};
    bool is_close = points_within(party->centre, enemy->centre,
                                  party->radius + enemy->radius + known->rules->figures.contact);
    EACH (member, *band) {
        int shots = shots_of(known, *member);
        if (shots > 0 && jungle_sees(known, *member, sighting.mark) &&
            (!is_close || is_free(known, outlook, *member))) {
            volley->shooters += shots;
            volley->loaded += known->figures[*member].unloaded ? 0 : shots;
        }
    }
    return true;
}

static int chance_to_fell(const Battle *known, const Shot *shot, bool is_character) {
    Dice silent = {0};
    ShotResult dice = jungle_shot_dice(known->rules, &silent, shot);
    int chance =
        dice.shooter_die == NONE ? 0 : chance_to_beat(known, dice.shooter_die, dice.target_die);
    return is_character ? chance * 3 / 5 : chance;
}

int script_volley_from(const Battle *known, const Party *party, const Party *target, Length range,
                       CoverRank cover) {
    int shooter = party->band.at[party->band.count - 1];
    const Profile *profile = &known->profiles[shooter];
    Shot shot = {profile->weapon,
                 range,
                 profile->band_bonus,
                 cover,
                 .character = party->is_character,
                 .bunched = target->band.count > 2,
                 .die = party->is_character ? profile->shooting_die : NONE};
    int shots =
        is_crew(known, shooter) ? known->rules->cannon.canister.shots : party->markers.armed;
    int worth = shots * chance_to_fell(known, &shot, target->is_character);
    return min_int(profile->loading == LOADING_SLOW ? worth * 7 / 10 : worth,
                   target->band.count * A_FIGURE);
}

static int volley_worth(const Battle *known, const LikelyVolley *volley, const Party *enemy,
                        int shooters) {
    int chance = chance_to_fell(known, &volley->shot, enemy->is_character);
    int worth = 0;
    for (int i = 0; i < shooters; i++) {
        worth += chance - chance * worth / (enemy->band.count * A_FIGURE);
    }
    bool is_dangerous = enemy->style == STYLE_SPEARS && volley->shot.range < 2 * enemy->reach;
    return weighted(known, is_dangerous ? worth * 5 / 4 : worth, volley->mark);
}

// It is never fired along a line that has a friend on it.
static int round_shot_worth(const Battle *known, int gunner, const Party *enemy) {
    Laying laying = jungle_lay_gun(known, gunner, &enemy->band);
    if (laying.mark == NONE || laying.friends > 0) {
        return 0;
    }
    Length range = by_eye(known, range_between(known->play, gunner, laying.mark));
    RoundShot ball = jungle_round_shot_of(known, gunner, range);
    int worth = 0;
    EACH (figure, laying.flight.figures) {
        Shot shot = jungle_ball_against(&ball, known->profiles[*figure].character,
                                        band_has(&laying.flight.sheltered, *figure));
        worth += weighted(known, chance_to_fell(known, &shot, shot.target_character), *figure);
    }
    return worth;
}

// With time on their side, ambushers keep their one surprise for a telling range.
static void weigh_firing(Situation *situation, const Outlook *outlook, const Shot *shot,
                         Action shoot, int worth) {
    const Battle *known = situation->known;
    int cost = known->rules->costs.shoot;
    int weapon = shoot.option == ROUND_SHOT ? known->profiles[shoot.actor].cannon : shot->weapon;
    if (!outlook->is_in_ambush) {
        script_consider(situation, shoot, worth, cost, "this is the best shot to be had");
    } else if (situation->is_pressed ||
               jungle_band_of(&known->rules->weapons.at[weapon], shot->band_bonus, shot->range) <=
                   AMBUSH_BANDS) {
        script_consider(situation, shoot, worth + A_SURPRISE, cost, "springing the ambush");
    }
}

static bool will_shoot_at(const Situation *situation, const Outlook *outlook, const Party *enemy) {
    const Band *band = &outlook->party->band;
    return outlook->is_led || jungle_has_shot_at(situation->known, &enemy->band, band) ||
           map_gap(situation->known->play, PIECES(*band), PIECES(enemy->band)).length <=
               situation->known->rules->leadership.threat;
}

static int weigh_target(Situation *situation, const Outlook *outlook, const Party *enemy) {
    const Battle *known = situation->known;
    const struct CostValues *costs = &known->rules->costs;
    const Party *party = outlook->party;
    LikelyVolley volley;
    if (!enemy || !will_shoot_at(situation, outlook, enemy) ||
        !find_volley(known, outlook, enemy, &volley)) {
        return 0;
    }
    int first = party->band.at[0];
    int whole = volley_worth(known, &volley, enemy, volley.shooters);
    int now = volley.loaded == volley.shooters ? whole
                                               : volley_worth(known, &volley, enemy, volley.loaded);
    Action shoot = action_of(VERB_SHOOT, first);
    shoot.target = volley.mark;
    if (is_crew(known, first)) {
        int ball = round_shot_worth(known, first, enemy);
        shoot.option = ball > whole ? ROUND_SHOT : CANISTER;
        whole = max_int(whole, ball);
        now = volley.loaded > 0 ? whole : 0;
    }
    if (now >= POOR_VOLLEY) {
        weigh_firing(situation, outlook, &volley.shot, shoot, now);
    }
    if (2 * volley.loaded < volley.shooters && whole >= POOR_VOLLEY) {
        script_consider(situation, action_of(VERB_LOAD, first), whole, costs->load + costs->shoot,
                        "there are points for another volley");
    }
    if (volley.shot.under_fire && outlook->is_led && volley.loaded > 0 &&
        situation->points >= costs->rally + costs->shoot) {
        volley.shot.under_fire = false;
        Action rally = action_of(VERB_MOTIVATE, first);
        rally.option = APPEAL_RALLY;
        script_consider(situation, rally,
                        2 * (volley_worth(known, &volley, enemy, volley.shooters) - whole),
                        costs->rally, "they will shoot better for it");
    }
    return whole;
}

int script_weigh_shooting(Situation *situation, const Outlook *outlook) {
    const Party *party = outlook->party;
    const struct CostValues *costs = &situation->known->rules->costs;
    if (party->markers.armed == 0 || situation->points < min_int(costs->shoot, costs->load)) {
        return 0;
    }
    int best = weigh_target(situation, outlook, outlook->nearest);
    if (best < party->band.count * A_FIGURE / 4 || outlook->assignment.errand == ERRAND_HUNT) {
        best = max_int(best, weigh_target(situation, outlook, outlook->next));
    }
    int last = party->band.at[party->band.count - 1];
    if (2 * party->markers.loaded < party->markers.armed &&
        situation->known->profiles[last].loading == LOADING_SLOW) {
        script_consider(situation, action_of(VERB_LOAD, party->band.at[0]),
                        max_int(best * 2 / 3, party->band.count * A_FIGURE / 12), costs->load,
                        "slow loaders must be ready for the next turn");
    }
    return best;
}

// Charging

// A run at an enemy, as it looks from here.
typedef struct Approach {
    const Party *enemy;
    int nearest, mark;           // the two figures with the least gap between them
    Length ranges[MOST_IN_BAND]; // for each who is free to go, the shortest first
    int free;
    int move_cost;
    bool obstacle, is_barred;
} Approach;

static Approach judge_approach(const Situation *situation, const Outlook *outlook,
                               const Party *enemy) {
    const Battle *known = situation->known;
    Approach approach = {enemy};
    int64_t least = INT64_MAX;
    EACH (member, outlook->party->band) {
        Gap gap = map_gap(known->play, ONE_PIECE(*member), PIECES(enemy->band));
        if (gap_squared(known->play, gap.own, gap.other) < least) {
            least = gap_squared(known->play, gap.own, gap.other);
            approach.nearest = gap.own;
            approach.mark = gap.other;
        }
        if (!is_free(known, outlook, *member)) {
            continue;
        }
        Length range = by_eye(known, gap.length);
        int place = approach.free++;
        for (; place > 0 && approach.ranges[place - 1] > range; place--) {
            approach.ranges[place] = approach.ranges[place - 1];
        }
        approach.ranges[place] = range;
    }
    return approach;
}

static void judge_ground(const Situation *situation, Approach *approach) {
    const Battle *known = situation->known;
    Point from = point_of(known->play, approach->nearest);
    Point to = point_of(known->play, approach->mark);
    Walk walk = walk_straight(known->setting->movers[situation->side], from, to);
    const Crossing *wall = walk_obstacle(&walk);
    approach->obstacle = wall != NULL;
    approach->is_barred = walk.blocked || (wall && distance_between(from, to) - wall->along >
                                                       known->rules->figures.contact * 3 / 4);
    int ground = jungle_worst_kind(known, situation->side,
                                   wall ? walk.kinds & ~((uint64_t)1 << wall->kind) : walk.kinds);
    approach->move_cost =
        move_cost(known, situation->side, ground != NONE ? ground : known->game->table.ground);
}

static int clash_worth(const Battle *known, const Party *party, const Approach *approach,
                       int arriving) {
    Dice silent = {0};
    int own = party->band.at[party->band.count - 1];
    Fighter attacker = jungle_fighter(known, own, approach->mark);
    Fighter defender = jungle_fighter(known, approach->mark, own);
    defender.obstacle = approach->obstacle;
    defender.flanked |= known->figures[own].hidden || known->figures[own].unexpected;
    int own_die = jungle_melee_die(known->rules, &silent, &attacker);
    int other_die = jungle_melee_die(known->rules, &silent, &defender);
    int win = chance_to_beat(known, own_die, other_die);
    int lose = chance_to_beat(known, other_die, own_die);
    int fights = min_int(arriving, approach->enemy->band.count);
    int spare = min_int(arriving - fights, fights);
    int edge = weighted(known, win, approach->mark) - weighted(known, lose, own) * 3 / 4;
    int silenced = approach->enemy->style == STYLE_RIFLES ? A_FIGURE / 5 : 0;
    int worth = fights * (edge + silenced) + spare * lose / 2;
    return party->style == STYLE_SPEARS ? worth : worth / 3 - A_FIGURE / 4;
}

// A character who fights hand to hand goes in with a group that is beside him, for nothing.
static Action charge_of(const Situation *situation, const Party *party, const Approach *approach) {
    const Battle *known = situation->known;
    Action charge = action_of(VERB_CHARGE, party->band.at[0]);
    charge.target = approach->mark;
    EACH (leader, situation->own) {
        if (leader->is_character && leader->style == STYLE_SPEARS && !party->is_character &&
            !party->markers.gathered && charge.others.count == 0 &&
            points_within(leader->centre, point_of(known->play, approach->mark), leader->reach) &&
            jungle_leads(known, leader->band.at[0], party->band.at[0]) &&
            map_gap(known->play, PIECES(leader->band), PIECES(party->band)).length <=
                known->rules->movement.charge_with) {
            charge.actor = leader->band.at[0];
            charge.others.at[charge.others.count++] = jungle_title(known, &party->band).piece;
        }
    }
    return charge;
}

// Friends, a full mob or a wall may leave no room beside an enemy who is well within reach. Whether
// he is within reach is judged by eye, so here that is taken for granted.
bool script_has_way_in(const Battle *known, const Action *charge) {
    Band band = jungle_band(known, charge->others.count > 0 ? charge->others.at[0] : charge->actor);
    ChargePlan plan = {band, .targets = jungle_band(known, charge->target), .points = NO_LIMIT,
                       .surging = jungle_markers(known, &band).surging};
    return jungle_foresee_contact(known, &plan, known->plan->options.measuring ? 0 : INCH);
}

static Length surge_of(const Values *rules, const Party *party) {
    return party->markers.surging ? rules->massed_charge.move - rules->movement.group : 0;
}

// Of each Move, with so much more motivation.
static Length stride_of(const Values *rules, const Party *party, int motivation) {
    return party->reach - rules->figures.contact - rules->movement.charge +
           motivation * rules->movement.per_point;
}

// How many would arrive by one way in; 0 unless it is at least half of them.
static int count_arriving(const Battle *known, const Party *party, const Approach *approach,
                          int motivation, int moves) {
    const Values *rules = known->rules;
    Length reach = party->reach + motivation * rules->movement.per_point + surge_of(rules, party) +
                   moves * stride_of(rules, party, motivation) -
                   (known->plan->options.measuring ? 0 : INCH / 2);
    int arriving = 0;
    while (arriving < approach->free && approach->ranges[arriving] <= reach) {
        arriving++;
    }
    return 2 * arriving < approach->free ? 0 : arriving;
}

// Weighs one way in: so much more motivation, so many Moves, and then the charge.
static void weigh_way_in(Situation *situation, const Outlook *outlook, const Approach *approach,
                         int motivation, int moves) {
    const Battle *known = situation->known;
    const Values *rules = known->rules;
    const Party *party = outlook->party;
    int arriving = count_arriving(known, party, approach, motivation, moves);
    int cost = motivation + moves * approach->move_cost +
               max_int(approach->move_cost, rules->costs.least_charge);
    if (arriving == 0 || cost > situation->points) {
        return;
    }
    int worth = clash_worth(known, party, approach, arriving);
    Action first = action_of(motivation > 0 ? VERB_MOTIVATE : VERB_MOVE, party->band.at[0]);
    if (motivation > 0) {
        first.amount = motivation;
        script_consider(situation, first, worth, cost, "with more speed they can arrive this turn");
    } else if (moves > 0) {
        first.to = point_of(known->play, approach->mark);
        first.amount = max_int(INCH, min_int(stride_of(rules, party, 0) + surge_of(rules, party),
                                             approach->ranges[0] - 2 * rules->figures.contact));
        first.manner = party->is_character ? NONE : IN_LINE;
        script_consider(situation, first, worth, cost,
                        "closing in, with the points in hand to charge");
    } else if (worth > 0) {
        script_consider(situation, charge_of(situation, party, approach), worth, cost,
                        "they should arrive");
    }
}

static void weigh_enemy(Situation *situation, const Outlook *outlook, const Party *enemy) {
    const Values *rules = situation->known->rules;
    const Party *party = outlook->party;
    bool may_run_up = party->style == STYLE_SPEARS && outlook->is_led && !outlook->is_engaged &&
                      !party->is_character;
    int most_moves =
        may_run_up && !outlook->is_lying_in_wait ? min_int(3, situation->points / 2 - 1) : 0;
    Length furthest =
        party->radius + (enemy ? enemy->radius : 0) + party->reach * (most_moves + 1) + 2 * INCH;
    if (!enemy || !points_within(party->centre, enemy->centre, furthest)) {
        return;
    }
    Approach approach = judge_approach(situation, outlook, enemy);
    int most_motivation = may_run_up ? rules->movement.most_points - party->markers.motivation : 0;
    if (count_arriving(situation->known, party, &approach, most_motivation, most_moves) == 0 ||
        (!outlook->is_led && approach.ranges[0] >= rules->leadership.advance)) {
        return;
    }
    judge_ground(situation, &approach);
    for (int moves = 0; moves <= most_moves && !approach.is_barred; moves++) {
        for (int motivation = 0; motivation <= most_motivation; motivation++) {
            weigh_way_in(situation, outlook, &approach, motivation, moves);
        }
        if (approach.ranges[approach.free - 1] < party->reach + moves * rules->movement.group) {
            break;
        }
    }
}

void script_weigh_charging(Situation *situation, const Outlook *outlook) {
    const Party *party = outlook->party;
    bool can_fight =
        party->style == STYLE_SPEARS || situation->known->profiles[party->band.at[0]].armed;
    if (can_fight && !outlook->is_needed && !is_crew(situation->known, party->band.at[0]) &&
        situation->points >= situation->known->rules->costs.least_charge) {
        weigh_enemy(situation, outlook, outlook->nearest);
        if (party->style == STYLE_SPEARS || outlook->assignment.errand == ERRAND_HUNT) {
            weigh_enemy(situation, outlook, outlook->next);
        }
    }
}
