#include "skirmish/lists.h"

#include "skirmish/pieces.h"

#include <string.h>

void pieces_sort(int *pieces, int64_t *keys, int count) {
    for (int i = 1; i < count; i++) {
        int piece = pieces[i];
        int64_t key = keys[i];
        int place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            pieces[place] = pieces[place - 1];
            keys[place] = keys[place - 1];
        }
        pieces[place] = piece;
        keys[place] = key;
    }
}

int accept_piece(const Play *play, int piece, bool is_possible) {
    if (piece != NONE && !is_possible && !play_has_map(play) && play->table->refuse) {
        play->table->refuse((Play *)play,
                            PHRASE(play, "%s is not one of those whom the question is about",
                                   piece_name(play->game, piece)));
    }
    return is_possible ? piece : NONE;
}

// Returns how many there are in `named` afterwards.
static int keep_among(const Play *play, int *named, int count, int most, Pieces among) {
    const Game *game = play->game;
    PieceList kept;
    kept.count = 0;
    for (int i = 0; i < count; i++) {
        bool is_among = false;
        EACH (piece, among) {
            bool is_named = *piece == named[i] || piece_unit(game, *piece) == named[i];
            list_add_if(&kept, is_named && !pieces_have(PIECES(kept), *piece), *piece);
            is_among |= is_named;
        }
        accept_piece(play, named[i], is_among);
    }
    kept.count = min_int(kept.count, most);
    memcpy(named, kept.at, sizeof *named * (size_t)kept.count);
    return kept.count;
}

void list_keep_among(const Play *play, PieceList *named, Pieces among) {
    if (!play_has_map(play)) {
        named->count = keep_among(play, named->at, named->count, MOST_FIGURES, among);
    }
}

void band_keep_among(const Play *play, Band *named, Pieces among) {
    if (!play_has_map(play)) {
        named->count = keep_among(play, named->at, named->count, MOST_IN_BAND, among);
    }
}

static bool is_whole_unit(const Play *play, Pieces pieces, int unit) {
    int members = 0;
    for (int piece = 0; piece < play->game->pieces.count; piece++) {
        if (piece != unit && piece_unit(play->game, piece) == unit &&
            piece_is_in_play(play, piece)) {
            if (!pieces_have(pieces, piece)) {
                return false;
            }
            members++;
        }
    }
    return members == pieces.count;
}

const char *pieces_phrase(const Play *play, Pieces pieces, const char *last) {
    if (pieces.count == 0) {
        return "nobody";
    }
    int unit = piece_unit(play->game, pieces.at[0]);
    if (is_whole_unit(play, pieces, unit)) {
        return piece_name(play->game, unit);
    }
    Text names = {0};
    for (int i = 0; i < pieces.count; i++) {
        text_list_joint(&names, i, pieces.count, last);
        text_add(&names, "%s", piece_name(play->game, pieces.at[i]));
    }
    return text_finish(&names, play->log->arena);
}
