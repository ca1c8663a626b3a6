// The usual questions and orders: measured on a map, and put to a person.
#include "base/field_json.h"
#include "skirmish/melee.h"
#include "skirmish/objectives.h"
#include "skirmish/orders.h"
#include "skirmish/questions.h"
#include "skirmish/tactics.h"
#include "support/umpiring.h"

// A hut hides Y from A. Red's three Spears stand in a line, an inch apart.
static const char SCENARIO[] =
    "rules: jungle\n"
    "table: {width: 48, depth: 48}\n"
    "options: {hidden: no}\n"
    "terrain:\n"
    "- {name: wood, kind: thick_jungle, at: [40, 40], size: [10, 10]}\n"
    "- {name: hut, kind: hut, at: [13, 10], size: [2, 8]}\n"
    "sides:\n"
    "- {name: Blue, edge: south, characters: [{name: A, at: [10, 10]}, {name: B, at: [24, 30]}]}\n"
    "- name: Red\n"
    "  edge: north\n"
    "  characters: [{name: X, at: [10, 18]}, {name: Y, at: [16, 10]}]\n"
    "  groups: [{name: Spears, places: [[23, 24], [24, 24], [25, 24]]}]\n";
enum { A, B, X, Y, SPEAR_1, SPEAR_2, SPEAR_3, SPEARS };
enum { BLUE, RED };

#define PIECE_LIST(...) (&(PieceList){COUNT_OF(((int[]){__VA_ARGS__})), {__VA_ARGS__}})

static void expect_pieces(Pieces found, const PieceList *wanted) {
    assert_int_equal(found.count, wanted->count);
    assert_memory_equal(found.at, wanted->at, sizeof(int) * (size_t)found.count);
}

TEST(those_who_are_near_come_nearest_first_and_the_reach_itself_counts) {
    Sitting *game = sit_down(SCENARIO);
    PieceList *found = PIECE_LIST(X, SPEAR_1, Y);
    ask_who_is_near(&game->play, (Near){A, 8 * INCH}, found);
    expect_pieces(PIECES(*found), PIECE_LIST(Y, X));
    assert_int_equal(ask_nearest(&game->play, (Near){A, ANY_RANGE, .in_sight = true}, found), X);
    assert_false(ask_is_anyone_near(&game->play, (Near){A, 8 * INCH - 1}, PIECE_LIST(X)));
    assert_true(ask_within(&game->play, ONE_PIECE(B), PIECES(*PIECE_LIST(X, SPEAR_2)), 6 * INCH));
    stand_up(game);
}

TEST(a_line_of_fire_has_its_range_and_arc_and_takes_the_best_moment_of_a_move) {
    Sitting *game = sit_down(SCENARIO);
    Play *play = &game->play;
    order_face(play, A, location_at(X));
    Aim aim = {A, location_at(Y), 30, 180, NONE};
    assert_false(ask_line_of_fire(play, &aim).clear);
    place_of(play, Y)->from = (Point){10 * INCH, 30 * INCH};
    aim.as_it_moved = true;
    LineOfFire line = ask_line_of_fire(play, &aim);
    assert_true(line.clear);
    assert_int_equal(line.inches, 11); // to 13,20
    assert_int_equal(line.arc, IN_FRONT);
    stand_up(game);
}

TEST(a_burst_catches_those_round_where_it_falls) {
    Sitting *game = sit_down(SCENARIO);
    Caught caught;
    Fall fall = {SPEARS, SPEAR_2, B, BLUE, 90, INCH}; // B throws north, so it drifts east
    ask_who_is_in_burst(&game->play, fall, INCH / 2, INCH, side_troops(game->game, RED), &caught);
    expect_pieces(PIECES(caught.kill), PIECE_LIST(SPEAR_3));
    expect_pieces(PIECES(caught.damage), PIECE_LIST(SPEAR_2));
    assert_at(game, "Spears", 25 * INCH, 24 * INCH);
    stand_up(game);
}

static const Mover *plain_mover(Sitting *game) {
    return mover_build(&game->game->table, &(MoverPlan){0}, &game->arena);
}

TEST(a_move_stops_at_the_first_hazard) {
    Sitting *game = sit_down(SCENARIO);
    Move move = {B,
                 TO_LOCATION,
                 {NONE, NONE, HEADING_NORTH, {NONE, NONE}},
                 12 * INCH,
                 NONE,
                 .mover = plain_mover(game),
                 .enemies = {side_troops(game->game, RED), 2 * INCH}};
    Halt halt = order_move(&game->play, &move);
    assert_int_equal(halt.met, SPEAR_2);
    assert_true(halt.exposed && !halt.arrived);
    assert_at(game, "B", 24 * INCH, 26 * INCH);
    stand_up(game);
}

TEST(a_flier_that_is_sent_to_cover_makes_for_it) {
    Sitting *game = sit_down(SCENARIO);
    Move move = {
        B, TO_COVER, location_at(NONE), 48 * INCH, NONE, .mover = plain_mover(game), .travel = FLY};
    Halt halt = order_move(&game->play, &move);
    assert_true(halt.arrived && halt.position.cover);
    assert_string_equal(feature_name(game->game, halt.position.in), "wood");
    stand_up(game);
}

TEST(with_no_cover_behind_him_a_man_retires_straight_away_and_may_leave_the_table) {
    Sitting *game = sit_down(SCENARIO);
    Retreat retreat = {A, plain_mover(game), 10 * INCH, ONE_PIECE(X)};
    place_of(&game->play, A)->at = (Point){2 * INCH, 30 * INCH};
    place_of(&game->play, X)->at = (Point){2 * INCH, 20 * INCH};
    assert_false(order_retire(&game->play, &retreat));
    assert_at(game, "A", 2 * INCH, 40 * INCH);
    assert_true(order_retire(&game->play, &retreat));
    stand_up(game);
}

TEST(a_charge_mobs_an_enemy_and_makes_one_fight) {
    Sitting *game = sit_down(SCENARIO);
    Charge charge = {{3, {SPEAR_1, SPEAR_2, SPEAR_3}},
                     {1, {B}},
                     {8 * INCH, 8 * INCH, INCH},
                     {NONE, NONE, NONE},
                     plain_mover(game),
                     .front = 90,
                     .knowers = EVERYONE};
    Charged charged = charge_carry_out(&game->play, &charge);
    expect_pieces(PIECES(charged.reached), PIECE_LIST(SPEAR_2, SPEAR_1));
    assert_int_equal(charged.flanked.count, 0);
    Fights *fights = ARENA_NEW(&game->arena, Fights, 1);
    fights->mover = charge.mover;
    Fight fight = ask_next_fight(&game->play, fights);
    assert_int_equal(fight.lone, B);
    expect_pieces(PIECES(fight.mob), PIECE_LIST(SPEAR_1, SPEAR_2));
    assert_int_equal(ask_next_fight(&game->play, fights).lone, NONE);
    Band strays = ask_strays(&game->play, &charge.chargers);
    expect_pieces(PIECES(strays), PIECE_LIST(SPEAR_3));
    stand_up(game);
}

TEST(the_memo_gives_what_the_map_does_however_full_it_is) {
    Sitting *game = sit_down(SCENARIO);
    const Table *table = &game->game->table;
    Random random = {.seed = 1};
    for (int i = 0; i < 20000; i++) {
        Viewpoint ends[2];
        Eye eyes[2];
        for (int end = 0; end < 2; end++) {
            ends[end].at.x = random_between(&random, 10, 16) * INCH + INCH / 2;
            ends[end].at.y = random_between(&random, 4, 8) * INCH + INCH / 2;
            ends[end].storey = random_below(&random, 2);
            ends[end].height = random_below(&random, 2) ? EYE_STANDING : EYE_PRONE;
            eyes[end] = eye_at(table, ends[end].at, ends[end].storey, ends[end].height);
        }
        assert_int_equal(map_line(&game->play, ends[0], ends[1]).blocked,
                         !sight_between(table, eyes[0], eyes[1]).clear);
    }
    stand_up(game);
}

// With no map

typedef struct Person {
    const char *answer, *asked, *refusal;
} Person;

static void reply(Play *play, const Question *question, const char *words, void *answer) {
    Person *person = play->table->data;
    Faults faults = {0};
    person->asked = words;
    assert_true(record_from_json(question->answer, person->answer, answer,
                                 &play->game->book.catalog, play->log->arena, &faults));
    faults_free(&faults);
}

static void hear_refusal(Play *play, const char *cause) {
    ((Person *)play->table->data)->refusal = cause;
}

TEST(a_person_is_asked_in_words_and_may_name_a_whole_unit) {
    Sitting *game = sit_down(SCENARIO);
    Person person = {"{\"pieces\": [\"X\", \"Spears\", \"B\"]}"};
    TableSource real_table = {reply, &person, false, hear_refusal};
    game->play.table = &real_table;
    PieceList *found = PIECE_LIST(SPEAR_1, SPEAR_3, X, Y);
    ask_who_is_near(&game->play, (Near){A, 6 * INCH, .in_sight = true}, found);
    assert_string_equal(person.asked, "Which of these (Spears 1, Spears 3, X and Y) are in sight "
                                      "and within 6\" of A, if any?");
    expect_pieces(PIECES(*found), PIECE_LIST(X, SPEAR_1, SPEAR_3));
    assert_contains(person.refusal, "B is not one of those");

    person.answer = "{\"pieces\": [\"X\"]}";
    ask_who_is_near(&game->play, (Near){A, 6 * INCH}, PIECE_LIST(X));
    assert_string_equal(person.asked, "Is X within 6\" of A? If so, give the name.");

    person.answer = "{\"yes\": true}";
    assert_true(ask_within(&game->play, PIECES(*PIECE_LIST(A, B)),
                           PIECES(*PIECE_LIST(SPEAR_1, SPEAR_2, SPEAR_3)), INCH));
    assert_string_equal(person.asked, "Is A or B within 1\" of Spears, at the nearest?");
    game->play.table = NULL;
    stand_up(game);
}

// For scripted players

TEST(only_the_best_options_are_kept_and_the_first_of_equals_leads) {
    Options options = {0};
    for (int i = 0; i < 3 * MOST_OPTIONS; i++) {
        options_add(&options, (Option){action_of(i, NONE), i / 2});
    }
    assert_int_equal(options.count, MOST_OPTIONS);
    assert_int_equal(options.at[0].action.verb, 3 * MOST_OPTIONS - 2);
    assert_int_equal(options.at[MOST_OPTIONS - 1].worth, MOST_OPTIONS);
}

TEST(a_question_about_a_secret_place_does_not_name_it) {
    Sitting *game = sit_down(SCENARIO, "events=[{when: enters, where: hut, message: A snake.}]",
                             "objectives=[{kind: reach, side: Blue, site: hut, secret: yes}, "
                             "{kind: capture, side: Red, site: hut, secret: yes}]");
    Play *play = &game->play;
    for (int is_there = 0; is_there < 2; is_there++) {
        Person person = {is_there ? "{\"features\": [\"wood\", \"hut\"]}"
                                  : "{\"features\": [\"wood\"]}"};
        TableSource real_table = {reply, &person, false, hear_refusal};
        play->table = &real_table;
        note_move(play, ONE_PIECE(A));
        assert_string_equal(person.asked,
                            "Which terrain features, if any, did that move bring A within 1\" of?");
        assert_int_equal(field_of(game, "events.1.due") != NONE, is_there);
        note_turn_end(play);
        assert_null(strstr(person.asked, "hut"));
        assert_int_equal(field_of(game, "aims.1.done"), is_there);
        assert_int_equal(field_of(game, "aims.2.done"), is_there);
        play->table = NULL;
    }
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(those_who_are_near_come_nearest_first_and_the_reach_itself_counts),
        cmocka_unit_test(a_line_of_fire_has_its_range_and_arc_and_takes_the_best_moment_of_a_move),
        cmocka_unit_test(a_burst_catches_those_round_where_it_falls),
        cmocka_unit_test(a_move_stops_at_the_first_hazard),
        cmocka_unit_test(a_flier_that_is_sent_to_cover_makes_for_it),
        cmocka_unit_test(
            with_no_cover_behind_him_a_man_retires_straight_away_and_may_leave_the_table),
        cmocka_unit_test(a_charge_mobs_an_enemy_and_makes_one_fight),
        cmocka_unit_test(the_memo_gives_what_the_map_does_however_full_it_is),
        cmocka_unit_test(a_person_is_asked_in_words_and_may_name_a_whole_unit),
        cmocka_unit_test(only_the_best_options_are_kept_and_the_first_of_equals_leads),
        cmocka_unit_test(a_question_about_a_secret_place_does_not_name_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
