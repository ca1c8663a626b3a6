// Cycles and turns, from setting up to the end of the game.
#include "game/scenario_events.h"
#include "rules/popup/table.h"
#include "skirmish/deployment.h"

void popup_arrive(Play *play, int piece) {
    Battle battle = battle_of(play);
    if (piece >= battle.setting->squads) {
        battle.enemies[piece - battle.setting->squads].arrived = true;
        TELL(play, "arrive", piece, "%s joins the enemy's roster.", piece_name(battle.game, piece));
        return;
    }
    battle.squads[piece].where = ON_TABLE;
    popup_deploy(&battle, piece);
    tell_deployment(play, piece_name(battle.game, piece));
    TELL(play, "arrive", piece, "%s arrives.", piece_name(battle.game, piece));
}

// The comrade comes from the casualty's own squad, or else from the one joined to it.
static void assign_bearer(Battle *battle, int squad) {
    int partner = battle->squads[squad].partner;
    int from = battle->squads[squad].fit == 0 && partner != NONE ? partner : squad;
    if (battle->squads[from].fit > 0) {
        battle->squads[from].fit--;
        battle->squads[from].resting++;
    }
}

// Returns how many must be carried.
static int diagnose(Battle *battle, int index) {
    Squad *squad = &battle->squads[index];
    int carried = 0;
    for (; squad->undiagnosed > 0; squad->undiagnosed--) {
        dice_hand_to(&battle->play->dice, index);
        Diagnosis fate = popup_wound(battle->rules, &battle->play->dice).fate;
        squad->fit += fate == WOUND_LIGHT;
        squad->killed += fate == WOUND_KILLED;
        carried += fate == WOUND_CARRIED;
    }
    squad->resting += carried;
    return carried;
}

static void diagnose_casualties(Battle *battle) {
    int carried[MOST_SQUADS];
    int squads = battle->setting->squads;
    for (int i = 0; i < squads; i++) {
        carried[i] = diagnose(battle, i);
    }
    for (int i = 0; i < squads; i++) {
        Squad *squad = &battle->squads[i];
        for (int man = 0; man < carried[i] && squad->where == ON_TABLE; man++) {
            assign_bearer(battle, i);
            TELL(battle->play, "carried", i,
                 "A man of %s must be carried, and is out with his bearer for the next turn.",
                 piece_name(battle->game, i));
        }
        if (squad->where == ON_TABLE && squad->fit + squad->resting == 0) {
            squad->where = WIPED_OUT;
            popup_unpair(battle, i);
            TELL(battle->play, "wiped_out", i, "%s has no men left.", piece_name(battle->game, i));
        }
    }
}

static void end_turn(Battle *battle) {
    TELL(battle->play, "turn", NONE, "Turn %d ends.", battle->clock->turn);
    for (int i = 0; i < battle->setting->squads; i++) {
        Squad *squad = &battle->squads[i];
        if (squad->resting > 0) {
            TELL(battle->play, "recovered", i, "%s has %d %s back in action.",
                 piece_name(battle->game, i), squad->resting, plural(squad->resting, "man", "men"));
        }
        squad->fit += squad->resting;
        squad->resting = 0;
    }
    diagnose_casualties(battle);
}

// What the defenders' objectives score comes off the raiders' total.
static void score_raid(Battle *battle) {
    int *points = battle->play->state->points;
    run_last_events(battle->play);
    int before = points[DEFENDERS];
    score_objectives(battle->play);
    points[RAIDERS] -= points[DEFENDERS] - before;
}

static void end_game(Battle *battle, int ending) {
    static const char *const how[] = {"the raiders have left the table", "no raider is left",
                                      "time has run out", "the deadline has passed"};
    diagnose_casualties(battle);
    score_raid(battle);
    int points = battle->play->state->points[RAIDERS];
    int needed = battle->plan->victory.points;
    TELL(battle->play, "score", NONE, "The raid scored %d of the %d points needed.", points,
         needed);
    play_end(battle->play, points >= needed ? RAIDERS : DEFENDERS, ending, how[ending]);
}

static int count_squads(const Battle *battle, Whereabouts where) {
    int count = 0;
    for (int i = 0; i < battle->setting->squads; i++) {
        count += battle->squads[i].where == where;
    }
    return count;
}

static void end_cycle(Battle *battle) {
    popup_check_encounters(battle);
    if (popup_turn_is_over(battle->rules, battle->clock->elapsed)) {
        end_turn(battle);
    }
    note_turn_end(battle->play);
    battle->clock->stage = STAGE_LEAVING;

    // A raid whose squads are all still to come has not begun.
    bool has_begun = count_squads(battle, YET_TO_ARRIVE) < battle->setting->squads;
    if (has_begun && count_squads(battle, ON_TABLE) == 0) {
        end_game(battle, count_squads(battle, GOT_HOME) > 0 ? ENDING_WITHDRAWN : ENDING_WIPED_OUT);
    } else if (battle->play->state->turn >= turn_limit(battle->game)) {
        end_game(battle, ENDING_TIME);
    }
}

static void begin_cycle(Battle *battle) {
    Play *play = battle->play;
    Clock *clock = battle->clock;
    if (clock->turn == 0 || popup_turn_is_over(battle->rules, clock->elapsed)) {
        clock->turn++;
        clock->elapsed = 0;
    }
    play->state->turn++;
    clock->stage = STAGE_ORDERS;
    clock->anyone_moved = false;
    for (int i = 0; i < battle->setting->squads; i++) {
        battle->squads[i].moved = false;
    }
    TELL(play, "cycle", NONE, "Cycle %d of %d, in turn %d.", play->state->turn,
         turn_limit(battle->game), clock->turn);
    if (run_due_events(play)) {
        end_game(battle, ENDING_DEADLINE);
        return;
    }
    battle->rules = play_values(play);
    dice_hand_to(&play->dice, UMPIRE);
    clock->elapsed = popup_spend_time(battle->rules, &play->dice, clock->elapsed);
}

static bool anyone_awaits_orders(const Battle *battle) {
    for (int i = 0; i < battle->setting->squads; i++) {
        if (awaits_orders(battle, i)) {
            return true;
        }
    }
    return false;
}

void popup_carry_on(Battle *battle) {
    run_immediate_events(battle->play);
    battle->rules = play_values(battle->play);
    State *state = battle->play->state;
    while (!state->over) {
        if (battle->clock->stage == STAGE_ORDERS) {
            if (anyone_awaits_orders(battle)) {
                return;
            }
            end_cycle(battle);
        } else {
            state->actor = popup_shed_loads(battle);
            if (state->actor != NONE) {
                return;
            }
            begin_cycle(battle);
        }
    }
}

void popup_begin(Play *play) {
    Battle battle = battle_of(play);
    const SquadPlan *plans = battle.plan->sides[RAIDERS].squads.at;
    for (int i = 0; i < battle.setting->squads; i++) {
        battle.squads[i].fit = plans[i].men;
        if (plans[i].with != NONE) {
            battle.squads[i].partner = plans[i].with;
            battle.squads[plans[i].with].partner = i;
        }
    }
    for (int i = 0; i < battle.setting->squads; i++) {
        if (!game_unit_arrives_later(battle.game, i)) {
            battle.squads[i].where = ON_TABLE;
            popup_deploy(&battle, i);
        }
    }
    tell_deployment(play, "the squads");
    for (int i = 0; i < battle.setting->enemies; i++) {
        battle.enemies[i].men = battle.plan->sides[DEFENDERS].squads.at[i].men;
        battle.enemies[i].arrived =
            !game_unit_arrives_later(battle.game, battle.setting->squads + i);
    }
    play->state->to_act = RAIDERS;
    begin_cycle(&battle);
    popup_carry_on(&battle);
}
