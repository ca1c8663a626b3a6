// Cycles and turns, from setting up to the end of the game.
#include "game/cues.h"
#include "rules/popup/ground.h"

void popup_arrive(Play *play, int piece) {
    Raid raid = raid_of(play);
    if (piece >= raid.setting->squads) {
        raid.enemies[piece - raid.setting->squads].arrived = true;
        TELL(play, "arrive", piece, "%s joins the enemy's roster.", piece_name(raid.game, piece));
        return;
    }
    raid.squads[piece].where = ON_TABLE;
    popup_deploy(&raid, piece);
    TELL(play, "arrive", piece, "%s arrives.", piece_name(raid.game, piece));
}

// The comrade comes from the casualty's own squad, or else from the one joined to it.
static void assign_bearer(Raid *raid, int squad) {
    int partner = raid->squads[squad].partner;
    int from = raid->squads[squad].fit == 0 && partner != NONE ? partner : squad;
    if (raid->squads[from].fit > 0) {
        raid->squads[from].fit--;
        raid->squads[from].resting++;
    }
}

// Returns how many must be carried.
static int diagnose(Raid *raid, int index) {
    Squad *squad = &raid->squads[index];
    int carried = 0;
    for (; squad->undiagnosed > 0; squad->undiagnosed--) {
        dice_hand_to(&raid->play->dice, index);
        Diagnosis fate = popup_wound(raid->rules, &raid->play->dice).fate;
        squad->fit += fate == WOUND_LIGHT;
        squad->killed += fate == WOUND_KILLED;
        carried += fate == WOUND_CARRIED;
    }
    squad->resting += carried;
    return carried;
}

static void diagnose_casualties(Raid *raid) {
    int carried[MOST_SQUADS];
    int squads = raid->setting->squads;
    for (int i = 0; i < squads; i++) {
        carried[i] = diagnose(raid, i);
    }
    for (int i = 0; i < squads; i++) {
        Squad *squad = &raid->squads[i];
        for (int man = 0; man < carried[i] && squad->where == ON_TABLE; man++) {
            assign_bearer(raid, i);
            TELL(raid->play, "carried", i,
                 "A man of %s must be carried, and is out with his bearer for the next turn.",
                 piece_name(raid->game, i));
        }
        if (squad->where == ON_TABLE && squad->fit + squad->resting == 0) {
            squad->where = WIPED_OUT;
            popup_unpair(raid, i);
            TELL(raid->play, "wiped_out", i, "%s has no men left.", piece_name(raid->game, i));
        }
    }
}

static void end_turn(Raid *raid) {
    TELL(raid->play, "turn", NONE, "Turn %d ends.", raid->clock->turn);
    for (int i = 0; i < raid->setting->squads; i++) {
        Squad *squad = &raid->squads[i];
        if (squad->resting > 0) {
            TELL(raid->play, "recovered", i, "%s has %d %s back in action.",
                 piece_name(raid->game, i), squad->resting, plural(squad->resting, "man", "men"));
        }
        squad->fit += squad->resting;
        squad->resting = 0;
    }
    diagnose_casualties(raid);
}

static void end_game(Raid *raid, int ending) {
    static const char *const how[] = {"the raiders have left the table", "no raider is left",
                                      "time has run out", "the deadline has passed"};
    diagnose_casualties(raid);
    int points = raid->play->state->points[RAIDERS];
    int needed = raid->plan->victory.points;
    TELL(raid->play, "score", NONE, "The raid scored %d of the %d points needed.", points, needed);
    play_end(raid->play, points >= needed ? RAIDERS : DEFENDERS, ending, how[ending]);
}

static int count_squads(const Raid *raid, Whereabouts where) {
    int count = 0;
    for (int i = 0; i < raid->setting->squads; i++) {
        count += raid->squads[i].where == where;
    }
    return count;
}

static void end_cycle(Raid *raid) {
    popup_check_encounters(raid);
    if (popup_turn_is_over(raid->rules, raid->clock->elapsed)) {
        end_turn(raid);
    }
    raid->clock->stage = STAGE_LEAVING;

    // A raid whose squads are all still to come has not begun.
    bool has_begun = count_squads(raid, YET_TO_ARRIVE) < raid->setting->squads;
    if (has_begun && count_squads(raid, ON_TABLE) == 0) {
        end_game(raid, count_squads(raid, GOT_HOME) > 0 ? ENDING_WITHDRAWN : ENDING_WIPED_OUT);
    } else if (raid->play->state->turn >= turn_limit(raid->game)) {
        end_game(raid, ENDING_TIME);
    }
}

static void begin_cycle(Raid *raid) {
    Play *play = raid->play;
    Clock *clock = raid->clock;
    if (clock->turn == 0 || popup_turn_is_over(raid->rules, clock->elapsed)) {
        clock->turn++;
        clock->elapsed = 0;
    }
    play->state->turn++;
    clock->stage = STAGE_ORDERS;
    clock->anyone_moved = false;
    for (int i = 0; i < raid->setting->squads; i++) {
        raid->squads[i].moved = false;
    }
    TELL(play, "cycle", NONE, "Cycle %d of %d, in turn %d.", play->state->turn,
         turn_limit(raid->game), clock->turn);
    if (cues_run(play)) {
        end_game(raid, ENDING_DEADLINE);
        return;
    }
    dice_hand_to(&play->dice, UMPIRE);
    clock->elapsed = popup_spend_time(raid->rules, &play->dice, clock->elapsed);
}

static bool anyone_awaits_orders(const Raid *raid) {
    for (int i = 0; i < raid->setting->squads; i++) {
        if (awaits_orders(raid, i)) {
            return true;
        }
    }
    return false;
}

void popup_carry_on(Raid *raid) {
    State *state = raid->play->state;
    while (!state->over) {
        if (raid->clock->stage == STAGE_ORDERS) {
            if (anyone_awaits_orders(raid)) {
                return;
            }
            end_cycle(raid);
        } else {
            state->actor = popup_shed_loads(raid);
            if (state->actor != NONE) {
                return;
            }
            begin_cycle(raid);
        }
    }
}

void popup_begin(Play *play) {
    Raid raid = raid_of(play);
    const SquadPlan *plans = raid.plan->sides[RAIDERS].squads.at;
    for (int i = 0; i < raid.setting->squads; i++) {
        raid.squads[i].fit = plans[i].men;
        if (plans[i].with != NONE) {
            raid.squads[i].partner = plans[i].with;
            raid.squads[plans[i].with].partner = i;
        }
    }
    for (int i = 0; i < raid.setting->squads; i++) {
        if (!game_unit_arrives_later(raid.game, i)) {
            raid.squads[i].where = ON_TABLE;
            popup_deploy(&raid, i);
        }
    }
    for (int i = 0; i < raid.setting->enemies; i++) {
        raid.enemies[i].men = raid.plan->sides[DEFENDERS].squads.at[i].men;
        raid.enemies[i].arrived = !game_unit_arrives_later(raid.game, raid.setting->squads + i);
    }
    play->state->to_act = RAIDERS;
    begin_cycle(&raid);
    popup_carry_on(&raid);
}
