// What a scenario's tasks, objectives and events ask of these rules. Working and leaving each take
// a command's orders for the cycle.
#include "rules/popup/chapters.h"

Verdict popup_check_work(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(popup_check_squad(&battle, action->actor));
    Command command = command_of(&battle, action->actor);
    REQUIRE(check_task(play, action, PIECES(command)));
    REQUIRE(popup_check_unmoved(play, action));
    return check_work(play, action, action->actor, PIECES(command));
}

void popup_work(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command command = command_of(&battle, action->actor);
    popup_spend_move(&battle, command);
    do_work(play, action, action->actor, PIECES(command));
    popup_carry_on(&battle);
}

Verdict popup_check_depart(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(popup_check_squad(&battle, action->actor));
    Command command = command_of(&battle, action->actor);
    REQUIRE(check_way_out(play, action, PIECES(command)));
    REQUIRE(popup_check_unmoved(play, action));
    return check_departure(play, action, action->actor, PIECES(command));
}

// An edge that an objective names is as good as home.
void popup_depart(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command command = command_of(&battle, action->actor);
    popup_spend_move(&battle, command);
    popup_count_safe(&battle, command);
    depart(play, action, action->actor, PIECES(command));
    popup_carry_on(&battle);
}

void popup_take_off(Play *play, int piece) {
    Battle battle = battle_of(play);
    if (piece >= battle.setting->squads) {
        Enemy *enemy = &battle.enemies[piece - battle.setting->squads];
        *enemy = (Enemy){.losses = enemy->losses, .arrived = enemy->arrived, .holds = NONE};
        return;
    }
    Squad *squad = &battle.squads[piece];
    if (squad->where == ON_TABLE) {
        popup_leave_all(&battle, piece);
        order_remove(play, piece);
    }
    popup_unpair(&battle, piece);
    squad->where = GOT_HOME;
    squad->inside = squad->reached = NONE;
}

bool popup_is_lost(const Play *play, int piece) {
    Battle battle = battle_of(play);
    int enemy = piece - battle.setting->squads;
    return enemy < 0 ? battle.squads[piece].where == WIPED_OUT
                     : enemy < battle.setting->enemies && battle.enemies[enemy].men == 0;
}

int popup_men(const Play *play, int piece) {
    Battle battle = battle_of(play);
    return piece < battle.setting->squads ? battle.squads[piece].fit : 0;
}

// A squad is at a site once it is inside, has checked it, and has beaten whoever is there.
int popup_is_at(const Play *play, int piece, int site) {
    Battle battle = battle_of(play);
    if (!ground_of(&battle, site)->site || !feature_of(play->game, site)->closed) {
        return NONE;
    }
    int objective = popup_objective_at(&battle, site);
    return piece < battle.setting->squads && battle.squads[piece].inside == site &&
           battle.squads[piece].reached == NONE && holders_of(&battle, site).count == 0 &&
           !(objective != NONE && popup_is_guarded(&battle, objective));
}
