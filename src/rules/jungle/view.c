// The skirmish in words and counters.
#include "skirmish/view.h"
#include "rules/jungle/table.h"

void jungle_prompt(const Play *play) {
    int side = play->state->to_act;
    Skirmish known = skirmish_known_to(play, side);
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

static const char *word_arms(const Skirmish *skirmish, View *view, int figure) {
    const Role *role = &skirmish->roles[figure];
    const UnitPlan *unit = skirmish->setting->units.at[role->unit].plan;
    Text text = {0};
    if (role->weapon != NONE) {
        text_add(&text, "%s",
                 word_key(&view->arena, skirmish->rules->weapons.at[role->weapon].name));
    }
    if (unit->hand != HAND_NONE &&
        !words_match(text_string(&text), jungle_hand_words[unit->hand])) {
        text_separate(&text, ", ");
        text_add(&text, "%s", jungle_hand_words[unit->hand]);
    }
    if (role->shield) {
        text_separate(&text, ", ");
        text_add(&text, "shield");
    }
    return text.length > 0 ? text_finish(&text, &view->arena) : "none";
}

static void mark_band(const Skirmish *skirmish, View *view, Counter *counter, const Band *band) {
    Markers markers = jungle_markers(skirmish, band);
    bool has_map = play_has_map(skirmish->play);
    int hidden = 0;
    int in_contact = 0;
    EACH (member, *band) {
        hidden += skirmish->figures[*member].hidden;
        in_contact += has_map && is_in_contact(skirmish, *member);
    }
    MARK_IF(view, counter, hidden == band->count, "hidden");
    MARK_IF(view, counter, hidden > 0 && hidden < band->count, "partly hidden");
    MARK_IF(view, counter, in_contact > 0, "in contact");
    MARK_IF(view, counter, markers.armed > 0 && markers.loaded == 0, "unloaded");
    MARK_IF(view, counter, markers.loaded > 0 && markers.loaded < markers.armed, "some unloaded");
    MARK_IF(view, counter, markers.under_fire, "under fire");
    MARK_IF(view, counter, markers.daring, "daring");
    MARK_IF(view, counter, markers.gathered, "gathered");
    MARK_IF(view, counter, markers.surging, "massed charge");
    MARK_IF(view, counter, skirmish->figures[band->at[0]].may_gather_free, "free Gather");
    MARK_IF(view, counter, markers.encumbered, "encumbered");
    MARK_IF(view, counter, markers.motivation > 0, "motivated +%s",
            spell_length(markers.motivation * skirmish->rules->movement.per_point).text);
    Skirmish on_the_map = *skirmish;
    on_the_map.play = &(Play){skirmish->game, skirmish->play->state, .memo = skirmish->play->memo};
    int side = band_side(skirmish, band);
    MARK_IF(view, counter,
            has_map && skirmish->unveiled & side_audience(side) &&
                !jungle_is_led(&on_the_map, band),
            "no character near");
}

// The roster has a row for each band, under the piece that commands call it by.
static void describe_band(const Skirmish *skirmish, View *view, Counter *counter,
                          const Band *band) {
    const State *state = skirmish->play->state;
    counter->map_only = false;
    counter->ready =
        state->to_act == band_side(skirmish, band) &&
        skirmish->figures[band->at[0]].fortune == jungle_fortune_awaited(skirmish->clock->stage);
    if (!is_lone_character(skirmish, band) || skirmish->roles[band->at[0]].nco) {
        counter->kind = "group";
        view_stat(view, counter, "figures", "%d", band->count);
    }
    view_stat(view, counter, "arms", "%s", word_arms(skirmish, view, band->at[band->count - 1]));
    if (play_has_map(skirmish->play)) {
        Point centre = map_centre(skirmish->play, PIECES(*band));
        view_stat(view, counter, "at", "%d,%d", (centre.x + INCH / 2) / INCH,
                  (centre.y + INCH / 2) / INCH);
        view_stat(view, counter, "in", "%s",
                  ground_name(skirmish, jungle_kind_at(skirmish, centre)));
    }
    mark_band(skirmish, view, counter, band);
}

static void view_figure(const Skirmish *skirmish, View *view, int figure) {
    const Role *role = &skirmish->roles[figure];
    Counter *counter =
        view_piece(view, skirmish->play, figure, role->character ? "character" : "extra");
    counter->facing =
        play_has_map(skirmish->play) ? place_of(skirmish->play, figure)->facing : NONE;
    counter->map_only = true;
    Band band = jungle_band(skirmish, figure);
    counter->group = jungle_title(skirmish, &band).piece;
    if (role->character) {
        view_range(view, counter, "command", skirmish->rules->leadership.reach, 360);
    }
    if (counter->group == figure) {
        describe_band(skirmish, view, counter, &band);
    }
}

static void view_unit(const Skirmish *skirmish, View *view, const Unit *unit) {
    bool is_group = unit->piece != unit->first;
    Band band = jungle_band(skirmish, unit->piece);
    int out = 0;
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        out += skirmish->figures[i].status == OUT_OF_ACTION;
    }
    bool is_to_come = skirmish->figures[unit->first].status == YET_TO_ARRIVE;
    bool is_own = skirmish->unveiled & side_audience(skirmish->roles[unit->first].side);
    if (band.count > 0 && is_group) {
        Counter *counter = view_piece(view, skirmish->play, unit->piece, "group");
        counter->map_only = true;
        if (jungle_title(skirmish, &band).piece == unit->piece) {
            describe_band(skirmish, view, counter, &band);
        }
    } else if (out == unit->count || (is_to_come && is_own)) {
        Counter *counter =
            view_piece(view, skirmish->play, unit->piece, is_group ? "group" : "character");
        counter->at = OFF_TABLE.at;
        counter->out = !is_to_come;
        view_mark(view, counter, is_to_come ? "yet to arrive" : "out of action");
    }
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        if (is_present(skirmish, i)) {
            view_figure(skirmish, view, i);
        }
    }
}

static void view_force(const Skirmish *skirmish, View *view, int side) {
    const Force *force = &skirmish->forces[side];
    Decimal strength = skirmish->setting->strength[side];
    int unseen = 0;
    EACH_OF_SIDE (figure, skirmish, side) {
        unseen += skirmish->figures[figure].status == STANDING && !is_present(skirmish, figure);
    }
    view_status(
        view, side_name(skirmish, side), "%d %s, lost %s of %s (breaks at %s)%s%s", force->points,
        plural(force->points, "point", "points"),
        spell_decimal(force->lost_now + force->lost_before).text, spell_decimal(strength).text,
        spell_decimal((strength * skirmish->setting->morale[side].broken_at + 99) / 100).text,
        force->checked ? ", checked" : "",
        unseen > 0 ? arena_format(&view->arena, ", %d unseen", unseen) : "");
}

static void view_task(const Skirmish *skirmish, View *view, int index) {
    static const char *const done[] = {"held", "reached", "burning"};
    const Objective *plan = &skirmish->plan->common.objectives.at[index];
    Counter *counter = view_objective(view, plan->site);
    view_mark(view, counter, "for %s to %s with %d", side_name(skirmish, plan->side),
              jungle_task_words[plan->kind], plan->figures);
    MARK_IF(view, counter, skirmish->objectives[index].held, "%s", done[plan->kind]);
}

void jungle_view(const Play *play, View *view) {
    Skirmish skirmish = skirmish_of(play);
    skirmish.unveiled = view->viewers == UMPIRE_ONLY ? EVERYONE
                        : view->viewers == EVERYONE  ? UMPIRE_ONLY
                                                     : view->viewers;
    view->by_eye = !skirmish.plan->options.measuring;
    view_turn(view, play, "Turn");
    for (int side = 0; side < SIDES; side++) {
        view_force(&skirmish, view, side);
    }
    EACH (unit, skirmish.setting->units) {
        view_unit(&skirmish, view, unit);
    }
    for (int i = 0; i < skirmish.plan->common.objectives.count; i++) {
        view_task(&skirmish, view, i);
    }
}
