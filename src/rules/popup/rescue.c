// Taking prisoners, leaving them, and bringing them home.
#include "game/cues.h"
#include "rules/popup/ground.h"

static bool is_of_kind(const Raid *raid, int prisoner, int kind) {
    return kind == NONE || raid->setting->captives.at[prisoner].kind == kind;
}

static bool is_with(const Raid *raid, int prisoner, int piece) {
    return raid->prisoners[prisoner].with == piece;
}

int popup_load(const Raid *raid, int squad, int kind) {
    int load = 0;
    for (int i = 0; i < raid->setting->captives.count; i++) {
        load += is_with(raid, i, squad) && is_of_kind(raid, i, kind);
    }
    return load;
}

int popup_room(const Raid *raid, int squad) {
    return raid->squads[squad].fit * raid->rules->rescue.per_man - popup_load(raid, squad, NONE);
}

int popup_command_room(const Raid *raid, Command command) {
    return popup_room(raid, command.at[0]) +
           (command.count > 1 ? popup_room(raid, command.at[1]) : 0);
}

// Prisoners are dealt with in order of kind, so each run of one kind is told as one event.
typedef struct Run {
    const char *event, *verb;
    int squad;
    const Captive *captive;
    int count;
} Run;

static void end_run(const Raid *raid, Run *run) {
    if (run->count > 0) {
        TELL(raid->play, run->event, run->squad, "%s %s %d x %s.",
             piece_name(raid->game, run->squad), run->verb, run->count, run->captive->plan->name);
    }
    run->count = 0;
}

static void extend_run(const Raid *raid, Run *run, int prisoner) {
    const Captive *captive = &raid->setting->captives.at[prisoner];
    if (run->count > 0 && run->captive->kind != captive->kind) {
        end_run(raid, run);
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

static Reach reach_of(const Raid *raid, int squad) {
    return (Reach){squad, popup_objective_held_by(raid, squad), NONE, false};
}

static bool is_within_reach(const Raid *raid, Reach *reach, int index) {
    const Prisoner *prisoner = &raid->prisoners[index];
    if (prisoner->custody == HELD) {
        return raid->setting->captives.at[index].objective == reach->objective;
    }
    if (prisoner->custody == LEFT && prisoner->with != reach->last_marker) {
        reach->last_marker = prisoner->with;
        reach->last_marker_is_near =
            ask_within(raid->play, ONE_PIECE(reach->squad), ONE_PIECE(prisoner->with),
                       raid->rules->rescue.collect_reach);
    }
    return prisoner->custody == LEFT && reach->last_marker_is_near;
}

int popup_count_within_reach(const Raid *raid, int squad, int kind) {
    Reach reach = reach_of(raid, squad);
    int count = 0;
    for (int i = 0; i < raid->setting->captives.count; i++) {
        count += is_of_kind(raid, i, kind) && is_within_reach(raid, &reach, i);
    }
    return count;
}

Verdict popup_check_take(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    REQUIRE(popup_check_squad(&raid, action->actor));
    const char *name = piece_name(raid.game, action->actor);
    INSIST(play, raid.squads[action->actor].reached == NONE, IMPOSSIBLE,
           "%s must first check for an encounter, once all have moved", name);
    int within_reach = popup_count_within_reach(&raid, action->actor, action->option);
    INSIST(play, within_reach > 0, IMPOSSIBLE,
           "%s can reach no such prisoner; it must be inside an objective with any "
           "guards beaten, or within %s of prisoners left behind",
           name, spell_length(raid.rules->rescue.collect_reach).text);
    INSIST(play, action->amount <= within_reach, IMPOSSIBLE, "%s can reach only %d", name,
           within_reach);
    int room = popup_command_room(&raid, command_of(&raid, action->actor));
    INSIST(play, room >= max_int(1, action->amount), IMPOSSIBLE,
           "%s's command has room for %d more: each fit man escorts at most %d", name, room,
           raid.rules->rescue.per_man);
    return ALLOWED;
}

// The most valuable go first, each to the squad with more men to spare.
void popup_take(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    Command command = command_of(&raid, action->actor);
    int room[] = {popup_room(&raid, command.at[0]),
                  command.count > 1 ? popup_room(&raid, command.at[1]) : 0};
    int wanted = action->amount != NONE ? action->amount : room[0] + room[1];
    Reach reach = reach_of(&raid, action->actor);
    Run run = {.event = "take",
               .verb = command.count > 1 ? "and its partner take" : "takes",
               .squad = action->actor};
    for (int i = 0; i < raid.setting->captives.count && wanted > 0; i++) {
        if (!is_of_kind(&raid, i, action->option) || !is_within_reach(&raid, &reach, i)) {
            continue;
        }
        if (raid.prisoners[i].custody == HELD) {
            cues_trigger(play, TRIGGER_FREED, RAIDERS, raid.squads[action->actor].inside);
        }
        int roomier = room[1] > room[0];
        raid.prisoners[i] = (Prisoner){ESCORTED, command.at[roomier]};
        room[roomier]--;
        wanted--;
        extend_run(&raid, &run, i);
    }
    end_run(&raid, &run);
}

Verdict popup_check_leave(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    bool must = raid.clock->stage == STAGE_LEAVING && action->actor == play->state->actor;
    REQUIRE(must ? ALLOWED : popup_check_squad(&raid, action->actor));
    int load = popup_load(&raid, action->actor, action->option);
    INSIST(play, load >= max_int(1, action->amount), IMPOSSIBLE, "%s is escorting %d of those",
           piece_name(raid.game, action->actor), load);
    return ALLOWED;
}

// A marker that is already at hand, or else a spare one, put down where the squad stands.
static int marker_for(Raid *raid, int squad) {
    Reach reach = {squad, NONE, NONE, false};
    for (int i = 0; i < raid->setting->captives.count; i++) {
        if (is_within_reach(raid, &reach, i)) {
            return raid->prisoners[i].with;
        }
    }
    int spare = raid->setting->first_marker;
    while (popup_load(raid, spare, NONE) > 0) {
        spare++;
    }
    order_join(raid->play, ONE_PIECE(spare), squad);
    return spare;
}

// The least valuable are left first.
static void leave(Raid *raid, int squad, int kind, int count) {
    int marker = marker_for(raid, squad);
    Run run = {.event = "leave", .verb = "leaves behind", .squad = squad};
    for (int i = raid->setting->captives.count - 1; i >= 0 && count > 0; i--) {
        if (is_with(raid, i, squad) && is_of_kind(raid, i, kind)) {
            raid->prisoners[i] = (Prisoner){LEFT, marker};
            count--;
            extend_run(raid, &run, i);
        }
    }
    end_run(raid, &run);
}

void popup_leave(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    leave(&raid, action->actor, action->option, action->amount != NONE ? action->amount : 1);
    popup_carry_on(&raid);
}

static void hand_over_excess(Raid *raid, int squad) {
    int partner = raid->squads[squad].partner;
    int count = partner == NONE ? 0 : min_int(-popup_room(raid, squad), popup_room(raid, partner));
    Run run = {.event = "take", .verb = "takes over", .squad = partner};
    for (int i = 0; i < raid->setting->captives.count && count > 0; i++) {
        if (is_with(raid, i, squad)) {
            raid->prisoners[i].with = partner;
            count--;
            extend_run(raid, &run, i);
        }
    }
    end_run(raid, &run);
}

static bool escorts_several_kinds(const Raid *raid, int squad) {
    for (int i = 0; i < raid->setting->captives.count; i++) {
        if (is_with(raid, i, squad)) {
            int kind = raid->setting->captives.at[i].kind;
            return popup_load(raid, squad, kind) < popup_load(raid, squad, NONE);
        }
    }
    return false;
}

int popup_shed_loads(Raid *raid) {
    for (int squad = 0; squad < raid->setting->squads; squad++) {
        if (popup_room(raid, squad) >= 0) {
            continue;
        }
        hand_over_excess(raid, squad);
        int excess = -popup_room(raid, squad);
        if (excess > 0 && raid->squads[squad].fit > 0 && escorts_several_kinds(raid, squad)) {
            return squad;
        }
        if (excess > 0) {
            leave(raid, squad, NONE, excess);
        }
    }
    return NONE;
}

void popup_bring_home(Raid *raid, Command command) {
    int *points = &raid->play->state->points[RAIDERS];
    TELL(raid->play, "home", command.at[0], COMMAND " %s home.", NAMES_OF(raid, command),
         VERB_FOR(command, "gets", "get"));
    popup_unpair(raid, command.at[0]);
    EACH (index, command) {
        Squad *squad = &raid->squads[*index];
        Run run = {.event = "saved", .verb = "saves", .squad = *index};
        squad->where = GOT_HOME;
        *points +=
            (squad->fit + squad->undiagnosed + squad->resting) * raid->plan->victory.per_man_home;
        for (int i = 0; i < raid->setting->captives.count; i++) {
            if (is_with(raid, i, *index)) {
                raid->prisoners[i] = (Prisoner){SAVED, NONE};
                *points += raid->setting->captives.at[i].plan->points;
                extend_run(raid, &run, i);
            }
        }
        end_run(raid, &run);
    }
}
