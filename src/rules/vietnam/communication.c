// Voice, landline, radio and messenger. A message goes to a unit, or off the table if `to` is NONE.
#include "game/table_source.h"
#include "rules/vietnam/chapters.h"

const char *const vietnam_means_words[] = {"voice", "landline", "radio", "messenger", NULL};

static bool has_radio(const Battle *battle, int unit) {
    return unit == NONE || (!is_detached(battle, unit) && battle->profiles[unit].plan->radio);
}

static bool has_landline(const Battle *battle, int unit) {
    return unit == NONE || (!is_detached(battle, unit) && battle->profiles[unit].plan->landline &&
                            !battle->units[unit].line_cut);
}

static bool is_on_the_move(const Battle *battle, int unit) {
    return unit != NONE && is_on_foot(battle, unit) && battle->units[unit].moved;
}

// The last man who is neither the leader nor a gunner, or NONE.
static int spare_man(const Battle *battle, int unit) {
    const Profile *profile = &battle->profiles[unit];
    if (profile->messenger == NONE || battle->units[profile->messenger].status != WAITING ||
        battle->units[unit].fit < 2) {
        return NONE;
    }
    for (int man = profile->men.end - 1; man > profile->men.first; man--) {
        if (serves_in(battle, man, unit) && man_of(battle, man)->weapon == profile->weapon) {
            return man;
        }
    }
    return NONE;
}

static bool can_use(const Battle *battle, int from, int to, Means means) {
    switch (means) {
    case BY_VOICE:
        return to != NONE &&
               vietnam_are_within(
                   battle, from, to,
                   metres_on_table(battle->rules, battle->rules->communication.voice));
    case BY_LANDLINE:
        return has_landline(battle, from) && has_landline(battle, to);
    case BY_RADIO:
        return has_radio(battle, from) && has_radio(battle, to);
    default:
        return spare_man(battle, from) != NONE;
    }
}

// Unless one is asked for, the surest that will serve.
Means vietnam_choose_means(const Battle *battle, int from, int to, int asked) {
    Means means = asked != NONE                ? (Means)asked
                  : is_on_the_move(battle, to) ? BY_MESSENGER
                                               : BY_VOICE;
    while (asked == NONE && means < BY_MESSENGER && !can_use(battle, from, to, means)) {
        means++;
    }
    return means;
}

Verdict vietnam_check_means(const Battle *battle, int from, int to, int asked) {
    static const char *const lacks[] = {"is out of earshot", "has no landline that reaches",
                                        "has no radio that reaches", "has no messenger to send"};
    // At a real table, nobody is asked about earshot until the message is sent.
    if (!play_has_map(battle->play) && to != NONE && !is_on_the_move(battle, to) &&
        (asked == NONE || asked == BY_VOICE)) {
        return ALLOWED;
    }
    Means means = vietnam_choose_means(battle, from, to, asked);
    if (asked == NONE && means != BY_MESSENGER) {
        return ALLOWED;
    }
    if (!can_use(battle, from, to, means)) {
        INSIST(battle->play, asked != NONE || !is_on_the_move(battle, to), IMPOSSIBLE,
               "%s is on the move, and only a messenger could reach it", name_of(battle, to));
        return REFUSE(battle->play, IMPOSSIBLE, "%s %s", name_of(battle, from),
                      asked == NONE ? "has no way to send that message" : lacks[means]);
    }
    INSIST(battle->play, means == BY_MESSENGER || !is_on_the_move(battle, to), IMPOSSIBLE,
           "%s is on the move, and only a messenger could reach it", name_of(battle, to));
    return ALLOWED;
}

Verdict vietnam_check_sender(const Battle *battle, int index) {
    REQUIRE(vietnam_check_its_turn(battle, index));
    const Unit *unit = &battle->units[index];
    const char *name = name_of(battle, index);
    INSIST(battle->play, !unit->spoke, AGAINST_THE_RULES, "%s has sent its message for this turn",
           name);
    INSIST(battle->play, !is_on_the_move(battle, index), AGAINST_THE_RULES,
           "%s is on the move, and cannot communicate", name);
    INSIST(battle->play,
           unit->set_up || !is_on_foot(battle, index) ||
               !has_duty(battle, index, DUTY_HEADQUARTERS),
           AGAINST_THE_RULES, "the figures of %s do not touch; gather them with 'setup'", name);
    return ALLOWED;
}

// Messages are heard only by their own side.
bool vietnam_get_through(Battle *battle, int from, Means means) {
    const struct Communication *by = &battle->rules->communication;
    battle->units[from].spoke = true;
    if (means == BY_MESSENGER && spare_man(battle, from) == NONE) {
        TELL_ONLY(battle->play, own_audience(battle, from), "orders", from,
                  "%s has no way to send that message.", name_of(battle, from));
        return false;
    }
    dice_hand_in_secret(battle->dice, from, own_audience(battle, from));
    return means == BY_VOICE || means == BY_MESSENGER ||
           vietnam_throw_at_least(battle->dice, vietnam_means_words[means], 0,
                                  means == BY_RADIO ? &by->radio : &by->landline, "gets through",
                                  "does not get through");
}

// Orders

static void take_orders(Battle *battle, int unit, Means means) {
    Unit *hearer = &battle->units[unit];
    hearer->listened = means != BY_MESSENGER && (hearer->listened || !hearer->told);
    hearer->told = true;
    TELL_ONLY(battle->play, own_audience(battle, unit), "orders", unit, "%s has its orders, by %s.",
              name_of(battle, unit), vietnam_means_words[means]);
}

Verdict vietnam_check_order(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    REQUIRE(vietnam_check_location(battle, location_of(action), true));
    int from = action->actor;
    int to = action->target;
    INSIST(battle->play,
           side_of_unit(battle, from) == battle->clock->side && is_unit(battle, to) && to != from &&
               side_of_unit(battle, to) == battle->clock->side &&
               battle->profiles[to].kind != MESSENGER,
           IMPOSSIBLE, "orders go from one of your units to another");
    REQUIRE(vietnam_check_means(battle, from, to, action->manner));
    INSIST(battle->play, has_duty(battle, from, DUTY_HEADQUARTERS), AGAINST_THE_RULES,
           "only a headquarters gives orders");
    return vietnam_check_sender(battle, from);
}

void vietnam_order(Battle *battle, const Action *action) {
    Means means = vietnam_choose_means(battle, action->actor, action->target, action->manner);
    if (!vietnam_get_through(battle, action->actor, means)) {
        return;
    }
    if (means == BY_MESSENGER) {
        vietnam_send_messenger(battle, action->actor, action->target);
    } else {
        take_orders(battle, action->target, means);
    }
}

// Messengers

void vietnam_send_messenger(Battle *battle, int from, int errand) {
    int man = spare_man(battle, from);
    int messenger = battle->profiles[from].messenger;
    assert(man != NONE);
    vietnam_hand_over(battle, man, WITH_UNIT, messenger);
    battle->units[messenger].strength = 1;
    battle->units[messenger].errand = errand;
    vietnam_put_beside(battle, messenger, from);
    TELL_OF(battle->play, "messenger", messenger, "%s sets out.");
}

// He goes back into his unit; or if that is no more, out of the game.
static void retire_messenger(Battle *battle, int messenger, bool rejoins) {
    int parent = battle->profiles[messenger].parent;
    TELL_OF(battle->play, "messenger", messenger, "%s %s.",
            rejoins ? "is back" : "has nobody to go back to, and leaves the field");
    FOR_SPAN (man, battle->profiles[messenger].men) {
        if (serves_in(battle, man, messenger)) {
            vietnam_hand_over(battle, man, rejoins ? WITH_UNIT : OFF_THE_FIELD,
                              rejoins ? parent : NONE);
        }
    }
    battle->units[messenger] = *blank_unit(battle);
}

static void run_errand(Battle *battle, int messenger) {
    Unit *unit = &battle->units[messenger];
    if (is_unit(battle, unit->errand) && !is_on_table(battle, unit->errand)) {
        unit->errand = NONE;
    }
    int errand = unit->errand;
    int goal = errand != NONE ? errand : battle->profiles[messenger].parent;
    Move move = {messenger, TO_LOCATION, location_at(NONE), .at_most = NONE};
    if (!is_unit(battle, goal)) {
        move.to.heading = HEADING_HOME;
    } else if (is_on_table(battle, goal)) {
        move.to.piece = goal;
        move.short_by = battle->rules->movement.contact;
    } else {
        if (battle->units[goal].status == GONE) {
            retire_messenger(battle, messenger, false);
        }
        return;
    }
    if (!vietnam_compulsory_move(battle, move).arrived || !is_on_table(battle, messenger)) {
        return;
    }
    unit->errand = NONE;
    if (errand == NONE) {
        retire_messenger(battle, messenger, is_on_table(battle, goal));
    } else if (is_unit(battle, errand)) {
        take_orders(battle, errand, BY_MESSENGER);
    } else {
        TELL_ONLY(battle->play, own_audience(battle, messenger), "messenger", messenger,
                  "%s reaches the table's edge with the request.", name_of(battle, messenger));
        vietnam_request_arrives(battle, errand);
    }
}

void vietnam_move_messengers(Battle *battle) {
    FOR_SPAN (unit, battle->setting->units) {
        if (battle->profiles[unit].kind == MESSENGER && is_on_table(battle, unit)) {
            run_errand(battle, unit);
        }
    }
}
