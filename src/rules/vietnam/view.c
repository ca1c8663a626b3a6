// The battle in words and counters. The state has been redacted, so all that is in it may be shown.
#include "skirmish/view.h"
#include "game/table_source.h"
#include "rules/vietnam/chapters.h"

void vietnam_prompt(const Play *play) {
    Battle battle = battle_of(play);
    const char *side = play->game->sides[play->state->to_act].name;
    if (battle.clock->mover != NONE) {
        SAY(play, "%s is watching, and may fire on %s as it moves.",
            name_of(&battle, play->state->actor), name_of(&battle, battle.clock->mover));
        return;
    }
    static const char *const prompts[] = {
        [SETTING_UP] = "may move what is theirs to place, in secret, and then say 'ready'",
        [INITIATIVE] = "won the initiative, and may go first or second",
        [ACTIVITIES] = "may attempt one activity with each unit",
        [HELICOPTER_STEP] = "may act with any helicopter that has not yet done so",
    };
    SAY(play, "%s %s.", side, prompts[battle.clock->stage]);
}

static const char *plain_name(View *view, const char *name) {
    return word_key(&view->arena, name);
}

// Units

static const char *word_arms(const Battle *battle, View *view, int index) {
    const Profile *profile = &battle->profiles[index];
    if (profile->model) {
        return plain_name(view, profile->model->name);
    }
    Text text = {0};
    text_add(&text, "%s", plain_name(view, battle->rules->weapons.at[profile->weapon].name));
    FOR_SPAN (man, profile->men) {
        int weapon = man_of(battle, man)->weapon;
        if (serves_in(battle, man, index) && weapon != profile->weapon) {
            text_add(&text, ", %s", plain_name(view, battle->rules->weapons.at[weapon].name));
        }
    }
    return text_finish(&text, &view->arena);
}

static const char *word_place(const Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    int within = unit->carrier != NONE ? unit->carrier : unit->work;
    if (within != NONE) {
        return name_of(battle, within);
    }
    return unit->in != NONE ? feature_name(battle->game, unit->in) : "the open";
}

static void mark_unit(const Battle *battle, View *view, Counter *counter, int index) {
    const Unit *unit = &battle->units[index];
    const Profile *profile = &battle->profiles[index];
    bool had_leader = profile->plan->leader != NO_OFFICER && !is_detached(battle, index);
    MARK_IF(view, counter, unit->status == ON_TABLE && !unit->spotted, "hidden");
    MARK_IF(view, counter, unit->flight == FLYING, "flying");
    MARK_IF(view, counter, unit->flight == HOVERING, "hovering");
    MARK_IF(view, counter, unit->morale == TAKE_COVER, "will take cover");
    MARK_IF(view, counter, unit->morale == PINNED, "pinned");
    MARK_IF(view, counter, unit->morale == PANIC, "panicking");
    MARK_IF(view, counter, unit->withdrawing, "will withdraw");
    MARK_IF(view, counter, unit->foe != NONE, "hand to hand");
    MARK_IF(view, counter, unit->disordered, "must reorganize");
    MARK_IF(view, counter, unit->progress == MAY_FIRE || (unit->subdued && unit->progress == READY),
            "may only fire");
    MARK_IF(view, counter, unit->watch > 0, "watching");
    MARK_IF(view, counter, unit->searching, "searching");
    MARK_IF(view, counter, unit->set_up, "set up");
    MARK_IF(view, counter, unit->stuck, "stuck");
    MARK_IF(view, counter, unit->told_last_turn, "has orders");
    MARK_IF(view, counter, had_leader && officer_of(battle, index) == NO_OFFICER, "leader lost");
    MARK_IF(view, counter, unit->counters > 0, "%d fire effect", unit->counters);
    MARK_IF(view, counter, unit->carried > 0, "%d %s", unit->carried,
            plural(unit->carried, "casualty", "casualties"));
}

static void add_ranges(const Battle *battle, View *view, Counter *counter, int index) {
    const Values *rules = battle->rules;
    Length sight = metres_on_table(rules, rules->spotting.range);
    Length watch = battle->units[index].watch;
    view_range(view, counter, watch > 0 ? "watching" : "arc of fire",
               watch > 0 ? min_int(watch, sight) : sight, rules->fire.arc);
    if (has_duty(battle, index, DUTY_HEADQUARTERS)) {
        view_range(view, counter, "command",
                   metres_on_table(rules, rules->motivation.commander_range), 360);
    }
}

static Armament armament_of(const Weapon *weapon) {
    return weapon->factor == 0          ? ARMAMENT_NONE
           : weapon->against_armour > 1 ? ARMAMENT_LAUNCHER
           : weapon->heavy              ? ARMAMENT_MACHINE_GUN
                                        : ARMAMENT_RIFLE;
}

static MiniatureKind kind_of_model(const Model *model) {
    enum { SEATS_IN_A_CAR = 5 };
    if (model->flies) {
        return MINIATURE_HELICOPTER;
    }
    if (model->armour != SOFT) {
        return model->seats > 0 ? MINIATURE_CARRIER : MINIATURE_TANK;
    }
    return model->seats > SEATS_IN_A_CAR ? MINIATURE_TRUCK : MINIATURE_CAR;
}

static Headgear headgear_of(const Battle *battle, int index) {
    const Profile *profile = &battle->profiles[index];
    return !force_of(battle, profile->side)->army->cells ? HEADGEAR_HELMET
           : profile->plan->type == MILITIA              ? HEADGEAR_STRAW_HAT
                                                         : HEADGEAR_SUN_HELMET;
}

static Miniature miniature_of(const Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    const Profile *profile = &battle->profiles[index];
    const Model *model = profile->model;
    const Weapon *weapons = battle->rules->weapons.at;
    Miniature miniature = {
        model ? kind_of_model(model) : MINIATURE_SQUAD,
        .headgear = headgear_of(battle, index),
        .signs = {[SIGN_HIDDEN] = unit->status == ON_TABLE && !unit->spotted,
                  [SIGN_LEADER] = has_duty(battle, index, DUTY_HEADQUARTERS),
                  [SIGN_PINNED] = unit->morale == PINNED,
                  [SIGN_SHAKEN] = unit->morale == PANIC || unit->morale == TAKE_COVER,
                  [SIGN_FIGHTING] = unit->foe != NONE,
                  [SIGN_WATCHING] = unit->watch > 0,
                  [SIGN_ESCORTING] = unit->carried > 0,
                  [SIGN_FLYING] = unit->flight == FLYING || unit->flight == HOVERING},
    };
    if (model) {
        miniature.armament =
            model->weapons.count > 0 ? armament_of(&weapons[model->weapons.at[0]]) : ARMAMENT_NONE;
        return miniature;
    }
    miniature.armament = has_duty(battle, index, DUTY_SNIPER)
                             ? ARMAMENT_SNIPER_RIFLE
                             : armament_of(&weapons[profile->weapon]);
    FOR_SPAN (man, profile->men) {
        const Weapon *weapon = &weapons[man_of(battle, man)->weapon];
        if (serves_in(battle, man, index) && weapon->heavy) {
            miniature.armament = armament_of(weapon);
        }
    }
    return miniature;
}

static void view_unit(const Battle *battle, View *view, int index) {
    const Unit *unit = &battle->units[index];
    const Profile *profile = &battle->profiles[index];
    if (unit->status == UNKNOWN || (unit->status == WAITING && is_detached(battle, index))) {
        return;
    }
    Counter *counter = view_piece(view, battle->play, index, "unit");
    counter->out = unit->status == GONE;
    counter->ready = battle->clock->mover != NONE ? unit->has_chance : unit->progress != DONE;
    if (unit->status != ON_TABLE) {
        counter->at = OFF_TABLE.at;
    } else if (counter->at.x != NONE) {
        counter->facing = place_of(battle->play, index)->facing;
    }
    if (counter->out) {
        view_mark(view, counter, piece_has_left(battle->play, index) ? "has left" : "lost");
        return;
    }
    view_stat(view, counter, "men", "%s",
              profile->model ? "" : arena_format(&view->arena, "%d/%d", unit->fit, unit->strength));
    view_stat(view, counter, "type", "%s%s", unit->veteran ? "veteran " : "",
              vietnam_type_words[profile->plan->type]);
    view_stat(view, counter, "arms", "%s", word_arms(battle, view, index));
    counter->men = profile->model ? NONE : unit->fit;
    if (unit->status == WAITING) {
        view_mark(view, counter, "yet to arrive");
        return;
    }
    view_stat(view, counter, "in", "%s", word_place(battle, index));
    counter->miniature = miniature_of(battle, index);
    counter->wounds = !profile->model && unit->fit < unit->strength;
    add_ranges(battle, view, counter, index);
    mark_unit(battle, view, counter, index);
}

// Markers, fire that is due, and casualties

static void view_a_marker(const Battle *battle, View *view, int piece) {
    static const char *const ends[] = {
        [TRENCH] = "collapsed", [BUNKER] = "collapsed",     [CACHE] = "seized",
        [TRAP] = "sprung",      [CIVILIANS] = "questioned", [DOG] = "silenced"};
    static const MiniatureKind miniatures[] = {
        [TRENCH] = MINIATURE_TRENCH,       [BUNKER] = MINIATURE_BUNKER,
        [CACHE] = MINIATURE_CACHE,         [TRAP] = MINIATURE_TRAP,
        [TARGET] = MINIATURE_TARGET,       [COLLECTION_POINT] = MINIATURE_AID_POST,
        [CIVILIANS] = MINIATURE_CIVILIANS, [DOG] = MINIATURE_DOG};
    const MarkerProfile *profile = marker_profile(battle, piece);
    const Marker *marker = marker_of(battle, piece);
    bool is_owners_view = view_is_for(view, profile->side);
    if (!profile->in_play || !(marker->known || is_owners_view || view->header.over)) {
        return;
    }
    MarkerKind kind = profile->plan->kind;
    Counter *counter = view_piece(view, battle->play, piece, "marker");
    counter->miniature = (Miniature){miniatures[kind], .signs[SIGN_HIDDEN] = !marker->known};
    counter->out = marker->spent && kind != CIVILIANS;
    view_stat(view, counter, "is", "%s",
              plain_name(view, kind == TRAP
                                   ? battle->rules->traps.kinds.at[profile->plan->trap].name
                                   : vietnam_marker_words[kind]));
    MARK_IF(view, counter, !marker->known, "secret");
    MARK_IF(view, counter, marker->spent && ends[kind], "%s", ends[kind]);
    if (kind == CIVILIANS) {
        view_mark(view, counter, "%d people", civilians_in(battle, piece));
    } else if (kind == COLLECTION_POINT && is_owners_view) {
        view_mark(view, counter, "%d wounded, %d dead",
                  vietnam_count_in_charge(battle, piece, WOUNDED),
                  vietnam_count_in_charge(battle, piece, DEAD));
    }
}

static void view_mission(const Battle *battle, View *view, int piece) {
    const Mission *mission = mission_of(battle, piece);
    if (mission->status == SPARE || mission->status == FIRED) {
        return;
    }
    Counter *counter = view_piece(view, battle->play, piece, "support");
    counter->miniature.kind = is_air_strike(battle, piece) ? MINIATURE_AIRCRAFT : MINIATURE_BARRAGE;
    view_range(view, counter, "danger",
               max_int(battle->rules->barrage.width, battle->rules->barrage.length) / 2, 360);
    if (mission->status == WITH_MESSENGER) {
        view_mark(view, counter, "the request is with a messenger");
    } else if (mission->status == LOITERING) {
        view_mark(view, counter, "overhead, and waiting to hear from %s",
                  name_of(battle, mission->caller));
    } else {
        view_mark(view, counter, "%s in turn %d", mission->status == DUE ? "due" : "overhead",
                  mission->turn);
    }
}

static void view_casualty(const Battle *battle, View *view, int piece) {
    const Man *man = man_of(battle, piece);
    if (man->custody == LYING || man->custody == HIDDEN) {
        Counter *counter = view_piece(view, battle->play, piece, "casualty");
        counter->miniature =
            (Miniature){MINIATURE_CASUALTY, .signs[SIGN_HIDDEN] = man->custody == HIDDEN};
        counter->map_only = play_has_map(battle->play);
        view_mark(view, counter, "%s%s", man->condition == DEAD ? "dead" : "wounded",
                  man->custody == HIDDEN ? ", hidden" : "");
    }
}

static void view_force(const Battle *battle, View *view, int side) {
    int spare[2] = {0, 0};
    bool is_owners_view = view_is_for(view, side);
    FOR_SPAN (mission, is_owners_view ? force_of(battle, side)->missions : (Span){0}) {
        spare[is_air_strike(battle, mission)] += mission_of(battle, mission)->status == SPARE;
    }
    int points = view->header.points[side];
    int lost = vietnam_casualties(battle->play, side);
    view_status(view, battle->game->sides[side].name, "%d %s, %d %s%s%s", points,
                plural(points, "point", "points"), lost, plural(lost, "casualty", "casualties"),
                spare[0] > 0 ? arena_format(&view->arena, ", %d artillery", spare[0]) : "",
                spare[1] > 0 ? arena_format(&view->arena, ", %d air", spare[1]) : "");
}

void vietnam_view(const Play *play, View *view) {
    Battle battle = battle_of(play);
    const Setting *setting = battle.setting;
    view_turn(view, play, "Turn");
    for (int side = 0; side < SIDES; side++) {
        view_force(&battle, view, side);
    }
    FOR_SPAN (unit, setting->units) {
        view_unit(&battle, view, unit);
    }
    FOR_SPAN (marker, setting->markers) {
        view_a_marker(&battle, view, marker);
    }
    FOR_SPAN (mission, setting->missions) {
        view_mission(&battle, view, mission);
    }
    FOR_SPAN (man, setting->men) {
        view_casualty(&battle, view, man);
    }
    view_objectives(view, play);
}
