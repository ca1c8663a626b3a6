// Turning a scenario's characters and groups into figures, each with a name, a profile and a place.
#include "rules/jungle/chapters.h"
#include "skirmish/deployment.h"
#include "table/muster.h"

enum { USUAL_GROUP = 6, FEWEST_REGULARS = 8, MOST_REGULARS = 10, LETTERS = 26 };

typedef struct Builder {
    Game *game;
    const Values *rules;
    const BattlePlan *plan;
    Setting *setting;
    Binder *binder;
    Profile *profiles;
    const char **letters; // each group's badge, by unit
    bool letter_taken[LETTERS];
} Builder;

static int group_size(const UnitPlan *group) {
    if (group->figures != NONE) {
        return group->figures;
    }
    return group->places.count > 0 ? group->places.count : USUAL_GROUP;
}

static bool has_cannon(const Builder *builder, const UnitPlan *unit) {
    return unit->weapon != NONE && builder->rules->weapons.at[unit->weapon].crewed;
}

static void check_character(const Builder *builder, const UnitPlan *character) {
    if (has_cannon(builder, character)) {
        bind_fault(builder->binder, &character->weapon,
                   "a cannon needs a crew, so give it to a group and not to %s", character->name);
    }
    if (character->shooting_die != NONE) {
        jungle_check_die(builder->rules, builder->binder, &character->shooting_die);
    }
    if (character->melee_die != NONE) {
        jungle_check_die(builder->rules, builder->binder, &character->melee_die);
    }
}

static void check_crew(const Builder *builder, const UnitPlan *crew) {
    if (group_size(crew) < builder->rules->cannon.crew) {
        bind_warning(builder->binder, crew, "%s can fire only once: it takes %d to load a cannon",
                     crew->name, builder->rules->cannon.crew);
    }
    if (crew->gun_bearer) {
        bind_fault(builder->binder, &crew->gun_bearer, "a gun bearer cannot load a cannon");
    }
}

static void check_group(const Builder *builder, const UnitPlan *group) {
    const Binder *binder = builder->binder;
    int size = group_size(group);
    if (group->at.x != NONE && group->places.count > 0) {
        bind_fault(binder, group, "%s needs either 'at' or 'places', and not both", group->name);
    } else if (group->places.count > 0 && group->places.count != size) {
        bind_fault(binder, &group->figures, "%s has %d figures, but %d places", group->name, size,
                   group->places.count);
    }
    if (has_cannon(builder, group)) {
        check_crew(builder, group);
    }
    if (!group->regulars && (group->nco || group->steady || group->training != TRAINING_NONE)) {
        bind_fault(binder, group, "'nco', 'training' and 'steady' go with 'regulars: yes'");
    } else if (group->regulars && !builder->plan->options.regulars) {
        bind_warning(binder, &group->regulars,
                     "%s will be an ordinary group, since the option 'regulars' is off",
                     group->name);
    } else if (group->regulars && !has_cannon(builder, group) &&
               (size < FEWEST_REGULARS || size > MOST_REGULARS + 1)) {
        bind_warning(binder, &group->regulars, "regulars usually come 8 to 10 to a group");
    }
}

// Returns how many figures there are.
static int check_forces(const Builder *builder) {
    int figures = 0;
    for (int side = 0; side < SIDES; side++) {
        const ForcePlan *force = &builder->plan->sides[side];
        Decimal strength = 0;
        figures += force->characters.count;
        EACH (character, force->characters) {
            check_character(builder, character);
            strength += character->counts;
        }
        EACH (group, force->groups) {
            check_group(builder, group);
            figures += group_size(group);
            strength += group->counts * group_size(group);
        }
        if (strength == 0) {
            bind_fault(builder->binder, force, "%s needs a character or a group that counts",
                       force->side.name);
        }
        builder->setting->strength[side] = strength;
    }
    check_figure_count(builder->game, figures, builder->binder);
    return figures;
}

// Profiles

static Length band_bonus(const Builder *builder, const UnitPlan *unit, const Profile *profile) {
    const struct BonusValues *bonus = &builder->rules->band_bonus;
    bool has_rifle = builder->rules->weapons.at[profile->weapon].rifle;
    Length largest = profile->nco ? bonus->nco : 0;
    if (profile->regular && has_rifle && unit->training != TRAINING_NONE) {
        largest = max_int(largest, unit->training == TRAINING_BEST ? bonus->best : bonus->trained);
    }
    if (profile->character && !builder->plan->sides[profile->side].local) {
        largest = max_int(largest, has_rifle ? bonus->expedition_rifle : bonus->expedition_other);
    }
    return max_int(largest, unit->mastered ? bonus->mastered : 0);
}

static Profile profile_of(const Builder *builder, const UnitPlan *unit, Profile profile) {
    const Weapon *weapon = unit->weapon != NONE ? &builder->rules->weapons.at[unit->weapon] : NULL;
    profile.officer = unit->officer;
    profile.steady = profile.regular && unit->steady;
    profile.shield = unit->shield;
    profile.encumbered = unit->encumbered;
    profile.armed = unit->hand >= HAND_SPEAR || (weapon && weapon->handy);
    profile.unarmed = unit->hand == HAND_NONE && !weapon;
    profile.weapon = unit->weapon;
    profile.counts = unit->counts;
    profile.shooting_die = unit->shooting_die;
    profile.melee_die = unit->melee_die;
    profile.cannon = NONE;
    if (weapon && weapon->crewed) {
        profile.cannon = unit->weapon;
        profile.weapon = builder->rules->cannon.canister.weapon;
        profile.encumbered = true;
        profile.loading = builder->rules->weapons.at[unit->weapon].loading;
        profile.shooting_die = profile.nco ? builder->rules->shooting.extra : NONE;
    } else if (weapon) {
        profile.loading = unit->gun_bearer ? LOADING_NEVER : weapon->loading;
        profile.band_bonus = band_bonus(builder, unit, &profile);
    }
    return profile;
}

// Places

static Bearing facing_of(const Builder *builder, const UnitPlan *unit, int side) {
    int edge = builder->plan->sides[side].side.edge;
    if (unit->facing != NONE) {
        return unit->facing * 45;
    }
    return edge == NONE ? 0 : (edge * 90 + 180) % 360;
}

// One that starts on its edge stands a little way in, to leave room for its bases.
static Point centre_of(const Builder *builder, const UnitPlan *unit, int side, bool is_group) {
    const ForcePlan *force = &builder->plan->sides[side];
    if (unit->at.x != NONE || unit->places.count > 0) {
        return unit->at;
    }
    if (force->side.edge == NONE && force->side.zone.count == 0) {
        bind_fault(builder->binder, unit, "%s needs 'at', since its side has no 'zone' or 'edge'",
                   unit->name);
    }
    int index = is_group ? (int)(unit - force->groups.at) : (int)(unit - force->characters.at);
    Point at = side_start(builder->game, side, index,
                          is_group ? force->groups.count : force->characters.count);
    Length ahead =
        force->side.zone.count > 0 ? (is_group ? 0 : -INCH) : (is_group ? 2 * INCH : INCH);
    return table_clamp(&builder->game->table,
                       point_offset(at, facing_of(builder, unit, side), ahead, 0));
}

static void set_out_at(const Builder *builder, const UnitPlan *group, int side, Point centre,
                       Point *places) {
    Bearing facing = facing_of(builder, group, side);
    Length spacing = bases_spacing(&builder->rules->figures);
    int size = group_size(group);
    if (group->places.count == 0 && group->formation == IN_RANKS) {
        Muster muster = {centre, spacing, facing};
        muster_places(builder->setting->movers[side], &muster, places, size);
        return;
    }
    for (int i = 0; i < size; i++) {
        Length along = spacing * (2 * i + 1 - size) / 2;
        places[i] = group->places.count > 0       ? group->places.at[i]
                    : group->formation == IN_FILE ? point_offset(centre, facing, -along, 0)
                                                  : point_offset(centre, facing, 0, along);
    }
}

static bool has_room(const Builder *builder, const Unit *unit, int side, const Point *places) {
    for (int i = 0; i < unit->count; i++) {
        if (!mover_can_stand(builder->setting->movers[side], places[i])) {
            return false;
        }
        for (int other = 0; other < unit->first; other++) {
            if (points_within(places[i], builder->profiles[other].start.at,
                              builder->rules->figures.base) &&
                !game_unit_arrives_later(builder->game, builder->profiles[other].unit)) {
                return false;
            }
        }
    }
    return true;
}

// A group with no place of its own steps forward, or aside, until there is room for it.
static void set_out(const Builder *builder, const Unit *unit, int side, Point *places) {
    enum { ROWS_TRIED = 12, SIDESTEPS = 3 };
    const UnitPlan *group = unit->plan;
    Point centre = centre_of(builder, group, side, true);
    Length spacing = bases_spacing(&builder->rules->figures);
    Length half = spacing * unit->count / 2;
    bool is_free = group->at.x == NONE && group->places.count == 0;
    for (int i = 0; is_free && i < ROWS_TRIED * SIDESTEPS; i++) {
        const Length aside[SIDESTEPS] = {0, half, -half};
        Point tried = point_offset(centre, facing_of(builder, group, side),
                                   i / SIDESTEPS * 2 * spacing, aside[i % SIDESTEPS]);
        set_out_at(builder, group, side, table_clamp(&builder->game->table, tried), places);
        if (has_room(builder, unit, side, places)) {
            return;
        }
    }
    set_out_at(builder, group, side, centre, places);
}

static void check_places(const Builder *builder, const Unit *unit) {
    const UnitPlan *plan = unit->plan;
    Point places[MOST_IN_GROUP];
    for (int i = 0; i < unit->count; i++) {
        const Profile *profile = &builder->profiles[unit->first + i];
        places[i] = profile->start.at;
        if (!mover_can_stand(builder->setting->movers[profile->side], places[i])) {
            bind_fault(builder->binder, plan,
                       "a figure of %s would stand at %s, which is off the table or impassable",
                       plan->name, spell_point(places[i]).text);
            return;
        }
        for (int other = 0; other < unit->first + i; other++) {
            if (points_within(places[i], builder->profiles[other].start.at,
                              builder->rules->figures.base / 2) &&
                !game_unit_arrives_later(builder->game, profile->unit) &&
                !game_unit_arrives_later(builder->game, builder->profiles[other].unit)) {
                bind_fault(builder->binder, plan, "%s would stand on top of %s, at %s",
                           piece_name(builder->game, unit->first + i),
                           piece_name(builder->game, other), spell_point(places[i]).text);
                return;
            }
        }
    }
    if (count_chains(places, unit->count, builder->rules->figures.chain) > 1) {
        bind_fault(builder->binder, plan,
                   "the figures of %s must form a chain, each within %s of the next", plan->name,
                   spell_length(builder->rules->figures.chain).text);
    }
}

// Names

// A group's badge is its initial, or else the next letter that is free.
static const char *choose_letter(Builder *builder, const char *name) {
    int initial = (*name | ' ') - 'a';
    initial = initial >= 0 && initial < LETTERS ? initial : 0;
    for (int i = 0; i < LETTERS; i++) {
        int letter = (initial + i) % LETTERS;
        char badge[] = {(char)('A' + letter), 0};
        int named = catalog_find(builder->binder->catalog, SPACE_UNIT, badge);
        if (!builder->letter_taken[letter] && (named == NONE || words_match(name, badge))) {
            builder->letter_taken[letter] = true;
            return arena_string(builder->binder->arena, badge);
        }
    }
    return NULL;
}

static Unit *add_unit(Builder *builder, const UnitPlan *plan, int count) {
    Unit *unit =
        &builder->setting->units.at[catalog_find(builder->binder->catalog, SPACE_UNIT, plan->name)];
    *unit = (Unit){plan, builder->game->pieces.count, builder->game->pieces.count, count};
    return unit;
}

static void add_character(Builder *builder, const UnitPlan *plan, int side) {
    Unit *unit = add_unit(builder, plan, 1);
    Profile profile = {side, (int)(unit - builder->setting->units.at), .character = true};
    Point at = centre_of(builder, plan, side, false);
    profile.start = (Place){at, at, 0, facing_of(builder, plan, side)};
    builder->profiles[unit->first] = profile_of(builder, plan, profile);
    skirmish_add_troops(builder->game, (Piece){plan->name, NULL, plan->player, side, profile.unit});
    check_places(builder, unit);
}

// Two characters for as long as they last, and then the figure's number.
static const char *badge_in_group(char letter, int index, Arena *arena) {
    static const char marks[] = "1234567890abcdefghij";
    return index < COUNT_OF(marks) - 1 ? arena_format(arena, "%c%c", letter | ' ', marks[index])
                                       : arena_format(arena, "%c%d", letter | ' ', index + 1);
}

static void add_group(Builder *builder, const UnitPlan *plan, int side) {
    Arena *arena = builder->binder->arena;
    Unit *unit = add_unit(builder, plan, group_size(plan));
    int index = (int)(unit - builder->setting->units.at);
    const char *letter = builder->letters[index] = choose_letter(builder, plan->name);
    bool regular = plan->regulars && builder->plan->options.regulars;
    Point places[MOST_IN_GROUP];
    set_out(builder, unit, side, places);
    for (int i = 0; i < unit->count; i++) {
        bool nco = regular && i == 0;
        Profile profile = {side, index, .character = nco, .nco = nco, .regular = regular};
        profile.start = (Place){places[i], places[i], 0, facing_of(builder, plan, side)};
        builder->profiles[unit->first + i] = profile_of(builder, plan, profile);
        const char *name = i == 0 && plan->nco ? plan->nco
                           : i < plan->names.count
                               ? plan->names.at[i]
                               : arena_format(arena, "%s %d", plan->name, i + 1);
        const char *badge = letter ? badge_in_group(*letter, i, arena) : NULL;
        if (game_name_is_taken(builder->game, name)) {
            bind_fault(builder->binder, plan, "one of its figures is '%s', and that name is taken",
                       name);
        }
        skirmish_add_troops(builder->game, (Piece){name, badge, plan->player, side, index});
    }
    check_places(builder, unit);
}

void jungle_muster_forces(Game *game, Setting *setting, Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    Builder builder = {game, game->book.values, plan, setting, binder};
    int errors = binder->faults->errors;
    setting->figures = check_forces(&builder);
    if (binder->faults->errors > errors) {
        return;
    }
    setting->profiles = builder.profiles = ARENA_NEW(binder->arena, Profile, setting->figures);
    setting->units.count = catalog_count(binder->catalog, SPACE_UNIT);
    setting->units.at = ARENA_NEW(binder->arena, Unit, setting->units.count);
    builder.letters = ARENA_NEW(binder->arena, const char *, setting->units.count);
    for (int side = 0; side < SIDES; side++) {
        EACH (character, plan->sides[side].characters) {
            add_character(&builder, character, side);
        }
        EACH (group, plan->sides[side].groups) {
            add_group(&builder, group, side);
        }
        setting->sides[side] = (Span){side == 0 ? 0 : setting->sides[0].end, game->pieces.count};
    }
    EACH (unit, setting->units) {
        const Profile *profile = &builder.profiles[unit->first];
        if (!profile->character || profile->nco) {
            unit->piece =
                game_add_piece(game, (Piece){unit->plan->name, builder.letters[profile->unit],
                                             unit->plan->player, profile->side, profile->unit});
        }
    }
}
