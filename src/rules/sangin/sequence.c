// Rounds, phases and activations.
#include "game/cues.h"
#include "rules/sangin/chapters.h"
#include "skirmish/deployment.h"

// Setting up

// One of a figure's places is drawn in secret.
static Place start_of(const Skirmish *sk, int figure) {
    const Character *character = character_of(sk, figure);
    int others = character->plan->elsewhere.count;
    Random random = play_random(sk->play, FOR_SET_UP, figure);
    int choice = others > 0 ? random_below(&random, others + 1) : 0;
    Post post = choice == 0 ? character->post : character->plan->elsewhere.at[choice - 1];
    return (Place){post.at, post.at, post.storey};
}

static void bring_on(Skirmish *sk, int index) {
    const FigurePlan *plan = character_of(sk, index)->plan;
    Figure *figure = &sk->figures[index];
    figure->where = ON_TABLE;
    figure->shown = !sk->plan->options.hidden;
    figure->stance = plan->stance;
    deploy_piece(sk->play, index, start_of(sk, index));
    figure->body = plan->body != NONE
                       ? plan->body
                       : dice_sum(piece_dice(sk->play, index), "BODY", sk->rules->characters.body);
}

void sangin_arrive(Play *play, int piece) {
    Skirmish sk = skirmish_of(play);
    bring_on(&sk, piece);
    tell_deployment(play, name_of(&sk, piece));
    TELL_OF(play, "arrive", piece, "%s arrives.");
    sangin_review_sight(&sk, piece, false);
}

void sangin_begin(Play *play) {
    Skirmish sk = skirmish_of(play);
    for (int i = 0; i < sk.setting->figures; i++) {
        if (!game_unit_arrives_later(sk.game, sk.game->pieces.at[i].unit)) {
            bring_on(&sk, i);
        }
    }
    tell_deployment(play, "the figures");
    sangin_show_the_exposed(&sk);
    sk.clock->phase = sk.rules->sequence.phases;
    sangin_carry_on(&sk);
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

static void begin_phase(Skirmish *sk) {
    State *state = sk->play->state;
    if (sk->clock->phase >= sk->rules->sequence.phases) {
        if (state->turn >= turn_limit(sk->game)) {
            sangin_end_on_points(sk, ENDING_TIME);
            return;
        }
        state->turn++;
        sk->clock->phase = 0;
    }
    sk->clock->phase++;
    TELL(sk->play, "phase", NONE, "Round %d, phase %d.", state->turn, sk->clock->phase);
    if (cues_run(sk->play)) {
        sangin_end_on_points(sk, ENDING_DEADLINE);
        return;
    }
    sangin_deliver_support(sk);
    for (int i = 0; i < sk->setting->figures; i++) {
        Figure *figure = &sk->figures[i];
        figure->due = is_able(sk, i) && sangin_acts_in(sk->rules, figure->body, sk->clock->phase);
        figure->queue = 0;
    }
}

// Who goes next

static bool goes_before(const Figure *one, const Figure *other) {
    return one->body > other->body || (one->body == other->body && one->queue < other->queue);
}

static int first_due(const Skirmish *sk, int side) {
    int first = NONE;
    for (int i = first_of(sk, side); i < end_of(sk, side); i++) {
        if (sk->figures[i].due &&
            (first == NONE || goes_before(&sk->figures[i], &sk->figures[first]))) {
            first = i;
        }
    }
    return first;
}

// Everyone level with this man throws, and those of his BODY who already stood behind them stay
// behind. A throw against a hidden man would betray him, so then the umpire makes them all.
static void break_tie(Skirmish *sk, Figure level) {
    Handful die = sk->rules->sequence.tie_die;
    int highest = die.count * die.sides + die.plus;
    Audience audience = EVERYONE;
    for (int i = 0; i < sk->setting->figures; i++) {
        const Figure *figure = &sk->figures[i];
        if (figure->due && !figure->shown && !goes_before(&level, figure)) {
            audience = UMPIRE_ONLY;
        }
    }
    for (int i = 0; i < sk->setting->figures; i++) {
        Figure *figure = &sk->figures[i];
        if (figure->due && figure->body == level.body) {
            dice_hand_in_secret(&sk->play->dice, i, audience);
            figure->queue += figure->queue == level.queue
                                 ? highest - dice_sum(&sk->play->dice, "who goes first", die)
                                 : die.count * die.sides;
        }
    }
}

static int next_to_act(Skirmish *sk) {
    for (;;) {
        int one = first_due(sk, 0);
        int other = first_due(sk, 1);
        if (one == NONE || other == NONE) {
            return max_int(one, other);
        }
        if (goes_before(&sk->figures[one], &sk->figures[other])) {
            return one;
        }
        if (goes_before(&sk->figures[other], &sk->figures[one])) {
            return other;
        }
        break_tie(sk, sk->figures[one]);
    }
}

// Activations

static void activate(Skirmish *sk, int index) {
    Figure *figure = &sk->figures[index];
    figure->due = figure->fired = false;
    if (!sangin_test_morale(sk, index)) {
        // The activation that he loses also serves to get over a mishap.
        figure->idle = max_int(0, figure->idle - sk->rules->sequence.action_points);
        return;
    }
    sk->play->state->actor = index;
    sk->play->state->to_act = side_for(sk, index);
    sk->clock->go = (Activation){sk->rules->sequence.action_points, 0, figure->running,
                                 sangin_find_duty(sk, index)};
}

static void pay_for_fumble(Skirmish *sk, int index) {
    Figure *figure = &sk->figures[index];
    int paid = min_int(figure->idle, sk->clock->go.points);
    if (paid > 0) {
        figure->idle -= paid;
        sk->clock->go.points -= paid;
        TELL_OF(sk->play, "idle", index, "%s spends %d AP getting over his mishap.", paid);
    }
}

void sangin_carry_on(Skirmish *sk) {
    State *state = sk->play->state;
    while (!state->over) {
        int actor = state->actor;
        if (actor != NONE && is_able(sk, actor)) {
            pay_for_fumble(sk, actor);
        } else {
            sk->clock->go.points = 0;
        }
        if (sk->clock->go.points == 0) {
            state->actor = NONE;
            sk->clock->go = (Activation){.duty = NONE};
        }
        if (sangin_end_if_beaten(sk) || state->actor != NONE) {
            return;
        }
        actor = next_to_act(sk);
        if (actor == NONE) {
            begin_phase(sk);
        } else {
            activate(sk, actor);
        }
    }
}

Verdict sangin_check_cost(const Skirmish *sk, int cost) {
    INSIST(sk->play, cost <= sk->clock->go.points, AGAINST_THE_RULES,
           "that takes %d AP, and %s has %d left", cost, name_of(sk, actor_of(sk)),
           sk->clock->go.points);
    return ALLOWED;
}

void sangin_spend(Skirmish *sk, int cost) {
    sk->clock->go.points = max_int(0, sk->clock->go.points - cost);
}

void sangin_spend_on_aim(Skirmish *sk) {
    sangin_spend(sk, 1);
    sk->clock->go.focus = 0;
}

void sangin_end(Play *play, const Action *action) {
    (void)action;
    Skirmish sk = skirmish_of(play);
    TELL_OF(play, "wait", actor_of(&sk), "%s waits.");
    sangin_spend(&sk, sk.clock->go.points);
    sangin_carry_on(&sk);
}
