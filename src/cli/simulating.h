// What the commands that play many games have in common.
#pragma once

#include "cli/command.h"
#include "playtest/simulate.h"

extern const Option threads_option;

#define SIMULATION_OPTIONS                                                               \
    &threads_option, &player_option, &temperament_option, &weights_option, &seed_option, \
        &set_option, &house_option

// A monitor that draws a bar on a terminal, and is NULL elsewhere. The second wipes the bar.
Monitor *progress_bar_begin(Call *call);
void progress_bar_end(const Monitor *monitor);

// Loads the scenario, and reads those options. Returns the game, for game_free, or NULL after any
// fault. On a terminal, the simulation draws a progress bar, which simulation_end wipes.
Game *simulation_read(Call *call, Simulation *simulation, int games);
void simulation_end(const Simulation *simulation);

// Gives the result as `simulate` does.
void simulation_report(Call *call, const Simulation *simulation, const Tally *tally);
