#include "generate/writing.h"

#include "files/document.h"
#include "generate/compose.h"
#include "umpire/load.h"

#include <string.h>

enum { PAGE_WIDTH = 100, SEEDS_TO_CHECK = 6 };

// YAML reads a line's end within a scalar as one space.
static void add_wrapped(Text *out, const char *line, size_t length) {
    size_t indent = strspn(line, " ");
    bool is_briefing = strncmp(line + indent, "briefing: ", strlen("briefing: ")) == 0;
    size_t column = 0;
    for (size_t i = 0; i < length; i++, column++) {
        bool may_break = is_briefing && i > indent + strlen("briefing: ") && line[i] == ' ' &&
                         !strchr(" \\", line[i - 1]) && line[i + 1] != ' ';
        if (may_break && column + 1 + strcspn(line + i + 1, " \n") > PAGE_WIDTH) {
            text_add(out, "\n%*s", (int)indent + 1, "");
            column = indent + 1;
        }
        text_add_bytes(out, line + i, 1);
    }
    text_add(out, "\n");
}

void scenario_write(const Node *scenario, Text *out) {
    Text yaml = {0};
    document_write(scenario, ALL_HOUSE, &yaml);
    for (const char *line = text_string(&yaml); *line;) {
        size_t length = strcspn(line, "\n");
        bool begins_list = *line != ' ' && *line != '-' && length > 0 && line[length - 1] == ':';
        bool begins_paragraph = (begins_list && strncmp(line, "terrain:", length) != 0) ||
                                strncmp(line, "table:", strlen("table:")) == 0;
        text_add(out, "%s", begins_paragraph ? "\n" : "");
        add_wrapped(out, line, length);
        line += length + (line[length] == '\n');
    }
    text_free(&yaml);
}

static Origin origin_in_tables(const Node *made, const Node *read, Origin fault) {
    for (int i = min_int(made->children.count, read->children.count) - 1; i >= 0; i--) {
        const Node *child = read->children.at[i];
        Origin begins = child->key ? child->key_origin : child->origin;
        if (begins.line < fault.line ||
            (begins.line == fault.line && begins.column <= fault.column)) {
            Origin inner = origin_in_tables(made->children.at[i], child, fault);
            return inner.file ? inner : made->origin;
        }
    }
    return made->origin;
}

Game *scenario_load_composed(const Node *scenario, Faults *faults) {
    Text yaml = {0};
    Faults found = {0};
    Faults said_already = {0};
    scenario_write(scenario, &yaml);
    Game *game = load_scenario_text("generated", text_string(&yaml), NULL, &found);
    const Node *read = found.list.count == 0
                           ? NULL
                           : document_parse(&said_already.arena, "", yaml.bytes, yaml.length,
                                            ALL_HOUSE, &said_already);
    EACH (each, found.list) {
        each->origin = read ? origin_in_tables(scenario, read, each->origin) : scenario->origin;
    }
    copy_faults(faults, &found);
    faults_free(&said_already);
    faults_free(&found);
    text_free(&yaml);
    return game;
}

void copy_faults(Faults *to, const Faults *from) {
    EACH (each, from->list) {
        (each->warning ? warning_at : fault_at)(to, each->origin, "%s", each->message);
    }
}

// One draw may fail by bad luck, as when two groups stand on each other.
static bool check_mission(const Tables *tables, const Passage *mission, Faults *faults) {
    Faults found = {0};
    for (int seed = 0; seed < SEEDS_TO_CHECK && (seed == 0 || found.errors > 0); seed++) {
        Arena arena = {0};
        Recipe recipe = {tables, mission, (GameSize)(seed % SIZES), .seed = (uint64_t)seed};
        faults_free(&found);
        const Node *scenario = recipe_set_dials(&recipe, &arena, &found)
                                   ? compose_scenario(&recipe, &arena, &found)
                                   : NULL;
        game_free(scenario ? scenario_load_composed(scenario, &found) : NULL);
        arena_free(&arena);
    }
    bool loads = found.errors == 0;
    copy_faults(faults, &found);
    faults_free(&found);
    return loads;
}

// With the first mission that it suits.
static bool check_twist(const Tables *tables, int twist, Faults *faults) {
    EACH (mission, tables->missions) {
        EACH (suitable, mission->twists) {
            if (*suitable == twist) {
                Passage twisted = *mission;
                twisted.twists.count = 1;
                twisted.twists.at = suitable;
                return check_mission(tables, &twisted, faults);
            }
        }
    }
    return true;
}

bool tables_check(const Tables *tables, Faults *faults) {
    bool is_sound = true;
    for (int i = 0; is_sound && i < tables->missions.count; i++) {
        Passage plain = tables->missions.at[i];
        plain.twists.count = 0;
        is_sound = check_mission(tables, &plain, faults);
    }
    for (int i = 0; is_sound && i < tables->twists.count; i++) {
        is_sound = check_twist(tables, i, faults);
    }
    return is_sound;
}
