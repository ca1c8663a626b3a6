// The skirmish in words and counters.
#include "skirmish/view.h"
#include "rules/sangin/chapters.h"
#include "rules/sangin/table.h"

void sangin_prompt(const Play *play) {
    Battle battle = battle_of(play);
    const Activation *go = &battle.clock->go;
    const Figure *figure = &battle.figures[actor_of(&battle)];
    SAY(play, "Round %d, phase %d: %s (%s) has %d AP", play->state->turn, battle.clock->phase,
        name_of(&battle, actor_of(&battle)),
        figure->running ? "running" : sangin_posture_words[figure->stance], go->points);
    if (go->focus > 0) {
        SAY(play, ", and %+d for focus", go->focus * battle.rules->focus.bonus);
    }
    if (figure->aboard != NONE) {
        SAY(play, ", aboard %s", name_of(&battle, figure->aboard));
    }
    SAY(play, ".");
    if (go->duty != NONE) {
        SAY(play, " He must give %s first aid before he fights on.", name_of(&battle, go->duty));
    }
}

static const char *word_condition(const Battle *battle, int index) {
    static const char *const whereabouts[] = {"yet to arrive", NULL, "withdrawn", "removed",
                                              "captured"};
    const Figure *figure = &battle->figures[index];
    if (figure->where == GONE_HOME && (figure->lost || wound_of(battle, index) >= WOUND_SERIOUS)) {
        return "evacuated";
    }
    if (figure->where != ON_TABLE) {
        return whereabouts[figure->where];
    }
    if (figure->lost) {
        return wound_of(battle, index) == DEAD ? "dead"
               : figure->unconscious           ? "unconscious"
                                               : "incapacitated";
    }
    return figure->running ? "running" : sangin_posture_words[figure->stance];
}

static void mark_arms(const Battle *battle, View *view, Counter *counter, int index) {
    for (int i = 0; i < profile_of(battle, index)->weapons.count; i++) {
        const Weapon *weapon = weapon_of(battle, index, i);
        const Arm *arm = &battle->figures[index].arms[i];
        if (arm->stoppage > 0) {
            view_mark(view, counter, "%s %s (%d AP)", word_aloud(weapon->name).text,
                      weapon->reload != NONE ? "to reload" : "stopped", arm->stoppage);
        } else if (arm->empty) {
            view_mark(view, counter, "%s empty", word_aloud(weapon->name).text);
        } else if (weapon->rounds != NONE && arm->used < weapon->rounds) {
            view_mark(view, counter, "%s x%d", word_aloud(weapon->name).text,
                      weapon->rounds - arm->used);
        } else if (weapon->rounds == NONE && i > 0) {
            view_mark(view, counter, "%s", word_aloud(weapon->name).text);
        }
    }
}

static void mark_sightings(const Battle *battle, View *view, Counter *counter, int index) {
    Text seen = {0};
    for (int target = 0; target < battle->setting->figures; target++) {
        if (has_spotted(battle, index, target)) {
            text_add(&seen, " %s", battle->game->pieces.at[target].badge);
        }
    }
    MARK_IF(view, counter, seen.length > 0, "sees%s", text_string(&seen));
    text_free(&seen);
}

static void mark_able(const Battle *battle, View *view, Counter *counter, int index) {
    const Figure *figure = &battle->figures[index];
    const FigurePlan *plan = profile_of(battle, index)->plan;
    MARK_IF(view, counter, figure->markers > 0, "%d morale %s%s%s", figure->markers,
            plural(figure->markers, "marker", "markers"), figure->sniped ? " (sniper)" : "",
            figure->blasted ? " (grenade)" : "");
    mark_sightings(battle, view, counter, index);
    MARK_IF(view, counter, figure->nerve != NERVE_STEADY, "%s", sangin_nerve_words[figure->nerve]);
    MARK_IF(view, counter, !figure->shown, "hidden");
    MARK_IF(view, counter, figure->fired, "fired");
    MARK_IF(view, counter, figure->idle > 0, "recovering");
    MARK_IF(view, counter, figure->sprained_ankle, "sprained ankle");
    MARK_IF(view, counter, figure->twisted_knee, "twisted knee");
    MARK_IF(view, counter, plan->nco, "NCO");
    MARK_IF(view, counter, plan->sniper, "sniper");
    MARK_IF(view, counter, is_armoured(plan->armour), "%s",
            plan->armour.kind == NONE
                ? "armour"
                : word_aloud(battle->rules->armour.at[plan->armour.kind].name).text);
    MARK_IF(view, counter, plan->melee_weapon != NONE, "%s",
            word_aloud(battle->rules->melee.weapons.at[plan->melee_weapon].name).text);
    MARK_IF(view, counter, plan->radio, "radio");
    MARK_IF(view, counter, plan->detector, "detector");
    MARK_IF(view, counter, plan->trigger, "trigger");
    mark_arms(battle, view, counter, index);
}

static Armament armament_of(const Battle *battle, int index) {
    const Weapon *weapon = weapon_of(battle, index, 0);
    return weapon->skill == SKILL_THROW              ? ARMAMENT_NONE
           : weapon->blast != NONE                   ? ARMAMENT_LAUNCHER
           : weapon->area != NONE                    ? ARMAMENT_MACHINE_GUN
           : weapon->skill == SKILL_PISTOL           ? ARMAMENT_PISTOL
           : profile_of(battle, index)->plan->sniper ? ARMAMENT_SNIPER_RIFLE
                                                     : ARMAMENT_RIFLE;
}

static bool is_at_grips(const Battle *battle, int index) {
    FOR_SPAN (enemy, figures_of(battle, other_side(side_for(battle, index)))) {
        if (has_spotted(battle, index, enemy) && has_spotted(battle, enemy, index) &&
            play_has_map(battle->play) &&
            are_within(battle->play, index, enemy, battle->rules->reach.touch)) {
            return true;
        }
    }
    return false;
}

static Miniature miniature_of(const Battle *battle, int index) {
    const Figure *figure = &battle->figures[index];
    const FigurePlan *plan = profile_of(battle, index)->plan;
    return (Miniature){
        figure->lost ? MINIATURE_CASUALTY : MINIATURE_FIGURE,
        armament_of(battle, index),
        is_armoured(plan->armour) ? HEADGEAR_HELMET : HEADGEAR_SCARF,
        .signs = {[SIGN_HIDDEN] = !figure->shown,
                  [SIGN_LEADER] = plan->nco,
                  [SIGN_PINNED] = figure->nerve == NERVE_PINNED,
                  [SIGN_SHAKEN] = figure->markers > 0 || figure->nerve == NERVE_RETIRED,
                  [SIGN_RIDING] = figure->aboard != NONE,
                  [SIGN_FIGHTING] = is_at_grips(battle, index),
                  [SIGN_UNLOADED] = figure->arms[0].empty || figure->arms[0].stoppage > 0},
    };
}

static void view_figure(const Battle *battle, View *view, int index) {
    const Figure *figure = &battle->figures[index];
    const Weapon *weapon = weapon_of(battle, index, 0);
    Counter *counter = view_piece(view, battle->play, index, "figure");
    counter->out = figure->where != YET_TO_ARRIVE && !is_able(battle, index);
    counter->miniature = miniature_of(battle, index);
    counter->stance = word_condition(battle, index);
    counter->wounds = figure->damage > 0 ? (int)wound_of(battle, index) : 0;
    counter->eye = eye_height_in(figure->stance);
    view_range(view, counter, word_key(&view->arena, weapon->name), weapon->range, 360);
    if (profile_of(battle, index)->plan->detector) {
        view_range(view, counter, "sweep", battle->rules->devices.sweep, 360);
    }
    bool has_skills = figure->where != YET_TO_ARRIVE;
    view_stat(view, counter, "body", has_skills ? "%d" : "-", figure->body);
    view_stat(view, counter, "weapon", "%s", word_aloud(weapon->name).text);
    view_stat(view, counter, "skill", has_skills ? "%d" : "-",
              skill_of(battle, index, weapon->skill));
    view_stat(view, counter, "morale", "%d", skill_of(battle, index, SKILL_MORALE));
    view_stat(view, counter, "state", "%s", word_condition(battle, index));
    MARK_IF(view, counter, figure->aboard != NONE, "%s %s",
            vehicle_of(battle, figure->aboard)->driver == index ? "driving" : "aboard",
            name_of(battle, figure->aboard));
    if (counter->storey > 0) {
        bool on_roof = counter->storey == table_top_level(&battle->game->table, counter->at);
        view_mark(view, counter, "storey %d%s", counter->storey, on_roof ? " (roof)" : "");
    }
    MARK_IF(view, counter, figure->damage > 0 && wound_of(battle, index) != DEAD, "%s wound%s",
            sangin_wound_words[wound_of(battle, index)],
            is_crying(battle, index) ? " (crying out)"
            : figure->treated        ? " (dressed)"
                                     : "");
    if (is_able(battle, index)) {
        mark_able(battle, view, counter, index);
    }
}

static void view_vehicle(const Battle *battle, View *view, int piece) {
    static const MiniatureKind looks[] = {MINIATURE_CAR, MINIATURE_TRUCK, MINIATURE_CARRIER};
    const Vehicle *vehicle = vehicle_of(battle, piece);
    const VehicleKind *kind = transport_of(battle, piece)->kind;
    Repair repair = repair_of(battle, piece);
    PieceList riders;
    sangin_list_riders(battle, piece, &riders);
    Counter *counter = view_piece(view, battle->play, piece, "vehicle");
    counter->miniature =
        (Miniature){looks[kind->look], .signs[SIGN_PINNED] = repair == VEHICLE_IMMOBILISED};
    counter->out = vehicle->where != YET_TO_ARRIVE && !is_in_service(battle, piece);
    counter->facing = counter->at.x != NONE ? place_of(battle->play, piece)->facing : NONE;
    view_stat(view, counter, "kind", "%s", word_aloud(kind->name).text);
    view_stat(view, counter, "riders", "%d of %d", riders.count, kind->seats);
    view_stat(view, counter, "damage", "%d of %d", min_int(vehicle->damage, kind->hull),
              kind->hull);
    view_stat(view, counter, "state", "%s",
              vehicle->where == YET_TO_ARRIVE ? "yet to arrive"
              : vehicle->where != ON_TABLE    ? "withdrawn"
              : repair != VEHICLE_RUNS        ? word_aloud(sangin_repair_words[repair]).text
              : vehicle->moving               ? "moving"
                                              : "halted");
}

static void view_support(const Battle *battle, View *view, int index) {
    const Asset *asset = &battle->setting->assets.at[index];
    const Mission *mission = &battle->missions[index];
    Counter *counter = view_piece(view, battle->play, asset->piece, "support");
    counter->miniature.kind = MINIATURE_BARRAGE;
    counter->out = mission->due == NONE && !sangin_is_on_call(battle, index);
    view_stat(view, counter, "kind", "%s", asset->kind->name);
    view_stat(view, counter, "missions", "%d", asset->plan->missions - mission->flown);
    if (mission->due != NONE) {
        int wait = mission->due - clock_time(battle);
        view_mark(view, counter, "arrives in %d %s", wait, plural(wait, "phase", "phases"));
    }
}

static void view_clues(const Battle *battle, View *view, int side) {
    Text signs = {0};
    EACH (clue, battle->clues[side].latest) {
        if (clock_time(battle) - clue->time < battle->rules->sequence.phases) {
            text_separate(&signs, ", ");
            text_add(&signs, "%s (phase %d)", feature_name(battle->game, clue->feature),
                     (clue->time - 1) % battle->rules->sequence.phases + 1);
        }
    }
    if (signs.length > 0) {
        view_status(view, "Signs of the enemy", "%s", text_string(&signs));
    }
    text_free(&signs);
}

void sangin_view(const Play *play, View *view) {
    Battle battle = battle_of(play);
    const State *state = play->state;
    view_turn(view, play, "Round");
    view_status(view, "Phase", "%d of %d", battle.clock->phase, battle.rules->sequence.phases);
    for (int side = 0; side < SIDES; side++) {
        view_status(view, battle.game->sides[side].name, "%d VP (force %d)", state->points[side],
                    battle.setting->force_points[side]);
    }
    for (int i = 0; i < battle.setting->figures; i++) {
        if (battle.figures[i].shown || view_is_for(view, side_for(&battle, i))) {
            view_figure(&battle, view, i);
        }
    }
    for (int i = 0; i < battle.setting->assets.count; i++) {
        if (view_is_for(view, battle.setting->assets.at[i].side)) {
            view_support(&battle, view, i);
        }
    }
    FOR_SPAN (vehicle, battle.setting->vehicles) {
        if (vehicle_of(&battle, vehicle)->where != YET_TO_ARRIVE ||
            view_is_for(view, piece_side(battle.game, vehicle))) {
            view_vehicle(&battle, view, vehicle);
        }
    }
    view_traps(view, play);
    view_objectives(view, play);
    if (view->viewers != UMPIRE_ONLY && view->viewers != EVERYONE && !state->over) {
        view_clues(&battle, view, view->viewers == side_audience(1));
    }
}
