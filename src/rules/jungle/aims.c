// What a scenario's tasks, objectives and events ask of these rules. Working and leaving each cost
// as much as a Load.
#include "rules/jungle/chapters.h"

typedef Verdict FirstCheck(Play *play, const Action *action, Pieces pieces);
typedef Verdict Check(Play *play, const Action *action, int who, Pieces pieces);
typedef void Deed(Play *play, const Action *action, int who, Pieces pieces);

static Verdict check_band(Play *play, const Action *action, FirstCheck *first, Check *check) {
    Battle battle = battle_known_to(play, play->state->to_act);
    Band band;
    REQUIRE(jungle_check_actor(&battle, action->actor, STAGE_ACTIONS, &band));
    REQUIRE(first(play, action, PIECES(band)));
    REQUIRE(jungle_check_cost(&battle, battle.rules->costs.load, "that"));
    return check(play, action, jungle_title(&battle, &band).piece, PIECES(band));
}

static void have_band_do(Play *play, const Action *action, Deed *deed) {
    Battle battle = battle_of(play);
    Band band = jungle_band(&battle, action->actor);
    jungle_pay(&battle, &band, battle.rules->costs.load);
    deed(play, action, jungle_title_as_seen(&battle, &band).piece, PIECES(band));
    jungle_carry_on(&battle);
}

Verdict jungle_check_work(Play *play, const Action *action) {
    return check_band(play, action, check_task, check_work);
}

void jungle_work(Play *play, const Action *action) {
    have_band_do(play, action, do_work);
}

Verdict jungle_check_depart(Play *play, const Action *action) {
    return check_band(play, action, check_way_out, check_departure);
}

void jungle_depart(Play *play, const Action *action) {
    have_band_do(play, action, depart);
}

// Any who are left of his band stay together.
void jungle_take_off(Play *play, int figure) {
    Battle battle = battle_of(play);
    Band rest = jungle_band(&battle, figure);
    if (rest.count > 0) {
        order_remove(play, figure);
    }
    LIST_KEEP(member, rest, member != figure);
    EACH (member, rest) {
        battle.figures[*member].band = rest.at[0];
    }
    battle.figures[figure] = (Figure){LEFT, figure};
}

void jungle_show(Play *play, int figure) {
    Battle battle = battle_of(play);
    PieceList sighted;
    sighted.count = 0;
    list_add_if(&sighted, true, figure);
    jungle_reveal(&battle, &sighted);
}

static bool is_deserted(const Battle *battle, int side) {
    bool has_anyone_left = false;
    FOR_SPAN (figure, figures_of(battle, side)) {
        if (battle->figures[figure].status <= STANDING) {
            return false;
        }
        has_anyone_left |= battle->figures[figure].status == LEFT;
    }
    return has_anyone_left;
}

// A side that has left for an objective is judged on its points. One that an event has taken off
// has given up the field.
void jungle_end_if_deserted(Battle *battle) {
    for (int side = 0; side < SIDES && !battle->play->state->over; side++) {
        if (is_deserted(battle, side) && side_has_departed(battle->play, side)) {
            jungle_end_at_limit(battle, ENDING_LEFT);
        } else if (is_deserted(battle, side)) {
            play_end(battle->play, other_side(side), ENDING_BROKEN,
                     "one side has given up the field");
        }
    }
}
