// Who is at a site, and who holds it. SkirmishSetting.holding says how near they must be.
#pragma once

#include "skirmish/pieces.h"

// Whether any of them is there.
bool ask_are_at(Play *play, Pieces pieces, int site);
void ask_who_is_at(Play *play, int site, PieceList *pieces);

// The side with more men there, if it has at least `fewest`; otherwise NONE.
int ask_holder(Play *play, int site, int fewest);

// For a secret objective: whether at least `fewest` of their men are there; and whether the side
// holds it. The questions do not name the site.
bool ask_has_reached_in_secret(Play *play, Pieces pieces, int site, int fewest);
bool ask_holds_in_secret(Play *play, int side, int site, int fewest);

// From the map, for players.
bool map_is_at(const Play *play, int piece, int site);
int map_holder(const Play *play, int site, int fewest);

// A rule set calls this when some pieces of one side have moved together, for the trigger `enters`.
// If it keeps track of who is in a site (SkirmishRules.is_at), it calls the second for that site.
void note_move(Play *play, Pieces moved);
void note_entry(Play *play, Pieces moved, int site);
