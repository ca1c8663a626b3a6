// A campaign on a server: two players who share the company, and a person for the guerrillas.
#include "support/serving.h"

#define SIDE ROLE_FIRST_SIDE
#define GUERRILLAS ROLE_SECOND_SIDE

#define CONTACTS                                                                              \
    "rules.patrol.table={nothing: 0, route_blocked: 0, tracks: 0, booby_trap: 0, sniper: 0, " \
    "arms_cache: 0, contact: 100}"
#define GRENADES                                                                       \
    "rules.incidents.table={minor_crime: 0, stoning: 0, cell_attack: 0, sabotage: 0, " \
    "road_ambush: 0, grenade: 100, sniper: 100, bomb: 100, riot: 100}"
#define QUIET_NIGHTS                                                                       \
    "rules.night.table={nothing: 100, sniper: 100, light_mortar: 100, heavy_mortar: 100, " \
    "firebase: 100}"
#define NO_INCIDENTS "rules.alertness.incidents=[{up_to: 0, incident: 0}]"

static Served *serve(Player guerrillas, const char *setting) {
    const char *settings[] = {QUIET_NIGHTS, CONTACTS, "options.miniatures=3", setting};
    Faults faults = {0};
    Game *game =
        load_scenario("district", &(Changes){.settings = {COUNT_OF(settings), settings}}, &faults);
    assert_non_null(game);
    faults_free(&faults);
    return serve_game(umpire_start(game, 3, (Seating){{PLAYER_HUMAN, guerrillas}}));
}

// Makes SIDE this player's own seat; or with NULL, the whole side's.
static Served *as(Served *game, const char *player) {
    game->player = player;
    return game;
}

static void meet_the_scouts(Served *game) {
    seat_says(as(game, "Field"), SIDE, "patrol Scouts");
    seat_says(game, ROLE_UMPIRE, "advance day");
}

TEST(a_player_orders_only_his_own_units) {
    Served *game = as(serve(PLAYER_SCRIPTED, NO_INCIDENTS), "Town");
    assert_contains(seat_gets(game, ROLE_UMPIRE, "links"), "\"player\":\"Field\"");
    assert_contains(seat_sees(game, SIDE, "actions"), "First Platoon");
    assert_lacks(seat_sees(game, SIDE, "actions"), "Scouts");
    assert_string_equal(member_of(game, seat_gets(game, SIDE, "postings?piece=Scouts"), "postings"),
                        "[]");
    assert_contains(seat_is_refused(game, SIDE, "leave Scouts"), "takes its orders from Field");
    assert_contains(seat_is_refused(game, SIDE, "ready Field"), "only Field can say that");
    assert_contains(seat_is_refused(game, SIDE, "force leave Scouts"), "only the umpire");
    assert_contains(seat_is_refused(game, SIDE, "auto game"), "the other players");
    assert_contains(seat_is_refused(game, SIDE, "seat commander"), "who is playing");
    assert_contains(member_of(game, seat_says(game, SIDE, "hint"), "notice"), "election 1 Kessa");

    seat_says(game, SIDE, "leave First");
    assert_contains(seat_is_refused(as(game, "Field"), SIDE, "undo"), "only your own order");
    assert_contains(seat_is_refused(game, SIDE, "rewind"), "the other players");
    assert_contains(seat_says(as(game, "Town"), SIDE, "undo"), "Taken back: leave");
    stop_serving(game);
}

TEST(one_players_order_does_not_spoil_anothers) {
    Served *game = serve(PLAYER_SCRIPTED, NO_INCIDENTS);
    const char *moment = seat_sees(as(game, "Town"), SIDE, "moment");
    seat_says(as(game, "Field"), SIDE, "leave Scouts");
    seat_says(game, SIDE, "ready Field");
    const char *route = route_of_seat(as(game, "Town"), SIDE, "commands");
    for (int sent = 0; sent < 2; sent++) {
        host_posts(game, route,
                   json_pack("{ss ss}", "command", "train First fcr", "moment", moment));
        assert_int_equal(game->status, sent == 0 ? HTTP_OK : HTTP_CONFLICT);
    }
    stop_serving(game);
}

TEST(the_day_waits_for_all_or_the_umpire_moves_it_on) {
    Served *game = serve(PLAYER_SCRIPTED, NO_INCIDENTS);
    seat_says(as(game, "Town"), SIDE, "advance day");
    serve_again(game);
    assert_string_equal(seat_sees(game, SIDE, "prompt"), "The day waits for Field.");
    seat_says(game, SIDE, "leave Third");
    seat_says(as(game, "Field"), SIDE, "advance month");
    assert_string_equal(seat_sees(game, SIDE, "prompt"), "The day waits for Town.");
    seat_says(as(game, "Town"), SIDE, "2");
    assert_string_equal(seat_sees(game, SIDE, "turn"), "2");
    assert_contains(seat_gets(game, SIDE, "dispatch"), "\"first\":1,\"last\":1");

    seat_says(game, SIDE, "advance day");
    assert_string_equal(seat_sees(game, SIDE, "turn"), "2");
    seat_says(game, ROLE_UMPIRE, "advance day");
    assert_string_equal(seat_sees(game, SIDE, "turn"), "3");
    assert_contains(seat_sees(game, SIDE, "prompt"), "Orders stand");
    stop_serving(game);
}

TEST(a_search_plays_only_the_battles_in_which_a_person_has_a_part) {
    for (int in_person = false; in_person <= true; in_person++) {
        Served *game = serve(PLAYER_HUMAN, NO_INCIDENTS);
        meet_the_scouts(game);
        Umpire *umpire = game->open_game->umpire;
        Faults faults = {0};
        Text reply = {0};
        const Player search = 1;
        umpire_reseat(umpire, (Seating){{search, PLAYER_HUMAN}}, &faults);
        assert_true(
            umpire_command(umpire, in_person ? "stand" : "stand scripted", &reply, &faults));
        assert_true(umpire_advance(umpire, &faults));
        assert_int_equal(umpire->battle != NULL, in_person);
        assert_int_equal(umpire_seating(umpire_in_play(umpire)).players[0], search);
        text_free(&reply);
        stop_serving(game);
    }
}

TEST(a_battle_is_for_the_units_own_player_and_the_guerrillas_commander) {
    Served *game = serve(PLAYER_HUMAN, NO_INCIDENTS);
    meet_the_scouts(game);
    assert_contains(seat_is_refused(game, SIDE, "play"), "not your turn");
    seat_says(game, GUERRILLAS, "stand");
    assert_contains(seat_sees(as(game, "Town"), SIDE, "prompt"), "for another player");
    assert_contains(seat_is_refused(game, SIDE, "fight"), "not your turn");
    seat_says(as(game, "Field"), SIDE, "play jungle");
    assert_contains(seat_is_refused(as(game, "Town"), SIDE, "take back"), "another player");
    assert_contains(seat_sees(game, SIDE, "seat"), "\"plays\":false");
    assert_int_equal(umpire_people(game->open_game->umpire->battle), EVERYONE);
    seat_says(as(game, "Field"), SIDE, "take back");

    // The script takes only the side of whoever asks for it.
    seat_says(game, SIDE, "fight jungle");
    serve_again(game);
    assert_contains(seat_sees(game, GUERRILLAS, "seat"), "\"may_answer\":true");
    seat_says(game, GUERRILLAS, "auto game");
    seat_says(game, GUERRILLAS, "return");
    assert_null(game->open_game->umpire->battle);
    assert_string_equal(seat_sees(game, SIDE, "turn"), "2");
    stop_serving(game);
}

TEST(scripts_settle_a_battle_that_both_leave_to_them) {
    Served *game = serve(PLAYER_HUMAN, NO_INCIDENTS);
    meet_the_scouts(game);
    seat_says(game, GUERRILLAS, "stand scripted");
    seat_says(game, SIDE, "fight");
    assert_null(game->open_game->umpire->battle);
    assert_string_equal(seat_sees(game, SIDE, "turn"), "2");
    stop_serving(game);
}

static void expect_company_cannot_tell(Served *one, Served *other) {
    static const char *const routes[] = {"view?whole", "setting", "news",   "dispatch",   "tracks",
                                         "milestones", "print",   "report", "past?step=2"};
    for (int i = 0; i < COUNT_OF(routes); i++) {
        assert_string_equal(seat_gets(as(one, "Town"), SIDE, routes[i]),
                            seat_gets(as(other, "Town"), SIDE, routes[i]));
        assert_int_equal(one->status, HTTP_OK);
    }
}

TEST(the_company_cannot_tell_what_the_commander_chose_in_secret) {
    Served *one = serve(PLAYER_HUMAN, GRENADES);
    Served *other = serve(PLAYER_HUMAN, GRENADES);
    seat_says(one, SIDE, "advance day");
    seat_says(other, SIDE, "advance day");
    seat_says(one, GUERRILLAS, "strike Kessa");
    seat_says(one, GUERRILLAS, "target army");
    expect_company_cannot_tell(one, other);
    seat_says(one, GUERRILLAS, "undo");
    seat_says(one, GUERRILLAS, "undo");
    for (int i = 0; i < 2; i++) {
        Served *game = i == 0 ? one : other;
        seat_says(game, GUERRILLAS, "strike Sella");
        seat_says(game, GUERRILLAS, "target police");
        seat_says(game, GUERRILLAS, i == 0 ? "send good" : "send poor");
    }
    expect_company_cannot_tell(one, other);
    assert_contains(seat_sees(one, GUERRILLAS, "status"), "Guerrillas");
    assert_lacks(seat_sees(one, SIDE, "status"), "Guerrillas");
    seat_gets(one, SIDE, "save");
    assert_int_equal(one->status, HTTP_FORBIDDEN);
    stop_serving(one);
    stop_serving(other);
}

TEST(a_person_may_take_and_leave_the_seat_in_mid_campaign) {
    Served *game = serve(PLAYER_SCRIPTED, GRENADES);
    Faults faults = {0};
    umpire_reseat(game->open_game->umpire, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}}, &faults);
    serve_again(game);
    seat_says(game, SIDE, "advance day");
    assert_contains(seat_sees(game, GUERRILLAS, "prompt"), "Where?");
    umpire_reseat(game->open_game->umpire, (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}}, &faults);
    serve_again(game);
    assert_contains(seat_sees(game, SIDE, "events"), "A grenade is thrown");
    assert_contains(seat_sees(game, SIDE, "events"), "The dice now make");
    stop_serving(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_orders_only_his_own_units),
        cmocka_unit_test(one_players_order_does_not_spoil_anothers),
        cmocka_unit_test(the_day_waits_for_all_or_the_umpire_moves_it_on),
        cmocka_unit_test(a_search_plays_only_the_battles_in_which_a_person_has_a_part),
        cmocka_unit_test(a_battle_is_for_the_units_own_player_and_the_guerrillas_commander),
        cmocka_unit_test(scripts_settle_a_battle_that_both_leave_to_them),
        cmocka_unit_test(the_company_cannot_tell_what_the_commander_chose_in_secret),
        cmocka_unit_test(a_person_may_take_and_leave_the_seat_in_mid_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
