#include "report/generated.h"

#include "report/tally.h"
#include "report/view_json.h"

json_t *generation_to_json(const Generation *generation) {
    const Simulation *simulation = &generation->simulation;
    return JSON_OBJECT({"yaml", json_text(text_string(&generation->yaml))},
                       {"title", json_text(generation->game->scenario->title)},
                       {"mission", json_text(generation->recipe.mission->name)},
                       {"size", json_text(size_words[generation->wishes.size])},
                       {"...", tally_to_json(simulation, &generation->tally)},
                       {"seed", seed_to_json(generation->wishes.seed)},
                       {"playtest_seed", seed_to_json(simulation->seed)},
                       {"games_in_all", json_integer(generation->games)});
}

static json_t *mission_to_json(const Passage *mission) {
    return JSON_OBJECT({"name", json_text(mission->name)},
                       {"summary", json_text(mission->summary)});
}

json_t *missions_to_json(const Tables *tables) {
    return JSON_OBJECT({"rules", json_text(tables->set->id)},
                       {"title", json_text(tables->set->title)},
                       {"missions", JSON_LIST(each, tables->missions, mission_to_json(each))});
}

void missions_write(const Tables *tables, int width, Text *out) {
    Columns columns = {.indent = 2, .width = width};
    EACH (mission, tables->missions) {
        columns_row(&columns, "%s", word_tidy(&columns.arena, mission->name));
        columns_cell(&columns, "%s", word_tidy(&columns.arena, mission->summary));
    }
    text_add(out, "The missions of %s:\n", tables->set->id);
    columns_write(&columns, out);
}
