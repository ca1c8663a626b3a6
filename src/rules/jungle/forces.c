// Turning a scenario's characters and groups into figures, each with a name, a role and a place.
#include "rules/jungle/table.h"
#include "table/muster.h"

enum { USUAL_GROUP = 6, FEWEST_REGULARS = 8, MOST_REGULARS = 10, LETTERS = 26 };

typedef struct Roll {
    Game *game;
    const Values *rules;
    const BattlePlan *plan;
    Setting *setting;
    Binder *binder;
    Role *roles;
    const char **letters; // each group's badge, by unit
    bool letter_taken[LETTERS];
} Roll;

static int group_size(const UnitPlan *group) {
    if (group->figures != NONE) {
        return group->figures;
    }
    return group->places.count > 0 ? group->places.count : USUAL_GROUP;
}

static void check_group(const Roll *roll, const UnitPlan *group) {
    const Binder *binder = roll->binder;
    int size = group_size(group);
    if (group->at.x != NONE && group->places.count > 0) {
        bind_fault(binder, group, "%s needs either 'at' or 'places', and not both", group->name);
    } else if (group->places.count > 0 && group->places.count != size) {
        bind_fault(binder, &group->figures, "%s has %d figures, but %d places", group->name, size,
                   group->places.count);
    }
    if (!group->regulars && (group->nco || group->steady || group->training != TRAINING_NONE)) {
        bind_fault(binder, group, "'nco', 'training' and 'steady' go with 'regulars: yes'");
    } else if (group->regulars && !roll->plan->options.regulars) {
        bind_warning(binder, &group->regulars,
                     "%s will be an ordinary group, since the option 'regulars' is off",
                     group->name);
    } else if (group->regulars && (size < FEWEST_REGULARS || size > MOST_REGULARS + 1)) {
        bind_warning(binder, &group->regulars, "regulars usually come 8 to 10 to a group");
    }
}

// Returns how many figures there are.
static int check_forces(const Roll *roll) {
    int figures = 0;
    for (int side = 0; side < SIDES; side++) {
        const ForcePlan *force = &roll->plan->sides[side];
        Decimal strength = 0;
        figures += force->characters.count;
        EACH (character, force->characters) {
            strength += character->counts;
        }
        EACH (group, force->groups) {
            check_group(roll, group);
            figures += group_size(group);
            strength += group->counts * group_size(group);
        }
        if (strength == 0) {
            bind_fault(roll->binder, force, "%s needs a character or a group that counts",
                       force->side.name);
        }
        roll->setting->strength[side] = strength;
    }
    check_figure_count(roll->game, figures, roll->binder);
    return figures;
}

// Roles

static Length band_bonus(const Roll *roll, const UnitPlan *unit, const Role *role) {
    const struct BonusValues *bonus = &roll->rules->band_bonus;
    bool has_rifle = roll->rules->weapons.at[role->weapon].rifle;
    Length largest = role->nco ? bonus->nco : 0;
    if (role->regular && has_rifle && unit->training != TRAINING_NONE) {
        largest = max_int(largest, unit->training == TRAINING_BEST ? bonus->best : bonus->trained);
    }
    if (role->character && !roll->plan->sides[role->side].local) {
        largest = max_int(largest, has_rifle ? bonus->expedition_rifle : bonus->expedition_other);
    }
    return max_int(largest, unit->mastered ? bonus->mastered : 0);
}

static Role role_of(const Roll *roll, const UnitPlan *unit, Role role) {
    const Weapon *weapon = unit->weapon != NONE ? &roll->rules->weapons.at[unit->weapon] : NULL;
    role.officer = unit->officer;
    role.steady = role.regular && unit->steady;
    role.shield = unit->shield;
    role.encumbered = unit->encumbered;
    role.armed = unit->hand >= HAND_SPEAR || (weapon && weapon->handy);
    role.unarmed = unit->hand == HAND_NONE && !weapon;
    role.weapon = unit->weapon;
    role.counts = unit->counts;
    if (weapon) {
        role.loading = unit->gun_bearer ? LOADING_NEVER : weapon->loading;
        role.band_bonus = band_bonus(roll, unit, &role);
    }
    return role;
}

// Places

static Bearing facing_of(const Roll *roll, const UnitPlan *unit, int side) {
    int edge = roll->plan->sides[side].side.edge;
    if (unit->facing != NONE) {
        return unit->facing * 45;
    }
    return edge == NONE ? 0 : (edge * 90 + 180) % 360;
}

// One that starts on its edge stands a little way in, to leave room for its bases.
static Point centre_of(const Roll *roll, const UnitPlan *unit, int side, bool is_group) {
    const ForcePlan *force = &roll->plan->sides[side];
    if (unit->at.x != NONE || unit->places.count > 0) {
        return unit->at;
    }
    if (force->side.edge == NONE && force->side.zone.count == 0) {
        bind_fault(roll->binder, unit, "%s needs 'at', since its side has no 'zone' or 'edge'",
                   unit->name);
    }
    int index = is_group ? (int)(unit - force->groups.at) : (int)(unit - force->characters.at);
    Point at = side_start(&force->side, &roll->game->table, index,
                          is_group ? force->groups.count : force->characters.count);
    Length ahead =
        force->side.zone.count > 0 ? (is_group ? 0 : -INCH) : (is_group ? 2 * INCH : INCH);
    return table_clamp(&roll->game->table, point_offset(at, facing_of(roll, unit, side), ahead, 0));
}

static void set_out_at(const Roll *roll, const UnitPlan *group, int side, Point centre,
                       Point *places) {
    Bearing facing = facing_of(roll, group, side);
    Length spacing = bases_spacing(&roll->rules->figures);
    int size = group_size(group);
    if (group->places.count == 0 && group->formation == IN_RANKS) {
        Muster muster = {centre, spacing, facing};
        muster_places(roll->setting->movers[side], &muster, places, size);
        return;
    }
    for (int i = 0; i < size; i++) {
        Length along = spacing * (2 * i + 1 - size) / 2;
        places[i] = group->places.count > 0       ? group->places.at[i]
                    : group->formation == IN_FILE ? point_offset(centre, facing, -along, 0)
                                                  : point_offset(centre, facing, 0, along);
    }
}

static bool has_room(const Roll *roll, const Unit *unit, int side, const Point *places) {
    for (int i = 0; i < unit->count; i++) {
        if (!mover_can_stand(roll->setting->movers[side], places[i])) {
            return false;
        }
        for (int other = 0; other < unit->first; other++) {
            if (points_within(places[i], roll->roles[other].start.at, roll->rules->figures.base) &&
                !game_unit_arrives_later(roll->game, roll->roles[other].unit)) {
                return false;
            }
        }
    }
    return true;
}

// A group with no place of its own steps forward, or aside, until there is room for it.
static void set_out(const Roll *roll, const Unit *unit, int side, Point *places) {
    enum { ROWS_TRIED = 12, SIDESTEPS = 3 };
    const UnitPlan *group = unit->plan;
    Point centre = centre_of(roll, group, side, true);
    Length spacing = bases_spacing(&roll->rules->figures);
    Length half = spacing * unit->count / 2;
    bool is_free = group->at.x == NONE && group->places.count == 0;
    for (int i = 0; is_free && i < ROWS_TRIED * SIDESTEPS; i++) {
        const Length aside[SIDESTEPS] = {0, half, -half};
        Point tried = point_offset(centre, facing_of(roll, group, side),
                                   i / SIDESTEPS * 2 * spacing, aside[i % SIDESTEPS]);
        set_out_at(roll, group, side, table_clamp(&roll->game->table, tried), places);
        if (has_room(roll, unit, side, places)) {
            return;
        }
    }
    set_out_at(roll, group, side, centre, places);
}

static void check_places(const Roll *roll, const Unit *unit) {
    const UnitPlan *plan = unit->plan;
    Point places[MOST_IN_GROUP];
    for (int i = 0; i < unit->count; i++) {
        const Role *role = &roll->roles[unit->first + i];
        places[i] = role->start.at;
        if (!mover_can_stand(roll->setting->movers[role->side], places[i])) {
            bind_fault(roll->binder, plan,
                       "a figure of %s would stand at %s, which is off the table or impassable",
                       plan->name, spell_point(places[i]).text);
            return;
        }
        for (int other = 0; other < unit->first + i; other++) {
            if (points_within(places[i], roll->roles[other].start.at,
                              roll->rules->figures.base / 2) &&
                !game_unit_arrives_later(roll->game, role->unit) &&
                !game_unit_arrives_later(roll->game, roll->roles[other].unit)) {
                bind_fault(roll->binder, plan, "%s would stand on top of %s, at %s",
                           piece_name(roll->game, unit->first + i), piece_name(roll->game, other),
                           spell_point(places[i]).text);
                return;
            }
        }
    }
    if (count_chains(places, unit->count, roll->rules->figures.chain) > 1) {
        bind_fault(roll->binder, plan,
                   "the figures of %s must form a chain, each within %s of the next", plan->name,
                   spell_length(roll->rules->figures.chain).text);
    }
}

// Names

// A group's badge is its initial, or else the next letter that is free.
static const char *choose_letter(Roll *roll, const char *name) {
    int initial = (*name | ' ') - 'a';
    initial = initial >= 0 && initial < LETTERS ? initial : 0;
    for (int i = 0; i < LETTERS; i++) {
        int letter = (initial + i) % LETTERS;
        char badge[] = {(char)('A' + letter), 0};
        int named = catalog_find(roll->binder->catalog, SPACE_UNIT, badge);
        if (!roll->letter_taken[letter] && (named == NONE || words_match(name, badge))) {
            roll->letter_taken[letter] = true;
            return arena_string(roll->binder->arena, badge);
        }
    }
    return NULL;
}

static Unit *add_unit(Roll *roll, const UnitPlan *plan, int count) {
    Unit *unit =
        &roll->setting->units.at[catalog_find(roll->binder->catalog, SPACE_UNIT, plan->name)];
    *unit = (Unit){plan, roll->game->pieces.count, roll->game->pieces.count, count};
    return unit;
}

static void add_character(Roll *roll, const UnitPlan *plan, int side) {
    Unit *unit = add_unit(roll, plan, 1);
    Role role = {side, (int)(unit - roll->setting->units.at), .character = true};
    Point at = centre_of(roll, plan, side, false);
    role.start = (Place){at, at, 0, facing_of(roll, plan, side)};
    roll->roles[unit->first] = role_of(roll, plan, role);
    skirmish_add_troops(roll->game, (Piece){plan->name, NULL, plan->player, side, role.unit});
    check_places(roll, unit);
}

static void add_group(Roll *roll, const UnitPlan *plan, int side) {
    Arena *arena = roll->binder->arena;
    Unit *unit = add_unit(roll, plan, group_size(plan));
    int index = (int)(unit - roll->setting->units.at);
    const char *letter = roll->letters[index] = choose_letter(roll, plan->name);
    bool regular = plan->regulars && roll->plan->options.regulars;
    Point places[MOST_IN_GROUP];
    set_out(roll, unit, side, places);
    for (int i = 0; i < unit->count; i++) {
        bool nco = regular && i == 0;
        Role role = {side, index, .character = nco, .nco = nco, .regular = regular};
        role.start = (Place){places[i], places[i], 0, facing_of(roll, plan, side)};
        roll->roles[unit->first + i] = role_of(roll, plan, role);
        const char *name = i == 0 && plan->nco ? plan->nco
                           : i < plan->names.count
                               ? plan->names.at[i]
                               : arena_format(arena, "%s %d", plan->name, i + 1);
        const char *badge =
            letter ? arena_format(arena, "%c%c", *letter | ' ', "1234567890abcdefghij"[i]) : NULL;
        if (game_name_is_taken(roll->game, name)) {
            bind_fault(roll->binder, plan, "one of its figures is '%s', and that name is taken",
                       name);
        }
        skirmish_add_troops(roll->game, (Piece){name, badge, plan->player, side, index});
    }
    check_places(roll, unit);
}

void jungle_muster_forces(Game *game, Setting *setting, Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    Roll roll = {game, game->book.values, plan, setting, binder};
    int errors = binder->faults->errors;
    setting->figures = check_forces(&roll);
    if (binder->faults->errors > errors) {
        return;
    }
    setting->roles = roll.roles = ARENA_NEW(binder->arena, Role, setting->figures);
    setting->units.count = catalog_count(binder->catalog, SPACE_UNIT);
    setting->units.at = ARENA_NEW(binder->arena, Unit, setting->units.count);
    roll.letters = ARENA_NEW(binder->arena, const char *, setting->units.count);
    for (int side = 0; side < SIDES; side++) {
        EACH (character, plan->sides[side].characters) {
            add_character(&roll, character, side);
        }
        EACH (group, plan->sides[side].groups) {
            add_group(&roll, group, side);
        }
        setting->first[side + 1] = game->pieces.count;
    }
    EACH (unit, setting->units) {
        const Role *role = &roll.roles[unit->first];
        if (!role->character || role->nco) {
            unit->piece = game_add_piece(game, (Piece){unit->plan->name, roll.letters[role->unit],
                                                       unit->plan->player, role->side, role->unit});
        }
    }
}
