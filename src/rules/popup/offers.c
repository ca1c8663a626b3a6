// The choices put to a player, each with what it would lead to.
#include "game/table_source.h"
#include "rules/popup/ground.h"
#include "rules/popup/routes.h"

enum { SITES_OFFERED = 2 };

static bool is_allowed(const Raid *raid, Action action) {
    return offers_would_allow(raid->play, &action);
}

static const char *kind_name(const Raid *raid, int kind) {
    return catalog_name(&raid->game->book.catalog, SPACE_PRISONER, kind);
}

static int kind_count(const Raid *raid) {
    return catalog_count(&raid->game->book.catalog, SPACE_PRISONER);
}

static const char *word_arrival(const Raid *raid, Arena *arena, const Action *move) {
    Foresight seen = popup_foresee(raid, move);
    int site = seen.arrival.site;
    if (seen.arrival.home) {
        return "leaves the table";
    }
    if (site == NONE || site == raid->squads[move->actor].inside) {
        Length gone = distance_between(point_of(raid->play, move->actor), seen.stop);
        return arena_format(arena, "%s, clear of sites", spell_length(gone).text);
    }
    int objective = popup_objective_at(raid, site);
    bool guarded = objective != NONE && popup_is_guarded(raid, objective);
    bool rough = ground_of(raid, site)->rough;
    return arena_format(arena, "%s%s%s%s", site == move->feature ? "gets there" : "stops at ",
                        site == move->feature ? "" : feature_name(raid->game, site),
                        rough ? ", rough" : "", guarded ? ", guarded" : "");
}

static void offer_move(const Raid *raid, Offers *offers, Action move, const char *how,
                       const char *place) {
    for (int i = offers->count - 1; i >= 0 && offers->at[i].action.actor == move.actor; i--) {
        if (action_equal(&offers->at[i].action, &move)) {
            return;
        }
    }
    Command command = command_of(raid, move.actor);
    OFFER(offers, move, COMMAND ": %s%s (%s)", NAMES_OF(raid, command), how, place,
          word_arrival(raid, offers->arena, &move));
}

static bool has_something_to_gain(const Raid *raid, int objective) {
    for (int i = 0; i < raid->setting->captives.count; i++) {
        if (raid->prisoners[i].custody == HELD &&
            raid->setting->captives.at[i].objective == objective) {
            return true;
        }
    }
    return popup_awaits_demolition(raid, objective);
}

static void offer_sites_in_reach(const Raid *raid, Offers *offers, int squad) {
    const struct MovementValues *movement = &raid->rules->movement;
    int offered = 0;
    EACH (site, raid->setting->sites) {
        Action move = action_of(VERB_MOVE, squad);
        move.feature = *site;
        const Feature *feature = feature_of(raid->game, *site);
        if (offered < SITES_OFFERED && *site != raid->squads[squad].inside &&
            feature_distance(feature, point_of(raid->play, squad)) <=
                movement->move + movement->site_reach &&
            popup_foresee(raid, &move).arrival.site == *site) {
            offer_move(raid, offers, move, "to ", feature->name);
            offered++;
        }
    }
}

static void offer_moves(const Raid *raid, Offers *offers, int squad) {
    Command command = command_of(raid, squad);
    int room = popup_command_room(raid, command);
    if (popup_load(raid, command.at[0], NONE) +
            popup_load(raid, command.at[command.count - 1], NONE) >
        0) {
        offer_move(raid, offers, popup_route_move(raid, squad, GOAL_HOME), "toward home", "");
    }
    for (int i = 0; i < raid->plan->objectives.count; i++) {
        int site = raid->plan->objectives.at[i].site;
        if (site != raid->squads[squad].inside && has_something_to_gain(raid, i)) {
            offer_move(raid, offers, popup_route_move(raid, squad, i), "toward ",
                       feature_name(raid->game, site));
        }
    }
    for (int i = 0; i < raid->setting->captives.count && room > 0; i++) {
        if (raid->prisoners[i].custody == LEFT) {
            Action fetch = action_of(VERB_MOVE, squad);
            fetch.to = point_of(raid->play, raid->prisoners[i].with);
            offer_move(raid, offers, fetch, "to prisoners left behind", "");
        }
    }
    offer_move(raid, offers, popup_route_move(raid, squad, GOAL_HOME), "toward home", "");
    offer_sites_in_reach(raid, offers, squad);
}

static void offer_work(const Raid *raid, Offers *offers, int squad) {
    Command command = command_of(raid, squad);
    Action take = action_of(VERB_TAKE, squad);
    if (is_allowed(raid, take)) {
        int room = popup_command_room(raid, command);
        int within_reach = popup_count_within_reach(raid, squad, NONE);
        OFFER(offers, take, COMMAND ": take %d %s, the most valuable first",
              NAMES_OF(raid, command), min_int(room, within_reach),
              plural(min_int(room, within_reach), "prisoner", "prisoners"));
        for (take.option = 0; take.option < kind_count(raid); take.option++) {
            int of_kind = popup_count_within_reach(raid, squad, take.option);
            if (of_kind > 0 && of_kind < within_reach) {
                OFFER(offers, take, COMMAND ": take %d x %s", NAMES_OF(raid, command),
                      min_int(room, of_kind), kind_name(raid, take.option));
            }
        }
    }
    if (is_allowed(raid, action_of(VERB_DEMOLISH, squad))) {
        OFFER(offers, action_of(VERB_DEMOLISH, squad), COMMAND ": lay charges at %s",
              NAMES_OF(raid, command), feature_name(raid->game, raid->squads[squad].inside));
    }
}

static void offer_regrouping(const Raid *raid, Offers *offers, int squad) {
    Command command = command_of(raid, squad);
    if (is_allowed(raid, action_of(VERB_PART, squad))) {
        OFFER(offers, action_of(VERB_PART, squad), COMMAND ": part", NAMES_OF(raid, command));
    }
    Action join = action_of(VERB_JOIN, squad);
    for (join.target = squad + 1; join.target < raid->setting->squads && command.count == 1;
         join.target++) {
        if (is_allowed(raid, join)) {
            OFFER(offers, join, "%s: join %s", piece_name(raid->game, squad),
                  piece_name(raid->game, join.target));
        }
    }
}

static void offer_leaving(const Raid *raid, Offers *offers, int squad) {
    Action leave = action_of(VERB_LEAVE, squad);
    for (int i = raid->setting->captives.count - 1; i >= 0; i--) {
        const Captive *captive = &raid->setting->captives.at[i];
        if (raid->prisoners[i].with == squad && captive->kind != leave.option) {
            leave.option = captive->kind;
            OFFER(offers, leave, "%s: leave 1 x %s (%d %s)", piece_name(raid->game, squad),
                  captive->plan->name, captive->plan->points,
                  plural(captive->plan->points, "point", "points"));
        }
    }
}

void popup_offer(const Play *play, Offers *offers) {
    Raid raid = raid_of(play);
    if (raid.clock->stage == STAGE_LEAVING) {
        offer_leaving(&raid, offers, play->state->actor);
        return;
    }
    int commands = 0;
    for (int squad = 0; squad < raid.setting->squads; squad++) {
        if (leads_command(&raid, squad)) {
            offer_work(&raid, offers, squad);
        }
        if (awaits_orders(&raid, squad)) {
            Command command = command_of(&raid, squad);
            if (play_has_map(play)) {
                offer_moves(&raid, offers, squad);
            } else {
                OFFER(offers, action_of(VERB_MOVE, squad), COMMAND ": move",
                      NAMES_OF(&raid, command));
            }
            OFFER(offers, action_of(VERB_HOLD, squad), COMMAND ": hold", NAMES_OF(&raid, command));
            offer_regrouping(&raid, offers, squad);
            commands++;
        }
    }
    if (commands > 1) {
        OFFER(offers, action_of(VERB_END, NONE), "Everyone else holds");
    }
}
