#include "game/mapping.h"

const char *const heavy_kind_words[] = {"machine_gun", "anti_aircraft_gun", "mortar", "light_tank",
                                        NULL};
const char *const scenery_words[] = {"house", "bunker", "wire",  "wall", "road",
                                     "open",  "trees",  "crops", NULL};
static const char *const opposition_words[] = {"band", "sniper", "crowds", NULL};

enum { MOST_POSTS = 20, MOST_IN_SMALL_GAME = 60 };

#define TEMPLATE(Type, member, about) FIELD(Type, member, AS_TEXT, .help = (about))
#define ANY_TEMPLATE(Type, member, about) \
    FIELD(Type, member, AS_TEXT, .optional = true, .help = (about))
#define RATE(member, about) \
    FIELD(Mapping, member, AS_DECIMAL(-100 * WHOLE, 100 * WHOLE), .help = (about))
#define POSTS(member, about) \
    LIST_FIELD(SmallGame, member, MOST_POSTS, AS_POINT, .optional = true, .help = (about))

static const Field force_fields[] = {
    TEMPLATE(ForceTemplate, side, "the side's own keys"),
    ANY_TEMPLATE(ForceTemplate, leader, "its leader, where he is an entry of his own"),
    TEMPLATE(ForceTemplate, unit, "each figure or group"),
    TEMPLATE(ForceTemplate, arms, "$arms"),
    ANY_TEMPLATE(ForceTemplate, heavy_arms,
                 "$arms, for a gunner or a heavy weapon that has no entry of its own"),
    LIST_FIELD(ForceTemplate, grades, MOST_GRADES, AS_TEXT, .fewest = 1,
               .help = "$grade, from the worst"),
};
static const Field crewed_fields[] = {
    FIELD(Crewed, crew, AS_INT(1, 20), .fallback = "1", .help = "the men who serve it"),
    ANY_TEMPLATE(Crewed, unit, "its entry"),
    ANY_TEMPLATE(Crewed, vehicle, "its vehicle, where the rule set lists those apart"),
};
static const Field mapping_fields[] = {
    TEMPLATE(Mapping, name, "the rule set"),
    FIELD(Mapping, unit_size, AS_INT(1, 20), .help = "men in each entry"),
    RATE(per_motivation, "its handicap for each point of motivation lost"),
    RATE(per_firing, "and of observation and firing"),
    ANY_TEMPLATE(Mapping, trap, "a trap, where the rule set has them"),
    ANY_TEMPLATE(Mapping, traps, "the guerrillas' key that lists them"),
    ANY_TEMPLATE(Mapping, vehicles, "and the one that lists their vehicles"),
    ANY_TEMPLATE(Mapping, profile, "keys for a soldier who is an entry by himself, with $body"),
    TEMPLATE(Mapping, scenario, "a patrol game's other keys"),
    ARRAY_FIELD(Mapping, forces, AS_RECORD(RECORD_OF(ForceTemplate, force_fields))),
    ARRAY_FIELD(Mapping, heavy_weapons, AS_RECORD(RECORD_OF(Crewed, crewed_fields)),
                .keys = heavy_kind_words),
    ANY_TEMPLATE(Mapping, small_game,
                 "a small game's other keys; with none, each is a patrol game"),
    ANY_TEMPLATE(Mapping, riot, "those of a riot, if they differ"),
    ANY_TEMPLATE(Mapping, timed, "those of a `timed` small game, if they differ"),
    ANY_TEMPLATE(Mapping, sniper, "the entry for a sniper"),
    ANY_TEMPLATE(Mapping, crowd, "and for a crowd of rioters"),
    ARRAY_FIELD(Mapping, scenery, AS_TEXT, .keys = scenery_words, .optional = true,
                .help = "its kind of terrain for this"),
    FIELD(Mapping, turn_out, AS_INT(1, MOST_TURNS), .fallback = "2",
          .help = "the turn in which the men who were not on watch join"),
};
const Record mapping_record = RECORD(Mapping, mapping_fields);

static const Field layout_fields[] = {
    TEMPLATE(Layout, name, "what small games call it"),
    FIELD(Layout, size, .kind = FIELD_POINT, .low = 24 * INCH, .high = LONGEST_TABLE_SIDE,
          .help = "its width and depth"),
    TEMPLATE(Layout, terrain, "its features"),
};
const Record layout_record = RECORD(Layout, layout_fields);

static const Field small_game_fields[] = {
    FIELD(SmallGame, layout, AS_NAME(SPACE_LAYOUT), .help = "the table that it is played on"),
    TEMPLATE(SmallGame, objective, "what the feature that matters is called"),
    TEMPLATE(SmallGame, briefing, "how it is won, in words"),
    TEMPLATE(SmallGame, scenario, "its objectives, tasks and events"),
    FIELD(SmallGame, defends, AS_BOOL, .help = "the soldiers have the north edge"),
    FIELD(SmallGame, timed, AS_BOOL, .help = "it is a race against time"),
    FIELD(SmallGame, men, AS_INT(1, MOST_IN_SMALL_GAME), .help = "the most soldiers who take part"),
    FIELD(SmallGame, enemy, AS_WORD(opposition_words), .fallback = "band",
          .help = "whom they face"),
    POSTS(posts, "where they start"),
    POSTS(quarters, "where those who were asleep turn out"),
    POSTS(enemy_posts, "where the other side starts"),
    POSTS(inner_posts, "where sappers who are through the wire do"),
};
const Record small_game_record = RECORD(SmallGame, small_game_fields);
