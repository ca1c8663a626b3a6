// The state's fields, what must be true of them, and what the skirmish layer reads from them.
#include "game/table_source.h"
#include "rules/popup/chapters.h"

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

static const Field enemy_fields[] = {
    FIELD(Enemy, men, AS_INT(0, MOST_MEN)),
    FIELD(Enemy, losses, AS_INT(0, MOST_POINTS)),
    FIELD(Enemy, arrived, AS_BOOL),
    FIELD(Enemy, machine_gun, AS_BOOL),
    FIELD(Enemy, holds, AS_NAME(SPACE_TERRAIN), .optional = true),
};

static const Field prisoner_fields[] = {
    FIELD(Prisoner, custody, AS_WORD(custody_words)),
    FIELD(Prisoner, with, AS_NAME(SPACE_PIECE), .optional = true),
};

static const Field objective_fields[] = {
    FIELD(ObjectiveState, guards_beaten, AS_BOOL),
    FIELD(ObjectiveState, work, AS_INT(0, 100)),
};

void popup_add_state(Game *game, Setting *setting) {
    int objectives = ((const BattlePlan *)game->scenario)->objectives.count;
    setting->clock_at = game_add_part(game, "clock", RECORD_OF(Clock, clock_fields), 1);
    setting->squads_at =
        game_add_part_of(game, "squads", RECORD_OF(Squad, squad_fields), setting->squads, 0);
    setting->enemies_at = game_add_part_of(game, "enemies", RECORD_OF(Enemy, enemy_fields),
                                           setting->enemies, setting->squads);
    setting->prisoners_at = game_add_part(game, "prisoners", RECORD_OF(Prisoner, prisoner_fields),
                                          setting->captives.count);
    setting->objectives_at =
        game_add_part(game, "objectives", RECORD_OF(ObjectiveState, objective_fields), objectives);
}

static bool has_place(const Battle *battle, int piece) {
    return !play_has_map(battle->play) || place_is_on_table(place_of(battle->play, piece));
}

static const char *validate_squad(const Battle *battle, int index) {
    const Squad *squad = &battle->squads[index];
    int men = squad->fit + squad->undiagnosed + squad->resting + squad->killed;
    if (men != battle->plan->sides[RAIDERS].squads.at[index].men) {
        return "a squad's men do not add up";
    }

    if (squad->reached != NONE && (squad->where != ON_TABLE || !squad->moved)) {
        return "a squad has reached a site without moving";
    }
    if (squad->partner == NONE) {
        return NULL;
    }
    bool paired = squad->partner != index && squad->partner < battle->setting->squads &&
                  battle->squads[squad->partner].partner == index && squad->where == ON_TABLE &&
                  battle->squads[squad->partner].moved == squad->moved;
    return paired ? NULL : "a command's squads do not agree";
}

static const char *validate_enemy(const Battle *battle, int index) {
    int site = battle->enemies[index].holds;
    if (site == NONE) {
        return NULL;
    }
    int holders = 0;
    for (int i = 0; i < battle->setting->enemies; i++) {
        holders += battle->enemies[i].holds == site;
    }
    return !pieces_have(PIECES(battle->setting->sites), site) ? "an enemy can hold only a site"
           : holders > MOST_IN_FIGHT ? "more than two enemy squads hold one site"
                                     : NULL;
}

static const char *validate_prisoner(const Battle *battle, const Prisoner *prisoner) {
    int with = prisoner->with;
    bool sound = with == NONE;
    if (prisoner->custody == ESCORTED) {
        sound = with != NONE && with < battle->setting->squads &&
                battle->squads[with].where != GOT_HOME && has_place(battle, with);
    } else if (prisoner->custody == LEFT) {
        sound = with >= battle->setting->first_marker && has_place(battle, with);
    }
    return sound ? NULL : "a prisoner is in nobody's keeping";
}

static const char *validate_turn(const Battle *battle) {
    const State *state = battle->play->state;
    if (state->over) {
        return NULL;
    }
    if (state->turn < 1) {
        return "the first cycle has not begun";
    }
    if (battle->clock->stage == STAGE_LEAVING) {
        bool chooses = state->actor != NONE && state->actor < battle->setting->squads &&
                       popup_room(battle, state->actor) < 0;
        return chooses ? NULL : "no squad has prisoners to leave";
    }
    for (int squad = 0; squad < battle->setting->squads; squad++) {
        if (awaits_orders(battle, squad)) {
            return NULL;
        }
    }
    return "no command is waiting for orders";
}

const char *popup_validate(const Play *play) {
    Battle battle = battle_of(play);
    const char *wrong = skirmish_validate(play);
    for (int i = 0; i < battle.setting->squads && !wrong; i++) {
        wrong = validate_squad(&battle, i);
    }
    for (int i = 0; i < battle.setting->enemies && !wrong; i++) {
        wrong = validate_enemy(&battle, i);
    }
    for (int i = 0; i < battle.setting->captives.count && !wrong; i++) {
        wrong = validate_prisoner(&battle, &battle.prisoners[i]);
    }
    return wrong ? wrong : validate_turn(&battle);
}

// An enemy squad has no place of its own: it is met at a site, and may stay there.
static Fate fate_of(const Play *play, int piece) {
    static const Fate fates[] = {FATE_WAITING, FATE_IN_PLAY, FATE_GONE, FATE_GONE};
    Battle battle = battle_of(play);
    return piece < battle.setting->squads ? fates[battle.squads[piece].where] : FATE_WAITING;
}

const SkirmishRules popup_skirmish = {
    .fate = fate_of,
    .take_off = popup_take_off,
    .is_lost = popup_is_lost,
    .men = popup_men,
    .is_at = popup_is_at,
};
