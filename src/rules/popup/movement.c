// A command's orders for the cycle: joining, parting, moving and holding.
#include "game/scenario_events.h"
#include "game/table_source.h"
#include "rules/popup/table.h"

static Verdict check_stage(const Battle *battle) {
    INSIST(battle->play, battle->clock->stage != STAGE_LEAVING, IMPOSSIBLE,
           "first choose whom %s leaves behind",
           piece_name(battle->game, battle->play->state->actor));
    return ALLOWED;
}

Verdict popup_check_squad(const Battle *battle, int squad) {
    static const char *const absences[] = {"has not arrived yet", "", "has gone home",
                                           "has no men left"};
    const char *name = piece_name(battle->game, squad);
    INSIST(battle->play, squad < battle->setting->squads, IMPOSSIBLE,
           "%s is not one of your squads", name);
    INSIST(battle->play, battle->squads[squad].where == ON_TABLE, IMPOSSIBLE, "%s %s", name,
           absences[battle->squads[squad].where]);
    return check_stage(battle);
}

Verdict popup_check_unmoved(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(popup_check_squad(&battle, action->actor));
    const char *name = piece_name(battle.game, action->actor);
    INSIST(play, command_fit_men(&battle, command_of(&battle, action->actor)) > 0, IMPOSSIBLE,
           "%s has no fit man, and stays where it is", name);
    INSIST(play, !battle.squads[action->actor].moved, AGAINST_THE_RULES,
           "%s has already had its orders this cycle", name);
    return ALLOWED;
}

Verdict popup_check_move(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    const Table *table = &battle.game->table;
    Verdict verdict = popup_check_unmoved(play, action);
    if (verdict == IMPOSSIBLE) {
        return verdict;
    }
    bool to_point = action->to.x != NONE;
    int places = (action->feature != NONE) + to_point + (action->option != NONE);
    INSIST(play, places <= 1 && (places == 1 || !play_has_map(play)), IMPOSSIBLE,
           "give one place to move to: a site, a point such as 12,30, a direction, or home");
    INSIST(play,
           action->amount == NONE || (action->option != NONE && action->option != HEADING_HOME),
           IMPOSSIBLE, "a distance goes with a direction, as in 'north 6'");
    INSIST(play, !to_point || table_holds(table, action->to), IMPOSSIBLE,
           "%s is off the table, which is %s by %s; to leave it, move home",
           spell_point(action->to).text, spell_length(table->width).text,
           spell_length(table->depth).text);
    INSIST(play, action->feature == NONE || action->feature != battle.squads[action->actor].inside,
           IMPOSSIBLE, "%s is already inside %s; it can hold there",
           piece_name(battle.game, action->actor), feature_name(battle.game, action->feature));
    INSIST(play, verdict != ALLOWED || action->amount <= battle.rules->movement.move,
           AGAINST_THE_RULES, "a move is at most %s",
           spell_length(battle.rules->movement.move).text);
    return verdict;
}

void popup_unpair(Battle *battle, int squad) {
    int partner = battle->squads[squad].partner;
    if (partner != NONE) {
        battle->squads[squad].partner = battle->squads[partner].partner = NONE;
    }
}

void popup_spend_move(Battle *battle, Command command) {
    battle->clock->anyone_moved = true;
    EACH (squad, command) {
        battle->squads[*squad].moved = true;
    }
}

static Command leave_the_helpless(Battle *battle, Command command) {
    for (int i = 0; i < command.count && command.count > 1; i++) {
        if (battle->squads[command.at[i]].fit == 0) {
            popup_unpair(battle, command.at[i]);
            TELL(battle->play, "part", command.at[i], "%s has no fit man, and stays where it is.",
                 piece_name(battle->game, command.at[i]));
            return (Command){1, {command.at[1 - i]}};
        }
    }
    return command;
}

static void set_sites(Battle *battle, Command command, int inside, int reached) {
    EACH (squad, command) {
        battle->squads[*squad].inside = inside;
        battle->squads[*squad].reached = reached;
    }
}

static void try_to_enter(Battle *battle, Command command, int site) {
    Play *play = battle->play;
    TELL(play, "move", command.at[0], COMMAND " %s %s.", NAMES_OF(battle, command),
         VERB_FOR(command, "reaches", "reach"), feature_name(battle->game, site));
    tell_move(play);
    dice_hand_to(&play->dice, command.at[0]);
    bool entered =
        !ground_of(battle, site)->rough || popup_rough(battle->rules, &play->dice).entered;
    popup_close_with_site(battle, command, site, entered);
    set_sites(battle, command, entered ? site : NONE, site);
    if (entered) {
        trigger_events(play, TRIGGER_ENTERED, RAIDERS, site);
    }
}

void popup_move(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command command = leave_the_helpless(&battle, command_of(&battle, action->actor));
    int inside = battle.squads[command.at[0]].inside;
    popup_spend_move(&battle, command);
    Arrival arrival = popup_march(&battle, command, action);
    if (arrival.home) {
        set_sites(&battle, command, NONE, NONE);
        popup_bring_home(&battle, command);
    } else if (arrival.site != NONE && arrival.site != inside) {
        try_to_enter(&battle, command, arrival.site);
    } else {
        set_sites(&battle, command, arrival.site, NONE);
        TELL(play, "move", command.at[0], COMMAND " %s %s%s.", NAMES_OF(&battle, command),
             VERB_FOR(command, "moves", "move"),
             arrival.site == NONE ? "across open ground" : "within ",
             arrival.site == NONE ? "" : feature_name(battle.game, arrival.site));
        tell_move(play);
    }
    if (!arrival.home) {
        note_move(play, PIECES(command));
    }
    popup_carry_on(&battle);
}

void popup_hold(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command command = command_of(&battle, action->actor);
    popup_spend_move(&battle, command);
    TELL(play, "hold", command.at[0], COMMAND " %s.", NAMES_OF(&battle, command),
         VERB_FOR(command, "holds", "hold"));
    popup_carry_on(&battle);
}

Verdict popup_check_end(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    return check_stage(&battle);
}

void popup_end(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    for (int squad = 0; squad < battle.setting->squads; squad++) {
        battle.squads[squad].moved = true;
    }
    TELL(play, "hold", NONE, "The other squads hold.");
    popup_carry_on(&battle);
}

static Verdict check_cycle_is_starting(const Battle *battle) {
    INSIST(battle->play, !battle->clock->anyone_moved, AGAINST_THE_RULES,
           "squads join and part at the start of a cycle, before anyone moves");
    return ALLOWED;
}

bool popup_hold_different_sites(const Battle *battle, int squad, int other) {
    int site = battle->squads[squad].inside;
    int other_site = battle->squads[other].inside;
    return site != NONE && other_site != NONE && site != other_site;
}

Verdict popup_check_join(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command pair = {2, {action->actor, action->target}};
    EACH (squad, pair) {
        REQUIRE(popup_check_squad(&battle, *squad));
        int partner = battle.squads[*squad].partner;
        INSIST(play, partner == NONE, IMPOSSIBLE,
               "%s is already joined to %s, and a command is never more than two squads",
               piece_name(battle.game, *squad), piece_name(battle.game, partner));
        INSIST(play, battle.squads[*squad].fit > 0, IMPOSSIBLE, "%s has no fit man",
               piece_name(battle.game, *squad));
    }
    INSIST(play, action->actor != action->target, IMPOSSIBLE, "a squad cannot join itself");
    INSIST(play, !popup_hold_different_sites(&battle, action->actor, action->target),
           AGAINST_THE_RULES, COMMAND " are inside different sites", NAMES_OF(&battle, pair));
    INSIST(play,
           battle.clock->anyone_moved ||
               ask_within(play, ONE_PIECE(action->actor), ONE_PIECE(action->target),
                          battle.rules->movement.join_reach),
           AGAINST_THE_RULES, COMMAND " are more than %s apart", NAMES_OF(&battle, pair),
           spell_length(battle.rules->movement.join_reach).text);
    return check_cycle_is_starting(&battle);
}

// The squad named first steps over to the other, but never into a site that it has not entered.
void popup_join(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    bool target_is_inside = battle.squads[action->target].inside != NONE;
    bool actor_steps = !target_is_inside || battle.squads[action->actor].inside != NONE;
    int stepping = actor_steps ? action->actor : action->target;
    int standing = actor_steps ? action->target : action->actor;
    order_join(play, ONE_PIECE(stepping), standing);
    battle.squads[stepping].partner = standing;
    battle.squads[standing].partner = stepping;
    battle.squads[stepping].inside = battle.squads[standing].inside;
    battle.squads[stepping].reached = battle.squads[standing].reached;
    battle.squads[stepping].moved = battle.squads[standing].moved;
    TELL(play, "join", stepping, "%s joins %s.", piece_name(battle.game, stepping),
         piece_name(battle.game, standing));
    popup_carry_on(&battle);
}

Verdict popup_check_part(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(popup_check_squad(&battle, action->actor));
    INSIST(play, battle.squads[action->actor].partner != NONE, IMPOSSIBLE,
           "%s is not joined to another squad", piece_name(battle.game, action->actor));
    return check_cycle_is_starting(&battle);
}

void popup_part(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command command = command_of(&battle, action->actor);
    popup_unpair(&battle, action->actor);
    TELL(play, "part", command.at[0], COMMAND " part.", NAMES_OF(&battle, command));
}
