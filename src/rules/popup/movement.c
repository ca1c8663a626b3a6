// A command's orders for the cycle: joining, parting, moving and holding.
#include "game/cues.h"
#include "game/table_source.h"
#include "rules/popup/ground.h"

static Verdict check_stage(const Raid *raid) {
    INSIST(raid->play, raid->clock->stage != STAGE_LEAVING, IMPOSSIBLE,
           "first choose whom %s leaves behind", piece_name(raid->game, raid->play->state->actor));
    return ALLOWED;
}

Verdict popup_check_squad(const Raid *raid, int squad) {
    static const char *const absences[] = {"has not arrived yet", "", "has gone home",
                                           "has no men left"};
    const char *name = piece_name(raid->game, squad);
    INSIST(raid->play, squad < raid->setting->squads, IMPOSSIBLE, "%s is not one of your squads",
           name);
    INSIST(raid->play, raid->squads[squad].where == ON_TABLE, IMPOSSIBLE, "%s %s", name,
           absences[raid->squads[squad].where]);
    return check_stage(raid);
}

Verdict popup_check_unmoved(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    REQUIRE(popup_check_squad(&raid, action->actor));
    const char *name = piece_name(raid.game, action->actor);
    INSIST(play, command_fit_men(&raid, command_of(&raid, action->actor)) > 0, IMPOSSIBLE,
           "%s has no fit man, and stays where it is", name);
    INSIST(play, !raid.squads[action->actor].moved, AGAINST_THE_RULES,
           "%s has already had its orders this cycle", name);
    return ALLOWED;
}

Verdict popup_check_move(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    const Table *table = &raid.game->table;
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
    INSIST(play, action->feature == NONE || action->feature != raid.squads[action->actor].inside,
           IMPOSSIBLE, "%s is already inside %s; it can hold there",
           piece_name(raid.game, action->actor), feature_name(raid.game, action->feature));
    INSIST(play, verdict != ALLOWED || action->amount <= raid.rules->movement.move,
           AGAINST_THE_RULES, "a move is at most %s", spell_length(raid.rules->movement.move).text);
    return verdict;
}

void popup_unpair(Raid *raid, int squad) {
    int partner = raid->squads[squad].partner;
    if (partner != NONE) {
        raid->squads[squad].partner = raid->squads[partner].partner = NONE;
    }
}

void popup_spend_move(Raid *raid, Command command) {
    raid->clock->anyone_moved = true;
    EACH (squad, command) {
        raid->squads[*squad].moved = true;
    }
}

static Command leave_the_helpless(Raid *raid, Command command) {
    for (int i = 0; i < command.count && command.count > 1; i++) {
        if (raid->squads[command.at[i]].fit == 0) {
            popup_unpair(raid, command.at[i]);
            TELL(raid->play, "part", command.at[i], "%s has no fit man, and stays where it is.",
                 piece_name(raid->game, command.at[i]));
            return (Command){1, {command.at[1 - i]}};
        }
    }
    return command;
}

static void set_sites(Raid *raid, Command command, int inside, int reached) {
    EACH (squad, command) {
        raid->squads[*squad].inside = inside;
        raid->squads[*squad].reached = reached;
    }
}

static void try_to_enter(Raid *raid, Command command, int site) {
    Play *play = raid->play;
    TELL(play, "move", command.at[0], COMMAND " %s %s.", NAMES_OF(raid, command),
         VERB_FOR(command, "reaches", "reach"), feature_name(raid->game, site));
    tell_move(play);
    dice_hand_to(&play->dice, command.at[0]);
    bool entered = !ground_of(raid, site)->rough || popup_rough(raid->rules, &play->dice).entered;
    popup_close_with_site(raid, command, site, entered);
    set_sites(raid, command, entered ? site : NONE, site);
    if (entered) {
        cues_trigger(play, TRIGGER_ENTERED, RAIDERS, site);
    }
}

void popup_move(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    Command command = leave_the_helpless(&raid, command_of(&raid, action->actor));
    int inside = raid.squads[command.at[0]].inside;
    popup_spend_move(&raid, command);
    Arrival arrival = popup_march(&raid, command, action);
    if (arrival.home) {
        set_sites(&raid, command, NONE, NONE);
        popup_bring_home(&raid, command);
    } else if (arrival.site != NONE && arrival.site != inside) {
        try_to_enter(&raid, command, arrival.site);
    } else {
        set_sites(&raid, command, arrival.site, NONE);
        TELL(play, "move", command.at[0], COMMAND " %s %s%s.", NAMES_OF(&raid, command),
             VERB_FOR(command, "moves", "move"),
             arrival.site == NONE ? "across open ground" : "within ",
             arrival.site == NONE ? "" : feature_name(raid.game, arrival.site));
        tell_move(play);
    }
    popup_carry_on(&raid);
}

void popup_hold(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    Command command = command_of(&raid, action->actor);
    popup_spend_move(&raid, command);
    TELL(play, "hold", command.at[0], COMMAND " %s.", NAMES_OF(&raid, command),
         VERB_FOR(command, "holds", "hold"));
    popup_carry_on(&raid);
}

Verdict popup_check_end(Play *play, const Action *action) {
    (void)action;
    Raid raid = raid_of(play);
    return check_stage(&raid);
}

void popup_end(Play *play, const Action *action) {
    (void)action;
    Raid raid = raid_of(play);
    for (int squad = 0; squad < raid.setting->squads; squad++) {
        raid.squads[squad].moved = true;
    }
    TELL(play, "hold", NONE, "The other squads hold.");
    popup_carry_on(&raid);
}

static Verdict check_cycle_is_starting(const Raid *raid) {
    INSIST(raid->play, !raid->clock->anyone_moved, AGAINST_THE_RULES,
           "squads join and part at the start of a cycle, before anyone moves");
    return ALLOWED;
}

bool popup_hold_different_sites(const Raid *raid, int squad, int other) {
    int site = raid->squads[squad].inside;
    int other_site = raid->squads[other].inside;
    return site != NONE && other_site != NONE && site != other_site;
}

Verdict popup_check_join(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    Command pair = {2, {action->actor, action->target}};
    EACH (squad, pair) {
        REQUIRE(popup_check_squad(&raid, *squad));
        int partner = raid.squads[*squad].partner;
        INSIST(play, partner == NONE, IMPOSSIBLE,
               "%s is already joined to %s, and a command is never more than two squads",
               piece_name(raid.game, *squad), piece_name(raid.game, partner));
        INSIST(play, raid.squads[*squad].fit > 0, IMPOSSIBLE, "%s has no fit man",
               piece_name(raid.game, *squad));
    }
    INSIST(play, action->actor != action->target, IMPOSSIBLE, "a squad cannot join itself");
    INSIST(play, !popup_hold_different_sites(&raid, action->actor, action->target),
           AGAINST_THE_RULES, COMMAND " are inside different sites", NAMES_OF(&raid, pair));
    INSIST(play,
           raid.clock->anyone_moved ||
               ask_within(play, ONE_PIECE(action->actor), ONE_PIECE(action->target),
                          raid.rules->movement.join_reach),
           AGAINST_THE_RULES, COMMAND " are more than %s apart", NAMES_OF(&raid, pair),
           spell_length(raid.rules->movement.join_reach).text);
    return check_cycle_is_starting(&raid);
}

// The squad named first steps over to the other, but never into a site that it has not entered.
void popup_join(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    bool target_is_inside = raid.squads[action->target].inside != NONE;
    bool actor_steps = !target_is_inside || raid.squads[action->actor].inside != NONE;
    int stepping = actor_steps ? action->actor : action->target;
    int standing = actor_steps ? action->target : action->actor;
    order_join(play, ONE_PIECE(stepping), standing);
    raid.squads[stepping].partner = standing;
    raid.squads[standing].partner = stepping;
    raid.squads[stepping].inside = raid.squads[standing].inside;
    raid.squads[stepping].reached = raid.squads[standing].reached;
    raid.squads[stepping].moved = raid.squads[standing].moved;
    TELL(play, "join", stepping, "%s joins %s.", piece_name(raid.game, stepping),
         piece_name(raid.game, standing));
    popup_carry_on(&raid);
}

Verdict popup_check_part(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    REQUIRE(popup_check_squad(&raid, action->actor));
    INSIST(play, raid.squads[action->actor].partner != NONE, IMPOSSIBLE,
           "%s is not joined to another squad", piece_name(raid.game, action->actor));
    return check_cycle_is_starting(&raid);
}

void popup_part(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    Command command = command_of(&raid, action->actor);
    popup_unpair(&raid, action->actor);
    TELL(play, "part", command.at[0], COMMAND " part.", NAMES_OF(&raid, command));
}
