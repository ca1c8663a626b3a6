// The keys of a district file, and what is worked out from them at load.
#include "rules/campaign/district.h"

// For each man that the units begin with, so many may be sent for each tour or part of one.
enum { REPLACEMENTS_EACH = 2, MONTHS_IN_TOUR = 32 };

#define RATING(member, about) \
    FIELD(Ratings, member, AS_INT(0, MOST_RATING), .fallback = "1", .help = (about))
#define NAMES(member, about) \
    LIST_FIELD(UnitPlan, member, MOST_ENGAGED, AS_TEXT, .optional = true, .help = (about))

static const Field rating_fields[] = {
    RATING(ability, "how well it fights"),
    RATING(fcr, "its fieldcraft, for discovering tracks, traps and caches"),
    RATING(leadership, "at 3 or more, it fights a grade better"),
};
static const Field unit_fields[] = {
    FIELD(UnitPlan, name, AS_TEXT, .help = "what the unit is called"),
    FIELD(UnitPlan, player, AS_TEXT, .optional = true,
          .help = "who gives its orders, from a seat of his own"),
    FIELD(UnitPlan, at, AS_NAME(SPACE_TERRAIN), .help = "the base or settlement where it starts"),
    FIELD(UnitPlan, ratings, AS_RECORD(RECORD_OF(Ratings, rating_fields)), .flatten = true),
    FIELD(UnitPlan, vehicle, AS_WORD(campaign_vehicle_words), .fallback = "none",
          .help = "what it patrols in"),
    NAMES(officers, "their names"),
    NAMES(ncos, "their names"),
    NAMES(privates, "their names"),
};
static const Field force_fields[] = {
    FIELD(ForcePlan, side, AS_RECORD(&side_plan_record), .flatten = true),
    LIST_FIELD(ForcePlan, units, MOST_UNITS, AS_RECORD(RECORD_OF(UnitPlan, unit_fields)),
               .defines = SPACE_UNIT, .optional = true, .help = "the first side's units"),
    LIST_FIELD(ForcePlan, replacements, MOST_FIGURES, AS_TEXT, .optional = true,
               .help = "names for the men who are sent later"),
    FIELD(ForcePlan, strength, AS_DICE, .fallback = "200",
          .help = "the second side's numbers, which may be thrown in secret"),
};
static const Field settlement_fields[] = {
    FIELD(Settlement, site, AS_NAME(SPACE_TERRAIN), .help = "a town or a village"),
    FIELD(Settlement, people, AS_INT(1, 100000), .help = "who live there"),
    FIELD(Settlement, mayor, AS_TEXT, .fallback = "The mayor", .help = "who leads them"),
};
static const Field project_fields[] = {
    FIELD(ProjectPlan, name, AS_TEXT, .help = "what it is"),
    FIELD(ProjectPlan, site, AS_NAME(SPACE_TERRAIN), .help = "the settlement that it is for"),
    FIELD(ProjectPlan, points, AS_INT(1, 5), .help = "what it takes off civilian reaction"),
};
static const Field limit_fields[] = {
    FIELD(struct Duration, months, AS_INT(1, MOST_MONTHS), .optional = true,
          .overrides = "rules.calendar.months", .help = "it is a draw after so many"),
};
static const Field option_fields[] = {
    FIELD(struct Options, miniatures, AS_INT(1, 500), .optional = true,
          .help = "no battle has more guerrillas than this"),
    FIELD(struct Options, small_games, AS_BOOL,
          .help = "snipers, guarded caches and incidents may be played"),
    FIELD(struct Options, commander, AS_BOOL,
          .help = "the guerrillas' choices are a player's, even if he is the computer"),
};
static const Field district_fields[] = {
    FIELD(DistrictPlan, scenario, AS_RECORD(&scenario_record), .flatten = true),
    SIDES_FIELD(DistrictPlan, RECORD_OF(ForcePlan, force_fields)),
    LIST_FIELD(DistrictPlan, settlements, MOST_SETTLEMENTS,
               AS_RECORD(RECORD_OF(Settlement, settlement_fields)), .fewest = 1,
               .help = "where the people live"),
    LIST_FIELD(DistrictPlan, projects, MOST_PROJECTS,
               AS_RECORD(RECORD_OF(ProjectPlan, project_fields)), .defines = SPACE_PROJECT,
               .optional = true, .help = "what may be built for them"),
    FIELD(DistrictPlan, reaction, AS_INT(-100, 99), .optional = true,
          .overrides = "rules.reaction.start",
          .help = "civilian reaction at the start; by default it is thrown"),
    FIELD(DistrictPlan, battles, AS_NAME(SPACE_MAPPING), .optional = true,
          .help = "the rule set for battles, unless another is chosen"),
    FIELD(DistrictPlan, limits, AS_RECORD(RECORD_OF(struct Duration, limit_fields))),
    FIELD(DistrictPlan, options, AS_RECORD(RECORD_OF(struct Options, option_fields))),
};
const Record campaign_scenario_record = RECORD(DistrictPlan, district_fields);

int campaign_settlement_at(const DistrictPlan *plan, int place) {
    EACH (settlement, plan->settlements) {
        if (settlement->site == place) {
            return (int)(settlement - plan->settlements.at);
        }
    }
    return NONE;
}

Strings campaign_names_of_rank(const UnitPlan *unit, Rank rank) {
    return rank == OFFICER ? unit->officers : rank == NCO ? unit->ncos : unit->privates;
}

static Theme theme_at(const Game *game, int place) {
    return ((const Values *)game->book.values)
        ->terrain.at[game->table.features.at[place].kind]
        .ground;
}

static void survey(const Game *game, Setting *setting, const Binder *binder) {
    const DistrictPlan *plan = (const DistrictPlan *)game->scenario;
    EACH (settlement, plan->settlements) {
        Theme theme = theme_at(game, settlement->site);
        if ((theme != THEME_TOWN && theme != THEME_VILLAGE) ||
            &plan->settlements.at[campaign_settlement_at(plan, settlement->site)] != settlement) {
            bind_fault(binder, &settlement->site,
                       "a settlement must be a town or a village, and listed once");
        }
        setting->people += settlement->people;
    }
    EACH (project, plan->projects) {
        if (campaign_settlement_at(plan, project->site) == NONE) {
            bind_fault(binder, &project->site, "a project must be in one of the settlements");
        }
    }
    for (int place = 0; place < game->table.features.count; place++) {
        Theme theme = theme_at(game, place);
        if (theme <= THEME_HILLS || theme == THEME_ROAD) {
            LIST_ADD(binder->arena, setting->countryside, place);
        }
    }
    if (setting->countryside.count == 0) {
        bind_fault(binder, plan,
                   "a district needs somewhere to patrol: jungle, farmland, hills or a road");
    }
}

static void add_man(Game *game, const char *name, const void *item, const Binder *binder) {
    if (game_name_is_taken(game, name) || !*word_key(binder->arena, name)) {
        bind_fault(binder, item, "each man needs a name of his own, and '%s' is taken or blank",
                   name);
    }
    game_add_piece(game, (Piece){name, "+", NULL, PLAYERS, NONE});
}

static void add_men_of(Game *game, const UnitPlan *unit, const Binder *binder) {
    int before = game->pieces.count;
    for (Rank rank = OFFICER; rank < RANKS; rank++) {
        Strings names = campaign_names_of_rank(unit, rank);
        EACH (name, names) {
            add_man(game, *name, name, binder);
        }
    }
    if (game->pieces.count == before || game->pieces.count - before > MOST_ENGAGED) {
        bind_fault(binder, unit,
                   "%s has %d men under 'officers', 'ncos' and 'privates', and needs from 1 to %d",
                   unit->name, game->pieces.count - before, MOST_ENGAGED);
    }
    const DistrictPlan *plan = (const DistrictPlan *)game->scenario;
    if (theme_at(game, unit->at) != THEME_BASE && campaign_settlement_at(plan, unit->at) == NONE) {
        bind_fault(binder, &unit->at, "a unit must start at a base or a settlement");
    }
}

static int add_player(Game *game, const char *name, const Binder *binder) {
    if (!name || !*word_key(binder->arena, name)) {
        return NONE;
    }
    int known = catalog_find(&game->book.catalog, SPACE_PLAYER, name);
    return known != NONE ? known : catalog_add(&game->book.catalog, SPACE_PLAYER, name, NULL);
}

static void muster(Game *game, Setting *setting, const Binder *binder) {
    const ForcePlan *sides = ((const DistrictPlan *)game->scenario)->sides;
    const ForcePlan *force = &sides[PLAYERS];
    if (force->units.count == 0 || sides[GUERRILLAS].units.count > 0) {
        bind_fault(binder, sides,
                   "the first side needs 'units', and the second has only a 'strength'");
    }
    EACH (unit, force->units) {
        setting->players[setting->units] = add_player(game, unit->player, binder);
        game_add_piece(game, (Piece){unit->name, NULL, unit->player, PLAYERS, setting->units++});
    }
    EACH (unit, force->units) {
        add_men_of(game, unit, binder);
    }
    int named = game->pieces.count - setting->units;
    if (named > MOST_FIGURES) {
        bind_fault(binder, sides, "there are %d men, and the limit is 1,000", named);
        return;
    }
    int months = setting->days / ((const Values *)game->book.values)->calendar.month;
    int tours = (months + MONTHS_IN_TOUR - 1) / MONTHS_IN_TOUR;
    for (int i = 0; i < min_int(REPLACEMENTS_EACH * named * tours, MOST_FIGURES); i++) {
        bool has_name = i < force->replacements.count;
        add_man(game,
                has_name ? force->replacements.at[i]
                         : arena_format(binder->arena, "Replacement %d", i + 1),
                has_name ? (const void *)&force->replacements.at[i] : force, binder);
    }
    setting->men = game->pieces.count - setting->units;
}

void campaign_prepare(Game *game, Binder *binder) {
    const Values *rules = game->book.values;
    const DistrictPlan *plan = (const DistrictPlan *)game->scenario;
    Setting *setting = ARENA_NEW(binder->arena, Setting, 1);
    game->prepared = setting;
    game->keeps_secrets = true;
    game->mappings.at = rules->battles.at;
    game->mappings.count = rules->battles.count;
    game->small_games.at = rules->small_games;
    game->small_games.count = COUNT_OF(rules->small_games);
    game->layouts = rules->layouts.at;
    setting->days = rules->calendar.month *
                    (plan->limits.months != NONE ? plan->limits.months : rules->calendar.months);
    game->sides[GUERRILLAS].played = plan->options.commander;
    game->sides[GUERRILLAS].may_be_led = true;
    survey(game, setting, binder);
    muster(game, setting, binder);
    campaign_add_state(game, setting);
}
