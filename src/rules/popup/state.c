#include "game/table_source.h"
#include "rules/popup/raid.h"

static const char *const stage_words[] = {"orders", "leaving", NULL};
static const char *const whereabouts_words[] = {"yet_to_arrive", "on_table", "got_home",
                                                "wiped_out", NULL};
static const char *const custody_words[] = {"held", "escorted", "left", "saved", NULL};

static const Field clock_fields[] = {
    FIELD(Clock, turn, AS_INT(0, MOST_TURNS + 1)),
    FIELD(Clock, elapsed, AS_INT(0, 2000)),
    FIELD(Clock, stage, AS_WORD(stage_words)),
    FIELD(Clock, anyone_moved, AS_BOOL),
};
static const Record clock_record = RECORD(Clock, clock_fields);

static const Field squad_fields[] = {
    FIELD(Squad, where, AS_WORD(whereabouts_words)),
    FIELD(Squad, fit, AS_INT(0, MOST_MEN)),
    FIELD(Squad, undiagnosed, AS_INT(0, MOST_MEN)),
    FIELD(Squad, resting, AS_INT(0, MOST_MEN)),
    FIELD(Squad, killed, AS_INT(0, MOST_MEN)),
    FIELD(Squad, partner, AS_NAME(SPACE_PIECE), .optional = true),
    FIELD(Squad, inside, AS_NAME(SPACE_TERRAIN), .optional = true),
    FIELD(Squad, reached, AS_NAME(SPACE_TERRAIN), .optional = true),
    FIELD(Squad, moved, AS_BOOL),
};
static const Record squad_record = RECORD(Squad, squad_fields);

static const Field enemy_fields[] = {
    FIELD(Enemy, men, AS_INT(0, MOST_MEN)),
    FIELD(Enemy, losses, AS_INT(0, MOST_POINTS)),
    FIELD(Enemy, arrived, AS_BOOL),
};
static const Record enemy_record = RECORD(Enemy, enemy_fields);

static const Field prisoner_fields[] = {
    FIELD(Prisoner, custody, AS_WORD(custody_words)),
    FIELD(Prisoner, with, AS_NAME(SPACE_PIECE), .optional = true),
};
static const Record prisoner_record = RECORD(Prisoner, prisoner_fields);

static const Field objective_fields[] = {
    FIELD(ObjectiveState, guards_beaten, AS_BOOL),
    FIELD(ObjectiveState, work, AS_INT(0, 100)),
};
static const Record objective_record = RECORD(ObjectiveState, objective_fields);

void popup_add_state(Game *game, Setting *setting) {
    int objectives = ((const RaidPlan *)game->scenario)->objectives.count;
    setting->clock_at = game_add_part(game, "clock", &clock_record, 1);
    setting->squads_at = game_add_part_of(game, "squads", &squad_record, setting->squads, 0);
    setting->enemies_at =
        game_add_part_of(game, "enemies", &enemy_record, setting->enemies, setting->squads);
    setting->prisoners_at =
        game_add_part(game, "prisoners", &prisoner_record, setting->captives.count);
    setting->objectives_at = game_add_part(game, "objectives", &objective_record, objectives);
}

static bool has_place(const Raid *raid, int piece) {
    return !play_has_map(raid->play) || place_is_on_table(place_of(raid->play, piece));
}

static const char *validate_squad(const Raid *raid, int index) {
    const Squad *squad = &raid->squads[index];
    int men = squad->fit + squad->undiagnosed + squad->resting + squad->killed;
    if (men != raid->plan->sides[RAIDERS].squads.at[index].men) {
        return "a squad's men do not add up";
    }

    if (squad->reached != NONE && (squad->where != ON_TABLE || !squad->moved)) {
        return "a squad has reached a site without moving";
    }
    if (squad->partner == NONE) {
        return NULL;
    }
    bool paired = squad->partner != index && squad->partner < raid->setting->squads &&
                  raid->squads[squad->partner].partner == index && squad->where == ON_TABLE &&
                  raid->squads[squad->partner].moved == squad->moved;
    return paired ? NULL : "a command's squads do not agree";
}

static const char *validate_prisoner(const Raid *raid, const Prisoner *prisoner) {
    int with = prisoner->with;
    bool sound = with == NONE;
    if (prisoner->custody == ESCORTED) {
        sound = with != NONE && with < raid->setting->squads &&
                raid->squads[with].where != GOT_HOME && has_place(raid, with);
    } else if (prisoner->custody == LEFT) {
        sound = with >= raid->setting->first_marker && has_place(raid, with);
    }
    return sound ? NULL : "a prisoner is in nobody's keeping";
}

static const char *validate_turn(const Raid *raid) {
    const State *state = raid->play->state;
    if (state->over) {
        return NULL;
    }
    if (state->turn < 1) {
        return "the first cycle has not begun";
    }
    if (raid->clock->stage == STAGE_LEAVING) {
        bool chooses = state->actor != NONE && state->actor < raid->setting->squads &&
                       popup_room(raid, state->actor) < 0;
        return chooses ? NULL : "no squad has prisoners to leave";
    }
    for (int squad = 0; squad < raid->setting->squads; squad++) {
        if (awaits_orders(raid, squad)) {
            return NULL;
        }
    }
    return "no command is waiting for orders";
}

const char *popup_validate(const Play *play) {
    Raid raid = raid_of(play);
    const char *wrong = skirmish_validate(play);
    for (int i = 0; i < raid.setting->squads && !wrong; i++) {
        wrong = validate_squad(&raid, i);
    }
    for (int i = 0; i < raid.setting->captives.count && !wrong; i++) {
        wrong = validate_prisoner(&raid, &raid.prisoners[i]);
    }
    return wrong ? wrong : validate_turn(&raid);
}
