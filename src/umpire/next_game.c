#include "umpire/next_game.h"

#include "base/field_json.h"
#include "files/document.h"
#include "files/sequels.h"
#include "umpire/roll_of_honour.h"
#include "umpire/survivors.h"

#include <string.h>

static bool fits(const Branch *branch, const Play *play, const StorySoFar *story) {
    const State *state = play->state;
    const Veteran *veteran = branch->if_survived == NONE
                                 ? NULL
                                 : roll_find(story, catalog_name(&play->game->book.catalog,
                                                                 SPACE_UNIT, branch->if_survived));
    return (branch->if_won_by == NONE || branch->if_won_by == state->winner) &&
           (!branch->if_drawn || state->winner == NONE) &&
           (branch->if_ended == NONE || branch->if_ended == state->ending) &&
           !(veteran && veteran_is_lost(veteran));
}

// Its lists are its own, to be added to.
static StorySoFar story_before(const Game *game, Arena *arena) {
    const StorySoFar *given = &linked_games_of(game)->story;
    StorySoFar story = {given->title ? given->title : game->scenario->title};
    EACH (past, given->games) {
        LIST_ADD(arena, story.games, *past);
    }
    EACH (veteran, given->roll) {
        LIST_ADD(arena, story.roll, *veteran);
    }
    return story;
}

static PastGame past_game_of(const Epilogue *epilogue, Arena *arena) {
    const Game *game = epilogue->game;
    PastGame past = {game->scenario->title, game->book.set->id, epilogue->result, epilogue->why};
    EACH (point, epilogue->turning_points) {
        LIST_ADD(arena, past.turning_points, point->text);
    }
    return past;
}

static const char *title_of_sequel(const Game *game, const char *name, Arena *arena) {
    Faults left_for_later = {0};
    const Node *title = node_child(sequel_copy(game, name, arena, &left_for_later), "title");
    faults_free(&left_for_later);
    return title && title->text ? title->text : "the next game";
}

bool story_progress(const Umpire *umpire, StoryProgress *progress, Arena *arena) {
    const Game *game = umpire->journal.game;
    if (!game_is_in_a_story(game)) {
        return false;
    }
    Epilogue epilogue;
    *progress =
        (StoryProgress){story_before(game, arena), umpire_epilogue(umpire, &epilogue, arena)};
    if (!progress->is_over) {
        return true;
    }
    StorySoFar *story = &progress->story;
    const LinkedGames *linked = linked_games_of(game);
    Play play = umpire_play(umpire);
    LIST_ADD(arena, story->games, past_game_of(&epilogue, arena));
    roll_add_game(story, &play, &epilogue, arena);
    for (int i = 0; i < linked->next.count && !progress->branch; i++) {
        if (fits(&linked->next.at[i], &play, story)) {
            progress->branch = &linked->next.at[i];
            progress->next_name = sequel_name(game, i);
            story->games.at[story->games.count - 1].then = progress->branch->say;
        }
    }
    if (progress->branch && progress->next_name) {
        progress->next_title = title_of_sequel(game, progress->next_name, arena);
        roll_promote(story, &play, progress->branch->promote_after, arena);
    }
    return true;
}

// A roll is easier to read without all its noughts.
static void drop_what_is_usual(Node *node) {
    int kept = 0;
    EACH (child, node->children) {
        const char *text = (*child)->text && !(*child)->quoted ? (*child)->text : "";
        drop_what_is_usual(*child);
        if (strcmp(text, "0") != 0 && strcmp(text, "no") != 0) {
            node->children.at[kept++] = *child;
        }
    }
    node->children.count = kept;
}

static void put_story(const StorySoFar *story, Node *document, Arena *arena) {
    json_t *json = record_to_brief_json(&story_so_far_record, story, NULL);
    Node *node = node_copy(arena, node_from_json(arena, json));
    json_decref(json);
    drop_what_is_usual(node);
    node_take(document, "story");
    node_append(arena, document, "story", node);
}

static bool write_next(const Game *game, StoryProgress *progress, Text *yaml, Arena *arena,
                       Faults *faults) {
    const char *name = progress->next_name;
    if (progress->branch->heals) {
        roll_heal(&progress->story);
    }
    Node *document = sequel_copy(game, name, arena, faults);
    document = document ? with_survivors(name, document, &progress->story, arena, faults) : NULL;
    if (document) {
        put_story(&progress->story, document, arena);
        sequels_pass_on(game, document, arena);
        document_write(document, ALL_HOUSE, yaml);
    }
    return document != NULL;
}

Game *story_next_game(const Umpire *umpire, Text *yaml, Faults *faults) {
    const Game *game = umpire->journal.game;
    Arena arena = {0};
    Text own = {0};
    StoryProgress progress;
    Game *next = NULL;
    yaml = yaml ? yaml : &own;
    if (!story_progress(umpire, &progress, &arena)) {
        fault(faults, "no game follows \"%s\": its scenario has no 'next'", game->scenario->title);
    } else if (!progress.is_over) {
        fault(faults, "this game is not over, and what comes next depends on how it ends");
    } else if (!progress.next_name) {
        fault(faults, "the story \"%s\" ends with this game", progress.story.title);
    } else if (write_next(game, &progress, yaml, &arena, faults)) {
        next = load_scenario_text(progress.next_name, text_string(yaml), NULL, faults);
    }
    text_free(&own);
    arena_free(&arena);
    return next;
}

Seating story_next_seating(const Umpire *umpire, const Game *next) {
    const Side *before = umpire->journal.game->sides;
    Seating old = umpire_seating(umpire);
    Seating seating = old;
    bool is_turned = words_match(before[0].name, next->sides[1].name) ||
                     words_match(before[1].name, next->sides[0].name);
    // The usual opponent of one game gives way to that of the next. Any other was chosen, and
    // stays.
    Seating usual = old;
    seating_fill(&usual, umpire->journal.game, EVERYONE);
    Audience unnamed = 0;
    for (int side = 0; side < SIDES; side++) {
        int was = is_turned ? other_side(side) : side;
        seating.players[side] = old.players[was];
        unnamed |= old.players[was] == usual.players[was] ? side_audience(side) : 0;
    }
    // One whose side is now the dice's takes the other.
    if (!next->sides[1].played && seating.players[1] == PLAYER_HUMAN) {
        seating.players[0] = PLAYER_HUMAN;
        seating.players[1] = PLAYER_SCRIPTED;
    }
    seating_fill(&seating, next, unnamed);
    return seating;
}
