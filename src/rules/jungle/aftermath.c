// After close combat: the losers may run, the winners may shift into fresh contact, and then the
// losers who stood may bring in those who were left out.
#include "rules/jungle/chapters.h"

Fortune jungle_fortune_awaited(Stage stage) {
    static const Fortune awaited[] = {FORTUNE_NONE, FORTUNE_LOST, FORTUNE_WON, FORTUNE_STOOD};
    return awaited[stage];
}

static void set_fortune(Battle *battle, const Band *band, Fortune fortune) {
    EACH (member, *band) {
        battle->figures[*member].fortune = fortune;
    }
}

static bool has_choice(Battle *battle, int side) {
    Battle known = battle_known_to(battle->play, side);
    Stage stage = battle->clock->stage;
    FOR_SPAN (figure, figures_of(battle, side)) {
        if (is_present(battle, figure) &&
            battle->figures[figure].fortune == jungle_fortune_awaited(stage)) {
            Band band = jungle_band(battle, figure);
            if (stage == STAGE_RUNNING || jungle_ask_can_shift(&known, &band)) {
                return true;
            }
            set_fortune(battle, &band, FORTUNE_NONE);
        }
    }
    return false;
}

int jungle_next_in_aftermath(Battle *battle) {
    if (jungle_morale_of(battle, 0) == MORALE_BROKEN ||
        jungle_morale_of(battle, 1) == MORALE_BROKEN) {
        return NONE;
    }
    for (;; battle->clock->stage++) {
        for (int side = 0; side < SIDES; side++) {
            if (has_choice(battle, side)) {
                return side;
            }
        }
        if (battle->clock->stage == STAGE_CLOSING) {
            return NONE;
        }
    }
}

void jungle_forgo_aftermath(Battle *battle, int side) {
    Fortune awaited = jungle_fortune_awaited(battle->clock->stage);
    FOR_SPAN (figure, figures_of(battle, side)) {
        Fortune *fortune = &battle->figures[figure].fortune;
        if (*fortune == awaited) {
            *fortune = awaited == FORTUNE_LOST ? FORTUNE_STOOD : FORTUNE_NONE;
        }
    }
}

static Verdict check_turn_to_move(const Battle *known, int piece, Stage stage, Band *band) {
    REQUIRE(jungle_check_actor(known, piece, stage, band));
    if (known->figures[band->at[0]].fortune != jungle_fortune_awaited(stage)) {
        Title title = jungle_title(known, band);
        return REFUSE(known->play, IMPOSSIBLE, "this move is not open to " BAND, TITLED(title));
    }
    return ALLOWED;
}

Verdict jungle_check_run(Play *play, const Action *action) {
    Battle known = battle_known_to(play, play->state->to_act);
    Band band;
    REQUIRE(check_turn_to_move(&known, action->actor, STAGE_RUNNING, &band));
    return jungle_check_way(&known, action);
}

void jungle_run(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Band band = jungle_band(&battle, action->actor);
    March march = jungle_march_of(&battle, &band, action);
    Marched marched = jungle_order_march(&battle, &march);
    jungle_note_move(&battle, &band);
    set_fortune(&battle, &band, FORTUNE_NONE);
    jungle_look_around(&battle, &band, false);
    Title title = jungle_title_as_seen(&battle, &band);
    TELL_ONLY(play, jungle_audience(&battle, &band), "run", title.piece,
              marched.ground != NONE ? BAND " broke and ran." : BAND " found no way to run.",
              TITLED(title));
    jungle_tell_move(&battle, &band);
    if (marched.split) {
        jungle_rechain(&battle, &band);
    }
    if (marched.ground != NONE) {
        jungle_risk_traps(&battle, &band);
    }
    jungle_carry_on(&battle);
}

Verdict jungle_check_shift(Play *play, const Action *action) {
    Battle known = battle_known_to(play, play->state->to_act);
    Stage stage = known.clock->stage == STAGE_CLOSING ? STAGE_CLOSING : STAGE_PRESSING;
    Band band;
    REQUIRE(check_turn_to_move(&known, action->actor, stage, &band));
    INSIST(play, jungle_ask_can_shift(&known, &band), AGAINST_THE_RULES,
           "none of them can reach fresh contact within %s",
           spell_length(known.rules->melee.shift).text);
    return ALLOWED;
}

void jungle_shift(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Band band = jungle_band(&battle, action->actor);
    Band reached = jungle_order_shift(&battle, &band);
    jungle_note_move(&battle, &reached);
    EACH (figure, reached) {
        battle.figures[*figure].attacking = true;
    }
    set_fortune(&battle, &band, FORTUNE_NONE);
    jungle_look_around(&battle, &band, false);
    Title title = jungle_title_as_seen(&battle, &band);
    TELL_ONLY(play, jungle_audience(&battle, &band), "shift", title.piece,
              BAND " shift%s %d %s into fresh contact.", TITLED(title), title.s, reached.count,
              plural(reached.count, "figure", "figures"));
    jungle_rechain(&battle, &band);
    jungle_risk_traps(&battle, &reached);
    jungle_carry_on(&battle);
}
