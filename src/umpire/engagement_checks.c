// Trying out a house rule's templates at load, so that no battle fails in the middle of a campaign.
#include "umpire/engagement.h"

#include <string.h>

// Whether a house rule has changed the record of which this is a member.
static bool is_changed(const Rulebook *book, const void *member) {
    const Bound *own = rulebook_place(book, member);
    size_t length = own ? (size_t)(strrchr(own->path, '.') + 1 - own->path) : 0;
    EACH (place, book->places) {
        if (own && place->source == SOURCE_HOUSE && strncmp(place->path, own->path, length) == 0) {
            return true;
        }
    }
    return false;
}

// `blamed` is a member of the record that was changed. Returns whether the scenario is sound.
static bool try_out(const Game *campaign, const Engagement *trial, const void *blamed,
                    Faults *faults) {
    Faults found = {0};
    game_free(battle_load(trial, &found));
    EACH (each, found.list) {
        if (!each->warning) {
            fault_at(faults, rulebook_place(&campaign->book, blamed)->origin,
                     "the templates for %s make a faulty scenario at the %s: %s",
                     trial->mapping->name, trial->objective, each->message);
        }
    }
    bool is_sound = found.errors == 0;
    faults_free(&found);
    return is_sound;
}

static Engagement trial_under(const Mapping *mapping) {
    return (Engagement){mapping,
                        .title = "Trial",
                        .objective = "camp",
                        .side_names = {"One", "Other"},
                        .unit = "Unit",
                        .men = {3, {{0, "First", 15}, {1, "Second", 15}, {2, "Third", 15}}},
                        .guerrillas = 6,
                        .has_leader = true};
}

static bool try_patrol_games(const Game *campaign, const Mapping *mapping, Faults *faults) {
    Engagement trial = trial_under(mapping);
    trial.heavy_weapons = trial.traps = trial.traps_in_each = 1;
    bool is_sound = true;
    for (HeavyKind kind = 0; kind < HEAVY_KINDS && is_sound; kind++) {
        trial.heavy_kinds[0] = kind;
        is_sound = try_out(campaign, &trial, &mapping->name, faults);
    }
    return is_sound;
}

static bool try_small_games(const Game *campaign, const Mapping *mapping, Faults *faults) {
    const Rulebook *book = &campaign->book;
    EACH (game, campaign->small_games) {
        Engagement trial = trial_under(mapping);
        trial.small_game = game;
        trial.layout = &campaign->layouts[game->layout];
        trial.objective = game->objective;
        trial.defends = game->defends;
        trial.asleep = game->quarters.count > 0;
        trial.inside = game->inner_posts.count > 0;
        const void *blamed = is_changed(book, &game->objective)         ? &game->objective
                             : is_changed(book, &trial.layout->terrain) ? &trial.layout->terrain
                             : is_changed(book, &mapping->name)         ? &mapping->name
                                                                        : NULL;
        if (blamed && !try_out(campaign, &trial, blamed, faults)) {
            return false;
        }
    }
    return true;
}

// It stops at the first trial that fails, since the rest would repeat it.
void battle_check_mappings(const Game *campaign, Faults *faults) {
    EACH (mapping, campaign->mappings) {
        if ((is_changed(&campaign->book, &mapping->name) &&
             !try_patrol_games(campaign, mapping, faults)) ||
            !try_small_games(campaign, mapping, faults)) {
            return;
        }
    }
}
