// Who may be told what an override was. The rest learn only that the umpire made a ruling.
#pragma once

#include "umpire/parsed_command.h"

void tell_ruling(Play *play, Audience audience, const char *format, ...) PRINTF_LIKE(3);

// The sides that have this piece in view.
Audience audience_of_piece(const Play *play, int piece);

// The sides that knew each field before it was set, and know it in the play's present state.
Audience audience_of_adjustments(const Play *play, const State *before,
                                 const ParsedCommand *parsed);
