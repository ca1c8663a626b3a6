// Who the opponent is if nobody says, its temperament, and what it tells of its reasons.
#include "support/program.h"
#include "support/serving.h"
#include "umpire/audience.h"
#include "umpire/load.h"
#include "umpire/next_game.h"

static Arena arena;

static Game *load(const char *scenario) {
    Faults faults = {0};
    Game *game = load_scenario(scenario, NULL, &faults);
    faults_free(&faults);
    return game;
}

static const char *spell_both(Seating seating) {
    return arena_format(&arena, "%s %s", spell_player(seating.players[0]).text,
                        spell_player(seating.players[1]).text);
}

// The player as a save has it, or else why there is none.
static const char *read_player(const char *text) {
    Player player;
    Text why = {0};
    return player_parse(text, &player, &why) ? arena_string(&arena, spell_player(player).text)
                                             : text_finish(&why, &arena);
}

TEST(a_temperament_is_written_after_the_level) {
    assert_string_equal(read_player("search:bold"), "search:1000:bold");
    assert_string_equal(read_player("Search:Quick:Cautious"), "search:100:cautious");
    assert_string_equal(read_player("search:1000000:secret"), "search:1000000:secret");
    assert_string_equal(read_player("search:1:bold"), "search:1:bold");
    assert_string_equal(read_player("search:deep:steady"), "search:5000");
    assert_contains(read_player("search:bald"), "did you mean 'bold'?");
    assert_contains(read_player("search:quik"), "did you mean 'search:quick'?");
    assert_contains(read_player("search:quick:"), "no temperament called ''");
    assert_contains(read_player("search:bold:bold"), "no player called 'search:bold'");
    assert_contains(read_player("search:1000001:bold"), "from 1 to 1000000");
    assert_contains(read_player("scripted:bold"), "only a searching player");
}

TEST(a_secret_temperament_may_be_any_of_the_three) {
    Player secret = player_with_temperament(SEARCH_QUICK, TEMPERAMENT_SECRET);
    int drawn[TEMPERAMENT_SECRET + 1] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        drawn[temperament_drawn(secret, seed, 1)]++;
    }
    for (int each = 0; each < TEMPERAMENT_SECRET; each++) {
        assert_in_range(drawn[each], 70, 130);
    }
    assert_int_equal(drawn[TEMPERAMENT_SECRET], 0);
}

static const char *players_in(const char *save) {
    Faults faults = {0};
    Umpire *umpire = umpire_resume(save, false, &faults);
    assert_non_null(umpire);
    const char *players = spell_both(umpire_seating(umpire));
    umpire_free(umpire);
    faults_free(&faults);
    return players;
}

static const char *seated_by(const char *words) {
    const char *save = scratch_path("seated.sandtable");
    Ran ran = run("play %s --seed 1 --json --save %s", words, save);
    return ran.status == 0 ? players_in(save) : ran.errors;
}

TEST(the_terminal_searches_against_a_person_on_a_map) {
    assert_string_equal(seated_by("sangin-drill"), "human search:1000");
    assert_string_equal(seated_by("district"), "human search:1000");
    assert_string_equal(seated_by("sangin-drill --table real"), "human scripted");
    assert_string_equal(seated_by("sangin-lesson"), "human scripted");
    assert_string_equal(seated_by("prison-raid"), "human scripted");
}

TEST(the_option_goes_before_or_after_the_player_and_needs_a_search) {
    assert_string_equal(seated_by("sangin-drill --temperament all=bold"), "human search:1000:bold");
    assert_string_equal(seated_by("sangin-drill --temperament Red=secret --player Red=search:2"),
                        "human search:2:secret");
    assert_contains(seated_by("sangin-drill --temperament Blue=bold"),
                    "--temperament: Blue: only a searching player has a temperament");
    assert_contains(seated_by("sangin-drill --temperament Red=timid"), "called 'timid'");
    assert_contains(seated_by("sangin-drill --temperament bold"), "expected SIDE=HOW");
    assert_contains(run("simulate sangin-drill --temperament all=bold").errors, "is scripted");
}

TEST(a_save_and_a_shard_keep_their_players) {
    const char *save = scratch_path("kept.sandtable");
    run("play sangin-drill --seed 1 --player Red=scripted --save %s", save);
    run("play %s", save);
    assert_string_equal(players_in(save), "human scripted");
    run("play %s --player Red=search:2 --temperament Red=cautious", save);
    run("play %s", save);
    assert_string_equal(players_in(save), "human search:2:cautious");
    assert_contains(run("simulate sangin-drill --games 1 --seed 1 --shard 1/1 --json "
                        "--player Red=search:1 --temperament Red=bold")
                        .out,
                    "[\"scripted\",\"search:1:bold\"]");
}

static const char *seated_by_request(Served *served, const char *body) {
    json_t *links = json_loads(host_posts(served, "games", json_loads(body, 0, NULL)), 0, NULL);
    const json_t *token =
        json_object_get(json_array_get(json_object_get(links, "seats"), 0), "token");
    const char *route = arena_format(&arena, "seats/%s/view", json_string_value(token));
    json_decref(links);
    return member_of(served, member_of(served, host_gets(served, route), "seat"), "players");
}

TEST(the_server_searches_against_a_person_on_a_map) {
    static const char *const cases[][2] = {
        {"", "[\"human\",\"search:1000\"]"},
        {", \"players\": [null, \"search:secret\"]", "[\"human\",\"search:1000:secret\"]"},
        {", \"players\": [\"random\"]", "[\"random\",\"scripted\"]"},
        {", \"real_table\": true", "[\"human\",\"scripted\"]"},
    };
    Served *served = serve_game(umpire_start(load("prison-raid"), 1, (Seating){0}));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *body = arena_format(
            &arena, "{\"scenario\": \"sangin-drill\", \"seed\": \"1\"%s}", cases[i][0]);
        assert_string_equal(seated_by_request(served, body), cases[i][1]);
    }
    stop_serving(served);
}

static const char *seated_after(const char *first, Player opponent, const char *second) {
    Umpire *umpire = umpire_start(load(first), 1, (Seating){{PLAYER_HUMAN, opponent}});
    Game *next = load(second);
    const char *players = spell_both(story_next_seating(umpire, next));
    game_free(next);
    umpire_free(umpire);
    return players;
}

TEST(a_story_keeps_a_chosen_opponent_and_otherwise_has_the_usual_one) {
    assert_string_equal(seated_after("prison-raid", PLAYER_SCRIPTED, "sangin-drill"),
                        "human search:1000");
    assert_string_equal(seated_after("sangin-drill", SEARCH_USUAL, "sangin-drill"),
                        "human search:1000");
    assert_string_equal(seated_after("sangin-drill", PLAYER_SCRIPTED, "sangin-drill"),
                        "human scripted");
}

TEST(a_secret_temperament_is_told_only_at_the_end) {
    Player secret = player_with_temperament(1, TEMPERAMENT_SECRET);
    const char *drawn = temperament_names[temperament_drawn(secret, 1, 1)];
    const char *told = arena_format(&arena, "drawn in secret for Red was %s.", drawn);
    Served *served =
        serve_game(umpire_start(load("sangin-drill"), 1, (Seating){{PLAYER_HUMAN, secret}}));
    seat_says(served, ROLE_SCREEN, "end");
    assert_string_equal(seat_sees(served, ROLE_SCREEN, "over"), "false");
    static const char *const routes[] = {"view?whole", "report", "epilogue"};
    for (int i = 0; i < COUNT_OF(routes); i++) {
        const char *sent = seat_gets(served, ROLE_SCREEN, routes[i]);
        assert_lacks(sent, "drawn in secret");
        assert_lacks(sent, arena_format(&arena, ":%s\"", drawn));
    }
    seat_says(served, ROLE_SCREEN, "auto game");
    assert_contains(seat_gets(served, ROLE_SCREEN, "epilogue"), told);
    assert_contains(seat_gets(served, ROLE_SCREEN, "report"), told);
    stop_serving(served);
}

// A step of the second side's, whose one event is a deed by this piece.
static const char *reason_told(const Game *game, int piece, Audience deed_seen_by,
                               const char *reason, Audience viewers) {
    Event deed = event_of_kind("move", "He moves.");
    deed.side = 1;
    deed.actor = piece;
    deed.audience = deed_seen_by;
    Step step = {.side = 1, .reason = reason, .events = {1, &deed}};
    const char *told = reason_for(game, &step, viewers, &arena);
    return told ? told : "nothing";
}

TEST(a_reason_betrays_no_hidden_piece_and_no_prospects) {
    const char *reason = "for cover (prospects 90 in 100)";
    Audience own = side_audience(1);
    Audience enemy = side_audience(0);
    Game *game = load("village-search");
    int piece = catalog_find(&game->book.catalog, SPACE_PIECE, "Marksman");
    assert_string_equal(reason_told(game, piece, EVERYONE, reason, enemy), "for cover");
    assert_string_equal(reason_told(game, piece, EVERYONE, reason, EVERYONE), "for cover");
    assert_string_equal(reason_told(game, piece, EVERYONE, reason, own), reason);
    assert_string_equal(reason_told(game, piece, own, reason, enemy), "nothing");
    assert_string_equal(reason_told(game, NONE, EVERYONE, "to cover Marksman", enemy), "nothing");
    game_free(game);

    game = load("jungle-drill");
    assert_string_equal(reason_told(game, NONE, EVERYONE, reason, enemy), reason);
    game_free(game);
}

// This holds however a search words its reasons.
TEST(a_search_gives_the_other_side_reasons_but_not_its_prospects) {
    Umpire *umpire = umpire_start(load("vietnam-drill"), 1, (Seating){{PLAYER_SCRIPTED, 4}});
    const Journal *journal = &umpire->journal;
    Faults faults = {0};
    int told = 0;
    while (told < 3 && umpire_advance(umpire, &faults)) {
        const Step *step = &journal->steps.at[journal->steps.count - 1];
        const char *reason = reason_for(journal->game, step, side_audience(0), &arena);
        if (reason && step->side == 1) {
            assert_lacks(reason, "prospects");
            assert_lacks(reason, "in 100");
            assert_lacks(reason, "it should");
            told++;
        }
    }
    assert_int_equal(told, 3);
    umpire_free(umpire);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_temperament_is_written_after_the_level),
        cmocka_unit_test(a_secret_temperament_may_be_any_of_the_three),
        cmocka_unit_test(the_terminal_searches_against_a_person_on_a_map),
        cmocka_unit_test(the_option_goes_before_or_after_the_player_and_needs_a_search),
        cmocka_unit_test(a_save_and_a_shard_keep_their_players),
        cmocka_unit_test(the_server_searches_against_a_person_on_a_map),
        cmocka_unit_test(a_story_keeps_a_chosen_opponent_and_otherwise_has_the_usual_one),
        cmocka_unit_test(a_secret_temperament_is_told_only_at_the_end),
        cmocka_unit_test(a_reason_betrays_no_hidden_piece_and_no_prospects),
        cmocka_unit_test(a_search_gives_the_other_side_reasons_but_not_its_prospects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
