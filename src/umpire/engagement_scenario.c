// A battle's scenario: its ground, its two sides and the way to win it.
#include "files/ground.h"
#include "files/shipped.h"
#include "umpire/engagement.h"
#include "umpire/engagement_forces.h"
#include "umpire/load.h"

// A mapping that does not say how to play small games gives a patrol game in their place.
static const SmallGame *small_game_of(const Engagement *engagement) {
    const Mapping *mapping = engagement->mapping;
    const SmallGame *game = engagement->small_game;
    return game && mapping->small_game && (game->enemy != ENEMY_SNIPER || mapping->sniper) &&
                   (game->enemy != ENEMY_CROWDS || mapping->crowd)
               ? game
               : NULL;
}

static Blanks words_for(const Engagement *engagement, Arena *arena) {
    Blanks words = {.arena = arena};
    blanks_define_name(&words, "objective", engagement->objective);
    blanks_define_name(&words, "attacker", engagement->side_names[engagement->defends]);
    blanks_define_name(&words, "defender", engagement->side_names[!engagement->defends]);
    blanks_define_number(&words, "half", (engagement->men.count + 1) / 2);
    for (int i = 0; i < SCENERY_KINDS; i++) {
        blanks_define(&words, scenery_words[i], engagement->mapping->scenery[i]);
    }
    return words;
}

static void add_heading(const Engagement *engagement, Blanks words, Text *out) {
    const SmallGame *game = small_game_of(engagement);
    blanks_define_name(&words, "rules", engagement->mapping->name);
    blanks_define_name(&words, "title", engagement->title);
    blanks_define_name(&words, "briefing",
                       game ? game->briefing
                            : arena_format(words.arena, "%s must %s the %s.", engagement->unit,
                                           engagement->defends ? "hold" : "take",
                                           engagement->objective));
    blanks_fill("rules: $rules\ntitle: $title\nbriefing: $briefing\n", &words, out);
}

static void add_patrol_game(const Engagement *engagement, const Rulebook *book, Blanks words,
                            Text *out) {
    Point size = {GROUND_SIDE, GROUND_SIDE};
    GroundPlan ground =
        ground_generate(engagement->ground, engagement->seed, size,
                        book->set->terrain_kinds(book->values), engagement->objective, words.arena);
    text_add(out, "%ssides:\n", ground.yaml);
    battle_add_forces(engagement,
                      &(Battlefield){NULL, size, ground.middle, ground.areas, ground.lane}, words,
                      out);
    blanks_fill(engagement->mapping->scenario, &words, out);
}

static void add_small_game(const Engagement *engagement, Blanks words, Text *out) {
    const SmallGame *game = engagement->small_game;
    const Mapping *mapping = engagement->mapping;
    const Layout *layout = engagement->layout;
    Point size = layout->size;
    text_add(out, "table: { width: %s, depth: %s }\nterrain:\n", spell_decimal(size.x).text,
             spell_decimal(size.y).text);
    blanks_fill(layout->terrain, &words, out);
    text_add(out, "\nsides:\n");
    const char *sleepers = battle_add_forces(
        engagement, &(Battlefield){game, size, {size.x / 2, size.y / 4}}, words, out);
    blanks_define(&words, "turn_out",
                  *sleepers ? arena_format(words.arena,
                                           "{ at: %d, arrive: [%s], message: The rest of the "
                                           "garrison turns out. },",
                                           mapping->turn_out, sleepers)
                            : "");
    blanks_fill(game->scenario, &words, out);
    text_add(out, "\n");
    const char *own = engagement_is_riot(engagement) ? mapping->riot
                      : game->timed                  ? mapping->timed
                                                     : NULL;
    blanks_fill(own ? own : mapping->small_game, &words, out);
}

const char *battle_scenario(const Engagement *engagement, Arena *arena, Faults *faults) {
    const RuleSet *set =
        find_rule_set(engagement->mapping->name, (Origin){.file = "rules.battles"}, faults);
    if (set && !set->roll_call) {
        fault_at(faults, (Origin){.file = "rules.battles"}, "a battle cannot be fought under %s",
                 set->id);
    }
    if (!set || !set->roll_call) {
        return NULL;
    }
    Blanks words = words_for(engagement, arena);
    Text out = {0};
    add_heading(engagement, words, &out);
    if (small_game_of(engagement)) {
        add_small_game(engagement, words, &out);
    } else {
        add_patrol_game(engagement, shipped_book(set), words, &out);
    }
    return text_finish(&out, arena);
}
