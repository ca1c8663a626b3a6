// What a scenario's tasks, objectives and events ask of these rules.
#include "rules/sangin/chapters.h"

Verdict sangin_check_work(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    REQUIRE(sangin_check_on_foot(&battle, figure));
    return check_work(play, action, figure, ONE_PIECE(figure));
}

// It takes the rest of his activation.
void sangin_work(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    battle.figures[figure].running = false;
    battle.figures[figure].bound_for = OFF_TABLE.at;
    sangin_spend(&battle, battle.clock->go.points);
    do_work(play, action, figure, ONE_PIECE(figure));
    sangin_carry_on(&battle);
}

Verdict sangin_check_depart(Play *play, const Action *action) {
    int figure = play->state->actor;
    return check_departure(play, action, figure, ONE_PIECE(figure));
}

void sangin_depart(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    depart(play, action, actor_of(&battle), ONE_PIECE(actor_of(&battle)));
    sangin_carry_on(&battle);
}

void sangin_withdraw(Play *play, int figure) {
    Battle battle = battle_of(play);
    sangin_show(&battle, figure);
    sangin_take_off(&battle, figure, GONE_HOME);
}

void sangin_reveal(Play *play, int figure) {
    Battle battle = battle_of(play);
    sangin_show(&battle, figure);
    TELL(play, "revealed", figure, "%s gives himself away.", name_of(&battle, figure));
}
