// Reading a person's command. It is judged on what his side knows, so no refusal tells a secret.
#pragma once

#include "game/view.h"

// Reads and checks a command for the side to act. On failure `why` gains the cause.
bool read_command(const Play *play, const char *command, Action *action, Text *why);

// The game's catalog, without the pieces that the view does not show.
Catalog catalog_for_view(const View *view, Arena *arena);
