// The keys of a scenario, and the pieces that are made from it.
#include "script/chapters.h"
#include "script/player/trials.h"
#include "skirmish/memo.h"
#include "table/muster.h"

#include <string.h>

enum { SPACING = 3 * INCH / 2 };

static const Field prize_fields[] = {
    FIELD(PrizePlan, name, AS_TEXT, .help = "what it is called"),
    FIELD(PrizePlan, at, AS_POINT, .help = "where it lies"),
    FIELD(PrizePlan, points, AS_INT(0, 1000), .fallback = "20",
          .help = "for carrying it off the table; half for holding it at the end"),
};
static const Record prize_record = RECORD(PrizePlan, prize_fields);

static const Field objective_fields[] = {OBJECTIVE_FIELDS(.fallback = "20")};
static const Field common_fields[] = {
    SCENARIO_FIELD,
    OBJECTIVES_FIELD(objective_fields, "what scores at the end"),
    LIMITS_FIELD("turns", "rules.turns"),
    LIST_FIELD(BattlePlan, prizes, MOST_PRIZES, AS_RECORD(&prize_record), .optional = true,
               .help = "things to be carried off"),
    FIELD_CALLED(SCRIPT_TEXT_KEY, BattlePlan, rules_text, AS_TEXT, .optional = true,
                 .unasked = true, .help = "the Lua of its rules, in place of a file"),
};

static const Record *kept(Record record, Record more, size_t offset, Arena *arena) {
    record = record_joined(record, more, offset, arena);
    return arena_copy(arena, &record, sizeof record);
}

void script_describe_scenario(Script *script) {
    Arena *arena = &script->arena;
    const Field unit_fields[] = {
        FIELD(UnitPlan, name, AS_TEXT, .help = "what it is called"),
        FIELD(UnitPlan, type, AS_NAME(SPACE_TYPE), .optional = true,
              .help = "what it is; by default, the first type in the rules"),
        FIELD(UnitPlan, count, AS_INT(1, MOST_IN_BAND), .fallback = "1",
              .help = "so many alike, numbered, as one group"),
        FIELD(UnitPlan, start, AS_RECORD(&start_record), .flatten = true),
        FIELD(UnitPlan, facing, AS_WORD(compass_words), .optional = true,
              .help = "by default, away from its own edge"),
        FIELD(UnitPlan, hidden, AS_BOOL, .help = "the enemy does not know where it is"),
        FIELD(UnitPlan, profile, AS_RECORD(profile_record(script, true)), .flatten = true),
        FIELD(UnitPlan, player, AS_TEXT, .optional = true,
              .help = "who among the side's players moves it"),
    };
    const Record *unit = kept((Record)RECORD(UnitPlan, unit_fields), (Record){0}, 0, arena);
    const Field force_fields[] = {
        FIELD(ForcePlan, side, AS_RECORD(&side_plan_record), .flatten = true),
        LIST_FIELD(ForcePlan, pieces, MOST_FIGURES, AS_RECORD(unit), .defines = SPACE_UNIT,
                   .fewest = 1, .help = "its pieces"),
    };
    const Record *force = kept((Record)RECORD(ForcePlan, force_fields), script->side.record,
                               offsetof(ForcePlan, traits), arena);
    const Field sides = SIDES_FIELD(BattlePlan, force);
    script->set.scenario =
        kept((Record)RECORD(BattlePlan, common_fields), (Record){0, &sides, 1}, 0, arena);
    describe_state(script);
}

static const Mover *build_mover(Game *game) {
    const Values *values = game->book.values;
    MoverPlan plan = {0};
    EACH (ground, values->terrain) {
        plan.going[ground - values->terrain.at] =
            (Going){ground->impassable, ground->going, ground->toll};
    }
    return mover_build(&game->table, &plan, &game->book.arena);
}

static Profile profile_for(const Game *game, const UnitPlan *plan, int type) {
    const Values *values = game->book.values;
    Profile profile = values->types.at[type].profile;
    const Profile *own = &plan->profile;
    profile.cost = own->cost != NONE ? own->cost : profile.cost;
    profile.miniature = own->miniature != NONE ? own->miniature : profile.miniature;
    profile.armament = own->armament != NONE ? own->armament : profile.armament;
    profile.headgear = own->headgear != NONE ? own->headgear : profile.headgear;
    for (int i = 0; i < script_of(game->book.set)->piece.record.count; i++) {
        profile.traits[i] = own->traits[i] != NONE ? own->traits[i] : profile.traits[i];
    }
    return profile;
}

static int likeness_of(const Game *game, const Setting *setting, int side, const Recruit *recruit) {
    EACH (piece, game->skirmish->troops[side]) {
        const Recruit *other = &setting->recruits.at[*piece];
        if (other->type == recruit->type &&
            memcmp(&other->profile, &recruit->profile, sizeof(Profile)) == 0) {
            return *piece;
        }
    }
    return recruit->group.first;
}

static void add_unit(Game *game, Setting *setting, int side, const UnitPlan *plan, Point usual,
                     const Binder *binder) {
    Arena *arena = &game->book.arena;
    int type = plan->type != NONE ? plan->type : 0;
    Recruit recruit = {plan,
                       profile_for(game, plan, type),
                       type,
                       OFF_TABLE,
                       {game->pieces.count, game->pieces.count + plan->count}};
    recruit.likeness = likeness_of(game, setting, side, &recruit);
    recruit.place.facing =
        plan->facing != NONE ? heading_bearing(plan->facing) : side_forward(game, side);
    Point places[MOST_IN_BAND] = {plan->start.at.x != NONE ? plan->start.at : usual};
    if (plan->count > 1) {
        muster_places(setting->mover, &(Muster){places[0], SPACING, recruit.place.facing}, places,
                      plan->count);
    }
    for (int i = 0; i < plan->count; i++) {
        const char *name =
            plan->count > 1 ? arena_format(arena, "%s %d", plan->name, i + 1) : plan->name;
        if (plan->count > 1 && game_name_is_taken(game, name)) {
            bind_fault(binder, &plan->name, "there is already a piece called '%s'", name);
        }
        int unit = catalog_find(&game->book.catalog, SPACE_UNIT, plan->name);
        skirmish_add_troops(game,
                            (Piece){name, .player = plan->player, .side = side, .unit = unit});
        recruit.place.at = places[i];
        LIST_ADD(arena, setting->recruits, recruit);
    }
    int men = setting->script->men;
    game->skirmish->strength[side] +=
        plan->count * (men == NONE ? 1 : clamp_int(recruit.profile.traits[men], 0, MOST_FIGURES));
    game->keeps_secrets |= plan->hidden || setting->script->has_hiding;
}

static void add_prizes(Game *game, Setting *setting, const Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    EACH (prize, plan->prizes) {
        if (game_name_is_taken(game, prize->name)) {
            bind_fault(binder, &prize->name, "there is already a piece called '%s'", prize->name);
        }
        game_add_piece(game, (Piece){prize->name, .side = NONE, .unit = NONE});
        LIST_ADD(&game->book.arena, setting->recruits,
                 (Recruit){.profile.cost = prize->points, .place = {prize->at, OFF_TABLE.from}});
    }
    setting->prizes = (Span){setting->troops.end, game->pieces.count};
    if (plan->prizes.count > 0 && !setting->script->has_prizes) {
        bind_fault(binder, plan->prizes.at, "no action in these rules has a prize as its target");
    }
}

void script_prepare(Game *game, Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    const Values *values = game->book.values;
    skirmish_prepare(game, values->turns)->holding =
        (Holding){3 * INCH, script_of(game->book.set)->men == NONE ? "pieces" : "men"};
    Setting *setting = ARENA_NEW(&game->book.arena, Setting, 1);
    game->prepared = setting;
    setting->script = script_of(game->book.set);
    int pieces = 0;
    for (int side = 0; side < SIDES; side++) {
        EACH (unit, plan->sides[side].pieces) {
            pieces += unit->count;
        }
    }
    if (!check_home_edge(game, 0, binder) || !check_home_edge(game, 1, binder) ||
        !check_figure_count(game, pieces, binder)) {
        return;
    }
    setting->mover = game->skirmish->movers[0] = game->skirmish->movers[1] = build_mover(game);
    for (int side = 0; side < SIDES; side++) {
        int count = plan->sides[side].pieces.count;
        for (int i = 0; i < count; i++) {
            add_unit(game, setting, side, &plan->sides[side].pieces.at[i],
                     side_start(game, side, i, count), binder);
        }
    }
    setting->troops = (Span){0, game->pieces.count};
    add_prizes(game, setting, binder);
    add_state(game, setting);
    game->memo_size += trials_memo_size();
}

// Each side has every type, and three pieces at the least.
static void write_force(const Script *script, const char *side, int depth, Text *yaml) {
    enum { FEWEST = 3, MOST = 8, WIDTH = 30 };
    const Node *types = node_child(script->values, "types");
    int count = clamp_int(types->children.count, FEWEST, MOST);
    bool may_hide = *side == 'R' && strstr(script->source.text, "hidden");
    text_add(yaml, "- name: %s\n  edge: %s\n  pieces:\n", side, *side == 'R' ? "north" : "south");
    for (int i = 0; i < count; i++) {
        const char *type = types->children.at[i % types->children.count]->key;
        text_add(yaml, "  - {name: %s %s %d, type: %s, at: [%d, %d]%s}\n", side,
                 word_aloud(type).text, i + 1, type, WIDTH * (i + 1) / (count + 1), depth,
                 may_hide && i == 0 ? ", hidden: yes" : "");
    }
}

const char *script_proving_ground(const RuleSet *set, Arena *arena) {
    const Script *script = script_of(set);
    Text yaml = {0};
    text_add(&yaml,
             "title: Proving ground\n"
             "briefing: Two like forces meet, to try out the rules.\n"
             "table: {width: 30, depth: 30}\n"
             "terrain:\n"
             "- {name: the knoll, kind: rocks, at: [15, 15], radius: 2}\n"
             "- {name: west wood, kind: wood, at: [6, 10], size: [7, 6]}\n"
             "- {name: east wood, kind: wood, at: [24, 20], size: [7, 6]}\n"
             "- {name: south wall, kind: wall, points: [[5, 21], [13, 21]]}\n"
             "- {name: north wall, kind: wall, points: [[25, 9], [17, 9]]}\n"
             "objectives: [{site: the knoll, points: 20}]\n"
             "%ssides:\n",
             script->has_prizes
                 ? "prizes: [{name: west prize, at: [8, 16]}, {name: east prize, at: [22, 14]}]\n"
                 : "");
    write_force(script, "Blue", 26, &yaml);
    write_force(script, "Red", 4, &yaml);
    return text_finish(&yaml, arena);
}
