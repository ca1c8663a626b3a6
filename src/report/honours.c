#include "report/honours.h"

#include "base/field_json.h"
#include "report/columns.h"
#include "report/form_json.h"
#include "umpire/next_game.h"
#include "umpire/roll_of_honour.h"

#include <string.h>

static Strings sides_on_roll(const StorySoFar *story, Arena *arena) {
    Strings sides = {0};
    EACH (veteran, story->roll) {
        bool is_new = true;
        EACH (side, sides) {
            is_new &= strcmp(*side, veteran->side) != 0;
        }
        if (is_new) {
            LIST_ADD(arena, sides, veteran->side);
        }
    }
    return sides;
}

// Such as "light wound (The ford); rose to veteran".
static const char *word_service(const Veteran *veteran, const StorySoFar *story, Arena *arena) {
    Text words = {0};
    text_add(&words, "%s", veteran->fate);
    if (veteran->lot != LOT_FIT && veteran->fate_in >= 1 &&
        veteran->fate_in <= story->games.count) {
        text_add(&words, " (%s)", story->games.at[veteran->fate_in - 1].title);
    }
    if (veteran->absent && !veteran_is_lost(veteran)) {
        text_add(&words, "; laid up");
    }
    int old_wounds =
        veteran->times_wounded - (veteran->lot == LOT_WOUNDED || veteran->lot == LOT_DOWN);
    if (old_wounds > 0) {
        text_add(&words, "; %d old %s", old_wounds, plural(old_wounds, "wound", "wounds"));
    }
    if (veteran->earned) {
        text_add(&words, "; rose to %s", veteran->earned);
    }
    return text_finish(&words, arena);
}

static json_t *veteran_to_json(const Veteran *veteran, const StorySoFar *story, Arena *arena) {
    return JSON_OBJECT({"name", json_text(veteran->name)},
                       {"lot", json_text(lot_words[veteran->lot])},
                       {"games", json_integer(veteran->games)},
                       {"service", json_text(word_service(veteran, story, arena))},
                       {"absent", json_boolean(veteran->absent)});
}

static json_t *honours_to_json(const char *side, const StorySoFar *story, Arena *arena) {
    return JSON_OBJECT(
        {"side", json_text(side)},
        {"men", JSON_LIST(veteran, story->roll,
                          strcmp(veteran->side, side) == 0 ? veteran_to_json(veteran, story, arena)
                                                           : NULL)});
}

static json_t *past_game_to_json(const PastGame *past, int number) {
    return JSON_OBJECT({"number", json_integer(number)}, {"title", json_text(past->title)},
                       {"result", json_text(past->result)}, {"why", json_text(past->why)},
                       {"turning_points", strings_to_json(past->turning_points)},
                       {"then", string_to_json(past->then)});
}

static json_t *story_progress_to_json(const StoryProgress *progress, Arena *arena) {
    const StorySoFar *story = &progress->story;
    Strings sides = sides_on_roll(story, arena);
    return JSON_OBJECT(
        {"title", json_text(story->title)},
        {"games", JSON_ARRAY(i, story->games.count, past_game_to_json(&story->games.at[i], i + 1))},
        {"rolls", JSON_LIST(side, sides, honours_to_json(*side, story, arena))},
        {"next", string_to_json(progress->next_title)},
        {"ended", json_boolean(progress->is_over && !progress->next_title)});
}

json_t *story_to_json(const Umpire *umpire) {
    Arena arena = {0};
    StoryProgress progress;
    json_t *json = story_progress(umpire, &progress, &arena)
                       ? story_progress_to_json(&progress, &arena)
                       : NULL;
    arena_free(&arena);
    return json;
}

static void write_games(const StorySoFar *story, int width, Text *out) {
    Columns columns = {.indent = 2, .width = width};
    EACH (past, story->games) {
        columns_row(&columns, "%d.", (int)(past - story->games.at) + 1);
        columns_cell(&columns, BOLD "%s." PLAIN " %s. %s", past->title, past->result,
                     past->why ? past->why : "");
        if (past->then) {
            columns_row(&columns, "");
            columns_cell(&columns, "%s", past->then);
        }
    }
    columns_write(&columns, out);
}

static void write_honours(const char *side, const StorySoFar *story, int width, Text *out) {
    Columns columns = {.indent = 2, .width = width};
    text_add(out, BOLD "Roll of honour: %s" PLAIN "\n", side);
    EACH (veteran, story->roll) {
        if (strcmp(veteran->side, side) == 0) {
            columns_row(&columns, "%s", veteran->name);
            columns_cell(&columns, "%d %s", veteran->games,
                         plural(veteran->games, "game", "games"));
            columns_cell(&columns, "%s", word_service(veteran, story, &columns.arena));
        }
    }
    columns_write(&columns, out);
}

void story_write(const Umpire *umpire, int width, Text *out) {
    Arena arena = {0};
    StoryProgress progress;
    if (story_progress(umpire, &progress, &arena) && progress.story.games.count > 0) {
        bool has_ended = progress.is_over && !progress.next_title;
        Strings sides = sides_on_roll(&progress.story, &arena);
        text_add(out, "\n" BOLD "%s: %s" PLAIN "\n", progress.story.title,
                 has_ended ? "the whole story" : "the story so far");
        write_games(&progress.story, width, out);
        EACH (side, sides) {
            write_honours(*side, &progress.story, width, out);
        }
    }
    arena_free(&arena);
}
