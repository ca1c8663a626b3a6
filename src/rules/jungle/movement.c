// The Move and Motivate actions.
#include "rules/jungle/table.h"

Length jungle_move_length(const Skirmish *skirmish, const Band *band, bool surging) {
    const struct MovementValues *movement = &skirmish->rules->movement;
    Markers markers = jungle_markers(skirmish, band);
    Length length = is_lone_character(skirmish, band) ? movement->character
                    : surging                         ? skirmish->rules->massed_charge.move
                                                      : movement->group;
    length += markers.motivation * movement->per_point;
    return max_int(0, length - (markers.encumbered ? movement->encumbered : 0));
}

March jungle_march_of(const Skirmish *skirmish, const Band *band, const Action *way) {
    bool running = way->verb == VERB_RUN;
    bool surging = !running && jungle_markers(skirmish, band).surging;
    return (March){*band, way, jungle_move_length(skirmish, band, false),
                   surging ? jungle_move_length(skirmish, band, true) : NONE, running};
}

Verdict jungle_check_way(const Skirmish *skirmish, const Action *action) {
    Play *play = skirmish->play;
    int ways = (action->option != NONE) + (action->to.x != NONE) + (action->feature != NONE) +
               (action->target != NONE);
    INSIST(play, ways <= 1 && (ways == 1 || action->verb != VERB_MOVE || !play_has_map(play)),
           IMPOSSIBLE, "give one direction, point, place or figure to make for");
    INSIST(play, action->to.x == NONE || table_holds(&play->game->table, action->to), IMPOSSIBLE,
           "%s is off the table", spell_point(action->to).text);
    INSIST(play, action->target == NONE || jungle_band(skirmish, action->target).count > 0,
           IMPOSSIBLE, "%s is not to be seen", piece_name(play->game, action->target));
    INSIST(play, action->manner != BY_TRAIL || skirmish->setting->tracks.count > 0, IMPOSSIBLE,
           "there is no trail on this table");
    return ALLOWED;
}

Verdict jungle_check_move(Play *play, const Action *action) {
    int side = play->state->to_act;
    Skirmish skirmish = skirmish_known_to(play, side);
    Band band;
    REQUIRE(jungle_check_actor(&skirmish, action->actor, STAGE_ACTIONS, &band));
    REQUIRE(jungle_check_way(&skirmish, action));
    March march = jungle_march_of(&skirmish, &band, action);
    Marched marched = jungle_ask_march(&skirmish, &march);
    Title title = jungle_title(&skirmish, &band);
    INSIST(play, marched.ground != NONE, IMPOSSIBLE, BAND " cannot go that way: %s", TITLED(title),
           marched.contact ? "figures in contact do not move" : "there is no room");
    int cost = move_cost(&skirmish, side, marched.ground);
    INSIST(play, cost <= skirmish.forces[side].points, AGAINST_THE_RULES,
           "a Move in %s costs %d points, and you have %d", ground_name(&skirmish, marched.ground),
           cost, skirmish.forces[side].points);
    INSIST(play,
           !marched.toward || jungle_markers(&skirmish, &band).daring ||
               jungle_is_led(&skirmish, &band),
           AGAINST_THE_RULES, BAND " will not move toward the enemy without a character within %s",
           TITLED(title), spell_length(skirmish.rules->leadership.reach).text);
    return ALLOWED;
}

// The event just told is drawn as the move of a figure whom everyone who hears of it can see.
void jungle_tell_move(Skirmish *skirmish, const Band *band) {
    Log *log = skirmish->play->log;
    if (!log) {
        return;
    }
    Event *event = &log->events.at[log->events.count - 1];
    event->actor = band->at[0];
    EACH (member, *band) {
        event->actor = skirmish->figures[event->actor].hidden ? *member : event->actor;
    }
    tell_move(skirmish->play);
}

void jungle_note_move(Skirmish *skirmish, const Band *band) {
    EACH (member, *band) {
        skirmish->figures[*member].moved_in = skirmish->play->state->turn;
    }
}

// The first band to surge sets the way that the rest must head.
void jungle_note_surge(Skirmish *skirmish, const Band *band, int heading) {
    Force *force = &skirmish->forces[band_side(skirmish, band)];
    if (force->heading == NONE && jungle_markers(skirmish, band).surging) {
        force->heading = heading;
    }
    EACH (member, *band) {
        skirmish->figures[*member].surging = false;
    }
}

void jungle_move(Play *play, const Action *action) {
    Skirmish skirmish = skirmish_of(play);
    int side = play->state->to_act;
    Band band = jungle_band(&skirmish, action->actor);
    bool relies_on_daring =
        jungle_markers(&skirmish, &band).daring && !jungle_is_led(&skirmish, &band);
    March march = jungle_march_of(&skirmish, &band, action);
    Marched marched = jungle_order_march(&skirmish, &march);
    int ground = marched.ground != NONE ? marched.ground : play->game->table.ground;
    int cost = move_cost(&skirmish, side, ground);
    if (relies_on_daring && marched.toward) {
        jungle_spend_daring(&skirmish, &band);
    }
    jungle_note_move(&skirmish, &band);
    jungle_note_surge(&skirmish, &band, marched.heading);
    EACH (member, band) {
        skirmish.figures[*member].attacking |= marched.contact && !marched.split;
    }
    jungle_look_around(&skirmish, &band, true);

    Title title = jungle_title(&skirmish, &band);
    TELL_ONLY(play, jungle_audience(&skirmish, &band), "move", title.piece,
              BAND " move%s%s (%s, %d %s).", TITLED(title), title.s,
              marched.contact ? " into contact" : "", ground_name(&skirmish, ground), cost,
              plural(cost, "point", "points"));
    jungle_tell_move(&skirmish, &band);
    jungle_pay(&skirmish, &band, cost);
    if (marched.split) {
        jungle_rechain(&skirmish, &band);
    }
    jungle_carry_on(&skirmish);
}

// Motivate

static int motivate_cost(const Skirmish *skirmish, const Action *action) {
    if (action->option == NONE) {
        return action->amount != NONE ? action->amount : 1;
    }
    const struct CostValues *costs = &skirmish->rules->costs;
    return action->option == APPEAL_RALLY ? costs->rally : costs->dare;
}

static const char *why_needless(const Skirmish *skirmish, const Band *band, const Action *action) {
    Markers markers = jungle_markers(skirmish, band);
    if (is_lone_character(skirmish, band)) {
        return "only a group can be motivated";
    }
    if (action->option == NONE) {
        int total = markers.motivation + motivate_cost(skirmish, action);
        return total > skirmish->rules->movement.most_points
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
    Skirmish skirmish = skirmish_known_to(play, play->state->to_act);
    Band band;
    REQUIRE(jungle_check_actor(&skirmish, action->actor, STAGE_ACTIONS, &band));
    const char *needless = why_needless(&skirmish, &band, action);
    INSIST(play, !needless, IMPOSSIBLE, "%s", needless);
    REQUIRE(jungle_check_cost(&skirmish, motivate_cost(&skirmish, action), "that"));
    INSIST(play, jungle_is_led(&skirmish, &band), AGAINST_THE_RULES,
           "no character whom they follow is within %s",
           spell_length(skirmish.rules->leadership.reach).text);
    return ALLOWED;
}

void jungle_motivate(Play *play, const Action *action) {
    Skirmish skirmish = skirmish_of(play);
    Band band = jungle_band(&skirmish, action->actor);
    int cost = motivate_cost(&skirmish, action);
    int motivation = jungle_markers(&skirmish, &band).motivation + cost;
    EACH (member, band) {
        Figure *figure = &skirmish.figures[*member];
        figure->motivation = action->option == NONE ? motivation : figure->motivation;
        figure->under_fire &= action->option != APPEAL_RALLY;
        figure->daring |= action->option == APPEAL_DARE;
    }
    Title title = jungle_title(&skirmish, &band);
    Audience audience = jungle_audience(&skirmish, &band);
    if (action->option == NONE) {
        TELL_ONLY(play, audience, "motivate", title.piece,
                  BAND " will move %s further for the rest of the turn (%d %s).", TITLED(title),
                  spell_length(motivation * skirmish.rules->movement.per_point).text, cost,
                  plural(cost, "point", "points"));
    } else {
        TELL_ONLY(play, audience, "motivate", title.piece, BAND " %s (%d %s).", TITLED(title),
                  action->option == APPEAL_RALLY ? "shook off the under-fire marker"
                                                 : "will dare one doubtful action",
                  cost, plural(cost, "point", "points"));
    }
    jungle_pay(&skirmish, &band, cost);
    jungle_carry_on(&skirmish);
}
