// From a scenario to its pieces, and the rest that is worked out at load.
#include "rules/vietnam/plan.h"

typedef struct Builder {
    Game *game;
    Binder *binder;
    const Values *rules;
    const BattlePlan *plan;
    Setting *setting;
    LIST(Profile) profiles;
} Builder;

static int add_unit(Builder *builder, Piece piece, Profile profile) {
    int index = skirmish_add_troops(builder->game, piece);
    LIST_ADD(builder->binder->arena, builder->profiles, profile);
    LIST_ADD(builder->binder->arena, builder->setting->forces[piece.side].units, index);
    return index;
}

static void add_written_units(Builder *builder, int side) {
    Force *force = &builder->setting->forces[side];
    EACH (plan, force->plan->units) {
        int index = builder->game->pieces.count;
        Profile profile = {plan, .side = side, .parent = index, .messenger = NONE,
                           .weapon = plan->weapon};
        if (plan->vehicle != NONE) {
            profile.model = &builder->rules->models.at[plan->vehicle];
            profile.kind = profile.model->flies ? HELICOPTER : VEHICLE;
        } else if (plan->weapon == NONE) {
            profile.weapon = catalog_find(builder->binder->catalog, SPACE_WEAPON, "assault_rifle");
        }
        add_unit(builder, (Piece){plan->name, plan->badge, plan->player, side, index}, profile);
        if (plan->role == DUTY_HEADQUARTERS && force->headquarters == NONE) {
            force->headquarters = index;
        }
    }
}

// A name that the program makes up must not be one that the scenario has used.
static const char *claim_name(const Builder *builder, const char *name) {
    const Catalog *catalog = builder->binder->catalog;
    if (catalog_find(catalog, SPACE_UNIT, name) != NONE ||
        catalog_find(catalog, SPACE_MARKER, name) != NONE) {
        bind_fault(builder->binder, builder->plan->sides,
                   "the game needs the name '%s' for a piece of its own", name);
    }
    return name;
}

static int add_detachment(Builder *builder, int parent, UnitKind kind, const char *suffix) {
    Profile profile = builder->profiles.at[parent];
    profile.kind = kind;
    const char *name = claim_name(
        builder, arena_format(builder->binder->arena, "%s %s", profile.plan->name, suffix));
    profile.cells = (Span){0};
    return add_unit(builder, (Piece){name, NULL, profile.plan->player, profile.side, NONE},
                    profile);
}

static bool may_split(const Builder *builder, const Profile *profile) {
    bool has_crew = false;
    EACH (weapon, profile->plan->with) {
        has_crew |= builder->rules->weapons.at[*weapon].crewed;
    }
    return builder->setting->forces[profile->side].army->cells && profile->kind == INFANTRY &&
           profile->plan->role == DUTY_SQUAD && !has_crew;
}

static void add_detachments(Builder *builder, int parent) {
    const Profile profile = builder->profiles.at[parent];
    int first = builder->game->pieces.count;
    int cells = may_split(builder, &profile) ? profile.plan->men / builder->rules->cell : 0;
    for (int cell = 2; cell <= cells; cell++) {
        add_detachment(builder, parent, INFANTRY,
                       arena_format(builder->binder->arena, "cell %d", cell));
    }
    builder->profiles.at[parent].cells = (Span){first, builder->game->pieces.count};
    if (profile.plan->messenger) {
        int messenger = add_detachment(builder, parent, MESSENGER, "messenger");
        builder->profiles.at[parent].messenger = messenger;
    }
}

static bool is_in_play(const struct Options *options, MarkerKind kind) {
    return kind == TRAP        ? options->booby_traps
           : kind == CIVILIANS ? options->civilians
                               : kind != DOG || options->dogs;
}

static void add_markers(Builder *builder) {
    Setting *setting = builder->setting;
    Game *game = builder->game;
    MarkerProfile *profiles = ARENA_NEW(builder->binder->arena, MarkerProfile, MOST_MARKERS);
    setting->marker_profiles = profiles;
    setting->markers.first = game->pieces.count;
    for (int side = 0; side < SIDES; side++) {
        Force *force = &setting->forces[side];
        force->markers.first = game->pieces.count;
        EACH (plan, force->plan->markers) {
            bool secret =
                plan->hidden || plan->kind == CACHE || plan->kind == TRAP || plan->kind == TARGET;
            *profiles++ = (MarkerProfile){plan, side,
                                          is_in_play(&builder->plan->options, plan->kind), secret};
            game_add_piece(game, (Piece){plan->name, plan->badge, NULL,
                                         plan->kind == CIVILIANS ? NONE : side, NONE});
        }
        force->markers.end = setting->markers.end = game->pieces.count;
    }
}

static void add_missions(Builder *builder) {
    Setting *setting = builder->setting;
    Game *game = builder->game;
    setting->missions.first = game->pieces.count;
    for (int side = 0; side < SIDES; side++) {
        Force *force = &setting->forces[side];
        const struct SupportPlan *support = &force->plan->support;
        force->missions.first = game->pieces.count;
        for (int i = 0; i < support->artillery + support->air; i++) {
            bool air = i >= support->artillery;
            const char *name =
                arena_format(builder->binder->arena, "%s %d", air ? "Air strike" : "Fire mission",
                             1 + (air ? i - support->artillery : i));
            game_add_piece(
                game, (Piece){claim_name(builder, name), "*", NULL, side, NONE, .unnamed = true});
        }
        force->missions.end = setting->missions.end = game->pieces.count;
    }
}

static void add_men(Builder *builder) {
    Setting *setting = builder->setting;
    Game *game = builder->game;
    setting->men.first = game->pieces.count;
    for (int side = 0; side < SIDES; side++) {
        Force *force = &setting->forces[side];
        force->men.first = game->pieces.count;
        EACH (unit, force->units) {
            Profile *profile = &builder->profiles.at[*unit];
            if (profile->parent != *unit) {
                profile->men = builder->profiles.at[profile->parent].men;
                continue;
            }
            profile->men.first = game->pieces.count;
            for (int man = 0; man < profile->plan->men; man++) {
                const Strings *names = &profile->plan->names;
                const char *name = man < names->count
                                       ? names->at[man]
                                       : arena_format(builder->binder->arena, "casualty %d",
                                                      game->pieces.count - setting->men.first + 1);
                if (man < names->count && game_name_is_taken(game, name)) {
                    bind_fault(builder->binder, &names->at[man], "the name '%s' is taken", name);
                }
                game_add_piece(game, (Piece){claim_name(builder, name), "+", NULL, side, NONE});
            }
            profile->men.end = game->pieces.count;
        }
        force->men.end = setting->men.end = game->pieces.count;
    }
}

static void add_sites(Builder *builder, const Start *start) {
    Setting *setting = builder->setting;
    EACH (feature, start->in) {
        bool is_new = true;
        EACH (site, setting->sites) {
            is_new &= *site != *feature;
        }
        if (is_new) {
            LIST_ADD(builder->binder->arena, setting->sites, *feature);
        }
    }
}

static void survey(Builder *builder) {
    const Values *rules = builder->rules;
    const Table *table = &builder->game->table;
    Setting *setting = builder->setting;
    MoverPlan foot = {0};
    MoverPlan wheels = {0};
    int wheels_rate = clamp_int(PLAIN_RATE * rules->vehicles.good_going / rules->vehicles.bad_going,
                                1, MOST_RATE);
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        const Ground *ground = &rules->terrain.at[kind];
        foot.going[kind] =
            (Going){false, ground->bad_going ? rules->movement.bad_going_cost : 0, ground->delay};
        wheels.going[kind] =
            (Going){ground->no_vehicles, ground->bad_going ? wheels_rate : 0, ground->delay};
    }
    setting->on_foot = mover_build(table, &foot, builder->binder->arena);
    setting->on_wheels = mover_build(table, &wheels, builder->binder->arena);
    for (int side = 0; side < SIDES; side++) {
        EACH (unit, builder->plan->sides[side].units) {
            add_sites(builder, &unit->start);
        }
        EACH (marker, builder->plan->sides[side].markers) {
            add_sites(builder, &marker->start);
        }
    }
}

// A side with a helicopter can get anywhere.
static void describe_forces(Game *game, const Setting *setting) {
    for (int side = 0; side < SIDES; side++) {
        const Force *force = &setting->forces[side];
        bool flies = false;
        EACH (unit, force->units) {
            flies |= setting->profiles[*unit].kind == HELICOPTER;
        }
        game->skirmish->strength[side] = force->men.end - force->men.first;
        game->skirmish->movers[side] = flies ? NULL : setting->on_foot;
    }
}

void vietnam_prepare(Game *game, Binder *binder) {
    int errors = binder->faults->errors;
    vietnam_check_plan(game, binder);
    if (binder->faults->errors > errors) {
        return;
    }
    const Values *rules = game->book.values;
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    Setting *setting = ARENA_NEW(binder->arena, Setting, 1);
    Builder builder = {game, binder, rules, plan, setting};
    game->prepared = setting;
    game->keeps_secrets = true;
    skirmish_prepare(game, rules->turns)->holding = vietnam_holding(rules, binder->arena);
    for (int side = 0; side < SIDES; side++) {
        const ForcePlan *force = &plan->sides[side];
        const Army *army = &rules->armies.at[force->army];
        Stance stance = force->stance != NONE ? (Stance)force->stance
                        : army->lays_traps    ? AMBUSH
                                              : ADVANCE;
        setting->forces[side] = (Force){
            force, army, stance, arena_format(binder->arena, "initiative for %s", force->side.name),
            .headquarters = NONE};
        add_written_units(&builder, side);
    }
    assert(builder.profiles.at);
    for (int unit = 0, written = game->pieces.count; unit < written; unit++) {
        add_detachments(&builder, unit);
    }
    setting->units = (Span){0, game->pieces.count};
    setting->profiles = builder.profiles.at;
    if (setting->units.end > MOST_UNITS) {
        bind_fault(binder, plan->sides,
                   "with cells and messengers there are %d units, and the limit is %d",
                   setting->units.end, MOST_UNITS);
        return;
    }
    add_markers(&builder);
    add_missions(&builder);
    add_men(&builder);
    survey(&builder);
    describe_forces(game, setting);
    vietnam_add_state(game, setting);
}
