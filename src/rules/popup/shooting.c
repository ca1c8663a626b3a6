// Who is met at a site, and what the firefight does to both sides.
#include "game/scenario_events.h"
#include "rules/popup/table.h"

typedef SHORT_LIST(int, MOST_SQUADS) Roster;

static bool can_fight(const Battle *battle, int enemy) {
    return battle->enemies[enemy].arrived && battle->enemies[enemy].men > 0;
}

bool popup_is_on_guard(const Battle *battle, int enemy) {
    for (int i = 0; i < battle->plan->objectives.count; i++) {
        EACH (guard, battle->plan->objectives.at[i].guards) {
            if (*guard == battle->setting->squads + enemy) {
                return !battle->objectives[i].guards_beaten;
            }
        }
    }
    return false;
}

static Encounter meet_guards(Battle *battle, int objective, int met[MOST_IN_FIGHT]) {
    Encounter encounter = {0};
    EACH (guard, battle->plan->objectives.at[objective].guards) {
        if (can_fight(battle, *guard - battle->setting->squads)) {
            met[encounter.squads++] = *guard - battle->setting->squads;
        }
    }
    popup_arm(battle->rules, &battle->play->dice, &encounter);
    return encounter;
}

static Encounter meet_by_chance(Battle *battle, int met[MOST_IN_FIGHT]) {
    Roster roster;
    roster.count = 0;
    for (int enemy = 0; enemy < battle->setting->enemies; enemy++) {
        if (can_fight(battle, enemy) && !popup_is_on_guard(battle, enemy) &&
            battle->enemies[enemy].holds == NONE) {
            roster.at[roster.count++] = enemy;
        }
    }
    Encounter encounter =
        popup_encounter(battle->rules, &battle->play->dice, &(EncounterInput){roster.count});
    const int places[] = {encounter.first_squad, encounter.second_squad};
    for (int i = 0; i < encounter.squads && i < MOST_IN_FIGHT; i++) {
        met[i] = roster.at[places[i] - 1];
    }
    return encounter;
}

// They are in view, so nothing is thrown.
static Encounter meet_holders(const Opponents *holders, int met[MOST_IN_FIGHT]) {
    Encounter encounter = {0};
    EACH (holder, *holders) {
        met[encounter.squads++] = *holder;
    }
    return encounter;
}

static Fight draw_up(const Battle *battle, Command command, const Encounter *encounter,
                     const int met[MOST_IN_FIGHT], int site) {
    Fight fight = {.cover = battle->squads[command.at[0]].inside != NONE,
                   .enemy_first = encounter->enemy_first};
    EACH (squad, command) {
        bool has_gun = battle->plan->sides[RAIDERS].squads.at[*squad].machine_gun;
        fight.own.at[fight.own.count++] = (Fighter){battle->squads[*squad].fit, has_gun, *squad};
    }
    for (int i = 0; i < encounter->squads && i < MOST_IN_FIGHT; i++) {
        bool has_gun = encounter->has_gun[i] || enemy_has_gun(battle, met[i]);
        bool has_stayed = battle->enemies[met[i]].holds != NONE;
        Fighter enemy = {battle->enemies[met[i]].men, has_gun, battle->setting->squads + met[i]};
        fight.enemy.at[fight.enemy.count++] = enemy;
        TELL(battle->play, has_stayed ? "holding" : "encounter", enemy.thrower, "%s %s: %d %s%s.",
             piece_name(battle->game, enemy.thrower), has_stayed ? "is still there" : "appears",
             enemy.men, plural(enemy.men, "man", "men"), has_gun ? ", with a machine gun" : "");
        tell_place(battle->play, site, OFF_TABLE.at);
    }
    return fight;
}

static void tell_losses(const Battle *battle, const Fighter *left, int losses) {
    if (losses > 0) {
        TELL(battle->play, "casualty", left->thrower, "%s takes %d %s, and has %d standing.",
             piece_name(battle->game, left->thrower), losses,
             plural(losses, "casualty", "casualties"), left->men);
        TELL_CAPTION(battle->play, "%d %s hit", losses, plural(losses, "man", "men"));
        tell_move(battle->play);
    }
}

static void record_losses(Battle *battle, const Fight *fight) {
    EACH (left, fight->own) {
        Squad *squad = &battle->squads[left->thrower];
        tell_losses(battle, left, squad->fit - left->men);
        squad->undiagnosed += squad->fit - left->men;
        squad->fit = left->men;
    }
    EACH (left, fight->enemy) {
        Enemy *enemy = &battle->enemies[left->thrower - battle->setting->squads];
        tell_losses(battle, left, enemy->men - left->men);
        enemy->losses += enemy->men - left->men;
        enemy->men = left->men;
        if (enemy->men == 0) {
            TELL(battle->play, "struck_off", left->thrower, "%s is struck off the roster.",
                 piece_name(battle->game, left->thrower));
        }
    }
}

static void stay(Battle *battle, const Fighter *squad, int site) {
    Enemy *enemy = &battle->enemies[squad->thrower - battle->setting->squads];
    const char *name = piece_name(battle->game, squad->thrower);
    TELL(battle->play, "stays", squad->thrower, "%s stays, and holds %s.", name,
         feature_name(battle->game, site));
    if (enemy->holds == NONE) {
        TELL_TABLE(battle->play, "Leave %s on the table, inside %s.", name,
                   feature_name(battle->game, site));
    }
    enemy->holds = site;
    enemy->machine_gun = squad->machine_gun;
}

static void fade_away(Battle *battle, int piece) {
    int index = piece - battle->setting->squads;
    Enemy *enemy = &battle->enemies[index];
    if (enemy->holds != NONE) {
        TELL_TABLE(battle->play, "Take %s off the table.", piece_name(battle->game, piece));
    }
    enemy->holds = NONE;
    enemy->machine_gun = false;
    if (enemy->men > 0 && battle->plan->options.fresh_enemy) {
        enemy->men = battle->plan->sides[DEFENDERS].squads.at[index].men;
    }
}

static void stay_or_fade(Battle *battle, const Fight *fight, Victor winner, int site) {
    EACH (squad, fight->enemy) {
        if (winner == VICTOR_ENEMY && squad->men > 0 &&
            battle->plan->options.enemy == ENEMY_STAYS) {
            stay(battle, squad, site);
        } else {
            fade_away(battle, squad->thrower);
        }
    }
}

static void fall_back(Battle *battle, Command command, int site) {
    popup_fall_back(battle, command);
    EACH (squad, command) {
        battle->squads[*squad].inside = NONE;
    }
    TELL(battle->play, "lost", command.at[0], COMMAND " %s, and %s back %s.",
         NAMES_OF(battle, command), VERB_FOR(command, "loses", "lose"),
         VERB_FOR(command, "falls", "fall"), spell_length(battle->rules->movement.fall_back).text);
    tell_move(battle->play);
    trigger_events(battle->play, TRIGGER_BEATEN, RAIDERS, site);
}

static void check_encounter(Battle *battle, Command command, int site) {
    Play *play = battle->play;
    int objective = popup_objective_at(battle, site);
    Opponents holders = holders_of(battle, site);
    bool held = holders.count > 0;
    // Guards who came after others had taken the site are met only once those are beaten.
    bool guarded = objective != NONE && popup_is_guarded(battle, objective) &&
                   (!held || popup_is_on_guard(battle, holders.at[0]));
    TELL(play, "check", command.at[0], COMMAND " %s %s%s.", NAMES_OF(battle, command),
         held      ? VERB_FOR(command, "attacks", "attack")
         : guarded ? VERB_FOR(command, "meets", "meet")
                   : VERB_FOR(command, "checks", "check"),
         guarded ? "the guards of " : "", feature_name(battle->game, site));
    dice_hand_to(&play->dice, UMPIRE);
    int met[MOST_IN_FIGHT] = {0};
    Encounter encounter = held      ? meet_holders(&holders, met)
                          : guarded ? meet_guards(battle, objective, met)
                                    : meet_by_chance(battle, met);
    if (encounter.squads == 0) {
        TELL(play, "clear", NONE, "Nobody is there.");
        return;
    }
    trigger_events(play, TRIGGER_CONTACT, RAIDERS, site);
    Fight fight = draw_up(battle, command, &encounter, met, site);
    Victor winner = popup_fight(battle->rules, &play->dice, &fight).winner;
    record_losses(battle, &fight);
    stay_or_fade(battle, &fight, winner, site);
    if (winner == VICTOR_ENEMY) {
        fall_back(battle, command, site);
        return;
    }
    TELL(play, "won", command.at[0], COMMAND " %s, and the enemy fades away.",
         NAMES_OF(battle, command), VERB_FOR(command, "wins", "win"));
    if (guarded) {
        battle->objectives[objective].guards_beaten = true;
    }
}

// The enemy may have won a site that another command was already inside. If that command stays
// there, it must fight him.
static bool shares_site_with_enemy(const Battle *battle, int squad) {
    const Squad *own = &battle->squads[squad];
    return own->reached == NONE && holders_of(battle, own->inside).count > 0 &&
           command_fit_men(battle, command_of(battle, squad)) > 0;
}

void popup_check_encounters(Battle *battle) {
    bool must_fight[MOST_SQUADS];
    int squads = battle->setting->squads;
    for (int squad = 0; squad < squads; squad++) {
        must_fight[squad] = shares_site_with_enemy(battle, squad);
    }
    for (int squad = 0; squad < squads; squad++) {
        Squad *own = &battle->squads[squad];
        int site =
            must_fight[squad] && shares_site_with_enemy(battle, squad) ? own->inside : own->reached;
        bool has_entered = site != NONE && own->reached == site && own->inside == site;
        own->reached = NONE;
        if (site != NONE && leads_command(battle, squad)) {
            Command command = command_of(battle, squad);
            if (has_entered) {
                note_entry(battle->play, PIECES(command), site);
                run_immediate_events(battle->play);
                battle->rules = play_values(battle->play);
            }
            check_encounter(battle, command, site);
        }
    }
}
