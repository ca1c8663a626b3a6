// Rounds, phases and activations.
#include "game/scenario_events.h"
#include "rules/sangin/chapters.h"
#include "skirmish/deployment.h"

// Setting up

// One of a figure's places is drawn in secret.
static Place start_of(const Battle *battle, int figure) {
    const Profile *profile = profile_of(battle, figure);
    int others = profile->plan->elsewhere.count;
    Random random = play_random(battle->play, FOR_SET_UP, figure);
    int choice = others > 0 ? random_below(&random, others + 1) : 0;
    Post post = choice == 0 ? profile->post : profile->plan->elsewhere.at[choice - 1];
    return (Place){post.at, post.at, post.storey};
}

static void bring_on(Battle *battle, int index) {
    const FigurePlan *plan = profile_of(battle, index)->plan;
    Figure *figure = &battle->figures[index];
    figure->where = ON_TABLE;
    figure->shown = !battle->plan->options.hidden;
    figure->stance = plan->stance;
    figure->damage = plan->damage;
    figure->treated = plan->damage > 0;
    deploy_piece(battle->play, index, start_of(battle, index));
    if (plan->aboard != NONE) {
        sangin_start_aboard(battle, index, battle->setting->vehicles.first + plan->aboard);
    }
    figure->body = plan->body != NONE ? plan->body
                                      : dice_sum(piece_dice(battle->play, index), "BODY",
                                                 battle->rules->characters.body);
}

void sangin_arrive(Play *play, int piece) {
    Battle battle = battle_of(play);
    bring_on(&battle, piece);
    tell_deployment(play, name_of(&battle, piece));
    TELL_OF(play, "arrive", piece, "%s arrives.");
    sangin_review_sight(&battle, piece, false);
}

void sangin_begin(Play *play) {
    Battle battle = battle_of(play);
    for (int i = 0; i < battle.setting->figures; i++) {
        if (!game_unit_arrives_later(battle.game, battle.game->pieces.at[i].unit)) {
            bring_on(&battle, i);
        }
    }
    FOR_SPAN (vehicle, battle.setting->vehicles) {
        if (!transport_of(&battle, vehicle)->comes_later) {
            sangin_bring_vehicle(&battle, vehicle);
        }
    }
    tell_deployment(play, battle.setting->wheels ? "the figures and vehicles" : "the figures");
    traps_lay(play);
    sangin_show_the_exposed(&battle);
    battle.clock->phase = battle.rules->sequence.phases;
    sangin_carry_on(&battle);
}

// Phases

bool sangin_acts_in(const Values *rules, int body, int phase) {
    const Phases *phases = sangin_phases_of(rules, body);
    EACH (active, *phases) {
        if (*active == phase) {
            return true;
        }
    }
    return false;
}

static void begin_phase(Battle *battle) {
    State *state = battle->play->state;
    if (battle->clock->phase >= battle->rules->sequence.phases) {
        if (state->turn > 0) {
            note_turn_end(battle->play);
        }
        if (state->turn >= turn_limit(battle->game)) {
            sangin_end_on_points(battle, ENDING_TIME);
            return;
        }
        state->turn++;
        battle->clock->phase = 0;
    }
    battle->clock->phase++;
    TELL(battle->play, "phase", NONE, "Round %d, phase %d.", state->turn, battle->clock->phase);
    if (run_due_events(battle->play)) {
        sangin_end_on_points(battle, ENDING_DEADLINE);
        return;
    }
    battle->rules = play_values(battle->play);
    sangin_deliver_support(battle);
    for (int i = 0; i < battle->setting->figures; i++) {
        Figure *figure = &battle->figures[i];
        figure->due =
            is_able(battle, i) && sangin_acts_in(battle->rules, figure->body, battle->clock->phase);
        figure->queue = 0;
    }
}

// Who goes next

static bool goes_before(const Figure *one, const Figure *other) {
    return one->body > other->body || (one->body == other->body && one->queue < other->queue);
}

static int first_due(const Battle *battle, int side) {
    int first = NONE;
    FOR_SPAN (i, figures_of(battle, side)) {
        if (battle->figures[i].due &&
            (first == NONE || goes_before(&battle->figures[i], &battle->figures[first]))) {
            first = i;
        }
    }
    return first;
}

// Everyone level with this man throws, and those of his BODY who already stood behind them stay
// behind. A throw against a hidden man would betray him, so then the umpire makes them all.
static void break_tie(Battle *battle, Figure level) {
    Handful die = battle->rules->sequence.tie_die;
    int highest = die.count * die.sides + die.plus;
    Audience audience = EVERYONE;
    for (int i = 0; i < battle->setting->figures; i++) {
        const Figure *figure = &battle->figures[i];
        if (figure->due && !figure->shown && !goes_before(&level, figure)) {
            audience = UMPIRE_ONLY;
        }
    }
    for (int i = 0; i < battle->setting->figures; i++) {
        Figure *figure = &battle->figures[i];
        if (figure->due && figure->body == level.body) {
            dice_hand_in_secret(&battle->play->dice, i, audience);
            figure->queue += figure->queue == level.queue
                                 ? highest - dice_sum(&battle->play->dice, "who goes first", die)
                                 : die.count * die.sides;
        }
    }
}

static int next_to_act(Battle *battle) {
    for (;;) {
        int one = first_due(battle, 0);
        int other = first_due(battle, 1);
        if (one == NONE || other == NONE) {
            return max_int(one, other);
        }
        if (goes_before(&battle->figures[one], &battle->figures[other])) {
            return one;
        }
        if (goes_before(&battle->figures[other], &battle->figures[one])) {
            return other;
        }
        break_tie(battle, battle->figures[one]);
    }
}

// Activations

static void activate(Battle *battle, int index) {
    Figure *figure = &battle->figures[index];
    figure->due = figure->fired = false;
    if (figure->aboard != NONE && vehicle_of(battle, figure->aboard)->driver == index) {
        vehicle_of(battle, figure->aboard)->moving = false;
    }
    if (!sangin_test_morale(battle, index)) {
        // The activation that he loses also serves to get over a mishap.
        figure->idle = max_int(0, figure->idle - battle->rules->sequence.action_points);
        return;
    }
    battle->play->state->actor = index;
    battle->play->state->to_act = side_for(battle, index);
    battle->clock->go = (Activation){battle->rules->sequence.action_points, 0, figure->running,
                                     sangin_find_duty(battle, index)};
}

static void pay_for_fumble(Battle *battle, int index) {
    Figure *figure = &battle->figures[index];
    int paid = min_int(figure->idle, battle->clock->go.points);
    if (paid > 0) {
        figure->idle -= paid;
        battle->clock->go.points -= paid;
        TELL_OF(battle->play, "idle", index, "%s spends %d AP getting over his mishap.", paid);
    }
}

void sangin_carry_on(Battle *battle) {
    run_immediate_events(battle->play);
    battle->rules = play_values(battle->play);
    State *state = battle->play->state;
    while (!state->over) {
        int actor = state->actor;
        if (actor != NONE && is_able(battle, actor)) {
            pay_for_fumble(battle, actor);
        } else {
            battle->clock->go.points = 0;
        }
        if (battle->clock->go.points == 0) {
            state->actor = NONE;
            battle->clock->go = (Activation){.duty = NONE};
        }
        if (sangin_end_if_beaten(battle) || state->actor != NONE) {
            return;
        }
        actor = next_to_act(battle);
        if (actor == NONE) {
            begin_phase(battle);
        } else {
            activate(battle, actor);
        }
    }
}

Verdict sangin_check_cost(const Battle *battle, int cost) {
    INSIST(battle->play, cost <= battle->clock->go.points, AGAINST_THE_RULES,
           "that takes %d AP, and %s has %d left", cost, name_of(battle, actor_of(battle)),
           battle->clock->go.points);
    return ALLOWED;
}

void sangin_spend(Battle *battle, int cost) {
    battle->clock->go.points = max_int(0, battle->clock->go.points - cost);
}

void sangin_spend_on_aim(Battle *battle) {
    sangin_spend(battle, 1);
    battle->clock->go.focus = 0;
}

void sangin_end(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    TELL_OF(play, "wait", actor_of(&battle), "%s waits.");
    sangin_spend(&battle, battle.clock->go.points);
    sangin_carry_on(&battle);
}
