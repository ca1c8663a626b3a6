// A game for a test to play: commands as a person types them, with dice that the test chooses.
//
//     Sitting *game = sit_down(YAML, "rules.fire.base=40");
//     throwing(game, "rough going", "71");
//     assert_contains(order(game, "move 1 wood"), "stops at the edge");
//     assert_contains(refusal(game, "move 1 home"), "has moved");
//     assert_int_equal(field_of(game, "squads.1.fit"), 5);
//     stand_up(game);
#pragma once

#include "game/view.h"
#include "support/testing.h"
#include "umpire/load.h"

typedef struct Sitting {
    Arena arena;
    Game *game;
    Play play;
    Log log;
    LIST(struct Rigged) rigged;
    int first_new_event;
    View view;
} Sitting;

// Loads a shipped scenario or YAML text, with any settings, and begins it.
#define sit_down(...) sitting_begin(set_table(__VA_ARGS__))

// The two halves, for a test that chooses the opening's dice.
#define set_table(...) sitting_load((const char *const[]){__VA_ARGS__, NULL})
Sitting *sitting_load(const char *const *scenario_and_settings);
Sitting *sitting_begin(Sitting *sitting);
void stand_up(Sitting *sitting);

// Chooses the next throws whose label holds these words ("" for any), secret ones too. Throws are
// separated by commas, each its faces or its total: "46, 3 4, 7". Other throws are seeded.
void throwing(Sitting *sitting, const char *label, const char *throws);

// The same for every such throw from now on that `throwing` has not chosen. The latest call wins.
void always_throwing(Sitting *sitting, const char *label, const char *faces);

// Applies a command that must be accepted, validates the state, and returns the lines of every
// event that it caused.
const char *order(Sitting *sitting, const char *command);

// The same for the scripted player's choice. The first line is its command, and then its reason.
const char *scripted_order(Sitting *sitting);

// Why a command is refused. The test fails if it is accepted.
const char *refusal(Sitting *sitting, const char *command);

// The events of the last step, as these viewers see them.
const char *told_to(Sitting *sitting, Audience viewers);

// The last step's first event of this kind. The test fails if there is none.
const Event *event_told(const Sitting *sitting, const char *kind);

// Valid until the next call.
const View *view_for(Sitting *sitting, Audience viewers);

// One line for each choice of the side to act: "command: label".
const char *offered(Sitting *sitting);

// The state, by the paths that a save uses: "squads.1.fit".
int field_of(const Sitting *sitting, const char *path);
void set_field(Sitting *sitting, const char *path, int number);
int piece_called(const Sitting *sitting, const char *name);

// The faults and warnings of a scenario, one to a line. Valid until the next call.
#define faults_of(...) faults_of_scenario((const char *const[]){__VA_ARGS__, NULL})
const char *faults_of_scenario(const char *const *scenario_and_settings);

// Runs "popup.fire men=5 cover" on faces such as "46,3", under the shipped values, and returns
// "chance=45 hit=no". Valid until the next call.
const char *resolved(const char *procedure_and_inputs, const char *faces);

// A procedure's inputs and faces, and some of the results that they must give.
typedef struct Worked {
    const char *call, *faces, *results;
} Worked;
void expect_worked(const Worked *cases, int count);

// For the helpers that write a test's scenario.
static inline const char *or_else(const char *text, const char *otherwise) {
    return text ? text : otherwise;
}

Place place_called(const Sitting *sitting, const char *name);
bool is_listed(Sitting *sitting, Audience viewers, const char *name);

#define assert_at(game, name, east, south)                      \
    do {                                                        \
        assert_int_equal(place_called(game, name).at.x, east);  \
        assert_int_equal(place_called(game, name).at.y, south); \
    } while (0)

// Whether the side to act may give this command. If not, `why` gains the cause.
bool read_command(const Play *play, const char *command, Action *action, Text *why);
