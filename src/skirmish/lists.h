// Lists of pieces, as questions take them and give them back.
#pragma once

#include "game/table_source.h"

// A look at a list of either kind below, or at any other list of pieces.
typedef struct Pieces {
    int count;
    const int *at;
} Pieces;
#define PIECES(list) ((Pieces){(list).count, (list).at})
#define ONE_PIECE(piece) ((Pieces){1, (const int[]){piece}})

// It is large, so start one by setting `count` to 0, and not with an initializer.
typedef SHORT_LIST(int, MOST_FIGURES) PieceList;

// The few pieces that move or fight together. It is small enough to pass by value.
enum { MOST_IN_BAND = 60 };
typedef SHORT_LIST(int, MOST_IN_BAND) Band;

// Pieces that are numbered in a row.
typedef struct Span {
    int first, end;
} Span;

// Runs `index` over a span.
// NOLINTBEGIN(bugprone-macro-parentheses): `index` is declared here
#define FOR_SPAN(index, span) \
    for (int index = (span).first, index##_end = (span).end; index < index##_end; index++)
// NOLINTEND(bugprone-macro-parentheses)

static inline bool span_holds(Span span, int index) {
    return index >= span.first && index < span.end;
}

// Describes a list of either kind in a question's answer.
#define PIECES_FIELD(Type, member, words) \
    SHORT_LIST_FIELD(Type, member, AS_NAME(SPACE_PIECE), .optional = true, .help = (words))

static inline void list_add_if(PieceList *list, bool wanted, int piece) {
    if (wanted && list->count < MOST_FIGURES) {
        list->at[list->count++] = piece;
    }
}

static inline void band_add(Band *band, int piece) {
    if (band->count < MOST_IN_BAND) {
        band->at[band->count++] = piece;
    }
}

// NOLINTBEGIN(bugprone-macro-parentheses): `piece` is declared here

// Each starts a PieceList with those, of another list or of a span, for which a test on `piece`
// holds.
#define LIST_SELECT(list, piece, among, test)  \
    do {                                       \
        (list).count = 0;                      \
        EACH (listed, among) {                 \
            int piece = *listed;               \
            list_add_if(&(list), test, piece); \
        }                                      \
    } while (0)
#define SPAN_SELECT(list, piece, span, test)   \
    do {                                       \
        (list).count = 0;                      \
        FOR_SPAN (piece, span) {               \
            list_add_if(&(list), test, piece); \
        }                                      \
    } while (0)

// Leaves in a list of either kind those for which the test holds.
#define LIST_KEEP(piece, list, test)       \
    do {                                   \
        int kept = 0;                      \
        EACH (listed, list) {              \
            int piece = *listed;           \
            if (test) {                    \
                (list).at[kept++] = piece; \
            }                              \
        }                                  \
        (list).count = kept;               \
    } while (0)
// NOLINTEND(bugprone-macro-parentheses)

static inline bool pieces_have(Pieces pieces, int piece) {
    EACH (member, pieces) {
        if (*member == piece) {
            return true;
        }
    }
    return false;
}

static inline bool band_has(const Band *band, int piece) {
    return pieces_have(PIECES(*band), piece);
}

// Sorts pieces by their keys, the least first. Those with equal keys keep their order.
void pieces_sort(int *pieces, int64_t *keys, int count);

// A person may name a whole unit. These leave each of its pieces once, in the order named, and
// refuse an answer that names one who is not `among` those asked about.
void list_keep_among(const Play *play, PieceList *named, Pieces among);
void band_keep_among(const Play *play, Band *named, Pieces among);

// The same for one piece, which may be NONE. One that is not possible becomes NONE.
int accept_piece(const Play *play, int piece, bool is_possible);

// "A, B and C", or with another last word; or the name of the unit that they make up.
const char *pieces_phrase(const Play *play, Pieces pieces, const char *last);
