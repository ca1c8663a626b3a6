// The battle in words and counters.
#include "skirmish/view.h"
#include "rules/jungle/chapters.h"

void jungle_prompt(const Play *play) {
    int side = play->state->to_act;
    Battle known = battle_known_to(play, side);
    int points = known.forces[side].points;
    const char *name = side_name(&known, side);
    Spelling shift = spell_length(known.rules->melee.shift);
    switch (known.clock->stage) {
    case STAGE_ACTIONS:
        SAY(play, "%s to act, with %d %s against %d.", name, points,
            plural(points, "point", "points"), known.forces[other_side(side)].points);
        break;
    case STAGE_RUNNING:
        SAY(play, "%s lost a close combat, and may break and run.", name);
        break;
    case STAGE_PRESSING:
        SAY(play, "%s won a close combat, and may shift %s into fresh contact.", name, shift.text);
        break;
    case STAGE_CLOSING:
        SAY(play, "%s may bring in those who were left out, by up to %s.", name, shift.text);
        break;
    }
}

static const char *word_arms(const Battle *battle, View *view, int figure) {
    const Profile *profile = &battle->profiles[figure];
    const UnitPlan *unit = battle->setting->units.at[profile->unit].plan;
    Text text = {0};
    if (unit->weapon != NONE) {
        text_add(&text, "%s", word_key(&view->arena, battle->rules->weapons.at[unit->weapon].name));
    }
    if (unit->hand != HAND_NONE &&
        !words_match(text_string(&text), jungle_hand_words[unit->hand])) {
        text_separate(&text, ", ");
        text_add(&text, "%s", jungle_hand_words[unit->hand]);
    }
    if (profile->shield) {
        text_separate(&text, ", ");
        text_add(&text, "shield");
    }
    return text.length > 0 ? text_finish(&text, &view->arena) : "none";
}

static void mark_band(const Battle *battle, View *view, Counter *counter, const Band *band) {
    Markers markers = jungle_markers(battle, band);
    bool has_map = play_has_map(battle->play);
    int hidden = 0;
    int still = 0;
    int in_contact = 0;
    EACH (member, *band) {
        hidden += battle->figures[*member].hidden;
        still += lies_still(battle, *member);
        in_contact += has_map && is_in_contact(battle, *member);
    }
    MARK_IF(view, counter, hidden == band->count, "hidden");
    MARK_IF(view, counter, hidden > 0 && hidden < band->count, "partly hidden");
    MARK_IF(view, counter, still == band->count, "lying still");
    MARK_IF(view, counter, in_contact > 0, "in contact");
    MARK_IF(view, counter, markers.armed > 0 && markers.loaded == 0, "unloaded");
    MARK_IF(view, counter, markers.loaded > 0 && markers.loaded < markers.armed, "some unloaded");
    MARK_IF(view, counter, markers.under_fire, "under fire");
    MARK_IF(view, counter, markers.daring, "daring");
    MARK_IF(view, counter, markers.gathered, "gathered");
    MARK_IF(view, counter, markers.surging, "massed charge");
    MARK_IF(view, counter, battle->figures[band->at[0]].may_gather_free, "free Gather");
    MARK_IF(view, counter, markers.encumbered, "encumbered");
    MARK_IF(view, counter,
            is_gunner(battle, band->at[0]) && band->count < battle->rules->cannon.crew &&
                battle->knowers & side_audience(band_side(battle, band)),
            "too few crew");
    MARK_IF(view, counter, markers.motivation > 0, "motivated +%s",
            spell_length(markers.motivation * battle->rules->movement.per_point).text);
    Battle on_the_map = *battle;
    on_the_map.play = &(Play){battle->game, battle->play->state, .memo = battle->play->memo};
    int side = band_side(battle, band);
    MARK_IF(view, counter,
            has_map && battle->knowers & side_audience(side) && !jungle_is_led(&on_the_map, band),
            "no character near");
}

static void mark_own_dice(View *view, Counter *counter, const Profile *profile) {
    MARK_IF(view, counter, profile->shooting_die != NONE, "shoots on a d%d", profile->shooting_die);
    MARK_IF(view, counter, profile->melee_die != NONE, "fights on a d%d", profile->melee_die);
}

// The roster has a row for each band, under the piece that commands call it by.
static void describe_band(const Battle *battle, View *view, Counter *counter, const Band *band) {
    const State *state = battle->play->state;
    counter->map_only = false;
    counter->ready =
        state->to_act == band_side(battle, band) &&
        battle->figures[band->at[0]].fortune == jungle_fortune_awaited(battle->clock->stage);
    if (!is_lone_character(battle, band) || battle->profiles[band->at[0]].nco) {
        counter->kind = "group";
        view_stat(view, counter, "figures", "%d", band->count);
    }
    view_stat(view, counter, "arms", "%s", word_arms(battle, view, band->at[band->count - 1]));
    if (play_has_map(battle->play)) {
        Point centre = map_centre(battle->play, PIECES(*band));
        view_stat(view, counter, "at", "%d,%d", (centre.x + INCH / 2) / INCH,
                  (centre.y + INCH / 2) / INCH);
        view_stat(view, counter, "in", "%s", ground_name(battle, jungle_kind_at(battle, centre)));
    }
    mark_band(battle, view, counter, band);
    const Profile *profile = &battle->profiles[band->at[0]];
    if (is_lone_character(battle, band) && !profile->nco) {
        mark_own_dice(view, counter, profile);
    }
}

static void describe_reserve(const Battle *battle, View *view, Counter *counter, const Unit *unit) {
    if (unit->piece != unit->first) {
        view_stat(view, counter, "figures", "%d", unit->count);
    } else {
        mark_own_dice(view, counter, &battle->profiles[unit->first]);
    }
    view_stat(view, counter, "arms", "%s", word_arms(battle, view, unit->first + unit->count - 1));
}

static Armament armament_of(const Battle *battle, const Profile *profile) {
    if (profile->weapon == NONE || profile->cannon != NONE) {
        HandWeapon hand = battle->setting->units.at[profile->unit].plan->hand;
        return hand == HAND_NONE    ? ARMAMENT_NONE
               : hand == HAND_SPEAR ? ARMAMENT_SPEAR
                                    : ARMAMENT_BLADE;
    }
    const Weapon *weapon = &battle->rules->weapons.at[profile->weapon];
    if (weapon->stopped_by_shields) {
        return weapon->handy ? ARMAMENT_SPEAR : ARMAMENT_BOW;
    }
    return weapon->handy                      ? ARMAMENT_PISTOL
           : weapon->loading == LOADING_NEVER ? ARMAMENT_MACHINE_GUN
                                              : ARMAMENT_RIFLE;
}

// A group's signs are shown on its first figure.
static Miniature miniature_of(const Battle *battle, int figure, const Band *band) {
    const Profile *profile = &battle->profiles[figure];
    Miniature miniature = {
        is_gunner(battle, figure) ? MINIATURE_CANNON : MINIATURE_FIGURE,
        armament_of(battle, profile),
        profile->officer   ? HEADGEAR_SUN_HELMET
        : profile->regular ? HEADGEAR_CAP
                           : HEADGEAR_NONE,
        profile->shield,
        {[SIGN_HIDDEN] = battle->figures[figure].hidden, [SIGN_LEADER] = profile->character},
    };
    if (figure == band->at[0]) {
        Markers markers = jungle_markers(battle, band);
        miniature.signs[SIGN_SHAKEN] = markers.under_fire;
        miniature.signs[SIGN_UNLOADED] = markers.loaded < markers.armed;
    }
    return miniature;
}

static void view_figure(const Battle *battle, View *view, int figure) {
    const Profile *profile = &battle->profiles[figure];
    Counter *counter =
        view_piece(view, battle->play, figure, profile->character ? "character" : "extra");
    counter->facing = play_has_map(battle->play) ? place_of(battle->play, figure)->facing : NONE;
    counter->map_only = true;
    Band band = jungle_band(battle, figure);
    counter->miniature = miniature_of(battle, figure, &band);
    counter->group = jungle_title(battle, &band).piece;
    if (profile->character) {
        view_range(view, counter, "command", battle->rules->leadership.reach, 360);
    }
    if (counter->group == figure) {
        describe_band(battle, view, counter, &band);
    }
}

static void view_unit(const Battle *battle, View *view, const Unit *unit) {
    bool is_group = unit->piece != unit->first;
    Band band = jungle_band(battle, unit->piece);
    int out = 0;
    int left = 0;
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        out += battle->figures[i].status == OUT_OF_ACTION;
        left += battle->figures[i].status == LEFT;
    }
    bool is_to_come = battle->figures[unit->first].status == YET_TO_ARRIVE;
    bool is_own = battle->knowers & side_audience(battle->profiles[unit->first].side);
    if (band.count > 0 && is_group) {
        Counter *counter = view_piece(view, battle->play, unit->piece, "group");
        counter->map_only = true;
        if (jungle_title(battle, &band).piece == unit->piece) {
            describe_band(battle, view, counter, &band);
        }
    } else if (out + left == unit->count || (is_to_come && is_own)) {
        Counter *counter =
            view_piece(view, battle->play, unit->piece, is_group ? "group" : "character");
        counter->at = OFF_TABLE.at;
        counter->out = !is_to_come;
        view_mark(view, counter,
                  is_to_come ? "yet to arrive"
                  : left > 0 ? "has left"
                             : "out of action");
        if (is_to_come) {
            describe_reserve(battle, view, counter, unit);
        }
    }
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        if (is_present(battle, i)) {
            view_figure(battle, view, i);
        }
    }
}

static void view_force(const Battle *battle, View *view, int side) {
    const ForceState *force = &battle->forces[side];
    Decimal strength = battle->setting->strength[side];
    int unseen = 0;
    FOR_SPAN (figure, figures_of(battle, side)) {
        unseen += battle->figures[figure].status == STANDING && !is_present(battle, figure);
    }
    view_status(view, side_name(battle, side), "%d %s, lost %s of %s (breaks at %s)%s%s",
                force->points, plural(force->points, "action point", "action points"),
                spell_decimal(force->lost_now + force->lost_before).text,
                spell_decimal(strength).text,
                spell_decimal((strength * battle->setting->morale[side].broken_at + 99) / 100).text,
                force->checked ? ", checked" : "",
                unseen > 0 ? arena_format(&view->arena, ", %d unseen", unseen) : "");
}

static void view_task(const Battle *battle, View *view, int index) {
    static const char *const done[] = {"held", "reached", "burning"};
    const Prize *plan = &battle->setting->prizes.at[index];
    Counter *counter = view_objective(view, plan->site);
    view_mark(view, counter, "for %s to %s with %d", side_name(battle, plan->side),
              jungle_task_words[plan->kind], plan->figures);
    MARK_IF(view, counter, battle->objectives[index].held, "%s", done[plan->kind]);
}

void jungle_view(const Play *play, View *view) {
    Battle battle = battle_of(play);
    battle.knowers = view->viewers == UMPIRE_ONLY ? EVERYONE
                     : view->viewers == EVERYONE  ? UMPIRE_ONLY
                                                  : view->viewers;
    view->by_eye = !battle.plan->options.measuring;
    view_turn(view, play, "Turn");
    for (int side = 0; side < SIDES; side++) {
        view_force(&battle, view, side);
    }
    EACH (unit, battle.setting->units) {
        view_unit(&battle, view, unit);
    }
    view_traps(view, play);
    for (int i = 0; i < battle.setting->prizes.count; i++) {
        view_task(&battle, view, i);
    }
    view_objectives(view, play);
}
