// A seat's story: the moments behind it, a campaign's dispatch and orders, the end, and a new game.
#include "app/seat_request.h"
#include "files/load.h"
#include "report/dispatch.h"
#include "report/honours.h"
#include "report/story.h"
#include "umpire/milestones.h"
#include "umpire/next_game.h"

static json_t *milestone_to_json(const Milestone *milestone, const Game *game) {
    const char *side = milestone->side == NONE ? NULL : game->sides[milestone->side].name;
    return JSON_OBJECT({"commands", json_integer(milestone->commands)},
                       {"step", json_integer(milestone->step)},
                       {"turn", json_integer(milestone->turn)}, {"side", string_to_json(side)},
                       {"text", json_text(milestone->text)});
}

// `rewind` counts as the speaker knew the game, even when it is over and he is shown everything.
static void show_milestones(SeatRequest *seat) {
    const Umpire *umpire = seat_umpire(seat);
    Audience shown = seat_viewers(seat);
    bool speaks_for_side = seat->side != NONE && seat->role != ROLE_UMPIRE;
    Audience viewers = speaks_for_side ? side_audience(seat->side) : shown;
    Milestones milestones = umpire_milestones(umpire, viewers, shown, &seat->request->arena);
    json_t *list = JSON_LIST(each, milestones, milestone_to_json(each, umpire->journal.game));
    answer_json(seat->request, JSON_OBJECT({"milestones", list}));
}

void get_milestones(ApiRequest *request) {
    with_seat(request, show_milestones);
}

static void show_dispatch(SeatRequest *seat) {
    answer_json(seat->request,
                JSON_OBJECT({"dispatch", dispatch_to_json(seat_umpire(seat), seat_viewers(seat))}));
}

void get_dispatch(ApiRequest *request) {
    with_seat(request, show_dispatch);
}

static json_t *posting_to_json(const Offer *offer, const Game *game, int feature) {
    const Rulebook *book = &game->book;
    Text command = {0};
    action_spell(book->set->verbs, &book->catalog, &offer->action, &command);
    const Verb *verb = &book->set->verbs.at[offer->action.verb];
    json_t *json =
        JSON_OBJECT({"place", string_to_json(feature == NONE ? NULL : feature_name(game, feature))},
                    {"command", json_text(text_string(&command))}, {"verb", json_text(verb->name)},
                    {"label", json_text(offer->label)}, {"help", json_text(verb->help)});
    text_free(&command);
    return json;
}

// JSON: Posting[]
static json_t *postings_to_json(const SeatRequest *seat, const Play *known, int piece) {
    json_t *postings = json_array();
    Offers offers = {&seat->request->arena};
    for (int index = -1; index < known->game->table.features.count; index++) {
        int feature = index < 0 ? NONE : index;
        offers.count = 0;
        known->game->book.set->story->offer_at(known, piece, feature, &offers);
        EACH (offer, offers) {
            if (umpire_allows_player(seat_umpire(seat), seat->player, &offer->action, NULL)) {
                json_array_append_new(postings, posting_to_json(offer, known->game, feature));
            }
        }
    }
    offers_free(&offers);
    return postings;
}

static void show_postings(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    Play known = umpire_play(seat_umpire(seat));
    const Game *game = known.game;
    const char *name = request_query(request, "piece");
    int piece = name ? catalog_find(&game->book.catalog, SPACE_PIECE, name) : NONE;
    if (!game->book.set->story->offer_at) {
        answer_error(request, HTTP_NOT_FOUND, "under these rules, orders are not given by place");
    } else if (!seat_may_answer(seat) || known.state->over) {
        answer_error(request, HTTP_CONFLICT, "it is not your turn to act");
    } else if (piece == NONE || piece_side(game, piece) != known.state->to_act) {
        fault(&request->faults, "piece: expected the name of one of your own");
    } else {
        known = play_open(game, arena_copy(&request->arena, known.state, game->state_size), 0,
                          known.memo);
        play_redact(&known, seat_viewers(seat));
        answer_json(request, JSON_OBJECT({"postings", postings_to_json(seat, &known, piece)}));
    }
}

void get_postings(ApiRequest *request) {
    with_seat(request, show_postings);
}

static void show_epilogue(SeatRequest *seat) {
    Epilogue epilogue;
    if (umpire_epilogue(seat_umpire(seat), &epilogue, &seat->request->arena)) {
        answer_json(seat->request, epilogue_to_json(&epilogue));
    } else {
        answer_error(seat->request, HTTP_CONFLICT, "the game is not over");
    }
}

void get_epilogue(ApiRequest *request) {
    with_seat(request, show_epilogue);
}

static bool may_start_a_game(SeatRequest *seat) {
    bool is_host = seat->role == ROLE_SCREEN || seat->role == ROLE_UMPIRE;
    if (!is_host) {
        answer_error(seat->request, HTTP_FORBIDDEN,
                     "only the host's screen and the umpire may do that");
    }
    return is_host;
}

// The new game is kept only once this one is unlocked, since the app's lock comes first.
static void start_rematch(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    const Umpire *umpire = seat->open_game->umpire;
    const Game *game = umpire->journal.game;
    Seating seating = umpire_seating(umpire);
    bool changes_sides = json_is_true(json_object_get(request->given, "change_sides"));
    uint64_t seed = seed_asked_for(request);
    if (!may_start_a_game(seat)) {
        return;
    }
    if (changes_sides && !game->sides[1].played) {
        fault(&request->faults, "only the dice can play %s", game->sides[1].name);
    } else if (request->faults.errors == 0) {
        Player first = seating.players[0];
        seating.players[0] = seating.players[changes_sides];
        seating.players[changes_sides] = first;
        request->progress = umpire_start(load_copy(game), seed, seating);
    }
}

void post_rematch(ApiRequest *request) {
    with_seat(request, start_rematch);
    if (request->progress) {
        answer_new_game(request, request->progress);
    }
}

static void show_story(SeatRequest *seat) {
    answer_json(seat->request, JSON_OBJECT({"story", story_to_json(seat_umpire(seat))}));
}

void get_story(ApiRequest *request) {
    with_seat(request, show_story);
}

static void start_next_game(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    const Umpire *umpire = seat->open_game->umpire;
    uint64_t seed = seed_asked_for(request);
    if (may_start_a_game(seat) && request->faults.errors == 0) {
        Game *game = story_next_game(umpire, NULL, &request->faults);
        request->progress =
            game ? umpire_start(game, seed, story_next_seating(umpire, game)) : NULL;
    }
}

void post_next_game(ApiRequest *request) {
    with_seat(request, start_next_game);
    if (request->progress) {
        answer_new_game(request, request->progress);
    }
}
