// Taking prisoners, leaving them, and bringing them home.
#include "game/scenario_events.h"
#include "rules/popup/table.h"

static bool is_of_kind(const Battle *battle, int prisoner, int kind) {
    return kind == NONE || battle->setting->captives.at[prisoner].kind == kind;
}

static bool is_with(const Battle *battle, int prisoner, int piece) {
    return battle->prisoners[prisoner].with == piece;
}

int popup_load(const Battle *battle, int squad, int kind) {
    int load = 0;
    for (int i = 0; i < battle->setting->captives.count; i++) {
        load += is_with(battle, i, squad) && is_of_kind(battle, i, kind);
    }
    return load;
}

int popup_room(const Battle *battle, int squad) {
    return battle->squads[squad].fit * battle->rules->rescue.per_man -
           popup_load(battle, squad, NONE);
}

int popup_command_room(const Battle *battle, Command command) {
    return popup_room(battle, command.at[0]) +
           (command.count > 1 ? popup_room(battle, command.at[1]) : 0);
}

// Prisoners are dealt with in order of kind, so each run of one kind is told as one event.
typedef struct Run {
    const char *event, *verb;
    int squad;
    const Captive *captive;
    int count;
} Run;

static void end_run(const Battle *battle, Run *run) {
    if (run->count > 0) {
        TELL(battle->play, run->event, run->squad, "%s %s %d x %s.",
             piece_name(battle->game, run->squad), run->verb, run->count, run->captive->plan->name);
    }
    run->count = 0;
}

static void extend_run(const Battle *battle, Run *run, int prisoner) {
    const Captive *captive = &battle->setting->captives.at[prisoner];
    if (run->count > 0 && run->captive->kind != captive->kind) {
        end_run(battle, run);
    }
    run->captive = captive;
    run->count++;
}

// What a squad can reach. The table is asked once about each marker.
typedef struct Reach {
    int squad, objective;
    int last_marker;
    bool last_marker_is_near;
} Reach;

static Reach reach_of(const Battle *battle, int squad) {
    return (Reach){squad, popup_objective_held_by(battle, squad), NONE, false};
}

static bool is_within_reach(const Battle *battle, Reach *reach, int index) {
    const Prisoner *prisoner = &battle->prisoners[index];
    if (prisoner->custody == HELD) {
        return battle->setting->captives.at[index].objective == reach->objective;
    }
    if (prisoner->custody == LEFT && prisoner->with != reach->last_marker) {
        reach->last_marker = prisoner->with;
        reach->last_marker_is_near =
            ask_within(battle->play, ONE_PIECE(reach->squad), ONE_PIECE(prisoner->with),
                       battle->rules->rescue.collect_reach);
    }
    return prisoner->custody == LEFT && reach->last_marker_is_near;
}

int popup_count_within_reach(const Battle *battle, int squad, int kind) {
    Reach reach = reach_of(battle, squad);
    int count = 0;
    for (int i = 0; i < battle->setting->captives.count; i++) {
        count += is_of_kind(battle, i, kind) && is_within_reach(battle, &reach, i);
    }
    return count;
}

Verdict popup_check_take(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(popup_check_squad(&battle, action->actor));
    const char *name = piece_name(battle.game, action->actor);
    INSIST(play, battle.squads[action->actor].reached == NONE, IMPOSSIBLE,
           "%s must first check for an encounter, once all have moved", name);
    int within_reach = popup_count_within_reach(&battle, action->actor, action->option);
    INSIST(play, within_reach > 0, IMPOSSIBLE,
           "%s can reach no such prisoner; it must be inside an objective with any "
           "enemy there beaten, or within %s of prisoners left behind",
           name, spell_length(battle.rules->rescue.collect_reach).text);
    INSIST(play, action->amount <= within_reach, IMPOSSIBLE, "%s can reach only %d", name,
           within_reach);
    int room = popup_command_room(&battle, command_of(&battle, action->actor));
    INSIST(play, room >= max_int(1, action->amount), IMPOSSIBLE,
           "%s's command has room for %d more: each fit man escorts at most %d", name, room,
           battle.rules->rescue.per_man);
    return ALLOWED;
}

// The most valuable go first, each to the squad with more men to spare.
void popup_take(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command command = command_of(&battle, action->actor);
    int room[] = {popup_room(&battle, command.at[0]),
                  command.count > 1 ? popup_room(&battle, command.at[1]) : 0};
    int wanted = action->amount != NONE ? action->amount : room[0] + room[1];
    Reach reach = reach_of(&battle, action->actor);
    Run run = {.event = "take",
               .verb = command.count > 1 ? "and its partner take" : "takes",
               .squad = action->actor};
    for (int i = 0; i < battle.setting->captives.count && wanted > 0; i++) {
        if (!is_of_kind(&battle, i, action->option) || !is_within_reach(&battle, &reach, i)) {
            continue;
        }
        if (battle.prisoners[i].custody == HELD) {
            trigger_events(play, TRIGGER_FREED, RAIDERS, battle.squads[action->actor].inside);
        }
        int roomier = room[1] > room[0];
        battle.prisoners[i] = (Prisoner){ESCORTED, command.at[roomier]};
        room[roomier]--;
        wanted--;
        extend_run(&battle, &run, i);
    }
    end_run(&battle, &run);
}

Verdict popup_check_leave(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    bool must = battle.clock->stage == STAGE_LEAVING && action->actor == play->state->actor;
    REQUIRE(must ? ALLOWED : popup_check_squad(&battle, action->actor));
    int load = popup_load(&battle, action->actor, action->option);
    INSIST(play, load >= max_int(1, action->amount), IMPOSSIBLE, "%s is escorting %d of those",
           piece_name(battle.game, action->actor), load);
    return ALLOWED;
}

// A marker that is already at hand, or else a spare one, put down where the squad stands.
static int marker_for(Battle *battle, int squad) {
    Reach reach = {squad, NONE, NONE, false};
    for (int i = 0; i < battle->setting->captives.count; i++) {
        if (is_within_reach(battle, &reach, i)) {
            return battle->prisoners[i].with;
        }
    }
    int spare = battle->setting->first_marker;
    while (popup_load(battle, spare, NONE) > 0) {
        spare++;
    }
    order_join(battle->play, ONE_PIECE(spare), squad);
    return spare;
}

// The least valuable are left first.
static void leave(Battle *battle, int squad, int kind, int count) {
    int marker = marker_for(battle, squad);
    Run run = {.event = "leave", .verb = "leaves behind", .squad = squad};
    for (int i = battle->setting->captives.count - 1; i >= 0 && count > 0; i--) {
        if (is_with(battle, i, squad) && is_of_kind(battle, i, kind)) {
            battle->prisoners[i] = (Prisoner){LEFT, marker};
            count--;
            extend_run(battle, &run, i);
        }
    }
    end_run(battle, &run);
}

void popup_leave(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    leave(&battle, action->actor, action->option, action->amount != NONE ? action->amount : 1);
    popup_carry_on(&battle);
}

static void hand_over_excess(Battle *battle, int squad) {
    int partner = battle->squads[squad].partner;
    int count =
        partner == NONE ? 0 : min_int(-popup_room(battle, squad), popup_room(battle, partner));
    Run run = {.event = "take", .verb = "takes over", .squad = partner};
    for (int i = 0; i < battle->setting->captives.count && count > 0; i++) {
        if (is_with(battle, i, squad)) {
            battle->prisoners[i].with = partner;
            count--;
            extend_run(battle, &run, i);
        }
    }
    end_run(battle, &run);
}

static bool escorts_several_kinds(const Battle *battle, int squad) {
    for (int i = 0; i < battle->setting->captives.count; i++) {
        if (is_with(battle, i, squad)) {
            int kind = battle->setting->captives.at[i].kind;
            return popup_load(battle, squad, kind) < popup_load(battle, squad, NONE);
        }
    }
    return false;
}

int popup_shed_loads(Battle *battle) {
    for (int squad = 0; squad < battle->setting->squads; squad++) {
        if (popup_room(battle, squad) >= 0) {
            continue;
        }
        hand_over_excess(battle, squad);
        int excess = -popup_room(battle, squad);
        if (excess > 0 && battle->squads[squad].fit > 0 && escorts_several_kinds(battle, squad)) {
            return squad;
        }
        if (excess > 0) {
            leave(battle, squad, NONE, excess);
        }
    }
    return NONE;
}

void popup_leave_all(Battle *battle, int squad) {
    int load = popup_load(battle, squad, NONE);
    if (load > 0) {
        leave(battle, squad, NONE, load);
    }
}

void popup_count_safe(Battle *battle, Command command) {
    int *points = &battle->play->state->points[RAIDERS];
    EACH (index, command) {
        Squad *squad = &battle->squads[*index];
        Run run = {.event = "saved", .verb = "saves", .squad = *index};
        *points +=
            (squad->fit + squad->undiagnosed + squad->resting) * battle->plan->victory.per_man_home;
        for (int i = 0; i < battle->setting->captives.count; i++) {
            if (is_with(battle, i, *index)) {
                battle->prisoners[i] = (Prisoner){SAVED, NONE};
                *points += battle->setting->captives.at[i].plan->points;
                extend_run(battle, &run, i);
            }
        }
        end_run(battle, &run);
    }
}

void popup_bring_home(Battle *battle, Command command) {
    TELL(battle->play, "home", command.at[0], COMMAND " %s home.", NAMES_OF(battle, command),
         VERB_FOR(command, "gets", "get"));
    popup_unpair(battle, command.at[0]);
    popup_count_safe(battle, command);
    EACH (index, command) {
        note_departure(battle->play, *index, battle->game->sides[RAIDERS].edge);
        battle->squads[*index].where = GOT_HOME;
    }
}
