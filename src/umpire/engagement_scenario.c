// Filling in a mapping's templates.
#include "files/ground.h"
#include "files/shipped.h"
#include "umpire/engagement.h"
#include "umpire/load.h"

#include <string.h>

enum { MOST_WORDS = 16, RANK_DEPTH = 2 * INCH, MOST_IN_OPEN_ORDER = 60, LETTERS = 26 };

typedef struct Words {
    SHORT_LIST(
        struct Word {
            const char *name;
            const char *text;
        },
        MOST_WORDS)
    list;
    Arena *arena;
} Words;

static void define(Words *words, const char *name, const char *text) {
    EACH (word, words->list) {
        if (strcmp(word->name, name) == 0) {
            word->text = text;
            return;
        }
    }
    words->list.at[words->list.count++] = (struct Word){name, text};
}

static void define_number(Words *words, const char *name, int number) {
    define(words, name, arena_format(words->arena, "%d", number));
}

static const char *quoted(Arena *arena, const char *text) {
    Text out = {0};
    yaml_add_quoted(&out, text);
    return text_finish(&out, arena);
}

// A word that is not known stays as it is, for the scenario's own checks to name.
static void fill_in(const char *template, const Words *words, Text *out) {
    for (const char *mark; template && (mark = strchr(template, '$'));) {
        size_t length = strspn(mark + 1, "abcdefghijklmnopqrstuvwxyz_");
        const char *text = NULL;
        EACH (word, words->list) {
            text = strlen(word->name) == length && strncmp(word->name, mark + 1, length) == 0
                       ? word->text
                       : text;
        }
        text_add_bytes(out, template, (size_t)(mark - template) + (text ? 0 : length + 1));
        text_add(out, "%s", text ? text : "");
        template = mark + length + 1;
    }
    text_add(out, "%s", template ? template : "");
}

typedef struct Force {
    const Engagement *engagement;
    const ForceTemplate *templates;
    int side;
    int men; // who take the field
    bool has_leader, defends;
    Point middle; // of the objective
    int heavy_weapons;
    Words words;
    int groups; // that have been written
} Force;

static const char *name_of_man(const Force *force, int index) {
    if (force->side == 0) {
        return force->engagement->men.at[index].name;
    }
    return index == 0 && force->has_leader
               ? "Guerrilla leader"
               : arena_format(force->words.arena, "Guerrilla %d", index + !force->has_leader);
}

// The first file is in the middle, and the rest to either side in turn.
static Length file_at(int file, Length spacing) {
    return GROUND_SIDE / 2 + (file + 1) / 2 * spacing * (file % 2 ? -1 : 1);
}

static Point from_own_edge(const Force *force, Length x, Length depth) {
    return (Point){x, force->defends ? depth : GROUND_SIDE - depth};
}

// Attackers are in ranks along the south edge, and defenders about the objective. A large force
// has room only in close ranks from its own edge.
static Point place_for(const Force *force, int entry, int size) {
    if (force->men > MOST_IN_OPEN_ORDER) {
        Length spacing = size == 1 ? INCH : 7 * INCH;
        int across = (GROUND_SIDE - 8 * INCH) / spacing + 1;
        return from_own_edge(force, file_at(entry % across, spacing), (2 + entry / across) * INCH);
    }
    Length spacing = (size == 1 ? 3 : 9) * INCH;
    int across = (GROUND_SIDE - 12 * INCH) / spacing + 1;
    Length back = entry / across * RANK_DEPTH;
    return (Point){file_at(entry % across, spacing),
                   force->defends
                       ? max_int(force->middle.y + INCH - back, INCH + entry / across * INCH / 5)
                       : GROUND_SIDE - INCH - back};
}

static Point place_for_leader(const Force *force) {
    Point front = place_for(force, 0, 1);
    return force->men > MOST_IN_OPEN_ORDER ? from_own_edge(force, front.x, INCH)
                                           : (Point){front.x + 3 * INCH / 2, front.y - INCH};
}

// The profile goes in by itself, since the templates of an older save or a house rule have no word
// for it. One that gives a BODY of its own keeps that.
static const char *with_profile(Force *force, const char *template, const Soldier *man) {
    const char *profile = force->engagement->mapping->profile;
    define_number(&force->words, "body", man->body);
    return profile && man->body > 0 && *template == '{' && !strstr(template, "body:")
               ? arena_format(force->words.arena, "{ %s,%s", profile, template + 1)
               : template;
}

static void add_entry(Force *force, const char *template, int first, int count, Point at,
                      Text *out) {
    Words *words = &force->words;
    Text names = {0};
    for (int i = first; i < first + count; i++) {
        text_separate(&names, ", ");
        yaml_add_quoted(&names, name_of_man(force, i));
    }
    int size = force->engagement->mapping->unit_size;
    bool is_leader = template == force->templates->leader;
    bool is_heavy = !is_leader && force->heavy_weapons-- > 0;
    const char *group = arena_format(words->arena, "%s %c", force->side == 0 ? "Section" : "Cell",
                                     'A' + force->groups % LETTERS);
    if (force->groups >= LETTERS) {
        group = arena_format(words->arena, "%s%d", group, 1 + force->groups / LETTERS);
    }
    force->groups += !is_leader;
    define(words, "name",
           quoted(words->arena, size == 1 || is_leader ? name_of_man(force, first) : group));
    define(words, "names", text_finish(&names, words->arena));
    define_number(words, "count", count);
    define(words, "at", arena_format(words->arena, "[%s]", spell_point(at).text));
    Text arms = {0};
    fill_in(is_heavy ? force->templates->heavy_arms : force->templates->arms, words, &arms);
    define(words, "arms", text_finish(&arms, words->arena));
    if (force->side == 0 && count == 1) {
        template = with_profile(force, template, &force->engagement->men.at[first]);
    }
    text_add(out, "\n      ");
    fill_in(template, words, out);
    text_add(out, ",");
}

// An entry has one heavy weapon at most, so a few men with several make smaller entries.
static int size_of_entry(const Force *force, int men_left) {
    int share = max_int(1, men_left / max_int(1, force->heavy_weapons));
    return min_int(force->engagement->mapping->unit_size, share);
}

static void add_force(Force *force, Text *out) {
    const Engagement *engagement = force->engagement;
    const Mapping *mapping = engagement->mapping;
    Words *words = &force->words;
    Strings grades = force->templates->grades;
    define(words, "grade",
           grades.at[min_int(force->side == 0 ? engagement->grade : engagement->guerrilla_grade,
                             grades.count - 1)]);
    Text leaders = {0};
    Text units = {0};
    int first = force->templates->leader && force->has_leader;
    if (first > 0) {
        add_entry(force, force->templates->leader, 0, 1, place_for_leader(force), &leaders);
    }
    while (first < force->men) {
        int count = size_of_entry(force, force->men - first);
        add_entry(force, force->templates->unit, first, count,
                  place_for(force, force->groups, mapping->unit_size), &units);
        first += count;
    }
    define(words, "leaders", text_finish(&leaders, words->arena));
    define(words, "units", text_finish(&units, words->arena));
    define(words, "stance", force->defends ? "ambush" : "advance");
    Handicap tiredness = force->side == 0 ? engagement->tiredness : (Handicap){0};
    text_add(out, "  - { name: %s, edge: %s, handicap: { motivation: %d, firing: %d },\n    ",
             quoted(words->arena, engagement->side_names[force->side]),
             force->defends ? "north" : "south",
             tiredness.motivation * mapping->per_motivation / WHOLE,
             tiredness.firing * mapping->per_firing / WHOLE);
    fill_in(force->templates->side, words, out);
    text_add(out, " }\n");
}

static const char *list_traps(const Engagement *engagement, const GroundPlan *ground, Words words) {
    Text traps = {0};
    for (int i = 0; i < engagement->traps && engagement->mapping->trap; i++) {
        define(&words, "name", arena_format(words.arena, "trap %d", i + 1));
        define(&words, "site", quoted(words.arena, ground->areas.at[i % ground->areas.count]));
        fill_in(engagement->mapping->trap, &words, &traps);
        text_add(&traps, ", ");
    }
    return text_finish(&traps, words.arena);
}

int battle_men_trapped(const Engagement *engagement) {
    return engagement->mapping->trap ? 0
                                     : min_int(engagement->traps_met, engagement->men.count - 1);
}

static void add_heading(const Engagement *engagement, Arena *arena, Text *out) {
    int trapped = battle_men_trapped(engagement);
    Text briefing = {0};
    text_add(&briefing, "%s must %s the %s.", engagement->unit,
             engagement->defends ? "hold" : "take", engagement->objective);
    for (int i = 0; i < trapped; i++) {
        text_add(&briefing, " %s was hurt by a trap on the way in.",
                 engagement->men.at[engagement->men.count - 1 - i].name);
    }
    text_add(out, "rules: %s\ntitle: %s\nbriefing: %s\n", quoted(arena, engagement->mapping->name),
             quoted(arena, engagement->title), quoted(arena, text_finish(&briefing, arena)));
}

static const char *write_scenario(const Engagement *engagement, const Rulebook *book,
                                  Arena *arena) {
    GroundPlan ground =
        ground_generate(engagement->ground, engagement->seed, (Point){GROUND_SIDE, GROUND_SIDE},
                        book->set->terrain_kinds(book->values), engagement->objective, arena);
    Words words = {.arena = arena};
    define(&words, "objective", quoted(arena, engagement->objective));
    define(&words, "attacker", quoted(arena, engagement->side_names[engagement->defends]));
    define(&words, "defender", quoted(arena, engagement->side_names[!engagement->defends]));
    define(&words, "traps", list_traps(engagement, &ground, words));
    Text out = {0};
    add_heading(engagement, arena, &out);
    text_add(&out, "%ssides:\n", ground.yaml);
    const ForceTemplate *templates = engagement->mapping->forces;
    add_force(&(Force){engagement, &templates[0], 0,
                       engagement->men.count - battle_men_trapped(engagement), true,
                       engagement->defends, ground.middle, 1, words},
              &out);
    add_force(&(Force){engagement, &templates[1], 1, engagement->guerrillas, engagement->has_leader,
                       !engagement->defends, ground.middle, engagement->heavy_weapons, words},
              &out);
    fill_in(engagement->mapping->scenario, &words, &out);
    return text_finish(&out, arena);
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
    return write_scenario(engagement, shipped_book(set), arena);
}
