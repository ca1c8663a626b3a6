// Who is met at a site, and what the firefight does to both sides.
#include "game/cues.h"
#include "rules/popup/ground.h"

typedef SHORT_LIST(int, MOST_SQUADS) Roster;

static bool can_fight(const Raid *raid, int enemy) {
    return raid->enemies[enemy].arrived && raid->enemies[enemy].men > 0;
}

bool popup_is_on_guard(const Raid *raid, int enemy) {
    for (int i = 0; i < raid->plan->objectives.count; i++) {
        EACH (guard, raid->plan->objectives.at[i].guards) {
            if (*guard == raid->setting->squads + enemy) {
                return !raid->objectives[i].guards_beaten;
            }
        }
    }
    return false;
}

static Encounter meet_guards(Raid *raid, int objective, int met[MOST_IN_FIGHT]) {
    Encounter encounter = {0};
    EACH (guard, raid->plan->objectives.at[objective].guards) {
        if (can_fight(raid, *guard - raid->setting->squads)) {
            met[encounter.squads++] = *guard - raid->setting->squads;
        }
    }
    popup_arm(raid->rules, &raid->play->dice, &encounter);
    return encounter;
}

static Encounter meet_by_chance(Raid *raid, int met[MOST_IN_FIGHT]) {
    Roster roster;
    roster.count = 0;
    for (int enemy = 0; enemy < raid->setting->enemies; enemy++) {
        if (can_fight(raid, enemy) && !popup_is_on_guard(raid, enemy)) {
            roster.at[roster.count++] = enemy;
        }
    }
    Encounter encounter =
        popup_encounter(raid->rules, &raid->play->dice, &(EncounterInput){roster.count});
    const int places[] = {encounter.first_squad, encounter.second_squad};
    for (int i = 0; i < encounter.squads && i < MOST_IN_FIGHT; i++) {
        met[i] = roster.at[places[i] - 1];
    }
    return encounter;
}

static Fight draw_up(const Raid *raid, Command command, const Encounter *encounter,
                     const int met[MOST_IN_FIGHT]) {
    Fight fight = {.cover = raid->squads[command.at[0]].inside != NONE,
                   .enemy_first = encounter->enemy_first};
    EACH (squad, command) {
        bool has_gun = raid->plan->sides[RAIDERS].squads.at[*squad].machine_gun;
        fight.own.at[fight.own.count++] = (Fighter){raid->squads[*squad].fit, has_gun, *squad};
    }
    for (int i = 0; i < encounter->squads && i < MOST_IN_FIGHT; i++) {
        bool has_gun =
            encounter->has_gun[i] || raid->plan->sides[DEFENDERS].squads.at[met[i]].machine_gun;
        Fighter enemy = {raid->enemies[met[i]].men, has_gun, raid->setting->squads + met[i]};
        fight.enemy.at[fight.enemy.count++] = enemy;
        TELL(raid->play, "encounter", enemy.thrower, "%s appears: %d %s%s.",
             piece_name(raid->game, enemy.thrower), enemy.men, plural(enemy.men, "man", "men"),
             has_gun ? ", with a machine gun" : "");
    }
    return fight;
}

static void tell_losses(const Raid *raid, const Fighter *left, int losses) {
    if (losses > 0) {
        TELL(raid->play, "casualty", left->thrower, "%s takes %d %s, and has %d standing.",
             piece_name(raid->game, left->thrower), losses,
             plural(losses, "casualty", "casualties"), left->men);
        tell_move(raid->play);
    }
}

static void record_losses(Raid *raid, const Fight *fight) {
    EACH (left, fight->own) {
        Squad *squad = &raid->squads[left->thrower];
        tell_losses(raid, left, squad->fit - left->men);
        squad->undiagnosed += squad->fit - left->men;
        squad->fit = left->men;
    }
    EACH (left, fight->enemy) {
        Enemy *enemy = &raid->enemies[left->thrower - raid->setting->squads];
        tell_losses(raid, left, enemy->men - left->men);
        enemy->losses += enemy->men - left->men;
        if (left->men == 0 || !raid->plan->options.fresh_enemy) {
            enemy->men = left->men;
        }
        if (enemy->men == 0) {
            TELL(raid->play, "struck_off", left->thrower, "%s is struck off the roster.",
                 piece_name(raid->game, left->thrower));
        }
    }
}

static void fall_back(Raid *raid, Command command, int site) {
    popup_fall_back(raid, command);
    EACH (squad, command) {
        raid->squads[*squad].inside = NONE;
    }
    TELL(raid->play, "lost", command.at[0], COMMAND " %s, and %s back %s.", NAMES_OF(raid, command),
         VERB_FOR(command, "loses", "lose"), VERB_FOR(command, "falls", "fall"),
         spell_length(raid->rules->movement.fall_back).text);
    tell_move(raid->play);
    cues_trigger(raid->play, TRIGGER_BEATEN, RAIDERS, site);
}

static void check_encounter(Raid *raid, Command command, int site) {
    Play *play = raid->play;
    int objective = popup_objective_at(raid, site);
    bool guarded = objective != NONE && popup_is_guarded(raid, objective);
    TELL(play, "check", command.at[0], COMMAND " %s %s%s.", NAMES_OF(raid, command),
         guarded ? VERB_FOR(command, "meets", "meet") : VERB_FOR(command, "checks", "check"),
         guarded ? "the guards of " : "", feature_name(raid->game, site));
    dice_hand_to(&play->dice, UMPIRE);
    int met[MOST_IN_FIGHT] = {0};
    Encounter encounter = guarded ? meet_guards(raid, objective, met) : meet_by_chance(raid, met);
    if (encounter.squads == 0) {
        TELL(play, "clear", NONE, "Nobody is there.");
        return;
    }
    cues_trigger(play, TRIGGER_CONTACT, RAIDERS, site);
    Fight fight = draw_up(raid, command, &encounter, met);
    Victor winner = popup_fight(raid->rules, &play->dice, &fight).winner;
    record_losses(raid, &fight);
    if (winner == VICTOR_ENEMY) {
        fall_back(raid, command, site);
        return;
    }
    TELL(play, "won", command.at[0], COMMAND " %s, and the enemy fades away.",
         NAMES_OF(raid, command), VERB_FOR(command, "wins", "win"));
    if (guarded) {
        raid->objectives[objective].guards_beaten = true;
    }
}

void popup_check_encounters(Raid *raid) {
    for (int squad = 0; squad < raid->setting->squads; squad++) {
        int site = raid->squads[squad].reached;
        raid->squads[squad].reached = NONE;
        if (site != NONE && leads_command(raid, squad)) {
            check_encounter(raid, command_of(raid, squad), site);
        }
    }
}
