// Two optional rules: searching, and the booby traps that a search may find in time.
#include "rules/vietnam/chapters.h"

// Search

Verdict vietnam_check_search(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_infantry(battle, action));
    INSIST(battle->play, battle->plan->options.search, AGAINST_THE_RULES,
           "this scenario does not use the search rule");
    return vietnam_check_activity(battle, action);
}

void vietnam_search(Battle *battle, const Action *action) {
    if (vietnam_attempt(battle, action->actor)) {
        battle->units[action->actor].searching = true;
        TELL_OF(battle->play, "search", action->actor, "%s begins to search.");
    }
}

// Whether a marker is there to be found. A registered target is only a mark on someone's map.
bool vietnam_is_concealed(const Battle *battle, int piece) {
    const MarkerProfile *profile = marker_profile(battle, piece);
    return profile->in_play && profile->plan->kind < TARGET && !marker_of(battle, piece)->known;
}

void vietnam_uncover(Battle *battle, int piece) {
    marker_of(battle, piece)->known = true;
    battle->play->discovered = true;
    TELL(battle->play, "found", piece, "%s is found%s.", name_of(battle, piece),
         is_marker(battle, piece, TRAP) ? ", and can be avoided" : "");
    FOR_SPAN (unit, battle->setting->units) {
        if (battle->units[unit].work == piece) {
            vietnam_reveal(battle, unit, "is found");
        }
    }
}

void vietnam_seize_cache(Battle *battle, int finder, int cache) {
    int side = side_of_unit(battle, finder);
    marker_of(battle, cache)->spent = true;
    TELL(battle->play, "cache", cache, "%s falls to %s.", name_of(battle, cache),
         battle->game->sides[side].name);
    vietnam_award(battle, side, &battle->rules->victory.cache, 1, "a cache");
    trigger_events(battle->play, TRIGGER_CACHE, side, battle->units[finder].in);
}

static void list_hidden_things(const Battle *battle, int searcher, PieceList *things) {
    const Force *enemy = enemy_force(battle, searcher);
    FOR_SPAN (marker, enemy->markers) {
        bool is_to_seize = is_marker(battle, marker, CACHE) && !marker_of(battle, marker)->spent;
        list_add_if(things, is_to_seize || vietnam_is_concealed(battle, marker), marker);
    }
    FOR_SPAN (piece, enemy->men) {
        const Man *man = man_of(battle, piece);
        list_add_if(things, man->custody == HIDDEN || (man->custody == LYING && !man->seen), piece);
    }
}

static void finish_search(Battle *battle, int searcher) {
    const struct Search *rule = &battle->rules->search;
    PieceList things;
    things.count = 0;
    list_hidden_things(battle, searcher, &things);
    ask_who_is_near(battle->play, (Near){searcher, rule->reach}, &things);
    battle->play->discovered = true;
    int found = 0;
    EACH (thing, things) {
        dice_hand_in_secret(battle->dice, *thing, UMPIRE_ONLY);
        if (!vietnam_throw_at_least(battle->dice, "being found", 0, &rule->needed, "found",
                                    "missed")) {
            continue;
        }
        found++;
        if (span_holds(battle->setting->men, *thing)) {
            TELL(battle->play, "found", NONE, "A hidden casualty is found.");
            vietnam_recover_body(battle, searcher, *thing);
            continue;
        }
        vietnam_uncover(battle, *thing);
        if (is_marker(battle, *thing, CACHE)) {
            vietnam_seize_cache(battle, searcher, *thing);
        }
    }
    TELL_OF(battle->play, "search", searcher, "%s finishes its search%s.",
            found > 0 ? "" : ", and has found nothing");
    for (int site = 0; site < battle->setting->sites.count; site++) {
        int *searches = &battle->searches[site].by[side_of_unit(battle, searcher)];
        *searches =
            min_int(*searches + (battle->setting->sites.at[site] == battle->units[searcher].in),
                    MOST_POINTS);
    }
}

void vietnam_finish_searches(Battle *battle) {
    FOR_SPAN (unit, battle->setting->units) {
        if (battle->units[unit].searching && is_on_table(battle, unit)) {
            battle->units[unit].searching = false;
            finish_search(battle, unit);
        }
    }
}

// Booby traps

static const Trap *kind_of_trap(const Battle *battle, int piece) {
    return &battle->rules->traps.kinds.at[marker_profile(battle, piece)->plan->trap];
}

bool vietnam_trap_awaits(const Battle *battle, int piece, int unit) {
    return is_marker(battle, piece, TRAP) && !marker_of(battle, piece)->known &&
           (is_on_foot(battle, unit) || kind_of_trap(battle, piece)->against_armour != NONE);
}

void vietnam_spring_trap(Battle *battle, int trap, int unit) {
    const Trap *kind = kind_of_trap(battle, trap);
    marker_of(battle, trap)->known = marker_of(battle, trap)->spent = true;
    battle->play->discovered = true;
    vietnam_reveal(battle, unit, "is heard");
    TELL_OF(battle->play, "trap", unit, "%s springs a trap: %s.", name_of(battle, trap));
    if (!is_on_foot(battle, unit)) {
        vietnam_blast_vehicle(battle, unit, kind->against_armour);
        return;
    }
    Span men = battle->profiles[unit].men;
    int before = battle->units[unit].fit;
    for (int man = men.end - 1, caught = 0; man >= men.first && caught < kind->men; man--) {
        if (!serves_in(battle, man, unit)) {
            continue;
        }
        caught++;
        if (vietnam_throw_at_least(piece_dice(battle->play, unit), "trap", 0, &kind->needed,
                                   "a casualty", "unhurt")) {
            vietnam_make_casualty(battle, man, kind->explosive ? BY_HEAVY_WEAPON : BY_SMALL_ARMS);
        }
    }
    vietnam_shake(battle, unit, before - battle->units[unit].fit);
    vietnam_count_losses(battle, unit);
}
