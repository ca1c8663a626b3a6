// The choices put to a player, each with what it would lead to.
#include "game/table_source.h"
#include "rules/popup/script/routes.h"
#include "rules/popup/table.h"

enum { SITES_OFFERED = 2 };

static bool is_allowed(const Battle *battle, Action action) {
    return offers_would_allow(battle->play, &action);
}

static const char *kind_name(const Battle *battle, int kind) {
    return catalog_name(&battle->game->book.catalog, SPACE_PRISONER, kind);
}

static int kind_count(const Battle *battle) {
    return catalog_count(&battle->game->book.catalog, SPACE_PRISONER);
}

static const char *word_arrival(const Battle *battle, Arena *arena, const Action *move) {
    Foresight seen = popup_foresee(battle, move);
    int site = seen.arrival.site;
    if (seen.arrival.home) {
        return "leaves the table";
    }
    if (site == NONE || site == battle->squads[move->actor].inside) {
        Length gone = distance_between(point_of(battle->play, move->actor), seen.stop);
        return arena_format(arena, "%s, clear of sites", spell_length(gone).text);
    }
    int objective = popup_objective_at(battle, site);
    bool guarded = objective != NONE && popup_is_guarded(battle, objective);
    bool rough = ground_of(battle, site)->rough;
    return arena_format(arena, "%s%s%s%s", site == move->feature ? "gets there" : "stops at ",
                        site == move->feature ? "" : feature_name(battle->game, site),
                        rough ? ", rough" : "",
                        holders_of(battle, site).count > 0 ? ", held by the enemy"
                        : guarded                          ? ", guarded"
                                                           : "");
}

// An Assault lists the squads with machine guns first.
static void line_up(int men[MOST_IN_FIGHT], int *squads, int *guns, int more_men, bool has_gun) {
    int place = has_gun ? (*guns)++ : *squads;
    men[(*squads)++] = men[place];
    men[place] = more_men;
}

// The offer just made leaves the command at a site. If the enemy holds it, the fight is known.
static void add_assault_odds(const Battle *battle, Offers *offers, int squad, int site) {
    Opponents holders = holders_of(battle, site);
    if (holders.count == 0) {
        return;
    }
    Assault assault = {.rough =
                           site != battle->squads[squad].inside && ground_of(battle, site)->rough};
    Command command = command_of(battle, squad);
    EACH (own, command) {
        line_up(assault.own.at, &assault.own.count, &assault.own_machine_guns,
                battle->squads[*own].fit, battle->plan->sides[RAIDERS].squads.at[*own].machine_gun);
    }
    EACH (enemy, holders) {
        line_up(assault.enemy.at, &assault.enemy.count, &assault.machine_guns,
                battle->enemies[*enemy].men, enemy_has_gun(battle, *enemy));
    }
    offers_add_odds(offers, &popup_assault_procedure, &assault, "winner");
}

static void offer_move(const Battle *battle, Offers *offers, Action move, const char *how,
                       const char *place) {
    for (int i = offers->count - 1; i >= 0 && offers->at[i].action.actor == move.actor; i--) {
        if (action_equal(&offers->at[i].action, &move)) {
            return;
        }
    }
    Command command = command_of(battle, move.actor);
    OFFER(offers, move, COMMAND ": %s%s (%s)", NAMES_OF(battle, command), how, place,
          word_arrival(battle, offers->arena, &move));
    if (offers_want_odds(offers)) {
        add_assault_odds(battle, offers, move.actor, popup_foresee(battle, &move).arrival.site);
    }
}

static bool has_something_to_gain(const Battle *battle, int objective) {
    for (int i = 0; i < battle->setting->captives.count; i++) {
        if (battle->prisoners[i].custody == HELD &&
            battle->setting->captives.at[i].objective == objective) {
            return true;
        }
    }
    return popup_awaits_demolition(battle, objective);
}

static void offer_sites_in_reach(const Battle *battle, Offers *offers, int squad) {
    const struct MovementValues *movement = &battle->rules->movement;
    int offered = 0;
    EACH (site, battle->setting->sites) {
        Action move = action_of(VERB_MOVE, squad);
        move.feature = *site;
        const Feature *feature = feature_of(battle->game, *site);
        if (offered < SITES_OFFERED && *site != battle->squads[squad].inside &&
            feature_distance(feature, point_of(battle->play, squad)) <=
                movement->move + movement->site_reach &&
            popup_foresee(battle, &move).arrival.site == *site) {
            offer_move(battle, offers, move, "to ", feature->name);
            offered++;
        }
    }
}

static void offer_errands(const Battle *battle, Offers *offers, int squad) {
    Command command = command_of(battle, squad);
    Assignment assignment = assignment_of(battle->play, PIECES(command));
    if (assignment.errand == ERRAND_LEAVE) {
        offer_move(battle, offers, popup_errand_move(battle, squad, &assignment), "toward ",
                   assignment.aim);
    }
    SiteList sites = sites_for(battle->play, RAIDERS);
    EACH (site, sites) {
        if (*site != battle->squads[squad].inside) {
            offer_move(battle, offers,
                       popup_route_move(battle, squad, popup_goal_at(battle, *site)), "toward ",
                       feature_name(battle->game, *site));
        }
    }
}

static void offer_moves(const Battle *battle, Offers *offers, int squad) {
    Command command = command_of(battle, squad);
    int room = popup_command_room(battle, command);
    if (popup_load(battle, command.at[0], NONE) +
            popup_load(battle, command.at[command.count - 1], NONE) >
        0) {
        offer_move(battle, offers, popup_route_move(battle, squad, GOAL_HOME), "toward home", "");
    }
    for (int i = 0; i < battle->plan->objectives.count; i++) {
        int site = battle->plan->objectives.at[i].site;
        if (site != battle->squads[squad].inside && has_something_to_gain(battle, i)) {
            offer_move(battle, offers, popup_route_move(battle, squad, i), "toward ",
                       feature_name(battle->game, site));
        }
    }
    offer_errands(battle, offers, squad);
    for (int i = 0; i < battle->setting->captives.count && room > 0; i++) {
        if (battle->prisoners[i].custody == LEFT) {
            Action fetch = action_of(VERB_MOVE, squad);
            fetch.to = point_of(battle->play, battle->prisoners[i].with);
            offer_move(battle, offers, fetch, "to prisoners left behind", "");
        }
    }
    offer_move(battle, offers, popup_route_move(battle, squad, GOAL_HOME), "toward home", "");
    offer_sites_in_reach(battle, offers, squad);
}

static void offer_work(const Battle *battle, Offers *offers, int squad) {
    Command command = command_of(battle, squad);
    Action take = action_of(VERB_TAKE, squad);
    if (is_allowed(battle, take)) {
        int room = popup_command_room(battle, command);
        int within_reach = popup_count_within_reach(battle, squad, NONE);
        OFFER(offers, take, COMMAND ": take %d %s, the most valuable first",
              NAMES_OF(battle, command), min_int(room, within_reach),
              plural(min_int(room, within_reach), "prisoner", "prisoners"));
        for (take.option = 0; take.option < kind_count(battle); take.option++) {
            int of_kind = popup_count_within_reach(battle, squad, take.option);
            if (of_kind > 0 && of_kind < within_reach) {
                OFFER(offers, take, COMMAND ": take %d x %s", NAMES_OF(battle, command),
                      min_int(room, of_kind), kind_name(battle, take.option));
            }
        }
    }
    if (is_allowed(battle, action_of(VERB_DEMOLISH, squad))) {
        OFFER(offers, action_of(VERB_DEMOLISH, squad), COMMAND ": lay charges at %s",
              NAMES_OF(battle, command), feature_name(battle->game, battle->squads[squad].inside));
    }
}

static void offer_regrouping(const Battle *battle, Offers *offers, int squad) {
    Command command = command_of(battle, squad);
    if (is_allowed(battle, action_of(VERB_PART, squad))) {
        OFFER(offers, action_of(VERB_PART, squad), COMMAND ": part", NAMES_OF(battle, command));
    }
    Action join = action_of(VERB_JOIN, squad);
    for (join.target = squad + 1; join.target < battle->setting->squads && command.count == 1;
         join.target++) {
        if (is_allowed(battle, join)) {
            OFFER(offers, join, "%s: join %s", piece_name(battle->game, squad),
                  piece_name(battle->game, join.target));
        }
    }
}

static void offer_leaving(const Battle *battle, Offers *offers, int squad) {
    Action leave = action_of(VERB_LEAVE, squad);
    for (int i = battle->setting->captives.count - 1; i >= 0; i--) {
        const Captive *captive = &battle->setting->captives.at[i];
        if (battle->prisoners[i].with == squad && captive->kind != leave.option) {
            leave.option = captive->kind;
            OFFER(offers, leave, "%s: leave 1 x %s (%d %s)", piece_name(battle->game, squad),
                  captive->plan->name, captive->plan->points,
                  plural(captive->plan->points, "point", "points"));
        }
    }
}

void popup_offer(const Play *play, Offers *offers) {
    Battle battle = battle_of(play);
    if (battle.clock->stage == STAGE_LEAVING) {
        offer_leaving(&battle, offers, play->state->actor);
        return;
    }
    int commands = 0;
    for (int squad = 0; squad < battle.setting->squads; squad++) {
        if (leads_command(&battle, squad)) {
            offer_work(&battle, offers, squad);
        }
        if (awaits_orders(&battle, squad)) {
            Command command = command_of(&battle, squad);
            offer_aims(play, offers, squad,
                       offers->arena
                           ? arena_format(offers->arena, COMMAND, NAMES_OF(&battle, command))
                           : NULL);
            if (play_has_map(play)) {
                offer_moves(&battle, offers, squad);
            } else {
                OFFER(offers, action_of(VERB_MOVE, squad), COMMAND ": move",
                      NAMES_OF(&battle, command));
            }
            int inside = battle.squads[squad].inside;
            OFFER(offers, action_of(VERB_HOLD, squad), COMMAND ": hold%s",
                  NAMES_OF(&battle, command),
                  holders_of(&battle, inside).count > 0 ? ", and fight the enemy there" : "");
            add_assault_odds(&battle, offers, squad, inside);
            offer_regrouping(&battle, offers, squad);
            commands++;
        }
    }
    if (commands > 1) {
        OFFER(offers, action_of(VERB_END, NONE), "Everyone else holds");
    }
}
