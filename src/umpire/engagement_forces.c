#include "umpire/engagement_forces.h"

#include "dice/random.h"
#include "files/ground.h"

#include <string.h>

enum { RANK_DEPTH = 2 * INCH, ELBOW_ROOM = 11 * INCH / 10, MOST_IN_OPEN_ORDER = 60, LETTERS = 26 };

// A force that would crowd its posts more than this forms up in ranks.
enum { ROWS_AT_POST = 3, USUAL_ROW = 5 };

typedef struct Force {
    const Engagement *engagement;
    const Battlefield *field;
    const ForceTemplate *templates;
    int side, men;
    bool defends;
    Blanks words;

    // What has been written so far.
    int written, groups;
    Text leaders, units, sleepers, vehicles;
} Force;

// Men who start at some posts, or with none, in the side's usual ranks.
typedef struct Party {
    Posts posts;
    int first_post, entries;
    bool sleeps;
} Party;

// Places

// The first file is in the middle, and the rest to either side in turn.
static Length file_at(Length middle, int file, Length spacing) {
    return middle + (file + 1) / 2 * spacing * (file % 2 ? -1 : 1);
}

static int files_within(Length width, Length spacing) {
    return width / 2 / spacing * 2 + 1;
}

static Point from_own_edge(const Force *force, Length x, Length depth) {
    return (Point){x, force->defends ? depth : force->field->size.y - depth};
}

// Attackers are in ranks along the south edge, and defenders about the objective. A large force
// has room only in close ranks from its own edge.
static Point place_in_ranks(const Force *force, int entry, int size) {
    Point table = force->field->size;
    if (force->men > MOST_IN_OPEN_ORDER) {
        Length spacing = size == 1 ? INCH : 7 * INCH;
        int across = files_within(table.x - 8 * INCH, spacing);
        return from_own_edge(force, file_at(table.x / 2, entry % across, spacing),
                             (2 + entry / across) * INCH);
    }
    Length spacing = (size == 1 ? 3 : 9) * INCH;
    int across = files_within(table.x - 12 * INCH, spacing);
    Length back = entry / across * RANK_DEPTH;
    return (Point){file_at(table.x / 2, entry % across, spacing),
                   force->defends ? max_int(force->field->middle.y + INCH - back,
                                            INCH + entry / across * INCH / 5)
                                  : table.y - INCH - back};
}

static Point behind(const Force *force, Point at, Length depth) {
    at.y = clamp_int(at.y + (force->defends ? -depth : depth), 0, force->field->size.y);
    return at;
}

static bool has_posts(const Force *force, const Party *party) {
    int room = ROWS_AT_POST * max_int(force->engagement->mapping->unit_size, USUAL_ROW);
    return party->posts.count > 0 &&
           force->men <= min_int(party->posts.count * room, MOST_IN_OPEN_ORDER);
}

// When every post is taken, single men stand side by side, and groups one behind another.
static Point next_place(const Force *force, Party *party) {
    int size = force->engagement->mapping->unit_size;
    int posts = has_posts(force, party) ? party->posts.count : 0;
    if (posts == 0) {
        return place_in_ranks(force, force->groups, size);
    }
    Point post = party->posts.at[(party->first_post + party->entries) % posts];
    int others = party->entries++ / posts;
    if (size == 1) {
        post.x = file_at(post.x, others % USUAL_ROW, ELBOW_ROOM);
        others /= USUAL_ROW;
    }
    return behind(force, post, others * ELBOW_ROOM);
}

static Point place_for_leader(const Force *force, const Party *party) {
    if (has_posts(force, party)) {
        return behind(force, party->posts.at[party->first_post], 3 * ELBOW_ROOM / 2);
    }
    Point front = place_in_ranks(force, 0, 1);
    return force->men > MOST_IN_OPEN_ORDER ? from_own_edge(force, front.x, INCH)
                                           : (Point){front.x + 3 * INCH / 2, front.y - INCH};
}

// Entries

typedef struct Entry {
    const char *template, *name, *arms;
    int count;
    Point at;
} Entry;

static const char *name_of_man(const Force *force, int index) {
    const Engagement *engagement = force->engagement;
    if (force->side == 0) {
        return engagement->men.at[index].name;
    }
    return index == 0 && engagement->has_leader
               ? "Guerrilla leader"
               : arena_format(force->words.arena, "Guerrilla %d", index + !engagement->has_leader);
}

static const char *name_of_group(const Force *force, const char *kind) {
    Arena *arena = force->words.arena;
    const char *name = arena_format(arena, "%s %c", kind, 'A' + force->groups % LETTERS);
    return force->groups < LETTERS ? name
                                   : arena_format(arena, "%s%d", name, 1 + force->groups / LETTERS);
}

// The profile goes in by itself, since the templates of an older save or a house rule have no word
// for it. One that gives a BODY of its own keeps that.
static const char *with_profile(Force *force, const char *template, const Soldier *man) {
    const char *profile = force->engagement->mapping->profile;
    blanks_define_number(&force->words, "body", man->body);
    return profile && man->body > 0 && *template == '{' && !strstr(template, "body:")
               ? arena_format(force->words.arena, "{ %s,%s", profile, template + 1)
               : template;
}

static void add_entry(Force *force, Entry entry, Text *out) {
    Blanks *words = &force->words;
    Text names = {0};
    for (int i = 0; i < entry.count; i++) {
        text_separate(&names, ", ");
        yaml_add_quoted(&names, name_of_man(force, force->written + i));
    }
    blanks_define_name(words, "name", entry.name);
    blanks_define(words, "names", text_finish(&names, words->arena));
    blanks_define_number(words, "count", entry.count);
    blanks_define(words, "at", arena_format(words->arena, "[%s]", spell_point(entry.at).text));
    Text arms = {0};
    blanks_fill(entry.arms ? entry.arms : force->templates->arms, words, &arms);
    blanks_define(words, "arms", text_finish(&arms, words->arena));
    if (force->side == 0 && entry.count == 1) {
        entry.template =
            with_profile(force, entry.template, &force->engagement->men.at[force->written]);
    }
    text_add(out, "\n      ");
    blanks_fill(entry.template, words, out);
    text_add(out, ",");
    force->written += entry.count;
}

static void add_leader(Force *force, const Party *party) {
    if (force->templates->leader) {
        add_entry(force,
                  (Entry){force->templates->leader, name_of_man(force, 0), .count = 1,
                          .at = place_for_leader(force, party)},
                  &force->leaders);
    }
}

// The entry needs only its template, its count and any arms.
static void add_unit(Force *force, Party *party, Entry entry) {
    if (!entry.name) {
        entry.name = force->engagement->mapping->unit_size == 1
                         ? name_of_man(force, force->written)
                         : name_of_group(force, force->side == 0 ? "Section" : "Cell");
    }
    entry.at = next_place(force, party);
    add_entry(force, entry, &force->units);
    force->groups++;
    if (party->sleeps) {
        yaml_add_quoted(&force->sleepers, entry.name);
        text_add(&force->sleepers, ", ");
    }
}

// Those up to this number who are not yet written. They are shared among the party's posts.
static void add_men(Force *force, Party *party, int end) {
    int posts = has_posts(force, party) ? party->posts.count : 1;
    int size = min_int(force->engagement->mapping->unit_size,
                       max_int(2, (end - force->written + posts - 1) / posts));
    while (force->written < end) {
        bool has_gun = force->side == 0 && force->groups == 0;
        add_unit(force, party,
                 (Entry){force->templates->unit,
                         .arms = has_gun ? force->templates->heavy_arms : NULL,
                         .count = min_int(size, end - force->written)});
    }
}

// The sides

static void muster_soldiers(Force *force) {
    const SmallGame *game = force->field->game;
    Party awake = {game ? game->posts : (Posts){0}};
    add_leader(force, &awake);
    add_men(force, &awake, force->men - (game ? force->engagement->asleep : 0));
    if (game) {
        add_men(force, &(Party){game->quarters, .sleeps = !force->engagement->is_quiet},
                force->men);
    }
}

// A few men with several heavy weapons make smaller crews.
static void add_heavy_weapons(Force *force, Party *party) {
    const Engagement *engagement = force->engagement;
    for (int i = 0; i < engagement->heavy_weapons && force->written < force->men; i++) {
        const Crewed *weapon = &engagement->mapping->heavy_weapons[engagement->heavy_kinds[i]];
        int share = (force->men - force->written) / (engagement->heavy_weapons - i);
        blanks_define(&force->words, "vehicle",
                      arena_format(force->words.arena, "vehicle %d", i + 1));
        add_unit(force, party,
                 (Entry){weapon->unit ? weapon->unit : force->templates->unit,
                         .arms = weapon->unit ? NULL : force->templates->heavy_arms,
                         .count = clamp_int(share, 1, weapon->crew)});
        if (weapon->vehicle) {
            blanks_fill(weapon->vehicle, &force->words, &force->vehicles);
            text_add(&force->vehicles, ", ");
        }
    }
}

static void muster_crowds(Force *force, Party *party) {
    for (int left = max_int(1, party->posts.count); left > 0; left--) {
        add_unit(force, party,
                 (Entry){force->engagement->mapping->crowd, name_of_group(force, "Crowd"),
                         .count = max_int(1, (force->men - force->written) / left)});
    }
}

static void muster_guerrillas(Force *force) {
    const Engagement *engagement = force->engagement;
    const SmallGame *game = force->field->game;
    Party party = {game ? game->enemy_posts : (Posts){0}};
    if (game && game->enemy == ENEMY_CROWDS) {
        muster_crowds(force, &party);
        return;
    }
    Random random = {engagement->seed, FOR_SET_UP, .stream = 2};
    party.first_post = party.posts.count > 0 ? random_below(&random, party.posts.count) : 0;
    if (game && game->enemy == ENEMY_SNIPER) {
        add_unit(force, &party, (Entry){engagement->mapping->sniper, "Sniper", .count = 1});
        return;
    }
    // Under some rules nobody advances unless he is led, so attackers always are.
    if (engagement->has_leader || (!force->defends && force->men > engagement->heavy_weapons)) {
        add_leader(force, &party);
    }
    add_heavy_weapons(force, &party);
    add_men(force, &party, force->men - (game ? engagement->inside : 0));
    if (game) {
        add_men(force, &(Party){game->inner_posts}, force->men);
    }
}

static const char *trapped_feature(const Force *force, int index) {
    Strings features =
        index < force->engagement->traps_met ? force->field->lane : force->field->areas;
    return features.at[index % features.count];
}

static const char *list_traps(const Force *force) {
    const Engagement *engagement = force->engagement;
    const Mapping *mapping = engagement->mapping;
    Strings areas = force->field->areas;
    Blanks words = force->words;
    Text traps = {0};
    for (int i = 0, laid = 0; i < engagement->traps && areas.count > 0 && mapping->trap; i++) {
        blanks_define_name(&words, "site", trapped_feature(force, i));
        for (int each = 0; each < engagement->traps_in_each; each++) {
            blanks_define(&words, "name", arena_format(words.arena, "trap %d", ++laid));
            blanks_fill(mapping->trap, &words, &traps);
            text_add(&traps, ", ");
        }
    }
    return text_finish(&traps, words.arena);
}

static void add_side(Force *force, Text *out) {
    const Engagement *engagement = force->engagement;
    const Mapping *mapping = engagement->mapping;
    const SmallGame *game = force->field->game;
    Blanks *words = &force->words;
    Strings grades = force->templates->grades;
    int grade = force->side == 0 ? engagement->grade : engagement->guerrilla_grade;
    blanks_define(words, "grade", grades.at[min_int(grade, grades.count - 1)]);
    (force->side == 0 ? muster_soldiers : muster_guerrillas)(force);
    blanks_define(words, "leaders", text_finish(&force->leaders, words->arena));
    blanks_define(words, "units", text_finish(&force->units, words->arena));
    bool has_vehicles = force->vehicles.length > 0;
    blanks_define(words, "vehicles", text_finish(&force->vehicles, words->arena));
    // Soldiers who guard a place must go to meet the enemy there, and not break off.
    blanks_define(words, "stance",
                  force->defends && !(game && force->side == 0) ? "ambush" : "advance");
    blanks_define(words, "traps", force->side == 1 ? list_traps(force) : "");

    Handicap tiredness = force->side == 0 ? engagement->tiredness : (Handicap){0};
    text_add(out, "  - { name: ");
    yaml_add_quoted(out, engagement->side_names[force->side]);
    text_add(out, ", edge: %s, handicap: { motivation: %d, firing: %d },\n    ",
             force->defends ? "north" : "south",
             tiredness.motivation * mapping->per_motivation / WHOLE,
             tiredness.firing * mapping->per_firing / WHOLE);
    if (force->side == 1 && game && game->enemy == ENEMY_CROWDS) {
        text_add(out, "civilians: yes, ");
    }
    // The side's template may have a place of its own for them, as that of an older save does.
    if (force->side == 1 && mapping->traps && !strstr(force->templates->side, "$traps")) {
        blanks_fill(mapping->traps, words, out);
        text_add(out, ",\n    ");
    }
    if (has_vehicles && mapping->vehicles) {
        blanks_fill(mapping->vehicles, words, out);
        text_add(out, ",\n    ");
    }
    blanks_fill(force->templates->side, words, out);
    text_add(out, " }\n");
}

const char *battle_add_forces(const Engagement *engagement, const Battlefield *field, Blanks words,
                              Text *out) {
    const ForceTemplate *templates = engagement->mapping->forces;
    Force soldiers = {engagement,          field, &templates[0], 0, engagement->men.count,
                      engagement->defends, words};
    Force guerrillas = {engagement,           field, &templates[1], 1, engagement->guerrillas,
                        !engagement->defends, words};
    add_side(&soldiers, out);
    add_side(&guerrillas, out);
    return text_finish(&soldiers.sleepers, words.arena);
}
