// A view, for a terminal so many columns wide.
#pragma once

#include "game/view.h"

void briefing_write(const Game *game, Audience viewers, int width, Text *out);

// The map, with the roster beside it if there is room.
void position_write(const View *view, int width, int height, Text *out);
// The same, with the map of another view.
void position_write_beside(const View *view, const View *mapped, int width, int height, Text *out);
void roster_write(const View *view, int width, Text *out);
void terrain_write(const Game *game, Text *out);

void events_write(Events events, int width, Text *out);

// The turn and the score, and then the prompt.
void prompt_write(const View *view, int width, Text *out);

// How to answer the throw or the fact that is being waited for, if there is one.
void ask_write(const View *view, int width, Text *out);

// Numbered. A long list is folded, to a line for each later actor, unless `whole` is set. Given a
// piece, it lists only that piece's choices.
void choices_write(const View *view, bool whole, int piece, int width, Text *out);
