// The Move and Motivate actions.
#include "rules/jungle/chapters.h"

Length jungle_move_length(const Battle *battle, const Band *band, Markers markers) {
    const struct MovementValues *movement = &battle->rules->movement;
    Length length = is_lone_character(battle, band) ? movement->character
                    : markers.surging               ? battle->rules->massed_charge.move
                                                    : movement->group;
    length += markers.motivation * movement->per_point;
    return max_int(0, length - (markers.encumbered ? movement->encumbered : 0));
}

March jungle_march_of(const Battle *battle, const Band *band, const Action *way) {
    bool running = way->verb == VERB_RUN;
    Markers markers = jungle_markers(battle, band);
    Length surge = markers.surging && !running ? jungle_move_length(battle, band, markers) : NONE;
    markers.surging = false;
    return (March){*band, way, jungle_move_length(battle, band, markers), surge, running};
}

Verdict jungle_check_way(const Battle *battle, const Action *action) {
    Play *play = battle->play;
    int ways = (action->option != NONE) + (action->to.x != NONE) + (action->feature != NONE) +
               (action->target != NONE);
    INSIST(play, ways <= 1 && (ways == 1 || action->verb != VERB_MOVE || !play_has_map(play)),
           IMPOSSIBLE, "give one direction, point, place or figure to make for");
    INSIST(play, action->to.x == NONE || table_holds(&play->game->table, action->to), IMPOSSIBLE,
           "%s is off the table", spell_point(action->to).text);
    INSIST(play, action->target == NONE || jungle_band(battle, action->target).count > 0,
           IMPOSSIBLE, "%s is not to be seen", piece_name(play->game, action->target));
    INSIST(play, action->manner != BY_TRAIL || battle->setting->tracks.count > 0, IMPOSSIBLE,
           "there is no trail on this table");
    return ALLOWED;
}

Verdict jungle_check_move(Play *play, const Action *action) {
    int side = play->state->to_act;
    Battle battle = battle_known_to(play, side);
    Band band;
    REQUIRE(jungle_check_actor(&battle, action->actor, STAGE_ACTIONS, &band));
    REQUIRE(jungle_check_way(&battle, action));
    March march = jungle_march_of(&battle, &band, action);
    Marched marched = jungle_ask_march(&battle, &march);
    Title title = jungle_title(&battle, &band);
    INSIST(play, marched.ground != NONE, IMPOSSIBLE, BAND " cannot go that way: %s", TITLED(title),
           marched.contact ? "figures in contact do not move" : "there is no room");
    REQUIRE(jungle_check_crew(&battle, &band, "move"));
    int cost = move_cost(&battle, side, marched.ground);
    INSIST(play, cost <= battle.forces[side].points, AGAINST_THE_RULES,
           "a Move in %s costs %d points, and you have %d", ground_name(&battle, marched.ground),
           cost, battle.forces[side].points);
    INSIST(play,
           !marched.toward || jungle_markers(&battle, &band).daring ||
               jungle_is_led(&battle, &band),
           AGAINST_THE_RULES, BAND " will not move toward the enemy without a character within %s",
           TITLED(title), spell_length(battle.rules->leadership.reach).text);
    return ALLOWED;
}

// The event just told is drawn as the move of a figure whom everyone who hears of it can see.
void jungle_tell_move(Battle *battle, const Band *band) {
    Log *log = battle->play->log;
    if (!log) {
        return;
    }
    Event *event = &log->events.at[log->events.count - 1];
    event->actor = band->at[0];
    EACH (member, *band) {
        event->actor = battle->figures[event->actor].hidden ? *member : event->actor;
    }
    tell_move(battle->play);
}

void jungle_note_move(Battle *battle, const Band *band) {
    EACH (member, *band) {
        battle->figures[*member].moved_in = battle->play->state->turn;
    }
    if (band->count > 0) {
        note_move(battle->play, PIECES(*band));
    }
}

// The first band to surge sets the way that the rest must head.
void jungle_note_surge(Battle *battle, const Band *band, int heading) {
    ForceState *force = &battle->forces[band_side(battle, band)];
    if (force->heading == NONE && jungle_markers(battle, band).surging) {
        force->heading = heading;
    }
    EACH (member, *band) {
        battle->figures[*member].surging = false;
    }
}

void jungle_move(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int side = play->state->to_act;
    Band band = jungle_band(&battle, action->actor);
    bool relies_on_daring = jungle_markers(&battle, &band).daring && !jungle_is_led(&battle, &band);
    March march = jungle_march_of(&battle, &band, action);
    Marched marched = jungle_order_march(&battle, &march);
    int ground = marched.ground != NONE ? marched.ground : play->game->table.ground;
    int cost = move_cost(&battle, side, ground);
    if (relies_on_daring && marched.toward) {
        jungle_spend_daring(&battle, &band);
    }
    jungle_note_move(&battle, &band);
    jungle_note_surge(&battle, &band, marched.heading);
    EACH (member, band) {
        battle.figures[*member].attacking |= marched.contact && !marched.split;
    }
    jungle_look_around(&battle, &band, true);

    Title title = jungle_title_as_seen(&battle, &band);
    TELL_ONLY(play, jungle_audience(&battle, &band), "move", title.piece,
              BAND " move%s%s (%s, %d %s).", TITLED(title), title.s,
              marched.contact ? " into contact" : "", ground_name(&battle, ground), cost,
              plural(cost, "point", "points"));
    jungle_tell_move(&battle, &band);
    jungle_pay(&battle, &band, cost);
    if (marched.split) {
        jungle_rechain(&battle, &band);
    }
    jungle_risk_traps(&battle, &band);
    jungle_carry_on(&battle);
}

// Motivate

static int motivate_cost(const Battle *battle, const Action *action) {
    if (action->option == NONE) {
        return action->amount != NONE ? action->amount : 1;
    }
    const struct CostValues *costs = &battle->rules->costs;
    return action->option == APPEAL_RALLY ? costs->rally : costs->dare;
}

static const char *why_needless(const Battle *battle, const Band *band, const Action *action) {
    Markers markers = jungle_markers(battle, band);
    if (is_lone_character(battle, band)) {
        return "only a group can be motivated";
    }
    if (action->option == NONE) {
        int total = markers.motivation + motivate_cost(battle, action);
        return total > battle->rules->movement.most_points
                   ? "that is more motivation than a group can have"
                   : NULL;
    }
    if (action->amount != NONE) {
        return "give either points to move further, or 'rally' or 'dare'";
    }
    if (action->option == APPEAL_RALLY) {
        return markers.under_fire ? NULL : "the group has no under-fire marker";
    }
    return markers.daring ? "the group is already talked into it" : NULL;
}

Verdict jungle_check_motivate(Play *play, const Action *action) {
    Battle battle = battle_known_to(play, play->state->to_act);
    Band band;
    REQUIRE(jungle_check_actor(&battle, action->actor, STAGE_ACTIONS, &band));
    const char *needless = why_needless(&battle, &band, action);
    INSIST(play, !needless, IMPOSSIBLE, "%s", needless);
    REQUIRE(jungle_check_cost(&battle, motivate_cost(&battle, action), "that"));
    INSIST(play, jungle_is_led(&battle, &band), AGAINST_THE_RULES,
           "no character whom they follow is within %s",
           spell_length(battle.rules->leadership.reach).text);
    return ALLOWED;
}

void jungle_motivate(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Band band = jungle_band(&battle, action->actor);
    int cost = motivate_cost(&battle, action);
    int motivation = jungle_markers(&battle, &band).motivation + cost;
    EACH (member, band) {
        Figure *figure = &battle.figures[*member];
        figure->motivation = action->option == NONE ? motivation : figure->motivation;
        figure->under_fire &= action->option != APPEAL_RALLY;
        figure->daring |= action->option == APPEAL_DARE;
    }
    Title title = jungle_title_as_seen(&battle, &band);
    Audience audience = jungle_audience(&battle, &band);
    if (action->option == NONE) {
        TELL_ONLY(play, audience, "motivate", title.piece,
                  BAND " will move %s further for the rest of the turn (%d %s).", TITLED(title),
                  spell_length(motivation * battle.rules->movement.per_point).text, cost,
                  plural(cost, "point", "points"));
    } else {
        TELL_ONLY(play, audience, "motivate", title.piece, BAND " %s (%d %s).", TITLED(title),
                  action->option == APPEAL_RALLY ? "shook off the under-fire marker"
                                                 : "will dare one doubtful action",
                  cost, plural(cost, "point", "points"));
    }
    jungle_pay(&battle, &band, cost);
    jungle_carry_on(&battle);
}
